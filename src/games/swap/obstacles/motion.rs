//! The motions that several obstacles share.

use std::f32::consts::PI;
use std::time::Duration;

use glam::Vec2;

use crate::assets::Sfx;
use crate::engine::anim::{Ease, Property, SpriteId, cycle, scatter};
use crate::games::swap::cue::{Cue, Step, burst, flash, sound_at};
use crate::games::swap::debris::Debris;
use crate::games::swap::sprites::Look;
use crate::rules::swap::{Cell, Hit, Obstacle};

/// Seconds from a hit to the moment that a thing gives way.
pub const STRAIN: f32 = 0.1;

/// Shows an obstacle with the strength that a hit has left it.
pub fn weaken(sprite: SpriteId, obstacle: Obstacle, hit: Hit) -> Step {
    let restyle = Step::Cue(Cue::Restyle(sprite, Look::Obstacle(hit.cell, obstacle, hit.left)));
    Step::all([restyle, flash(sprite, 0.18).detached()])
}

/// Swells to `size` and bursts.
pub fn shatter(sprite: SpriteId, place: Vec2, size: f32, debris: Debris, effect: Sfx) -> Step {
    let swell = Step::all([
        sprite.scale_to(Vec2::splat(size), STRAIN, Ease::QuadOut),
        sprite.tween(Property::Flash, 0.6, STRAIN, Ease::QuadIn),
    ]);
    Step::sequence([swell, sound_at(effect, place), burst(place, debris), Step::Remove(sprite)])
}

/// A number from 0 to 1 that is fixed for a cell, so that neighbours move out of step.
pub fn chance(cell: Cell, salt: u32) -> f32 {
    scatter(u32::from(cell.row) << 8 | u32::from(cell.column), salt)
}

/// Runs from 0 to 1 in `length` seconds of every `period`, `lag` periods late, and then stays at 1.
pub fn passing(now: Duration, period: f32, lag: f32, length: f32) -> f32 {
    ((cycle(now, period) + 1.0 - lag).fract() * period / length).min(1.0)
}

/// From 0 up to 1 and back, as `part` runs from 0 to 1.
pub fn swell(part: f32) -> f32 {
    (part * PI).sin().max(0.0)
}
