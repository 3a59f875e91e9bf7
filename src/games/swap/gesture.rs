//! Drags, clicks and keys on the board, as requests for moves.

use glam::Vec2;

use super::board::{self, CELL};
use super::session::{Request, Session};
use super::spoken::News;
use crate::assets::Sfx;
use crate::rules::swap::{Cell, Piece, PieceId};
use crate::ui::{Direction, Phase, Pointer, PointerId};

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

    pub fn has_chosen(&self, piece: PieceId) -> bool {
        self.selected == Some(piece)
    }

    /// Says whether a piece was chosen.
    pub fn let_go(&mut self) -> bool {
        self.selected.take().is_some()
    }

    /// A key on a cell. Unlike a click it chooses a special first, as there is no drag to swap it by.
    pub fn choose(&mut self, cell: Cell, session: &mut Session) {
        let selected = self.selected.take();
        if !session.is_open() {
            return session.hurry();
        }
        let Some(piece) = loose(cell, session) else { return };
        let from = selected.and_then(|selected| session.position.board().find(selected));
        match selected.zip(from) {
            Some((_, from)) if from == cell && piece.face.special().is_some() => {
                session.request(Request::Tap(piece.id))
            }
            Some((_, from)) if from == cell => {}
            Some((selected, from)) if from.steps_to(cell) == 1 => {
                session.request(Request::Swap(selected, piece.id))
            }
            _ => {
                (self.selected, session.news) = (Some(piece.id), Some(News::Chosen(piece.face)));
                session.sound(Sfx::Select);
                session.stir();
            }
        }
    }

    /// An arrow on the cell of the chosen piece.
    pub fn push(&mut self, cell: Cell, way: Direction, session: &mut Session) {
        let Some(selected) = self.selected.take() else { return };
        if let Some(other) = loose(board::beside(cell, way.vector().as_ivec2()), session) {
            session.request(Request::Swap(selected, other.id));
        }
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

/// The piece that will rest in a cell, if it can be moved. Otherwise the player is told.
fn loose(cell: Cell, session: &mut Session) -> Option<Piece> {
    let board = session.position.board();
    let piece = board.piece(cell).filter(|_| board.is_loose(cell));
    if piece.is_none() {
        session.news = Some(News::Fixed);
        if !session.rattle_at(board::centre(cell)) {
            session.sound(Sfx::Refuse);
        }
    }
    piece
}
