//! One stable sort for all. Each use of the standard one adds about 3 KB to the web download.

/// Lowest rank first, with ties in the order that they had.
pub(crate) fn sort_by_rank<T: Clone>(items: &mut [T], rank: impl Fn(&T) -> i64) {
    let mut ranked: Vec<_> = items.iter().map(rank).zip(0..).collect();
    sort_pairs(&mut ranked);
    let sorted: Vec<_> = ranked.iter().map(|&(_, index)| items[index].clone()).collect();
    items.clone_from_slice(&sorted);
}

fn sort_pairs(pairs: &mut [(i64, usize)]) {
    pairs.sort_unstable();
}
