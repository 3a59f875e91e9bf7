//! A crate fills a cell until it has taken its hits, one in a round at most.

use super::{Description, Hit, Layer, Obstacle, Quota};
use crate::rules::swap::{Aim, Event};

pub(super) const CRATE: Description = Description {
    key: "crates",
    marks: &['a', 'b', 'c'],
    number: 10,
    layer: Layer::Filling,
    forbidden: None,
    hit_in: |_, reach| reach.direct | reach.beside,
    points: 5,
    event: |Hit { cell, left, points, by, .. }| Some(Event::CrateHit { cell, left, points, by }),
    aim: Aim::Crates,
    quota: Quota::OnBoard,
    hits_needed: |board, _| board.obstacles.total(Obstacle::Crate),
    when_spared: None,
};
