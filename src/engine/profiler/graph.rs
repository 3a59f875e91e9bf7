//! The frame-time graph: a bar for each frame, with the main thread's share of it in gold.

use glam::vec2;

use super::history::{FRAMES, History};
use super::style;
use crate::engine::gfx::{Align, Canvas, Colour, Panel, Rect};

/// In milliseconds: a frame at 60 a second.
const BUDGET: f32 = 1000.0 / 60.0;

/// How many frames before the newest the bar is, this far across the graph from 0 to 1.
pub fn age_at(across: f32) -> usize {
    ((1.0 - across) * FRAMES as f32) as usize
}

/// `picked` is the age of the bar to mark.
pub fn draw(canvas: &mut Canvas, rect: Rect, history: &History, picked: Option<usize>) {
    let slowest = history.0.iter().fold(0.0, |most, frame| frame.milliseconds().max(most));
    // The scale goes in doublings, so that it holds still.
    let frames_high = ((slowest / BUDGET).ceil() as u32).clamp(2, 1 << 12).next_power_of_two();
    let per_millisecond = rect.height() / (frames_high as f32 * BUDGET);
    canvas.panel(Panel::new(rect, 0.0, Colour::BLACK.faded(0.45)));

    let pitch = rect.width() / FRAMES as f32;
    for (age, frame) in history.0.iter().rev().enumerate() {
        let (left, interval) = (rect.max.x - (age + 1) as f32 * pitch, frame.milliseconds());
        let colour = match interval > 1.5 * BUDGET {
            _ if picked == Some(age) => {
                let column = Rect::new(left, rect.min.y, pitch, rect.height()).grown(2.0);
                canvas.panel(Panel::new(column, 1.0, style::BRIGHT.faded(0.35)));
                style::BRIGHT
            }
            true => style::LATE.faded(0.75),
            false => style::ON_TIME.faded(0.75),
        };
        for (time, colour) in [(interval, colour), (frame.measures.cpu_milliseconds(), style::GOLD)]
        {
            let height = (time * per_millisecond).min(rect.height());
            let bar = Rect::new(left, rect.max.y - height, pitch, height);
            canvas.panel(Panel::new(bar, 0.0, colour));
        }
    }
    let budget = Rect::new(rect.min.x, rect.max.y - BUDGET * per_millisecond, rect.width(), 1.0);
    canvas.panel(Panel::new(budget, 0.0, style::BRIGHT.faded(0.6)));
    let small = style::plain(11.0, style::DIM).aligned(Align::Left).outlined(0.1, Colour::BLACK);
    let top = (frames_high as f32 * BUDGET + 0.5) as u32;
    canvas.text(&format!("{top} ms"), rect.min + vec2(3.0, 7.0), &small);
}
