//! The asset files, carried inside the executable.

use crate::assets::{Asset, AssetError, Request};

/// Paths relative to `assets/`, listed by the build script.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

pub fn file(path: &str) -> Result<&'static [u8], AssetError> {
    let found = FILES.iter().find(|(name, _)| *name == path).map(|(_, bytes)| *bytes);
    found.ok_or_else(|| AssetError {
        path: path.to_owned(),
        cause: "it was not built in".to_owned(),
    })
}

pub fn load(request: Request) -> Result<Asset, AssetError> {
    request.decode(file(&request.path())?.into())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_list_of_files_survives_a_move_of_the_sources() {
        let list = include_str!(concat!(env!("OUT_DIR"), "/embedded.rs"));
        assert!(list.contains("/assets/fonts/") && !list.contains(r#"include_bytes!(""#));
    }
}
