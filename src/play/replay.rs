//! A recorded game as the source of the play screen's moves, and its bar of controls. It serves
//! a friend's game, Show me and a puzzle's answer. Nothing that is watched is saved.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::PlayScreen;
use crate::assets::{Art, Text};
use crate::engine::anim::seconds;
use crate::engine::gfx::{Rect, Transform};
use crate::games::{GameRules, GameView, Pointing, Timing};
use crate::rules::Game;
use crate::screen::{Context, Explanation, Go, Route};
use crate::ui::{
    Button, Canvas, Control, Input, Outline, Part, Role, Shortcut, TARGET, Tone, UiContext,
    Widgets, hud, ornament, style,
};

const SPEEDS: [u32; 3] = [1, 2, 4];
/// Between one move's end and the next.
pub(super) const BETWEEN_MOVES: Duration = seconds(0.3);
/// Longer than any board takes to arrive.
pub(super) const OPENING: Duration = seconds(3.0);
/// The room that the controls take at the bottom.
const BAR: f32 = TARGET + 30.0;
const GAP: f32 = 3.0;
const TRY_IT: f32 = 83.0;
/// Upright, the room that an explanation takes over the controls.
const SENTENCE: f32 = 74.0;

#[derive(Clone, Copy)]
enum Action {
    Leave,
    StepBack,
    Toggle,
    Step,
    Speed,
    TryIt,
}

pub struct Replay<R: GameRules> {
    pub recorded: Game<R>,
    /// The way back to the player's own game, or to the results of a challenge.
    back: Option<Route>,
    explanation: Option<Explanation>,
    is_paused: bool,
    /// Steps asked for while a move was still under way.
    steps: usize,
    speed: usize,
    rested: Duration,
    bar: Rect,
    /// Where the explanation is written.
    plaque: Rect,
    widgets: Widgets<Action>,
}

impl<R: GameRules> Replay<R> {
    /// One that has an `explanation` waits for the player to step through it.
    pub fn new(recorded: Game<R>, back: Option<Route>, explanation: Option<Explanation>) -> Self {
        let (steps, speed, rested, bar, plaque, widgets) = Default::default();
        let is_paused = explanation.is_some();
        Self { recorded, back, explanation, is_paused, steps, speed, rested, bar, plaque, widgets }
    }

    /// How many moves have been made where it starts.
    fn first(&self) -> usize {
        self.explanation.as_ref().map_or(0, |explanation| explanation.given_moves)
    }

    pub fn start(&self) -> Game<R> {
        let (level, given) =
            (self.recorded.level(), self.recorded.played().iter().take(self.first()));
        Game::replay(level.clone(), given.cloned()).unwrap_or_else(|_| Game::new(level.clone()))
    }

    /// Such as "3 / 12", as numbers.
    fn count(&self, done: usize) -> (usize, usize) {
        (done.saturating_sub(self.first()), self.length().saturating_sub(self.first()))
    }

    /// Whether it is the coach's win, and not a friend's game or an answer.
    fn is_show_me(&self) -> bool {
        self.explanation.is_none() && !matches!(self.back, None | Some(Route::Versus(_)))
    }

