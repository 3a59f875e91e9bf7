//! A level of Stack in the editor, and what each edit does to it.

mod mechanics;

use super::draft::{Slot, drawing};
use super::level::first_overlap;
use super::tile::{Spot, count_kinds};
use super::{
    Kind, Level, LevelError, Mechanic, Move, Stack, TILE_COUNTS, TILE_SIZE, TRAY_SIZES, Tile,
    TileId, file,
};
use crate::rules::edit::{Brush, Edit, Point, Stroke};
use crate::rules::file::{Table, Writer, read_hints};
use crate::rules::make::Hints;
use crate::rules::{FileError, MAX_SEED};

// In eighths of a tile.
const SIDE: u16 = TILE_SIZE as u16;
/// The pitch of the grid that tiles are laid on.
pub const STEP: u16 = SIDE / 2;
/// The least and the greatest width and height of the field. A tile's corner is at 255 at most.
const SIDES: [u16; 2] = [3 * SIDE, 255 + SIDE];
/// The field that a level is first shown in, unless it needs more. It suits a phone.
const USUAL_FIELD: [u16; 2] = [7 * SIDE, 7 * SIDE];
const MOST_TILES: usize = *TILE_COUNTS.end();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SketchTile {
    pub x: u8,
    pub y: u8,
    pub layer: u8,
    /// With none, the deal chooses.
    pub kind: Option<Kind>,
    pub face_down: bool,
    pub mechanic: Option<Mechanic>,
}

impl SketchTile {
    fn of(Slot { spot: Spot { x, y, layer }, kind, face_down, mechanic }: Slot) -> Self {
        Self { x, y, layer, kind, face_down, mechanic }
    }

    fn spot(self) -> Spot {
        Spot { layer: self.layer, y: self.y, x: self.x }
    }

    /// Whether the two share any area when seen from above.
    pub fn overlaps(self, other: Self) -> bool {
        self.spot().overlaps(other.spot())
    }

    fn contains(self, point: Point) -> bool {
        let spans = |edge: u8, at: u16| (edge.into()..u16::from(edge) + SIDE).contains(&at);
        spans(self.x, point.x) && spans(self.y, point.y)
    }
}

/// Tiles on a field. No two of one layer overlap, but they may not be whole triples.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StackSketch {
    tiles: Vec<SketchTile>,
    /// The field's width and height.
    field: [u16; 2],
    /// The tray, the tools and the like. Its tiles mean nothing.
    settings: Level,
    /// The kinds that the last proof gave the tiles that have none, in order.
    deal: Vec<Kind>,
    solution: Vec<Move>,
    teach: usize,
}

impl StackSketch {
    /// `own` is the file's table for the editor.
    pub(in crate::rules) fn read(
        file: Table<'_>,
        own: Option<Table<'_>>,
    ) -> Result<Self, FileError> {
        let slots = file::read_slots(file)?.1;
        let mut sketch = Self::new(file, slots, read_hints(file)?)?;
        let list = |key, limit| own.and_then(|own| own.get(key)).map(|list| list.list(limit));
        let mut is_dealt = vec![false; sketch.tiles.len()];
        for id in list("dealt", is_dealt.len()).transpose()?.unwrap_or_default() {
            let last = is_dealt.len() - 1;
            is_dealt[id.integer(0..=last)?] = true;
        }
        let was_dealt = sketch.tiles.iter().all(|tile| tile.kind.is_some());
        for (tile, _) in sketch.tiles.iter_mut().zip(is_dealt).filter(|&(_, is_dealt)| is_dealt) {
            sketch.deal.extend(tile.kind.take().filter(|_| was_dealt));
        }
        match list("size", 2).transpose()?.as_deref() {
            Some([width, height]) => {
                let [across, down] = sketch.extent().map(|[_, end]| end.max(SIDES[0])..=SIDES[1]);
                sketch.field = [width.integer(across)?, height.integer(down)?];
            }
            _ => sketch.centre(),
        }
        Ok(sketch)
    }

    pub(in crate::rules) fn read_drawing(file: Table<'_>) -> Result<Self, FileError> {
        let draft = drawing::read(file, &mut Vec::new())?;
        let level = &draft.level;
        let slots = level.ids().zip(level.tiles()).zip(draft.kinds).map(|((id, tile), kind)| {
            let face_down = level.face_down().contains(&id);
            Slot { spot: tile.spot, kind, face_down, mechanic: level.mechanic(id) }
        });
        let mut sketch = Self::new(file, slots.collect(), Hints::default())?;
        sketch.centre();
        Ok(sketch)
    }

