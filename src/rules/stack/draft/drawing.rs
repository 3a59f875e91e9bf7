//! Reads a drawing: marks in a grid, in sheets and along trails, dropped one on another.
//! `docs/making.md` has the format.

use super::marks::{Mark, Marks, is_blank, lettered};
use super::{Deck, Draft, Slot};
use crate::rules::FileError;
use crate::rules::file::{Fault, Field, Table, is_cell_gap};
use crate::rules::make::{Hints, Note};
use crate::rules::stack::cover::FreeTiles;
use crate::rules::stack::file::{SETTINGS, read_settings};
use crate::rules::stack::tile::Spot;
use crate::rules::stack::{Kind, Move, TILE_COUNTS, TILE_SIZE, TileId};

/// Any of these keys makes a file a drawing.
const PICTURES: [&str; 3] = ["grid", "sheets", "trails"];
const KEYS: [&str; 8] = ["idea", "marks", "kinds", "casual", "skilled", "teach", "order", "step"];
/// Two more could still be dropped to make whole triples.
const MOST_TILES: usize = *TILE_COUNTS.end() + 2;

/// A sheet is read each time that `order` names it, so a drawing has a lower limit than a level file.
const MOST_KILOBYTES: usize = 128;

/// An x and a y, in eighths of a tile.
type Point = [u8; 2];

pub(crate) fn is_drawing(file: Table<'_>) -> bool {
    let has = |key| file.get(key).is_some();
    PICTURES.into_iter().any(has) && !has("tiles") && !has("board")
}

pub(crate) fn read(file: Table<'_>, notes: &mut Vec<Note>) -> Result<Draft, FileError> {
    if file.file_size() > MOST_KILOBYTES << 10 {
        let reason = format!("the drawing is over the limit of {MOST_KILOBYTES} KB");
        return Err(FileError::whole_file(Fault::TooLarge, reason));
    }
    file.allow_only(&[&PICTURES, SETTINGS, &KEYS].concat())?;
    let step = file.optional("step", |field| read_pair(field, 1))?.unwrap_or([2, 4]);
    file.check_format_2(&["marks"])?;
    let marks = file.optional("marks", Marks::read)?.unwrap_or_default();
    let mut heap = Heap { slots: Vec::new(), step, marks };
    file.optional("grid", |grid| heap.lay_grid(grid))?;
    for (field, is_trail) in layers(file)? {
        if is_trail { heap.lay_trail(field)? } else { heap.lay_sheet(field)? }
    }
    let mut draft = Draft::new(heap.slots, notes).map_err(|flaw| flaw.in_whole_file())?;
    draft.level = read_settings(file, draft.level)?;
    draft.deck = file.optional("kinds", read_deck)?.unwrap_or_default();
    let per_mille = |field: Field<'_>| Ok(10 * field.integer(0..=100_u16)?);
    draft.casual = file.optional("casual", per_mille)?;
    draft.skilled = file.optional("skilled", per_mille)?;
    let taught =
        file.optional("teach", |list| read_taught(list, step, &draft))?.unwrap_or_default();
    draft.hints = Hints { teach: taught.len(), played: taught, solution: Vec::new() };
    Ok(draft)
}

/// The sheets and trails from the bottom up, each with whether it is a trail.
fn layers(file: Table<'_>) -> Result<Vec<(Field<'_>, bool)>, FileError> {
    let mut all = Vec::new();
    for (key, is_trail) in [("sheets", false), ("trails", true)] {
        let named = file.optional(key, Field::entries)?.unwrap_or_default();
        all.extend(named.into_iter().map(|(name, field)| (name, (field, is_trail))));
    }
    all.sort_by_key(|(_, (field, _))| field.offset());
    let Some(order) = file.get("order") else {
        return Ok(all.into_iter().map(|(_, layer)| layer).collect());
    };
    let names: Vec<_> = order.string()?.split_whitespace().take(MOST_TILES + 1).collect();
    if names.len() > MOST_TILES {
        return Err(order.fault(Fault::TooManyItems(MOST_TILES), "names too many layers"));
    }
    let find = |name: &str| {
        let mut found = all.iter().filter(|(other, _)| *other == name);
        match (found.next(), found.next()) {
            (Some(&(_, layer)), None) => Ok(layer),
            _ => Err(order.error(format!("{name:?} must name one sheet or one trail"))),
        }
    };
    names.into_iter().map(find).collect()
}

