//! The choreography of a board's arrival, whether it is new or resumed.

#![warn(clippy::wildcard_enum_match_arm)]

use std::time::Duration;

use glam::Vec2;

use super::board::centre;
use super::cue::{Step, SwapTimeline, push};
use super::falls::{self, Fall};
use super::sprites::{Look, Sprites, fixed_obstacles};
use crate::engine::anim::{Ease, Property, SpriteId, seconds};
use crate::rules::swap::{Board, Cell, Layer};

/// Obstacles spring up and pieces drop in by columns. Those that cannot be reached spring up too.
pub fn show_board(board: &Board, sprites: &mut Sprites, timeline: &mut SwapTimeline) {
    let delay = |column: u8| 0.05 + 0.25 * f32::from(column) / f32::from(board.columns());
    let spring = |cell: Cell, look, sprites: &mut Sprites, timeline: &mut SwapTimeline| {
        let sprite = sprites.add(look, centre(cell), timeline);
        let step = match matches!(look, Look::Obstacle(_, it, _) if it.layer() == Layer::Floor) {
            true => sprite.set(Property::Alpha, 1.0),
            false => spring_up(sprite, 0.3).after(delay(cell.column) + 0.025 * f32::from(cell.row)),
        };
        push(timeline, Duration::ZERO, step, &[]);
    };
    for (cell, obstacle, strength) in fixed_obstacles(board) {
        spring(cell, Look::Obstacle(cell, obstacle, strength), sprites, timeline);
    }
    for column in 0..board.columns() {
        let cells = (0..board.rows()).map(|row| Cell::new(row, column));
        let cells: Vec<Cell> = cells.filter(|&cell| !board.is_hole(cell)).collect();
        let depth = cells.iter().take_while(|&&cell| !sprites.has_blocker(cell)).count();
        let mut falls = Vec::new();
        for (index, &cell) in cells.iter().enumerate() {
            let Some(piece) = board.piece(cell) else { continue };
            if index < depth {
                let hops = cells[..=index].iter().copied().zip((depth - 1 - index) as u16..);
                falls.extend(Fall::entering(piece, hops.collect(), sprites, timeline));
            } else {
                spring(cell, Look::Piece(piece), sprites, timeline);
            }
        }
        falls::drop_together(&falls.iter().collect::<Vec<_>>(), seconds(delay(column)), timeline);
    }
    // No move may touch a sprite that has yet to appear.
    let shown = timeline.idle_at();
    push(timeline, shown, Step::wait(0.0), &board.cells().collect::<Vec<_>>());
}

pub fn spring_up(sprite: SpriteId, length: f32) -> Step {
    Step::sequence([
        sprite.scale_to(Vec2::ZERO, 0.0, Ease::Linear),
        sprite.set(Property::Alpha, 1.0),
        sprite.scale_to(Vec2::ONE, length, Ease::BackOut),
    ])
}
