//! Drags and clicks on the board, as requests for moves.

use glam::Vec2;

use super::board::CELL;
use super::session::{Request, Session};
use crate::assets::Sfx;
use crate::rules::swap::{Piece, PieceId};
use crate::ui::{Phase, Pointer, PointerId};

/// A pointer that is down on a piece, and has not yet dragged it.
struct Grip {
    pointer: PointerId,
    piece: Piece,
    start: Vec2,
}

#[derive(Default)]
pub struct Gestures {
    grips: Vec<Grip>,
    selected: Option<PieceId>,
    /// Where the mouse is, in board units.
    pub hover: Option<Vec2>,
}

impl Gestures {
    /// Whether a piece is held down, or chosen by a click.
    pub fn marks(&self, piece: PieceId) -> bool {
        self.selected == Some(piece) || self.grips.iter().any(|grip| grip.piece.id == piece)
    }

    /// The pointer and `threshold`, the length of a drag, are in board units.
    pub fn point(&mut self, pointer: Pointer, threshold: f32, session: &mut Session) {
        self.hover = pointer.hover();
        let index = self.grips.iter().position(|grip| grip.pointer == pointer.id);
        let grip = index.map(|index| self.grips.swap_remove(index));
        if !session.is_open() {
            self.selected = None;
            if pointer.phase == Phase::Down {
                session.hurry();
            }
            return;
        }
        match (pointer.phase, grip) {
            (Phase::Down, _) => self.press(pointer, session),
            // A flick can be over before any move is reported.
            (Phase::Move | Phase::Up, Some(grip))
                if pointer.position.distance(grip.start) > threshold =>
            {
                self.drag(grip.piece.id, pointer.position - grip.start, session);
            }
            (Phase::Move, Some(grip)) => self.grips.push(grip),
            (Phase::Up, Some(grip)) => self.click(grip.piece, session),
            _ => {}
        }
    }

    fn press(&mut self, pointer: Pointer, session: &mut Session) {
        if session.rattle_at(pointer.position) {
            self.selected = None;
            return;
        }
        match session.piece_at(pointer.position) {
            Some((piece, _)) => {
                self.grips.push(Grip { pointer: pointer.id, piece, start: pointer.position });
                session.stir();
            }
            None => self.selected = None,
        }
    }

    fn drag(&mut self, piece: PieceId, travel: Vec2, session: &mut Session) {
        self.selected = None;
        let axis = if travel.x.abs() > travel.y.abs() { Vec2::X } else { Vec2::Y };
        let beside =
            session.position_of(piece).map(|position| position + axis * travel.signum() * CELL);
        if beside.is_some_and(|point| session.rattle_at(point)) {
            return;
        }
        match beside.and_then(|point| session.piece_at(point)) {
            Some((other, _)) if other.id != piece => {
                session.request(Request::Swap(piece, other.id))
            }
            _ => session.sound(Sfx::Refuse),
        }
    }

    fn click(&mut self, piece: Piece, session: &mut Session) {
        let is_beside = |other: PieceId| {
            let gap = session
                .position_of(other)
                .zip(session.position_of(piece.id))
                .map(|(a, b)| a.distance(b));
            gap.is_some_and(|gap| gap < 1.25 * CELL)
        };
        match self.selected.take() {
            Some(selected) if selected == piece.id => {}
            Some(selected) if is_beside(selected) => {
                session.request(Request::Swap(selected, piece.id))
            }
            _ if piece.face.special().is_some() => session.request(Request::Tap(piece.id)),
            _ => {
                self.selected = Some(piece.id);
                session.sound(Sfx::Select);
            }
        }
    }
}
