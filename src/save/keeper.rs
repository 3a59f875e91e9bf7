//! Keeps the profile in some storage, so that no fault and no other window loses any of it.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::time::Duration;

use super::file::FORMAT;
use super::library::LibraryKeeper;
use super::{GameId, LevelLibrary, Profile, ProfileError};

const CURRENT: &str = "profile";
const PREVIOUS: &str = "profile-previous";
/// Where progress goes while a newer release's save has the usual name. The next copy that can
/// read both joins them.
const BESIDE: &str = "profile-format-2";
const _: () =
    assert!(FORMAT == 2, "a new format needs a name of its own, and still joins this one");

/// How often a running game looks for other windows' saves, and tries a failed save again.
pub const SYNC_INTERVAL: Duration = Duration::from_secs(1);

/// Named entries: files natively, and localStorage in a browser.
pub trait Storage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Whole or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// What a player would see an entry called.
    fn label(&self, name: &str) -> String;
}

#[derive(Debug)]
pub enum SaveNews {
    /// The storage held something that this copy lacked. Here is all of the profile, with those
    /// entries of the library that have changed.
    Stored(Box<Profile>),
    Trouble(Trouble),
    /// Everything is saved again, after [`Trouble::NotSaved`].
    Saved,
}

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("a save could not be read, as {cause}; it is kept as {label}, and {recovery}")]
    SetAside { label: String, cause: ProfileError, recovery: Recovery },
    #[error("the save is from a newer release, so progress is kept beside it as {label}")]
    Newer { label: String },
    /// It is reported once for each outage.
    #[error("progress cannot be saved: {0}")]
    NotSaved(#[from] io::Error),
}

/// What the game goes on from after a save was damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Recovery {
    #[error("the rest of it is used")]
    Rest,
    #[error("the last good one is used")]
    LastGood,
    #[error("progress starts afresh")]
    Afresh,
}

/// An entry as it was last read or written.
struct Entry {
    bytes: Vec<u8>,
    /// What could be read of it.
    profile: Option<Profile>,
    fault: Option<ProfileError>,
}

impl Entry {
    fn new(bytes: Vec<u8>) -> Self {
        let (profile, fault) = match Profile::from_json(&bytes) {
            Ok((profile, bad_parts)) => {
                let fault = bad_parts.first().map(|part| format!("at {part}"));
                (Some(profile), fault.map(ProfileError::Damaged))
            }
            Err(error) => (None, Some(error)),
        };
        Self { bytes, profile, fault }
    }

    fn is_newer(&self) -> bool {
        matches!(self.fault, Some(ProfileError::Newer(_)))
    }
}

pub struct Keeper<S> {
    pub storage: S,
    /// All that this copy has been given or has read, but for the library.
    profile: Profile,
    library: LibraryKeeper,
    entries: BTreeMap<&'static str, Entry>,
    /// Games that the storage had no room for.
    left_out: BTreeSet<GameId>,
    news: Vec<SaveNews>,
    is_unsaved: bool,
    has_told_of_newer: bool,
}

impl<S: Storage> Keeper<S> {
    pub fn new(storage: S) -> Self {
        let (profile, entries, left_out, news, is_unsaved, has_told_of_newer) = Default::default();
        let library = LibraryKeeper::default();
        Self { storage, profile, library, entries, left_out, news, is_unsaved, has_told_of_newer }
    }

    /// Reads the save and writes nothing. Gives what could be read, if anything, and the first
    /// fault.
    pub fn read(&mut self) -> io::Result<(Option<Profile>, Option<ProfileError>)> {
        self.read_entries()?;
        let is_found = self.entries.values().any(|entry| entry.profile.is_some())
            || !self.library.library.is_blank();
        let fault = self.entries.values().find_map(|entry| entry.fault.clone());
        Ok((is_found.then(|| self.whole()), fault.or_else(|| self.library.fault())))
    }

    /// The profile to start a game with. Damaged saves are set aside.
    pub fn load(&mut self) -> Profile {
        self.sync();
        self.news.retain(|news| !matches!(news, SaveNews::Stored(_)));
        self.whole()
    }

    fn whole(&self) -> Profile {
        Profile { library: self.library.library.clone(), ..self.profile.clone() }
    }

    /// Saves this, joined with whatever another window has saved meanwhile.
    pub fn save(&mut self, profile: Profile) {
        let known = std::mem::replace(&mut self.profile, profile);
        self.profile.join_stored(known);
        self.sync();
    }

    /// The next [`save`](Self::save) or [`sync`](Self::sync) stores these entries of the library.
    pub fn add_to_library(&mut self, entries: LevelLibrary) {
        self.library.add(entries);
    }

