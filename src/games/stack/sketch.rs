//! Stack's field in the editor. Each layer has a colour, and each tile shows its layer's number.

use glam::{U16Vec2, Vec2, vec2};

use super::spoken::mechanic_in_words;
use super::tiles::{CAST, FACE, TILE};
use super::{depth, mechanics};
use crate::assets::{Art, Text};
use crate::engine::gfx::{Colour, Panel, Placement, Rect, Transform};
use crate::games::names;
use crate::games::sketch::{Change, Look, SketchView};
use crate::rules::edit::{Board, Brush, Point, Sketch};
use crate::rules::stack::sketch::{STEP, SketchTile, StackSketch};
use crate::rules::stack::{Mechanic, TILE_SIZE};
use crate::ui::{Canvas, UiContext, ornament, style};

/// An eighth of a tile.
const UNIT: Vec2 = vec2(TILE.x / TILE_SIZE as f32, TILE.y / TILE_SIZE as f32);
/// Between the field and its rim.
const MARGIN: f32 = 18.0;
/// From the bottom up, and then round again.
const LAYER_COLOURS: [u32; 6] = [0x2f8fe8, 0x1fae7c, 0xe8a012, 0xe8553a, 0xe05cb0, 0x8a62ec];

pub fn layer_colour(layer: u8) -> Colour {
    Colour::hex(LAYER_COLOURS[usize::from(layer) % LAYER_COLOURS.len()])
}

pub struct SketchField {
    sketch: StackSketch,
    /// From the bottom up, each with the lowest layer that overlaps it from above.
    tiles: Vec<(SketchTile, Option<u8>)>,
}

fn centre(tile: SketchTile) -> Vec2 {
    vec2(tile.x.into(), tile.y.into()) * UNIT + TILE / 2.0
}

fn change(tile: SketchTile) -> Change {
    Change { centre: centre(tile), layer: tile.layer }
}

impl SketchField {
    pub fn new(sketch: &StackSketch) -> Self {
        let mut tiles = sketch.tiles().to_vec();
        tiles.sort_by_key(|tile| tile.layer);
        let covered = |(at, &tile): (usize, &SketchTile)| {
            (tile, tiles[at + 1..].iter().find(|it| it.overlaps(tile)).map(|it| it.layer))
        };
        Self { sketch: sketch.clone(), tiles: tiles.iter().enumerate().map(covered).collect() }
    }

    fn field(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: U16Vec2::from(self.sketch.field()).as_vec2() * UNIT }
    }

    fn draw_strands(&self, canvas: &mut Canvas) {
        let tiles = self.sketch.tiles();
        for (at, one) in tiles.iter().enumerate() {
            let Some(Mechanic::Ribbon(number)) = one.mechanic else { continue };
            if let Some(other) = tiles[..at].iter().find(|other| other.mechanic == one.mechanic) {
                let ends = [one, other].map(|&tile| Rect::centred(centre(tile), TILE));
                mechanics::draw_strand(canvas, number, ends, [1.0; 2]);
            }
        }
    }

    fn draw_grid(&self, canvas: &mut Canvas, mirrors: bool) {
        let (area, field) = (self.area(), self.field());
        canvas.panel(Panel::new(area.grown(-2.0), 30.0, style::NIGHT).down_to(style::INDIGO));
        let girth = 0.55 / canvas.list.pixels_per_unit();
        for (axis, side) in self.sketch.field().into_iter().enumerate() {
            for line in 0..=side / STEP {
                let (mut min, mut max) = (field.min, field.max);
                min[axis] = f32::from(line * STEP) * UNIT[axis];
                max[axis] = min[axis];
                let colour = style::LAVENDER.faded(if line % 2 == 0 { 0.26 } else { 0.1 });
                canvas.panel(Panel::new(Rect { min, max }.grown(girth), 0.0, colour));
            }
        }
        if mirrors {
            let axis = Rect::centred(area.centre(), vec2(6.0, area.height()));
            canvas.panel(Panel::new(axis, 3.0, style::GOLD.faded(0.7)));
        }
        ornament::gold_rim(canvas, area, 30.0, 8.0);
        ornament::corners(canvas, area.grown(3.0), 64.0);
    }
}

/// Draws a tile about the origin.
fn draw_tile(canvas: &mut Canvas, tile: SketchTile, is_covered: bool, is_numbered: bool) {
    let (footprint, colour) = (Rect::centred(Vec2::ZERO, TILE), layer_colour(tile.layer));
    let shadow = Panel::new(footprint.grown(-3.0).moved(CAST), 24.0, style::SHADOW.faded(0.5));
    canvas.panel(shadow.soft(13.0).hollow(CAST.y));
    // Lighter than in play, or the layers' colours would go muddy.
    let light = depth::light(0.41 * f32::from(is_covered));
    let at = Placement::at(FACE).tinted(light);
    let art = tile.kind.map_or(Art::AnyFace, |kind| Art::FACES[kind.index()]);
    if tile.face_down {
        canvas.art(Art::TileBack, at);
        if tile.kind.is_some() {
            canvas.glow(FACE, 130.0, style::IVORY.faded(0.7));
            canvas.art(art, at.scaled(0.6));
        }
    } else {
        let wash = if tile.kind.is_none() { 0.3 } else { 0.0 };
        canvas.art(Art::Tile, at.tinted(light.mix(colour, wash)));
        canvas.art(art, at.tinted(light.mix(colour, 0.5 * wash)));
    }
    if let Some(mechanic) = tile.mechanic {
        mechanics::draw_still(canvas, mechanic, light);
    }
    if is_numbered {
        let badge = Rect::centred(footprint.min + 27.0, Vec2::splat(48.0));
        canvas.panel(Panel::new(badge, 17.0, colour).down_to(colour.mix(style::SHADOW, 0.35)));
        canvas.value(
            u16::from(tile.layer) + 1,
            badge.centre(),
            42.0,
            &style::bold(38.0, style::IVORY),
        );
    }
}

