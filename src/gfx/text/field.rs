//! A glyph's signed distance field, measured from its outline.

use glam::{UVec2, Vec2, vec2};

use super::outline::Outline;

/// The span, in ems, of the distances that a field holds. Half of it lies outside the glyph.
pub(super) const RANGE: f32 = 0.36;
/// In texels. Short edges follow curves closely, and can be dropped one by one where they overlap.
const LONGEST_EDGE: f32 = 2.5;
/// A font that claims a glyph of more ems than this is damaged.
const LARGEST_GLYPH: f32 = 4.0;

pub(super) struct Field {
    /// The top left corner, in texels from the pen.
    pub origin: Vec2,
    pub size: UVec2,
    /// Row by row: 128 on the outline, more inside.
    pub distances: Vec<u8>,
}

type Edge = [Vec2; 2];

impl Field {
    /// `em` is in texels, as the outline is.
    pub fn of(outline: &Outline, em: f32) -> Option<Self> {
        let bounds = outline.bounds;
        if bounds.size().max_element() > LARGEST_GLYPH * em {
            return None;
        }
        let reach = RANGE / 2.0 * em;
        let origin = (bounds.min - reach).floor() - 1.0;
        let size = ((bounds.max + reach).ceil() + 1.0 - origin).as_uvec2();
        let edges = flatten(outline, origin);

        let mut nearest = vec![reach * reach; size.element_product() as usize];
        for &[from, to] in edges.iter().filter(|edge| !is_buried(edge, &edges)) {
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

        let mut distances = Vec::with_capacity(nearest.len());
        for (y, row) in nearest.chunks_exact(size.x as usize).enumerate() {
            let crossings: Vec<_> = crossings(&edges, y as f32 + 0.5).collect();
            distances.extend(row.iter().enumerate().map(|(x, squared)| {
                let sign =
                    if is_inside(crossings.iter().copied(), x as f32 + 0.5) { 1.0 } else { -1.0 };
                ((0.5 + sign * squared.sqrt() / em / RANGE) * 255.0).round() as u8
            }));
        }
        Some(Self { origin, size, distances })
    }
}

fn flatten(outline: &Outline, origin: Vec2) -> Vec<Edge> {
    let mut edges = Vec::new();
    for cubic in &outline.cubics {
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
    edges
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
