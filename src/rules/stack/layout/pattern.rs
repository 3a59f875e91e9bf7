//! Which cells of a layer are filled.

use crate::rules::rng::Rng;
use crate::rules::stack::TILE_SIZE;
use crate::rules::stack::tile::Spot;

/// A figure that tiles gather on. Lengths are in half tiles from the middle.
#[derive(Clone, Copy)]
enum Motif {
    Diamond(u32),
    Frame(u32),
    Clusters(u32),
    Columns(u32),
    Bars(u32),
    Cross,
    Saltire,
}

impl Motif {
    fn random(radius: u32, rng: &mut Rng) -> Self {
        let size = rng.below(radius + 1);
        let outer = radius - rng.below(radius / 2 + 1);
        match rng.below(8) {
            0 => Self::Diamond(0),
            1 => Self::Diamond(outer),
            2 => Self::Frame(size),
            3 => Self::Clusters(outer),
            4 => Self::Columns(size),
            5 => Self::Bars(size),
            6 => Self::Cross,
            _ => Self::Saltire,
        }
    }

    /// How far from the figure a cell is, given how far `across` and `down` from the middle.
    fn distance(self, across: u32, down: u32) -> u32 {
        match self {
            Self::Diamond(size) => (across + down).abs_diff(size),
            Self::Frame(size) => 2 * across.max(down).abs_diff(size),
            Self::Clusters(size) => across.abs_diff(size) + down.abs_diff(size),
            Self::Columns(size) => 2 * across.abs_diff(size),
            Self::Bars(size) => 2 * down.abs_diff(size),
            Self::Cross => 2 * across.min(down),
            Self::Saltire => 2 * across.abs_diff(down),
        }
    }
}

/// Fills layers from the bottom up, keeping to one motif for a few layers at a time.
pub(super) struct Pattern {
    /// The side of the widest layer, in eighths of a tile.
    width: u8,
    /// Whether higher layers keep closer to the middle.
    tapers: bool,
    motif: Motif,
    layers_left_in_motif: u32,
}

impl Pattern {
    pub(super) fn new(width: u8, tapers: bool) -> Self {
        Self { width, tapers, motif: Motif::Cross, layers_left_in_motif: 0 }
    }

    /// `count` cells of a centred square, mirrored left to right wherever the count allows, and
    /// mostly top to bottom too. `below` holds the layers filled so far.
    pub(super) fn fill(
        &mut self,
        layer: u8,
        side: u8,
        count: usize,
        below: &[Spot],
        rng: &mut Rng,
    ) -> Vec<Spot> {
        if self.layers_left_in_motif == 0 {
            self.motif = Motif::random(u32::from(side) - 1, rng);
            self.layers_left_in_motif = 2 + rng.below(3);
        }
        self.layers_left_in_motif -= 1;

        let mut groups = self.mirror_groups(layer, side, below, rng);
        groups.sort_by_key(|&(misfit, _)| misfit);
        let mut groups: Vec<_> = groups.into_iter().map(|(_, cells)| cells).collect();
        let mut filled = Vec::with_capacity(count);
        // The middle cell alone has no mirror image, so it is filled just when the count is odd.
        if let Some(middle) = groups.iter().position(|cells| cells.len() == 1) {
            filled.extend(groups.remove(middle).into_iter().take(count % 2));
        }
        // Whole groups first, then left and right pairs, and only then single tiles.
        for portion in [4, 2, 1] {
            for cells in &mut groups {
                let taken = cells.len().min(portion);
                if filled.len() + taken <= count {
                    filled.extend(cells.drain(..taken));
                }
            }
        }
        filled
    }

    /// The cells of a layer in groups that mirror each other, each with how ill it suits.
    fn mirror_groups(
        &self,
        layer: u8,
        side: u8,
        below: &[Spot],
        rng: &mut Rng,
    ) -> Vec<(u32, Vec<Spot>)> {
        let middle = (self.width - TILE_SIZE) / 2;
        let either_side = |halves: u8| {
            let offset = halves * (TILE_SIZE / 2);
            [middle + offset, middle - offset].into_iter().take(if halves == 0 { 1 } else { 2 })
        };
        let offsets = ((side + 1) % 2..side).step_by(2);
        let support = &below[below.partition_point(|spot| spot.layer + 1 < layer)..];
        let mut groups = Vec::new();
        for (across, down) in offsets.clone().flat_map(|a| offsets.clone().map(move |d| (a, d))) {
            let row = |y| either_side(across).map(move |x| Spot { layer, y, x });
            let cells: Vec<_> = either_side(down).flat_map(row).collect();
            let floats = !support.iter().any(|spot| spot.overlaps(cells[0]));
            let (across, down) = (u32::from(across), u32::from(down));
            let outward =
                if self.tapers { u32::from(layer).min(24) * across.max(down) / 12 } else { 0 };
            let misfit = 4 * self.motif.distance(across, down) + 12 * u32::from(floats) + outward;
            groups.push((misfit + rng.below(6), cells));
        }
        groups
    }
}
