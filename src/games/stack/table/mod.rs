//! The tiles as sprites, and where each belongs once all that is queued has run.

mod choreography;
mod mechanics;

use std::time::Duration;

use glam::Vec2;

use super::camera::Camera;
use super::depth;
use super::exposure::{Covered, WHOLE};
use super::fan::Fan;
use super::layout::Layout;
use super::tiles::{self, Look};
use crate::assets::Sfx;
use crate::engine::anim::{Pose, Property, SpriteId, Step, Timeline};
use crate::engine::gfx::{Rect, Transform};
use crate::rules::stack::{Kind, Level, Lock, Mechanic, Place, Stack, TILE_SIZE, TileId};
use crate::ui::Viewport;

/// The depth of the tray and the shelf, above any on the board.
const RESTING: f32 = 2000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Sound(Sfx),
    /// A triple bursts where this tile is.
    Burst(TileId),
    /// An undo has brought a triple back.
    Restored,
    /// A tile turns over to show this kind, or with `None`, its back.
    Turn(TileId, Option<Kind>),
    /// A tile is seen to have this mechanic from now on.
    Mechanic(TileId, Option<Mechanic>),
    /// A tile's ice loses a few splinters, or with `true` breaks up.
    Splinters(TileId, bool),
    /// A key sets out from its tile's triple for the lock on the other tile.
    Key(Lock, TileId, TileId),
    /// The tray is seen to hold this many.
    Held(usize),
    Won,
    /// The win or the loss has been seen.
    Over,
}

/// One tile, as it will be once all that is queued has run.
struct Planned {
    sprite: SpriteId,
    kind: Kind,
    place: Place,
    /// How far the tiles on it darken it. It is 0 if there are none.
    shade: f32,
    /// How many tiles lie exactly under it on the board.
    pile: u8,
    face_down: bool,
    /// The slot of the shelf that it has or last had. It keeps it, so that nothing there slides.
    shelf_slot: usize,
    /// Its place in the order of drawing while it is on the board.
    depth: f32,
    /// The part of it that can be seen now, as fractions.
    exposed: Option<Rect>,
}

pub struct Table {
    pub timeline: Timeline<Look, Cue>,
    pub layout: Layout,
    /// Sprites on the board are seen through it. All others are in the screen's own units.
    pub camera: Camera,
    /// It is empty unless the level is open.
    pub fan: Fan,
    /// Whether the tiles on the board belong in the fan, and not in the heap.
    pub is_fanned: bool,
    /// The two tiles of each ribbon.
    pub ribbons: Vec<[TileId; 2]>,
    /// The sprites on view, from back to front.
    pub order: Vec<SpriteId>,
    /// A part of the screen that the pile hides.
    pub cover: Rect,
    pub slots: usize,
    /// Once the shelf has been used it stays.
    pub has_shelf: bool,
    /// The most slots of the shelf that have been in use.
    shelf_slots: usize,
    level: Level,
    planned: Vec<Planned>,
    tray: Vec<TileId>,
    shelf: Vec<TileId>,
    viewport: Option<Viewport>,
    /// The room of a bare layout, and whether that has a shelf.
    confinement: Option<(Rect, bool)>,
    /// When the latest pick reaches the tray.
    landing: Duration,
    /// When the latest triple bursts.
    bursting: Duration,
}

