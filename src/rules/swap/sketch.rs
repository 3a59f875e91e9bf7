//! A level of Swap in the editor, and what each edit does to it.

use super::cells::Cells;
pub use super::check::MOST_GOALS;
use super::layout::{Layout, Token};
use super::level::{KINDS, MOVE_LIMITS, SIDES, Start};
use super::obstacle::mooncake::Supply;
use super::obstacle::{Layer, incense};
use super::{
    Aim, Board, Cell, Direction, Face, GateEnd, Goal, Jars, Kind, Level, NewIncense, Obstacle,
    Special, Swap, Way, file,
};
use crate::rules::edit::{Brush, Edit, Stroke};
use crate::rules::file::{MAX_INTEGER, Table, Writer, read_hints};
use crate::rules::{FileError, MAX_SEED};

/// The goal of a level that would otherwise be left with none.
const USUAL_GOAL: Goal = Goal { aim: Aim::Kind(Kind(1)), target: 20 };

/// The brushes that come first in the palette.
pub(in crate::rules) const BLANKING_BRUSHES: [Brush; 3] = [Brush::Erase, Brush::Hole, Brush::Any];

/// The counts of incense in the palette. A stroke may paint any other.
const INCENSE_COUNTS: [u8; 3] = [5, 10, 15];

/// A level that has not been checked. With goals and [`Way::Zen`], its move limit is yet to be set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwapSketch(Level);

impl SwapSketch {
    pub(in crate::rules) fn read(file: Table<'_>) -> Result<Self, FileError> {
        let (level, hints) = (file::read_level(file)?, read_hints::<Swap>(file)?);
        let (teach, solution) = (hints.teach.min(hints.solution.len()), hints.solution);
        let mut sketch = Self(Level { solution, teach, start: Start::default(), ..level });
        sketch.tidy(&sketch.0.clone());
        Ok(sketch)
    }

    pub(in crate::rules) fn write(&self, own_table: impl FnOnce(&mut Writer)) -> String {
        let mut file = file::write_level(&self.0);
        own_table(&mut file);
        file.finish()
    }

    /// Its settings. It may not be playable.
    pub fn level(&self) -> &Level {
        &self.0
    }

    /// The move limit, unless the proof has yet to set it.
    pub fn moves(&self) -> Option<u32> {
        if let Way::Moves { limit } = self.0.way { Some(limit) } else { None }
    }

    pub fn stars(&self) -> Option<[u64; 3]> {
        self.0.stars
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.0.layout.cells()
    }

