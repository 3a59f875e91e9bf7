//! Where everything goes on Stack's screen, upright or on its side.

use glam::{Vec2, vec2};

use super::tiles::TILE;
use crate::engine::gfx::{Rect, Transform};
use crate::rules::stack::{Level, TILE_SIZE, Tile, Tool};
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

/// On its side, the least and the greatest width of the column of figures and buttons.
const COLUMN: [f32; 2] = [160.0, 200.0];
const TALL_STATUS: f32 = 76.0;
const RABBIT: Vec2 = vec2(130.0, 170.0);

/// The sizes of what shares a column with the heap, upright.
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
    /// The axis that the slots run along: 0 across, or 1 down.
    pub tray_axis: usize,
    pub shelf: Rect,
    tools: Rect,
    /// Standing on the middle of its bottom edge. It is empty where there is no room for it.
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

/// Takes the shelf off the bottom of `column`, if the level has a tool that needs it.
fn cut_shelf(column: &mut Rect, level: &Level, spacing: Spacing, slot_height: f32) -> Rect {
    let may_shelve = level.relaxed() || level.tool(Tool::Shelve) + level.tool(Tool::Revive) > 0;
    let height = f32::from(may_shelve) * (spacing.shelf_scale * slot_height + spacing.shelf_board);
    let mut shelf = column.cut_bottom(height);
    shelf.cut_bottom(spacing.shelf_board.min(height));
    shelf
}

