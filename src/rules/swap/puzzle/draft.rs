//! A board with pieces on it, which the search changes two at a time.

use super::outline::outline;
use super::space::{shortest, spell};
use crate::rules::puzzle::{Draft, MoveCode, Rating, Space};
use crate::rules::rng::Rng;
use crate::rules::swap::cells::Cells;
use crate::rules::swap::layout::{Layout, Token};
use crate::rules::swap::obstacle::Layer;
use crate::rules::swap::runs::find_runs;
use crate::rules::swap::{
    Aim, Board, Cell, Direction, Event, Face, GateEnd, Goal, Jars, Kind, Level, Obstacle, Special,
    Swap, Way,
};
use crate::rules::{Game, Record, Rules, Status};

/// From this rating on, a solution may make specials and a board may start with them.
const SPECIALS_FROM: u16 = 1_200;
const MECHANICS_FROM: u16 = 1_500;
const OBSTACLES_FROM: u16 = 1_800;
const SPECIALS: &[Special] = &[
    Special::Row,
    Special::Column,
    Special::Row,
    Special::Column,
    Special::Blast,
    Special::Colour,
];
/// Mist is left out, because it spreads at random.
const OBSTACLES: &[Obstacle] =
    &[Obstacle::Crate, Obstacle::Chain, Obstacle::Frost, Obstacle::Mooncake];
/// One draft in two has one of these, and then no other obstacle.
const MECHANICS: &[fn(&mut Picture, Cell, &mut Rng)] = &[
    Picture::add_fireflies,
    Picture::add_gate,
    Picture::add_stream,
    Picture::add_jar,
    Picture::add_incense,
];
/// A chain leaves its piece to be cleared, where most gifts would do away with it.
const JARS: Jars = Jars { gives: Aim::Chains, every: 2 };
/// A win in one move is no puzzle.
const FEWEST_MOVES: usize = 2;
const MOST_MOVES: u32 = 9;
/// How many exchanges may be tried to rid a board of its runs.
const REPAIRS: u32 = 30;

/// Cells that always hold the same: one cell, or a cell and its mirror image.
type Twins = Vec<Cell>;

#[derive(Clone)]
struct Picture {
    layout: Layout,
    /// Where the plain pieces are.
    places: Vec<Twins>,
    allows_specials: bool,
}

/// A shuffled board of a size and with the features that suit the rating.
pub(in crate::rules) fn draft(rating: Rating, rng: &mut Rng) -> Box<dyn Draft> {
    let size = rating.between(9, 24);
    let allows_specials = rating.get() >= SPECIALS_FROM;
    let mut layout = outline(&(size..=size + 5), rng);
    while !allows_specials && !layout.pieces().is_multiple_of(3) {
        layout = outline(&(size..=size + 5), rng);
    }
    let mut picture = Picture { layout, places: Vec::new(), allows_specials };
    let mut spare = picture.open_cells(true);
    rng.shuffle(&mut spare);
    if allows_specials && rng.below(2) == 0 {
        let special = rng.pick(SPECIALS).copied().unwrap_or(Special::Row);
        picture.put(&spare.pop().unwrap_or_default(), Token::Face(Face::Special(special)));
    }
    if rating.get() >= MECHANICS_FROM
        && rng.below(2) == 0
        && let Some((add, twins)) = rng.pick(MECHANICS).zip(spare.first())
        && let Some(&cell) = rng.pick(twins)
    {
        add(&mut picture, cell, rng);
    } else if rating.get() >= OBSTACLES_FROM
        && rng.below(4) != 0
        && let Some(&obstacle) = rng.pick(OBSTACLES)
    {
        for twins in spare.iter().take(1 + rng.below(2) as usize) {
            picture.put_obstacle(twins, obstacle);
        }
    }
    picture.places = picture.open_cells(rng.below(2) == 0);
    picture.deal(rng);
    picture.break_runs(rng);
    Box::new(picture)
}

