//! Mechanics as files and codes hold them: four lists of pairs, each of a tile and a number.

use std::ops::RangeInclusive;

use super::{ICE_COUNTS, Lock, Mechanic};
use crate::rules::stack::TileId;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::rules::stack) enum List {
    Ice,
    Keys,
    Locks,
    Ribbons,
}

impl List {
    pub const ALL: [Self; 4] = [Self::Ice, Self::Keys, Self::Locks, Self::Ribbons];

    pub fn of(mechanic: Mechanic) -> Self {
        match mechanic {
            Mechanic::Ice(_) => Self::Ice,
            Mechanic::Key(_) => Self::Keys,
            Mechanic::Lock(_) => Self::Locks,
            Mechanic::Ribbon(_) => Self::Ribbons,
        }
    }

    /// Its key in a level file.
    pub const fn key(self) -> &'static str {
        ["ice", "keys", "locks", "ribbons"][self as usize]
    }

    /// The name and the range of a pair's second number, in a level whose highest id is `last`.
    pub fn second(self, last: u16) -> (&'static str, RangeInclusive<u16>) {
        match self {
            Self::Ice => ("triples", (*ICE_COUNTS.start()).into()..=(*ICE_COUNTS.end()).into()),
            Self::Keys | Self::Locks => ("design", 1..=Lock::ALL.len() as u16),
            Self::Ribbons => ("twin", 0..=last),
        }
    }

    /// The mechanic of a number in the range of [`second`](Self::second), or of a ribbon's own number.
    pub fn mechanic(self, number: u16) -> Mechanic {
        let lock = || Lock::ALL[usize::from(number) - 1];
        match self {
            Self::Ice => Mechanic::Ice(number as u8),
            Self::Keys => Mechanic::Key(lock()),
            Self::Locks => Mechanic::Lock(lock()),
            Self::Ribbons => Mechanic::Ribbon(number),
        }
    }

    /// What the pair at `place` in this list gives to which tiles.
    pub fn read(self, place: usize, [tile, second]: [u16; 2]) -> Vec<(TileId, Mechanic)> {
        let is_ribbon = self == Self::Ribbons;
        let mechanic = self.mechanic(if is_ribbon { place as u16 } else { second });
        let twin = (is_ribbon && second != tile).then_some(second);
        [tile].into_iter().chain(twin).map(|tile| (TileId::new(tile), mechanic)).collect()
    }

    /// This list's pairs. A ribbon with one end, as in the editor, pairs its tile with itself.
    pub fn pairs(self, mechanics: &[(TileId, Mechanic)]) -> Vec<[usize; 2]> {
        let pair = |&(tile, mechanic): &(TileId, Mechanic)| {
            let second = match mechanic {
                Mechanic::Ice(count) => count.into(),
                Mechanic::Key(lock) | Mechanic::Lock(lock) => lock.number().into(),
                Mechanic::Ribbon(_) => {
                    let mut ends = mechanics.iter().filter(|(_, other)| *other == mechanic);
                    ends.next().filter(|(first, _)| *first == tile)?;
                    ends.next().map_or(tile, |&(twin, _)| twin).index()
                }
            };
            Some([tile.index(), second])
        };
        let own = mechanics.iter().filter(|&&(_, mechanic)| Self::of(mechanic) == self);
        own.filter_map(pair).collect()
    }
}
