//! Steps: an animation as plain data.

use std::time::Duration;

use glam::Vec2;

use super::{Ease, Property, SpriteId, Tween, seconds};

#[derive(Clone, Debug, PartialEq)]
pub enum Step<Cue> {
    /// Lasts as long as its tween. Later steps do not wait for a tween that repeats for ever.
    Tween(SpriteId, Property, Tween),
    Wait(Duration),
    /// Hands a value to whoever runs the timeline: a sound to play, points to show.
    Cue(Cue),
    Remove(SpriteId),
    Sequence(Vec<Step<Cue>>),
    /// Starts together, and lasts until the longest has ended.
    All(Vec<Step<Cue>>),
    /// Starts here, but what follows does not wait for it.
    Detached(Box<Step<Cue>>),
}

impl<Cue> Step<Cue> {
    pub fn wait(length: f32) -> Self {
        Self::Wait(seconds(length))
    }

    pub fn sequence(steps: impl IntoIterator<Item = Self>) -> Self {
        Self::Sequence(steps.into_iter().collect())
    }

    pub fn all(steps: impl IntoIterator<Item = Self>) -> Self {
        Self::All(steps.into_iter().collect())
    }

    pub fn detached(self) -> Self {
        Self::Detached(Box::new(self))
    }

    /// This step, `delay` seconds later.
    pub fn after(self, delay: f32) -> Self {
        Self::sequence([Self::wait(delay), self])
    }
}

/// Shorthand for the steps that act on one sprite. Lengths are in seconds.
impl SpriteId {
    pub fn set<Cue>(self, property: Property, value: f32) -> Step<Cue> {
        Step::Tween(self, property, Tween::set(value))
    }

    pub fn tween<Cue>(self, property: Property, to: f32, length: f32, ease: Ease) -> Step<Cue> {
        Step::Tween(self, property, Tween::to(to, length, ease))
    }

    pub fn move_to<Cue>(self, to: Vec2, length: f32, ease: Ease) -> Step<Cue> {
        let axes = [(Property::X, to.x), (Property::Y, to.y)];
        Step::all(axes.map(|(axis, to)| self.tween(axis, to, length, ease)))
    }

    pub fn scale_to<Cue>(self, to: Vec2, length: f32, ease: Ease) -> Step<Cue> {
        let axes = [(Property::ScaleX, to.x), (Property::ScaleY, to.y)];
        Step::all(axes.map(|(axis, to)| self.tween(axis, to, length, ease)))
    }

    /// Rises by `height` and comes down again, as a thrown thing does.
    pub fn hop<Cue>(self, height: f32, length: f32) -> Step<Cue> {
        Step::sequence([
            self.tween(Property::Lift, height, length / 2.0, Ease::QuadOut),
            self.tween(Property::Lift, 0.0, length / 2.0, Ease::QuadIn),
        ])
    }

    /// Rocks from side to side, less each time, and ends upright.
    pub fn wiggle<Cue>(self, angle: f32, length: f32) -> Step<Cue> {
        let swings = [1.0, -0.9, 0.6, -0.3, 0.0];
        let each = length / swings.len() as f32;
        Step::sequence(
            swings.map(|by| self.tween(Property::Rotation, by * angle, each, Ease::SineInOut)),
        )
    }
}
