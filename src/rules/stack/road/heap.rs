//! Sheets of tiles, and the heap that they are dropped on.

use super::figures::Trail;
use crate::rules::stack::draft::Slot;
use crate::rules::stack::tile::Spot;
use crate::rules::stack::{Kind, TILE_SIZE};

pub(super) const TILE: i16 = TILE_SIZE as i16;
const HALF: i16 = TILE / 2;
/// The `x` in a level of a tile in the middle.
const MIDDLE: i16 = 26;

/// Where a tile lies, in eighths of a tile from the top and from the middle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Point {
    pub(super) y: i16,
    pub(super) x: i16,
}

impl Point {
    pub(super) fn mirrored(self) -> Self {
        Self { x: -self.x, ..self }
    }

    /// How far apart two tiles are along the axis on which they are furthest apart.
    fn gap(self, other: Self) -> i16 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }
}

/// The places of a pile's tiles, a little under half a tile apart.
pub(super) fn along(trail: Trail) -> Vec<Point> {
    let mut points =
        Vec::from_iter(trail.first().map(|&[x, y]| Point { x: HALF * x, y: HALF * y }));
    for &[[x, y], [to_x, to_y]] in trail.array_windows() {
        let steps = (HALF * (to_x - x).abs().max((to_y - y).abs()) + 2) / 3;
        let between = |from: i16, to: i16, step| HALF * from + HALF * (to - from) * step / steps;
        points.extend(
            (1..=steps).map(|step| Point { x: between(x, to_x, step), y: between(y, to_y, step) }),
        );
    }
    points
}

/// Tiles that are laid together, in reading order.
#[derive(Clone, PartialEq)]
pub(super) struct Sheet(pub(super) Vec<Point>);

impl Sheet {
    pub(super) fn of(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = Vec::from_iter(points);
        points.sort();
        points.dedup();
        Self(points)
    }

    /// Reads a sheet of [`figures`](super::figures).
    pub(super) fn read(marks: &str) -> Self {
        let (mut points, mut y) = (Vec::new(), 0);
        for mark in marks.bytes() {
            let at = |first: u8| Point { x: HALF * i16::from(mark - first), y };
            match mark {
                b'0'..=b'9' => points.extend([at(b'0'), at(b'0').mirrored()]),
                b'A'..=b'F' => points.push(at(b'A' - 1)),
                b'a'..=b'f' => points.push(at(b'a' - 1).mirrored()),
                b',' => y += HALF,
                _ => y += TILE,
            }
        }
        Self::of(points)
    }

    pub(super) fn is_mirrored(&self) -> bool {
        self.0.iter().all(|point| self.0.contains(&point.mirrored()))
    }

    /// The `y` of its first row and of its last.
    pub(super) fn span(&self) -> (i16, i16) {
        let y = |point: Option<&Point>| point.map_or(0, |point| point.y);
        (y(self.0.first()), y(self.0.last()))
    }

    pub(super) fn is_clear_of(&self, point: Point) -> bool {
        self.0.iter().all(|other| other.gap(point) > TILE)
    }

    /// Whether every tile touches another.
    pub(super) fn is_joined(&self) -> bool {
        self.0.iter().all(|point| self.0.iter().any(|other| other.gap(*point) == TILE))
    }

    /// A sheet that lies on this one, half a tile in from all its edges.
    pub(super) fn inset(&self) -> Self {
        let [one, other] =
            [false, true].map(|outward| self.packed(outward, |point| self.covers(point, TILE)));
        if one.0.len() >= other.0.len() { one } else { other }
    }

    /// A sheet that this one hides, and none of whose tiles is exactly under one of `above`.
    pub(super) fn woven(&self, above: &Self, outward: bool) -> Self {
        self.packed(outward, |point| self.covers(point, HALF) && !above.0.contains(&point))
    }

    /// At least so many of its tiles, from the middle outward.
    pub(super) fn innermost(&self, tiles: usize) -> Self {
        let (top, bottom) = self.span();
        let distance = |point: &Point| 2 * point.x.abs() + (2 * point.y - top - bottom).abs();
        let nearer = |point| self.0.iter().filter(|it| distance(it) < distance(point)).count();
        Self::of(self.0.iter().filter(|point| nearer(point) < tiles).copied())
    }

    /// Whether it covers the square that reaches so far from a tile's middle.
    fn covers(&self, Point { x, y }: Point, reach: i16) -> bool {
        let offsets = || (HALF / 2 - reach..reach).step_by(HALF as usize);
        let mut samples = offsets().flat_map(|down| offsets().map(move |across| (across, down)));
        samples.all(|(across, down)| {
            self.0.iter().any(|point| point.gap(Point { x: x + across, y: y + down }) < HALF)
        })
    }

    /// As many tiles as fit side by side, row by row, in the places that `suits` allows.
    fn packed(&self, outward: bool, suits: impl Fn(Point) -> bool) -> Self {
        let (top, bottom) = self.span();
        let mut points: Vec<Point> = Vec::new();
        for y in (top..=bottom).step_by(HALF as usize) {
            for step in 0..=6 {
                let right = Point { x: HALF * if outward { step } else { 6 - step }, y };
                for point in [right, right.mirrored()] {
                    if points.iter().all(|other| other.gap(point) >= TILE) && suits(point) {
                        points.push(point);
                    }
                }
            }
        }
        Self::of(points)
    }
}

/// From the bottom up.
#[derive(Default)]
pub(super) struct Heap(pub(super) Vec<Slot>);

impl Heap {
    /// Lets each tile fall onto whatever lies under it.
    pub(super) fn lay(&mut self, points: &[Point], kind: Option<Kind>, face_down: bool) {
        for point in points {
            let spot = Spot { x: (MIDDLE + point.x) as u8, y: point.y as u8, layer: 0 };
            let under = self.0.iter().map(|slot| slot.spot).filter(|under| under.overlaps(spot));
            let layer = under.map(|under| under.layer + 1).max().unwrap_or(0);
            self.0.push(Slot { spot: Spot { layer, ..spot }, kind, face_down, mechanic: None });
        }
    }

    /// The plain tiles of which at least half shows, each with its index.
    pub(super) fn bare(&self) -> Vec<(usize, Point)> {
        let point =
            |slot: &Slot| Point { x: i16::from(slot.spot.x) - MIDDLE, y: slot.spot.y.into() };
        let shows = |index: usize| {
            let (Point { x, y }, over) = (point(&self.0[index]), &self.0[index + 1..]);
            let quarters = [[-2, -2], [-2, 2], [2, -2], [2, 2]]
                .map(|[across, down]| Point { x: x + across, y: y + down });
            let is_seen = |quarter: &&Point| over.iter().all(|it| point(it).gap(**quarter) >= HALF);
            quarters.iter().filter(is_seen).count() >= 2
        };
        let is_plain =
            |slot: &Slot| slot.kind.is_none() && slot.mechanic.is_none() && !slot.face_down;
        let slots =
            self.0.iter().enumerate().filter(|&(index, slot)| is_plain(slot) && shows(index));
        slots.map(|(index, slot)| (index, point(slot))).collect()
    }
}
