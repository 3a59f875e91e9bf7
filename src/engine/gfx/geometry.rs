//! Rectangles and transforms. Y grows downward and angles turn clockwise.

use glam::{Vec2, vec2};

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// From its top left corner and its size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    /// From its middle and its size.
    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    /// The width and the height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// From left to right.
    pub fn width(self) -> f32 {
        self.size().x
    }

    /// From top to bottom.
    pub fn height(self) -> f32 {
        self.size().y
    }

    #[doc(hidden)]
    pub fn area(self) -> f32 {
        self.size().element_product()
    }

    /// The middle.
    pub fn centre(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at these fractions of the width and the height.
    pub fn at(self, x: f32, y: f32) -> Vec2 {
        self.min + self.size() * vec2(x, y)
    }

    /// The right and bottom edges are outside.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Larger by `margin` on every side, or smaller if it is negative.
    pub fn grown(self, margin: f32) -> Self {
        self.grown_by(Vec2::splat(margin))
    }

    #[doc(hidden)]
    pub fn grown_by(self, margin: Vec2) -> Self {
        Self::centred(self.centre(), (self.size() + 2.0 * margin).max(Vec2::ZERO))
    }

    /// The same size, in another place.
    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    #[doc(hidden)]
    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// Left, top, right and bottom, as the shaders take them.
    pub(super) fn edges(self) -> [f32; 4] {
        [self.min.x, self.min.y, self.max.x, self.max.y]
    }

    /// Takes a strip off the top and returns it.
    pub(crate) fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self::new(self.min.x, self.min.y, self.width(), height);
        self.min.y += height;
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: f32) -> Self {
        self.max.y -= height;
        Self::new(self.min.x, self.max.y, self.width(), height)
    }

    pub(crate) fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self::new(self.min.x, self.min.y, width, self.height());
        self.min.x += width;
        strip
    }

    pub(crate) fn cut_right(&mut self, width: f32) -> Self {
        self.max.x -= width;
        Self::new(self.max.x, self.min.y, width, self.height())
    }

    /// One of `count` equal columns with `gap` between them.
    pub(crate) fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.width() + gap) / count as f32;
        Self::new(self.min.x + pitch * index as f32, self.min.y, pitch - gap, self.height())
    }
}

/// Scales evenly, turns, then moves. Under it a quad stays a rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub(crate) offset: Vec2,
    pub(crate) scale: f32,
    angle: f32,
    /// The cosine and sine of `angle`.
    turn: Vec2,
}

impl Transform {
    /// Changes nothing.
    pub const IDENTITY: Self = Self::new(Vec2::ZERO, 1.0);

    /// Scales about the origin, then moves it to `offset`.
    pub const fn new(offset: Vec2, scale: f32) -> Self {
        Self { offset, scale, angle: 0.0, turn: Vec2::X }
    }

    /// Scales about a point that stays where it is.
    pub fn about(pivot: Vec2, scale: f32) -> Self {
        Self::new(pivot * (1.0 - scale), scale)
    }

    /// The largest that `content` can be inside `frame`, centred.
    pub fn fitting(content: Rect, frame: Rect) -> Self {
        let scale = (frame.size() / content.size()).min_element().max(f32::EPSILON);
        Self::new(frame.centre() - content.centre() * scale, scale)
    }

    /// Also turns about the origin, before the move.
    pub fn turned(self, angle: f32) -> Self {
        let angle = self.angle + angle;
        Self { angle, turn: Vec2::from_angle(angle), ..self }
    }

    #[inline(always)]
    pub(crate) fn angle(&self) -> f32 {
        self.angle
    }

    /// Where a point goes.
    #[inline(always)]
    pub fn apply(&self, point: Vec2) -> Vec2 {
        // Scalar arithmetic, because a build for size would make a call of each vector operation.
        let Self { offset, scale, turn, .. } = self;
        Vec2 {
            x: offset.x + (turn.x * point.x - turn.y * point.y) * scale,
            y: offset.y + (turn.y * point.x + turn.x * point.y) * scale,
        }
    }

    /// Where an upright rectangle goes, leaving any turn out of its shape.
    pub(crate) fn apply_rect(&self, rect: Rect) -> Rect {
        Rect::centred(self.apply(rect.centre()), rect.size() * self.scale)
    }

    /// The point that `apply` takes to `point`.
    pub fn undo(&self, point: Vec2) -> Vec2 {
        vec2(self.turn.x, -self.turn.y).rotate(point - self.offset) / self.scale
    }

    /// `inner` first, then this.
    pub(crate) fn of(&self, inner: Self) -> Self {
        Self {
            offset: self.apply(inner.offset),
            scale: self.scale * inner.scale,
            angle: self.angle + inner.angle,
            turn: self.turn.rotate(inner.turn),
        }
    }
}
