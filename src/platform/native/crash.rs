//! Writes a report of a panic that can be replayed.

use std::path::{Path, PathBuf};

use super::requests::write_new;
use crate::engine::runner::panic::Panic;
use crate::rules::Record;

/// The backtrace goes in comments above the game, so the report is itself a level file.
pub fn report(panic: &Panic, record: Option<&Record>, folder: &Path) -> std::io::Result<PathBuf> {
    let heading =
        format!("Tercet {} on {} crashed.\n", env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    let comment = |line: &str| format!("# {}\n", line.replace(char::is_control, " "));
    let account: String = (heading + &panic.trace).lines().map(comment).collect();
    write_new(folder, "crash.toml", &(account + &record.map(Record::to_toml).unwrap_or_default()))
}
