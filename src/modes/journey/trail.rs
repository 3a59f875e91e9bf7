//! Where everything on a map lies: it climbs when the screen is upright, and otherwise runs right.
//!
//! The path goes through waypoints: a chapter's gate, then its levels. The moon stands in place of
//! the endless road's first gate. Only the chapters near the screen are laid out, and places are in
//! layout units from the first of those, so a map costs the same and is as exact at any level.

use std::ops::Range;

use glam::Vec2;

use super::chapter::Chapter;
use crate::engine::gfx::Rect;
use crate::ui::Viewport;

const WAYPOINTS: usize = Chapter::LEVELS + 1;
/// The chapters that are laid out on each side of the one in the middle of the screen.
const REACH: usize = 2;
/// How far apart stepping stones are.
const STRIDE: f32 = 25.0;
/// From a waypoint to the nearest stone.
const CLEARANCE: f32 = 47.0;

/// One chapter, as distances along the map and across it.
struct Plan {
    waypoints: [[f32; 2]; WAYPOINTS],
    landmark: [f32; 2],
    props: [[f32; 2]; 4],
    length: f32,
    /// From the edge of the screen to the first gate, and from the last to the other edge.
    margins: [f32; 2],
}

#[rustfmt::skip]
const UPRIGHT: Plan = Plan {
    waypoints: [
        [0.0, 0.0], [190.0, -85.0], [255.0, 25.0], [340.0, 115.0], [465.0, 122.0], [590.0, 105.0],
        [675.0, 5.0], [745.0, -100.0], [870.0, -112.0], [950.0, -10.0], [1020.0, 100.0],
    ],
    landmark: [445.0, -62.0],
    props: [[130.0, 135.0], [790.0, 100.0], [1060.0, -125.0], [-40.0, -168.0]],
    length: 1220.0,
    margins: [150.0, 260.0],
};

#[rustfmt::skip]
const SIDEWAYS: Plan = Plan {
    waypoints: [
        [0.0, 50.0], [180.0, 85.0], [275.0, 5.0], [390.0, -40.0], [470.0, 55.0], [580.0, 105.0],
        [715.0, 112.0], [840.0, 85.0], [905.0, -25.0], [1030.0, -40.0], [1115.0, 55.0],
    ],
    landmark: [675.0, -18.0],
    props: [[165.0, -55.0], [345.0, 125.0], [985.0, 120.0], [1160.0, -65.0]],
    length: 1310.0,
    margins: [130.0, 210.0],
};

#[derive(Clone, Copy)]
pub struct Trail {
    plan: &'static Plan,
    /// How many chapters are written.
    written: usize,
    /// How many chapters can be scrolled to. The gate of the next is lost in clouds.
    shown: usize,
    /// The chapter in the middle of the screen.
    middle: usize,
    pub screen: Rect,
    origin: Vec2,
    along: Vec2,
    /// Longer than a unit where the screen has room for wider bends.
    across: Vec2,
}

impl Trail {
    /// With so many levels written, and so many shown.
    pub fn new(viewport: &Viewport, written: usize, shown: usize) -> Self {
        let screen = viewport.rect;
        let (plan, start, along, across) = match viewport.landscape {
            true => (&SIDEWAYS, screen.at(0.0, 0.5), Vec2::X, Vec2::Y),
            false => (&UPRIGHT, screen.at(0.5, 1.0), Vec2::NEG_Y, Vec2::X),
        };
        let across = across * (screen.size().dot(across) / 360.0).min(1.3);
        let [written, shown] = [written, shown].map(|levels| levels.div_ceil(Chapter::LEVELS));
        let origin = start + along * plan.margins[0];
        Self { plan, written, shown, middle: 0, screen, origin, along, across }
    }

    /// The same trail, laid out around the chapter that this scroll shows.
    pub fn around(self, scroll: f64) -> Self {
        Self { middle: self.chapter_at(scroll) as usize, ..self }
    }

    /// The way that the map moves to show what lies further on.
    pub fn axis(&self) -> Vec2 {
        -self.along
    }

    /// From a place to where it is on screen at this scroll.
    pub fn shift(&self, scroll: f64) -> Vec2 {
        self.axis() * (scroll - self.passed()) as f32
    }

