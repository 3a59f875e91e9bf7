//! The one screen that plays a game. It alone pauses, counts time, saves and ends the game.

use std::time::Duration;

use super::GameMode;
use super::clock::Clock;
use super::coach::Coach;
use super::ghost::Ghost;
use super::replay::Replay;
use crate::assets::{Art, Bundle, Place, Text};
use crate::engine::gfx::Rect;
use crate::games::{Effort, GameRules, GameView, MoveOf, Question, Response, Timing, ViewOptions};
use crate::rules::{Game, Record, Status};
use crate::save::{Attempt, GameName};
use crate::screen::{Activity, Answer, Context, Explanation, Go, Route, Screen, Standing};
use crate::ui::{Canvas, Control, Input, Outline, Part, Phase, Shortcut, Widgets, hud};

pub struct PlayScreen<V: GameView> {
    pub(super) attempt: Attempt,
    pub(super) mode: Box<dyn GameMode>,
    pub(super) game: Game<V::Rules>,
    pub(super) view: V,
    /// Where the moves come from, if not from the player.
    pub(super) replay: Option<Replay<V::Rules>>,
    pub(super) coach: Coach<MoveOf<V>>,
    /// The friend's progress, in a challenge.
    pub(super) ghost: Option<Ghost>,
    pub(super) earlier: Effort,
    pub(super) standing: Standing,
    /// The popup that ends a puzzle, once it is solved or failed.
    pub(super) decided: Option<Route>,
    /// Empty unless a lesson is under way.
    pub(super) lesson_line: String,
    clock: Clock<MoveOf<V>>,
    pause_button: Widgets<()>,
    /// Whether a popup is over it.
    is_covered: bool,
    /// A countdown that is resumed waits for the player.
    opens_paused: bool,
}

impl<V: GameView> PlayScreen<V> {
    pub fn new(attempt: Attempt, mode: Box<dyn GameMode>, game: Game<V::Rules>) -> Self {
        Self::with(attempt, mode, game, None)
    }

    /// Plays a recorded game. In Show me, `back` leads to the player's own.
    pub fn watching(
        attempt: Attempt,
        mode: Box<dyn GameMode>,
        recorded: Game<V::Rules>,
        back: Option<Route>,
        explanation: Option<Explanation>,
    ) -> Self {
        let replay = Replay::new(recorded, back, explanation);
        Self::with(attempt, mode, replay.start(), Some(replay))
    }

    fn with(
        attempt: Attempt,
        mode: Box<dyn GameMode>,
        game: Game<V::Rules>,
        replay: Option<Replay<V::Rules>>,
    ) -> Self {
        let (is_puzzle, tile_size) = (mode.is_puzzle(), attempt.tile_size);
        let timing = if is_puzzle { Timing::Untimed } else { V::Rules::timing(game.level()) };
        let clock = Clock::new(timing, game.elapsed_ms(), V::LEAD_IN);
        let options = ViewOptions { is_played: replay.is_none(), is_puzzle, tile_size };
        let challenge = mode.challenge().filter(|_| replay.is_none());
        let friends = challenge.and_then(|it| it.game(&V::Rules::record(game.clone())).ok());
        Self {
            view: V::open(&game, options),
            ghost: friends.as_ref().map(Ghost::new),
            earlier: mode.earlier(),
            opens_paused: clock.is_countdown() && attempt.is_begun() && replay.is_none(),
            attempt,
            mode,
            game,
            replay,
            clock,
            coach: Coach::default(),
            standing: Standing::Unranked,
            decided: None,
            lesson_line: String::new(),
            pause_button: Widgets::of(Part::Corner),
            is_covered: false,
        }
    }

    pub fn game(&self) -> &Game<V::Rules> {
        &self.game
    }

    pub fn view(&self) -> &V {
        &self.view
    }

    /// Whether nothing is moving and the coach is not at work.
    pub fn is_at_rest(&self) -> bool {
        self.view.is_at_rest() && self.coach.progress().is_none()
    }

    /// Whether time counts while no popup is open.
    fn is_on_the_clock(&self) -> bool {
        let is_open = self.game.status() != Status::Won && self.is_under_way();
        self.replay.is_none() && self.clock.is_timed() && is_open
    }

    /// Nothing of a game is seen or read while its clock is stopped: even a heap's shape helps to plan.
    fn hides_board(&self) -> bool {
        (self.is_covered || self.opens_paused) && self.is_on_the_clock()
    }

    pub(super) fn play(&mut self, played: MoveOf<V>, context: &mut Context) {
        let had_used_tools = self.score().tools > 0;
        let result = self.game.apply(played);
        let shown = result.as_deref().map_err(Clone::clone);
        self.view.show(shown, self.game.position(), &mut context.ui);
        if result.is_ok() && self.replay.is_none() {
            self.coach.follow(self.game.played().last());
            self.teach(context);
            if !had_used_tools && self.score().tools > 0 {
                context.ui.say(Text::ToolCost);
            }
            self.note_change(context);
        }
    }

