//! The words and icons for the rules' own terms.

use super::Setup;
use crate::assets::{Art, Strings, Text};
use crate::profile::{Contest, GameName, StackWay, SwapWay};
use crate::rules::Mode;
use crate::rules::stack::{Layout, Refusal, Tool};
use crate::rules::swap::Aim;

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
    match aim {
        Aim::Score => &[Art::Star],
        Aim::Kind(kind) => std::slice::from_ref(&Art::JEWELS[usize::from(kind.number() - 1)]),
        Aim::Frost => &[Art::Frost2],
        Aim::Crates => &[Art::Crate2],
        Aim::Chains => &[Art::Chain],
        Aim::Mist => &[Art::MistEdge, Art::Mist, Art::MistCurl],
        Aim::Mooncakes => &[Art::Mooncake],
    }
}

/// How an obstacle is dealt with.
pub fn tip(aim: Aim) -> Option<Text> {
    match aim {
        Aim::Score | Aim::Kind(_) => None,
        Aim::Frost => Some(Text::HelpFrost),
        Aim::Crates => Some(Text::HelpCrates),
        Aim::Chains => Some(Text::HelpChains),
        Aim::Mist => Some(Text::HelpMist),
        Aim::Mooncakes => Some(Text::HelpMooncakes),
    }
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
