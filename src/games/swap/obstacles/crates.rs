//! A crate: something knocks inside it, and it splinters.

use std::f32::consts::TAU;
use std::time::Duration;

use glam::{Vec2, vec2};

use super::ObstacleView;
use super::motion::{STRAIN, chance, passing, shatter, swell, weaken};
use crate::assets::{Art, Sfx, Text};
use crate::engine::anim::{Burst, Ease, SpriteId};
use crate::engine::gfx::Colour;
use crate::games::swap::board::centre;
use crate::games::swap::cue::{Cue, Step, burst, sound_at};
use crate::games::swap::debris::{Bits, Debris, PUFFS, TOSSED};
use crate::games::swap::field::Field;
use crate::games::swap::sprites::Sprites;
use crate::rules::swap::{Hit, Obstacle};
use crate::ui::Canvas;

pub const CRATE: ObstacleView = ObstacleView {
    icon: &[Art::Crate2],
    stages: &[&[Art::Crate1], &[Art::Crate2], &[Art::Crate3]],
    help_picture: &[Art::Crate2],
    tip: Text::HelpCrates,
    goal_name: Text::SayCrates,
    reason: Text::WhyCrates,
    cell_name: Text::SayCrate,
    draw,
    take_hit,
    hit_length: STRAIN,
};

const SPLINTERS: Debris = Debris::Of(&[Bits::solid(Art::Splinter, Burst { count: 5, ..TOSSED })]);
const PLANKS: Debris = Debris::Of(&[
    Bits::smoke(Art::Puff, Colour::hex(0xd9b384), Burst { count: 3, ..PUFFS }),
    Bits::solid(Art::Splinter, Burst { count: 9, size: 1.9, ..TOSSED }),
]);

fn draw(field: &Field<'_>, canvas: &mut Canvas, now: Duration) {
    for (cell, hits, at) in field.shown(Obstacle::Crate) {
        let part = passing(now, 11.0, chance(cell, 3), 0.45);
        let knock = swell(part);
        let at = at.turned(0.04 * knock * (2.0 * TAU * part).sin()).scaled(1.0 + 0.03 * knock);
        canvas.art([Art::Crate1, Art::Crate2, Art::Crate3][usize::from(hits - 1)], at);
    }
}

fn take_hit(sprite: SpriteId, hit: Hit, _: &Sprites) -> Step {
    let place = centre(hit.cell);
    if hit.left == 0 {
        let gone = shatter(sprite, place, 1.2, PLANKS, Sfx::CrateBreak);
        return Step::sequence([gone, Step::Cue(Cue::Shake(1.5))]);
    }
    let recoil = [sprite.scale_to(Vec2::ONE, 0.45, Ease::ElasticOut), sprite.wiggle(0.13, 0.34)];
    Step::sequence([
        sprite.scale_to(vec2(1.1, 0.84), STRAIN, Ease::QuadIn),
        sound_at(Sfx::CrateHit, place),
        burst(place, SPLINTERS),
        weaken(sprite, Obstacle::Crate, hit),
        Step::all(recoil).detached(),
    ])
}
