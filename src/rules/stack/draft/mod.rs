//! A level of Stack that may still have kinds to deal, and has no solution yet.

pub(crate) mod drawing;
mod marks;

use std::cmp::Reverse;

use super::level::{check_kinds, first_overlap};
use super::mechanic::List;
use super::tile::{PerKind, Spot, count_kinds};
use super::{Kind, Level, LevelError, Mechanic, Stack, TILE_COUNTS, Tile};
use crate::rules::file::{Fault, Flaw};
use crate::rules::make::{Hints, Note};

/// A place for a tile.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub(super) spot: Spot,
    /// With none, the slot is open and the deal chooses.
    pub(super) kind: Option<Kind>,
    pub(super) face_down: bool,
    pub(super) mechanic: Option<Mechanic>,
}

/// The kinds that the open slots may get.
#[derive(Clone, Debug, Default)]
pub(super) enum Deck {
    /// As many kinds as the difficulty calls for.
    #[default]
    Any,
    /// These, as evenly as can be.
    Among(Vec<Kind>),
    /// So many tiles of each.
    Exactly(PerKind<usize>),
}

impl Deck {
    pub(super) fn among(kinds: Vec<Kind>) -> Self {
        if kinds.is_empty() { Self::Any } else { Self::Among(kinds) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    /// The shape and the settings. Its kinds mean nothing.
    pub(super) level: Level,
    /// By tile.
    pub(super) kinds: Vec<Option<Kind>>,
    pub(super) deck: Deck,
    pub(super) hints: Hints<Stack>,
    /// The casual bot's win rate to aim for, in thousandths.
    pub(super) casual: Option<u16>,
    /// The skilled bot's least win rate, in thousandths.
    pub(super) skilled: Option<u16>,
}

impl Draft {
    /// Drops the open tiles that are left over from whole triples, and notes that.
    pub(super) fn new(mut slots: Vec<Slot>, notes: &mut Vec<Note>) -> Result<Self, Flaw> {
        let spots: Vec<_> = slots.iter().map(|slot| slot.spot).collect();
        if let Some([first, second]) = first_overlap(&spots) {
            return Err(LevelError::Overlap(first, second).flaw());
        }
        let spare = slots.len() % 3;
        if !TILE_COUNTS.contains(&(slots.len() - spare)) {
            return Err(LevelError::TileCount(slots.len()).flaw());
        }
        check_triples(&slots)?;
        drop_top_tiles(&mut slots, spare);
        notes.extend((spare > 0).then_some(Note::Dropped(spare)));

        let blank = slots.iter().map(|slot| Tile { spot: slot.spot, kind: Kind::FIRST });
        Ok(Self {
            level: with_marks(Level::new(blank).map_err(|error| error.flaw())?, &slots)?,
            kinds: slots.iter().map(|slot| slot.kind).collect(),
            deck: Deck::Any,
            hints: Hints::default(),
            casual: None,
            skilled: None,
        })
    }

    /// Whether any kind is left to deal.
    pub(crate) fn is_open(&self) -> bool {
        self.kinds.contains(&None)
    }

    /// How many tiles of each kind the open slots get. [`Deck::Any`] deals the first `variety` kinds.
    pub(super) fn open_kinds(&self, variety: usize) -> PerKind<usize> {
        let kinds = match &self.deck {
            Deck::Exactly(counts) => return *counts,
            Deck::Among(kinds) => kinds.clone(),
            Deck::Any => Kind::all().take(variety).collect(),
        };
        let fixed = count_kinds(self.kinds.iter().flatten().copied());
        let mut all = fixed.map(|count| count.next_multiple_of(3));
        for _ in 0..(self.kinds.len() - all.iter().sum::<usize>()) / 3 {
            let rarest = kinds.iter().min_by_key(|kind| all[kind.index()]);
            all[rarest.map_or(0, |kind| kind.index())] += 3;
        }
        std::array::from_fn(|kind| all[kind] - fixed[kind])
    }
}

/// Turns a level's tiles over and gives them mechanics, as its `slots` say.
pub(super) fn with_marks(level: Level, slots: &[Slot]) -> Result<Level, Flaw> {
    let face_down = level.ids().filter(|id| slots[id.index()].face_down);
    let mechanics = level.ids().filter_map(|id| Some((id, slots[id.index()].mechanic?)));
    let level = level.with_face_down(face_down).and_then(|level| level.with_mechanics(mechanics));
    level.map_err(|error| {
        let LevelError::Mechanic(tile, why) = error else { return error.flaw() };
        // A drawing's author knows a tile by its place, and not by its id.
        let Slot { spot: Spot { x, y, layer }, mechanic, .. } = slots[tile.index()];
        let reason = format!("tile {tile} (x {x}, y {y}, layer {layer}) {why}");
        let key = mechanic.map_or("tiles", |mechanic| List::of(mechanic).key());
        Flaw::new(key, Fault::TileMechanic(tile.index()), reason)
    })
}

/// Refuses fixed kinds that the open slots cannot make up to whole triples.
fn check_triples(slots: &[Slot]) -> Result<(), Flaw> {
    let fixed: Vec<_> =
        slots.iter().filter_map(|slot| Some(Tile { spot: slot.spot, kind: slot.kind? })).collect();
    let open = slots.len() - fixed.len();
    if open == 0 {
        return check_kinds(&fixed).map_err(|error| error.flaw());
    }
    let counts = count_kinds(fixed.iter().map(|tile| tile.kind));
    let lacking: usize = counts.iter().map(|count| count.next_multiple_of(3) - count).sum();
    match Kind::all().find(|kind| !counts[kind.index()].is_multiple_of(3)) {
        Some(uneven) if lacking > open => {
            let reason = format!(
                "the fixed kinds lack {lacking} tiles for whole triples, and the deal has only {open}"
            );
            Err(Flaw::new("tiles", Fault::UnevenKind(uneven.number()), reason))
        }
        _ => Ok(()),
    }
}

/// Drops `count` open tiles, the highest with no mechanic first. Among equals it keeps a mirrored shape mirrored.
fn drop_top_tiles(slots: &mut Vec<Slot>, count: usize) {
    let twice_middle = |of: fn(&Slot) -> u8| {
        let values = slots.iter().map(of).map(i32::from);
        values.clone().min().unwrap_or(0) + values.max().unwrap_or(0)
    };
    let (across, down) = (twice_middle(|slot| slot.spot.x), twice_middle(|slot| slot.spot.y));
    for _ in 0..count {
        // A tile and its mirror image are equally far from the middle, so they go one after the other.
        let order = |&at: &usize| {
            let Spot { layer, x, y } = slots[at].spot;
            let off_middle = |at: u8, twice_middle: i32| (2 * i32::from(at) - twice_middle).abs();
            let has_mechanic = slots[at].mechanic.is_some();
            (has_mechanic, Reverse(layer), off_middle(x, across), off_middle(y, down), y)
        };
        let open = (0..slots.len()).filter(|&at| slots[at].kind.is_none());
        if let Some(top) = open.min_by_key(order) {
            slots.remove(top);
        }
    }
}
