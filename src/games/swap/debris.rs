//! The bits that fly when something breaks.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use super::board::{self, CELL};
use crate::assets::Art;
use crate::engine::anim::Burst;
use crate::engine::gfx::{Colour, Transform};
use crate::rules::swap::Face;
pub use crate::ui::sparks::Bits;
use crate::ui::sparks::Sparks;
use crate::ui::style;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Debris {
    Chips(Face),
    Of(&'static [Bits]),
}

pub const CHIPS: Burst = Burst {
    count: 8,
    speed: 8.5 * CELL,
    gravity: 14.0 * CELL,
    drag: 3.5,
    size: 1.15,
    spin: 12.0,
    ..Burst::ROUND
};
pub const SPARKS: Burst =
    Burst { count: 4, gravity: 0.0, speed: 5.0 * CELL, size: 0.9, spin: 4.0, ..CHIPS };
/// Heavy things are thrown up, and tumble down over the board.
pub const TOSSED: Burst = Burst {
    direction: -FRAC_PI_2,
    spread: 3.4,
    speed: 7.5 * CELL,
    gravity: 24.0 * CELL,
    drag: 1.6,
    life: 0.8,
    ..CHIPS
};
pub const PUFFS: Burst = Burst {
    count: 4,
    speed: 3.0 * CELL,
    gravity: -2.0 * CELL,
    spin: 1.5,
    size: 0.8,
    ..Burst::ROUND
};
pub const LIGHT: Burst = Burst { count: 1, size: 1.7, life: 0.26, ..Burst::ROUND };

pub const SPARKLE: Debris = Debris::Of(&[
    Bits::light(Art::Glow, style::GOLD, LIGHT),
    Bits::light(Art::Spark, style::PALE_GOLD, Burst { count: 6, ..SPARKS }),
]);

impl Debris {
    pub fn scatter(self, sparks: &mut Sparks, from: Transform, now: Duration) {
        let all = match self {
            Self::Of(all) => all,
            Self::Chips(face) => {
                let colour = board::colour(face);
                &[
                    Bits::chips(Art::Shard, colour, CHIPS),
                    Bits::light(Art::Spark, colour.mix(Colour::WHITE, 0.7), SPARKS),
                    Bits::light(Art::Glow, colour, LIGHT),
                ]
            }
        };
        sparks.emit(all, from, now);
    }
}
