//! Saves of every format, whole, partly bad, and from a later release.
//!
//! The release that had format 1 wrote `format-1-played.json` and `format-1-played-on.json`.

use proptest::prelude::*;
use serde_json::{Value, json};
use tercet::assets::Language;
use tercet::rules::{Mode, Record};
use tercet::save::{Climb, Contest, GameName, Origin, Profile, StackWay, SwapWay};
use tercet::screen::Route;

use crate::stack_screen::{self, follow_solution};
use crate::support::{Player, launch_with, ms, read_profile, record, saved, seeded};

pub const TIMED: Contest = Contest::Swap(SwapWay::Timed, Mode::Normal);
const TRAP: Contest = Contest::Stack(StackWay::Trap, Mode::Hard);
pub const PLAYED: &str = include_str!("profiles/format-1-played.json");

#[test]
fn a_profile_of_format_1_opens_whole() {
    let profile = read_profile(include_bytes!("profiles/format-1.json"));
    assert_eq!(
        (profile.settings.language(), profile.settings.hints, profile.settings.relaxed),
        (Some(Language::Chinese), false, true)
    );
    assert_eq!(
        [
            profile.settings.volume.master,
            profile.settings.volume.music,
            profile.settings.volume.effects
        ],
        [80, 35, 100]
    );
    assert_eq!(
        (profile.settings.swap.way, profile.settings.swap.mode),
        (SwapWay::Zen, Mode::Expert)
    );
    assert_eq!(
        (profile.settings.stack.way, profile.settings.stack.mode),
        (StackWay::Trap, Mode::Hard)
    );
    assert_eq!(
        (profile.best_score(TIMED), profile.best_time(TRAP)),
        (Some(1204), Some(ms(183_250)))
    );
    assert_eq!(profile.best_time(Contest::Stack(StackWay::Climb, Mode::Easy)), Some(ms(901_000)));
    let [swap, stack] = GameName::ALL.map(|game| profile.progress(game));
    let games: Vec<_> = GameName::ALL
        .iter()
        .flat_map(|&game| profile.unfinished(Some(game)))
        .map(|(_, it)| it)
        .collect();
    assert_eq!(games.iter().map(|game| game.id.0 % 10).collect::<Vec<_>>(), [2, 1, 4, 3]);
    assert_eq!(games[1].origin, Origin::Daily("2027-01-14".parse().unwrap()));
    assert_eq!(
        games[2].origin,
        Origin::Climb(Climb { seed: 77, stage: 1, earlier_ms: 20_500, ..Climb::default() })
    );
    assert!(games[2].assisted && matches!(games[3].origin, Origin::File(_)));
    let Record::Swap(timed) = record(&games[0].level) else { panic!("a game of Swap") };
    assert_eq!((timed.position().score(), timed.elapsed_ms()), (15, 12_345));
    let totals = swap.log.totals();
    assert_eq!([totals.games, totals.wins, totals.streak, totals.best_streak], [12, 9, 0, 6]);
    assert_eq!(stack.daily.streak("2027-01-15".parse().unwrap()), 2);
    assert_eq!(profile.settings.site.as_deref(), Some("https://example.org/tercet/"));
    assert_eq!(read_profile(profile.to_json().as_bytes()), profile);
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
fn every_game_that_the_release_saved_goes_on_where_it_was() {
    let (old, profile): (Value, _) =
        (serde_json::from_str(PLAYED).unwrap(), read_profile(PLAYED.as_bytes()));
    assert_eq!(profile.progress(GameName::Stack).journey.stars("carrot"), 3);
    for (game, slot, caption) in [
        (GameName::Swap, "current", "Timed · Normal"),
        (GameName::Swap, "replaced", "Daily · 01-15"),
        (GameName::Stack, "current", "Climb 2/3"),
        (GameName::Stack, "replaced", "Shared level"),
    ] {
        let was = &old[format!("{game:?}_progress").to_lowercase()]["games"][slot];
        let is = profile.unfinished(Some(game))[usize::from(slot == "replaced")];
        let mut app = launch_with(profile.clone(), Route::resume(is));
        assert_eq!(app.app.game().unwrap(), record(was["level"].as_str().unwrap()));
        app.app.set_listening(true);
        assert!(app.app.take_reading().unwrap().outline.title.ends_with(caption), "{caption}");
    }

    let mut both = read_profile(include_bytes!("profiles/format-1-played-on.json"));
    let later = both.clone();
    both.join(profile);
    assert_eq!(both.unfinished(None).len(), 4);
    assert_eq!(both.latest_game(), later.latest_game());
}

fn as_format_2(json: &str) -> Value {
    serde_json::from_str(&read_profile(json.as_bytes()).to_json()).unwrap()
}

#[test]
fn format_2_lists_the_games_and_keeps_every_other_key() {
    let (old, new): (Value, _) = (serde_json::from_str(PLAYED).unwrap(), as_format_2(PLAYED));
    assert_eq!(new["format"], 2);
    for (key, value) in old.as_object().unwrap().iter().filter(|(key, _)| *key != "format") {
        if key.ends_with("_progress") {
            assert_eq!(
                (&new[key]["daily"], &new[key]["journey"]),
                (&value["daily"], &value["journey"])
            );
            assert_eq!(new[key]["games"].as_array().unwrap().len(), 2);
        } else {
            assert_eq!(&new[key], value, "{key}");
        }
    }
}

#[test]
fn one_bad_part_costs_only_itself() {
    for whole in [serde_json::from_str(PLAYED).unwrap(), as_format_2(PLAYED)] {
        let game = if whole["format"] == 1 { "current" } else { "0" };
        for (pointer, bad, games_left, is_damage) in [
            ("/language".to_owned(), json!("tlh"), 4, false),
            ("/language".to_owned(), json!(7), 4, true),
            ("/volume/music".to_owned(), json!(-1), 4, true),
            ("/stack/mode".to_owned(), json!("insane"), 4, true),
            ("/swap_progress/daily".to_owned(), json!({ "soon": 1 }), 4, true),
            ("/stack_progress/log/recent".to_owned(), json!([[1, 2, true], "x"]), 4, true),
            (format!("/stack_progress/games/{game}/level"), json!("game = 'chess'"), 4, false),
            (format!("/stack_progress/games/{game}/origin"), json!({ "duel": 3 }), 4, false),
            (format!("/stack_progress/games/{game}/assisted"), json!("yes"), 4, true),
            (format!("/stack_progress/games/{game}/id"), json!(null), 4, true),
            (format!("/stack_progress/games/{game}/level"), json!([]), 3, true),
        ] {
            let mut save: Value = whole.clone();
            *save.pointer_mut(&pointer).unwrap() = bad;
            let (profile, bad_parts) = Profile::from_json(save.to_string().as_bytes()).unwrap();
            let (stars, games) = (
                profile.progress(GameName::Stack).journey.stars("carrot"),
                profile.unfinished(None),
            );
            assert_eq!(
                (stars, games.len(), bad_parts.len()),
                (3, games_left, is_damage.into()),
                "{pointer}"
            );
        }
    }
}

#[test]
fn what_a_later_release_adds_is_carried_through_play() {
    let mut save = as_format_2(PLAYED);
    let added =
        ["/theatre", "/display/outfit", "/stack_progress/rating", "/stack_progress/journey/lane"];
    for pointer in added {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        save.pointer_mut(parent).unwrap()[key] = json!({ "kept": [1, 2] });
    }
    save["language"] = json!("tlh");
    for game in save["stack_progress"]["games"].as_array_mut().unwrap() {
        (game["ghost"], game["origin"]) = (json!(5), json!({ "puzzle": 1800 }));
    }
    let profile = read_profile(save.to_string().as_bytes());
    let mut game =
        launch_with(profile.clone(), Route::resume(profile.unfinished(Some(GameName::Stack))[0]));
    stack_screen::settle(&mut game);
    follow_solution(&mut game, 1);
    let written: Value = serde_json::from_str(&saved(&mut game).to_json()).unwrap();
    assert_ne!(written, save);
    for pointer in added.into_iter().chain(["/language"]) {
        assert_eq!(written.pointer(pointer), save.pointer(pointer), "{pointer}");
    }
    for game in written["stack_progress"]["games"].as_array().unwrap() {
        assert_eq!((&game["ghost"], &game["origin"]), (&json!(5), &json!({ "puzzle": 1800 })));
    }
}

#[test]
fn a_saved_game_that_cannot_be_read_says_so_and_stays() {
    let save = PLAYED.replace("game = \\\"swap\\\"", "game = \\\"chess\\\"");
    let mut game = launch_with(read_profile(save.as_bytes()), Route::Home);
    ["Swap", "Continue"].iter().for_each(|button| game.press(button));
    assert!(game.screen() == "choose-swap" && game.was_told("the saved game"));
    game.press("Close");
    game.press("Unfinished games");
    assert!(game.words().contains("unreadable"));
    assert_eq!(saved(&mut game).unfinished(None).len(), 4);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_read_of_a_mangled_save_is_written_and_read_back(
        is_old: bool,
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"09-\",:[]{}a \xff"[..])), 1..4),
    ) {
        let old = include_str!("profiles/format-1.json");
        let mut bytes = if is_old { old.to_owned() } else { as_format_2(old).to_string() }.into_bytes();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok((profile, _)) = Profile::from_json(&bytes) {
            prop_assert_eq!(read_profile(profile.to_json().as_bytes()), profile);
        }
    }
}
