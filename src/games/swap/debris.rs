//! The bits that fly when something breaks.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use glam::Vec2;

use super::board::{self, CELL};
use crate::assets::Art;
use crate::engine::anim::{Burst, Particles};
use crate::engine::gfx::{Colour, Placement};
use crate::rules::swap::Face;
use crate::ui::{Canvas, style};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Debris {
    Chips(Face),
    Of(&'static [Bits]),
}

/// Particles of one picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bits(Particle, Burst);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Particle(Art, Colour, Fade);

/// How a particle goes away.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fade {
    Dim,
    Disperse,
    Shrink,
    ShrinkLate,
}

impl Bits {
    pub const fn solid(art: Art, burst: Burst) -> Self {
        Self(Particle(art, Colour::WHITE, Fade::ShrinkLate), burst)
    }

    pub const fn light(art: Art, colour: Colour, burst: Burst) -> Self {
        Self(Particle(art, colour, Fade::Dim), burst)
    }

    pub const fn smoke(art: Art, colour: Colour, burst: Burst) -> Self {
        Self(Particle(art, colour, Fade::Disperse), burst)
    }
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

pub struct DebrisParticles(Particles<Particle>);

impl Default for DebrisParticles {
    fn default() -> Self {
        Self(Particles::new(1200))
    }
}

impl DebrisParticles {
    pub fn scatter(&mut self, debris: Debris, place: Vec2, now: Duration) {
        let all = match debris {
            Debris::Of(all) => all,
            Debris::Chips(face) => {
                let colour = board::colour(face);
                &[
                    Bits(Particle(Art::Shard, colour, Fade::Shrink), CHIPS),
                    Bits::light(Art::Spark, colour.mix(Colour::WHITE, 0.7), SPARKS),
                    Bits::light(Art::Glow, colour, LIGHT),
                ]
            }
        };
        all.iter().for_each(|Bits(particle, burst)| self.0.emit(*particle, place, burst, now));
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Duration) {
        for bit in canvas.comfort.particles(&self.0, now) {
            let (Particle(art, colour, fade), left) = (bit.look, 1.0 - bit.age * bit.age);
            let placement =
                Placement::at(bit.position).scaled(bit.size).turned(bit.rotation).tinted(colour);
            let placement = match fade {
                Fade::Dim => placement.scaled(left).glowing(),
                Fade::Disperse => {
                    placement.scaled(0.7 + 0.6 * bit.age).faded(1.4 * (1.0 - bit.age))
                }
                Fade::Shrink => placement.scaled(left),
                Fade::ShrinkLate => placement.scaled((2.0 * left).min(1.0)),
            };
            canvas.art(art, placement);
        }
    }
}
