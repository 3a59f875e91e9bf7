//! What the board's sprites stand for, and which sprite stands for what.

use glam::Vec2;

use super::cue::SwapTimeline;
use crate::engine::anim::{Pose, SpriteId};
use crate::rules::swap::{Board, Cell, Piece, PieceId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// With this many layers.
    Frost(u8),
    /// With this many hits left.
    Crate(u8),
    Chain,
    Mist,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Piece(Piece),
    Obstacle(Cell, Obstacle),
}

/// What stays the same about a sprite when its look changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Piece(PieceId),
    Frost(Cell),
    /// A crate, a chain or mist.
    Blocker(Cell),
}

impl Look {
    pub fn part(self) -> Part {
        match self {
            Self::Piece(piece) => Part::Piece(piece.id),
            Self::Obstacle(cell, Obstacle::Frost(_)) => Part::Frost(cell),
            Self::Obstacle(cell, _) => Part::Blocker(cell),
        }
    }
}

pub fn obstacles(board: &Board) -> impl Iterator<Item = (Cell, Obstacle)> {
    board.cells().flat_map(|cell| {
        let (layers, hits) = (board.frost(cell), board.crate_hits(cell));
        let here = [
            (layers > 0).then_some(Obstacle::Frost(layers)),
            (hits > 0).then_some(Obstacle::Crate(hits)),
            board.is_chained(cell).then_some(Obstacle::Chain),
            board.is_mist(cell).then_some(Obstacle::Mist),
        ];
        here.into_iter().flatten().map(move |obstacle| (cell, obstacle))
    })
}

/// The sprite of each part, as it will be once all that is queued has run.
#[derive(Default)]
pub struct Cast(Vec<(Part, SpriteId)>);

impl Cast {
    /// Gives a look its sprite, hidden until a step shows it.
    pub fn enter(&mut self, look: Look, position: Vec2, timeline: &mut SwapTimeline) -> SpriteId {
        let sprite = timeline.stage.spawn(look, Pose::at(position).hidden());
        self.0.push((look.part(), sprite));
        sprite
    }

    pub fn get(&self, part: Part) -> Option<SpriteId> {
        self.0.iter().find(|(each, _)| *each == part).map(|&(_, sprite)| sprite)
    }

    pub fn piece(&self, piece: Piece) -> Option<SpriteId> {
        self.get(Part::Piece(piece.id))
    }

    /// Forgets a part. Its sprite stays until a step removes it.
    pub fn take(&mut self, part: Part) -> Option<SpriteId> {
        let index = self.0.iter().position(|(each, _)| *each == part)?;
        Some(self.0.swap_remove(index).1)
    }

    pub fn take_all(&mut self, leaves: impl Fn(Part) -> bool) -> Vec<SpriteId> {
        self.0.extract_if(.., |(part, _)| leaves(*part)).map(|(_, sprite)| sprite).collect()
    }
}
