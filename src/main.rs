//! The `tercet` command.

// Started from its icon, the game opens no console. Commands join the one that started them.
#![cfg_attr(not(test), windows_subsystem = "windows")]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    tercet::cli::run()
}

/// A browser has no command line. The page calls the library's own exports, which this links in.
#[cfg(target_arch = "wasm32")]
fn main() {
    use tercet as _;
}
