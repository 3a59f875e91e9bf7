//! The choreography of one round's clearing: runs pop, specials fire in a chain, new ones appear.

use std::collections::HashMap;

use glam::Vec2;

use super::board::{self, CELL, centre};
use super::choreography::{Cast, enter};
use super::cue::{Cue, Step, SwapTimeline, flourish, sound_at};
use super::flourish::Flourish;
use crate::anim::{Ease, Lane, Property, SpriteId, scatter};
use crate::assets::Sfx;
use crate::rules::swap::{Cell, Effect, Event, Face, Piece, PieceId};

// Seconds.
const POP: f32 = 0.1;
const GATHER: f32 = 0.14;
/// How long a special swells before it goes off.
const WIND_UP: f32 = 0.12;
/// The pitch of a match stops rising after this many rounds.
const HIGHEST_ROUND: u32 = 12;

/// A special going off.
struct Shot<'a> {
    at: f32,
    cell: Cell,
    effect: Effect,
    hit: &'a [Cell],
}

impl Shot<'_> {
    /// When it reaches a cell, in seconds from the start of the round.
    fn reaches(&self, cell: Cell) -> f32 {
        let away = centre(cell).distance(centre(self.cell)) / CELL;
        self.at
            + match self.effect {
                Effect::Row | Effect::Column | Effect::Cross | Effect::WideCross => 0.028 * away,
                Effect::Blast | Effect::BigBlast | Effect::Board => 0.05 * away,
                Effect::Colour { .. } => 0.2 + 0.035 * away,
                Effect::ColourWith(_) => 0.5 + 0.06 * away,
            }
    }

    fn show(&self, face: Face) -> Step {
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
    fn lingers(&self) -> f32 {
        if matches!(self.effect, Effect::Colour { .. } | Effect::ColourWith(_)) { 0.4 } else { 0.0 }
    }
}

pub struct Round<'a> {
    number: u32,
    events: &'a [Event],
    shots: HashMap<PieceId, Shot<'a>>,
}

impl<'a> Round<'a> {
    pub fn new(number: u32, events: &'a [Event]) -> Self {
        let mut shots: HashMap<PieceId, Shot> = HashMap::new();
        for event in events {
            if let &Event::Fired { piece, partner, cell, effect, by, ref hit } = event {
                let struck =
                    by.and_then(|by| shots.get(&by)).map_or(0.0, |shot| shot.reaches(cell));
                let at = struck + if partner.is_some() { 2.0 * WIND_UP } else { WIND_UP };
                for special in [piece].into_iter().chain(partner) {
                    shots.insert(special.id, Shot { at, cell, effect, hit });
                }
            }
        }
        Self { number, events, shots }
    }

    /// The step, and the cells that it empties.
    pub fn clear(&self, cast: &mut Cast, timeline: &mut SwapTimeline) -> (Step, Vec<Lane>) {
        let (mut steps, mut lanes) = (self.fanfare(), Vec::new());
        // When each cell is empty: a new special waits for the piece that it replaces.
        let mut emptied = HashMap::new();
        for event in self.events {
            match *event {
                Event::Matched { points, .. } => {
                    steps.push(Step::Cue(Cue::AddScore(points.into())))
                }
                Event::Fired { piece, .. } => {
                    steps.extend(self.shots.get(&piece.id).map(|shot| shot.show(piece.face)))
                }
                Event::Transformed { piece, cell, .. } => {
                    steps.extend(
                        cast.get(&piece.id).map(|&sprite| self.transform(sprite, piece, cell)),
                    );
                }
                Event::Cleared { piece, cell, points, by } => {
                    let Some(sprite) = cast.remove(&piece.id) else { continue };
                    let (start, length, exit) = self.exit(sprite, piece, cell, by);
                    emptied.insert(cell, start + length);
                    steps.push(
                        Step::sequence([
                            exit,
                            Step::Remove(sprite),
                            Step::Cue(Cue::AddScore(points.into())),
                        ])
                        .after(start),
                    );
                    lanes.push(board::lane(cell));
                }
                Event::Made { piece, cell, .. } => {
                    let sprite = enter(cast, piece, centre(cell), timeline);
                    steps.push(
                        appear(sprite, piece, cell)
                            .after(emptied.get(&cell).copied().unwrap_or(GATHER)),
                    );
                }
                _ => {}
            }
        }
        (Step::All(steps), lanes)
    }

