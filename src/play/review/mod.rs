//! The review screen: a game's turning points on its own board, and a graph that scrubs through it.
//!
//! `lessons` turns the coach's findings into what is shown, `steering` moves through the game, and
//! `panel` lays out and draws all but the board.

mod lessons;
mod panel;
mod steering;

use std::time::Duration;

pub use lessons::verdict;
use lessons::{Findings, Topic};
use panel::{Action, GRAPH, Panel};

use super::SLICE;
use crate::assets::{Bundle, Music, Sfx, Text};
use crate::engine::timing::{self, Work};
use crate::games::{GameRules, GameView, MoveOf, Question, Search, Timing, ViewOptions};
use crate::rules::review::Reviewer;
use crate::rules::{Game, Job, Record, Status};
use crate::save::{Attempt, Help};
use crate::screen::{Activity, Context, Go, Route, Screen};
use crate::ui::{Canvas, Input, Outline, Shortcut, hud};

const WATCHED: ViewOptions = ViewOptions { is_played: false, is_puzzle: false, tile_size: None };

/// What the coach is at work on.
enum Task<V: GameView> {
    Review(Box<Reviewer<V::Rules>>),
    Hindsight(Box<dyn Search<MoveOf<V>>>),
}

pub struct ReviewScreen<V: GameView> {
    /// What playing on continues.
    attempt: Attempt,
    back: Route,
    recorded: Game<V::Rules>,
    /// The recorded game as far as the first move that was reviewed.
    start: Game<V::Rules>,
    task: Option<Task<V>>,
    findings: Findings<MoveOf<V>>,
    /// The lesson on view, if the board stands at one or on its better line.
    topic: Option<Topic>,
    /// What is on the board.
    game: Game<V::Rules>,
    view: V,
    /// While moves play by themselves, how long the board has rested.
    watching: Option<Duration>,
    panel: Panel,
}

impl<V: GameView> ReviewScreen<V> {
    pub fn new(attempt: Attempt, recorded: Game<V::Rules>, back: Route) -> Self {
        Self {
            attempt,
            back,
            start: recorded.clone(),
            task: Some(Task::Review(Box::new(V::Rules::review(&recorded)))),
            findings: Findings::default(),
            topic: None,
            view: V::open(&recorded, WATCHED),
            game: recorded.clone(),
            recorded,
            watching: None,
            panel: Panel::default(),
        }
    }

    /// The game as the board shows it.
    pub fn game(&self) -> &Game<V::Rules> {
        &self.game
    }

    pub fn view(&self) -> &V {
        &self.view
    }

    pub fn is_at_rest(&self) -> bool {
        self.task.is_none() && self.watching.is_none() && self.view.is_at_rest()
    }

    /// A loss can be searched with every face known, unless they all were.
    fn hindsight(&self) -> Option<Box<dyn Search<MoveOf<V>>>> {
        let is_lost = self.recorded.status() == Status::Lost;
        is_lost.then(|| V::Rules::ask(Question::Hindsight, &self.recorded, &[]))?
    }

    fn run_task(&mut self, context: &mut Context) -> Option<()> {
        timing::scope!(Work::Search);
        let topic = match self.task.as_mut()? {
            Task::Review(reviewer) => {
                let report = reviewer.step(SLICE)?;
                let skipped = self.recorded.played()[..report.skipped].iter().cloned();
                self.start = Game::replay(self.recorded.level().clone(), skipped).ok()?;
                self.findings = Findings::of(report, &self.recorded, &mut context.player);
                self.findings.offers_hindsight = self.hindsight().is_some();
                self.panel.reveal(context.ui.now);
                Topic::Mistake(0)
            }
            Task::Hindsight(search) => {
                self.findings.take_hindsight(search.work(SLICE)?);
                Topic::Hindsight
            }
        };
        self.task = None;
        context.ui.play(Sfx::Hint);
        self.open_topic(topic, context);
        Some(())
    }

