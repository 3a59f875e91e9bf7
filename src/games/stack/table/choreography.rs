//! Turns the rules' events into steps.
//!
//! Each tile is a lane, and so is the tray. A picked tile rises at once, and flies as soon as the
//! tray's lane is free, so that taps land in order however fast they come.

use glam::Vec2;

use super::{Cue, Planned, RESTING, Table};
use crate::assets::Sfx;
use crate::engine::anim::{Ease, Lane, Property, SpriteId, Tween, scatter, seconds};
use crate::engine::gfx::Rect;
use crate::games::stack::depth;
use crate::games::stack::tiles::TILE;
use crate::rules::Status;
use crate::rules::stack::{Event, Kind, Place, TileId, Tool};

pub(super) type Step = crate::engine::anim::Step<Cue>;

/// Past every tile's lane.
const TRAY: Lane = Lane(1200);
// Seconds.
const FLIGHT: f32 = 0.2;
const SLIDE: f32 = 0.16;
/// How soon one tile may follow another into the tray.
const HEADWAY: f32 = 0.06;
const GATHER: f32 = 0.2;
const FLIP: f32 = 0.09;
/// The properties of a place, by axis.
const AXES: [Property; 2] = [Property::X, Property::Y];
/// A depth above everything at rest.
const FLYING: f32 = 4000.0;

pub(super) fn lane(tile: TileId) -> Lane {
    Lane(tile.index() as u16)
}

pub(super) fn sound(effect: Sfx) -> Step {
    Step::Cue(Cue::Sound(effect))
}

fn fit(sprite: SpriteId, rect: Rect, length: f32, ease: Ease) -> Step {
    Step::all([
        sprite.move_to(rect.centre(), length, ease),
        sprite.scale_to(rect.size() / TILE, length, ease),
    ])
}

impl Table {
    /// Drops the tiles in, from the bottom layer up.
    pub fn deal(&mut self, status: Status) {
        for tile in self.present().collect::<Vec<_>>() {
            let Planned { sprite, depth, .. } = self.planned[tile.index()];
            let above = Step::all([self.go_home(tile, 0.0), sprite.set(Property::Lift, 46.0)]);
            let drop = [
                sprite.tween(Property::Alpha, 1.0, 0.08, Ease::Linear),
                sprite.tween(Property::Lift, 0.0, 0.2, Ease::QuadIn),
            ];
            let step = Step::sequence([
                above,
                Step::wait(0.5 * depth / self.planned.len() as f32),
                Step::all(drop),
            ]);
            self.timeline.push(step, &[lane(tile)]);
        }
        self.timeline
            .push(Step::all([sound(Sfx::Deal), Step::Cue(Cue::Held(self.tray.len()))]), &[]);
        if status != Status::Playing {
            self.timeline.push_after(
                self.timeline.still_at(),
                Step::Cue(Cue::Over).after(0.4),
                &[],
            );
        }
    }

    /// Sends the tiles on the board to the fan, or back to the heap. No pick waits for that.
    pub fn fan_out(&mut self, is_fanned: bool, length: f32) {
        self.is_fanned = is_fanned;
        self.frame_camera();
        let ease = if is_fanned { Ease::BackOut } else { Ease::CubicOut };
        for tile in self.present().collect::<Vec<_>>() {
            if self.planned[tile.index()].place == Place::Board {
                let step = [
                    fit(self.sprite(tile), self.home(tile).0, length, ease),
                    self.shade(tile, length),
                ];
                self.timeline.push(Step::all(step).detached(), &[lane(tile)]);
            }
        }
    }

    /// Darkens a tile as far as it should be. In the fan its face must stay easy to read.
    fn shade(&self, tile: TileId, length: f32) -> Step {
        let Planned { sprite, shade, .. } = self.planned[tile.index()];
        let most = if self.is_fanned { 0.1 } else { 1.0 };
        sprite.tween(Property::Shade, shade.min(most), length, Ease::Linear)
    }

    /// Shows that a tile cannot be picked, or what keeps another from it.
    pub fn shake(&mut self, tile: TileId) {
        if self.timeline.is_free(lane(tile)) {
            self.timeline.push(self.sprite(tile).wiggle(0.1, 0.25).detached(), &[]);
        }
    }