    /// The sound, the call-out and the points of the round as a whole.
    fn fanfare(&self) -> Vec<Step> {
        let cleared = self.events.iter().filter_map(|event| match event {
            Event::Cleared { cell, .. } => Some(centre(*cell)),
            _ => None,
        });
        let middle = cleared.clone().sum::<Vec2>() / cleared.count().max(1) as f32;
        let points = self.events.iter().map(Event::points).sum();
        let last_shot =
            self.shots.values().map(|shot| shot.at + shot.lingers()).fold(0.0, f32::max);
        let mut steps = vec![
            flourish(Flourish::Points { centre: middle, points }).after(last_shot + POP).detached(),
        ];
        if self.events.iter().any(|event| matches!(event, Event::Matched { .. })) {
            let pitch = 1.04_f32.powi(self.number.min(HIGHEST_ROUND) as i32 - 1);
            steps.push(Step::Cue(Cue::Sound(Sfx::Match, pitch, Some(middle))));
        }
        steps.extend((self.number >= 2).then_some(Step::Cue(Cue::Combo(self.number))));
        steps
    }

    fn transform(&self, sprite: SpriteId, piece: Piece, cell: Cell) -> Step {
        let source = self.shots.values().find(|shot| matches!(shot.effect, Effect::ColourWith(_)));
        let struck = source.map_or(0.0, |shot| {
            shot.at + 0.1 + 0.035 * centre(cell).distance(centre(shot.cell)) / CELL
        });
        let flash = Step::sequence([
            sprite.set(Property::Flash, 1.0),
            sprite.tween(Property::Flash, 0.0, 0.25, Ease::QuadOut),
        ]);
        Step::all([Step::Cue(Cue::Reface(sprite, piece.face)), flash.detached()]).after(struck)
    }

    /// How a piece leaves the board: when it starts to, for how long, and the step.
    fn exit(
        &self,
        sprite: SpriteId,
        piece: Piece,
        cell: Cell,
        by: Option<PieceId>,
    ) -> (f32, f32, Step) {
        let place = centre(cell);
        let swell = |size: f32, length| {
            Step::all([
                sprite.scale_to(Vec2::splat(size), length, Ease::QuadOut),
                sprite.tween(Property::Flash, 0.85, length, Ease::QuadIn),
            ])
        };
        let burst = Step::Cue(Cue::Pop(place, piece.face));
        if let Some(shot) = self.shots.get(&piece.id) {
            let wind_up = if by.is_none() { shot.at } else { WIND_UP };
            let merge = sprite.move_to(centre(shot.cell), wind_up, Ease::QuadIn);
            let length = wind_up + shot.lingers();
            let step = Step::all([sprite.set(Property::Depth, 2.0), merge, swell(1.55, length)]);
            return (shot.at - wind_up, length, Step::sequence([step, burst]));
        }
        let made_at = self.events.iter().find_map(|event| match event {
            Event::Made { cell: made, from, .. } if from.contains(&cell) => Some(centre(*made)),
            _ => None,
        });
        if let Some(made_at) = made_at {
            return (
                0.0,
                GATHER,
                Step::all([sprite.move_to(made_at, GATHER, Ease::QuadIn), swell(0.9, GATHER)]),
            );
        }

        let in_run = self
            .events
            .iter()
            .any(|event| matches!(event, Event::Matched { cells, .. } if cells.contains(&cell)));
        let start = by
            .filter(|_| !in_run)
            .and_then(|by| self.shots.get(&by))
            .map_or(0.0, |shot| shot.reaches(cell));
        let length = 0.5 + 0.3 * scatter(board::lane(cell).0.into(), self.number);
        let flight = Step::sequence([
            flourish(Flourish::Flight { from: place, face: piece.face, length }),
            Step::wait(length),
            Step::Cue(Cue::Splash(piece.face)),
        ]);
        (start, POP, Step::sequence([swell(1.25, POP), burst, flight.detached()]))
    }
}

fn appear(sprite: SpriteId, piece: Piece, cell: Cell) -> Step {
    let place = centre(cell);
    Step::sequence([
        Step::all([
            sprite.set(Property::Alpha, 1.0),
            sprite.set(Property::Flash, 1.0),
            sprite.set(Property::Depth, 1.0),
        ]),
        sprite.scale_to(Vec2::splat(2.0), 0.0, Ease::Linear),
        sound_at(Sfx::Make, place),
        flourish(Flourish::Shock {
            centre: place,
            radius: 1.1 * CELL,
            colour: board::colour(piece.face),
        }),
        Step::all([
            sprite.scale_to(Vec2::ONE, 0.2, Ease::BackOut),
            sprite.tween(Property::Flash, 0.0, 0.2, Ease::QuadOut),
        ]),
        sprite.set(Property::Depth, 0.0),
    ])
}
