//! Runs the outside programs that the bake needs.

use std::io::ErrorKind;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

/// Runs `command` to its end. `package` is the Debian package to name if the program is missing.
pub fn run(command: &mut Command, package: &str) -> Result<()> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = match command.output() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("`{program}` is not on the PATH; install it (Debian package `{package}`)")
        }
        other => other.with_context(|| format!("cannot run `{program}`"))?,
    };
    let errors = String::from_utf8_lossy(&output.stderr);
    // FluidSynth exits with 0 even when it could not load the soundfont.
    let failed = !output.status.success() || errors.contains("error:");
    ensure!(!failed, "`{program}` failed ({}): {}", output.status, errors.trim());
    Ok(())
}
