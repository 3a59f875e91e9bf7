//! `tercet export`.

use std::fmt::Display;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::level::Levels;
use super::output::print;
use super::{Failure, Global, level};
use crate::platform::native::{data_folder, read_save, warn};
use crate::rules::{Opening, Record};
use crate::save::GameName;

#[derive(Args)]
pub struct Export {
    /// A level file, a pack, a share code, or - for standard input, in place of the saved game
    #[arg(conflicts_with_all = ["game", "progress"])]
    level: Option<PathBuf>,
    /// Whose game in progress [default: the one played last]
    #[arg(long, ignore_case = true)]
    game: Option<GameName>,
    /// Print a share code, with the moves, in place of a level file
    #[arg(long)]
    code: bool,
    /// Print all progress, for `tercet import` or the game's Open button
    #[arg(long, conflicts_with_all = ["game", "code"])]
    progress: bool,
}

impl Export {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        if let Some(level) = &self.level {
            return match level::read_any(level, Opening::new)? {
                Levels::One(record) => self.print(&record, global),
                Levels::Pack(pack) => self.print_either(&pack.to_toml(), &pack.to_code(), global),
            };
        }
        let folder = data_folder(global.data_dir.as_deref());
        let fault = |what: &dyn Display| Failure::Fault(format!("{}: {what}", folder.display()));
        let profile = match read_save(&folder).map_err(Failure::fault)? {
            (None, None) if self.progress => return Err(fault(&"there is no save in this folder")),
            (None, Some(cause)) => {
                return Err(fault(&format!("the save cannot be read, as {cause}")));
            }
            (profile, cause) => {
                cause.inspect(|cause| {
                    warn(format_args!("part of the save is left out, as {cause}"))
                });
                profile.unwrap_or_default()
            }
        };
        if self.progress {
            return print(profile.to_json());
        }
        let saved = profile.unfinished(self.game);
        let (_, saved) = saved.first().ok_or_else(|| fault(&"no such game is in progress"))?;
        self.print(&Record::read(saved.level.as_bytes()).map_err(Failure::fault)?, global)
    }

    fn print(&self, record: &Record, global: &Global) -> Result<(), Failure> {
        if record.lacks_proof() {
            warn("this level has no proof that it can be won; `tercet make` looks for one");
        }
        self.print_either(&record.to_toml(), &record.to_code(), global)
    }

    fn print_either(&self, file: &str, code: &str, global: &Global) -> Result<(), Failure> {
        match (global.json, self.code) {
            (true, _) => print(json!({ "level": file, "code": code })),
            (false, true) => print(code),
            (false, false) => print(file.trim_end()),
        }
    }
}