    fn new(file: Table<'_>, slots: Vec<Slot>, hints: Hints<Stack>) -> Result<Self, FileError> {
        let refuse = |error: LevelError| error.flaw().locate(file);
        if let Some([first, second]) =
            first_overlap(&Vec::from_iter(slots.iter().map(|it| it.spot)))
        {
            return Err(refuse(LevelError::Overlap(first, second)));
        }
        let pile = (0..3).map(|layer| Tile::new(0, 0, layer, Kind::FIRST));
        let mut tiles: Vec<_> = slots.into_iter().map(SketchTile::of).collect();
        mechanics::number_ribbons(&mut tiles);
        Ok(Self {
            tiles,
            field: USUAL_FIELD,
            settings: file::read_settings(file, Level::new(pile).map_err(refuse)?)?,
            deal: Vec::new(),
            teach: hints.teach.min(hints.solution.len()),
            solution: hints.solution,
        })
    }

    pub(in crate::rules) fn write(&self, own_table: impl FnOnce(&mut Writer)) -> String {
        let (mut file, mut deal) =
            (file::write_settings(&self.settings), self.deal.iter().copied());
        let spell = |&SketchTile { x, y, layer, kind, .. }: &SketchTile| {
            let kind = kind.or_else(|| deal.next()).map_or(0, Kind::number);
            format!("[{x}, {y}, {layer}, {kind}]")
        };
        match self.tiles.is_empty() {
            true => file.key("tiles", "[]"),
            false => file.list("tiles", self.tiles.iter().map(spell)),
        }
        let ids = |wanted: fn(&SketchTile) -> bool| {
            (0..self.tiles.len()).filter(move |&id| wanted(&self.tiles[id]))
        };
        file.list("face_down", ids(|tile| tile.face_down));
        let tiles = TileId::first(self.tiles.len()).zip(&self.tiles);
        let mechanics: Vec<_> = tiles.filter_map(|(id, tile)| Some((id, tile.mechanic?))).collect();
        file::write_mechanics(&mechanics, &mut file);
        file.list("solution", self.solution.iter().map(|pick| format!("\"{pick}\"")));
        if self.teach > 0 {
            file.key("teach", self.teach);
        }
        file::write_tools(&self.settings, &mut file);
        own_table(&mut file);
        file.list("size", self.field);
        file.list("dealt", ids(|tile| tile.kind.is_none()).take(self.deal.len()));
        file.finish()
    }

    pub fn tiles(&self) -> &[SketchTile] {
        &self.tiles
    }

    /// The field's width and height, in eighths of a tile.
    pub fn field(&self) -> [u16; 2] {
        self.field
    }

    pub fn tray(&self) -> usize {
        self.settings.tray()
    }

    /// How many more tiles would make whole triples of every kind.
    pub fn short(&self) -> usize {
        let fixed = count_kinds(self.tiles.iter().filter_map(|tile| tile.kind));
        let needed: usize = fixed.iter().map(|count| count.next_multiple_of(3)).sum();
        needed.max(self.tiles.len().next_multiple_of(3)) - self.tiles.len()
    }

    /// The tiles at a point, up to `layer` if one is given, in no order.
    pub fn pile(&self, point: Point, layer: Option<u8>) -> impl Iterator<Item = SketchTile> {
        let is_there =
            move |tile: &SketchTile| tile.contains(point) && tile.layer <= layer.unwrap_or(u8::MAX);
        self.tiles.iter().copied().filter(is_there)
    }

    /// The highest tile of that [`pile`](Self::pile).
    pub fn top(&self, point: Point, layer: Option<u8>) -> Option<SketchTile> {
        self.pile(point, layer).max_by_key(|tile| tile.layer)
    }

    /// The tile that would be laid on the grid at a point: in `layer`, or else on top.
    pub fn landing(&self, point: Point, layer: Option<u8>) -> SketchTile {
        let snap = |at: u16, side: u16| {
            let nearest = at.saturating_sub(STEP / 2) / STEP;
            (nearest.min((side - SIDE) / STEP) * STEP) as u8
        };
        let (x, y) = (snap(point.x, self.field[0]), snap(point.y, self.field[1]));
        let tile = SketchTile { x, y, layer: 0, kind: None, face_down: false, mechanic: None };
        SketchTile { layer: layer.unwrap_or_else(|| self.height_at(tile, u8::MAX)), ..tile }
    }

    pub(in crate::rules) fn size(&self) -> [u8; 2] {
        self.field.map(|side| (side / SIDE) as u8)
    }

