//! The profile's files in the data folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;

use crate::save::{Keeper, LevelLibrary, Profile, ProfileError, SYNC_INTERVAL, SaveNews, Storage};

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
        let file = File::options().append(true).create(true).open(self.0.join("lock"));
        file.ok().filter(|file| file.lock().is_ok())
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
        let draft = self.0.join("profile.draft");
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

/// What a command that only reads finds in a data folder. Nothing there is touched.
pub fn read_save(folder: &Path) -> io::Result<(Option<Profile>, Option<ProfileError>)> {
    Keeper::new(Folder(folder.to_owned())).read()
}

enum Task {
    Save(Box<Profile>),
    SaveLibrary(LevelLibrary),
    /// Take in other windows' saves, try again what has failed, and answer whether all is saved.
    Sync(Option<Sender<bool>>),
}

/// Reads and writes on a thread of its own, so that a slow disk never stalls a frame.
pub struct Store {
    pub folder: PathBuf,
    tasks: Sender<Task>,
    news: Receiver<SaveNews>,
    last_look: Instant,
}

impl Store {
    pub fn open(chosen: Option<&Path>) -> (Self, Profile) {
        let ((report, news), (tasks, queue)) = (channel(), channel());
        let folder = data_folder(chosen);
        let mut keeper = Keeper::new(Folder(folder.clone()));
        let lock = keeper.storage.lock();
        let profile = keeper.load();
        drop(lock);
        keeper.take_news().into_iter().for_each(|news| _ = report.send(news));

        let thread = std::thread::Builder::new().name("store".to_owned());
        let failures = report.clone();
        if let Err(error) = thread.spawn(move || serve(keeper, &queue, &report)) {
            _ = failures.send(SaveNews::Trouble(error.into()));
        }
        (Self { folder, tasks, news, last_look: Instant::now() }, profile)
    }

    pub fn save(&self, profile: &Profile) {
        _ = self.tasks.send(Task::Save(Box::new(profile.clone())));
    }

    /// Saves these entries of the library, and leaves the others as they are.
    pub fn save_library(&self, entries: LevelLibrary) {
        _ = self.tasks.send(Task::SaveLibrary(entries));
    }

    /// Call it as often as is handy. What other windows have saved comes as news.
    pub fn look_for_changes(&mut self) {
        if self.last_look.elapsed() >= SYNC_INTERVAL {
            self.last_look = Instant::now();
            _ = self.tasks.send(Task::Sync(None));
        }
    }

    pub fn news(&self) -> impl Iterator<Item = SaveNews> {
        self.news.try_iter()
    }

    /// Waits for every save so far, tries once more if one has failed, and says if all are on disk.
    pub fn finish_saving(&self) -> bool {
        let (answer, answered) = channel();
        _ = self.tasks.send(Task::Sync(Some(answer)));
        answered.recv().unwrap_or(false)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.finish_saving();
    }
}

fn serve(mut keeper: Keeper<Folder>, queue: &Receiver<Task>, report: &Sender<SaveNews>) {
    loop {
        // A failed save is tried again even while the game sleeps.
        let patience = if keeper.is_unsaved() { SYNC_INTERVAL } else { Duration::MAX };
        let first = match queue.recv_timeout(patience) {
            Ok(task) => task,
            Err(RecvTimeoutError::Timeout) => Task::Sync(None),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let (mut latest, mut askers, mut has_entries) = (None, Vec::new(), false);
        for task in [first].into_iter().chain(queue.try_iter()) {
            match task {
                Task::Save(profile) => latest = Some(*profile),
                Task::SaveLibrary(entries) => {
                    keeper.add_to_library(entries);
                    has_entries = true;
                }
                Task::Sync(asker) => askers.extend(asker),
            }
        }
        if latest.is_some() || has_entries || keeper.is_unsaved() {
            // If this fails, so will the write, and that is reported.
            _ = fs::create_dir_all(&keeper.storage.0);
        }
        let lock = keeper.storage.lock();
        match latest {
            Some(profile) => keeper.save(profile),
            None => keeper.sync(),
        }
        drop(lock);
        keeper.take_news().into_iter().for_each(|news| _ = report.send(news));
        askers.into_iter().for_each(|asker| _ = asker.send(!keeper.is_unsaved()));
    }
}
