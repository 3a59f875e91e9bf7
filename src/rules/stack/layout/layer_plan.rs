//! How many tiles go into each layer.

use crate::rules::rng::Rng;

/// A layer before it is filled: a square of cells.
pub(super) struct LayerPlan {
    pub(super) side: u8,
    pub(super) fewest: usize,
    /// Its share of the tiles, against the other layers'.
    weight: usize,
}

impl LayerPlan {
    /// A layer that takes any number of tiles.
    pub(super) fn loose(side: u8, weight: usize) -> Self {
        Self { side, fewest: 1, weight }
    }

    /// A layer with a tile in at least half of its cells.
    pub(super) fn half_full(side: u8) -> Self {
        let cells = usize::from(side).pow(2);
        Self { side, fewest: cells.div_ceil(2), weight: cells }
    }

    pub(super) fn cells(&self) -> usize {
        usize::from(self.side).pow(2)
    }
}

/// A count for each layer, adding up to `tiles`, which must fit.
pub(super) fn share_out(tiles: usize, plans: &[LayerPlan], rng: &mut Rng) -> Vec<usize> {
    let weights: Vec<_> =
        plans.iter().map(|plan| plan.weight * (16 + rng.below(7) as usize)).collect();
    let mut counts = vec![0; plans.len()];
    let mut left = tiles;
    while left > 0 {
        // A layer of even side has no middle column, so only pairs keep it symmetric.
        let in_pairs = |at: usize| plans[at].side.is_multiple_of(2);
        let claim = |&at: &usize| {
            let short = counts[at] < plans[at].fewest;
            let symmetric = !in_pairs(at) || left > 1;
            let unpaired = in_pairs(at) && counts[at] % 2 == 1;
            (counts[at] == 0, short, unpaired, symmetric, 64 * weights[at] / (counts[at] + 1))
        };
        let with_room = (0..plans.len()).filter(|&at| counts[at] < plans[at].cells());
        let Some(neediest) = with_room.max_by_key(claim) else { break };
        counts[neediest] += 1;
        left -= 1;
    }
    counts
}
