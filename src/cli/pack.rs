//! `tercet pack`.

use std::convert::Infallible;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::output::{self, Progress, print};
use super::{Failure, Global, level};
use crate::platform::native::{add_folder, folder_title, warn};
use crate::rules::pack::{self, Files, PackError, PackOpening};
use crate::rules::{FILE_SIZE_LIMIT, Job, LABEL_LIMIT, Label, Opening};

#[derive(Args)]
pub struct Pack {
    /// Level files, drafts, layouts, share codes or folders of them, in the order of play
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Up to 60 characters [default: the folder's name, if one folder is given]
    #[arg(long, value_name = "T", value_parser = short_text)]
    title: Option<String>,
    /// Up to 60 characters
    #[arg(long, value_name = "NAME", value_parser = short_text)]
    author: Option<String>,
    /// Where to write the pack
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

fn short_text(text: &str) -> Result<String, String> {
    match text.chars().count() {
        ..=LABEL_LIMIT => Ok(text.to_owned()),
        count => Err(format!("it has {count} characters; the limit is {LABEL_LIMIT}")),
    }
}

impl Pack {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let is_pack = |bytes: &[u8]| Opening::new(bytes).is_err_and(|error| error.is_pack());
        output::may_replace(&self.output, "pack", is_pack)?;
        let title = match (self.title, &self.levels[..]) {
            (None, [folder]) if folder.is_dir() => folder_title(folder),
            (title, _) => title.unwrap_or_default(),
        };
        let label = Label::new(&title, &self.author.unwrap_or_default());
        let pack =
            open(PackOpening::of_files(label, gather(&self.levels)?)).map_err(Failure::fault)?;
        let (name, count) = (output::name(&self.output), pack.levels().len());
        let fault = |error| Failure::Fault(format!("{name}: {error}"));
        fs::write(&self.output, pack.to_toml()).map_err(fault)?;
        match global.json {
            true => print(json!({ "file": self.output.to_string_lossy(), "levels": count })),
            false => {
                print(format_args!("{name}: {count} level{}", if count == 1 { "" } else { "s" }))
            }
        }
    }
}

/// Reads files and folders, until they are more than a pack could hold.
pub fn gather(paths: &[impl AsRef<Path>]) -> Result<Files, Failure> {
    let mut files = Files::default();
    for (number, path) in (1..).zip(paths.iter().map(AsRef::as_ref)) {
        let has_room = if path.is_dir() {
            add_folder(path, &mut files).map_err(Failure::fault)?
        } else if let Some(code) = level::as_code(path) {
            files.add(&format!("#{number}"), code.into())
        } else {
            let whole = |bytes: &[u8]| Ok::<_, Infallible>(bytes.to_vec());
            files.add(&output::name(path), level::read_with(path, FILE_SIZE_LIMIT, whole)?)
        };
        if !has_room {
            break;
        }
    }
    Ok(files)
}

/// Runs an opening to its end, and tells its notes.
pub fn open(opening: Result<PackOpening, PackError>) -> Result<pack::Pack, PackError> {
    let mut opening = opening?;
    let pack = Progress::new("opening", 1000).run(&mut opening, None);
    for (level, note) in opening.notes() {
        warn(format_args!("{}: {note}", level.replace('\n', "\\n")));
    }
    pack.unwrap_or_else(|| opening.finish())
}
