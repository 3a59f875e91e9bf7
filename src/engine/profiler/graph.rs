//! The frame-time graph: a bar for each frame, with the main thread's share of it in gold.

use glam::vec2;

use super::history::{FRAMES, History};
use super::style;
use crate::engine::gfx::{Align, Canvas, Colour, Panel, Rect};

/// In milliseconds: a frame at 60 a second.
const BUDGET: f32 = 1000.0 / 60.0;

pub fn draw(canvas: &mut Canvas, rect: Rect, history: &History) {
    let slowest = history.frames.iter().fold(0.0, |most, frame| frame.interval.max(most));
    // The scale goes in doublings, so that it holds still.
    let frames_high = ((slowest / BUDGET).ceil() as u32).clamp(2, 1 << 12).next_power_of_two();
    let per_millisecond = rect.height() / (frames_high as f32 * BUDGET);
    canvas.panel(Panel::new(rect, 0.0, Colour::BLACK.faded(0.45)));

    let pitch = rect.width() / FRAMES as f32;
    for (age, frame) in history.frames.iter().rev().enumerate() {
        let right = rect.max.x - age as f32 * pitch;
        let colour = if frame.interval > 1.5 * BUDGET { style::LATE } else { style::ON_TIME };
        for (time, colour) in [(frame.interval, colour.faded(0.75)), (frame.cpu, style::GOLD)] {
            let height = (time * per_millisecond).min(rect.height());
            let bar = Rect::new(right - pitch, rect.max.y - height, pitch, height);
            canvas.panel(Panel::new(bar, 0.0, colour));
        }
    }
    let budget = Rect::new(rect.min.x, rect.max.y - BUDGET * per_millisecond, rect.width(), 1.0);
    canvas.panel(Panel::new(budget, 0.0, style::BRIGHT.faded(0.6)));
    let small = style::plain(11.0, style::DIM).aligned(Align::Left).outlined(0.1, Colour::BLACK);
    let top = (frames_high as f32 * BUDGET + 0.5) as u32;
    canvas.text(&format!("{top} ms"), rect.min + vec2(3.0, 7.0), &small);
}