    /// Queues the whole of one move.
    pub fn follow(&mut self, events: &[Event]) {
        for event in events {
            match event {
                &Event::Picked { tile, slot, .. } => self.pick(tile, slot),
                // A pick relights all that it lay on.
                Event::Uncovered { .. } => {}
                Event::Untied { .. } => _ = self.timeline.push(sound(Sfx::Ribbon), &[]),
                Event::Chipped { tiles } => self.chip(tiles),
                Event::Unlocked { key, lock, tiles } => self.unlock(*key, *lock, tiles),
                Event::MechanicsRestored { tiles } => {
                    let restored = tiles.iter().map(|&(tile, mechanic)| (tile, Some(mechanic)));
                    self.change(self.timeline.idle_at(), restored);
                }
                Event::Stuck => self.strain(),
                &Event::Cleared { tiles, .. } => self.clear(tiles),
                &Event::ToolUsed { tool, .. } => {
                    let effect = match tool {
                        Tool::Undo => Sfx::Undo,
                        Tool::Shuffle => Sfx::Shuffle,
                        Tool::Shelve | Tool::Revive => Sfx::Tool,
                    };
                    self.timeline.push(sound(effect), &[]);
                }
                &Event::Shelved { tiles } => self.shelve(tiles),
                Event::Shuffled { kinds } => self.shuffle(kinds),
                Event::Undone { tile, to, restored, tray, shelf, .. } => {
                    self.tray.clone_from(tray);
                    self.shelf.clone_from(shelf);
                    self.undo(*tile, *to, *restored);
                }
                Event::Won => self.close(Step::Cue(Cue::Won), 1.3),
                Event::Lost => {
                    let rattles =
                        self.tray.iter().map(|&tile| self.sprite(tile).wiggle(0.14, 0.45));
                    self.close(Step::all(rattles.chain([sound(Sfx::Lose)])), 0.3);
                }
            }
        }
    }

    fn close(&mut self, step: Step, pause: f32) {
        self.timeline.push_after(
            self.timeline.still_at(),
            Step::sequence([step, Step::Cue(Cue::Over).after(pause).detached()]),
            &[],
        );
    }

    pub(super) fn go_home(&self, tile: TileId, length: f32) -> Step {
        let (sprite, (rect, depth)) = (self.sprite(tile), self.home(tile));
        Step::sequence([
            Step::all([fit(sprite, rect, length, Ease::CubicOut), self.shade(tile, length)]),
            sprite.set(Property::Depth, depth),
        ])
    }

    /// Carries a tile home over all the others.
    fn fly_home(&self, tile: TileId, length: f32) -> Step {
        let (sprite, (rect, depth)) = (self.sprite(tile), self.home(tile));
        let seen = self.home_on_screen(tile, self.camera.aim);
        let lift = Step::sequence([
            sprite.tween(Property::Lift, 22.0, 0.4 * length, Ease::QuadOut),
            sprite.tween(Property::Lift, 0.0, 0.6 * length, Ease::QuadIn),
        ]);
        let flight = Step::all([fit(sprite, seen, length, Ease::SineInOut), lift]);
        Step::sequence([
            sprite.set(Property::Depth, FLYING + 1.0),
            flight,
            self.jump_if(self.camera.is_zoomed() && depth < RESTING, tile, rect),
            sprite.set(Property::Depth, depth),
        ])
    }

    /// Changes a sprite's units as it leaves the zoomed board or lands on it, so that it is seen to stay.
    fn jump_if(&self, is_needed: bool, tile: TileId, to: Rect) -> Step {
        Step::all(is_needed.then(|| fit(self.sprite(tile), to, 0.0, Ease::Linear)))
    }

    /// Slides the tiles of a row, but for `except`, to where they now belong.
    fn close_up(&self, row: &[TileId], except: &[TileId]) -> Step {
        let others = row.iter().filter(|tile| !except.contains(tile));
        let along = self.layout.tray_axis;
        Step::all(others.map(|&tile| {
            let to = self.home(tile).0.centre()[along];
            self.sprite(tile).tween(AXES[along], to, SLIDE, Ease::QuadOut)
        }))
    }

