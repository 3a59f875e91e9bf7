//! The `tercet` command.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    tercet::cli::run()
}

/// A browser has no command line.
#[cfg(target_arch = "wasm32")]
fn main() {}
