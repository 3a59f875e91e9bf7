//! The stress scene's sprites, on each of the paths to the GPU.

use std::f32::consts::TAU;
use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::Art;
use crate::engine::anim::{Ease, Repeat, Tween, scatter};
use crate::engine::gfx::{Layer, Placement, Rect};
use crate::screen::SpritePath;
use crate::ui::{Canvas, Viewport};

/// In logical pixels, and those a second.
const SIDE: f32 = 16.0;
const TOP_SPEED: f32 = 120.0;
/// Radians a second.
const TOP_SPIN: f32 = 3.0;

#[derive(Default)]
pub struct Crowd {
    path: SpritePath,
    scale: f32,
    /// Each sprite's, unless the shader moves them.
    velocities: Vec<Vec2>,
    spins: Vec<f32>,
    /// On the immediate path. The others keep these in the layer.
    positions: Vec<Vec2>,
    angles: Vec<f32>,
    layer: Layer,
}

impl Crowd {
    pub fn fill(&mut self, count: u32, path: SpritePath, viewport: &Viewport) {
        let (screen, speed) = (viewport.whole, viewport.units(TOP_SPEED));
        (self.path, self.scale) = (path, viewport.units(SIDE) / 128.0);
        self.velocities.clear();
        self.spins.clear();
        self.positions.clear();
        self.angles.clear();
        self.layer.clear();
        let (size, corner) = (screen.size(), Placement::at(screen.min).scaled(self.scale));
        for index in 0..count {
            let random = |salt| scatter(index, salt);
            let frame = (index as usize % Art::JEWELS.len()) as u8;
            if path == SpritePath::Retained {
                let bounce = |length: f32, salt| {
                    let crossing = length / (speed * (0.1 + 0.9 * random(salt + 2)));
                    let tween = Tween::to(length, crossing, Ease::Linear).repeated(Repeat::Forever);
                    tween.yoyo().delayed(-2.0 * crossing * random(salt))
                };
                let turn = TAU / (TOP_SPIN * (0.1 + 0.9 * random(5)));
                let spin = Tween::to(TAU, turn, Ease::Linear).repeated(Repeat::Forever);
                let mut sprite = self.layer.push(frame, corner);
                sprite.tween_x(bounce(size.x, 0)).tween_y(bounce(size.y, 1)).tween_rotation(spin);
                continue;
            }
            let either_way = |salt| 2.0 * random(salt) - 1.0;
            self.velocities.push(speed * vec2(either_way(2), either_way(3)));
            self.spins.push(TOP_SPIN * either_way(5));
            let (position, rotation) = (screen.at(random(0), random(1)), TAU * random(4));
            if path == SpritePath::Moved {
                self.layer.push(frame, Placement { position, rotation, ..corner });
            } else {
                self.positions.push(position);
                self.angles.push(rotation);
            }
        }
    }

    pub fn update(&mut self, elapsed: Duration, screen: Rect) {
        let seconds = elapsed.as_secs_f32();
        match self.path {
            SpritePath::Immediate => {
                fly(&mut self.positions, &mut self.velocities, screen, seconds);
                turn(&mut self.angles, &self.spins, seconds);
            }
            SpritePath::Moved => {
                fly(&mut self.layer.positions_mut(), &mut self.velocities, screen, seconds);
                turn(&mut self.layer.rotations_mut(), &self.spins, seconds);
            }
            SpritePath::Retained => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.layer(&self.layer, &Art::JEWELS, canvas.now);
        let mut jewel = 0;
        for (&position, &angle) in self.positions.iter().zip(&self.angles) {
            let placement = Placement::at(position).scaled(self.scale).turned(angle);
            canvas.art(Art::JEWELS[jewel], placement);
            jewel = (jewel + 1) % Art::JEWELS.len();
        }
    }
}

// These loops index, since in a build for size an iterator's every step is a call.

fn fly(positions: &mut [Vec2], velocities: &mut [Vec2], Rect { min, max }: Rect, seconds: f32) {
    let mut index = 0;
    while index < positions.len() {
        let (position, velocity) = (&mut positions[index], &mut velocities[index]);
        bounce(&mut position.x, &mut velocity.x, [min.x, max.x], seconds);
        bounce(&mut position.y, &mut velocity.y, [min.y, max.y], seconds);
        index += 1;
    }
}

fn turn(angles: &mut [f32], spins: &[f32], seconds: f32) {
    let mut index = 0;
    while index < angles.len() {
        angles[index] += spins[index] * seconds;
        index += 1;
    }
}

/// One step along an axis, turning back from its ends.
#[inline(always)]
fn bounce(place: &mut f32, speed: &mut f32, [least, most]: [f32; 2], seconds: f32) {
    *place += *speed * seconds;
    if *place < least {
        *speed = speed.abs();
    } else if *place > most {
        *speed = -speed.abs();
    }
}
