//! A game with no tools, events or undo, light enough to play thousands of.

use crate::rules::Status;
use crate::rules::stack::cover::FreeTiles;
use crate::rules::stack::held::TrayCounts;
use crate::rules::stack::{Kind, Level, TileId};

#[derive(Clone)]
pub(super) struct Playout {
    pub(super) free_tiles: FreeTiles,
    pub(super) held: TrayCounts,
    pub(super) picks: Vec<TileId>,
}

impl Playout {
    pub(super) fn new(level: &Level) -> Self {
        let (held, picks) = Default::default();
        Self { free_tiles: FreeTiles::new(level.cover()), held, picks }
    }

    /// Picks a free tile.
    pub(super) fn pick(&mut self, level: &Level, tile: TileId) {
        self.free_tiles.lift(level.cover(), tile);
        self.held = self.held.with(kind_of(level, tile));
        self.picks.push(tile);
    }

    pub(super) fn status(&self, level: &Level) -> Status {
        if self.held.len() >= level.tray() {
            Status::Lost
        } else if self.free_tiles.free().is_empty() {
            Status::Won
        } else {
            Status::Playing
        }
    }
}

pub(super) fn kind_of(level: &Level, tile: TileId) -> Kind {
    level.tiles()[tile.index()].kind
}