    pub(in crate::rules) fn is_puzzle(&self) -> bool {
        self.settings.is_open()
    }

    pub(in crate::rules) fn drop_proof(&mut self) {
        (self.deal, self.solution, self.teach) = Default::default();
        self.settings = self.settings.clone().with_rating(None);
    }

    pub(in crate::rules) fn adopt(&mut self, proved: &Level) {
        let dealt = self.tiles.iter().zip(proved.tiles()).filter(|(own, _)| own.kind.is_none());
        self.deal = dealt.map(|(_, tile)| tile.kind).collect();
        self.solution = proved.solution().into_iter().flatten().copied().map(Move::Pick).collect();
        self.teach = proved.teach();
    }

    pub(in crate::rules) fn apply(&mut self, edit: &Edit) {
        let settings = self.settings.clone();
        match *edit {
            Edit::Paint(ref stroke) => self.paint(stroke),
            Edit::Mirror => self.mirror(),
            Edit::Resize { columns, rows } => {
                self.resize(0, columns);
                self.resize(1, rows);
            }
            Edit::Puzzle(is_puzzle) => self.settings = settings.with_open(is_puzzle),
            Edit::Reseed(seed) => self.settings = settings.with_seed(seed & MAX_SEED),
            Edit::Tray(slots) => {
                let slots = usize::from(slots).clamp(*TRAY_SIZES.start(), *TRAY_SIZES.end());
                self.settings = settings.clone().with_tray(slots).unwrap_or(settings);
            }
            Edit::FreeKinds => self.tiles.iter_mut().for_each(|tile| tile.kind = None),
            Edit::Tune(_)
            | Edit::Kinds(_)
            | Edit::Goal(..)
            | Edit::Moves(_)
            | Edit::Fireflies(_)
            | Edit::Jars(_)
            | Edit::NewIncense(_) => {}
        }
        mechanics::number_ribbons(&mut self.tiles);
    }

    fn paint(&mut self, stroke: &Stroke) {
        let Some(&first) = stroke.points.first() else { return };
        let top = self.top(first, stroke.layer);
        let kind = if let Brush::Kind(kind) = stroke.brush { Some(kind) } else { None };
        if stroke.brush == Brush::Lay || kind.is_some() && top.is_none() {
            return self.lay(stroke, SketchTile { kind, ..self.landing(first, stroke.layer) });
        }
        let mut touched: Vec<_> = match stroke.fills {
            true => self
                .tiles
                .iter()
                .copied()
                .filter(|it| Some(it.layer) == top.map(|top| top.layer))
                .collect(),
            false => stroke.points.iter().filter_map(|&at| self.top(at, stroke.layer)).collect(),
        };
        touched.dedup();
        let face_down = touched.first().is_some_and(|tile| !tile.face_down);
        let images = touched.iter().filter(|_| stroke.mirrors).map(|&tile| self.mirrored(tile));
        let spots: Vec<_> = touched.iter().copied().chain(images).map(SketchTile::spot).collect();
        if let Brush::TileMechanic(mechanic) = stroke.brush {
            return mechanics::paint(&mut self.tiles, &spots, mechanic);
        }
        self.tiles.retain_mut(|tile| {
            match stroke.brush {
                _ if !spots.contains(&tile.spot()) => {}
                Brush::Erase => return tile.mechanic.take().is_some(),
                Brush::Flip => tile.face_down = face_down,
                Brush::Any | Brush::Kind(_) => tile.kind = kind,
                Brush::Lay
                | Brush::TileMechanic(_)
                | Brush::Hole
                | Brush::Empty
                | Brush::Piece(_)
                | Brush::Obstacle(..)
                | Brush::Gate(_)
                | Brush::Stream(_) => {}
            }
            true
        });
    }

    /// Lays `first`, and the rest of its stroke in the same layer and whole tiles from it.
    fn lay(&mut self, stroke: &Stroke, first: SketchTile) {
        let steps = |at: u16, from: u8| (i32::from(at) - i32::from(from)).div_euclid(SIDE.into());
        let along = |at: &Point| self.moved(first, [steps(at.x, first.x), steps(at.y, first.y)]);
        let mut tiles = match stroke.fills {
            true => self.region(first),
            false => {
                [first].into_iter().chain(stroke.points[1..].iter().filter_map(along)).collect()
            }
        };
        tiles.dedup();
        for tile in tiles {
            self.add(tile);
            if stroke.mirrors {
                self.add(self.mirrored(tile));
            }
        }
    }