    /// Lets `time` pass in the view, and plays the moves that come due in it.
    pub(super) fn run_view(&mut self, time: Duration, context: &mut Context) {
        self.view.advance(time, &context.ui);
        while let Some(wanted) = self.view.next_move(&mut context.ui) {
            if self.decided.is_none() {
                self.play(wanted, context);
            }
        }
    }

    /// Goes back to the position after the first `keep` moves. The clock stays.
    pub(super) fn rewind(&mut self, keep: usize, context: &mut Context) {
        let kept = self.game.played().iter().take(keep).cloned();
        let Ok(game) = Game::replay(self.game.level().clone(), kept) else { return };
        let (is_puzzle, tile_size) = (self.mode.is_puzzle(), self.attempt.tile_size);
        let options = ViewOptions { is_played: self.replay.is_none(), is_puzzle, tile_size };
        (self.view, self.game) = (V::open(&game, options), game);
        self.resize(context);
    }

    /// Brings the game's record and the view up to the clock.
    pub(super) fn read_clock(&mut self) {
        match &self.replay {
            Some(replay) => self.view.set_clock(replay.clock(self.game.played().len())),
            None => {
                self.game.set_elapsed_ms(self.clock.elapsed_ms());
                self.view.set_clock(self.clock.shown(self.earlier.time));
            }
        }
    }

    fn update_live(&mut self, mut elapsed: Duration, context: &mut Context) -> Option<Go> {
        if std::mem::take(&mut self.opens_paused) {
            return Some(self.pause_menu(context));
        }
        if let Some(saved) = context.player.played_on_elsewhere(&self.attempt) {
            let route = Route::resume((self.attempt.game, saved));
            context.ui.say(Text::PlayedElsewhere);
            context.player.forget(&mut self.attempt);
            return Some(Go::To(route));
        }
        let time_up = self.is_on_the_clock().then(|| self.clock.run(elapsed)).flatten();
        self.read_clock();
        if let Some((before, last_move)) = time_up {
            self.run_view(before, context);
            if self.game.status() == Status::Playing {
                self.play(last_move, context);
            }
            elapsed -= before;
        }
        self.run_view(elapsed, context);
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(&self.game, self.view.has_shown_moves(), context.ui.now);
        }
        if self.mode.is_puzzle() {
            return self.update_puzzle(context);
        }
        if self.is_at_rest() {
            self.mode.make_ahead(context);
        }
        // A quick undo may have taken back the loss that the view has shown.
        let ending = self.view.take_ending().then(|| self.ending()).flatten();
        ending.or_else(|| self.run_coach(context))
    }

    fn input_live(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let is_playing = self.game.status() == Status::Playing;
        if context.ui.press(&mut self.pause_button, input).is_some() {
            return Some(self.pause_menu(context));
        }
        if let Input::Pointer(pointer) = input
            && pointer.phase == Phase::Down
            && self.pause_button.covers(pointer.position)
        {
            return None;
        }
        if self.mode.is_puzzle()
            && matches!(input, Input::Shortcut(Shortcut::Hint | Shortcut::Undo))
        {
            context.ui.say(Text::NoHelpInPuzzles);
            return None;
        }
        match (self.view.input(input, &mut context.ui), input) {
            (Response::AskHint, _) if is_playing => self.ask(Question::Hint),
            (Response::Ignored, Input::Back | Input::Shortcut(Shortcut::Pause)) => {
                return Some(self.pause_menu(context));
            }
            (_, Input::FocusLost) if is_playing => return Some(self.pause_menu(context)),
            _ => {}
        }
        self.run_view(Duration::ZERO, context);
        None
    }
}

