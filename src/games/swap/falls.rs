//! The choreography of falling: straight down, through holes and gates, and round blockers.
//!
//! The rules give each hop a beat, on which no two pieces meet. Pieces that could meet share one
//! tempo, which quickens as a falling thing does, so they keep that distance on screen.

#![warn(clippy::wildcard_enum_match_arm)]

use std::time::Duration;

use glam::{Vec2, vec2};

use super::board::{CELL, MOST_COLUMNS, centre};
use super::cue::{Cue, Step, SwapTimeline, push, sound};
use super::gates::Passage;
use super::sprites::{Look, Sprites};
use crate::assets::Sfx;
use crate::engine::anim::{Ease, Property, SpriteId, Tween, scatter};
use crate::rules::swap::{Cell, Event, Hop, Piece};

// Seconds.
const FIRST_BEAT: f32 = 0.19;
const SHORTEST_BEAT: f32 = 0.034;
/// The eye needs longer to follow a slide, until a long stream of them has shown the way.
const SHORTEST_SLIDING_BEAT: [f32; 2] = [0.095, 0.06];
const LONG_STREAM: u16 = 8;

/// A sliding piece draws itself in, to get between the corners on either side.
const SLIDING_SIZE: f32 = 0.82;
const LEAN: f32 = 0.4;

pub struct Fall {
    sprite: SpriteId,
    /// None for a piece that enters from above the first hop's cell.
    from: Option<Cell>,
    /// Each cell that it enters, and the beat on which it does.
    hops: Vec<(Cell, u16)>,
    /// The gates on its way, each with its beat.
    passages: Vec<(u16, Passage)>,
}

impl Fall {
    pub fn entering(
        piece: Piece,
        hops: Vec<(Cell, u16)>,
        sprites: &mut Sprites,
        timeline: &mut SwapTimeline,
    ) -> Option<Self> {
        let above = centre(hops.first()?.0) - Vec2::Y * CELL;
        let sprite = sprites.add(Look::Piece(piece), above, timeline);
        Some(Self { sprite, from: None, hops, passages: Vec::new() })
    }

    /// Adds the gates of `path`, which its hops follow.
    fn with_gates(mut self, piece: Piece, path: &[Hop], timeline: &mut SwapTimeline) -> Self {
        let mut last = self.from;
        for hop in path {
            if let Some(from) = last.replace(hop.cell).filter(|_| hop.through_gate) {
                self.passages.push((hop.beat, Passage::new(piece, from, timeline)));
            }
        }
        self
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.from.into_iter().chain(self.hops.iter().map(|&(cell, _)| cell))
    }

    /// A bit for each column that it passes through, and for those between its gates.
    fn columns(&self) -> u16 {
        let bits: u16 = self.cells().fold(0, |bits, cell| bits | 1 << cell.column);
        u16::MAX >> bits.leading_zeros() & u16::MAX << bits.trailing_zeros()
    }

    /// `times` has the start of each beat.
    fn step(&self, times: &[f32]) -> Step {
        let (sprite, mut steps) = (self.sprite, Vec::new());
        let (mut column, mut rested, mut leaning) = (self.from.map(|from| from.column), 0, false);
        for &(cell, beat) in &self.hops {
            let passage = self.passages.iter().find(|&&(its, _)| its == beat);
            let beat = usize::from(beat);
            let (length, to) = (times[beat + 1] - times[beat], centre(cell));
            let ease = if beat == 0 { Ease::QuadIn } else { Ease::Linear };
            let slides_from = column.filter(|_| passage.is_none());
            let aside =
                slides_from.map_or(0.0, |column| f32::from(cell.column) - f32::from(column));
            steps.push(Step::wait(times[beat] - times[rested]));
            steps.extend(column.is_none().then(|| sprite.set(Property::Alpha, 1.0)));
            steps.extend(passage.map(|(_, passage)| passage.step(sprite, cell, length, ease)));
            steps.push(if aside != 0.0 || leaning {
                let size = Vec2::splat(if aside == 0.0 { 1.0 } else { SLIDING_SIZE });
                Step::all([
                    sprite.move_to(to, length, ease),
                    sprite.scale_to(size, length, Ease::CubicOut),
                    sprite.tween(Property::Rotation, aside * LEAN, length, Ease::QuadOut),
                ])
            } else {
                sprite.tween(Property::Y, to.y, length, ease)
            });
            (column, rested, leaning) = (Some(cell.column), beat + 1, aside != 0.0);
        }
        steps.push(land(sprite));
        Step::Sequence(steps)
    }
}

