//! The `tercet` command.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    tercet::cli::run()
}

/// A browser has no command line. The page calls the library's own exports, which this links in.
#[cfg(target_arch = "wasm32")]
fn main() {
    use tercet as _;
}
