//! One month, in weeks from Monday, with a mark on each day for each puzzle finished.

use glam::{Vec2, vec2};

use super::{Canvas, Outline, Part, Role, style};
use crate::assets::Art;
use crate::engine::gfx::{Panel, Placement, Rect};

const HEADER: f32 = 20.0;

#[derive(Clone)]
pub struct Calendar<Action> {
    pub name: String,
    /// Seven short names with spaces between.
    pub weekdays: String,
    /// The column of the first day, from 0.
    pub first_column: usize,
    pub days: Vec<Day<Action>>,
}

#[derive(Clone)]
pub struct Day<Action> {
    /// What a screen reader calls the day.
    pub name: String,
    /// `None` for a future day, which cannot be pressed.
    pub action: Option<Action>,
    pub chosen: bool,
    pub today: bool,
    pub marks: Vec<Art>,
}

impl<Action: Clone> Calendar<Action> {
    fn cells(&self, mut rect: Rect) -> impl Iterator<Item = (Rect, &Day<Action>)> {
        rect.cut_top(HEADER);
        let weeks = (self.first_column + self.days.len()).div_ceil(7);
        let size = rect.size() / vec2(7.0, weeks as f32);
        (self.first_column..).zip(&self.days).map(move |(place, day)| {
            let min = rect.min + size * vec2((place % 7) as f32, (place / 7) as f32);
            (Rect { min, max: min + size }, day)
        })
    }

    pub(super) fn pick(&self, rect: Rect, point: Vec2) -> Option<Action> {
        self.cells(rect).find(|(cell, _)| cell.contains(point))?.1.action.clone()
    }

    pub(super) fn outline(&self, rect: Rect, outline: &mut Outline) {
        let name = || self.name.clone();
        outline.hold(Role::Cluster, rect, name, |outline| {
            let days = self.cells(rect).enumerate().filter(|(_, (_, day))| day.action.is_some());
            for (index, (cell, day)) in days {
                let key = Part::Day.key(index);
                outline.add(key, Role::Choice(day.chosen), cell.grown(-1.5), || day.name.clone());
                outline.entry = day.chosen.then_some(key).or(outline.entry);
            }
        });
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        for (column, name) in self.weekdays.split(' ').enumerate() {
            let place = rect.column(column, 7, 0.0).at(0.5, 0.0) + Vec2::Y * HEADER * 0.4;
            canvas.text(name, place, &style::bold(14.0, style::BRONZE));
        }
        for (number, (cell, day)) in (1..).zip(self.cells(rect)) {
            let (cell, open) = (cell.grown(-1.5), day.action.is_some());
            canvas.panel(match day.chosen {
                true => Panel::new(cell, 8.0, style::GOLD).down_to(style::AMBER),
                false => Panel::new(cell, 8.0, style::BRONZE.faded(if open { 0.14 } else { 0.05 })),
            });
            if day.today {
                canvas.panel(Panel::new(cell, 8.0, style::CINNABAR).rim(2.0));
            }
            let ink = style::bold(15.0, style::INK.faded(if open { 1.0 } else { 0.3 }));
            canvas.value(
                number,
                cell.at(0.5, if day.marks.is_empty() { 0.5 } else { 0.28 }),
                cell.width(),
                &ink,
            );
            let pitch = (cell.width() / day.marks.len() as f32 - 1.0).min(15.0);
            for (index, &mark) in day.marks.iter().enumerate() {
                let across = (index as f32 - (day.marks.len() - 1) as f32 / 2.0) * pitch;
                canvas
                    .art(mark, Placement::at(cell.at(0.5, 0.73) + Vec2::X * across).scaled(0.125));
            }
        }
    }
}
