//! Puzzles that are made ahead, a slice a frame, so that the player does not wait for the next.

use std::collections::VecDeque;

use crate::engine::timing::{self, Work};
use crate::rules::puzzle::{Maker, Rating};
use crate::rules::{Job, Record};
use crate::save::{GameName, PlayerData};

/// How far a rating may be from the one that a puzzle was made for.
const NEAR: u16 = 40;
/// Past this many, the puzzle that has waited longest is dropped.
const MOST_READY: usize = 8;

/// A puzzle that is wanted.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleOrder {
    pub game: GameName,
    pub rating: Rating,
}

impl PuzzleOrder {
    fn suits(self, other: Self) -> bool {
        self.game == other.game && self.rating.get().abs_diff(other.rating.get()) <= NEAR
    }
}

#[derive(Default)]
pub struct PuzzleSupply {
    /// Set for a picture of a screen, from which nobody plays on.
    pub is_closed: bool,
    /// The most pressing comes first.
    orders: Vec<PuzzleOrder>,
    making: Option<(PuzzleOrder, Maker)>,
    ready: VecDeque<(PuzzleOrder, Record)>,
}

impl PuzzleSupply {
    /// Says which puzzles may be wanted next, in place of any earlier orders.
    pub fn order(&mut self, orders: impl IntoIterator<Item = PuzzleOrder>) {
        self.orders = orders.into_iter().filter(|_| !self.is_closed).collect();
        self.making.take_if(|(making, _)| !self.orders.iter().any(|order| order.suits(*making)));
    }

    pub fn take(&mut self, order: PuzzleOrder) -> Option<Record> {
        let index = self.ready.iter().position(|(made, _)| made.suits(order))?;
        self.orders.retain(|other| !other.suits(order));
        self.ready.remove(index).map(|(_, record)| record)
    }

    /// How far the puzzle in hand has got, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.making.as_ref().map_or(0.0, |(_, maker)| f32::from(maker.progress()) / 1000.0)
    }

    /// Works on the first order that is not ready, for about this many steps of a job.
    pub fn work(&mut self, steps: u32, player: &mut PlayerData) {
        let is_ready = |order: &PuzzleOrder| self.ready.iter().any(|(made, _)| made.suits(*order));
        let Some(&wanted) = self.orders.iter().find(|order| !is_ready(order)) else { return };
        timing::scope!(Work::Search);
        let (order, maker) = self.making.get_or_insert_with(|| {
            let maker = match wanted.game {
                GameName::Swap => Maker::swap(wanted.rating, player.fresh_seed()),
                GameName::Stack => Maker::stack(wanted.rating, player.fresh_seed()),
            };
            (wanted, maker)
        });
        if let Some(puzzle) = maker.step(steps) {
            self.ready.push_back((*order, puzzle.record));
            self.making = None;
            if self.ready.len() > MOST_READY {
                self.ready.pop_front();
            }
        }
    }
}
