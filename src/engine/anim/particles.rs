//! A fixed pool of particles. Each is a formula of its age, so there is nothing to update.

use std::f32::consts::TAU;
use std::time::Duration;

use glam::Vec2;

use super::{scatter, seconds};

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

/// One particle at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle<Look> {
    pub look: Look,
    pub position: Vec2,
    pub rotation: f32,
    pub size: f32,
    /// From 0 at birth to 1 at death.
    pub age: f32,
}

struct Flight<Look> {
    at_birth: Particle<Look>,
    born: Duration,
    life: Duration,
    velocity: Vec2,
    gravity: f32,
    drag: f32,
    spin: f32,
}

/// When the pool is full, a new particle replaces the oldest.
pub struct Particles<Look> {
    pool: Vec<Flight<Look>>,
    capacity: usize,
    emitted: u32,
}

impl<Look: Copy> Particles<Look> {
    pub fn new(capacity: usize) -> Self {
        Self { pool: Vec::with_capacity(capacity), capacity: capacity.max(1), emitted: 0 }
    }

    pub fn emit(&mut self, look: Look, position: Vec2, burst: &Burst, now: Duration) {
        for index in 0..burst.count {
            let random = |salt| scatter(self.emitted, salt);
            let vary = |salt, least: f32| least + (1.0 - least) * random(salt);
            // One particle to each slice of the fan: pure chance leaves gaps that look like faults.
            let slice = (index as f32 + random(0)) / burst.count as f32 - 0.5;
            let heading = Vec2::from_angle(burst.direction + slice * burst.spread);
            let rotation = if burst.spin == 0.0 { 0.0 } else { random(1) * TAU };
            let size = burst.size * vary(2, 0.55);
            let flight = Flight {
                at_birth: Particle { look, position, rotation, size, age: 0.0 },
                born: now,
                life: seconds(burst.life * vary(3, 0.65)),
                velocity: heading * burst.speed * vary(4, 0.4),
                gravity: burst.gravity,
                drag: burst.drag,
                spin: burst.spin * (2.0 * random(5) - 1.0),
            };
            match self.pool.get_mut(self.emitted as usize % self.capacity) {
                Some(oldest) => *oldest = flight,
                None => self.pool.push(flight),
            }
            self.emitted = self.emitted.wrapping_add(1);
        }
    }

    pub fn alive(&self, now: Duration) -> impl Iterator<Item = Particle<Look>> {
        self.pool.iter().filter_map(move |flight| {
            let time =
                now.checked_sub(flight.born).filter(|&time| time < flight.life)?.as_secs_f32();
            let terminal = Vec2::Y * flight.gravity / flight.drag;
            let slowed = (1.0 - (-flight.drag * time).exp()) / flight.drag;
            let travel = terminal * time + (flight.velocity - terminal) * slowed;
            Some(Particle {
                position: flight.at_birth.position + travel,
                rotation: flight.at_birth.rotation + flight.spin * time,
                age: time / flight.life.as_secs_f32(),
                ..flight.at_birth
            })
        })
    }
}
