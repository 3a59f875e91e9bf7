//! Where everything goes on Stack's screen, upright or on its side.

use glam::{Vec2, vec2};

use super::tiles::TILE;
use crate::engine::gfx::{Rect, Transform};
use crate::rules::stack::{TILE_SIZE, Tile};
use crate::ui::hud::MARGIN;
use crate::ui::{TARGET, Viewport};

/// The tray's frame round its slots.
pub const RIM: f32 = 8.0;
const GAP: f32 = 7.0;
/// Past this width a tile looks coarse, not generous.
const LARGEST_TILE: f32 = 76.0;
const SMALL_TILE: f32 = 44.0;
/// Where tiles would be narrower than this many logical pixels, the board can be zoomed.
const TINY_TILE: f32 = 36.0;
/// For two buttons side by side.
const ZOOM_BUTTONS: Vec2 = vec2(2.0 * TARGET + 4.0, TARGET);

/// The sizes of what shares a column with the heap.
#[derive(Clone, Copy)]
struct Spacing {
    gap: f32,
    tools: f32,
    widest_slot: f32,
    /// The shelf's tiles beside the tray's.
    shelf_scale: f32,
    shelf_board: f32,
}

const ROOMY: Spacing =
    Spacing { gap: GAP, tools: 54.0, widest_slot: 48.0, shelf_scale: 0.85, shelf_board: 16.0 };
const CLOSE: Spacing =
    Spacing { gap: 1.0, tools: TARGET, widest_slot: 37.0, shelf_scale: 1.1, shelf_board: 5.0 };

#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub status: Rect,
    /// The slots, without the frame.
    pub tray: Rect,
    pub shelf: Rect,
    pub tools: Rect,
    /// Standing on the middle of its bottom edge. Upright, it peeps from the corner instead.
    pub rabbit: Rect,
    /// Where a notice hides no tile, if that is not at the top.
    pub notices: Option<Rect>,
    /// All the room that the tiles may take.
    pub room: Rect,
    /// Where the tiles lie.
    pub board: Rect,
    /// Has the buttons for zooming at its right end, if the board can be zoomed.
    pub zoom_bar: Option<Rect>,
    /// Whether it is the heap, the shelf and the tray alone.
    pub is_bare: bool,
    /// The level's own extent, in the art's pixels.
    extent: Rect,
    slots: usize,
}

/// A tile's place in the art's pixels.
pub fn spot(tile: Tile) -> Rect {
    let min = vec2(tile.x().into(), tile.y().into()) / f32::from(TILE_SIZE) * TILE;
    Rect { min, max: min + TILE }
}

/// The least that holds all these tiles, in the art's pixels.
pub fn extent(tiles: &[Tile]) -> Rect {
    let spots = tiles.iter().map(|&tile| spot(tile));
    spots.reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) }).unwrap_or_default()
}

impl Layout {
    /// A level that `may_shelve` has room kept for the shelf from the start, so that the heap never
    /// moves. Where that would make tiles too small for a finger, the rest is set closer.
    pub fn new(viewport: &Viewport, tiles: &[Tile], slots: usize, may_shelve: bool) -> Self {
        let best = |zooms| {
            let [roomy, close] = [ROOMY, CLOSE]
                .map(|spacing| Self::spaced(spacing, viewport, tiles, slots, may_shelve, zooms));
            let is_small = roomy.scale() * TILE.x < SMALL_TILE;
            if is_small && close.board.width() > roomy.board.width() + 1.0 { close } else { roomy }
        };
        let fixed = best(false);
        if fixed.scale() * TILE.x < viewport.units(TINY_TILE) { best(true) } else { fixed }
    }

    /// The heap over the tray, filling `room`.
    pub fn bare(mut room: Rect, tiles: &[Tile], slots: usize, has_shelf: bool) -> Self {
        let pitch = ((room.width() - 2.0 * RIM - 4.0) / slots as f32).min(0.09 * room.height());
        let size = vec2(pitch * slots as f32, pitch * TILE.y / TILE.x);
        let tray = Rect::centred(room.cut_bottom(size.y + 2.0 * RIM + 4.0).centre(), size);
        let shelf = room.cut_bottom(f32::from(has_shelf) * (size.y + 10.0));
        let shelf = Rect::new(tray.min.x, shelf.min.y, size.x, shelf.height().min(size.y));
        let (extent, room) = (extent(tiles), room.grown(-5.0));
        let scale = Transform::fitting(extent, room).scale.min(LARGEST_TILE / TILE.x);
        let board = Rect::centred(room.centre(), extent.size() * scale);
        let is_bare = true;
        Self { status: tray, tray, shelf, room, board, is_bare, extent, slots, ..Self::default() }
    }

