//! Random numbers that are the same on every platform and in every release.
//!
//! Only the raw generator comes from `rand`. Its ranges and shuffles may change with its
//! version, so ours are written here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A seed for another generator, small enough for a level file.
    pub(crate) fn next_seed(&mut self) -> u64 {
        self.0.next_u64() >> 1
    }

    /// A number in `0..bound`, or 0 if that is empty. Always one draw; the bias is under 2^-32.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    /// One of `items`. Draws nothing if there are none.
    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        if items.is_empty() {
            return None;
        }
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Fisher-Yates, from the last item down.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Rng;

    // Level files depend on these numbers. They come from a separate xoshiro256++ in Python.
    #[test]
    fn draws_match_their_vectors() {
        let mut rng = Rng::new(7);
        assert_eq!(
            [5, 5, 8, 1_000, u32::MAX].map(|bound| rng.below(bound)),
            [0, 0, 5, 427, 4_138_886_129]
        );
        assert_eq!(rng.next_seed(), 4_295_358_383_878_398_532);
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        rng.shuffle(&mut items);
        assert_eq!(items, [6, 1, 3, 4, 0, 7, 2, 5]);
        assert_eq!(rng.pick::<u8>(&[]), None);
        assert_eq!(rng.pick(&items), Some(&6));
    }
}