impl Table {
    /// Reads the position once. From here on only events are followed.
    pub fn new(position: &Stack) -> Self {
        let (level, mut timeline) = (position.level(), Timeline::default());
        let tiles = level.tiles();
        let mut upward: Vec<_> = level.ids().collect();
        upward.sort_by_key(|id| {
            let tile = tiles[id.index()];
            (tile.layer(), tile.y(), tile.x())
        });
        let mut depths = vec![0.0; tiles.len()];
        for (depth, id) in upward.iter().enumerate() {
            depths[id.index()] = depth as f32;
        }
        let shades = depth::shades(level, &|tile| position.place(tile) == Some(Place::Board));
        let piles = depth::piles(level);
        let plan = |(tile, &kind): (TileId, &Kind)| {
            let (shows, mechanic) =
                (position.is_face_up(tile).then_some(kind), position.mechanic(tile));
            let look = Look { tile, shows, mechanic, was: mechanic, changed_at: Duration::ZERO };
            Planned {
                sprite: timeline.stage.spawn(look, Pose::at(Vec2::ZERO).hidden()),
                kind,
                place: position.place(tile).unwrap_or(Place::Gone),
                shade: shades[tile.index()],
                pile: piles[tile.index()],
                face_down: level.face_down().contains(&tile) && !level.is_open(),
                shelf_slot: position.shelf().iter().position(|&it| it == tile).unwrap_or(0),
                depth: depths[tile.index()],
                exposed: Some(WHOLE),
            }
        };
        let planned = level.ids().zip(position.kinds()).map(plan).collect();
        let (tray, shelf) = (position.tray().to_vec(), position.shelf().to_vec());
        let ends = |tile| level.twin(tile).filter(|&twin| tile < twin).map(|twin| [tile, twin]);
        let (layout, viewport, landing, bursting) = Default::default();
        let order = Vec::with_capacity(tiles.len());
        Self {
            timeline,
            layout,
            camera: Camera::default(),
            fan: Fan::default(),
            is_fanned: false,
            ribbons: level.ids().filter_map(ends).collect(),
            order,
            cover: Rect::default(),
            slots: level.tray(),
            has_shelf: !shelf.is_empty(),
            shelf_slots: shelf.len(),
            level: level.clone(),
            planned,
            tray,
            shelf,
            viewport,
            confinement: None,
            landing,
            bursting,
        }
    }

    /// Tiles jump to their new places, once what is under way has been hurried to its end.
    pub fn resize(&mut self, viewport: &Viewport) {
        let changed = self.viewport.replace(*viewport).is_some_and(|old| old != *viewport);
        self.layout = Layout::new(viewport, &self.level);
        if self.level.is_open() {
            self.fan =
                Fan::new(self.level.tiles(), self.layout.room.grown(-3.0), self.layout.scale());
        }
        self.frame_camera();
        if changed {
            self.jump_home();
        }
    }

    fn frame_camera(&mut self) {
        let Layout { room, board, .. } = self.layout;
        self.camera.frame(
            room,
            if self.is_fanned { room } else { board },
            self.layout.greatest_zoom(),
        );
    }

    /// Like `resize`, for a bare layout in `room`. Says whether the layout has changed.
    pub fn confine(&mut self, room: Rect) -> bool {
        let wanted = (room, self.has_shelf);
        let old = self.confinement.replace(wanted);
        self.layout = Layout::bare(room, self.level.tiles(), self.slots, self.has_shelf);
        self.frame_camera();
        if old.is_some_and(|old| old != wanted) {
            self.jump_home();
        }
        old != Some(wanted)
    }

    fn jump_home(&mut self) {
        let step = Step::all(self.present().map(|tile| self.go_home(tile, 0.0)));
        self.timeline.push_after(self.timeline.still_at(), step, &[]);
        self.timeline.finish();
    }

    pub fn next_cue(&mut self) -> Option<Cue> {
        let cue = self.timeline.next_cue();
        match cue {
            Some(Cue::Turn(tile, shows)) => {
                if let Some(look) = self.timeline.stage.look_mut(self.planned[tile.index()].sprite)
                {
                    look.shows = shows;
                }
            }
            Some(Cue::Mechanic(tile, mechanic)) => {
                let (sprite, now) = (self.sprite(tile), self.timeline.now());
                if let Some(look) = self.timeline.stage.look_mut(sprite) {
                    *look = Look { mechanic, was: look.mechanic, changed_at: now, ..*look };
                }
            }
            None => {
                self.timeline.stage.sort_visible(&mut self.order);
                self.find_exposed();
            }
            Some(_) => {}
        }
        cue
    }

