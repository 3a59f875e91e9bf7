//! Which tiles lie on which.

use std::cmp::Reverse;

use super::tile::{Spot, TileId};

/// The links between tiles and those that lie directly on them.
///
/// A link that a chain of others implies is left out. Tiles leave from the top only, so a tile
/// whose direct cover is gone is free however many layers once lay over it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cover {
    above: Vec<Vec<TileId>>,
    below: Vec<Vec<TileId>>,
}

impl Cover {
    pub(super) fn new(spots: &[Spot]) -> Self {
        let mut cover =
            Self { above: vec![Vec::new(); spots.len()], below: vec![Vec::new(); spots.len()] };
        let mut top_down: Vec<_> = TileId::first(spots.len()).zip(spots.iter().copied()).collect();
        top_down.sort_by_key(|(_, spot)| Reverse(spot.layer));

        // Row n has a bit for each tile that must leave before the nth from the top.
        let words = spots.len().div_ceil(64);
        let mut rows = vec![0u64; spots.len() * words];
        for (rank, &(tile, spot)) in top_down.iter().enumerate() {
            let (higher_rows, rest) = rows.split_at_mut(rank * words);
            let row = &mut rest[..words];
            for (higher_rank, &(higher, over)) in top_down[..rank].iter().enumerate().rev() {
                let (word, bit) = (higher_rank / 64, 1 << (higher_rank % 64));
                if row[word] & bit != 0 || !over.overlaps(spot) {
                    continue;
                }
                row[word] |= bit;
                for (own, inherited) in row.iter_mut().zip(&higher_rows[higher_rank * words..]) {
                    *own |= inherited;
                }
                cover.above[tile.index()].push(higher);
                cover.below[higher.index()].push(tile);
            }
        }
        cover
    }

    /// What [`Cover::new`] costs for this many tiles, in a job's steps.
    pub(super) fn cost(tiles: usize) -> u64 {
        (tiles / 4 + tiles * tiles / 1000) as u64
    }

    pub(super) fn above(&self, tile: TileId) -> &[TileId] {
        &self.above[tile.index()]
    }

    pub(super) fn below(&self, tile: TileId) -> &[TileId] {
        &self.below[tile.index()]
    }
}

/// The free tiles of a board that is taken apart from the top, whatever their kinds.
#[derive(Clone, Debug)]
pub(super) struct FreeTiles {
    blockers: Vec<u16>,
    free: Vec<TileId>,
}

impl FreeTiles {
    /// The whole board.
    pub(super) fn new(cover: &Cover) -> Self {
        Self::of(cover, |_| true)
    }

    /// The board that is left once the tiles that are not `present` have been picked.
    pub(super) fn of(cover: &Cover, present: impl Fn(TileId) -> bool) -> Self {
        let count = |above: &Vec<TileId>| above.iter().filter(|&&tile| present(tile)).count();
        let blockers: Vec<_> = cover.above.iter().map(|above| count(above) as u16).collect();
        let is_free = |tile: &TileId| present(*tile) && blockers[tile.index()] == 0;
        Self { free: TileId::first(blockers.len()).filter(is_free).collect(), blockers }
    }

    /// Ascending. Empty only when the board is.
    pub(super) fn free(&self) -> &[TileId] {
        &self.free
    }

    pub(super) fn is_uncovered(&self, tile: TileId) -> bool {
        self.blockers[tile.index()] == 0
    }

    /// Takes away a free tile.
    pub(super) fn lift(&mut self, cover: &Cover, tile: TileId) {
        if let Ok(at) = self.free.binary_search(&tile) {
            self.free.remove(at);
        }
        for &below in cover.below(tile) {
            self.blockers[below.index()] -= 1;
            if self.blockers[below.index()] == 0 {
                self.free.insert(self.free.partition_point(|&free| free < below), below);
            }
        }
    }
}
