//! Writes the JavaScript bindings of a wasm module. The generator must be of the very version that
//! the module was built with, and sharing a lock file sees to that.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &args[..] else { bail!("usage: bindgen-web MODULE.wasm FOLDER") };
    Bindgen::new().input_path(module).web(true)?.omit_default_module_path(true).generate(folder)
}
