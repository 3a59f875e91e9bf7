//! Swap on screen.
//!
//! `gesture` turns pointers into requests, `session` releases them as moves when their cells are
//! at rest, `choreography` turns the events into steps, and `scenery` answers the steps' cues.
//! `field` draws the board as the steps have left it.

mod advice;
mod board;
mod cauldron;
mod choreography;
mod coach;
mod counters;
mod cue;
mod debris;
mod falls;
mod field;
mod finale;
mod firefly;
mod flourish;
pub mod gates;
mod gauge;
mod gesture;
mod goal_flights;
mod intro;
mod layout;
pub mod obstacles;
mod piece;
mod round;
mod rules;
mod scenery;
mod schedule;
mod scoreboard;
mod session;
mod shape;
mod sketch;
mod spoken;
mod sprites;
pub mod stream;
mod thumbnail;

use std::time::Duration;

use glam::Vec2;

use super::{GameView, Pointing, Response, ViewOptions, reasons};
use crate::assets::{Art, Bundle, Music, Sfx, Text};
use crate::engine::gfx::Rect;
use crate::rules::swap::{self, Cell, Event, Face, Move, Obstacle, PieceId, Refusal, Swap, Way};
use crate::rules::{Game, Rules, Status};
use crate::ui::{
    Button, Canvas, Control, Input, Outline, Shortcut, TARGET, Tone, UiContext, Widgets, hud,
};
use cue::Cue;
use gesture::Gestures;
use layout::Layout;
use scenery::Scenery;
use session::Session;
pub(super) use sketch::SketchBoard;
pub use thumbnail::Thumbnail;

/// How far a pointer moves, in logical pixels, before it is a drag.
const DRAG: f32 = 10.0;

pub struct SwapView {
    options: ViewOptions,
    session: Session,
    scenery: Scenery,
    gestures: Gestures,
    layout: Layout,
    buttons: Widgets<Shortcut>,
    has_ended: bool,
}

impl SwapView {
    /// Whether the board takes moves and nothing on it is moving.
    pub fn is_ready(&self) -> bool {
        self.session.is_open() && !self.is_moving()
    }

    pub fn is_moving(&self) -> bool {
        self.session.timeline.still_at() > self.session.timeline.now()
    }

    /// The middle of a cell, in layout units.
    pub fn cell_centre(&self, cell: Cell) -> Vec2 {
        self.layout.board.apply(board::centre(cell))
    }

    /// Every piece that can be seen, and where its middle is, in layout units.
    pub fn pieces_shown(&self) -> Vec<(Vec2, Face)> {
        let shown = self.session.pieces();
        shown.map(|(piece, pose)| (self.layout.board.apply(pose.position()), piece.face)).collect()
    }

    /// Every obstacle that can be seen but mooncakes, in no particular order.
    pub fn obstacles_shown(&self) -> Vec<(Cell, Obstacle, u8)> {
        let incense = self.session.pieces().filter_map(|(piece, pose)| {
            Some((board::cell_at(pose.position())?, Obstacle::Incense, piece.incense?))
        });
        let fixed = self.session.obstacles().map(|(cell, it, strength, _)| (cell, it, strength));
        fixed.chain(incense).collect()
    }

    /// What each goal's counter says is left.
    pub fn goals_shown(&self) -> Vec<u64> {
        self.scenery.counters.shown().collect()
    }

    /// The board, the plaque above it, and the plaque on the cauldron.
    pub fn figure_areas(&self) -> [Rect; 3] {
        let on_cauldron = Rect::centred(cauldron::PLAQUE, Vec2::new(160.0, 90.0));
        [self.layout.inside, self.layout.plaque, self.layout.cauldron.apply_rect(on_cauldron)]
    }

    pub fn moves_shown(&self) -> Option<u32> {
        self.session.moves_shown()
    }

    /// The move that a lesson points at.
    pub fn taught(&self) -> Option<Move> {
        self.session.advice.lesson().map(|(lesson, _)| lesson)
    }

