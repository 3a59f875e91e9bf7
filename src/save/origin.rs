//! Where a game came from, as plain data. `modes` says what each origin means.

use serde::{Deserialize, Serialize};

use super::json::{as_optional_text, as_text};
use super::{Puzzle, StackWay, SwapWay};
use crate::rules::daily::{Date, Stage, Which};
use crate::rules::swap::Way;
use crate::rules::{Mode, Record, stack, swap};

/// Two attempts with equal origins are tries of the same level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Swap(SwapDeal),
    Stack(StackDeal),
    Climb(Climb),
    Daily(#[serde(with = "as_text")] Date),
    #[serde(rename = "daily_climb")]
    DailyClimb(DailyClimb),
    /// Holds the level's name.
    Journey(String),
    /// Holds the number of a Journey level past the written ones.
    Road(u32),
    Puzzle(Puzzle),
    Pack(PackLevel),
    /// A level file or a share code.
    File(LevelId),
    /// A challenge, or a named level that the player has not reached. Holds the invitation's code.
    Invited(String),
    /// A test play of the library's draft with this id. It is never saved.
    #[serde(skip)]
    Trial(LevelId),
    /// A later release's. It plays as a file does, and is saved back as it came.
    #[serde(untagged)]
    Unknown(serde_json::Value),
}

impl Default for Origin {
    fn default() -> Self {
        Self::Unknown(serde_json::Value::Null)
    }
}

impl Origin {
    pub fn daily(date: Date, which: Which) -> Self {
        match which {
            Which::Swap | Which::Stack => Self::Daily(date),
            Which::Climb(stage) => Self::DailyClimb(DailyClimb { date, stage }),
        }
    }

    /// The same choices with another deal, if it is dealt from a seed that may change.
    pub fn reseeded(&self, seed: u64) -> Option<Self> {
        match *self {
            Self::Swap(deal) => Some(Self::Swap(SwapDeal { seed, ..deal })),
            Self::Stack(deal) => Some(Self::Stack(StackDeal { seed, ..deal })),
            Self::Climb(climb) => Some(Self::Climb(Climb { seed, ..climb })),
            Self::Daily(_) | Self::DailyClimb(_) | Self::Journey(_) | Self::Puzzle(_) => None,
            Self::Road(_) | Self::Invited(_) => None,
            Self::Pack(_) | Self::File(_) | Self::Trial(_) | Self::Unknown(_) => None,
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }
}

/// A checksum of a level or a pack as it was opened, by which it is known when it is opened again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LevelId(pub(super) u32);

impl LevelId {
    pub fn of(record: &Record) -> Self {
        Self::of_text(&record.to_toml())
    }

    pub(super) fn of_text(text: &str) -> Self {
        Self(crc32fast::hash(text.as_bytes()))
    }
}

/// A place in a pack of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackLevel {
    pub pack: LevelId,
    pub index: usize,
    /// How many levels the pack has.
    pub count: usize,
}

/// A single game of Swap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SwapDeal {
    pub way: SwapWay,
    #[serde(with = "as_text")]
    pub mode: Mode,
    pub seed: u64,
    /// A game that has these sets no record, whatever they are.
    pub custom: Option<CustomSwap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CustomSwap {
    pub rows: u32,
    pub columns: u32,
    /// `None` is the mode's number.
    pub kinds: Option<u32>,
    /// For a Timed game.
    pub seconds: u32,
    /// For a game of Moves.
    pub moves: u32,
    pub free_moves: bool,
}

impl Default for CustomSwap {
    fn default() -> Self {
        Self { rows: 9, columns: 7, kinds: None, seconds: 60, moves: 20, free_moves: false }
    }
}

impl SwapDeal {
    pub fn options(self) -> swap::Options {
        let CustomSwap { rows, columns, kinds, seconds, moves, free_moves } =
            self.custom.unwrap_or_default();
        let way = match self.way {
            SwapWay::Timed => Way::Timed { seconds },
            SwapWay::Moves => Way::Moves { limit: moves },
            SwapWay::Zen => Way::Zen,
        };
        let (Self { mode, seed, .. }, default_stars) = (self, false);
        swap::Options { mode, seed, kinds, rows, columns, way, free_moves, default_stars }
    }
}

impl From<swap::Options> for Origin {
    fn from(options: swap::Options) -> Self {
        let swap::Options { mode, seed, kinds, rows, columns, way, free_moves, .. } = options;
        let custom = CustomSwap { rows, columns, kinds, free_moves, ..CustomSwap::default() };
        let (way, custom) = match way {
            Way::Timed { seconds } => (SwapWay::Timed, CustomSwap { seconds, ..custom }),
            Way::Moves { limit } => (SwapWay::Moves, CustomSwap { moves: limit, ..custom }),
            Way::Zen => (SwapWay::Zen, custom),
        };
        Self::Swap(SwapDeal { way, mode, seed, custom: options.is_custom().then_some(custom) })
    }
}

/// A single game of Stack, Classic or Trap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StackDeal {
    pub way: StackWay,
    #[serde(with = "as_text")]
    pub mode: Mode,
    pub seed: u64,
    pub relaxed: bool,
    /// A game that has these sets no record, whatever they are.
    pub custom: Option<CustomStack>,
}

/// What is `None` is left to the mode.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CustomStack {
    #[serde(with = "as_optional_text")]
    pub layout: Option<stack::Layout>,
    pub kinds: Option<u32>,
    pub triples: Option<u32>,
    pub layers: Option<u32>,
    pub tray: u32,
}

impl Default for CustomStack {
    fn default() -> Self {
        Self::of(&stack::Options::default())
    }
}

impl CustomStack {
    fn of(&stack::Options { layout, kinds, triples, layers, tray, .. }: &stack::Options) -> Self {
        Self { layout, kinds, triples, layers, tray }
    }
}

impl StackDeal {
    pub fn options(self) -> stack::Options {
        let (Self { mode, seed, relaxed, .. }, trap) = (self, self.way == StackWay::Trap);
        let CustomStack { layout, kinds, triples, layers, tray } = self.custom.unwrap_or_default();
        stack::Options { mode, seed, layout, kinds, triples, layers, tray, trap, relaxed }
    }
}

impl From<stack::Options> for Origin {
    fn from(options: stack::Options) -> Self {
        let stack::Options { mode, seed, trap, relaxed, .. } = options;
        let way = if trap { StackWay::Trap } else { StackWay::Classic };
        let custom = options.is_custom().then(|| CustomStack::of(&options));
        Self::Stack(StackDeal { way, mode, seed, relaxed, custom })
    }
}

/// A stage of one day's Climb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyClimb {
    #[serde(with = "as_text")]
    pub date: Date,
    pub stage: Stage,
}

/// Three deals of Stack that are one attempt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Climb {
    pub seed: u64,
    pub relaxed: bool,
    /// From 0.
    pub stage: u8,
    /// The time and the tools spent before the present deal, in stages won or started over.
    pub earlier_ms: u64,
    pub earlier_tools: u32,
}
