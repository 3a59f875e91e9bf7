//! Mist: one heaving bank, which thins away or rolls over a piece.

use std::f32::consts::TAU;
use std::time::Duration;

use glam::{IVec2, Vec2};

use super::ObstacleView;
use super::motion::{STRAIN, chance};
use crate::assets::{Art, Sfx, Text};
use crate::engine::anim::{Burst, Ease, Property, SpriteId, cycle, wave};
use crate::engine::gfx::{Colour, Placement};
use crate::games::swap::board::{CELL, Cells, SIDES, centre};
use crate::games::swap::cue::{Step, SwapTimeline, burst, sound_at};
use crate::games::swap::debris::{Bits, Debris, PUFFS};
use crate::games::swap::field::Field;
use crate::games::swap::sprites::{Look, SpriteKey, Sprites};
use crate::rules::swap::{Cell, Hit, Obstacle, Piece};
use crate::ui::Canvas;

pub const MIST: ObstacleView = ObstacleView {
    icon: ICON,
    stages: &[ICON],
    help_picture: ICON,
    tip: Text::HelpMist,
    goal_name: Text::SayMist,
    reason: Text::WhyMist,
    cell_name: Text::SayMist,
    draw,
    take_hit,
    hit_length: STRAIN,
};

const ICON: &[Art] = &[Art::MistEdge, Art::Mist, Art::MistCurl];
/// Seconds that mist takes to spread to a cell.
const CREEP: f32 = 0.5;
const DRIFT: Burst = Burst { count: 3, size: 1.5, life: 0.7, ..PUFFS };
const WISPS: Debris = Debris::Of(&[
    Bits::smoke(Art::Puff, Colour::hex(0xe4f1fa), DRIFT),
    Bits::smoke(
        Art::MistCurl,
        Colour::WHITE,
        Burst { size: 0.6, spin: 7.0, speed: 4.5 * CELL, ..DRIFT },
    ),
]);

/// All the rims and then all the bodies, so that neighbours merge.
fn draw(field: &Field<'_>, canvas: &mut Canvas, now: Duration) {
    let mist = || field.shown(Obstacle::Mist).map(|(cell, _, at)| (cell, at));
    let is_settled = |&(cell, at): &(Cell, Placement)| at.position == centre(cell);
    let bank: Cells = mist().filter(is_settled).map(|(cell, _)| cell).collect();
    let heaving = |cell, at: Placement| {
        let phase = chance(cell, 6);
        at.scaled(1.0 + 0.03 * wave(now, 3.1, phase))
            .turned(0.2 * (chance(cell, 8) - 0.5) + 0.05 * wave(now, 4.7, 3.0 * phase))
    };
    let has_rim = |cell| SIDES.into_iter().any(|side| !bank.contains_beside(cell, side));
    for (cell, at) in mist().filter(|&(cell, _)| has_rim(cell)) {
        canvas.art(Art::MistEdge, heaving(cell, at));
    }
    // Inside the bank there are no rims, so a small puff stops the chink where four cells meet.
    let is_inner =
        |cell| [IVec2::X, IVec2::Y, IVec2::ONE].iter().all(|&by| bank.contains_beside(cell, by));
    for (_, at) in mist().filter(is_settled).filter(|&(cell, _)| is_inner(cell)) {
        canvas.art(Art::Mist, Placement { position: at.position + CELL / 2.0, ..at }.scaled(0.4));
    }
    for (cell, at) in mist() {
        canvas.art(Art::Mist, heaving(cell, at));
    }
    for (cell, at) in mist() {
        canvas.art(
            Art::MistCurl,
            at.scaled(0.75 + 0.25 * chance(cell, 9))
                .turned(TAU * (cycle(now, 16.0) + chance(cell, 7))),
        );
    }
}

fn take_hit(sprite: SpriteId, hit: Hit, _: &Sprites) -> Step {
    let (place, length) = (centre(hit.cell), 2.0 * STRAIN);
    let thin = Step::all([
        sound_at(Sfx::MistClear, place),
        burst(place, WISPS),
        sprite.scale_to(Vec2::splat(1.3), length, Ease::QuadOut),
        sprite.tween(Property::Lift, 0.2 * CELL, length, Ease::QuadOut),
        sprite.tween(Property::Alpha, 0.0, length, Ease::QuadIn),
    ]);
    Step::sequence([thin, Step::Remove(sprite)])
}

/// A tongue of mist rolls out of its bank and over a piece, which shivers and is lost in it.
pub fn spread(
    from: Cell,
    cell: Cell,
    piece: Piece,
    sprites: &mut Sprites,
    timeline: &mut SwapTimeline,
) -> Step {
    let tongue = sprites.add(Look::Obstacle(cell, Obstacle::Mist, 1), centre(from), timeline);
    let roll = Step::all([
        tongue.move_to(centre(cell), CREEP, Ease::SineInOut),
        tongue.scale_to(Vec2::ONE, CREEP, Ease::SineInOut),
    ]);
    let lost = sprites.take(SpriteKey::Piece(piece.id)).map(|sprite| {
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
