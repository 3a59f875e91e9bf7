//! Swap's part of a share code.

use super::gates::Gates;
use super::layout::{Layout, Token};
use super::level::{
    DEFAULT_KINDS, KINDS, MOVE_LIMITS, REFILL_LIMIT, SECONDS, SIDES, SOLUTION_LIMIT, Start,
};
use super::obstacle::incense;
use super::obstacle::mooncake::Supply;
use super::{Aim, Cell, Direction, Goal, Jars, Kind, Level, Move, NewIncense, Obstacle, Swap, Way};
use crate::rules::code::{ELAPSED_MS, PLAYED, Packer, Tag, Unpacker};
use crate::rules::label::{AUTHOR, TITLE};
use crate::rules::puzzle::Rating;
use crate::rules::replay::Replay;
use crate::rules::{CodeError, Game};

const SEED: Tag = 2;
const KIND_COUNT: Tag = 3;
const WAY: Tag = 4;
const FREE_MOVES: Tag = 5;
const BOARD: Tag = 6;
const REFILL: Tag = 7;
const START: Tag = 8;
const STARS: Tag = 9;
const MOONCAKES: Tag = 10;
const SOLUTION: Tag = 11;
const TEACH: Tag = 12;
const RATING: Tag = 13;
const NO_REFILL: Tag = 14;
const FIREFLIES: Tag = 15;
const GATES: Tag = 16;
const STREAM: Tag = 17;
const JARS: Tag = 18;
const NEW_INCENSE: Tag = 19;
/// Plus the number of the goal's aim.
const GOAL: Tag = 64;
/// Plus the number of an obstacle that has a grid of its own.
const GRID: Tag = 128;

/// The fields of versions 1 and 2, in order.
#[rustfmt::skip]
pub(crate) const UNTAGGED: [&[Tag]; 2] = [
    &[SEED, KIND_COUNT, WAY, FREE_MOVES, BOARD, REFILL, START, ELAPSED_MS, PLAYED],
    &[
        SEED, KIND_COUNT, WAY, FREE_MOVES, BOARD, REFILL, START, GRID + 9, GRID + 11,
        GOAL, GOAL + 1, GOAL + 2, GOAL + 3, GOAL + 4, GOAL + 5, GOAL + 6, GOAL + 7, GOAL + 8,
        GOAL + 9, GOAL + 10, GOAL + 11, GOAL + 12, GOAL + 13,
        STARS, MOONCAKES, SOLUTION, TEACH, ELAPSED_MS, PLAYED,
    ],
];

const ZEN: u8 = 0;
const TIMED: u8 = 1;
const MOVES: u8 = 2;

/// A swap is numbered by its place in [`Direction::ALL`], and the other moves follow.
const TAP: u8 = 4;
const UNDO: u8 = 5;
const TIME_UP: u8 = 6;
const MORE_MOVES: u8 = 7;

pub(crate) fn pack(game: &Game<Swap>, packer: &mut Packer) {
    let level @ Level { layout, start, supply, .. } = game.level();
    packer.progress(game, pack_move);
    packer.optional(SEED, level.seed, 0);
    packer.optional(KIND_COUNT, level.kinds, DEFAULT_KINDS.into());
    match level.way {
        Way::Zen => {}
        Way::Timed { seconds } => _ = packer.field(WAY).number(TIMED).number(seconds),
        Way::Moves { limit } => _ = packer.field(WAY).number(MOVES).number(limit),
    }
    packer.optional(FREE_MOVES, level.free_moves, 0);
    packer.field(BOARD).number(layout.rows).number(layout.columns);
    packer.bytes(layout.tokens.iter().map(|token| token.symbol() as u8));
    packer.list(REFILL, &level.refill, |kind, packer| _ = packer.number(kind.number()));
    if *start != Start::default() {
        packer.field(START).number(start.score).number(start.moves);
        packer.number(start.generator.is_some());
        start.generator.map(|generator| packer.number(generator));
    }
    if let Some([one, two, three]) = level.stars {
        packer.field(STARS).number(one).number(two).number(three);
    }
    if *supply != Supply::DEFAULT {
        packer.field(MOONCAKES).number(supply.every).number(supply.columns);
    }
    packer.list(SOLUTION, &level.solution, pack_move);
    packer.optional(TEACH, level.teach as u64, 0);
    Rating::pack(level.rating, RATING, packer);
    packer.optional(NO_REFILL, !level.refills, 0);
    pack_mechanics(level, packer);
    level.label.pack(packer);
    for goal in &level.goals {
        packer.field(goal_tag(goal.aim)).number(goal.target);
    }
    for obstacle in Obstacle::all() {
        if let Some(strengths) = layout.grid(obstacle) {
            packer.field(grid_tag(obstacle)).bytes(strengths);
        }
    }
}

