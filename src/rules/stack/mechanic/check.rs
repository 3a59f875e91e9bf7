//! Refuses mechanics that would keep a tile on the board whatever the kinds.

use super::{ICE_COUNTS, List, Lock, Mechanic, Mechanics};
use crate::rules::stack::TileId;
use crate::rules::stack::cover::{Cover, FreeTiles};

/// What is wrong with a tile's [`Mechanic`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MechanicError {
    /// The tile is given two.
    #[error("already has ice, a lock, a key or a ribbon, and can have only one")]
    Second,
    /// The ice's count is outside [`ICE_COUNTS`].
    #[error("has ice that must take from {} to {} triples", ICE_COUNTS.start(), ICE_COUNTS.end())]
    IceCount,
    /// No tile has the lock's key.
    #[error("has a lock of design {}, but no tile has that key", .0.number())]
    NoKey(Lock),
    /// No tile has the key's lock.
    #[error("has the key of design {}, but no tile has that lock", .0.number())]
    NoLock(Lock),
    /// This other tile has the same key.
    #[error("has the same key as tile {0}, and each design has only one")]
    SameKey(TileId),
    /// The ribbon is not on exactly two tiles.
    #[error("has a ribbon that must tie it to one other tile")]
    NoTwin,
    /// The tile and this twin of its ribbon can never both be free.
    #[error("is tied to tile {0}, which cannot be uncovered before their ribbon is picked")]
    NeverFree(TileId),
    /// The key, on this tile, cannot clear while the locks are shut.
    #[error("can never be unlocked, since its key on tile {0} cannot clear before it is picked")]
    NeverOpens(TileId),
    /// No more than this many triples can clear while the ice lasts.
    #[error("can never thaw, since at most {0} of the triples can clear before it is picked")]
    NeverThaws(usize),
}

/// A tile, and what is wrong with it.
type Blame = (TileId, MechanicError);

impl Mechanics {
    /// Every tile in `given` must be among the `tiles` of `cover`. Ribbons are numbered anew, from 0.
    pub(in crate::rules::stack) fn new(
        cover: &Cover,
        tiles: usize,
        given: &[(TileId, Mechanic)],
    ) -> Result<Self, Blame> {
        let mut mechanics = Self::default();
        if given.is_empty() {
            return Ok(mechanics);
        }
        mechanics.by_tile = vec![None; tiles];
        for &(tile, mechanic) in given {
            if mechanics.by_tile[tile.index()].replace(mechanic).is_some() {
                return Err((tile, MechanicError::Second));
            }
        }
        let ascending: Vec<_> = mechanics.iter().collect();
        for &(tile, mechanic) in &ascending {
            check_partners(tile, mechanic, &ascending).map_err(|error| (tile, error))?;
        }
        for (number, ends) in (0..).zip(List::Ribbons.pairs(&ascending)) {
            ends.iter().for_each(|&end| mechanics.by_tile[end] = Some(Mechanic::Ribbon(number)));
            mechanics.ribbons.push(ends.map(|end| TileId::new(end as u16)));
        }
        // Each pass heeds one more mechanic, so that the first to fail has the one to blame.
        let tiers = mechanics.take_apart(cover, &[])?;
        mechanics.take_apart(cover, &[List::Locks])?;
        mechanics.take_apart(cover, &[List::Locks, List::Ice])?;
        if !mechanics.ribbons.is_empty() {
            mechanics.tiers = tiers;
        }
        Ok(mechanics)
    }

    /// Lifts all that can be lifted, round after round, as if any three tiles made a triple. It
    /// heeds ribbons and the mechanics of these `lists`, and gives each tile's round.
    fn take_apart(&self, cover: &Cover, lists: &[List]) -> Result<Vec<u16>, Blame> {
        let (mut free_tiles, mut rounds) = (FreeTiles::new(cover), vec![0; self.by_tile.len()]);
        let (mut round, mut lifted) = (0, 0);
        let keys = Vec::from_iter(self.iter().filter(|&(_, it)| List::of(it) == List::Keys));
        while !free_tiles.free().is_empty() {
            let hindrance = |tile: TileId| match self.get(tile)? {
                Mechanic::Ribbon(_) => {
                    let twin = self.twin(tile).filter(|&twin| !free_tiles.is_uncovered(twin));
                    twin.map(MechanicError::NeverFree)
                }
                mechanic if !lists.contains(&List::of(mechanic)) => None,
                Mechanic::Ice(count) => (lifted / 3 < usize::from(count))
                    .then_some(MechanicError::NeverThaws(lifted / 3)),
                Mechanic::Lock(lock) => {
                    let &(key, _) = keys.iter().find(|(_, key)| *key == Mechanic::Key(lock))?;
                    (rounds[key.index()] == 0 || lifted < 3)
                        .then_some(MechanicError::NeverOpens(key))
                }
                Mechanic::Key(_) => None,
            };
            let free = free_tiles.free().iter().copied();
            let ready: Vec<_> = free.clone().filter(|&tile| hindrance(tile).is_none()).collect();
            let newest = lists.last().copied().unwrap_or(List::Ribbons);
            if ready.is_empty() {
                let mut blamed = free.filter(|&tile| self.get(tile).map(List::of) == Some(newest));
                return blamed.find_map(|it| Some((it, hindrance(it)?))).map_or(Ok(rounds), Err);
            }
            (round, lifted) = (round + 1, lifted + ready.len());
            for tile in ready {
                free_tiles.lift(cover, tile);
                rounds[tile.index()] = round;
            }
        }
        Ok(rounds)
    }
}

/// Checks a mechanic's own number, and that `all` hold what it goes with.
fn check_partners(
    tile: TileId,
    mechanic: Mechanic,
    all: &[(TileId, Mechanic)],
) -> Result<(), MechanicError> {
    let with = |wanted| all.iter().filter(move |&&(_, other)| other == wanted).map(|&(it, _)| it);
    match mechanic {
        Mechanic::Ice(count) if !ICE_COUNTS.contains(&count) => Err(MechanicError::IceCount),
        Mechanic::Lock(lock) if with(Mechanic::Key(lock)).next().is_none() => {
            Err(MechanicError::NoKey(lock))
        }
        Mechanic::Key(lock) if with(Mechanic::Lock(lock)).next().is_none() => {
            Err(MechanicError::NoLock(lock))
        }
        Mechanic::Key(_) => {
            with(mechanic).find(|&it| it < tile).map(MechanicError::SameKey).map_or(Ok(()), Err)
        }
        Mechanic::Ribbon(_) if with(mechanic).count() != 2 => Err(MechanicError::NoTwin),
        Mechanic::Ice(_) | Mechanic::Lock(_) | Mechanic::Ribbon(_) => Ok(()),
    }
}
