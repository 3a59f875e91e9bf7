//! The live proof: finishes a sketch as `tercet make` would, and then rates it.

use super::{Board, Sketch};
use crate::rules::file::Fault;
use crate::rules::make::{Difficulty, DifficultyRater, Draft, Made, Maker, Note, Verdict};
use crate::rules::swap::{self, Aim, Face};
use crate::rules::{Job, OpenError, Record, stack};

/// The steps of search after which the answer stays unknown.
const SEARCH_LIMIT: u64 = 1_000_000;

/// What is known of whether a sketch can be won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Finding {
    #[default]
    Searching,
    Winnable,
    /// The search has reached its limit.
    Unknown,
    /// It is played for points.
    NoGoal,
    NoTiles,
    /// So many more tiles would make whole triples.
    Short(usize),
    /// The board has no first move.
    NoMove,
    AlreadyWon,
    /// The gate in this cell has no twin.
    LoneGate(swap::Cell),
    /// Pieces would fall round and round through the gate in this cell.
    GateLoop(swap::Cell),
    /// The stream is no simple path at this cell.
    BrokenStream(swap::Cell),
    /// A goal asks for more than the board can supply.
    GoalOutOfReach,
    /// No line wins a puzzle, which has only one or two pieces of this kind.
    FewOfKind(swap::Kind, usize),
    /// No line of so many moves meets the goals.
    NoLine(u32),
    /// Every order of picks fills the tray, which has so many slots.
    TrayFills(usize),
    /// Every order of picks fills the tray or gets stuck among mechanics.
    NoOrder,
    /// A tile has this mechanic, which lacks its partner or could never come off.
    TileMechanic(stack::Mechanic),
}

#[derive(Default)]
pub struct Proof {
    finding: Finding,
    difficulty: Option<Difficulty>,
    misses_aim: bool,
    phase: Phase,
}

#[derive(Default)]
enum Phase {
    #[default]
    Beginning,
    Making(Box<Maker>),
    Rating(Box<DifficultyRater>),
    Done,
}

impl Proof {
    pub fn finding(&self) -> Finding {
        self.finding
    }

    /// It comes after a win is found, and grows more exact until the proof is done.
    pub fn difficulty(&self) -> Option<&Difficulty> {
        self.difficulty.as_ref()
    }

    /// Whether no deal or move limit was found at the sketch's difficulty.
    pub fn misses_aim(&self) -> bool {
        self.misses_aim
    }

    pub fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Done)
    }

    /// Works for about `budget` steps. Gives the level when it is first proved, and when it is finished.
    pub(super) fn step(&mut self, sketch: &Sketch, budget: u32) -> Option<Record> {
        match &mut self.phase {
            Phase::Beginning => match draft_of(sketch) {
                Ok(draft) => self.phase = Phase::Making(Box::new(Maker::new(draft))),
                Err(finding) => (self.finding, self.phase) = (finding, Phase::Done),
            },
            Phase::Making(maker) => match maker.step(budget) {
                Some(made) => return Some(self.conclude(made)),
                None if self.finding == Finding::Searching => {
                    return maker.proved_so_far().inspect(|_| self.finding = Finding::Winnable);
                }
                None => {}
            },
            Phase::Rating(rater) => {
                let is_done = rater.step(budget).is_some();
                self.difficulty = rater.so_far().cloned();
                if is_done {
                    self.phase = Phase::Done;
                }
            }
            Phase::Done => {}
        }
        None
    }

    fn conclude(&mut self, Made { record, verdict, notes }: Made) -> Record {
        self.misses_aim = notes.contains(&Note::MissesAim);
        self.finding = match verdict {
            Verdict::Winnable => Finding::Winnable,
            Verdict::Unwinnable => why_unwinnable(&record),
            Verdict::Unknown => Finding::Unknown,
            Verdict::NoGoal => Finding::NoGoal,
        };
        self.phase = match verdict == Verdict::Winnable {
            true => Phase::Rating(Box::new(DifficultyRater::new(&record))),
            false => Phase::Done,
        };
        record
    }
}

/// The draft to finish, or what plainly stands in the way.
fn draft_of(sketch: &Sketch) -> Result<Draft, Finding> {
    match &sketch.board {
        Board::Stack(board) if board.tiles().is_empty() => return Err(Finding::NoTiles),
        Board::Stack(board) if board.short() > 0 => return Err(Finding::Short(board.short())),
        Board::Stack(_) | Board::Swap(_) => {}
    }
    match Draft::read(sketch.to_toml().as_bytes()) {
        Ok(draft) => Ok(draft.with_mode(sketch.mode).with_search_limit(SEARCH_LIMIT).hurried()),
        #[expect(clippy::wildcard_enum_match_arm, reason = "most faults are of a file's text")]
        Err(OpenError::File(error)) => Err(match error.fault {
            Fault::NoMove => Finding::NoMove,
            Fault::AlreadyWon => Finding::AlreadyWon,
            Fault::LoneGate(cell) => Finding::LoneGate(cell),
            Fault::GateLoop(cell) => Finding::GateLoop(cell),
            Fault::BrokenStream(cell) => Finding::BrokenStream(cell),
            Fault::TileMechanic(tile) => match &sketch.board {
                Board::Stack(board) => {
                    board.tiles()[tile].mechanic.map_or(Finding::NoOrder, Finding::TileMechanic)
                }
                Board::Swap(_) => Finding::GoalOutOfReach,
            },
            // Edits keep a sketch clear of every other fault.
            _ => Finding::GoalOutOfReach,
        }),
        Err(_) => Err(Finding::GoalOutOfReach),
    }
}

fn why_unwinnable(record: &Record) -> Finding {
    let position = match record {
        Record::Stack(game) if game.level().has_mechanics() => return Finding::NoOrder,
        Record::Stack(game) => return Finding::TrayFills(game.level().tray()),
        Record::Swap(game) => game.position(),
    };
    let clears_board = position.goals().iter().any(|goal| goal.aim == Aim::Pieces);
    let count = |kind| position.board().iter().filter(|it| it.1.face == Face::Plain(kind)).count();
    let mut kinds = (1..).map_while(swap::Kind::new);
    match kinds.find(|&kind| clears_board && (1..3).contains(&count(kind))) {
        Some(kind) => Finding::FewOfKind(kind, count(kind)),
        None => Finding::NoLine(position.moves_left().unwrap_or(0)),
    }
}