fn pack_mechanics(level @ Level { layout, jars, .. }: &Level, packer: &mut Packer) {
    packer.optional(FIREFLIES, layout.fireflies, 0);
    let gates = layout.marks(|cell| layout.gates.mark(cell));
    for (tag, marks) in [(GATES, gates), (STREAM, layout.marks(|cell| layout.stream.mark(cell)))] {
        if let Some(marks) = marks {
            packer.field(tag).bytes(marks.into_iter().map(|mark| mark as u8));
        }
    }
    if *jars != Jars::default() {
        packer.field(JARS).number(jars.gives.number()).number(jars.every);
    }
    if let Some(NewIncense { every, count }) = level.new_incense {
        packer.field(NEW_INCENSE).number(every).number(count);
    }
}

pub(crate) fn unpack(mut unpacker: Unpacker<'_>) -> Result<Replay<Swap>, CodeError> {
    let mut level = Level::new(Layout::all_random(0, 0), DEFAULT_KINDS, Way::Zen, 0);
    let (mut elapsed_ms, mut played) = (0, Vec::new());
    while let Some(tag) = unpacker.next_tag()? {
        match tag {
            ELAPSED_MS => elapsed_ms = unpacker.any_number()?,
            PLAYED => played = unpacker.moves(unpack_move)?,
            _ => unpack_field(tag, &mut unpacker, &mut level)?,
        }
    }
    if level.layout.tokens.is_empty() {
        return Err(CodeError::invalid("it has no board"));
    }
    level.check().map_err(CodeError::invalid)?;
    Ok(Replay::new(level, played, elapsed_ms))
}

fn unpack_field(tag: Tag, unpacker: &mut Unpacker<'_>, level: &mut Level) -> Result<(), CodeError> {
    match tag {
        SEED => level.seed = unpacker.any_number()?,
        KIND_COUNT => level.kinds = unpacker.number("kinds", KINDS)? as u8,
        WAY => level.way = unpack_way(unpacker)?,
        FREE_MOVES => level.free_moves = unpacker.flag("free_moves")?,
        BOARD => level.layout = unpack_layout(unpacker, level.kinds)?,
        REFILL => {
            for _ in 0..unpacker.number("the length of refill", 0..=REFILL_LIMIT)? {
                level.refill.push(Kind(unpacker.number("a kind in refill", 1..=level.kinds)?));
            }
        }
        START => level.start = unpack_start(unpacker)?,
        STARS => {
            let scores = [unpacker.any_number()?, unpacker.any_number()?, unpacker.any_number()?];
            level.stars = (scores != [0; 3]).then_some(scores);
        }
        MOONCAKES => {
            level.supply.every = unpacker.number("mooncakes.every", MOVE_LIMITS)?;
            level.supply.columns = unpacker.number("mooncakes.columns", 0..=u16::MAX)?;
        }
        SOLUTION => level.solution = unpacker.moves(unpack_move)?,
        TEACH => level.teach = unpacker.number("teach", 0..=SOLUTION_LIMIT)?,
        TITLE | AUTHOR => level.label.unpack(tag, unpacker)?,
        RATING => level.rating = Some(Rating::unpack(unpacker)?),
        NO_REFILL => level.refills = !unpacker.flag("the flag of no refill")?,
        FIREFLIES => level.layout.fireflies = unpacker.flag("fireflies")?,
        GATES => {
            for (cell, mark) in unpack_marks(unpacker, &level.layout)? {
                let (number, end) = Gates::parse(mark).ok_or(CodeError::Newer)?;
                if level.layout.gates.put(number, end, cell).is_some() {
                    return Err(CodeError::invalid(format!("it has gate {mark} twice")));
                }
            }
        }
        STREAM => {
            for (cell, mark) in unpack_marks(unpacker, &level.layout)? {
                level
                    .layout
                    .stream
                    .set(cell, Some(Direction::parse(mark).ok_or(CodeError::Newer)?));
            }
        }
        JARS => {
            let number = unpacker.any_number()?;
            let gives = Aim::all().find(|aim| u64::from(aim.number()) == number);
            level.jars.gives = gives.ok_or(CodeError::Newer)?;
            level.jars.every = unpacker.number("jars.every", MOVE_LIMITS)?;
        }
        NEW_INCENSE => {
            let every = unpacker.number("new_incense.every", MOVE_LIMITS)?;
            let count = unpacker.number("new_incense.count", 1..=incense::LONGEST)?;
            level.new_incense = Some(NewIncense { every, count });
        }
        _ if let Some(aim) = Aim::all().find(|&aim| goal_tag(aim) == tag) => {
            let target = unpacker.any_number()?;
            level.goals.extend((target > 0).then_some(Goal { aim, target }));
        }
        _ if let Some(obstacle) = Obstacle::all().find(|&it| grid_tag(it) == tag)
            && let Some(key) = obstacle.grid_key() =>
        {
            let strengths = 0..=obstacle.strongest();
            for cell in level.layout.cells() {
                level.layout.grids.set(obstacle, cell, unpacker.number(key, strengths.clone())?);
            }
        }
        _ => return Err(CodeError::Newer),
    }
    Ok(())
}

