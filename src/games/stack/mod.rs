//! Stack on screen.
//!
//! A tap is a move at once. `table` turns the events into steps, `tiles` draws the sprites that
//! those move, and `scenery` answers the steps' cues.

mod camera;
mod coach;
mod depth;
mod exposure;
mod fan;
mod layout;
mod marks;
pub mod mechanics;
mod peek;
mod rules;
mod scenery;
mod sketch;
mod spoken;
mod table;
mod thumbnail;
mod tiles;
mod tools;
mod zoom;

use std::time::Duration;

use glam::Vec2;

pub use rules::{rescue_tool, tools_used};
pub(super) use sketch::SketchField;
pub use sketch::layer_colour;
pub use thumbnail::Thumbnail;
pub use tools::tool_button;

use super::{GameView, Pointing, Response, ViewOptions, names, paw};
use crate::assets::{Art, Bundle, Music, Sfx, Text};
use crate::engine::anim::Property;
use crate::engine::gfx::Rect;
use crate::rules::stack::{Event, Kind, Mechanic, Move, Refusal, Stack, TileId, Tool};
use crate::rules::{Game, Status};
use crate::ui::{
    Button, Canvas, Control, Input, Outline, Phase, Pointer, Press, Shape, Shortcut, Tone,
    UiContext, Widgets,
};
use marks::Marks;
use peek::Peek;
use scenery::Scenery;
use table::{Cue, Table};
use tools::TOOLS;
pub use {camera::Camera, zoom::Gesture};

#[derive(Clone, Copy)]
enum Action {
    Use(Tool),
    Hint,
    Peek,
    /// By so many steps inwards.
    Zoom(f32),
}

pub struct StackView {
    /// Where the queued steps lead.
    position: Stack,
    is_played: bool,
    is_puzzle: bool,
    is_dealt: bool,
    table: Table,
    scenery: Scenery,
    widgets: Widgets<Action>,
    peek: Peek,
    gesture: Gesture,
    /// The tile that has the focus ring.
    focused: Option<TileId>,
    marks: Marks,
    /// The tile that a lesson asks for.
    taught: Option<TileId>,
    /// Where the mouse is.
    hover: Option<Vec2>,
    /// The press that last took a tile.
    last_pick: Option<Press>,
    wanted: Option<Move>,
    has_ended: bool,
}

impl StackView {
    /// Where a tile is seen, in layout units, unless it has been cleared.
    pub fn tile_shown(&self, tile: TileId) -> Option<Rect> {
        self.table.shown(tile).map(|(_, pose)| self.table.on_screen(pose))
    }

    /// The kind that a tile shows, unless it shows its back, and whether it is darkened.
    pub fn face_shown(&self, tile: TileId) -> Option<(Option<Kind>, bool)> {
        self.table.shown(tile).map(|(look, pose)| (look.shows, pose[Property::Shade] > 0.0))
    }

    pub fn mechanic_shown(&self, tile: TileId) -> Option<Mechanic> {
        self.table.shown(tile)?.0.mechanic
    }

    /// How far a tile is darkened, from 0 to 1.
    pub fn shade_shown(&self, tile: TileId) -> Option<f32> {
        self.table.shown(tile).map(|(_, pose)| pose[Property::Shade])
    }

    /// The middle of a slot in the tray.
    pub fn slot_centre(&self, slot: usize) -> Vec2 {
        self.table.layout.slot(slot).centre()
    }

    /// The tile that the coach marks as good, and the one that it marks as the mistake.
    pub fn marks(&self) -> (Option<TileId>, Option<TileId>) {
        (self.marks.next(), self.marks.mistake)
    }

    /// The tiles that wear a number, each with its number.
    pub fn steps(&self) -> Vec<(usize, TileId)> {
        self.marks.numbered().collect()
    }

    /// The tile that the paw points at. It waits for the tiles to come to rest.
    pub fn lesson(&self) -> Option<TileId> {
        self.taught.filter(|_| self.is_at_rest())
    }

    /// Where that tile is, if it is in view, and for how long the paw has been there.
    fn taught_tile(&self) -> Option<(Rect, Duration)> {
        let (tile, timeline) = (self.tile_shown(self.lesson()?)?, &self.table.timeline);
        let age = timeline.now().saturating_sub(timeline.still_at());
        self.table.camera.shows(tile.centre()).then_some((tile, age))
    }

    pub fn clock_shown(&self) -> Option<Duration> {
        self.scenery.clock
    }

    /// The second click of a double click would take a tile that the player has not seen yet.
    pub fn is_double_click(&self, press: Press) -> bool {
        self.last_pick.is_some_and(|pick| press.repeats(pick))
    }

