//! The profile's file in the data folder.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::{fmt, fs};

use etcetera::BaseStrategy;

use crate::profile::{Profile, ProfileError};

const FILE: &str = "profile.json";

/// Something that the player should be told once.
#[derive(Debug)]
pub enum Trouble {
    /// The file was damaged, and now has this path.
    SetAside(PathBuf, ProfileError),
    /// Nothing can be saved in this folder.
    NotSaved(PathBuf, String),
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetAside(path, cause) => {
                write!(f, "{FILE} could not be read, as {cause}; it is kept as {}", path.display())
            }
            Self::NotSaved(folder, cause) => {
                write!(f, "settings and records cannot be saved in {}: {cause}", folder.display())
            }
        }
    }
}

/// Writes on a thread of its own, so that a slow disk never stalls a frame.
pub struct Store {
    writer: Option<(Sender<Profile>, JoinHandle<()>)>,
    troubles: Receiver<Trouble>,
}

impl Store {
    /// Reads the profile from `folder`, or else from the platform's data folder.
    pub fn open(folder: Option<&Path>) -> (Self, Profile) {
        let ((report, troubles), (profiles, unsaved)) = (channel(), channel::<Profile>());
        let usual = || {
            etcetera::base_strategy::choose_native_strategy()
                .map(|home| home.data_dir().join("tercet"))
        };
        let folder = folder.map_or_else(usual, |folder| Ok(folder.to_owned()));
        let read = match &folder {
            Ok(folder) => read(folder, &report),
            Err(error) => Err(Trouble::NotSaved("~".into(), error.to_string())),
        };
        let (profile, folder) = match (read, folder) {
            (Ok(profile), Ok(folder)) => (profile, folder),
            (read, _) => {
                read.err().into_iter().for_each(|trouble| _ = report.send(trouble));
                return (Self { writer: None, troubles }, Profile::default());
            }
        };
        let write_all = move || {
            let mut told = false;
            while let Ok(profile) = unsaved.recv() {
                let latest = unsaved.try_iter().last().unwrap_or(profile);
                if let Err(trouble) = write(&folder, latest, &report)
                    && !std::mem::replace(&mut told, true)
                {
                    _ = report.send(trouble);
                }
            }
        };
        let thread = std::thread::Builder::new().name("store".to_owned()).spawn(write_all);
        (Self { writer: thread.ok().map(|thread| (profiles, thread)), troubles }, profile)
    }

    pub fn save(&self, profile: &Profile) {
        if let Some((profiles, _)) = &self.writer {
            _ = profiles.send(profile.clone());
        }
    }

    pub fn troubles(&self) -> impl Iterator<Item = Trouble> {
        self.troubles.try_iter()
    }

    /// Waits for every save to reach the disk. Later ones are dropped.
    pub fn close(&mut self) {
        if let Some((profiles, thread)) = self.writer.take() {
            drop(profiles);
            _ = thread.join();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

fn not_saved(folder: &Path, cause: impl fmt::Display) -> Trouble {
    Trouble::NotSaved(folder.to_owned(), cause.to_string())
}

/// An error means that the file must not be written over.
fn read(folder: &Path, report: &Sender<Trouble>) -> Result<Profile, Trouble> {
    let path = folder.join(FILE);
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Profile::default()),
        read => read.map_err(|error| not_saved(folder, error))?,
    };
    match Profile::from_json(&bytes) {
        Ok(profile) => Ok(profile),
        Err(newer @ ProfileError::Newer(_)) => {
            Err(not_saved(folder, format_args!("{FILE} is left alone, as {newer}")))
        }
        Err(damage) => {
            let mut names =
                (1..).map(|number| folder.join(format!("profile-damaged-{number}.json")));
            let aside = names.find(|name| !name.exists()).unwrap_or_default();
            fs::rename(&path, &aside).map_err(|error| not_saved(folder, error))?;
            _ = report.send(Trouble::SetAside(aside, damage));
            Ok(Profile::default())
        }
    }
}

/// Replaces the file in one step, so that it is never seen half written.
fn write(folder: &Path, mut profile: Profile, report: &Sender<Trouble>) -> Result<(), Trouble> {
    profile.merge_records(read(folder, report)?);
    let replace = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(profile.to_json()?.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(folder.join(FILE))?;
        Ok(())
    };
    replace().map_err(|error| not_saved(folder, error))
}
