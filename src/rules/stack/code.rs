//! Stack's part of a share code.

use super::level::DEFAULT_TRAY;
use super::mechanic::List;
use super::{Kind, Level, Mechanic, Move, Stack, TILE_COUNTS, TRAY_SIZES, Tile, TileId, Tool};
use crate::rules::code::{ELAPSED_MS, PLAYED, Packer, Tag, Unpacker};
use crate::rules::label::{AUTHOR, TITLE};
use crate::rules::puzzle::Rating;
use crate::rules::replay::Replay;
use crate::rules::{CodeError, Game, Label, MOVE_LIMIT};

const SEED: Tag = 2;
const TRAY: Tag = 3;
const RELAXED: Tag = 4;
const TOOL_USES: Tag = 5;
const TILES: Tag = 6;
const FACE_DOWN: Tag = 7;
const SOLUTION: Tag = 8;
const TEACH: Tag = 9;
const RATING: Tag = 10;
const OPEN: Tag = 11;
/// The tags from here to `RIBBONS` are those of [`List::ALL`].
const ICE: Tag = 12;
const RIBBONS: Tag = 15;

/// The fields of versions 1 and 2, in order.
pub(crate) const UNTAGGED: [&[Tag]; 2] = [
    &[SEED, TRAY, RELAXED, TOOL_USES, TILES, FACE_DOWN, SOLUTION, ELAPSED_MS, PLAYED],
    &[SEED, TRAY, RELAXED, TOOL_USES, TILES, FACE_DOWN, SOLUTION, TEACH, ELAPSED_MS, PLAYED],
];

/// The tools that a code has numbers for, whatever [`Tool::ALL`] comes to hold. A use is numbered by its place
/// here, and the other moves follow.
const TOOLS: [Tool; 4] = [Tool::Undo, Tool::Shelve, Tool::Shuffle, Tool::Revive];
const SHUFFLE_TO: usize = 4;
const FIRST_PICK: usize = 5;

const MOST_TILES: usize = *TILE_COUNTS.end();

pub(crate) fn pack(game: &Game<Stack>, packer: &mut Packer) {
    let level = game.level();
    packer.progress(game, pack_move);
    packer.optional(SEED, level.seed(), 0);
    packer.optional(TRAY, level.tray() as u64, DEFAULT_TRAY as u64);
    packer.optional(RELAXED, level.relaxed(), 0);
    if TOOLS.iter().any(|&tool| level.tool(tool) != 1) {
        TOOLS.iter().fold(packer.field(TOOL_USES), |packer, &tool| packer.number(level.tool(tool)));
    }
    pack_tiles(level.tiles(), packer.field(TILES));
    if !level.face_down().is_empty() {
        let flags = level.ids().map(|tile| level.face_down().contains(&tile).into());
        packer.field(FACE_DOWN).bytes(flags);
    }
    if let Some(solution) = level.solution() {
        pack_solution(level, solution, packer.field(SOLUTION));
    }
    packer.optional(TEACH, level.teach() as u64, 0);
    Rating::pack(level.rating(), RATING, packer);
    packer.optional(OPEN, level.is_open(), 0);
    let mechanics = Vec::from_iter(level.mechanics());
    for (tag, list) in (ICE..).zip(List::ALL) {
        packer.list(tag, &list.pairs(&mechanics), |&[tile, second], packer| {
            packer.count(tile).count(second);
        });
    }
    level.label().pack(packer);
}

pub(crate) fn unpack(mut unpacker: Unpacker<'_>) -> Result<Replay<Stack>, CodeError> {
    let no_tiles = || CodeError::invalid("it has no tiles");
    let (mut elapsed_ms, mut played, mut seed, mut relaxed) = (0, Vec::new(), 0, false);
    let (mut tray, mut uses, mut teach) = (DEFAULT_TRAY, [1; TOOLS.len()], 0);
    let (mut level, mut face_down, mut solution) = (None::<Level>, Vec::new(), Vec::new());
    let (mut rating, mut open, mut label) = (None, false, Label::default());
    let mut mechanics = Vec::new();
    while let Some(tag) = unpacker.next_tag()? {
        match tag {
            ELAPSED_MS => elapsed_ms = unpacker.any_number()?,
            PLAYED => played = unpacker.moves(unpack_move)?,
            SEED => seed = unpacker.any_number()?,
            TRAY => tray = unpacker.number("tray", TRAY_SIZES)?,
            RELAXED => relaxed = unpacker.flag("relaxed")?,
            TOOL_USES => {
                for (tool, uses) in TOOLS.iter().zip(&mut uses) {
                    *uses = unpacker.number(tool.name(), 0..=MOVE_LIMIT as u32)?;
                }
            }
            TILES => level = Some(unpack_tiles(&mut unpacker)?),
            FACE_DOWN => {
                for tile in level.as_ref().ok_or_else(no_tiles)?.ids() {
                    face_down.extend(unpacker.flag("face_down")?.then_some(tile));
                }
            }
            SOLUTION => {
                solution = unpack_solution(&mut unpacker, level.as_ref().ok_or_else(no_tiles)?)?;
            }
            TEACH => teach = unpacker.number("teach", 0..=MOST_TILES)?,
            RATING => rating = Some(Rating::unpack(&mut unpacker)?),
            OPEN => open = unpacker.flag("open")?,
            ICE..=RIBBONS => {
                mechanics.extend(unpack_mechanics(List::ALL[(tag - ICE) as usize], &mut unpacker)?);
            }
            TITLE | AUTHOR => label.unpack(tag, &mut unpacker)?,
            _ => return Err(CodeError::Newer),
        }
    }
    let mut level = level.ok_or_else(no_tiles)?.with_seed(seed).with_relaxed(relaxed);
    for (tool, uses) in TOOLS.into_iter().zip(uses) {
        level = level.with_tool(tool, uses);
    }
    let level = level
        .with_label(label)
        .with_rating(rating)
        .with_open(open)
        .with_tray(tray)
        .and_then(|level| level.with_face_down(face_down))
        .and_then(|level| level.with_mechanics(mechanics))
        .and_then(|level| {
            solution.dedup_by(|next, pick| level.twin(*pick) == Some(*next));
            level.with_solution(solution)
        })
        .and_then(|level| level.with_teach(teach));
    Ok(Replay::new(level.map_err(CodeError::invalid)?, played, elapsed_ms))
}

