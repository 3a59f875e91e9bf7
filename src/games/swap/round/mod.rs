//! The choreography of one round's clearing: runs pop, specials fire in a chain, obstacles are hit
//! and new specials appear.

#![warn(clippy::wildcard_enum_match_arm)]

mod pieces;
mod shot;

use glam::Vec2;

use super::board::{CELL, centre};
use super::cue::{Cue, Step, SwapTimeline, add_score, flourish};
use super::firefly::Flight;
use super::flourish::Flourish;
use super::goal_flights::GoalFlights;
use super::obstacles;
use super::sprites::{Look, SpriteKey, Sprites};
use crate::assets::Sfx;
use crate::rules::swap::{Cell, Effect, Event, Hit, Layer, Obstacle, PieceId, obstacle_hit};
use pieces::{appear, transform};
use shot::Shot;

// Seconds.
const POP: f32 = 0.1;
const GATHER: f32 = 0.14;
/// How long a special swells before it goes off.
const WIND_UP: f32 = 0.12;
/// The pitch of a match stops rising after this many rounds.
const HIGHEST_ROUND: u32 = 12;

pub struct Round<'a> {
    number: u32,
    events: &'a [Event],
    shots: Vec<(PieceId, Shot<'a>)>,
    /// Each with its firefly, and when that takes off.
    flights: Vec<(PieceId, f32, Flight)>,
}

impl<'a> Round<'a> {
    pub fn new(number: u32, events: &'a [Event]) -> Self {
        let mut round = Self { number, events, shots: Vec::new(), flights: Vec::new() };
        for event in events {
            if let &Event::Fired { piece, partner, cell, effect, by, ref hit } = event {
                // A special that a firefly has carried goes off as it lands.
                let wind_up = match partner {
                    Some(_) => 2.0 * WIND_UP,
                    None if round.departure(piece.id).is_some() => 0.0,
                    None => WIND_UP,
                };
                let shot = Shot { at: round.reached(cell, by) + wind_up, cell, effect, hit };
                round.shots.extend([piece].into_iter().chain(partner).map(|each| (each.id, shot)));
            } else if let &Event::Flew { piece, from, to, carries } = event {
                let flight = Flight::new(from, to, carries.map(|it| it.face), round.flights.len());
                let start = round.shot(piece.id).map_or(0.0, |shot| shot.at);
                round.flights.push((piece.id, start, flight));
            }
        }
        round
    }

    /// The step, and the cells that it changes.
    pub fn clear(
        &self,
        sprites: &mut Sprites,
        goal_flights: &mut GoalFlights,
        timeline: &mut SwapTimeline,
    ) -> (Step, Vec<Cell>) {
        let mut steps = self.sound_and_points();
        steps.extend(self.flights.iter().map(|&(_, start, flight)| flight.step().after(start)));
        // When each change is complete. A goal's prize and a new special wait for it.
        let mut changed: Vec<(Cell, f32)> = Vec::new();
        for (index, event) in self.events.iter().enumerate() {
            let done = |cell| changed.iter().rfind(|(each, _)| *each == cell).map(|&(_, at)| at);
            let (cell, start, length, step) = match *event {
                Event::Cleared { piece, cell, by, .. } => {
                    let Some(sprite) = sprites.take(SpriteKey::Piece(piece.id)) else { continue };
                    let next = self.events.get(index + 1);
                    let is_prize = matches!(next, Some(&Event::Progress { goal, cell: Some(_), .. }) if goal_flights.has_prizes(goal));
                    let (start, length, exit) = self.exit(sprite, piece, cell, by, is_prize);
                    (cell, start, length, Some(Step::sequence([exit, Step::Remove(sprite)])))
                }
                Event::Transformed { piece, cell, .. } => {
                    let step = sprites.piece(piece).map(|sprite| transform(sprite, piece));
                    (cell, self.transformed(cell), 0.0, step)
                }
                obstacle_hit!() => {
                    let Some((obstacle, hit)) = event.hit() else { continue };
                    let length = obstacles::view(obstacle).hit_length;
                    let start = match (obstacle.layer(), done(hit.cell)) {
                        (Layer::Piece(_), _) => 0.0,
                        (Layer::Attached, _) => self.popped(hit.cell, hit.by),
                        // The floor gives way together with what lay on it.
                        (Layer::Floor, Some(cleared)) => cleared - length,
                        _ => self.struck(hit.cell, hit.by),
                    };
                    (hit.cell, start, length, show_hit(obstacle, hit, sprites))
                }
                Event::Made { piece, cell, .. } => {
                    let sprite = sprites.add(Look::Piece(piece), centre(cell), timeline);
                    (cell, done(cell).unwrap_or(GATHER), 0.0, Some(appear(sprite, piece, cell)))
                }
                // The last pieces may yet make a special, and then the goal is not met.
                Event::Progress { goal, left: 0, .. } if self.has_progress_after(index, goal) => {
                    continue;
                }
                Event::Progress { goal, left, cell } => {
                    let at = cell.and_then(done).unwrap_or_else(|| self.last_shot() + POP);
                    // An obstacle that is a piece has already left through the frame.
                    let counted = self.events[index - 1].hit().map(|(it, _)| it.layer());
                    let is_out = matches!(counted, Some(Layer::Piece(_)));
                    let from = cell.map(|cell| centre(cell) + Vec2::Y * CELL * f32::from(is_out));
                    steps.push(goal_flights.count(goal, left, from).after(at).detached());
                    continue;
                }
                Event::Matched { points, .. } => {
                    steps.push(add_score(points));
                    continue;
                }
                Event::Fired { piece, .. } => {
                    steps.extend(self.shot(piece.id).map(|shot| shot.show(piece.face)));
                    continue;
                }
                // The flights are queued above, and `falls` shows the others.
                Event::Flew { .. } | Event::Fell { .. } | Event::Spawned { .. } => continue,
                // Each of these starts a step of its own.
                Event::Swapped { .. }
                | Event::Round { .. }
                | Event::MistSpread { .. }
                | Event::Flowed { .. }
                | Event::JarGave { .. }
                | Event::Burned { .. }
                | Event::BurntOut { .. }
                | Event::MoreMoves { .. }
                | Event::Finale { .. }
                | Event::Charged { .. }
                | Event::Stuck
                | Event::Reshuffled { .. }
                | Event::Undone { .. }
                | Event::Ended { .. } => continue,
            };
            changed.push((cell, start + length));
            steps.extend(step.map(|step| step.after(start)));
            if event.points() > 0 {
                steps.push(Step::Cue(Cue::AddScore(event.points())).after(start + length));
            }
        }
        (Step::All(steps), changed.into_iter().map(|(cell, _)| cell).collect())
    }

