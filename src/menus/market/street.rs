//! The market as a whole: terraces of stalls, with their strings of lanterns and their visitors.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::stall::{self, ENLARGEMENT, SIZE};
use super::trades::TRADES;
use crate::assets::Art;
use crate::engine::anim::{cycle, scatter, wave};
use crate::engine::gfx::{Colour, Panel, Placement, Rect, Transform};
use crate::save::Market;
use crate::ui::{Canvas, style};

// Lengths are in a stall's units.
/// A terrace's pavement runs from this far behind its stalls' feet to this far before them.
const PAVEMENT: [f32; 2] = [22.0, 30.0];
/// The least step from one terrace to the next, and the most.
const RISE: [f32; 2] = [226.0, 280.0];
const WIDEST_PITCH: f32 = 250.0;
const WALL: Vec2 = vec2(96.0, 72.0);
/// How far the terraces run on past the window, for the camera to move over.
const OVERHANG: f32 = 420.0;
const TREES: [Art; 3] = [Art::Blossom, Art::Pine, Art::Bamboo];

/// Where the stalls stand. They are built from the lowest terrace up.
#[derive(Clone, Copy, Default)]
pub struct Street {
    columns: usize,
    /// The screen's units to one of a stall's.
    scale: f32,
    /// The middle of the lowest terrace.
    foot: Vec2,
    /// From one stall to the next, and from one terrace to the next.
    step: Vec2,
}

impl Street {
    /// Takes whichever arrangement shows the stalls largest in `room`.
    pub fn new(room: Rect) -> Self {
        let arranged = |columns: usize| {
            let count = vec2(columns as f32, (Market::STALLS / columns) as f32);
            let rise = |step: f32| (count.y - 1.0) * step + SIZE.y + PAVEMENT[1];
            let scale =
                (room.width() / (count.x * (SIZE.x + 4.0))).min(room.height() / rise(RISE[0]));
            let spare = room.size() / scale - vec2(0.0, rise(0.0));
            let step = (spare / (count - Vec2::Y)).min(vec2(WIDEST_PITCH, RISE[1])) * scale;
            Self { columns, scale, foot: room.at(0.5, 1.0) - Vec2::Y * PAVEMENT[1] * scale, step }
        };
        let larger = |a: Self, b: Self| if b.scale > a.scale { b } else { a };
        larger(arranged(3), larger(arranged(4), arranged(6)))
    }

    /// From a stall's own units to the screen's.
    pub fn place(&self, stall: usize) -> Transform {
        let (row, column) = ((stall / self.columns) as f32, (stall % self.columns) as f32);
        let steps = vec2(column - (self.columns - 1) as f32 / 2.0, -row);
        Transform::new(self.foot + steps * self.step, self.scale)
    }

    pub fn rect(&self, stall: usize) -> Rect {
        self.place(stall).apply_rect(Rect::new(-SIZE.x / 2.0, 6.0 - SIZE.y, SIZE.x, SIZE.y))
    }

