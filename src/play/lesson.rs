//! A level's lesson: the move that the paw points at, and the line beside it.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::PlayScreen;
use crate::assets::Text;
use crate::engine::anim::{Ease, progress};
use crate::engine::gfx::{Panel, Rect, TextStyle, Transform};
use crate::games::{GameRules, GameView, Pointing};
use crate::save::Origin;
use crate::screen::Context;
use crate::ui::{Canvas, Outline, Role, ornament, style};

const STYLE: TextStyle = style::bold(17.0, style::INK);

impl<V: GameView> PlayScreen<V> {
    pub(super) fn teach(&mut self, context: &mut Context) {
        self.lesson_line.clear();
        if let Some(next) = V::Rules::lesson(&self.game).filter(|_| !self.mode.is_puzzle()) {
            self.view.point_at(Pointing::Lesson(next), &mut context.ui);
            self.word_lesson(context);
        }
        self.point_at_steps(context);
    }

    /// The Journey's lessons have lines of their own, by the level's name and the move's number.
    pub(super) fn word_lesson(&mut self, context: &Context) {
        let level = if let Origin::Journey(name) = &self.attempt.origin { name } else { "" };
        let step = format!("move{}", self.game.played().len() + 1);
        let values = [("level", level), ("step", &step)];
        self.lesson_line = context.ui.strings.fill(Text::LessonLine, &values);
    }

    pub(super) fn outline_lesson_line(&self, outline: &mut Outline) {
        if !self.lesson_line.is_empty() {
            outline.fact(Role::Text, self.view.board_area(), || self.lesson_line.clone());
        }
    }

    pub(super) fn draw_lesson_line(&self, canvas: &mut Canvas) {
        if let Some((area, age)) = self.view.lesson_shown() {
            draw_line(canvas, &self.lesson_line, area, self.view.board_area(), age);
        }
    }
}

/// Below `area`, where the paw comes from, unless that is off the board.
fn draw_line(canvas: &mut Canvas, text: &str, area: Rect, board: Rect, age: Duration) {
    let screen = canvas.viewport.rect.grown(-8.0);
    let size = vec2((canvas.text_width(text, &STYLE) + 28.0).min(screen.width()), 38.0);
    let is_below = area.max.y + size.y / 2.0 <= board.max.y;
    let y = if is_below { area.max.y + size.y / 2.0 } else { area.min.y - size.y / 2.0 - 6.0 };
    let centre = vec2(area.centre().x, y).min(screen.max - size / 2.0).max(screen.min + size / 2.0);
    let entered = progress(age, 0.1, 0.25);
    let scale = 1.0 + 0.2 * canvas.comfort.vigour() * (Ease::BackOut.at(entered) - 1.0);
    canvas.faded_within(Transform::new(centre, scale), entered, |canvas| {
        let rect = Rect::centred(Vec2::ZERO, size);
        ornament::shadow(canvas, rect, 19.0, 4.0);
        canvas.panel(Panel::new(rect, 19.0, style::IVORY).down_to(style::PARCHMENT));
        canvas.panel(Panel::new(rect, 19.0, style::AMBER).rim(2.5));
        canvas.label(text, Vec2::ZERO, size.x - 24.0, &STYLE);
    });
}