    pub fn name(&self) -> &'static str {
        match self.explanation {
            Some(_) => "answer",
            None if self.is_show_me() => "show-me",
            None => "replay",
        }
    }

    fn length(&self) -> usize {
        self.recorded.played().len()
    }

    pub fn is_running(&self, done: usize) -> bool {
        done < self.length() && (!self.is_paused || self.steps > 0)
    }

    /// A record holds only its whole time, so each move is shown to take an equal share.
    pub fn clock(&self, done: usize) -> Option<Duration> {
        let whole = Duration::from_millis(self.recorded.elapsed_ms());
        let is_timed = matches!(R::timing(self.recorded.level()), Timing::Stopwatch);
        (is_timed && !whole.is_zero()).then(|| whole * done as u32 / self.length().max(1) as u32)
    }

    pub fn lay_out(&mut self, done: usize, ui: &UiContext) {
        let foot = ui.viewport.rect.at(0.5, 1.0) - Vec2::Y * (BAR / 2.0);
        self.bar =
            Rect::centred(foot, vec2(5.0 * (TARGET + GAP) + TRY_IT, BAR - 2.0 * hud::MARGIN));
        self.plaque = self.bar;
        if self.explanation.is_some() && ui.viewport.landscape {
            let width =
                (ui.viewport.rect.width() - self.bar.width() - 3.0 * hud::MARGIN).min(440.0);
            self.bar = self.bar.moved(Vec2::X * (width + hud::MARGIN) / 2.0);
            let left = self.bar.min.x - hud::MARGIN - width;
            self.plaque = Rect::new(left, self.bar.min.y, width, self.bar.height());
        } else if self.explanation.is_some() {
            let top = self.bar.min.y - SENTENCE;
            self.plaque = Rect::new(self.bar.min.x, top, self.bar.width(), SENTENCE - hud::MARGIN);
        }
        let (round, is_over) =
            (|name, icon| hud::round_button(ui, name, icon), done == self.length());
        let leave = match self.back {
            Some(_) if !self.is_show_me() => round(Text::Close, Art::IconClose),
            Some(_) => round(Text::BackToMyGame, Art::IconClose),
            None => round(Text::Home, Art::IconHome),
        };
        let toggle = match (is_over, self.is_paused) {
            (true, _) => round(Text::Restart, Art::IconRestart),
            (false, true) => round(Text::Resume, Art::IconPlay),
            (false, false) => round(Text::Pause, Art::IconPause),
        };
        let speed = Button::new(format!("{}×", SPEEDS[self.speed]), Tone::Violet);
        let buttons = [
            (leave, Action::Leave),
            (
                Button { dull: done == self.first(), ..round(Text::StepBack, Art::IconLeft) },
                Action::StepBack,
            ),
            (toggle, Action::Toggle),
            (Button { dull: is_over, ..round(Text::Step, Art::IconRight) }, Action::Step),
            (speed.detailed(ui.text(Text::SaySpeed)), Action::Speed),
            (Button::new(ui.text(Text::TryIt), Tone::Jade), Action::TryIt),
        ];
        let mut row = { self.bar }.cut_bottom(TARGET);
        self.widgets.set(buttons.map(|(button, action)| {
            let rect = row.cut_left(if let Action::TryIt = action { TRY_IT } else { TARGET });
            row.cut_left(GAP);
            (rect, Control::Button(button, action))
        }));
    }

    /// `board` draws the game, which is made smaller to leave room for the controls.
    pub fn draw(&self, canvas: &mut Canvas, done: usize, board: impl FnOnce(&mut Canvas)) {
        let (screen, comfort, (done, all)) =
            (canvas.viewport.rect, canvas.comfort, self.count(done));
        // Sped up, its blasts would come too close together.
        canvas.comfort.reduced_motion |= self.speed > 0;
        let shrunk = Transform::about(
            screen.at(0.5, 0.0),
            (self.plaque.min.y - hud::MARGIN) / screen.height(),
        );
        canvas.within(shrunk, |canvas| board(canvas));
        canvas.comfort = comfort;
        let mut line = { self.bar }.cut_top(12.0);
        let (count, figures) = (line.cut_right(64.0), style::heading(15.0, style::NIGHT));
        canvas.value(format_args!("{done} / {all}"), count.centre(), 60.0, &figures);
        let part = done as f32 / all.max(1) as f32;
        ornament::meter(canvas, line, part, style::NIGHT, [style::MINT, style::JADE]);
        if let Some(explanation) = &self.explanation {
            ornament::plaque(canvas, self.plaque, 16.0);
            let letters = style::BODY.sized(15.5).filled(style::IVORY, style::IVORY);
            canvas.paragraph(
                &explanation.sentence,
                self.plaque.grown_by(vec2(-11.0, -5.0)),
                &letters,
            );
        }
        self.widgets.draw(canvas);
    }

    pub fn outline(&self, outline: &mut Outline, done: usize, ui: &UiContext) {
        let title = match self.explanation {
            Some(_) => Text::Answer,
            None if self.is_show_me() => Text::ShowMe,
            None => Text::SayReplay,
        };
        outline.entitle(|| ui.text(title).to_owned());
        if let Some(explanation) = &self.explanation {
            outline.fact(Role::Text, self.plaque, || explanation.sentence.clone());
        }
        let (done, all) = self.count(done);
        outline.fact(Role::Aside, self.bar, || format!("{done} / {all}"));
        self.widgets.outline(outline);
        // The focus starts on Pause, or in an answer on Next move.
        outline.entry = Some(Part::Main.key(2 + usize::from(self.explanation.is_some())));
    }
}