    /// Takes in what other windows have saved, and writes whatever the storage lacks.
    pub fn sync(&mut self) {
        let outcome = self.read_entries().and_then(|()| {
            // The profile goes first, as it has the first claim to any room.
            self.write_entries().and(self.library.write(&self.storage))
        });
        self.news.extend(self.library.troubles.drain(..).map(SaveNews::Trouble));
        if !self.library.news.is_empty() {
            let library = self.library.library.part(self.library.news.drain(..));
            self.news.push(SaveNews::Stored(Box::new(Profile { library, ..self.profile.clone() })));
        }
        let was_unsaved = std::mem::replace(&mut self.is_unsaved, outcome.is_err());
        match outcome {
            Ok(()) if was_unsaved => self.news.push(SaveNews::Saved),
            Err(error) if !was_unsaved => self.news.push(SaveNews::Trouble(error.into())),
            Ok(()) | Err(_) => {}
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    pub fn take_news(&mut self) -> Vec<SaveNews> {
        std::mem::take(&mut self.news)
    }

    fn read_entries(&mut self) -> io::Result<()> {
        self.read_entry(CURRENT)?;
        match self.entries.get(CURRENT) {
            Some(entry) if entry.fault.is_none() || entry.is_newer() => {
                self.entries.remove(PREVIOUS);
            }
            Some(_) | None => self.read_entry(PREVIOUS)?,
        }
        self.read_entry(BESIDE)?;
        // An import brings a library, and so does an export that was copied in as the save.
        self.library.add(std::mem::take(&mut self.profile.library));
        self.library.read(&self.storage)
    }

    fn read_entry(&mut self, name: &'static str) -> io::Result<()> {
        let Some(bytes) = self.storage.read(name)? else {
            self.entries.remove(name);
            return Ok(());
        };
        if self.entries.get(name).is_none_or(|known| known.bytes != bytes) {
            let entry = Entry::new(bytes);
            if let Some(mut stored) = entry.profile.clone() {
                // A join would take their absence to mean that they had ended.
                for (game, saved) in self.profile.unfinished(None) {
                    if self.left_out.contains(&saved.id) {
                        stored.progress_mut(game).unfinished.insert(saved.clone());
                    }
                }
                // A second entry adds progress, and only those settings that it has newer.
                if name != CURRENT
                    && self.entries.get(CURRENT).is_some_and(|it| it.profile.is_some())
                {
                    std::mem::swap(&mut self.profile, &mut stored);
                }
                self.profile.join_stored(stored);
                self.news.push(SaveNews::Stored(Box::new(self.profile.clone())));
            }
            self.entries.insert(name, entry);
        }
        Ok(())
    }

    fn write_entries(&mut self) -> io::Result<()> {
        for name in [CURRENT, PREVIOUS, BESIDE] {
            self.set_aside_if_damaged(name)?;
        }
        let is_beside = self.entries.values().any(Entry::is_newer);
        if is_beside && !std::mem::replace(&mut self.has_told_of_newer, true) {
            self.news.push(SaveNews::Trouble(Trouble::Newer { label: self.storage.label(BESIDE) }));
        }
        let name = if is_beside { BESIDE } else { CURRENT };
        let old = self.entries.get(name);
        if *old.and_then(|old| old.profile.as_ref()).unwrap_or(&Profile::default()) != self.profile
        {
            let (bytes, backup) = (self.profile.to_json().into_bytes(), old.filter(|_| !is_beside));
            let backed_up = backup.map_or(Ok(()), |old| self.storage.write(PREVIOUS, &old.bytes));
            let mut written = backed_up.and_then(|()| self.storage.write(name, &bytes));
            if backup.is_some() && is_full(&written) {
                // The save matters more than the copy of the one before.
                _ = self.storage.remove(PREVIOUS);
                written = self.storage.write(name, &bytes);
            }
            if is_full(&written) {
                self.write_what_fits(name);
            }
            written?;
            self.left_out.clear();
            let profile = Some(self.profile.clone());
            self.entries.insert(name, Entry { bytes, profile, fault: None });
        }
        if !is_beside && self.entries.contains_key(BESIDE) {
            self.storage.remove(BESIDE)?;
        }
        Ok(())
    }

    /// Leaves out games that were never stored, the largest first, so that they cost nothing else.
    fn write_what_fits(&mut self, name: &'static str) {
        let stored = self.entries.get(name).and_then(|entry| entry.profile.as_ref());
        let held = stored.map(|stored| stored.unfinished(None)).unwrap_or_default();
        let mut new = self.profile.unfinished(None);
        new.retain(|(_, saved)| held.iter().all(|(_, held)| held.id != saved.id));
        new.sort_by_key(|(_, saved)| std::cmp::Reverse(saved.level.len()));
        let mut rest = self.profile.clone();
        for (game, saved) in new {
            rest.progress_mut(game).unfinished.remove(saved.stamp);
            self.left_out.insert(saved.id);
            if stored == Some(&rest) {
                return;
            }
            let bytes = rest.to_json().into_bytes();
            if self.storage.write(name, &bytes).is_ok() {
                self.entries.insert(name, Entry { bytes, profile: Some(rest), fault: None });
                return;
            }
        }
    }

    fn set_aside_if_damaged(&mut self, name: &str) -> io::Result<()> {
        let Some(entry) = self.entries.get(name).filter(|it| !it.is_newer()) else { return Ok(()) };
        let Some(cause) = entry.fault.clone() else { return Ok(()) };
        let label = copy_aside(&self.storage, CURRENT, &entry.bytes)?;
        // What could be read of it takes its place in one step, so that a kill here loses nothing.
        let recovery = if entry.profile.is_some() {
            self.storage.write(name, self.profile.to_json().as_bytes())?;
            Recovery::Rest
        } else {
            self.storage.remove(name)?;
            if self.profile == Profile::default() { Recovery::Afresh } else { Recovery::LastGood }
        };
        self.entries.remove(name);
        self.news.push(SaveNews::Trouble(Trouble::SetAside { label, cause, recovery }));
        Ok(())
    }
}

/// Stores what could not be read under a name of its own, and returns that as a player would see it.
pub(super) fn copy_aside(storage: &dyn Storage, stem: &str, bytes: &[u8]) -> io::Result<String> {
    let mut number = 1;
    while storage.read(&format!("{stem}-damaged-{number}"))?.is_some() {
        number += 1;
    }
    let aside = format!("{stem}-damaged-{number}");
    storage.write(&aside, bytes).map(|()| storage.label(&aside))
}

fn is_full(written: &io::Result<()>) -> bool {
    written.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::StorageFull)
}