impl SketchView for SketchField {
    fn area(&self) -> Rect {
        self.field().grown(MARGIN)
    }

    fn point_at(&self, place: Vec2) -> Option<Point> {
        let [x, y] = (place / UNIT).as_u16vec2().into();
        self.field().contains(place).then_some(Point { x, y })
    }

    fn spots(&self) -> U16Vec2 {
        U16Vec2::from(self.sketch.field()) / STEP - 1
    }

    fn spot_rect(&self, spot: U16Vec2) -> Rect {
        // A hair past the crossing, so that rounding cannot put it in the eighth before.
        let crossing = ((spot + 1) * STEP).as_vec2() + 0.01;
        Rect::centred(crossing * UNIT, TILE / 2.0)
    }

    fn describe(&self, point: Point, layer: Option<u8>, ui: &UiContext) -> [String; 2] {
        let [column, row] = [point.x, point.y].map(|at| {
            let whole = (at + STEP) / (2 * STEP);
            if (at / STEP).is_multiple_of(2) { format!("{whole}.5") } else { whole.to_string() }
        });
        let place = ui.strings.fill(Text::SayPlace, &[("row", &row), ("column", &column)]);
        let Some(top) = self.sketch.top(point, layer) else {
            return [ui.text(Text::SayEmpty).to_owned(), place];
        };
        let count = self.sketch.pile(point, layer).count() as u64;
        let parts = [
            Some(
                top.kind
                    .map_or_else(|| ui.text(Text::SayOpenTile).into(), |it| names::face(it, ui)),
            ),
            top.mechanic.map(|mechanic| mechanic_in_words(mechanic, ui)),
            top.face_down.then(|| ui.text(Text::BrushFaceDown).to_owned()),
            Some(ui.strings.count(Text::SayLayer, u64::from(top.layer) + 1)),
            (count > 1).then(|| ui.strings.count(Text::SayPileOf, count)),
        ];
        [names::list(parts.into_iter().flatten()), place]
    }

    fn changes_since(&self, earlier: &Sketch) -> Vec<Change> {
        let Board::Stack(earlier) = &earlier.board else { return Vec::new() };
        let (now, then) = (self.sketch.tiles(), earlier.tiles());
        // A lifted tile has sparks too. One that has only been repainted is among the first.
        let added = now.iter().filter(|tile| !then.contains(tile));
        let lifted = then.iter().filter(|tile| now.len() < then.len() && !now.contains(tile));
        added.chain(lifted).copied().map(change).collect()
    }

    fn draw(&self, canvas: &mut Canvas, look: &Look<'_>) {
        let (layer, is_numbered) = (look.pen.and_then(|pen| pen.layer), look.pen.is_some());
        if let Some(pen) = look.pen {
            self.draw_grid(canvas, pen.mirrors);
        }
        for &(tile, cover) in &self.tiles {
            let place = Transform::new(centre(tile), look.pop(change(tile), canvas));
            match layer {
                Some(layer) if tile.layer > layer => {
                    let outline = Rect::centred(centre(tile), TILE).grown(-4.0);
                    let colour = layer_colour(tile.layer).faded(0.35);
                    canvas.panel(Panel::new(outline, 22.0, colour).rim(4.0));
                }
                _ => {
                    let is_covered = layer.map_or(cover.is_some(), |layer| tile.layer < layer);
                    canvas.within(place, |canvas| draw_tile(canvas, tile, is_covered, is_numbered));
                }
            }
        }
        self.draw_strands(canvas);
        let Some((pen, aim)) = look.pen.zip(look.aim) else { return };
        let laid = |kind| SketchTile { kind, ..self.sketch.landing(aim, layer) };
        let (tile, is_ghost) = match (pen.brush, self.sketch.top(aim, layer)) {
            (Brush::Lay, _) => (laid(None), true),
            (Brush::Kind(kind), None) => (laid(Some(kind)), true),
            (_, Some(top)) => (top, false),
            (_, None) => return,
        };
        canvas.faded_within(
            Transform::new(centre(tile), 1.0),
            0.6 * f32::from(is_ghost),
            |canvas| draw_tile(canvas, tile, false, true),
        );
        canvas.panel(Panel::new(Rect::centred(centre(tile), TILE), 24.0, style::GOLD).rim(7.0));
    }
}
