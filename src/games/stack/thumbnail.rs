//! A small picture of the tiles on the board.

use super::layout::{extent, spot};
use super::tiles::FACE;
use super::{depth, mechanics};
use crate::assets::Art;
use crate::engine::gfx::{Panel, Placement, Rect, Transform};
use crate::rules::stack::{Kind, Mechanic, Place, Stack, Tile};
use crate::ui::{Canvas, ornament, style};

/// A few tiles would otherwise be drawn larger than in the game.
const LARGEST: f32 = 0.32;

pub struct Thumbnail {
    /// From the bottom up.
    tiles: Vec<Seen>,
    extent: Rect,
}

struct Seen {
    tile: Tile,
    /// `None` if it is face down.
    shows: Option<Kind>,
    mechanic: Option<Mechanic>,
    shade: f32,
}

impl Thumbnail {
    pub fn new(position: &Stack) -> Self {
        let level = position.level();
        let shades = depth::shades(level, &|tile| position.place(tile) == Some(Place::Board));
        let mut ids: Vec<_> = position.board().collect();
        ids.sort_by_key(|id| level.tiles()[id.index()].layer());
        let seen = ids.into_iter().map(|id| Seen {
            tile: level.tiles()[id.index()],
            shows: position.kind(id).filter(|_| position.is_face_up(id)),
            mechanic: position.mechanic(id),
            shade: shades[id.index()],
        });
        Self { tiles: seen.collect(), extent: extent(level.tiles()) }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        ornament::well(canvas, rect);
        let scale =
            Transform::fitting(self.extent, rect.grown(-0.06 * rect.height())).scale.min(LARGEST);
        let fitted = Transform::new(rect.centre() - self.extent.centre() * scale, scale);
        canvas.within(fitted, |canvas| {
            for &Seen { tile, shows, mechanic, shade } in &self.tiles {
                let cast = spot(tile).moved(glam::vec2(5.0, 9.0));
                canvas.panel(Panel::new(cast, 24.0, style::SHADOW.faded(0.45)).soft(13.0));
                // Lighter than in play, or a small picture would lose its shape.
                let light = depth::light(0.85 * shade);
                let placement = Placement::at(spot(tile).centre() + FACE).tinted(light);
                canvas.art(if shows.is_some() { Art::Tile } else { Art::TileBack }, placement);
                if let Some(kind) = shows {
                    canvas.art(Art::FACES[kind.index()], placement);
                }
                if let Some(mechanic) = mechanic {
                    let place = Transform::new(spot(tile).centre(), 1.0);
                    canvas.within(place, |canvas| mechanics::draw_still(canvas, mechanic, light));
                }
            }
        });
    }
}
