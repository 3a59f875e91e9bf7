//! Mist fills a cell until it is hit, and spreads after each move that clears none of it.

use super::{Description, Hit, Layer, Obstacle, Quota};
use crate::rules::swap::turn::Turn;
use crate::rules::swap::{Aim, Event};

pub(super) const MIST: Description = Description {
    key: "mist",
    marks: &['~'],
    number: 12,
    layer: Layer::Filling,
    forbidden: None,
    hit_in: |_, reach| reach.direct | reach.beside,
    points: 5,
    event: |Hit { cell, points, by, .. }| Some(Event::MistCleared { cell, points, by }),
    aim: Aim::Mist,
    quota: Quota::All,
    hits_needed: |_, left| left,
    when_spared: Some(spread),
};

/// Swallows one loose, plain piece beside the mist, unless it has incense or is on a stream.
fn spread(turn: &mut Turn<'_>) {
    let (board, stream) = (&turn.state.board, turn.level.layout.stream.cells());
    let (mist, incense) = (board.cells_of(Obstacle::Mist), board.cells_of(Obstacle::Incense));
    let within_reach = (mist.neighbours() & board.loose_plain()) - incense - stream;
    let Some(cell) = turn.pick(within_reach) else { return };
    let from = cell.neighbours().into_iter().find(|&from| mist.contains(from));
    if let Some((from, piece)) = from.zip(turn.state.board.take(cell)) {
        turn.state.board.obstacles.set(Obstacle::Mist, cell, 1);
        turn.log.tell(|| Event::MistSpread { from, cell, piece });
        turn.report(Aim::Mist, 0, Some(cell));
        turn.report_pieces(cell);
    }
}
