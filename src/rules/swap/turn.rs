//! One move from start to rest.
//!
//! The order and number of random draws in a turn are part of the level file's format.

use super::cells::Cells;
use super::firing::Trigger;
use super::goal::Tally;
use super::layout::Token;
use super::reshuffle::{redraw, reshuffle};
use super::runs::has_move;
use super::state::State;
use super::{Aim, Board, Cell, Event, Face, Kind, Level, Move, Obstacle};
use crate::rules::file::MAX_INTEGER;
use crate::rules::rng::Rng;

/// Late refills avoid runs, which makes an end all but certain; this makes it certain.
const LAST_ROUND: u32 = 1_000;
/// A round costs a job's step for this many cells of the board.
const CELLS_IN_A_STEP: u64 = 32;

/// Where events go. Bots want none, and then none is built.
pub(super) struct Log<'a>(Option<&'a mut Vec<Event>>);

impl Log<'_> {
    pub(super) fn is_kept(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn tell<E: Into<Option<Event>>>(&mut self, event: impl FnOnce() -> E) {
        if let Some(events) = &mut self.0 {
            events.extend(event().into());
        }
    }
}

/// One move being played. Its methods are spread over the files that name the parts of a move.
pub(super) struct Turn<'a> {
    pub(super) level: &'a Level,
    pub(super) state: &'a mut State,
    pub(super) rng: Rng,
    pub(super) log: Log<'a>,
    /// The cells in which the move has hit an obstacle.
    pub(super) obstacles_hit: Cells,
    /// About what the move has cost so far, in a job's steps.
    steps: u64,
}

impl State {
    /// The level's board, filled and settled.
    pub(super) fn start(level: &Level) -> Self {
        let mut state = Self {
            board: Board::new(&level.layout),
            generator: level.seed,
            refills_used: 0,
            tally: Tally::default(),
            moves_used: level.start.moves,
            mooncake_entered_at: level.start.moves,
            incense_entered_at: level.start.moves,
            is_stuck: false,
            is_burnt_out: false,
            took_more_moves: false,
            time_is_up: false,
        };
        let drawn = Turn::new(level, &mut state, None).set_up();
        state.generator = level.start.generator.unwrap_or(drawn);
        // Obstacles that the settling cleared do count, or a goal of them all could not be met.
        state.tally.set(Aim::Score, level.start.score);
        Kind::first(Kind::COUNT).for_each(|kind| state.tally.set(Aim::Kind(kind), 0));
        state
    }
}

impl<'a> Turn<'a> {
    pub(super) fn new(
        level: &'a Level,
        state: &'a mut State,
        events: Option<&'a mut Vec<Event>>,
    ) -> Self {
        let rng = Rng::new(state.generator);
        Self { level, rng, state, log: Log(events), obstacles_hit: Cells::NONE, steps: 1 }
    }

    /// Plays a legal swap or tap, and the finale if it wins. Gives its cost in a job's steps.
    pub(super) fn play(mut self, played: Move) -> u64 {
        if self.advance(played) && self.level.refills {
            self.finale();
        }
        self.state.generator = self.rng.next_seed();
        self.steps
    }

    /// Plays a legal swap or tap until the board is at rest, and says whether it wins.
    pub(super) fn advance(&mut self, played: Move) -> bool {
        let (before, first_new) = (self.state.tally.clone(), self.state.board.next_id());
        let trigger = self.begin(played);
        let mut at_rest = self.cascade(trigger);
        if !self.state.is_won(self.level) && self.flow() {
            at_rest = self.cascade(Trigger::Fall);
        }
        if self.state.is_won(self.level) {
            return true;
        }
        for description in Obstacle::all().map(Obstacle::description) {
            if let Some(act) = description.when_spared
                && self.state.tally.of(description.aim) == before.of(description.aim)
            {
                act(self);
            }
        }
        if self.empty_jars() {
            at_rest = self.cascade(Trigger::Fall);
            if self.state.is_won(self.level) {
                return true;
            }
        }
        self.burn_incense(first_new);
        self.ensure_move(at_rest);
        false
    }

