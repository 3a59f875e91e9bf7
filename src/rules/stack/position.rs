//! A position, and what can be read from it.

use std::sync::Arc;

use super::held::TrayCounts;
use super::mechanic::Progress;
use super::moves::SHUFFLE_LIMIT;
use super::shuffle::Shuffle;
use super::tool::PerTool;
use super::{Kind, Level, Mechanic, Place, Refusal, TileId, Tool};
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
    /// Kept up to date only in a level with mechanics, as is `is_stuck`.
    pub(super) progress: Progress,
    pub(super) is_stuck: bool,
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
        if self.room() == 0 || self.is_stuck {
            Status::Lost
        } else if self.places.iter().all(|&place| place == Place::Gone) {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// Whether the game is lost with room in the tray, because mechanics hold back every free tile.
    pub fn is_stuck(&self) -> bool {
        self.is_stuck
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

    /// The tiles on the board and the shelf that can be picked now, ascending.
    pub fn pickable(&self) -> impl Iterator<Item = TileId> {
        self.level.ids().filter(|&tile| self.room() > 0 && self.hindrance(tile).is_none())
    }

    /// What is left of a tile's mechanic: ice with the triples still to go, a lock that is shut, a
    /// key that has not cleared, or a ribbon that has not been picked.
    pub fn mechanic(&self, tile: TileId) -> Option<Mechanic> {
        let rest = self.progress.rest_of(self.level.mechanic(tile)?)?;
        (self.is_on_board(tile) || matches!(rest, Mechanic::Key(_))).then_some(rest)
    }

    /// The tile that a pick of this one takes with it.
    pub fn twin(&self, tile: TileId) -> Option<TileId> {
        self.level.twin(tile).filter(|_| self.is_on_board(tile))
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
        match self.status() {
            Status::Won => Err(Refusal::AlreadyWon),
            Status::Lost => Err(self.loss()),
            Status::Playing | Status::Finished => self.hindrance(tile).map_or(Ok(()), Err),
        }
    }

    /// Whether the tool could act now, or why not. It is cheap enough to ask every frame, but for
    /// a shuffle among mechanics, which it has to try.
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
            Tool::Shelve | Tool::Shuffle if status == Status::Lost => self.loss(),
            Tool::Revive if self.is_stuck && !self.has_ribbon_waiting() => Refusal::Stuck,
            Tool::Shelve | Tool::Revive if self.tray.len() < 3 => Refusal::TooFewToShelve,
            Tool::Shuffle if self.board().next().is_none() => Refusal::NothingToShuffle,
            Tool::Shuffle if !self.held().can_clear(self.level.tray()) => Refusal::NoShuffleCanWin,
            Tool::Shuffle if self.used[tool as usize] >= SHUFFLE_LIMIT => Refusal::TooManyShuffles,
            Tool::Shuffle if self.level.has_mechanics() && Shuffle::plan(self).is_none() => {
                Refusal::NoShuffleFound
            }
            Tool::Shelve | Tool::Shuffle | Tool::Revive => return Ok(()),
        };
        Err(refusal)
    }

    /// The open slots of the tray.
    pub(super) fn room(&self) -> usize {
        self.level.tray() - self.tray.len()
    }

    /// The tiles that a pick of this one takes, in order.
    pub(super) fn taken_with(&self, tile: TileId) -> impl Iterator<Item = TileId> + Clone + use<> {
        [tile].into_iter().chain(self.twin(tile))
    }

    /// What the tray would hold after a pick.
    pub(super) fn held_after(&self, tile: TileId) -> TrayCounts {
        self.kinds_of(self.taken_with(tile)).fold(self.held(), TrayCounts::with)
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

    fn loss(&self) -> Refusal {
        if self.is_stuck { Refusal::Stuck } else { Refusal::TrayFull }
    }

    /// What keeps a tile from being picked in a game that goes on.
    fn hindrance(&self, tile: TileId) -> Option<Refusal> {
        match self.place(tile) {
            None => return Some(Refusal::NoSuchTile(tile)),
            Some(Place::Tray | Place::Gone) => return Some(Refusal::AlreadyPicked(tile)),
            Some(Place::Board | Place::Shelf) => {}
        }
        if let Some(by) = self.covered_by(tile) {
            return Some(Refusal::Covered { tile, by });
        }
        match (self.mechanic(tile)?, self.twin(tile)) {
            (Mechanic::Ice(triples), _) => Some(Refusal::Frozen { tile, triples }),
            (Mechanic::Lock(lock), _) => Some(Refusal::Locked { tile, lock }),
            (_, Some(twin)) if self.is_covered(twin) => Some(Refusal::TwinCovered { tile, twin }),
            (_, Some(_)) if self.room() < 2 => Some(Refusal::NoRoomForRibbon(tile)),
            (Mechanic::Key(_) | Mechanic::Ribbon(_), _) => None,
        }
    }

    /// Whether a ribbon could be picked if the tray had more room.
    fn has_ribbon_waiting(&self) -> bool {
        self.board().any(|tile| self.hindrance(tile) == Some(Refusal::NoRoomForRibbon(tile)))
    }

    fn covered_by(&self, tile: TileId) -> Option<TileId> {
        self.level.cover().above(tile).iter().copied().find(|&above| self.is_on_board(above))
    }
}
