//! Easing curves.

use std::f32::consts::{FRAC_PI_2, TAU};

/// The shape of a tween. Each runs from exactly 0 to exactly 1; back and elastic overshoot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ease {
    Linear,
    QuadIn,
    QuadOut,
    QuadInOut,
    CubicIn,
    CubicOut,
    CubicInOut,
    SineIn,
    SineOut,
    SineInOut,
    BackIn,
    BackOut,
    ElasticOut,
    BounceOut,
}

impl Ease {
    pub fn at(self, t: f32) -> f32 {
        if t <= 0.0 {
            return 0.0;
        }
        if t >= 1.0 {
            return 1.0;
        }
        let out = |curve: Self| 1.0 - curve.at(1.0 - t);
        let in_out = |curve: Self| {
            if t < 0.5 { curve.at(2.0 * t) / 2.0 } else { 1.0 - curve.at(2.0 - 2.0 * t) / 2.0 }
        };
        match self {
            Self::Linear => t,
            Self::QuadIn => t * t,
            Self::QuadOut => out(Self::QuadIn),
            Self::QuadInOut => in_out(Self::QuadIn),
            Self::CubicIn => t * t * t,
            Self::CubicOut => out(Self::CubicIn),
            Self::CubicInOut => in_out(Self::CubicIn),
            Self::SineIn => 1.0 - (t * FRAC_PI_2).cos(),
            Self::SineOut => out(Self::SineIn),
            Self::SineInOut => in_out(Self::SineIn),
            Self::BackIn => t * t * (2.7 * t - 1.7),
            Self::BackOut => out(Self::BackIn),
            Self::ElasticOut => 1.0 - (1.0 - t) * (-5.0 * t).exp() * (t * TAU * 3.0).cos(),
            Self::BounceOut => bounce(t),
        }
    }
}

/// A dropped ball that keeps half its speed at each of three bounces.
fn bounce(t: f32) -> f32 {
    // In units of the first drop, the bounces last 1, 1/2 and 1/4.
    let time = t * 2.75;
    let (apex, half_flight) = match time {
        ..1.0 => (0.0, 1.0),
        ..2.0 => (1.5, 0.5),
        ..2.5 => (2.25, 0.25),
        _ => (2.625, 0.125),
    };
    1.0 - half_flight * half_flight + (time - apex) * (time - apex)
}
