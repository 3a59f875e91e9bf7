//! Share codes, replays, daily puzzles and moving progress, as a player meets them.

use tercet::platform::native::Headless;
use tercet::play::result::ResultScreen;
use tercet::rules::daily::Date;
use tercet::rules::{Record, Status};
use tercet::save::WallClock;
use tercet::save::{GameName, Profile};
use tercet::screen::PlatformRequest;
use tercet::screen::Route;
use tercet::screen::Standing;
use tercet::ui::Input;

use crate::commands::text;
use crate::stack_screen::{self, win};
use crate::support::{Player, ROW, SPECIALS, launch, ms, play, saved, saved_play};
use crate::swap_screen::{make, play_hint, settle, swap};

const HOUR: u64 = 3_600_000;
/// 2027-03-01 00:00 UTC.
const MARCH: u64 = 1_803_859_200_000;

pub fn copied(game: &mut Headless, button: &str) -> String {
    game.press(button);
    let Some(PlatformRequest::Copy(text)) = game.app.take_requests().pop() else {
        panic!("a copy")
    };
    text
}

pub fn pasted(text: &str) -> Headless {
    let mut game = launch(Route::Home);
    game.app.open("", text.as_bytes());
    game
}

#[test]
fn a_code_opens_the_same_level_and_a_link_with_moves_opens_the_replay() {
    let mut game = play(SPECIALS);
    game.app.set_site("https://example.org/play/".to_owned());
    for wanted in ["3,4-2,4", "7,2-7,3"] {
        make(&mut game, wanted);
        settle(&mut game);
    }
    let record = game.app.game().unwrap();
    game.app.input(Input::Back);
    game.press("Share");

    let mut friend = pasted(&format!("try this: {}.", copied(&mut game, "Copy code")));
    friend.wait_for("swap");
    assert_eq!(friend.app.game().unwrap(), record.without_moves());

    game.press("Include my moves");
    let link = copied(&mut game, "Copy link");
    assert!(link.starts_with("https://example.org/play/#code="));
    let mut friend = pasted(&link);
    friend.wait_for("replay");
    friend.run(ms(15_000));
    assert_eq!((swap(&friend).game().played().len(), friend.app.game().unwrap()), (2, record));
    assert_eq!(saved_play(&mut friend), Profile::default(), "watching is not playing");
}

#[test]
fn what_cannot_be_opened_is_explained_and_the_screen_stays() {
    let code = Record::read(ROW.as_bytes()).unwrap().to_code();
    for (name, text, words) in [
        ("", "good morning", "no share code"),
        ("", &code[..code.len() - 3], "cut short"),
        ("notes.txt", "good morning", "notes.txt"),
        ("level.toml", &ROW.replace("format = 1", "format = 1\ntray = 99"), "line 3"),
        ("progress.json", "{\"format\": 9}", "newer release"),
        ("progress.json", "{\"format\": 1, \"foo\": 3}", "holds no progress"),
    ] {
        let mut game = launch(Route::Home);
        game.app.open(name, text.as_bytes());
        assert!(
            game.app.notices().any(|notice| notice.contains(words)),
            "{:?}",
            game.app.notices().collect::<Vec<_>>()
        );
        assert_eq!(game.screen(), "home");
    }
}

#[test]
fn exported_progress_opens_elsewhere_and_adds_to_what_is_there() {
    let mut first = launch(Route::Home);
    first.app.open("sample.json", include_bytes!("profiles/format-1.json"));
    first.press("Open");
    first.press("Export all progress");
    let [.., PlatformRequest::Export { name, text }] = &first.app.take_requests()[..] else {
        panic!("one file")
    };
    assert_eq!(name, "tercet-progress-2027-01-15.json");

    let mut second = stack_screen::dealt(|_| {});
    win(&mut second);
    second.app.open(name, text.as_bytes());
    let profile = saved(&mut second);
    assert_eq!(GameName::ALL.map(|game| profile.progress(game).log.totals().games), [12, 2]);
    assert!(profile.latest_game().is_some());
}

