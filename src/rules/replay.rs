//! Plays the moves that a file or a code lists, one at a time.

use super::file::Flaw;
use super::stack::Stack;
use super::swap::Swap;
use super::swap::check::SolutionCheck;
use super::{Game, Record, Rules};

/// A game, and the moves that it is to hold.
pub(crate) struct Replay<R: Rules> {
    game: Game<R>,
    moves: Vec<R::Move>,
}

impl<R: Rules> Replay<R> {
    pub(crate) fn new(level: R::Level, moves: Vec<R::Move>, elapsed_ms: u64) -> Self {
        let mut game = Game::new(level);
        game.set_elapsed_ms(elapsed_ms);
        Self { game, moves }
    }

    fn advance(&mut self) -> Result<Option<u64>, Flaw> {
        let (done, _) = self.progress();
        let Some(next) = self.moves.get(done) else { return Ok(None) };
        let cost = self.game.prepare().map_or_else(|| self.game.play_quietly(next.clone()), Ok);
        cost.map(Some).map_err(|refusal| Flaw::illegal_move("played", done + 1, next, refusal))
    }

    fn progress(&self) -> (usize, usize) {
        (self.game.played().len(), self.moves.len())
    }
}

/// A record that has been read, but whose moves have not all been played and checked.
pub(crate) enum Unplayed {
    Swap(Box<Replay<Swap>>, SolutionCheck),
    Stack(Box<Replay<Stack>>),
}

impl Unplayed {
    pub(crate) fn swap(replay: Replay<Swap>) -> Self {
        let solution = SolutionCheck::new(replay.game.position());
        Self::Swap(Box::new(replay), solution)
    }

    pub(crate) fn stack(replay: Replay<Stack>) -> Self {
        Self::Stack(Box::new(replay))
    }

    /// Plays one move and gives its cost in a job's steps, or nothing once all are played.
    pub(super) fn advance(&mut self) -> Result<Option<u64>, Flaw> {
        match self {
            Self::Swap(replay, solution) => match solution.advance()? {
                Some(cost) => Ok(Some(cost)),
                None => replay.advance(),
            },
            Self::Stack(replay) => replay.advance(),
        }
    }

    /// The moves played so far, and in all.
    pub(super) fn progress(&self) -> (usize, usize) {
        match self {
            Self::Swap(replay, solution) => {
                let ((played, moves), (checked, length)) = (replay.progress(), solution.progress());
                (played + checked, moves + length)
            }
            Self::Stack(replay) => replay.progress(),
        }
    }

    /// The game as far as it has been played.
    pub(super) fn record(&self) -> Record {
        match self {
            Self::Swap(replay, _) => Record::Swap(replay.game.clone()),
            Self::Stack(replay) => Record::Stack(replay.game.clone()),
        }
    }

    pub(super) fn finish(mut self) -> Result<Record, Flaw> {
        while self.advance()?.is_some() {}
        Ok(self.record())
    }
}
