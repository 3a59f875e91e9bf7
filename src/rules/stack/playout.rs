//! A game with no tools, events or undo, light enough to play thousands of.

use super::cover::FreeTiles;
use super::held::TrayCounts;
use super::mechanic::Progress;
use super::{Kind, Level, Stack, TileId};
use crate::rules::Status;

#[derive(Clone)]
pub(super) struct Playout {
    free_tiles: FreeTiles,
    /// The free tiles that no mechanic holds back. A level with no mechanics keeps no such list.
    unhindered: Option<Vec<TileId>>,
    pub(super) held: TrayCounts,
    pub(super) progress: Progress,
    pub(super) picks: Vec<TileId>,
}

impl Playout {
    pub(super) fn new(level: &Level) -> Self {
        Self::with(level, FreeTiles::new(level.cover()), TrayCounts::default(), Progress::default())
    }

    /// It knows nothing of the shelf.
    pub(super) fn of(position: &Stack) -> Self {
        let level = &position.level;
        let free_tiles = FreeTiles::of(level.cover(), |tile| position.is_on_board(tile));
        Self::with(level, free_tiles, position.held(), position.progress)
    }

    fn with(level: &Level, free_tiles: FreeTiles, held: TrayCounts, progress: Progress) -> Self {
        let unhindered = level.has_mechanics().then(Vec::new);
        let mut playout = Self { free_tiles, unhindered, held, progress, picks: Vec::new() };
        playout.find_unhindered(level);
        playout
    }

    /// The tiles that nothing covers, ascending.
    pub(super) fn free(&self) -> &[TileId] {
        self.free_tiles.free()
    }

    /// Those of them that can be picked.
    pub(super) fn pickable(&self) -> &[TileId] {
        self.unhindered.as_deref().unwrap_or(self.free())
    }

    /// Picks a tile that can be picked, and its twin if it has a ribbon.
    pub(super) fn pick(&mut self, level: &Level, tile: TileId) {
        self.lift(level, tile, kind_of(level, tile));
        if let Some(twin) = level.twin(tile) {
            self.lift(level, twin, kind_of(level, twin));
        }
        self.picks.push(tile);
    }

    /// Moves one free tile from the board to the tray, as if it had this kind.
    pub(super) fn lift(&mut self, level: &Level, tile: TileId, kind: Kind) {
        self.free_tiles.lift(level.cover(), tile);
        self.hold(level, tile, kind);
    }

    /// Puts a tile that is not on the board in the tray.
    pub(super) fn hold(&mut self, level: &Level, tile: TileId, kind: Kind) {
        let before = self.held;
        self.held = before.with(kind);
        if self.unhindered.is_some() {
            self.progress = self.progress.with(before, kind, level.mechanic(tile));
            self.find_unhindered(level);
        }
    }

    pub(super) fn status(&self, level: &Level) -> Status {
        if self.held.len() >= level.tray() {
            Status::Lost
        } else if !self.pickable().is_empty() {
            Status::Playing
        } else if self.free().is_empty() {
            Status::Won
        } else {
            Status::Lost
        }
    }

    fn find_unhindered(&mut self, level: &Level) {
        let Some(unhindered) = &mut self.unhindered else { return };
        let has_room_for_two = self.held.len() + 2 <= level.tray();
        unhindered.clear();
        unhindered.extend(self.free_tiles.free().iter().filter(|&&tile| match level.twin(tile) {
            Some(twin) => has_room_for_two && self.free_tiles.is_uncovered(twin),
            None => !self.progress.bars(level.mechanic(tile)),
        }));
    }
}

pub(super) fn kind_of(level: &Level, tile: TileId) -> Kind {
    level.tiles()[tile.index()].kind
}
