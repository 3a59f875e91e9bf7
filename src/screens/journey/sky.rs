//! The sky behind a map. It takes each chapter's colour, and what lies in it scrolls more slowly.

use glam::{Vec2, vec2};

use super::chapter::Chapter;
use super::trail::Trail;
use crate::anim::{scatter, wave};
use crate::assets::Art;
use crate::gfx::{Colour, Panel, Placement, Rect};
use crate::profile::GameName;
use crate::ui::{Canvas, style};

const ZENITH: Colour = Colour::hex(0x15124a);
const CLOUDS: [Art; 3] = [Art::Cloud1, Art::Cloud2, Art::Cloud3];

pub fn draw(canvas: &mut Canvas, game: GameName, trail: &Trail, scroll: f32) {
    // Larger than the window, as a screen grows in from smaller.
    let screen = canvas.viewport.whole;
    let screen = screen.grown_by(0.05 * screen.size());
    let chapter = trail.chapter_at(scroll);
    let [this, before] =
        [chapter, (chapter - 1.0).max(0.0)].map(|index| Chapter::of(game, index as usize).horizon);
    let horizon = before.mix(this, (5.0 * chapter.fract()).min(1.0));
    canvas.panel(Panel::new(screen, 0.0, ZENITH).down_to(horizon));

    let (now, shift) = (canvas.now, trail.axis() * scroll);
    for (place, random) in layer(screen, shift * 0.06, 60, 0) {
        let twinkle = 0.65 + 0.35 * wave(now, 2.0 + 3.0 * random, 9.0 * random);
        let star = Placement::at(place).scaled((0.06 + 0.14 * random.powi(3)) * twinkle);
        canvas.art(Art::Spark, star.tinted(style::PALE_GOLD).faded(twinkle).glowing());
    }
    for (place, random) in layer(screen, shift * 0.2 - Vec2::Y * drift(canvas, 5.0), 7, 3) {
        let (sway, scale) = (wave(now, 7.0, 9.0 * random), 0.22 + 0.16 * random);
        let place = place + Vec2::X * 7.0 * sway;
        canvas.glow(place, 150.0 * scale, style::AMBER.faded(0.45));
        canvas.art(Art::SkyLantern, Placement::at(place).scaled(scale).turned(0.08 * sway));
    }
    for (distance, count, scale, salt) in [(0.3, 8, 0.42, 6), (0.55, 5, 0.66, 9)] {
        let moved = shift * distance + Vec2::X * drift(canvas, 9.0 * distance);
        for (index, (place, random)) in layer(screen.grown(150.0), moved, count, salt).enumerate() {
            let tint = horizon.mix(style::LAVENDER, 0.5 * distance);
            let cloud = Placement::at(place).scaled(scale * (0.85 + 0.3 * random));
            let haze = ZENITH.mix(horizon, (place.y - screen.min.y) / screen.height());
            canvas.art(
                CLOUDS[index % 3],
                cloud.tinted(tint).flashed(haze.faded(0.75 - 0.6 * distance)),
            );
        }
    }
}

/// How far something that moves at this speed has come.
fn drift(canvas: &Canvas, speed: f32) -> f32 {
    canvas.now.as_secs_f32() * speed
}

/// Places spread evenly over `area`, which come round again as they are `moved` out of it. Each
/// has a random number of its own.
fn layer(area: Rect, moved: Vec2, count: u32, salt: u32) -> impl Iterator<Item = (Vec2, f32)> {
    const GOLDEN: f32 = 0.618_034;
    (0..count).map(move |index| {
        let home = vec2(
            index as f32 * GOLDEN + 0.2 * scatter(index, salt),
            (index as f32 + scatter(index, salt + 1)) / count as f32,
        );
        let part = (home + moved / area.size()).fract_gl();
        (area.at(part.x, part.y), scatter(index, salt + 2))
    })
}
