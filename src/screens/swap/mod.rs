//! Swap's screen.
//!
//! `gesture` turns pointers into requests, `session` plays them on the rules when their cells are
//! at rest, `choreography` turns the events into steps, and `scenery` answers the steps' cues.

mod board;
mod cauldron;
mod choreography;
mod cue;
mod flourish;
mod gesture;
mod layout;
mod round;
mod scenery;
mod scoreboard;
mod session;

use std::time::Duration;

use glam::Vec2;

use super::popups::{self, Help, Pause};
use super::result::{Figure, Outcome, ResultScreen, Standing};
use super::{Answer, Context, Go, Screen, Setup, hud};
use crate::assets::{Art, Bundle, Music, Text};
use crate::gfx::Rect;
use crate::rules::swap::{Cell, Face, PieceId, Swap, Way};
use crate::rules::{Game, Status};
use crate::ui::{Button, Canvas, Control, Input, Widgets};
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
}

impl SwapScreen {
    pub(super) fn new(game: Game<Swap>, setup: Setup) -> Self {
        let (scenery, session) = (Scenery::new(&game), Session::new(game));
        let (gestures, layout, widgets) = Default::default();
        Self { setup, session, scenery, gestures, layout, widgets, paused: false }
    }

    pub fn game(&self) -> &Game<Swap> {
        &self.session.game
    }

    /// Whether the board takes moves and nothing on it is moving.
    pub fn is_ready(&self) -> bool {
        self.session.is_open() && self.session.timeline.still_at() <= self.session.timeline.now()
    }

    /// The middle of a cell, in layout units.
    pub fn cell_centre(&self, cell: Cell) -> Vec2 {
        self.layout.board.apply(board::centre(cell))
    }

    /// Every piece that can be seen, and where its middle is, in layout units.
    pub fn pieces_shown(&self) -> Vec<(Vec2, Face)> {
        let shown = self.session.shown();
        shown.map(|(piece, position)| (self.layout.board.apply(position), piece.face)).collect()
    }

    /// The pieces that the idle hint points at.
    pub fn hinted(&self) -> Option<[PieceId; 2]> {
        self.session.hint.map(|(request, _)| request.pieces())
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
        self.widgets.set([pause].into_iter().chain(undo));
    }

    /// Enters the score for the record, and says how it stands.
    fn submit(&self, context: &mut Context) -> Standing {
        let Some(contest) = self.setup.contest() else { return Standing::Unranked };
        if context.profile_mut().submit_score(contest, self.game().position().score()) {
            return Standing::NewBest;
        }
        context
            .profile()
            .best_score(contest)
            .map_or(Standing::Unranked, |best| Standing::Best(Figure::Score(best)))
    }

    fn result(&self, context: &mut Context) -> Go {
        let (score, stars) = (self.game().position().score(), self.game().position().stars());
        let title =
            [Text::NoStars, Text::OneStar, Text::TwoStars, Text::ThreeStars][usize::from(stars)];
        let outcome =
            Outcome { title, figure: Figure::Score(score), stars, standing: self.submit(context) };
        Go::to(ResultScreen::new(outcome, self.setup.clone()))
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
            super::names::contest(self.setup.contest(), &context.strings);
        self.describe(context);
    }

    fn show(&mut self, context: &mut Context) {
        context.play_music(Music::Swap);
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
        self.session.timeline.advance(elapsed);
        while let Some(cue) = self.session.next_cue() {
            match cue {
                Cue::Over => return Some(self.result(context)),
                // Zen has no end at which to enter its score.
                Cue::Settled
                    if self.game().level().way() == Way::Zen && self.session.timeline.is_idle() =>
                {
                    self.submit(context);
                    self.describe(context);
                }
                _ => self.scenery.answer(cue, &self.session, context),
            }
        }
        self.scenery.update(&self.session, context);
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let playing = self.game().status() == Status::Playing;
        match (context.press(&mut self.widgets, input), input) {
            (Some(Action::Pause), _) | (_, Input::Back) => {
                return Some(Go::Open(popups::new(Pause(Help::Swap))));
            }
            (_, Input::FocusLost) if playing => {
                return Some(Go::Open(popups::new(Pause(Help::Swap))));
            }
            (Some(Action::Undo), _) => self.session.undo(),
            (None, Input::Pointer(mut pointer)) => {
                pointer.position = self.layout.board.undo(pointer.position);
                let threshold = context.viewport.units(DRAG) / self.layout.board.scale;
                self.gestures.point(pointer, threshold, &mut self.session);
            }
            _ => {}
        }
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

    fn buttons(&self) -> Vec<(Rect, &Button)> {
        self.widgets.buttons().collect()
    }

    fn dusk(&self) -> f32 {
        hud::DUSK
    }
}
