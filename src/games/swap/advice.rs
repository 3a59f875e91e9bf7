//! The move that is pointed out: a level's lesson, or a hint for a player who has stopped.

use std::time::Duration;

use super::board::Cells;
use super::session::Request;
use crate::engine::anim::{Ease, Eased, Tween, seconds};
use crate::rules::Rules;
use crate::rules::swap::{Cell, Event, Move, Swap};

// Seconds on a board at rest.
const BEFORE_HINT: f32 = 5.0;
const BEFORE_LESSON: f32 = 0.35;

/// It is worked out when a move is made, so that showing it later allocates nothing.
#[derive(Default)]
pub struct Advice {
    pub taught: Option<Move>,
    pub request: Option<Request>,
    /// Since when it has been on view.
    shown: Option<Duration>,
    /// The cells that the lesson's move changes, which stay bright.
    lit: Cells,
    next_lit: Cells,
    dimming: Eased,
}

impl Advice {
    /// Takes away what is on view, and finds the advice for the position that a move has left.
    pub fn prepare(&mut self, position: &Swap, lesson: Option<Move>, now: Duration) {
        self.shown = None;
        self.dimming.aim(Tween::to(0.0, 0.2, Ease::QuadOut), now);
        self.taught = lesson;
        self.next_lit = self.taught.map(|lesson| changed_by(lesson, position)).unwrap_or_default();
        let id = |cell| position.board().piece(cell).map(|piece| piece.id);
        self.request = self.taught.or_else(|| position.hint()).and_then(|advised| match advised {
            Move::Swap(from, to) => Some(Request::Swap(id(from)?, id(to)?)),
            Move::Tap(cell) => id(cell).map(Request::Tap),
            _ => None,
        });
    }

    /// Hides a hint, but not a lesson. Says how long a player may now rest before advice comes.
    pub fn put_off(&mut self) -> Duration {
        self.shown = self.shown.filter(|_| self.taught.is_some());
        seconds(if self.taught.is_some() { BEFORE_LESSON } else { BEFORE_HINT })
    }

    pub fn show(&mut self, now: Duration) {
        self.shown.get_or_insert(now);
        if self.taught.is_some() {
            self.lit = self.next_lit;
            self.dimming.aim(Tween::to(1.0, 0.35, Ease::QuadOut), now);
        }
    }

    /// The hint on view, and since when.
    pub fn hint(&self) -> Option<(Request, Duration)> {
        self.request.zip(self.shown).filter(|_| self.taught.is_none())
    }

    /// The lesson on view, and since when.
    pub fn lesson(&self) -> Option<(Move, Duration)> {
        self.taught.zip(self.shown)
    }

    /// A player who makes the lesson's swap from its other end has still followed it.
    pub fn as_taught(&self, wanted: Move) -> Move {
        match (self.taught, wanted) {
            (Some(lesson), Move::Swap(from, to)) if lesson == Move::Swap(to, from) => lesson,
            _ => wanted,
        }
    }

    /// How far a lesson dims the board, from 0 to 1.
    pub fn dimming(&self, now: Duration) -> f32 {
        self.dimming.at(now)
    }

    /// Like `dimming`, but 0 in the cells that the lesson is about.
    pub fn dimness(&self, cell: Cell, now: Duration) -> f32 {
        if self.lit.contains(cell) { 0.0 } else { self.dimming(now) }
    }
}

/// The cells of a move and those that its runs change. A special's would be most of the board.
fn changed_by(wanted: Move, position: &Swap) -> Cells {
    let events = position.clone().apply(wanted).unwrap_or_default();
    let is_later = |event: &Event| {
        matches!(event, Event::Fired { .. } | Event::Round { number: 2 } | Event::Finale { .. })
    };
    let changed = events.iter().take_while(|event| !is_later(event)).filter_map(|event| {
        match (event, event.hit()) {
            (&Event::Cleared { cell, .. }, _) => Some(cell),
            (&Event::Fell { piece, from, .. }, _) => piece.face.obstacle().map(|_| from),
            (_, hit) => hit.filter(|(it, _)| it.layer().blocks()).map(|(_, hit)| hit.cell),
        }
    });
    changed.chain(ends(wanted).into_iter().flatten()).collect()
}

/// Where a move's gesture starts and ends.
pub fn ends(wanted: Move) -> Option<[Cell; 2]> {
    match wanted {
        Move::Swap(from, to) => Some([from, to]),
        Move::Tap(cell) => Some([cell; 2]),
        _ => None,
    }
}
