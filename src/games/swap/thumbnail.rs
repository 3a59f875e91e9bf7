//! A small picture of a board.

use glam::Vec2;

use super::board::{self, CELL};
use super::obstacles;
use crate::engine::gfx::{Panel, Placement, Rect, Transform};
use crate::rules::swap::{Layer, Obstacle, Swap};
use crate::ui::{Canvas, ornament, style};

pub struct Thumbnail(Swap);

impl Thumbnail {
    pub fn new(position: &Swap) -> Self {
        Self(position.clone())
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        ornament::well(canvas, rect);
        let (board, room) = (self.0.board(), rect.grown(-0.08 * rect.height()));
        canvas.within(Transform::fitting(board::area(self.0.level()), room), |canvas| {
            for cell in board.cells().filter(|&cell| !board.is_hole(cell)) {
                let place = board::centre(cell);
                let floor = Rect::centred(place, Vec2::splat(CELL - 6.0));
                canvas.panel(Panel::new(floor, 12.0, style::LAVENDER.faded(0.2)));
                let in_layer = |layer| {
                    let here =
                        move |it: &Obstacle| it.layer() == layer && board.strength(*it, cell) > 0;
                    obstacles::ALL
                        .into_iter()
                        .filter(here)
                        .flat_map(|it| obstacles::view(it).icon)
                        .copied()
                };
                let piece = board.piece(cell).map(|piece| board::art(piece.face));
                let filling = in_layer(Layer::Filling).filter(|_| piece.is_none());
                for art in in_layer(Layer::Floor)
                    .chain(piece)
                    .chain(filling)
                    .chain(in_layer(Layer::Binding))
                {
                    canvas.art(art, Placement::at(place));
                }
            }
        });
    }
}
