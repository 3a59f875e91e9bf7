//! The options for people who work on the engine or on levels.

use std::path::{Path, PathBuf};

use clap::{Arg, Args, Command};

use super::Failure;
use super::output::FileKind;
use crate::engine::profiler::Trace;
use crate::engine::runner::watch::Watch;
use crate::platform::native::warn;

#[derive(Args)]
#[command(next_help_heading = "Options for profiling and editing")]
pub struct Tools {
    /// Open with the profiler's overlay, which F3 toggles
    #[arg(long, global = true)]
    pub profile: bool,
    /// Write a Chrome trace, which Perfetto opens
    #[arg(long, global = true, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Reload the level file, and the shaders in DIR, when they are saved [default: shaders]
    #[arg(long, global = true, value_name = "DIR", num_args = 0..=1, require_equals = true)]
    watch: Option<Option<PathBuf>>,
}

/// Each option, and the commands that take it. The game with no command takes them all.
const TAKEN_BY: [(&str, &[&str]); 3] = [
    ("profile", &["play", "stress"]),
    ("trace", &["play", "stress", "bench"]),
    ("watch", &["play", "stress"]),
];

/// Leaves each option out of the help of the commands that refuse it. They still parse it, so that
/// [`Tools::check`] can say where it belongs.
pub fn hide_where_refused(mut all: Command) -> Command {
    for (option, commands) in TAKEN_BY {
        let hidden: Vec<Arg> = all
            .get_arguments()
            .filter(|it| it.get_id() == option)
            .map(|it| it.clone().hide(true))
            .collect();
        all = all.mut_subcommands(|command| match commands.contains(&command.get_name()) {
            true => command,
            false => command.args(&hidden),
        });
    }
    all
}

impl Tools {
    pub fn check(&self, command: Option<&str>) -> Result<(), Failure> {
        let given = [self.profile, self.trace.is_some(), self.watch.is_some()];
        for ((option, commands), _) in TAKEN_BY.into_iter().zip(given).filter(|&(_, given)| given) {
            if command.is_some_and(|command| !commands.contains(&command)) {
                let commands = commands.join("`, `");
                return Err(Failure::Usage(format!("--{option} is only for `{commands}`")));
            }
        }
        Ok(())
    }

    pub fn trace(&self) -> Result<Option<Trace>, Failure> {
        self.trace.iter().try_for_each(|path| FileKind::TRACE.may_replace(path))?;
        Ok(self.trace.as_deref().map(Trace::create).transpose()?)
    }

    pub fn watch(&self, level: Option<&Path>) -> Result<Option<Watch>, Failure> {
        let Some(named) = &self.watch else { return Ok(None) };
        let (folder, mut watch) =
            (named.as_deref().unwrap_or("shaders".as_ref()), Watch::default());
        let no_shaders = format!("there is no sprite.wgsl or blur.wgsl in {}", folder.display());
        match (watch.add_shaders(folder), level) {
            (true, _) => {}
            (false, Some(_)) if named.is_none() => warn("watching the level file alone"),
            (false, Some(_)) => return Err(Failure::Fault(no_shaders)),
            (false, None) => {
                let advice = "Give a level file, or name the shaders' folder with --watch=DIR";
                return Err(Failure::Fault(format!("nothing to watch: {no_shaders}\n{advice}")));
            }
        }
        level.inspect(|path| watch.add_file(path));
        Ok(Some(watch))
    }
}