    /// The game goes on from the board as it stands, as one that the coach has helped with. What is
    /// left of a better line stays marked.
    fn play_on(&self) -> Option<Route> {
        (self.game.status() == Status::Playing).then_some(())?;
        let (mut attempt, mut game) = (self.attempt.clone(), self.game.clone());
        (attempt.help, attempt.is_changed) = (attempt.help.max(Help::Coach), true);
        let (keep, whole) = (game.played().len(), self.recorded.elapsed_ms());
        game.set_elapsed_ms(match V::Rules::timing(game.level()) {
            // A record holds only its whole time, so each move is given an equal share.
            Timing::Countdown { .. } => {
                let moves = self.recorded.played().len().max(keep + 1);
                whole / moves as u64 * keep as u64
            }
            Timing::Untimed | Timing::Stopwatch => whole,
        });
        for step in self.steps_left() {
            game.apply(step.clone()).ok()?;
        }
        Some(Route::PlayOn(attempt, Box::new(V::Rules::record(game)), keep))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        match action {
            Action::Leave => return Some(Go::To(self.back.clone())),
            _ if self.task.is_some() => {}
            Action::PlayOn => match self.play_on() {
                Some(route) => return Some(Go::To(route)),
                None => context.ui.say(Text::ChooseEarlierMove),
            },
            Action::Open(Topic::Hindsight) if self.findings.hindsight.is_none() => {
                self.task = self.hindsight().map(Task::Hindsight);
            }
            Action::Open(topic) => self.open_topic(topic, context),
            Action::Watch => self.toggle_watching(context),
            Action::Previous => self.step_back(context),
            Action::Next => self.step_on(context),
            Action::Scrub(index) => self.scrub_to(self.start.played().len() + index, context),
        }
        None
    }
}

impl<V: GameView> Screen for ReviewScreen<V> {
    fn name(&self) -> &'static str {
        V::REVIEW_NAME
    }

    fn bundles(&self) -> &'static [Bundle] {
        V::BUNDLES
    }

    fn resize(&mut self, context: &mut Context) {
        self.panel.lay_out(&context.ui.viewport);
        self.view.confine(self.panel.board, &mut context.ui);
        self.describe(&context.ui);
    }

    fn show(&mut self, context: &mut Context) {
        context.ui.play_music(Music::Home);
        self.settle(context);
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.run_task(context);
        self.run_view(elapsed, context);
        self.watch(elapsed, context);
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let action = match input {
            Input::Back => Action::Leave,
            Input::Shortcut(Shortcut::Pause) => Action::Watch,
            Input::Shortcut(Shortcut::Undo) => Action::Previous,
            Input::Shortcut(Shortcut::Hint) => Action::Open(self.findings.after(self.topic)),
            Input::Nudge(GRAPH, way) if way.vector().x < 0.0 => Action::Previous,
            Input::Nudge(GRAPH, _) => Action::Next,
            _ => self.panel.input(input, &mut context.ui)?,
        };
        self.act(action, context)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.view.draw(canvas);
        self.panel.draw(canvas);
        let per_mille = match &self.task {
            Some(Task::Review(reviewer)) => reviewer.progress(),
            Some(Task::Hindsight(search)) => search.per_mille(),
            None => return,
        };
        let part = f32::from(per_mille) / 1000.0;
        hud::draw_progress(canvas, self.panel.board.centre(), Text::Thinking, part);
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        self.panel.outline(outline);
        self.view.outline(outline, &context.ui);
        outline.entitle(|| context.ui.text(Text::Review).to_owned());
    }

    fn record(&self) -> Option<Record> {
        Some(V::Rules::record(self.recorded.clone()))
    }

    fn activity(&self) -> Activity {
        if self.is_at_rest() { Activity::Idle } else { Activity::Busy }
    }

    fn dusk(&self) -> f32 {
        hud::DUSK
    }
}
