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
    Ice,
    /// From a crate that holds.
    Splinters,
    /// From a crate that breaks.
    Planks,
    Links,
    Wisps,
    Crumbs,
    Sparkle,
}

const CHIPS: Burst = Burst {
    count: 8,
    speed: 8.5 * CELL,
    gravity: 14.0 * CELL,
    drag: 3.5,
    size: 1.15,
    spin: 12.0,
    ..Burst::ROUND
};
const SPARKS: Burst =
    Burst { count: 4, gravity: 0.0, speed: 5.0 * CELL, size: 0.9, spin: 4.0, ..CHIPS };
/// Heavy things are thrown up, and tumble down over the board.
const TOSSED: Burst = Burst {
    direction: -FRAC_PI_2,
    spread: 3.4,
    speed: 7.5 * CELL,
    gravity: 24.0 * CELL,
    drag: 1.6,
    life: 0.8,
    ..CHIPS
};
const PUFFS: Burst = Burst {
    count: 4,
    speed: 3.0 * CELL,
    gravity: -2.0 * CELL,
    spin: 1.5,
    size: 0.8,
    ..Burst::ROUND
};
const LIGHT: Burst = Burst { count: 1, size: 1.7, life: 0.26, ..Burst::ROUND };

pub struct Litter(Particles<(Art, Colour)>);

impl Default for Litter {
    fn default() -> Self {
        Self(Particles::new(1200))
    }
}

impl Litter {
    pub fn scatter(&mut self, debris: Debris, place: Vec2, now: Duration) {
        let mut emit = |art, colour, burst| self.0.emit((art, colour), place, &burst, now);
        let plain = Colour::WHITE;
        match debris {
            Debris::Chips(face) => {
                let colour = board::colour(face);
                emit(Art::Shard, colour, CHIPS);
                emit(Art::Spark, colour.mix(plain, 0.7), SPARKS);
                emit(Art::Glow, colour, LIGHT);
            }
            Debris::Ice => {
                emit(Art::IceShard, plain, Burst { count: 7, size: 1.3, life: 0.65, ..CHIPS });
                emit(Art::Spark, Colour::hex(0xcfefff), Burst { count: 2, ..SPARKS });
            }
            Debris::Splinters => emit(Art::Splinter, plain, Burst { count: 5, ..TOSSED }),
            Debris::Planks => {
                emit(Art::Puff, Colour::hex(0xd9b384), Burst { count: 3, ..PUFFS });
                emit(Art::Splinter, plain, Burst { count: 9, size: 1.9, ..TOSSED });
            }
            Debris::Links => {
                emit(Art::ChainLink, plain, Burst { count: 7, size: 1.4, ..TOSSED });
                emit(Art::Spark, style::PALE_GOLD, SPARKS);
            }
            Debris::Wisps => {
                let wisps = Burst { count: 3, size: 1.5, life: 0.7, ..PUFFS };
                emit(Art::Puff, Colour::hex(0xe4f1fa), wisps);
                emit(
                    Art::MistCurl,
                    plain,
                    Burst { size: 0.6, spin: 7.0, speed: 4.5 * CELL, ..wisps },
                );
            }
            Debris::Crumbs => {
                emit(Art::Glow, style::GOLD, Burst { size: 3.0, life: 0.45, ..LIGHT });
                emit(Art::Crumb, plain, TOSSED);
                emit(Art::Spark, style::PALE_GOLD, Burst { count: 6, ..SPARKS });
            }
            Debris::Sparkle => {
                emit(Art::Glow, style::GOLD, LIGHT);
                emit(Art::Spark, style::PALE_GOLD, Burst { count: 6, ..SPARKS });
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, now: Duration) {
        for bit in canvas.comfort.particles(&self.0, now) {
            let ((art, colour), left) = (bit.look, 1.0 - bit.age * bit.age);
            let placement =
                Placement::at(bit.position).scaled(bit.size).turned(bit.rotation).tinted(colour);
            let placement = match art {
                Art::Spark | Art::Glow => placement.scaled(left).glowing(),
                Art::Puff | Art::MistCurl => {
                    placement.scaled(0.7 + 0.6 * bit.age).faded(1.4 * (1.0 - bit.age))
                }
                Art::Shard => placement.scaled(left),
                _ => placement.scaled((2.0 * left).min(1.0)),
            };
            canvas.art(art, placement);
        }
    }
}
