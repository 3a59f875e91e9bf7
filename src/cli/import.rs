//! `tercet import`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::output::print;
use super::{Failure, Global, level};
use crate::platform::native::{Store, warn};
use crate::save::{GameName, IMPORT_SIZE_LIMIT, Profile, SaveNews, Trouble};

#[derive(Args)]
pub struct Import {
    /// A file of exported progress, or - for standard input
    file: PathBuf,
}

impl Import {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let (imported, bad_parts) =
            level::read_with(&self.file, IMPORT_SIZE_LIMIT, Profile::import)?;
        if let Some(first) = bad_parts.first() {
            let count = bad_parts.len();
            warn(format_args!(
                "{count} of its parts cannot be read and are left out, from {first}"
            ));
        }
        let (store, mut profile) = Store::open(global.data_dir.as_deref());
        profile.join(imported);
        store.save(&profile);
        let is_saved = store.finish_saving();
        for news in store.news() {
            match news {
                SaveNews::Trouble(failure @ Trouble::NotSaved(_)) if !is_saved => {
                    return Err(Failure::fault(failure));
                }
                SaveNews::Trouble(trouble) => warn(trouble),
                SaveNews::Stored(stored) => profile.join(*stored),
                SaveNews::Saved => {}
            }
        }
        let folder = store.folder.to_string_lossy();
        let counts = GameName::ALL.map(|game| profile.progress(game).log.totals().games);
        let finished = counts.into_iter().fold(0, u64::saturating_add);
        let unfinished = profile.unfinished(None).len();
        if global.json {
            print(json!({ "folder": folder, "finished": finished, "unfinished": unfinished }))
        } else {
            print(format_args!(
                "imported into {folder}; games finished: {finished}, unfinished: {unfinished}"
            ))
        }
    }
}
