//! A view that sees only events. It follows them on a dumb grid, checking each against what it holds.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use tercet::rules::swap::{Aim, Cell, Direction, Event, Face, Hop, Obstacle, Piece, PieceId, Swap};

use crate::swap_invariants::feeder;

/// All that a view draws.
#[derive(Debug, PartialEq)]
struct Picture {
    pieces: BTreeMap<Cell, Piece>,
    frost: BTreeMap<Cell, u8>,
    crates: BTreeMap<Cell, u8>,
    jars: BTreeMap<Cell, u8>,
    chains: BTreeSet<Cell>,
    mist: BTreeSet<Cell>,
    goals_left: Vec<u64>,
    score: u64,
}

impl Picture {
    fn of(position: &Swap) -> Self {
        let board = position.board();
        Self {
            pieces: board.iter().collect(),
            frost: board.cells().map(|cell| (cell, board.frost(cell))).collect(),
            crates: board.cells().map(|cell| (cell, board.crate_hits(cell))).collect(),
            jars: board.cells().map(|cell| (cell, board.strength(Obstacle::Jar, cell))).collect(),
            chains: board.cells().filter(|&cell| board.is_chained(cell)).collect(),
            mist: board.cells().filter(|&cell| board.is_mist(cell)).collect(),
            goals_left: (0..position.goals().len()).map(|at| position.goal_left(at)).collect(),
            score: position.score(),
        }
    }

    fn is_blocked(&self, cell: Cell) -> bool {
        self.crates[&cell] + self.jars[&cell] > 0
            || self.chains.contains(&cell)
            || self.mist.contains(&cell)
    }

    fn take(&mut self, cell: Cell, piece: Piece) {
        assert!(!self.is_blocked(cell));
        assert_eq!(self.pieces.remove(&cell), Some(piece));
    }

    fn recount(&mut self, pieces: &[(Cell, Piece)], change: i8) {
        for &(cell, piece) in pieces {
            let own = self.pieces.get_mut(&cell).expect("a piece");
            own.incense = own.incense.and_then(|count| count.checked_add_signed(change));
            assert!(*own == piece && piece.incense.is_some());
        }
    }

    fn put(&mut self, cell: Cell, piece: Piece) {
        assert!(!self.is_blocked(cell));
        assert_eq!(self.pieces.insert(cell, piece), None);
    }
}

struct Mirror<'a> {
    /// Only its level, holes and exits are looked at.
    start: &'a Swap,
    picture: Picture,
    ids_seen: BTreeSet<PieceId>,
    fired: BTreeMap<PieceId, Vec<Cell>>,
    /// The special that a firefly has just set down, and where.
    carried: Option<(Piece, Cell)>,
    /// The hops of the fall being told, by beat, each with the cell that it leaves.
    hops: BTreeMap<u16, Vec<(Piece, Option<Cell>, Cell)>>,
}

/// Checks that `events` make sense one by one, and turn `before` into `after`.
pub fn assert_events_tell_all(before: &Swap, events: &[Event], after: &Swap) {
    let picture = Picture::of(before);
    let ids_seen = picture.pieces.values().map(|piece| piece.id).collect();
    let (fired, carried, hops) = Default::default();
    let mut mirror = Mirror { start: before, picture, ids_seen, fired, carried, hops };
    events.iter().for_each(|event| mirror.follow(event));
    mirror.play_hops();
    assert_eq!(mirror.picture, Picture::of(after));
}

