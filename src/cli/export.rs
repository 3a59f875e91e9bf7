//! `tercet export`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::output::print;
use super::{Failure, Global, level};
use crate::platform::native::Store;
use crate::rules::Record;
use crate::save::GameName;

#[derive(Args)]
pub struct Export {
    /// A level file, a share code, or - for standard input, in place of the saved game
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
            return self.print(&level::read(level)?, global);
        }
        let (store, profile) = Store::open(global.data_dir.as_deref());
        Global::check(&store)?;
        if self.progress {
            return print(profile.to_json().map_err(Failure::fault)?);
        }
        let saved = match self.game {
            Some(game) => profile.progress(game).games.current.as_ref(),
            None => profile.latest_game().map(|(_, saved)| saved),
        };
        let saved = saved.ok_or_else(|| {
            Failure::Fault(format!("no such game is in progress in {}", store.folder.display()))
        })?;
        self.print(&saved.record().map_err(Failure::fault)?, global)
    }

    fn print(&self, record: &Record, global: &Global) -> Result<(), Failure> {
        match (global.json, self.code) {
            (true, _) => print(json!({ "level": record.to_toml(), "code": record.to_code() })),
            (false, true) => print(record.to_code()),
            (false, false) => print(record.to_toml().trim_end()),
        }
    }
}
