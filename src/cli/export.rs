//! `tercet export`.

use clap::Args;
use serde_json::json;

use super::output::print;
use super::{Failure, Global};
use crate::platform::native::Store;
use crate::profile::GameName;

#[derive(Args)]
pub struct Export {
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
        let code = saved.record().map_err(Failure::fault)?.to_code();
        match (global.json, self.code) {
            (true, _) => print(json!({ "level": saved.level, "code": code })),
            (false, true) => print(code),
            (false, false) => print(saved.level.trim_end()),
        }
    }
}
