//! Picks a good move from what a player can see.

use std::cmp::Reverse;

use super::position::begin;
use super::{Board, Event, Face, Move, Special, Swap, round};

impl Swap {
    /// A good legal move, unless the game is over. It does not peek at refills.
    pub fn hint(&self) -> Option<Move> {
        self.legal_moves().into_iter().min_by_key(|&played| Reverse(promise(self.board(), played)))
    }
}

/// The points of a move's first round, and a guess at what the specials it makes will earn.
fn promise(board: &Board, played: Move) -> u64 {
    let mut board = board.clone();
    let trigger = begin(&mut board, played, &mut Vec::new());
    let worth = |event: &Event| match event {
        Event::Made { piece, .. } if piece.face == Face::Special(Special::Colour) => 35,
        Event::Made { .. } => 25,
        scored => scored.points(),
    };
    round::clear(&mut board, trigger, 1).iter().map(worth).sum()
}