    fn set_buttons(&mut self, ui: &UiContext) {
        let tools = TOOLS.map(|tool| {
            let button = tool_button(tool, &self.position, ui);
            (Button { shape: Shape::Tile, ..button }, Action::Use(tool))
        });
        let hint = (Button::new(ui.text(Text::Hint), Tone::Gold).tile(Art::IconHint), Action::Hint);
        let helps = tools.into_iter().chain([hint]).filter(|_| !self.is_puzzle);
        let peek = self.position.level().is_open().then(|| {
            let shape = if self.is_puzzle { Shape::Bar } else { Shape::Tile };
            (Button { shape, ..self.peek_button(ui) }, Action::Peek)
        });
        let row: Vec<_> = helps.chain(peek).filter(|_| self.is_played).collect();
        let (count, layout) = (row.len(), self.table.layout);
        if let Some((_, Action::Peek)) = row.last() {
            self.peek.button = layout.tool(count - 1, count);
        }
        let row = row.into_iter().enumerate().map(|(index, (button, action))| {
            (layout.tool(index, count), Control::Button(button, action))
        });
        self.widgets.set(row.chain(self.zoom_buttons(ui)));
    }

    /// Moves the tiles to a new layout, and deals them if it is the first.
    fn place_tiles(&mut self, ui: &mut UiContext) {
        // Behind a popup no update comes to move the tiles.
        self.run_cues(ui);
        if !std::mem::replace(&mut self.is_dealt, true) {
            self.table.deal(self.position.status());
        }
    }

    fn run_cues(&mut self, ui: &mut UiContext) {
        while let Some(cue) = self.table.next_cue() {
            self.scenery.answer(cue, &self.table, ui);
            self.has_ended |= cue == Cue::Over;
        }
    }

    /// Shakes the tiles that are to blame, and says why if that is not plain to see.
    fn refuse(&mut self, refusal: Refusal, ui: &mut UiContext) {
        let text = tools::explain(refusal, &self.position);
        let (sound, tiles) = match refusal {
            Refusal::Covered { tile, .. } => (Sfx::Blocked, [Some(tile), None]),
            Refusal::Frozen { tile, .. } => (Sfx::IceChip, [Some(tile), None]),
            Refusal::Locked { tile, lock } => {
                let mut mechanics = self.position.level().mechanics();
                let key = mechanics.find(|&(_, mechanic)| mechanic == Mechanic::Key(lock));
                (Sfx::LockRattle, [Some(tile), key.map(|(key, _)| key)])
            }
            Refusal::TwinCovered { tile, .. } | Refusal::NoRoomForRibbon(tile) => {
                (Sfx::Blocked, [Some(tile), self.position.twin(tile)])
            }
            _ if text.is_some() => (Sfx::Refuse, [None; 2]),
            _ => return,
        };
        ui.play(sound);
        if !ui.comfort.reduced_motion {
            tiles.into_iter().flatten().for_each(|tile| self.table.shake(tile));
        }
        if let Some(text) = text {
            ui.say(text);
        }
    }

    fn point(&mut self, pointer: Pointer, ui: &mut UiContext) {
        self.hover = pointer.hover();
        self.hold_peek(pointer, ui);
        let tap = self.tap_of(pointer, ui);
        let is_tracing = self.is_peeking()
            && (tap.is_some() || matches!(pointer.phase, Phase::Down | Phase::Move))
            && self.trace(self.table.tile_at(pointer.position));
        if let Some(press) = tap.map(|place| Press { place, time: ui.now })
            && !is_tracing
            && !self.is_double_click(press)
            && let Some(tile) = self.table.tile_at(press.place)
        {
            self.wanted = Some(Move::Pick(tile));
            self.last_pick = self.position.can_pick(tile).is_ok().then_some(press);
        }
    }
}

impl GameView for StackView {
    type Rules = Stack;
    const REVIEW_NAME: &str = "stack-review";
    const BUNDLES: &[Bundle] = &[Bundle::Stack];
    const MUSIC: Music = Music::Stack;

    fn open(game: &Game<Stack>, options: ViewOptions) -> Self {
        Self {
            position: game.position().clone(),
            is_played: options.is_played,
            is_puzzle: options.is_puzzle,
            is_dealt: false,
            table: Table::new(game.position()),
            scenery: Scenery::new(game.position()),
            widgets: Widgets::default(),
            peek: Peek::default(),
            gesture: Gesture::default(),
            focused: None,
            marks: Marks::default(),
            taught: None,
            hover: None,
            last_pick: None,
            wanted: None,
            has_ended: false,
        }
    }

