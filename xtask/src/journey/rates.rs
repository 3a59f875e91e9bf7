//! Asks `tercet rate` for the bots' win rates on a campaign.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::{Campaign, LEVELS_IN_A_CHAPTER};

pub struct Rater {
    /// How many games each bot plays on each level.
    pub games: u32,
    /// A `tercet` that is already built. Without one, Cargo makes a release build.
    pub executable: Option<PathBuf>,
}

/// The shares of games won on one level, from 0 to 1.
#[derive(Deserialize)]
pub struct Rate {
    pub casual: f64,
    pub skilled: f64,
}

#[derive(Deserialize)]
struct Answer {
    levels: Vec<Rate>,
}

impl Rater {
    /// A rate for each level, in playing order.
    pub fn rate(&self, root: &Path, campaign: &Campaign) -> Result<Vec<Rate>> {
        let files = level_files(&root.join(campaign.folder))?;
        let expected = campaign.chapters.len() * LEVELS_IN_A_CHAPTER;
        let (folder, found) = (campaign.folder, files.len());
        ensure!(found == expected, "{folder} has {found} levels, but its chapters hold {expected}");

        let mut command = self.command();
        // Every try after a player's first has other refills.
        command
            .args(["rate", "--other-seeds", "--json", "--games", &self.games.to_string()])
            .args(files);
        // Standard error carries the progress bar and any complaint.
        let output = command.current_dir(root).stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot run {:?}", command.get_program()))?;
        ensure!(output.status.success(), "`tercet rate` failed on {folder}");

        let Answer { levels } =
            serde_json::from_slice(&output.stdout).context("`tercet rate` printed no rates")?;
        ensure!(levels.len() == found, "`tercet rate` rated {} of {found} levels", levels.len());
        Ok(levels)
    }

    fn command(&self) -> Command {
        if let Some(executable) = &self.executable {
            return Command::new(executable);
        }
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--release", "--package", "tercet", "--"]);
        cargo
    }
}

fn level_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "toml"));
    files.sort();
    Ok(files)
}
