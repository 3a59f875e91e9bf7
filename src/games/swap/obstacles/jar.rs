//! A jar: it shows what it holds, wobbles before it gives, and shatters.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::ObstacleView;
use super::motion::{STRAIN, chance, passing, shatter, swell, weaken};
use crate::assets::{Art, Sfx, Text};
use crate::engine::anim::{Burst, Ease, Property, SpriteId, wave};
use crate::engine::gfx::{Colour, Placement};
use crate::games::names;
use crate::games::swap::board::{CELL, centre};
use crate::games::swap::cue::{Cue, Step, SwapTimeline, burst, sound_at};
use crate::games::swap::debris::{Bits, Debris, PUFFS, TOSSED};
use crate::games::swap::field::Field;
use crate::games::swap::sprites::{Look, SpriteKey, Sprites};
use crate::rules::swap::{Aim, Cell, Hit, Obstacle, Piece};
use crate::ui::Canvas;

pub const JAR: ObstacleView = ObstacleView {
    icon: &[Art::Jar],
    stages: &[&[Art::Jar, Art::JarCrack, Art::JarHole], &[Art::Jar, Art::JarCrack], &[Art::Jar]],
    help_picture: &[Art::Jar],
    tip: Text::HelpJars,
    goal_name: Text::SayJars,
    reason: Text::WhyJars,
    cell_name: Text::SayJar,
    draw,
    take_hit,
    hit_length: STRAIN,
};

/// From the middle of its picture.
const PANEL: Vec2 = vec2(0.0, 12.0);
const MOUTH: Vec2 = vec2(0.0, -52.0);
// Seconds.
const GULP: f32 = 0.12;
const TOSS: f32 = 0.3;
const CHIPS: Debris = Debris::Of(&[Bits::solid(Art::JarShard, Burst { count: 3, ..TOSSED })]);
const SHARDS: Debris = Debris::Of(&[
    Bits::smoke(Art::Puff, Colour::hex(0xdfe6ff), Burst { count: 3, ..PUFFS }),
    Bits::solid(Art::JarShard, Burst { count: 11, size: 1.7, ..TOSSED }),
]);

fn draw(field: &Field<'_>, canvas: &mut Canvas, now: Duration) {
    let position = &field.session.position;
    let (gift, is_due) = (position.level().jars().gives, position.moves_to_gift() == 1);
    for (cell, hits, mut at) in field.shown(Obstacle::Jar) {
        let stir = if is_due { swell(passing(now, 1.7, chance(cell, 10), 0.7)) } else { 0.0 };
        at = at.turned(0.07 * stir * wave(now, 0.28, 0.0));
        JAR.stage(hits).iter().for_each(|&art| canvas.art(art, at));
        draw_gift(canvas, gift, at);
        // What the next move will bring peeps out.
        if is_due {
            draw_icon(canvas, gift, at, MOUTH - Vec2::Y * 5.0 * stir, 0.3);
        }
    }
}

/// Puts a picture of what it gives on a jar's belly.
pub fn draw_gift(canvas: &mut Canvas, gift: Aim, jar: Placement) {
    draw_icon(canvas, gift, jar, PANEL, 0.35);
}

fn draw_icon(canvas: &mut Canvas, gift: Aim, jar: Placement, offset: Vec2, size: f32) {
    let position = jar.position + Vec2::from_angle(jar.rotation).rotate(offset * jar.scale);
    let at = Placement { position, ..jar }.scaled(size);
    names::aim(gift).iter().for_each(|&art| canvas.art(art, at));
}

fn take_hit(sprite: SpriteId, hit: Hit, _: &Sprites) -> Step {
    let place = centre(hit.cell);
    if hit.left == 0 {
        let gone = shatter(sprite, place, 1.2, SHARDS, Sfx::JarBreak);
        return Step::sequence([gone, Step::Cue(Cue::Shake(1.5))]);
    }
    Step::sequence([
        sprite.tween(Property::Rotation, -0.14, STRAIN, Ease::QuadIn),
        sound_at(Sfx::JarHit, place),
        burst(place, CHIPS),
        weaken(sprite, Obstacle::Jar, hit),
        sprite.wiggle(0.2, 0.45).detached(),
    ])
}

/// The jar gulps and tosses `gift` into a cell beside it, where it bursts the piece that is `taken`.
pub fn give(
    [jar, cell]: [Cell; 2],
    gift: Look,
    taken: Option<Piece>,
    sprites: &mut Sprites,
    timeline: &mut SwapTimeline,
) -> Step {
    let heave = sprites.get(SpriteKey::Obstacle(jar, Obstacle::Jar)).map(|sprite| {
        let spring =
            [vec2(0.9, 1.16), Vec2::ONE].map(|to| sprite.scale_to(to, GULP, Ease::QuadOut));
        let squash = sprite.scale_to(vec2(1.14, 0.84), GULP, Ease::QuadOut);
        Step::sequence([squash].into_iter().chain(spring))
    });
    let lost = taken.and_then(|piece| {
        let sprite = sprites.take(SpriteKey::Piece(piece.id))?;
        let chips = burst(centre(cell), Debris::Chips(piece.face));
        Some(Step::all([chips, Step::Remove(sprite)]).after(GULP + TOSS))
    });
    let sprite = sprites.add(gift, centre(jar) + MOUTH, timeline);
    let toss = Step::sequence([
        sprite.scale_to(Vec2::splat(0.3), 0.0, Ease::Linear),
        Step::all([sprite.set(Property::Alpha, 1.0), sprite.set(Property::Depth, 2.0)]),
        Step::all([
            sprite.move_to(centre(cell), TOSS, Ease::QuadIn),
            sprite.hop(0.45 * CELL, TOSS),
            sprite.scale_to(Vec2::splat(1.1), TOSS, Ease::QuadIn),
        ]),
        sound_at(Sfx::Land, centre(cell)),
        sprite.scale_to(Vec2::ONE, 0.08, Ease::QuadOut),
        sprite.set(Property::Depth, 0.0),
    ]);
    let steps = [sound_at(Sfx::JarGive, centre(jar)), toss.after(GULP)];
    Step::all(steps.into_iter().chain(heave).chain(lost))
}
