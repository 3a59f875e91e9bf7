//! Incense burns on a piece, and ends the game unless the piece is cleared within its count.

use super::{Description, Forbidden, Hit, Layer, Obstacle, Quota};
use crate::rules::FileError;
use crate::rules::file::{Fault, Field, Flaw, Writer};
use crate::rules::swap::cells::Cells;
use crate::rules::swap::layout::Token;
use crate::rules::swap::level::MOVE_LIMITS;
use crate::rules::swap::turn::Turn;
use crate::rules::swap::{Aim, Board, Cell, Event, Level, Piece, PieceId, Way};

pub(super) const INCENSE: Description = Description {
    key: "incense",
    marks: &[],
    number: 15,
    layer: Layer::Attached,
    forbidden: Some(Forbidden {
        cells: |layout| layout.cells_with(|token| token != Token::Random && token.kind().is_none()),
        reason: "holds no kind or `?` for incense to burn on",
    }),
    hit_in: |board, reach| reach.direct - board.obstacles.bound(),
    points: 10,
    event: |Hit { cell, points, by, piece, .. }| {
        Some(Event::Doused { piece: piece?, cell, points, by })
    },
    aim: Aim::Incense,
    quota: Quota::Supplied(99),
    hits_needed: |_, left| left,
    when_spared: None,
};

/// The highest count that a level may write.
pub(in crate::rules::swap) const LONGEST: u8 = 99;
/// With this count or less, incense comes before all else for a firefly and for the coach.
pub(in crate::rules::swap) const URGENT: u8 = 3;

/// A level's key `new_incense`: how incense falls in on new pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NewIncense {
    /// The moves from one to the next.
    pub every: u32,
    /// The moves that each has, from 1 to 99.
    pub count: u8,
}

impl Default for NewIncense {
    fn default() -> Self {
        Self { every: 5, count: 12 }
    }
}

impl NewIncense {
    pub(in crate::rules::swap) fn read(field: Field<'_>) -> Result<Self, FileError> {
        let (table, usual) = (field.table(&["every", "count"])?, Self::default());
        Ok(Self {
            every: table.optional("every", |it| it.integer(MOVE_LIMITS))?.unwrap_or(usual.every),
            count: table.optional("count", |it| it.integer(1..=LONGEST))?.unwrap_or(usual.count),
        })
    }

    pub(in crate::rules::swap) fn write(self, file: &mut Writer) {
        let Self { every, count } = self;
        file.key("new_incense", format_args!("{{ every = {every}, count = {count} }}"));
    }
}

impl Level {
    pub(in crate::rules::swap) fn check_incense(&self) -> Result<(), Flaw> {
        let sources = [
            ("incense", !self.layout.cells_of(Obstacle::Incense).is_empty()),
            ("new_incense", self.new_incense.is_some()),
            ("jars", self.jars.gives == Aim::Incense),
        ];
        let (key, reason) = match sources.into_iter().find(|&(_, gives_any)| gives_any) {
            Some((key, _)) if self.way == Way::Zen => {
                (key, "incense needs a `move_limit` or a `duration`, because Zen never ends")
            }
            _ if self.new_incense.is_some() && !self.refills => {
                ("new_incense", r#"none can fall in, because `refill` is "none""#)
            }
            _ => return Ok(()),
        };
        Err(Flaw::new(key, Fault::Conflict, reason))
    }
}

impl Board {
    /// The count of each incense, in reading order.
    pub(in crate::rules::swap) fn incense_counts(&self) -> impl Iterator<Item = u8> {
        self.cells_of(Obstacle::Incense).iter().map(|cell| self.strength(Obstacle::Incense, cell))
    }
}

impl Turn<'_> {
    /// Which of the cells about to be filled takes incense, and its count, if one is due. It then
    /// counts as sent.
    pub(in crate::rules::swap) fn send_incense(&mut self, blanks: Cells) -> Option<(Cell, u8)> {
        let (NewIncense { every, count }, state) = (self.level.new_incense?, &self.state);
        let is_lacked = state.board.cells_of(Obstacle::Incense).is_empty()
            && self.level.goal(Aim::Incense).is_some_and(|goal| state.left(goal) > 0);
        let waited = state.moves_used - state.incense_entered_at;
        if waited < if is_lacked { 1 } else { every } || state.is_won(self.level) {
            return None;
        }
        let cell = self.pick(blanks & state.board.chutes.entrances)?;
        self.state.incense_entered_at = self.state.moves_used;
        Some((cell, count))
    }

    /// Counts down the incense that was there before the piece `first_new` appeared.
    pub(in crate::rules::swap) fn burn_incense(&mut self, first_new: PieceId) {
        let pieces =
            self.recount(|piece, count| (piece.id < first_new).then(|| count.saturating_sub(1)));
        if !pieces.is_empty() {
            self.log.tell(|| Event::Burned { pieces: pieces.clone() });
        }
        for (cell, piece) in pieces.into_iter().filter(|(_, piece)| piece.incense == Some(0)) {
            self.state.is_burnt_out = true;
            self.log.tell(|| Event::BurntOut { piece, cell });
        }
    }

    /// Gives each incense the count that `new` has for it, if any, and lists those as they now are.
    pub(in crate::rules::swap) fn recount(
        &mut self,
        new: impl Fn(Piece, u8) -> Option<u8>,
    ) -> Vec<(Cell, Piece)> {
        let board = &mut self.state.board;
        let changed = board.cells_of(Obstacle::Incense).iter().filter_map(|cell| {
            let old = board.piece(cell)?;
            let piece = Piece { incense: Some(new(old, old.incense?)?), ..old };
            board.put(cell, piece);
            Some((cell, piece))
        });
        changed.collect()
    }
}
