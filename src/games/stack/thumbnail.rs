//! A small picture of the tiles on the board.

use super::layout::{extent, spot};
use super::tiles::FACE;
use crate::assets::Art;
use crate::engine::gfx::{Colour, Panel, Placement, Rect, Transform};
use crate::rules::stack::{Kind, Stack, Tile};
use crate::ui::{Canvas, ornament, style};

const SHADE: Colour = Colour::hex(0xa9a3c6);
/// A few tiles would otherwise be drawn larger than in the game.
const LARGEST: f32 = 0.32;

pub struct Thumbnail {
    /// From the bottom up, each with its kind, whether it is face up and whether it is covered.
    tiles: Vec<(Tile, Kind, bool, bool)>,
    extent: Rect,
}

impl Thumbnail {
    pub fn new(position: &Stack) -> Self {
        let level = position.level();
        let mut ids: Vec<_> = position.board().collect();
        ids.sort_by_key(|id| level.tiles()[id.index()].layer());
        let seen = ids.into_iter().map(|id| {
            (
                level.tiles()[id.index()],
                position.kinds()[id.index()],
                position.is_face_up(id),
                position.is_covered(id),
            )
        });
        Self { tiles: seen.collect(), extent: extent(level.tiles()) }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        ornament::well(canvas, rect);
        let scale =
            Transform::fitting(self.extent, rect.grown(-0.06 * rect.height())).scale.min(LARGEST);
        let fitted = Transform::new(rect.centre() - self.extent.centre() * scale, scale);
        canvas.within(fitted, |canvas| {
            for &(tile, kind, is_face_up, is_covered) in &self.tiles {
                let cast = spot(tile).moved(glam::vec2(5.0, 9.0));
                canvas.panel(Panel::new(cast, 24.0, style::SHADOW.faded(0.45)).soft(13.0));
                let light = if is_covered { SHADE } else { Colour::WHITE };
                let placement = Placement::at(spot(tile).centre() + FACE).tinted(light);
                canvas.art(if is_face_up { Art::Tile } else { Art::TileBack }, placement);
                if is_face_up {
                    canvas.art(Art::FACES[kind.index()], placement);
                }
            }
        });
    }
}