/// The marked cells of a grid that lies over the board.
fn unpack_marks(
    unpacker: &mut Unpacker<'_>,
    layout: &Layout,
) -> Result<Vec<(Cell, char)>, CodeError> {
    let marks = unpacker.bytes(layout.tokens.len())?.iter().map(|&mark| char::from(mark));
    Ok(layout.cells().zip(marks).filter(|&(_, mark)| mark != '.').collect())
}

fn goal_tag(aim: Aim) -> Tag {
    GOAL + Tag::from(aim.number())
}

fn grid_tag(obstacle: Obstacle) -> Tag {
    GRID + Tag::from(obstacle.description().number)
}

fn unpack_way(unpacker: &mut Unpacker<'_>) -> Result<Way, CodeError> {
    Ok(match unpacker.number("the way to play", ZEN..=MOVES)? {
        TIMED => Way::Timed { seconds: unpacker.number("duration", SECONDS)? },
        MOVES => Way::Moves { limit: unpacker.number("move_limit", MOVE_LIMITS)? },
        _ => unpacker.number("Zen's limit", 0..=0_u8).map(|_| Way::Zen)?,
    })
}

fn unpack_layout(unpacker: &mut Unpacker<'_>, kinds: u8) -> Result<Layout, CodeError> {
    let rows = unpacker.number("rows", SIDES)?;
    let columns = unpacker.number("columns", SIDES)?;
    let symbols = unpacker.bytes((rows * columns) as usize)?;
    let is_known = |token: &Token| unpacker.is_tagged() || !token.needs_format_2();
    let token = |&symbol: &u8| match Token::from_symbol(symbol.into()).filter(is_known) {
        Some(token) if token.kind().is_none_or(|kind| kind.number() <= kinds) => Ok(token),
        None if unpacker.is_tagged() => Err(CodeError::Newer),
        _ => Err(CodeError::invalid("the board has a cell not in play")),
    };
    Ok(Layout::new(rows as u8, columns as u8, symbols.iter().map(token).collect::<Result<_, _>>()?))
}

fn unpack_start(unpacker: &mut Unpacker<'_>) -> Result<Start, CodeError> {
    let score = unpacker.any_number()?;
    let moves = unpacker.number("start.moves", 0..=Start::MOST_MOVES)?;
    let generator = unpacker.flag("the flag of start.generator")?.then(|| unpacker.any_number());
    Ok(Start { score, moves, generator: generator.transpose()? })
}

pub(crate) fn pack_move(played: &Move, packer: &mut Packer) {
    let place = |cell: Cell| cell.index() as u8;
    match *played {
        Move::Swap(from, to) => {
            packer.bytes([Direction::between(from, to).map_or(TAP, |way| way as u8), place(from)])
        }
        Move::Tap(cell) => packer.bytes([TAP, place(cell)]),
        Move::Undo => packer.number(UNDO),
        Move::TimeUp => packer.number(TIME_UP),
        Move::MoreMoves => packer.number(MORE_MOVES),
    };
}

pub(crate) fn unpack_move(unpacker: &mut Unpacker<'_>) -> Result<Move, CodeError> {
    let last = if unpacker.is_tagged() { MORE_MOVES } else { TIME_UP };
    let action = unpacker.number("a move", 0..=last)?;
    let mut cell = || unpacker.bytes(1).map(|place| Cell::new(place[0] >> 4, place[0] & 0xf));
    match action {
        TAP => cell().map(Move::Tap),
        UNDO => Ok(Move::Undo),
        TIME_UP => Ok(Move::TimeUp),
        MORE_MOVES => Ok(Move::MoreMoves),
        _ => cell()
            .map(|from| Move::Swap(from, from.step(Direction::ALL[usize::from(action)].step(), 1))),
    }
}
