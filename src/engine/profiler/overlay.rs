//! The overlay's look. It is laid out in logical pixels, whatever the scene's zoom.

use glam::{Vec2, vec2};

use super::{Command, Profiler, SLOWDOWNS, graph, style};
use crate::engine::gfx::{Align, Canvas, Panel, Rect, Transform};

const WIDTH: f32 = 296.0;
const PADDING: f32 = 8.0;
pub const OUTER_WIDTH: f32 = WIDTH + 2.0 * PADDING;
const BUTTON: f32 = 44.0;
const GRAPH: f32 = 56.0;
const ROW: f32 = 15.0;
/// In the order of their keys, 1 to 4.
const BUTTONS: [Command; 4] = [Command::NextView, Command::Slower, Command::Pause, Command::Step];

/// Where the overlay may draw, in the units that the scene draws in.
#[derive(Clone, Copy)]
pub struct Area {
    pub whole: Rect,
    /// The part that is clear of a phone's notch and rounded corners.
    pub safe: Rect,
    /// The length of one logical pixel.
    pub logical_pixel: f32,
}

fn placement(area: Area) -> Transform {
    Transform::new(area.safe.min + PADDING * area.logical_pixel, area.logical_pixel)
}

fn button(index: usize) -> Rect {
    Rect::new(PADDING, PADDING, WIDTH - 2.0 * PADDING, BUTTON).column(index, BUTTONS.len(), 4.0)
}

pub fn button_at(point: Vec2, area: Area) -> Option<Command> {
    let point = placement(area).undo(point);
    (0..BUTTONS.len()).find(|&index| button(index).contains(point)).map(|index| BUTTONS[index])
}

pub fn draw(canvas: &mut Canvas, area: Area, profiler: &Profiler) {
    let rows = &profiler.figures.rows;
    let table_top = BUTTON + GRAPH + 3.0 * PADDING;
    // A phone on its side has no room for the table under the graph.
    let room = area.safe.height() / area.logical_pixel - 3.0 * PADDING;
    let below = (((room - table_top) / ROW) as usize).min(rows.len());
    let state = canvas.list.save();
    canvas.list.transform(placement(area));
    let mut top = table_top;
    for (column, rows) in [&rows[..below], &rows[below..]].into_iter().enumerate() {
        let left = column as f32 * WIDTH;
        let backing = Rect::new(left, 0.0, WIDTH, top + rows.len() as f32 * ROW + PADDING);
        if column == 0 || !rows.is_empty() {
            canvas.panel(Panel::new(backing, 6.0, style::BACKING));
        }
        for row in rows {
            draw_row(canvas, row, vec2(left, top + ROW / 2.0));
            top += ROW;
        }
        top = PADDING;
    }
    draw_buttons(canvas, profiler);
    let plot = Rect::new(PADDING, BUTTON + 2.0 * PADDING, WIDTH - 2.0 * PADDING, GRAPH);
    graph::draw(canvas, plot, &profiler.history);
    canvas.list.restore(state);
}

fn draw_row(canvas: &mut Canvas, row: &super::figures::Row, left: Vec2) {
    let colour = if row.indent == 0 { style::BRIGHT } else { style::DIM };
    let text = style::plain(13.0, colour);
    let start = left + Vec2::X * (PADDING + 12.0 * f32::from(row.indent));
    canvas.text(row.label, start, &text.aligned(Align::Left));
    for (value, end) in row.values.iter().zip([WIDTH - 76.0, WIDTH - PADDING]) {
        canvas.text(value, left + Vec2::X * end, &text.aligned(Align::Right));
    }
}

fn draw_buttons(canvas: &mut Canvas, Profiler { view, time, .. }: &Profiler) {
    let speed = format!("{}%", 100 / SLOWDOWNS[time.slowdown]);
    let labels = [
        ("1 view", view.name(), *view != Default::default()),
        ("2 speed", &speed, time.slowdown > 0),
        ("3 time", if time.paused { "paused" } else { "running" }, time.paused),
        ("4 step", "one frame", false),
    ];
    for (index, (key, state, lit)) in labels.into_iter().enumerate() {
        let rect = button(index);
        canvas.panel(Panel::new(rect, 5.0, if lit { style::LIT_BUTTON } else { style::BUTTON }));
        canvas.text(key, rect.at(0.5, 0.3), &style::plain(12.0, style::DIM));
        canvas.label(state, rect.at(0.5, 0.68), rect.width() - 4.0, &style::bold(13.0));
    }
}

/// Draws why files could not be reloaded, along the bottom, keeping a compiler's line breaks.
pub fn draw_faults(canvas: &mut Canvas, area: Area, faults: &[(String, String)]) {
    const MOST_LINES: usize = 12;
    let (screen, unit) = (area.safe, area.logical_pixel);
    let mut bottom = screen.max.y - PADDING * unit;
    for (file, fault) in faults {
        let lines = || fault.lines().filter(|line| !line.trim().is_empty()).take(MOST_LINES);
        let (line_height, margin) = (18.0 * unit, PADDING * unit);
        let height = (lines().count() + 1) as f32 * line_height + 2.0 * margin;
        let rect = Rect::new(margin, bottom - height, screen.width() - 2.0 * margin, height);
        canvas.panel(Panel::new(rect, 6.0 * unit, style::FAULT));
        let mut pen = rect.min + vec2(margin, margin + line_height / 2.0);
        for (line, colour) in
            [(&**file, style::GOLD)].into_iter().chain(lines().map(|line| (line, style::BRIGHT)))
        {
            let text = style::plain(15.0 * unit, colour).aligned(Align::Left);
            canvas.label(line, pen, rect.width() - 2.0 * margin, &text);
            pen.y += line_height;
        }
        bottom = rect.min.y - margin;
    }
}
