//! Fires specials, and those that they hit in turn.

use super::cells::Cells;
use super::turn::Turn;
use super::{Aim, Board, Cell, Effect, Event, Face, Kind, PieceId, Special};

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
    pub(super) by_colour: Cells,
    /// Each special, with the cells that it was the first to hit.
    firsts: Vec<(PieceId, Cells)>,
}

impl Struck {
    pub(super) fn by(&self, cell: Cell) -> Option<PieceId> {
        self.firsts.iter().find(|(_, cells)| cells.contains(cell)).map(|&(special, _)| special)
    }
}

#[derive(Clone, Copy)]
struct Shot {
    cell: Cell,
    partner: Option<Cell>,
    effect: Effect,
    by: Option<PieceId>,
}

impl Turn<'_> {
    /// Fires the specials that `trigger` sets off. Nothing leaves the board yet.
    pub(super) fn fire(&mut self, trigger: Trigger) -> Struck {
        let mut struck = Struck { cells: trigger.specials(&self.state.board), ..Struck::default() };
        if struck.cells.is_empty() {
            return struck;
        }
        let commonest = commonest_kind(&self.state.board);
        let mut shots = first_shots(&self.state.board, trigger, commonest);
        let mut fired = 0;
        while let Some(&shot) = shots.get(fired) {
            fired += 1;
            let Some((id, hit)) = self.shoot(shot, commonest) else { continue };
            let (board, first_hit) = (&self.state.board, hit - struck.cells);
            let set_off = (first_hit & board.loose_specials()).iter();
            shots.extend(set_off.filter_map(|cell| lone_shot(board, cell, commonest, Some(id))));
            struck.cells |= hit;
            struck.firsts.push((id, first_hit));
            if let Effect::Colour { .. } = shot.effect {
                struck.by_colour |= hit - board.obstacles.bound();
            }
        }
        struck
    }

    fn shoot(&mut self, shot: Shot, commonest: Kind) -> Option<(PieceId, Cells)> {
        let (Shot { cell, partner, effect, by }, board) = (shot, &self.state.board);
        let piece = board.piece(cell)?;
        let hit = reach(board, shot, commonest) - Cells::from_iter([cell, partner.unwrap_or(cell)]);
        let partner = partner.and_then(|cell| board.piece(cell));
        self.log.tell(|| Event::Fired {
            piece,
            partner,
            cell,
            effect,
            by,
            hit: hit.iter().collect(),
        });
        if let Effect::ColourWith(special) = effect {
            self.transform(hit - board.obstacles.bound(), commonest, special);
        }
        Some((piece.id, hit))
    }

    fn transform(&mut self, cells: Cells, kind: Kind, into: Special) {
        let turns = match into {
            Special::Row | Special::Column => [Special::Row, Special::Column],
            Special::Blast | Special::Colour => [into, into],
        };
        for (cell, special) in cells.iter().zip(turns.into_iter().cycle()) {
            if let Some(piece) = self.state.board.change(cell, Face::Special(special)) {
                self.log.tell(|| Event::Transformed { piece, cell, special });
                self.count(Aim::Kind(kind), cell);
            }
        }
    }
}

fn reach(board: &Board, shot: Shot, commonest: Kind) -> Cells {
    let reaches: fn(u8, u8) -> bool = match shot.effect {
        Effect::Colour { kind } => return board.of_kind(kind),
        Effect::ColourWith(_) => return board.of_kind(commonest),
        Effect::Board => return board.open,
        Effect::Column => return board.open & Cells::column(shot.cell.column),
        Effect::Row => return board.open.in_row(shot.cell.row).collect(),
        Effect::Blast => |rows, columns| rows + columns <= 2,
        Effect::Cross => |rows, columns| rows == 0 || columns == 0,
        Effect::WideCross => |rows, columns| rows <= 1 || columns <= 1,
        Effect::BigBlast => |rows, columns| rows + columns <= 4,
    };
    let Cell { row, column } = shot.cell;
    let is_hit = |cell: &Cell| reaches(row.abs_diff(cell.row), column.abs_diff(cell.column));
    board.open.iter().filter(is_hit).collect()
}

fn first_shots(board: &Board, trigger: Trigger, commonest: Kind) -> Vec<Shot> {
    let mut kind = commonest;
    if let Trigger::Swap { from, to } = trigger {
        if let Some((moved, other)) = special_in(board, to).zip(special_in(board, from)) {
            let effect = effect_of_pair(moved, other);
            return vec![Shot { cell: to, partner: Some(from), effect, by: None }];
        }
        kind = board.kind(from).or(board.kind(to)).unwrap_or(commonest);
    }
    trigger.specials(board).iter().filter_map(|cell| lone_shot(board, cell, kind, None)).collect()
}

fn lone_shot(board: &Board, cell: Cell, kind: Kind, by: Option<PieceId>) -> Option<Shot> {
    Some(Shot { cell, partner: None, effect: effect_alone(special_in(board, cell)?, kind), by })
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
    let most_first = |&kind: &Kind| std::cmp::Reverse(board.of_kind(kind).len());
    Kind::first(Kind::COUNT).min_by_key(most_first).unwrap_or(Kind(1))
}
