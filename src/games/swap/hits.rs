//! The choreography of obstacles: how each takes a hit, breaks, leaves or spreads.

use glam::{Vec2, vec2};

use super::board::{CELL, centre};
use super::cast::{Cast, Look, Obstacle, Part};
use super::cue::{Cue, Step, SwapTimeline, burst, flash, sound_at};
use super::debris::Debris;
use crate::assets::Sfx;
use crate::engine::anim::{Ease, Property, SpriteId};
use crate::rules::swap::{Cell, Piece};

// Seconds.
/// From a hit to the moment that a thing gives way.
pub const STRAIN: f32 = 0.1;
/// From a mooncake's landing until it is through the exit.
pub const DELIVERY: f32 = 0.3;
pub const CREEP: f32 = 0.5;

pub fn thaw(cell: Cell, left: u8, cast: &mut Cast) -> Option<Step> {
    let (place, part) = (centre(cell), Part::Frost(cell));
    let sprite = if left == 0 { cast.take(part) } else { cast.get(part) }?;
    let (pitch, change) = match left {
        0 => (1.12, Step::Remove(sprite)),
        _ => (0.94, wear(sprite, cell, Obstacle::Frost(left))),
    };
    Some(Step::sequence([
        sprite.tween(Property::Flash, 0.8, STRAIN, Ease::QuadIn),
        Step::Cue(Cue::Sound(Sfx::FrostCrack, pitch, Some(place))),
        burst(place, Debris::Ice),
        change,
    ]))
}

pub fn hit_crate(cell: Cell, left: u8, cast: &mut Cast) -> Option<Step> {
    let (place, part) = (centre(cell), Part::Blocker(cell));
    if left == 0 {
        let sprite = cast.take(part)?;
        let gone = give_way(sprite, place, 1.2, Debris::Planks, Sfx::CrateBreak);
        return Some(Step::sequence([gone, Step::Cue(Cue::Shake(1.5))]));
    }
    let sprite = cast.get(part)?;
    let recoil = [sprite.scale_to(Vec2::ONE, 0.45, Ease::ElasticOut), sprite.wiggle(0.13, 0.34)];
    Some(Step::sequence([
        sprite.scale_to(vec2(1.1, 0.84), STRAIN, Ease::QuadIn),
        sound_at(Sfx::CrateHit, place),
        burst(place, Debris::Splinters),
        wear(sprite, cell, Obstacle::Crate(left)),
        Step::all(recoil).detached(),
    ]))
}

/// The piece swells until its chain gives.
pub fn unchain(piece: Piece, cell: Cell, cast: &mut Cast) -> Option<Step> {
    let (chain, freed) = (cast.take(Part::Blocker(cell))?, cast.piece(piece)?);
    let swell = [1.22, 1.0].map(|size| freed.scale_to(Vec2::splat(size), STRAIN, Ease::QuadOut));
    let snap = give_way(chain, centre(cell), 1.25, Debris::Links, Sfx::ChainSnap);
    Some(Step::all([snap, Step::sequence(swell)]))
}

pub fn clear_mist(cell: Cell, cast: &mut Cast) -> Option<Step> {
    let (sprite, place) = (cast.take(Part::Blocker(cell))?, centre(cell));
    let length = 2.0 * STRAIN;
    let thin = Step::all([
        sound_at(Sfx::MistClear, place),
        burst(place, Debris::Wisps),
        sprite.scale_to(Vec2::splat(1.3), length, Ease::QuadOut),
        sprite.tween(Property::Lift, 0.2 * CELL, length, Ease::QuadOut),
        sprite.tween(Property::Alpha, 0.0, length, Ease::QuadIn),
    ]);
    Some(Step::sequence([thin, Step::Remove(sprite)]))
}

/// A mooncake hops, and drops out through the frame.
pub fn deliver(piece: Piece, cell: Cell, cast: &mut Cast) -> Option<Step> {
    let (sprite, place) = (cast.take(Part::Piece(piece.id))?, centre(cell));
    let exit = place + Vec2::Y * CELL / 2.0;
    Some(Step::sequence([
        Step::all([sprite.hop(0.16 * CELL, DELIVERY / 2.0), flash(sprite, DELIVERY / 2.0)]),
        sound_at(Sfx::Mooncake, exit),
        sprite.tween(Property::Y, place.y + CELL, DELIVERY / 2.0, Ease::SineIn),
        burst(exit, Debris::Crumbs),
        Step::Cue(Cue::Cheer),
        Step::Remove(sprite),
    ]))
}

/// A tongue of mist rolls out of its bank and over a piece, which shivers and is lost in it.
pub fn spread(
    from: Cell,
    cell: Cell,
    piece: Piece,
    cast: &mut Cast,
    timeline: &mut SwapTimeline,
) -> Step {
    let tongue = cast.enter(Look::Obstacle(cell, Obstacle::Mist), centre(from), timeline);
    let roll = Step::all([
        tongue.move_to(centre(cell), CREEP, Ease::SineInOut),
        tongue.scale_to(Vec2::ONE, CREEP, Ease::SineInOut),
    ]);
    let lost = cast.take(Part::Piece(piece.id)).map(|sprite| {
        let shrink = sprite.scale_to(Vec2::splat(0.5), CREEP, Ease::CubicIn);
        Step::sequence([Step::all([shrink, sprite.wiggle(0.2, CREEP)]), Step::Remove(sprite)])
    });
    Step::sequence([
        tongue.scale_to(Vec2::splat(0.55), 0.0, Ease::Linear),
        tongue.set(Property::Alpha, 1.0),
        sound_at(Sfx::MistSpread, centre(cell)),
        Step::all([roll].into_iter().chain(lost)),
    ])
}

/// Shows an obstacle with one layer or hit less.
fn wear(sprite: SpriteId, cell: Cell, worn: Obstacle) -> Step {
    let restyle = Step::Cue(Cue::Restyle(sprite, Look::Obstacle(cell, worn)));
    Step::all([restyle, flash(sprite, 0.18).detached()])
}

fn give_way(sprite: SpriteId, place: Vec2, size: f32, debris: Debris, effect: Sfx) -> Step {
    let swell = Step::all([
        sprite.scale_to(Vec2::splat(size), STRAIN, Ease::QuadOut),
        sprite.tween(Property::Flash, 0.6, STRAIN, Ease::QuadIn),
    ]);
    Step::sequence([swell, sound_at(effect, place), burst(place, debris), Step::Remove(sprite)])
}
