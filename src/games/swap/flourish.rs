//! Short-lived visual effects over the board: beams, bolts, points and things in flight.
//! Each is a formula of its age.

use std::f32::consts::PI;
use std::time::Duration;

use glam::{Vec2, vec2};

use super::board::{self, CELL};
use super::firefly;
use super::layout::MOST_GOALS;
use crate::assets::Art;
use crate::engine::anim::{Ease, progress, seconds};
use crate::engine::gfx::{Colour, Placement, Rect, Transform};
use crate::rules::swap::{Face, Special};
use crate::ui::{Canvas, style};

/// How fast a line special's rockets go, in cells a second.
const ROCKET_SPEED: f32 = 36.0;
/// Seconds.
pub const COMET: f32 = 0.5;

/// Places are in board units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flourish {
    Beam {
        through: Vec2,
        along: Vec2,
    },
    Shock {
        centre: Vec2,
        radius: f32,
        colour: Colour,
    },
    Bolt {
        from: Vec2,
        to: Vec2,
        colour: Colour,
    },
    Points {
        centre: Vec2,
        points: u64,
    },
    /// A cleared piece on its way to the cauldron, for this many seconds.
    Flight {
        from: Vec2,
        face: Face,
        length: f32,
    },
    /// Something that counts towards a goal, on its way to the counter.
    Prize {
        from: Vec2,
        goal: usize,
        icon: &'static [Art],
        length: f32,
    },
    /// A move that was left over, on its way to become a special.
    Comet {
        to: Vec2,
    },
    Firefly(firefly::Flight),
}

/// From the back to the front.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// Behind the cauldron's rim, so that pieces drop into it.
    Board,
    Flying,
    Front,
}

/// What a flourish must know of the layout, in board units. It is asked at every frame, so that
/// pieces in flight find the cauldron after a resize.
pub struct Surroundings {
    pub board: Rect,
    pub cauldron: Vec2,
    /// The size of the cauldron's art beside that of the pieces.
    pub cauldron_scale: f32,
    pub counters: [Rect; MOST_GOALS],
    pub moves: Vec2,
}

/// Keeps flashes apart in real time, however fast specials go off.
#[derive(Default)]
pub struct Glare {
    last_flash: Option<Duration>,
}

impl Glare {
    /// Lights that start this close together are one flash.
    const TOGETHER: Duration = seconds(0.2);
    const APART: Duration = seconds(0.7);
    const DIMMED: f32 = 0.35;

    /// The strength of a light that starts now.
    pub fn admit(&mut self, now: Duration) -> f32 {
        self.last_flash.take_if(|last| now - *last >= Self::APART);
        if now - *self.last_flash.get_or_insert(now) <= Self::TOGETHER { 1.0 } else { Self::DIMMED }
    }
}

impl Flourish {
    pub fn is_bright(&self) -> bool {
        matches!(self, Self::Beam { .. } | Self::Shock { .. } | Self::Bolt { .. })
    }

    pub fn length(&self) -> Duration {
        seconds(match self {
            Self::Beam { .. } | Self::Shock { .. } => 0.5,
            Self::Bolt { .. } => 0.42,
            Self::Points { .. } => 0.85,
            Self::Flight { length, .. } | Self::Prize { length, .. } => *length,
            Self::Comet { .. } => COMET,
            Self::Firefly(flight) => flight.length,
        })
    }

