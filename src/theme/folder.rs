//! A theme on disk: a folder, or some loose files.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Cause, Source};

pub(super) struct Folder {
    /// No link may lead out of it. Loose files have none, since the player chose each.
    root: Option<PathBuf>,
    /// Paths come only from listings, so no name can be made to lead anywhere else.
    listed: HashMap<String, PathBuf>,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self, Cause> {
        let root = path.canonicalize()?;
        fs::read_dir(&root)?;
        Ok(Self { listed: HashMap::from([(String::new(), root.clone())]), root: Some(root) })
    }

    pub fn of_files(paths: &[PathBuf]) -> Self {
        let listed = paths.iter().map(|path| (name_in("", path), path.clone())).collect();
        Self { root: None, listed }
    }

    fn locate(&self, name: &str) -> Result<PathBuf, Cause> {
        let path = self.listed.get(name).ok_or(Cause::DoesNotExist)?.canonicalize()?;
        let leaves = self.root.as_ref().is_some_and(|root| !path.starts_with(root));
        if leaves { Err(Cause::LinkLeaves) } else { Ok(path) }
    }
}

impl Source for Folder {
    fn list(&mut self, folder: &str) -> Result<Vec<String>, Cause> {
        if self.root.is_none() && folder.is_empty() {
            return Ok(self.listed.keys().cloned().collect());
        }
        let mut names = Vec::new();
        for entry in fs::read_dir(self.locate(folder)?)? {
            let path = entry?.path();
            names.push(name_in(folder, &path));
            self.listed.insert(name_in(folder, &path), path);
        }
        Ok(names)
    }

    fn size(&mut self, file: &str) -> Result<u64, Cause> {
        Ok(self.locate(file)?.metadata()?.len())
    }

    async fn read(&mut self, file: &str, most: usize) -> Result<Vec<u8>, Cause> {
        let file = open_ordinary(&self.locate(file)?)?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most as u64) as usize);
        file.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// Opening a pipe would wait for ever.
pub(super) fn open_ordinary(path: &Path) -> Result<File, Cause> {
    if path.metadata()?.is_file() { Ok(File::open(path)?) } else { Err(Cause::OtherFile) }
}

fn name_in(folder: &str, path: &Path) -> String {
    let slash = if path.is_dir() { "/" } else { "" };
    format!("{folder}{}{slash}", printable(path.file_name().unwrap_or_default()))
}

/// Old archives unpack to names in legacy code pages, which lossy decoding would make all alike.
fn printable(name: &OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}
