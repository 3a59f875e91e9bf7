//! What the player sees on the board, which may be far behind the rules.

use std::time::Duration;

use glam::Vec2;

use super::Session;
use crate::engine::anim::{Pose, Property};
use crate::games::swap::board::{self, CELL};
use crate::games::swap::cue::{Cue, Step};
use crate::games::swap::sprites::Look;
use crate::rules::swap::{Cell, Obstacle, Piece, PieceId};

impl Session {
    fn visible(&self) -> impl Iterator<Item = (Look, &Pose)> {
        let sprites = self.timeline.stage.iter().map(|(_, &look, pose)| (look, pose));
        sprites.filter(|(_, pose)| pose[Property::Alpha] > 0.0)
    }

    /// The pieces on view. Their poses are in board units.
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, &Pose)> {
        self.visible().filter_map(|(look, pose)| match look {
            Look::Piece(piece) => Some((piece, pose)),
            Look::Obstacle(..) => None,
        })
    }

    /// The obstacles on view that stay in their cells, with their strengths.
    pub fn obstacles(&self) -> impl Iterator<Item = (Cell, Obstacle, u8, &Pose)> {
        self.visible().filter_map(|(look, pose)| match look {
            Look::Obstacle(cell, obstacle, strength) => Some((cell, obstacle, strength, pose)),
            Look::Piece(_) => None,
        })
    }

    /// The piece that the player sees at a point, wherever the rules have put it since.
    pub fn piece_at(&self, point: Vec2) -> Option<(Piece, Vec2)> {
        let board = self.position.board();
        let cell =
            board::cell_at(point).filter(|_| board::area(self.position.level()).contains(point));
        cell.filter(|&cell| !board.is_hole(cell))?;
        let away = |position: Vec2| (position - point).abs().max_element();
        let shown = self.pieces().map(|(piece, pose)| (piece, pose.position()));
        let near = shown.filter(|(_, position)| away(*position) <= 0.6 * CELL);
        near.min_by(|a, b| away(a.1).total_cmp(&away(b.1)))
    }

    pub fn position_of(&self, id: PieceId) -> Option<Vec2> {
        self.pieces().find(|(piece, _)| piece.id == id).map(|(_, pose)| pose.position())
    }

    /// Shakes the blocker that the player sees at a point, and says if there is one.
    pub fn rattle_at(&mut self, point: Vec2) -> bool {
        let blocks = |&cell: &Cell| {
            self.obstacles().any(|(at, obstacle, ..)| at == cell && obstacle.layer().blocks())
        };
        let Some(cell) = board::cell_at(point).filter(blocks) else { return false };
        self.later(Duration::ZERO, Step::Cue(Cue::Rattle(cell)));
        true
    }
}
