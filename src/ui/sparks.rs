//! A screen's particles: sparks, debris and confetti. They share one layer, and so one draw call.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::Art;
use crate::engine::anim::{Burst, Fade, ParticleLook, Particles};
use crate::engine::gfx::{Colour, Transform};
use crate::ui::{Canvas, Viewport, style};

pub const CONFETTI: [Colour; 6] = [
    style::GOLD,
    style::CORAL,
    style::MINT,
    Colour::hex(0xff9cd0),
    Colour::hex(0x6cc4ff),
    style::CINNABAR,
];
/// More kinds of particle than any screen has.
const USUAL_ARTS: usize = 32;

/// Particles of one picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bits {
    pub art: Art,
    pub tint: Colour,
    pub fade: Fade,
    pub burst: Burst,
}

impl Bits {
    pub const fn chips(art: Art, tint: Colour, burst: Burst) -> Self {
        Self { art, tint, fade: Fade::Shrink, burst }
    }

    pub const fn solid(art: Art, burst: Burst) -> Self {
        Self { art, tint: Colour::WHITE, fade: Fade::ShrinkLate, burst }
    }

    pub const fn light(art: Art, tint: Colour, burst: Burst) -> Self {
        Self { art, tint, fade: Fade::Dim, burst }
    }

    pub const fn smoke(art: Art, tint: Colour, burst: Burst) -> Self {
        Self { art, tint, fade: Fade::Disperse, burst }
    }
}

/// Every time that is given to one of these must be on the same clock.
pub struct Sparks {
    particles: Particles,
    /// The pictures that the layer's frames stand for.
    arts: Vec<Art>,
}

impl Sparks {
    pub fn new(capacity: usize) -> Self {
        Self { particles: Particles::new(capacity), arts: Vec::with_capacity(USUAL_ARTS) }
    }

    /// They leave the origin of `from`, whose scale applies to the bursts' lengths.
    pub fn emit(&mut self, all: &[Bits], from: Transform, now: Duration) {
        for &Bits { art, tint, fade, ref burst } in all {
            let frame = self.arts.iter().position(|&known| known == art).unwrap_or_else(|| {
                self.arts.push(art);
                self.arts.len() - 1
            });
            self.particles.emit(ParticleLook { frame: frame as u8, tint, fade }, burst, from, now);
        }
    }

    /// Fires a cannon from each of the screen's lower corners.
    pub fn throw_confetti(&mut self, viewport: &Viewport, now: Duration) {
        // The fan is shaped to the screen, so that it fills a wide one and stays in a narrow one.
        let size = viewport.rect.size();
        let heading = |lean: f32| Vec2::from_angle(lean - FRAC_PI_2) * size;
        for (x, side) in [(0.0, 1.0), (1.0, -1.0)] {
            let [near, middle, far] = [0.045, 0.42, 0.795].map(|lean| heading(side * lean));
            let burst = Burst {
                count: 3,
                speed: 3.0 * middle.length(),
                direction: middle.to_angle(),
                spread: (near.to_angle() - far.to_angle()).abs(),
                gravity: 0.55 * size.y,
                drag: 2.3,
                size: 0.55,
                spin: 7.0,
                life: 3.8,
            };
            for art in Art::CONFETTI {
                let bits = CONFETTI.map(|tint| Bits { art, tint, fade: Fade::Flutter, burst });
                self.emit(&bits, Transform::new(size * vec2(x, 1.0), 1.0), now);
            }
        }
    }

    /// Draws nothing with reduced motion.
    pub fn draw(&self, canvas: &mut Canvas, now: Duration) {
        if let Some(layer) = self.particles.alive(now).filter(|_| !canvas.comfort.reduced_motion) {
            canvas.scoped(|canvas| {
                canvas.list.group("particles");
                canvas.layer(layer, &self.arts, now);
            });
        }
    }
}
