//! Short messages that slide in and leave by themselves.

use std::collections::VecDeque;
use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::Art;
use crate::engine::anim::{Ease, progress};
use crate::engine::gfx::{Rect, TextStyle, Transform, Typeface};
use crate::ui::{Canvas, badge, ornament, style};

const STYLE: TextStyle = TextStyle::new(Typeface::BODY, 17.0, style::IVORY);
const BADGE: f32 = 50.0;

/// The seconds that it takes to read a notice. A hanzi is three bytes, and about three letters' worth.
fn stay(text: &str) -> f32 {
    (0.065 * text.len() as f32).clamp(3.6, 7.0)
}

#[derive(Default)]
pub struct Notices {
    /// Each with the emblem of its badge, if it has one.
    waiting: VecDeque<(String, Option<Art>)>,
    age: Duration,
}

impl Notices {
    pub fn enqueue(&mut self, text: String, emblem: Option<Art>) {
        self.waiting.push_back((text, emblem));
    }

    /// Shows a notice at once, in place of the one that is showing.
    pub fn interrupt(&mut self, text: String) {
        self.waiting.pop_front();
        self.waiting.push_front((text, None));
        self.age = Duration::ZERO;
    }

    /// Called in every frame, keeps a notice up whenever no other is. True as it comes up.
    pub fn keep(&mut self, text: &str) -> bool {
        let comes_up = self.waiting.is_empty();
        if comes_up {
            self.enqueue(text.to_owned(), None);
        } else if self.waiting.len() == 1 && self.waiting[0].0 == text {
            self.age = self.age.min(Duration::from_secs(1));
        }
        comes_up
    }

    /// Takes away a notice that no longer holds.
    pub fn withdraw(&mut self, text: &str) {
        if self.waiting.pop_front_if(|(showing, _)| showing == text).is_some() {
            self.age = Duration::ZERO;
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.waiting.iter().map(|(text, _)| text.as_str())
    }

    pub fn update(&mut self, elapsed: Duration) {
        if !self.waiting.is_empty() {
            self.age += elapsed;
        }
        if self.waiting.front().is_some_and(|(text, _)| self.age.as_secs_f32() > stay(text)) {
            self.waiting.pop_front();
            self.age = Duration::ZERO;
        }
    }

    /// At the top of the screen, unless the screen has an `area` where a notice hides less.
    pub fn draw(&self, canvas: &mut Canvas, area: Option<Rect>) {
        let Some((text, emblem)) = self.waiting.front() else { return };
        let entered = progress(self.age, 0.0, 0.25);
        let alpha = entered * (1.0 - progress(self.age, stay(text) - 0.3, 0.3));
        let beside = if emblem.is_some() { BADGE - 12.0 } else { 0.0 };
        let (screen, wanted) = (canvas.viewport.rect, canvas.text_width(text, &STYLE) + 34.0);
        let room = area.map_or((screen.width() - 124.0).min(520.0), |area| area.width()) - beside;
        // Narrow lines lose more to the word that does not fit.
        let lines = ((wanted - 34.0) / (room - 34.0) * area.map_or(1.0, |_| 1.15)).ceil();
        let lines = lines.min(area.map_or(4.0, |area| (area.height() - 22.0) / 18.0)).max(1.0);
        let size = vec2(wanted.min(room) + beside, 22.0 + 18.0 * lines);
        let top = screen.at(0.5, 0.0) + Vec2::Y * (size.y / 2.0 + 5.0).max(33.0);
        let mut rect = Rect::centred(area.map_or(top, |area| area.centre()), size);
        let drop = Transform::new(
            Vec2::Y * 30.0 * canvas.comfort.vigour() * (Ease::BackOut.at(entered) - 1.0),
            1.0,
        );
        canvas.faded_within(drop, alpha, |canvas| {
            ornament::plaque(canvas, rect, 18.0);
            let end = rect.cut_left(beside).centre();
            emblem.iter().for_each(|&emblem| badge::draw(canvas, emblem, end, BADGE, true));
            canvas.paragraph(text, rect.grown_by(vec2(-13.0, -6.0)), &STYLE);
        });
    }
}
