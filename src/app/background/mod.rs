//! What drifts behind every screen: the night market, or a chapter's place.

mod landscape;
mod places;
mod sky;
mod weather;

use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::{Art, Bundle, Library, Place};
use crate::engine::anim::{Ease, Eased, Tween, cycle, wave};
use crate::engine::gfx::{Colour, Frame, Layer, Panel, Placement, Rect, Transform};
use crate::ui::{Canvas, Trim, UiContext, Viewport, style};
use sky::Sky;

/// One range of hills. Lengths are in the art's pixels.
struct Range {
    art: Art,
    height: f32,
    /// How far its foot is above the screen's.
    raised: f32,
    /// How far up from the screen's foot it hides all that lies behind.
    solid: f32,
    /// Seconds to drift its width.
    period: f32,
}

/// From the back.
const HILLS: [Range; 3] = [
    Range { art: Art::HillsFar, height: 300.0, raised: 130.0, solid: 226.0, period: 520.0 },
    Range { art: Art::HillsMid, height: 240.0, raised: 60.0, solid: 150.0, period: 300.0 },
    Range { art: Art::HillsNear, height: 200.0, raised: 0.0, solid: 75.0, period: 190.0 },
];
const HILLS_WIDTH: f32 = 1000.0;
/// The sky is left out behind a pile of tiles, and this shows through the chinks in its place.
const BEHIND_TILES: Colour = Colour::hex(0x2a1f6c);

pub struct Background {
    /// The scenery fades in once it has loaded.
    shown: Eased,
    dusk: Eased,
    /// With none it is the night market.
    place: Option<Place>,
    /// One backdrop fades out before the next fades in, since two at once would take a draw call more.
    gone: Eased,
    /// What `layer` was last filled for, with whether motion is reduced.
    filled: (Sky, Option<Place>, bool),
    layer: Layer,
    /// What the layer's frames stand for in a place.
    arts: Vec<Art>,
}

impl Default for Background {
    fn default() -> Self {
        let (shown, dusk, place, gone, filled) = Default::default();
        let (layer, arts) = (Sky::empty_layer(), Vec::with_capacity(16));
        Self { shown, dusk, place, gone, filled, layer, arts }
    }
}

/// From the art's own pixels to the screen's units.
fn placement(viewport: &Viewport) -> Transform {
    let height = if viewport.landscape { 720.0 } else { 1060.0 };
    Transform::new(viewport.whole.min, viewport.whole.height() / height)
}

impl Background {
    pub fn place(&self) -> Option<Place> {
        self.place
    }

    pub fn trim(&self) -> &'static Trim {
        self.place.map_or(&Trim::MARKET, |place| &places::landscape(place).trim)
    }

    /// The night market stands in for a `wanted` place until that has loaded.
    pub fn update(&mut self, library: &Library, dusk: f32, wanted: Option<Place>, ui: &UiContext) {
        let is_loaded = library.has(&[Bundle::Preload, Bundle::Scenery]);
        self.shown.aim(Tween::to(is_loaded.into(), 0.15, Ease::QuadOut), ui.now);
        self.dusk.aim(Tween::to(dusk, 0.5, Ease::SineInOut), ui.now);
        let can_show = |&place: &Place| {
            is_loaded && !ui.comfort.high_contrast && library.has(&[Bundle::Place(place)])
        };
        let wanted = wanted.filter(can_show);
        if self.gone.at(ui.now) >= 1.0 || self.place.is_some_and(|place| !can_show(&place)) {
            self.place = wanted;
        }
        self.gone.aim(Tween::to((self.place != wanted).into(), 0.14, Ease::Linear), ui.now);
        self.lay_out(ui);
    }

    fn placement(&self, viewport: &Viewport) -> Transform {
        if self.place.is_some() { landscape::placement(viewport) } else { placement(viewport) }
    }

    pub fn lay_out(&mut self, ui: &UiContext) {
        let placed = self.placement(&ui.viewport);
        let size = placed.undo(ui.viewport.whole.max);
        let sky = Sky { size, dusk: self.dusk.at(ui.now), shown: self.shown.at(ui.now) };
        let wanted = (sky, self.place, ui.comfort.reduced_motion);
        if std::mem::replace(&mut self.filled, wanted) == wanted {
            return;
        }
        match self.place.map(places::landscape) {
            Some(it) => it.fill(&mut self.layer, &mut self.arts, size, sky.dusk, wanted.2),
            None => sky.fill(&mut self.layer),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.list.group("sky");
        let (Sky { size, dusk, shown }, ..) = self.filled;
        if canvas.comfort.high_contrast {
            return canvas.panel(Panel::new(canvas.viewport.whole.grown(2.0), 0.0, style::SHADOW));
        }
        canvas.list.backdrop(BEHIND_TILES);
        if let Some(picture) = canvas.library.background {
            return own_picture(canvas, &picture, dusk);
        }
        let (now, placed) = (canvas.ambient(), self.placement(&canvas.viewport));
        let present = 1.0 - self.gone.at(canvas.now);
        if let Some(place) = self.place {
            let sky = Colour::hex(places::landscape(place).sky[1]);
            canvas.list.backdrop(BEHIND_TILES.mix(sky, 0.6 * present));
            return canvas.faded_within(placed, present, |canvas| {
                canvas.layer(&self.layer, &self.arts, now)
            });
        }
        let scenery = Scenery { size, now, light: self.filled.0.light(), dusk, shown };
        canvas.faded_within(placed, present, |canvas| {
            canvas.list.clip(scenery.above(HILLS.first()));
            canvas.layer(&self.layer, &sky::ARTS, now);
        });
        canvas.faded_within(placed, shown * present, |canvas| {
            canvas.list.group("scenery");
            scenery.hills(canvas);
            scenery.branch(canvas);
        });
    }
}

