//! The modes: where each one's levels come from, what a result earns, and its own screens.

mod climb;
pub mod daily;
mod file;
pub mod invitation;
pub mod journey;
pub mod pack;
pub mod puzzles;
pub mod single;
pub mod workshop;

use crate::play::GameMode;
use crate::save::{GameName, Origin};

/// The mode that answers for an origin. One that this release cannot place plays as a file does.
pub fn of(game: GameName, origin: &Origin) -> Box<dyn GameMode> {
    match (game, origin) {
        (GameName::Swap, &Origin::Swap(deal)) => Box::new(deal),
        (GameName::Stack, &Origin::Stack(deal)) => Box::new(deal),
        (GameName::Stack, &Origin::Climb(climb)) if climb.stage < climb::STAGES => Box::new(climb),
        (GameName::Stack, &Origin::DailyClimb(climb)) => Box::new(climb),
        (_, &Origin::Pack(level)) if level.index < level.count => Box::new(level),
        (_, &Origin::Daily(date)) => Box::new(daily::Daily { game, date }),
        (_, &Origin::Trial(draft)) => Box::new(workshop::editor::Trial(draft)),
        (_, Origin::Invited(code)) if let Some(mode) = invitation::Invited::of(code) => {
            Box::new(mode)
        }
        (_, Origin::Puzzle(puzzle)) => {
            Box::new(puzzles::PuzzleMode { game, puzzle: puzzle.clone() })
        }
        _ if let Some(level) = journey::JourneyLevel::of(game, origin) => Box::new(level),
        (_, Origin::Swap(_) | Origin::Stack(_) | Origin::Climb(_) | Origin::Journey(_))
        | (_, Origin::DailyClimb(_) | Origin::Pack(_) | Origin::File(_))
        | (_, Origin::Road(_) | Origin::Invited(_) | Origin::Unknown(_)) => Box::new(file::File),
    }
}