    fn pick(&mut self, tile: TileId, slot: usize) {
        let seen = self.home_on_screen(tile, self.camera.shown);
        let (sprite, size) = (self.sprite(tile), seen.size() / TILE);
        let jump = self.jump_if(self.camera.is_zoomed(), tile, seen);
        let from = std::mem::replace(&mut self.planned[tile.index()].place, Place::Tray);
        self.shelf.retain(|&other| other != tile);
        self.tray.insert(slot, tile);

        let rise = Step::sequence([
            jump,
            sprite.set(Property::Depth, FLYING),
            sprite.scale_to(size * 1.14, 0.06, Ease::QuadOut),
        ]);
        let rise = Step::all([rise.detached(), sound(Sfx::Pick), Step::wait(0.03)]);
        self.timeline.push(rise, &[lane(tile)]);
        let flight = Step::sequence([self.fly_home(tile, FLIGHT), sound(Sfx::Land)]);
        let motion = Step::all([flight, self.close_up(&self.tray, &[tile])]).detached();
        let started =
            self.timeline.push(Step::all([motion, Step::wait(HEADWAY)]), &[TRAY, lane(tile)]);
        self.landing = started + seconds(FLIGHT - HEADWAY);
        self.timeline.push_after(
            self.landing,
            Step::Cue(Cue::Held(self.held_after_clearing(tile))),
            &[],
        );
        if from == Place::Board && self.level.twin(tile).is_some() {
            self.change(self.landing, [(tile, None)].into_iter());
        }
        for (under, step) in self.relight() {
            self.timeline.push(step.detached(), &[lane(under)]);
        }
    }

    /// A tile that completes a triple never makes the tray look full.
    fn held_after_clearing(&self, tile: TileId) -> usize {
        let kind = self.planned[tile.index()].kind;
        let alike =
            self.tray.iter().filter(|other| self.planned[other.index()].kind == kind).count();
        self.tray.len() - if alike == 3 { 3 } else { 0 }
    }

    /// The three rise out of the tray as they gather, so that the next tile need not wait for them.
    fn clear(&mut self, triple: [TileId; 3]) {
        let (slot, along) = (self.home(triple[1]).0, self.layout.tray_axis);
        let out = Vec2::AXES[1 - along] * 0.95 * slot.size();
        let above = Rect::centred(slot.centre() - out, slot.size() * 1.15);
        self.tray.retain(|tile| !triple.contains(tile));
        let gather = triple.map(|tile| {
            self.planned[tile.index()].place = Place::Gone;
            let sprite = self.sprite(tile);
            Step::all([
                sprite.set(Property::Depth, FLYING - f32::from(tile != triple[1])),
                sprite.tween(AXES[1 - along], above.centre()[1 - along], 0.12, Ease::QuadOut),
                sprite.tween(AXES[along], above.centre()[along], GATHER, Ease::BackIn),
                sprite.scale_to(above.size() / TILE, GATHER, Ease::QuadOut),
                sprite.tween(Property::Flash, 0.9, GATHER, Ease::CubicIn),
            ])
        });
        let vanish = triple.map(|tile| self.sprite(tile).set(Property::Alpha, 0.0));
        let burst = Step::sequence([
            sound(Sfx::Triple),
            Step::all(gather),
            Step::Cue(Cue::Burst(triple[1])),
            Step::all(vanish),
        ]);
        let close_up = self.close_up(&self.tray, &[]);
        let step = Step::all([burst, close_up]).detached();
        self.bursting = self.timeline.push_after(self.landing, step, &[TRAY]) + seconds(GATHER);
    }

    /// A step for each tile whose depth has changed. It turns over if it hides its face while covered.
    fn relight(&mut self) -> Vec<(TileId, Step)> {
        let shades =
            depth::shades(&self.level, &|it| self.planned[it.index()].place == Place::Board);
        let step = |(tile, shade): (TileId, f32)| {
            let planned = &mut self.planned[tile.index()];
            let before = std::mem::replace(&mut planned.shade, shade);
            let turns = planned.face_down && before.min(shade) == 0.0;
            let steps =
                || [self.shade(tile, 0.15)].into_iter().chain(turns.then(|| self.turn(tile)));
            (shade != before).then(|| (tile, Step::all(steps())))
        };
        (0..).map(TileId::new).zip(shades).filter_map(step).collect()
    }