impl<V: GameView> Screen for PlayScreen<V> {
    fn name(&self) -> &'static str {
        match (&self.replay, &self.ghost, self.attempt.game) {
            (Some(replay), ..) => replay.name(),
            (None, Some(_), GameName::Swap) => "swap-challenge",
            (None, Some(_), GameName::Stack) => "stack-challenge",
            (None, None, _) => self.view.name(),
        }
    }

    fn bundles(&self) -> &'static [Bundle] {
        V::BUNDLES
    }

    fn resize(&mut self, context: &mut Context) {
        if !self.lesson_line.is_empty() {
            self.word_lesson(context);
        }
        let ui = &mut context.ui;
        let whole = ui.viewport;
        ui.viewport = self.ghost.as_mut().map_or(whole, |ghost| ghost.lay_out(whole));
        self.view.resize(self.mode.caption_of(self.game.label(), &ui.strings), ui);
        ui.viewport = whole;
        self.read_clock();
        match &mut self.replay {
            Some(replay) => replay.lay_out(self.game.played().len(), ui),
            None => {
                let button =
                    Control::Button(hud::round_button(ui, Text::Pause, Art::IconPause), ());
                self.pause_button.set([(hud::corner_buttons(&ui.viewport)[1], button)]);
            }
        }
    }

    fn show(&mut self, context: &mut Context) {
        context.ui.play_music_in(self.mode.place(), V::MUSIC);
        context.ask_for_fonts(self.game.label());
        self.point_at_answer(context);
        if self.replay.is_none() {
            self.attempt.help = self.attempt.help.max(self.mode.lasting_help(&context.player));
            self.teach(context);
            self.mode.show(&self.attempt, context);
            if self.attempt.is_changed { self.note_change(context) } else { self.keep(context) }
        }
    }

    fn save(&mut self, context: &mut Context) {
        if self.replay.is_none() {
            // Against the clock, the time that has gone is progress even before the first move.
            let is_started = self.clock.is_countdown() && self.is_on_the_clock();
            self.attempt.is_changed |= is_started && !self.attempt.is_begun();
            self.keep(context);
        }
    }

    fn hide(&mut self, context: &mut Context) {
        if self.replay.is_none() && !self.game.played().is_empty() {
            self.award_achievements(context);
        }
    }

    fn pause(&mut self, context: &mut Context) {
        self.is_covered = true;
        self.view.input(Input::FocusLost, &mut context.ui);
        context.ui.press(&mut self.pause_button, Input::FocusLost);
    }

    fn resume(&mut self, _context: &mut Context) {
        self.is_covered = false;
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        if self.replay.is_some() {
            return self.update_replay(elapsed, context);
        }
        self.update_live(elapsed, context)
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        if self.replay.is_some() {
            return self.input_replay(input, context);
        }
        self.input_live(input, context)
    }

    fn back(&mut self, context: &mut Context) -> Option<Go> {
        match self.replay {
            Some(_) => self.input_replay(Input::Back, context),
            None => Some(self.pause_menu(context)),
        }
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Option<Go> {
        match answer {
            Answer::Restart => return Some(self.retry(false, context)),
            Answer::NewDeal => return Some(self.retry(true, context)),
            Answer::Rescue(rescue) => self.play(self.game.position().rescue(rescue)?, context),
            Answer::Decline => {
                context.player.forget(&mut self.attempt);
                return self.ending();
            }
            Answer::Review => return Some(self.review(context)),
            Answer::ShowMe => self.ask(Question::ShowMe),
            Answer::Concede => return Some(self.concede(context)),
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.hides_board() {
            return;
        }
        canvas.list.group("HUD");
        if let Some(replay) = &self.replay {
            let done = self.game.played().len();
            return replay.draw(canvas, done, |canvas| self.view.draw(canvas));
        }
        self.view.draw(canvas);
        self.ghost.iter().for_each(|ghost| ghost.draw(canvas));
        self.pause_button.draw(canvas);
        if !self.is_covered {
            self.draw_lesson_line(canvas);
        }
        if let Some(part) = self.coach.progress() {
            hud::draw_progress(canvas, self.view.board_area().centre(), Text::Thinking, part);
        }
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        if self.hides_board() {
            return outline
                .entitle(|| self.mode.caption_of(self.game.label(), &context.ui.strings));
        }
        self.view.outline(outline, &context.ui);
        self.outline_lesson_line(outline);
        self.ghost.iter().for_each(|ghost| ghost.outline(outline, &context.ui));
        match &self.replay {
            Some(replay) => replay.outline(outline, self.game.played().len(), &context.ui),
            None => self.pause_button.outline(outline),
        }
    }

    fn record(&self) -> Option<Record> {
        let recorded = self.replay.as_ref().map(|replay| V::Rules::record(replay.recorded.clone()));
        Some(recorded.unwrap_or_else(|| self.snapshot()))
    }

    fn notice_area(&self) -> Option<Rect> {
        self.view.notice_area().filter(|_| self.replay.is_none() && !self.is_covered)
    }

    fn activity(&self) -> Activity {
        let is_replaying = |replay: &Replay<_>| replay.is_running(self.game.played().len());
        match self.is_on_the_clock() {
            _ if !self.is_at_rest() || self.replay.as_ref().is_some_and(is_replaying) => {
                Activity::Busy
            }
            true => Activity::Ticking,
            false => Activity::Idle,
        }
    }

    fn place(&self) -> Option<Place> {
        self.mode.place()
    }

    fn dusk(&self) -> f32 {
        hud::DUSK
    }
}
