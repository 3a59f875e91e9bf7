//! The ways that pieces take on a board of the road: through moon gates, and along streams.

use super::plan::{Anchor, Plan};
use crate::rules::rng::Rng;
use crate::rules::swap::Cell;

const WAYS_IN: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const WAYS_OUT: [&str; 9] = ["a", "b", "c", "d", "e", "f", "g", "h", "i"];

/// Whole streams from edge to edge of a board of nine columns, in a level file's arrows.
const STREAMS: &[&str] = &[
    ">>>>>>>>>",
    ">>>>>>>>> ......... <<<<<<<<<",
    "..>>>>v.. ..^...v.. ..^...v.. ..^...v.. ..^<<<<..",
    ".>>>>>>v. .^.....v. .^.....v. .^<<<<<<.",
    "...>>v... ...^.v... ...^<<...",
    ".v<<.>>v. .v.^.^.v. .v.^.^.v. .>>^.^<<.",
    ".^.....^. .^.....^. .^.....^. .^.....^. .^.....^.",
    ">>v...>>> ..v...^.. ..>>>>^..",
    "..>>>>v.. ..^...v.. >>^...>>>",
];

/// Lays a stream, if the board has no hole in its way.
pub(super) fn lay_stream(plan: &mut Plan, rng: &mut Rng) -> Option<()> {
    let lines = Vec::from_iter(rng.pick(STREAMS)?.split(' '));
    let top = (plan.rows - lines.len() as u8).div_ceil(2);
    for (row, line) in (top..).zip(lines) {
        for column in 0..9 {
            let (cell, arrow) = (Cell::new(row, column), &line[column.into()..=column.into()]);
            if arrow != "." {
                (plan.columns == 9 && plan.is_bare(cell))
                    .then(|| plan.set("stream", cell, arrow))?;
            }
        }
    }
    Some(())
}

/// Lays gates as two rooms side by side, as two storeys, or as a fountain.
pub(super) fn lay_gates(plan: &mut Plan, rng: &mut Rng) -> Option<()> {
    let last = plan.columns - 1;
    let ends =
        |plan: &Plan, from: u8, to: u8| plan.column(from).next_back().zip(plan.column(to).next());
    let gates: Vec<(Cell, Cell)> = match rng.below(3) {
        0 if plan.columns == 9 => {
            (0..plan.rows).for_each(|row| plan.put(Cell::new(row, 4), "#"));
            (0..4).map(|column| ends(plan, column, column + 5)).collect::<Option<_>>()?
        }
        1 if plan.rows == 9 => {
            let columns = (0..=last).filter(|&column| column != last - column);
            let across = |column| (Cell::new(3, column), Cell::new(5, last - column));
            let gates = Vec::from_iter(columns.map(across));
            gates.iter().all(|&(from, to)| plan.is_bare(from) && plan.is_bare(to)).then_some(())?;
            plan.place("#####", Anchor::Row(4)).iter().for_each(|&(cell, _)| plan.put(cell, "#"));
            gates
        }
        _ => {
            let inner = plan.columns / 2 - 2;
            let pairs = (0..inner.min(2)).map(|outer| (inner + 1 - outer, outer));
            let both = pairs.flat_map(|(from, to)| [(from, to), (last - from, last - to)]);
            both.map(|(from, to)| ends(plan, from, to)).collect::<Option<_>>()?
        }
    };
    for ((from, to), (way_in, way_out)) in gates.into_iter().zip(WAYS_IN.iter().zip(WAYS_OUT)) {
        plan.set("gates", from, way_in);
        plan.set("gates", to, way_out);
    }
    Some(())
}
