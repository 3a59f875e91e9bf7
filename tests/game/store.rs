//! The profile and its file.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use proptest::prelude::*;
use tercet::assets::Language;
use tercet::platform::native::Store;
use tercet::rules::{Mode, Record};
use tercet::save::{
    Contest, Ended, GameId, GameName, Keeper, Origin, Profile, StackWay, Storage, SwapWay, Trouble,
};

use crate::support::{ms, seeded};

const TIMED: Contest = Contest::Swap(SwapWay::Timed, Mode::Normal);
const TRAP: Contest = Contest::Stack(StackWay::Trap, Mode::Hard);

#[derive(Default)]
struct Memory {
    entries: RefCell<HashMap<String, Vec<u8>>>,
    full: bool,
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.entries.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.full {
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

/// Opens the folder, saves a best score, and returns what the player would have been told.
fn save_score(folder: &Path, score: u64) -> Vec<Trouble> {
    let (mut store, mut profile) = Store::open(Some(folder));
    profile.submit_score(TIMED, score);
    store.save(&profile);
    store.save(&profile);
    store.close();
    store.troubles().collect()
}

fn best(folder: &Path) -> Option<u64> {
    Store::open(Some(folder)).1.best_score(TIMED)
}

#[test]
fn a_profile_of_format_1_opens_whole() {
    let profile = Profile::from_json(include_bytes!("profiles/format-1.json")).unwrap();
    assert_eq!(
        (profile.language, profile.hints, profile.relaxed),
        (Some(Language::Chinese), false, true)
    );
    assert_eq!(
        [profile.volume.master, profile.volume.music, profile.volume.effects],
        [80, 35, 100]
    );
    assert_eq!((profile.swap.way, profile.swap.mode), (SwapWay::Zen, Mode::Expert));
    assert_eq!((profile.stack.way, profile.stack.mode), (StackWay::Trap, Mode::Hard));
    assert_eq!(
        (profile.best_score(TIMED), profile.best_time(TRAP)),
        (Some(1204), Some(ms(183_250)))
    );
    assert_eq!(profile.best_time(Contest::Stack(StackWay::Climb, Mode::Easy)), Some(ms(901_000)));
    let [swap, stack] = GameName::ALL.map(|game| profile.progress(game));
    let games: Vec<_> = swap.games.games().chain(stack.games.games()).collect();
    assert_eq!(games.iter().map(|game| game.id.0 % 10).collect::<Vec<_>>(), [2, 1, 4, 3]);
    assert_eq!(games[1].origin, Origin::Daily("2027-01-14".parse().unwrap()));
    assert_eq!(games[2].origin, Origin::Climb { seed: 77, stage: 1, earlier_ms: 20_500 });
    assert_eq!((games[2].assisted, &games[3].origin), (true, &Origin::Other));
    let Ok(Record::Swap(timed)) = games[0].record() else { panic!("a game of Swap") };
    assert_eq!((timed.position().score(), timed.elapsed_ms()), (15, 12_345));
    let totals = swap.log.totals();
    assert_eq!([totals.games, totals.wins, totals.streak, totals.best_streak], [12, 9, 0, 6]);
    assert_eq!(stack.daily.streak("2027-01-15".parse().unwrap()), 2);
    assert_eq!(profile.site.as_deref(), Some("https://example.org/tercet/"));
    assert_eq!(Profile::from_json(profile.to_json().unwrap().as_bytes()).unwrap(), profile);
}

#[test]
fn records_are_per_way_and_mode_and_a_tie_is_no_new_best() {
    let mut profile = Profile::default();
    assert_eq!(
        [0, 50, 50, 49, 51].map(|score| profile.submit_score(TIMED, score)),
        [false, true, false, false, true]
    );
    assert_eq!(
        [900, 900, 901, 899].map(|time| profile.submit_time(TRAP, ms(time))),
        [true, false, false, true]
    );
    assert_eq!(profile.best_score(Contest::Swap(SwapWay::Timed, Mode::Hard)), None);
    assert_eq!(profile.best_score(Contest::Swap(SwapWay::Moves, Mode::Normal)), None);
}

#[test]
fn two_windows_keep_each_others_records() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().join("not/there/yet");
    let (mut first, mut profile) = Store::open(Some(&folder));
    assert!(save_score(&folder, 700).is_empty());
    profile.submit_score(TIMED, 300);
    first.save(&profile);
    first.close();
    assert_eq!(best(&folder), Some(700));
}

#[test]
fn a_damaged_file_is_set_aside_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    for (number, damaged) in [(1, "{\"format\": 1, \"vol"), (2, "[]")] {
        fs::write(folder.path().join("profile.json"), damaged).unwrap();
        assert!(matches!(save_score(folder.path(), 5)[..], [Trouble::SetAside(..)]));
        assert_eq!(
            fs::read_to_string(folder.path().join(format!("profile-damaged-{number}.json")))
                .unwrap(),
            damaged
        );
        assert_eq!(best(folder.path()), Some(5));
    }
}

