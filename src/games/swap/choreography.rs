//! Turns the rules' events into steps. It reads the board only at the start and after an undo.
//!
//! Each cell is a lane, held until the last step that touches it has ended. So a free lane is a
//! cell that is both at rest and final.

#![warn(clippy::wildcard_enum_match_arm)]

use std::time::Duration;

use glam::Vec2;

use super::board::centre;
use super::cue::{Cue, Step, SwapTimeline, push, sound, sound_at};
use super::finale::Finale;
use super::goal_flights::GoalFlights;
use super::obstacles::{incense, jar, mist};
use super::round::Round;
use super::sprites::{Look, Sprites, fixed_obstacles};
use super::{falls, intro, stream};
use crate::assets::{Sfx, Text};
use crate::engine::anim::{Ease, Property, SpriteId};
use crate::rules::swap::{Board, Cell, Event, Piece, Swap, obstacle_hit};

/// Seconds.
const SWAP: f32 = 0.2;

/// A pattern for the events that [`Round`] and [`falls`] show.
macro_rules! part_of_round {
    () => {
        Event::Matched { .. }
            | Event::Fired { .. }
            | Event::Flew { .. }
            | Event::Transformed { .. }
            | Event::Cleared { .. }
            | Event::Progress { .. }
            | Event::Made { .. }
            | Event::Fell { .. }
            | Event::Spawned { .. }
            | obstacle_hit!()
    };
}

pub struct Choreographer {
    pub finale: Option<Finale>,
    sprites: Sprites,
    goal_flights: GoalFlights,
    all_cells: Vec<Cell>,
}

impl Choreographer {
    pub fn new(position: &Swap, timeline: &mut SwapTimeline) -> Self {
        let mut sprites = Sprites::default();
        intro::show_board(position.board(), &mut sprites, timeline);
        let all_cells = position.board().cells().collect();
        Self { finale: None, sprites, goal_flights: GoalFlights::new(position), all_cells }
    }

    /// Queues the whole of one move, which has left the rules with `board`.
    pub fn follow(&mut self, events: &[Event], board: &Board, timeline: &mut SwapTimeline) {
        // All the jars give when the first does, and all incense burns out when the first does.
        let (mut ready, mut giving, mut burning) = (timeline.now(), None, None);
        for part in events.chunk_by(|last, next| !begins_part(last, next)) {
            ready = match part[0] {
                Event::Swapped { piece, other, from, to } => {
                    let step = Step::all([
                        self.slide(piece, to, true),
                        self.slide(other, from, false),
                        sound_at(Sfx::Swap, centre(to)),
                    ]);
                    push(timeline, ready, step, &[from, to])
                }
                Event::Round { number } => {
                    let (step, cells) = Round::new(number, part).clear(
                        &mut self.sprites,
                        &mut self.goal_flights,
                        timeline,
                    );
                    let cleared = push(timeline, ready, step, &cells);
                    falls::follow(part, cleared, &mut self.sprites, timeline)
                }
                Event::MistSpread { from, cell, piece } => {
                    let step = mist::spread(from, cell, piece, &mut self.sprites, timeline);
                    push(timeline, ready, self.counted(step, part), &[from, cell])
                }
                Event::Flowed { ref steps } => {
                    let cells: Vec<_> = steps.iter().flat_map(|it| [it.from, it.to]).collect();
                    let flowed = push(timeline, ready, stream::flow(steps, &self.sprites), &cells);
                    falls::follow(part, flowed, &mut self.sprites, timeline)
                }
                Event::JarGave { jar, cell, gift, taken, given } => {
                    let obstacle = gift.obstacle().map(|it| Look::Obstacle(cell, it, 1));
                    let Some(gift) = given.map(Look::Piece).or(obstacle) else { continue };
                    let step = jar::give([jar, cell], gift, taken, &mut self.sprites, timeline);
                    let start = *giving.get_or_insert(ready);
                    ready.max(push(timeline, start, self.counted(step, part), &[jar, cell]))
                }
                Event::Burned { ref pieces } | Event::MoreMoves { ref pieces, .. } => {
                    let cells: Vec<_> = pieces.iter().map(|&(cell, _)| cell).collect();
                    push(timeline, ready, incense::recount(pieces, &self.sprites), &cells)
                }
                Event::BurntOut { piece, cell } => {
                    let step = incense::burn_out(cell, piece, &self.sprites);
                    ready.max(push(timeline, *burning.get_or_insert(ready), step, &[cell]))
                }
                Event::Finale { .. } => {
                    let (finale, ready) = Finale::begin(events, timeline);
                    self.finale = Some(finale);
                    ready
                }
                Event::Charged { .. } => match &mut self.finale {
                    Some(finale) => push(timeline, ready, finale.charge(part, &self.sprites), &[]),
                    None => ready,
                },
                Event::Reshuffled { ref pieces } => {
                    let looks = pieces.iter().map(|&(cell, piece)| (cell, Look::Piece(piece)));
                    let step = Step::sequence([
                        Step::Cue(Cue::Announce(Text::NoMoves)),
                        Step::wait(0.75),
                        sound(Sfx::Shuffle),
                        self.rearrange(looks, 0.55, timeline),
                    ]);
                    push(timeline, ready, step, &self.all_cells)
                }
                Event::Undone { score, .. } => {
                    let step = Step::all([
                        sound(Sfx::Undo),
                        Step::Cue(Cue::SetScore(score)),
                        self.restore(board, 0.26, timeline),
                    ]);
                    push(timeline, ready, step, &self.all_cells)
                }
                // The screen shows how a game ends from its status.
                Event::Stuck | Event::Ended { .. } | part_of_round!() => ready,
            };
        }
    }

