//! The profile's files in the data folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use etcetera::BaseStrategy;

use crate::save::{Keeper, Profile, Storage, Trouble};

/// `chosen`, or else the platform's own place. With no home, the working folder is all there is.
pub fn data_folder(chosen: Option<&Path>) -> PathBuf {
    let usual = || {
        etcetera::base_strategy::choose_native_strategy()
            .map(|home| home.data_dir())
            .unwrap_or_default()
            .join("tercet")
    };
    chosen.map_or_else(usual, Path::to_owned)
}

struct Folder(PathBuf);

impl Folder {
    fn path(&self, name: &str) -> PathBuf {
        self.0.join(self.label(name))
    }

    /// Keeps other windows out until it is dropped. Where that cannot be had, saving goes on without.
    fn lock(&self) -> Option<File> {
        File::create(self.0.join("lock")).ok().filter(|file| file.lock().is_ok())
    }

    fn named(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", self.0.display()))
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|error| self.named(error)),
        }
    }

    /// The draft has one name, so that a process killed while writing leaves no litter behind.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let draft = self.0.join("draft");
        let write = |mut file: File| file.write_all(bytes).and_then(|()| file.sync_all());
        File::create(&draft)
            .and_then(write)
            .and_then(|()| fs::rename(&draft, self.path(name)))
            .map_err(|error| self.named(error))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name))
    }

    fn label(&self, name: &str) -> String {
        format!("{name}.json")
    }
}

/// Writes on a thread of its own, so that a slow disk never stalls a frame.
pub struct Store {
    pub folder: PathBuf,
    writer: Option<(Sender<Profile>, JoinHandle<()>)>,
    troubles: Receiver<Trouble>,
}

impl Store {
    pub fn open(chosen: Option<&Path>) -> (Self, Profile) {
        let ((report, troubles), (profiles, unsaved)) = (channel(), channel::<Profile>());
        let folder = data_folder(chosen);
        let mut keeper = Keeper::new(Folder(folder.clone()));
        let pass_on = {
            let report = report.clone();
            move |keeper: &mut Keeper<Folder>| {
                keeper.take_troubles().into_iter().for_each(|trouble| _ = report.send(trouble))
            }
        };
        let lock = keeper.storage.lock();
        let profile = keeper.load();
        drop(lock);
        pass_on(&mut keeper);

        let write_all = move || {
            while let Ok(profile) = unsaved.recv() {
                // If this fails, so will the write, and that is reported.
                _ = fs::create_dir_all(&keeper.storage.0);
                let _lock = keeper.storage.lock();
                keeper.save(unsaved.try_iter().last().unwrap_or(profile));
                pass_on(&mut keeper);
            }
        };
        let thread = std::thread::Builder::new().name("store".to_owned()).spawn(write_all);
        let writer =
            thread.map_err(|error| report.send(error.into())).ok().map(|thread| (profiles, thread));
        (Self { folder, writer, troubles }, profile)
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
