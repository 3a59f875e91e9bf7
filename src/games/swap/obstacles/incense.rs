//! Incense: a censer on a piece, whose stick burns down with its count.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::ObstacleView;
use super::motion::{STRAIN, swell};
use crate::assets::{Art, Sfx, Text};
use crate::engine::anim::{Burst, Ease, SpriteId, cycle, wave};
use crate::engine::gfx::{Colour, Panel, Placement, Rect, Transform};
use crate::games::swap::board::{CELL, centre};
use crate::games::swap::cue::{Cue, Step, burst, flash, sound_at};
use crate::games::swap::debris::{Bits, Debris, PUFFS, SPARKS};
use crate::games::swap::sprites::{Look, Sprites};
use crate::rules::swap::{Cell, Hit, Piece};
use crate::ui::{Canvas, style};

pub const INCENSE: ObstacleView = ObstacleView {
    icon: ICON,
    stages: &[ICON],
    help_picture: ICON,
    tip: Text::HelpIncense,
    goal_name: Text::SayIncense,
    reason: Text::WhyIncense,
    cell_name: Text::SayWithIncense,
    // It is drawn with its piece.
    draw: |_, _, _| {},
    take_hit,
    hit_length: STRAIN,
};

const ICON: &[Art] = &[Art::Censer, Art::Incense];
/// With this count or less it glows red, and knocks after each move.
pub const URGENT: u8 = 3;
/// The stick is no longer for a higher count.
const LONGEST_STICK: u8 = 12;
/// From the middle of its piece.
const CENSER: Vec2 = vec2(27.0, 25.0);
const EMBER: Colour = Colour::hex(0xff4a2a);
const RISING: Burst = Burst { count: 3, size: 1.2, life: 0.9, spin: 0.6, ..PUFFS };
const STEAM: Debris = Debris::Of(&[
    Bits::smoke(Art::Puff, Colour::WHITE, Burst { size: 0.9, ..RISING }),
    Bits::smoke(Art::IncenseSmoke, Colour::WHITE, RISING),
]);
const EMBERS: Debris = Debris::Of(&[Bits::light(Art::Spark, style::CORAL, SPARKS)]);
const ASH: Debris = Debris::Of(&[
    Bits::smoke(Art::Puff, Colour::hex(0x8c86a0), Burst { count: 9, size: 1.8, ..RISING }),
    Bits::light(Art::Spark, EMBER, Burst { count: 10, ..SPARKS }),
]);

/// From 0 to 1: the pulse of incense that is nearly out, which is quicker the less it has left.
fn alarm(count: u8, now: Duration) -> f32 {
    f32::from(count <= URGENT) * (0.7 + 0.3 * wave(now, 0.5 + 0.25 * f32::from(count), 0.0))
}

/// The red ring behind a piece whose incense is nearly out.
pub fn draw_warning(canvas: &mut Canvas, count: u8, piece: Placement, now: Duration) {
    if count <= URGENT {
        let square = Rect::centred(piece.position, piece.scale * (CELL - 6.0));
        canvas.panel(Panel::new(square, 26.0, EMBER.faded(0.55 * alarm(count, now))));
        canvas.panel(Panel::new(square, 26.0, style::CORAL).rim(6.0));
    }
}

/// The censer, in front of its piece.
pub fn draw(canvas: &mut Canvas, count: u8, piece: Placement, now: Duration) {
    let (alarm, size) = (alarm(count, now), piece.scale.min_element());
    let place = Transform::new(piece.position + CENSER * size, size * (1.0 + 0.14 * alarm));
    canvas.within(place, |canvas| {
        let height = 26.0 + 3.6 * f32::from(count.min(LONGEST_STICK));
        let (tip, stick) = (vec2(16.0, -height), Rect::new(13.0, -height, 6.0, height));
        if count > 0 {
            canvas.panel(Panel::new(stick.grown(2.5), 5.0, Colour::hex(0x3a0c18)));
            canvas.panel(Panel::new(stick, 3.0, style::PALE_GOLD).down_to(style::CINNABAR));
            canvas.glow(tip, 46.0, EMBER.mix(style::GOLD, 0.4));
        }
        let drift = (cycle(now, 2.2) + 0.4 + piece.position.x / 700.0).fract();
        let smoke = Placement::at(tip).scaled(0.45 + 0.4 * drift).turned(-0.3 * drift);
        canvas.art(Art::IncenseSmoke, smoke.tinted(piece.tint).faded(swell(drift)));
        let censer = Placement::at(Vec2::ZERO).scaled(0.64).tinted(piece.tint);
        canvas.art(Art::Censer, censer.flashed(EMBER.faded(0.65 * alarm)));
        let figures = style::heading(48.0, style::NIGHT).outlined(0.1, style::NIGHT);
        canvas.value(count, Vec2::Y * 10.0, 60.0, &figures);
    });
}

fn take_hit(_: SpriteId, hit: Hit, _: &Sprites) -> Step {
    let place = centre(hit.cell) + CENSER;
    Step::all([sound_at(Sfx::IncenseDoused, place), burst(place, STEAM)]).after(STRAIN)
}

/// Shows each piece with its new count. Those that are nearly out start, and knock.
pub fn recount(pieces: &[(Cell, Piece)], sprites: &Sprites) -> Step {
    let mut steps = Vec::new();
    for &(cell, piece) in pieces {
        let Some(sprite) = sprites.piece(piece) else { continue };
        steps.push(Step::Cue(Cue::Restyle(sprite, Look::Piece(piece))));
        if matches!(piece.incense, Some(1..=URGENT)) {
            steps.extend([sprite.wiggle(0.18, 0.25), burst(centre(cell) + CENSER, EMBERS)]);
        }
    }
    let lowest = pieces.iter().filter_map(|&(cell, piece)| Some((piece.incense?, cell))).min();
    if let Some((count @ 1..=URGENT, cell)) = lowest {
        let pitch = 1.12_f32.powi((URGENT - count).into());
        steps.push(Step::Cue(Cue::Sound(Sfx::IncenseLow, pitch, Some(centre(cell)))));
    }
    Step::All(steps)
}

/// The piece swells, and goes up in smoke that leaves it where it was.
pub fn burn_out(cell: Cell, piece: Piece, sprites: &Sprites) -> Step {
    let shudder = sprites.piece(piece).map(|sprite| {
        let sizes = [(1.35, 0.15, Ease::QuadOut), (1.0, 0.45, Ease::ElasticOut)];
        let swell =
            sizes.map(|(size, length, ease)| sprite.scale_to(Vec2::splat(size), length, ease));
        Step::all([Step::sequence(swell), flash(sprite, 0.4)])
    });
    let smoke = [sound_at(Sfx::IncenseBurnt, centre(cell)), burst(centre(cell), ASH)];
    Step::all(smoke.into_iter().chain(shudder).chain([Step::Cue(Cue::Shake(4.0))]))
}
