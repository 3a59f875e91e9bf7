//! How ice, locks, keys and ribbons look, and what they are called.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::table::{Table, is_on_board};
use super::tiles::{FACE, Look, TILE, footprint};
use crate::assets::{Art, Text};
use crate::engine::anim::{Ease, Property, progress};
use crate::engine::gfx::{Colour, Placement, Rect, Transform};
use crate::rules::stack::{Lock, Mechanic};
use crate::ui::{Canvas, style};

/// Seconds for a mechanic to come off, to come back, or to show a new count.
pub const CHANGE: f32 = 0.4;
/// From the middle of a tile to the middle of its count, padlock or bow.
pub const EMBLEM: Vec2 = vec2(34.0, 40.5);
/// Ribbons take these in turn: the pictures of a tile with one, and the colour of its strand.
const RIBBONS: [([Art; 2], Colour); 3] = [
    ([Art::Tile, Art::TileRibbon1], Colour::hex(0xff4a3e)),
    ([Art::Tile, Art::TileRibbon2], Colour::hex(0x46a4ff)),
    ([Art::Tile, Art::TileRibbon3], Colour::hex(0xc070ff)),
];
/// The straight pieces of a strand.
const PIECES: u8 = 10;

/// A blank tile with the mechanic, in layers.
pub fn picture(mechanic: Mechanic) -> &'static [Art] {
    match mechanic {
        Mechanic::Ice(1) => &[Art::Tile, Art::TileIce, Art::TileIceCracks, Art::TileIceBadge],
        Mechanic::Ice(_) => &[Art::Tile, Art::TileIce, Art::TileIceBadge],
        Mechanic::Lock(Lock::Circle) => &[Art::Tile, Art::TileChains, Art::TileLock1],
        Mechanic::Lock(Lock::Square) => &[Art::Tile, Art::TileChains, Art::TileLock2],
        Mechanic::Lock(Lock::Heart) => &[Art::Tile, Art::TileChains, Art::TileLock3],
        Mechanic::Key(Lock::Circle) => &[Art::Tile, Art::TileKey1],
        Mechanic::Key(Lock::Square) => &[Art::Tile, Art::TileKey2],
        Mechanic::Key(Lock::Heart) => &[Art::Tile, Art::TileKey3],
        Mechanic::Ribbon(number) => &RIBBONS[usize::from(number) % RIBBONS.len()].0,
    }
}

pub fn name(mechanic: Mechanic) -> Text {
    match mechanic {
        Mechanic::Ice(_) => Text::TileIce,
        Mechanic::Lock(lock) => [Text::TileLock1, Text::TileLock2, Text::TileLock3][lock as usize],
        Mechanic::Key(lock) => [Text::TileKey1, Text::TileKey2, Text::TileKey3][lock as usize],
        Mechanic::Ribbon(_) => Text::TileRibbon,
    }
}

/// Draws a mechanic on a tile that is about the origin. `layer` draws one of its pictures.
fn draw_layers(
    canvas: &mut Canvas,
    mechanic: Mechanic,
    emblem: Transform,
    layer: &dyn Fn(&mut Canvas, Art),
) {
    let [_tile, covers @ .., last] = picture(mechanic) else { return };
    covers.iter().for_each(|&art| layer(canvas, art));
    canvas.within(emblem, |canvas| {
        canvas.within(Transform::new(-EMBLEM, 1.0), |canvas| layer(canvas, *last));
        if let Mechanic::Ice(count) = mechanic {
            canvas.value(count, Vec2::ZERO, 42.0, &style::bold(42.0, Colour::WHITE));
        }
    });
}

/// Draws a mechanic at rest, on a tile that is about the origin.
pub fn draw_still(canvas: &mut Canvas, mechanic: Mechanic, light: Colour) {
    let layer = |canvas: &mut Canvas, art| canvas.art(art, Placement::at(FACE).tinted(light));
    draw_layers(canvas, mechanic, Transform::new(EMBLEM, 1.0), &layer);
}

