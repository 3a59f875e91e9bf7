//! Swap's screen.
//!
//! `gesture` turns pointers into requests, `session` plays them on the rules when their cells are
//! at rest, `choreography` turns the events into steps, and `scenery` answers the steps' cues.
//! `field` draws the board as the steps have left it.

mod advice;
mod board;
mod cauldron;
mod choreography;
mod counters;
mod cue;
mod debris;
mod falls;
mod field;
mod finale;
mod flourish;
mod gauge;
mod gesture;
mod goal_flights;
mod intro;
mod layout;
pub mod obstacles;
mod piece;
mod round;
mod scenery;
mod schedule;
mod scoreboard;
mod session;
mod shape;
mod spoken;
mod sprites;

use std::time::Duration;

use glam::Vec2;

use crate::assets::{Art, Bundle, Music, Sfx, Text};
use crate::engine::anim;
use crate::rules::swap::{Cell, Face, Move, Obstacle, PieceId, Swap, Way};
use crate::rules::{Game, Record, Status};
use crate::save::Speed;
use crate::screens::outcome::{Figure, Standing};
use crate::screens::popups::{self, Pause};
use crate::screens::replay::{Figures, Performer};
use crate::screens::setup::Role;
use crate::screens::{Activity, Answer, Context, Go, Screen, Setup, hud};
use crate::ui::{Button, Canvas, Control, Input, Outline, Shortcut, Widgets};
use cue::Cue;
use gesture::Gestures;
use layout::Layout;
use scenery::Scenery;
use session::Session;

/// How far a pointer moves, in logical pixels, before it is a drag.
const DRAG: f32 = 10.0;

#[derive(Clone, Copy)]
enum Action {
    Pause,
    Undo,
}

pub struct SwapScreen {
    setup: Setup,
    session: Session,
    scenery: Scenery,
    gestures: Gestures,
    layout: Layout,
    widgets: Widgets<Action>,
    paused: bool,
    /// A timed game that is resumed waits for the player.
    opens_paused: bool,
    standing: Standing,
}

impl SwapScreen {
    pub(crate) fn new(game: Game<Swap>, setup: Setup) -> Self {
        let (scenery, session) =
            (Scenery::new(&game), Session::new(game, setup.role == Role::Player));
        let opens_paused = setup.id.is_some() && session.time_left().is_some();
        let (gestures, layout, widgets) = Default::default();
        Self {
            setup,
            session,
            scenery,
            gestures,
            layout,
            widgets,
            paused: false,
            opens_paused,
            standing: Standing::Unranked,
        }
    }

    pub fn game(&self) -> &Game<Swap> {
        &self.session.game
    }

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

    /// Every obstacle that can be seen, in no particular order.
    pub fn obstacles_shown(&self) -> Vec<(Cell, Obstacle, u8)> {
        self.session
            .obstacles()
            .map(|(cell, obstacle, strength, _)| (cell, obstacle, strength))
            .collect()
    }

    /// What each goal's counter says is left.
    pub fn goals_shown(&self) -> Vec<u64> {
        self.scenery.counters.shown().collect()
    }

    pub fn moves_shown(&self) -> Option<u32> {
        self.session.moves_left
    }

    /// The move that a lesson points at.
    pub fn taught(&self) -> Option<Move> {
        self.session.advice.lesson().map(|(lesson, _)| lesson)
    }

    /// The pieces that the idle hint points at.
    pub fn hinted(&self) -> Option<[PieceId; 2]> {
        self.session.advice.hint().map(|(request, _)| request.pieces())
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.session.time_left()
    }

    pub fn score_shown(&self) -> u64 {
        self.scenery.scoreboard.score
    }

    fn describe(&mut self, context: &Context) {
        let [left, right] = hud::corner_buttons(&context.viewport);
        let pause = (
            right,
            Control::Button(hud::round_button(context, Text::Pause, Art::IconPause), Action::Pause),
        );
        let undo = (self.game().level().way() == Way::Zen).then(|| {
            let dull = !self.game().position().can_undo();
            (
                left,
                Control::Button(
                    Button { dull, ..hud::round_button(context, Text::Undo, Art::IconUndo) },
                    Action::Undo,
                ),
            )
        });
        self.widgets
            .set([pause].into_iter().chain(undo).filter(|_| self.setup.role == Role::Player));
    }

    /// Enters the score as soon as it is known, so that closing the window cannot lose it.
    fn enter_score(&mut self, context: &mut Context) {
        let (score, stars) = (self.game().position().score(), self.game().position().stars());
        self.standing = self.setup.enter(Figure::Score(score), stars, false, context);
        if self.game().status() != Status::Playing {
            self.setup.count(score, stars > 0, true, context);
        }
    }

    /// Saves after a move, whether a pointer, a held swap or the clock made it.
    fn note_moves(&mut self, context: &mut Context) {
        if let Some(news) = self.session.news.take() {
            news.tell(context);
        }
        if !std::mem::take(&mut self.session.unsaved) || self.setup.role != Role::Player {
            return;
        }
        // Zen has no end at which to enter its score.
        if self.game().status() != Status::Playing || self.game().level().way() == Way::Zen {
            self.enter_score(context);
        }
        self.save(context);
        self.describe(context);
    }