impl<V: GameView> PlayScreen<V> {
    /// In an answer, marks the move to come with its number, and crosses any trap beside it.
    pub(super) fn point_at_answer(&mut self, context: &mut Context) {
        let made = self.game.played().len();
        if let Some(replay) = &self.replay
            && let Some(Explanation { given_moves, trap, .. }) = &replay.explanation
            && let Some(steps) = replay.recorded.played().get(*given_moves..=made)
        {
            let trap = trap.as_ref().filter(|(at, _)| *at == made);
            let mistake = trap.and_then(|(_, spelled)| spelled.parse().ok());
            let advice =
                Pointing::Advice { steps: steps.to_vec(), done: made - given_moves, mistake };
            self.view.point_at(advice, &mut context.ui);
        }
    }

    pub(super) fn update_replay(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        let elapsed = elapsed * SPEEDS[self.replay.as_ref()?.speed];
        self.run_view(elapsed, context);
        let (replay, done) = (self.replay.as_mut()?, self.game.played().len());
        replay.rested =
            if self.view.has_shown_moves() { replay.rested + elapsed } else { Duration::ZERO };
        let wait = if replay.is_paused { Duration::ZERO } else { BETWEEN_MOVES };
        if replay.is_running(done) && replay.rested > wait {
            (replay.steps, replay.rested) = (replay.steps.saturating_sub(1), Duration::ZERO);
            let next = replay.recorded.played()[done].clone();
            replay.lay_out(done + 1, &context.ui);
            self.play(next, context);
            self.point_at_answer(context);
            self.read_clock();
        }
        None
    }

    pub(super) fn input_replay(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let (replay, done) = (self.replay.as_mut()?, self.game.played().len());
        let first = replay.first();
        let action = match input {
            Input::Back => Action::Leave,
            Input::Shortcut(Shortcut::Pause) => Action::Toggle,
            Input::Shortcut(Shortcut::Undo) => Action::StepBack,
            _ => context.ui.press(&mut replay.widgets, input)?,
        };
        match action {
            Action::Leave => return Some(Go::To(replay.back.clone().unwrap_or(Route::Home))),
            Action::TryIt => {
                if done == replay.length() {
                    self.rewind(first, context);
                }
                return Some(Go::To(self.try_it()));
            }
            Action::Toggle if done == replay.length() => {
                (replay.is_paused, replay.steps) = (false, 0);
                self.rewind(first, context);
            }
            Action::Toggle => (replay.is_paused, replay.steps) = (!replay.is_paused, 0),
            Action::Step => (replay.is_paused, replay.steps) = (true, replay.steps + 1),
            Action::StepBack => {
                (replay.is_paused, replay.steps) = (true, 0);
                self.rewind(done.checked_sub(1).filter(|&it| it >= first)?, context);
                self.point_at_answer(context);
                // The board is there at once, and in silence.
                let sounds = context.ui.sounds.len();
                self.run_view(OPENING, context);
                context.ui.sounds.truncate(sounds);
            }
            Action::Speed => replay.speed = (replay.speed + 1) % SPEEDS.len(),
        }
        self.replay.as_mut()?.lay_out(self.game.played().len(), &context.ui);
        None
    }

    /// A friend's level is played from its start. Show me hands over where it stands, unless that is
    /// the win.
    fn try_it(&self) -> Route {
        let (mut attempt, game) = (self.attempt.clone(), self.snapshot());
        let Some(replay) = self.replay.as_ref().filter(|replay| replay.back.is_some()) else {
            return Route::Start(attempt, Some(Box::new(game.without_moves())));
        };
        let takes_over = (1..replay.length()).contains(&self.game.played().len());
        attempt.is_changed |= takes_over;
        Route::Play(attempt, Box::new(if takes_over { game } else { game.without_moves() }))
    }
}
