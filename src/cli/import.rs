//! `tercet import`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::output::print;
use super::{Failure, Global, level};
use crate::platform::native::Store;
use crate::save::{IMPORT_SIZE_LIMIT, Profile};

#[derive(Args)]
pub struct Import {
    /// A file of exported progress, or - for standard input
    file: PathBuf,
}

impl Import {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let imported = level::read_with(&self.file, IMPORT_SIZE_LIMIT, Profile::import)?;
        let (mut store, mut profile) = Store::open(global.data_dir.as_deref());
        profile.merge(imported);
        store.save(&profile);
        store.close();
        Global::check(&store)?;
        let folder = store.folder.to_string_lossy();
        if global.json {
            print(json!({ "folder": folder }))
        } else {
            print(format_args!("imported into {folder}"))
        }
    }
}
