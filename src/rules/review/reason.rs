//! Why a line is good, as facts that a player can check on the board.

use crate::rules::{stack, swap};

/// What a better line or a hint does. Every figure in it holds whatever is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Stack: the line's last pick clears a triple.
    #[non_exhaustive]
    Triple {
        /// The triple's kind.
        kind: stack::Kind,
        /// The picks in the line.
        picks: usize,
        /// The free slots before it.
        room: usize,
    },
    /// Stack: the line clears two triples or more.
    #[non_exhaustive]
    Triples {
        /// The first triple's kind.
        kind: stack::Kind,
        /// How many it clears.
        triples: usize,
        /// The picks in the line.
        picks: usize,
        /// The free slots after it.
        room: usize,
    },
    /// Stack: no triple was in sight. This pick pairs a tile of the tray and uncovers another,
    /// while the one played left the tray too full for any triple.
    #[non_exhaustive]
    Pair {
        /// The pair's kind.
        kind: stack::Kind,
    },
    /// Nothing was hidden, the line wins, and nothing wins after the move played.
    OnlyWin,
    /// Swap: the move meets the last goal.
    LastGoal,
    /// Swap: the move puts out incense that is about to burn out.
    Incense,
    /// Swap: the move fires two specials together.
    Combination,
    /// Swap: the move makes a special.
    Makes(swap::Special),
    /// Swap: the move does more for a goal before anything falls. It counts pieces that are wanted,
    /// hits on an obstacle, or cells cleared under mooncakes.
    #[non_exhaustive]
    Goal {
        /// What the goal counts.
        aim: swap::Aim,
        /// How much the move does.
        count: u32,
        /// How much the move played did. It is 0 in a hint.
        played: u32,
    },
    /// Swap: the move clears more pieces before anything falls.
    #[non_exhaustive]
    Clears {
        /// How many.
        count: u32,
        /// How many the move played cleared. It is 0 in a hint.
        played: u32,
    },
    /// Swap: pieces that are on the board fall into another run after the move.
    Cascade,
}
