//! A chain holds a piece, which still counts in runs, and breaks in place of it.

use super::{Description, Forbidden, Hit, Layer, Quota};
use crate::rules::swap::{Aim, Event};

pub(super) const CHAIN: Description = Description {
    key: "chains",
    marks: &['x'],
    number: 11,
    layer: Layer::Binding,
    forbidden: Some(Forbidden {
        cells: |layout| layout.cells_with(|token| !token.is_ordinary_piece()),
        reason: "holds no kind, `?` or special for a chain to hold",
    }),
    hit_in: |_, reach| reach.direct,
    points: 5,
    event: |Hit { cell, points, by, piece, .. }| {
        Some(Event::Unchained { piece: piece?, cell, points, by })
    },
    aim: Aim::Chains,
    quota: Quota::OnBoard,
    hits_needed: |_, left| left,
    when_spared: None,
};
