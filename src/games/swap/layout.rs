//! Where everything goes on Swap's screen, upright or on its side.

use glam::{Vec2, vec2};

use super::board::{self, CELL, FRAME};
use super::cauldron;
use crate::engine::gfx::{Rect, Transform};
use crate::rules::swap::Level;
use crate::ui::hud::MARGIN;
use crate::ui::{TARGET, Viewport};

pub const MOST_GOALS: usize = 4;
/// The room that the shelf takes under the frame.
const SHELF: f32 = 16.0;
/// Upright, the least that is kept below the shelf for the rabbit and the cauldron.
const LEAST_GROUND: f32 = 106.0;
/// On its side, the least that is kept on each side of the board.
const LEAST_WING: f32 = 150.0;
/// Past this a small board looks coarse, not generous.
const LARGEST_CELL: f32 = 84.0;

/// Upright, the height of the plaque of goals.
const GOALS_HEIGHT: f32 = 70.0;
/// The same over a bare board.
const BARE_GOALS: f32 = 40.0;

/// The parts of the plaque of a level with goals, and the tablet beside it.
#[derive(Clone, Copy, Default)]
pub struct GoalPlaces {
    pub caption: Rect,
    pub counters: [Rect; MOST_GOALS],
    /// Whether each count has room beside its counter.
    pub is_wide: bool,
    pub meter: Rect,
    pub score: Rect,
}

pub struct Layout {
    /// From board units.
    pub board: Transform,
    /// The cells.
    pub inside: Rect,
    /// The score, or else the goals.
    pub plaque: Rect,
    pub goals: Option<GoalPlaces>,
    /// From the cauldron's art, with its feet at the origin.
    pub cauldron: Transform,
    pub rabbit_feet: Vec2,
    pub rabbit_height: f32,
    /// Over the rabbit, clear of the board and the figures.
    pub notices: Rect,
}

impl Default for Layout {
    fn default() -> Self {
        let (board, cauldron) = (Transform::IDENTITY, Transform::IDENTITY);
        Self {
            board,
            inside: Rect::default(),
            plaque: Rect::default(),
            goals: None,
            cauldron,
            rabbit_feet: Vec2::ZERO,
            rabbit_height: 0.0,
            notices: Rect::default(),
        }
    }
}

impl Layout {
    pub fn new(viewport: &Viewport, level: &Level, largest_cell: Option<f32>) -> Self {
        let (screen, area) = (viewport.rect, board::area(level).grown(FRAME));
        let goals = level.goals().len();
        let mut room = screen.grown_by(-vec2(MARGIN - 1.0, MARGIN + 2.0));
        if viewport.landscape {
            room = room.grown_by(-Vec2::X * LEAST_WING);
        } else {
            room.cut_top(if goals > 0 { GOALS_HEIGHT + 2.0 } else { TARGET + 6.0 });
            room.cut_bottom(LEAST_GROUND - MARGIN);
        }
        room.cut_bottom(if viewport.landscape { SHELF + 8.0 } else { SHELF });
        let largest = largest_cell.unwrap_or(LARGEST_CELL) / CELL;
        let size = area.size() * Transform::fitting(area, room).scale.min(largest);
        // Upright, spare height goes mostly to the ground, where the rabbit can use it.
        let lift =
            if viewport.landscape { 0.0 } else { ((room.height() - size.y) * 0.3).min(34.0) };
        let frame = Rect::centred(room.centre() - Vec2::Y * lift, size);
        let board = Transform::fitting(area, frame);
        let layout =
            Self { board, inside: board.apply_rect(board::area(level)), ..Self::default() };
        match viewport.landscape {
            true => layout.with_wings(screen, frame, goals),
            false => layout.with_ground(screen, frame, goals),
        }
    }

    /// Takes the meter of stars off the plaque of goals.
    pub fn drop_score(&mut self, is_landscape: bool) {
        match &mut self.goals {
            Some(goals) if is_landscape => self.plaque.max.y -= goals.meter.height() - 6.0,
            Some(goals) => goals.caption.max.x = goals.meter.max.x,
            None => {}
        }
    }

    /// The board alone in `room`, under a strip of its goals if it has any.
    pub fn bare(mut room: Rect, level: &Level) -> Self {
        let (area, goals) = (board::area(level).grown(FRAME), level.goals().len());
        let strip = if goals > 0 { BARE_GOALS } else { 0.0 };
        room.cut_top(strip);
        let size = area.size() * Transform::fitting(area, room).scale.min(LARGEST_CELL / CELL);
        let frame = Rect::centred(room.centre(), size);
        let board = Transform::fitting(area, frame);
        let width = (98.0 * goals as f32 + 12.0).min(room.width());
        let plaque =
            Rect::centred(frame.at(0.5, 0.0) - Vec2::Y * (strip / 2.0), vec2(width, strip - 2.0));
        let counters = |room: Rect| counters(room.grown_by(-vec2(4.0, 1.0)), goals, goals, true);
        let goals = (goals > 0).then(|| GoalPlaces {
            counters: counters(plaque),
            is_wide: true,
            ..Default::default()
        });
        let inside = board.apply_rect(board::area(level));
        Self {
            board,
            inside,
            plaque: if goals.is_some() { plaque } else { inside },
            goals,
            ..Self::default()
        }
    }