    fn has_progress_after(&self, index: usize, goal: usize) -> bool {
        let is_its =
            |event: &Event| matches!(*event, Event::Progress { goal: its, .. } if its == goal);
        self.events[index + 1..].iter().any(is_its)
    }

    fn shot(&self, special: PieceId) -> Option<&Shot<'a>> {
        self.shots.iter().rfind(|(id, _)| *id == special).map(|(_, shot)| shot)
    }

    /// The shot that takes a special from its cell: its own, or that of a firefly that carries it.
    fn departure(&self, special: PieceId) -> Option<&Shot<'a>> {
        self.shots.iter().find(|(id, _)| *id == special).map(|(_, shot)| shot)
    }

    fn last_shot(&self) -> f32 {
        let landings = self.flights.iter().map(|(_, start, flight)| start + flight.length);
        let shots = self.shots.iter().map(|(_, shot)| shot.at + shot.lingers());
        shots.chain(landings).fold(0.0, f32::max)
    }

    /// When the shot or the flight of `by`, if any, gets to a cell.
    fn reached(&self, cell: Cell, by: Option<PieceId>) -> f32 {
        match self.flights.iter().find(|(id, _, flight)| Some(*id) == by && flight.to == cell) {
            Some((_, start, flight)) => start + flight.length,
            None => by.and_then(|by| self.shot(by)).map_or(0.0, |shot| shot.reaches(cell)),
        }
    }

    /// When a plain piece is cleared: at once in a run, or else when it is reached.
    fn popped(&self, cell: Cell, by: Option<PieceId>) -> f32 {
        self.reached(cell, by.filter(|_| !self.runs().any(|each| each == cell)))
    }

    /// When an obstacle is hit: at once by a run, or else by a shot at it or at a piece beside it.
    fn struck(&self, cell: Cell, by: Option<PieceId>) -> f32 {
        if by.is_some() || self.runs().any(|other| other.steps_to(cell) <= 1) {
            return self.reached(cell, by);
        }
        let near = |shot: &&Shot| shot.hit.iter().any(|other| other.steps_to(cell) <= 1);
        let shots = self.shots.iter().map(|(_, shot)| shot).filter(near);
        shots.map(|shot| shot.reaches(cell)).reduce(f32::min).unwrap_or(0.0)
    }

    fn transformed(&self, cell: Cell) -> f32 {
        let source =
            self.shots.iter().find(|(_, shot)| matches!(shot.effect, Effect::ColourWith(_)));
        source.map_or(0.0, |(_, shot)| {
            shot.at + 0.1 + 0.035 * centre(cell).distance(centre(shot.cell)) / CELL
        })
    }

    fn runs(&self) -> impl Iterator<Item = Cell> {
        let runs = self.events.iter().filter_map(|event| {
            if let Event::Matched { cells, .. } = event { Some(cells) } else { None }
        });
        runs.flatten().copied()
    }

    /// The sound, the call-out and the points of the round as a whole.
    fn sound_and_points(&self) -> Vec<Step> {
        // The cells whose pieces are cleared, freed or delivered.
        let places = self.events.iter().filter_map(|event| match (event, event.hit()) {
            (&Event::Cleared { cell, .. }, _) => Some(centre(cell)),
            (_, hit) => hit.and_then(|(_, hit)| hit.piece.map(|_| centre(hit.cell))),
        });
        let middle = places.clone().sum::<Vec2>() / places.count().max(1) as f32;
        let points = self.events.iter().map(Event::points).sum();
        let points = flourish(Flourish::Points { centre: middle, points });
        let mut steps = vec![points.after(self.last_shot() + POP).detached()];
        if self.runs().next().is_some() {
            let pitch = 1.04_f32.powi(self.number.min(HIGHEST_ROUND) as i32 - 1);
            steps.push(Step::Cue(Cue::Sound(Sfx::Match, pitch, Some(middle))));
            steps.extend((self.number >= 2).then_some(Step::Cue(Cue::Combo(self.number))));
        }
        steps
    }
}

fn show_hit(obstacle: Obstacle, hit: Hit, sprites: &mut Sprites) -> Option<Step> {
    let key = match obstacle.layer() {
        Layer::Piece(_) | Layer::Attached => SpriteKey::Piece(hit.piece?.id),
        Layer::Floor | Layer::Filling | Layer::Binding => SpriteKey::Obstacle(hit.cell, obstacle),
    };
    // What is attached to a piece has no sprite of its own to lose.
    let is_gone = hit.left == 0 && obstacle.layer() != Layer::Attached;
    let sprite = if is_gone { sprites.take(key) } else { sprites.get(key) }?;
    Some((obstacles::view(obstacle).take_hit)(sprite, hit, sprites))
}