/// The tiles laid so far.
struct Heap {
    slots: Vec<Slot>,
    /// The eighths of a tile in a column and in a line of a sheet.
    step: Point,
    marks: Marks,
}

impl Heap {
    fn lay_grid(&mut self, grid: Field<'_>) -> Result<(), FileError> {
        for (row, (number, marks)) in grid.rows()?.enumerate() {
            // In a row from a spreadsheet, a blank cell has only its separator.
            let cells: Vec<_> = match marks.contains(['\t', ',', ';']) {
                true => marks.split(['\t', ',', ';']).map(|cell| cell.trim().to_owned()).collect(),
                false => marks.chars().filter(|&c| !is_cell_gap(c)).map(String::from).collect(),
            };
            let marks =
                cells.iter().flat_map(|cell| cell.chars().chain(cell.is_empty().then_some('.')));
            for (column, mark) in marks.enumerate() {
                let laid = self.lay_at([column, row], [TILE_SIZE; 2], mark);
                laid.map_err(|(fault, reason)| grid.fault(fault, reason).on_line(number))?;
            }
        }
        Ok(())
    }

    fn lay_sheet(&mut self, sheet: Field<'_>) -> Result<(), FileError> {
        for (row, (number, marks)) in sheet.lines()?.enumerate() {
            for (column, mark) in marks.chars().enumerate() {
                let laid = self.lay_at([column, row], self.step, mark);
                laid.map_err(|(fault, reason)| sheet.fault(fault, reason).on_line(number))?;
            }
        }
        Ok(())
    }

    fn lay_trail(&mut self, trail: Field<'_>) -> Result<(), FileError> {
        let keys = trail.table(&["mark", "every", "through"])?;
        let mark = keys.require("mark", r#""1""#)?;
        let Ok([mark]) =
            <[char; 1]>::try_from(Vec::from_iter(mark.string()?.trim_matches(is_blank).chars()))
        else {
            return Err(mark.must_be("one mark that lays a tile"));
        };
        let every = keys.require("every", "2")?.integer(1..=u8::MAX)?;
        let mut last = None;
        for place in keys.require("through", "[[0, 0], [8, 0]]")?.list(MOST_TILES)? {
            let to = read_place(place, self.step)?;
            let points = last.map_or_else(|| vec![to], |from| points_after(from, to, every));
            for point in points {
                self.lay(point, mark).map_err(|(fault, reason)| trail.fault(fault, reason))?;
            }
            last = Some(to);
        }
        Ok(())
    }

    fn lay_at(&mut self, cell: [usize; 2], step: Point, mark: char) -> Result<(), Mistake> {
        if is_blank(mark) { Ok(()) } else { self.lay(point(cell, step)?, mark) }
    }

    fn lay(&mut self, at: Point, mark: char) -> Result<(), Mistake> {
        if is_blank(mark) {
            return Ok(());
        }
        let mark = self.marks.next(mark).ok_or_else(|| no_mark(mark))?;
        (0..mark.under).try_for_each(|_| self.drop_tile(at, Mark::default()))?;
        self.drop_tile(at, mark)
    }

    /// Lets a tile fall onto whatever lies under it.
    fn drop_tile(&mut self, [x, y]: Point, mark: Mark) -> Result<(), Mistake> {
        if self.slots.len() == MOST_TILES {
            return Err((Fault::TileCount, format!("makes over {} tiles", TILE_COUNTS.end())));
        }
        let spot = Spot { x, y, layer: 0 };
        let under = self.slots.iter().map(|slot| slot.spot).filter(|under| under.overlaps(spot));
        let layer = under.map(|under| under.layer).max().map_or(Some(0), |top| top.checked_add(1));
        let layer = layer.ok_or((Fault::LayoutTooLarge, "makes over 256 layers".to_owned()))?;
        let Mark { kind, face_down, mechanic, .. } = mark;
        self.slots.push(Slot { spot: Spot { layer, ..spot }, kind, face_down, mechanic });
        Ok(())
    }
}

/// A fault that has yet to be given its key and line.
type Mistake = (Fault, String);

fn no_mark(mark: char) -> Mistake {
    let reason = format!(
        "{mark:?} is no mark; they are 1 to 9, `#`, `?`, a to r, `.` and those of `[marks]`"
    );
    (Fault::UnknownCell(mark.to_string().into()), reason)
}

fn point([column, line]: [usize; 2], [across, down]: Point) -> Result<Point, Mistake> {
    let eighths = |cells: usize, step: u8| u8::try_from(cells).ok()?.checked_mul(step);
    let point = eighths(column, across).zip(eighths(line, down)).map(Point::from);
    let reason =
        || format!("[{column}, {line}] is more than 255 eighths of a tile from the corner");
    point.ok_or_else(|| (Fault::LayoutTooLarge, reason()))
}

/// The points on the way to `to`, which is the last of them, at most `every` eighths apart.
fn points_after(from: Point, to: Point, every: u8) -> Vec<Point> {
    let steps = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])).div_ceil(every);
    let along = |step: u8, axis: usize| {
        let [from, to, step, steps] = [from[axis], to[axis], step, steps].map(i32::from);
        (from + (to - from) * step / steps) as u8
    };
    (1..=steps).map(|step| [along(step, 0), along(step, 1)]).collect()
}

