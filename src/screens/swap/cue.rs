//! What Swap's steps can call for besides tweens.

use glam::Vec2;

use super::flourish::Flourish;
use crate::anim::{SpriteId, Timeline};
use crate::assets::{Sfx, Text};
use crate::rules::swap::{Face, Piece};

pub type SwapTimeline = Timeline<Piece, Cue>;
pub type Step = crate::anim::Step<Cue>;

/// Places are in board units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// An effect, its pitch, and the place that it comes from if any.
    Sound(Sfx, f32, Option<Vec2>),
    /// A piece bursts into chips.
    Pop(Vec2, Face),
    Flourish(Flourish),
    /// A piece has reached the cauldron.
    Splash(Face),
    Shake(f32),
    Cheer,
    /// From the second round on.
    Combo(u32),
    Announce(Text),
    AddScore(u64),
    SetScore(u64),
    /// This many seconds are left.
    Countdown(u32),

    // The session answers these itself, before it passes them on.
    Reface(SpriteId, Face),
    /// Moves are taken from now on.
    Open,
    /// Some cells have come to rest.
    Settled,
    /// Offer a hint, unless the count of the player's doings has moved on from this.
    Idle(u32),
    TimeUp,
    /// The last cascade and the last word are done.
    Over,
}

pub fn sound(effect: Sfx) -> Step {
    Step::Cue(Cue::Sound(effect, 1.0, None))
}

pub fn sound_at(effect: Sfx, place: Vec2) -> Step {
    Step::Cue(Cue::Sound(effect, 1.0, Some(place)))
}

pub fn flourish(flourish: Flourish) -> Step {
    Step::Cue(Cue::Flourish(flourish))
}
