//! Sheep a Sheep's maps: tiles by layer, with their kinds or with a count of the kinds to deal.

use serde_json::Value;

use super::json::{self, integer, list};
use super::{Board, Place, damaged};
use crate::rules::FileError;
use crate::rules::file::Fault;
use crate::rules::option::excerpt;
use crate::rules::stack::Kind;
use crate::rules::stack::draft::Deck;
use crate::rules::stack::tile::PerKind;

pub(super) fn is_in(text: &str) -> bool {
    text.contains("rolNum") || text.contains("levelData")
}

pub(super) fn maps(text: &str) -> Result<Vec<Value>, FileError> {
    let mut maps = Vec::new();
    for value in json::values(text, is_in)? {
        find_maps(value, &mut maps);
    }
    Ok(maps)
}

/// Looks inside lists, and inside the server's answer, which holds its map as a string.
fn find_maps(value: Value, maps: &mut Vec<Value>) {
    let is_layer = |layer: &Value| layer[0].get("rolNum").is_some();
    match value {
        Value::Object(ref map) if map.contains_key("levelData") || map.values().any(is_layer) => {
            maps.push(value);
        }
        Value::Object(map) => map.into_values().for_each(|inner| find_maps(inner, maps)),
        Value::Array(items) => items.into_iter().for_each(|inner| find_maps(inner, maps)),
        Value::String(text) => {
            let inner = serde_json::from_str::<Value>(&text).ok();
            maps.extend(inner.filter(|map| map.get("levelData").is_some()));
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}

pub(super) fn read(map: &Value) -> Result<Board, FileError> {
    let layers = map.get("levelData").unwrap_or(map).as_object();
    let layers = layers.ok_or_else(|| damaged("`levelData` must map layers to lists of tiles"))?;
    let mut board = Board::default();
    for (key, tiles) in layers {
        let layer = integer(&key.as_str().into(), "a layer's key")?;
        for (number, tile) in (1..).zip(list(tiles, &format!("layer {layer}"))?) {
            let place = read_tile(tile, layer).map_err(|error| {
                let id = tile["id"].as_str().map(|id| format!("tile {}", excerpt(id)));
                let name = id.unwrap_or_else(|| format!("tile {number} of layer {layer}"));
                FileError { reason: format!("{name}: {}", error.reason), ..error }
            })?;
            board.add(place)?;
        }
    }
    if board.places.iter().any(|place| place.kind.is_none()) {
        board.deck = read_deck(&map["blockTypeData"], &board.places)?;
    }
    if let Ok(key) = integer(&map["levelKey"], "`levelKey`") {
        board.title = format!("Sheep {key}");
    }
    Ok(board)
}

fn read_tile(tile: &Value, layer: i64) -> Result<Place, FileError> {
    let number = |key: &str| integer(&tile[key], &format!("`{key}`"));
    let or_zero = |key: &str| if tile[key].is_null() { Ok(0) } else { number(key) };
    let special = or_zero("metaType")?;
    if special != 0 {
        let reason = format!("its `metaType` is {special}, a special tile that Stack cannot play");
        return Err(FileError::whole_file(Fault::SpecialTile, reason));
    }
    let kind = match or_zero("type")? {
        0 => None,
        number => Some(kind(number, "its `type`")?),
    };
    Ok(Place { x: number("rolNum")?, y: number("rowNum")?, layer, kind })
}

fn kind(number: i64, name: &str) -> Result<Kind, FileError> {
    u8::try_from(number).ok().and_then(Kind::new).ok_or_else(|| {
        damaged(format!("{name} is {number}, but Stack has kinds 1 to {}", Kind::COUNT))
    })
}

/// `blockTypeData` counts the triples of the open tiles in the server's maps, and of all tiles in
/// others. If it fits neither, it still says which kinds to use.
fn read_deck(triples: &Value, places: &[Place]) -> Result<Deck, FileError> {
    let mut stated = PerKind::<usize>::default();
    for (key, count) in triples.as_object().into_iter().flatten() {
        let name = "a kind in `blockTypeData`";
        let count = integer(count, "a count in `blockTypeData`")?.clamp(0, places.len() as i64);
        if count > 0 {
            stated[kind(integer(&key.as_str().into(), name)?, name)?.index()] = 3 * count as usize;
        }
    }
    let open = places.iter().filter(|place| place.kind.is_none()).count();
    let fixed = |kind| places.iter().filter(|place| place.kind == Some(kind)).count();
    let total: usize = stated.iter().sum();
    if total == open && Kind::all().all(|kind| fixed(kind).is_multiple_of(3)) {
        return Ok(Deck::Exactly(stated));
    }
    if total == places.len() && Kind::all().all(|kind| fixed(kind) <= stated[kind.index()]) {
        Kind::all().for_each(|kind| stated[kind.index()] -= fixed(kind));
        return Ok(Deck::Exactly(stated));
    }
    Ok(Deck::among(Kind::all().filter(|kind| stated[kind.index()] > 0).collect()))
}
