//! Levels for the solver, from files.

use std::error::Error;
use std::path::Path;

use tercet::rules::Record;
use tercet::rules::stack::Level;

/// The levels in a folder's `.toml` files, less any solutions.
pub fn levels(folder: &Path) -> Result<Vec<Level>, Box<dyn Error>> {
    let entries = folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    let read = |path: &Path| match Record::read(&std::fs::read(path)?)? {
        Record::Stack(game) => Ok(game.level().clone().with_solution([])?),
        _ => Err::<_, Box<dyn Error>>("not a level of Stack".into()),
    };
    let named = |path: &Path| read(path).map_err(|error| format!("{}: {error}", path.display()));
    Ok(paths.iter().map(|path| named(path)).collect::<Result<_, _>>()?)
}
