//! Why files could not be reloaded, shown over the scene.

use glam::vec2;

use super::{Area, style};
use crate::engine::gfx::{Align, Canvas, Panel, Rect};

const PADDING: f32 = 8.0;

/// Draws each file and its error along the bottom, keeping a compiler's line breaks.
pub fn draw(canvas: &mut Canvas, area: Area, faults: &[(String, String)]) {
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
