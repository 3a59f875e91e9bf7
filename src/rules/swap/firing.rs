//! Fires specials, and those that they hit in turn.

use std::collections::{BTreeMap, VecDeque};

use super::{Board, Cell, Effect, Event, Face, Kind, Piece, PieceId, Special};

/// What starts a round.
#[derive(Clone, Copy)]
pub(super) enum Trigger {
    /// The piece in `from` has gone to `to`.
    Swap {
        from: Cell,
        to: Cell,
    },
    Tap(Cell),
    /// Only pieces coming to rest.
    Fall,
}

/// The cells that specials hit or fired from, each with the first special to hit it.
pub(super) type Struck = BTreeMap<Cell, Option<PieceId>>;

/// Fires the specials that the player set off. Nothing leaves the board yet.
pub(super) fn fire(board: &mut Board, trigger: Trigger, events: &mut Vec<Event>) -> Struck {
    let commonest = commonest_kind(board);
    let Some(first) = first_shot(board, trigger, commonest) else { return Struck::new() };
    let struck = [Some(first.cell), first.partner].into_iter().flatten().map(|cell| (cell, None));
    let mut chain =
        Chain { struck: struck.collect(), waiting: VecDeque::from([first]), board, commonest };
    while let Some(shot) = chain.waiting.pop_front() {
        chain.fire(shot, events);
    }
    chain.struck
}

#[derive(Clone, Copy)]
struct Shot {
    cell: Cell,
    partner: Option<Cell>,
    effect: Effect,
    by: Option<PieceId>,
}

struct Chain<'a> {
    board: &'a mut Board,
    commonest: Kind,
    struck: Struck,
    waiting: VecDeque<Shot>,
}

impl Chain<'_> {
    fn fire(&mut self, shot: Shot, events: &mut Vec<Event>) {
        let Shot { cell, partner, effect, by } = shot;
        let Some(piece) = self.board.piece(cell) else { return };
        let others = self.board.iter().filter(|&(at, _)| at != cell && Some(at) != partner);
        let hit: Vec<Cell> =
            others.filter(|&(at, other)| self.reaches(shot, at, other)).map(|(at, _)| at).collect();
        let partner = partner.and_then(|cell| self.board.piece(cell));
        events.push(Event::Fired { piece, partner, cell, effect, by, hit: hit.clone() });
        if let Effect::ColourWith(special) = effect {
            self.transform(&hit, special, events);
        }
        for cell in hit {
            self.strike(cell, piece.id);
        }
    }

    fn reaches(&self, shot: Shot, cell: Cell, piece: Piece) -> bool {
        let rows = shot.cell.row.abs_diff(cell.row);
        let columns = shot.cell.column.abs_diff(cell.column);
        match shot.effect {
            Effect::Row => rows == 0,
            Effect::Column => columns == 0,
            Effect::Blast => rows + columns <= 2,
            Effect::Colour { kind } => piece.face == Face::Plain(kind),
            Effect::Cross => rows == 0 || columns == 0,
            Effect::WideCross => rows <= 1 || columns <= 1,
            Effect::BigBlast => rows + columns <= 4,
            Effect::ColourWith(_) => piece.face == Face::Plain(self.commonest),
            Effect::Board => true,
        }
    }

    fn transform(&mut self, cells: &[Cell], into: Special, events: &mut Vec<Event>) {
        let turns = match into {
            Special::Row | Special::Column => [Special::Row, Special::Column],
            Special::Blast | Special::Colour => [into, into],
        };
        for (&cell, special) in cells.iter().zip(turns.into_iter().cycle()) {
            let Some(plain) = self.board.piece(cell) else { continue };
            let piece = Piece { face: Face::Special(special), ..plain };
            self.board.put(cell, piece);
            events.push(Event::Transformed { piece, cell, special });
        }
    }

    fn strike(&mut self, cell: Cell, by: PieceId) {
        if self.struck.contains_key(&cell) {
            return;
        }
        self.struck.insert(cell, Some(by));
        if let Some(special) = special_in(self.board, cell) {
            let effect = effect_alone(special, self.commonest);
            self.waiting.push_back(Shot { cell, partner: None, effect, by: Some(by) });
        }
    }
}

fn first_shot(board: &Board, trigger: Trigger, commonest: Kind) -> Option<Shot> {
    let alone = |cell: Cell, kind: Kind| {
        let effect = effect_alone(special_in(board, cell)?, kind);
        Some(Shot { cell, partner: None, effect, by: None })
    };
    match trigger {
        Trigger::Fall => None,
        Trigger::Tap(cell) => alone(cell, commonest),
        Trigger::Swap { from, to } => match (board.piece(to)?.face, board.piece(from)?.face) {
            (Face::Special(moved), Face::Special(other)) => {
                let effect = effect_of_pair(moved, other);
                Some(Shot { cell: to, partner: Some(from), effect, by: None })
            }
            (Face::Special(_), Face::Plain(kind)) => alone(to, kind),
            (Face::Plain(kind), _) => alone(from, kind),
        },
    }
}

fn special_in(board: &Board, cell: Cell) -> Option<Special> {
    board.piece(cell)?.face.special()
}

/// `kind` is the one that a colour special would clear.
fn effect_alone(special: Special, kind: Kind) -> Effect {
    match special {
        Special::Row => Effect::Row,
        Special::Column => Effect::Column,
        Special::Blast => Effect::Blast,
        Special::Colour => Effect::Colour { kind },
    }
}

fn effect_of_pair(a: Special, b: Special) -> Effect {
    match (a, b) {
        (Special::Colour, Special::Colour) => Effect::Board,
        (Special::Colour, other) | (other, Special::Colour) => Effect::ColourWith(other),
        (Special::Blast, Special::Blast) => Effect::BigBlast,
        (Special::Blast, _) | (_, Special::Blast) => Effect::WideCross,
        _ => Effect::Cross,
    }
}

/// The lowest wins a tie.
fn commonest_kind(board: &Board) -> Kind {
    let mut counts = [0_u32; Kind::COUNT as usize + 1];
    for kind in board.cells().filter_map(|cell| board.kind(cell)) {
        counts[usize::from(kind.0)] += 1;
    }
    let count = |kind: Kind| counts[usize::from(kind.0)];
    Kind::first(Kind::COUNT)
        .fold(Kind(1), |best, kind| if count(kind) > count(best) { kind } else { best })
}
