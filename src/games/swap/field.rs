//! Draws the board and all that is on it, from the floor up, in board units.

#![warn(clippy::wildcard_enum_match_arm)]

use std::time::Duration;

use glam::Vec2;

use super::board::{self, CELL, Cells, centre};
use super::finale::HURRIED;
use super::gesture::Gestures;
use super::session::Session;
use super::shape::{Shape, VisibleSlice};
use super::{obstacles, piece};
use crate::engine::anim::{Pose, Property, progress, wave};
use crate::engine::gfx::{Colour, Panel, Placement, Rect};
use crate::rules::swap::{Cell, Layer, Obstacle, Piece};
use crate::ui::{Canvas, Comfort, Trim};

pub const DARK: Colour = Trim::MARKET.floor[0];
pub const LIGHT: Colour = Trim::MARKET.floor[1];
const DIMMED_FLOOR: Colour = Colour::hex(0x0f0b30);
/// What a lesson tints all that is beside its point with, and a finale its racing pieces.
const DIMMED: Colour = Colour::hex(0x4a466e);
/// Seconds.
const RATTLE: f32 = 0.36;

pub struct Field<'a> {
    pub session: &'a Session,
    pub shape: &'a Shape,
    pub gestures: &'a Gestures,
    pub hints: bool,
    /// The cell that last refused to be moved, and when.
    pub rattled: Option<(Cell, Duration)>,
    pub comfort: Comfort,
}