    /// What is in a cell of the board, from the floor up, as the brushes that would paint it.
    pub fn contents(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Brush> {
        let layout = &self.0.layout;
        let in_layer = move |layer| {
            let all = Obstacle::ALL.iter().filter(move |it| it.layer() == layer);
            let strengths = all.map(move |&it| (it, layout.grids.at(it, cell)));
            strengths.filter(|it| it.1 > 0).map(|(it, strength)| Brush::Obstacle(it, strength))
        };
        let token = match layout.tokens[index(layout, cell)] {
            Token::Hole => Brush::Hole,
            Token::Random => Brush::Any,
            Token::Empty => Brush::Empty,
            Token::Face(face) => {
                face.obstacle().map_or(Brush::Piece(face), |it| Brush::Obstacle(it, 1))
            }
            Token::Filled(obstacle, strength) => Brush::Obstacle(obstacle, strength),
        };
        let gate = layout.gates.at(cell).map(|(_, end)| Brush::Gate(end));
        let under =
            in_layer(Layer::Floor).chain(layout.stream.at(cell).map(Brush::Stream)).chain(gate);
        under.chain([token]).chain(in_layer(Layer::Binding)).chain(in_layer(Layer::Attached))
    }

    /// All that its jars may give.
    pub fn gifts(&self) -> impl Iterator<Item = Aim> + use<> {
        Jars::gifts(self.0.kinds)
    }

    /// Every aim that may be a goal, with the highest target that it may have.
    pub fn aims(&self) -> impl Iterator<Item = (Aim, u64)> {
        Aim::all().map(|aim| (aim, most(&self.0, aim))).filter(|&(_, most)| most > 0)
    }

    /// The target that a new goal starts with.
    pub fn usual_target(&self, aim: Aim) -> u64 {
        match (aim, count(&self.0, aim)) {
            (Aim::Score, _) => 1000,
            (Aim::Kind(_), _) if self.0.refills => USUAL_GOAL.target,
            (_, 0) => 3,
            (_, all) => all,
        }
    }

    /// Whether an aim's target is always all that the board has.
    pub fn is_all_or_nothing(aim: Aim) -> bool {
        aim.must_clear_all()
    }

    pub(in crate::rules) fn brushes(&self) -> Vec<Brush> {
        let obstacles = Obstacle::all().flat_map(|obstacle| {
            let strengths = match obstacle == Obstacle::Incense {
                true => INCENSE_COUNTS.into(),
                false => Vec::from_iter(1..=obstacle.strongest()),
            };
            strengths.into_iter().map(move |strength| Brush::Obstacle(obstacle, strength))
        });
        let obstacles = obstacles
            .chain(GateEnd::BOTH.map(Brush::Gate))
            .chain(Direction::ALL.map(Brush::Stream));
        let specials = Special::ALL.map(Face::Special);
        let pieces = Kind::first(self.0.kinds).map(Face::Plain).chain(specials).map(Brush::Piece);
        let mut groups = [Vec::from_iter(obstacles), pieces.chain([Brush::Empty]).collect()];
        // A puzzle is mostly drawn piece by piece.
        groups.rotate_left(usize::from(!self.0.refills));
        [&BLANKING_BRUSHES[..], &groups.concat()].concat()
    }

    pub(in crate::rules) fn drop_proof(&mut self) {
        let level = &mut self.0;
        (level.solution, level.teach, level.stars, level.rating) = Default::default();
    }

    pub(in crate::rules) fn adopt(&mut self, proved: &Level) {
        self.0.clone_from(proved);
    }

    pub(in crate::rules) fn apply(&mut self, edit: &Edit) {
        let (before, level) = (self.0.clone(), &mut self.0);
        let within = |value: u32, range: std::ops::RangeInclusive<u32>| {
            value.clamp(*range.start(), *range.end())
        };
        match *edit {
            Edit::Paint(ref stroke) => self.paint(stroke),
            Edit::Mirror => {
                let columns = level.columns();
                self.redraw(columns, before.rows(), |cell| cell.min(mirrored(cell, columns)));
            }
            Edit::Resize { columns, rows } => {
                let [columns, rows] = [columns, rows].map(|side| within(side.into(), SIDES) as u8);
                self.redraw(columns, rows, |cell| cell);
            }
            Edit::Puzzle(is_puzzle) if is_puzzle == level.refills => {
                (level.refills, level.refill) = (!is_puzzle, Vec::new());
                level.goals.retain(|goal| goal.aim.obstacle().is_some());
                level.goals.extend((level.refills && level.goals.is_empty()).then_some(USUAL_GOAL));
            }
            Edit::Tune(_) if !level.goals.is_empty() => level.way = Way::Zen,
            Edit::Reseed(seed) => level.seed = seed & MAX_SEED,
            Edit::Kinds(kinds) => level.kinds = within(kinds.into(), KINDS) as u8,
            Edit::Goal(aim, target) => set_goal(level, aim, target),
            Edit::Moves(limit) => level.way = Way::Moves { limit: within(limit, MOVE_LIMITS) },
            Edit::Fireflies(are_on) => level.layout.fireflies = are_on,
            Edit::Jars(jars) => {
                level.jars = Jars { every: within(jars.every, MOVE_LIMITS), ..jars }
            }
            Edit::NewIncense(new) => {
                level.new_incense = new.map(|NewIncense { every, count }| NewIncense {
                    every: within(every, MOVE_LIMITS),
                    count: count.clamp(1, incense::LONGEST),
                });
            }
            Edit::Puzzle(_) | Edit::Tune(_) | Edit::Tray(_) | Edit::FreeKinds => {}
        }
        self.tidy(&before);
    }

    /// What an erased cell holds.
    fn blank(&self) -> Token {
        if self.0.refills { Token::Random } else { Token::Empty }
    }

    fn paint(&mut self, stroke: &Stroke) {
        let (columns, rows) = (self.0.columns(), self.0.rows());
        let points = stroke.points.iter().filter(|it| it.x < columns.into() && it.y < rows.into());
        let mut path: Vec<_> =
            points.map(|point| Cell::new(point.y as u8, point.x as u8)).collect();
        path.dedup();
        let is_offered = if let Brush::Obstacle(it, strength) = stroke.brush {
            (1..=it.strongest()).contains(&strength)
        } else {
            self.brushes().contains(&stroke.brush)
        };
        let Some(&first) = path.first().filter(|_| is_offered) else { return };
        if stroke.fills {
            path = self.region(first).iter().collect();
        }
        let (mut brush, mut dabs) = (stroke.brush, Vec::new());
        for (at, &cell) in path.iter().enumerate() {
            if let (Brush::Stream(way), Some(&next), false) =
                (&mut brush, path.get(at + 1), stroke.fills)
            {
                *way = Direction::between(cell, next).unwrap_or(*way);
            }
            if stroke.mirrors {
                let image = if let Brush::Stream(way) = brush {
                    Brush::Stream(way.mirrored())
                } else {
                    brush
                };
                dabs.push((mirrored(cell, columns), image));
            }
            dabs.push((cell, brush));
        }
        // A cell is painted once, with the last that the stroke has for it.
        for cell in Cells::from_iter(dabs.iter().map(|&(cell, _)| cell)).iter() {
            if let Some(&(_, brush)) = dabs.iter().rfind(|&&(at, _)| at == cell) {
                self.paint_cell(cell, brush);
            }
        }
    }

    /// The cells that are joined to `first` and hold the same.
    fn region(&self, first: Cell) -> Cells {
        let is_alike = |&cell: &Cell| self.contents(cell).eq(self.contents(first));
        let alike: Cells = self.cells().filter(is_alike).collect();
        let mut region = Cells::from_iter([first]);
        loop {
            let grown = region | (region.neighbours() & alike);
            if std::mem::replace(&mut region, grown) == grown {
                return region;
            }
        }
    }

    fn paint_cell(&mut self, cell: Cell, brush: Brush) {
        let has_more_than_a_piece = self.contents(cell).nth(1).is_some();
        let (blank, layout) = (self.blank(), &mut self.0.layout);
        let at = index(layout, cell);
        layout.tokens[at] = match brush {
            Brush::Erase if has_more_than_a_piece => {
                layout.gates.remove(cell);
                layout.stream.set(cell, None);
                return Obstacle::all().for_each(|it| layout.grids.set(it, cell, 0));
            }
            Brush::Erase => blank,
            Brush::Any => Token::Random,
            Brush::Hole => Token::Hole,
            Brush::Empty => Token::Empty,
            Brush::Piece(face) => Token::Face(face),
            Brush::Obstacle(obstacle, _) if forbidden(obstacle, layout).contains(cell) => return,
            Brush::Obstacle(obstacle, strength) => match obstacle.layer() {
                Layer::Floor | Layer::Binding | Layer::Attached => {
                    return layout.grids.set(obstacle, cell, strength);
                }
                Layer::Filling => Token::Filled(obstacle, strength),
                Layer::Piece(face) => Token::Face(face),
            },
            Brush::Gate(end) => {
                let is_there = layout.gates.at(cell).is_some_and(|(_, own)| own == end);
                if !is_there && end.places(layout.open()).contains(cell) {
                    layout.gates.remove(cell);
                    layout.gates.add(end, cell);
                }
                return;
            }
            Brush::Stream(way) => return layout.stream.set(cell, Some(way)),
            Brush::Lay | Brush::Flip | Brush::Kind(_) | Brush::TileMechanic(_) => return,
        };
    }

    /// Makes a board of this size, each cell a copy of its `source` on the old one, or else blank.
    fn redraw(&mut self, columns: u8, rows: u8, source: impl Fn(Cell) -> Cell) {
        let (old, cells) = (&self.0.layout, usize::from(rows) * usize::from(columns));
        let mut layout = Layout::new(rows, columns, vec![self.blank(); cells]);
        for (at, cell) in layout.cells().enumerate() {
            let from = source(cell);
            if from.row < old.rows && from.column < old.columns {
                layout.tokens[at] = old.tokens[index(old, from)];
                Obstacle::all().for_each(|it| layout.grids.set(it, cell, old.grids.at(it, from)));
                let way = old.stream.at(from);
                layout
                    .stream
                    .set(cell, if from == cell { way } else { way.map(Direction::mirrored) });
            }
        }
        // The gates that stay keep their numbers, and their copies pair up in the same order.
        let cells = Vec::from_iter(layout.cells());
        for (number, end, at) in
            old.gates.ends().filter(|&(.., at)| cells.contains(&at) && source(at) == at)
        {
            layout.gates.put(number, end, at);
        }
        for (_, end, at) in old.gates.ends() {
            let copies = cells.iter().filter(|&&cell| cell != at && source(cell) == at);
            copies.for_each(|&copy| layout.gates.add(end, copy));
        }
        layout.fireflies = old.fireflies;
        self.0.layout = layout;
    }

    /// Removes what an edit has left out of place, and brings the goals into line with the board.
    fn tidy(&mut self, before: &Level) {
        let (blank, level) = (self.blank(), &mut self.0);
        let (kinds, layout) = (level.kinds, &mut level.layout);
        level.refill.retain(|kind| kind.number() <= kinds);
        for token in &mut layout.tokens {
            if token.kind().is_some_and(|kind| kind.number() > kinds) {
                *token = Token::Random;
            }
        }
        for (_, end, cell) in layout.gates.ends() {
            if !end.places(layout.open()).contains(cell) {
                layout.gates.remove(cell);
            }
        }
        for obstacle in Obstacle::all() {
            let misplaced = layout.cells_of(obstacle) & forbidden(obstacle, layout);
            for cell in misplaced.iter() {
                let at = index(layout, cell);
                match obstacle.grid_key() {
                    Some(_) => layout.grids.set(obstacle, cell, 0),
                    None => layout.tokens[at] = blank,
                }
            }
        }
        let free = layout.open() - Board::new(layout).obstacles.blockers();
        (layout.stream.cells() - free).iter().for_each(|cell| layout.stream.set(cell, None));
        level.new_incense = level.new_incense.filter(|_| level.refills);
        if level.jars.check(level).is_err() {
            level.jars = Jars::default();
        }
        // A goal of all that the board had follows the board, and the first of anything brings one.
        for aim in Aim::all() {
            let (was, target) = (count(before, aim), level.goal(aim).map_or(0, |it| it.target));
            set_goal(level, aim, if target == was { count(level, aim) } else { target });
        }
        if level.supply.check(level, &Board::new(&level.layout)).is_err() {
            level.supply = Supply::DEFAULT;
        }
        // The editor makes levels of counted moves only.
        if matches!(level.way, Way::Timed { .. }) || level.way == Way::Zen && level.goals.is_empty()
        {
            level.way = Way::MOVES;
        }
    }
}

fn index(layout: &Layout, cell: Cell) -> usize {
    usize::from(cell.row) * usize::from(layout.columns) + usize::from(cell.column)
}

fn mirrored(cell: Cell, columns: u8) -> Cell {
    Cell::new(cell.row, columns - 1 - cell.column)
}

fn forbidden(obstacle: Obstacle, layout: &Layout) -> Cells {
    obstacle.description().forbidden.map_or(Cells::NONE, |it| (it.cells)(layout))
}

/// How many the board has of what an aim would be rid of.
fn count(level: &Level, aim: Aim) -> u64 {
    match aim.obstacle() {
        Some(obstacle) => level.layout.cells_of(obstacle).len().into(),
        None if aim == Aim::Pieces && !level.refills => level.layout.pieces().into(),
        None => 0,
    }
}

/// The highest target that an aim may have.
fn most(level: &Level, aim: Aim) -> u64 {
    match (aim, aim.obstacle().and_then(|obstacle| level.most_supplied(obstacle))) {
        (Aim::Kind(kind), _) if kind.number() > level.kinds => 0,
        (Aim::Kind(_) | Aim::Score, _) => MAX_INTEGER,
        (_, Some(most)) => count(level, aim).max(most),
        _ => count(level, aim),
    }
}

fn set_goal(level: &mut Level, aim: Aim, target: u64) {
    let most = most(level, aim);
    let target = if target > 0 && aim.must_clear_all() { most } else { target.min(most) };
    level.goals.retain(|goal| goal.aim != aim);
    if target > 0 && level.goals.len() < MOST_GOALS {
        let place = level.goals.partition_point(|goal| goal.aim.number() < aim.number());
        level.goals.insert(place, Goal { aim, target });
    }
}
