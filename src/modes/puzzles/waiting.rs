//! The wait for a puzzle that was not made ahead, or for a puzzle's answer to be worked out.

use std::time::Duration;

use glam::Vec2;

use super::answer::Answer;
use super::series;
use crate::assets::Text;
use crate::engine::anim::progress;
use crate::engine::gfx::Transform;
use crate::rules::Record;
use crate::save::{Attempt, GameName, Series};
use crate::screen::{Activity, Context, Go, Route, Screen};
use crate::ui::{Canvas, Input, Outline, hud};

/// Steps of work in a frame. Nothing else needs the frame, so it takes more than other jobs do.
const EACH_FRAME: u32 = 12_000;

enum Task {
    Puzzle(GameName, Series),
    Answer(Box<Answer>),
    /// For a picture of the screen.
    Nothing,
}

pub struct Waiting {
    task: Task,
    done: f32,
    age: Duration,
}

impl Waiting {
    fn on(task: Task) -> Self {
        Self { task, done: 0.0, age: Duration::ZERO }
    }

    pub fn for_puzzle(game: GameName, series: Series) -> Self {
        Self::on(Task::Puzzle(game, series))
    }

    pub fn for_answer(attempt: &Attempt, record: &Record) -> Self {
        Self::on(Task::Answer(Box::new(Answer::new(attempt, record))))
    }

    pub fn for_ever() -> Self {
        Self::on(Task::Nothing)
    }

    fn doing(&self) -> Text {
        if let Task::Answer(_) = self.task { Text::Thinking } else { Text::MakingPuzzle }
    }
}

impl Screen for Waiting {
    fn name(&self) -> &'static str {
        "puzzle-wait"
    }

    fn resize(&mut self, context: &mut Context) {
        // Another window's save may have changed which puzzle is due.
        if let Task::Puzzle(game, series) = self.task {
            let order = series::order(game, series, context);
            context.puzzles.order([order]);
        }
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.age += elapsed;
        let route = match &mut self.task {
            &mut Task::Puzzle(game, series) => {
                context.puzzles.work(EACH_FRAME, &mut context.player);
                self.done = context.puzzles.progress().max(self.done);
                series::next(game, series, context)
            }
            Task::Answer(answer) => {
                self.done = answer.progress();
                answer.work(EACH_FRAME, &mut context.ui)
            }
            Task::Nothing => None,
        };
        route.map(Go::To)
    }

    fn input(&mut self, input: Input, _context: &mut Context) -> Option<Go> {
        (input == Input::Back).then_some(Go::To(Route::Puzzles))
    }

    fn draw(&self, canvas: &mut Canvas) {
        // Most waits are over before this would be seen.
        canvas.faded_within(Transform::IDENTITY, progress(self.age, 0.3, 0.2), |canvas| {
            let centre = canvas.viewport.rect.centre();
            hud::draw_wait(canvas, centre + Vec2::Y * 80.0, self.doing(), self.done);
        });
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.ui.text(self.doing()).to_owned());
    }

    fn is_wait(&self) -> bool {
        true
    }

    fn activity(&self) -> Activity {
        Activity::Busy
    }

    fn dusk(&self) -> f32 {
        hud::DUSK
    }
}
