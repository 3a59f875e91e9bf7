//! A level plus the moves played on it, for either game.

use std::error::Error;
use std::fmt::{self, Debug, Display};
use std::str::FromStr;

use super::history::History;
use super::sealed::Sealed;
use super::{Label, ParseError};

/// The most moves that a game holds, undos included.
pub const MOVE_LIMIT: usize = 200_000;

/// An endless game folds once it holds this many moves, so that its file stays quick to replay.
const FOLD_AT: usize = 5_000;
/// How many moves can still be undone after a fold.
const KEPT_BY_FOLD: usize = 200;

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// It has not ended.
    Playing,
    /// Its goal was met.
    Won,
    /// Its goal was missed.
    Lost,
    /// It had no goal, and has ended.
    Finished,
}

impl Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Finished => "finished",
        })
    }
}

/// A position of one of the games, and how moves change it.
///
/// Use it to write code that serves both games. It cannot be implemented outside this crate, and
/// its hidden items may change.
pub trait Rules: Sealed + Clone + Debug {
    /// All that decides how a game starts and plays out.
    type Level: Clone + Debug + PartialEq;
    /// What a player does, spelled as in a level file.
    type Move: Clone + Debug + PartialEq + Display + FromStr<Err = ParseError>;
    /// One thing that a move made happen.
    type Event: Clone + Debug + PartialEq;
    /// Why a move cannot be played.
    type Refusal: Clone + PartialEq + Error;

    /// The move that takes back the one before it.
    const UNDO: Self::Move;
    #[doc(hidden)]
    const TOO_MANY_MOVES: Self::Refusal;

    /// The position before the first move.
    fn start(level: &Self::Level) -> Self;

    #[doc(hidden)]
    fn label(level: &Self::Level) -> &Label;

    /// Plays a move and tells all that it caused, in order. A refused move changes nothing.
    ///
    /// A position alone has no past, so it refuses undo: play that through a [`Game`].
    fn apply(&mut self, played: Self::Move) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Like [`apply`](Self::apply), but gives the move's cost in a job's steps and no events.
    #[doc(hidden)]
    fn apply_quietly(&mut self, played: Self::Move) -> Result<u64, Self::Refusal>;

    /// Whether the game goes on.
    fn status(&self) -> Status;

    /// Goes back to `earlier`, the position before the last move that still stands.
    ///
    /// `earlier` may have been rebuilt by a replay that skips undone moves, so what outlasts an
    /// undo (a count of undos, say) must come from `self`, and must not sway other moves.
    #[doc(hidden)]
    fn undo(&mut self, earlier: Option<&Self>) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// The move as it is to be played and recorded, with any outcome that a file must hold.
    #[doc(hidden)]
    fn resolve(&self, wanted: Self::Move) -> Result<Self::Move, Self::Refusal> {
        Ok(wanted)
    }

    /// In an endless game: a level that starts here, and this position as its start.
    #[doc(hidden)]
    fn fold(&self) -> Option<(Self::Level, Self)> {
        None
    }
}

/// A move in a list that could not be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({played}) is illegal because {refusal}")]
#[non_exhaustive]
pub struct ReplayError<R: Rules> {
    /// Its place in the list, from 1.
    pub number: usize,
    /// The move.
    pub played: R::Move,
    /// Why it was refused.
    pub refusal: R::Refusal,
}

/// A level, the moves played on it and the position they led to.
///
/// Two games are equal if their levels, moves and clocks are.
#[derive(Clone, Debug)]
pub struct Game<R: Rules> {
    level: R::Level,
    played: Vec<R::Move>,
    position: R,
    history: History<R>,
    elapsed_ms: u64,
}

impl<R: Rules> Game<R> {
    /// A game with no move played.
    pub fn new(level: R::Level) -> Self {
        let position = R::start(&level);
        Self::starting_at(level, position)
    }

    fn starting_at(level: R::Level, position: R) -> Self {
        Self { level, played: Vec::new(), position, history: History::new(), elapsed_ms: 0 }
    }

    /// The game after `moves`, or the first of them that is illegal.
    pub fn replay(
        level: R::Level,
        moves: impl IntoIterator<Item = R::Move>,
    ) -> Result<Self, ReplayError<R>> {
        let mut game = Self::new(level);
        for (number, played) in (1..).zip(moves) {
            let outcome = if number > MOVE_LIMIT {
                Err(R::TOO_MANY_MOVES)
            } else {
                game.play_quietly(played.clone())
            };
            outcome.map_err(|refusal| ReplayError { number, played, refusal })?;
        }
        Ok(game)
    }

