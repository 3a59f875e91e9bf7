//! What a level asks for, and the count of what has been done.

use std::fmt;

use super::Kind;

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
}

impl Aim {
    /// In the order that a level lists its goals. Share codes number them by it.
    pub(super) const ALL: [Self; 14] = [
        Self::Score,
        Self::Kind(Kind(1)),
        Self::Kind(Kind(2)),
        Self::Kind(Kind(3)),
        Self::Kind(Kind(4)),
        Self::Kind(Kind(5)),
        Self::Kind(Kind(6)),
        Self::Kind(Kind(7)),
        Self::Kind(Kind(8)),
        Self::Frost,
        Self::Crates,
        Self::Chains,
        Self::Mist,
        Self::Mooncakes,
    ];

    #[rustfmt::skip]
    pub(super) const KEYS: [&str; Self::ALL.len()] = [
        "score", "kind1", "kind2", "kind3", "kind4", "kind5", "kind6", "kind7", "kind8",
        "frost", "crates", "chains", "mist", "mooncakes",
    ];

    /// Its place in [`ALL`](Self::ALL).
    pub(super) fn index(self) -> usize {
        match self {
            Self::Score => 0,
            Self::Kind(kind) => kind.number().into(),
            Self::Frost => 9,
            Self::Crates => 10,
            Self::Chains => 11,
            Self::Mist => 12,
            Self::Mooncakes => 13,
        }
    }

    pub(super) fn key(self) -> &'static str {
        Self::KEYS[self.index()]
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
    /// How many it takes. For mist, how much there is at the start.
    pub target: u64,
}

/// How much has been done towards each aim, whether or not it is a goal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally([u64; Aim::ALL.len()]);

impl Tally {
    pub(super) fn of(&self, aim: Aim) -> u64 {
        self.0[aim.index()]
    }

    pub(super) fn set(&mut self, aim: Aim, count: u64) {
        self.0[aim.index()] = count;
    }
}
