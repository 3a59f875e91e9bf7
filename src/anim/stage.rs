//! The tween scheduler: a set of sprites and the tweens that run on them.

use std::ops::{Index, IndexMut};
use std::time::Duration;

use glam::Vec2;

use super::Tween;

/// Names a sprite. Once the sprite is removed, its id does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpriteId {
    slot: u32,
    generation: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    X,
    Y,
    ScaleX,
    ScaleY,
    Rotation,
    Alpha,
    /// How far the sprite is washed out to white.
    Flash,
    /// How far the sprite is darkened.
    Shade,
    /// How far the sprite is turned edge-on about its upright axis.
    Flip,
    /// Height above the sprite's place, for hops and arcs.
    Lift,
    /// Sprites are drawn from the lowest depth to the highest.
    Depth,
}

const PROPERTIES: usize = Property::Depth as usize + 1;

/// The value of every property of a sprite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose([f32; PROPERTIES]);

impl Pose {
    pub fn at(position: Vec2) -> Self {
        let pose = Self([0.0; PROPERTIES]).with(Property::X, position.x);
        pose.with(Property::Y, position.y).scaled(Vec2::ONE).with(Property::Alpha, 1.0)
    }

    pub fn with(mut self, property: Property, value: f32) -> Self {
        self[property] = value;
        self
    }

    pub fn scaled(self, scale: Vec2) -> Self {
        self.with(Property::ScaleX, scale.x).with(Property::ScaleY, scale.y)
    }

    pub fn hidden(self) -> Self {
        self.with(Property::Alpha, 0.0)
    }

    /// Where the sprite shows, its lift included.
    pub fn position(&self) -> Vec2 {
        Vec2::new(self[Property::X], self[Property::Y] - self[Property::Lift])
    }

    pub fn scale(&self) -> Vec2 {
        Vec2::new(self[Property::ScaleX] * (1.0 - self[Property::Flip]), self[Property::ScaleY])
    }
}

impl Index<Property> for Pose {
    type Output = f32;

    fn index(&self, property: Property) -> &f32 {
        &self.0[property as usize]
    }
}

impl IndexMut<Property> for Pose {
    fn index_mut(&mut self, property: Property) -> &mut f32 {
        &mut self.0[property as usize]
    }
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
    started: Duration,
    tween: Tween,
}

/// Sprites, each with a pose and a `Look` that only the caller understands.
pub struct Stage<Look> {
    slots: Vec<Slot<Look>>,
    free: Vec<u32>,
    running: Vec<Running>,
}

impl<Look> Default for Stage<Look> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new(), running: Vec::new() }
    }
}

impl<Look> Stage<Look> {
    pub fn spawn(&mut self, look: Look, pose: Pose) -> SpriteId {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Slot { generation: 0, look: None, pose, tweens: [None; PROPERTIES] });
            self.slots.len() as u32 - 1
        });
        let entry = &mut self.slots[slot as usize];
        (entry.look, entry.pose) = (Some(look), pose);
        SpriteId { slot, generation: entry.generation }
    }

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

    pub fn get(&self, id: SpriteId) -> Option<(&Look, &Pose)> {
        let slot = self.slot(id)?;
        Some((slot.look.as_ref()?, &slot.pose))
    }

    pub fn look_mut(&mut self, id: SpriteId) -> Option<&mut Look> {
        self.slot(id)?;
        self.slots[id.slot as usize].look.as_mut()
    }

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

    pub fn live_tweens(&self) -> usize {
        self.running.len()
    }

    /// Starts a tween from the value at `now`, in place of any that runs on the same property.
    pub fn start(&mut self, id: SpriteId, property: Property, tween: Tween, now: Duration) {
        self.cancel(id, property, now);
        let Some(slot) = self.slot(id) else { return };
        let from = slot.pose[property];
        self.slots[id.slot as usize].tweens[property as usize] = Some(self.running.len() as u32);
        self.running.push(Running { slot: id.slot, property, from, started: now, tween });
    }

    /// Stops a property's tween and leaves the value that it had at `now`.
    pub fn cancel(&mut self, id: SpriteId, property: Property, now: Duration) {
        if let Some(index) = self.slot(id).and_then(|slot| slot.tweens[property as usize]) {
            self.apply(index, now);
            self.forget(index);
        }
    }

    /// Brings every pose up to `now`, which must not run backwards.
    pub fn seek(&mut self, now: Duration) {
        for index in (0..self.running.len() as u32).rev() {
            if self.apply(index, now) {
                self.forget(index);
            }
        }
    }

    fn slot(&self, id: SpriteId) -> Option<&Slot<Look>> {
        self.slots.get(id.slot as usize).filter(|slot| slot.generation == id.generation)
    }

    /// Writes a tween's value to its sprite, and tells whether the tween is over.
    fn apply(&mut self, index: u32, now: Duration) -> bool {
        let Running { slot, property, from, started, tween } = self.running[index as usize];
        let elapsed = now.saturating_sub(started);
        self.slots[slot as usize].pose[property] = tween.sample(from, elapsed);
        tween.is_over(elapsed)
    }

    fn forget(&mut self, index: u32) {
        let gone = self.running.swap_remove(index as usize);
        self.slots[gone.slot as usize].tweens[gone.property as usize] = None;
        if let Some(moved) = self.running.get(index as usize) {
            self.slots[moved.slot as usize].tweens[moved.property as usize] = Some(index);
        }
    }
}
