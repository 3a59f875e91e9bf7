//! Turns the rules' events into steps. It sees the board once, at the start, and never again.
//!
//! Each cell is a lane, held until the last step that touches it has ended. So a free lane is a
//! cell that is both at rest and final.

use std::collections::HashMap;
use std::time::Duration;

use glam::{Vec2, vec2};

use super::board::{self, CELL, centre};
use super::cue::{Cue, Step, SwapTimeline, sound, sound_at};
use super::round::Round;
use crate::anim::{Ease, Lane, Pose, Property, SpriteId, Tween, scatter};
use crate::assets::{Sfx, Text};
use crate::rules::swap::{Board, Cell, Event, Piece, PieceId};

// Seconds.
const SWAP: f32 = 0.2;
const FALL_ONE_CELL: f32 = 0.19;
const LONGEST_FALL: f32 = 0.5;

/// The sprite of each piece, as it will be once all that is queued has run.
pub type Cast = HashMap<PieceId, SpriteId>;

pub struct Choreographer {
    cast: Cast,
    all_lanes: Vec<Lane>,
}

impl Choreographer {
    /// Drops the opening board in by columns.
    pub fn new(board: &Board, timeline: &mut SwapTimeline) -> Self {
        let all_lanes = board.iter().map(|(cell, _)| board::lane(cell)).collect();
        let mut this = Self { cast: Cast::new(), all_lanes };
        let (rows, columns) = (f32::from(board.rows()), f32::from(board.columns()));
        for (cell, piece) in board.iter() {
            let sprite =
                enter(&mut this.cast, piece, centre(cell) - Vec2::Y * rows * CELL, timeline);
            let delay = 0.05
                + 0.25 * f32::from(cell.column) / columns
                + 0.12 * (1.0 - f32::from(cell.row) / rows);
            let landing = (cell.row + 1 == board.rows())
                .then(|| sound_at(Sfx::Land, centre(cell)).after(0.36));
            let step =
                Step::all([fall(sprite, cell, 0.36)].into_iter().chain(landing)).after(delay);
            push(timeline, Duration::ZERO, step, &[board::lane(cell)]);
        }
        this
    }

    /// Queues the whole of one move.
    pub fn follow(&mut self, events: &[Event], timeline: &mut SwapTimeline) {
        let mut ready = timeline.now();
        let begins_part = |event: &Event| {
            matches!(event, Event::Round { .. } | Event::Reshuffled { .. } | Event::Ended { .. })
        };
        for part in events.chunk_by(|_, next| !begins_part(next)) {
            ready = match &part[0] {
                &Event::Swapped { piece, other, from, to } => {
                    let step = Step::all([
                        self.slide(piece.id, to, true),
                        self.slide(other.id, from, false),
                        sound_at(Sfx::Swap, centre(to)),
                    ]);
                    push(timeline, ready, step, &[board::lane(from), board::lane(to)])
                }
                &Event::Round { number } => {
                    let (step, lanes) = Round::new(number, part).clear(&mut self.cast, timeline);
                    let cleared = push(timeline, ready, step, &lanes);
                    self.fall_and_fill(part, cleared, timeline)
                }
                Event::Reshuffled { pieces } => {
                    let call =
                        Step::all([Step::Cue(Cue::Announce(Text::NoMoves)), Step::wait(0.75)]);
                    let step = Step::sequence([
                        call,
                        sound(Sfx::Shuffle),
                        self.rearrange(pieces, 0.55, timeline),
                    ]);
                    push(timeline, ready, step, &self.all_lanes)
                }
                Event::Undone { pieces, score } => {
                    let step = Step::all([
                        sound(Sfx::Undo),
                        Step::Cue(Cue::SetScore(*score)),
                        self.rearrange(pieces, 0.26, timeline),
                    ]);
                    push(timeline, ready, step, &self.all_lanes)
                }
                _ => ready,
            };
        }
    }

    /// Shows that a request came to nothing, on those of its pieces that are left.
    pub fn refuse(&self, pieces: &[(Cell, Piece)], timeline: &mut SwapTimeline) {
        let step = match *pieces {
            [(from, piece), (to, other)] if from.steps_to(to) == 1 => Step::sequence([
                Step::all([
                    self.slide(piece.id, to, true),
                    self.slide(other.id, from, false),
                    sound_at(Sfx::Swap, centre(to)),
                ]),
                Step::all([
                    self.slide(piece.id, from, true),
                    self.slide(other.id, to, false),
                    sound_at(Sfx::Refuse, centre(to)),
                ]),
            ]),
            _ => {
                let sprites = pieces.iter().filter_map(|(_, piece)| self.cast.get(&piece.id));
                Step::all(
                    sprites.map(|sprite| sprite.wiggle(0.25, 0.3)).chain([sound(Sfx::Refuse)]),
                )
            }
        };
        let lanes: Vec<_> = pieces.iter().map(|&(cell, _)| board::lane(cell)).collect();
        push(timeline, Duration::ZERO, step, &lanes);
    }

    /// One of a swapped pair passes in front and swells; the other shrinks behind it.
    fn slide(&self, piece: PieceId, to: Cell, in_front: bool) -> Step {
        let Some(&sprite) = self.cast.get(&piece) else { return Step::wait(SWAP) };
        let size = Vec2::splat(if in_front { 1.18 } else { 0.85 });
        let swell = Step::sequence(
            [size, Vec2::ONE].map(|size| sprite.scale_to(size, SWAP / 2.0, Ease::SineInOut)),
        );
        Step::sequence([
            sprite.set(Property::Depth, f32::from(in_front)),
            Step::all([sprite.move_to(centre(to), SWAP, Ease::QuadOut), swell]),
            sprite.set(Property::Depth, 0.0),
        ])
    }

