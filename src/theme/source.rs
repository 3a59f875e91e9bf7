//! Where a theme's files come from, and who decodes them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Cause, Picture};
use crate::engine::audio::Recording;

/// A folder, a zip, or the files on a web page. Names are relative to the theme, with `/` between
/// the parts, and a folder's name ends in `/`. Only a browser ever keeps a caller waiting.
#[expect(async_fn_in_trait, reason = "a browser's futures cannot be `Send`")]
pub trait Source {
    /// The names of the files and folders directly in `folder`, in any order. The top is `""`.
    fn list(&mut self, folder: &str) -> Result<Vec<String>, Cause>;

    /// The file's length in bytes, unpacked, as far as it is known without reading it.
    fn size(&mut self, file: &str) -> Result<u64, Cause>;

    /// The file's bytes, or the first `most` of them.
    async fn read(&mut self, file: &str, most: usize) -> Result<Vec<u8>, Cause>;

    /// Decodes a picture. It may be scaled down, as far as `side` px on its longer side.
    #[cfg(target_family = "wasm")]
    async fn decode_picture(&mut self, bytes: Vec<u8>, side: u32) -> Result<Picture, Cause>;

    #[cfg(not(target_family = "wasm"))]
    async fn decode_picture(&mut self, bytes: Vec<u8>, _side: u32) -> Result<Picture, Cause> {
        super::decode::decode(&bytes)
    }

    /// Unless the source has a decoder of its own, the file is left for the engine's.
    async fn decode_sound(&mut self, bytes: Vec<u8>) -> Result<Recording, Cause> {
        Ok(bytes.into())
    }
}

/// The folders and files of a source that has only a flat list of paths, as a zip has.
#[derive(Default)]
pub struct Tree {
    folders: BTreeMap<String, BTreeSet<String>>,
    indices: BTreeMap<String, usize>,
}

impl Tree {
    /// No theme is this deep, and a made-up path could have thousands of parts.
    const DEPTH_LIMIT: usize = 16;

    /// Windows writes `\` between a path's parts, and some programs a leading `./`.
    pub fn of(paths: impl IntoIterator<Item = String>) -> Self {
        let mut tree = Self::default();
        for (index, written) in paths.into_iter().enumerate() {
            let (written, mut path) = (written.replace('\\', "/"), String::new());
            let parts =
                written.split_inclusive('/').filter(|it| !matches!(*it, "/" | "./" | "../"));
            for part in parts.take(Self::DEPTH_LIMIT) {
                let folder = tree.folders.entry(path.clone()).or_default();
                path += part;
                folder.insert(path.clone());
            }
            tree.indices.insert(path, index);
        }
        tree
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        self.folders.get(folder).into_iter().flatten().cloned().collect()
    }

    /// A file's place in the list of paths.
    pub fn index(&self, file: &str) -> Result<usize, Cause> {
        self.indices.get(file).copied().ok_or(Cause::DoesNotExist)
    }
}
