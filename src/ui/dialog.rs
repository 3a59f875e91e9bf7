//! Lays rows of controls out on a popup's scroll.

use std::rc::Rc;
use std::time::Duration;

use glam::{Vec2, vec2};

use super::{
    Button, Canvas, Control, Input, Outline, Part, TARGET, Tone, Viewport, Widgets, ornament, style,
};
use crate::assets::{Art, Sound};
use crate::gfx::{Rect, TextStyle};

const COLUMN: f32 = 286.0;
const GAP: f32 = 6.0;
const GUTTER: f32 = 14.0;
const SIDE: f32 = 21.0;
const HEAD: f32 = 38.0;
const FOOT: f32 = 22.0;
/// The banner stands this far above the scroll.
const CREST: f32 = 26.0;

pub struct Row<Action> {
    height: f32,
    /// Each with a fixed width, or else an equal share of what is left.
    cells: Vec<(Option<f32>, Control<Action>)>,
    spoken: Option<String>,
    is_joined: bool,
}

impl<Action> Row<Action> {
    pub fn new(height: f32) -> Self {
        Self { height, cells: Vec::new(), spoken: None, is_joined: false }
    }

    pub fn with(mut self, control: Control<Action>) -> Self {
        self.cells.push((None, control));
        self
    }

    pub fn with_fixed(mut self, width: f32, control: Control<Action>) -> Self {
        self.cells.push((Some(width), control));
        self
    }

    pub fn buttons(buttons: impl IntoIterator<Item = (Button, Action)>) -> Self {
        buttons.into_iter().fold(Self::new(TARGET), |row, (button, action)| {
            row.with(Control::Button(button, action))
        })
    }

    pub fn text(height: f32, text: impl Into<String>, style: TextStyle) -> Self {
        Self::new(height).with(Control::Text(text.into(), style))
    }

    pub fn note(height: f32, text: impl Into<String>) -> Self {
        Self::text(height, text, style::BODY)
    }

    pub fn drawing(height: f32, draw: impl Fn(&mut Canvas, Rect) + 'static) -> Self {
        Self::new(height).with(Control::Drawing(Rc::new(draw)))
    }

