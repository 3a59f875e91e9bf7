//! Frost: a sheet of ice that glints, and cracks.

use std::time::Duration;

use glam::vec2;

use super::ObstacleView;
use super::motion::{STRAIN, chance, passing, swell, weaken};
use crate::assets::{Art, Sfx, Text};
use crate::engine::anim::{Burst, Ease, Property, SpriteId};
use crate::engine::gfx::Colour;
use crate::games::swap::board::{CELL, centre};
use crate::games::swap::cue::{Cue, Step, burst};
use crate::games::swap::debris::{Bits, CHIPS, Debris, SPARKS};
use crate::games::swap::field::Field;
use crate::games::swap::piece::glint;
use crate::games::swap::sprites::Sprites;
use crate::rules::swap::{Hit, Obstacle};
use crate::ui::Canvas;

pub const FROST: ObstacleView = ObstacleView {
    icon: &[Art::Frost2],
    stages: &[&[Art::Frost1], &[Art::Frost2]],
    help_picture: &[Art::Frost2],
    tip: Text::HelpFrost,
    goal_name: Text::SayFrost,
    reason: Text::WhyFrost,
    cell_name: Text::SayOnFrost,
    draw,
    take_hit,
    hit_length: STRAIN,
};

const ICE: Debris = Debris::Of(&[
    Bits::solid(Art::IceShard, Burst { count: 7, size: 1.3, life: 0.65, ..CHIPS }),
    Bits::light(Art::Spark, Colour::hex(0xcfefff), Burst { count: 2, ..SPARKS }),
]);

/// A sheen crosses the frost from the upper left, where the light is.
fn draw(field: &Field<'_>, canvas: &mut Canvas, now: Duration) {
    for (cell, layers, at) in field.shown(Obstacle::Frost) {
        let sheen = passing(now, 6.0, 0.014 * f32::from(cell.row + cell.column), 0.7);
        let resting = at.flash.0[3] == 0 && at.tint == Colour::WHITE;
        let lit = if resting { at.flashed(Colour::WHITE.faded(0.2 * swell(sheen))) } else { at };
        // A little over size, or rounding would leave cracks of sky between the sheets.
        canvas.art(if layers > 1 { Art::Frost2 } else { Art::Frost1 }, lit.scaled(1.012));
        let corner = vec2(if chance(cell, 1) < 0.5 { -0.38 } else { 0.38 }, -0.38) * CELL;
        glint(canvas, at, corner, passing(now, 9.0, chance(cell, 2), 0.6));
    }
}

fn take_hit(sprite: SpriteId, hit: Hit, _: &Sprites) -> Step {
    let (pitch, change) = match hit.left {
        0 => (1.12, Step::Remove(sprite)),
        _ => (0.94, weaken(sprite, Obstacle::Frost, hit)),
    };
    Step::sequence([
        sprite.tween(Property::Flash, 0.8, STRAIN, Ease::QuadIn),
        Step::Cue(Cue::Sound(Sfx::FrostCrack, pitch, Some(centre(hit.cell)))),
        burst(centre(hit.cell), ICE),
        change,
    ])
}
