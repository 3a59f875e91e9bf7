//! `tercet completions`.

use clap::Args;
use clap_complete::Shell;

use super::output::print;
use super::{Failure, Global, definition};

#[derive(Args)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        // Written straight to a closed pipe, the generator would panic.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition(), "tercet", &mut script);
        let script = String::from_utf8_lossy(&script);
        match global.json {
            true => print(serde_json::json!({ "script": script })),
            false => print(script.trim_end()),
        }
    }
}
