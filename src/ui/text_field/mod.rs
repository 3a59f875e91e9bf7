//! A field for one line of text.
//!
//! Natively the window turns keys and its input method into [`TextEdit`]s. A page lays an `<input>`
//! of its own over the field, and sends the whole text at every change.

mod line;

use std::cell::{Cell, RefCell};
use std::time::Duration;

use glam::{Vec2, vec2};

pub use line::{Motion, TextEdit};

use super::{Canvas, Input, Key, Outline, Phase, Pointer, PointerId, Press, Role, style};
use crate::engine::gfx::{Align, Colour, Panel, Rect, TextStyle};
use line::Line;

const RADIUS: f32 = 13.0;
const PADDING: f32 = 12.0;
const TYPE: TextStyle = style::BODY.sized(20.0).aligned(Align::Left);
/// The caret shows for this long, and is then hidden for as long.
const BLINK_MS: u128 = 530;

pub struct TextField {
    pub key: Key,
    pub rect: Rect,
    /// For a screen reader.
    pub name: String,
    /// Shown while the field is empty.
    pub hint: String,
    /// Whether typing goes to it.
    pub is_active: bool,
    line: Line,
    /// When it was last edited or pressed. The caret blinks from then.
    touched: Duration,
    last_press: Option<Press>,
    dragger: Option<PointerId>,
    // Only drawing can measure text, so it leaves these.
    /// How far the text has slid left to keep the caret in view.
    slide: Cell<f32>,
    /// Each place for the caret, with its x.
    stops: RefCell<Vec<(usize, f32)>>,
    caret_x: Cell<f32>,
}

impl TextField {
    /// It takes up to `limit` characters, and starts with all of `text` selected.
    pub fn new(key: Key, text: &str, limit: usize) -> Self {
        let line = Line { text: text.to_owned(), caret: text.len(), limit, ..Line::default() };
        let (rect, name, hint, is_active, touched, last_press, dragger) = Default::default();
        let (slide, stops, caret_x) = Default::default();
        Self {
            key,
            rect,
            name,
            hint,
            is_active,
            line,
            touched,
            last_press,
            dragger,
            slide,
            stops,
            caret_x,
        }
    }

    pub fn text(&self) -> &str {
        &self.line.text
    }

    pub fn selected(&self) -> &str {
        &self.line.text[self.line.selection()]
    }

    pub fn preedit(&self) -> &str {
        &self.line.preedit.0
    }

    /// The caret as it was last drawn, for an input method to show its candidates by.
    pub fn caret_area(&self) -> Rect {
        let x = self.caret_x.get().max(self.rect.min.x);
        Rect::new(x, self.rect.min.y, 2.0, self.rect.height())
    }

    /// Returns whether all of the edit fitted.
    pub fn edit(&mut self, edit: TextEdit, now: Duration) -> bool {
        self.touched = now;
        self.line.edit(edit)
    }

    /// Follows the focus and the pointer. Returns whether Enter was pressed in it.
    pub fn input(&mut self, input: Input, now: Duration) -> bool {
        match input {
            Input::Focus(key) | Input::Press(key) => self.is_active = key == self.key,
            Input::Pointer(pointer) => self.point(pointer, now),
            Input::FocusLost => self.dragger = None,
            _ => {}
        }
        if !self.is_active {
            self.line.preedit = Default::default();
        }
        input == Input::Press(self.key)
    }

    fn point(&mut self, Pointer { id, phase, position }: Pointer, now: Duration) {
        if phase == Phase::Down {
            self.is_active = self.rect.contains(position);
            self.dragger = self.is_active.then_some(id);
        }
        if self.dragger != Some(id) || !self.preedit().is_empty() {
            return;
        }
        let distance = |&(_, x): &(usize, f32)| (x - position.x).abs();
        let stops = self.stops.get_mut().iter().filter(|it| self.line.text.is_char_boundary(it.0));
        let nearest = stops.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let nearest = nearest.map_or(self.line.text.len(), |&(at, _)| at);
        self.touched = now;
        match phase {
            Phase::Down => {
                (self.line.anchor, self.line.caret) = (nearest, nearest);
                let press = Press { place: position, time: now };
                if self.last_press.replace(press).is_some_and(|earlier| press.repeats(earlier)) {
                    self.line.edit(TextEdit::Move(Motion::WordRight));
                    self.line.edit(TextEdit::Extend(Motion::WordLeft));
                    self.dragger = None;
                }
            }
            Phase::Move => self.line.caret = nearest,
            Phase::Up | Phase::Cancel => self.dragger = None,
        }
    }

