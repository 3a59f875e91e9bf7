//! The rabbit on a map: standing at a level, or hopping along the path to the next.

use std::f32::consts::PI;
use std::time::Duration;

use glam::Vec2;

use super::trail::Trail;
use crate::engine::anim::progress;
use crate::ui::Canvas;
use crate::ui::rabbit::{Leap, Rabbit};

const HEIGHT: f32 = 78.0;
/// It stands on top of a level's button, clear of the number.
const PERCH: f32 = 23.0;
const HOP_HEIGHT: f32 = 30.0;
/// From one waypoint to the next.
const HOPS: usize = 2;
// Seconds.
const PAUSE: f32 = 0.55;
const HOP: f32 = 0.36;
/// The part of a hop that is spent in the air. For the rest it lands and crouches.
const AIRBORNE: f32 = 0.78;

#[derive(Default)]
pub struct Walk {
    pub rabbit: Rabbit,
    from: usize,
    to: usize,
    age: Duration,
}

impl Walk {
    /// Between two waypoints, which may be the same.
    pub fn new(from: usize, to: usize) -> Self {
        Self { from, to, ..Self::default() }
    }

    pub fn is_over(&self) -> bool {
        self.hops_made() >= self.hops() as f32
    }

    pub fn finish(&mut self) {
        self.from = self.to;
    }

    /// Says whether a hop has begun.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let before = self.hops_made().ceil();
        self.age += elapsed;
        self.hops_made().ceil() > before
    }

    /// How far along the path it is, in waypoints.
    pub fn reached(&self) -> f64 {
        let made = self.hops_made();
        self.from as f64 + f64::from(made.floor() + flown(made)) / HOPS as f64
    }

    fn hops(&self) -> usize {
        HOPS * (self.to - self.from)
    }

    fn hops_made(&self) -> f32 {
        let hops = self.hops() as f32;
        hops * progress(self.age, PAUSE, HOP * hops.max(1.0))
    }

    pub fn draw(&self, canvas: &mut Canvas, trail: &Trail) {
        let (made, reached) = (self.hops_made(), self.reached());
        let perch = |waypoint: usize| {
            let nearness = 1.0 - HOPS as f32 * (reached - waypoint as f64).abs() as f32;
            if waypoint == trail.moon() { 0.0 } else { nearness.max(0.0) }
        };
        let feet = trail.on_path(reached) - Vec2::Y * PERCH * perch(self.from).max(perch(self.to));
        let arc = (flown(made) * PI).sin();
        let crouch = ((made.fract() - AIRBORNE).max(0.0) / (1.0 - AIRBORNE) * PI).sin();
        let heading = (trail.on_path(reached + 0.1) - trail.on_path(reached)).normalize_or_zero();
        let leap = Leap {
            lift: arc * HOP_HEIGHT / HEIGHT,
            stretch: 0.12 * arc - 0.17 * crouch,
            lean: 0.2 * arc * heading.x,
        };
        self.rabbit.draw_leaping(canvas, feet, HEIGHT, leap);
    }
}

/// How much of the present hop's way has been covered.
fn flown(hops_made: f32) -> f32 {
    (hops_made.fract() / AIRBORNE).min(1.0)
}