    pub fn layer(&self) -> Layer {
        match self {
            Self::Points { .. } | Self::Firefly(_) => Layer::Front,
            Self::Prize { .. } | Self::Comet { .. } => Layer::Flying,
            Self::Beam { .. } | Self::Shock { .. } | Self::Bolt { .. } | Self::Flight { .. } => {
                Layer::Board
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, age: Duration, around: &Surroundings) {
        let part = age.div_duration_f32(self.length());
        match *self {
            Self::Points { centre, points } if canvas.comfort.reduced_motion => {
                draw_points(canvas, points, Transform::new(centre, 1.0), part)
            }
            Self::Firefly(flight) => flight.draw(canvas, part, around.board),
            _ if canvas.comfort.reduced_motion => {}
            Self::Beam { through, along } => canvas.scoped(|canvas| {
                canvas.list.clip(around.board.grown(0.15 * CELL));
                beam(canvas, through, along, age, part);
            }),
            Self::Shock { centre, radius, colour } => {
                let (reach, left) = (radius * Ease::CubicOut.at(part), 1.0 - part);
                canvas.glow(centre, 2.2 * reach, colour.faded(0.7 * left * left));
                canvas.glow(centre, 1.3 * radius * left, Colour::WHITE.faded(0.6 * left * left));
                let ring = Placement::at(centre).scaled(reach / 93.0).gleaming();
                canvas
                    .art(Art::Ring, ring.tinted(colour.mix(Colour::WHITE, 0.35).faded(1.4 * left)));
                canvas.art(Art::Ring, ring.scaled(0.7).tinted(colour.faded(left)));
            }
            Self::Bolt { from, to, colour } => {
                let span = (to - from) * progress(age, 0.0, 0.09);
                // Mirrored, one picture crackles. More often than once would be a flicker.
                let side = if part < 0.4 { 1.0 } else { -1.0 };
                let alpha = (3.0 * (1.0 - part)).min(1.0);
                let bolt = Placement::at(from + span / 2.0).turned(span.to_angle()).gleaming();
                let stretch = vec2(span.length() / 252.0, 1.15 * side);
                canvas.art(
                    Art::Beam,
                    bolt.stretched(stretch * vec2(1.1, 1.0)).tinted(colour.faded(0.7 * alpha)),
                );
                canvas.art(
                    Art::Bolt,
                    bolt.stretched(stretch).tinted(colour.mix(Colour::WHITE, 0.6).faded(alpha)),
                );
                canvas.glow(from + span, 1.5 * CELL, colour.faded(0.55 * alpha));
            }
            Self::Points { centre, points } => {
                let grown = Ease::BackOut.at(progress(age, 0.0, 0.2))
                    * (1.0 + (points as f32 / 150.0).min(0.7));
                let place =
                    Transform::new(centre - Vec2::Y * 0.6 * CELL * Ease::QuadOut.at(part), grown);
                draw_points(canvas, points, place, part);
            }
            Self::Flight { from, face, .. } => {
                let to = around.cauldron;
                // Over the top and straight down, so that it drops into the mouth from any side.
                let crest = vec2(from.x + 0.8 * (to.x - from.x), from.y.min(to.y) - 2.4 * CELL);
                let position = arc(from, crest, to, part);
                // Smaller than any piece on the board, so that it is never taken for one.
                let size =
                    0.55 + (0.5 * around.cauldron_scale - 0.55) * part + 0.12 * (part * PI).sin();
                canvas.glow(position, 1.5 * CELL * size, board::colour(face).faded(0.55));
                let spin = 5.0 * part * (to.x - from.x).signum();
                canvas.art(board::art(face), Placement::at(position).scaled(size).turned(spin));
            }
            Self::Prize { from, goal, icon, .. } => {
                prize(canvas, from, around.counters[goal], icon, part)
            }
            Self::Comet { to } => comet(canvas, around.moves, to, part),
        }
    }
}

fn draw_points(canvas: &mut Canvas, points: u64, place: Transform, part: f32) {
    canvas.faded_within(place, 3.5 * (1.0 - part), |canvas| {
        let style = style::heading(72.0, style::NIGHT).outlined(0.12, style::NIGHT);
        canvas.value(format_args!("+{points}"), Vec2::ZERO, 3.0 * CELL, &style);
    });
}

/// A curve that is drawn towards `crest` on its way.
pub fn arc(from: Vec2, crest: Vec2, to: Vec2, part: f32) -> Vec2 {
    from.lerp(crest, part).lerp(crest.lerp(to, part), part)
}

/// It starts small and leaves at once, so that it hides nothing of the break that it came from.
fn prize(canvas: &mut Canvas, from: Vec2, counter: Rect, icon: &'static [Art], part: f32) {
    let to = counter.centre();
    let crest = from.lerp(to, 0.3) + 0.22 * (to - from).perp() * (to.x - from.x).signum();
    let place = |part: f32| arc(from, crest, to, part.max(0.0).powf(1.4));
    let size =
        0.5 * Ease::BackOut.at(4.0 * part) + (0.8 * counter.width() / CELL - 0.5) * part * part;
    for (lag, size) in [(0.035, 0.8), (0.07, 0.55)] {
        let spark = Placement::at(place(part - lag)).scaled(size * part).turned(9.0 * part);
        canvas.art(Art::Spark, spark.tinted(style::PALE_GOLD).glowing());
    }
    canvas.glow(place(part), 1.9 * CELL * size, style::GOLD.faded(0.7));
    let placement = Placement::at(place(part)).scaled(size).turned(0.4 * (part * PI).sin());
    icon.iter().for_each(|&layer| canvas.art(layer, placement));
}

fn comet(canvas: &mut Canvas, from: Vec2, to: Vec2, part: f32) {
    let crest = from.midpoint(to) - 0.25 * (to - from).perp() * (to.x - from.x).signum();
    let place = |part: f32| arc(from, crest, to, part.max(0.0));
    let (head, tail) = (place(part), place(part) - place(part - 0.3));
    let streak = Placement::at(head - tail / 2.0).turned(tail.to_angle()).gleaming();
    canvas.art(Art::Beam, streak.stretched(vec2(tail.length() / 230.0, 1.0)).tinted(style::GOLD));
    canvas.glow(head, 1.5 * CELL, style::AMBER);
    canvas.art(Art::Star, Placement::at(head).scaled(0.45).turned(5.0 * part));
}

fn beam(canvas: &mut Canvas, through: Vec2, along: Vec2, age: Duration, part: f32) {
    let special = if along == Vec2::X { Special::Row } else { Special::Column };
    let colour = board::colour(Face::Special(special));
    let (reach, left) =
        (ROCKET_SPEED * CELL * age.as_secs_f32() + CELL, 1.0 - Ease::QuadIn.at(part));
    let line = Placement::at(through).turned(along.to_angle()).gleaming();
    let length = 1.25 * reach / 126.0;
    canvas.art(Art::Beam, line.stretched(vec2(length, 3.2 * left)).tinted(colour.faded(left)));
    canvas.art(Art::Beam, line.stretched(vec2(length, 1.1 * left)).faded(left));
    for way in [along, -along] {
        let head = through + way * (reach - CELL);
        canvas.glow(head, 2.0 * CELL, colour.faded(0.7));
        canvas.art(Art::Spark, Placement::at(head).scaled(2.4).turned(6.0 * part).glowing());
    }
}
