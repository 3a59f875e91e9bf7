//! Turns a panic into an error, and into a report that can be replayed.

use std::backtrace::Backtrace;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Once;

use super::requests::write_new;
use crate::rules::Record;

thread_local! {
    static GUARDED: Cell<bool> = const { Cell::new(false) };
    static LAST: RefCell<Option<Panic>> = const { RefCell::new(None) };
}

#[derive(Debug, Default)]
pub struct Panic {
    pub message: String,
    trace: String,
}

/// Runs `work`. If it panics, nothing is printed, and the caller gets the account.
pub fn guard<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !GUARDED.get() {
                return usual(info);
            }
            let message = info.payload_as_str().unwrap_or("a panic").to_owned();
            LAST.set(Some(Panic {
                message,
                trace: format!("{info}\n{}", Backtrace::force_capture()),
            }));
        }));
    });
    let outer = GUARDED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    GUARDED.set(outer);
    outcome.map_err(|_| LAST.take().unwrap_or_default())
}

impl Panic {
    /// The account goes in comments above the game, so the report is itself a level file.
    pub fn report(&self, record: Option<&Record>, folder: &Path) -> std::io::Result<PathBuf> {
        let heading =
            format!("Tercet {} on {} crashed.\n", env!("CARGO_PKG_VERSION"), std::env::consts::OS);
        let comment = |line: &str| format!("# {}\n", line.replace(char::is_control, " "));
        let account: String = (heading + &self.trace).lines().map(comment).collect();
        write_new(
            folder,
            "crash.toml",
            &(account + &record.map(Record::to_toml).unwrap_or_default()),
        )
    }
}
