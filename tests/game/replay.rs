//! Watching a friend's game, and Show me.

use tercet::assets::Sfx;
use tercet::platform::native::Headless;
use tercet::rules::{Mode, Record};
use tercet::save::{Help, Profile};
use tercet::ui::Input;

use crate::sharing::pasted;
use crate::stack_screen::{
    LOSING, assert_view_matches_rules, dealt, follow_solution, played, settle, stack, tap, win,
};
use crate::support::{Player, ROW, TWO_SIDES, ms, play, record, saved, saved_play};
use crate::swap_screen::{self, swap};

const WON_IN_18_SECONDS: &str =
    "elapsed_ms = 18000\nplayed = [0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11, 12, 13, 14]";

fn watch(level: &str, buttons: &[&str]) -> Headless {
    let mut friend = pasted(&record(level).to_code());
    friend.wait_for("replay");
    buttons.iter().for_each(|button| friend.press(button));
    friend.run(ms(3000));
    friend
}

pub fn show_me(game: &mut Headless) {
    if game.screen() == "stack" {
        game.app.input(Input::Back);
    }
    game.press("Show me");
    game.wait_for("show-me");
}

#[test]
fn a_replay_pauses_steps_both_ways_and_speeds_up() {
    let level = format!("{ROW}{WON_IN_18_SECONDS}");
    let moves = |buttons: &[&str]| played(&watch(&level, buttons)).len();
    assert_eq!([moves(&["Pause"]), moves(&["Next move"; 3])], [0, 3]);
    assert!((3..8).contains(&moves(&[])));
    let mut fast = watch(&level, &["1×", "2×"]);
    fast.run(ms(3000));
    assert_eq!((played(&fast).len(), saved_play(&mut fast)), (15, Profile::default()));
    fast.heard();
    fast.press("Previous move");
    fast.press("Previous move");
    assert_eq!((played(&fast).len(), fast.heard()), (13, vec![Sfx::Press; 2]));
    assert_view_matches_rules(&fast);
    fast.press("Try it");
    fast.wait_for("stack");
    assert!(played(&fast).is_empty());
}

#[test]
fn a_replay_shows_the_recorded_time_whatever_the_viewer_does() {
    let level = format!("{ROW}{WON_IN_18_SECONDS}");
    let mut friend = watch(&level, &["Next move"; 5]);
    friend.run(ms(20_000));
    assert_eq!(stack(&friend).clock_shown(), Some(ms(6000)));
    for button in ["1×", "Resume"] {
        friend.press(button);
    }
    friend.run(ms(20_000));
    assert_eq!(stack(&friend).clock_shown(), Some(ms(18_000)));
}

#[test]
fn the_replay_of_a_timed_game_has_no_clock_to_run_out() {
    let mut friend =
        watch(&format!("{TWO_SIDES}played = ['4,0-4,1', '7,5-7,6', 'time-up']"), &["Pause"]);
    friend.run(ms(90_000));
    friend.heard();
    friend.press("Resume");
    friend.run(ms(10_000));
    assert_eq!(friend.heard().iter().filter(|&&effect| effect == Sfx::Match).count(), 2);
    (0..2).for_each(|_| friend.press("Previous move"));
    assert_eq!(swap(&friend).game().played().len(), 1);
    swap_screen::assert_view_matches_rules(&friend);
}

#[test]
fn show_me_has_the_controls_of_a_replay_and_earns_nothing() {
    let mut game = play(ROW);
    tap(&mut game, &LOSING);
    game.wait_for("lost");
    let totals = saved(&mut game).progress(tercet::save::GameName::Stack).log.totals();
    show_me(&mut game);
    assert_eq!(
        game.labels(),
        ["Back to my game", "Previous move", "Pause", "Next move", "1×", "Try it"]
    );
    while played(&game).len() < 15 {
        game.run(Headless::FRAME);
    }
    // A tap just after the last pick.
    game.click(game.app.viewport().rect.centre());
    game.run(ms(9000));
    assert_eq!(game.screen(), "show-me");
    assert_eq!(saved(&mut game).progress(tercet::save::GameName::Stack).log.totals(), totals);
    game.press("Try it");
    game.wait_for("stack");
    assert!(played(&game).is_empty());
}

#[test]
fn one_press_leads_from_show_me_back_to_the_players_own_position() {
    let mut game = dealt(|options| options.mode = Mode::Easy);
    follow_solution(&mut game, 4);
    game.app.input(Input::Back);
    let own = game.app.game().unwrap();
    show_me(&mut game);
    game.run(ms(6000));
    let profile = saved(&mut game);
    let [(_, kept)] = profile.unfinished(None)[..] else { panic!("one game") };
    let Record::Stack(own) = own else { panic!("a game of Stack") };
    assert!(matches!(record(&kept.level), Record::Stack(kept) if kept.played() == own.played()));
    game.press("Back to my game");
    game.wait_for("stack");
    assert_eq!(stack(&game).game().played(), own.played());
}

#[test]
fn a_win_after_taking_over_is_saved_and_says_what_show_me_cost() {
    let mut game = dealt(|options| options.mode = Mode::Easy);
    show_me(&mut game);
    (0..3).for_each(|_| game.press("Next move"));
    game.run(ms(3000));
    game.press("Try it");
    game.wait_for("stack");
    settle(&mut game);
    assert_eq!(played(&game).len(), 3);
    win(&mut game);
    let score = game.outcome().score;
    assert_eq!((score.stars, score.help), (2, Help::Solution));
    assert!(game.words().contains("Show me cost a star"));
    assert_eq!(saved(&mut game).progress(tercet::save::GameName::Stack).log.totals().wins, 1);
}
