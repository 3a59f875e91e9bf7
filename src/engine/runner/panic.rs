//! Turns a panic into an error.

use std::backtrace::Backtrace;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static GUARDED: Cell<bool> = const { Cell::new(false) };
    static LAST: RefCell<Option<Panic>> = const { RefCell::new(None) };
}

#[derive(Debug, Default)]
pub struct Panic {
    pub message: String,
    /// Where it happened, with the backtrace.
    pub trace: String,
}

/// Runs `work`. If it panics, nothing is printed, and the caller gets the message and backtrace.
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
