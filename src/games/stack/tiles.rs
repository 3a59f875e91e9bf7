//! How tiles are drawn.

use glam::{Vec2, vec2};

use super::exposure::WHOLE;
use super::table::{Table, is_on_board};
use crate::assets::Art;
use crate::engine::anim::{Pose, Property, wave};
use crate::engine::gfx::{Colour, Panel, PanelPart, Placement, Rect, Transform};
use crate::rules::stack::{Kind, TileId};
use crate::ui::{Canvas, style};

/// A tile's footprint in the art's pixels. Its edge is inside it, so that what is seen to overlap is
/// exactly what covers by the rules.
pub const TILE: Vec2 = vec2(128.0, 143.0);
/// From the middle of the footprint to the middle of the face.
pub const FACE: Vec2 = vec2(0.0, 64.0 - TILE.y / 2.0);
/// From a tile to its shadow.
const CAST: Vec2 = vec2(5.0, 9.0);
/// How far in from its edge a shadow is drawn: just enough to reach under the tile's corners.
const SHADOW_DEPTH: f32 = 13.0;
/// Covered tiles are darker the lower they lie, so that a pile reads as one.
const SHADE: Colour = Colour::hex(0x9f99bc);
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

/// The coach's marks.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    /// A tile on a winning line.
    pub good: Option<TileId>,
    /// The tile that was picked in its place.
    pub mistake: Option<TileId>,
}

/// Draws the tiles' backs alone, so that a paused game cannot be studied.
pub fn draw_face_down(canvas: &mut Canvas, table: &Table) {
    draw_all(canvas, table, None, |look| Look { shows: None, ..look });
}

fn draw_all(canvas: &mut Canvas, table: &Table, hovered: Option<TileId>, seen: fn(Look) -> Look) {
    let draw_those = |canvas: &mut Canvas, on_board: bool| {
        canvas.list.group("tiles");
        if on_board {
            canvas.list.will_cover(table.cover);
        }
        let sprites = table.order.iter().filter_map(|&sprite| table.timeline.stage.get(sprite));
        for (look, pose) in sprites.filter(|(_, pose)| is_on_board(pose) == on_board) {
            let lit = hovered == Some(look.tile) && pose[Property::Shade] == 0.0;
            let height = pose[Property::Depth] / table.tile_count() as f32;
            if let Some(exposed) = table.exposed(look.tile) {
                draw_tile(canvas, &seen(*look), pose, exposed, lit, height);
            }
        }
    };
    table.camera.within(canvas, |canvas| draw_those(canvas, true));
    table.camera.draw_frame(canvas);
    canvas.scoped(|canvas| draw_those(canvas, false));
}

pub fn draw(canvas: &mut Canvas, table: &Table, hovered: Option<TileId>, marks: Marks) {
    draw_all(canvas, table, hovered, |look| look);
    let marks = [
        (marks.mistake, style::CINNABAR, Art::IconClose),
        (marks.good, style::JADE, Art::IconCheck),
    ];
    for (tile, colour, icon) in marks {
        match tile.and_then(|tile| table.shown(tile)) {
            Some((_, pose)) if is_on_board(pose) => {
                table.camera.within(canvas, |canvas| draw_mark(canvas, pose, colour, icon));
            }
            Some((_, pose)) => draw_mark(canvas, pose, colour, icon),
            None => {}
        }
    }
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

/// A pulsing rim, and a sign on the corner so that the colour is not all that tells them apart.
fn draw_mark(canvas: &mut Canvas, pose: &Pose, colour: Colour, icon: Art) {
    let pulse = 0.5 + 0.5 * wave(canvas.ambient(), 1.0, 0.0);
    canvas.faded_within(
        Transform::new(pose.position(), pose[Property::ScaleY]),
        pose[Property::Alpha],
        |canvas| {
            let rim = Rect::centred(Vec2::ZERO, TILE).grown(5.0 + 4.0 * pulse);
            let light = colour.mix(Colour::WHITE, 0.35);
            canvas.panel(
                Panel::new(rim.grown(10.0), 38.0, light.faded(0.5 + 0.4 * pulse))
                    .rim(22.0)
                    .soft(14.0),
            );
            canvas.panel(Panel::new(rim, 28.0, light).down_to(colour).rim(11.0));
            let badge = Rect::centred(rim.at(1.0, 0.0) + vec2(-10.0, 8.0), Vec2::splat(66.0));
            canvas.panel(Panel::new(badge, 33.0, colour));
            canvas.panel(Panel::new(badge, 33.0, style::IVORY).rim(5.0));
            canvas.art(icon, Placement::at(badge.centre()).scaled(0.7));
        },
    );
}
