//! The words and icons for the rules' own terms.

use std::fmt::Display;

use super::swap::obstacles;
use crate::assets::{Art, Strings, Text};
use crate::rules::Mode;
use crate::rules::stack::{Kind, Layout, Refusal, Tool};
use crate::rules::swap::{Aim, Face, Obstacle, Special, Swap};
use crate::save::{Contest, GameName, StackWay, SwapWay};
use crate::screens::{Context, Setup};

pub fn game(game: GameName) -> Text {
    match game {
        GameName::Swap => Text::Swap,
        GameName::Stack => Text::Stack,
    }
}

pub fn mode(mode: Mode) -> Text {
    match mode {
        Mode::Easy => Text::Easy,
        Mode::Normal => Text::Normal,
        Mode::Hard => Text::Hard,
        Mode::Expert => Text::Expert,
    }
}

pub fn swap_way(way: SwapWay) -> (Text, Art) {
    match way {
        SwapWay::Timed => (Text::Timed, Art::IconClock),
        SwapWay::Moves => (Text::Moves, Art::IconMoves),
        SwapWay::Zen => (Text::Zen, Art::IconZen),
    }
}

pub fn stack_way(way: StackWay) -> (Text, Art) {
    match way {
        StackWay::Classic => (Text::Classic, Art::IconTiles),
        StackWay::Trap => (Text::Trap, Art::IconTrap),
        StackWay::Climb => (Text::Climb, Art::IconClimb),
    }
}

pub fn layout(layout: Layout) -> Text {
    match layout {
        Layout::Grid => Text::Grid,
        Layout::Pyramid | Layout::Terrace => Text::Pyramid,
        Layout::Tower => Text::Tower,
    }
}

pub fn tool(tool: Tool) -> (Text, Art) {
    match tool {
        Tool::Undo => (Text::Undo, Art::IconUndo),
        Tool::Shelve => (Text::Shelve, Art::IconShelve),
        Tool::Shuffle => (Text::Shuffle, Art::IconShuffle),
        Tool::Revive => (Text::Revive, Art::IconRevive),
    }
}

/// The picture of a goal, in layers.
pub fn aim(aim: Aim) -> &'static [Art] {
    match (aim, aim.obstacle()) {
        (_, Some(obstacle)) => obstacles::view(obstacle).icon,
        (Aim::Kind(kind), _) => std::slice::from_ref(&Art::JEWELS[usize::from(kind.number() - 1)]),
        (_, None) => &[Art::Star],
    }
}

/// How an obstacle is dealt with.
pub fn tip(aim: Aim) -> Option<Text> {
    aim.obstacle().map(|obstacle| obstacles::view(obstacle).tip)
}

/// Why a tool cannot act.
pub fn refusal(refusal: Refusal) -> Text {
    match refusal {
        Refusal::NoneLeft(_) | Refusal::TooManyShuffles => Text::NoneLeft,
        Refusal::NothingToUndo => Text::NothingToUndo,
        Refusal::UndoAfterTool(_) => Text::UndoAfterTool,
        Refusal::TooFewToShelve => Text::TooFewToShelve,
        Refusal::NothingToShuffle => Text::NothingToShuffle,
        Refusal::NoShuffleCanWin => Text::NoShuffleCanWin,
        Refusal::TooManyMoves => Text::TooManyMoves,
        _ => Text::NotNow,
    }
}

/// Such as "Timed · Normal".
pub fn caption(setup: &Setup, strings: &Strings) -> String {
    let pair = |way: Text, level| format!("{} · {}", strings.get(way), strings.get(mode(level)));
    match setup.contest() {
        _ if let Some(stop) = setup.journey => strings.count(Text::LevelNumber, stop.number()),
        Some(Contest::Swap(way, level)) => pair(swap_way(way).0, level),
        Some(Contest::Stack(StackWay::Climb, _)) => strings.get(Text::Climb).to_owned(),
        Some(Contest::Stack(way, level)) => pair(stack_way(way).0, level),
        None => match setup.daily {
            Some(date) => {
                format!("{} · {:02}-{:02}", strings.get(Text::Daily), date.month(), date.day())
            }
            None => strings
                .get(if setup.is_dealt() { Text::CustomGame } else { Text::SharedLevel })
                .to_owned(),
        },
    }
}

/// `first` is followed in the messages by the names of the other kinds, in order.
fn nth(first: Text, index: usize, themed: usize, context: &Context) -> String {
    match index < themed {
        true => context.strings.count(Text::SayPicture, index as u64 + 1),
        false => context.text(Text::ALL[first as usize + index]).to_owned(),
    }
}

pub fn face(kind: Kind, context: &Context) -> String {
    nth(Text::SayFace1, kind.index(), context.themed.1, context)
}

pub fn piece(face: Face, context: &Context) -> String {
    let text = match face {
        Face::Plain(kind) => {
            return nth(Text::SayJewel1, usize::from(kind.number() - 1), context.themed.0, context);
        }
        Face::Special(Special::Row) => Text::SayRowRocket,
        Face::Special(Special::Column) => Text::SayColumnRocket,
        Face::Special(Special::Blast) => Text::SayFirework,
        Face::Special(Special::Colour) => Text::SayElixir,
        Face::Mooncake => obstacles::view(Obstacle::Mooncake).cell_name,
    };
    context.text(text).to_owned()
}

/// Such as "Goals: Frost 12, Crates done".
pub fn goals(heading: Text, position: &Swap, context: &Context) -> String {
    let name = |aim: Aim| {
        let text = aim.obstacle().map_or(Text::SayScore, |it| obstacles::view(it).goal_name);
        let Aim::Kind(kind) = aim else { return context.text(text).to_owned() };
        piece(Face::Plain(kind), context)
    };
    let goals =
        position.goals().iter().enumerate().map(|(index, goal)| match position.goal_left(index) {
            0 => format!("{} {}", name(goal.aim), context.text(Text::SayDone)),
            left => format!("{} {left}", name(goal.aim)),
        });
    pair(heading, list(goals), context)
}

/// Such as "Score: 12".
pub fn pair(name: Text, value: impl Display, context: &Context) -> String {
    context
        .strings
        .fill(Text::SayPair, &[("name", context.text(name)), ("what", &value.to_string())])
}

/// To be spoken, so the comma is the same in every language.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().filter(|item| !item.is_empty()).collect::<Vec<_>>().join(", ")
}
