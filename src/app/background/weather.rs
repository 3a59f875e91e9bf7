//! Whatever falls, rises or drifts in a place. The shader moves it, so it costs a frame nothing.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::sky::{again_and_again, swing};
use crate::assets::Art;
use crate::engine::anim::{Ease, scatter};
use crate::engine::gfx::{Colour, Layer, Placement};

/// A crowd of like things. Each fades in, travels, fades out and starts again. Lengths are in the
/// land's pixels.
#[derive(Clone, Copy)]
pub struct Weather {
    pub art: Art,
    /// On a screen of 16:9.
    pub count: u32,
    /// Each has a colour between these.
    pub colours: [u32; 2],
    pub alpha: f32,
    /// Of the nearest. The others are smaller and slower.
    pub scale: Vec2,
    /// The part of the screen's height that the middles of their paths lie in.
    pub heights: [f32; 2],
    pub travel: Vec2,
    pub seconds: f32,
    pub sway: f32,
    pub motion: Motion,
    pub glows: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Upright,
    Tumbling,
    /// Turned the way that it travels.
    Streaking,
    Flapping,
    Twinkling,
}

impl Weather {
    const MOTES: Self = Self {
        art: Art::Glow,
        count: 24,
        colours: [0xffffff; 2],
        alpha: 1.0,
        scale: Vec2::splat(0.1),
        heights: [0.0, 1.0],
        travel: Vec2::ZERO,
        seconds: 8.0,
        sway: 0.0,
        motion: Motion::Upright,
        glows: false,
    };
    const LIGHTS: Self = Self { glows: true, motion: Motion::Twinkling, ..Self::MOTES };
    const FALLING: Self = Self { sway: 22.0, motion: Motion::Tumbling, ..Self::MOTES };
    const STREAKS: Self = Self { art: Art::Streak, motion: Motion::Streaking, ..Self::MOTES };

    pub const PETALS: Self = Self::FALLING.of(Art::Petal, 34, 0.8).going(-130.0, 330.0, 9.0);
    pub const LEAVES: Self = Self::FALLING.of(Art::Leaf, 26, 0.8).going(-90.0, 360.0, 8.0);
    pub const GALE: Self = Self::LEAVES.going(520.0, 110.0, 4.0);
    pub const SNOW: Self = Self::FALLING.of(Art::Snowflake, 60, 0.62).going(-40.0, 340.0, 9.0);
    pub const RAIN: Self =
        Self::STREAKS.of(Art::Streak, 90, 0.6).going(-70.0, 380.0, 1.0).faded(0.55);
    pub const METEORS: Self =
        Self::STREAKS.of(Art::Streak, 5, 1.3).going(-640.0, 300.0, 4.0).between(0.05, 0.4);
    pub const STARS: Self = Self::LIGHTS.of(Art::Spark, 50, 0.26).between(0.0, 0.55);
    pub const GLINTS: Self = Self::LIGHTS.of(Art::Spark, 30, 0.42).going(0.0, -24.0, 4.0);
    pub const FIREFLIES: Self =
        Self { sway: 34.0, ..Self::LIGHTS.of(Art::Glow, 50, 0.19).going(30.0, -90.0, 8.0) };
    pub const EMBERS: Self =
        Self { sway: 14.0, ..Self::LIGHTS.of(Art::Glow, 56, 0.12).going(70.0, -330.0, 5.0) };
    pub const LANTERNS: Self =
        Self { sway: 16.0, ..Self::MOTES.of(Art::SkyLantern, 12, 0.6).going(20.0, -380.0, 30.0) }
            .between(0.2, 0.5);
    pub const CLOUDS: Self =
        Self::MOTES.of(Art::CloudPale, 5, 0.9).going(380.0, 0.0, 70.0).between(0.08, 0.42);
    pub const BIRDS: Self = Self { motion: Motion::Flapping, ..Self::MOTES.of(Art::Bird, 7, 0.7) }
        .going(420.0, -50.0, 20.0)
        .between(0.1, 0.4);
    pub const MIST: Self = Self { scale: vec2(4.4, 0.7), ..Self::MOTES.of(Art::Glow, 6, 1.0) }
        .going(240.0, 0.0, 30.0)
        .between(0.45, 0.95)
        .faded(0.5);
    pub const AURORA: Self =
        Self { scale: vec2(3.0, 1.8), glows: true, ..Self::MOTES.of(Art::LakeAurora, 2, 1.0) }
            .going(90.0, -20.0, 24.0)
            .between(0.18, 0.28)
            .faded(0.8);

    const fn of(self, art: Art, count: u32, scale: f32) -> Self {
        Self { art, count, scale: Vec2::splat(scale), ..self }
    }

    const fn going(self, right: f32, down: f32, seconds: f32) -> Self {
        Self { travel: vec2(right, down), seconds, ..self }
    }

    pub const fn times(self, count: u32) -> Self {
        Self { count, ..self }
    }

    pub const fn between(self, top: f32, bottom: f32) -> Self {
        Self { heights: [top, bottom], ..self }
    }

    pub const fn faded(self, alpha: f32) -> Self {
        Self { alpha, ..self }
    }

    pub const fn coloured(self, one: u32, other: u32) -> Self {
        Self { colours: [one, other], ..self }
    }

    /// Adds `share` of the crowd to a screen of this size.
    pub fn fill(&self, layer: &mut Layer, frame: u8, size: Vec2, share: f32) {
        let count = (self.count as f32 * share).ceil() as u32;
        for index in 0..count {
            let random = |salt: u32| scatter(index, 16 * u32::from(frame) + salt);
            let (nearness, phase) = (0.5 + 0.5 * random(0), random(1));
            // Whole quarters of a second keep the fading in step with the travel for ever.
            let life = (self.seconds * (3.2 + 1.6 * random(2))).round() / 4.0;
            let [top, bottom] = self.heights;
            let middle =
                vec2((index as f32 + random(3)) / count as f32, top + (bottom - top) * random(4));
            let travel = self.travel * nearness;
            let [one, other] = self.colours.map(Colour::hex);
            let mut place = Placement::at(middle * size - travel / 2.0)
                .stretched(self.scale * nearness)
                .tinted(one.mix(other, random(5)).faded(self.alpha));
            if self.glows {
                place = place.glowing();
            }
            if self.motion == Motion::Streaking {
                place = place.turned(travel.to_angle());
            }
            let along = |to| again_and_again(to, life, Ease::Linear, phase);
            let fading = again_and_again(1.0, life / 2.0, Ease::CubicOut, 2.0 * phase).yoyo();
            let period = 2.5 + 3.0 * random(6);
            let mut sprite = layer.push(frame, place);
            sprite.tween_x(along(travel.x)).tween_y(along(travel.y)).tween_alpha(0.0, fading);
            sprite.tween_x(swing(self.sway, period, random(7)));
            match self.motion {
                Motion::Upright | Motion::Streaking => &mut sprite,
                Motion::Tumbling => sprite.tween_rotation(along(3.0 * TAU * (random(8) - 0.5))),
                Motion::Flapping => sprite.tween_scale_y(0.3, swing(1.2, period / 4.0, random(8))),
                Motion::Twinkling => sprite.tween_scale(0.5, swing(1.0, period / 2.0, random(8))),
            };
        }
    }
}
