//! What Swap's steps can call for besides tweens.

use std::time::Duration;

use glam::Vec2;

use super::board;
use super::debris::Debris;
use super::flourish::Flourish;
use super::sprites::Look;
use crate::assets::{Sfx, Text};
use crate::engine::anim::{Ease, Lane, Property, SpriteId, Timeline};
use crate::rules::swap::{Cell, Face};

pub type SwapTimeline = Timeline<Look, Cue>;
pub type Step = crate::engine::anim::Step<Cue>;

/// Places are in board units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// An effect, its pitch, and the place that it comes from if any.
    Sound(Sfx, f32, Option<Vec2>),
    Burst(Vec2, Debris),
    Flourish(Flourish),
    /// A piece has reached the cauldron.
    Splash(Face),
    Shake(f32),
    /// What is in this cell will not be moved.
    Rattle(Cell),
    Cheer,
    /// From the second round on.
    Combo(u32),
    Announce(Text),
    AddScore(u64),
    SetScore(u64),
    Count(Count),
    /// This many seconds are left.
    Countdown(u32),
    /// Warn that moves are running out, unless another has been made since.
    LastMoves,
    Won,

    // The session answers these itself, before it passes them on.
    Restyle(SpriteId, Look),
    /// The finale has spent all but this many moves.
    MovesLeft(u32),
    /// Moves are taken from now on.
    Open,
    /// Some cells have come to rest.
    Settled,
    /// Offer advice, unless the count of the player's actions has moved on from this.
    Idle(u32),
    /// The last cascade and the last word are done.
    Over,
}

/// A change to a goal's counter. It is a difference, as things may arrive there in any order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count {
    pub goal: usize,
    pub change: i64,
    /// Whether this is the change that met the goal in the rules.
    pub is_last: bool,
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

pub fn burst(place: Vec2, debris: Debris) -> Step {
    Step::Cue(Cue::Burst(place, debris))
}

pub fn add_score(points: u32) -> Step {
    Step::Cue(Cue::AddScore(points.into()))
}

/// Turns a sprite white and lets it fade back.
pub fn flash(sprite: SpriteId, length: f32) -> Step {
    Step::sequence([
        sprite.set(Property::Flash, 1.0),
        sprite.tween(Property::Flash, 0.0, length, Ease::QuadOut),
    ])
}

/// Queues a step on these cells' lanes, and returns when it ends by announcing that they may rest.
pub fn push(
    timeline: &mut SwapTimeline,
    earliest: Duration,
    step: Step,
    cells: &[Cell],
) -> Duration {
    let lanes: Vec<Lane> = cells.iter().copied().map(board::lane).collect();
    timeline.push_after(earliest, Step::sequence([step, Step::Cue(Cue::Settled)]), &lanes)
}
