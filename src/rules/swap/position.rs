//! A position, and how a move changes it.

use std::sync::Arc;

use super::layout::Layout;
use super::level::Start;
use super::state::State;
use super::turn::Turn;
use super::{Board, Cell, Event, Goal, Level, Move, Piece, Refusal, Way, runs};
use crate::rules::game::lesson;
use crate::rules::{Game, Label, Rules, Status};

/// A position of Swap. Its board is at rest, and has a legal move while the game goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swap {
    pub(super) level: Arc<Level>,
    pub(super) state: Box<State>,
}

impl Swap {
    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The pieces as they lie.
    pub fn board(&self) -> &Board {
        &self.state.board
    }

    /// The points so far. It stops at 2^63 - 1, the most that a file can hold.
    pub fn score(&self) -> u64 {
        self.state.score()
    }

    /// The swaps and taps played and not undone.
    pub fn moves_used(&self) -> u32 {
        self.state.moves_used
    }

    /// The moves that remain, if they are counted. A finale spends them all.
    pub fn moves_left(&self) -> Option<u32> {
        let spare = self.state.moves_spare(&self.level)?;
        Some(if self.status() == Status::Won && self.level.refills { 0 } else { spare })
    }

    /// The level's goals.
    pub fn goals(&self) -> &[Goal] {
        self.level.goals()
    }

    /// What is left of the goal at `index` in [`goals`](Self::goals). It is met at 0.
    pub fn goal_left(&self, index: usize) -> u64 {
        self.goals().get(index).map_or(0, |&goal| self.state.left(goal))
    }

    /// Whether the game ended because the board has no move, and no reshuffle gave it one.
    pub fn is_stuck(&self) -> bool {
        self.state.is_stuck
    }

    /// Whether the game ended because incense burnt out.
    pub fn is_burnt_out(&self) -> bool {
        self.state.is_burnt_out
    }

    /// How many of the [star scores](Self::star_scores) the score has reached. A win earns at least
    /// one, and a loss none. After [more moves](Move::MoreMoves) it is one at most.
    pub fn stars(&self) -> u8 {
        let marks = self.star_scores().into_iter().flatten();
        let reached: u8 = marks.map(|least| u8::from(self.score() >= least)).sum();
        let reached = if self.took_more_moves() { reached.min(1) } else { reached };
        match self.status() {
            Status::Won => reached.max(1),
            Status::Lost => 0,
            Status::Playing | Status::Finished => reached,
        }
    }

    /// The lowest scores that earn one, two and three stars. Zen has no stars.
    pub fn star_scores(&self) -> Option<[u64; 3]> {
        self.level.star_scores()
    }

    /// Whether this position's [`Game`](crate::rules::Game) would accept [`Move::Undo`].
    pub fn can_undo(&self) -> bool {
        self.check(Move::Undo).is_ok()
    }

    /// Every legal tap and swap, in reading order.
    ///
    /// A swap is listed from its upper or left cell only, unless it is of two specials, where
    /// the direction matters.
    pub fn legal_moves(&self) -> Vec<Move> {
        match self.status() {
            Status::Playing => self.state.moves(&self.level),
            Status::Won | Status::Lost | Status::Finished => Vec::new(),
        }
    }

    /// Whether a move is legal here, without playing it.
    pub fn check(&self, wanted: Move) -> Result<(), Refusal> {
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        require(self.status() == Status::Playing || wanted == Move::MoreMoves, Refusal::GameOver)?;
        match wanted {
            Move::Swap(from, to) => {
                self.loose_piece(from)?;
                self.loose_piece(to)?;
                require(from.steps_to(to) == 1, Refusal::NotNeighbours)?;
                let swaps = runs::Swaps::on(self.board(), self.level.free_moves);
                require(swaps.allows(from, to), Refusal::NoRun)
            }
            Move::Tap(cell) => {
                require(self.loose_piece(cell)?.face.special().is_some(), Refusal::NotSpecial)
            }
            Move::Undo => {
                require(self.level.way == Way::Zen, Refusal::NotZen)?;
                require(self.state.moves_used > self.level.start.moves, Refusal::NothingToUndo)
            }
            Move::TimeUp => require(matches!(self.level.way, Way::Timed { .. }), Refusal::NotTimed),
            Move::MoreMoves => require(self.can_take_more_moves(), Refusal::NoMoreMoves),
        }
    }

