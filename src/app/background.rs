//! The night market that drifts behind every screen.

use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::{Art, Bundle, Library};
use crate::engine::anim::{Ease, Eased, Tween, cycle, scatter, wave};
use crate::engine::gfx::{Colour, Frame, Panel, Placement, Rect, Transform};
use crate::ui::{Canvas, style};

/// Colours down the sky, and how far down each lies.
const SKY: [(f32, u32); 4] = [(0.0, 0x12103f), (0.42, 0x2e2280), (0.78, 0x8a4a9c), (1.0, 0x8a4a9c)];
/// One range of hills. Lengths are in the art's pixels.
struct Range {
    art: Art,
    height: f32,
    /// How far its foot is above the screen's.
    raised: f32,
    /// How far up from the screen's foot it hides all that lies behind.
    solid: f32,
    /// Seconds to drift its width.
    period: f32,
}

/// From the back.
const HILLS: [Range; 3] = [
    Range { art: Art::HillsFar, height: 300.0, raised: 130.0, solid: 222.0, period: 520.0 },
    Range { art: Art::HillsMid, height: 240.0, raised: 60.0, solid: 146.0, period: 300.0 },
    Range { art: Art::HillsNear, height: 200.0, raised: 0.0, solid: 72.0, period: 190.0 },
];
const HILLS_WIDTH: f32 = 1000.0;

#[derive(Default)]
pub struct Background {
    /// The scenery fades in once it has loaded.
    shown: Eased,
    dusk: Eased,
}

impl Background {
    pub fn update(&mut self, library: &Library, dusk: f32, now: Duration) {
        self.shown.aim(
            Tween::to(
                f32::from(library.has(&[Bundle::Preload, Bundle::Scenery])),
                0.15,
                Ease::QuadOut,
            ),
            now,
        );
        self.dusk.aim(Tween::to(dusk, 0.5, Ease::SineInOut), now);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.list.group("sky");
        let (screen, dusk) = (canvas.viewport.whole, self.dusk.at(canvas.now));
        if canvas.comfort.high_contrast {
            return canvas.panel(Panel::new(screen.grown(2.0), 0.0, style::SHADOW));
        }
        // Tinting each layer costs less than laying a dark sheet over the whole screen.
        let light = Colour::WHITE.mix(Colour::hex(0x6a64a8), dusk);
        if let Some(picture) = canvas.library.background {
            return own_picture(canvas, &picture, dusk);
        }
        let (height, shown) = (screen.height(), self.shown.at(canvas.now));
        let scale = height / if canvas.viewport.landscape { 720.0 } else { 1060.0 };
        let scenery =
            Scenery { size: screen.size() / scale, now: canvas.ambient(), light, dusk, shown };
        let placed = Transform::new(screen.min, scale);
        canvas.scoped(|canvas| {
            canvas.list.clip(placed.apply_rect(scenery.above(HILLS.first())));
            sky(canvas, dusk);
            canvas.faded_within(placed, shown, |canvas| {
                scenery.stars(canvas);
                scenery.moon(canvas);
                scenery.clouds(canvas);
                scenery.sky_lanterns(canvas);
            });
        });
        canvas.faded_within(placed, shown, |canvas| {
            canvas.list.group("scenery");
            scenery.hills(canvas);
            scenery.branch(canvas);
        });
    }
}

fn own_picture(canvas: &mut Canvas, picture: &Frame, dusk: f32) {
    let screen = canvas.viewport.whole;
    let cover = (screen.grown(1.0).size() / picture.size).max_element();
    let light = Colour::WHITE.mix(Colour::BLACK, 0.4 * dusk);
    canvas.list.sprite(picture, Placement::at(screen.centre()).scaled(cover).tinted(light));
}

fn sky(canvas: &mut Canvas, dusk: f32) {
    let screen = canvas.viewport.whole;
    let shade = |rgb| Colour::hex(rgb).mix(style::NIGHT, 0.6 * dusk);
    for [(top, from), (bottom, to)] in SKY.array_windows() {
        let band = Rect { min: screen.at(0.0, *top), max: screen.at(1.0, *bottom) };
        canvas.panel(
            Panel::new(band.grown(2.0 / canvas.viewport.pixels_per_unit), 0.0, shade(*from))
                .down_to(shade(*to)),
        );
    }
}

/// The screen in the art's own pixels, at one moment.
struct Scenery {
    size: Vec2,
    now: Duration,
    light: Colour,
    dusk: f32,
    shown: f32,
}

impl Scenery {
    /// The part of the screen that a range leaves open, where there is a point in drawing.
    fn above(&self, range: Option<&Range>) -> Rect {
        let solid = range.filter(|_| self.shown >= 1.0).map_or(-1.0, |range| range.solid);
        Rect { min: Vec2::NEG_ONE, max: self.size + vec2(1.0, -solid) }
    }

    fn stars(&self, canvas: &mut Canvas) {
        for star in 0..70 {
            let random = |salt| scatter(star, salt);
            let position = self.size * vec2(random(0), 0.62 * random(1));
            let twinkle = 0.65 + 0.35 * wave(self.now, 2.0 + 3.0 * random(2), random(3));
            let size = 0.07 + 0.2 * random(4).powi(3);
            let colour = style::LAVENDER.mix(style::PALE_GOLD, random(5));
            canvas.art(
                Art::Spark,
                Placement::at(position)
                    .scaled(size * twinkle)
                    .tinted(colour)
                    .faded(twinkle)
                    .glowing(),
            );
        }
    }