    /// `stages` and `swell` give each stall's progress and its size.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        stages: [f32; Market::STALLS],
        swell: &dyn Fn(usize) -> f32,
    ) {
        for (row, stages) in stages.chunks(self.columns).enumerate().rev() {
            let (first, middle) =
                (row * self.columns, self.foot - Vec2::Y * self.step.y * row as f32);
            let terrace = Transform::new(middle, self.scale);
            canvas.within(terrace, |canvas| self.draw_terrace(canvas, terrace, row, stages));
            for (index, &stages) in (first..).zip(stages) {
                stall::draw_light(canvas, stages, self.place(index));
            }
            for (index, &stages) in (first..).zip(stages) {
                let foot = self.place(index).apply(Vec2::ZERO);
                stall::draw(canvas, index, stages, Transform::new(foot, self.scale * swell(index)));
            }
            for (index, &stages) in (first..).zip(stages) {
                canvas.within(self.place(index), |canvas| draw_visitors(canvas, index, stages));
            }
        }
    }

    /// The pavement, the wall beneath it, and the trees beside its stalls.
    fn draw_terrace(&self, canvas: &mut Canvas, terrace: Transform, row: usize, stages: &[f32]) {
        let (window, step) = (canvas.viewport.whole, self.step / self.scale);
        let reach = window.width() / self.scale / 2.0 + OVERHANG;
        let depth = if row == 0 { terrace.undo(window.max).y + OVERHANG } else { step.y };
        let warmth = stages.iter().sum::<f32>() / (3 * stages.len()) as f32;
        let light = Colour::hex(0x8c88c0).mix(Colour::WHITE, warmth);

        let brick = WALL * 1.5;
        for down in 0..((depth - PAVEMENT[1]) / brick.y).ceil() as u32 {
            for across in 0..(2.0 * reach / brick.x).ceil() as u32 {
                let corner = vec2(-reach, PAVEMENT[1]) + vec2(across as f32, down as f32) * brick;
                // A little over size, or a crack would show between neighbours.
                canvas.art(Art::StreetWall, Placement::at(corner).scaled(1.515).tinted(light));
            }
        }
        let band = |top: f32, height: f32| Rect::new(-reach, top, 2.0 * reach, height);
        let shade = Panel::new(band(PAVEMENT[1], 70.0), 0.0, style::SHADOW.faded(0.6));
        canvas.panel(shade.down_to(style::SHADOW.faded(0.0)));
        let stone = |dark, lit| Colour::hex(dark).mix(Colour::hex(lit), warmth);
        let pavement = band(-PAVEMENT[0], PAVEMENT[0] + PAVEMENT[1]);
        canvas.panel(
            Panel::new(pavement, 0.0, stone(0x3c3478, 0x5c4490)).down_to(stone(0x584e9c, 0x94709c)),
        );
        let kerb = Panel::new(band(PAVEMENT[1] - 4.0, 11.0), 0.0, stone(0x8078c0, 0xd8b0b0));
        canvas.panel(kerb.down_to(stone(0x484088, 0x8c68a8)));

        let half = step.x * self.columns as f32 / 2.0;
        for (index, side) in (0..8).zip([-1.0, 1.0].into_iter().cycle()) {
            let foot = vec2(side * (half + 56.0 + 150.0 * (index / 2) as f32), -6.0);
            let tree = Placement::at(foot).stretched(vec2(side, 1.0) * 1.35).tinted(light);
            canvas.art(TREES[(index + row) % TREES.len()], tree);
        }
        for (column, &stages) in stages.iter().enumerate() {
            draw_string(
                canvas,
                vec2(step.x * column as f32 - half, PAVEMENT[1] + 4.0),
                step.x,
                stages,
            );
        }
    }
}

/// The lanterns that hang from the kerb before a stall. Each stage lights two.
fn draw_string(canvas: &mut Canvas, start: Vec2, length: f32, stages: f32) {
    for (index, along) in [0.07, 0.93, 0.2, 0.8, 0.33, 0.67].into_iter().enumerate() {
        let lit = (stages - (index / 2) as f32).clamp(0.0, 1.0);
        let (hook, swing) = (start + Vec2::X * along * length, wave(canvas.ambient(), 2.9, along));
        let lantern = Placement::at(hook).scaled(0.55 * ENLARGEMENT).turned(0.1 * swing * lit);
        canvas.art(Art::StallLantern, lantern.flashed(style::INDIGO.faded(0.8 * (1.0 - lit))));
        if lit > 0.0 {
            canvas.glow(hook + Vec2::Y * 12.0, 46.0, style::AMBER.faded(0.35 * lit));
        }
    }
}

/// One comes to look at the wares, and another once the stall is open. They stroll to and fro.
fn draw_visitors(canvas: &mut Canvas, stall: usize, stages: f32) {
    for (visitor, side) in [(0, -1.0), (1, 1.0)] {
        let (alpha, salt) = ((stages - 1.0 - visitor as f32).min(1.0), 2 * stall as u32 + visitor);
        let (now, period, phase) =
            (canvas.ambient(), 9.0 + 6.0 * scatter(salt, 1), scatter(salt, 2));
        let pace = wave(now, period, phase + 0.25);
        let hop = 7.0 * pace.abs() * (cycle(now, 0.45) * PI).sin();
        let feet = vec2(side * 52.0 + 44.0 * wave(now, period, phase), 16.0 + 6.0 * side - hop);
        let place = Placement::at(feet).stretched(vec2(pace.signum(), 1.0) * ENLARGEMENT);
        if alpha > 0.0 {
            let coat = TRADES[(5 * salt as usize + 1) % TRADES.len()].colour;
            canvas.art(Art::Visitor, place.faded(alpha));
            canvas.art(Art::VisitorCoat, place.tinted(coat.faded(alpha)));
        }
    }
}