/// Draws a tile's mechanic as it is, or on its way off or on. With reduced motion it only fades.
pub fn draw(canvas: &mut Canvas, look: &Look, now: Duration, layer: &dyn Fn(&mut Canvas, Art)) {
    let done = progress(now.saturating_sub(look.changed_at), 0.0, CHANGE);
    let (vigour, at_rest) = (canvas.comfort.vigour(), Transform::new(EMBLEM, 1.0));
    let (mechanic, alpha, swell, emblem) = match (look.was, look.mechanic) {
        (was, Some(mechanic)) if was == look.mechanic => (mechanic, 1.0, 0.0, at_rest),
        (Some(_), Some(mechanic)) => {
            let pop = 0.7 * vigour * (1.0 - Ease::BackOut.at(done));
            (mechanic, 1.0, 0.0, Transform::new(EMBLEM, 1.0 + pop))
        }
        (None, Some(mechanic)) => (mechanic, done, 1.0 - Ease::BackOut.at(done), at_rest),
        (Some(was @ (Mechanic::Ice(_) | Mechanic::Lock(_))), None) if done < 1.0 => {
            // The count or the padlock springs off, and falls.
            let arc = vigour * done * vec2(-70.0, 330.0 * done - 210.0);
            let emblem = Transform::new(EMBLEM + arc, 1.0).turned(-1.2 * vigour * done);
            (was, 1.0 - done * done, Ease::QuadOut.at(done), emblem)
        }
        (Some(was), None) if done < 1.0 => (was, 1.0 - done, Ease::QuadOut.at(done), at_rest),
        (_, None) => return,
    };
    canvas.faded_within(Transform::new(Vec2::ZERO, 1.0 + 0.22 * vigour * swell), alpha, |canvas| {
        draw_layers(canvas, mechanic, emblem, layer);
    });
}

/// Draws a key on its own, with its middle at the origin.
pub fn draw_key(canvas: &mut Canvas, lock: Lock) {
    canvas.art(picture(Mechanic::Key(lock))[1], Placement::at(vec2(-12.0, -54.0)));
}

/// Joins the two tiles of each ribbon, once either is uncovered.
pub fn draw_strands(canvas: &mut Canvas, table: &Table) {
    for &tiles in &table.ribbons {
        let [Some(one), Some(other)] = tiles.map(|tile| table.shown(tile)) else { continue };
        let (Some(Mechanic::Ribbon(number)), Some(_)) = (one.0.mechanic, other.0.mechanic) else {
            continue;
        };
        let poses = [one.1, other.1];
        let is_free = poses.map(|pose| pose[Property::Shade] == 0.0);
        if is_free == [false; 2] && !table.is_fanned {
            continue;
        }
        let alphas = is_free.map(|is_free| if is_free || table.is_fanned { 1.0 } else { 0.15 });
        let alphas = [0, 1].map(|end| alphas[end] * poses[end][Property::Alpha]);
        if poses.into_iter().all(is_on_board) {
            let draw =
                |canvas: &mut Canvas| draw_strand(canvas, number, poses.map(footprint), alphas);
            table.camera.within(canvas, draw);
        } else {
            draw_strand(canvas, number, poses.map(|pose| table.on_screen(pose)), alphas);
        }
    }
}

/// Hangs a strand between the bows of the tiles in these places, fading from one alpha to the other.
pub fn draw_strand(canvas: &mut Canvas, number: u16, tiles: [Rect; 2], alphas: [f32; 2]) {
    let scale = tiles[0].width().min(tiles[1].width()) / TILE.x;
    let [from, to] = tiles.map(|tile| tile.centre() + vec2(36.0, 44.0) * tile.width() / TILE.x);
    // It sags along the tiles' lower and right edges, and so keeps off their faces.
    let across = (to - from).perp().normalize_or_zero();
    let sag = across * across.element_sum().signum() * 26.0 * scale;
    let point = |part: f32| from.lerp(to, part) + sag * 4.0 * part * (1.0 - part);
    let colour = RIBBONS[usize::from(number) % RIBBONS.len()].1;
    for piece in 0..PIECES {
        let [start, middle, end] =
            [0.0, 0.5, 1.0].map(|it| (f32::from(piece) + it) / f32::from(PIECES));
        let (along, alpha) =
            (point(end) - point(start), alphas[0] + (alphas[1] - alphas[0]) * middle);
        let placement = Placement::at(point(start) + along / 2.0)
            .stretched(vec2(along.length() + scale, 11.0 * scale) / 16.0)
            .turned(along.to_angle());
        canvas.art(Art::RibbonStrand, placement.tinted(colour).faded(alpha));
    }
}
