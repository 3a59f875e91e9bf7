//! The daily Climb, and dailies that arrive as codes.

use tercet::platform::native::Headless;
use tercet::rules::daily::{self, Date, Stage};
use tercet::rules::stack::{Dealer, Job};
use tercet::rules::{Game, Record};
use tercet::save::{ClimbDay, GameName, WallClock};
use tercet::screen::{Route, Standing};

use crate::replay::show_me;
use crate::stack_screen::{lose, settle, stack, win};
use crate::support::{Player, launch, launch_with, ms, read_profile, record, saved};

fn today() -> Date {
    WallClock::default().today
}

fn day(game: &Headless) -> ClimbDay {
    game.app.profile().daily_climbs.on(today())
}

fn enter(game: &mut Headless) -> usize {
    game.wait_for("stack");
    settle(game);
    stack(game).game().level().tiles().len()
}

fn from_the_calendar(game: &mut Headless) -> usize {
    game.press("Daily");
    game.press("Daily Climb");
    enter(game)
}

#[test]
fn the_tower_follows_the_opener_and_its_tries_and_show_me_outlast_a_restart() {
    let mut game = launch(Route::Home);
    assert_eq!(from_the_calendar(&mut game), 18);
    win(&mut game);
    game.outcome();
    assert_eq!(day(&game), ClimbDay { at_tower: true, ..ClimbDay::default() });
    game.run(ms(4000));
    game.press("Climb on");
    assert_eq!(enter(&mut game), 225);
    let tower = stack(&game).game().level().clone();
    assert!(!tower.face_down().is_empty());
    lose(&mut game);
    assert!(game.words().contains("1 try"));
    game.press("Try again");
    enter(&mut game);
    assert!(game.was_told("Try 2"));
    lose(&mut game);
    show_me(&mut game);

    // With the saved game gone, only the day's record remembers.
    let mut save = serde_json::from_str::<serde_json::Value>(&saved(&mut game).to_json()).unwrap();
    save["stack_progress"]["games"] = serde_json::json!([]);
    let mut game = launch_with(read_profile(save.to_string().as_bytes()), Route::Home);
    game.run(ms(1000));
    from_the_calendar(&mut game);
    assert_eq!(*stack(&game).game().level(), tower);
    win(&mut game);
    assert_eq!(game.outcome().score.stars, 2);
    game.run(ms(4000));
    assert!(game.words().contains("Won on try 3 · Show me watched"), "{}", game.words());
}

fn deal(options: &tercet::rules::stack::Options) -> Record {
    Record::Stack(Game::new(Dealer::new(options).unwrap().finish().level))
}

#[test]
fn a_daily_that_arrives_as_a_code_earns_its_streak() {
    let mut game = launch(Route::Home);
    let code = deal(&daily::stack(today())).to_code();
    game.app.open("", format!("Try this: {code}").as_bytes());
    enter(&mut game);
    win(&mut game);
    assert_eq!(game.outcome().standing, Standing::Streak(1));
    assert!(game.app.profile().progress(GameName::Stack).daily.on(today()).is_some());
    assert_eq!(game.app.export().library.iter().count(), 0);
}

#[test]
fn a_level_that_only_has_a_dailys_seed_earns_nothing() {
    let mut game = launch(Route::Home);
    let seed = daily::climb(today(), Stage::Tower).seed;
    let tiles = "tiles = [[0, 0, 0, 1], [8, 0, 0, 1], [16, 0, 0, 1]]\nsolution = [0, 1, 2]";
    let level = record(&format!("format = 1\ngame = 'stack'\nseed = {seed}\n{tiles}"));
    game.app.open("", level.to_code().as_bytes());
    assert_eq!(enter(&mut game), 3);
    win(&mut game);
    game.outcome();
    assert_eq!(day(&game), ClimbDay::default());
}
