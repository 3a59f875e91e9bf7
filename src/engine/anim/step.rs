//! Steps: an animation as plain data.

use std::time::Duration;

use glam::Vec2;

use super::{Ease, Property, SpriteId, Tween, seconds};

/// A piece of animation as data, which a [`Timeline`](super::Timeline) runs.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Step<Cue> {
    /// Lasts as long as its tween. Later steps do not wait for a tween that repeats for ever.
    Tween(SpriteId, Property, Tween),
    /// Does nothing for a time.
    Wait(Duration),
    /// Hands a value to whoever runs the timeline: a sound to play, points to show.
    Cue(Cue),
    /// Takes a sprite off the stage.
    Remove(SpriteId),
    /// Each starts as the one before ends.
    Sequence(Vec<Step<Cue>>),
    /// Starts together, and lasts until the longest has ended.
    All(Vec<Step<Cue>>),
    /// Starts here, but what follows does not wait for it.
    Detached(Box<Step<Cue>>),
}

impl<Cue> Step<Cue> {
    /// Does nothing for this many seconds.
    pub fn wait(length: f32) -> Self {
        Self::Wait(seconds(length))
    }

    /// One after another.
    pub fn sequence(steps: impl IntoIterator<Item = Self>) -> Self {
        Self::Sequence(steps.into_iter().collect())
    }

    /// Together.
    pub fn all(steps: impl IntoIterator<Item = Self>) -> Self {
        Self::All(steps.into_iter().collect())
    }

    /// This step, with nothing waiting for it.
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
    /// Jumps to a value.
    pub fn set<Cue>(self, property: Property, value: f32) -> Step<Cue> {
        Step::Tween(self, property, Tween::set(value))
    }

    /// Moves one property from wherever it then is.
    pub fn tween<Cue>(self, property: Property, to: f32, length: f32, ease: Ease) -> Step<Cue> {
        Step::Tween(self, property, Tween::to(to, length, ease))
    }

    /// Moves in a straight line.
    pub fn move_to<Cue>(self, to: Vec2, length: f32, ease: Ease) -> Step<Cue> {
        let axes = [(Property::X, to.x), (Property::Y, to.y)];
        Step::all(axes.map(|(axis, to)| self.tween(axis, to, length, ease)))
    }

    /// Grows or shrinks.
    pub fn scale_to<Cue>(self, to: Vec2, length: f32, ease: Ease) -> Step<Cue> {
        let axes = [(Property::ScaleX, to.x), (Property::ScaleY, to.y)];
        Step::all(axes.map(|(axis, to)| self.tween(axis, to, length, ease)))
    }

    /// Rises by `height` and comes down again, as a thrown thing does.
    #[doc(hidden)]
    pub fn hop<Cue>(self, height: f32, length: f32) -> Step<Cue> {
        Step::sequence([
            self.tween(Property::Lift, height, length / 2.0, Ease::QuadOut),
            self.tween(Property::Lift, 0.0, length / 2.0, Ease::QuadIn),
        ])
    }

    /// Rocks from side to side, less each time, and ends upright.
    #[doc(hidden)]
    pub fn wiggle<Cue>(self, angle: f32, length: f32) -> Step<Cue> {
        let swings = [1.0, -0.9, 0.6, -0.3, 0.0];
        let each = length / swings.len() as f32;
        Step::sequence(
            swings.map(|by| self.tween(Property::Rotation, by * angle, each, Ease::SineInOut)),
        )
    }
}
