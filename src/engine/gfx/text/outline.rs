//! A glyph's outline, unhinted.

use std::num::NonZeroU16;

use glam::{Vec2, vec2};
use swash::{FontRef, GlyphId, tag_from_bytes};
use ttf_parser::{Face, OutlineBuilder, glyf, head, loca};

use crate::engine::gfx::Rect;

/// In texels from the pen, with y downwards.
pub(super) struct Outline<'a> {
    /// Every kind of segment is written as a cubic.
    pub cubics: &'a [[Vec2; 4]],
    pub bounds: Rect,
}

impl<'a> Outline<'a> {
    /// `None` for a glyph with nothing to draw. `em` is in texels, and `cubics` is overwritten.
    pub fn of(
        font: FontRef<'_>,
        glyph: GlyphId,
        em: f32,
        cubics: &'a mut Vec<[Vec2; 4]>,
    ) -> Option<Self> {
        let table = |tag| font.table(tag_from_bytes(tag));
        let head = head::Table::parse(table(b"head")?)?;
        let scale = vec2(1.0, -1.0) * em / f32::from(head.units_per_em);
        cubics.clear();
        let mut pen = Pen { scale, start: Vec2::ZERO, at: Vec2::ZERO, cubics };
        let glyph = ttf_parser::GlyphId(glyph);
        // A browser has only our own fonts, which are TrueType. A system's may be PostScript.
        let extent = if cfg!(target_family = "wasm") {
            let count = NonZeroU16::new(font.metrics(&[]).glyph_count)?;
            let places = loca::Table::parse(count, head.index_to_location_format, table(b"loca")?)?;
            glyf::Table::parse(places, table(b"glyf")?)?.outline(glyph, &mut pen)?
        } else {
            Face::parse(font.data, 0).ok()?.outline_glyph(glyph, &mut pen)?
        };
        let corner = |x: i16, y: i16| vec2(x.into(), y.into()) * scale;
        let (min, max) = (corner(extent.x_min, extent.y_max), corner(extent.x_max, extent.y_min));
        Some(Self { cubics: pen.cubics, bounds: Rect { min, max } })
    }
}

struct Pen<'a> {
    scale: Vec2,
    start: Vec2,
    at: Vec2,
    cubics: &'a mut Vec<[Vec2; 4]>,
}

impl Pen<'_> {
    fn cubic(&mut self, first: Vec2, second: Vec2, to: Vec2) {
        self.cubics.push([self.at, first, second, to].map(|point| point * self.scale));
        self.at = to;
    }
}

impl OutlineBuilder for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        (self.start, self.at) = (vec2(x, y), vec2(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = vec2(x, y);
        self.cubic(self.at.lerp(to, 1.0 / 3.0), self.at.lerp(to, 2.0 / 3.0), to);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, to) = (vec2(x1, y1), vec2(x, y));
        self.cubic(self.at.lerp(control, 2.0 / 3.0), to.lerp(control, 2.0 / 3.0), to);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.cubic(vec2(x1, y1), vec2(x2, y2), vec2(x, y));
    }

    fn close(&mut self) {
        if self.at != self.start {
            self.line_to(self.start.x, self.start.y);
        }
    }
}
