//! The Workshop's library in storage, between two windows, and through an export.

use proptest::prelude::*;
use tercet::rules::Label;
use tercet::save::GameName::Stack;
use tercet::save::{Keeper, LevelId, LevelLibrary, PlayerData, SaveNews, Storage, Trouble};

use crate::save_formats::TIMED;
use crate::store::Memory;
use crate::support::{ROW, read_profile, record, seeded};

/// A running game's save, driven as a platform drives it.
struct Window {
    player: PlayerData,
    keeper: Keeper<Memory>,
}

impl Window {
    fn open(storage: &Memory, entropy: u64) -> Self {
        let mut keeper = Keeper::new(storage.clone());
        Self { player: PlayerData::new(keeper.load(), entropy), keeper }
    }

    fn sync(&mut self) -> Vec<Trouble> {
        self.keeper.add_to_library(self.player.take_library_changes().unwrap_or_default());
        match self.player.take_changed_profile() {
            Some(profile) => self.keeper.save(profile.clone()),
            None => self.keeper.sync(),
        }
        let mut troubles = Vec::new();
        for news in self.keeper.take_news() {
            match news {
                SaveNews::Stored(stored) => self.player.join_stored(*stored),
                SaveNews::Trouble(trouble) => troubles.push(trouble),
                SaveNews::Saved => {}
            }
        }
        troubles
    }

    fn draft(&mut self, text: &str) -> LevelId {
        self.player.new_draft(Stack, &Label::new("Li's “月”！", ""), text.to_owned())
    }

    fn export(&self) -> String {
        self.player.export().to_json()
    }

    fn import(&mut self, export: &str) {
        self.player.import(read_profile(export.as_bytes()));
    }

    fn texts(&self) -> Vec<&str> {
        texts(self.player.library())
    }
}

fn texts(library: &LevelLibrary) -> Vec<&str> {
    let mut texts = Vec::from_iter(library.iter().map(|(_, entry)| entry.text.as_str()));
    texts.sort_unstable();
    texts
}

#[test]
fn an_edit_writes_one_shard_and_a_move_writes_none() {
    let storage = Memory::default();
    let mut window = Window::open(&storage, 1);
    let ids = Vec::from_iter((0..300).map(|number| window.draft(&format!("draft {number}"))));
    window.sync();
    let written = |window: &mut Window| {
        let before = storage.entries.borrow().clone();
        window.sync();
        let after = storage.entries.borrow();
        let mut names =
            Vec::from_iter(after.keys().filter(|it| before.get(*it) != after.get(*it)).cloned());
        names.sort_unstable();
        names
    };

    window.player.save_draft(ids[7], "draft 7", "edited".to_owned());
    let names = written(&mut window);
    assert!(
        matches!(&names[..], [shard, mark] if shard.starts_with("library-") && mark == "library-mark")
    );
    window.player.profile_mut().submit_score(TIMED, 5);
    assert_eq!(written(&mut window), ["profile"]);
    assert!(!String::from_utf8_lossy(&storage.entries.borrow()["profile"]).contains("draft"));

    let later = Window::open(&storage, 2);
    assert_eq!(later.player.library(), window.player.library());
    let entry = later.player.library().get(ids[7]).unwrap();
    assert_eq!((entry.text.as_str(), entry.title()), ("edited", "Li's “月”！"));
}

#[test]
fn a_draft_that_two_windows_edit_is_kept_twice_whether_or_not_they_have_met() {
    for has_met in [false, true] {
        let storage = Memory::default();
        let mut first = Window::open(&storage, 1);
        let id = first.draft("start");
        first.sync();
        let mut second = Window::open(&storage, 2);
        first.player.save_draft(id, "start", "left".to_owned());
        first.sync();
        if has_met {
            second.sync();
        }
        second.player.save_draft(id, "start", "right".to_owned());
        second.sync();
        first.sync();
        for window in [&first, &second, &Window::open(&storage, 3)] {
            assert_eq!(window.texts(), ["left", "right"], "has met: {has_met}");
        }
    }
}

#[test]
fn a_deletion_outlasts_an_older_export_but_not_an_edit_that_it_never_saw() {
    let [mut home, mut away] = [1, 2].map(|entropy| Window::open(&Memory::default(), entropy));
    let [dropped, edited] = ["dropped", "edited"].map(|text| home.draft(text));
    let old = home.export();
    away.import(&old);
    away.player.save_draft(edited, "edited", "edited more".to_owned());
    home.player.delete(dropped);
    home.player.delete(edited);
    home.import(&old);
    assert_eq!(home.texts(), [""; 0]);

    away.import(&home.export());
    home.import(&away.export());
    assert_eq!([home.texts(), away.texts()], [["edited more"]; 2]);
}