    /// Gives the move's cost in a job's steps.
    fn play(&mut self, played: Move, events: Option<&mut Vec<Event>>) -> Result<u64, Refusal> {
        self.check(played)?;
        match played {
            Move::Swap(..) | Move::Tap(_) => {
                Ok(Turn::new(&self.level, &mut self.state, events).play(played))
            }
            Move::TimeUp => {
                self.state.time_is_up = true;
                Ok(1)
            }
            Move::MoreMoves => {
                Turn::new(&self.level, &mut self.state, events).take_more_moves();
                Ok(1)
            }
            Move::Undo => Err(Refusal::NothingToUndo),
        }
    }

    fn loose_piece(&self, cell: Cell) -> Result<Piece, Refusal> {
        let board = self.board();
        match board.piece(cell) {
            Some(_) if !board.is_loose(cell) => Err(Refusal::Chained(cell)),
            Some(piece) => Ok(piece),
            None if board.is_hole(cell) => Err(Refusal::Hole(cell)),
            None if board.open.contains(cell) => Err(Refusal::NoPiece(cell)),
            None => Err(Refusal::OffBoard(cell)),
        }
    }
}

impl Game<Swap> {
    /// The move to point at now, while the level [teaches](Level::teach) and the player follows.
    pub fn lesson(&self) -> Option<Move> {
        let Level { solution, teach, .. } = self.level();
        // Either piece of a swap may be dragged. With two specials that plays out otherwise.
        let follows = |&played: &Move, taught| {
            played == taught
                || matches!(played, Move::Swap(from, to) if taught == Move::Swap(to, from))
        };
        let next = lesson(&solution[..*teach], self.played(), follows);
        next.filter(|&next| self.position().check(next).is_ok())
    }
}

impl Rules for Swap {
    type Level = Level;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    const UNDO: Move = Move::Undo;
    const TOO_MANY_MOVES: Refusal = Refusal::TooManyMoves;

    fn label(level: &Level) -> &Label {
        level.label()
    }

    fn start(level: &Level) -> Self {
        Self { level: Arc::new(level.clone()), state: Box::new(State::start(level)) }
    }

    fn apply(&mut self, played: Move) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.play(played, Some(&mut events))?;
        if self.status() != Status::Playing {
            events.push(Event::Ended { status: self.status() });
        }
        Ok(events)
    }

    fn apply_quietly(&mut self, played: Move) -> Result<u64, Refusal> {
        self.play(played, None)
    }

    fn status(&self) -> Status {
        self.state.status(&self.level)
    }

    fn undo(&mut self, earlier: Option<&Self>) -> Result<Vec<Event>, Refusal> {
        self.check(Move::Undo)?;
        self.clone_from(earlier.ok_or(Refusal::NothingToUndo)?);
        Ok(vec![Event::Undone { pieces: self.board().iter().collect(), score: self.score() }])
    }

    fn fold(&self) -> Option<(Level, Self)> {
        if self.level.way != Way::Zen {
            return None;
        }
        // The cap leaves the count room to rise, which undo relies on.
        let moves = self.state.moves_used.min(Start::MOST_MOVES);
        let Layout { tokens, grids, .. } = self.board().layout();
        let level = Level {
            layout: Layout { tokens, grids, ..self.level.layout.clone() },
            refill: self.level.refill[self.state.refills_used..].to_vec(),
            start: Start { score: self.score(), moves, generator: Some(self.state.generator) },
            ..Level::clone(&self.level)
        };
        let mut start = Self { level: Arc::new(level.clone()), state: self.state.clone() };
        (start.state.refills_used, start.state.moves_used) = (0, moves);
        Some((level, start))
    }
}