    /// Flips a tile to show what it should. The flip has a property of its own, as a quick player
    /// may pick the tile while it turns.
    fn turn(&self, tile: TileId) -> Step {
        let Planned { sprite, kind, shade, face_down, .. } = self.planned[tile.index()];
        let shows = (!(shade > 0.0 && face_down)).then_some(kind);
        let flip = Step::Tween(sprite, Property::Flip, Tween::to(1.0, FLIP, Ease::SineIn));
        Step::sequence([
            flip,
            Step::Cue(Cue::Turn(tile, shows)),
            sprite.tween(Property::Flip, 0.0, FLIP, Ease::SineOut),
        ])
    }

    /// Tools act on a table at rest, and whatever follows waits for them.
    fn push_tool(&mut self, steps: Vec<Step>) {
        let lanes: Vec<_> = self.present().map(lane).chain([TRAY]).collect();
        let step = Step::all([Step::Cue(Cue::Held(self.tray.len())), Step::All(steps)]);
        self.timeline.push_after(self.timeline.still_at(), step, &lanes);
    }

    fn shelve(&mut self, shelved: [TileId; 3]) {
        self.tray.retain(|tile| !shelved.contains(tile));
        for tile in shelved {
            let is_taken =
                |slot| self.shelf.iter().any(|it| self.planned[it.index()].shelf_slot == slot);
            let slot = (0..).take_while(|&slot| is_taken(slot)).count();
            let planned = &mut self.planned[tile.index()];
            (planned.place, planned.shelf_slot) = (Place::Shelf, slot);
            self.shelf_slots = self.shelf_slots.max(slot + 1);
            self.shelf.push(tile);
        }
        self.has_shelf = true;
        let home = |tile| {
            if shelved.contains(&tile) { self.fly_home(tile, 0.3) } else { self.go_home(tile, 0.3) }
        };
        self.push_tool(self.present().map(home).collect());
    }

    fn shuffle(&mut self, kinds: &[(TileId, Kind)]) {
        let middle = self.layout.board.centre();
        let swirl = |&(tile, kind): &(TileId, Kind)| {
            self.planned[tile.index()].kind = kind;
            let (sprite, home) = (self.sprite(tile), self.home(tile).0.centre());
            let heap = middle + Vec2::from_angle(1.4).rotate(home - middle) * 0.4;
            let spin = (scatter(tile.index() as u32, 0) - 0.5) * 2.0;
            let to = |place, angle, ease| {
                Step::all([
                    sprite.move_to(place, 0.26, ease),
                    sprite.tween(Property::Rotation, angle, 0.26, ease),
                ])
            };
            let path =
                Step::sequence([to(heap, spin, Ease::QuadInOut), to(home, 0.0, Ease::CubicOut)]);
            Step::all([path, self.turn(tile).after(0.26 - FLIP)])
        };
        let steps = kinds.iter().map(swirl).collect();
        self.push_tool(steps);
    }

    fn undo(&mut self, tile: TileId, to: Place, restored: Option<[TileId; 2]>) {
        self.planned[tile.index()].place = to;
        let mut steps: Vec<_> =
            self.relight().into_iter().map(|(_, step)| step.after(0.12)).collect();
        let mut moved = vec![tile];
        if let Some(pair) = restored {
            pair.iter().for_each(|other| self.planned[other.index()].place = Place::Tray);
            moved.extend(pair);
            steps.push(Step::Cue(Cue::Restored));
        }
        for &tile in &moved {
            let sprite = self.sprite(tile);
            steps.extend([
                sprite.set(Property::Alpha, 1.0),
                sprite.tween(Property::Flash, 0.0, 0.2, Ease::Linear),
                self.fly_home(tile, 0.26),
            ]);
        }
        steps.push(self.close_up(&self.tray, &moved));
        self.push_tool(steps);
    }
}
