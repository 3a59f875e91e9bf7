//! The first half of a round: score the runs, fire, clear, and make specials.

use std::collections::BTreeSet;

use super::firing::{Trigger, fire};
use super::runs::{Run, find_runs};
use super::{Board, Cell, Event, Face, Special};
use crate::rules::order::sort_by_rank;

const POINTS_FOR_MATCHED_CELL: u32 = 1;
const POINTS_FOR_STRUCK_CELL: u32 = 3;

/// Plays round `number` up to where pieces would fall. No events means nothing to clear.
pub(super) fn clear(board: &mut Board, trigger: Trigger, number: u32) -> Vec<Event> {
    let runs = find_runs(board);
    let bonus = runs.len() as u32 * number;
    let mut events = vec![Event::Round { number }];
    events.extend(runs.iter().map(|run| Event::Matched {
        cells: run.cells.clone(),
        kind: run.kind,
        points: run.cells.len() as u32 + bonus,
    }));
    let struck = fire(board, trigger, &mut events);

    let matched = runs.iter().flat_map(|run| &run.cells);
    let doomed: BTreeSet<Cell> = matched.chain(struck.keys()).copied().collect();
    if doomed.is_empty() {
        return Vec::new();
    }
    for cell in doomed {
        let (points, by) = match struck.get(&cell) {
            Some(&by) => (POINTS_FOR_STRUCK_CELL, by),
            None => (POINTS_FOR_MATCHED_CELL, None),
        };
        events.extend(board.take(cell).map(|piece| Event::Cleared { piece, cell, points, by }));
    }
    events.extend(group(runs).iter().filter_map(|runs| make_special(board, runs, trigger)));
    events
}

/// Joins the runs that share cells. Groups keep the order of their first runs.
fn group(mut runs: Vec<Run>) -> Vec<Vec<Run>> {
    let cross = |a: &Run, b: &Run| a.kind == b.kind && a.cells.iter().any(|c| b.cells.contains(c));
    let mut groups = Vec::new();
    while !runs.is_empty() {
        let mut group = vec![runs.remove(0)];
        while let Some(at) = runs.iter().position(|run| group.iter().any(|own| cross(own, run))) {
            group.push(runs.remove(at));
        }
        groups.push(group);
    }
    groups
}

fn make_special(board: &mut Board, runs: &[Run], trigger: Trigger) -> Option<Event> {
    let special = earned_by(runs)?;
    let mut from: Vec<Cell> = runs.iter().flat_map(|run| &run.cells).copied().collect();
    sort_by_rank(&mut from, |cell| u16::from_be_bytes([cell.row, cell.column]).into());
    let crossing = from.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
    from.dedup();
    let swapped = match trigger {
        Trigger::Swap { from: a, to: b } => [b, a].into_iter().find(|cell| from.contains(cell)),
        Trigger::Tap(_) | Trigger::Fall => None,
    };
    let cell = swapped.or(crossing).unwrap_or(from[from.len() / 2]);
    Some(Event::Made { piece: board.spawn(cell, Face::Special(special)), cell, from })
}

fn earned_by(runs: &[Run]) -> Option<Special> {
    match runs {
        _ if runs.iter().any(|run| run.cells.len() >= 5) => Some(Special::Colour),
        [run] if run.cells.len() == 3 => None,
        [run] if run.in_row => Some(Special::Column),
        [_] => Some(Special::Row),
        _ => Some(Special::Blast),
    }
}