#[test]
fn every_truncation_of_a_save_goes_on_from_the_last_good_copy() {
    let whole = include_bytes!("profiles/format-1.json").trim_ascii_end();
    for length in 0..whole.len() {
        let mut keeper = Keeper::new(Memory::default());
        keeper.storage.write("profile", &whole[..length]).unwrap();
        keeper.storage.write("profile-previous", whole).unwrap();
        let profile = keeper.load();
        assert!(profile.latest_game().unwrap().1.record().is_ok(), "cut at {length}");
        assert!(matches!(keeper.take_troubles()[..], [Trouble::SetAside(..)]));
        assert_eq!(keeper.storage.read("profile-damaged-1").unwrap().unwrap(), whole[..length]);
    }
}

#[test]
fn a_full_disk_gets_one_notice_keeps_the_old_save_and_recovers() {
    let mut keeper = Keeper::new(Memory::default());
    let save = |keeper: &mut Keeper<Memory>, score| {
        let mut profile = Profile::default();
        profile.submit_score(TIMED, score);
        keeper.save(profile);
        Profile::from_json(&keeper.storage.read("profile").unwrap().unwrap())
            .unwrap()
            .best_score(TIMED)
    };
    assert_eq!(save(&mut keeper, 1), Some(1));
    keeper.storage.full = true;
    assert_eq!([2, 3].map(|score| save(&mut keeper, score)), [Some(1); 2]);
    assert!(matches!(keeper.take_troubles()[..], [Trouble::NotSaved(_)]));
    keeper.storage.full = false;
    assert_eq!(save(&mut keeper, 4), Some(4));
}

#[test]
fn logs_join_without_counting_a_game_twice_and_keep_totals_when_they_grow_long() {
    let [mut first, mut second] = [(); 2].map(|()| Profile::default());
    for id in 1..=1500 {
        // Every third game is lost, and the second window sees only the last hundred.
        let ended = Ended(GameId(id), id, id % 3 != 0);
        first.progress_mut(GameName::Swap).log.add(ended);
        if id > 1400 {
            second.progress_mut(GameName::Swap).log.add(ended);
        }
    }
    second.progress_mut(GameName::Swap).log.add(Ended(GameId(2000), 5, true));
    first.merge(second.clone());
    second.merge(first.clone());
    let totals = first.progress(GameName::Swap).log.totals();
    assert_eq!([totals.games, totals.wins, totals.streak, totals.best_streak], [1501, 1001, 1, 2]);
    assert_eq!(first, second);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_mangled_save_is_refused_or_whole(edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"09-\",:[]{}a \xff"[..])), 1..4)) {
        let mut bytes = include_bytes!("profiles/format-1.json").to_vec();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(profile) = Profile::from_json(&bytes) {
            prop_assert!(GameName::ALL.iter().all(|&game| profile.progress(game).games.games().all(|saved| saved.record().is_ok())));
            prop_assert_eq!(Profile::from_json(profile.to_json().unwrap().as_bytes()).unwrap(), profile);
        }
    }
}

#[test]
fn a_file_from_a_newer_release_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (path, newer) =
        (folder.path().join("profile.json"), "{\"format\": 2, \"volume\": \"loud\"}");
    fs::write(&path, newer).unwrap();
    let [trouble] = &save_score(folder.path(), 5)[..] else { panic!("one notice") };
    assert!(trouble.to_string().contains("newer release"), "{trouble}");
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_folder_that_cannot_be_used_gets_one_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(matches!(save_score(file.path(), 5)[..], [Trouble::NotSaved(..)]));
}
