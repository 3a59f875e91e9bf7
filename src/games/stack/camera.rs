//! The part of a large heap that is in view. It zooms and pans the board alone.

use std::time::Duration;

use glam::{Vec2, vec2};

use crate::engine::anim::{Ease, progress};
use crate::engine::gfx::{Panel, Rect, Transform};
use crate::ui::{Canvas, ornament, style};

/// Seconds for a glide to another view.
const GLIDE: f32 = 0.2;
/// The most that one press of a key zooms by.
const LARGEST_STEP: f32 = 1.9;
/// Kept between the window's edge and the heap's, or a tile that is brought into view.
const CLEARANCE: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Camera {
    /// Where the board is seen.
    pub window: Rect,
    /// What there is to see, as it lies at a zoom of 1.
    bounds: Rect,
    /// The greatest zoom. It is 1 where tiles are large enough as they are.
    most: f32,
    /// From the board to the screen, now.
    pub shown: Transform,
    /// The same, once any glide has ended.
    pub aim: Transform,
    /// Where the glide started, and how long it has run.
    glide: Option<(Transform, Duration)>,
}

impl Default for Camera {
    fn default() -> Self {
        let (window, bounds, glide) = Default::default();
        Self {
            window,
            bounds,
            most: 1.0,
            shown: Transform::IDENTITY,
            aim: Transform::IDENTITY,
            glide,
        }
    }
}

impl Camera {
    /// Keeps the zoom, and the same part of `bounds` in the middle.
    pub fn frame(&mut self, window: Rect, bounds: Rect, most: f32) {
        let middle = self.aim.undo(self.window.centre()) - self.bounds.min;
        let part = middle / self.bounds.size().max(Vec2::ONE);
        let zoom = self.aim.scale.min(most);
        (self.window, self.bounds, self.most) = (window, bounds, most);
        self.aim_at(Transform::new(window.centre() - bounds.at(part.x, part.y) * zoom, zoom));
        self.arrive();
    }

    pub fn can_zoom(&self) -> bool {
        self.most > 1.0
    }

    pub fn is_zoomed(&self) -> bool {
        self.shown.scale > 1.0 || self.aim.scale > 1.0
    }

    /// Whether it could zoom further out, and further in.
    pub fn has_room(&self) -> [bool; 2] {
        [self.aim.scale > 1.0, self.aim.scale < self.most]
    }

    pub fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }

    /// The zoom of one key press, such that whole presses lead from one end to the other.
    pub fn step(&self) -> f32 {
        self.most.powf(1.0 / (self.most.ln() / LARGEST_STEP.ln()).ceil().max(1.0))
    }

    /// Glides to a view that is `factor` times as large, about a point of the screen.
    pub fn zoom(&mut self, factor: f32, pivot: Vec2) {
        // Rounding must not leave it a hair short of either end.
        let zoom = match self.aim.scale * factor {
            zoom if zoom < 1.001 => 1.0,
            zoom if zoom > 0.999 * self.most => self.most,
            zoom => zoom,
        };
        self.aim_at(Transform::new(pivot - self.aim.undo(pivot) * zoom, zoom));
    }

    /// Glides so that the board moves by this much on screen.
    pub fn pan(&mut self, by: Vec2) {
        self.aim_at(Transform::new(self.aim.offset + by, self.aim.scale));
    }

    /// Glides as little as brings all of a rectangle of the board into view.
    pub fn reveal(&mut self, rect: Rect) {
        let (seen, room) = (self.aim.apply_rect(rect), self.window.grown(-CLEARANCE));
        self.pan((room.min - seen.min).max(Vec2::ZERO) + (room.max - seen.max).min(Vec2::ZERO));
    }

    /// Ends any glide where it was going.
    pub fn arrive(&mut self) {
        (self.shown, self.glide) = (self.aim, None);
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let Some((from, age)) = &mut self.glide else { return };
        *age += elapsed;
        match progress(*age, 0.0, GLIDE) {
            1.0.. => self.arrive(),
            part => {
                let part = Ease::CubicOut.at(part);
                let scale = from.scale + (self.aim.scale - from.scale) * part;
                self.shown = Transform::new(from.offset.lerp(self.aim.offset, part), scale);
            }
        }
    }

    /// Heads for the nearest view that leaves no more of the window empty than it must.
    fn aim_at(&mut self, wanted: Transform) {
        let zoom = wanted.scale;
        let centred = self.window.centre() - self.bounds.centre() * zoom;
        let spare = (self.bounds.size() * zoom - self.window.size()) / 2.0 + CLEARANCE;
        let slack = spare.max(Vec2::ZERO);
        let aim = match zoom {
            ..=1.0 => Transform::IDENTITY,
            _ => Transform::new(wanted.offset.max(centred - slack).min(centred + slack), zoom),
        };
        if (aim.offset, aim.scale) != (self.aim.offset, self.aim.scale) {
            (self.aim, self.glide) = (aim, Some((self.shown, Duration::ZERO)));
        }
    }

    /// Whether the board can be seen, and pressed, at a point of the screen.
    pub fn shows(&self, point: Vec2) -> bool {
        !self.is_zoomed() || self.window.contains(point)
    }

    /// Runs `draw` in the board's own units, cut off at the window.
    pub fn within(&self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        canvas.scoped(|canvas| {
            if self.is_zoomed() {
                canvas.list.clip(self.window);
                canvas.list.transform(self.shown);
            }
            draw(canvas);
        });
    }

    /// A rim round the window, and on two of its sides a bar for the part that is in view.
    pub fn draw_frame(&self, canvas: &mut Canvas) {
        let alpha = (8.0 * (self.shown.scale - 1.0)).min(1.0);
        canvas.faded_within(Transform::IDENTITY, alpha, |canvas| {
            let (window, all) = (self.window, self.shown.apply_rect(self.bounds));
            ornament::gold_rim(canvas, window.grown(2.5), 7.0, 3.0);
            let [from, to] = [window.min, window.max]
                .map(|edge| ((edge - all.min) / all.size()).clamp(Vec2::ZERO, Vec2::ONE));
            let across = Rect { min: window.at(from.x, 1.0), max: window.at(to.x, 1.0) };
            let down = Rect { min: window.at(1.0, from.y), max: window.at(1.0, to.y) };
            for (bar, girth, part) in
                [(across, vec2(0.0, 3.0), to.x - from.x), (down, vec2(3.0, 0.0), to.y - from.y)]
            {
                if part < 1.0 {
                    let bar = bar.grown_by(girth).moved(girth / 3.0);
                    canvas.panel(Panel::new(bar.grown(1.2), 4.2, style::NIGHT));
                    canvas.panel(Panel::new(bar, 3.0, style::MINT).down_to(style::JADE));
                }
            }
        });
    }
}
