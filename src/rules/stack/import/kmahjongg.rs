//! KMahjongg's `.layout`: a grid of half tiles for each layer, where `1` is a tile's top left.

use super::{Board, Line, damaged, trim};
use crate::rules::FileError;
use crate::rules::file::Fault;
use crate::rules::option::excerpt;

/// The width and height of a grid that gives none, as in version 1.0.
const USUAL_SIZE: (usize, usize) = (32, 16);

fn version(line: &str) -> Option<String> {
    let start: String = trim(line).chars().take(32).collect();
    // Mahseum's files leave out the k.
    let header = start.to_ascii_lowercase();
    Some(header.trim_start_matches('k').strip_prefix("mahjongg-layout-v")?.to_owned())
}

pub(super) fn is_header(line: &str) -> bool {
    version(line).is_some()
}

pub(super) fn read(lines: &[Line<'_>]) -> Result<Board, FileError> {
    let (mut board, (mut width, mut height), mut depth) = (Board::default(), USUAL_SIZE, None);
    let mut rows = Vec::new();
    for &(number, line) in lines {
        let size = |figure: &str| {
            let size = figure.trim().parse::<u16>().ok().filter(|&size| size > 0);
            let misread = || damaged(format!("`{}` is not a size, such as w32", excerpt(line)));
            size.map(usize::from).ok_or_else(|| misread().on_line(number))
        };
        if let Some(version) = version(line) {
            check_version(&version).map_err(|error| error.on_line(number))?;
            continue;
        }
        match line.split_at_checked(1) {
            Some(("#", comment)) => read_comment(comment, &mut board),
            Some(("w" | "W", figure)) => width = size(figure)?,
            Some(("h" | "H", figure)) => height = size(figure)?,
            Some(("d" | "D", figure)) => depth = Some(size(figure)?),
            _ => rows.push((number, line)),
        }
    }
    check_grid(&rows, width, height, depth)?;
    let cells = rows.iter().flat_map(|(_, row)| row.bytes());
    for (at, _) in cells.enumerate().filter(|&(_, cell)| cell == b'1') {
        let (column, row) = (at % width, at / width);
        board.add_at_halves(column as i64, (row % height) as i64, (row / height) as i64)?;
    }
    Ok(board)
}

fn check_version(version: &str) -> Result<(), FileError> {
    if matches!(version, "1.0" | "1.1") {
        return Ok(());
    }
    let reason = format!("only versions 1.0 and 1.1 are read, not {}", excerpt(version));
    Err(FileError::whole_file(Fault::UnknownFormat, reason))
}

fn read_comment(comment: &str, board: &mut Board) {
    let Some((key, value)) = comment.split_once(':') else { return };
    match key.trim().to_ascii_lowercase().as_str() {
        "name" => value.clone_into(&mut board.title),
        "by" => value.clone_into(&mut board.author),
        _ => {}
    }
}

/// A missing or extra cell would move every tile after it, so the grid must be whole.
fn check_grid(
    rows: &[Line<'_>],
    width: usize,
    height: usize,
    depth: Option<usize>,
) -> Result<(), FileError> {
    for &(number, row) in rows {
        let reason = if let Some(mark) = row.chars().find(|&mark| !is_cell(mark)) {
            format!("{mark:?} is not a cell; they are 1 to 4 and `.`")
        } else if !row.len().is_multiple_of(width) {
            format!("this row has {} cells, but the layout is {width} wide", row.len())
        } else {
            continue;
        };
        return Err(damaged(reason).on_line(number));
    }
    let count = rows.iter().map(|(_, row)| row.len() / width).sum::<usize>();
    // Empty upper layers are sometimes left out, so fewer layers than `d` says do no harm.
    if !count.is_multiple_of(height) {
        return Err(damaged(format!("its {count} rows do not make whole layers of {height}")));
    }
    match depth {
        Some(depth) if count / height > depth => {
            Err(damaged(format!("it has {} layers, but says d{depth}", count / height)))
        }
        _ => Ok(()),
    }
}

fn is_cell(mark: char) -> bool {
    matches!(mark, '0'..='4' | '.')
}