    /// Plays a move and tells all that it caused, in order. A refused move changes nothing.
    ///
    /// Moves past [`MOVE_LIMIT`] are refused, but an endless game never gets there: every few
    /// thousand moves it folds all but the last 200 into its [level](Self::level).
    pub fn apply(&mut self, played: R::Move) -> Result<Vec<R::Event>, R::Refusal> {
        let folds = self.played.len() >= FOLD_AT && self.position.fold().is_some();
        if self.played.len() >= MOVE_LIMIT && !folds {
            return Err(R::TOO_MANY_MOVES);
        }
        let events = self.play(played, R::apply, |events| events)?;
        if folds {
            self.fold_old_moves();
        }
        Ok(events)
    }

    /// Goes back to the start of the level, with no move played and the clock at zero.
    pub fn restart(&mut self) {
        *self = Self::new(self.level.clone());
    }

    /// The level that [`played`](Self::played) starts from.
    pub fn level(&self) -> &R::Level {
        &self.level
    }

    /// The level's title and author.
    pub fn label(&self) -> &Label {
        R::label(&self.level)
    }

    /// The position now.
    pub fn position(&self) -> &R {
        &self.position
    }

    /// Every move accepted, undos included.
    pub fn played(&self) -> &[R::Move] {
        &self.played
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        self.position.status()
    }

    /// The time played so far. The rules only carry it to and from files.
    pub fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    /// Notes the time played so far, up to the most that a file can hold.
    pub fn set_elapsed_ms(&mut self, elapsed_ms: u64) {
        self.elapsed_ms = elapsed_ms.min(super::file::MAX_INTEGER);
    }

    /// Plays a move with no events and no folding, and gives its cost in a job's steps.
    pub(super) fn play_quietly(&mut self, wanted: R::Move) -> Result<u64, R::Refusal> {
        self.play(wanted, R::apply_quietly, |_| 1)
    }

    /// Does a little of the work that the next move would otherwise start with, if there is any,
    /// and gives its cost.
    pub(super) fn prepare(&mut self) -> Option<u64> {
        self.history.restore_one()
    }

    /// `apply` plays any move but an undo, whose events go to `undone`.
    fn play<T>(
        &mut self,
        wanted: R::Move,
        apply: impl FnOnce(&mut R, R::Move) -> Result<T, R::Refusal>,
        undone: impl FnOnce(Vec<R::Event>) -> T,
    ) -> Result<T, R::Refusal> {
        let played = self.position.resolve(wanted)?;
        let outcome;
        if played == R::UNDO {
            outcome = undone(self.position.undo(self.history.previous())?);
            self.history.pop();
        } else {
            let before = self.position.clone();
            outcome = apply(&mut self.position, played.clone())?;
            self.history.push(before, played.clone());
        }
        self.played.push(played);
        Ok(outcome)
    }

    fn fold_old_moves(&mut self) {
        let kept: Vec<_> = std::iter::from_fn(|| self.history.pop()).take(KEPT_BY_FOLD).collect();
        let oldest = kept.last().map_or(&self.position, |(before, _)| before);
        let Some((level, start)) = oldest.fold() else { return };
        *self = Self { elapsed_ms: self.elapsed_ms, ..Self::starting_at(level, start) };
        for (_, played) in kept.into_iter().rev() {
            let outcome = self.play_quietly(played);
            debug_assert!(outcome.is_ok(), "a folded level plays on as the old one did");
        }
    }
}

/// The next of the steps that a level teaches, if the moves played have followed them so far.
pub(super) fn lesson<T: Copy, M>(
    taught: &[T],
    played: &[M],
    follows: impl Fn(&M, T) -> bool,
) -> Option<T> {
    let next = *taught.get(played.len())?;
    taught.iter().zip(played).all(|(&step, played)| follows(played, step)).then_some(next)
}

impl<R: Rules> PartialEq for Game<R> {
    fn eq(&self, other: &Self) -> bool {
        self.level == other.level
            && self.played == other.played
            && self.elapsed_ms == other.elapsed_ms
    }
}
