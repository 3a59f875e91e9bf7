//! The choreography of one special going off: its light, its sound, and when it reaches each cell.

use glam::Vec2;

use crate::assets::Sfx;
use crate::games::swap::board::{self, CELL, centre};
use crate::games::swap::cue::{Cue, Step, flourish, sound_at};
use crate::games::swap::flourish::Flourish;
use crate::rules::swap::{Cell, Effect, Face};

#[derive(Clone, Copy)]
pub struct Shot<'a> {
    pub at: f32,
    pub cell: Cell,
    pub effect: Effect,
    pub hit: &'a [Cell],
}

impl Shot<'_> {
    /// When it reaches a cell, in seconds from the start of the round.
    pub fn reaches(&self, cell: Cell) -> f32 {
        let away = centre(cell).distance(centre(self.cell)) / CELL;
        self.at
            + match self.effect {
                Effect::Row | Effect::Column | Effect::Cross | Effect::WideCross => 0.028 * away,
                Effect::Blast | Effect::BigBlast | Effect::Board | Effect::Firefly => 0.05 * away,
                Effect::Colour { .. } => 0.2 + 0.035 * away,
                Effect::ColourWith(_) => 0.5 + 0.06 * away,
            }
    }

    pub fn show(&self, face: Face) -> Step {
        let from = centre(self.cell);
        let beams = |spread: i8, ways: &'static [Vec2]| {
            let lines = ways.iter().flat_map(move |&along| {
                (-spread..=spread).map(move |line| (along, f32::from(line)))
            });
            lines
                .map(move |(along, line)| {
                    flourish(Flourish::Beam { through: from + along.perp() * line * CELL, along })
                })
                .collect()
        };
        let ring = |cells: f32| {
            vec![flourish(Flourish::Shock {
                centre: from,
                radius: cells * CELL,
                colour: board::colour(face),
            })]
        };
        let (effect, shake, mut steps): (_, _, Vec<Step>) = match self.effect {
            Effect::Row => (Sfx::Line, 3.0, beams(0, &[Vec2::X])),
            Effect::Column => (Sfx::Line, 3.0, beams(0, &[Vec2::Y])),
            Effect::Cross => (Sfx::Line, 5.0, beams(0, &[Vec2::X, Vec2::Y])),
            Effect::WideCross => (Sfx::Blast, 8.0, beams(1, &[Vec2::X, Vec2::Y])),
            Effect::Firefly => (Sfx::Firefly, 1.5, ring(1.5)),
            Effect::Blast => (Sfx::Blast, 6.0, ring(2.6)),
            Effect::BigBlast => (Sfx::Blast, 10.0, ring(4.8)),
            Effect::Board => (Sfx::Colour, 11.0, ring(11.0)),
            Effect::Colour { .. } | Effect::ColourWith(_) => {
                let colour = if let Effect::Colour { kind } = self.effect {
                    board::colour(Face::Plain(kind))
                } else {
                    board::colour(face)
                };
                let bolt = |&cell: &Cell| {
                    let to = centre(cell);
                    flourish(Flourish::Bolt { from, to, colour })
                        .after(0.035 * to.distance(from) / CELL)
                };
                (Sfx::Colour, 5.0, self.hit.iter().map(bolt).chain(ring(1.4)).collect())
            }
        };
        steps.extend([sound_at(effect, from), Step::Cue(Cue::Shake(shake)), Step::Cue(Cue::Cheer)]);
        Step::All(steps).after(self.at)
    }

    /// How long it stays on the board after going off, while its bolts need a source.
    pub fn lingers(&self) -> f32 {
        if matches!(self.effect, Effect::Colour { .. } | Effect::ColourWith(_)) { 0.4 } else { 0.0 }
    }
}
