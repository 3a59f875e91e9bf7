//! Turns a draft, a drawing or another game's layout into a finished level.
//!
//! ```
//! use tercet::rules::Job;
//! use tercet::rules::make::{Draft, Maker, Note, Verdict};
//!
//! let heart = "grid = '''\n.2.2.\n23332\n.232.\n..1..\n'''";
//! let made = Maker::new(Draft::read(heart.as_bytes())?).finish();
//! assert_eq!((made.verdict, &made.notes[..]), (Verdict::Winnable, &[Note::Dropped(1)][..]));
//! println!("{}", made.record.to_toml());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod difficulty;
mod draft;
mod prover;

use std::fmt;

pub use difficulty::{Difficulty, DifficultyRater};
pub use draft::Draft;
pub(crate) use draft::Terms;
pub(crate) use prover::{Hints, Prover};

use super::job::per_mille;
use super::{Game, Job, Record, stack, swap};
use draft::Unfinished;

/// The steps at which progress stands at half. Most drafts take about so many.
const USUAL_STEPS: u64 = 400_000;

/// Whether a level can be won. In Stack that means with no tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The level has a solution.
    Winnable,
    /// Every line has been ruled out.
    Unwinnable,
    /// The search reached its limit.
    Unknown,
    /// It is a level of Swap that is played for points.
    NoGoal,
}

/// Something that a level's maker should be told. It prints as an English sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The file has this many boards, and none was chosen.
    FirstOfBoards(usize),
    /// So many top tiles were dropped, to leave whole triples.
    Dropped(usize),
    /// A layout's name or author is in an encoding that is not read.
    NameLeftOut,
    /// No deal or move limit was found that is as hard as was asked.
    MissesAim,
    /// A mode was asked for, but the draft leaves nothing open that sets its difficulty.
    ModeUnused,
    /// A level of a pack has a goal, but no solution.
    NoProof,
    /// A file that was found beside a pack's levels is left out.
    NotALevel,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FirstOfBoards(count) => write!(f, "the file has {count} boards; this is the first"),
            Self::Dropped(1) => f.write_str("dropped 1 top tile, to leave whole triples"),
            Self::Dropped(count) => write!(f, "dropped {count} top tiles, to leave whole triples"),
            Self::NameLeftOut => f.write_str(
                "the name or author is in another encoding, and is left out; save the file as UTF-8",
            ),
            Self::MissesAim => {
                f.write_str("nothing was found at the difficulty asked for; this is the nearest")
            }
            Self::NoProof => f.write_str("it has no proof that it can be won"),
            Self::NotALevel => f.write_str("it is no level, and is left out"),
            Self::ModeUnused => {
                f.write_str("the mode changes nothing: no kind is left to deal, and no move limit to set")
            }
        }
    }
}

/// A finished level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Made {
    /// The level, with no move played. It has a solution exactly if the verdict is
    /// [`Winnable`](Verdict::Winnable).
    pub record: Record,
    /// Whether it can be won.
    pub verdict: Verdict,
    /// What was changed, or could not be done.
    pub notes: Vec<Note>,
}

/// What either game's finisher ends with.
pub(crate) struct Finished {
    pub(crate) record: Record,
    pub(crate) verdict: Verdict,
    pub(crate) misses_aim: bool,
}

impl Finished {
    pub(crate) fn new(record: Record, proof: Result<(), Verdict>) -> Self {
        Self { record, verdict: proof.err().unwrap_or(Verdict::Winnable), misses_aim: false }
    }
}

/// A [`Job`] that finishes a draft: it deals what is left open, sets a missing move limit and
/// stars, and adds the solution. Within a release, a draft gives the same level everywhere.
pub struct Maker {
    work: Work,
    notes: Vec<Note>,
    spent: u64,
}

enum Work {
    Swap(Box<swap::Finisher>),
    Stack(Box<stack::Finisher>),
    Done(Box<Made>),
}

impl Maker {
    /// Starts on a draft.
    pub fn new(draft: Draft) -> Self {
        let Draft { level, terms, mut notes, .. } = draft;
        let (is_open, work) = match level {
            Unfinished::Swap(draft) => {
                (draft.lacks_limit, Work::Swap(Box::new(swap::Finisher::new(*draft, terms))))
            }
            Unfinished::Stack(draft) => {
                (draft.is_open(), Work::Stack(Box::new(stack::Finisher::new(*draft, terms))))
            }
        };
        notes.extend((terms.mode.is_some() && !is_open).then_some(Note::ModeUnused));
        Self { work, notes, spent: 0 }
    }

    /// A level with a solution, if one has been found while the deal or the stars are still being set.
    pub(super) fn proved_so_far(&self) -> Option<Record> {
        match &self.work {
            Work::Swap(finisher) => {
                Some(Record::Swap(Game::new(finisher.proved_so_far()?.clone())))
            }
            Work::Stack(finisher) => {
                Some(Record::Stack(Game::new(finisher.proved_so_far()?.clone())))
            }
            Work::Done(_) => None,
        }
    }

    pub(super) fn made(&self) -> Option<&Made> {
        if let Work::Done(made) = &self.work { Some(made) } else { None }
    }
}

impl Job for Maker {
    type Output = Made;

    fn advance(&mut self, spent: &mut u64) -> Option<Made> {
        let before = *spent;
        let finished = match &mut self.work {
            Work::Swap(finisher) => finisher.advance(spent),
            Work::Stack(finisher) => finisher.advance(spent),
            Work::Done(made) => return Some(Made::clone(made)),
        };
        self.spent += *spent - before;
        let Finished { record, verdict, misses_aim } = finished?;
        self.notes.extend(misses_aim.then_some(Note::MissesAim));
        let made = Made { record, verdict, notes: std::mem::take(&mut self.notes) };
        self.work = Work::Done(Box::new(made.clone()));
        Some(made)
    }

    fn progress(&self) -> u16 {
        self.made().map_or(per_mille(self.spent, self.spent + USUAL_STEPS), |_| 1000)
    }
}
