//! The list of unfinished games: only the player discards one, or the limit does, saying so.

use tercet::platform::native::Headless;
use tercet::rules::swap::Way;
use tercet::save::{GameName, MOST_UNFINISHED, Origin};
use tercet::screen::Route;
use tercet::ui::Input;

use crate::saving::resume;
use crate::stack_screen::{self, LOSING, follow_solution, tap};
use crate::support::{
    Player, ROW, TWO_SIDES, climb, launch, launch_with, ms, play, relaunch, saved,
};
use crate::swap_screen::{dealt, play_hint, played, swap};

/// One of many levels of Stack, with a pick made.
fn begin(game: &mut Headless, number: usize) {
    game.app.open("level", format!("{ROW}tools = {{ undo = {number} }}").as_bytes());
    game.wait_for("stack");
    stack_screen::settle(game);
    tap(game, &[0]);
}

fn count(game: &mut Headless) -> usize {
    saved(game).unfinished(None).len()
}

#[test]
fn no_number_of_restarts_puts_another_game_out() {
    let mut game = dealt(|options| options.way = Way::Zen);
    play_hint(&mut game);
    game.app.go_to(Route::deal(GameName::Swap, Origin::Daily("2027-01-01".parse().unwrap())));
    for _ in 0..MOST_UNFINISHED + 3 {
        game.wait_for("swap");
        game.run(ms(1500));
        play_hint(&mut game);
        game.app.input(Input::Back);
        game.press("Restart");
    }
    let profile = saved(&mut game);
    assert_eq!(profile.unfinished(None).len(), MOST_UNFINISHED);
    assert!(matches!(profile.unfinished(None).last().unwrap().1.origin, Origin::Swap(_)));
}

#[test]
fn trying_a_deal_again_leaves_a_climb_alone() {
    let mut game = launch(climb(5));
    game.wait_for("stack");
    stack_screen::settle(&mut game);
    follow_solution(&mut game, 2);
    begin(&mut game, 1);
    for picks in [&LOSING[1..], &LOSING] {
        tap(&mut game, picks);
        game.wait_for("lost");
        game.press("Try this deal again");
        game.wait_for("stack");
        stack_screen::settle(&mut game);
    }
    assert!(resume(&mut game, "Continue Stack", "stack").words().contains("Climb 1/3"));
}

#[test]
fn the_limit_removes_the_oldest_game_and_says_so() {
    let mut game = launch(Route::Home);
    (0..MOST_UNFINISHED).for_each(|number| begin(&mut game, number));
    let oldest = saved(&mut game).unfinished(None).last().unwrap().1.id;
    assert!(count(&mut game) == MOST_UNFINISHED && !game.was_told("has been removed"));
    begin(&mut game, MOST_UNFINISHED);
    assert!(count(&mut game) == MOST_UNFINISHED && game.was_told("an old one has been removed"));
    assert!(saved(&mut game).unfinished(None).iter().all(|(_, saved)| saved.id != oldest));
}

#[test]
fn the_list_pages_continues_and_discards_at_the_second_press() {
    let mut game = dealt(|options| options.way = Way::Zen);
    play_hint(&mut game);
    (0..5).for_each(|number| begin(&mut game, number));
    let mut game = relaunch(&mut game);
    for button in ["Unfinished games", "Discard", "Keep it", "Discard"] {
        game.press(button);
    }
    assert_eq!(count(&mut game), 6);
    game.press("Discard it?");
    assert_eq!(count(&mut relaunch(&mut game)), 5);
    game.press("Next page");
    assert!(game.words().contains("Zen · Normal, Swap, 2027-01-15, 1 move"), "{}", game.words());
    game.press("Zen · Normal");
    game.wait_for("swap");
    assert_eq!(played(&game).len(), 1);
}

#[test]
fn a_level_that_is_in_progress_goes_on_when_it_is_opened_again() {
    let mut game = play(ROW);
    tap(&mut game, &[0, 1]);
    for text in [ROW.to_owned(), crate::support::record(ROW).to_code()] {
        game = launch_with(saved(&mut game), Route::Home);
        game.app.open("", text.as_bytes());
        game.wait_for("stack");
        assert_eq!((stack_screen::played(&game).len(), count(&mut game)), (2, 1));
    }
}

#[test]
fn a_timed_game_is_kept_before_its_first_move() {
    let mut game = play(TWO_SIDES);
    game.run(ms(5000));
    let left = swap(&game).time_left().unwrap();
    game.app.input(Input::Back);
    assert!(!game.labels().contains(&"Back to the previous game".to_owned()));
    let mut again = resume(&mut game, "Continue Swap", "pause");
    again.press("Resume");
    assert!(swap(&again).time_left().unwrap().abs_diff(left) < ms(1));
}

#[test]
fn a_long_game_opens_behind_a_progress_bar_that_can_be_cancelled() {
    let moves = "0, 'undo', ".repeat(60_000);
    let level = format!("{ROW}relaxed = true\nplayed = [{moves} 1]");
    let mut game = launch(Route::Home);
    game.app.open("long.toml", level.as_bytes());
    game.wait_for("opening");
    game.app.input(Input::Back);
    game.wait_for("home");
    game.app.open("long.toml", level.as_bytes());
    game.wait_for("stack");
    assert_eq!(stack_screen::played(&game).len(), 120_001);
    game.app.open("bad.toml", level.replace("'undo',  1]", "'undo', 14]").as_bytes());
    game.wait_for("opening");
    game.wait_for("home");
    assert!(game.was_told("bad.toml"));
}
