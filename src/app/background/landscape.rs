//! A place's sky, land and weather, all in the one retained layer.

use glam::{Vec2, vec2};

use super::sky::swing;
use super::weather::Weather;
use crate::assets::Art;
use crate::engine::gfx::{Colour, Layer, Placement, Rect, Transform};
use crate::ui::{Trim, Viewport, style};

/// The view box of every place's land.
const LAND: Vec2 = vec2(1016.0, 540.0);
/// The land and the canopy are baked this much smaller than their view boxes, to save a quarter of their bytes.
const BAKED: f32 = 0.75;
/// So much of the land's foot is opaque, and needs no sky behind it.
const SOLID: f32 = 160.0;
/// The least part of the screen's height that the land takes. A narrow screen shows its left.
const LEAST_HEIGHT: f32 = 0.66;
/// With reduced motion the weather stands still, and this much of it is left.
const CALM: f32 = 0.35;

pub struct Landscape {
    /// From the zenith to the horizon.
    pub sky: [u32; 3],
    pub orb: Option<Orb>,
    /// What is behind the land.
    pub far: &'static [Weather],
    pub land: Art,
    /// It hangs from the upper left corner.
    pub canopy: Art,
    /// What is before the land.
    pub near: &'static [Weather],
    pub trim: Trim,
}

/// The sun, or a moon.
pub struct Orb {
    pub art: Art,
    pub scale: f32,
    /// In parts of the sky's width and height.
    pub at: [f32; 2],
    pub tint: u32,
    pub halo: u32,
}

/// From the land's pixels to the screen's units.
pub fn placement(viewport: &Viewport) -> Transform {
    let screen = viewport.whole.grown(1.0);
    Transform::new(screen.min, (screen.size() * vec2(1.0, LEAST_HEIGHT) / LAND).max_element())
}

impl Landscape {
    /// Fills `layer` for a screen of `size`, and `arts` with what its frames stand for.
    pub fn fill(&self, layer: &mut Layer, arts: &mut Vec<Art>, size: Vec2, dusk: f32, calm: bool) {
        layer.clear();
        arts.clear();
        let mut frame = |art| {
            arts.push(art);
            arts.len() as u8 - 1
        };
        let dimmed = |colour: Colour| colour.mix(style::NIGHT, 0.3 * dusk);
        let sky = vec2(size.x, (size.y - SOLID).max(0.0));
        for (index, &[from, to]) in self.sky.map(Colour::hex).array_windows().enumerate() {
            let min = sky * vec2(0.0, 0.5 * index as f32);
            let half = Rect { min, max: min + sky * vec2(1.0, 0.5) };
            layer.push_gradient(half.grown(1.0), dimmed(from), dimmed(to));
        }
        let area = (size.element_product() / LAND.element_product()).min(1.0);
        let share = if calm { CALM * area } else { area };
        if let Some(Orb { art, scale, at, tint, halo }) = self.orb {
            let orb = Placement::at(sky * Vec2::from(at));
            let halo = orb.scaled(2.4 * area).tinted(Colour::hex(halo).faded(0.5)).glowing();
            layer.push(frame(Art::Glow), halo).tween_scale(0.95, swing(1.05, 7.0, 0.0));
            layer.push(frame(art), orb.scaled(scale).tinted(Colour::hex(tint)));
        }
        for weather in self.far {
            weather.fill(layer, frame(weather.art), size, share);
        }
        let lit = |corner| Placement::at(corner).scaled(1.0 / BAKED).tinted(dimmed(Colour::WHITE));
        layer.push(frame(self.land), lit(size * Vec2::Y));
        layer.push(frame(self.canopy), lit(Vec2::ZERO)).tween_scale_y(1.0, swing(1.04, 6.0, 0.0));
        for weather in self.near {
            weather.fill(layer, frame(weather.art), size, share);
        }
    }
}
