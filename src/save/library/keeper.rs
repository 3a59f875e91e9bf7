//! Keeps the library in storage. Its entries are shared out among shards by their ids, so that an
//! edit writes only a small part of it.

use std::collections::BTreeSet;
use std::io;

use super::LevelLibrary;
use crate::rules::text;
use crate::save::keeper::copy_aside;
use crate::save::{LevelId, ProfileError, Recovery, Storage, Trouble};

const SHARDS: u32 = 64;
/// Holds the checksum of the shard that was written last. Other windows read only this, until it
/// changes.
const MARK: &str = "library-mark";

fn shard_of(id: LevelId) -> u32 {
    id.0 % SHARDS
}

fn name(shard: u32) -> String {
    format!("library-{shard:02}")
}

pub struct LibraryKeeper {
    /// All that this copy has been given or has read.
    pub library: LevelLibrary,
    /// The entries that the storage has changed since the game last took this.
    pub news: Vec<LevelId>,
    pub troubles: Vec<Trouble>,
    /// Of each shard as it was last read or written.
    checksums: [Option<u32>; SHARDS as usize],
    /// As it was last read or written. It is `None` until every shard has been read.
    mark: Option<Vec<u8>>,
    /// Shards that lack a change, and have not been tried since.
    changed: BTreeSet<u32>,
    /// Shards that could not be written.
    refused: BTreeSet<u32>,
    damaged: Vec<(u32, Vec<u8>, ProfileError)>,
}

impl Default for LibraryKeeper {
    fn default() -> Self {
        let (library, news, troubles, mark, changed, refused, damaged) = Default::default();
        let checksums = [None; SHARDS as usize];
        Self { library, news, troubles, checksums, mark, changed, refused, damaged }
    }
}

impl LibraryKeeper {
    /// The next [`write`](Self::write) stores these entries.
    pub fn add(&mut self, entries: LevelLibrary) {
        let given = BTreeSet::from_iter(entries.0.keys().copied());
        for id in self.library.join(entries) {
            self.changed.insert(shard_of(id));
            // A conflict has made this one.
            self.news.extend((!given.contains(&id)).then_some(id));
        }
    }

    /// The first part that could not be read, unless it has since been set aside.
    pub fn fault(&self) -> Option<ProfileError> {
        self.damaged.first().map(|(_, _, cause)| cause.clone())
    }

    /// Takes in what other windows have stored.
    pub fn read(&mut self, storage: &dyn Storage) -> io::Result<()> {
        let mark = Some(storage.read(MARK)?.unwrap_or_default());
        if self.mark != mark {
            (0..SHARDS).try_for_each(|shard| self.read_shard(shard, storage))?;
            self.mark = mark;
        }
        Ok(())
    }

    /// Writes each shard that has changed. Those that were refused before are tried only up to the
    /// first new refusal, so that a full storage does not slow the game.
    pub fn write(&mut self, storage: &dyn Storage) -> io::Result<()> {
        let mut outcome = Ok(());
        while let Some(shard) = self.changed.pop_first() {
            outcome = outcome.and(self.write_shard(shard, storage));
        }
        outcome?;
        while let Some(&shard) = self.refused.first() {
            self.write_shard(shard, storage)?;
        }
        Ok(())
    }

    fn shard(&self, shard: u32) -> LevelLibrary {
        self.library.part(self.library.0.keys().copied().filter(|&id| shard_of(id) == shard))
    }

    fn read_shard(&mut self, shard: u32, storage: &dyn Storage) -> io::Result<()> {
        let bytes = storage.read(&name(shard))?;
        let checksum = bytes.as_deref().map(crc32fast::hash);
        if std::mem::replace(&mut self.checksums[shard as usize], checksum) == checksum {
            return Ok(());
        }
        let (mut stored, mut faults) = (LevelLibrary::default(), Vec::new());
        if let Some(bytes) = bytes {
            match serde_json::from_str(&text::decode_lossy(&bytes).0) {
                Ok(value) => stored = LevelLibrary::from_json(value, &mut faults),
                Err(error) => faults.push(error.to_string()),
            }
            if let Some(fault) = faults.first() {
                let cause = format!("{}: {fault}", storage.label(&name(shard)));
                self.damaged.push((shard, bytes, ProfileError::Damaged(cause)));
            }
        }
        let news = self.library.join(stored.clone());
        self.changed.extend(news.iter().map(|&id| shard_of(id)).filter(|&other| other != shard));
        self.news.extend(news);
        if !faults.is_empty() || self.shard(shard) != stored {
            self.changed.insert(shard);
        }
        Ok(())
    }

    fn write_shard(&mut self, shard: u32, storage: &dyn Storage) -> io::Result<()> {
        self.refused.insert(shard);
        // Another window may have written it, and been ended before it could leave its mark.
        self.read_shard(shard, storage)?;
        self.changed.remove(&shard);
        while let Some(index) = self.damaged.iter().position(|(it, ..)| *it == shard) {
            let label = copy_aside(storage, "library", &self.damaged[index].1)?;
            let (_, _, cause) = self.damaged.remove(index);
            self.troubles.push(Trouble::SetAside { label, cause, recovery: Recovery::Rest });
        }
        let bytes = self.shard(shard).to_json().to_string().into_bytes();
        storage.write(&name(shard), &bytes)?;
        let checksum = crc32fast::hash(&bytes);
        self.checksums[shard as usize] = Some(checksum);
        let mark = format!("\"{checksum:08x}\"").into_bytes();
        storage.write(MARK, &mark)?;
        self.mark = Some(mark);
        self.refused.remove(&shard);
        Ok(())
    }
}
