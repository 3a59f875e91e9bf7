//! Rows that several popups use.

use std::ops::RangeInclusive;

use glam::Vec2;

use crate::assets::{Art, Text};
use crate::engine::gfx::{Align, Rect};
use crate::games::{Figure, names};
use crate::rules::Mode;
use crate::rules::swap::Swap;
use crate::save::{GameName, SwapWay};
use crate::ui::{Button, Control, Row, TARGET, Tally, Tone, UiContext, hud, ornament, style};

pub fn button(ui: &UiContext, text: Text, tone: Tone, icon: Art) -> Button {
    Button::new(ui.text(text), tone).icon(icon)
}

pub fn switch(ui: &UiContext, text: Text, on: bool) -> Button {
    Button::switch(ui.text(text), on)
}

/// A tab for each game.
pub fn games(ui: &UiContext, chosen: GameName) -> Row<GameName> {
    Row::buttons(
        GameName::ALL
            .map(|game| (Button::choice(ui.text(names::game(game)), game == chosen), game)),
    )
}

pub fn modes<Action>(
    ui: &UiContext,
    modes: &[Mode],
    chosen: Mode,
    action: fn(Mode) -> Action,
) -> Row<Action> {
    let choice = |&mode| (Button::choice(ui.text(names::mode(mode)), mode == chosen), action(mode));
    Row::buttons(modes.iter().map(choice))
}

/// A tile for each way to play.
pub fn ways<Way: Copy + PartialEq, Action>(
    ui: &UiContext,
    ways: [Way; 3],
    chosen: Way,
    name: fn(Way) -> (Text, Art),
    action: fn(Way) -> Action,
) -> Row<Action> {
    let tile =
        |way| (Button::choice(ui.text(name(way).0), way == chosen).tile(name(way).1), action(way));
    Row::buttons(ways.map(tile)).tall(66.0)
}

pub fn swap_ways<Action>(
    ui: &UiContext,
    chosen: SwapWay,
    action: fn(SwapWay) -> Action,
) -> Row<Action> {
    ways(ui, SwapWay::ALL, chosen, names::swap_way, action)
}

/// A number between a minus and a plus. The action is given the new value.
pub fn stepper<Action>(
    ui: &UiContext,
    name: Text,
    value: u32,
    range: RangeInclusive<u32>,
    step: u32,
    action: fn(u32) -> Action,
) -> Row<Action> {
    named_stepper(ui, ui.text(name), value, range, step, &action)
}

pub fn named_stepper<Action>(
    ui: &UiContext,
    name: &str,
    value: u32,
    range: RangeInclusive<u32>,
    step: u32,
    action: &dyn Fn(u32) -> Action,
) -> Row<Action> {
    let toward = |text, icon, wanted: u32| {
        let next = wanted.clamp(*range.start(), *range.end());
        let label = ui.strings.about(text, name);
        Control::Button(
            Button { dull: next == value, ..Button::new(label, Tone::Violet).round(icon) },
            action(next),
        )
    };
    Row::text(TARGET, name, style::BODY.sized(19.0).aligned(Align::Left))
        .spoken(ui.strings.fill(Text::SayPair, &[("name", name), ("what", &value.to_string())]))
        .with_fixed(TARGET, toward(Text::Fewer, Art::IconMinus, value.saturating_sub(step)))
        .with_fixed(48.0, Control::Text(value.to_string(), style::bold(25.0, style::INK)))
        .with_fixed(TARGET, toward(Text::More, Art::IconPlus, value + step))
}

pub fn best<Action>(ui: &UiContext, best: Option<Figure>) -> Row<Action> {
    let text = match best {
        Some(best) => ui.strings.about(Text::Best, &best.shown(1.0).to_string()),
        None => ui.text(Text::NoBest).to_owned(),
    };
    Row::text(26.0, text, style::BODY.sized(16.0).filled(style::BRONZE, style::BRONZE))
}

/// What a position still wants of each goal, under a heading.
pub fn goals<Action>(position: &Swap, heading: Text, ui: &UiContext) -> Row<Action> {
    let goals = position.goals().iter().enumerate();
    let tallies: Vec<_> = goals
        .map(|(index, goal)| Tally {
            icon: names::aim(goal.aim),
            left: position.goal_left(index),
            is_wide: false,
        })
        .collect();
    let (words, heading) = (names::goals(heading, position, ui), ui.text(heading).to_owned());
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

/// The number of a list's page, from 0, between buttons that turn it.
pub fn pager<Action>(
    ui: &UiContext,
    page: usize,
    last: usize,
    action: fn(usize) -> Action,
) -> Row<Action> {
    let turn = |name, icon, to: usize| {
        Control::Button(
            Button { dull: to == page, ..hud::round_button(ui, name, icon) },
            action(to),
        )
    };
    let number = format!("{} / {}", page + 1, last + 1);
    Row::new(TARGET)
        .with_fixed(TARGET, turn(Text::PreviousPage, Art::IconLeft, page.saturating_sub(1)))
        .with(Control::Text(number, style::bold(21.0, style::INK)))
        .with_fixed(TARGET, turn(Text::NextPage, Art::IconRight, (page + 1).min(last)))
        .wide()
}

pub fn play(ui: &UiContext) -> Button {
    button(ui, Text::Play, Tone::Primary, Art::IconPlay)
}

/// Ends a challenge that is lost, though it could still be rescued.
pub fn concede<Action>(ui: &UiContext, action: Action) -> Row<Action> {
    Row::buttons([(button(ui, Text::BothResults, Tone::Primary, Art::IconChart), action)])
        .tall(58.0)
}

/// An icon over a word, for a row of lesser actions.
pub fn tile(ui: &UiContext, text: Text, icon: Art) -> Button {
    button(ui, text, Tone::Violet, icon).tile(icon)
}
