//! All that decides how a game of Swap starts and plays out.

use std::ops::RangeInclusive;

use super::layout::Layout;
use super::obstacle::Quota;
use super::obstacle::mooncake::Supply;
use super::state::State;
use super::{Aim, Goal, Jars, Kind, Move, NewIncense, Obstacle};
use crate::rules::puzzle::Rating;
use crate::rules::{Label, MAX_SEED, MOVE_LIMIT, OptionError, Status};

/// How many rows, and how many columns, a board may have.
pub(super) const SIDES: RangeInclusive<u32> = 3..=16;
pub(super) const KINDS: RangeInclusive<u32> = 3..=Kind::COUNT as u32;
pub(super) const DEFAULT_KINDS: u8 = 5;
pub(super) const SECONDS: RangeInclusive<u32> = 1..=86_400;
pub(super) const MOVE_LIMITS: RangeInclusive<u32> = 1..=MOVE_LIMIT as u32;
pub(super) const REFILL_LIMIT: usize = 200_000;
/// A solution may be as long as a game, so that any win can serve as one.
pub(super) const SOLUTION_LIMIT: usize = MOVE_LIMIT;

/// What ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Way {
    /// The clock. The front end keeps it, and plays [`Move::TimeUp`](super::Move::TimeUp).
    Timed {
        /// From 1 to 86,400.
        seconds: u32,
    },
    /// The last of so many moves.
    Moves {
        /// From 1 to 200,000.
        limit: u32,
    },
    /// Nothing. Moves can be undone.
    Zen,
}

impl Way {
    /// The standard timed game, and the default way.
    pub const TIMED: Self = Self::Timed { seconds: 60 };
    /// The standard game of counted moves.
    pub const MOVES: Self = Self::Moves { limit: 20 };
}

impl Default for Way {
    fn default() -> Self {
        Self::TIMED
    }
}

/// What a level carries in from the moves that were folded into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Start {
    pub(super) score: u64,
    pub(super) moves: u32,
    /// The seed of the first move, where the level's own seed is not to decide it.
    pub(super) generator: Option<u64>,
}

impl Start {
    pub(super) const MOST_MOVES: u32 = 4_000_000_000;
}

/// A board and the terms it is played on.
///
/// Levels come from [`Options::deal`](super::Options::deal) and from a
/// [`Record`](crate::rules::Record), so every one can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(super) seed: u64,
    pub(super) kinds: u8,
    pub(super) way: Way,
    pub(super) free_moves: bool,
    pub(super) layout: Layout,
    /// Whether new pieces fall in at all. The first of them are listed in `refill`.
    pub(super) refills: bool,
    pub(super) refill: Vec<Kind>,
    pub(super) start: Start,
    /// In the order of [`Aim::all`].
    pub(super) goals: Vec<Goal>,
    pub(super) stars: Option<[u64; 3]>,
    pub(super) supply: Supply,
    pub(super) jars: Jars,
    pub(super) new_incense: Option<NewIncense>,
    pub(super) solution: Vec<Move>,
    pub(super) teach: usize,
    pub(super) rating: Option<Rating>,
    pub(super) label: Label,
}

impl Level {
    /// What its random cells, refills and reshuffles are drawn from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many kinds are in play, from 3 to 8.
    pub fn kinds(&self) -> u8 {
        self.kinds
    }

    /// What ends the game.
    pub fn way(&self) -> Way {
        self.way
    }

    /// Whether any two neighbours may be swapped, run or no run.
    pub fn free_moves(&self) -> bool {
        self.free_moves
    }

    /// Whether new pieces fall in. If none do, nothing is reshuffled either, and a win has no finale.
    pub fn refills(&self) -> bool {
        self.refills
    }

    /// Whether four in a square match, and make a firefly.
    pub fn fireflies(&self) -> bool {
        self.layout.fireflies
    }

    /// What its jars give out, if it has any.
    pub fn jars(&self) -> Jars {
        self.jars
    }

    /// How incense falls in on new pieces, if it does.
    pub fn new_incense(&self) -> Option<NewIncense> {
        self.new_incense
    }

    /// How hard it is, if it is a puzzle.
    pub fn rating(&self) -> Option<Rating> {
        self.rating
    }

    /// The same level, with the rating that it has as a puzzle.
    #[must_use]
    pub fn with_rating(self, rating: Option<Rating>) -> Self {
        Self { rating, ..self }
    }

    /// Its title and author.
    pub fn label(&self) -> &Label {
        &self.label
    }

    /// The same level, with another title and author.
    #[must_use]
    pub fn with_label(self, label: Label) -> Self {
        Self { label, ..self }
    }

    /// From 3 to 16.
    pub fn rows(&self) -> u8 {
        self.layout.rows
    }

    /// From 3 to 16.
    pub fn columns(&self) -> u8 {
        self.layout.columns
    }

    /// What must all be done to win: up to four goals, or none in a game that is played for points.
    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    /// Moves that win from the start, if the level comes with them.
    pub fn solution(&self) -> Option<&[Move]> {
        (!self.solution.is_empty()).then_some(&self.solution)
    }

    /// How many of the solution's first moves a front end should point at.
    pub fn teach(&self) -> usize {
        self.teach
    }

    /// The same level with other luck, for another try: its random cells and refills are drawn from
    /// `seed`. What it writes out stays, but it has no solution and teaches nothing.
    #[must_use]
    pub fn reseeded(&self, seed: u64) -> Self {
        const TRIES: u64 = 100;
        let mut level = self.without_solution();
        level.start.generator = None;
        // Among many blockers a seed may start the game stuck. The level's own does not.
        for later in 0..TRIES {
            level.seed = seed.wrapping_add(later) & MAX_SEED;
            if State::start(&level).status(&level) == Status::Playing {
                return level;
            }
        }
        self.without_solution()
    }

    /// The same level as a game of `limit` moves, with no solution and no rating.
    pub fn with_move_limit(&self, limit: u32) -> Result<Self, OptionError> {
        let limit = OptionError::check("move-limit", limit, MOVE_LIMITS)?;
        Ok(Self { way: Way::Moves { limit }, rating: None, ..self.without_solution() })
    }

    /// A level with a board, and every other key at its default.
    pub(super) fn new(layout: Layout, kinds: u8, way: Way, seed: u64) -> Self {
        Self {
            seed,
            kinds,
            way,
            free_moves: false,
            layout,
            refills: true,
            refill: Vec::new(),
            start: Start::default(),
            goals: Vec::new(),
            stars: None,
            supply: Supply::DEFAULT,
            jars: Jars::default(),
            new_incense: None,
            solution: Vec::new(),
            teach: 0,
            rating: None,
            label: Label::default(),
        }
    }

    pub(super) fn goal(&self, aim: Aim) -> Option<Goal> {
        self.goals.iter().copied().find(|goal| goal.aim == aim)
    }

    /// The most of an obstacle that a goal may ask for beyond the board's own, if more fall in.
    pub(super) fn most_supplied(&self, obstacle: Obstacle) -> Option<u64> {
        let Quota::Supplied(most) = obstacle.description().quota else { return None };
        let falls_in = obstacle != Obstacle::Incense || self.new_incense.is_some();
        (self.refills && falls_in).then_some(most)
    }

    fn without_solution(&self) -> Self {
        Self { solution: Vec::new(), teach: 0, ..self.clone() }
    }
}