    fn name(&self) -> &'static str {
        match self.is_puzzle {
            _ if self.is_peeking() => "peek",
            true => "stack-puzzle",
            false => "stack",
        }
    }

    fn resize(&mut self, caption: String, ui: &mut UiContext) {
        self.table.resize(&ui.viewport);
        self.place_tiles(ui);
        self.scenery.caption = caption;
        self.set_buttons(ui);
    }

    fn confine(&mut self, room: Rect, ui: &mut UiContext) {
        if self.table.confine(room) {
            self.place_tiles(ui);
        }
    }

    fn input(&mut self, input: Input, ui: &mut UiContext) -> Response {
        match (ui.press(&mut self.widgets, input), input) {
            (Some(Action::Hint), _) | (_, Input::Shortcut(Shortcut::Hint)) => {
                return Response::AskHint;
            }
            (Some(Action::Use(tool)), _) => self.wanted = Some(Move::Use(tool)),
            (_, Input::Shortcut(Shortcut::Undo)) => self.wanted = Some(Move::Use(Tool::Undo)),
            (Some(Action::Zoom(steps)), _) => self.zoom_by(steps, ui),
            (_, Input::Shortcut(Shortcut::ZoomIn)) => self.zoom_by(1.0, ui),
            (_, Input::Shortcut(Shortcut::ZoomOut)) => self.zoom_by(-1.0, ui),
            (_, Input::Wheel(wheel)) => self.turn_wheel(wheel, ui),
            (_, Input::Pointer(pointer)) => self.point(pointer, ui),
            (Some(Action::Peek), _) | (_, Input::Shortcut(Shortcut::Peek)) => {
                self.set_peeking(!self.is_peeking(), ui);
            }
            (_, Input::Focus(key)) => _ = self.trace(spoken::tile(key)),
            (_, Input::Press(key)) => self.wanted = spoken::tile(key).map(Move::Pick),
            (_, Input::FocusLost) => (self.hover, self.gesture) = Default::default(),
            _ => return Response::Ignored,
        }
        Response::Taken
    }

    fn advance(&mut self, elapsed: Duration, ui: &UiContext) {
        self.table.timeline.set_speed(ui.speed_percent);
        self.table.timeline.advance(elapsed);
        self.follow_focus(ui);
        self.table.camera.advance(elapsed);
    }

    fn next_move(&mut self, ui: &mut UiContext) -> Option<Move> {
        if self.wanted.is_none() {
            self.run_cues(ui);
            self.scenery.update(&self.table, ui.now);
        }
        self.wanted.take()
    }

    fn show(&mut self, result: Result<&[Event], Refusal>, position: &Stack, ui: &mut UiContext) {
        match result {
            Ok(events) => {
                self.position.clone_from(position);
                (self.marks, self.taught) = Default::default();
                for event in events {
                    if let &Event::Undone { tile, .. } = event {
                        self.reveal(Some(tile), ui);
                    }
                }
                self.table.follow(events);
                self.trace(None);
                if position.status() != Status::Playing {
                    self.set_peeking(false, ui);
                }
                spoken::tell(events, ui);
                self.set_buttons(ui);
            }
            Err(refusal) => self.refuse(refusal, ui),
        }
    }

    fn point_at(&mut self, pointing: Pointing<Move>, ui: &mut UiContext) {
        match pointing {
            Pointing::Lesson(next) => self.taught = coach::picked(&next),
            Pointing::Advice { steps, done, mistake } => {
                let steps = steps.iter().filter_map(coach::picked).collect();
                self.marks =
                    Marks { steps, done, mistake: mistake.as_ref().and_then(coach::picked) };
                let good = self.marks.next().filter(|_| self.is_played);
                ui.wanted_focus = good.map(spoken::key);
                if let Some(kind) = good.and_then(|tile| self.position.kind(tile)) {
                    ui.announce(|ui| names::pair(Text::Hint, names::face(kind, ui), ui));
                }
            }
        }
        self.reveal(self.suggested(), ui);
    }

    fn set_clock(&mut self, shown: Option<Duration>) {
        self.scenery.clock = shown;
    }

    fn take_ending(&mut self) -> bool {
        std::mem::take(&mut self.has_ended)
    }

    fn is_at_rest(&self) -> bool {
        self.table.timeline.still_at() <= self.table.timeline.now()
            && !self.table.camera.is_gliding()
    }

    fn has_shown_moves(&self) -> bool {
        self.table.timeline.is_idle()
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenery.draw_furniture(canvas, &self.table);
        self.widgets.draw(canvas);
        self.draw_zoom_tip(canvas);
        let hovered = self.hover.and_then(|point| self.table.tile_at(point));
        let hovered = hovered.filter(|&tile| self.position.can_pick(tile).is_ok());
        self.table.camera.within(canvas, |canvas| self.peek.draw_plates(canvas, &self.table));
        tiles::draw(canvas, &self.table, hovered, &self.marks);
        self.table
            .camera
            .within(canvas, |canvas| self.peek.draw_marks(canvas, &self.table, &self.position));
        if let Some((tile, age)) = self.taught_tile() {
            paw::draw(canvas, tile.centre(), tile.centre(), tile.width(), age);
        }
        self.scenery.draw_effects(canvas, &self.table);
    }

    fn outline(&self, outline: &mut Outline, ui: &UiContext) {
        self.say_figures(outline, ui);
        self.say_marks(outline, ui);
        if self.is_played {
            self.say_tiles(outline, ui);
            self.widgets.outline(outline);
        }
    }

    fn lesson_shown(&self) -> Option<(Rect, Duration)> {
        self.taught_tile().map(|(tile, age)| (paw::reach(tile.centre(), tile.width()), age))
    }

    fn board_area(&self) -> Rect {
        self.table.layout.board
    }

    fn notice_area(&self) -> Option<Rect> {
        self.table.layout.notices
    }
}
