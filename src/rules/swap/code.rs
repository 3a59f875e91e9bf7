//! Swap's part of a share code.

use super::cell::Step;
use super::layout::{Layout, Token};
use super::level::{
    KINDS, MOVE_LIMITS, REFILL_LIMIT, SECONDS, SIDES, SOLUTION_LIMIT, Start, Supply,
};
use super::obstacles::MOST_FROST;
use super::{Aim, Cell, Goal, Kind, Level, Move, Swap, Way};
use crate::rules::code::{Packer, Unpacker};
use crate::rules::file::MAX_INTEGER;
use crate::rules::{CodeError, Game, MAX_SEED};

const ZEN: u8 = 0;
const TIMED: u8 = 1;
const MOVES: u8 = 2;

/// A swap is numbered by its place here, and the other moves follow.
const DIRECTIONS: [Step; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const TAP: u8 = 4;
const UNDO: u8 = 5;
const TIME_UP: u8 = 6;

pub(crate) fn pack(game: &Game<Swap>, packer: &mut Packer) {
    let level = game.level();
    packer.number(level.seed);
    packer.number(level.kinds);
    let (way, amount) = match level.way {
        Way::Zen => (ZEN, 0),
        Way::Timed { seconds } => (TIMED, seconds),
        Way::Moves { limit } => (MOVES, limit),
    };
    packer.number(way);
    packer.number(amount);
    packer.number(level.free_moves);
    packer.number(level.layout.rows);
    packer.number(level.layout.columns);
    packer.bytes(level.layout.tokens.iter().map(|token| token.symbol() as u8));
    packer.count(level.refill.len());
    packer.bytes(level.refill.iter().map(|kind| kind.number()));
    packer.number(level.start.score);
    packer.number(level.start.moves);
    packer.number(level.start.generator.is_some());
    if let Some(generator) = level.start.generator {
        packer.number(generator);
    }
    if needs_extension(level) {
        pack_extension(level, packer);
    }
    packer.progress(game, pack_move);
}

pub(crate) fn unpack(mut unpacker: Unpacker<'_>) -> Result<Game<Swap>, CodeError> {
    let seed = unpacker.number("seed", 0..=MAX_SEED)?;
    let kinds = unpacker.number("kinds", KINDS)? as u8;
    let way = match unpacker.number("the way to play", ZEN..=MOVES)? {
        TIMED => Way::Timed { seconds: unpacker.number("duration", SECONDS)? },
        MOVES => Way::Moves { limit: unpacker.number("move_limit", MOVE_LIMITS)? },
        _ => unpacker.number("Zen's limit", 0..=0_u8).map(|_| Way::Zen)?,
    };
    let free_moves = unpacker.flag("free_moves")?;
    let layout = unpack_layout(&mut unpacker, kinds)?;
    let refill = (0..unpacker.number("the length of refill", 0..=REFILL_LIMIT)?)
        .map(|_| unpacker.number("a kind in refill", 1..=kinds).map(Kind))
        .collect::<Result<_, _>>()?;
    let start = unpack_start(&mut unpacker)?;
    let mut level = Level { free_moves, refill, start, ..Level::new(layout, kinds, way, seed) };
    if unpacker.is_extended() {
        unpack_extension(&mut unpacker, &mut level)?;
    } else if needs_extension(&level) {
        return Err(CodeError::invalid("the board has a cell that version 1 does not"));
    }
    level.check().map_err(CodeError::invalid)?;
    unpacker.progress(level, unpack_move)
}

/// A supply of mooncakes, a solution and teaching come only with goals.
fn needs_extension(level: &Level) -> bool {
    level.layout.has_obstacles() || !level.goals.is_empty() || level.stars.is_some()
}

fn pack_extension(level: &Level, packer: &mut Packer) {
    packer.extend();
    packer.bytes(level.layout.frost.iter().chain(&level.layout.chains).copied());
    for aim in Aim::ALL {
        packer.number(level.goal(aim).map_or(0, |goal| goal.target));
    }
    for mark in level.stars.unwrap_or_default() {
        packer.number(mark);
    }
    packer.number(level.supply.every);
    packer.number(level.supply.columns);
    packer.count(level.solution.len());
    level.solution.iter().for_each(|played| pack_move(played, packer));
    packer.count(level.teach);
}

fn unpack_extension(unpacker: &mut Unpacker<'_>, level: &mut Level) -> Result<(), CodeError> {
    for layers in &mut level.layout.frost {
        *layers = unpacker.number("frost", 0..=MOST_FROST)?;
    }
    for chain in &mut level.layout.chains {
        *chain = unpacker.flag("chains")?.into();
    }
    for aim in Aim::ALL {
        let target = unpacker.number("a goal", 0..=MAX_INTEGER)?;
        level.goals.extend((target > 0).then_some(Goal { aim, target }));
    }
    let mut marks = [0; 3];
    for mark in &mut marks {
        *mark = unpacker.number("stars", 0..=MAX_INTEGER)?;
    }
    level.stars = (marks != [0; 3]).then_some(marks);
    level.supply = Supply {
        every: unpacker.number("mooncakes.every", MOVE_LIMITS)?,
        columns: unpacker.number("mooncakes.columns", 0..=u16::MAX)?,
    };
    for _ in 0..unpacker.number("the length of solution", 0..=SOLUTION_LIMIT)? {
        level.solution.push(unpack_move(unpacker)?);
    }
    level.teach = unpacker.number("teach", 0..=SOLUTION_LIMIT)?;
    Ok(())
}

fn unpack_layout(unpacker: &mut Unpacker<'_>, kinds: u8) -> Result<Layout, CodeError> {
    let rows = unpacker.number("rows", SIDES)?;
    let columns = unpacker.number("columns", SIDES)?;
    let in_play = |token: &Token| token.kind().is_none_or(|kind| kind.number() <= kinds);
    let token = |&symbol: &u8| Token::from_symbol(symbol.into()).filter(in_play);
    let tokens: Option<_> = unpacker.bytes((rows * columns) as usize)?.iter().map(token).collect();
    let tokens = tokens.ok_or_else(|| CodeError::invalid("the board has a cell not in play"))?;
    Ok(Layout::new(rows as u8, columns as u8, tokens))
}

fn unpack_start(unpacker: &mut Unpacker<'_>) -> Result<Start, CodeError> {
    let score = unpacker.number("start.score", 0..=MAX_INTEGER)?;
    let moves = unpacker.number("start.moves", 0..=Start::MOST_MOVES)?;
    let has_generator = unpacker.flag("the flag of start.generator")?;
    let generator = has_generator.then(|| unpacker.number("start.generator", 0..=MAX_SEED));
    Ok(Start { score, moves, generator: generator.transpose()? })
}

fn pack_move(played: &Move, packer: &mut Packer) {
    let place = |cell: Cell| cell.index() as u8;
    match *played {
        Move::Swap(from, to) => {
            let direction = DIRECTIONS.iter().take_while(|&&step| from.step(step, 1) != to).count();
            packer.bytes([direction as u8, place(from)]);
        }
        Move::Tap(cell) => packer.bytes([TAP, place(cell)]),
        Move::Undo => packer.number(UNDO),
        Move::TimeUp => packer.number(TIME_UP),
    }
}

fn unpack_move(unpacker: &mut Unpacker<'_>) -> Result<Move, CodeError> {
    let action = unpacker.number("a move", 0..=TIME_UP)?;
    let mut cell = || unpacker.bytes(1).map(|place| Cell::new(place[0] >> 4, place[0] & 0xf));
    match action {
        TAP => cell().map(Move::Tap),
        UNDO => Ok(Move::Undo),
        TIME_UP => Ok(Move::TimeUp),
        _ => cell().map(|from| Move::Swap(from, from.step(DIRECTIONS[usize::from(action)], 1))),
    }
}
