//! Swap's board in the editor.

use std::time::Duration;

use glam::{U16Vec2, Vec2, u16vec2, vec2};

use super::board::{self, CELL, Cells, FRAME, centre};
use super::field::{DARK, LIGHT};
use super::gates::{self, Gate};
use super::obstacles::{self, incense, jar};
use super::stream::{self, Water};
use super::{shape, spoken};
use crate::assets::{Art, Text};
use crate::engine::gfx::{Colour, Panel, Placement, Rect};
use crate::games::names;
use crate::games::sketch::{Change, Look, SketchView};
use crate::rules::edit::{Board, Brush, Point, Sketch};
use crate::rules::swap::sketch::SwapSketch;
use crate::rules::swap::{Cell, Layer, Obstacle};
use crate::ui::{Canvas, UiContext, style};

pub struct SketchBoard {
    sketch: SwapSketch,
    cells: Cells,
    frame: Vec<(Art, Placement)>,
    gates: Vec<Gate>,
    water: Vec<Water>,
}

fn cell(point: Point) -> Cell {
    Cell::new(point.y as u8, point.x as u8)
}

fn square(cell: Cell) -> Rect {
    Rect::centred(centre(cell), Vec2::splat(CELL))
}

impl SketchBoard {
    pub fn new(sketch: &SwapSketch) -> Self {
        let is_open = |&cell: &Cell| sketch.contents(cell).all(|it| it != Brush::Hole);
        let cells = sketch.cells().filter(is_open).collect();
        let level = sketch.level();
        let (gates, water) = (gates::all(level, &cells), stream::all(level, &cells));
        Self { sketch: sketch.clone(), frame: shape::frame(&cells), cells, gates, water }
    }

    /// The picture of one of Swap's brushes, in layers.
    pub fn art(brush: Brush) -> impl Iterator<Item = Art> {
        let (single, layers): (_, &[Art]) = match brush {
            Brush::Any => (Some(Art::AnyJewel), &[]),
            Brush::Hole => (Some(Art::Hole), &[]),
            Brush::Empty => (Some(Art::NoJewel), &[]),
            Brush::Piece(face) => (Some(board::art(face)), &[]),
            Brush::Obstacle(it, strength) => (None, obstacles::view(it).stage(strength)),
            Brush::Gate(end) => (None, gates::picture(end)),
            Brush::Stream(way) => (None, stream::picture(way)),
            Brush::Erase | Brush::Lay | Brush::Flip | Brush::Kind(_) | Brush::TileMechanic(_) => {
                (None, &[])
            }
        };
        single.into_iter().chain(layers.iter().copied())
    }

    fn has(&self, cell: Cell) -> bool {
        cell.row < self.sketch.level().rows() && cell.column < self.sketch.level().columns()
    }

    /// Draws what lies on the floor, or else what stands on it.
    fn draw_contents(&self, canvas: &mut Canvas, look: &Look<'_>, on_floor: bool) {
        let is_floor =
            |brush| matches!(brush, Brush::Obstacle(it, _) if it.layer() == Layer::Floor);
        for cell in self.cells.iter() {
            let pop = look.pop(Change { centre: centre(cell), layer: 0 }, canvas);
            let at = Placement::at(centre(cell)).scaled(pop);
            for brush in self.sketch.contents(cell).filter(|&it| is_floor(it) == on_floor) {
                match brush {
                    Brush::Empty | Brush::Gate(_) | Brush::Stream(_) => {}
                    Brush::Obstacle(Obstacle::Incense, count) => {
                        incense::draw(canvas, count, at, Duration::ZERO)
                    }
                    _ => Self::art(brush).for_each(|art| canvas.art(art, at)),
                }
                if let Brush::Obstacle(Obstacle::Jar, _) = brush {
                    jar::draw_gift(canvas, self.sketch.level().jars().gives, at);
                }
            }
        }
    }
}

impl SketchView for SketchBoard {
    fn area(&self) -> Rect {
        board::area(self.sketch.level()).grown(FRAME)
    }