    /// Does the player's own part of a legal move, and says what it sets off.
    pub(super) fn begin(&mut self, played: Move) -> Trigger {
        self.state.moves_used = self.state.moves_used.saturating_add(1);
        let board = &mut self.state.board;
        match played {
            Move::Swap(from, to) => {
                if let Some((piece, other)) = board.piece(from).zip(board.piece(to)) {
                    board.put(to, piece);
                    board.put(from, other);
                    self.log.tell(|| Event::Swapped { piece, other, from, to });
                }
                Trigger::Swap { from, to }
            }
            Move::Tap(cell) => Trigger::Tap(cell),
            Move::Undo | Move::TimeUp | Move::MoreMoves => Trigger::Fall,
        }
    }

    /// Plays rounds, and says whether the board came to rest.
    pub(super) fn cascade(&mut self, mut trigger: Trigger) -> bool {
        for number in 1..=LAST_ROUND {
            if self.clear(trigger, number).is_none() {
                return true;
            }
            self.fall(number);
            self.steps += 1 + u64::from(self.state.board.open.len()) / CELLS_IN_A_STEP;
            trigger = Trigger::Fall;
        }
        false
    }

    pub(super) fn earn(&mut self, points: u32) {
        self.state.tally.set(Aim::Score, (self.state.score() + u64::from(points)).min(MAX_INTEGER));
    }

    /// Counts one thing done in `cell`.
    pub(super) fn count(&mut self, aim: Aim, cell: Cell) {
        let before = self.state.tally.of(aim);
        self.state.tally.set(aim, before + 1);
        self.report(aim, before, Some(cell));
    }

    /// Tells what is left of the goal with this aim, unless a tally of `before` had met it.
    pub(super) fn report(&mut self, aim: Aim, before: u64, cell: Option<Cell>) {
        for (index, &goal) in self.level.goals.iter().enumerate() {
            if goal.aim == aim && (before < goal.target || aim.must_clear_all()) {
                self.log.tell(|| Event::Progress {
                    goal: index,
                    left: self.state.left(goal),
                    cell,
                });
            }
        }
    }

    /// Tells how many pieces are left, after `cell` gained or lost one.
    pub(super) fn report_pieces(&mut self, cell: Cell) {
        if self.log.is_kept() {
            self.report(Aim::Pieces, 0, Some(cell));
        }
    }

    /// One of `cells`. Draws nothing if there are none.
    pub(super) fn pick(&mut self, cells: Cells) -> Option<Cell> {
        if cells.is_empty() {
            return None;
        }
        cells.iter().nth(self.rng.below(cells.len()) as usize)
    }

    /// Gives the seed for the first move.
    fn set_up(mut self) -> u64 {
        for cell in self.level.layout.cells_with(|token| token == Token::Random).iter() {
            let kind = self.draw_avoiding_runs(cell);
            self.state.board.spawn_with(cell, Face::Plain(kind), self.level.layout.incense(cell));
        }
        self.fall(1);
        let at_rest = self.cascade(Trigger::Fall);
        self.ensure_move(at_rest);
        self.rng.next_seed()
    }

    fn ensure_move(&mut self, at_rest: bool) {
        let (board, Level { kinds, free_moves, refills, .. }) = (&mut self.state.board, self.level);
        let rescued = match at_rest {
            true if has_move(board, *free_moves) => return,
            _ if !refills => false,
            true => !free_moves && reshuffle(board, *kinds, &mut self.rng),
            false => redraw(board, *kinds, &mut self.rng),
        };
        self.steps += u64::from(board.open.len());
        if rescued {
            self.log.tell(|| Event::Reshuffled { pieces: board.iter().collect() });
        } else {
            self.state.is_stuck = true;
            self.log.tell(|| Event::Stuck);
        }
    }
}
