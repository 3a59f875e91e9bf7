//! The bronze cauldron: it catches cleared pieces, and carries a plaque for the time or moves left.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::Art;
use crate::engine::anim::{Burst, Ease, Eased, Tween, cycle, progress, scatter, wave};
use crate::engine::gfx::{Colour, Placement, Transform};
use crate::ui::sparks::Bits;
use crate::ui::{Canvas, Comfort, style};

// In the art's pixels, from between its feet.
pub const HEIGHT: f32 = 290.0;
pub const MOUTH: Vec2 = vec2(0.0, -208.0);
pub const PLAQUE: Vec2 = vec2(0.0, -109.0);

const SQUASH: f32 = 0.05;

pub struct Cauldron {
    struck: Option<Duration>,
    /// How squashed it was when it was last struck.
    squash_then: f32,
    /// It glows with the colour of what last fell in.
    brew: (Colour, Eased),
}

impl Default for Cauldron {
    fn default() -> Self {
        Self { struck: None, squash_then: 0.0, brew: (style::MINT, Eased::default()) }
    }
}

impl Cauldron {
    /// Returns the droplets that leave its [`MOUTH`].
    pub fn splash(&mut self, colour: Colour, now: Duration) -> [Bits; 2] {
        (self.squash_then, self.struck) = (self.squash(now), Some(now));
        self.brew.0 = colour;
        self.brew.1.restart(1.0, Tween::to(0.0, 0.6, Ease::QuadOut), now);
        let burst = Burst {
            count: 3,
            speed: 760.0,
            direction: -FRAC_PI_2,
            spread: 1.3,
            gravity: 2000.0,
            drag: 0.8,
            size: 1.1,
            life: 0.62,
            spin: 0.0,
        };
        [(style::MINT, 3), (colour, 2)]
            .map(|(colour, count)| Bits::chips(Art::Droplet, colour, Burst { count, ..burst }))
    }

    fn squash(&self, now: Duration) -> f32 {
        let Some(age) = self.struck.map(|struck| now.saturating_sub(struck)) else { return 0.0 };
        let pressed = self.squash_then + (1.0 - self.squash_then) * progress(age, 0.0, SQUASH);
        pressed * (1.0 - Ease::ElasticOut.at(progress(age, SQUASH, 0.8)))
    }

    fn placement(&self, now: Duration, comfort: Comfort) -> Placement {
        let squash = (0.11 * self.squash(now) + 0.006 * wave(now, 1.9, 0.0)) * comfort.vigour();
        Placement::at(Vec2::ZERO).stretched(vec2(1.0 + squash, 1.0 - squash))
    }

    /// All that lies behind a piece that is falling in.
    pub fn draw_back(&self, canvas: &mut Canvas, now: Duration) {
        let (body, stirred) =
            (self.placement(now, canvas.comfort), self.brew.1.at(now) * canvas.comfort.vigour());
        let now = canvas.comfort.ambient(now);
        // The lights are flat, as most of a round one would be hidden or too faint to see.
        let light = |place, size: Vec2, colour| {
            Placement::at(place).stretched(size / 128.0).tinted(colour).glowing()
        };
        let fire = Colour::hex(0xff7a2e).faded(0.4 + 0.08 * wave(now, 0.47, 0.0));
        canvas.art(Art::Glow, light(vec2(0.0, -36.0), vec2(400.0, 150.0), fire));
        canvas.art(Art::CauldronBack, body);
        let flicker = 1.0 + 0.05 * wave(now, 0.41, 0.0) + 0.03 * wave(now, 0.23, 0.3);
        canvas.art(
            Art::CauldronFire,
            Placement::at(Vec2::ZERO).stretched(vec2(1.0 + 0.02 * wave(now, 0.53, 0.0), flicker)),
        );
        let steam = style::MINT.mix(self.brew.0, stirred).faded(0.35 + 0.6 * stirred);
        canvas.art(Art::Glow, light(MOUTH - Vec2::Y * 26.0, vec2(310.0, 190.0), steam));
        for bubble in 0..6 {
            let risen = (cycle(now, 2.2 + scatter(bubble, 0)) + scatter(bubble, 1)).fract();
            let across = (bubble as f32 - 2.5) * 30.0 + 9.0 * wave(now, 1.3, scatter(bubble, 2));
            let size = (0.45 + 0.6 * scatter(bubble, 3)) * (5.0 * risen).min(1.0);
            canvas.art(
                Art::Bubble,
                Placement::at(MOUTH + vec2(across, -130.0 * risen * risen))
                    .scaled(size)
                    .faded(3.0 * (1.0 - risen)),
            );
        }
    }

    /// `plaque` draws round the middle of the plaque.
    pub fn draw_front(&self, canvas: &mut Canvas, now: Duration, plaque: impl FnOnce(&mut Canvas)) {
        let body = self.placement(now, canvas.comfort);
        canvas.art(Art::CauldronFront, body);
        canvas.within(Transform::new(PLAQUE * body.scale, 1.0), |canvas| plaque(canvas));
    }
}