impl Field<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let now = self.comfort.ambient(self.session.timeline.now());
        self.draw_floor(canvas);
        let Shape { gates, water, .. } = self.shape;
        water.iter().for_each(|it| it.draw(canvas, self.tint(it.cell)));
        self.draw_obstacles(canvas, now, |layer| layer == Layer::Floor);
        water.iter().for_each(|it| it.draw_banks(canvas, self.tint(it.cell)));
        gates.iter().for_each(|it| it.draw_arch(canvas, self.tint(it.cell)));
        self.shape.draw_frame(canvas);
        let gestures = self.gestures;

        canvas.list.group("pieces");
        let shining = self.session.pieces().filter(|(piece, _)| piece.face.kind().is_none());
        for (piece, pose) in shining.filter(|(_, pose)| self.visible_slices(pose).is_none()) {
            piece::draw_halo(canvas, piece, self.placement(pose), now);
        }
        // Pieces on the floor slide behind blockers. Those that are lifted pass in front.
        self.draw_pieces(canvas, 0.0, gestures);
        self.draw_obstacles(canvas, now, Layer::blocks);
        self.draw_obstacles(canvas, now, |layer| matches!(layer, Layer::Piece(_)));
        water.iter().for_each(|it| it.draw_marks(canvas, now, self.tint(it.cell)));
        gates.iter().for_each(|it| it.draw_sign(canvas, now));
        for depth in [1.0, 2.0] {
            self.draw_pieces(canvas, depth, gestures);
        }
    }

    /// As few pixels as may be are filled twice. The slab is one panel, large enough for the batcher
    /// to leave out the sky behind it, and there are no squares under what covers the floor.
    fn draw_floor(&self, canvas: &mut Canvas) {
        let whole = |layer: Layer| -> Cells {
            let all =
                self.session.obstacles().filter(|(_, obstacle, ..)| obstacle.layer() == layer);
            all.filter(|(.., pose)| pose.scale() == Vec2::ONE).map(|(cell, ..)| cell).collect()
        };
        // The little that shows round an obstacle that fills its cell needs no chequer.
        let (frosted, blocked) = (whole(Layer::Floor), whole(Layer::Filling));
        let covered: Cells =
            frosted.iter().chain(self.shape.water.iter().map(|it| it.cell)).collect();
        let (advice, now) = (&self.session.advice, self.session.timeline.now());
        // A panel's edge is soft, so each reaches a little under the next.
        let lap = 0.6 / canvas.list.pixels_per_unit();
        let starkness = if self.comfort.high_contrast { 0.7 } else { 0.0 };
        let [dark, light] = canvas.trim.floor;
        let mut fill = |rect: Rect, colour: Colour, dimness: f32| {
            let colour = colour.mix(DIMMED_FLOOR, dimness).mix(Colour::BLACK, starkness);
            canvas.panel(Panel::new(rect.grown(lap), 0.0, colour));
        };
        fill(self.shape.slab.grown(lap), dark, advice.dimming(now));
        for (is_light, colour, margin) in [(false, dark, lap), (true, light, 0.0)] {
            let squares = self.shape.cells.iter().filter(|&cell| {
                let is_chequer = (cell.row + cell.column) % 2 == 0 && !blocked.contains(cell);
                is_chequer == is_light && !covered.contains(cell)
            });
            for cell in squares {
                let (place, dimness) = (centre(cell), advice.dimness(cell, now));
                if is_light || !self.shape.slab.contains(place) || dimness != advice.dimming(now) {
                    fill(Rect::centred(place, Vec2::splat(CELL + 2.0 * margin)), colour, dimness);
                }
            }
        }
    }

    fn draw_pieces(&self, canvas: &mut Canvas, depth: f32, gestures: &Gestures) {
        let (session, now) = (self.session, self.session.timeline.now());
        let hover = gestures.hover.filter(|_| session.is_open());
        let hovered = hover.and_then(|point| session.piece_at(point)).map(|(piece, _)| piece.id);
        let hint = session.advice.hint().filter(|_| self.hints);
        let marks = |piece: Piece| piece::Marks {
            chosen: session.held.iter().any(|request| request.pieces().contains(&piece.id))
                || (gestures.marks(piece.id) && session.is_open()),
            hovered: hovered == Some(piece.id),
            hinted_for: hint
                .filter(|(request, _)| request.pieces().contains(&piece.id))
                .map(|(_, since)| now - since),
        };
        for (piece, pose) in session.pieces().filter(|(_, pose)| pose[Property::Depth] == depth) {
            match self.visible_slices(pose) {
                Some(visible_slices) => {
                    for slice in visible_slices.into_iter().flatten() {
                        piece::draw_slice(canvas, piece, self.posed(pose), slice);
                    }
                }
                None => piece::draw(
                    canvas,
                    piece,
                    self.placement(pose),
                    marks(piece),
                    self.comfort.ambient(now),
                ),
            }
        }
    }

    /// None for a piece that shows whole, as one does that is lifted or only bounces.
    fn visible_slices(&self, pose: &Pose) -> Option<[Option<VisibleSlice>; 2]> {
        let place = Vec2::new(pose[Property::X], pose[Property::Y]);
        self.shape.visible_slices(place).filter(|_| pose[Property::Depth] == 0.0)
    }

    fn draw_obstacles(&self, canvas: &mut Canvas, now: Duration, is_wanted: fn(Layer) -> bool) {
        for obstacle in obstacles::ALL.into_iter().filter(|obstacle| is_wanted(obstacle.layer())) {
            (obstacles::view(obstacle).draw)(self, canvas, now);
        }
    }

    /// The cell, strength and placement of each of one obstacle that is on view.
    pub fn shown(&self, wanted: Obstacle) -> impl Iterator<Item = (Cell, u8, Placement)> {
        let all = self.session.obstacles().filter(move |&(_, obstacle, ..)| obstacle == wanted);
        all.map(move |(cell, _, strength, pose)| match wanted.layer() == Layer::Floor {
            true => (cell, strength, self.posed(pose).tinted(self.tint(cell))),
            false => (cell, strength, self.placement(pose)),
        })
    }

    /// A sprite's pose, dimmed and rattled along with the cell that it is over.
    fn placement(&self, pose: &Pose) -> Placement {
        let mut placement = self.posed(pose);
        let Some(cell) = board::cell_at(placement.position) else { return placement };
        if let Some((_, since)) = self.rattled.filter(|(rattled, _)| *rattled == cell) {
            let age = self.session.timeline.now() - since;
            let swing = wave(age, RATTLE / 3.0, 0.0) * (1.0 - progress(age, 0.0, RATTLE));
            placement.position.x += 0.09 * CELL * swing;
            placement.rotation += 0.07 * swing;
        }
        placement.tinted(self.tint(cell).faded(pose[Property::Alpha]))
    }

    fn tint(&self, cell: Cell) -> Colour {
        let haste = match self.session.speed() {
            1 => 0.0,
            HURRIED => 0.65,
            _ => 0.35,
        };
        let dimness = self.session.advice.dimness(cell, self.session.timeline.now());
        Colour::WHITE.mix(DIMMED, dimness.max(haste))
    }

    fn posed(&self, pose: &Pose) -> Placement {
        let flash = Colour::WHITE.faded(pose[Property::Flash] * self.comfort.vigour());
        let placement = Placement::at(pose.position()).stretched(pose.scale());
        placement.turned(pose[Property::Rotation]).flashed(flash)
    }
}
