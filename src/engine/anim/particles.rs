//! A fixed pool of particles. Each is a few tweens in a retained layer, so there is nothing to
//! update.

use std::f32::consts::{FRAC_1_SQRT_2, LN_2, PI, TAU};
use std::time::Duration;

use glam::Vec2;

use super::{Ease, Repeat, Tween, scatter, seconds};
use crate::engine::gfx::{Colour, Layer, Placement, SpriteTweens, Transform};

/// Three for the flight, one for the spin, and up to three for the fade.
const TWEENS_EACH: usize = 7;

/// How a handful of particles leaves a point. Speeds, sizes and lives vary below these values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    pub count: u32,
    pub speed: f32,
    /// The middle of the fan, in radians clockwise from the right.
    pub direction: f32,
    /// The width of the fan, in radians.
    pub spread: f32,
    pub gravity: f32,
    /// How quickly the air slows a particle, per second. Must be above zero.
    pub drag: f32,
    pub size: f32,
    /// Radians a second, either way.
    pub spin: f32,
    /// Seconds.
    pub life: f32,
}

impl Burst {
    /// A dozen particles in all directions, for use as a base.
    pub const ROUND: Self = Self {
        count: 12,
        speed: 1.0,
        direction: 0.0,
        spread: TAU,
        gravity: 0.0,
        drag: 3.0,
        size: 1.0,
        spin: 0.0,
        life: 0.5,
    };
}

/// How a particle goes away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fade {
    Shrink,
    /// For solid things, which keep their size for most of their flight.
    ShrinkLate,
    /// Shrinks, and only adds light.
    Dim,
    /// Swells and thins out, as smoke does.
    Disperse,
    /// Tumbles and sways, as paper does, and fades at the end.
    Flutter,
}

impl Fade {
    fn give(self, particle: &mut SpriteTweens<'_>, life: f32, spin: f32, scale: f32) {
        let to_nothing = |length, ease| Tween::to(0.0, length, ease);
        let swing = |to, length| Tween::to(to, length, Ease::SineInOut).repeated(Repeat::Forever);
        match self {
            Self::Shrink | Self::Dim => particle.tween_scale(1.0, to_nothing(life, Ease::QuadIn)),
            Self::ShrinkLate => {
                let whole = FRAC_1_SQRT_2 * life;
                particle.tween_scale(1.0, to_nothing(life - whole, Ease::Linear).delayed(whole))
            }
            Self::Disperse => particle
                .tween_scale(0.7, Tween::to(1.3, life, Ease::Linear))
                .tween_alpha(1.4, to_nothing(life, Ease::Linear)),
            Self::Flutter => {
                let half_turn = PI / spin.abs().max(1.0);
                particle
                    .tween_x(swing(18_f32.copysign(spin) * scale, half_turn / 0.7).yoyo())
                    .tween_scale_y(1.0, swing(-1.0, half_turn / 1.6).yoyo())
                    .tween_alpha(5.0, to_nothing(life, Ease::Linear))
            }
        };
    }
}

/// What a burst's particles look like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ParticleLook {
    /// A place among the frames that the layer is drawn with.
    pub frame: u8,
    pub tint: Colour,
    pub fade: Fade,
}

/// When the pool is full, a new particle replaces the oldest.
pub struct Particles {
    layer: Layer,
    capacity: usize,
    /// Where the next particle goes.
    next: usize,
    emitted: u32,
    /// When the last particle dies.
    until: Duration,
}

impl Particles {
    pub fn new(capacity: usize) -> Self {
        let layer = Layer::with_capacity(capacity, TWEENS_EACH);
        Self { layer, capacity: capacity.max(1), next: 0, emitted: 0, until: Duration::ZERO }
    }

    /// The burst leaves the origin of `from`, whose scale applies to its lengths.
    pub fn emit(&mut self, look: ParticleLook, burst: &Burst, from: Transform, now: Duration) {
        if now >= self.until {
            self.layer.clear();
            self.next = 0;
        }
        self.until = self.until.max(now + seconds(burst.life));
        // Under drag a particle falls at its terminal speed, and the rest of its speed decays.
        let (terminal, decay) = (burst.gravity / burst.drag, 10.0 * LN_2 / burst.drag);
        for index in 0..burst.count {
            let random = |salt| scatter(self.emitted, salt);
            let vary = |salt, least: f32| least + (1.0 - least) * random(salt);
            // One particle to each slice of the fan: pure chance leaves gaps that look like faults.
            let slice = (index as f32 + random(0)) / burst.count as f32 - 0.5;
            let heading = Vec2::from_angle(burst.direction + slice * burst.spread);
            let velocity = heading * burst.speed * vary(4, 0.4);
            let thrown = (velocity - Vec2::Y * terminal) / burst.drag * from.scale;
            let life = burst.life * vary(3, 0.65);
            let spin = burst.spin * (2.0 * random(5) - 1.0);
            let place = Placement {
                rotation: if burst.spin == 0.0 { 0.0 } else { random(1) * TAU },
                glow: f32::from(look.fade == Fade::Dim),
                ..Placement::at(from.offset).scaled(burst.size * vary(2, 0.55) * from.scale)
            };
            let mut particle = self.layer.replace(self.next, look.frame, place.tinted(look.tint));
            particle
                .starting_at(now)
                .tween_x(Tween::to(thrown.x, decay, Ease::ExpoOut))
                .tween_y(Tween::to(thrown.y, decay, Ease::ExpoOut))
                .tween_y(Tween::to(terminal * life * from.scale, life, Ease::Linear))
                .tween_rotation(Tween::to(spin * life, life, Ease::Linear));
            look.fade.give(&mut particle, life, spin, from.scale);
            self.next = (self.next + 1) % self.capacity;
            self.emitted = self.emitted.wrapping_add(1);
        }
    }

    /// The layer to draw at `now`, unless every particle is dead.
    pub fn alive(&self, now: Duration) -> Option<&Layer> {
        (now < self.until).then_some(&self.layer)
    }
}
