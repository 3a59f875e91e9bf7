//! Where the editor's parts go: upright, the panel is above and below the board; on its side, to the right.

use glam::{Vec2, vec2};

use crate::engine::gfx::Rect;
use crate::ui::hud::MARGIN;
use crate::ui::{TARGET, Viewport};

pub const GAP: f32 = 4.0;
const PITCH: f32 = TARGET + GAP;
const TOOLS: f32 = 54.0;
/// The strip's height when it has no button.
const THIN_STRIP: f32 = 28.0;
const PANEL_WIDTHS: [f32; 2] = [6.0 * PITCH + 8.0, 9.0 * PITCH];
/// Cells and tiles are 128 of the art's pixels wide.
const ART_SIDE: f32 = 128.0;
/// The board can zoom if they would be narrower than this many units, and as far as `LARGEST`.
const SMALLEST: f32 = 32.0;
const LARGEST: f32 = 56.0;
/// A small board is not drawn with cells wider than this.
const WIDEST: f32 = 84.0;

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// Back, the proof and Play.
    pub bar: Rect,
    /// It has a place only where there is room to spare.
    pub title: Option<Rect>,
    /// Goals and moves, or the layers; and the zoom.
    pub strip: Rect,
    pub tools: Rect,
    palette: Rect,
    columns: usize,
    /// How many buttons the palette has room for.
    pub slots: usize,
    pub board: Rect,
    /// From the art's pixels to units, with all of the board in view.
    pub scale: f32,
}

impl Layout {
    /// For a board of this size in the art's pixels.
    pub fn new(viewport: &Viewport, board: Vec2, brushes: usize, has_layers: bool) -> Self {
        let thin = Self::with_strip(viewport, board, brushes, THIN_STRIP);
        if has_layers || thin.most_zoom() > 1.0 {
            return Self::with_strip(viewport, board, brushes, TARGET);
        }
        thin
    }

    pub fn most_zoom(&self) -> f32 {
        let side = self.scale * ART_SIDE;
        if side < SMALLEST { LARGEST / side } else { 1.0 }
    }

    pub fn slot(&self, index: usize) -> Rect {
        let row =
            self.palette.moved(Vec2::Y * PITCH * (index / self.columns) as f32).cut_top(TARGET);
        row.column(index % self.columns, self.columns, GAP)
    }

    fn with_strip(viewport: &Viewport, board: Vec2, brushes: usize, strip: f32) -> Self {
        let mut free = viewport.rect.grown(-MARGIN);
        let width =
            if viewport.landscape { PANEL_WIDTHS[0] } else { free.width().min(PANEL_WIDTHS[1]) };
        let columns = ((width + GAP) / PITCH) as usize;
        let fixed = PITCH + strip + GAP + TOOLS;
        // Upright, the palette gets what a board of the full width leaves, and at least two rows.
        // A board that must zoom can use any height.
        let for_board = match free.width() / board.x {
            _ if viewport.landscape => 0.0,
            scale if scale * ART_SIDE < SMALLEST => free.height(),
            scale => scale * board.y + 2.0 * GAP,
        };
        let spare = free.height() - fixed - for_board;
        let rows = ((spare / PITCH) as usize).max(2).min(brushes.div_ceil(columns));
        let (palette, slots) = (rows as f32 * PITCH, rows * columns);
        let title = if spare >= palette + PITCH { PITCH } else { 0.0 };

        let mut panel = match viewport.landscape {
            true => {
                // The board and the panel stand side by side in the middle.
                let wanted =
                    (free.height() / board.y).min(WIDEST / ART_SIDE) * board.x + width + 24.0;
                free = free.grown_by(-Vec2::X * (free.width() - wanted).max(0.0) / 2.0);
                let side = free.cut_right(width);
                free.cut_right(MARGIN);
                Rect::centred(side.centre(), vec2(width, fixed + palette + title))
            }
            false => Rect::centred(free.centre(), vec2(width, free.height())),
        };
        let bar = panel.cut_top(PITCH).cut_top(TARGET);
        let title = (title > 0.0).then(|| panel.cut_top(PITCH).cut_top(TARGET));
        let palette = panel.cut_bottom(palette).cut_bottom(palette - GAP);
        let tools = panel.cut_bottom(TOOLS);
        let strip = panel.cut_bottom(strip + GAP).cut_top(strip);
        if !viewport.landscape {
            (free.min.y, free.max.y) = (panel.min.y, panel.max.y - GAP);
        }
        let scale = (free.size() / board).min_element().min(WIDEST / ART_SIDE);
        Self { bar, title, strip, tools, palette, columns, slots, board: free, scale }
    }
}
