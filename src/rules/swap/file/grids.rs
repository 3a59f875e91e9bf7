//! The keys that are drawn as grids: `board`, and over it the obstacles' own grids, `gates` and `stream`.

use crate::rules::FileError;
use crate::rules::file::{Fault, Field, Table, Writer, is_cell_gap};
use crate::rules::option::excerpt;
use crate::rules::swap::gates::Gates;
use crate::rules::swap::layout::{Layout, Token};
use crate::rules::swap::level::SIDES;
use crate::rules::swap::{Cell, Direction, Obstacle};

const FEWEST: usize = *SIDES.start() as usize;
const MOST: usize = *SIDES.end() as usize;

pub(super) fn read_layout(file: Table<'_>, kinds: u8) -> Result<Layout, FileError> {
    let board = file.require("board", r#""""...""", with a row of cells on each line"#)?;
    if let Some((line, _)) = board.rows()?.next()
        && has_pipes_between_cells(board.rows()?.map(|(_, row)| row))
    {
        let reason = "has `|` between its cells, but `|` is the column special; use spaces, \
            or put commas between the cells if these are specials";
        return Err(board.fault(Fault::PipesBetweenCells, reason).on_line(line));
    }
    let (rows, columns, tokens) = read_grid(board, |cell| read_token(cell, kinds))?;
    for (count, name) in [(rows, "rows"), (columns, "columns")] {
        if count < FEWEST {
            return Err(wrong_size(board, "few", name));
        }
    }
    let mut layout = Layout::new(rows as u8, columns as u8, tokens);
    for obstacle in Obstacle::all() {
        let Some(grid) = obstacle.grid_key().and_then(|key| file.get(key)) else { continue };
        let allowed = match obstacle.description().marks {
            [] => format!("a count from 1 to {}", obstacle.strongest()),
            _ => marks(obstacle, " or "),
        };
        for (cell, strength) in read_over(grid, &layout, &allowed, |it| strength(it, obstacle))? {
            layout.grids.set(obstacle, cell, strength);
        }
    }
    file.optional("gates", |grid| read_gates(grid, &mut layout))?;
    if let Some(grid) = file.get("stream") {
        let arrow = |cell: &str| Direction::parse(cell.parse().ok()?);
        for (cell, way) in read_over(grid, &layout, "one of > < ^ v", arrow)? {
            layout.stream.set(cell, Some(way));
        }
    }
    Ok(layout)
}

fn read_gates(grid: Field<'_>, layout: &mut Layout) -> Result<(), FileError> {
    let allowed = "1 to 9 where pieces go in, a to i where they come out";
    for (cell, (number, end)) in
        read_over(grid, layout, allowed, |it| Gates::parse(it.parse().ok()?))?
    {
        if let Some(first) = layout.gates.put(number, end, cell) {
            let (mark, advice) =
                (end.mark(number), "write each once, and pair 1 with a, 2 with b and so on");
            let error = grid.fault(
                Fault::Misplaced(cell),
                format!("gate {mark} is at both {first} and {cell}; {advice}"),
            );
            let line = grid.rows()?.nth(cell.row.into()).map(|(line, _)| line);
            return Err(FileError { line, ..error });
        }
    }
    Ok(())
}

/// The marked cells of a grid that lies over the board, with what `read_mark` makes of each.
fn read_over<T>(
    grid: Field<'_>,
    layout: &Layout,
    allowed: &str,
    read_mark: impl Fn(&str) -> Option<T>,
) -> Result<Vec<(Cell, T)>, FileError> {
    let (own_rows, own_columns, marks) = read_grid(grid, |cell| match read_mark(cell) {
        None if !matches!(cell, "." | "0" | "#") => {
            Err(format!("`{}` is not allowed; a cell is {allowed}, or . for none", excerpt(cell)))
        }
        mark => Ok(mark),
    })?;
    let Layout { rows, columns, .. } = *layout;
    if (own_rows, own_columns) != (rows.into(), columns.into()) {
        let reason = format!(
            "has {own_rows} rows of {own_columns} cells, but `board` has {rows} of {columns}"
        );
        return Err(grid.fault(Fault::GridSize, reason));
    }
    Ok(layout.cells().zip(marks).filter_map(|(cell, mark)| Some((cell, mark?))).collect())
}

pub(super) fn write_layout(layout: &Layout, file: &mut Writer) {
    let mut rows = layout.board_strings();
    if has_pipes_between_cells(rows.iter().map(String::as_str)) {
        rows.iter_mut().for_each(|row| *row = row.replace(' ', ", "));
    }
    file.lines("board", &rows);
    for obstacle in Obstacle::all() {
        obstacle.grid_key().inspect(|key| file.lines(key, &layout.grid_strings(obstacle)));
    }
    let gates = layout.marks(|cell| layout.gates.mark(cell));
    for (key, marks) in
        [("gates", gates), ("stream", layout.marks(|cell| layout.stream.mark(cell)))]
    {
        file.lines(key, &layout.strings(marks.into_iter().flatten().map(String::from).collect()));
    }
}

/// The rows, the columns, and what `read_cell` makes of each cell.
fn read_grid<T>(
    grid: Field<'_>,
    read_cell: impl Fn(&str) -> Result<T, String>,
) -> Result<(usize, usize, Vec<T>), FileError> {
    if let Some(line) = line_with_blank_cell(grid)? {
        let reason = "a cell is blank; write # in it, for a hole or for no obstacle";
        return Err(grid.fault(Fault::BlankCell, reason).on_line(line));
    }
    let (mut height, mut width, mut cells) = (0, 0, Vec::new());
    for (line, text) in grid.rows()? {
        let row: Vec<&str> = split_cells(text).take(MOST + 1).collect();
        if height == MOST || row.len() > MOST {
            let name = if height == MOST { "rows" } else { "columns" };
            return Err(wrong_size(grid, "many", name).on_line(line));
        }
        for cell in &row {
            let unknown =
                |why| grid.fault(Fault::UnknownCell(excerpt(cell).into()), why).on_line(line);
            cells.push(read_cell(cell).map_err(unknown)?);
        }
        if height > 0 && row.len() != width {
            let reason = format!("this row has {} cells but the first has {width}", row.len());
            return Err(grid.fault(Fault::UnevenRow, reason).on_line(line));
        }
        (height, width) = (height + 1, row.len());
    }
    Ok((height, width, cells))
}

fn wrong_size(grid: Field<'_>, few_or_many: &str, lines: &str) -> FileError {
    let reason = format!("has too {few_or_many} {lines}; a board has {FEWEST} to {MOST}");
    grid.fault(Fault::BoardSize, reason)
}

/// Cells stand between spaces, commas or semicolons. In a row with none, each character is one.
fn split_cells(row: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let row = row.trim_matches(is_cell_gap);
    if row.contains(is_cell_gap) {
        Box::new(row.split(is_cell_gap).filter(|cell| !cell.is_empty()))
    } else {
        Box::new(row.split_inclusive(|_| true))
    }
}

/// Finds a blank cell in a grid from a spreadsheet, where skipping it would shift the rest.
/// Blank rows and columns all along an edge are only a margin.
fn line_with_blank_cell(grid: Field<'_>) -> Result<Option<usize>, FileError> {
    let rows: Vec<_> = grid.rows()?.take(MOST).collect();
    let is_used = |marks: &&[char]| {
        rows.iter().any(|(_, row)| row.trim_matches(is_cell_gap).contains(*marks))
    };
    let separators = [&[',', ';'][..], &['\t']].into_iter().find(is_used);
    let (Some(separators), Some(&(first, top)), Some(&(last, _))) =
        (separators, rows.first(), rows.last())
    else {
        return Ok(None);
    };
    let is_blank = |cell: &str| cell.trim().is_empty();
    let margin = |row: &str| row.split(separators).take_while(|cell| is_blank(cell)).count();
    let has_blank = |row: &str| match row.trim_matches(is_cell_gap) {
        "" => row.matches(separators).count() >= FEWEST - 1,
        cells => margin(row) != margin(top) || cells.split(separators).any(is_blank),
    };
    let mut lines = grid.lines()?.filter(|(line, _)| (first..=last).contains(line));
    Ok(lines.find(|(_, row)| has_blank(row)).map(|(line, _)| line))
}

/// Whether every row reads as a table's, such as `1|2|3` or `| 1 | 2 | 3 |`.
fn has_pipes_between_cells<'a>(rows: impl Iterator<Item = &'a str>) -> bool {
    let is_rule = |row: &&str| row.contains("--") && row.chars().all(|c| "|-: ".contains(c));
    let is_table_row = |row: &str| {
        let row = row.trim();
        let inside = row.strip_prefix('|').and_then(|row| row.strip_suffix('|')).unwrap_or(row);
        inside.split('|').count() >= FEWEST
            && inside.split('|').all(|cell| cell.trim().chars().count() == 1)
    };
    let mut rows = rows.filter(|row| !is_rule(row)).peekable();
    rows.peek().is_some() && rows.all(is_table_row)
}

fn read_token(cell: &str, kinds: u8) -> Result<Token, String> {
    match cell.parse().ok().and_then(Token::from_symbol) {
        Some(token) if token.kind().is_some_and(|kind| kind.number() > kinds) => {
            Err(format!("kind {cell} is not in play; `kinds` allows 1 to {kinds}"))
        }
        Some(token) => Ok(token),
        None => {
            let on_board = Obstacle::all().filter(|obstacle| obstacle.grid_key().is_none());
            let marks: Vec<_> = on_board.map(|obstacle| marks(obstacle, " ")).collect();
            Err(format!(
                "`{}` is not a cell; a cell is a kind from 1 to {kinds} or one of ? - | * @ f # {} .",
                excerpt(cell),
                marks.join(" ")
            ))
        }
    }
}

fn strength(cell: &str, obstacle: Obstacle) -> Option<u8> {
    match obstacle.description().marks {
        [] => cell.parse().ok().filter(|count| (1..=obstacle.strongest()).contains(count)),
        _ => obstacle.strength_of(cell.parse().ok()?),
    }
}

fn marks(obstacle: Obstacle, between: &str) -> String {
    Vec::from_iter(obstacle.description().marks.iter().map(char::to_string)).join(between)
}
