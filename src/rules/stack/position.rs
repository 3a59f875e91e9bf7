//! A position, and what can be read from it.

use std::sync::Arc;

use super::held::TrayCounts;
use super::moves::SHUFFLE_LIMIT;
use super::tool::PerTool;
use super::{Kind, Level, Place, Refusal, TileId, Tool};
use crate::rules::Status;

/// The last move that still stands, as far as undo cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Last {
    Nothing,
    Pick(TileId),
    Tool(Tool),
}

/// A position of Stack. Play on it through a [`Game`](crate::rules::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    pub(super) level: Level,
    pub(super) kinds: Arc<[Kind]>,
    pub(super) places: Vec<Place>,
    pub(super) tray: Vec<TileId>,
    pub(super) shelf: Vec<TileId>,
    pub(super) used: PerTool,
    pub(super) last: Last,
    /// The line that won from the deal or the latest shuffle, if one is known. The coach tries
    /// it before searching.
    pub(super) proof: Arc<[TileId]>,
}

impl Stack {
    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Whether the game goes on. It is never [`Status::Finished`].
    pub fn status(&self) -> Status {
        if self.tray.len() >= self.level.tray() {
            Status::Lost
        } else if self.places.iter().all(|&place| place == Place::Gone) {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// The tiles in the tray, from left to right.
    pub fn tray(&self) -> &[TileId] {
        &self.tray
    }

    /// The tiles on the shelf, in the order they were put there. Repeated shelving can make it
    /// any length.
    pub fn shelf(&self) -> &[TileId] {
        &self.shelf
    }

    /// How many tiles are yet to be cleared, with those in the tray and on the shelf.
    pub fn tiles_left(&self) -> usize {
        self.places.iter().filter(|&&place| place != Place::Gone).count()
    }

    /// The tiles on the board, ascending.
    pub fn board(&self) -> impl Iterator<Item = TileId> {
        self.level.ids().filter(|&tile| self.is_on_board(tile))
    }

    /// The tiles on the board that nothing covers, ascending.
    pub fn free(&self) -> impl Iterator<Item = TileId> {
        self.board().filter(|&tile| !self.is_covered(tile))
    }

    /// The present kind of every tile, by id.
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// The present kind of a tile, if the level has that tile.
    pub fn kind(&self, tile: TileId) -> Option<Kind> {
        self.kinds.get(tile.index()).copied()
    }

    /// Where a tile is, if the level has that tile.
    pub fn place(&self, tile: TileId) -> Option<Place> {
        self.places.get(tile.index()).copied()
    }

    /// Whether the tile is on the board with another lying over it.
    pub fn is_covered(&self, tile: TileId) -> bool {
        self.is_on_board(tile) && self.covered_by(tile).is_some()
    }

    /// False only for a face-down tile that is still covered, in a level that is not open.
    pub fn is_face_up(&self, tile: TileId) -> bool {
        let is_face_down = self.level.face_down().binary_search(&tile).is_ok();
        self.level.is_open() || !(is_face_down && self.is_covered(tile))
    }

    /// How many uses `tool` has left, or `None` in a relaxed game, which sets no limit.
    pub fn tools_left(&self, tool: Tool) -> Option<u32> {
        (!self.level.relaxed()).then(|| self.level.tool(tool) - self.used[tool as usize])
    }

    /// Whether the tile could be picked now, or why not.
    pub fn can_pick(&self, tile: TileId) -> Result<(), Refusal> {
        match (self.status(), self.place(tile)) {
            (Status::Won, _) => Err(Refusal::AlreadyWon),
            (Status::Lost, _) => Err(Refusal::TrayFull),
            (_, None) => Err(Refusal::NoSuchTile(tile)),
            (_, Some(Place::Tray | Place::Gone)) => Err(Refusal::AlreadyPicked(tile)),
            _ => self.covered_by(tile).map_or(Ok(()), |by| Err(Refusal::Covered { tile, by })),
        }
    }

    /// Whether the tool could act now, or why not. It is cheap enough to ask every frame.
    pub fn can_use(&self, tool: Tool) -> Result<(), Refusal> {
        let status = self.status();
        let refusal = match tool {
            _ if status == Status::Won => Refusal::AlreadyWon,
            _ if self.tools_left(tool) == Some(0) => Refusal::NoneLeft(tool),
            Tool::Undo => match self.last {
                Last::Nothing => Refusal::NothingToUndo,
                Last::Tool(tool) => Refusal::UndoAfterTool(tool),
                Last::Pick(_) => return Ok(()),
            },
            Tool::Revive if status != Status::Lost => Refusal::NotLost,
            Tool::Shelve | Tool::Shuffle if status == Status::Lost => Refusal::TrayFull,
            Tool::Shelve if self.tray.len() < 3 => Refusal::TooFewToShelve,
            Tool::Shuffle if self.board().next().is_none() => Refusal::NothingToShuffle,
            Tool::Shuffle if !self.held().can_clear(self.level.tray()) => Refusal::NoShuffleCanWin,
            Tool::Shuffle if self.used[tool as usize] >= SHUFFLE_LIMIT => Refusal::TooManyShuffles,
            Tool::Shelve | Tool::Shuffle | Tool::Revive => return Ok(()),
        };
        Err(refusal)
    }

    pub(super) fn is_on_board(&self, tile: TileId) -> bool {
        self.place(tile) == Some(Place::Board)
    }

    pub(super) fn held(&self) -> TrayCounts {
        self.kinds_of(self.tray.iter().copied()).collect()
    }

    pub(super) fn kinds_of(
        &self,
        tiles: impl Iterator<Item = TileId>,
    ) -> impl Iterator<Item = Kind> {
        tiles.map(|tile| self.kinds[tile.index()])
    }

    fn covered_by(&self, tile: TileId) -> Option<TileId> {
        self.level.cover().above(tile).iter().copied().find(|&above| self.is_on_board(above))
    }
}
