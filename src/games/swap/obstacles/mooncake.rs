//! A mooncake: a piece that sways, and drops out through an exit in the frame.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::ObstacleView;
use crate::assets::{Art, Sfx, Text};
use crate::engine::anim::{Burst, Ease, Property, SpriteId, wave};
use crate::engine::gfx::Placement;
use crate::games::swap::board::{CELL, Cells, FRAME, centre};
use crate::games::swap::cue::{Cue, Step, burst, flash, sound_at};
use crate::games::swap::debris::{Bits, Debris, LIGHT, SPARKS, TOSSED};
use crate::games::swap::field::Field;
use crate::games::swap::sprites::Sprites;
use crate::rules::swap::{Aim, Face, Hit, Swap};
use crate::ui::{Canvas, style};

pub const MOONCAKE: ObstacleView = ObstacleView {
    icon: &[ART],
    stages: &[&[ART]],
    help_picture: &[ART],
    tip: Text::HelpMooncakes,
    goal_name: Text::SayMooncakes,
    reason: Text::WhyMooncakes,
    cell_name: Text::SayMooncake,
    draw: draw_exits,
    take_hit,
    hit_length: DELIVERY,
};

pub const ART: Art = Art::Mooncake;
/// The colour of its light.
pub const COLOUR: u32 = 0xffc35a;
/// Seconds from its landing until it is through the exit.
const DELIVERY: f32 = 0.3;
const CRUMBS: Debris = Debris::Of(&[
    Bits::light(Art::Glow, style::GOLD, Burst { size: 3.0, life: 0.45, ..LIGHT }),
    Bits::solid(Art::Crumb, TOSSED),
    Bits::light(Art::Spark, style::PALE_GOLD, Burst { count: 6, ..SPARKS }),
]);

/// The cells that need an exit under them: none on a level with no mooncakes.
pub fn exits(position: &Swap) -> Cells {
    let board = position.board();
    let has_mooncakes = position.goals().iter().any(|goal| goal.aim == Aim::Mooncakes)
        || position.level().jars().gives == Aim::Mooncakes
        || board.iter().any(|(_, piece)| piece.face == Face::Mooncake);
    board.cells().filter(|&cell| has_mooncakes && board.is_exit(cell)).collect()
}

pub fn sway(at: Placement, now: Duration, phase: f32) -> Placement {
    let squash = 0.025 * wave(now, 1.2, phase);
    at.turned(0.07 * wave(now, 2.4, phase)).stretched(vec2(1.0 + squash, 1.0 - squash))
}

/// The mooncakes themselves are drawn with the other pieces.
fn draw_exits(field: &Field<'_>, canvas: &mut Canvas, now: Duration) {
    for exit in field.shape.exits.iter() {
        let bob = 4.0 * wave(now, 1.2, -0.08 * f32::from(exit.column));
        let place = centre(exit) + Vec2::Y * (0.5 * (CELL + FRAME) + bob);
        canvas.art(Art::MooncakeExit, Placement::at(place).scaled(1.15));
    }
}

fn take_hit(sprite: SpriteId, hit: Hit, _: &Sprites) -> Step {
    let place = centre(hit.cell);
    let exit = place + Vec2::Y * CELL / 2.0;
    Step::sequence([
        Step::all([sprite.hop(0.16 * CELL, DELIVERY / 2.0), flash(sprite, DELIVERY / 2.0)]),
        sound_at(Sfx::Mooncake, exit),
        sprite.tween(Property::Y, place.y + CELL, DELIVERY / 2.0, Ease::SineIn),
        burst(exit, CRUMBS),
        Step::Cue(Cue::Cheer),
        Step::Remove(sprite),
    ])
}
