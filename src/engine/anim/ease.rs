//! Easing curves.

use std::f32::consts::{FRAC_PI_2, TAU};

/// The shape of a tween. Each runs from exactly 0 to exactly 1; back and elastic overshoot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ease {
    /// An even speed.
    Linear,
    /// Speeds up, as a falling thing does.
    QuadIn,
    /// Slows down, as a rising thing does.
    QuadOut,
    /// Speeds up, then slows down.
    QuadInOut,
    /// Speeds up sharply.
    CubicIn,
    /// Slows down sharply.
    CubicOut,
    /// Speeds up and slows down sharply.
    CubicInOut,
    /// Speeds up gently.
    SineIn,
    /// Slows down gently.
    SineOut,
    /// Half a wave, as a pendulum swings.
    SineInOut,
    /// Draws back first.
    BackIn,
    /// Overshoots once, and settles.
    BackOut,
    /// Overshoots several times, as a spring does.
    ElasticOut,
    /// Drops, and bounces three times.
    BounceOut,
    /// Loses half its speed in each tenth of the time.
    ExpoOut,
}

impl Ease {
    /// In the order of their numbers, which `shaders/layer.wgsl` follows.
    #[doc(hidden)]
    pub const ALL: [Self; 15] = {
        use Ease::*;
        [
            Linear, QuadIn, QuadOut, QuadInOut, CubicIn, CubicOut, CubicInOut, SineIn, SineOut,
            SineInOut, BackIn, BackOut, ElasticOut, BounceOut, ExpoOut,
        ]
    };

    /// How far a tween has gone, at a time from 0 to 1.
    #[inline]
    pub fn at(self, t: f32) -> f32 {
        if t <= 0.0 {
            return 0.0;
        }
        if t >= 1.0 {
            return 1.0;
        }
        let quad = |t: f32| t * t;
        let cubic = |t: f32| t * t * t;
        let back = |t: f32| t * t * (2.7 * t - 1.7);
        match self {
            Self::Linear => t,
            Self::QuadIn => quad(t),
            Self::QuadOut => out(quad, t),
            Self::QuadInOut => in_out(quad, t),
            Self::CubicIn => cubic(t),
            Self::CubicOut => out(cubic, t),
            Self::CubicInOut => in_out(cubic, t),
            Self::SineIn => sine(t),
            Self::SineOut => out(sine, t),
            Self::SineInOut => in_out(sine, t),
            Self::BackIn => back(t),
            Self::BackOut => out(back, t),
            Self::ElasticOut => 1.0 - (1.0 - t) * (-5.0 * t).exp() * (t * TAU * 3.0).cos(),
            Self::BounceOut => bounce(t),
            Self::ExpoOut => (1.0 - (-10.0 * t).exp2()) * (1024.0 / 1023.0),
        }
    }
}

fn out(curve: impl Fn(f32) -> f32, t: f32) -> f32 {
    1.0 - curve(1.0 - t)
}

/// Eases in, then out. It has no branch, which the processor would mispredict among many tweens.
fn in_out(curve: impl Fn(f32) -> f32, t: f32) -> f32 {
    let from_middle = t - 0.5;
    0.5 + (0.5 - curve(1.0 - 2.0 * from_middle.abs()) / 2.0).copysign(from_middle)
}

/// 1 - cos(t π/2) to within a millionth, by its series.
fn sine(t: f32) -> f32 {
    let square = (t * FRAC_PI_2) * (t * FRAC_PI_2);
    let last = 1.0 / 40_320.0 - square / 3_628_800.0;
    square * (0.5 - square * (1.0 / 24.0 - square * (1.0 / 720.0 - square * last)))
}

/// A dropped ball that keeps half its speed at each of three bounces.
fn bounce(t: f32) -> f32 {
    // In units of the first drop, the bounces last 1, 1/2 and 1/4.
    let time = t * 2.75;
    let arc = |apex: f32, half: f32| 1.0 - half * half + (time - apex) * (time - apex);
    // During each bounce its own parabola has the least value, so `min` picks it with no branch.
    arc(0.0, 1.0).min(arc(1.5, 0.5)).min(arc(2.25, 0.25)).min(arc(2.625, 0.125))
}
