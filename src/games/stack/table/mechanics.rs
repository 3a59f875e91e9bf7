//! The steps of ice, locks and ribbons.

use std::time::Duration;

use super::choreography::{Step, lane, sound};
use super::{Cue, Table};
use crate::assets::Sfx;
use crate::engine::anim::seconds;
use crate::games::stack::mechanics::CHANGE;
use crate::games::stack::scenery::KEY_FLIGHT;
use crate::rules::stack::{Lock, Mechanic, Place, TileId};

impl Table {
    /// Counts ice down as the triple bursts. Only ice that shows makes splinters or a sound.
    pub(super) fn chip(&mut self, tiles: &[(TileId, u8)]) {
        let seen: Vec<_> =
            tiles.iter().filter(|&&(tile, _)| self.exposed(tile).is_some()).collect();
        let thaws = seen.iter().any(|&&(_, left)| left == 0);
        let effect = (!seen.is_empty()).then_some(if thaws { Sfx::IceThaw } else { Sfx::IceChip });
        let splinters =
            seen.iter().map(|&&(tile, left)| Step::Cue(Cue::Splinters(tile, left == 0)));
        let rest = |&(tile, left): &(TileId, u8)| (tile, (left > 0).then_some(Mechanic::Ice(left)));
        let step = Step::all(splinters.chain(effect.map(sound)));
        self.timeline.push_after(self.bursting, step, &[]);
        self.change(self.bursting, tiles.iter().map(rest));
    }

    /// The key flies from its triple to each lock that shows, and then they all open.
    pub(super) fn unlock(&mut self, key: TileId, lock: Lock, tiles: &[TileId]) {
        let seen = tiles.iter().filter(|&&tile| self.exposed(tile).is_some());
        let flights = Step::all(seen.map(|&tile| Step::Cue(Cue::Key(lock, key, tile))));
        let step = Step::all([flights, sound(Sfx::LockOpen).after(KEY_FLIGHT).detached()]);
        self.timeline.push_after(self.bursting, step, &[]);
        let opened = tiles.iter().map(|&tile| (tile, None)).chain([(key, None)]);
        self.change(self.bursting + seconds(KEY_FLIGHT), opened);
    }

    /// Shows the tiles with these mechanics from `when` on. No move waits for that.
    pub(super) fn change(
        &mut self,
        when: Duration,
        tiles: impl Iterator<Item = (TileId, Option<Mechanic>)>,
    ) {
        let cues = tiles.map(|(tile, mechanic)| Step::Cue(Cue::Mechanic(tile, mechanic)));
        self.timeline.push_after(when, Step::all(cues.chain([Step::wait(CHANGE)])).detached(), &[]);
    }

    /// Shows that nothing can be picked: every free tile strains at what holds it.
    pub(super) fn strain(&mut self) {
        let is_free = |tile: &TileId| {
            let planned = &self.planned[tile.index()];
            planned.place == Place::Board && planned.shade == 0.0
        };
        let tiles: Vec<_> = self.present().filter(is_free).collect();
        let step = Step::all(tiles.iter().map(|&tile| self.sprite(tile).wiggle(0.12, 0.45)));
        let lanes: Vec<_> = tiles.into_iter().map(lane).collect();
        self.timeline.push_after(self.timeline.still_at(), step, &lanes);
    }
}
