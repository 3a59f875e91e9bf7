//! A bar chart of recent results.

use glam::{Vec2, vec2};

use super::{Canvas, style};
use crate::engine::gfx::{Align, Panel, Rect};

#[derive(Clone)]
pub struct Chart {
    /// Oldest first: each bar's value, and whether that game was won.
    pub bars: Vec<(u64, bool)>,
    /// The text shown while there are no bars.
    pub empty: String,
}

impl Chart {
    /// How many bars there is room for.
    pub const BARS: usize = 20;

    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.panel(Panel::new(rect, 12.0, style::NIGHT).down_to(style::VIOLET));
        canvas.panel(Panel::new(rect, 12.0, style::AMBER).rim(1.5));
        let Some(highest) = self.bars.iter().map(|(height, _)| (*height).max(1)).max() else {
            return canvas.paragraph(&self.empty, rect.grown(-8.0), &style::CAPTION);
        };
        let mut plot = rect.grown_by(-vec2(10.0, 12.0));
        let (axis, small) = (plot.cut_left(34.0), style::CAPTION.sized(12.5).aligned(Align::Right));
        for (part, figure) in [(0.0, highest), (0.5, highest / 2), (1.0, 0)] {
            canvas.value(figure, axis.at(1.0, part) - Vec2::X * 5.0, 32.0, &small);
            let line = Rect::centred(plot.at(0.5, part), vec2(plot.width(), 1.0));
            canvas.panel(Panel::new(line, 0.0, style::LAVENDER.faded(0.25)));
        }
        for (index, &(height, won)) in self.bars.iter().enumerate() {
            let mut column = plot.column(index, Self::BARS, 3.0);
            let bar = column.cut_bottom((plot.height() * height as f32 / highest as f32).max(2.5));
            // A loss is hollow as well as dull, so that it differs from a win by more than colour.
            canvas.panel(match won {
                true => Panel::new(bar, 2.5, style::GOLD).down_to(style::AMBER),
                false => Panel::new(bar, 2.5, style::LAVENDER).rim(1.3),
            });
        }
    }
}
