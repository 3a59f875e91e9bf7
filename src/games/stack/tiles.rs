//! How tiles are drawn.

use glam::{Vec2, vec2};

use super::exposure::WHOLE;
use super::marks::Marks;
use super::table::{Table, is_on_board};
use crate::assets::Art;
use crate::engine::anim::{Pose, Property};
use crate::engine::gfx::{Colour, Panel, PanelPart, Placement, Rect, Transform};
use crate::games::marks::Mark;
use crate::rules::stack::{Kind, TileId};
use crate::ui::{Canvas, style};

/// A tile's footprint in the art's pixels. Its edge is inside it, so that what is seen to overlap is
/// exactly what covers by the rules.
pub const TILE: Vec2 = vec2(128.0, 143.0);
/// From the middle of the footprint to the middle of the face.
pub const FACE: Vec2 = vec2(0.0, 64.0 - TILE.y / 2.0);
/// From a tile to its shadow.
pub const CAST: Vec2 = vec2(5.0, 9.0);
/// How far in from its edge a shadow is drawn: just enough to reach under the tile's corners.
const SHADOW_DEPTH: f32 = 13.0;
/// Covered tiles are darker the lower they lie, so that a pile reads as one.
pub const SHADE: Colour = Colour::hex(0x9f99bc);
const DEEP_SHADE: Colour = Colour::hex(0x7872a2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub tile: TileId,
    /// `None` shows its back.
    pub shows: Option<Kind>,
}

pub fn footprint(pose: &Pose) -> Rect {
    Rect::centred(pose.position(), TILE * pose[Property::ScaleY])
}

pub fn draw(canvas: &mut Canvas, table: &Table, hovered: Option<TileId>, marks: &Marks) {
    let draw_those = |canvas: &mut Canvas, on_board: bool| {
        canvas.list.group("tiles");
        if on_board {
            canvas.list.will_cover(table.cover);
        }
        let sprites = table.order.iter().filter_map(|&sprite| table.timeline.stage.get(sprite));
        for (look, pose) in sprites.filter(|(_, pose)| is_on_board(pose) == on_board) {
            let lit = hovered == Some(look.tile) && pose[Property::Shade] == 0.0;
            let height = pose[Property::Depth] / table.tile_count() as f32;
            match table.exposed(look.tile) {
                Some(exposed) if marks.is_later_step(look.tile) => {
                    draw_later_step(canvas, look, *pose, exposed, height);
                }
                Some(exposed) => draw_tile(canvas, look, pose, exposed, lit, height),
                None => {}
            }
        }
    };
    table.camera.within(canvas, |canvas| draw_those(canvas, true));
    table.camera.draw_frame(canvas);
    canvas.scoped(|canvas| draw_those(canvas, false));
    marks.draw(canvas, table);
}

/// A covered step of the coach's line is lighter than the tiles round it, so that its face can be read.
fn draw_later_step(canvas: &mut Canvas, look: &Look, mut pose: Pose, exposed: Rect, height: f32) {
    pose[Property::Shade] *= 0.3;
    draw_tile(canvas, look, &pose, exposed, false, height);
    let place = Transform::new(pose.position(), pose[Property::ScaleY]);
    canvas.faded_within(place, pose[Property::Alpha], |canvas| {
        Mark::Later(0).draw_rim(canvas, Rect::centred(Vec2::ZERO, TILE));
    });
}

/// `height` runs from 0 at the bottom of the pile to 1 at its top.
fn draw_tile(canvas: &mut Canvas, look: &Look, pose: &Pose, exposed: Rect, lit: bool, height: f32) {
    let size = pose[Property::ScaleY] * if lit { 1.05 } else { 1.0 };
    let place = Transform::new(pose.position(), size).turned(pose[Property::Rotation]);
    canvas.faded_within(place, pose[Property::Alpha], |canvas| {
        let (edge_on, shade) = (vec2(1.0 - pose[Property::Flip], 1.0), pose[Property::Shade]);
        let [min, max] = [exposed.min, exposed.max].map(|part| (part - 0.5) * TILE);
        let cast = Rect { min: min * edge_on, max: max * edge_on }.grown(-3.0).moved(CAST);
        let shadow = Panel::new(cast, 24.0, style::SHADOW.faded(0.5 - 0.22 * shade)).soft(13.0);
        // The shadow falls down and to the right, so it shows only past those edges, where they do.
        for (edge, strip) in [(exposed.max.x, PanelPart::Right), (exposed.max.y, PanelPart::Bottom)]
        {
            if edge == 1.0 {
                canvas.list.panel_strips(shadow, SHADOW_DEPTH, &[strip]);
            }
        }
        let flash =
            Colour::WHITE.faded((pose[Property::Flash] * canvas.comfort.vigour()).max(if lit {
                0.12
            } else {
                0.0
            }));
        let starkness = if canvas.comfort.high_contrast { 0.35 } else { 0.0 };
        let shaded = DEEP_SHADE.mix(SHADE, height.min(1.0)).mix(Colour::BLACK, starkness);
        let placement = Placement::at(FACE)
            .stretched(edge_on)
            .tinted(Colour::WHITE.mix(shaded, shade))
            .flashed(flash);
        let layers = match look.shows {
            Some(kind) => &[Art::Tile, Art::FACES[kind.index()]][..],
            None => &[Art::TileBack],
        };
        for frame in layers.iter().filter_map(|&art| canvas.library.frame(art)) {
            let part = Rect { min, max }.moved(-FACE);
            let frame = if exposed == WHOLE { *frame } else { frame.cropped(part) };
            canvas.list.sprite(&frame, placement);
        }
    });
}
