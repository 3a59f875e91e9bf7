//! The sky and all that drifts in it, as a retained layer that the shader moves.

use glam::{Vec2, vec2};

use crate::assets::Art;
use crate::engine::anim::{Ease, Repeat, Tween, scatter};
use crate::engine::gfx::{Colour, Layer, Placement, Rect, SpriteTweens};
use crate::ui::style;

/// Colours down the sky, and how far down each lies.
const SHADES: [(f32, u32); 4] =
    [(0.0, 0x12103f), (0.42, 0x2e2280), (0.78, 0x8a4a9c), (1.0, 0x8a4a9c)];
/// What the layer's frames stand for.
pub const ARTS: [Art; 7] =
    [Art::Spark, Art::Glow, Art::Moon, Art::Cloud1, Art::Cloud2, Art::Cloud3, Art::SkyLantern];
const STARS: u32 = 70;
const LANTERNS: u32 = 7;
/// The glow's picture is this wide.
const GLOW: f32 = 128.0;

/// All that the sky depends on. The layer is filled again when this changes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Sky {
    /// Of the screen, in the art's own pixels.
    pub size: Vec2,
    pub dusk: f32,
    /// How far the art has faded in.
    pub shown: f32,
}

/// Runs for ever, and is `phase` of the way through its period at first.
pub fn again_and_again(to: f32, period: f32, ease: Ease, phase: f32) -> Tween {
    Tween::to(to, period, ease).repeated(Repeat::Forever).delayed(-phase * period)
}

/// A sine wave that has `to` as its crest, and is `phase` of a turn past its middle at first.
pub fn swing(to: f32, period: f32, phase: f32) -> Tween {
    again_and_again(to, period / 2.0, Ease::SineInOut, 2.0 * phase + 0.5).yoyo()
}

impl Sky {
    pub fn empty_layer() -> Layer {
        Layer::with_capacity(160, 5)
    }

    /// What the scenery is tinted with. That costs less than a dark sheet over the whole screen.
    pub fn light(&self) -> Colour {
        Colour::WHITE.mix(Colour::hex(0x6a64a8), self.dusk)
    }

    pub fn fill(&self, layer: &mut Layer) {
        layer.clear();
        let shade = |rgb| Colour::hex(rgb).mix(style::NIGHT, 0.6 * self.dusk);
        for [(top, from), (bottom, to)] in SHADES.array_windows() {
            let (min, max) = (self.size * vec2(0.0, *top), self.size * vec2(1.0, *bottom));
            layer.push_gradient(Rect { min, max }.grown(1.0), shade(*from), shade(*to));
        }
        self.stars(layer);
        self.moon(layer);
        self.clouds(layer);
        self.lanterns(layer);
    }

    fn push<'a>(&self, layer: &'a mut Layer, art: Art, place: Placement) -> SpriteTweens<'a> {
        let frame = ARTS.iter().take_while(|&&other| other != art).count();
        layer.push(frame as u8, place.faded(self.shown))
    }

    fn stars(&self, layer: &mut Layer) {
        for star in 0..STARS {
            let random = |salt| scatter(star, salt);
            let place = Placement::at(self.size * vec2(random(0), 0.62 * random(1)))
                .scaled(0.07 + 0.2 * random(4).powi(3))
                .tinted(style::LAVENDER.mix(style::PALE_GOLD, random(5)));
            let twinkle = swing(1.0, 2.0 + 3.0 * random(2), random(3));
            let mut star = self.push(layer, Art::Spark, place.glowing());
            star.tween_scale(0.3, twinkle).tween_alpha(0.3, twinkle);
        }
    }

    fn moon(&self, layer: &mut Layer) {
        let place = if self.size.x < self.size.y { vec2(0.74, 0.37) } else { vec2(0.84, 0.26) };
        let moon = Placement::at(self.size * place).scaled(0.8);
        // It draws in behind a game, where it would be the largest quad on screen.
        let halo = moon.scaled((900.0 - 300.0 * self.dusk) / GLOW);
        let halo = halo.tinted(Colour::hex(0xffc98a).faded(0.42 - 0.15 * self.dusk)).glowing();
        self.push(layer, Art::Glow, halo).tween_scale(0.96, swing(1.04, 7.0, 0.0));
        // Dimmed with the night's blue, it would look grey.
        let ember = Colour::WHITE.mix(Colour::hex(0xf5c8b4), self.dusk);
        self.push(layer, Art::Moon, moon.tinted(ember));
    }

    /// The art, its height, its size, seconds to cross, where it starts, and how far off it looks.
    fn clouds(&self, layer: &mut Layer) {
        let clouds = [
            (Art::Cloud3, 0.10, 0.7, 260.0, 0.58, 0.55),
            (Art::Cloud2, 0.47, 0.75, 200.0, 0.24, 0.4),
            (Art::Cloud1, 0.42, 0.85, 150.0, 0.77, 0.0),
        ];
        for (art, height, scale, period, start, distance) in clouds {
            let tint = self.light().mix(Colour::hex(0x5a48b8), distance);
            let place = Placement::at(vec2(-200.0, height * self.size.y)).scaled(scale);
            let across = again_and_again(self.size.x + 400.0, period, Ease::Linear, start);
            self.push(layer, art, place.tinted(tint)).tween_x(across);
        }
    }

    fn lanterns(&self, layer: &mut Layer) {
        for lantern in 0..LANTERNS {
            let random = |salt: u32| scatter(lantern, 10 + salt);
            let rise = |to| again_and_again(to, 50.0 + 40.0 * random(0), Ease::Linear, random(1));
            let sway = |to| swing(to, 6.0 + 3.0 * random(2), random(3));
            let across = (lantern as f32 + random(4)) / LANTERNS as f32 * self.size.x;
            let place = Placement::at(vec2(across - 14.0, self.size.y - 220.0));
            let glow = place.scaled(130.0 / GLOW).tinted(style::AMBER.faded(0.4)).glowing();
            for (art, place) in [(Art::Glow, glow), (Art::SkyLantern, place.turned(-0.08))] {
                self.push(layer, art, place)
                    .tween_x(sway(28.0))
                    .tween_y(rise(-place.position.y))
                    .tween_rotation(sway(-2.0 * place.rotation))
                    .tween_scale(0.7, rise(0.3))
                    .tween_alpha(4.0, rise(0.0));
            }
        }
    }
}
