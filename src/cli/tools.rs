//! The options for people who work on the engine or on levels.

use std::path::{Path, PathBuf};

use clap::{Arg, Args, Command};

use super::Failure;
use super::output::FileKind;
use crate::engine::gfx::ShaderFolder;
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
    /// Draw with the WGSL files in DIR, in place of the built-in ones of the same names
    #[arg(long, global = true, value_name = "DIR")]
    shaders: Option<PathBuf>,
    /// Reload the level file, and the shaders in DIR, when they are saved [default: --shaders, or shaders]
    #[arg(long, global = true, value_name = "DIR", num_args = 0..=1, require_equals = true)]
    watch: Option<Option<PathBuf>>,
}

/// Each option, and the commands that take it. The game with no command takes them all.
const TAKEN_BY: [(&str, &[&str]); 4] = [
    ("profile", &["play", "stress"]),
    ("trace", &["play", "stress", "bench"]),
    ("shaders", &["play", "stress", "bench", "shot"]),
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
        let given =
            [self.profile, self.trace.is_some(), self.shaders.is_some(), self.watch.is_some()];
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

    pub fn shaders(&self) -> Result<Option<ShaderFolder>, Failure> {
        Ok(self.shaders.as_deref().map(ShaderFolder::open).transpose()?)
    }

    /// The shaders that a window draws with, and the files that it reloads.
    pub fn watch(&self, level: Option<&Path>) -> Result<Option<Watch>, Failure> {
        let named = match (&self.watch, &self.shaders) {
            (None, _) => return Ok(self.shaders()?.map(Watch::fixed)),
            (Some(Some(_)), Some(_)) => {
                let twice = "--watch=DIR and --shaders DIR both name the shaders' folder: use \
                             --shaders DIR with a plain --watch";
                return Err(Failure::Usage(twice.to_owned()));
            }
            (Some(watched), shaders) => watched.as_deref().or(shaders.as_deref()),
        };
        let mut watch = Watch::default();
        match (ShaderFolder::open(named.unwrap_or("shaders".as_ref())), level) {
            (Ok(shaders), _) => watch.add_shaders(shaders),
            (Err(error), _) if named.is_some() => return Err(error.into()),
            (Err(_), Some(_)) => warn("watching the level file alone"),
            (Err(error), None) => {
                let advice = "Give a level file, or name the shaders' folder with --shaders DIR";
                return Err(Failure::Fault(format!("nothing to watch: {error}\n{advice}")));
            }
        }
        level.inspect(|path| watch.add_file(path));
        Ok(Some(watch))
    }
}
