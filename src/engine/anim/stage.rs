//! The tween scheduler: a set of sprites and the tweens that run on them.

use std::time::Duration;

use super::pose::PROPERTIES;
use super::tween::nanos;
use super::{Pose, Property, Tween};

/// Names a sprite. Once the sprite is removed, its id does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpriteId {
    slot: u32,
    generation: u32,
}

struct Slot<Look> {
    generation: u32,
    look: Option<Look>,
    pose: Pose,
    /// For each property, where its tween is in `Stage::running`.
    tweens: [Option<u32>; PROPERTIES],
}

struct Running {
    slot: u32,
    property: Property,
    from: f32,
    /// In nanoseconds.
    started: u64,
    tween: Tween,
}

impl Running {
    /// Writes the tween's value to its sprite, and tells whether the tween is over.
    #[inline]
    fn apply<Look>(&self, slots: &mut [Slot<Look>], now: u64) -> bool {
        let (value, is_over) = self.tween.after(self.from, now.saturating_sub(self.started));
        slots[self.slot as usize].pose[self.property] = value;
        is_over
    }
}

/// Sprites, each with a pose and a `Look` that only the caller understands.
pub struct Stage<Look> {
    slots: Vec<Slot<Look>>,
    free: Vec<u32>,
    running: Vec<Running>,
    /// The time of the last `seek`, until a tween starts. It spares a seek when cues share a time.
    shown: Option<Duration>,
}

impl<Look> Default for Stage<Look> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new(), running: Vec::new(), shown: None }
    }
}

impl<Look> Stage<Look> {
    /// Adds a sprite.
    pub fn spawn(&mut self, look: Look, pose: Pose) -> SpriteId {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Slot { generation: 0, look: None, pose, tweens: [None; PROPERTIES] });
            // Room is made now, so that removing a sprite or starting its tweens never allocates.
            self.free.reserve(self.slots.len());
            self.running.reserve(self.slots.len() * PROPERTIES - self.running.len());
            self.slots.len() as u32 - 1
        });
        let entry = &mut self.slots[slot as usize];
        (entry.look, entry.pose) = (Some(look), pose);
        SpriteId { slot, generation: entry.generation }
    }

    /// Takes a sprite away, with its tweens.
    pub fn remove(&mut self, id: SpriteId) {
        if self.slot(id).is_none() {
            return;
        }
        for property in 0..PROPERTIES {
            if let Some(index) = self.slots[id.slot as usize].tweens[property] {
                self.forget(index);
            }
        }
        let slot = &mut self.slots[id.slot as usize];
        (slot.look, slot.generation) = (None, slot.generation.wrapping_add(1));
        self.free.push(id.slot);
    }

    /// `None` once the sprite has been removed.
    pub fn get(&self, id: SpriteId) -> Option<(&Look, &Pose)> {
        let slot = self.slot(id)?;
        Some((slot.look.as_ref()?, &slot.pose))
    }

    /// For changing what a sprite shows.
    pub fn look_mut(&mut self, id: SpriteId) -> Option<&mut Look> {
        self.slot(id)?;
        self.slots[id.slot as usize].look.as_mut()
    }

    /// Every sprite, in no set order.
    pub fn iter(&self) -> impl Iterator<Item = (SpriteId, &Look, &Pose)> {
        self.slots.iter().zip(0..).filter_map(|(entry, slot)| {
            let id = SpriteId { slot, generation: entry.generation };
            Some((id, entry.look.as_ref()?, &entry.pose))
        })
    }

    /// Fills `order` with the sprites that can be seen, from back to front.
    pub fn sort_visible(&self, order: &mut Vec<SpriteId>) {
        order.clear();
        let visible = self.iter().filter(|(_, _, pose)| pose[Property::Alpha] > 0.0);
        order.extend(visible.map(|(id, _, _)| id));
        let depth = |id: &SpriteId| self.slots[id.slot as usize].pose[Property::Depth];
        order.sort_unstable_by(|a, b| depth(a).total_cmp(&depth(b)).then(a.slot.cmp(&b.slot)));
    }

    #[doc(hidden)]
    pub fn live_tweens(&self) -> usize {
        self.running.len()
    }

    /// Starts a tween from the value at `now`, in place of any that runs on the same property.
    #[doc(hidden)]
    pub fn start(&mut self, id: SpriteId, property: Property, tween: Tween, now: Duration) {
        self.cancel(id, property, now);
        let Some(slot) = self.slot(id) else { return };
        let from = slot.pose[property];
        self.shown = None;
        self.slots[id.slot as usize].tweens[property as usize] = Some(self.running.len() as u32);
        self.running.push(Running { slot: id.slot, property, from, started: nanos(now), tween });
    }

    /// Stops a property's tween and leaves the value that it had at `now`.
    #[doc(hidden)]
    pub fn cancel(&mut self, id: SpriteId, property: Property, now: Duration) {
        if let Some(index) = self.slot(id).and_then(|slot| slot.tweens[property as usize]) {
            self.running[index as usize].apply(&mut self.slots, nanos(now));
            self.forget(index);
        }
    }

    /// Brings every pose up to `now`, which must not run backwards.
    #[doc(hidden)]
    pub fn seek(&mut self, now: Duration) {
        if self.shown.replace(now) == Some(now) {
            return;
        }
        let now = nanos(now);
        for index in (0..self.running.len()).rev() {
            if self.running[index].apply(&mut self.slots, now) {
                self.forget(index as u32);
            }
        }
    }

    fn slot(&self, id: SpriteId) -> Option<&Slot<Look>> {
        self.slots.get(id.slot as usize).filter(|slot| slot.generation == id.generation)
    }

    fn forget(&mut self, index: u32) {
        let gone = self.running.swap_remove(index as usize);
        self.slots[gone.slot as usize].tweens[gone.property as usize] = None;
        if let Some(moved) = self.running.get(index as usize) {
            self.slots[moved.slot as usize].tweens[moved.property as usize] = Some(index);
        }
    }
}
