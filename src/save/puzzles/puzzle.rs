//! A puzzle as an origin: which one it is, and what rides on it.

use serde::{Deserialize, Serialize};

use crate::rules::puzzle::Rating;
use crate::rules::stack::Tool;
use crate::rules::swap::Way;
use crate::rules::{Game, Record, Rules};
use crate::save::LevelId;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Puzzle {
    pub level: LevelId,
    pub rating: Option<u16>,
    pub stake: Stake,
    /// Set if it is a moment from one of the player's own games, and not a whole level.
    pub turning_point: Option<TurningPoint>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stake {
    Rating {
        dealt_ms: u64,
    },
    /// `solved` puzzles came before it in the streak that began at `begun_ms`.
    Streak {
        begun_ms: u64,
        solved: u32,
    },
    /// Nothing, as it has been seen before.
    #[default]
    Retry,
    /// Nothing, as it came as a code or a file.
    Shared,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct TurningPoint {
    /// How many moves of the game lead to it.
    pub keep: usize,
    /// The better moves, spelled as in a level file.
    pub line: Vec<String>,
    /// How many tiles they clear, in Stack.
    pub cleared: usize,
}

impl Puzzle {
    /// The puzzle that a level is, if it has a rating, hides nothing and leaves nothing to luck.
    pub fn of(record: &Record, stake: Stake) -> Option<Self> {
        let rating = match record {
            Record::Swap(game) => game.level().rating().filter(|_| {
                let level = game.level();
                let is_bounded = matches!(level.way(), Way::Moves { .. });
                is_bounded && !level.refills() && !level.goals().is_empty()
            }),
            Record::Stack(game) => game.level().rating().filter(|_| {
                let level = game.level();
                let has_tools = level.relaxed() || Tool::ALL.iter().any(|&it| level.tool(it) > 0);
                level.is_open() && !has_tools
            }),
        };
        let rating = Some(rating.map(Rating::get)?);
        Some(Self { level: LevelId::of(record), rating, stake, turning_point: None })
    }

    /// The puzzle of finding the moves of `record` that follow its first `keep`, with its start.
    pub(super) fn of_turning_point(record: &Record, keep: usize) -> Option<(Self, Record)> {
        fn spelled<R: Rules>(game: &Game<R>, keep: usize) -> Vec<String> {
            game.played().iter().skip(keep).map(ToString::to_string).collect()
        }
        let start = record.rewound(keep);
        let point = match (record, &start) {
            (Record::Stack(game), Record::Stack(start)) => {
                let cleared =
                    start.position().tiles_left().checked_sub(game.position().tiles_left());
                TurningPoint {
                    keep,
                    line: spelled(game, keep),
                    cleared: cleared.filter(|&it| it > 0)?,
                }
            }
            (Record::Swap(game), _) => TurningPoint { keep, line: spelled(game, keep), cleared: 0 },
            (Record::Stack(_), Record::Swap(_)) => return None,
        };
        let turning_point = Some(Some(point).filter(|point| !point.line.is_empty())?);
        Some((Self { level: LevelId::of(&start), turning_point, ..Self::default() }, start))
    }

    /// The same puzzle, with nothing riding on it.
    pub fn unrated(&self) -> Self {
        let stake = if self.stake == Stake::Shared { Stake::Shared } else { Stake::Retry };
        Self { stake, ..self.clone() }
    }

    /// A try of this puzzle, taken back to where the player takes over.
    pub fn start(&self, record: &Record) -> Record {
        record.rewound(self.turning_point.as_ref().map_or(0, |point| point.keep))
    }
}