    fn with_wings(self, screen: Rect, frame: Rect, goals: usize) -> Self {
        let wing = frame.min.x.min(290.0);
        let [left, right] = [frame.min.x - wing / 2.0, frame.max.x + wing / 2.0];
        let floor = screen.centre().y + (0.33 * screen.height()).min(175.0);
        let width = (wing * 0.72).min(0.4 * screen.height());
        let cauldron = Transform::new(vec2(right, floor), width / 310.0);

        let breadth = (wing - 22.0).min(190.0);
        let across = if goals == 3 && breadth > 165.0 { 3 } else { goals.min(2) };
        let (height, highest) = match goals {
            0 => (88.0, TARGET + 2.0 * MARGIN),
            _ => (58.0 + 54.0 * goals.div_ceil(across) as f32, MARGIN),
        };
        let top = (floor - 1.08 * width - 40.0 - height).max(highest);
        let plaque = Rect::new(left - breadth / 2.0, top, breadth, height);
        let goals = (goals > 0).then(|| {
            let mut inner = plaque.grown_by(-vec2(11.0, 4.0));
            let (caption, meter) = (inner.cut_top(24.0), inner.cut_bottom(24.0));
            let brim = floor - cauldron.scale * cauldron::HEIGHT;
            let score = Rect::centred(vec2(right, (brim - 76.0).max(96.0)), vec2(84.0, 76.0));
            let counters = counters(inner, goals, across, false);
            GoalPlaces { caption, counters, is_wide: false, meter, score }
        });
        let rabbit_height = (1.08 * width).min(floor - plaque.max.y - 12.0);
        let rabbit_feet = vec2(left, floor);
        let notices = Rect {
            min: vec2(left - wing / 2.0 + MARGIN, plaque.max.y + MARGIN),
            max: vec2(frame.min.x - MARGIN, (floor + 40.0).min(screen.max.y - MARGIN)),
        };
        Self { plaque, goals, cauldron, rabbit_feet, rabbit_height, notices, ..self }
    }

    fn with_ground(self, screen: Rect, frame: Rect, goals: usize) -> Self {
        let ground = screen.max.y - frame.max.y - SHELF;
        let height = (ground - 8.0).min(150.0);
        let floor = vec2(screen.centre().x, screen.max.y - (ground - height) / 2.0 + 2.0);
        let depth = if goals > 0 { GOALS_HEIGHT } else { TARGET };
        let plaque = Rect::new(screen.centre().x - 114.0, MARGIN, 228.0, depth);
        let goals = (goals > 0).then(|| {
            let mut inner = plaque.grown_by(-vec2(10.0, 4.0));
            let mut meter = inner.cut_bottom(18.0);
            let caption = meter.cut_left(72.0);
            meter.cut_left(3.0);
            let score = Rect::new(plaque.min.x - 61.0, MARGIN, 57.0, depth);
            let is_wide = goals <= 2;
            let counters = counters(inner, goals, goals, is_wide);
            GoalPlaces { caption, counters, is_wide, meter, score }
        });
        Self {
            plaque,
            goals,
            cauldron: Transform::new(floor + Vec2::X * 0.2 * height, height / cauldron::HEIGHT),
            rabbit_feet: floor - Vec2::X * 0.72 * height,
            rabbit_height: height,
            notices: Rect {
                min: vec2(MARGIN, frame.max.y + 2.0),
                max: vec2(floor.x - 0.08 * height, screen.max.y - 2.0),
            },
            ..self
        }
    }
}

/// Squares for `count` counters, in centred rows of `across`.
fn counters(room: Rect, count: usize, across: usize, is_wide: bool) -> [Rect; MOST_GOALS] {
    let (widest, shift) = if is_wide { (98.0, vec2(-16.0, 1.0)) } else { (66.0, Vec2::NEG_Y) };
    let rows = count.div_ceil(across);
    let pitch = vec2((room.width() / across as f32).min(widest), room.height() / rows as f32);
    std::array::from_fn(|index| {
        let (row, column) = (index / across, index % across);
        let in_row = count.saturating_sub(row * across).min(across);
        let offset = vec2(column as f32, row as f32) + 0.5 - vec2(in_row as f32, rows as f32) / 2.0;
        Rect::centred(
            room.centre() + shift + offset * pitch,
            Vec2::splat((pitch.x - 10.0).min(pitch.y - 4.0)),
        )
    })
}