    /// How far it can be scrolled.
    pub fn length(&self) -> f64 {
        let half = self.screen.size().dot(self.along).abs() / 2.0;
        self.centring(self.end() as f64) + f64::from(self.plan.margins[1] - half)
    }

    /// The scroll that brings a part of the path to the middle of the screen.
    pub fn centring(&self, waypoint: f64) -> f64 {
        let near = Self { middle: waypoint as usize / WAYPOINTS, ..*self };
        near.passed() + f64::from((near.on_path(waypoint) - self.screen.centre()).dot(self.along))
    }

    /// The chapter in the middle of the screen at this scroll, and how far into it that is.
    pub fn chapter_at(&self, scroll: f64) -> f64 {
        let chapter = (scroll - self.centring(0.0)) / f64::from(self.plan.length);
        chapter.min(self.shown as f64 - 0.01).max(0.0)
    }

    /// The scroll that shows what `scroll` showed on the trail of another screen.
    pub fn matching(&self, old: &Self, scroll: f64) -> f64 {
        let chapters = (scroll - old.centring(0.0)) / f64::from(old.plan.length);
        self.centring(0.0) + chapters * f64::from(self.plan.length)
    }

    /// Those that are laid out.
    pub fn chapters(&self) -> Range<usize> {
        self.middle.saturating_sub(REACH)..self.shown.min(self.middle + REACH + 1)
    }

    /// The indices of those that are laid out.
    pub fn levels(&self) -> Range<usize> {
        let Range { start, end } = self.chapters();
        start * Chapter::LEVELS..end * Chapter::LEVELS
    }

    pub fn is_on_road(&self, chapter: usize) -> bool {
        chapter >= self.written
    }

    pub fn gate(chapter: usize) -> usize {
        chapter * WAYPOINTS
    }

    /// The waypoint of a level.
    pub fn node(level: usize) -> usize {
        level + level / Chapter::LEVELS + 1
    }

    pub fn moon(&self) -> usize {
        Self::gate(self.written)
    }

    /// The last waypoint that is shown.
    pub fn end(&self) -> usize {
        Self::gate(self.shown)
    }

    pub fn waypoint(&self, waypoint: usize) -> Vec2 {
        self.place(waypoint / WAYPOINTS, self.plan.waypoints[waypoint % WAYPOINTS])
    }

    pub fn landmark(&self, chapter: usize) -> Vec2 {
        self.place(chapter, self.plan.landmark)
    }

    pub fn props(&self, chapter: usize) -> [Vec2; 4] {
        self.plan.props.map(|prop| self.place(chapter, prop))
    }

    /// A place on the curve through the waypoints, which lie at the whole numbers.
    pub fn on_path(&self, waypoint: f64) -> Vec2 {
        let (from, part) = (waypoint as usize, waypoint.fract() as f32);
        let [before, start, end, after] =
            [from.saturating_sub(1), from, from + 1, from + 2].map(|index| self.waypoint(index));
        let (chord, left) = (end - start, 1.0 - part);
        let bend = ((end - before) / 2.0 - chord) * left - ((after - start) / 2.0 - chord) * part;
        start + chord * part + bend * part * left
    }

    /// The stepping stones on the way from a waypoint to the next, as places along the path.
    pub fn stones(&self, from: usize) -> impl Iterator<Item = f64> {
        let way = self.waypoint(from).distance(self.waypoint(from + 1));
        let (first, rest) = (CLEARANCE / way, 1.0 - 2.0 * CLEARANCE / way);
        let strides = (rest * way / STRIDE).floor().max(1.0);
        let part = move |stone| f64::from(first + rest * stone as f32 / strides);
        (0..=strides as u32).map(move |stone| from as f64 + part(stone))
    }

    /// The length of the chapters before those that are laid out.
    fn passed(&self) -> f64 {
        self.chapters().start as f64 * f64::from(self.plan.length)
    }

    /// Upright, every other chapter is mirrored. Sideways it cannot be, as landmarks stand up.
    fn place(&self, chapter: usize, [along, across]: [f32; 2]) -> Vec2 {
        let side = if chapter % 2 == 1 && self.along.x == 0.0 { -1.0 } else { 1.0 };
        let along = (chapter as f32 - self.chapters().start as f32) * self.plan.length + along;
        self.origin + self.along * along + self.across * across * side
    }
}
