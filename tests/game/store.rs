//! The profile and its file.

use std::fs;
use std::path::Path;

use tercet::assets::Language;
use tercet::platform::native::{Store, Trouble};
use tercet::profile::{Contest, Profile, StackWay, SwapWay};
use tercet::rules::Mode;

use crate::support::ms;

const TIMED: Contest = Contest::Swap(SwapWay::Timed, Mode::Normal);
const TRAP: Contest = Contest::Stack(StackWay::Trap, Mode::Hard);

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
