//! The shapes that tiles are laid out in.

mod layer_plan;
mod pattern;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use layer_plan::{LayerPlan, share_out};
use pattern::Pattern;

use super::tile::Spot;
use super::{TILE_SIZE, TileId};
use crate::rules::ParseError;
use crate::rules::rng::Rng;

/// The side of a grid's wider layers, in tiles.
const GRID_SIDE: u8 = 6;
/// The side of the widest layers that suit a phone, in tiles.
const PHONE_SIDE: u8 = 7;
/// The fewest layers in a tower of full size.
const TOWER_LAYERS: usize = 20;
/// The most tiles in each of a tower's face-down piles.
const PILE: usize = 13;
/// The space between a tower and the piles below it, in eighths of a tile.
const PILE_GAP: u8 = 3;

/// The shape of a dealt level. All are centred and mostly symmetric, and vary with the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Partly filled layers, 6 x 6 and 5 x 5 in turn.
    Grid,
    /// Layer n from the top is n x n, and half to wholly filled.
    Pyramid,
    /// A deep, tapering stack up to 7 x 7, with two face-down piles below it.
    Tower,
    /// A pyramid that stops spreading at 7 x 7, so that even a large one suits a phone.
    Terrace,
}

/// The spots of a level's tiles, by id.
pub(super) struct Arrangement {
    /// Sorted, so that ids say nothing of the solution.
    pub(super) spots: Vec<Spot>,
    pub(super) face_down: Vec<TileId>,
}

impl Layout {
    /// Every layout.
    pub const ALL: &'static [Self] = &[Self::Grid, Self::Pyramid, Self::Tower, Self::Terrace];

    /// The word for this layout in options.
    pub fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Pyramid => "pyramid",
            Self::Tower => "tower",
            Self::Terrace => "terrace",
        }
    }

    /// The numbers of layers that it can have.
    pub fn layers(self) -> RangeInclusive<u32> {
        // Half of a pyramid of 19 is over the limit on tiles.
        match self {
            Self::Grid | Self::Tower => 1..=100,
            Self::Pyramid => 2..=18,
            Self::Terrace => 2..=50,
        }
    }

    /// The numbers of tiles that fit in this many layers.
    pub(super) fn capacity(self, layers: usize) -> RangeInclusive<usize> {
        let plans = self.layer_plans(layers);
        let piles = if self == Self::Tower { 2 * PILE.min(layers) } else { 0 };
        let fewest: usize = plans.iter().map(|plan| plan.fewest).sum();
        fewest..=piles + plans.iter().map(LayerPlan::cells).sum::<usize>()
    }

    /// The number of layers that shows this many tiles best.
    pub(super) fn layers_for(self, tiles: usize) -> usize {
        let most = *self.layers().end() as usize;
        match self {
            Self::Grid => ((tiles + 8) / 17).max(1),
            Self::Tower => {
                // Thinner layers than these leave too little in sight to plan with.
                let body = tiles - 2 * PILE.min(tiles / 8);
                body.div_ceil(9).min(TOWER_LAYERS).max(body / 11).min(most)
            }
            Self::Pyramid | Self::Terrace => {
                let fits = |layers: &usize| tiles <= *self.capacity(*layers).end();
                let mut layers = (2..most).find(fits).unwrap_or(most);
                // A nearly full pyramid leaves no gaps to make a pattern of.
                while 4 * tiles > 3 * self.capacity(layers).end()
                    && self.capacity(layers + 1).contains(&tiles)
                    && (self == Self::Terrace || layers < PHONE_SIDE.into())
                {
                    layers += 1;
                }
                layers
            }
        }
    }

    /// Lays out `tiles`, which must be no more than `layers` can hold.
    pub(super) fn arrange(self, tiles: usize, layers: usize, rng: &mut Rng) -> Arrangement {
        let plans = self.layer_plans(layers);
        let pile = if self == Self::Tower { pile_size(tiles, &plans) } else { 0 };
        let width = plans.iter().map(|plan| plan.side).max().unwrap_or(0) * TILE_SIZE;
        let mut pattern = Pattern::new(width, self == Self::Tower);
        let mut spots = Vec::with_capacity(tiles);
        let counts = share_out(tiles - 2 * pile, &plans, rng);
        for (layer, (plan, count)) in (0..).zip(plans.iter().zip(counts)) {
            let filled = pattern.fill(layer, plan.side, count, &spots, rng);
            spots.extend(filled);
        }

        let y = width + PILE_GAP;
        for layer in 0..pile as u8 {
            spots.extend([layer, width - TILE_SIZE - layer].map(|x| Spot { layer, y, x }));
        }
        spots.sort_unstable();
        let face_down = TileId::first(tiles).filter(|id| spots[id.index()].y == y).collect();
        Arrangement { spots, face_down }
    }

    /// From the bottom up.
    fn layer_plans(self, layers: usize) -> Vec<LayerPlan> {
        let plan = |layer: usize| {
            let from_top = (layers - layer) as u8;
            let in_turn = |side: u8| side - (layer % 2) as u8;
            match self {
                Self::Grid => LayerPlan::loose(in_turn(GRID_SIDE), 4 * layers - layer),
                Self::Tower => LayerPlan::loose(in_turn(PHONE_SIDE), 5 * layers - 3 * layer),
                Self::Terrace if from_top > PHONE_SIDE => {
                    LayerPlan::half_full(PHONE_SIDE - (from_top - PHONE_SIDE) % 2)
                }
                Self::Pyramid | Self::Terrace => LayerPlan::half_full(from_top),
            }
        };
        (0..layers).map(plan).collect()
    }
}

/// Piles shrink with a small tower, and take what its layers have no room for.
fn pile_size(tiles: usize, plans: &[LayerPlan]) -> usize {
    let overflow = tiles.saturating_sub(plans.iter().map(LayerPlan::cells).sum());
    let spare = tiles.saturating_sub(plans.len());
    PILE.min(plans.len()).min(tiles / 8).min(spare / 2).max(overflow.div_ceil(2))
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Layout {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = |layout: &Self| layout.name().eq_ignore_ascii_case(text.trim());
        let found = Self::ALL.iter().copied().find(named);
        found.ok_or_else(|| ParseError::new(text, "a layout: grid, pyramid, tower or terrace"))
    }
}
