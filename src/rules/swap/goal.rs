//! What a level asks for, and the count of what has been done.

use std::fmt;

use super::obstacle::Quota;
use super::{Kind, Obstacle};

/// What a goal counts. It prints as its key in a level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Aim {
    /// Points.
    Score,
    /// Pieces of this kind that are cleared, or turned into specials.
    Kind(Kind),
    /// Cells whose last layer of frost is thawed.
    Frost,
    /// Crates broken.
    Crates,
    /// Chains broken.
    Chains,
    /// Mist, of which none may remain. What is left rises when it spreads.
    Mist,
    /// Mooncakes delivered.
    Mooncakes,
    /// Jars broken.
    Jars,
    /// Incense put out.
    Incense,
    /// Pieces, of which none may remain. What is left rises when a run makes a special.
    Pieces,
}

/// The number of [`Aim::Pieces`]. Those below it are kept for obstacles.
const PIECES: u8 = 63;

impl Aim {
    /// The obstacle that it counts, if it counts one.
    pub fn obstacle(self) -> Option<Obstacle> {
        Obstacle::all().find(|obstacle| obstacle.aim() == self)
    }

    /// In the order that a level lists its goals, which is that of their numbers.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let kinds = Kind::first(Kind::COUNT).map(Self::Kind);
        let obstacles = Obstacle::all().map(Obstacle::aim);
        [Self::Score].into_iter().chain(kinds).chain(obstacles).chain([Self::Pieces])
    }

    /// Its number in share codes, which never changes: 0 for the score.
    pub(super) fn number(self) -> u8 {
        if let Self::Kind(kind) = self {
            return kind.number();
        }
        match self.obstacle() {
            Some(obstacle) => obstacle.description().number,
            None if self == Self::Pieces => PIECES,
            None => 0,
        }
    }

    pub(super) fn key(self) -> &'static str {
        const KEYS: [&str; 1 + Kind::COUNT as usize] =
            ["score", "kind1", "kind2", "kind3", "kind4", "kind5", "kind6", "kind7", "kind8"];
        match self.obstacle() {
            Some(obstacle) => obstacle.description().key,
            None if self == Self::Pieces => "pieces",
            None => KEYS[usize::from(self.number())],
        }
    }

    /// Whether its goal is met only when the board has none left of what it counts.
    pub(super) fn must_clear_all(self) -> bool {
        let spreads = |obstacle: Obstacle| obstacle.description().quota == Quota::All;
        self == Self::Pieces || self.obstacle().is_some_and(spreads)
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

/// One of the things that must all be done to win a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Goal {
    /// What it counts.
    pub aim: Aim,
    /// How many it takes. For mist and pieces, how many the level writes.
    pub target: u64,
}

const HIGHEST_NUMBER: u8 = Obstacle::ALL[Obstacle::ALL.len() - 1].description().number;

/// How much has been done towards each aim, whether or not it is a goal. Pieces have no tally.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally([u64; HIGHEST_NUMBER as usize + 1]);

impl Tally {
    pub(super) fn of(&self, aim: Aim) -> u64 {
        self.0[usize::from(aim.number())]
    }

    pub(super) fn set(&mut self, aim: Aim, count: u64) {
        self.0[usize::from(aim.number())] = count;
    }
}
