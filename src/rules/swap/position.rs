//! A position, and how a move changes it.

use std::sync::Arc;

use super::cascade::Cascade;
use super::firing::Trigger;
use super::level::Start;
use super::{Board, Cell, Event, Level, Move, Piece, Refusal, Way, runs};
use crate::rules::file::MAX_INTEGER;
use crate::rules::rng::Rng;
use crate::rules::{Rules, Status};

/// A position of Swap. Its board is full, has no run and has a legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swap {
    level: Arc<Level>,
    board: Board,
    /// Seeds the next move. Reseeding at each move keeps the state to one number in a file.
    generator: u64,
    refills_used: usize,
    score: u64,
    moves_used: u32,
    time_is_up: bool,
}

impl Swap {
    /// The pieces as they lie.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The points so far. It stops at 2^63 - 1, the most that a file can hold.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The swaps and taps played and not undone.
    pub fn moves_used(&self) -> u32 {
        self.moves_used
    }

    /// The moves that remain, if they are counted.
    pub fn moves_left(&self) -> Option<u32> {
        match self.level.way {
            Way::Moves { limit } => Some(limit.saturating_sub(self.moves_used)),
            Way::Timed { .. } | Way::Zen => None,
        }
    }

    /// How many of the [star scores](Self::star_scores) the score has reached.
    pub fn stars(&self) -> u8 {
        self.star_scores().into_iter().flatten().map(|least| u8::from(self.score >= least)).sum()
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
            Status::Playing => runs::legal_moves(&self.board, self.level.free_moves).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether a move is legal here, without playing it.
    pub fn check(&self, wanted: Move) -> Result<(), Refusal> {
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        require(self.status() == Status::Playing, Refusal::GameOver)?;
        match wanted {
            Move::Swap(from, to) => {
                self.piece(from)?;
                self.piece(to)?;
                require(from.steps_to(to) == 1, Refusal::NotNeighbours)?;
                let allowed = self.level.free_moves || runs::swap_clears(&self.board, from, to);
                require(allowed, Refusal::NoRun)
            }
            Move::Tap(cell) => {
                require(self.piece(cell)?.face.special().is_some(), Refusal::NotSpecial)
            }
            Move::Undo => {
                require(self.level.way == Way::Zen, Refusal::NotZen)?;
                require(self.moves_used > self.level.start.moves, Refusal::NothingToUndo)
            }
            Move::TimeUp => require(matches!(self.level.way, Way::Timed { .. }), Refusal::NotTimed),
        }
    }

    fn piece(&self, cell: Cell) -> Result<Piece, Refusal> {
        let is_hole = self.board.is_hole(cell);
        let missing = if is_hole { Refusal::Hole(cell) } else { Refusal::OffBoard(cell) };
        self.board.piece(cell).ok_or(missing)
    }

    fn cascade(&mut self) -> Cascade<'_> {
        Cascade {
            level: &self.level,
            board: &mut self.board,
            refills_used: &mut self.refills_used,
            rng: Rng::new(self.generator),
        }
    }

    fn play_on_board(&mut self, played: Move, events: &mut Vec<Event>) {
        let trigger = begin(&mut self.board, played, events);
        self.generator = self.cascade().settle(trigger, events);
        let points = events.iter().map(Event::points).sum();
        self.score = self.score.saturating_add(points).min(MAX_INTEGER);
        self.moves_used = self.moves_used.saturating_add(1);
    }
}

/// Does the player's own part of a legal move, and says what it sets off.
pub(super) fn begin(board: &mut Board, played: Move, events: &mut Vec<Event>) -> Trigger {
    match played {
        Move::Swap(from, to) => {
            if let Some((piece, other)) = board.piece(from).zip(board.piece(to)) {
                board.put(to, piece);
                board.put(from, other);
                events.push(Event::Swapped { piece, other, from, to });
            }
            Trigger::Swap { from, to }
        }
        Move::Tap(cell) => Trigger::Tap(cell),
        Move::Undo | Move::TimeUp => Trigger::Fall,
    }
}

impl Rules for Swap {
    type Level = Level;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    const UNDO: Move = Move::Undo;
    const TOO_MANY_MOVES: Refusal = Refusal::TooManyMoves;

    fn start(level: &Level) -> Self {
        let mut position = Self {
            level: Arc::new(level.clone()),
            board: Board::new(&level.layout),
            generator: level.seed,
            refills_used: 0,
            score: level.start.score,
            moves_used: level.start.moves,
            time_is_up: false,
        };
        let mut cascade = position.cascade();
        cascade.fill_random_cells();
        let drawn = cascade.settle(Trigger::Fall, &mut Vec::new());
        position.generator = level.start.generator.unwrap_or(drawn);
        position
    }

    fn apply(&mut self, played: Move) -> Result<Vec<Event>, Refusal> {
        self.check(played)?;
        let mut events = Vec::new();
        match played {
            Move::Swap(..) | Move::Tap(_) => self.play_on_board(played, &mut events),
            Move::TimeUp => self.time_is_up = true,
            Move::Undo => return Err(Refusal::NothingToUndo),
        }
        if self.status() != Status::Playing {
            events.push(Event::Ended { status: self.status() });
        }
        Ok(events)
    }

    fn status(&self) -> Status {
        let is_over = self.time_is_up || self.moves_left() == Some(0);
        if is_over { Status::Finished } else { Status::Playing }
    }

    fn undo(&mut self, earlier: Option<&Self>) -> Result<Vec<Event>, Refusal> {
        self.check(Move::Undo)?;
        self.clone_from(earlier.ok_or(Refusal::NothingToUndo)?);
        Ok(vec![Event::Undone { pieces: self.board.iter().collect(), score: self.score }])
    }

    fn fold(&self) -> Option<(Level, Self)> {
        if self.level.way != Way::Zen {
            return None;
        }
        // The cap leaves the count room to rise, which undo relies on.
        let moves = self.moves_used.min(Start::MOST_MOVES);
        let level = Level {
            layout: self.board.layout(),
            refill: self.level.refill[self.refills_used..].to_vec(),
            start: Start { score: self.score, moves, generator: Some(self.generator) },
            ..*self.level
        };
        let shared = Arc::new(level.clone());
        Some((level, Self { level: shared, refills_used: 0, moves_used: moves, ..self.clone() }))
    }
}