    pub fn tall(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Keeps it in the same column as the row before.
    pub fn joined(self) -> Self {
        Self { is_joined: true, ..self }
    }

    /// What a screen reader says in place of its texts and drawings. It may be nothing.
    pub fn spoken(self, words: impl Into<String>) -> Self {
        Self { spoken: Some(words.into()), ..self }
    }

    /// The height that it would add for larger text.
    fn wanted(&self) -> f32 {
        let has = |is: fn(&Control<Action>) -> bool| self.cells.iter().any(|(_, it)| is(it));
        let is_prose = has(|it| matches!(it, Control::Text(..)))
            && !has(|it| matches!(it, Control::Button(..)));
        // Lines grow taller, and a paragraph gains a line as well.
        f32::from(is_prose) * self.height * if self.height < 36.0 { 0.2 } else { 0.5 }
    }

    fn place(self, mut rect: Rect, placed: &mut Vec<(Rect, Control<Action>)>) {
        placed.extend(self.spoken.map(|words| (rect, Control::Spoken(words))));
        let fixed: f32 = self.cells.iter().filter_map(|(width, _)| *width).sum();
        let shares = self.cells.iter().filter(|(width, _)| width.is_none()).count();
        let gap = GAP * 0.7;
        let share = (rect.width() - fixed - gap * (self.cells.len() as f32 - 1.0)) / shares as f32;
        for (width, control) in self.cells {
            placed.push((rect.cut_left(width.unwrap_or(share)), control));
            rect.cut_left(gap);
        }
    }
}

pub enum Response<Action> {
    Action(Action),
    Dismissed,
}

pub struct Dialog<Action> {
    widgets: Widgets<Action>,
    /// The button in the corner, if there is one.
    close: Widgets<()>,
    rect: Rect,
    title: String,
}

impl<Action> Default for Dialog<Action> {
    fn default() -> Self {
        Self {
            widgets: Widgets::default(),
            close: Widgets::of(Part::Corner),
            rect: Rect::default(),
            title: String::new(),
        }
    }
}

impl<Action: Clone> Dialog<Action> {
    /// Sets the rows in one column or, where that is too tall, in two, so that nothing shrinks.
    /// `close` is the name of a button in the corner.
    pub fn arrange(
        &mut self,
        title: &str,
        mut rows: Vec<Row<Action>>,
        close: Option<&str>,
        viewport: &Viewport,
    ) {
        let height =
            |rows: &[Row<Action>]| rows.iter().map(|row| row.height + GAP).sum::<f32>() - GAP;
        let room = viewport.rect.height() - (CREST + HEAD + FOOT + GAP);
        let taller = |split: usize| height(&rows[..split]).max(height(&rows[split..]));
        let balanced = (1..rows.len())
            .rev()
            .filter(|&split| !rows[split].is_joined)
            .min_by(|&a, &b| taller(a).total_cmp(&taller(b)));
        let wanted = |rows: &[Row<Action>]| {
            rows.iter().map(Row::wanted).sum::<f32>() * f32::from(viewport.larger_text)
        };
        let fits = height(&rows) + wanted(&rows) <= room;
        let split = balanced.filter(|_| viewport.landscape && !fits).unwrap_or(rows.len());
        let columns = if split < rows.len() { 2 } else { 1 };
        for column in
            <[_; 2]>::from(rows.split_at_mut(split)).into_iter().filter(|_| viewport.larger_text)
        {
            let granted = ((room - height(column)) / wanted(column).max(1.0)).clamp(0.0, 1.0);
            column.iter_mut().for_each(|row| row.height += granted * row.wanted());
        }

        let widest =
            (viewport.rect.width() - 2.0 * (SIDE + GAP) + GUTTER) / columns as f32 - GUTTER;
        let column =
            if viewport.larger_text { widest.clamp(COLUMN, 1.15 * COLUMN) } else { COLUMN };
        let taller = height(&rows[..split]).max(height(&rows[split..]));
        let inner = vec2((column + GUTTER) * columns as f32 - GUTTER, taller);
        let size = inner + vec2(2.0 * SIDE, HEAD + FOOT);
        self.rect = Rect::centred(viewport.rect.centre() + Vec2::Y * CREST / 2.0, size);
        self.title = title.to_owned();

        let page = Rect::new(self.rect.min.x + SIDE, self.rect.min.y + HEAD, inner.x, inner.y);
        let spare =
            [height(&rows[..split]), height(&rows[split..])].map(|used| (inner.y - used) / 2.0);
        let mut free =
            [0, 1].map(|index| page.column(index, columns, GUTTER).moved(Vec2::Y * spare[index]));
        let mut placed = Vec::new();
        for (index, row) in rows.into_iter().enumerate() {
            let column = &mut free[usize::from(index >= split)];
            let rect = column.cut_top(row.height);
            column.cut_top(GAP);
            row.place(rect, &mut placed);
        }
        self.widgets.set(placed);
        let corner = Rect::centred(self.rect.at(1.0, 0.0) + vec2(-20.0, 3.0), Vec2::splat(TARGET));
        let button = close.map(|label| Button::new(label, Tone::Violet).round(Art::IconClose));
        self.close.set(button.map(|button| (corner, Control::Button(button, ()))));
    }

    pub fn input(
        &mut self,
        input: Input,
        now: Duration,
        sounds: &mut Vec<Sound>,
    ) -> Option<Response<Action>> {
        let escaped = input == Input::Back && self.close.places().next().is_some();
        if self.close.input(input, now, sounds).is_some() || escaped {
            return Some(Response::Dismissed);
        }
        self.widgets.input(input, now, sounds).map(Response::Action)
    }

    pub fn outline(&self, outline: &mut Outline) {
        outline.entitle(|| self.title.clone());
        self.widgets.outline(outline);
        self.close.outline(outline);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        ornament::scroll(canvas, self.rect, &self.title);
        self.widgets.draw(canvas);
        self.close.draw(canvas);
    }
}
