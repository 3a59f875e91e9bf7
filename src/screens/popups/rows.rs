//! Rows that several popups use.

use std::ops::RangeInclusive;

use crate::assets::{Art, Text};
use crate::gfx::Align;
use crate::profile::{GameName, SwapWay};
use crate::rules::Mode;
use crate::screens::{Context, names};
use crate::ui::{Button, Control, Row, TARGET, Tone, style};

pub fn button(context: &Context, text: Text, tone: Tone, icon: Art) -> Button {
    Button::new(context.text(text), tone).icon(icon)
}

pub fn switch(context: &Context, text: Text, on: bool) -> Button {
    Button::switch(context.text(text), on)
}

/// A tab for each game.
pub fn games(context: &Context, chosen: GameName) -> Row<GameName> {
    Row::buttons(
        GameName::ALL
            .map(|game| (Button::choice(context.text(names::game(game)), game == chosen), game)),
    )
}

pub fn modes<Action>(
    context: &Context,
    modes: &[Mode],
    chosen: Mode,
    action: fn(Mode) -> Action,
) -> Row<Action> {
    let choice =
        |&mode| (Button::choice(context.text(names::mode(mode)), mode == chosen), action(mode));
    Row::buttons(modes.iter().map(choice))
}

/// A tile for each way to play.
pub fn ways<Way: Copy + PartialEq, Action>(
    context: &Context,
    ways: [Way; 3],
    chosen: Way,
    name: fn(Way) -> (Text, Art),
    action: fn(Way) -> Action,
) -> Row<Action> {
    let tile = |way| {
        (Button::choice(context.text(name(way).0), way == chosen).tile(name(way).1), action(way))
    };
    Row::buttons(ways.map(tile)).tall(66.0)
}

pub fn swap_ways<Action>(
    context: &Context,
    chosen: SwapWay,
    action: fn(SwapWay) -> Action,
) -> Row<Action> {
    ways(context, SwapWay::ALL, chosen, names::swap_way, action)
}

/// A number between a minus and a plus. The action is given the new value.
pub fn stepper<Action>(
    context: &Context,
    name: Text,
    value: u32,
    range: RangeInclusive<u32>,
    step: u32,
    action: fn(u32) -> Action,
) -> Row<Action> {
    let toward = |text, icon, wanted: u32| {
        let next = wanted.clamp(*range.start(), *range.end());
        let label = context.strings.about(text, context.text(name));
        Control::Button(
            Button { dull: next == value, ..Button::new(label, Tone::Violet).round(icon) },
            action(next),
        )
    };
    Row::text(TARGET, context.text(name), style::BODY.sized(19.0).aligned(Align::Left))
        .with_fixed(TARGET, toward(Text::Fewer, Art::IconMinus, value.saturating_sub(step)))
        .with_fixed(48.0, Control::Text(value.to_string(), style::bold(25.0, style::INK)))
        .with_fixed(TARGET, toward(Text::More, Art::IconPlus, value + step))
}

pub fn play(context: &Context) -> Button {
    button(context, Text::Play, Tone::Primary, Art::IconPlay)
}