    /// The places joined to `first` where a tile would come to rest in the same layer.
    fn region(&self, first: SketchTile) -> Vec<SketchTile> {
        let floor = self.height_at(first, first.layer);
        let (mut region, mut seen, mut next) = (vec![first], [[false; 32]; 32], 0);
        while let Some(&tile) = region.get(next) {
            next += 1;
            let beside = [[-1, 0], [1, 0], [0, -1], [0, 1]].map(|by| self.moved(tile, by));
            for tile in beside.into_iter().flatten() {
                let seen =
                    &mut seen[usize::from(tile.y / TILE_SIZE)][usize::from(tile.x / TILE_SIZE)];
                if !std::mem::replace(seen, true) && self.height_at(tile, first.layer) == floor {
                    region.push(tile);
                }
            }
        }
        region
    }

    /// The lowest layer that is over all that lies at a tile's place, up to `ceiling`.
    fn height_at(&self, place: SketchTile, ceiling: u8) -> u8 {
        let there = self.tiles.iter().filter(|tile| tile.layer <= ceiling && tile.overlaps(place));
        there.map(|tile| tile.layer.saturating_add(1)).max().unwrap_or(0)
    }

    /// A tile so many whole tiles right and down, if that is on the field.
    fn moved(&self, tile: SketchTile, by: [i32; 2]) -> Option<SketchTile> {
        let shift = |axis: usize, at: u8| {
            let at = u8::try_from(i32::from(at) + by[axis] * i32::from(SIDE)).ok()?;
            (u16::from(at) + SIDE <= self.field[axis]).then_some(at)
        };
        Some(SketchTile { x: shift(0, tile.x)?, y: shift(1, tile.y)?, ..tile })
    }

    fn mirrored(&self, tile: SketchTile) -> SketchTile {
        SketchTile { x: (self.field[0] - SIDE - u16::from(tile.x)) as u8, ..tile }
    }

    /// Adds a tile, if its layer has room for it.
    fn add(&mut self, tile: SketchTile) {
        let clashes = |other: &SketchTile| other.layer == tile.layer && other.overlaps(tile);
        if self.tiles.len() < MOST_TILES && !self.tiles.iter().any(clashes) {
            self.tiles.push(tile);
        }
    }

    fn mirror(&mut self) {
        let mut left = std::mem::take(&mut self.tiles);
        left.retain(|&tile| tile.x <= self.mirrored(tile).x);
        self.tiles.clone_from(&left);
        for &tile in &left {
            let mechanic = tile.mechanic.and_then(|it| mechanics::mirrored(it, &left));
            self.add(SketchTile { mechanic, ..self.mirrored(tile) });
        }
    }

    /// Where the tiles begin and end, across and down. With none, it is the field's corner.
    fn extent(&self) -> [[u16; 2]; 2] {
        [0, 1].map(|axis| {
            let edges = self.tiles.iter().map(|tile| u16::from([tile.x, tile.y][axis]));
            [edges.clone().min().unwrap_or(0), edges.max().map_or(0, |last| last + SIDE)]
        })
    }

    /// Puts the tiles in the very middle of a field with a margin, so that mirroring is true to them.
    fn centre(&mut self) {
        for (axis, [start, end]) in self.extent().into_iter().enumerate() {
            let wanted = USUAL_FIELD[axis].saturating_sub(end - start).div_ceil(SIDE).max(1);
            let margin = STEP * wanted.min((SIDES[1] - (end - start)) / SIDE);
            self.field[axis] = end - start + 2 * margin;
            self.shift(axis, margin as i16 - start as i16);
        }
    }

    /// Grows or shrinks the field by half a tile on both sides at a time.
    fn resize(&mut self, axis: usize, tiles: u8) {
        while self.size()[axis] < tiles && self.field[axis] + SIDE <= SIDES[1] {
            self.field[axis] += SIDE;
            self.shift(axis, STEP as i16);
        }
        while self.size()[axis] > tiles && self.field[axis] >= SIDES[0] + SIDE {
            let [start, end] = self.extent()[axis];
            if end - start > self.field[axis] - SIDE {
                return;
            }
            // Tiles that reach one edge move away from it, and the other side gives up the room.
            self.field[axis] -= SIDE;
            let by = STEP.min(start).max(end.saturating_sub(self.field[axis]));
            self.shift(axis, -(by as i16));
        }
    }

    fn shift(&mut self, axis: usize, by: i16) {
        for tile in &mut self.tiles {
            let edge = if axis == 0 { &mut tile.x } else { &mut tile.y };
            *edge = (i16::from(*edge) + by) as u8;
        }
    }
}
