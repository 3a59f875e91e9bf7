//! Where everything goes on Swap's screen, upright or on its side.

use glam::{Vec2, vec2};

use super::board::{self, CELL, FRAME};
use super::cauldron;
use crate::gfx::{Rect, Transform};
use crate::rules::swap::Level;
use crate::screens::hud::MARGIN;
use crate::ui::{TARGET, Viewport};

/// The room that the shelf takes under the frame.
const SHELF: f32 = 16.0;
/// Upright, the least that is kept below the shelf for the rabbit and the cauldron.
const LEAST_GROUND: f32 = 106.0;
/// On its side, the least that is kept on each side of the board.
const LEAST_WING: f32 = 150.0;
/// Past this a small board looks coarse, not generous.
const LARGEST_CELL: f32 = 84.0;

pub struct Layout {
    /// From board units.
    pub board: Transform,
    /// The cells.
    pub inside: Rect,
    pub score: Rect,
    /// From the cauldron's art, with its feet at the origin.
    pub cauldron: Transform,
    pub rabbit_feet: Vec2,
    pub rabbit_height: f32,
}

impl Default for Layout {
    fn default() -> Self {
        let (board, cauldron) = (Transform::IDENTITY, Transform::IDENTITY);
        Self {
            board,
            inside: Rect::default(),
            score: Rect::default(),
            cauldron,
            rabbit_feet: Vec2::ZERO,
            rabbit_height: 0.0,
        }
    }
}

impl Layout {
    pub fn new(viewport: &Viewport, level: &Level, largest_cell: Option<f32>) -> Self {
        let (screen, area) = (viewport.rect, board::area(level));
        let mut room = screen.grown_by(-vec2(MARGIN - 1.0, MARGIN + 2.0));
        if viewport.landscape {
            room = room.grown_by(-Vec2::X * LEAST_WING);
        } else {
            room.cut_top(TARGET + 6.0);
            room.cut_bottom(LEAST_GROUND - MARGIN);
        }
        room.cut_bottom(if viewport.landscape { SHELF + 8.0 } else { SHELF });
        let room = room.grown(-FRAME);
        let largest = largest_cell.unwrap_or(LARGEST_CELL) / CELL;
        let size = area.size() * Transform::fitting(area, room).scale.min(largest);
        // Upright, spare height goes mostly to the ground, where the rabbit can use it.
        let lift =
            if viewport.landscape { 0.0 } else { ((room.height() - size.y) * 0.3).min(34.0) };
        let inside = Rect::centred(room.centre() - Vec2::Y * lift, size);
        let (board, frame) = (Transform::fitting(area, inside), inside.grown(FRAME));

        if viewport.landscape {
            let wing = frame.min.x.min(290.0);
            let [left, right] = [frame.min.x - wing / 2.0, frame.max.x + wing / 2.0];
            let floor = screen.centre().y + (0.33 * screen.height()).min(175.0);
            let width = (wing * 0.72).min(0.4 * screen.height());
            let score = Rect::centred(
                vec2(left, floor - 1.08 * width - 84.0),
                vec2((wing - 22.0).min(190.0), 88.0),
            );
            Self {
                board,
                inside,
                score: score.moved(Vec2::Y * (TARGET + 2.0 * MARGIN - score.min.y).max(0.0)),
                cauldron: Transform::new(vec2(right, floor), width / 310.0),
                rabbit_feet: vec2(left, floor),
                rabbit_height: (1.08 * width).min(floor - TARGET - 112.0),
            }
        } else {
            let ground = screen.max.y - frame.max.y - SHELF;
            let height = (ground - 8.0).min(150.0);
            let floor = vec2(screen.centre().x, screen.max.y - (ground - height) / 2.0 + 2.0);
            Self {
                board,
                inside,
                score: Rect::centred(
                    vec2(screen.centre().x, MARGIN + TARGET / 2.0),
                    vec2(228.0, TARGET),
                ),
                cauldron: Transform::new(floor + Vec2::X * 0.2 * height, height / cauldron::HEIGHT),
                rabbit_feet: floor - Vec2::X * 0.72 * height,
                rabbit_height: height,
            }
        }
    }
}