    fn point_at(&self, place: Vec2) -> Option<Point> {
        let cell = board::cell_at(place).filter(|&cell| self.has(cell))?;
        Some(Point { x: cell.column.into(), y: cell.row.into() })
    }

    fn spots(&self) -> U16Vec2 {
        u16vec2(self.sketch.level().columns().into(), self.sketch.level().rows().into())
    }

    fn spot_rect(&self, spot: U16Vec2) -> Rect {
        square(cell(Point { x: spot.x, y: spot.y }))
    }

    fn describe(&self, point: Point, _layer: Option<u8>, ui: &UiContext) -> [String; 2] {
        let name = |brush| match brush {
            Brush::Piece(face) => names::piece(face, ui),
            Brush::Obstacle(it, strength) => {
                ui.strings.count(obstacles::view(it).cell_name, strength)
            }
            Brush::Gate(_) => {
                spoken::gate(cell(point), self.sketch.level(), ui).unwrap_or_default()
            }
            Brush::Stream(way) => ui.text(stream::name(way)).to_owned(),
            Brush::Hole => ui.text(Text::BrushHole).to_owned(),
            Brush::Any => ui.text(Text::BrushAnyJewel).to_owned(),
            _ => ui.text(Text::SayEmpty).to_owned(),
        };
        // The piece comes first, and then what lies over and under it.
        let is_piece = |brush: &Brush| match brush {
            Brush::Obstacle(it, _) => it.grid_key().is_none(),
            _ => !matches!(brush, Brush::Gate(_) | Brush::Stream(_)),
        };
        let contents = || self.sketch.contents(cell(point)).rev();
        let contents = contents().filter(is_piece).chain(contents().filter(|it| !is_piece(it)));
        [names::list(contents.map(name)), spoken::place(cell(point), ui)]
    }

    fn changes_since(&self, earlier: &Sketch) -> Vec<Change> {
        let Board::Swap(earlier) = &earlier.board else { return Vec::new() };
        let kept = earlier.cells().filter(|&cell| self.has(cell));
        let changed = kept.filter(|&cell| self.sketch.contents(cell).ne(earlier.contents(cell)));
        changed.map(|cell| Change { centre: centre(cell), layer: 0 }).collect()
    }

    fn draw(&self, canvas: &mut Canvas, look: &Look<'_>) {
        // A panel's edge is soft, so each reaches a little under the next.
        let lap = 0.6 / canvas.list.pixels_per_unit();
        for cell in self.sketch.cells() {
            if self.cells.contains(cell) {
                let colour = if (cell.row + cell.column) % 2 == 0 { LIGHT } else { DARK };
                canvas.panel(Panel::new(square(cell).grown(lap), 0.0, colour));
            } else if look.pen.is_some() {
                let ghost = Panel::new(square(cell).grown(-30.0), 16.0, style::LAVENDER.faded(0.3));
                canvas.panel(ghost.rim(4.0));
            }
        }
        self.water.iter().for_each(|it| it.draw(canvas, Colour::WHITE));
        self.draw_contents(canvas, look, true);
        self.water.iter().for_each(|it| it.draw_banks(canvas, Colour::WHITE));
        self.gates.iter().for_each(|it| it.draw_arch(canvas, Colour::WHITE));
        self.frame.iter().for_each(|&(art, placement)| canvas.art(art, placement));
        if look.pen.is_some_and(|pen| pen.mirrors) {
            let area = self.area();
            let axis = Rect::centred(area.centre(), vec2(6.0, area.height()));
            canvas.panel(Panel::new(axis, 3.0, style::GOLD.faded(0.7)));
        }
        self.draw_contents(canvas, look, false);
        self.water.iter().for_each(|it| it.draw_marks(canvas, Duration::ZERO, Colour::WHITE));
        self.gates.iter().for_each(|it| it.draw_sign(canvas, Duration::ZERO));
        if let Some(aim) = look.aim {
            canvas.panel(Panel::new(square(cell(aim)).grown(-2.0), 24.0, Colour::WHITE.faded(0.2)));
        }
    }
}
