//! Every line of moves from a position, played by the game's own rules.

use std::sync::Arc;

use crate::rules::Status;
use crate::rules::puzzle::{Frontier, Graph, MoveCode, Space, Target};
use crate::rules::swap::hint::position_worth;
use crate::rules::swap::state::State;
use crate::rules::swap::turn::Turn;
use crate::rules::swap::{Cell, Level, Move, Swap};

/// A turn counts its cost as if new pieces fell in. With none it is this many times as quick.
const SPEED_WITH_NO_REFILL: u64 = 6;

struct Moves {
    level: Arc<Level>,
    frontier: Frontier<Vec<u8>, Box<State>>,
}

/// The lines from `position`, within its level's move limit.
pub(in crate::rules) fn space(position: &Swap) -> Box<dyn Space> {
    let frontier = Frontier::new(position.state.clone());
    Box::new(Moves { level: position.level.clone(), frontier })
}

/// The lines from `position` that are no longer than its shortest win.
pub(super) fn shortest(position: Swap) -> Box<dyn Space> {
    let frontier = Frontier::new(position.state).ending_at_first_win();
    Box::new(Moves { level: position.level, frontier })
}

/// A move's two cells, which for a tap are the same.
fn code(played: Move) -> MoveCode {
    let cells = match played {
        Move::Swap(from, to) => [from, to],
        Move::Tap(cell) => [cell, cell],
        Move::Undo | Move::TimeUp | Move::MoreMoves => {
            unreachable!("the board allows only swaps and taps")
        }
    };
    MoveCode::from_be_bytes(cells.map(|cell| cell.index() as u8))
}

pub(in crate::rules) fn spell(code: MoveCode) -> Move {
    let [from, to] = code.to_be_bytes().map(|place| Cell::new(place >> 4, place & 0xf));
    if from == to { Move::Tap(from) } else { Move::Swap(from, to) }
}

impl Space for Moves {
    fn expand(&mut self, graph: &mut Graph) -> Option<u64> {
        let (level, before) = (&*self.level, self.frontier.pop(graph)?);
        let mut work = 0;
        for played in before.moves(level) {
            let mut state = before.clone();
            work += Turn::new(level, &mut state, None).play(played);
            let target = match state.status(level) {
                Status::Won => Target::Won,
                Status::Lost | Status::Finished => {
                    Target::Lost { left: state.board.occupied().len() }
                }
                Status::Playing => {
                    let worth = position_worth(level, &state, state.score());
                    let worth = worth.clamp(-(1 << 30), 1 << 30) as i32;
                    Target::Playing { key: state.key(level), state, worth }
                }
            };
            self.frontier.link(graph, code(played), true, target);
        }
        Some(1 + if level.refills { work } else { work / SPEED_WITH_NO_REFILL })
    }

    fn points_for_halving(&self) -> u32 {
        60
    }
}
