//! What the picture shows in place of the scene's own colours.

use glam::{Vec2, vec2};

use super::{Area, overlay, style};
use crate::engine::gfx::{Atlas, Canvas, Colour, OVERDRAW_STEP, Panel, Placement, Rect};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Game,
    Overdraw,
    Outlines,
    Atlas,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Game, Self::Overdraw, Self::Outlines, Self::Atlas];

    pub fn name(self) -> &'static str {
        ["game", "overdraw", "outlines", "atlas"][self as usize]
    }

    pub(super) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub(super) fn draw(self, canvas: &mut Canvas, area: Area) {
        match self {
            Self::Game => {}
            Self::Overdraw => {
                canvas.list.reveal_overdraw();
                draw_legend(canvas, area);
            }
            Self::Outlines => canvas.list.reveal_outlines(),
            Self::Atlas => draw_atlas(canvas, area),
        }
    }
}

/// Draws the colour that stands for each number of layers.
fn draw_legend(canvas: &mut Canvas, area: Area) {
    const LAYERS: [u8; 8] = [1, 2, 3, 4, 6, 8, 12, 20];
    let side = 24.0 * area.logical_pixel;
    let size = vec2(LAYERS.len() as f32 * side, side);
    let legend = Rect::centred(area.safe.max - size / 2.0 - side / 2.0, size);
    canvas.panel(Panel::new(legend.grown(side / 8.0), side / 8.0, Colour::BLACK));
    for (index, layers) in LAYERS.into_iter().enumerate() {
        let swatch = legend.column(index, LAYERS.len(), 0.0);
        let colour = Colour(OVERDRAW_STEP.0.map(|step| step.saturating_mul(layers)));
        canvas.panel(Panel::new(swatch, 0.0, colour));
        canvas.text(&layers.to_string(), swatch.centre(), &style::outlined(0.6 * side));
    }
}

fn draw_atlas(canvas: &mut Canvas, area: Area) {
    let (layers, mut room) = (canvas.atlas.usage().layers, area.safe);
    canvas.panel(Panel::new(area.whole.grown(4.0), 0.0, Colour::hex(0x18181f)));
    if room.width() > room.height() {
        room.cut_left(overlay::OUTER_WIDTH * area.logical_pixel);
    }
    let side_in = |columns: u32| {
        (room.width() / columns as f32).min(room.height() / layers.div_ceil(columns) as f32)
    };
    let wider = |best: u32, columns| if side_in(columns) > side_in(best) { columns } else { best };
    let columns = (1..=layers).fold(1, wider);
    let side = side_in(columns);
    for layer in 0..layers {
        let place = vec2((layer % columns) as f32, (layer / columns) as f32) + 0.5;
        let square = Rect::centred(room.min + place * side, Vec2::splat(0.97 * side));
        canvas.panel(Panel::new(square, 0.0, Colour::hex(0x3a3a48)));
        let placement = Placement::at(square.centre()).scaled(square.width());
        canvas.list.sprite(&Atlas::layer(layer), placement);
        let label = style::outlined(16.0 * area.logical_pixel);
        canvas.text(&layer.to_string(), square.max - label.size, &label);
    }
}
