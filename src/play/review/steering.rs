//! Moving through the game and its better lines: by a step, by a jump, or by watching.

use std::time::Duration;

use super::lessons::{Lesson, Topic};
use super::{ReviewScreen, WATCHED};
use crate::engine::anim::seconds;
use crate::games::{GameView, MoveOf, Pointing};
use crate::play::replay::{BETWEEN_MOVES, OPENING};
use crate::rules::Game;
use crate::screen::Context;

/// A better line is watched more slowly than the game, so that each number can be read.
const BETWEEN_STEPS: Duration = seconds(0.55);

impl<V: GameView> ReviewScreen<V> {
    pub(super) fn lesson(&self) -> Option<&Lesson<MoveOf<V>>> {
        self.findings.lesson(self.topic?)
    }

    /// How many moves of the recorded game lead to the board. Any more are a better line's.
    pub(super) fn place(&self) -> usize {
        self.lesson().map_or(self.game.played().len(), |lesson| lesson.keep)
    }

    fn steps_done(&self) -> usize {
        self.game.played().len() - self.place()
    }

    pub(super) fn steps_left(&self) -> &[MoveOf<V>] {
        self.lesson().map_or(&[], |lesson| &lesson.better[self.steps_done()..])
    }

    /// The move that watching would play next.
    pub(super) fn upcoming(&self) -> Option<&MoveOf<V>> {
        match self.lesson() {
            Some(_) => self.steps_left().first(),
            None => self.recorded.played().get(self.place()),
        }
    }

    /// A topic with no lesson shows the end of the game.
    pub(super) fn open_topic(&mut self, topic: Topic, context: &mut Context) {
        let keep = self.findings.lesson(topic).map(|lesson| lesson.keep);
        self.topic = Some(topic).filter(|_| keep.is_some() || topic == Topic::Hindsight);
        self.jump(keep.unwrap_or(self.recorded.played().len()), 0, context);
    }

    pub(super) fn scrub_to(&mut self, place: usize, context: &mut Context) {
        if place != self.place() {
            self.topic = self.findings.at(place);
            self.jump(place, 0, context);
        }
    }

    pub(super) fn step_back(&mut self, context: &mut Context) {
        match (self.steps_done(), self.place()) {
            (0, place) if place <= self.start.played().len() => {}
            (0, place) => self.scrub_to(place - 1, context),
            (done, place) => self.jump(place, done - 1, context),
        }
    }

    /// Goes on along a better line that has been begun, and otherwise along the game.
    pub(super) fn step_on(&mut self, context: &mut Context) {
        self.watching = None;
        if self.steps_done() == 0 {
            self.topic = None;
        }
        self.play_upcoming(context);
    }

    /// At the end of a line or of the game, watching starts over.
    pub(super) fn toggle_watching(&mut self, context: &mut Context) {
        let was_watching = self.watching.is_some();
        if self.lesson().is_none() {
            self.topic = None;
        }
        match (self.upcoming(), self.topic) {
            (Some(_), _) => self.watching = (!was_watching).then_some(BETWEEN_STEPS),
            (None, Some(topic)) => self.open_topic(topic, context),
            (None, None) => {
                self.scrub_to(self.start.played().len(), context);
                self.watching = self.topic.is_none().then_some(Duration::ZERO);
            }
        }
        self.describe(&context.ui);
    }

    pub(super) fn watch(&mut self, elapsed: Duration, context: &mut Context) {
        let wait = if self.topic.is_some() { BETWEEN_STEPS } else { BETWEEN_MOVES };
        let Some(rested) = &mut self.watching else { return };
        *rested = if self.view.has_shown_moves() { *rested + elapsed } else { Duration::ZERO };
        if *rested > wait {
            *rested = Duration::ZERO;
            self.play_upcoming(context);
        }
    }

    /// Watching stops at the end, and at each turning point that the game comes to.
    fn play_upcoming(&mut self, context: &mut Context) {
        if let Some(next) = self.upcoming().cloned()
            && let Ok(events) = self.game.apply(next)
        {
            self.view.show(Ok(&events), self.game.position(), &mut context.ui);
            self.view.confine(self.panel.board, &mut context.ui);
        }
        let reached = self.findings.at(self.place()).filter(|_| self.topic.is_none());
        self.topic = self.topic.or(reached);
        if reached.is_some() || self.upcoming().is_none() {
            self.watching = None;
        }
        self.point(context);
    }

    /// Puts the board `place` moves into the game, and `steps` along the lesson's better line.
    fn jump(&mut self, place: usize, steps: usize, context: &mut Context) {
        let level = self.recorded.level();
        let is_reviewed = place >= self.start.played().len();
        let mut game = if is_reviewed { self.start.clone() } else { Game::new(level.clone()) };
        let better = self.lesson().map_or(&[][..], |lesson| &lesson.better[..steps]);
        for next in self.recorded.played()[game.played().len()..place].iter().chain(better) {
            _ = game.apply(next.clone());
        }
        (self.view, self.game, self.watching) = (V::open(&game, WATCHED), game, None);
        self.view.confine(self.panel.board, &mut context.ui);
        self.point(context);
        self.settle(context);
    }

    fn point(&mut self, context: &mut Context) {
        if let Some(lesson) = self.lesson().filter(|_| !self.steps_left().is_empty()) {
            let (steps, done) = (lesson.better.clone(), self.steps_done());
            let mistake = lesson.played.clone().filter(|_| done == 0);
            self.view.point_at(Pointing::Advice { steps, done, mistake }, &mut context.ui);
        }
        self.describe(&context.ui);
    }

    /// Brings a board that has just been opened to rest at once, and in silence.
    pub(super) fn settle(&mut self, context: &mut Context) {
        let (sounds, speech) = (context.ui.sounds.len(), context.ui.speech.take());
        self.run_view(2 * OPENING, context);
        context.ui.sounds.truncate(sounds);
        context.ui.speech = speech;
    }

    pub(super) fn run_view(&mut self, time: Duration, context: &mut Context) {
        self.view.advance(time, &context.ui);
        // It takes no input, so it asks for no move.
        self.view.next_move(&mut context.ui);
    }
}