fn read_pair(field: Field<'_>, least: u8) -> Result<[u8; 2], FileError> {
    let Ok([first, second]) = <[_; 2]>::try_from(field.list(2).unwrap_or_default()) else {
        return Err(field.must_be("two numbers, such as [2, 4]"));
    };
    Ok([first.integer(least..=u8::MAX)?, second.integer(least..=u8::MAX)?])
}

fn read_place(field: Field<'_>, step: Point) -> Result<Point, FileError> {
    let cell = read_pair(field, 0)?.map(usize::from);
    point(cell, step).map_err(|(fault, reason)| field.fault(fault, reason))
}

/// Letters, or a number of kinds.
fn read_deck(field: Field<'_>) -> Result<Deck, FileError> {
    let Ok(letters) = field.unquoted()?.string() else {
        return Ok(Deck::among(Kind::all().take(field.integer(1..=Kind::COUNT)?.into()).collect()));
    };
    let mut kinds = Vec::new();
    for letter in letters.chars().filter(|&letter| !is_cell_gap(letter)) {
        let no_kind = || field.error(format!("{letter:?} is no kind; they are a to r"));
        let kind = lettered(letter).ok_or_else(no_kind)?;
        kinds.extend((!kinds.contains(&kind)).then_some(kind));
    }
    Ok(Deck::among(kinds))
}

/// Each place means the free tile there, once those before it are picked.
fn read_taught(list: Field<'_>, step: Point, draft: &Draft) -> Result<Vec<Move>, FileError> {
    let (tiles, cover) = (draft.level.tiles(), draft.level.cover());
    let mut free_tiles = FreeTiles::new(cover);
    let pick = |place: Field<'_>| {
        let at = read_place(place, step)?;
        let is_there = |tile: &TileId| [tiles[tile.index()].x(), tiles[tile.index()].y()] == at;
        let tile = free_tiles.free().iter().copied().find(is_there);
        let tile = tile.ok_or_else(|| place.must_be("the place of a tile that is free by then"))?;
        free_tiles.lift(cover, tile);
        if let Some(twin) = draft.level.twin(tile) {
            if !free_tiles.is_uncovered(twin) {
                return Err(place.must_be("the place of a tile whose twin is free by then"));
            }
            free_tiles.lift(cover, twin);
        }
        Ok(Move::Pick(tile))
    };
    list.list(MOST_TILES)?.into_iter().map(pick).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::rules::Record;
    use crate::rules::file::{Document, tidy};
    use crate::rules::stack::Level;

    #[test]
    fn the_journey_is_laid_out_as_it_is_drawn() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let spots = |level: &Level| Vec::from_iter(level.tiles().iter().map(|tile| tile.spot));
        for entry in fs::read_dir(root.join("xtask/drawings")).unwrap() {
            let path = entry.unwrap().path();
            let text = tidy(&fs::read_to_string(&path).unwrap()).unwrap();
            let drawn = read(Document::parse(&text).unwrap().root(), &mut Vec::new()).unwrap();
            let file = fs::read(root.join("assets/levels/stack").join(path.file_name().unwrap()));
            let Ok(Record::Stack(game)) = Record::read(&file.unwrap()) else { panic!("{path:?}") };
            assert_eq!(spots(game.level()), spots(&drawn.level), "{path:?} is out of date");
        }
    }
}
