//! A chain: it is pulled taut now and then, and snaps.

use std::time::Duration;

use glam::Vec2;

use super::ObstacleView;
use super::motion::{STRAIN, chance, passing, shatter, swell};
use crate::assets::{Art, Sfx, Text};
use crate::engine::anim::{Burst, Ease, SpriteId, wave};
use crate::games::swap::board::{CELL, centre};
use crate::games::swap::cue::Step;
use crate::games::swap::debris::{Bits, Debris, SPARKS, TOSSED};
use crate::games::swap::field::Field;
use crate::games::swap::piece::glint;
use crate::games::swap::sprites::Sprites;
use crate::rules::swap::{Hit, Obstacle};
use crate::ui::{Canvas, style};

pub const CHAIN: ObstacleView = ObstacleView {
    icon: &[Art::Chain],
    stages: &[&[Art::Chain]],
    help_picture: &[Art::Jewel2, Art::Chain],
    tip: Text::HelpChains,
    goal_name: Text::SayChains,
    reason: Text::WhyChains,
    cell_name: Text::SayChained,
    draw,
    take_hit,
    hit_length: STRAIN,
};

const LINKS: Debris = Debris::Of(&[
    Bits::solid(Art::ChainLink, Burst { count: 7, size: 1.4, ..TOSSED }),
    Bits::light(Art::Spark, style::PALE_GOLD, SPARKS),
]);

fn draw(field: &Field<'_>, canvas: &mut Canvas, now: Duration) {
    for (cell, _, at) in field.shown(Obstacle::Chain) {
        let part = passing(now, 7.0, chance(cell, 4), 0.6);
        let swaying = at.turned(0.015 * wave(now, 2.6, chance(cell, 5)));
        canvas.art(Art::Chain, swaying.scaled(1.0 + 0.05 * swell(part)));
        glint(canvas, at, Vec2::splat((part - 0.5) * 0.6 * CELL), part);
    }
}

/// The piece swells until its chain gives.
fn take_hit(chain: SpriteId, hit: Hit, sprites: &Sprites) -> Step {
    let swell = hit.piece.and_then(|piece| sprites.piece(piece)).map(|freed| {
        Step::sequence(
            [1.22, 1.0].map(|size| freed.scale_to(Vec2::splat(size), STRAIN, Ease::QuadOut)),
        )
    });
    let snap = shatter(chain, centre(hit.cell), 1.25, LINKS, Sfx::ChainSnap);
    Step::all([snap].into_iter().chain(swell))
}
