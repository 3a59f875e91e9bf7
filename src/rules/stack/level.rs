//! A deal: the tiles, the size of the tray and the tools allowed.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::cover::Cover;
use super::mechanic::Mechanics;
use super::tile::{Spot, count_kinds};
use super::tool::PerTool;
use super::{Kind, Mechanic, MechanicError, Move, Refusal, Stack, Tile, TileId, Tool};
use crate::rules::game::lesson;
use crate::rules::puzzle::Rating;
use crate::rules::{Game, Label, MAX_SEED, MOVE_LIMIT, Rules};

/// How many tiles a level may have.
pub const TILE_COUNTS: RangeInclusive<usize> = 3..=1200;
/// How many slots a tray may have.
pub const TRAY_SIZES: RangeInclusive<usize> = 3..=12;
pub(super) const DEFAULT_TRAY: usize = 7;

/// Why tiles and settings do not make a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// The number of tiles is outside [`TILE_COUNTS`].
    #[error("a level has from {} to {} tiles, not {}", TILE_COUNTS.start(), TILE_COUNTS.end(), .0)]
    TileCount(usize),
    /// Two tiles of one layer overlap.
    #[error("tile {0} and tile {1} overlap in one layer")]
    Overlap(TileId, TileId),
    /// A kind could never be cleared.
    #[error(
        "kind {kind} is on {count} of the tiles, tile {last} last, which is no multiple of three"
    )]
    UnevenKind {
        /// The kind.
        kind: Kind,
        /// How many tiles have it.
        count: usize,
        /// The last of them.
        last: TileId,
    },
    /// The size of the tray is outside [`TRAY_SIZES`].
    #[error("a tray has from {} to {} slots, not {}", TRAY_SIZES.start(), TRAY_SIZES.end(), .0)]
    TraySize(usize),
    /// A tile that is to be face down or have a mechanic is not in the level.
    #[error("there is no tile {0}")]
    NoSuchTile(TileId),
    /// A tile's mechanic is incomplete, or would keep the tile on the board whatever the kinds.
    #[error("tile {0} {1}")]
    Mechanic(TileId, MechanicError),
    /// A pick of the solution cannot be made.
    #[error("move {number} ({tile}) is illegal because {refusal}")]
    IllegalSolution {
        /// Its place in the solution, from 1.
        number: usize,
        /// The tile.
        tile: TileId,
        /// Why it was refused.
        refusal: Refusal,
    },
    /// The solution stops short of a win.
    #[error("the solution does not win: it never picks tile {0}")]
    UnfinishedSolution(TileId),
    /// More moves are to be taught than the solution has, which is this many.
    #[error("only the solution's moves can be taught, and it has {0}")]
    TooMuchTaught(usize),
}

/// All that decides how a game of Stack starts. Every `Level` is valid, and cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    tiles: Arc<[Tile]>,
    cover: Arc<Cover>,
    face_down: Arc<[TileId]>,
    mechanics: Arc<Mechanics>,
    solution: Arc<[TileId]>,
    teach: usize,
    tray: usize,
    tools: PerTool,
    relaxed: bool,
    seed: u64,
    open: bool,
    rating: Option<Rating>,
    label: Arc<Label>,
}

impl Level {
    /// A level of face-up tiles, with a tray of 7 and one use of each tool.
    pub fn new(tiles: impl IntoIterator<Item = Tile>) -> Result<Self, LevelError> {
        let tiles: Arc<[Tile]> = tiles.into_iter().collect();
        if !TILE_COUNTS.contains(&tiles.len()) {
            return Err(LevelError::TileCount(tiles.len()));
        }
        let spots: Vec<_> = tiles.iter().map(|tile| tile.spot).collect();
        if let Some([first, second]) = first_overlap(&spots) {
            return Err(LevelError::Overlap(first, second));
        }
        check_kinds(&tiles)?;
        Ok(Self::unchecked(tiles, Arc::new(Cover::new(&spots))))
    }

    fn unchecked(tiles: Arc<[Tile]>, cover: Arc<Cover>) -> Self {
        Self {
            tiles,
            cover,
            face_down: Arc::default(),
            mechanics: Arc::default(),
            solution: Arc::default(),
            teach: 0,
            tray: DEFAULT_TRAY,
            tools: [1; _],
            relaxed: false,
            seed: 0,
            open: false,
            rating: None,
            label: Arc::default(),
        }
    }