    fn moon(&self, canvas: &mut Canvas) {
        let upright = self.size.x < self.size.y;
        let (place, scale) =
            if upright { (vec2(0.74, 0.37), 0.8) } else { (vec2(0.84, 0.26), 0.8) };
        let breath = 1.0 + 0.04 * wave(self.now, 7.0, 0.0);
        let halo = Colour::hex(0xffc98a).faded(0.42 - 0.15 * self.dusk);
        // It draws in behind a game, where it would be the largest quad on screen.
        canvas.glow(self.size * place, (900.0 - 300.0 * self.dusk) * scale * breath, halo);
        // Dimmed with the night's blue, it would look grey.
        let ember = Colour::WHITE.mix(Colour::hex(0xf5c8b4), self.dusk);
        canvas.art(Art::Moon, Placement::at(self.size * place).scaled(scale).tinted(ember));
    }

    /// The art, its height, its size, seconds to cross, where it starts, and how far off it looks.
    fn clouds(&self, canvas: &mut Canvas) {
        let clouds = [
            (Art::Cloud3, 0.10, 0.7, 260.0, 0.58, 0.55),
            (Art::Cloud2, 0.47, 0.75, 200.0, 0.24, 0.4),
            (Art::Cloud1, 0.42, 0.85, 150.0, 0.77, 0.0),
        ];
        for (art, height, scale, period, start, distance) in clouds {
            let across = (cycle(self.now, period) + start).fract() * (self.size.x + 400.0) - 200.0;
            let tint = self.light.mix(Colour::hex(0x5a48b8), distance);
            canvas.art(
                art,
                Placement::at(vec2(across, height * self.size.y)).scaled(scale).tinted(tint),
            );
        }
    }

    fn sky_lanterns(&self, canvas: &mut Canvas) {
        for lantern in 0..7 {
            let random = |salt: u32| scatter(lantern, 10 + salt);
            let risen = (cycle(self.now, 50.0 + 40.0 * random(0)) + random(1)).fract();
            let sway = wave(self.now, 6.0 + 3.0 * random(2), random(3));
            let across = (lantern as f32 + random(4)) / 7.0 * self.size.x + 14.0 * sway;
            let position = vec2(across, (self.size.y - 220.0) * (1.0 - risen));
            let (scale, alpha) = (0.7 - 0.4 * risen, (4.0 * (1.0 - risen)).min(1.0));
            canvas.glow(position, 130.0 * scale, style::AMBER.faded(0.4 * alpha));
            canvas.art(
                Art::SkyLantern,
                Placement::at(position).scaled(scale).turned(0.08 * sway).faded(alpha),
            );
        }
    }

    fn hills(&self, canvas: &mut Canvas) {
        // A whole number of pixels to a copy, or a crack would show between neighbours.
        let pixels = canvas.list.pixels_per_unit();
        let width = (HILLS_WIDTH * pixels).ceil() / pixels;
        for (index, &Range { art, height, raised, period, .. }) in HILLS.iter().enumerate() {
            let state = canvas.list.save();
            canvas.list.clip(self.above(HILLS.get(index + 1)));
            let left = -width * (cycle(self.now, period) + 0.12).fract();
            for copy in 0..((self.size.x - left) / width).ceil() as u32 {
                let centre = vec2(
                    left + (copy as f32 + 0.5) * width,
                    self.size.y + 1.0 - raised - height / 2.0,
                );
                let stretch = vec2((width + 0.25 / pixels) / HILLS_WIDTH, 1.0);
                canvas.art(art, Placement::at(centre).stretched(stretch).tinted(self.light));
            }
            canvas.list.restore(state);
        }
    }

    /// It draws back into the corner while a game is on, where the figures are.
    fn branch(&self, canvas: &mut Canvas) {
        let dusk = if canvas.comfort.reduced_motion { self.dusk.ceil() } else { self.dusk };
        let away = vec2(-260.0, -420.0) * dusk * 1.6;
        let scale = if self.size.x < self.size.y { 0.68 } else { 0.85 };
        let bough = Transform::new(away - 4.0, scale).turned(0.012 * wave(self.now, 6.0, 0.0));
        canvas.within(bough, |canvas| {
            let lanterns = [
                (Art::Lantern, vec2(140.0, 86.0), 0.9, 0.0),
                (Art::LanternGold, vec2(296.0, 102.0), 0.7, 0.35),
            ];
            for (art, hook, scale, phase) in lanterns {
                let swing = 0.07 * wave(self.now, 3.6, phase);
                let flame = hook + Vec2::from_angle(swing).rotate(Vec2::Y * 66.0 * scale);
                canvas.glow(
                    flame,
                    300.0 * scale,
                    style::AMBER.faded(0.45 + 0.06 * wave(self.now, 1.3, phase)),
                );
                canvas.art(art, Placement::at(hook).scaled(scale).turned(swing));
            }
            canvas.art(Art::Branch, Placement::at(Vec2::ZERO));
        });
    }
}
