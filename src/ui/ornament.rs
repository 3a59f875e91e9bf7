//! Decorative frames, plaques and progress bars.

use glam::{Vec2, vec2};

use super::Canvas;
use super::style::{
    self, AMBER, BRONZE, GOLD, IVORY, LACQUER, NIGHT, PALE_GOLD, PARCHMENT, SHADOW, VIOLET,
};
use crate::assets::Art;
use crate::engine::gfx::{Colour, Panel, Placement, Rect};

/// A drop shadow for something opaque that will be drawn at `rect`.
pub fn shadow(canvas: &mut Canvas, rect: Rect, radius: f32, height: f32) {
    canvas.panel(
        Panel::new(rect.moved(Vec2::Y * height * 0.6), radius, SHADOW.faded(0.45))
            .soft(height)
            .hollow(0.6 * height + 2.0),
    );
}

/// A bevelled gold rim, `width` wide, just inside `rect`.
pub fn gold_rim(canvas: &mut Canvas, rect: Rect, radius: f32, width: f32) {
    let edge = (width * 0.22).min(1.2);
    canvas.panel(Panel::new(rect, radius, BRONZE).down_to(Colour::hex(0x6e3410)).rim(width));
    let face = Panel::new(rect.grown(-edge), radius - edge, PALE_GOLD).down_to(AMBER);
    canvas.panel(face.rim(width - 2.0 * edge));
}

/// Cloud scrolls in the four corners of `rect`, each `size` across.
pub fn corners(canvas: &mut Canvas, rect: Rect, size: f32) {
    for mirror in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        let position = rect.centre() - mirror * (rect.size() - size) / 2.0;
        canvas.art(Art::Corner, Placement::at(position).stretched(mirror * size / 72.0));
    }
}

/// A dark tablet in a gold rim, to show a number on.
pub fn plaque(canvas: &mut Canvas, rect: Rect, radius: f32) {
    shadow(canvas, rect, radius, 5.0);
    canvas.panel(Panel::new(rect.grown(-1.0), radius, NIGHT).down_to(VIOLET));
    gold_rim(canvas, rect, radius, 3.0);
}

/// A tooltip beside `rect`, kept on screen.
pub fn tip(canvas: &mut Canvas, text: &str, rect: Rect, toward: Vec2) {
    let style = style::bold(16.0, IVORY);
    let (size, screen) = (vec2(canvas.text_width(text, &style) + 26.0, 32.0), canvas.viewport.rect);
    let wanted = rect.centre() + toward * ((rect.size() + size) / 2.0 + 7.0);
    let centre = wanted.min(screen.max - size / 2.0 - 2.0).max(screen.min + size / 2.0 + 2.0);
    plaque(canvas, Rect::centred(centre, size), 16.0);
    canvas.text(text, centre, &style);
}

/// A sunken area of a popup, to draw pictures in.
pub fn well(canvas: &mut Canvas, rect: Rect) {
    canvas.panel(Panel::new(rect.grown(-1.0), 16.0, NIGHT).down_to(Colour::hex(0x4a2f9c)));
    canvas.glow(rect.centre(), 1.5 * rect.size().min_element(), GOLD.faded(0.22));
    gold_rim(canvas, rect, 16.0, 2.6);
}

/// A progress bar, filled from the left as far as `part`.
pub fn meter(
    canvas: &mut Canvas,
    rect: Rect,
    part: f32,
    groove: Colour,
    [top, bottom]: [Colour; 2],
) {
    let radius = rect.height();
    canvas.panel(Panel::new(rect, radius, groove.mix(SHADOW, 0.25)).down_to(groove));
    let mut filled = rect.grown(-1.5);
    if part > 0.0 {
        filled.max.x -= (filled.width() - filled.height()) * (1.0 - part.min(1.0));
        canvas.panel(Panel::new(filled, radius, top).down_to(bottom));
    }
}

/// The ivory board in a lacquer frame that popups are written on, with its title on a banner.
pub fn scroll(canvas: &mut Canvas, rect: Rect, title: &str) {
    shadow(canvas, rect, 24.0, 14.0);
    canvas.panel(Panel::new(rect, 24.0, Colour::hex(0xd63a2a)).down_to(Colour::hex(0x8c1a20)));
    gold_rim(canvas, rect, 24.0, 3.0);
    let page = rect.grown(-8.0);
    canvas.panel(Panel::new(page, 17.0, IVORY).down_to(PARCHMENT));
    canvas.panel(Panel::new(page.grown(-3.0), 14.0, BRONZE.faded(0.16)).rim(4.0).soft(3.0));
    canvas.panel(Panel::new(page, 17.0, GOLD).down_to(AMBER).rim(1.8));
    corners(canvas, rect.grown(2.0), 34.0);

    let centre = rect.at(0.5, 0.0);
    canvas.art(Art::Banner, Placement::at(centre).scaled(0.48));
    canvas.label(title, centre, 160.0, &style::heading(27.0, LACQUER));
}

/// The lacquer shelf under a board, its top along the bottom of `rect`.
pub fn shelf(canvas: &mut Canvas, rect: Rect) {
    let scale = rect.width() / 690.0;
    let place = Placement::at(rect.at(0.5, 1.0)).stretched(vec2(scale, scale.clamp(0.3, 0.55)));
    let (art, tint) = canvas.trim.shelf;
    canvas.art(art, place.tinted(tint));
}

/// Three stars in an arc, of which so many are `earned`. `scale` is the middle one's.
pub fn stars(
    canvas: &mut Canvas,
    centre: Vec2,
    scale: f32,
    earned: u8,
    socket: fn(&mut Canvas, Placement),
) {
    for star in 0..3 {
        let side = f32::from(star) - 1.0;
        let place = Placement::at(centre + vec2(150.0 * side, 14.0 * side.abs()) * scale);
        let place = place.scaled(scale * (1.0 - 0.17 * side.abs())).turned(0.22 * side);
        if star < earned { canvas.art(Art::Star, place) } else { socket(canvas, place) }
    }
}

/// The empty place of a star that has not been earned.
pub fn star_socket(canvas: &mut Canvas, place: Placement) {
    canvas.art(Art::StarEmpty, place.flashed(Colour::hex(0xb9823f)));
    canvas.art(Art::StarEmpty, place.scaled(0.9).flashed(Colour::hex(0xffdfa3).faded(0.86)));
}
