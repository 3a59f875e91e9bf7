//! A theme in a zip. Nothing is unpacked to disk, so no name in it can lead anywhere.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use zip::ZipArchive;
use zip::result::ZipError;

use super::folder::open_ordinary;
use super::{Cause, Source, Tree};

pub(super) struct Archive {
    zip: ZipArchive<BufReader<File>>,
    tree: Tree,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self, Cause> {
        let zip = ZipArchive::new(BufReader::new(open_ordinary(path)?))?;
        let paths = zip.file_names().map(|path| path.map(String::from));
        let tree = Tree::of(paths.collect::<Result<Vec<_>, _>>()?);
        Ok(Self { zip, tree })
    }
}

impl Source for Archive {
    fn list(&mut self, folder: &str) -> Result<Vec<String>, Cause> {
        Ok(self.tree.list(folder))
    }

    fn size(&mut self, file: &str) -> Result<u64, Cause> {
        Ok(self.zip.by_index_data(self.tree.index(file)?)?.size())
    }

    async fn read(&mut self, file: &str, most: usize) -> Result<Vec<u8>, Cause> {
        let entry = self.zip.by_index(self.tree.index(file)?)?;
        let mut bytes = Vec::with_capacity(entry.size().min(most as u64) as usize);
        let read = entry.take(most as u64).read_to_end(&mut bytes);
        read.map(|_| bytes).map_err(|error| Cause::Damaged(error.to_string()))
    }
}

impl From<ZipError> for Cause {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::UnsupportedArchive(_)
            | ZipError::InvalidPassword
            | ZipError::CompressionMethodNotSupported(_) => Self::Locked,
            error => Self::Damaged(error.to_string()),
        }
    }
}
