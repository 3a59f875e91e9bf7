//! Fires specials, and those that they hit in turn.

use super::cells::Cells;
use super::firefly::Needs;
use super::obstacle::Reach;
use super::turn::Turn;
use super::{Aim, Board, Cell, Effect, Event, Face, Kind, Piece, PieceId, Special};

/// How many fly when two fireflies are swapped together.
const SWARM: usize = 3;

/// What starts a round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trigger {
    /// The piece in `from` has gone to `to`.
    Swap {
        from: Cell,
        to: Cell,
    },
    Tap(Cell),
    /// Every loose special fires.
    Finale,
    /// Only pieces coming to rest.
    Fall,
}

impl Trigger {
    /// The specials that it sets off itself.
    pub(super) fn specials(self, board: &Board) -> Cells {
        board.loose_specials()
            & match self {
                Self::Swap { from, to } => Cells::from_iter([from, to]),
                Self::Tap(cell) => Cells::from_iter([cell]),
                Self::Finale => board.open,
                Self::Fall => Cells::NONE,
            }
    }
}

/// What the specials of a round reached.
#[derive(Default)]
pub(super) struct Struck {
    /// The cells that they hit or fired from.
    pub(super) cells: Cells,
    /// The pieces that a lone colour special clears, which harm their neighbours as a run does.
    by_colour: Cells,
    /// Each special, with the cells that it was the first to hit.
    firsts: Vec<(PieceId, Cells)>,
}

impl Struck {
    pub(super) fn by(&self, cell: Cell) -> Option<PieceId> {
        self.firsts.iter().find(|(_, cells)| cells.contains(cell)).map(|&(special, _)| special)
    }

    /// What the round reaches, with the cells of its runs.
    pub(super) fn reach(&self, matched: Cells) -> Reach {
        Reach { direct: matched | self.cells, beside: (matched | self.by_colour).neighbours() }
    }
}

#[derive(Clone, Copy)]
struct Shot {
    piece: Piece,
    cell: Cell,
    partner: Option<Cell>,
    effect: Effect,
    by: Option<PieceId>,
}

/// A firefly that has taken off.
#[derive(Clone, Copy)]
struct Flight {
    piece: Piece,
    from: Cell,
    carries: Option<Piece>,
}

/// The specials of one round, in the order that they go off.
struct Volley {
    struck: Struck,
    commonest: Kind,
    shots: Vec<Shot>,
    flights: Vec<Flight>,
}

impl Volley {
    /// Notes what the special `by` has hit, and lines up the specials that this sets off.
    fn strike(&mut self, board: &Board, by: PieceId, hit: Cells) {
        let (first_hit, kind) = (hit - self.struck.cells, self.commonest);
        let set_off = (first_hit & board.loose_specials()).iter();
        self.shots.extend(set_off.filter_map(|cell| lone_shot(board, cell, kind, Some(by))));
        self.struck.cells |= hit;
        self.struck.firsts.push((by, first_hit));
    }
}

