//! `tercet desktop-entry`.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use clap::Args;
use etcetera::BaseStrategy;
use serde_json::json;

use super::output::{FileKind, print};
use super::{Failure, Global};
use crate::platform::native::ICON;

const ENTRY: &str = include_str!("../../assets/tercet.desktop");

#[derive(Args)]
pub struct DesktopEntry {
    /// Take it out of the menu again
    #[arg(long)]
    remove: bool,
}

impl DesktopEntry {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        if ["windows", "macos"].contains(&env::consts::OS) {
            return Err(Failure::fault("this system has no desktop entries"));
        }
        let data = etcetera::base_strategy::Xdg::new().map_err(Failure::fault)?.data_dir();
        let entry = entry_for(&env::current_exe().map_err(Failure::fault)?)?;
        let files: [(PathBuf, &[u8]); 2] = [
            (data.join("icons/hicolor/512x512/apps/tercet.png"), ICON),
            (data.join("applications/tercet.desktop"), entry.as_bytes()),
        ];
        FileKind::PNG.may_replace(&files[0].0)?;
        FileKind::DESKTOP_ENTRY.may_replace(&files[1].0)?;
        for (path, bytes) in &files {
            let outcome = if self.remove { remove(path) } else { write(path, bytes) };
            outcome.map_err(|error| Failure::Fault(format!("{}: {error}", path.display())))?;
        }
        let [icon, entry] = files.map(|(path, _)| path.to_string_lossy().into_owned());
        let done = if self.remove { "removed" } else { "wrote" };
        match global.json {
            true => print(json!({ "entry": entry, "icon": icon })),
            false => print(format_args!("{done} {entry}\n{done} {icon}")),
        }
    }
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)
}

fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

/// A desktop's PATH often lacks cargo's folder, so the entry names the program in full.
fn entry_for(program: &Path) -> Result<String, Failure> {
    let usable =
        program.to_str().filter(|path| !path.contains(|c: char| c.is_control() || c == '='));
    let Some(path) = usable else {
        return Err(Failure::Fault(format!(
            "a desktop entry cannot name {program:?}; move it first"
        )));
    };
    // Backslashes are read twice: as those of any value, and as those of a quoted argument.
    let escaped = path.chars().map(|character| match character {
        '\\' => r"\\\\".to_owned(),
        '"' | '`' | '$' => format!(r"\\{character}"),
        '%' => "%%".to_owned(),
        _ => character.to_string(),
    });
    Ok(ENTRY.replace("Exec=tercet", &format!("Exec=\"{}\"", escaped.collect::<String>())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_awkward_path_is_quoted_or_refused() {
        let entry = entry_for(Path::new(r#"/a b/100%/$x"y\/tercet"#)).ok().unwrap_or_default();
        assert!(entry.contains(r#"Exec="/a b/100%%/\\$x\\"y\\\\/tercet""#), "{entry}");
        assert!(entry_for(Path::new("/a\nb/tercet")).is_err());
    }
}