    /// Only a tile that is at its place on the board, or straight above it, hides others or is hidden.
    fn find_exposed(&mut self) {
        let (mut covered, mut grid) = (Covered::default(), (Vec2::ZERO, Vec2::ZERO));
        for (look, pose) in self.order.iter().rev().filter_map(|&id| self.timeline.stage.get(id)) {
            let (tile, lift) = (self.level.tiles()[look.tile.index()], pose[Property::Lift]);
            let (home, shown) = (self.layout.on_board(tile), tiles::footprint(pose));
            let (landed, unit) = (shown.moved(Vec2::Y * lift), home.size() / f32::from(TILE_SIZE));
            let is_home = landed.min.abs_diff_eq(home.min, 0.05)
                && landed.max.abs_diff_eq(home.max, 0.05)
                && [Property::Flip, Property::Rotation].iter().all(|&turn| pose[turn] == 0.0)
                && pose[Property::Alpha] >= 1.0;
            self.planned[look.tile.index()].exposed =
                if is_home { covered.lay(tile, lift / unit.y) } else { Some(WHOLE) };
            grid = (home.min - Vec2::new(tile.x().into(), tile.y().into()) * unit, unit);
        }
        let (Rect { min, max }, (corner, unit)) = (covered.largest_cover(), grid);
        self.cover = Rect { min: corner + min * unit, max: corner + max * unit };
    }

    pub fn exposed(&self, tile: TileId) -> Option<Rect> {
        self.planned[tile.index()].exposed
    }

    pub fn pile(&self, tile: TileId) -> u8 {
        self.planned[tile.index()].pile
    }

    /// Where a tile is on the screen, or where it burst.
    pub fn last_seen(&self, tile: TileId) -> Option<Rect> {
        self.timeline.stage.get(self.sprite(tile)).map(|(_, pose)| self.on_screen(pose))
    }

    /// `None` if the tile cannot be seen.
    pub fn shown(&self, tile: TileId) -> Option<(&Look, &Pose)> {
        let sprite = self.timeline.stage.get(self.planned.get(tile.index())?.sprite);
        sprite.filter(|(_, pose)| pose[Property::Alpha] > 0.0)
    }

    /// Where a sprite is on the screen.
    pub fn on_screen(&self, pose: &Pose) -> Rect {
        let rect = tiles::footprint(pose);
        if is_on_board(pose) { self.camera.shown.apply_rect(rect) } else { rect }
    }

    /// Where a tile belongs on the screen, with the board seen through `view`.
    pub fn home_on_screen(&self, tile: TileId, view: Transform) -> Rect {
        let (rect, depth) = self.home(tile);
        if depth < RESTING { view.apply_rect(rect) } else { rect }
    }

    /// The tile that is seen on top at a point. Those on their way to the tray are not in the way.
    pub fn tile_at(&self, point: Vec2) -> Option<TileId> {
        let mut front_first =
            self.order.iter().rev().filter_map(|&sprite| self.timeline.stage.get(sprite));
        let lies =
            |tile: TileId| matches!(self.planned[tile.index()].place, Place::Board | Place::Shelf);
        let is_there = |pose| {
            self.on_screen(pose).contains(point) && (self.camera.shows(point) || !is_on_board(pose))
        };
        front_first
            .find(|(look, pose)| lies(look.tile) && is_there(pose))
            .map(|(look, _)| look.tile)
    }

    fn sprite(&self, tile: TileId) -> SpriteId {
        self.planned[tile.index()].sprite
    }

    fn present(&self) -> impl Iterator<Item = TileId> {
        (0..)
            .map(TileId::new)
            .zip(&self.planned)
            .filter(|(_, planned)| planned.place != Place::Gone)
            .map(|(tile, _)| tile)
    }

    /// Where a tile belongs, and at what depth.
    pub fn home(&self, tile: TileId) -> (Rect, f32) {
        let among = |row: &[TileId]| row.iter().position(|&other| other == tile);
        match (among(&self.tray), among(&self.shelf)) {
            (Some(slot), _) => (self.layout.slot(slot), RESTING),
            (_, Some(_)) => {
                let place =
                    self.layout.on_shelf(self.planned[tile.index()].shelf_slot, self.shelf_slots);
                (place, RESTING + 1.0 + (place.min.x - self.layout.shelf.min.x))
            }
            _ => (self.spot_on_board(tile), self.planned[tile.index()].depth),
        }
    }

    /// Where a tile lies while it is on the board: in the heap, or in the fan.
    pub fn spot_on_board(&self, tile: TileId) -> Rect {
        let spot = self.level.tiles()[tile.index()];
        let fanned = self.is_fanned.then(|| self.fan.place(spot)).flatten();
        fanned.unwrap_or_else(|| self.layout.on_board(spot))
    }
}

/// Whether a sprite is seen through the camera.
pub fn is_on_board(pose: &Pose) -> bool {
    pose[Property::Depth] < RESTING
}
