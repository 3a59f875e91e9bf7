//! One tween of a layer's sprite, packed in a texel. `shaders/layer.wgsl` unpacks it.

use std::time::Duration;

use crate::engine::anim::{Ease, Repeat, Tween};
use crate::engine::gfx::Colour;

const NANOS_A_MILLI: i64 = 1_000_000;
/// Added to every time, so that a tween may have begun up to 4.6 hours before the clock's zero.
const HEAD_START_MS: i64 = 1 << 24;
const LONGEST_MS: i64 = (1 << 23) - 1;
const FOREVER: u32 = 0x7fff;
/// The steps of a starting factor in one unit.
const STEPS: f32 = 1024.0;

/// What a track changes, numbered as in the shader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Attribute {
    X = 1,
    Y,
    Rotation,
    Frame,
    ScaleX,
    ScaleY,
    Scale,
    Alpha,
    Tint,
    /// No tween, but the colour at the foot of a gradient.
    Foot,
}

impl Attribute {
    const ALL: [Self; 10] = {
        use Attribute::*;
        [X, Y, Rotation, Frame, ScaleX, ScaleY, Scale, Alpha, Tint, Foot]
    };
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Track {
    /// On the clock that [`shader_clock`] gives.
    begins: u32,
    /// From the lowest bit: the attribute (4), the ease (5), the milliseconds of one run (23).
    shape: u32,
    /// The change of value, as a float; or a colour.
    change: [u8; 4],
    /// From the lowest bit: whether it is a yoyo (1), and the number of runs (15).
    repeats: u16,
    /// The first value in [`STEPS`]. For a tint, the last.
    from: i16,
}

/// Whole milliseconds, and the part of one.
pub(super) fn shader_clock(now: Duration) -> (u32, f32) {
    let whole = (now.as_millis() as i64 + HEAD_START_MS) as u32;
    (whole, (now.subsec_nanos() % 1_000_000) as f32 / 1e6)
}

#[inline(always)]
fn millis(nanos: i64) -> i64 {
    (nanos + NANOS_A_MILLI / 2).div_euclid(NANOS_A_MILLI)
}

impl Track {
    /// `origin` is the moment that the tween's delay counts from, in nanoseconds.
    pub fn new(attribute: Attribute, from: f32, tween: &Tween, origin: i64) -> Self {
        let length = millis(tween.length as i64).min(LONGEST_MS) as u32;
        let runs = match tween.repeat {
            Repeat::Times(runs) if runs < FOREVER => runs,
            Repeat::Times(_) | Repeat::Forever => FOREVER,
        };
        let from = (from * STEPS) as i16;
        Self {
            begins: (millis(origin + tween.delay) + HEAD_START_MS).max(0) as u32,
            shape: attribute as u32 | (tween.ease as u32) << 4 | length << 9,
            change: (tween.to - f32::from(from) / STEPS).to_le_bytes(),
            repeats: u16::from(tween.yoyo) | (runs as u16) << 1,
            from,
        }
    }

    pub fn tint(colour: Colour, tween: &Tween, origin: i64) -> Self {
        Self { change: colour.0, ..Self::new(Attribute::Tint, tween.to, tween, origin) }
    }

    pub fn foot(colour: Colour) -> Self {
        Self { begins: 0, shape: Attribute::Foot as u32, change: colour.0, repeats: 0, from: 0 }
    }

    /// `None` for an unused track.
    pub fn attribute(&self) -> Option<Attribute> {
        Attribute::ALL.into_iter().find(|&attribute| attribute as u32 == self.shape & 15)
    }

    pub fn colour(&self) -> Colour {
        Colour(self.change)
    }

    /// The value at a moment, by the CPU's own tweens. For a tint, how much of its colour shows.
    pub fn sample(&self, now: Duration) -> f32 {
        let from = f32::from(self.from) / STEPS;
        let (from, to) = match self.attribute() {
            Some(Attribute::Tint) => (0.0, from),
            _ => (from, from + f32::from_le_bytes(self.change)),
        };
        let runs = u32::from(self.repeats >> 1);
        let tween = Tween {
            to,
            length: u64::from(self.shape >> 9) * NANOS_A_MILLI as u64,
            ease: Ease::ALL[(self.shape >> 4 & 31) as usize],
            delay: (i64::from(self.begins) - HEAD_START_MS) * NANOS_A_MILLI,
            repeat: if runs == FOREVER { Repeat::Forever } else { Repeat::Times(runs) },
            yoyo: self.repeats & 1 == 1,
        };
        tween.sample(from, now)
    }
}