/// Starts the day's Swap at one moment, and finishes it at another.
fn play_daily(game: &mut Headless, start: WallClock, end: WallClock) -> (Record, Standing) {
    game.app.set_wall_clock(start);
    game.press("Daily");
    game.press("Swap");
    game.wait_for("swap");
    let level = game.app.game().unwrap();
    settle(game);
    play_hint(game);
    game.app.set_wall_clock(end);
    while game.screen() == "swap" && swap(game).game().status() == Status::Playing {
        play_hint(game);
    }
    game.wait_for("result");
    let standing = game.front::<ResultScreen>().unwrap().outcome.standing;
    game.press("Home");
    game.wait_for("home");
    (level, standing)
}

#[test]
fn the_daily_puzzle_goes_by_the_local_date() {
    // Both are on 1 March, 40 hours apart. A minute earlier it is still February in the east.
    let clocks =
        [(MARCH - 13 * HOUR, 13), (MARCH + 27 * HOUR, -8), (MARCH - 13 * HOUR - 60_000, 13)];
    let [east, west, before] = clocks.map(|(unix_ms, hours)| {
        let clock = WallClock::new(unix_ms, hours * 3600);
        play_daily(&mut launch(Route::Home), clock, clock).0
    });
    assert!(east == west && east != before);
    assert_eq!(text("deal --daily 2027-03-01", "").trim(), east.to_toml().trim());
}

#[test]
fn a_streak_counts_days_played_on_time_even_across_midnight() {
    let at = |hours: u64| WallClock::new(MARCH + hours * HOUR, 0);
    let mut game = launch(Route::Home);
    assert_eq!(play_daily(&mut game, at(9), at(9)).1, Standing::Streak(1));
    assert_eq!(play_daily(&mut game, at(47), at(49)).1, Standing::Streak(2));
    assert_eq!(play_daily(&mut game, at(50), at(50)).1, Standing::Streak(3));
    assert_eq!(
        play_daily(&mut game, at(100), at(100)).1,
        Standing::Streak(1),
        "the fourth was missed"
    );

    game.press("Daily");
    let line = copied(&mut game, "Copy my result");
    assert!(line.starts_with("Tercet 2027-03-05 · Swap ★"), "{line}");
    pasted(&line).wait_for("swap");
    // A past day can be played, but it mends no streak.
    game.press("Previous month");
    game.press("Stack");
    game.wait_for("stack");
    stack_screen::settle(&mut game);
    win(&mut game);
    let result = saved(&mut game)
        .progress(GameName::Stack)
        .daily
        .on(Date::new(2027, 2, 1).unwrap())
        .unwrap();
    assert_eq!((result.stars, result.on_time), (3, false));
}

#[test]
fn a_streak_outlasts_a_journey_west_across_the_date_line() {
    // Noon on 2 March at UTC+14 is still 1 March at UTC-11.
    let (east, west) = (
        WallClock::new(MARCH + 22 * HOUR, 14 * 3600),
        WallClock::new(MARCH + 23 * HOUR, -11 * 3600),
    );
    let mut game = launch(Route::Home);
    assert_eq!(play_daily(&mut game, east, east).1, Standing::Streak(1));
    assert_eq!(west.today.add_days(1), Some(east.today));
    let days = &game.app.profile().progress(GameName::Swap).daily;
    let streaks =
        [-3, -2, -1, 0, 1, 2].map(|later| days.streak(east.today.add_days(later).unwrap()));
    assert_eq!(streaks, [0, 1, 1, 1, 1, 0]);
}

#[test]
fn a_text_of_two_codes_opens_the_first_and_says_so() {
    let [first, second] = [ROW, SPECIALS].map(|level| crate::support::record(level).to_code());
    let mut game = pasted(&format!("{first}\n{second}"));
    assert!(game.was_told("2 codes"));
    game.wait_for("stack");
}
