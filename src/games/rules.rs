//! What the play screen needs to know of a game's rules: its clock, its score and its coach.

use std::time::Duration;

use super::Progress;
use crate::assets::Text;
use crate::rules::review::{Reason, Reviewer};
use crate::rules::{Game, Record, Rules};
use crate::save::{GameName, Help};
use crate::ui::hud::ClockText;

pub trait GameRules: Rules + 'static {
    fn record(game: Game<Self>) -> Record;

    fn timing(level: &Self::Level) -> Timing<Self::Move>;

    /// Whether it has no end, so that its score is entered after every move.
    fn is_endless(_level: &Self::Level) -> bool {
        false
    }

    /// The move that a level's lesson asks for next.
    fn lesson(game: &Game<Self>) -> Option<Self::Move>;

    /// The move that saves a lost game in this way, if it can be played.
    fn rescue(&self, _rescue: Rescue) -> Option<Self::Move> {
        None
    }

    /// What the game has come to, with what was spent on `earlier` stages.
    fn score(game: &Game<Self>, earlier: Effort, help: Help) -> Score;

    fn progress(&self) -> Progress;

    /// Starts the coach's search, if the question suits the game. `line` is the last winning line found.
    fn ask(
        question: Question,
        game: &Game<Self>,
        line: &[Self::Move],
    ) -> Option<Box<dyn Search<Self::Move>>>;

    fn review(game: &Game<Self>) -> Reviewer<Self>;

    /// What the graph of a review shows, and the value at its top if that is fixed.
    fn graph(level: &Self::Level) -> (Text, Option<u64>);
}

pub enum Timing<Move> {
    Untimed,
    /// The time taken is the result.
    Stopwatch,
    /// `time_up` is played when the limit is reached.
    Countdown {
        limit: Duration,
        time_up: Move,
    },
}

/// A way to go on after a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rescue {
    Undo,
    /// In Swap, five more moves.
    Revive,
}

impl Rescue {
    pub const ALL: [Self; 2] = [Self::Undo, Self::Revive];
}

/// What an attempt spent and cleared before its present deal.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub time: Duration,
    pub tools: u32,
    pub tiles: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub title: Text,
    pub figure: Figure,
    /// A game with any is a win.
    pub stars: u8,
    /// What the statistics plot: the score, or the tiles cleared.
    pub tally: u64,
    /// The tools and the help that have cost stars.
    pub tools: u32,
    pub help: Help,
    /// Whether `figure` may stand as a best.
    pub is_ranked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Score(u64),
    Time(Duration),
}

impl Figure {
    /// From a score, or from milliseconds.
    pub fn of(game: GameName, number: u64) -> Self {
        match game {
            GameName::Swap => Self::Score(number),
            GameName::Stack => Self::Time(Duration::from_millis(number)),
        }
    }

    pub fn as_number(self) -> u64 {
        match self {
            Self::Score(score) => score,
            Self::Time(time) => time.as_millis() as u64,
        }
    }

    /// As text, counted up as far as `part`.
    pub fn shown(self, part: f32) -> impl std::fmt::Display {
        let counted =
            move |whole: u64| if part >= 1.0 { whole } else { (whole as f32 * part) as u64 };
        std::fmt::from_fn(move |f| match self {
            Self::Score(score) => write!(f, "{}", counted(score)),
            Self::Time(time) => write!(f, "{}", ClockText(counted(time.as_secs()))),
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Hint,
    /// Where a lost game went wrong, for one who knew every face.
    Hindsight,
    ShowMe,
}

/// The coach's answer.
pub enum Advice<Move> {
    /// Moves that win from here, and the reason for the first of them. So many `steps` can be marked,
    /// and the reason `is_hidden` if it takes more.
    Hint { line: Vec<Move>, steps: usize, reason: Reason, is_hidden: bool },
    /// Moves that win from the start.
    Line(Vec<Move>),
    /// `line` wins after the first `keep` moves, where `mistake` was played.
    TurningPoint { keep: usize, line: Vec<Move>, mistake: Option<Move>, text: Text },
    /// Says why there is none.
    None(Text),
}

/// The coach at work on a question.
pub trait Search<Move> {
    /// Works for about this many steps of a [`Job`](crate::rules::Job).
    fn work(&mut self, steps: u32) -> Option<Advice<Move>>;

    /// From 0 to 1,000.
    fn per_mille(&self) -> u16;
}