    pub fn outline(&self, outline: &mut Outline) {
        let Line { ref text, anchor, caret, limit, .. } = self.line;
        let [anchor, caret] = [anchor, caret].map(|at| text[..at].chars().count() as u16);
        let (role, value) =
            (Role::Field { anchor, caret, limit: limit as u16 }, outline.words(|| text.clone()));
        let node = outline.add(self.key, role, self.rect, || self.name.clone());
        (node.radius, node.detail) = (RADIUS, value);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let rim = if self.is_active { style::JADE } else { Colour::hex(0xb98c56) };
        canvas.panel(Panel::new(self.rect, RADIUS, Colour::hex(0xfff6e4)).down_to(Colour::WHITE));
        canvas.panel(Panel::new(self.rect, RADIUS, rim).rim(2.5));
        let room = self.rect.grown_by(-vec2(PADDING, 10.0));
        if self.text().is_empty() && self.preedit().is_empty() {
            let faint = style::INK.faded(0.55);
            canvas.label(&self.hint, room.at(0.0, 0.5), room.width(), &TYPE.filled(faint, faint));
        }
        canvas.scoped(|canvas| {
            canvas.list.clip(self.rect.grown(-5.0));
            self.draw_line(canvas, room);
        });
    }

    fn draw_line(&self, canvas: &mut Canvas, room: Rect) {
        let Line { ref text, caret, preedit: (ref preedit, preedit_caret), .. } = self.line;
        let mut shown = std::mem::take(canvas.scratch);
        shown.clear();
        shown.extend([&text[..caret], preedit, &text[caret..]]);
        let mut width_to = |at: usize| canvas.text_width(&shown[..at], &TYPE);

        let (caret_at, whole) = (width_to(caret + preedit_caret), width_to(shown.len()));
        let slide = self.slide.get().min(whole - room.width()).max(caret_at - room.width());
        self.slide.set(if self.is_active { slide.min(caret_at).max(0.0) } else { 0.0 });
        let left = room.min.x - self.slide.get();
        self.caret_x.set(left + caret_at);
        if preedit.is_empty() {
            let mut stops = self.stops.borrow_mut();
            stops.clear();
            stops.extend(self.line.stops().map(|at| (at, left + width_to(at))));
        }

        let marked =
            if preedit.is_empty() { self.line.selection() } else { caret..caret + preedit.len() };
        let [from, to] = [marked.start, marked.end].map(|at| left + width_to(at));
        let mut band = Rect::new(from, room.min.y, to - from, room.height());
        if !preedit.is_empty() {
            canvas.panel(Panel::new(band.cut_bottom(2.0), 1.0, style::CINNABAR));
        } else if self.is_active && !marked.is_empty() {
            canvas.panel(Panel::new(band.grown_by(Vec2::X), 4.0, style::GOLD));
        }
        canvas.text(&shown, vec2(left, room.centre().y), &TYPE);
        *canvas.scratch = shown;

        let blinks = canvas.now.saturating_sub(self.touched).as_millis() / BLINK_MS;
        let is_lit = blinks.is_multiple_of(2) || canvas.comfort.reduced_motion;
        if self.is_active && is_lit && self.selected().is_empty() {
            let bar = Rect::new(self.caret_x.get() - 1.0, room.min.y, 2.0, room.height());
            canvas.panel(Panel::new(bar, 1.0, style::CINNABAR));
        }
    }
}