impl Turn<'_> {
    /// Fires the specials that `trigger` sets off, in a round whose runs have `matched` these cells.
    /// Nothing leaves the board yet.
    pub(super) fn fire(&mut self, trigger: Trigger, matched: Cells) -> Struck {
        let struck = Struck { cells: trigger.specials(&self.state.board), ..Struck::default() };
        if struck.cells.is_empty() {
            return struck;
        }
        let commonest = commonest_kind(&self.state.board);
        let shots = first_shots(&self.state.board, trigger, commonest);
        let mut volley = Volley { struck, commonest, shots, flights: Vec::new() };
        let (mut fired, mut flown) = (0, 0);
        // A firefly waits for the other shots, so that it picks a cell that they have left.
        loop {
            if let Some(&shot) = volley.shots.get(fired) {
                fired += 1;
                self.shoot(shot, &mut volley);
            } else if let Some(&flight) = volley.flights.get(flown) {
                flown += 1;
                self.fly(flight, matched, &mut volley);
            } else {
                return volley.struck;
            }
        }
    }

    fn shoot(&mut self, Shot { piece, cell, partner, effect, by }: Shot, volley: &mut Volley) {
        let board = &self.state.board;
        let own = Cells::from_iter([cell, partner.unwrap_or(cell)]);
        let hit = area(board, cell, effect, volley.commonest) - own;
        let partner = partner.and_then(|cell| board.piece(cell));
        self.log.tell(|| Event::Fired {
            piece,
            partner,
            cell,
            effect,
            by,
            hit: hit.iter().collect(),
        });
        match effect {
            Effect::Colour { .. } => volley.struck.by_colour |= hit - board.obstacles.bound(),
            Effect::ColourWith(special) => {
                self.transform(hit - board.obstacles.bound(), volley.commonest, special);
            }
            Effect::Firefly => {
                let is_swarm = partner.is_some_and(|it| it.face == piece.face);
                let flight = Flight { piece, from: cell, carries: partner.filter(|_| !is_swarm) };
                volley
                    .flights
                    .extend(std::iter::repeat_n(flight, if is_swarm { SWARM } else { 1 }));
            }
            Effect::Row | Effect::Column | Effect::Blast => {}
            Effect::Cross | Effect::WideCross | Effect::BigBlast | Effect::Board => {}
        }
        volley.strike(&self.state.board, piece.id, hit);
    }

    fn fly(
        &mut self,
        Flight { piece, from, carries }: Flight,
        matched: Cells,
        volley: &mut Volley,
    ) {
        let (board, kind) = (&self.state.board, volley.commonest);
        let Reach { direct, beside } = volley.struck.reach(matched);
        let fillings = board.obstacles.blockers() - board.obstacles.bound();
        let needs = Needs::new(self.level, self.state, direct | (beside & fillings));
        let load = carries.and_then(|it| Some((it, effect_alone(it.face.special()?, kind))));
        let target = match load {
            Some((_, effect)) => needs.best(from, |cell| area(board, cell, effect, kind)),
            None => needs.best_alone(from),
        };
        let Some(to) = target else { return };
        self.log.tell(|| Event::Flew { piece, from, to, carries });
        let by = Some(piece.id);
        volley.shots.extend(load.map(|(piece, effect)| Shot {
            piece,
            cell: to,
            partner: None,
            effect,
            by,
        }));
        volley.strike(board, piece.id, Cells::from_iter([to]));
    }

    fn transform(&mut self, cells: Cells, kind: Kind, into: Special) {
        let turns = match into {
            Special::Row | Special::Column => [Special::Row, Special::Column],
            Special::Blast | Special::Colour | Special::Firefly => [into, into],
        };
        for (cell, special) in cells.iter().zip(turns.into_iter().cycle()) {
            if let Some(piece) = self.state.board.change(cell, Face::Special(special)) {
                self.log.tell(|| Event::Transformed { piece, cell, special });
                self.count(Aim::Kind(kind), cell);
            }
        }
    }
}

/// The cells that an effect in `cell` covers.
fn area(board: &Board, cell: Cell, effect: Effect, commonest: Kind) -> Cells {
    let within = |steps| Cells::from_iter([cell]).grown(steps);
    let (row, column) = (Cells::row(cell.row), Cells::column(cell.column));
    board.open
        & match effect {
            Effect::Colour { kind } => board.of_kind(kind),
            Effect::ColourWith(_) => board.of_kind(commonest),
            Effect::Board => board.open,
            Effect::Column => column,
            Effect::Row => row,
            Effect::Cross => row | column,
            Effect::WideCross => (row | column).grown(1),
            Effect::Firefly => within(1),
            Effect::Blast => within(2),
            Effect::BigBlast => within(4),
        }
}

fn first_shots(board: &Board, trigger: Trigger, commonest: Kind) -> Vec<Shot> {
    let mut kind = commonest;
    if let Trigger::Swap { from, to } = trigger {
        if let Some((moved, other)) = special_in(board, to).zip(special_in(board, from)) {
            let effect = effect_of_pair(moved, other);
            // A firefly takes off from its own cell, whichever of the two was moved.
            let is_carried = effect == Effect::Firefly && moved != Special::Firefly;
            let (cell, partner) = if is_carried { (from, Some(to)) } else { (to, Some(from)) };
            let shot = |piece| Shot { piece, cell, partner, effect, by: None };
            return Vec::from_iter(board.piece(cell).map(shot));
        }
        kind = board.kind(from).or(board.kind(to)).unwrap_or(commonest);
    }
    trigger.specials(board).iter().filter_map(|cell| lone_shot(board, cell, kind, None)).collect()
}

fn lone_shot(board: &Board, cell: Cell, kind: Kind, by: Option<PieceId>) -> Option<Shot> {
    let piece = board.piece(cell)?;
    Some(Shot { piece, cell, partner: None, effect: effect_alone(piece.face.special()?, kind), by })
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
        Special::Firefly => Effect::Firefly,
    }
}

fn effect_of_pair(a: Special, b: Special) -> Effect {
    match (a, b) {
        (Special::Colour, Special::Colour) => Effect::Board,
        (Special::Colour, other) | (other, Special::Colour) => Effect::ColourWith(other),
        (Special::Firefly, _) | (_, Special::Firefly) => Effect::Firefly,
        (Special::Blast, Special::Blast) => Effect::BigBlast,
        (Special::Blast, _) | (_, Special::Blast) => Effect::WideCross,
        _ => Effect::Cross,
    }
}

/// The lowest wins a tie.
fn commonest_kind(board: &Board) -> Kind {
    let most_first = |&kind: &Kind| std::cmp::Reverse(board.of_kind(kind).len());
    Kind::first(Kind::COUNT).min_by_key(most_first).unwrap_or(Kind(1))
}
