//! A glyph's signed distance field, measured from its outline.

use glam::{UVec2, Vec2, vec2};

use super::outline::Outline;

/// The span, in ems, of the distances that a field holds. Half of it lies outside the glyph.
pub(super) const RANGE: f32 = 0.36;
/// In texels. Short edges follow curves closely, and can be dropped one by one where they overlap.
const LONGEST_EDGE: f32 = 2.5;
/// A font that claims a glyph of more ems than this is damaged.
const LARGEST_GLYPH: f32 = 4.0;

/// One glyph's distance field. It is reused for each glyph, so that measuring allocates nothing.
pub(super) struct Field {
    /// The top left corner, in texels from the pen.
    pub origin: Vec2,
    pub size: UVec2,
    /// Row by row: 128 on the outline, more inside.
    pub distances: Vec<u8>,
    edges: Vec<Edge>,
    nearest: Vec<f32>,
    row_crossings: Vec<(f32, i32)>,
}

impl Default for Field {
    /// With room for any glyph of our fonts at the largest size.
    fn default() -> Self {
        const TEXELS: usize = 320 * 320;
        Self {
            origin: Vec2::ZERO,
            size: UVec2::ZERO,
            distances: Vec::with_capacity(TEXELS),
            edges: Vec::with_capacity(4096),
            nearest: Vec::with_capacity(TEXELS),
            row_crossings: Vec::with_capacity(64),
        }
    }
}

type Edge = [Vec2; 2];

impl Field {
    /// `em` is in texels, as the outline is.
    pub fn measure(&mut self, outline: &Outline<'_>, em: f32) -> Option<&Self> {
        let bounds = outline.bounds;
        if bounds.size().max_element() > LARGEST_GLYPH * em {
            return None;
        }
        let reach = RANGE / 2.0 * em;
        let origin = (bounds.min - reach).floor() - 1.0;
        let size = ((bounds.max + reach).ceil() + 1.0 - origin).as_uvec2();
        (self.origin, self.size) = (origin, size);
        let Self { distances, edges, nearest, row_crossings, .. } = self;
        flatten(outline, origin, edges);

        nearest.clear();
        nearest.resize(size.element_product() as usize, reach * reach);
        for &[from, to] in edges.iter().filter(|edge| !is_buried(edge, edges)) {
            let (along, per_length) = (to - from, 1.0 / from.distance_squared(to));
            let first = (from.min(to) - reach).max(Vec2::ZERO).as_uvec2();
            let last = (from.max(to) + reach).ceil().as_uvec2().min(size);
            for y in first.y..last.y {
                for x in first.x..last.x {
                    let offset = vec2(x as f32, y as f32) + 0.5 - from;
                    let part = (offset.dot(along) * per_length).clamp(0.0, 1.0);
                    let texel = &mut nearest[(y * size.x + x) as usize];
                    *texel = texel.min(offset.distance_squared(along * part));
                }
            }
        }

        distances.clear();
        for (y, row) in nearest.chunks_exact(size.x as usize).enumerate() {
            row_crossings.clear();
            row_crossings.extend(crossings(edges, y as f32 + 0.5));
            distances.extend(row.iter().enumerate().map(|(x, squared)| {
                let sign = if is_inside(row_crossings.iter().copied(), x as f32 + 0.5) {
                    1.0
                } else {
                    -1.0
                };
                ((0.5 + sign * squared.sqrt() / em / RANGE) * 255.0).round() as u8
            }));
        }
        Some(self)
    }
}

fn flatten(outline: &Outline<'_>, origin: Vec2, edges: &mut Vec<Edge>) {
    edges.clear();
    for cubic in outline.cubics {
        let [from, first, second, end] = cubic.map(|point| point - origin);
        let mut pen = from;
        let length = from.distance(first) + first.distance(second) + second.distance(end);
        let pieces = (length / LONGEST_EDGE).ceil();
        for piece in 1..=pieces as u32 {
            let (t, u) = (piece as f32 / pieces, 1.0 - piece as f32 / pieces);
            let next = u * u * u * from + 3.0 * u * t * (u * first + t * second) + t * t * t * end;
            if next != pen {
                edges.push([pen, next]);
            }
            pen = next;
        }
    }
}

/// Where edges cross a row, and whether each goes down (1) or up (-1).
fn crossings(edges: &[Edge], y: f32) -> impl Iterator<Item = (f32, i32)> {
    edges.iter().filter(move |[from, to]| (from.y <= y) != (to.y <= y)).map(move |[from, to]| {
        (
            from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y),
            if to.y > from.y { 1 } else { -1 },
        )
    })
}

fn is_inside(crossings: impl Iterator<Item = (f32, i32)>, x: f32) -> bool {
    crossings.filter(|(at, _)| *at < x).map(|(_, winding)| winding).sum::<i32>() != 0
}

/// Many fonts build a glyph from strokes that overlap. An edge with ink on both sides is no outline.
fn is_buried(&[from, to]: &Edge, edges: &[Edge]) -> bool {
    let (middle, aside) = (from.midpoint(to), (to - from).perp().normalize_or_zero() * 0.05);
    [middle + aside, middle - aside]
        .iter()
        .all(|point| is_inside(crossings(edges, point.y), point.x))
}