fn own_picture(canvas: &mut Canvas, picture: &Frame, dusk: f32) {
    let screen = canvas.viewport.whole;
    let cover = (screen.grown(1.0).size() / picture.size).max_element();
    let light = Colour::WHITE.mix(Colour::BLACK, 0.4 * dusk);
    canvas.list.sprite(picture, Placement::at(screen.centre()).scaled(cover).tinted(light));
}

/// What stands before the sky, in the art's own pixels, at one moment. It is drawn as plain quads,
/// each with a clip of its own, so that little of it is shaded in vain.
struct Scenery {
    size: Vec2,
    now: Duration,
    light: Colour,
    dusk: f32,
    shown: f32,
}

impl Scenery {
    /// The part of the screen that a range leaves open, where there is a point in drawing.
    fn above(&self, range: Option<&Range>) -> Rect {
        let solid = range.filter(|_| self.shown >= 1.0).map_or(-1.0, |range| range.solid);
        Rect { min: Vec2::NEG_ONE, max: self.size + vec2(1.0, -solid) }
    }

    fn hills(&self, canvas: &mut Canvas) {
        // A whole number of pixels to a copy, or a crack would show between neighbours.
        let pixels = canvas.list.pixels_per_unit();
        let width = (HILLS_WIDTH * pixels).ceil() / pixels;
        for (index, &Range { art, height, raised, period, .. }) in HILLS.iter().enumerate() {
            let state = canvas.list.save();
            canvas.list.clip(self.above(HILLS.get(index + 1)));
            let left = -width * (cycle(self.now, period) + 0.12).fract();
            for copy in 0..((self.size.x - left) / width).ceil() as u32 {
                let centre = vec2(
                    left + (copy as f32 + 0.5) * width,
                    self.size.y + 1.0 - raised - height / 2.0,
                );
                let stretch = vec2((width + 0.25 / pixels) / HILLS_WIDTH, 1.0);
                canvas.art(art, Placement::at(centre).stretched(stretch).tinted(self.light));
            }
            canvas.list.restore(state);
        }
    }

    /// It draws back into the corner while a game is on, where the figures are.
    fn branch(&self, canvas: &mut Canvas) {
        let dusk = if canvas.comfort.reduced_motion { self.dusk.ceil() } else { self.dusk };
        let away = vec2(-260.0, -420.0) * dusk * 1.6;
        let scale = if self.size.x < self.size.y { 0.68 } else { 0.85 };
        let bough = Transform::new(away - 4.0, scale).turned(0.012 * wave(self.now, 6.0, 0.0));
        canvas.within(bough, |canvas| {
            let lanterns = [
                (Art::Lantern, vec2(140.0, 86.0), 0.9, 0.0),
                (Art::LanternGold, vec2(296.0, 102.0), 0.7, 0.35),
            ];
            for (art, hook, scale, phase) in lanterns {
                let swing = 0.07 * wave(self.now, 3.6, phase);
                let flame = hook + Vec2::from_angle(swing).rotate(Vec2::Y * 66.0 * scale);
                canvas.glow(
                    flame,
                    300.0 * scale,
                    style::AMBER.faded(0.45 + 0.06 * wave(self.now, 1.3, phase)),
                );
                canvas.art(art, Placement::at(hook).scaled(scale).turned(swing));
            }
            canvas.art(Art::Branch, Placement::at(Vec2::ZERO));
        });
    }
}
