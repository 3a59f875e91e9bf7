//! Finds a theme's files in any letter case, and keeps the list of those skipped.

use std::io;

use image::RgbaImage;
use image::metadata::Orientation;

use super::decode::{Stored, decode};
use super::{Cause, Skipped, name};

pub(super) const SIZE_LIMIT: usize = 256 << 20;

/// Where a theme's files come from. Names are relative to the theme, with `/` between the parts,
/// and a folder's name ends in `/`.
pub trait Source {
    /// The names of the files and folders directly in `folder`, in any order. The top is `""`.
    fn list(&mut self, folder: &str) -> io::Result<Vec<String>>;

    /// The file's bytes, or the first `most` of them.
    fn read(&mut self, file: &str, most: usize) -> io::Result<Vec<u8>>;

    /// The file's picture, upright, if the source has a decoder of its own, as a browser has.
    fn decoded(&mut self, _file: &str) -> Option<RgbaImage> {
        None
    }
}

pub(super) struct Files<'a> {
    source: &'a mut dyn Source,
    top: Vec<String>,
    skipped: Vec<Skipped>,
}

impl<'a> Files<'a> {
    pub fn open(source: &'a mut dyn Source) -> io::Result<Self> {
        let top = source.list("")?;
        Ok(Self { source, top, skipped: Vec::new() })
    }

    /// The visible files directly in `folder`, in natural order; none if there is no such folder.
    pub fn within(&mut self, folder: &str) -> Vec<String> {
        let mut names = self.resolve(folder).map(|folder| self.list(&folder)).unwrap_or_default();
        names.retain(|name| !name.ends_with('/') && !name::is_hidden(name));
        names.sort_by_cached_key(|name| name::natural_key(name));
        names
    }

    /// The true name of a file that `theme.toml` lists. A missing one is skipped.
    pub fn find_listed(&mut self, path: &str) -> Option<String> {
        let found = self.resolve(path).ok_or(Cause::Missing);
        self.or_skip(path, found)
    }

    /// Enough of a file's start to tell its format.
    pub fn signature(&mut self, file: &str) -> Vec<u8> {
        self.source.read(file, 16).unwrap_or_default()
    }

    /// What `decode` makes of a file. If that or the reading fails, the file is skipped.
    pub fn load<T>(
        &mut self,
        file: &str,
        decode: impl FnOnce(Vec<u8>) -> Result<T, Cause>,
    ) -> Option<T> {
        let loaded = self.read(file).and_then(decode);
        self.or_skip(file, loaded)
    }

    /// As `load`, with the file decoded as a picture before `fit` gets it.
    pub fn load_picture(
        &mut self,
        file: &str,
        fit: fn(Stored) -> Result<RgbaImage, Cause>,
    ) -> Option<RgbaImage> {
        let stored = match self.source.decoded(file) {
            Some(pixels) => Ok(Stored { pixels, orientation: Orientation::NoTransforms }),
            None => self.read(file).and_then(|bytes| decode(&bytes)),
        };
        self.or_skip(file, stored.and_then(fit))
    }

    pub fn read(&mut self, file: &str) -> Result<Vec<u8>, Cause> {
        let bytes = self.source.read(file, SIZE_LIMIT + 1)?;
        if bytes.len() > SIZE_LIMIT { Err(Cause::FileTooLarge) } else { Ok(bytes) }
    }

    /// A file is named once, however many uses it had.
    pub fn skip(&mut self, file: &str, cause: Cause) {
        if self.skipped.iter().all(|skipped| skipped.file != file) {
            self.skipped.push(Skipped { file: file.to_owned(), cause });
        }
    }

    pub fn into_skipped(self) -> Vec<Skipped> {
        self.skipped
    }

    fn or_skip<T>(&mut self, file: &str, result: Result<T, Cause>) -> Option<T> {
        result.map_err(|cause| self.skip(file, cause)).ok()
    }

    /// Follows a path part by part. The exact spelling wins over another letter case.
    fn resolve(&mut self, path: &str) -> Option<String> {
        path.split_inclusive('/').try_fold(String::new(), |folder, part| {
            let names = self.list(&folder);
            let exact = folder + part;
            let lower = exact.to_lowercase();
            let alike = names.into_iter().filter(|name| name.to_lowercase() == lower);
            alike.min_by_key(|name| (*name != exact, name.clone()))
        })
    }

    fn list(&mut self, folder: &str) -> Vec<String> {
        if folder.is_empty() {
            return self.top.clone();
        }
        let names = self.source.list(folder).map_err(Cause::from);
        self.or_skip(folder, names).unwrap_or_default()
    }
}
