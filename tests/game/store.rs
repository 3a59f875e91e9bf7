//! The save's files: damage, outages and a newer release's save.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;
use std::{fs, io};

use tercet::platform::native::Store;
use tercet::save::{Keeper, Profile, Recovery, SaveNews, Storage, Trouble};

use crate::save_formats::{PLAYED, TIMED};
use crate::support::{ms, read_profile};

/// Clones share their entries, as two tabs do.
#[derive(Clone, Default)]
pub struct Memory {
    pub entries: Rc<RefCell<HashMap<String, Vec<u8>>>>,
    pub is_full: Rc<Cell<bool>>,
    /// In bytes, over all entries.
    quota: Option<usize>,
}

impl Memory {
    pub fn with_quota(bytes: usize) -> Self {
        Self { quota: Some(bytes), ..Self::default() }
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.entries.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let others = self
            .entries
            .borrow()
            .iter()
            .filter(|it| it.0 != name)
            .map(|it| it.1.len())
            .sum::<usize>();
        if self.is_full.get() || self.quota.is_some_and(|quota| others + bytes.len() > quota) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.entries.borrow_mut().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.entries.borrow_mut().remove(name);
        Ok(())
    }

    fn label(&self, name: &str) -> String {
        name.to_owned()
    }
}

fn troubles(news: impl IntoIterator<Item = SaveNews>) -> Vec<Trouble> {
    let trouble = |news| if let SaveNews::Trouble(trouble) = news { Some(trouble) } else { None };
    news.into_iter().filter_map(trouble).collect()
}

/// Opens the folder, saves a best score, and returns what the player would have been told.
fn save_score(folder: &Path, score: u64) -> Vec<Trouble> {
    let (store, mut profile) = Store::open(Some(folder));
    profile.submit_score(TIMED, score);
    store.save(&profile);
    store.save(&profile);
    store.finish_saving();
    troubles(store.news())
}

fn best(folder: &Path) -> Option<u64> {
    Store::open(Some(folder)).1.best_score(TIMED)
}

#[test]
fn two_windows_keep_each_others_records() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().join("not/there/yet");
    let (first, mut profile) = Store::open(Some(&folder));
    assert!(save_score(&folder, 700).is_empty());
    profile.submit_score(TIMED, 300);
    first.save(&profile);
    assert!(first.finish_saving());
    assert!(
        first
            .news()
            .any(|it| matches!(it, SaveNews::Stored(all) if all.best_score(TIMED) == Some(700)))
    );
    assert_eq!(best(&folder), Some(700));
}

