//! Writes a report of a panic that can be replayed.

use std::path::{Path, PathBuf};

use super::requests::write_new;
use crate::engine::runner::panic::Panic;
use crate::rules::Record;

/// The backtrace goes in comments above the game, so the report is itself a level file.
pub fn report(panic: &Panic, record: Option<&Record>, folder: &Path) -> std::io::Result<PathBuf> {
    let heading =
        format!("Tercet {} on {} crashed.\n", env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    let comment = |line: &str| format!("# {}\n", line.replace(char::is_control, " "));
    let trace = without_folders(&panic.trace, std::env::home_dir().as_deref());
    let account: String = (heading + &trace).lines().map(comment).collect();
    write_new(
        folder,
        "crash.toml",
        (account + &record.map(Record::to_toml).unwrap_or_default()).as_bytes(),
    )
}

/// A report is sent to strangers, and home folders name people. Places in the source name the
/// builder's, who after `cargo install` is the player, and the message may name the player's own.
fn without_folders(trace: &str, home: Option<&Path>) -> String {
    let home = home.filter(|home| home.parent().is_some()).and_then(Path::to_str);
    let clean = |line: &str| match line.split_once("at ") {
        Some((before, place)) if matches!(before.trim(), "" | "panicked") => {
            format!("{before}at {}\n", within_crate(place))
        }
        _ => home.map_or(line.to_owned(), |home| line.replace(home, "~")) + "\n",
    };
    trace.lines().map(clean).collect()
}

/// A source file's path from its `src`, after the crate's folder if that is a registry's `name-1.2.3`.
fn within_crate(place: &str) -> String {
    let parts: Vec<_> = place.split(['/', '\\']).collect();
    let src = parts.iter().rposition(|&part| part == "src").unwrap_or(parts.len() - 1);
    let is_versioned = src >= 4 && parts[src - 4..src - 2] == ["registry", "src"];
    parts[src - usize::from(is_versioned)..].join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_home_folder_is_left_in_a_trace() {
        let trace = r"panicked at /home/ann/.cargo/registry/src/index-1f/tercet-0.1.0/src/app/mod.rs:3:9:
cannot read /home/bo/level.toml
   0: tercet::app::App::update
      at C:\Users\Ann Lee\.cargo\registry\src\index-1f\wgpu-31.0.0\src\lib.rs:7:1
      at /Users/ann/src/main.rs:1:1
      at /home/ann/tercet/target/out/messages.rs:5";
        let expected = "panicked at tercet-0.1.0/src/app/mod.rs:3:9:
cannot read ~/level.toml
   0: tercet::app::App::update
      at wgpu-31.0.0/src/lib.rs:7:1
      at src/main.rs:1:1
      at messages.rs:5\n";
        assert_eq!(without_folders(trace, Some(Path::new("/home/bo"))), expected);
    }

    #[test]
    fn a_real_report_has_the_place_of_the_panic_and_no_absolute_path() {
        let folder = tempfile::tempdir().unwrap();
        let panic = crate::engine::runner::panic::guard(|| panic!("on purpose")).unwrap_err();
        let report = std::fs::read_to_string(report(&panic, None, folder.path()).unwrap()).unwrap();
        assert!(report.contains("# panicked at src/platform/native/crash.rs:"), "{report}");
        assert!(
            !report.contains("at /") && !report.contains(env!("CARGO_MANIFEST_DIR")),
            "{report}"
        );
    }
}
