//! Each achievement is earned by what it names, and not by a near miss.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tercet::assets::{Campaign, Sfx};
use tercet::play::achievements::{ACHIEVEMENTS, earned_in};
use tercet::rules::Record;
use tercet::save::{
    Attempt, CustomSwap, GameName, Help, LevelId, Origin, PlayerData, Profile, SwapDeal,
};
use tercet::screen::{Route, Viewing};

use crate::market::RELEASED;
use crate::support::{Player, launch, launch_with, ms, read_profile, record, relaunch};
use crate::swap_screen::make;

/// Rows of a grid, and moves, are separated by `/` and by spaces.
fn swap(keys: &str, board: &str, moves: &str) -> Record {
    let (board, played) =
        (board.replace('/', "\n"), json!(Vec::from_iter(moves.split_whitespace())));
    record(&format!(
        "format = 2\ngame = 'swap'\nkinds = 8\n{keys}\nboard = '''\n{board}'''\nplayed = {played}"
    ))
}

fn in_moves(board: &str, moves: &str) -> Record {
    swap("move_limit = 9", board, moves)
}

/// Tiles of these kinds, all free. With no `moves` they are picked in order.
fn stack(keys: &str, kinds: &str, moves: &str) -> Record {
    let tile =
        |(at, kind): (usize, char)| [at % 10 * 8, at / 10 * 8, 0, kind as usize - '0' as usize];
    let tiles = json!(Vec::from_iter(kinds.chars().enumerate().map(tile)));
    let played = match moves {
        "" => json!(Vec::from_iter((0..kinds.len()).map(|tile| tile.to_string()))),
        _ => json!(Vec::from_iter(moves.split_whitespace())),
    };
    record(&format!("format = 2\ngame = 'stack'\n{keys}\ntiles = {tiles}\nplayed = {played}"))
}

fn journey(game: &Record) -> Attempt {
    Attempt::new(GameName::of(game), Origin::Journey("any".to_owned()))
}

fn two_specials(pair: &str) -> Record {
    in_moves(&format!("{pair} 1/1 2 3/2 3 1"), "0,0-0,1")
}

/// Each id, with a game that earns it and one that just does not.
fn games() -> Vec<(&'static str, [Record; 2])> {
    let top_row = |keys: &str| swap(keys, "1 1 2/3 4 1/4 3 5", "1,2-0,2");
    let cascade = |rounds| {
        top_row(&format!("move_limit = 9\nrefill = [{}6, 7, 8]", "1, 1, 1, ".repeat(rounds)))
    };
    let won_of = |limit| top_row(&format!("move_limit = {limit}\ngoals = {{ kind1 = 3 }}"));
    let mist = |moves| {
        let keys = "move_limit = 9\ngoals = { mist = 'all' }\nrefill = [6, 7, 8]";
        swap(keys, "~ 2 3 1 1 2/2 3 4 2 3 1/* * 2 3 4 3", moves)
    };
    let frost = |first| {
        let keys = format!(
            "move_limit = 9\nrefill = 'none'\nfrost = '''\n{first} 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1'''"
        );
        swap(&keys, "@ @ 1 2 3/1 2 3 1 2/2 3 1 2 3", "0,0-0,1")
    };
    let revived = |moves| stack("tray = 3", "123112233", moves);
    let gated = |first| {
        let keys = "move_limit = 9\ngates = '''\n. . . a\n. . . .\n1 . . .'''";
        swap(keys, &format!("1 2 3 4/2 3 1 5/{first} 1 2 |"), "2,3")
    };
    let streamed = |last| {
        let keys = "move_limit = 9\nrefill = [6, 7, 8, 5]\nstream = '''\n. . . .\n. . . .\n. . > v\n. . ^ <'''";
        swap(keys, &format!("1 1 2 4/3 4 1 3/4 3 7 {last}/5 5 6 5"), "1,2-0,2")
    };
    let lit =
        |count| top_row(&format!("move_limit = 9\nincense = '''\n{count} . .\n. . .\n. . .'''"));
    let tied = |kinds| stack("ribbons = [[4, 5]]", kinds, "0 1 2 3 4");
    let locked = |moves| stack("keys = [[0, 1]]\nlocks = [[3, 1]]", "111222", moves);
    vec![
        (
            "air-mail",
            ["f -", "f f"].map(|pair| {
                swap(
                    "move_limit = 9\nfireflies = true",
                    &format!("{pair} 1 2/1 2 3 4/2 3 1 5/3 1 2 6"),
                    "0,0-0,1",
                )
            }),
        ),
        ("moonwalk", ["*", "4"].map(gated)),
        ("with-the-flow", [5, 8].map(streamed)),
        ("nick-of-time", [1, 2].map(lit)),
        ("double-knot", ["112212333", "112312233"].map(tied)),
        ("locksmith", ["", "0 undo 0 1 2 3 4 5"].map(locked)),
        (
            "five-in-a-row",
            [1, 5].map(|last| in_moves(&format!("1 1 2 1 {last}/3 4 1 4 3/4 3 4 3 4"), "1,2-0,2")),
        ),
        ("crossfire", ["- |", "- *"].map(two_specials)),
        ("big-bang", ["* *", "* |"].map(two_specials)),
        ("clean-sweep", ["@ @", "@ *"].map(two_specials)),
        (
            "chain-reaction",
            ["-", "5"].map(|last| in_moves(&format!("- - - - {last}/1 2 3 1 2/2 3 1 2 3"), "0,0")),
        ),
        ("waterfall", [5, 4].map(cascade)),
        ("last-move", [1, 2].map(won_of)),
        ("moves-to-spare", [13, 12].map(won_of)),
        ("clear-skies", ["2,0-2,1", "1,5-0,5 2,0-2,1"].map(mist)),
        (
            "double-delivery",
            ["o", "4"].map(|second| in_moves(&format!("1 2 3/o {second} 2/- 1 3"), "2,0")),
        ),
        ("spring-thaw", ["1", "."].map(frost)),
        (
            "quick-hands",
            [3, 9999].map(|third| top_row(&format!("duration = 60\nstars = [1, 2, {third}]"))),
        ),
        (
            "light-tray",
            ["112123233", "112212333"].map(|end| stack("", &("111".repeat(17) + end), "")),
        ),
        ("tightrope", [5, 4].map(|triples| stack("tray = 3", &"111".repeat(triples), ""))),
        ("dominoes", ["112233123", "112212333"].map(|kinds| stack("", kinds, ""))),
        (
            "comeback",
            ["0 1 2 revive 0 3 4 1 5 6 2 7 8", "0 1 2 revive 0 3 4 1 5 6 2 7"].map(revived),
        ),
    ]
}

