//! The tools' buttons, and why a tool cannot act.

use crate::assets::Text;
use crate::games::names;
use crate::rules::stack::{Refusal, Stack, Tool};
use crate::ui::{Button, Tone, UiContext};

/// Those that have a button during play.
pub const TOOLS: [Tool; 3] = [Tool::Undo, Tool::Shelve, Tool::Shuffle];

/// A tool's button, with its uses left if those are counted.
pub fn tool_button(tool: Tool, position: &Stack, ui: &UiContext) -> Button {
    let ((name, icon), left) = (names::tool(tool), position.tools_left(tool));
    Button {
        badge: left.map(|left| left.to_string()),
        detail: left.map(|left| ui.strings.count(Text::SayLeft, left)).unwrap_or_default(),
        dull: position.can_use(tool).is_err(),
        ..Button::new(ui.text(name), Tone::Jade).icon(icon)
    }
}

/// What to tell the player of a refusal, if it needs words.
pub fn explain(refusal: Refusal, position: &Stack) -> Option<Text> {
    Some(match refusal {
        Refusal::AlreadyWon | Refusal::TrayFull | Refusal::Stuck | Refusal::Covered { .. } => {
            return None;
        }
        Refusal::Frozen { .. } => Text::StillFrozen,
        Refusal::Locked { .. } => Text::StillLocked,
        Refusal::TwinCovered { .. } => Text::TwinCovered,
        Refusal::NoRoomForRibbon(_) => Text::NoRoomForRibbon,
        Refusal::NoShuffleFound => Text::NoShuffleFound,
        Refusal::NoneLeft(_) | Refusal::TooManyShuffles => Text::NoneLeft,
        Refusal::NothingToUndo => Text::NothingToUndo,
        Refusal::UndoAfterTool(_) => Text::UndoAfterTool,
        Refusal::TooFewToShelve => Text::TooFewToShelve,
        Refusal::NothingToShuffle => Text::NothingToShuffle,
        Refusal::NoShuffleCanWin => {
            match [Tool::Shelve, Tool::Undo].map(|tool| position.can_use(tool).is_ok()) {
                [true, true] => Text::NoShuffleShelveOrUndo,
                [true, false] => Text::NoShuffleShelve,
                [false, true] => Text::NoShuffleUndo,
                [false, false] => Text::NoShuffleCanWin,
            }
        }
        Refusal::TooManyMoves => Text::TooManyMoves,
        Refusal::NoSuchTile(_)
        | Refusal::AlreadyPicked(_)
        | Refusal::WrongOutcome
        | Refusal::NotLost => Text::NotNow,
    })
}
