//! Frost thaws a layer whenever its cell is cleared, but not under a blocker.

use super::{Description, Forbidden, Hit, Layer, Obstacle, Quota};
use crate::rules::swap::layout::Token;
use crate::rules::swap::{Aim, Event};

pub(super) const FROST: Description = Description {
    key: "frost",
    marks: &['1', '2'],
    number: 9,
    layer: Layer::Floor,
    forbidden: Some(Forbidden {
        cells: |layout| layout.cells_with(|token| token == Token::Hole),
        reason: "is a hole, which cannot hold frost",
    }),
    hit_in: |board, reach| reach.direct - board.obstacles.blockers(),
    points: 5,
    event: |Hit { cell, left, points, .. }| Some(Event::Thawed { cell, left, points }),
    aim: Aim::Frost,
    quota: Quota::OnBoard,
    hits_needed: |board, _| board.obstacles.total(Obstacle::Frost),
    when_spared: None,
};