/// Dealt tiles come by layer and then by row, so the steps in those are few and compress well.
fn pack_tiles(tiles: &[Tile], packer: &mut Packer) {
    let steps = |coordinate: fn(Tile) -> u8| {
        let values = tiles.iter().copied().map(coordinate);
        let earlier = [0].into_iter().chain(values.clone());
        values.zip(earlier).map(|(value, earlier)| value.wrapping_sub(earlier))
    };
    packer.count(tiles.len());
    packer.bytes(steps(Tile::layer));
    packer.bytes(steps(Tile::y).zip(tiles).flat_map(|(down, tile)| [down, tile.x()]));
    packer.bytes(tiles.iter().map(|tile| tile.kind.number()));
}

fn unpack_tiles(unpacker: &mut Unpacker<'_>) -> Result<Level, CodeError> {
    let count = unpacker.number("the number of tiles", TILE_COUNTS)?;
    let layer_steps = unpacker.bytes(count)?;
    let (places, _) = unpacker.bytes(2 * count)?.as_chunks();
    let (mut layer, mut y) = (0_u8, 0_u8);
    let mut tiles = Vec::with_capacity(count);
    for (&up, &[down, x]) in layer_steps.iter().zip(places) {
        (layer, y) = (layer.wrapping_add(up), y.wrapping_add(down));
        tiles.push(Tile::new(x, y, layer, unpack_kind(unpacker)?));
    }
    Level::new(tiles).map_err(CodeError::invalid)
}

fn unpack_mechanics(
    list: List,
    unpacker: &mut Unpacker<'_>,
) -> Result<Vec<(TileId, Mechanic)>, CodeError> {
    let (last, mut mechanics) = (MOST_TILES as u16 - 1, Vec::new());
    for place in 0..unpacker.number(list.key(), 0..=MOST_TILES)? {
        let (name, range) = list.second(last);
        let pair = [unpacker.number("a tile", 0..=last)?, unpacker.number(name, range)?];
        mechanics.extend(list.read(place, pair));
    }
    Ok(mechanics)
}

fn unpack_kind(unpacker: &mut Unpacker<'_>) -> Result<Kind, CodeError> {
    Kind::new(unpacker.bytes(1)?[0]).ok_or_else(|| CodeError::invalid("a kind is out of range"))
}

/// A pick is written as its place among the free tiles, which takes half the bits of its id.
/// A ribbon is written as two picks, since a reader meets the ribbons only later.
fn pack_solution(level: &Level, solution: &[TileId], packer: &mut Packer) {
    packer.number(true);
    let mut picked = vec![false; level.tiles().len()];
    for pick in solution.iter().flat_map(|&pick| [pick].into_iter().chain(level.twin(pick))) {
        packer.count(free_tiles(level, &picked).take_while(|&tile| tile != pick).count());
        picked[pick.index()] = true;
    }
}

fn unpack_solution(unpacker: &mut Unpacker<'_>, level: &Level) -> Result<Vec<TileId>, CodeError> {
    let length = if unpacker.flag("the flag of solution")? { level.tiles().len() } else { 0 };
    let mut picked = vec![false; length];
    let next_pick = |_| {
        let place = unpacker.number("a pick in solution", 0..=MOST_TILES)?;
        let pick = free_tiles(level, &picked).nth(place);
        let pick = pick.ok_or_else(|| CodeError::invalid("the solution picks no free tile"))?;
        picked[pick.index()] = true;
        Ok(pick)
    };
    (0..length).map(next_pick).collect()
}

fn free_tiles(level: &Level, picked: &[bool]) -> impl Iterator<Item = TileId> {
    let is_gone = |tile: &TileId| picked[tile.index()];
    level.ids().filter(move |tile| !is_gone(tile) && level.cover().above(*tile).iter().all(is_gone))
}

pub(crate) fn pack_move(played: &Move, packer: &mut Packer) {
    match played {
        Move::Use(tool) => packer.count(TOOLS.iter().take_while(|&other| other != tool).count()),
        Move::ShuffleTo(kinds) => {
            packer.count(SHUFFLE_TO);
            packer.count(kinds.len());
            packer.bytes(kinds.iter().map(|kind| kind.number()))
        }
        Move::Pick(tile) => packer.count(FIRST_PICK + tile.index()),
    };
}

pub(crate) fn unpack_move(unpacker: &mut Unpacker<'_>) -> Result<Move, CodeError> {
    match unpacker.number("a move", 0..=FIRST_PICK + MOST_TILES - 1)? {
        tool @ ..SHUFFLE_TO => Ok(Move::Use(TOOLS[tool])),
        SHUFFLE_TO => {
            let count = unpacker.number("the length of a shuffle", 0..=MOST_TILES)?;
            (0..count).map(|_| unpack_kind(unpacker)).collect::<Result<_, _>>().map(Move::ShuffleTo)
        }
        pick => Ok(Move::Pick(TileId::new((pick - FIRST_PICK) as u16))),
    }
}