#[test]
fn a_level_received_on_two_devices_is_kept_once_with_the_better_results() {
    let [mut home, mut away] = [1, 2].map(|entropy| Window::open(&Memory::default(), entropy));
    let id = home.player.receive_level(&record(ROW));
    assert_eq!([&mut home, &mut away].map(|it| it.player.receive_level(&record(ROW))), [id; 2]);
    home.player.submit_to_library(id, 0, 3, Some(9000));
    away.player.submit_to_library(id, 0, 2, Some(7000));
    home.import(&away.export());
    let entries =
        Vec::from_iter(home.player.library().iter().map(|(_, it)| (it.stars[0], it.best)));
    assert_eq!(entries, [(3, Some(7000))]);
}

#[test]
fn a_full_storage_is_reported_and_loses_nothing_and_a_deletion_makes_room() {
    let storage = Memory::with_quota(9000);
    let mut window = Window::open(&storage, 1);
    let [first, second] = ["a", "b"].map(|letter| letter.repeat(5000));
    let id = window.draft(&first);
    assert!(window.sync().is_empty());
    window.draft(&second);
    assert!(matches!(window.sync()[..], [Trouble::NotSaved(_)]));
    window.player.profile_mut().submit_score(TIMED, 5);
    window.sync();
    let meanwhile = Window::open(&storage, 2);
    assert_eq!(meanwhile.texts(), [&first]);
    assert_eq!(meanwhile.player.profile().best_score(TIMED), Some(5), "progress is still saved");
    assert_eq!(texts(&read_profile(window.export().as_bytes()).library), [&first, &second]);

    window.player.delete(id);
    window.sync();
    assert!(!window.keeper.is_unsaved());
    assert_eq!(Window::open(&storage, 3).texts(), [&second]);
}

#[test]
fn a_damaged_shard_is_set_aside_and_what_can_be_read_of_it_is_used() {
    let storage = Memory::default();
    let shard = br#"{"64": {"text": "kept", "game": "stack", "later": 1}, "128": {"text": 5}}"#;
    storage.write("library-00", shard).unwrap();
    storage.write("library-01", b"{\"cut").unwrap();
    let mut window = Window::open(&storage, 1);
    assert!(matches!(window.sync()[..], [Trouble::SetAside { .. }, Trouble::SetAside { .. }]));
    assert_eq!(storage.read("library-damaged-1").unwrap().unwrap(), shard);

    let mut later = Window::open(&storage, 2);
    assert!(later.sync().is_empty());
    assert_eq!(later.texts(), ["kept"]);
    assert!(later.export().contains(r#""later":1"#), "a later release's key is kept");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn windows_end_alike_and_every_text_that_nobody_replaced_is_there(
        steps in prop::collection::vec((0..3_usize, 0..6_u8, 0..9_usize), 1..40),
    ) {
        let storage = Memory::default();
        let mut windows = [1, 2, 3].map(|entropy| Window::open(&storage, entropy));
        let mut wanted = Vec::new();
        for (number, (which, step, pick)) in steps.into_iter().enumerate() {
            let (window, text) = (&mut windows[which], format!("text {number}"));
            let held = Vec::from_iter(window.player.library().iter().map(|(id, it)| (id, it.text.clone())));
            match (step, held.get(pick % held.len().max(1))) {
                (0 | 1, _) => _ = window.sync(),
                (2, Some((id, old))) => {
                    window.player.delete(*id);
                    wanted.retain(|it| it != old);
                }
                (3 | 4, Some((id, old))) => {
                    window.player.save_draft(*id, old, text.clone());
                    wanted.retain(|it| it != old);
                    wanted.push(text);
                }
                _ => {
                    window.draft(&text);
                    wanted.push(text);
                }
            }
        }
        for _ in 0..3 {
            windows.iter_mut().for_each(|window| _ = window.sync());
        }
        let later = Window::open(&storage, 4);
        prop_assert!(windows.iter().all(|window| window.texts() == later.texts()));
        prop_assert!(wanted.iter().all(|text| later.texts().contains(&text.as_str())));
    }
}
