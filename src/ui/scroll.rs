//! Scrolling along one axis: a drag that glides on when it is let go, and the wheel.

use std::time::Duration;

use glam::Vec2;

use super::{Phase, Pointer, PointerId};

/// How far a pointer moves before it is a drag and no longer a press.
const SLOP: f32 = 8.0;
/// The furthest that a drag stretches past an end.
const STRETCH: f64 = 90.0;
/// With more than this many units still to glide, a touch stops the glide and presses nothing.
const GLIDING: f64 = 30.0;
// The time constants of a glide, in seconds: after a drag, and after a wheel or a key.
const FLING: f64 = 0.3;
const SNAP: f64 = 0.09;
/// How long a drag's speed is remembered.
const MEMORY: f64 = 0.05;

struct Grip {
    pointer: PointerId,
    start: Vec2,
    /// The offset when the pointer went down.
    offset: f64,
    drags: bool,
    /// Units a second, and the offset at which that was last measured.
    speed: f64,
    measured: f64,
}

/// Offsets are `f64`, as a map is too long for an `f32` to tell its pixels apart.
#[derive(Default)]
pub struct Scroll {
    /// The way that the content moves as the offset grows.
    axis: Vec2,
    length: f64,
    offset: f64,
    /// The offset at which the glide will end, and the glide's time constant.
    goal: f64,
    lag: f64,
    grip: Option<Grip>,
}

impl Scroll {
    /// Starts at rest at `offset`, clamped to between 0 and `length`.
    pub fn new(axis: Vec2, length: impl Into<f64>, offset: impl Into<f64>) -> Self {
        let length = length.into().max(0.0);
        let offset = offset.into().clamp(0.0, length);
        Self { axis, length, offset, goal: offset, lag: SNAP, grip: None }
    }

    pub fn offset(&self) -> f32 {
        self.offset as f32
    }

    pub fn exact_offset(&self) -> f64 {
        self.offset
    }

    /// How far the content has been moved.
    pub fn shift(&self) -> Vec2 {
        self.axis * self.offset()
    }

    pub fn glide_to(&mut self, offset: impl Into<f64>) {
        (self.goal, self.lag) = (offset.into().clamp(0.0, self.length), FLING);
    }

    /// Jumps to the end of any glide.
    pub fn finish(&mut self) {
        if self.grip.is_none() {
            self.offset = self.goal;
        }
    }

    /// Scrolls by a wheel on either axis, as most mice have only one. Down moves right along a row.
    pub fn roll(&mut self, by: Vec2) {
        let by = if by.x.abs() > by.y.abs() {
            by.x * self.axis.x
        } else {
            by.y * self.axis.element_sum()
        };
        if by.is_finite() {
            (self.goal, self.lag) = ((self.goal + f64::from(by)).clamp(0.0, self.length), SNAP);
        }
    }

    pub fn let_go(&mut self) {
        if let Some(grip) = self.grip.take().filter(|grip| grip.drags) {
            let stretched = !(0.0..=self.length).contains(&self.offset);
            self.glide_to(self.offset + grip.speed * FLING);
            self.lag = if stretched { SNAP } else { FLING };
        }
    }

    /// Follows a pointer. Returns whether it is scrolling, and so must press nothing.
    pub fn point(&mut self, pointer: Pointer) -> bool {
        if pointer.phase == Phase::Down {
            let (offset, drags) = (self.offset, (self.goal - self.offset).abs() > GLIDING);
            let (start, pointer) = (pointer.position, pointer.id);
            self.grip = Some(Grip { pointer, start, offset, drags, speed: 0.0, measured: offset });
            self.goal = offset.clamp(0.0, self.length);
        }
        let Some(grip) = self.grip.as_mut().filter(|grip| grip.pointer == pointer.id) else {
            return self.grip.is_some();
        };
        let moved = pointer.position - grip.start;
        grip.drags |= moved.length() > SLOP;
        let drags = grip.drags;
        if drags && pointer.phase != Phase::Cancel {
            let wanted = grip.offset + f64::from(moved.dot(self.axis));
            let within = wanted.clamp(0.0, self.length);
            let past = wanted - within;
            self.offset = within + STRETCH * past / (past.abs() + 2.0 * STRETCH);
        }
        if matches!(pointer.phase, Phase::Up | Phase::Cancel) {
            self.let_go();
        }
        drags
    }

    pub fn update(&mut self, elapsed: Duration) {
        let elapsed = elapsed.as_secs_f64();
        match &mut self.grip {
            Some(grip) if elapsed > 0.0 => {
                let speed = (self.offset - grip.measured) / elapsed;
                grip.speed = speed + (grip.speed - speed) * (-elapsed / MEMORY).exp();
                grip.measured = self.offset;
            }
            Some(_) => {}
            None => {
                let left = (self.offset - self.goal) * (-elapsed / self.lag.max(SNAP)).exp();
                self.offset = self.goal + if left.abs() > 0.1 { left } else { 0.0 };
            }
        }
    }
}
