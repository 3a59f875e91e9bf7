//! Keeps the profile in some storage, so that no fault loses what was there.

use std::{fmt, io};

use super::{Profile, ProfileError};
use crate::assets::Text;

const CURRENT: &str = "profile";
const PREVIOUS: &str = "profile-previous";

/// Named entries: files natively, and localStorage in a browser.
pub trait Storage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Whole or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// What a player would see an entry called.
    fn label(&self, name: &str) -> String;
}

/// Something that the player should be told once.
#[derive(Debug)]
pub enum Trouble {
    /// A save was damaged, and is kept under this label.
    SetAside(String, ProfileError),
    /// The save is from a newer release, and nothing is written over it.
    Newer(ProfileError),
    NotSaved(io::Error),
}

impl Trouble {
    pub fn blocks_saving(&self) -> bool {
        !matches!(self, Self::SetAside(..))
    }

    /// The notice for the screen, and its `$what`.
    pub fn notice(&self) -> (Text, &str) {
        match self {
            Self::SetAside(label, _) => (Text::ProfileSetAside, label),
            Self::Newer(_) => (Text::ProfileNewer, ""),
            Self::NotSaved(_) => (Text::ProfileNotSaved, ""),
        }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetAside(label, cause) => {
                write!(f, "a save could not be read, as {cause}; it is kept as {label}")
            }
            Self::Newer(cause) => {
                write!(f, "the save is left alone and nothing is saved, as {cause}")
            }
            Self::NotSaved(cause) => write!(f, "progress cannot be saved: {cause}"),
        }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::NotSaved(error)
    }
}

pub struct Keeper<S> {
    pub storage: S,
    /// The last good save that was read or written, as bytes and as what they mean.
    known: Option<(Vec<u8>, Profile)>,
    troubles: Vec<Trouble>,
    told_of_failure: bool,
}

impl<S: Storage> Keeper<S> {
    pub fn new(storage: S) -> Self {
        Self { storage, known: None, troubles: Vec::new(), told_of_failure: false }
    }

    /// The saved profile, or else the last good copy, or else a new one.
    pub fn load(&mut self) -> Profile {
        let outcome = self.refresh();
        self.note(outcome);
        self.known.as_ref().map(|(_, profile)| profile.clone()).unwrap_or_default()
    }

    /// Saves this, joined with whatever another window has saved meanwhile.
    pub fn save(&mut self, mut profile: Profile) {
        let outcome = self.refresh().and_then(|()| {
            if let Some((bytes, saved)) = &self.known {
                profile.merge(saved.clone());
                if profile == *saved {
                    return Ok(());
                }
                self.storage.write(PREVIOUS, bytes)?;
            }
            let bytes = profile.to_json().map_err(io::Error::from)?.into_bytes();
            self.storage.write(CURRENT, &bytes)?;
            self.known = Some((bytes, profile));
            Ok(())
        });
        self.note(outcome);
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    /// A storage that fails is tried again at every save, but spoken of once.
    fn note(&mut self, outcome: Result<(), Trouble>) {
        if let Err(trouble) = outcome
            && !std::mem::replace(&mut self.told_of_failure, true)
        {
            self.troubles.push(trouble);
        }
    }

    /// Brings `known` up to what is stored. An error means that nothing may be written.
    fn refresh(&mut self) -> Result<(), Trouble> {
        for name in [CURRENT, PREVIOUS] {
            let Some(bytes) = self.storage.read(name)? else { continue };
            if self.known.as_ref().is_some_and(|(known, _)| *known == bytes) {
                return Ok(());
            }
            match Profile::from_json(&bytes) {
                Ok(profile) => {
                    self.known = Some((bytes, profile));
                    return Ok(());
                }
                Err(newer @ ProfileError::Newer(_)) => return Err(Trouble::Newer(newer)),
                // Even if it cannot be moved, the copy behind it is still worth reading.
                Err(damage) => match self.set_aside(name, &bytes) {
                    Ok(label) => self.troubles.push(Trouble::SetAside(label, damage)),
                    Err(error) => {
                        let previous = self.storage.read(PREVIOUS)?;
                        self.known = previous.and_then(|bytes| {
                            Some((bytes.clone(), Profile::from_json(&bytes).ok()?))
                        });
                        return Err(error.into());
                    }
                },
            }
        }
        Ok(())
    }

    fn set_aside(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let mut number = 1;
        while self.storage.read(&format!("{CURRENT}-damaged-{number}"))?.is_some() {
            number += 1;
        }
        let aside = format!("{CURRENT}-damaged-{number}");
        self.storage.write(&aside, bytes)?;
        self.storage.remove(name)?;
        Ok(self.storage.label(&aside))
    }
}
