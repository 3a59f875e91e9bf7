//! Rows that several popups use.

use std::ops::RangeInclusive;

use glam::Vec2;

use crate::assets::{Art, Text};
use crate::engine::gfx::{Align, Rect};
use crate::rules::Mode;
use crate::rules::swap::Swap;
use crate::save::{GameName, SwapWay};
use crate::screens::{Context, Figure, names};
use crate::ui::{Button, Control, Row, TARGET, Tally, Tone, ornament, style};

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
        .spoken(names::pair(name, value, context))
        .with_fixed(TARGET, toward(Text::Fewer, Art::IconMinus, value.saturating_sub(step)))
        .with_fixed(48.0, Control::Text(value.to_string(), style::bold(25.0, style::INK)))
        .with_fixed(TARGET, toward(Text::More, Art::IconPlus, value + step))
}

pub fn best<Action>(context: &Context, best: Option<Figure>) -> Row<Action> {
    let text = match best {
        Some(best) => context.strings.about(Text::Best, &best.shown(1.0).to_string()),
        None => context.text(Text::NoBest).to_owned(),
    };
    Row::text(26.0, text, style::BODY.sized(16.0).filled(style::BRONZE, style::BRONZE))
}

/// What a position still wants of each goal, under a heading.
pub fn goals<Action>(position: &Swap, heading: Text, context: &Context) -> Row<Action> {
    let goals = position.goals().iter().enumerate();
    let tallies: Vec<_> = goals
        .map(|(index, goal)| Tally {
            icon: names::aim(goal.aim),
            left: position.goal_left(index),
            is_wide: false,
        })
        .collect();
    let (words, heading) =
        (names::goals(heading, position, context), context.text(heading).to_owned());
    Row::drawing(116.0, move |canvas, mut rect| {
        ornament::well(canvas, rect);
        canvas.label(&heading, rect.cut_top(30.0).at(0.5, 0.62), 240.0, &style::gilded(19.0));
        let pitch = ((rect.width() - 16.0) / tallies.len() as f32).min(84.0);
        for (index, tally) in tallies.iter().enumerate() {
            let across = (index as f32 - (tallies.len() as f32 - 1.0) / 2.0) * pitch;
            let centre = rect.at(0.5, 0.44) + Vec2::X * across;
            tally.draw(canvas, Rect::centred(centre, Vec2::splat((pitch - 8.0).min(66.0))), 0.0);
        }
    })
    .spoken(words)
}

pub fn play(context: &Context) -> Button {
    button(context, Text::Play, Tone::Primary, Art::IconPlay)
}
