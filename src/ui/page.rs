//! Rows of controls, and how they are set in one column or two.

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::{Button, Canvas, Control, Shape, TARGET, Viewport, style};
use crate::engine::gfx::{Rect, TextStyle};

const COLUMN: f32 = 286.0;
const GAP: f32 = 6.0;
const GUTTER: f32 = 14.0;
/// The shorter column's gaps grow by this much at most, to end level with the other.
const MOST_SPREAD: f32 = 32.0;

type Placed<Action> = Vec<(Rect, Control<Action>)>;

pub struct Row<Action> {
    height: f32,
    /// Each control with its fixed width, or `None` for an equal share of what is left.
    cells: Vec<(Option<f32>, Control<Action>)>,
    spoken: Option<String>,
    is_joined: bool,
    is_wide: bool,
    growth: Option<f32>,
}

impl<Action> Row<Action> {
    pub fn new(height: f32) -> Self {
        Self {
            height,
            cells: Vec::new(),
            spoken: None,
            is_joined: false,
            is_wide: false,
            growth: None,
        }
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

    /// Sets how much taller the row gets with larger text.
    pub fn growing(self, extra: f32) -> Self {
        Self { growth: Some(extra), ..self }
    }

    /// Keeps the row in the same column as the one before.
    pub fn joined(self) -> Self {
        Self { is_joined: true, ..self }
    }

    /// Lets the first or last row run across both columns in landscape.
    pub fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }

    /// Keeps a [`wide`](Self::wide) row to its own column after all.
    pub fn narrow(self) -> Self {
        Self { is_wide: false, ..self }
    }

    /// What a screen reader says in place of the row's texts and drawings. It may be empty.
    pub fn spoken(self, words: impl Into<String>) -> Self {
        Self { spoken: Some(words.into()), ..self }
    }

    /// How much taller the row gets with larger text.
    fn wanted(&self) -> f32 {
        let has = |is: fn(&Control<Action>) -> bool| self.cells.iter().any(|(_, it)| is(it));
        let is_prose = has(|it| matches!(it, Control::Text(..)))
            && !has(|it| matches!(it, Control::Button(..)));
        // Lines grow taller, and a paragraph gains a line as well.
        let part = if self.height < 36.0 { 0.2 } else { 0.5 };
        self.growth.unwrap_or(f32::from(is_prose) * self.height * part)
    }

    fn place(self, mut rect: Rect, placed: &mut Placed<Action>) {
        placed.extend(self.spoken.map(|words| (rect, Control::Spoken(words))));
        let fixed: f32 = self.cells.iter().filter_map(|(width, _)| *width).sum();
        let shares = self.cells.iter().filter(|(width, _)| width.is_none()).count();
        let gap = GAP * 0.7;
        let share = (rect.width() - fixed - gap * (self.cells.len() as f32 - 1.0)) / shares as f32;
        for (width, control) in self.cells {
            let mut cell = rect.cut_left(width.unwrap_or(share));
            if matches!(&control, Control::Button(button, _) if button.shape == Shape::Round) {
                cell = Rect::centred(cell.centre(), Vec2::splat(cell.size().min_element()));
            }
            placed.push((cell, control));
            rect.cut_left(gap);
        }
    }
}

/// The rows' total height, with a gap after each.
fn height<Action>(rows: &[Row<Action>]) -> f32 {
    rows.iter().map(|row| row.height + GAP).sum()
}

fn wanted<Action>(rows: &[Row<Action>], viewport: &Viewport) -> f32 {
    rows.iter().map(Row::wanted).sum::<f32>() * f32::from(viewport.larger_text)
}

/// Sets the rows from the top of `free`, spread or else centred if they do not fill it.
fn stack<Action>(rows: Vec<Row<Action>>, mut free: Rect, placed: &mut Placed<Action>) {
    let spare = free.height() - height(&rows);
    let gaps = rows.iter().skip(1).filter(|row| !row.is_joined).count() as f32;
    let spread = if spare < gaps * MOST_SPREAD { spare / gaps.max(1.0) } else { 0.0 };
    let margin = (spare - gaps * spread) / 2.0;
    for (index, row) in rows.into_iter().enumerate() {
        free.cut_top(if index == 0 { margin } else { GAP + spread * f32::from(!row.is_joined) });
        let rect = free.cut_top(row.height);
        row.place(rect, placed);
    }
}

/// Rows that have been shared out among columns.
pub(super) struct Page<Action> {
    head: Vec<Row<Action>>,
    columns: Vec<Vec<Row<Action>>>,
    foot: Vec<Row<Action>>,
    pub size: Vec2,
}

impl<Action> Page<Action> {
    /// One column or, where that is too tall for `room`, two, so that nothing shrinks.
    pub fn new(mut rows: Vec<Row<Action>>, room: Vec2, viewport: &Viewport) -> Self {
        let (mut head, mut foot, mut second) = (Vec::new(), Vec::new(), None);
        let fits = height(&rows) + wanted(&rows, viewport) <= room.y;
        if viewport.landscape && (!fits || rows.iter().any(|row| row.is_wide)) {
            foot.extend(rows.pop_if(|row| row.is_wide));
            head.extend(rows.extract_if(.., |row| row.is_wide));
            let taller = |split: usize| height(&rows[..split]).max(height(&rows[split..]));
            let splits = (1..rows.len()).rev().filter(|&split| !rows[split].is_joined);
            let balanced = splits.min_by(|&a, &b| taller(a).total_cmp(&taller(b)));
            second = balanced.map(|split| rows.split_off(split));
        }
        let mut columns: Vec<_> = [rows].into_iter().chain(second).collect();
        let across = height(&head) + height(&foot);
        for column in columns.iter_mut().filter(|_| viewport.larger_text) {
            let spare = room.y - across - height(column);
            let granted = (spare / wanted(column, viewport).max(1.0)).clamp(0.0, 1.0);
            column.iter_mut().for_each(|row| row.height += granted * row.wanted());
        }

        let count = columns.len() as f32;
        let widest = (room.x - 2.0 * GAP + GUTTER) / count - GUTTER;
        let width = if viewport.larger_text { widest.clamp(COLUMN, 1.15 * COLUMN) } else { COLUMN };
        let tallest = columns.iter().map(|column| height(column)).fold(0.0, f32::max);
        let size = vec2((width + GUTTER) * count - GUTTER, across + tallest - GAP);
        Self { head, columns, foot, size }
    }

    pub fn place(self, corner: Vec2) -> Placed<Action> {
        let mut free = Rect::new(corner.x, corner.y, self.size.x, self.size.y + GAP);
        let (top, bottom) = (free.cut_top(height(&self.head)), free.cut_bottom(height(&self.foot)));
        let (count, mut placed) = (self.columns.len(), Vec::new());
        stack(self.head, top, &mut placed);
        for (index, column) in self.columns.into_iter().enumerate() {
            stack(column, free.column(index, count, GUTTER), &mut placed);
        }
        stack(self.foot, bottom, &mut placed);
        placed
    }
}
