//! The overlay's look. It is laid out in logical pixels, whatever the game's zoom.

use glam::{Vec2, vec2};

use super::{Command, Profiler, SLOWDOWNS, graph};
use crate::engine::gfx::{Align, Colour, Panel, Rect, Transform};
use crate::ui::{Canvas, Viewport, style};

const WIDTH: f32 = 296.0;
const PADDING: f32 = 8.0;
const BUTTON: f32 = 44.0;
const GRAPH: f32 = 56.0;
const ROW: f32 = 15.0;
const BACKING: Colour = Colour::hex(0x07051c).faded(0.88);
/// In the order of their keys, 1 to 4.
const BUTTONS: [Command; 4] = [Command::NextView, Command::Slower, Command::Pause, Command::Step];

fn placement(viewport: &Viewport) -> Transform {
    Transform::new(viewport.rect.min + viewport.units(PADDING), viewport.units(1.0))
}

fn button(index: usize) -> Rect {
    Rect::new(PADDING, PADDING, WIDTH - 2.0 * PADDING, BUTTON).column(index, BUTTONS.len(), 4.0)
}

pub fn button_at(point: Vec2, viewport: &Viewport) -> Option<Command> {
    let point = placement(viewport).undo(point);
    (0..BUTTONS.len()).find(|&index| button(index).contains(point)).map(|index| BUTTONS[index])
}

/// The layout units that the overlay takes from the left of the screen.
pub fn width(viewport: &Viewport) -> f32 {
    viewport.units(WIDTH + 2.0 * PADDING)
}

pub fn draw(canvas: &mut Canvas, profiler: &Profiler) {
    let rows = &profiler.figures.rows;
    let table_top = BUTTON + GRAPH + 3.0 * PADDING;
    // A phone on its side has no room for the table under the graph.
    let room = canvas.viewport.rect.height() / canvas.viewport.units(1.0) - 3.0 * PADDING;
    let below = (((room - table_top) / ROW) as usize).min(rows.len());
    canvas.within(placement(&canvas.viewport), |canvas| {
        let mut top = table_top;
        for (column, rows) in [&rows[..below], &rows[below..]].into_iter().enumerate() {
            let left = column as f32 * WIDTH;
            let backing = Rect::new(left, 0.0, WIDTH, top + rows.len() as f32 * ROW + PADDING);
            if column == 0 || !rows.is_empty() {
                canvas.panel(Panel::new(backing, 6.0, BACKING));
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
    });
}

fn draw_row(canvas: &mut Canvas, row: &super::figures::Row, left: Vec2) {
    let colour = if row.indent == 0 { style::IVORY } else { style::LAVENDER };
    let text = style::CAPTION.sized(13.0).filled(colour, colour);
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
        canvas.panel(Panel::new(rect, 5.0, if lit { style::BRONZE } else { style::VIOLET }));
        canvas.text(key, rect.at(0.5, 0.3), &style::CAPTION.sized(12.0));
        canvas.label(
            state,
            rect.at(0.5, 0.68),
            rect.width() - 4.0,
            &style::bold(13.0, style::IVORY),
        );
    }
}

/// The messages go along the bottom, line by line, as compilers lay them out.
pub fn draw_faults(canvas: &mut Canvas, faults: &[(String, String)]) {
    const MOST_LINES: usize = 12;
    let (screen, unit) = (canvas.viewport.rect, canvas.viewport.units(1.0));
    let mut bottom = screen.max.y - PADDING * unit;
    for (file, fault) in faults {
        let lines = || fault.lines().filter(|line| !line.trim().is_empty()).take(MOST_LINES);
        let (line_height, margin) = (18.0 * unit, PADDING * unit);
        let height = (lines().count() + 1) as f32 * line_height + 2.0 * margin;
        let rect = Rect::new(margin, bottom - height, screen.width() - 2.0 * margin, height);
        canvas.panel(Panel::new(rect, 6.0 * unit, style::LACQUER.faded(0.96)));
        let mut pen = rect.min + vec2(margin, margin + line_height / 2.0);
        let text = style::CAPTION.sized(15.0 * unit).aligned(Align::Left);
        for (line, colour) in
            [(&**file, style::GOLD)].into_iter().chain(lines().map(|line| (line, style::IVORY)))
        {
            canvas.label(line, pen, rect.width() - 2.0 * margin, &text.filled(colour, colour));
            pen.y += line_height;
        }
        bottom = rect.min.y - margin;
    }
}