    /// A level from the dealer, whose way of laying tiles makes it valid.
    pub(super) fn dealt(
        tiles: Arc<[Tile]>,
        cover: Arc<Cover>,
        face_down: &[TileId],
        solution: &[TileId],
        tray: usize,
    ) -> Self {
        let (face_down, solution) = (face_down.into(), solution.into());
        Self { face_down, solution, tray, ..Self::unchecked(tiles, cover) }
    }

    /// Sets the slots in the tray. Any solution must still win.
    pub fn with_tray(self, slots: usize) -> Result<Self, LevelError> {
        if !TRAY_SIZES.contains(&slots) {
            return Err(LevelError::TraySize(slots));
        }
        Self { tray: slots, ..self }.check_solution()
    }

    /// Sets the tiles that hide their faces while covered.
    pub fn with_face_down(
        self,
        tiles: impl IntoIterator<Item = TileId>,
    ) -> Result<Self, LevelError> {
        let mut tiles: Vec<_> = tiles.into_iter().collect();
        tiles.sort_unstable();
        tiles.dedup();
        match tiles.last() {
            Some(&tile) if tile.index() >= self.tiles.len() => Err(LevelError::NoSuchTile(tile)),
            _ => Ok(Self { face_down: tiles.into(), ..self }),
        }
    }

    /// Sets the tiles that have ice, locks, keys and ribbons. Any solution must still win.
    pub fn with_mechanics(
        self,
        mechanics: impl IntoIterator<Item = (TileId, Mechanic)>,
    ) -> Result<Self, LevelError> {
        let given: Vec<_> = mechanics.into_iter().collect();
        if let Some(&(tile, _)) = given.iter().find(|(tile, _)| tile.index() >= self.tiles.len()) {
            return Err(LevelError::NoSuchTile(tile));
        }
        let mechanics = Mechanics::new(&self.cover, self.tiles.len(), &given)
            .map_err(|(tile, error)| LevelError::Mechanic(tile, error))?;
        Self { mechanics: Arc::new(mechanics), ..self }.check_solution()
    }

    /// Sets the picks that are known to win, after playing them to see that they do. No picks
    /// means no solution.
    pub fn with_solution(
        self,
        picks: impl IntoIterator<Item = TileId>,
    ) -> Result<Self, LevelError> {
        let solution: Arc<[TileId]> = picks.into_iter().collect();
        Self { teach: self.teach.min(solution.len()), solution, ..self }.check_solution()
    }

    /// Sets how many of the solution's first picks a front end should point at.
    pub fn with_teach(self, picks: usize) -> Result<Self, LevelError> {
        if picks > self.solution.len() {
            return Err(LevelError::TooMuchTaught(self.solution.len()));
        }
        Ok(Self { teach: picks, ..self })
    }

    /// Sets how often `tool` may be used, up to [`MOVE_LIMIT`].
    #[must_use]
    pub fn with_tool(mut self, tool: Tool, uses: u32) -> Self {
        self.tools[tool as usize] = uses.min(MOVE_LIMIT as u32);
        self
    }

    /// Sets whether tools may be used without limit.
    #[must_use]
    pub fn with_relaxed(self, relaxed: bool) -> Self {
        Self { relaxed, ..self }
    }