impl Picture {
    /// The cells that are still to be filled.
    fn open_cells(&self, is_mirrored: bool) -> Vec<Twins> {
        let twins = |cell: Cell| {
            let mirror = Cell { column: self.layout.columns - 1 - cell.column, ..cell };
            match is_mirrored && cell != mirror {
                true => (cell < mirror).then(|| vec![cell, mirror]),
                false => Some(vec![cell]),
            }
        };
        self.layout.cells_with(|token| token == Token::Random).iter().filter_map(twins).collect()
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row * self.layout.columns + cell.column)
    }

    fn put(&mut self, twins: &[Cell], token: Token) {
        for &cell in twins {
            let at = self.index(cell);
            self.layout.tokens[at] = token;
        }
    }

    fn put_obstacle(&mut self, twins: &[Cell], obstacle: Obstacle) {
        match obstacle.layer() {
            Layer::Filling => self.put(twins, Token::Filled(obstacle, 1)),
            Layer::Piece(face) => self.put(twins, Token::Face(face)),
            Layer::Floor | Layer::Binding | Layer::Attached => {
                twins.iter().for_each(|&cell| self.layout.grids.set(obstacle, cell, 1));
            }
        }
    }

    /// The frost gives the first firefly a target that a player can foresee.
    fn add_fireflies(&mut self, cell: Cell, _: &mut Rng) {
        self.layout.fireflies = true;
        self.put_obstacle(&[cell], Obstacle::Frost);
    }

    /// From the foot of the column of `cell` to the top of another.
    fn add_gate(&mut self, cell: Cell, rng: &mut Rng) {
        let (open, column) = (self.layout.open(), Cells::column(cell.column));
        let tops = Vec::from_iter((GateEnd::Out.places(open) - column).iter());
        if let Some((foot, &top)) = (open & column).iter().last().zip(rng.pick(&tops)) {
            self.layout.gates.add(GateEnd::In, foot);
            self.layout.gates.add(GateEnd::Out, top);
        }
    }

    /// Along the lowest whole row, which keeps its pieces longest.
    fn add_stream(&mut self, _: Cell, rng: &mut Rng) {
        let (open, way) =
            (self.layout.open(), rng.pick(&[Direction::Left, Direction::Right]).copied());
        let mut rows = (0..self.layout.rows).rev().map(|row| open & Cells::row(row));
        let row = rows.find(|row| row.len() == u32::from(self.layout.columns));
        row.into_iter().flat_map(Cells::iter).for_each(|cell| self.layout.stream.set(cell, way));
    }

    fn add_jar(&mut self, cell: Cell, _: &mut Rng) {
        self.put(&[cell], Token::Filled(Obstacle::Jar, 2));
    }

    fn add_incense(&mut self, cell: Cell, rng: &mut Rng) {
        self.layout.grids.set(Obstacle::Incense, cell, 2 + rng.below(2) as u8);
    }

    /// Gives each kind whole threes of pieces, as far as they go.
    fn deal(&mut self, rng: &mut Rng) {
        let mut kinds: Vec<_> = Kind::first(Kind::COUNT).collect();
        rng.shuffle(&mut kinds);
        let pieces: usize = self.places.iter().map(Vec::len).sum();
        kinds.truncate(((pieces + 6 + rng.below(6) as usize) / 6).max(3));
        let mut places = self.places.clone();
        rng.shuffle(&mut places);
        let (mut single, mut double): (Vec<_>, Vec<_>) =
            places.into_iter().partition(|twins| twins.len() == 1);
        for &kind in kinds.iter().cycle().take(pieces) {
            let mut count = 0;
            while let Some(twins) = match count % 3 {
                0 if count > 0 => None,
                2 => single.pop().or_else(|| double.pop()),
                _ => double.pop().or_else(|| single.pop()),
            } {
                count += twins.len();
                self.put(&twins, Token::Face(Face::Plain(kind)));
            }
        }
    }

    /// Exchanges the kind at the place numbered `one` with another kind on as many cells.
    fn exchange(&mut self, one: usize, rng: &mut Rng) {
        let one = self.places[one].clone();
        let token = |twins: &Twins| self.layout.tokens[self.index(twins[0])];
        let unlike =
            self.places.iter().filter(|it| it.len() == one.len() && token(it) != token(&one));
        if let Some(other) = rng.pick(&Vec::from_iter(unlike)).map(|&other| other.clone()) {
            let tokens = [token(&one), token(&other)];
            self.put(&one, tokens[1]);
            self.put(&other, tokens[0]);
        }
    }

    fn break_runs(&mut self, rng: &mut Rng) {
        for _ in 0..REPAIRS {
            let Some(run) = find_runs(&Board::new(&self.layout)).pop() else { return };
            let is_in_run = |&at: &usize| self.places[at].iter().any(|&it| run.cells.contains(it));
            if let Some(&at) = rng.pick(&Vec::from_iter((0..self.places.len()).filter(is_in_run))) {
                self.exchange(at, rng);
            }
        }
    }

    /// Its goals are the pieces, and any obstacle that clearing them would not see to.
    fn level(&self, limit: u32) -> Level {
        let goal = |obstacle: Obstacle| {
            let target = self.layout.cells_of(obstacle).len().into();
            (target > 0).then_some(Goal { aim: obstacle.aim(), target })
        };
        let mut goals: Vec<_> = [Obstacle::Frost, Obstacle::Crate, Obstacle::Jar]
            .into_iter()
            .filter_map(goal)
            .collect();
        goals.push(Goal { aim: Aim::Pieces, target: self.layout.pieces().into() });
        let level = Level::new(self.layout.clone(), Kind::COUNT, Way::Moves { limit }, 0);
        let has_jar = goal(Obstacle::Jar).is_some();
        Level { refills: false, goals, jars: if has_jar { JARS } else { level.jars }, ..level }
    }
}

impl Draft for Picture {
    fn varied(&self, rng: &mut Rng) -> Box<dyn Draft> {
        let mut picture = self.clone();
        picture.exchange(rng.below(self.places.len() as u32) as usize, rng);
        picture.break_runs(rng);
        Box::new(picture)
    }

    fn space(&self) -> Option<Box<dyn Space>> {
        let position = Swap::start(&self.level(MOST_MOVES));
        let is_as_written = *position.board() == Board::new(&self.layout);
        (is_as_written && position.status() == Status::Playing).then(|| shortest(position))
    }

    fn search_limit(&self) -> u64 {
        4_000
    }

    fn finish(&self, solution: &[MoveCode], rating: Rating) -> Option<Record> {
        let mut level = self.level(solution.len() as u32).with_rating(Some(rating));
        level.solution = solution.iter().copied().map(spell).collect();
        let mut position = Swap::start(&level);
        let play = |&played| position.apply(played).unwrap_or_default();
        let events: Vec<_> = level.solution.iter().flat_map(play).collect();
        let has = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
        let uses_gate = |it: &Event| matches!(it, Event::Fell { path, .. } if path.iter().any(|hop| hop.through_gate));
        // A mechanic that the solution never meets would be mere decoration.
        let suits = (self.allows_specials || !has(|it| matches!(it, Event::Made { .. })))
            && (!level.fireflies() || has(|it| matches!(it, Event::Flew { .. })))
            && (level.gates().is_empty() || has(uses_gate));
        (suits && solution.len() >= FEWEST_MOVES).then(|| Record::Swap(Game::new(level)))
    }
}