    fn hint(&mut self, context: &mut Context) {
        let Some(cells) = self.advised(context) else {
            return context.say(if context.profile().hints {
                Text::HintsWait
            } else {
                Text::HintsOff
            });
        };
        self.gestures.let_go();
        self.session.advice.show(self.session.timeline.now());
        context.wanted_focus = Some(spoken::key(cells[0]));
        context.announce(|context| spoken::advice(cells, context));
        context.play(Sfx::Hint);
    }

    fn pause_menu(&self) -> Go {
        Go::Open(popups::new(Pause { setup: self.setup.clone(), record: self.session.record() }))
    }
}

impl Performer for SwapScreen {
    fn is_ready(&self) -> bool {
        self.session.timeline.is_idle()
    }

    fn perform(&mut self, record: &Record, index: usize, _context: &mut Context) {
        if let Record::Swap(game) = record
            && let Some(&played) = game.played().get(index)
        {
            self.session.play(played);
        }
    }
}

impl Screen for SwapScreen {
    fn name(&self) -> &'static str {
        "swap"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Swap]
    }

    fn resize(&mut self, context: &mut Context) {
        let largest_cell = self.setup.tile_size.map(|pixels| context.viewport.units(pixels));
        self.layout = Layout::new(&context.viewport, self.game().level(), largest_cell);
        self.scenery.scoreboard.caption =
            crate::games::names::caption(&self.setup, &context.strings);
        self.describe(context);
    }

    fn show(&mut self, context: &mut Context) {
        context.play_music(Music::Swap);
    }

    fn save(&mut self, context: &mut Context) {
        let under_way = self.game().status() == Status::Playing && !self.game().played().is_empty();
        if under_way && self.setup.role == Role::Player {
            self.setup.keep(&self.session.record(), context);
        }
    }

    fn pause(&mut self, context: &mut Context) {
        self.paused = true;
        self.gestures = Gestures::default();
        context.press(&mut self.widgets, Input::FocusLost);
    }

    fn resume(&mut self, _context: &mut Context) {
        self.paused = false;
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        if std::mem::take(&mut self.opens_paused) {
            return Some(self.pause_menu());
        }
        // A clock is on the same timeline, and a finale is as fast already as is safe to watch.
        let keeps_pace = self.time_left().is_some() || self.session.is_seen_won();
        let speed = if keeps_pace { Speed::Normal } else { context.profile().display.speed };
        self.session.timeline.set_speed(speed.percent());
        self.session.advance(elapsed);
        let mut is_over = false;
        while let Some(cue) = self.session.next_cue() {
            is_over |= cue == Cue::Over;
            self.scenery.answer(cue, &self.session, context);
        }
        self.note_moves(context);
        self.scenery.update(&self.session, context);
        is_over.then(|| self.setup.swap_ending(self.game(), self.standing))
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let playing = self.game().status() == Status::Playing;
        match (context.press(&mut self.widgets, input), input) {
            (_, Input::Back) if self.gestures.let_go() => {}
            (Some(Action::Pause), _) | (_, Input::Back | Input::Shortcut(Shortcut::Pause)) => {
                return Some(self.pause_menu());
            }
            (_, Input::FocusLost) if playing => {
                return Some(self.pause_menu());
            }
            (Some(Action::Undo), _) | (_, Input::Shortcut(Shortcut::Undo)) => self.session.undo(),
            (_, Input::Shortcut(Shortcut::Hint)) if playing => self.hint(context),
            (None, Input::Press(key)) => {
                self.gestures.choose(spoken::cell(key)?, &mut self.session)
            }
            (None, Input::Nudge(key, way)) => {
                self.gestures.push(spoken::cell(key)?, way, &mut self.session)
            }
            (None, Input::Pointer(mut pointer)) => {
                pointer.position = self.layout.board.undo(pointer.position);
                let threshold = context.viewport.units(DRAG) / self.layout.board.scale;
                self.gestures.point(pointer, threshold, &mut self.session);
            }
            _ => {}
        }
        self.note_moves(context);
        None
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Option<Go> {
        (answer == Answer::Restart).then(|| Go::To(self.setup.next_screen(context)))
    }

    fn draw(&self, canvas: &mut Canvas) {
        // A pause must not be time to think in.
        let hidden = self.paused && self.session.time_left().is_some();
        self.scenery.draw(canvas, &self.layout, &self.session, (!hidden).then_some(&self.gestures));
        self.widgets.draw(canvas);
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        self.outline_figures(outline, context);
        self.outline_board(outline, context);
        self.widgets.outline(outline);
    }

    fn record(&self) -> Option<Record> {
        Some(self.session.record())
    }

    fn activity(&self) -> Activity {
        match self.time_left() {
            _ if self.is_moving() => Activity::Busy,
            Some(_) => Activity::Ticking,
            None => Activity::Idle,
        }
    }

    fn motion(&self) -> anim::TimelineStats {
        self.session.timeline.stats()
    }

    fn dusk(&self) -> f32 {
        hud::DUSK
    }
}