    /// Sets the seed that feeds shuffles, up to [`MAX_SEED`].
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: seed.min(MAX_SEED), ..self }
    }

    /// Sets whether the player may see every face.
    #[must_use]
    pub fn with_open(self, open: bool) -> Self {
        Self { open, ..self }
    }

    /// Sets the rating that it has as a puzzle.
    #[must_use]
    pub fn with_rating(self, rating: Option<Rating>) -> Self {
        Self { rating, ..self }
    }

    /// Sets its title and author.
    #[must_use]
    pub fn with_label(self, label: Label) -> Self {
        Self { label: Arc::new(label), ..self }
    }

    /// The same shape with other kinds, which must make whole triples, and no solution.
    pub(super) fn with_kinds(&self, kinds: impl IntoIterator<Item = Kind>) -> Self {
        let tiles = self.tiles.iter().zip(kinds).map(|(&tile, kind)| Tile { kind, ..tile });
        Self { tiles: tiles.collect(), solution: Arc::default(), teach: 0, ..self.clone() }
    }

    /// Its title and author.
    pub fn label(&self) -> &Label {
        &self.label
    }

    /// The tiles, by id. A dealt level lists them from the bottom layer up; a file need not.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The id of every tile, ascending.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = TileId> + Clone + use<> {
        TileId::first(self.tiles.len())
    }

    /// The tiles that nothing covers at the start, ascending.
    pub fn free(&self) -> impl Iterator<Item = TileId> {
        self.ids().filter(|&tile| self.cover.above(tile).is_empty())
    }

    /// The tiles that lie directly on `tile`, which is free once they have gone.
    ///
    /// # Panics
    /// If the level has no such tile.
    pub fn above(&self, tile: TileId) -> &[TileId] {
        self.cover.above(tile)
    }

    /// The tiles that hide their faces while covered, ascending.
    pub fn face_down(&self) -> &[TileId] {
        &self.face_down
    }

    /// The tiles that start with a mechanic, ascending. Ribbons are numbered from 0.
    pub fn mechanics(&self) -> impl Iterator<Item = (TileId, Mechanic)> {
        self.mechanics.iter()
    }

    /// The mechanic that a tile starts with; [`Stack::mechanic`] has what is left of it.
    pub fn mechanic(&self, tile: TileId) -> Option<Mechanic> {
        self.mechanics.get(tile)
    }

    /// Whether any tile has a mechanic.
    pub fn has_mechanics(&self) -> bool {
        !self.mechanics.is_empty()
    }

    /// The tile at the other end of this one's ribbon.
    pub fn twin(&self, tile: TileId) -> Option<TileId> {
        self.mechanics.twin(tile)
    }

    /// Picks that win from the start with no tool, if the level comes with them. A ribbon is one pick.
    pub fn solution(&self) -> Option<&[TileId]> {
        (!self.solution.is_empty()).then_some(&self.solution)
    }

    /// How many of the solution's first picks a front end should point at.
    pub fn teach(&self) -> usize {
        self.teach
    }

    /// The number of slots in the tray.
    pub fn tray(&self) -> usize {
        self.tray
    }

    /// How often `tool` may be used, unless the level is relaxed.
    pub fn tool(&self, tool: Tool) -> u32 {
        self.tools[tool as usize]
    }

    /// Whether tools may be used without limit.
    pub fn relaxed(&self) -> bool {
        self.relaxed
    }

    /// The seed that feeds shuffles.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether the player may see every face, covered or not. No tile is then shown face down.
    pub fn is_open(&self) -> bool {
        self.open
    }

    /// How hard it is, if it is a puzzle.
    pub fn rating(&self) -> Option<Rating> {
        self.rating
    }

    pub(super) fn cover(&self) -> &Cover {
        &self.cover
    }

    /// A number by which tiles sort into a legal order of picks, as far as cover and ribbons go.
    pub(super) fn tier(&self, tile: TileId) -> u16 {
        let from_top = || (u8::MAX - self.tiles[tile.index()].layer()).into();
        self.mechanics.tier(tile).unwrap_or_else(from_top)
    }

    fn check_solution(self) -> Result<Self, LevelError> {
        let Some(solution) = self.solution() else { return Ok(self) };
        let mut position = Stack::start(&self);
        for (number, &tile) in (1..).zip(solution) {
            let illegal = |refusal| LevelError::IllegalSolution { number, tile, refusal };
            position.apply(Move::Pick(tile)).map_err(illegal)?;
        }
        position.board().next().map(LevelError::UnfinishedSolution).map_or(Ok(self), Err)
    }
}

impl Game<Stack> {
    /// The tile to point at now, while the level [teaches](Level::teach) and the player follows.
    pub fn lesson(&self) -> Option<TileId> {
        let level = self.level();
        let takes = |played: &Move, tile| {
            *played == Move::Pick(tile) || level.twin(tile).map(Move::Pick).as_ref() == Some(played)
        };
        lesson(&level.solution[..level.teach], self.played(), takes)
    }
}

/// The first two tiles that overlap in one layer.
pub(super) fn first_overlap(spots: &[Spot]) -> Option<[TileId; 2]> {
    TileId::first(spots.len()).zip(spots).find_map(|(second, &spot)| {
        let clashes = |first: &TileId| {
            let other = spots[first.index()];
            other.layer == spot.layer && other.overlaps(spot)
        };
        Some([TileId::first(second.index()).find(clashes)?, second])
    })
}

pub(super) fn check_kinds(tiles: &[Tile]) -> Result<(), LevelError> {
    let counts = count_kinds(tiles.iter().map(|tile| tile.kind));
    for last in TileId::first(tiles.len()).rev() {
        let kind = tiles[last.index()].kind;
        let count = counts[kind.index()];
        if !count.is_multiple_of(3) {
            return Err(LevelError::UnevenKind { kind, count, last });
        }
    }
    Ok(())
}
