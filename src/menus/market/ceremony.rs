//! The ceremony of building. However many stages are built at once, there is only one.

use std::f32::consts::{FRAC_PI_2, PI};
use std::ops::Range;
use std::time::Duration;

use glam::{Vec2, vec2};

use super::street::Street;
use crate::assets::{Art, Sfx};
use crate::engine::anim::{Burst, Ease, progress};
use crate::engine::audio::Playback;
use crate::engine::gfx::{Colour, Placement, Transform};
use crate::save::Market;
use crate::ui::sparks::{Bits, Sparks};
use crate::ui::{Canvas, UiContext, style};

// Seconds.
const FLIGHT: f32 = 0.7;
const RISING: f32 = 1.0;
const ADMIRING: f32 = 0.5;
const ZOOM: f32 = 0.45;
/// From one stall to the next.
const STAGGER: f32 = 0.17;

/// How large the camera shows a single stall, in the screen's units to one of its own.
const CLOSE_UP: f32 = 1.05;
const STARS_EACH: u32 = 5;
const DUST: [Bits; 2] = [
    Bits::smoke(
        Art::Puff,
        Colour::hex(0xe8dcff),
        Burst { count: 9, speed: 330.0, size: 1.2, spin: 1.5, life: 0.7, ..Burst::ROUND },
    ),
    Bits::light(
        Art::Spark,
        style::GOLD,
        Burst { count: 16, speed: 640.0, gravity: 160.0, size: 0.9, life: 1.3, ..Burst::ROUND },
    ),
];

pub struct Ceremony {
    before: Market,
    after: Market,
    age: Duration,
    /// With reduced motion the new parts only fade in, all at once.
    is_calm: bool,
}

impl Ceremony {
    pub fn new(before: Market, after: Market, ui: &mut UiContext) -> Self {
        let is_calm = ui.comfort.reduced_motion;
        if !is_calm {
            ui.play(Sfx::Star);
        }
        Self { before, after, age: Duration::ZERO, is_calm }
    }

    fn stalls(&self) -> Range<usize> {
        self.before.open_stalls()..self.after.built().div_ceil(Market::STAGES_EACH)
    }

    /// The stalls whose last stage it builds.
    pub fn opened(&self) -> Range<usize> {
        self.before.open_stalls()..self.after.open_stalls()
    }

    /// When the stars reach a stall.
    fn impact(&self, stall: usize) -> f32 {
        let turn = stall.saturating_sub(self.stalls().start) as f32;
        if self.is_calm { 0.0 } else { FLIGHT + STAGGER * turn }
    }

    fn length(&self) -> f32 {
        self.impact(self.stalls().end - 1) + RISING + ADMIRING + ZOOM
    }

    /// How much of a stall is seen, from 0 to 3.
    pub fn stages(&self, stall: usize) -> f32 {
        let [from, to] = [self.before, self.after].map(|market| market.stages_of(stall) as f32);
        from + (to - from) * progress(self.age, self.impact(stall), RISING)
    }

    /// Lets time pass, with the sounds and sparks that fall due. Says whether it is over.
    pub fn update(
        &mut self,
        elapsed: Duration,
        street: &Street,
        sparks: &mut Sparks,
        ui: &mut UiContext,
    ) -> bool {
        let passed = self.age.as_secs_f32()..(self.age + elapsed).as_secs_f32();
        self.age += elapsed;
        let Range { start: first, end } = self.stalls();
        for stall in self.stalls().filter(|&stall| passed.contains(&self.impact(stall))) {
            let place = street.place(stall);
            sparks.emit(&DUST, Transform::new(place.apply(Vec2::Y * -90.0), place.scale), ui.now);
            if stall == first {
                ui.play(Sfx::StallBuilt);
            } else if !self.is_calm {
                let pitch = 1.0 + 0.06 * (stall - first) as f32;
                ui.play_with(Sfx::CrateHit, Playback { pitch, ..Playback::default() });
            }
        }
        if !self.opened().is_empty() && passed.contains(&(self.impact(end - 1) + RISING)) {
            ui.play(if self.after.is_complete() { Sfx::Win } else { Sfx::Best });
        }
        passed.end >= self.length()
    }

    /// Closes in on a stall that is built alone, and brings it to `middle`.
    pub fn camera(&self, street: &Street, middle: Vec2) -> Transform {
        if self.is_calm || self.stalls().len() > 1 {
            return Transform::IDENTITY;
        }
        let near = progress(self.age, 0.0, ZOOM) - progress(self.age, self.length() - ZOOM, ZOOM);
        let (near, stall) = (Ease::SineInOut.at(near), self.stalls().start);
        let zoom = 1.0 + near * (CLOSE_UP / street.place(stall).scale - 1.0).max(0.0);
        let centre = street.rect(stall).centre();
        Transform::new(centre.lerp(middle, near) - centre * zoom, zoom)
    }

    /// Draws the stars on their way from `purse`, and the ring that spreads where they land.
    pub fn draw(&self, canvas: &mut Canvas, street: &Street, camera: Transform, purse: Vec2) {
        for stall in self.stalls().filter(|_| !self.is_calm) {
            let (target, impact) = (camera.apply(street.rect(stall).centre()), self.impact(stall));
            for star in 0..STARS_EACH {
                let flown = progress(self.age, impact - FLIGHT + 0.05 * star as f32, FLIGHT - 0.2);
                if flown > 0.0 && flown < 1.0 {
                    let arc = (flown * PI).sin();
                    let aside = vec2(24.0 * (star as f32 - 2.0), -50.0) * arc;
                    let position = purse.lerp(target, flown * flown) + aside;
                    canvas.glow(position, 70.0, style::GOLD.faded(0.6));
                    let place = Placement::at(position).scaled(0.17 + 0.1 * arc);
                    canvas.art(Art::Star, place.turned(flown * FRAC_PI_2));
                }
            }
            let spread = progress(self.age, impact, 0.5);
            if spread > 0.0 && spread < 1.0 {
                let size = camera.scale * street.place(stall).scale * Ease::CubicOut.at(spread);
                let light = style::GOLD.faded(1.0 - spread);
                canvas.glow(target, 620.0 * size, light);
                canvas.art(
                    Art::Ring,
                    Placement::at(target).scaled(2.0 * size).tinted(light).glowing(),
                );
            }
        }
    }
}