    /// The pieces that the idle hint points at.
    pub fn hinted(&self) -> Option<[PieceId; 2]> {
        let hint = self.session.advice.hint().filter(|_| self.session.allows_idle_hints());
        hint.map(|(request, _)| request.pieces())
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.session.time_left
    }

    pub fn score_shown(&self) -> u64 {
        self.scenery.scoreboard.score
    }

    fn set_buttons(&mut self, ui: &UiContext) {
        let position = &self.session.position;
        let can_undo = position.level().way() == Way::Zen && !self.options.is_puzzle;
        let undo = can_undo.then(|| {
            let button = hud::round_button(ui, Text::Undo, Art::IconUndo);
            let button = Button { dull: !position.can_undo(), ..button };
            (hud::corner_buttons(&ui.viewport)[0], Control::Button(button, Shortcut::Undo))
        });
        let is_timed = matches!(position.level().way(), Way::Timed { .. });
        let hint = (ui.offers_hints && !is_timed && !self.options.is_puzzle).then(|| {
            let button = Button::new(ui.text(Text::Hint), Tone::Gold).round(Art::IconHint);
            let place = ui.viewport.rect.grown(-hud::MARGIN).cut_bottom(TARGET).cut_right(TARGET);
            (place, Control::Button(button, Shortcut::Hint))
        });
        self.buttons.set(undo.into_iter().chain(hint).filter(|_| self.options.is_played));
    }

    /// Where pieces fall in, a hint is the move that looks best. That needs no search, and is free.
    fn hint(&mut self, ui: &mut UiContext) {
        let Some(cells) = self.advised(ui) else {
            return ui.say(if ui.offers_hints { Text::HintsWait } else { Text::HintsOff });
        };
        self.gestures.let_go();
        self.session.advice.show(self.session.timeline.now());
        ui.wanted_focus = Some(spoken::key(cells[0]));
        ui.announce(|ui| spoken::advice(cells, ui));
        ui.play(Sfx::Hint);
        let position = &self.session.position;
        let advised = self.session.advice.taught.or_else(|| position.hint());
        if let Some(reason) = advised.and_then(|advised| swap::coach::reason(position, advised)) {
            ui.tell(reasons::hint(reason, false, ui));
        }
    }
}

impl GameView for SwapView {
    type Rules = Swap;
    const REVIEW_NAME: &str = "swap-review";
    const BUNDLES: &[Bundle] = &[Bundle::Swap];
    const MUSIC: Music = Music::Swap;
    const LEAD_IN: Duration = schedule::LEAD_IN;

    fn open(game: &Game<Swap>, options: ViewOptions) -> Self {
        let (scenery, session) = (Scenery::new(game), Session::new(game, options));
        let (gestures, layout, buttons, has_ended) = Default::default();
        Self { options, session, scenery, gestures, layout, buttons, has_ended }
    }

