//! Swap's part of a share code.

use super::cell::Step;
use super::layout::{Layout, Token};
use super::level::{KINDS, MOVE_LIMITS, REFILL_LIMIT, SECONDS, SIDES, Start};
use super::reshuffle::shape_allows_move;
use super::{Board, Cell, Kind, Level, Move, Swap, Way};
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
    if !shape_allows_move(&Board::new(&layout), free_moves) {
        return Err(CodeError::invalid("the board's shape allows no move"));
    }
    let refill = (0..unpacker.number("the length of refill", 0..=REFILL_LIMIT)?)
        .map(|_| unpacker.number("a kind in refill", 1..=kinds).map(Kind))
        .collect::<Result<_, _>>()?;
    let start = unpack_start(&mut unpacker)?;
    unpacker.progress(Level { seed, kinds, way, free_moves, layout, refill, start }, unpack_move)
}

fn unpack_layout(unpacker: &mut Unpacker<'_>, kinds: u8) -> Result<Layout, CodeError> {
    let rows = unpacker.number("rows", SIDES)?;
    let columns = unpacker.number("columns", SIDES)?;
    let in_play = |token: &Token| token.kind().is_none_or(|kind| kind.number() <= kinds);
    let token = |&symbol: &u8| Token::from_symbol(symbol.into()).filter(in_play);
    let tokens: Option<_> = unpacker.bytes((rows * columns) as usize)?.iter().map(token).collect();
    let tokens = tokens.ok_or_else(|| CodeError::invalid("the board has a cell not in play"))?;
    Ok(Layout { rows: rows as u8, columns: columns as u8, tokens })
}

fn unpack_start(unpacker: &mut Unpacker<'_>) -> Result<Start, CodeError> {
    let score = unpacker.number("start.score", 0..=MAX_INTEGER)?;
    let moves = unpacker.number("start.moves", 0..=Start::MOST_MOVES)?;
    let has_generator = unpacker.flag("the flag of start.generator")?;
    let generator = has_generator.then(|| unpacker.number("start.generator", 0..=MAX_SEED));
    Ok(Start { score, moves, generator: generator.transpose()? })
}

fn pack_move(played: &Move, packer: &mut Packer) {
    let place = |cell: Cell| cell.row << 4 | cell.column;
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
