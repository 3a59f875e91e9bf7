//! A line graph, with marked points and a cursor.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};

use super::{Canvas, style};
use crate::engine::gfx::{Align, Colour, Panel, Rect, Transform};

/// The least width of one stretch of the line. Values that lie closer are passed over.
const STRETCH: f32 = 3.0;
const LINE: f32 = 2.6;
const PIN: f32 = 19.0;

/// A point of a [`LineGraph`] that stands out.
#[derive(Clone, Debug, PartialEq)]
pub struct GraphMark {
    pub index: usize,
    pub colour: Colour,
    /// A figure or two, on a pin. With none the mark is a dot.
    pub label: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineGraph {
    /// Spread evenly from left to right.
    pub values: Vec<i64>,
    /// The values at the bottom and the top, which are written beside the graph.
    pub range: RangeInclusive<i64>,
    pub marks: Vec<GraphMark>,
    /// The index at which a line stands across the graph.
    pub cursor: Option<usize>,
    /// The text shown while there are fewer than two values.
    pub empty: String,
}

impl LineGraph {
    pub fn new(values: Vec<i64>, range: RangeInclusive<i64>) -> Self {
        Self { values, range, marks: Vec::new(), cursor: None, empty: String::new() }
    }

    /// The index of the value nearest to a point, for a graph that is drawn in `rect`.
    pub fn index_at(&self, rect: Rect, point: Vec2) -> usize {
        let plot = self.plot(rect);
        let part = ((point.x - plot.min.x) / plot.width()).clamp(0.0, 1.0);
        (part * self.last() as f32).round() as usize
    }

    /// Where a value is drawn.
    pub fn point(&self, rect: Rect, index: usize) -> Vec2 {
        let (bottom, top) = (*self.range.start() as f32, *self.range.end() as f32);
        let value = self.values.get(index).map_or(bottom, |&value| value as f32);
        let height = ((value - bottom) / (top - bottom).max(1.0)).clamp(0.0, 1.0);
        self.plot(rect).at(index as f32 / self.last().max(1) as f32, 1.0 - height)
    }

    fn last(&self) -> usize {
        self.values.len().saturating_sub(1)
    }

    /// The room that the figures and the frame leave.
    fn plot(&self, rect: Rect) -> Rect {
        let digits = self.range.end().unsigned_abs().checked_ilog10().unwrap_or(0) + 1;
        let mut plot = rect.grown_by(-vec2(12.0, 13.0));
        plot.cut_left(7.0 * digits.min(6) as f32 + 2.0);
        plot
    }

    /// The line is drawn from the left as far as `revealed`, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, revealed: f32) {
        canvas.panel(Panel::new(rect, 12.0, style::NIGHT).down_to(style::VIOLET));
        canvas.panel(Panel::new(rect, 12.0, style::AMBER).rim(1.5));
        if self.values.len() < 2 {
            return canvas.paragraph(&self.empty, rect.grown(-8.0), &style::CAPTION);
        }
        let plot = self.plot(rect);
        let (small, room) = (style::CAPTION.sized(12.5), plot.min.x - rect.min.x - 7.0);
        for (part, figure) in
            [(0.0, Some(self.range.end())), (0.5, None), (1.0, Some(self.range.start()))]
        {
            let rule = Rect::centred(plot.at(0.5, part), vec2(plot.width(), 1.0));
            canvas.panel(Panel::new(rule, 0.0, style::LAVENDER.faded(0.25)));
            if let Some(figure) = figure {
                let anchor = plot.at(0.0, part) - Vec2::X * 5.0;
                canvas.value(figure, anchor, room, &small.aligned(Align::Right));
            }
        }
        let reach = plot.min.x + plot.width() * revealed;
        self.draw_line(canvas, rect, reach);
        if let Some(point) = self.cursor.map(|index| self.point(rect, index)) {
            let line =
                Rect::centred(plot.centre().with_x(point.x), vec2(2.0, plot.height() + 12.0));
            canvas.panel(Panel::new(line, 1.0, style::IVORY));
            draw_dot(canvas, point, 10.0, style::NIGHT);
        }
        for mark in &self.marks {
            let point = self.point(rect, mark.index);
            if point.x <= reach + 0.5 {
                canvas.glow(point, 2.4 * PIN, mark.colour.faded(0.6));
                draw_dot(
                    canvas,
                    point,
                    if mark.label.is_empty() { 11.0 } else { PIN },
                    mark.colour,
                );
                canvas.label(&mark.label, point, PIN - 4.0, &style::heading(13.0, style::NIGHT));
            }
        }
    }

    /// Draws the line as far right as `reach`, over a wash of light.
    fn draw_line(&self, canvas: &mut Canvas, rect: Rect, reach: f32) {
        let plot = self.plot(rect);
        let count = self.last().min((plot.width() / STRETCH) as usize).max(1);
        let corner = |number: usize| self.point(rect, number * self.last() / count);
        let stretches = (0..count).map(|number| (corner(number), corner(number + 1)));
        let stretches = stretches
            .take_while(|(from, _)| from.x < reach)
            .map(|(from, to)| (from, from.lerp(to, ((reach - from.x) / (to.x - from.x)).min(1.0))));
        for (from, to) in stretches.clone() {
            // A quad has no slanted side, so the wash is narrow strips whose steps the line hides.
            let strips =
                ((to - from).abs().max_element() / STRETCH).ceil().min((to.x - from.x).ceil());
            for strip in 0..strips as u32 {
                let [left, top, right] =
                    [0.0, 0.5, 1.0].map(|it| from.lerp(to, (strip as f32 + it) / strips));
                let wash = Rect { min: vec2(left.x, top.y), max: vec2(right.x, plot.max.y) };
                let light = style::AMBER.faded(0.5 * wash.height() / plot.height());
                canvas.panel(Panel::new(wash, 0.0, light).down_to(light.faded(0.0)));
            }
        }
        for (from, to) in stretches {
            let place = Transform::new(from.midpoint(to), 1.0).turned((to - from).to_angle());
            let stroke = Rect::centred(Vec2::ZERO, vec2(from.distance(to) + LINE, LINE));
            canvas.within(place, |canvas| canvas.panel(Panel::new(stroke, LINE, style::GOLD)));
        }
    }
}

fn draw_dot(canvas: &mut Canvas, centre: Vec2, size: f32, colour: Colour) {
    let dot = Rect::centred(centre, Vec2::splat(size));
    canvas.panel(Panel::new(dot, size, colour));
    canvas.panel(Panel::new(dot, size, style::IVORY).rim(1.8));
}
