//! The sky behind a map. It takes each chapter's colour, and what lies in it scrolls more slowly.

use glam::{DVec2, Vec2, vec2};

use super::chapter::Chapter;
use super::trail::Trail;
use crate::assets::Art;
use crate::engine::anim::{scatter, wave};
use crate::engine::gfx::{Colour, Panel, Placement, Rect};
use crate::save::GameName;
use crate::ui::{Canvas, style};

const ZENITH: Colour = Colour::hex(0x15124a);
/// In the art's pixels.
const HILLS: Vec2 = vec2(1000.0, 300.0);
pub const CLOUDS: [Art; 3] = [Art::Cloud1, Art::Cloud2, Art::Cloud3];

pub fn draw(canvas: &mut Canvas, game: GameName, trail: &Trail, scroll: f64) {
    // Larger than the window, as a screen grows in from smaller.
    let screen = canvas.viewport.whole;
    let screen = screen.grown_by(0.05 * screen.size());
    if canvas.comfort.high_contrast {
        return canvas.panel(Panel::new(screen, 0.0, style::SHADOW));
    }
    let chapter = trail.chapter_at(scroll);
    let [this, before] =
        [chapter, (chapter - 1.0).max(0.0)].map(|index| Chapter::of(game, index as usize).horizon);
    let horizon = before.mix(this, (5.0 * chapter.fract() as f32).min(1.0));
    canvas.panel(Panel::new(screen, 0.0, ZENITH).down_to(horizon));

    let (now, shift) = (canvas.ambient(), trail.axis().as_dvec2() * scroll);
    for (place, random) in layer(screen, shift * 0.06, 60, 0) {
        let twinkle = 0.65 + 0.35 * wave(now, 2.0 + 3.0 * random, 9.0 * random);
        let star = Placement::at(place).scaled((0.06 + 0.14 * random.powi(3)) * twinkle);
        canvas.art(Art::Spark, star.tinted(style::PALE_GOLD).faded(twinkle).glowing());
    }
    for (place, random) in layer(screen, shift * 0.2 - DVec2::Y * drift(canvas, 5.0), 7, 3) {
        let (sway, scale) = (wave(now, 7.0, 9.0 * random), 0.22 + 0.16 * random);
        let place = place + Vec2::X * 7.0 * sway;
        canvas.glow(place, 150.0 * scale, style::AMBER.faded(0.45));
        canvas.art(Art::SkyLantern, Placement::at(place).scaled(scale).turned(0.08 * sway));
    }
    hills(canvas, shift, horizon);
    for (distance, count, scale, salt) in [(0.3_f32, 9, 0.4, 6), (0.55, 6, 0.6, 9)] {
        let moved = shift * f64::from(distance) + DVec2::X * drift(canvas, 9.0 * distance);
        for (index, (place, random)) in layer(screen.grown(150.0), moved, count, salt).enumerate() {
            let tint = horizon.mix(Colour::WHITE, 0.25 + 0.6 * distance);
            let cloud = Placement::at(place).scaled(scale * (0.85 + 0.3 * random));
            let haze = ZENITH.mix(horizon, (place.y - screen.min.y) / screen.height());
            canvas.art(
                CLOUDS[index % 3],
                cloud.tinted(tint).flashed(haze.faded(0.62 - 0.6 * distance)),
            );
        }
    }
}

/// They slide by under a map that runs sideways, and sink under one that climbs.
fn hills(canvas: &mut Canvas, shift: DVec2, horizon: Colour) {
    let screen = canvas.viewport.whole;
    let scale = screen.height() / if canvas.viewport.landscape { 760.0 } else { 1000.0 };
    let size = HILLS * scale;
    let left = screen.min.x - size.x + (0.12 * shift.x).rem_euclid(size.x.into()) as f32;
    let middle = screen.max.y - 0.45 * size.y + 0.02 * shift.y as f32;
    for copy in 0..((screen.max.x - left) / size.x).ceil() as u32 {
        // Neighbours overlap a little, or a crack would show between them.
        let place = Placement::at(vec2(left + (copy as f32 + 0.5) * size.x, middle));
        let hills = place.scaled(1.002 * scale).flashed(horizon.mix(ZENITH, 0.3).faded(0.5));
        canvas.art(Art::HillsFar, hills);
    }
}

/// How far something that moves at this speed has come.
fn drift(canvas: &Canvas, speed: f32) -> f64 {
    canvas.ambient().as_secs_f64() * f64::from(speed)
}

/// Places spread evenly over `area`, which come round again as they are `moved` out of it. Each
/// has a random number of its own.
fn layer(area: Rect, moved: DVec2, count: u32, salt: u32) -> impl Iterator<Item = (Vec2, f32)> {
    const GOLDEN: f32 = 0.618_034;
    let turned = (moved / area.size().as_dvec2()).fract_gl().as_vec2();
    (0..count).map(move |index| {
        let home = vec2(
            index as f32 * GOLDEN + 0.2 * scatter(index, salt),
            (index as f32 + scatter(index, salt + 1)) / count as f32,
        );
        let part = (home + turned).fract_gl();
        (area.at(part.x, part.y), scatter(index, salt + 2))
    })
}