    /// One step for each column, in which old and new pieces fall together. Returns when all rest.
    fn fall_and_fill(
        &mut self,
        round: &[Event],
        cleared: Duration,
        timeline: &mut SwapTimeline,
    ) -> Duration {
        let mut columns: [Column; board::MOST_COLUMNS as usize] = Default::default();
        // Backwards, so that the lowest new piece comes first and waits nearest the board.
        for event in round.iter().rev() {
            let (sprite, start, to) = match *event {
                Event::Fell { piece, from, to, .. } => {
                    (self.cast.get(&piece.id).copied(), centre(from), to)
                }
                Event::Spawned { piece, cell, .. } => {
                    let column = &mut columns[usize::from(cell.column)];
                    column.waiting += 1.0;
                    let start = vec2(centre(cell).x, (0.4 - column.waiting) * CELL);
                    (Some(enter(&mut self.cast, piece, start, timeline)), start, cell)
                }
                _ => continue,
            };
            let length =
                (FALL_ONE_CELL * ((centre(to).y - start.y) / CELL).sqrt()).min(LONGEST_FALL);
            let column = &mut columns[usize::from(to.column)];
            column.falls.extend(sprite.map(|sprite| fall(sprite, to, length)));
            if to.row >= column.lowest_row {
                (column.lowest_row, column.first_landing) = (to.row, length);
            }
        }
        let moving = (0..).zip(columns).filter(|(_, column)| !column.falls.is_empty());
        let ends = moving.map(|(index, mut column)| {
            let foot = Cell::new(column.lowest_row, index);
            let pitch = 0.95 + 0.1 * scatter(index.into(), column.lowest_row.into());
            column.falls.push(
                Step::Cue(Cue::Sound(Sfx::Land, pitch, Some(centre(foot))))
                    .after(column.first_landing),
            );
            let lanes: Vec<_> =
                (0..=foot.row).map(|row| board::lane(Cell::new(row, index))).collect();
            push(timeline, cleared, Step::All(column.falls), &lanes)
        });
        ends.fold(cleared, Duration::max)
    }

    /// Brings the view to a whole new board: pieces glide, change face, appear or shrink away.
    fn rearrange(
        &mut self,
        pieces: &[(Cell, Piece)],
        length: f32,
        timeline: &mut SwapTimeline,
    ) -> Step {
        let mut leaving = std::mem::take(&mut self.cast);
        let mut steps = Vec::new();
        for &(cell, piece) in pieces {
            steps.push(if let Some(sprite) = leaving.remove(&piece.id) {
                self.cast.insert(piece.id, sprite);
                let reface = Step::Cue(Cue::Reface(sprite, piece.face)).after(length / 2.0);
                Step::all([sprite.move_to(centre(cell), length, Ease::CubicInOut), reface])
            } else {
                let sprite = enter(&mut self.cast, piece, centre(cell), timeline);
                let show = Step::all([
                    sprite.scale_to(Vec2::ZERO, 0.0, Ease::Linear),
                    sprite.set(Property::Alpha, 1.0),
                ]);
                Step::sequence([show, sprite.scale_to(Vec2::ONE, length, Ease::BackOut)])
            });
        }
        let vanish = |sprite: SpriteId| {
            Step::sequence([
                sprite.scale_to(Vec2::ZERO, length / 2.0, Ease::QuadIn),
                Step::Remove(sprite),
            ])
        };
        // In the stage's order, not the map's, which differs from run to run.
        let gone = timeline
            .stage
            .iter()
            .filter(|(sprite, piece, _)| leaving.get(&piece.id) == Some(sprite));
        Step::all(steps.into_iter().chain(gone.map(|(sprite, ..)| vanish(sprite))))
    }
}

#[derive(Default)]
struct Column {
    falls: Vec<Step>,
    /// How many new pieces are lined up above it.
    waiting: f32,
    lowest_row: u8,
    first_landing: f32,
}

/// Gives a piece its sprite, hidden until a step shows it.
pub fn enter(
    cast: &mut Cast,
    piece: Piece,
    position: Vec2,
    timeline: &mut SwapTimeline,
) -> SpriteId {
    let sprite = timeline.stage.spawn(piece, Pose::at(position).hidden());
    cast.insert(piece.id, sprite);
    sprite
}

/// Queues a step that ends by announcing that its cells may be at rest.
fn push(timeline: &mut SwapTimeline, earliest: Duration, step: Step, lanes: &[Lane]) -> Duration {
    timeline.push_after(earliest, Step::sequence([step, Step::Cue(Cue::Settled)]), lanes)
}

/// Speeds up, lands with a squash, and bounces once.
fn fall(sprite: SpriteId, to: Cell, length: f32) -> Step {
    let there_and_back = |property, to, length| {
        Step::Tween(sprite, property, Tween::to(to, length, Ease::QuadOut).round_trips(1))
    };
    let squash =
        [(Property::ScaleX, 1.1), (Property::ScaleY, 0.86), (Property::Lift, -0.06 * CELL)];
    Step::sequence([
        sprite.set(Property::Alpha, 1.0),
        sprite.tween(Property::Y, centre(to).y, length, Ease::QuadIn),
        Step::all(squash.map(|(property, to)| there_and_back(property, to, 0.035))),
        there_and_back(Property::Lift, 0.05 * CELL, 0.04),
    ])
}
