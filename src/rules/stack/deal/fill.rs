//! Gives kinds to a draft's open tiles along an order of removal.
//!
//! Where every tile is open and plain, the order always wins. Fixed kinds and mechanics may block it,
//! and then it is only a line for the solver to try first.

use crate::rules::rng::Rng;
use crate::rules::stack::draft::Draft;
use crate::rules::stack::playout::Playout;
use crate::rules::stack::tile::{PerKind, count_kinds};
use crate::rules::stack::{Kind, Level, Move, TileId};

use super::proof::Pressure;

/// With fewer picks than this beside tiles that mechanics hold back, the triples begun are finished first.
const FEW_PICKS: usize = 3;

/// How welcome a pick is, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It begins a triple or adds to one, as the pressure asks.
    Wanted,
    /// It adds to a triple, though the pressure asks for a new one.
    Follows,
    /// It begins a triple that is not asked for, or that may have to wait for a buried tile.
    Begins,
    /// The tray could not clear afterwards.
    Fatal,
}

/// The draft with all its kinds, and the order. `deck` counts the open tiles of each kind.
///
/// The higher `lean` is, the more the order digs down at one place, which hides a triple's tiles
/// under each other. Below zero it takes the tiles that have been free longest, which shows them.
pub(super) fn fill(
    draft: &Draft,
    mut deck: PerKind<usize>,
    pressure: Pressure,
    lean: i32,
    rng: &mut Rng,
) -> (Level, Vec<Move>) {
    let (level, mut kinds) = (&draft.level, draft.kinds.clone());
    let (mut playout, mut order) = (Playout::new(level), Vec::new());
    // The tile that the last one's ribbon takes along.
    let mut twin = None;
    // By tile, how many picks had been made when it came free.
    let mut freed_at = vec![0; kinds.len()];
    while !playout.free().is_empty() {
        let (held, pickable) = (playout.held, playout.pickable());
        // An order that is stuck goes on all the same, since every tile needs a kind.
        let free = if pickable.is_empty() { playout.free() } else { pickable };
        let may_get_stuck = pickable.len() < playout.free().len().min(FEW_PICKS);
        let fixed_free = count_kinds(free.iter().filter_map(|tile| kinds[tile.index()]));
        let wants_new =
            held.singles() + held.pairs() < pressure.open_triples(rng) && !may_get_stuck;
        let fit = |kind: Kind| match held.count(kind) {
            _ if !held.with(kind).can_clear(level.tray()) => Fit::Fatal,
            0 if wants_new && deck[kind.index()] + fixed_free[kind.index()] >= 3 => Fit::Wanted,
            0 => Fit::Begins,
            _ if wants_new => Fit::Follows,
            _ => Fit::Wanted,
        };
        let dealt = draw(&deck, fit, rng).unwrap_or(Kind::FIRST);
        let kind_of = |tile: TileId| kinds[tile.index()].unwrap_or(dealt);

        let mut candidates = match draft.hints.opening().get(order.len()) {
            _ if twin.is_some() => Vec::from_iter(twin),
            Some(Move::Pick(taught)) if free.contains(taught) => vec![*taught],
            _ => free.to_vec(),
        };
        let best = candidates.iter().map(|&tile| fit(kind_of(tile))).min();
        candidates.retain(|&tile| Some(fit(kind_of(tile))) == best);
        let drawn = (0..=lean.abs()).filter_map(|_| rng.pick(&candidates).copied());
        let Some(tile) = drawn.max_by_key(|tile| lean * freed_at[tile.index()]) else { break };

        let kind = kind_of(tile);
        deck[kind.index()] -= usize::from(kinds[tile.index()].replace(kind).is_none());
        playout.lift(level, tile, kind);
        order.extend(twin.is_none().then_some(Move::Pick(tile)));
        twin = level.twin(tile).filter(|twin| playout.free().contains(twin));
        for below in level.cover().below(tile) {
            freed_at[below.index()] = order.len() as i32;
        }
    }
    (level.with_kinds(kinds.into_iter().flatten()), order)
}

/// One of the deck's tiles that fit best, at random.
fn draw(deck: &PerKind<usize>, fit: impl Fn(Kind) -> Fit, rng: &mut Rng) -> Option<Kind> {
    let left = Kind::all().filter(|kind| deck[kind.index()] > 0);
    let best = left.clone().map(&fit).min()?;
    let mut tiles = left
        .filter(|&kind| fit(kind) == best)
        .flat_map(|kind| std::iter::repeat_n(kind, deck[kind.index()]));
    let count = tiles.clone().count();
    tiles.nth(rng.below(count as u32) as usize)
}