    fn spaced(
        spacing: Spacing,
        viewport: &Viewport,
        tiles: &[Tile],
        slots: usize,
        may_shelve: bool,
        zooms: bool,
    ) -> Self {
        let extent = extent(tiles);
        let mut room = viewport.rect.grown(-MARGIN);
        let mut column = if viewport.landscape {
            // Board and column stay together in the middle of a wide window.
            let width = (0.44 * room.width()).min(340.0);
            let board_width =
                (room.height() * extent.width() / extent.height()).max(room.height()) + 40.0;
            room = room.grown_by(-Vec2::X * ((room.width() - width - board_width) / 2.0).max(0.0));
            let column = room.cut_right(width);
            room = room.grown(-GAP);
            column.grown_by(-Vec2::Y * ((column.height() - 470.0) / 2.0).max(0.0))
        } else {
            Rect::centred(room.centre(), vec2(room.width().min(400.0), room.height()))
        };

        let top = column.cut_top(TARGET);
        let clear_of_pause =
            (viewport.rect.max.x - MARGIN - TARGET - GAP - top.centre().x).min(114.0);
        let status = match viewport.landscape {
            true => Rect::centred(
                top.centre() - Vec2::X * (114.0 - clear_of_pause),
                vec2(228.0, TARGET),
            ),
            false => Rect::centred(top.centre(), vec2(228.0, TARGET)),
        };
        let tools = column.cut_bottom(spacing.tools);
        let pitch = ((column.width() - 2.0 * RIM) / slots as f32).min(spacing.widest_slot);
        let tray_size = vec2(pitch * slots as f32, pitch * TILE.y / TILE.x);
        column.cut_bottom(spacing.gap + 2.0);
        let tray = Rect::centred(column.cut_bottom(tray_size.y + 2.0 * RIM).centre(), tray_size);
        let shelf_height =
            f32::from(may_shelve) * (spacing.shelf_scale * tray_size.y + spacing.shelf_board);
        let mut shelf = column.cut_bottom(shelf_height).grown_by(-Vec2::X * RIM);
        shelf.cut_bottom(spacing.shelf_board.min(shelf_height));

        let zoom_bar = zooms.then(|| match viewport.landscape {
            true => { column }
                .cut_left(ZOOM_BUTTONS.x)
                .cut_bottom(ZOOM_BUTTONS.y + GAP)
                .cut_top(ZOOM_BUTTONS.y),
            false => column.cut_bottom(ZOOM_BUTTONS.y),
        });
        let (rabbit, board);
        if viewport.landscape {
            if zooms {
                // A zoomed board fills its room, and on a phone the status reaches into that.
                room.max.x = room.max.x.min(status.min.x - GAP);
            }
            let height = (column.height() - 50.0).min(215.0);
            (rabbit, board) = (
                Rect::centred(column.centre() - Vec2::Y * 0.09 * height, vec2(0.6, 1.0) * height),
                room,
            );
        } else {
            rabbit = Rect::new(top.min.x, 1.0, TARGET, TARGET + 8.0);
            board =
                Rect { min: vec2(room.min.x, column.min.y), max: vec2(room.max.x, column.max.y) }
                    .grown_by(-Vec2::Y * spacing.gap);
        }
        let scale = Transform::fitting(extent, board).scale.min(LARGEST_TILE / TILE.x);
        let (room, board) = (board, Rect::centred(board.centre(), extent.size() * scale));
        Self {
            status,
            tray,
            shelf,
            tools: tools.grown_by(-Vec2::X * 4.0),
            rabbit,
            notices: viewport.landscape.then_some(column),
            room,
            board,
            zoom_bar,
            is_bare: false,
            extent,
            slots,
        }
    }

    /// From the art's pixels to the heap's.
    pub fn scale(&self) -> f32 {
        self.board.width() / self.extent.width()
    }

    /// How many times larger the camera may show the board.
    pub fn greatest_zoom(&self) -> f32 {
        self.zoom_bar.map_or(1.0, |_| (LARGEST_TILE / TILE.x / self.scale()).max(1.0))
    }

    pub fn on_board(&self, tile: Tile) -> Rect {
        Transform::fitting(self.extent, self.board).apply_rect(spot(tile))
    }

    pub fn slot(&self, slot: usize) -> Rect {
        let slot = self.tray.column(slot, self.slots, 0.0);
        Rect::centred(slot.centre(), slot.size() * 0.97)
    }

    /// The first three slots are in the middle, and the rest go outwards on both sides. They
    /// overlap if too many have been `used`.
    pub fn on_shelf(&self, slot: usize, used: usize) -> Rect {
        let size = TILE * (self.shelf.height() - 2.0).max(1.0) / TILE.y;
        let pitch =
            (size.x + 8.0).min((self.shelf.width() - size.x) / (used / 2 * 2).max(6) as f32);
        let from_middle = match slot {
            0..=2 => slot as f32 - 1.0,
            _ => slot.div_ceil(2) as f32 * if slot.is_multiple_of(2) { -1.0 } else { 1.0 },
        };
        Rect::centred(self.shelf.centre() + vec2(from_middle * pitch, 1.0), size)
    }
}
