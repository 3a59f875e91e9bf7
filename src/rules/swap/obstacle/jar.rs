//! A jar fills a cell, and gives out obstacles or things to collect until it is broken.

use super::{Description, Hit, Layer, Obstacle, Quota};
use crate::rules::FileError;
use crate::rules::file::{Fault, Field, Flaw, Within, Writer};
use crate::rules::swap::cells::Cells;
use crate::rules::swap::level::MOVE_LIMITS;
use crate::rules::swap::turn::Turn;
use crate::rules::swap::{Aim, Cell, Event, Face, Kind, Level, Swap};

pub(super) const JAR: Description = Description {
    key: "jars",
    marks: &['j', 'k', 'l'],
    number: 14,
    layer: Layer::Filling,
    forbidden: None,
    hit_in: |_, reach| reach.direct | reach.beside,
    points: 5,
    event: |Hit { cell, left, points, by, .. }| Some(Event::JarHit { cell, left, points, by }),
    aim: Aim::Jars,
    quota: Quota::OnBoard,
    hits_needed: |board, _| board.obstacles.total(Obstacle::Jar),
    when_spared: None,
};

/// The count of the incense that a jar lights.
const INCENSE_COUNT: u8 = 9;

/// A level's key `jars`: what its jars give out, and how often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jars {
    /// A kind, or any obstacle but jars.
    pub gives: Aim,
    /// They give after each move whose number this divides.
    pub every: u32,
}

impl Default for Jars {
    fn default() -> Self {
        Self { gives: Aim::Crates, every: 2 }
    }
}

impl Jars {
    /// All that a jar can give, in a level with so many kinds.
    pub(in crate::rules::swap) fn gifts(kinds: u8) -> impl Iterator<Item = Aim> {
        let obstacles = Obstacle::all().filter(|&it| it != Obstacle::Jar).map(Obstacle::aim);
        obstacles.chain(Kind::first(kinds).map(Aim::Kind))
    }

    pub(in crate::rules::swap) fn read(field: Field<'_>, kinds: u8) -> Result<Self, FileError> {
        let table = field.table(&["gives", "every"])?;
        let mut jars = Self::default();
        if let Some(gives) = table.get("gives") {
            let word = gives.string()?.trim();
            jars.gives = Self::gifts(kinds).find(|gift| gift.key() == word).ok_or_else(|| {
                let words = Vec::from_iter(Self::gifts(0).map(|gift| format!("\"{gift}\"")));
                gives.must_be(format!(r#"{} or "kind1" to "kind{kinds}""#, words.join(", ")))
            })?;
        }
        if let Some(every) = table.get("every") {
            jars.every = every.integer(MOVE_LIMITS)?;
        }
        Ok(jars)
    }

    pub(in crate::rules::swap) fn write(self, file: &mut Writer) {
        let Self { gives, every } = self;
        if self != Self::default() {
            file.key("jars", format_args!("{{ gives = \"{gives}\", every = {every} }}"));
        }
    }

    pub(in crate::rules::swap) fn check(self, level: &Level) -> Result<(), Flaw> {
        if self != Self::default() && level.layout.cells_of(Obstacle::Jar).is_empty() {
            let reason = "the board has no jar; write j, k or l in a cell of it";
            Err(Flaw::new("jars", Fault::Conflict, reason))
        } else if !Self::gifts(level.kinds).any(|gift| gift == self.gives) {
            let reason = format!("a jar cannot give `{}` in this level", self.gives);
            Err(Flaw::new("jars", Fault::Conflict, reason).at(Within::Key("gives")))
        } else {
            Ok(())
        }
    }
}

impl Swap {
    /// The moves until the jars next give. At 1 they give after the next move.
    pub fn moves_to_gift(&self) -> u32 {
        let every = self.level.jars.every;
        every - self.state.moves_used % every
    }
}

impl Turn<'_> {
    /// Has each jar that the move spared give, if it is time to. Says whether any gave.
    pub(in crate::rules::swap) fn empty_jars(&mut self) -> bool {
        let jars = self.state.board.cells_of(Obstacle::Jar) - self.obstacles_hit;
        if jars.is_empty() || !self.state.moves_used.is_multiple_of(self.level.jars.every) {
            return false;
        }
        let mut gave = false;
        for jar in jars.iter() {
            let ([above, left, right, below], room) = (jar.neighbours(), self.room_for_gift());
            if let Some(cell) =
                [below, left, right, above].into_iter().find(|&it| room.contains(it))
            {
                self.give(jar, cell);
                gave = true;
            }
        }
        gave
    }

    /// The cells that can take what the jars give.
    fn room_for_gift(&self) -> Cells {
        let (board, gift) = (&self.state.board, self.level.jars.gives);
        let plain = board.loose_plain() - board.cells_of(Obstacle::Incense);
        match (gift, gift.obstacle()) {
            (_, Some(Obstacle::Mooncake)) => {
                let on_board = u64::from(board.cells_of(Obstacle::Mooncake).len());
                let has_enough =
                    self.level.goal(gift).is_some_and(|it| self.state.left(it) <= on_board);
                if has_enough { Cells::NONE } else { plain - board.chutes.exits }
            }
            (_, Some(it)) if it.layer().blocks() => plain - self.level.layout.stream.cells(),
            (_, Some(it)) => plain - board.cells_of(it),
            (Aim::Kind(kind), None) => plain - board.of_kind(kind),
            (_, None) => Cells::NONE,
        }
    }

    fn give(&mut self, jar: Cell, cell: Cell) {
        let (board, gift) = (&mut self.state.board, self.level.jars.gives);
        let Some(old) = board.piece(cell) else { return };
        let (taken, given) = match (gift, gift.obstacle().map(|it| (it, it.layer()))) {
            (_, Some((_, Layer::Piece(face)))) => (Some(old), Some(board.spawn(cell, face))),
            (_, Some((_, Layer::Attached))) => {
                (Some(old), Some(board.spawn_with(cell, old.face, Some(INCENSE_COUNT))))
            }
            (_, Some((obstacle, layer @ (Layer::Floor | Layer::Filling | Layer::Binding)))) => {
                board.obstacles.set(obstacle, cell, 1);
                (if layer == Layer::Filling { board.take(cell) } else { None }, None)
            }
            (Aim::Kind(kind), None) => (Some(old), Some(board.spawn(cell, Face::Plain(kind)))),
            (_, None) => return,
        };
        self.log.tell(|| Event::JarGave { jar, cell, gift, taken, given });
        if gift.must_clear_all() {
            self.report(gift, 0, Some(cell));
        }
        if taken.is_some() && given.is_none() {
            self.report_pieces(cell);
        }
    }
}
