//! Reading the LEVEL that a command is given.

use std::fmt::Display;
use std::fs::File;
use std::io;
use std::path::Path;

use super::output::{self, Progress};
use super::{Failure, make, pack};
use crate::platform::native::{folder_title, read_bounded, warn};
use crate::play::opening::check_quickly;
use crate::rules::pack::{Pack, PackError, PackOpening};
use crate::rules::{CodeError, FILE_SIZE_LIMIT, Job, Label, OpenError, Opening, Record, Source};
use crate::screen::{Purpose, Route};

const NEITHER: &str =
    "this is no level file, which begins with `format = 2`, and holds no share code";

/// Reads a file, or standard input for `-`, and names it in any error.
pub fn read_with<T, E: Display>(
    path: &Path,
    limit: usize,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, Failure> {
    let (name, bytes) = if path == Path::new("-") {
        ("standard input".into(), read_bounded(io::stdin(), limit))
    } else {
        (output::name(path), File::open(path).and_then(|file| read_bounded(file, limit)))
    };
    let named = |cause: &dyn Display| Failure::Fault(format!("{name}: {cause}"));
    parse(&bytes.map_err(|error| named(&error))?).map_err(|error| named(&error))
}

/// The share code or link that stands in place of a file's name, if it is one.
pub fn as_code(level: &Path) -> Option<&str> {
    level.to_str().filter(|text| Record::looks_like_code(text) && !level.exists())
}

pub fn read(level: &Path) -> Result<Record, Failure> {
    read_level(level, |bytes| Ok(open(Opening::new(bytes)?)?))
}

/// Like [`read`], but finishes a draft or a layout as the game does, and takes a pack's first level.
pub fn read_or_make(level: &Path) -> Result<Record, Failure> {
    Ok(match read_any(level, Opening::with_drafts)? {
        Levels::One(record) => *record,
        Levels::Pack(pack) => pack.levels()[0].clone(),
    })
}

pub enum Levels {
    One(Box<Record>),
    Pack(Pack),
}

/// Reads a pack, a folder as a pack, or one level, which `begin` starts on.
pub fn read_any(
    level: &Path,
    begin: fn(&[u8]) -> Result<Opening, OpenError>,
) -> Result<Levels, Failure> {
    if level.is_dir() {
        let opening =
            PackOpening::of_files(Label::new(&folder_title(level), ""), pack::gather(&[level])?);
        let named = |error| Failure::Fault(format!("{}: {error}", output::name(level)));
        return pack::open(opening).map(Levels::Pack).map_err(named);
    }
    read_level(level, |bytes| match begin(bytes) {
        Err(error) if error.is_pack() => pack::open(PackOpening::new(bytes)).map(Levels::Pack),
        opening => Ok(Levels::One(Box::new(open(opening?)?))),
    })
}

/// For `play`. A fault that is found in a moment goes to the terminal. A level that takes longer
/// is opened in the window, behind a progress bar.
pub fn route(level: &Path, tile_size: Option<u16>) -> Result<Route, Failure> {
    if level.is_dir()
        && let Levels::Pack(pack) = read_any(level, Opening::new)?
    {
        let purpose = Purpose::Open { name: folder_title(level), tile_size };
        return Ok(Route::Read(pack.to_toml().into(), purpose));
    }
    read_level(level, |bytes| {
        check_quickly(bytes)?;
        let name = level.file_name().filter(|_| as_code(level).is_none()).unwrap_or_default();
        Ok(Route::Read(
            bytes.to_vec(),
            Purpose::Open { name: name.to_string_lossy().into(), tile_size },
        ))
    })
}

pub fn read_level<T>(
    level: &Path,
    open: impl FnOnce(&[u8]) -> Result<T, PackError>,
) -> Result<T, Failure> {
    match as_code(level) {
        Some(code) => open(code.as_bytes()).map_err(Failure::fault),
        None => read_with(level, FILE_SIZE_LIMIT, |bytes| {
            open(bytes).map_err(|error| match error == CodeError::NoCode.into() {
                true => NEITHER.to_owned(),
                false => error.to_string(),
            })
        }),
    }
}

fn open(mut opening: Opening) -> Result<Record, OpenError> {
    if let Source::Code { count: count @ 2.. } = opening.source() {
        warn(format_args!("there are {count} share codes; only the first is read"));
    }
    let record = Progress::new("opening", 1000).run(&mut opening, None);
    opening.made().inspect(|made| make::tell_notes(made));
    record.unwrap_or_else(|| opening.finish())
}

/// For the commands that need a game that can be won or lost.
pub fn read_winnable(path: &Path, command: &str) -> Result<Record, Failure> {
    match read(path)? {
        Record::Swap(game) if game.level().goals().is_empty() => Err(Failure::Fault(format!(
            "{}: this Swap level has no goal, so it cannot be won or lost; to `{command}` it, \
             give it a `move_limit` and a line such as goals = {{ score = 500 }}",
            output::name(path)
        ))),
        record @ (Record::Swap(_) | Record::Stack(_)) => Ok(record),
    }
}