fn saved(mut keys: Value) -> PlayerData {
    keys["format"] = 2.into();
    PlayerData::new(read_profile(keys.to_string().as_bytes()), 1)
}

/// Each id, with a save that proves it and one that just does not.
fn saves() -> Vec<(&'static str, [PlayerData; 2])> {
    let time = |contest: &str| saved(json!({ "best_times_ms": { contest: 1 } }));
    let stars = |levels: &[&str]| {
        let stars = Value::from_iter(levels.iter().map(|&name| (name, 3)));
        saved(json!({ "stack_progress": { "journey": { "stars": stars } } }))
    };
    let puzzles = |puzzles: Value| saved(json!({ "swap_progress": { "puzzles": puzzles } }));
    let rating = |deviation: u64| {
        let parts = [1_500_000_000, deviation * 1_000_000, 60_000];
        puzzles(json!({ "ratings": { "before_recent": [[1, 0, 1500, true], parts] } }))
    };
    let days = |days: &[u32], stars: u8| {
        let day = |day| {
            (format!("2027-01-{day:02}"), json!({ "stars": stars, "figure": 1, "on_time": true }))
        };
        json!({ "daily": Value::from_iter(days.iter().map(day)) })
    };
    let ways = |last: &str| {
        saved(json!({
            "best_scores": { "timed-easy": 1, "moves-hard": 1, last: 1 },
            "best_times_ms": { "classic-easy": 1, "trap-normal": 1, "climb": 1 },
        }))
    };
    let won = |is_mine: bool| {
        let (mut player, level) =
            (saved(json!({ "hints": true })), stack("", "111", "").without_moves());
        let id = match is_mine {
            true => player.new_draft(GameName::Stack, level.label(), level.to_toml()),
            false => player.receive_level(&level),
        };
        player.submit_to_library(id, 0, 1, None);
        player
    };
    let built = |stages: u32| saved(json!({ "market": { "built": stages } }));
    let names = Campaign::Stack.names();
    vec![
        ("no-bait", ["trap-hard", "trap-normal"].map(time)),
        ("summit", ["climb", "classic-expert"].map(time)),
        ("perfect-chapter", [&names[10..20], &names[11..21]].map(stars)),
        ("to-the-moon", [&names[names.len() - 1..], &names[..names.len() - 1]].map(stars)),
        ("riddle-streak", [8, 7].map(|best| puzzles(json!({ "best_streak": best })))),
        ("riddle-master", [100, 120].map(rating)),
        (
            "second-look",
            [true, false].map(|solved| puzzles(json!({ "missed": [{ "solved": solved }] }))),
        ),
        (
            "perfect-day",
            [5, 6].map(|day| {
                saved(json!({ "swap_progress": days(&[5], 3), "stack_progress": days(&[day], 3) }))
            }),
        ),
        (
            "regular",
            [7, 8]
                .map(|last| saved(json!({ "stack_progress": days(&[1, 2, 3, 4, 5, 6, last], 1) }))),
        ),
        ("every-way", ["zen-expert", "timed-hard"].map(ways)),
        ("maker", [true, false].map(won)),
        ("guest", [false, true].map(won)),
        ("first-stall", [3, 2].map(built)),
        ("whole-market", [36, 35].map(built)),
    ]
}

