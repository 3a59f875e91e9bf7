//! The tiles that the coach marks.

use glam::Vec2;

use super::table::{Table, is_on_board};
use super::tiles::TILE;
use crate::engine::anim::Property;
use crate::engine::gfx::{Rect, Transform};
use crate::games::marks::Mark;
use crate::rules::stack::TileId;
use crate::ui::Canvas;

/// How many steps of a long line are marked at once.
const STEPS_SHOWN: usize = 9;
/// Where on a tile its badge may go, best first. The first that no other tile covers is taken.
const BADGE_PLACES: [(f32, f32); 8] = [
    (0.88, 0.1),
    (0.12, 0.1),
    (0.88, 0.9),
    (0.12, 0.9),
    (0.5, 0.1),
    (0.5, 0.9),
    (0.12, 0.5),
    (0.88, 0.5),
];

#[derive(Clone, Default)]
pub struct Marks {
    /// The picks of a line, of which `done` have been made.
    pub steps: Vec<TileId>,
    pub done: usize,
    /// The tile that was picked in its place.
    pub mistake: Option<TileId>,
}

impl Marks {
    pub fn next(&self) -> Option<TileId> {
        self.steps.get(self.done).copied()
    }

    /// The steps that are marked, each with its number from 1.
    pub fn numbered(&self) -> impl DoubleEndedIterator<Item = (usize, TileId)> {
        let numbered = self.steps.iter().enumerate().map(|(index, &tile)| (index + 1, tile));
        numbered.skip(self.done).take(STEPS_SHOWN)
    }

    /// A later step's rim is drawn with its tile, so that what covers the tile covers the rim.
    pub fn is_later_step(&self, tile: TileId) -> bool {
        self.numbered().skip(1).any(|(_, step)| step == tile)
    }

    pub fn draw(&self, canvas: &mut Canvas, table: &Table) {
        let steps = self.numbered().rev().map(|(number, tile)| match number == self.done + 1 {
            true => (Mark::Next(number), tile),
            false => (Mark::Later(number), tile),
        });
        let mistake = self.mistake.map(|tile| (Mark::Mistake, tile));
        for (mark, tile) in mistake.into_iter().chain(steps) {
            let Some((_, pose)) = table.shown(tile) else { continue };
            let on_screen = table.on_screen(pose);
            let shows = |&(x, y): &(f32, f32)| table.tile_at(on_screen.at(x, y)) == Some(tile);
            // The tile played may be a later step too, and then it wears both badges.
            let skipped = usize::from(mark == Mark::Mistake && self.is_later_step(tile));
            let Some((x, y)) = BADGE_PLACES.into_iter().filter(shows).nth(skipped) else {
                continue;
            };
            let transform = Transform::new(pose.position(), pose[Property::ScaleY]);
            let draw = |canvas: &mut Canvas| {
                canvas.faded_within(transform, pose[Property::Alpha], |canvas| {
                    let rect = Rect::centred(Vec2::ZERO, TILE);
                    if !matches!(mark, Mark::Later(_)) {
                        mark.draw_rim(canvas, rect);
                    }
                    mark.draw_badge(canvas, rect.at(x, y));
                });
            };
            if is_on_board(pose) { table.camera.within(canvas, draw) } else { draw(canvas) }
        }
    }
}
