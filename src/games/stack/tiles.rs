//! How tiles are drawn.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::exposure::WHOLE;
use super::marks::Marks;
use super::table::{Table, is_on_board};
use super::{depth, mechanics};
use crate::assets::Art;
use crate::engine::anim::{Pose, Property};
use crate::engine::gfx::{Colour, Panel, PanelPart, Placement, Rect, Transform};
use crate::games::marks::Mark;
use crate::rules::stack::{Kind, Mechanic, TileId};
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
/// How much shows of each tile that lies exactly under another, and of how many at most.
const PILE_STEP: f32 = 7.0;
const PILE_SHOWN: u8 = 3;
/// The height of a tile's lower edge, with its corners.
const EDGE: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub tile: TileId,
    /// `None` shows its back.
    pub shows: Option<Kind>,
    pub mechanic: Option<Mechanic>,
    /// Its mechanic before that last changed, and when that was on the timeline.
    pub was: Option<Mechanic>,
    pub changed_at: Duration,
}

/// What surrounds a tile as it is drawn.
#[derive(Clone, Copy)]
struct Setting {
    /// The part of it that shows, as fractions.
    exposed: Rect,
    /// How many tiles show their edges under its own.
    pile: u8,
    /// Whether the mouse is over it.
    lit: bool,
    now: Duration,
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
            let Some(exposed) = table.exposed(look.tile) else { continue };
            let pile = if on_board && !table.is_fanned { table.pile(look.tile) } else { 0 };
            let (lit, now) = (hovered == Some(look.tile), table.timeline.now());
            let setting = Setting { exposed, pile: pile.min(PILE_SHOWN), lit, now };
            match marks.is_later_step(look.tile) {
                true => draw_later_step(canvas, look, *pose, setting),
                false => draw_tile(canvas, look, pose, setting),
            }
        }
    };
    table.camera.within(canvas, |canvas| draw_those(canvas, true));
    table.camera.draw_frame(canvas);
    canvas.scoped(|canvas| draw_those(canvas, false));
    mechanics::draw_strands(canvas, table);
    marks.draw(canvas, table);
}

/// A covered step of the coach's line is lighter than the tiles round it, so that its face can be read.
fn draw_later_step(canvas: &mut Canvas, look: &Look, mut pose: Pose, setting: Setting) {
    pose[Property::Shade] *= 0.3;
    draw_tile(canvas, look, &pose, setting);
    let place = Transform::new(pose.position(), pose[Property::ScaleY]);
    canvas.faded_within(place, pose[Property::Alpha], |canvas| {
        Mark::Later(0).draw_rim(canvas, Rect::centred(Vec2::ZERO, TILE));
    });
}

fn draw_tile(canvas: &mut Canvas, look: &Look, pose: &Pose, setting: Setting) {
    let Setting { exposed, pile, lit, now } = setting;
    let size = pose[Property::ScaleY] * if lit { 1.05 } else { 1.0 };
    let place = Transform::new(pose.position(), size).turned(pose[Property::Rotation]);
    canvas.faded_within(place, pose[Property::Alpha], |canvas| {
        let (edge_on, shade) = (vec2(1.0 - pose[Property::Flip], 1.0), pose[Property::Shade]);
        let [min, max] = [exposed.min, exposed.max].map(|part| (part - 0.5) * TILE);
        let pile = if exposed.max.y == 1.0 { pile } else { 0 };
        let foot = max * edge_on + Vec2::Y * PILE_STEP * f32::from(pile);
        let cast = Rect { min: min * edge_on, max: foot }.grown(-3.0).moved(CAST);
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
        let starkness = if canvas.comfort.high_contrast { (0.8 * shade).min(0.35) } else { 0.0 };
        let light = |shade: f32| depth::light(shade.min(1.0)).mix(Colour::BLACK, starkness);
        if let Some(tile) = canvas.library.frame(Art::Tile).filter(|_| pile > 0) {
            let edge = tile.cropped(Rect { min: min.with_y(max.y - EDGE), max }.moved(-FACE));
            for under in (1..=pile).rev().map(f32::from) {
                let placement =
                    Placement::at(FACE + Vec2::Y * PILE_STEP * under).stretched(edge_on);
                canvas.list.sprite(&edge, placement.tinted(light(shade + 0.12 * under)));
            }
        }
        let placement = Placement::at(FACE).stretched(edge_on).tinted(light(shade)).flashed(flash);
        let layers = match look.shows {
            Some(kind) => &[Art::Tile, Art::FACES[kind.index()]][..],
            None => &[canvas.library.tile_back()],
        };
        let layer = |canvas: &mut Canvas, art| {
            let Some(frame) = canvas.library.frame(art) else { return };
            let part = Rect { min, max }.moved(-FACE);
            let frame = if exposed == WHOLE { *frame } else { frame.cropped(part) };
            canvas.list.sprite(&frame, placement);
        };
        layers.iter().for_each(|&art| layer(canvas, art));
        mechanics::draw(canvas, look, now, &layer);
    });
}
