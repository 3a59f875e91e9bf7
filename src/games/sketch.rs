//! A sketch on screen, behind the trait that the editor works through, and its brushes' art and names.

use std::rc::Rc;
use std::time::Duration;

use glam::{U16Vec2, Vec2};

use super::swap::{obstacles, stream};
use super::{names, stack, swap};
use crate::assets::{Art, Sfx, Text};
use crate::engine::anim::{Ease, progress};
use crate::engine::gfx::{Rect, Transform};
use crate::rules::edit::{Board, Brush, Point, Sketch, Stroke};
use crate::rules::swap::{GateEnd, Layer};
use crate::ui::{Canvas, Drawing, UiContext, ornament};

/// Seconds for a piece or a tile to settle once it has been painted.
pub const POP: f32 = 0.3;

/// Draws a sketch and finds places on it. Its units are the art's pixels.
///
/// A *spot* is where the keyboard's cursor can stand: a cell, or a crossing of the half-tile grid.
pub trait SketchView {
    /// All that it draws.
    fn area(&self) -> Rect;

    fn point_at(&self, place: Vec2) -> Option<Point>;

    /// How many spots there are, across and down.
    fn spots(&self) -> U16Vec2;

    /// Spots do not overlap, and a spot's middle is where it paints.
    fn spot_rect(&self, spot: U16Vec2) -> Rect;

    /// What a screen reader says is at a point, and where that is.
    fn describe(&self, point: Point, layer: Option<u8>, ui: &UiContext) -> [String; 2];

    /// What differs from an earlier sketch.
    fn changes_since(&self, earlier: &Sketch) -> Vec<Change>;

    fn draw(&self, canvas: &mut Canvas, look: &Look<'_>);
}

/// A cell or a tile that an edit has changed.
#[derive(Clone, Copy, PartialEq)]
pub struct Change {
    pub centre: Vec2,
    pub layer: u8,
}

/// How the editor stands over the sketch.
#[derive(Default)]
pub struct Look<'a> {
    /// Its brush, mirror and layer. A thumbnail has none.
    pub pen: Option<&'a Stroke>,
    /// Where the mouse or the cursor would paint.
    pub aim: Option<Point>,
    /// Each with when it happened.
    pub changes: &'a [(Change, Duration)],
}

impl Look<'_> {
    /// The scale of a cell or a tile, which springs up if it has just been painted.
    pub(super) fn pop(&self, change: Change, canvas: &Canvas) -> f32 {
        let Some((_, since)) = self.changes.iter().rfind(|(it, _)| *it == change) else {
            return 1.0;
        };
        let settled = Ease::BackOut.at(progress(canvas.now.saturating_sub(*since), 0.0, POP));
        1.0 + 0.5 * canvas.comfort.vigour() * (settled - 1.0)
    }
}

pub fn view(sketch: &Sketch) -> Box<dyn SketchView> {
    match &sketch.board {
        Board::Swap(board) => Box::new(swap::SketchBoard::new(board)),
        Board::Stack(board) => Box::new(stack::SketchField::new(board)),
    }
}

/// Makes a function that draws a small picture of a sketch, which need not be playable.
pub fn sketch_thumbnail(sketch: &Sketch) -> Drawing {
    let view = view(sketch);
    Rc::new(move |canvas, rect| {
        ornament::well(canvas, rect);
        let fitted = Transform::fitting(view.area(), rect.grown(-0.05 * rect.height()));
        canvas.within(fitted, |canvas| view.draw(canvas, &Look::default()));
    })
}

/// A brush's picture, in layers.
pub fn brush_art(brush: Brush, sketch: &Sketch) -> Vec<Art> {
    match (brush, &sketch.board) {
        (Brush::Erase, _) => vec![Art::Eraser],
        (Brush::Lay, _) => vec![Art::Tile],
        (Brush::Flip, _) => vec![Art::TileBack],
        (Brush::TileMechanic(mechanic), _) => stack::mechanics::picture(mechanic).to_vec(),
        (Brush::Any, Board::Stack(_)) => vec![Art::Tile, Art::AnyFace],
        (Brush::Kind(kind), _) => vec![Art::Tile, Art::FACES[kind.index()]],
        _ => swap::SketchBoard::art(brush).collect(),
    }
}

pub fn brush_name(brush: Brush, sketch: &Sketch, ui: &UiContext) -> String {
    let is_stack = matches!(sketch.board, Board::Stack(_));
    let text = match brush {
        Brush::Erase if is_stack => Text::BrushLift,
        Brush::Erase => Text::BrushErase,
        Brush::Any if is_stack => Text::BrushAnyKind,
        Brush::Any => Text::BrushAnyJewel,
        Brush::Hole => Text::BrushHole,
        Brush::Empty => Text::BrushEmpty,
        Brush::Gate(GateEnd::In) => Text::BrushGateIn,
        Brush::Gate(GateEnd::Out) => Text::BrushGateOut,
        Brush::Stream(way) => stream::name(way),
        Brush::Lay => Text::BrushLay,
        Brush::Flip => Text::BrushFaceDown,
        Brush::TileMechanic(mechanic) => stack::mechanics::name(mechanic),
        Brush::Piece(face) => return names::piece(face, ui),
        Brush::Kind(kind) => return names::face(kind, ui),
        Brush::Obstacle(obstacle, strength) => {
            let view = obstacles::view(obstacle);
            let name = ui.text(view.goal_name);
            let has_strengths = view.stages.len() > 1 || obstacle.layer() == Layer::Attached;
            return if has_strengths { format!("{name} {strength}") } else { name.into() };
        }
    };
    ui.text(text).to_owned()
}

pub fn brush_sound(brush: Brush) -> Sfx {
    match brush {
        Brush::Erase | Brush::Hole | Brush::Empty => Sfx::Swap,
        Brush::Lay | Brush::Flip | Brush::Kind(_) | Brush::TileMechanic(_) => Sfx::Pick,
        Brush::Gate(_) => Sfx::Gate,
        Brush::Stream(_) => Sfx::Splash,
        Brush::Obstacle(obstacle, _) if obstacle.layer() != Layer::Floor => Sfx::Land,
        Brush::Any | Brush::Piece(_) | Brush::Obstacle(..) => Sfx::Select,
    }
}