#[test]
fn each_is_earned_by_what_it_names_and_not_by_a_near_miss() {
    let by_game = games().into_iter().map(|(id, games)| {
        (id, games.map(|game| earned_in(&journey(&game), &game).iter().any(|it| it.id == id)))
    });
    let by_save = saves().into_iter().map(|(id, saves)| {
        (id, saves.map(|save| ACHIEVEMENTS.iter().any(|it| it.id == id && it.is_earned(&save))))
    });
    let (right, wrong): (Vec<_>, Vec<_>) =
        by_game.chain(by_save).partition(|(_, earned)| *earned == [true, false]);
    assert_eq!(wrong, []);
    assert_eq!(right.len(), ACHIEVEMENTS.len(), "each has a case");
}

#[test]
fn a_game_that_shows_no_skill_earns_none() {
    let game = two_specials("@ @");
    let of = |origin| Attempt::new(GameName::Swap, origin);
    let helped = |help| {
        let mut attempt = journey(&game);
        attempt.help = help;
        attempt
    };
    let custom = SwapDeal { custom: Some(CustomSwap::default()), ..SwapDeal::default() };
    assert!(!earned_in(&of(Origin::Swap(SwapDeal::default())), &game).is_empty());
    let level = LevelId::of(&game);
    for attempt in [
        helped(Help::Coach),
        helped(Help::Solution),
        of(Origin::Swap(custom)),
        of(Origin::File(level)),
        of(Origin::Trial(level)),
    ] {
        assert!(earned_in(&attempt, &game).is_empty(), "{attempt:?}");
    }
    for game in [swap("", "@ @ 1/1 2 3/2 3 1", "0,0-0,1"), stack("relaxed = true", "112233123", "")]
    {
        assert!(earned_in(&journey(&game), &game).is_empty(), "with free undos");
    }
}

#[test]
fn one_is_announced_once_as_its_game_is_left_and_never_for_a_replay() {
    let played = two_specials("- |");
    let attempt = Attempt::new(GameName::Swap, Origin::Swap(SwapDeal::default()));
    let viewing = Viewing { record: played.clone(), attempt: attempt.clone(), back: None };
    let mut game = launch(Route::Replay(Box::new(viewing)));
    game.run(ms(3000));
    game.app.go_to(Route::Home);
    game.wait_for("home");
    assert_eq!(game.app.profile().achievements, BTreeSet::new());

    for is_new in [true, false] {
        game.app.go_to(Route::Play(attempt.clone(), Box::new(played.without_moves())));
        game.wait_for("swap");
        game.run(ms(2500));
        make(&mut game, "0,0-0,1");
        assert!(!game.was_told("Crossfire"));
        game.app.go_to(Route::Home);
        game.wait_for("home");
        assert_eq!(
            [game.was_told("Crossfire"), game.heard().contains(&Sfx::Achievement)],
            [is_new; 2]
        );
        game = relaunch(&mut game);
    }
}

#[test]
fn the_list_has_those_that_a_released_save_proves_and_those_of_a_joined_one() {
    let mut profile: Profile = read_profile(RELEASED);
    profile.join(read_profile(
        br#"{"format": 2, "achievements": ["crossfire", "of-a-later-release"]}"#,
    ));
    assert!(profile.to_json().contains("of-a-later-release"));
    let mut game = launch_with(profile, Route::Market);
    game.press("Achievements");
    let mut words = game.words();
    for _ in 0..5 {
        game.press("Next page");
        words += &game.words();
    }
    let earned =
        Vec::from_iter(words.lines().filter_map(|line| Some(line.split_once(", earned")?.0)));
    assert_eq!(earned, ["Crossfire", "The summit", "Thirty stars"]);
    assert!(words.contains("Earned: 3 / "), "{words}");
}
