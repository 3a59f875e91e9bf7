//! The words and icons for the rules' own terms.

use std::fmt::Display;

use super::swap::obstacles;
use crate::assets::{Art, Text};
use crate::rules::Mode;
use crate::rules::stack::{Kind, Layout, Tool};
use crate::rules::swap::{Aim, Face, Obstacle, Special, Swap};
use crate::save::{GameName, StackWay, SwapWay};
use crate::ui::UiContext;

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
        (Aim::Pieces, _) => &[Art::AllPieces],
        (_, None) => &[Art::Star],
    }
}

/// Help's line on what a level has that the Journey brings in last, or else on its first goal.
pub fn tip(position: &Swap) -> Option<Text> {
    let (level, board) = (position.level(), position.board());
    let has = |obstacle| board.cells().any(|cell| board.strength(obstacle, cell) > 0);
    let later = [
        (has(Obstacle::Incense) || level.new_incense().is_some(), Text::HelpIncense),
        (has(Obstacle::Jar), Text::HelpJars),
        (!level.streams().is_empty(), Text::HelpStream),
        (!level.gates().is_empty(), Text::HelpGates),
        (level.fireflies(), Text::HelpFirefly),
    ];
    let first_goal = level.goals().iter().find_map(|goal| goal.aim.obstacle());
    let later = later.into_iter().find_map(|(is_there, tip)| is_there.then_some(tip));
    later.or(first_goal.map(|obstacle| obstacles::view(obstacle).tip))
}

/// `first` is followed in the messages by the names of the other kinds, in order.
fn nth(first: Text, index: usize, themed: usize, ui: &UiContext) -> String {
    match index < themed {
        true => ui.strings.count(Text::SayPicture, index as u64 + 1),
        false => ui.text(Text::ALL[first as usize + index]).to_owned(),
    }
}

pub fn face(kind: Kind, ui: &UiContext) -> String {
    nth(Text::SayFace1, kind.index(), ui.themed.1, ui)
}

pub fn piece(face: Face, ui: &UiContext) -> String {
    let text = match face {
        Face::Plain(kind) => {
            return nth(Text::SayJewel1, usize::from(kind.number() - 1), ui.themed.0, ui);
        }
        Face::Special(Special::Row) => Text::SayRowRocket,
        Face::Special(Special::Column) => Text::SayColumnRocket,
        Face::Special(Special::Blast) => Text::SayFirework,
        Face::Special(Special::Colour) => Text::SayElixir,
        Face::Special(Special::Firefly) => Text::SayFirefly,
        Face::Mooncake => obstacles::view(Obstacle::Mooncake).cell_name,
    };
    ui.text(text).to_owned()
}

pub fn goal(aim: Aim, ui: &UiContext) -> String {
    let plain = if aim == Aim::Pieces { Text::GoalPieces } else { Text::Score };
    let text = aim.obstacle().map_or(plain, |it| obstacles::view(it).goal_name);
    let Aim::Kind(kind) = aim else { return ui.text(text).to_owned() };
    piece(Face::Plain(kind), ui)
}

/// Such as "Goals: Frost 12, Crates done".
pub fn goals(heading: Text, position: &Swap, ui: &UiContext) -> String {
    let name = |aim| goal(aim, ui);
    let goals =
        position.goals().iter().enumerate().map(|(index, goal)| match position.goal_left(index) {
            0 => format!("{} {}", name(goal.aim), ui.text(Text::SayDone)),
            left => format!("{} {left}", name(goal.aim)),
        });
    pair(heading, list(goals), ui)
}

/// Such as "★★☆", for text that leaves the game.
pub fn stars(earned: u8) -> String {
    (0..3).map(|star| if star < earned { '★' } else { '☆' }).collect()
}

/// Such as "Score: 12".
pub fn pair(name: Text, value: impl Display, ui: &UiContext) -> String {
    ui.strings.fill(Text::SayPair, &[("name", ui.text(name)), ("what", &value.to_string())])
}

/// To be spoken, so the comma is the same in every language.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().filter(|item| !item.is_empty()).collect::<Vec<_>>().join(", ")
}
