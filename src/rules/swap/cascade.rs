//! Plays rounds until the board is at rest.
//!
//! The order and number of random draws here are part of the level file's format.

use super::firing::Trigger;
use super::reshuffle::{redraw, reshuffle};
use super::runs::{completes_run, has_move, safe_kinds};
use super::{Board, Cell, Event, Face, Kind, Level, round};
use crate::rules::rng::Rng;

/// From this round on refills avoid runs, or few kinds on a large board would never settle.
const CALM_ROUND: u32 = 20;
/// Avoiding runs makes an end all but certain; this makes it certain.
const LAST_ROUND: u32 = 1_000;

/// A board in motion, with what it needs to fill itself.
pub(super) struct Cascade<'a> {
    pub(super) level: &'a Level,
    pub(super) board: &'a mut Board,
    /// How much of the level's refill list is spent.
    pub(super) refills_used: &'a mut usize,
    pub(super) rng: Rng,
}

impl Cascade<'_> {
    /// Draws a kind for each cell that a written board leaves to chance.
    pub(super) fn fill_random_cells(&mut self) {
        for cell in self.board.cells() {
            if self.board.is_empty(cell) {
                let kind = self.draw_avoiding_runs(cell);
                self.board.spawn(cell, Face::Plain(kind));
            }
        }
    }

    /// Leaves the board full, with no run and with a move. Gives the seed for the next move.
    pub(super) fn settle(mut self, mut trigger: Trigger, events: &mut Vec<Event>) -> u64 {
        let mut at_rest = false;
        for number in 1..=LAST_ROUND {
            let cleared = round::clear(self.board, trigger, number);
            at_rest = cleared.is_empty();
            if at_rest {
                break;
            }
            events.extend(cleared);
            self.fall(events);
            self.refill(number, events);
            trigger = Trigger::Fall;
        }
        if !at_rest {
            redraw(self.board, self.level.kinds, &mut self.rng);
            events.push(Event::Reshuffled { pieces: self.board.iter().collect() });
        } else if !self.level.free_moves && !has_move(self.board) {
            reshuffle(self.board, self.level.kinds, &mut self.rng);
            events.push(Event::Reshuffled { pieces: self.board.iter().collect() });
        }
        self.rng.next_seed()
    }

    fn fall(&mut self, events: &mut Vec<Event>) {
        for column in 0..self.board.columns() {
            let upward = (0..self.board.rows()).rev().map(|row| Cell { row, column });
            let open: Vec<Cell> = upward.filter(|&cell| self.board.is_open(cell)).collect();
            let mut landed = 0;
            for &from in &open {
                let Some(piece) = self.board.take(from) else { continue };
                let to = open[landed];
                landed += 1;
                self.board.put(to, piece);
                if from != to {
                    events.push(Event::Fell { piece, from, to });
                }
            }
        }
    }

    fn refill(&mut self, round: u32, events: &mut Vec<Event>) {
        for cell in self.board.cells() {
            if self.board.is_empty(cell) {
                let kind = self.next_kind(cell, round);
                let piece = self.board.spawn(cell, Face::Plain(kind));
                events.push(Event::Spawned { piece, cell });
            }
        }
    }

    fn next_kind(&mut self, cell: Cell, round: u32) -> Kind {
        let listed = self.level.refill.get(*self.refills_used).copied();
        *self.refills_used += usize::from(listed.is_some());
        if round < CALM_ROUND {
            return listed.unwrap_or_else(|| self.draw());
        }
        let harmless = listed.filter(|&kind| !completes_run(self.board, cell, kind));
        harmless.unwrap_or_else(|| self.draw_avoiding_runs(cell))
    }

    fn draw(&mut self) -> Kind {
        Kind(1 + self.rng.below(self.level.kinds.into()) as u8)
    }

    /// With few kinds every one may make a run; then any will do.
    fn draw_avoiding_runs(&mut self, cell: Cell) -> Kind {
        let safe = safe_kinds(self.board, cell, self.level.kinds);
        self.rng.pick(&safe).copied().unwrap_or_else(|| self.draw())
    }
}
