//! The game's logo.

use glam::{Vec2, vec2};

use super::{Canvas, style};
use crate::assets::Art;
use crate::engine::anim::{cycle, scatter, wave};
use crate::engine::gfx::{Placement, Rect, Transform};

const LOGO: Vec2 = vec2(640.0, 320.0);

/// The logo, or a theme's own title, floating within `rect`.
pub fn draw(canvas: &mut Canvas, rect: Rect) {
    let (now, logo) = (canvas.ambient(), Rect::centred(Vec2::ZERO, LOGO));
    let floating = rect.moved(Vec2::Y * 3.0 * wave(now, 4.0, 0.0));
    canvas.within(
        Transform::fitting(logo, floating).turned(0.008 * wave(now, 6.0, 0.0)),
        |canvas| {
            if let Some(title) = canvas.library.title.take() {
                canvas.paragraph(&title, logo.grown(-16.0), &style::gilded(112.0));
                canvas.library.title = Some(title);
            } else {
                canvas.art(Art::Logo, Placement::at(Vec2::ZERO));
            }
            for glint in 0..5 {
                let part = (cycle(now, 5.0) + glint as f32 / 5.0).fract() * 5.0;
                let position =
                    vec2((scatter(glint, 3) - 0.5) * 520.0, -20.0 - 70.0 * scatter(glint, 4));
                let size = (part.min(1.0) * std::f32::consts::PI).sin();
                canvas.art(
                    Art::Spark,
                    Placement::at(position).scaled(0.9 * size).turned(part).glowing(),
                );
            }
        },
    );
}
