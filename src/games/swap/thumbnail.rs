//! A small picture of a board.

use std::time::Duration;

use glam::Vec2;

use super::board::{self, CELL};
use super::gates::{self, Gate};
use super::obstacles;
use super::stream::{self, Water};
use crate::engine::gfx::{Colour, Panel, Placement, Rect, Transform};
use crate::rules::swap::{Layer, Obstacle, Swap};
use crate::ui::{Canvas, ornament, style};

pub struct Thumbnail {
    position: Swap,
    gates: Vec<Gate>,
    water: Vec<Water>,
}

impl Thumbnail {
    pub fn new(position: &Swap) -> Self {
        let (level, cells) = (position.level(), position.board().cells().collect());
        let (gates, water) = (gates::all(level, &cells), stream::all(level, &cells));
        Self { position: position.clone(), gates, water }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        ornament::well(canvas, rect);
        let (board, room) = (self.position.board(), rect.grown(-0.08 * rect.height()));
        canvas.within(Transform::fitting(board::area(self.position.level()), room), |canvas| {
            self.water.iter().for_each(|it| it.draw(canvas, Colour::WHITE));
            self.gates.iter().for_each(|it| it.draw_arch(canvas, Colour::WHITE));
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
                let censer = Placement::at(place + 0.2 * CELL).scaled(0.65);
                in_layer(Layer::Attached).for_each(|art| canvas.art(art, censer));
            }
            self.water.iter().for_each(|it| it.draw_marks(canvas, Duration::ZERO, Colour::WHITE));
            self.gates.iter().for_each(|it| it.draw_sign(canvas, Duration::ZERO));
        });
    }
}
