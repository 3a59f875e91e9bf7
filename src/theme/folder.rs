//! A theme on disk.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::{Loaded, Source, ThemeError, read};

pub fn read_folder(path: &Path) -> Result<Loaded, ThemeError> {
    let root = path.canonicalize().map_err(|error| match error.kind() {
        ErrorKind::NotFound => ThemeError::NoFolder(path.to_owned()),
        _ => ThemeError::Unreadable(error),
    })?;
    if !root.is_dir() {
        return Err(ThemeError::NotAFolder(path.to_owned()));
    }
    read(&mut Folder { listed: HashMap::from([(String::new(), root.clone())]), root })
}

struct Folder {
    root: PathBuf,
    /// Paths come only from listings, so no name can be made to lead anywhere else.
    listed: HashMap<String, PathBuf>,
}

impl Folder {
    fn locate(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.listed.get(name).ok_or(ErrorKind::NotFound)?.canonicalize()?;
        if !path.starts_with(&self.root) {
            return Err(io::Error::other("it is a link that leaves the theme's folder"));
        }
        Ok(path)
    }
}

impl Source for Folder {
    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.locate(folder)?)? {
            let entry = entry?;
            let slash = if entry.path().is_dir() { "/" } else { "" };
            let name = format!("{folder}{}{slash}", printable(&entry.file_name()));
            self.listed.insert(name.clone(), entry.path());
            names.push(name);
        }
        Ok(names)
    }

    fn read(&mut self, file: &str, most: usize) -> io::Result<Vec<u8>> {
        let path = self.locate(file)?;
        // Opening a pipe would wait for ever.
        if !path.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// Old archives unpack to names in legacy code pages, which lossy decoding would make all alike.
fn printable(name: &OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}