/// Queues a round's falls, and returns when all rest.
pub fn follow(
    round: &[Event],
    cleared: Duration,
    sprites: &mut Sprites,
    timeline: &mut SwapTimeline,
) -> Duration {
    let hops = |path: &[Hop]| path.iter().map(|hop| (hop.cell, hop.beat)).collect();
    let falls = round.iter().filter_map(|event| {
        if let Event::Fell { piece, from, path, .. } = event {
            let (sprite, from) = (sprites.piece(*piece)?, Some(*from));
            let fall = Fall { sprite, from, hops: hops(path), passages: Vec::new() };
            return Some(fall.with_gates(*piece, path, timeline));
        }
        let Event::Spawned { piece, path, .. } = event else { return None };
        let fall = Fall::entering(*piece, hops(path), sprites, timeline)?;
        Some(fall.with_gates(*piece, path, timeline))
    });
    let falls: Vec<Fall> = falls.collect();

    // A column falls by itself, unless a piece slides or passes a gate across its edge.
    let joined = falls.iter().map(Fall::columns).fold(0, |bits, own| bits | own & own >> 1);
    let (mut group, mut end) = (0, cleared);
    for column in 0..MOST_COLUMNS {
        group |= 1 << column;
        if joined >> column & 1 == 0 {
            let together: Vec<&Fall> =
                falls.iter().filter(|fall| fall.columns() & group != 0).collect();
            end = end.max(drop_together(&together, cleared, timeline));
            group = 0;
        }
    }
    end
}

/// Queues falls as one step, which holds every cell that they pass.
pub fn drop_together(falls: &[&Fall], earliest: Duration, timeline: &mut SwapTimeline) -> Duration {
    let landings = falls.iter().filter_map(|fall| fall.hops.last().copied());
    let Some(last_beat) = landings.clone().map(|(_, beat)| beat).max() else { return earliest };
    let slides = falls.iter().any(|fall| fall.columns().count_ones() > 1);
    let first_gate = falls.iter().flat_map(|fall| &fall.passages).map(|&(beat, _)| beat).min();
    let times = tempo(last_beat, slides || first_gate.is_some());

    let mut steps: Vec<Step> = falls.iter().map(|fall| fall.step(&times)).collect();
    steps.extend(first_gate.map(|beat| sound(Sfx::Gate).after(times[usize::from(beat)])));
    // A column lands as one, but pieces that slide arrive one by one.
    let first_beat = landings.clone().map(|(_, beat)| beat).min();
    for (cell, beat) in landings.filter(|&(_, beat)| slides || Some(beat) == first_beat) {
        let pitch = 0.95 + 0.1 * scatter(cell.column.into(), cell.row.into());
        let thud = Cue::Sound(Sfx::Land, pitch, Some(centre(cell)));
        steps.push(Step::Cue(thud).after(times[usize::from(beat) + 1]));
    }
    let cells: Vec<Cell> = falls.iter().flat_map(|fall| fall.cells()).collect();
    push(timeline, earliest, Step::All(steps), &cells)
}

/// When each beat starts, and the last one ends.
fn tempo(last_beat: u16, slides: bool) -> Vec<f32> {
    let mut times = vec![0.0];
    for beat in 0..=last_beat {
        let free_fall = FIRST_BEAT * ((f32::from(beat) + 1.0).sqrt() - f32::from(beat).sqrt());
        let shortest = match slides {
            true => SHORTEST_SLIDING_BEAT[usize::from(beat >= LONG_STREAM)],
            false => SHORTEST_BEAT,
        };
        times.push(times[usize::from(beat)] + free_fall.max(shortest));
    }
    times
}

/// A squash, and one bounce.
fn land(sprite: SpriteId) -> Step {
    let lift = |to: f32, length| {
        let tween = Tween::to(to * CELL, length, Ease::QuadOut).round_trips(1);
        Step::Tween(sprite, Property::Lift, tween)
    };
    Step::all([
        Step::sequence([
            sprite.scale_to(vec2(1.1, 0.86), 0.035, Ease::QuadOut),
            sprite.scale_to(Vec2::ONE, 0.035, Ease::QuadIn),
        ]),
        Step::sequence([lift(-0.06, 0.035), lift(0.05, 0.04)]),
        sprite.tween(Property::Rotation, 0.0, 0.12, Ease::BackOut),
    ])
}