impl Layout {
    /// Room for the shelf is kept from the start, so that the heap never moves. Where that would make
    /// tiles too small for a finger, the rest is set closer.
    pub fn new(viewport: &Viewport, level: &Level) -> Self {
        let best = |zooms| {
            if viewport.landscape {
                return Self::on_its_side(viewport, level, zooms);
            }
            let [roomy, close] =
                [ROOMY, CLOSE].map(|spacing| Self::upright(spacing, viewport, level, zooms));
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
        let heap = Self::of_heap(tiles, slots, room.grown(-5.0));
        Self { status: tray, tray, shelf, is_bare: true, ..heap }
    }

    /// The heap alone, as large as fits in `room`.
    fn of_heap(tiles: &[Tile], slots: usize, room: Rect) -> Self {
        let extent = extent(tiles);
        let scale = Transform::fitting(extent, room).scale.min(LARGEST_TILE / TILE.x);
        let board = Rect::centred(room.centre(), extent.size() * scale);
        Self { room, board, extent, slots, ..Self::default() }
    }

    /// From the top: the figures, the heap, the shelf, the tray and the tools.
    fn upright(spacing: Spacing, viewport: &Viewport, level: &Level, zooms: bool) -> Self {
        let (room, slots) = (viewport.rect.grown(-MARGIN), level.tray());
        let mut column = Rect::centred(room.centre(), vec2(room.width().min(400.0), room.height()));
        let top = column.cut_top(TARGET);
        let tools = column.cut_bottom(spacing.tools).grown_by(-Vec2::X * 4.0);
        let pitch = ((column.width() - 2.0 * RIM) / slots as f32).min(spacing.widest_slot);
        let tray_size = vec2(pitch * slots as f32, pitch * TILE.y / TILE.x);
        column.cut_bottom(spacing.gap + 2.0);
        let tray = Rect::centred(column.cut_bottom(tray_size.y + 2.0 * RIM).centre(), tray_size);
        let shelf = cut_shelf(&mut column, level, spacing, tray_size.y).grown_by(-Vec2::X * RIM);
        let zoom_bar = zooms.then(|| column.cut_bottom(ZOOM_BUTTONS.y));
        let room =
            Rect { min: vec2(room.min.x, column.min.y), max: vec2(room.max.x, column.max.y) };
        Self {
            status: Rect::centred(top.centre(), vec2(228.0, TARGET)),
            tray,
            shelf,
            tools,
            rabbit: Rect::new(top.min.x, 1.0, TARGET, TARGET + 8.0),
            zoom_bar,
            ..Self::of_heap(level.tiles(), slots, room.grown_by(-Vec2::Y * spacing.gap))
        }
    }

    /// From the left: the heap, the tray on end, and a column of the figures, the shelf and the
    /// tools. The rabbit gets only room that the heap cannot use.
    fn on_its_side(viewport: &Viewport, level: &Level, zooms: bool) -> Self {
        let (mut room, slots) = (viewport.rect.grown(-MARGIN), level.tray());
        let tallest_slot = ROOMY.widest_slot * TILE.y / TILE.x;
        let pitch = ((room.height() - 2.0 * RIM - 4.0) / slots as f32).min(tallest_slot);
        let tray_size = vec2(pitch * TILE.x / TILE.y, pitch * slots as f32);
        let tray_width = tray_size.x + 2.0 * (RIM + GAP);

        // A fan of layers and a zoomed heap are wider than the heap itself.
        let least = if zooms || level.is_open() { 1.5 * room.height() } else { 0.0 };
        let heap = Self::of_heap(level.tiles(), slots, room.grown(-GAP));
        let heap_width = (heap.board.width() + 2.0 * GAP).max(least);
        let spare = room.width() - heap_width - tray_width;
        let column_width = (spare / 2.0).clamp(COLUMN[0], COLUMN[1]);
        // In a wide window the heap is in the middle, and the rest keeps beside it.
        room.cut_right(((spare - 2.0 * column_width - tray_width) / 2.0).max(0.0));
        let mut column = room.cut_right(column_width);
        let tray = Rect::centred(room.cut_right(tray_width).centre(), tray_size);
        let left = room.cut_left((room.width() - heap_width).max(0.0));

        column = column.grown_by(-Vec2::Y * ((column.height() - 470.0) / 2.0).max(0.0));
        let mut top = column.cut_top(TARGET);
        column.cut_top(4.0);
        let tools = column.cut_bottom(2.0 * ROOMY.tools + GAP).grown_by(-Vec2::X * 2.0);
        let shelf = cut_shelf(&mut column, level, CLOSE, 0.8 * tallest_slot).moved(Vec2::Y * -14.0);
        let stage = if left.width() >= 0.6 * RABBIT.x { left } else { Rect::default() };
        let mut rabbit = { stage }.cut_right(stage.width().min(1.4 * RABBIT.x));
        rabbit = Rect::centred(rabbit.centre(), RABBIT * (rabbit.width() / RABBIT.x).min(1.0));
        if stage != left && !zooms {
            rabbit = Rect::new(top.min.x + GAP, top.min.y - 5.0, TARGET, TARGET + 8.0);
        }
        Self {
            status: { column }.cut_top(TALL_STATUS),
            tray,
            tray_axis: 1,
            shelf,
            tools,
            rabbit,
            notices: Some(if left.width() >= column_width { left } else { column }),
            zoom_bar: zooms.then(|| top.cut_left(ZOOM_BUTTONS.x)),
            ..Self::of_heap(level.tiles(), slots, room.grown(-GAP))
        }
    }

    /// The place of one of `count` buttons. Beside an upright tray they are in two rows.
    pub fn tool(&self, index: usize, count: usize) -> Rect {
        let gap = if count > 4 { 3.0 } else { 9.0 };
        let (mut room, mut columns) = (self.tools, count);
        if self.tray_axis == 1 {
            columns = count.div_ceil(2);
            let is_upper = count > 1 && index < columns;
            room = if is_upper { room.cut_top(ROOMY.tools) } else { room.cut_bottom(ROOMY.tools) };
        }
        if count == 1 {
            room = Rect::centred(room.centre(), room.size().with_x(room.width().min(180.0)));
        }
        room.column(index % columns, columns, gap)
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
        let (along, mut size) = (Vec2::AXES[self.tray_axis], self.tray.size());
        size[self.tray_axis] /= self.slots as f32;
        Rect::centred(self.tray.min + size * (0.5 + along * slot as f32), size * 0.97)
    }

    /// The first three slots are in the middle, and the rest go outwards on both sides. They
    /// overlap if too many have been `used`.
    pub fn on_shelf(&self, slot: usize, used: usize) -> Rect {
        let size = TILE * (self.shelf.height() - 2.0).max(1.0) / TILE.y;
        // A wide shelf is spaced for seven from the start, so that nothing on it slides.
        let gaps = (used / 2 * 2).max(if self.tray_axis == 0 { 6 } else { 2 });
        let pitch = (size.x + 8.0).min((self.shelf.width() - size.x) / gaps as f32);
        let from_middle = match slot {
            0..=2 => slot as f32 - 1.0,
            _ => slot.div_ceil(2) as f32 * if slot.is_multiple_of(2) { -1.0 } else { 1.0 },
        };
        Rect::centred(self.shelf.centre() + vec2(from_middle * pitch, 1.0), size)
    }
}