#[test]
fn a_damaged_file_is_set_aside_and_the_player_is_told_what_is_left() {
    let partly_bad = PLAYED.replace("\"hints\":true", "\"hints\":3");
    let cases = [
        ("{\"format\": 1, \"vol", Recovery::Afresh),
        (&partly_bad, Recovery::Rest),
        ("[]", Recovery::LastGood),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (number, (damaged, expected)) in (1..).zip(cases) {
        fs::write(folder.path().join("profile.json"), damaged).unwrap();
        let told = save_score(folder.path(), number);
        assert!(
            matches!(told[..], [Trouble::SetAside { recovery, .. }] if recovery == expected),
            "{told:?}"
        );
        let aside =
            fs::read_to_string(folder.path().join(format!("profile-damaged-{number}.json")));
        assert_eq!((aside.unwrap().as_str(), best(folder.path())), (damaged, Some(number)));
    }
    assert_eq!(Store::open(Some(folder.path())).1.unfinished(None).len(), 4);
}

#[test]
fn every_truncation_of_a_save_goes_on_from_the_last_good_copy() {
    let (whole, expected) = (PLAYED.as_bytes(), read_profile(PLAYED.as_bytes()));
    for length in (0..whole.len()).step_by(7) {
        let mut keeper = Keeper::new(Memory::default());
        keeper.storage.write("profile", &whole[..length]).unwrap();
        keeper.storage.write("profile-previous", whole).unwrap();
        assert!(keeper.load() == expected, "cut at {length}");
        assert!(matches!(troubles(keeper.take_news())[..], [Trouble::SetAside { .. }]));
        assert_eq!(keeper.storage.read("profile-damaged-1").unwrap().unwrap(), whole[..length]);
    }
}

#[test]
fn a_save_that_fits_the_storage_only_once_is_still_written() {
    let mut profile = read_profile(PLAYED.as_bytes());
    let mut keeper =
        Keeper::new(Memory { quota: Some(profile.to_json().len() * 3 / 2), ..Memory::default() });
    for score in 1..4 {
        profile.submit_score(TIMED, score);
        keeper.save(profile.clone());
        assert_eq!(crate::two_windows::stored(&keeper.storage), profile);
    }
    assert!(troubles(keeper.take_news()).is_empty());
}

#[test]
fn a_game_too_large_for_the_storage_costs_nothing_else() {
    let mut profile = read_profile(PLAYED.as_bytes());
    let quota = profile.to_json().len() * 3;
    let storage = Memory { quota: Some(quota), ..Memory::default() };
    let (mut first, mut second) = (Keeper::new(storage.clone()), Keeper::new(storage.clone()));
    first.save(profile.clone());
    let large = serde_json::json!({
        "format": 2,
        "stack_progress": {"games": [{"id": 7, "level": "#".repeat(quota)}]},
    });
    profile.join(read_profile(large.to_string().as_bytes()));
    profile.submit_score(TIMED, 900_000);
    first.save(profile.clone());
    let mut elsewhere = second.load();
    assert_eq!((elsewhere.best_score(TIMED), elsewhere.unfinished(None).len()), (Some(900_000), 4));

    elsewhere.submit_score(TIMED, 900_001);
    second.save(elsewhere);
    let here = first.load();
    assert_eq!((here.best_score(TIMED), here.unfinished(None).len()), (Some(900_001), 5));
    assert!(first.is_unsaved());
}

#[test]
fn a_failed_save_is_tried_again_by_itself_and_at_exit() {
    for waits in [true, false] {
        let folder = tempfile::tempdir().unwrap();
        let (draft, save) =
            (folder.path().join("profile.draft"), folder.path().join("profile.json"));
        fs::create_dir(&draft).unwrap();
        let (store, mut profile) = Store::open(Some(folder.path()));
        profile.submit_score(TIMED, 5);
        store.save(&profile);
        assert!(!store.finish_saving());
        assert!(matches!(troubles(store.news())[..], [Trouble::NotSaved(_)]));
        fs::remove_dir(&draft).unwrap();
        if waits {
            let is_saved = (0..600).any(|_| {
                std::thread::sleep(ms(50));
                store.news().any(|news| matches!(news, SaveNews::Saved))
            });
            assert!(is_saved && save.exists());
        }
        drop(store);
        assert_eq!(best(folder.path()), Some(5));
    }
}

#[test]
fn progress_is_kept_beside_a_newer_releases_save_and_joined_later() {
    let folder = tempfile::tempdir().unwrap();
    let (path, newer) =
        (folder.path().join("profile.json"), "{\"format\": 3, \"volume\": \"loud\"}");
    fs::write(&path, newer).unwrap();
    assert!(matches!(save_score(folder.path(), 5)[..], [Trouble::Newer { .. }]));
    assert_eq!(
        (fs::read_to_string(&path).unwrap().as_str(), best(folder.path())),
        (newer, Some(5))
    );

    fs::write(&path, PLAYED).unwrap();
    drop(Store::open(Some(folder.path())));
    let joined = read_profile(&fs::read(path).unwrap());
    assert_eq!((joined.best_score(TIMED), joined.unfinished(None).len()), (Some(5), 4));
    assert!(!folder.path().join("profile-format-2.json").exists());
}

/// The release with format 1 reads the save before each write, and writes nothing if the first
/// entry that it finds has a higher format.
#[test]
fn an_old_release_that_is_still_open_finds_a_format_that_it_leaves_alone() {
    let mut keeper = Keeper::new(Memory::default());
    keeper.storage.write("profile", PLAYED.as_bytes()).unwrap();
    let mut profile: Profile = keeper.load();
    assert_eq!(keeper.storage.read("profile").unwrap().unwrap(), PLAYED.as_bytes());
    profile.submit_score(TIMED, 5);
    keeper.save(profile);
    let written: serde_json::Value =
        serde_json::from_slice(&keeper.storage.read("profile").unwrap().unwrap()).unwrap();
    assert_eq!(written["format"], 2);
}

#[test]
fn a_folder_that_cannot_be_used_gets_one_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(matches!(save_score(file.path(), 5)[..], [Trouble::NotSaved(..)]));
}
