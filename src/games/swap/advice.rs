//! The move that is pointed out: a level's lesson, or a hint for a player who has stopped.

use std::time::Duration;

use super::board::{CELL, Cells, centre};
use super::session::Request;
use crate::engine::anim::{Ease, Eased, Tween, seconds};
use crate::engine::gfx::Rect;
use crate::games::paw;
use crate::rules::Rules;
use crate::rules::swap::{Cell, Event, Move, Swap};

// Seconds on a board at rest.
const BEFORE_HINT: f32 = 5.0;
const BEFORE_LESSON: f32 = 0.35;
/// The coach dims the board less than a lesson does, because the rest of it is there to be studied.
const COACH_DIMMING: f32 = 0.6;

/// It is worked out when a move is made, so that showing it later allocates nothing.
#[derive(Default)]
pub struct Advice {
    pub taught: Option<Move>,
    pub request: Option<Request>,
    /// If the coach points at `taught`: its number in a line, and the move played in its place.
    pub marks: Option<(usize, Option<Move>)>,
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
        (self.shown, self.marks) = (None, None);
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

    /// Makes the lesson that has been prepared a step of the coach's.
    pub fn mark(&mut self, number: usize, mistake: Option<Move>, position: &Swap) {
        self.marks = Some((number, mistake));
        let played = mistake.and_then(ends).into_iter().flatten();
        let cascade = self.taught.map(|step| second_match(step, position)).unwrap_or_default();
        self.next_lit = self.next_lit.iter().chain(played).chain(cascade).collect();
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
            let depth = if self.marks.is_some() { COACH_DIMMING } else { 1.0 };
            self.dimming.aim(Tween::to(depth, 0.35, Ease::QuadOut), now);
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

    /// The part of the board that holds the lit cells and the paw, while a lesson is on view.
    pub fn lesson_area(&self) -> Option<Rect> {
        let paw = ends(self.lesson()?.0)?.map(|cell| paw::reach(centre(cell), CELL));
        let lit = self.lit.iter().map(|cell| Rect::centred(centre(cell), [CELL; 2].into()));
        lit.chain(paw).reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) })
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
            || matches!(event, Event::Flowed { .. } | Event::JarGave { .. })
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

/// Where the pieces now are that a move drops into a run with no help from new ones.
fn second_match(wanted: Move, position: &Swap) -> Vec<Cell> {
    let events = position.clone().apply(wanted).unwrap_or_default();
    let mut rounds =
        events.split(|event| matches!(event, Event::Round { .. } | Event::Finale { .. }));
    let second = rounds.nth(2).unwrap_or_default();
    let origin = |matched: &Cell| {
        second.iter().find_map(|event| match *event {
            Event::Cleared { piece, cell, .. } if cell == *matched => {
                position.board().find(piece.id)
            }
            _ => None,
        })
    };
    let runs = second.iter().filter_map(|event| match event {
        Event::Matched { cells, .. } => Some(cells.iter().filter_map(origin).collect::<Vec<_>>()),
        _ => None,
    });
    runs.filter(|run| run.len() >= 3).flatten().collect()
}

/// Where a move's gesture starts and ends.
pub fn ends(wanted: Move) -> Option<[Cell; 2]> {
    match wanted {
        Move::Swap(from, to) => Some([from, to]),
        Move::Tap(cell) => Some([cell; 2]),
        _ => None,
    }
}
