//! What the board's sprites stand for, and which sprite stands for what.

#![warn(clippy::wildcard_enum_match_arm)]

use glam::Vec2;

use super::cue::SwapTimeline;
use crate::engine::anim::{Pose, SpriteId};
use crate::rules::swap::{Board, Cell, Layer, Obstacle, Piece, PieceId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Piece(Piece),
    /// An obstacle that stays in its cell, and its strength.
    Obstacle(Cell, Obstacle, u8),
}

/// What stays the same about a sprite when its look changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SpriteKey {
    Piece(PieceId),
    Obstacle(Cell, Obstacle),
}

impl Look {
    pub fn key(self) -> SpriteKey {
        match self {
            Self::Piece(piece) => SpriteKey::Piece(piece.id),
            Self::Obstacle(cell, obstacle, _) => SpriteKey::Obstacle(cell, obstacle),
        }
    }
}

/// The obstacles that stay in their cells, with their strengths.
pub fn fixed_obstacles(board: &Board) -> impl Iterator<Item = (Cell, Obstacle, u8)> {
    let fixed =
        Obstacle::ALL.iter().filter(|it| !matches!(it.layer(), Layer::Piece(_) | Layer::Attached));
    let everywhere = board.cells().flat_map(move |cell| {
        fixed.clone().map(move |&obstacle| (cell, obstacle, board.strength(obstacle, cell)))
    });
    everywhere.filter(|&(.., strength)| strength > 0)
}

/// The board's sprites, as they will be once all that is queued has run.
#[derive(Default)]
pub struct Sprites(Vec<(SpriteKey, SpriteId)>);

impl Sprites {
    /// Gives a look its sprite, hidden until a step shows it.
    pub fn add(&mut self, look: Look, position: Vec2, timeline: &mut SwapTimeline) -> SpriteId {
        let sprite = timeline.stage.spawn(look, Pose::at(position).hidden());
        self.0.push((look.key(), sprite));
        sprite
    }

    pub fn get(&self, key: SpriteKey) -> Option<SpriteId> {
        self.0.iter().find(|(each, _)| *each == key).map(|&(_, sprite)| sprite)
    }

    pub fn piece(&self, piece: Piece) -> Option<SpriteId> {
        self.get(SpriteKey::Piece(piece.id))
    }

    pub fn has_blocker(&self, cell: Cell) -> bool {
        let mut blockers = Obstacle::ALL.iter().filter(|obstacle| obstacle.layer().blocks());
        blockers.any(|&blocker| self.get(SpriteKey::Obstacle(cell, blocker)).is_some())
    }

    /// Forgets a sprite. It stays on the stage until a step removes it.
    pub fn take(&mut self, key: SpriteKey) -> Option<SpriteId> {
        let index = self.0.iter().position(|(each, _)| *each == key)?;
        Some(self.0.swap_remove(index).1)
    }

    pub fn take_all(&mut self, leaves: impl Fn(SpriteKey) -> bool) -> Vec<SpriteId> {
        self.0.extract_if(.., |(key, _)| leaves(*key)).map(|(_, sprite)| sprite).collect()
    }
}