    /// A step, and then what the events that it shows have done to the goals.
    fn counted(&mut self, step: Step, part: &[Event]) -> Step {
        let counts = part.iter().filter_map(|event| {
            let &Event::Progress { goal, left, .. } = event else { return None };
            Some(self.goal_flights.count(goal, left, None))
        });
        Step::sequence([step].into_iter().chain(counts))
    }

    /// Shows that a request came to nothing, on those of its pieces that are left.
    pub fn refuse(&self, pieces: &[(Cell, Piece)], timeline: &mut SwapTimeline) {
        let step = match *pieces {
            [(from, piece), (to, other)] if from.steps_to(to) == 1 => Step::sequence([
                Step::all([
                    self.slide(piece, to, true),
                    self.slide(other, from, false),
                    sound_at(Sfx::Swap, centre(to)),
                ]),
                Step::all([
                    self.slide(piece, from, true),
                    self.slide(other, to, false),
                    sound_at(Sfx::Refuse, centre(to)),
                ]),
            ]),
            _ => {
                let sprites = pieces.iter().filter_map(|(_, piece)| self.sprites.piece(*piece));
                Step::all(
                    sprites.map(|sprite| sprite.wiggle(0.25, 0.3)).chain([sound(Sfx::Refuse)]),
                )
            }
        };
        let cells: Vec<_> = pieces.iter().map(|&(cell, _)| cell).collect();
        push(timeline, Duration::ZERO, step, &cells);
    }

    /// One of a swapped pair passes in front and swells; the other shrinks behind it.
    fn slide(&self, piece: Piece, to: Cell, in_front: bool) -> Step {
        let Some(sprite) = self.sprites.piece(piece) else { return Step::wait(SWAP) };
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

    /// Brings the view to a whole other board. What is not on it shrinks away.
    fn restore(&mut self, board: &Board, length: f32, timeline: &mut SwapTimeline) -> Step {
        let obstacles = fixed_obstacles(board)
            .map(|(cell, it, strength)| (cell, Look::Obstacle(cell, it, strength)));
        let pieces = board.iter().map(|(cell, piece)| (cell, Look::Piece(piece)));
        let looks: Vec<_> = obstacles.chain(pieces).collect();
        let gone = self.sprites.take_all(|key| looks.iter().all(|(_, look)| look.key() != key));
        let vanish = |sprite: SpriteId| {
            let shrink = sprite.scale_to(Vec2::ZERO, length / 2.0, Ease::QuadIn);
            Step::sequence([shrink, Step::Remove(sprite)])
        };
        let arrive = self.rearrange(looks.into_iter(), length, timeline);
        Step::all(gone.into_iter().map(vanish).chain([arrive]))
    }

    /// Things glide to their cells and change their looks on the way, or appear there.
    fn rearrange(
        &mut self,
        looks: impl Iterator<Item = (Cell, Look)>,
        length: f32,
        timeline: &mut SwapTimeline,
    ) -> Step {
        Step::all(looks.map(|(cell, look)| {
            let Some(sprite) = self.sprites.get(look.key()) else {
                return intro::spring_up(self.sprites.add(look, centre(cell), timeline), length);
            };
            // Loose pieces are lifted over holes and blockers.
            let is_loose = !self.sprites.has_blocker(cell);
            let glide = Step::all([
                sprite.set(Property::Depth, f32::from(is_loose)),
                sprite.move_to(centre(cell), length, Ease::CubicInOut),
                Step::Cue(Cue::Restyle(sprite, look)).after(length / 2.0),
            ]);
            Step::sequence([glide, sprite.set(Property::Depth, 0.0)])
        }))
    }
}

/// Whether `next` starts a new step of the move, or belongs to the same step as `last`.
fn begins_part(last: &Event, next: &Event) -> bool {
    match next {
        Event::Charged { .. } => !matches!(last, Event::Charged { .. }),
        Event::Round { .. }
        | Event::MistSpread { .. }
        | Event::Flowed { .. }
        | Event::JarGave { .. }
        | Event::Burned { .. }
        | Event::BurntOut { .. }
        | Event::MoreMoves { .. }
        | Event::Finale { .. }
        | Event::Reshuffled { .. }
        | Event::Swapped { .. }
        | Event::Undone { .. }
        | Event::Stuck
        | Event::Ended { .. } => true,
        part_of_round!() => false,
    }
}