impl Mirror<'_> {
    fn follow(&mut self, event: &Event) {
        if !matches!(event, Event::Fell { .. } | Event::Spawned { .. }) {
            self.play_hops();
        }
        self.picture.score += event.points();
        self.follow_cause(event);
        self.follow_pieces(event);
        self.follow_obstacles(event);
        self.follow_mechanics(event);
    }

    fn follow_cause(&self, event: &Event) {
        if let Event::Fired { cell, by: Some(by), .. }
        | Event::Cleared { cell, by: Some(by), .. }
        | Event::Unchained { cell, by: Some(by), .. }
        | Event::CrateHit { cell, by: Some(by), .. }
        | Event::JarHit { cell, by: Some(by), .. }
        | Event::Doused { cell, by: Some(by), .. }
        | Event::MistCleared { cell, by: Some(by), .. } = event
        {
            assert!(self.fired[by].contains(cell));
        }
    }

    fn follow_pieces(&mut self, event: &Event) {
        let picture = &mut self.picture;
        match *event {
            Event::Swapped { piece, other, from, to, .. } => {
                picture.take(from, piece);
                picture.take(to, other);
                picture.put(from, other);
                picture.put(to, piece);
            }
            Event::Matched { ref cells, kind, .. } => {
                assert!(cells.iter().all(|cell| picture.pieces[cell].face.kind() == Some(kind)));
            }
            Event::Fired { piece, cell, ref hit, .. } => {
                match self.carried.take() {
                    Some(carried) => assert_eq!(carried, (piece, cell)),
                    None => assert!(picture.pieces[&cell] == piece && !picture.is_blocked(cell)),
                }
                assert!(hit.iter().all(|&cell| !self.start.board().is_hole(cell)));
                assert_eq!(self.fired.insert(piece.id, hit.clone()), None, "it fires once");
            }
            Event::Transformed { piece, cell, special, .. }
            | Event::Charged { piece, cell, special, .. } => {
                assert!(piece.face.special() == Some(special) && !picture.is_blocked(cell));
                let old = picture.pieces.insert(cell, piece).expect("a piece");
                assert!(old.id == piece.id && old.face.kind().is_some());
            }
            Event::Cleared { piece, cell, .. } => {
                assert!(piece.face != Face::Mooncake && piece.incense.is_none());
                picture.take(cell, piece);
            }
            Event::Delivered { piece, cell, .. } => {
                assert!(piece.face == Face::Mooncake && self.start.board().is_exit(cell));
                picture.take(cell, piece);
            }
            Event::Made { piece, cell, .. } => {
                picture.put(cell, piece);
                assert!(self.ids_seen.insert(piece.id), "its id is new");
            }
            Event::Spawned { piece, cell, ref path, .. } => {
                assert!(self.ids_seen.insert(piece.id), "its id is new");
                self.note_path(piece, None, path, cell);
            }
            Event::Fell { piece, from, to, ref path, .. } => {
                self.note_path(piece, Some(from), path, to)
            }
            Event::Reshuffled { ref pieces, .. } => {
                let old = std::mem::replace(&mut picture.pieces, pieces.iter().copied().collect());
                let ids = |pieces: &BTreeMap<_, Piece>| {
                    BTreeSet::from_iter(pieces.values().map(|piece| piece.id))
                };
                assert!(ids(&old) == ids(&picture.pieces) && old.keys().eq(picture.pieces.keys()));
                for (cell, piece) in old {
                    let is_fixed = picture.is_blocked(cell) || piece.face == Face::Mooncake;
                    assert!(!is_fixed || picture.pieces[&cell] == piece);
                }
            }
            _ => {}
        }
    }

    fn follow_obstacles(&mut self, event: &Event) {
        let picture = &mut self.picture;
        match *event {
            Event::Unchained { piece, cell, .. } => {
                assert!(picture.chains.remove(&cell) && picture.pieces[&cell] == piece);
            }
            Event::CrateHit { cell, left, .. } => {
                assert_eq!(picture.crates.insert(cell, left), Some(left + 1));
            }
            Event::Thawed { cell, left, .. } => {
                assert!(!picture.is_blocked(cell));
                assert_eq!(picture.frost.insert(cell, left), Some(left + 1));
            }
            Event::MistCleared { cell, .. } => assert!(picture.mist.remove(&cell)),
            Event::MistSpread { from, cell, piece, .. } => {
                assert!(picture.mist.contains(&from) && from.steps_to(cell) == 1);
                assert!(piece.face.kind().is_some() && piece.incense.is_none());
                picture.take(cell, piece);
                picture.mist.insert(cell);
            }
            Event::Progress { goal, left, .. } => {
                let before = std::mem::replace(&mut picture.goals_left[goal], left);
                let can_return = self.start.level().jars().gives == self.start.goals()[goal].aim;
                assert!(before != left && (before > 0 || can_return));
            }
            _ => {}
        }
    }

    fn follow_mechanics(&mut self, event: &Event) {
        let picture = &mut self.picture;
        match *event {
            Event::Flew { piece, from, to, carries, .. } => {
                assert_eq!(picture.pieces[&from], piece);
                self.fired.get_mut(&piece.id).expect("it has fired").push(to);
                self.carried = carries.map(|carried| (carried, to));
            }
            Event::Flowed { ref steps, .. } => {
                steps.iter().for_each(|step| picture.take(step.from, step.piece));
                for step in steps {
                    picture.put(step.to, step.piece);
                    let way = Direction::between(step.from, step.to);
                    assert_eq!(way != self.start.level().flow(step.from), step.wraps);
                }
            }
            Event::JarHit { cell, left, .. } => {
                assert_eq!(picture.jars.insert(cell, left), Some(left + 1));
            }
            Event::JarGave { jar, cell, gift, taken, given, .. } => {
                assert!(picture.jars[&jar] > 0 && jar.steps_to(cell) == 1);
                taken.into_iter().for_each(|piece| picture.take(cell, piece));
                if let Some(piece) = given {
                    assert!(self.ids_seen.insert(piece.id), "its id is new");
                    picture.put(cell, piece);
                }
                match gift {
                    Aim::Frost => assert_eq!(picture.frost.insert(cell, 1), Some(0)),
                    Aim::Crates => assert_eq!(picture.crates.insert(cell, 1), Some(0)),
                    Aim::Chains => assert!(picture.chains.insert(cell)),
                    Aim::Mist => assert!(picture.mist.insert(cell)),
                    _ => assert!(given.is_some()),
                }
            }
            Event::Doused { piece, cell, .. } => {
                let own = picture.pieces.get_mut(&cell).expect("a piece");
                assert!(*own == piece && own.incense.take().is_some());
            }
            Event::Burned { ref pieces, .. } => picture.recount(pieces, -1),
            Event::MoreMoves { ref pieces, .. } => picture.recount(pieces, 5),
            Event::BurntOut { piece, cell, .. } => {
                assert!(picture.pieces[&cell] == piece && piece.incense == Some(0));
            }
            _ => {}
        }
    }

    fn note_path(&mut self, piece: Piece, mut from: Option<Cell>, path: &[Hop], to: Cell) {
        assert!(path.is_sorted_by(|a, b| a.beat < b.beat));
        let (level, board) = (self.start.level(), self.start.board());
        for &Hop { cell, beat, through_gate, .. } in path {
            assert!(!board.is_hole(cell));
            let is_gate = level.gates().iter().any(|it| (Some(it.from), it.to) == (from, cell));
            assert_eq!(through_gate, is_gate);
            if from != feeder(level, board, cell) {
                let from = from.expect("a new piece enters where no cell feeds");
                assert!(from.row + 1 == cell.row && from.column.abs_diff(cell.column) == 1);
                let mut above = successors(Some(cell), |&it| feeder(level, board, it));
                assert!(above.any(|over| self.picture.is_blocked(over)));
            }
            self.hops.entry(beat).or_default().push((piece, from.replace(cell), cell));
        }
        assert_eq!(from, Some(to));
    }

    fn play_hops(&mut self) {
        for hops in std::mem::take(&mut self.hops).into_values() {
            for &(piece, from, _) in &hops {
                from.into_iter().for_each(|from| self.picture.take(from, piece));
            }
            hops.into_iter().for_each(|(piece, _, to)| self.picture.put(to, piece));
        }
    }
}