    fn name(&self) -> &'static str {
        if self.options.is_puzzle { "swap-puzzle" } else { "swap" }
    }

    fn resize(&mut self, caption: String, ui: &mut UiContext) {
        let largest_cell = self.options.tile_size.map(|pixels| ui.viewport.units(pixels.into()));
        self.layout = Layout::new(&ui.viewport, self.session.position.level(), largest_cell);
        if self.options.is_puzzle {
            self.layout.drop_score(ui.viewport.landscape);
        }
        self.scenery.scoreboard.caption = caption;
        self.set_buttons(ui);
    }

    fn confine(&mut self, room: Rect, _ui: &mut UiContext) {
        self.layout = Layout::bare(room, self.session.position.level());
        self.session.is_reviewed = true;
    }

    fn input(&mut self, input: Input, ui: &mut UiContext) -> Response {
        let (session, pressed) = (&mut self.session, ui.press(&mut self.buttons, input));
        let level = session.position.level();
        let needs_search = ui.offers_hints && !level.refills() && !level.goals().is_empty();
        match pressed.map_or(input, Input::Shortcut) {
            Input::Shortcut(Shortcut::Hint) if needs_search => return Response::AskHint,
            Input::Back if self.gestures.let_go() => {}
            Input::Shortcut(Shortcut::Undo) => session.undo(),
            Input::Shortcut(Shortcut::Hint) if session.position.status() == Status::Playing => {
                self.hint(ui)
            }
            Input::Press(key) if let Some(cell) = spoken::cell(key) => {
                self.gestures.choose(cell, session)
            }
            Input::Nudge(key, way) if let Some(cell) = spoken::cell(key) => {
                self.gestures.push(cell, way, session)
            }
            Input::Pointer(mut pointer) => {
                pointer.position = self.layout.board.undo(pointer.position);
                let threshold = ui.viewport.units(DRAG) / self.layout.board.scale;
                self.gestures.point(pointer, threshold, session);
            }
            Input::FocusLost => self.gestures = Gestures::default(),
            _ => return Response::Ignored,
        }
        Response::Taken
    }

    fn advance(&mut self, elapsed: Duration, ui: &UiContext) {
        // The countdown must keep step with the clock, and a faster finale would flicker.
        let keeps_pace = self.session.time_left.is_some() || self.session.is_seen_won();
        self.session.timeline.set_speed(if keeps_pace { 100 } else { ui.speed_percent });
        self.session.advance(elapsed);
    }

    fn next_move(&mut self, ui: &mut UiContext) -> Option<Move> {
        loop {
            if let Some(released) = self.session.release() {
                return Some(released);
            }
            let Some(cue) = self.session.next_cue() else { break };
            self.has_ended |= cue == Cue::Over;
            self.scenery.answer(cue, &self.session, &self.layout, ui);
        }
        if let Some(news) = self.session.news.take() {
            news.tell(ui);
        }
        self.scenery.update(&self.session, ui);
        None
    }

    fn show(&mut self, result: Result<&[Event], Refusal>, position: &Swap, ui: &mut UiContext) {
        match result {
            Ok(events) => self.session.follow(events, position),
            Err(_) => self.session.refuse(),
        }
        self.set_buttons(ui);
    }

    fn point_at(&mut self, pointing: Pointing<Move>, _ui: &mut UiContext) {
        let (now, session) = (self.session.timeline.now(), &mut self.session);
        match pointing {
            Pointing::Lesson(next) => session.advice.prepare(&session.position, Some(next), now),
            Pointing::Advice { steps, done, mistake } => {
                session.advice.prepare(&session.position, steps.get(done).copied(), now);
                session.advice.mark(done + 1, mistake, &session.position);
            }
        }
        session.stir();
    }

    fn set_clock(&mut self, shown: Option<Duration>) {
        self.session.time_left = shown;
    }

    fn take_ending(&mut self) -> bool {
        std::mem::take(&mut self.has_ended)
    }

    fn is_at_rest(&self) -> bool {
        !self.is_moving()
    }

    fn has_shown_moves(&self) -> bool {
        self.session.timeline.is_idle()
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenery.draw(canvas, &self.layout, &self.session, &self.gestures);
        self.buttons.draw(canvas);
    }

    fn outline(&self, outline: &mut Outline, ui: &UiContext) {
        self.say_figures(outline, ui);
        if self.options.is_played {
            self.say_board(outline, ui);
            self.buttons.outline(outline);
        } else {
            self.say_marks(outline, ui);
        }
    }

    fn lesson_shown(&self) -> Option<(Rect, Duration)> {
        let (advice, board) = (&self.session.advice, self.layout.board);
        let (Rect { min, max }, (_, since)) = (advice.lesson_area()?, advice.lesson()?);
        let area = Rect { min: board.apply(min), max: board.apply(max) };
        advice.marks.is_none().then(|| (area, self.session.timeline.now() - since))
    }

    fn board_area(&self) -> Rect {
        self.layout.inside
    }

    fn notice_area(&self) -> Option<Rect> {
        Some(self.layout.notices)
    }
}
