//! Gives a kind to each slot that the drawing leaves open.

use anyhow::{Context, Result, ensure};
use rand::Rng;
use tercet::rules::stack::{Kind, Level, Tile, TileId};

use super::drawing::{Drawing, Slot};

/// The kinds for the open slots, in runs that make whole triples with what is drawn.
pub fn runs(drawing: &Drawing) -> Result<Vec<Vec<Kind>>> {
    let drawn = |kind| drawing.slots.iter().filter(|slot| slot.kind == Some(kind)).count();
    let rest_of_triple = |kind| vec![kind; drawn(kind).next_multiple_of(3) - drawn(kind)];
    let mut runs: Vec<_> = Kind::all().map(rest_of_triple).filter(|run| !run.is_empty()).collect();
    let open = drawing.slots.iter().filter(|slot| slot.kind.is_none()).count();
    let needed = runs.iter().flatten().count();
    ensure!(needed <= open, "the drawn kinds lack {needed} tiles, but only {open} are left open");
    for _ in 0..(open - needed) / 3 {
        let count = |&&kind: &&Kind| {
            drawn(kind) + runs.iter().flatten().filter(|&&other| other == kind).count()
        };
        let rarest = *drawing.kinds.iter().min_by_key(count).context("`kinds` is empty")?;
        runs.push(vec![rarest; 3]);
    }
    Ok(runs)
}

/// Lays the runs along an order of removal, with each tile up to `spread` picks out of its turn.
/// The wider the spread, the more must be held in the tray. The level may be unwinnable.
pub fn deal(
    drawing: &Drawing,
    runs: &[Vec<Kind>],
    spread: u32,
    rng: &mut impl Rng,
) -> Result<Level> {
    let slots = &drawing.slots;
    let mut runs = runs.to_vec();
    runs.sort_by_cached_key(|_| rng.next_u32());
    let open = removal_order(slots, rng).into_iter().filter(|&id| slots[id].kind.is_none());
    let mut turns: Vec<_> = (0..).zip(open).collect();
    turns.sort_by_cached_key(|&(turn, _)| turn + rng.next_u32() % (spread + 1));

    let mut kinds: Vec<_> = slots.iter().map(|slot| slot.kind).collect();
    for ((_, id), kind) in turns.into_iter().zip(runs.concat()) {
        kinds[id] = Some(kind);
    }
    let tile = |(slot, kind): (&Slot, _)| Tile::new(slot.at.x, slot.at.y, slot.layer, kind);
    let face_down = (0..).zip(slots).filter(|(_, slot)| slot.face_down);
    Ok(Level::new(slots.iter().zip(kinds.into_iter().flatten()).map(tile))?
        .with_tray(drawing.tray)?
        .with_face_down(face_down.map(|(id, _)| TileId::new(id)))?)
}

/// Takes a random free tile until none is left.
fn removal_order(slots: &[Slot], rng: &mut impl Rng) -> Vec<usize> {
    let under = |id: usize| (0..id).filter(move |&lower| slots[lower].at.overlaps(slots[id].at));
    let mut covers = vec![0; slots.len()];
    (0..slots.len()).flat_map(under).for_each(|lower| covers[lower] += 1);
    let mut free: Vec<_> = (0..slots.len()).filter(|&id| covers[id] == 0).collect();
    let mut order = Vec::new();
    while !free.is_empty() {
        let id = free.swap_remove(rng.next_u32() as usize % free.len());
        order.push(id);
        for lower in under(id) {
            covers[lower] -= 1;
            free.extend((covers[lower] == 0).then_some(lower));
        }
    }
    order
}
