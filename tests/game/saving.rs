//! Leaving a game at any moment, and coming back to it.

use tercet::platform::native::Headless;
use tercet::play::result::ResultScreen;
use tercet::rules::Mode;
use tercet::rules::swap::Way;
use tercet::save::{Contest, GameName, StackWay, SwapWay};
use tercet::screen::Standing;
use tercet::ui::Input;

use crate::stack_screen::{self, LOSING, stack, tap, win};
use crate::support::{Player, ROW, SPECIALS, climb, launch, ms, play, relaunch, saved};
use crate::swap_screen::{assert_view_matches_rules, dealt, make, play_hint, played, settle, swap};

pub fn resume(game: &mut Headless, button: &str, screen: &str) -> Headless {
    let mut again = relaunch(game);
    again.press(button);
    again.wait_for(screen);
    again
}

#[test]
fn a_game_saved_on_any_frame_of_a_cascade_resumes_settled() {
    let mut game = play(SPECIALS);
    make(&mut game, "5,3-5,4");
    assert!(game.app.take_changed_profile().is_some(), "a move is saved before any frame passes");
    let (expected, mut frames) = (swap(&game).game().clone(), 0);
    while frames == 0 || !swap(&game).is_ready() {
        let mut again = resume(&mut game, "Continue Swap", "swap");
        settle(&mut again);
        assert_eq!(*swap(&again).game(), expected);
        assert_view_matches_rules(&again);
        game.run(ms(33));
        frames += 1;
    }
    assert!(frames > 50);
}

#[test]
fn a_timed_game_resumes_paused_with_its_time_and_still_sets_a_record() {
    let mut game = dealt(|_| {});
    play_hint(&mut game);
    game.run(ms(7000));
    let left = swap(&game).time_left().unwrap();
    let mut again = resume(&mut game, "Continue Swap", "pause");
    again.run(ms(9000));
    again.press("Resume");
    assert!(swap(&again).time_left().unwrap().abs_diff(left) < ms(1));
    again.wait_for("result");
    assert_eq!(again.front::<ResultScreen>().unwrap().outcome.standing, Standing::NewBest);
    assert!(!relaunch(&mut again).labels().contains(&"Continue Swap".to_owned()));
}

#[test]
fn a_result_counts_even_if_the_window_closes_before_it_shows() {
    let mut game = dealt(|options| options.way = Way::MOVES);
    (0..19).for_each(|_| play_hint(&mut game));
    let hint = swap(&game).game().position().hint().unwrap();
    make(&mut game, &hint.to_string());
    let (score, profile) = (swap(&game).game().position().score(), saved(&mut game));
    assert_eq!(profile.best_score(Contest::Swap(SwapWay::Moves, Mode::Normal)), Some(score));
    assert_eq!(
        (profile.progress(GameName::Swap).log.totals().games, profile.latest_game()),
        (1, None)
    );
}

#[test]
fn starting_anew_can_be_taken_back() {
    let mut game = dealt(|options| options.way = Way::Zen);
    play_hint(&mut game);
    let first = swap(&game).game().clone();
    game.app.input(Input::Back);
    game.press("Restart");
    game.wait_for("swap");
    settle(&mut game);
    (0..2).for_each(|_| play_hint(&mut game));

    let mut again = resume(&mut game, "Continue Swap", "swap");
    for moves in [1, 2, 1] {
        again.app.input(Input::Back);
        again.press("Back to the previous game");
        again.wait_for("swap");
        assert_eq!(played(&again).len(), moves);
    }
    assert_eq!(*swap(&again).game(), first);
}

#[test]
fn each_game_has_its_own_game_in_progress() {
    let mut game = play(SPECIALS);
    make(&mut game, "4,2");
    game.app.open("row.toml", ROW.as_bytes());
    game.wait_for("stack");
    stack_screen::settle(&mut game);
    tap(&mut game, &[0, 1, 2]);
    game.press("Shelve");

    let mut again = relaunch(&mut game);
    for (card, screen) in [("Swap", "swap"), ("Stack", "stack")] {
        again.press(card);
        again.press("Continue");
        again.wait_for(screen);
        again.run(ms(2000));
        assert!(again.app.game().unwrap().to_toml().contains(if screen == "swap" {
            "4,2"
        } else {
            "shelve"
        }));
        again = relaunch(&mut again);
    }
}

#[test]
fn a_loss_that_is_revived_and_won_is_one_game_and_a_win() {
    let mut game = play(ROW);
    tap(&mut game, &LOSING);
    let mut again = resume(&mut game, "Continue Stack", "lost");
    let totals = |game: &mut Headless| saved(game).progress(GameName::Stack).log.totals();
    assert_eq!((totals(&mut again).games, totals(&mut again).wins), (1, 0));
    again.press("Undo");
    stack_screen::settle(&mut again);
    tap(&mut again, &[8, 9, 6, 10, 7, 11, 12, 13, 14]);
    again.wait_for("result");
    assert_eq!((totals(&mut again).games, totals(&mut again).wins), (1, 1));
}

#[test]
fn the_climb_resumes_between_its_stages_and_the_coach_is_not_forgotten() {
    let mut game = launch(climb(5));
    game.wait_for("stack");
    stack_screen::settle(&mut game);
    game.press("Hint");
    stack_screen::settle(&mut game);
    win(&mut game);
    let mut again = resume(&mut game, "Continue Stack", "stage-cleared");
    for (tiles, then) in [(81, "stage-cleared"), (270, "result")] {
        again.press("Climb on");
        again.wait_for("stack");
        stack_screen::settle(&mut again);
        assert_eq!(stack(&again).game().level().tiles().len(), tiles);
        win(&mut again);
        again.wait_for(then);
    }
    let profile = saved(&mut again);
    assert_eq!(profile.best_time(Contest::Stack(StackWay::Climb, Mode::Normal)), None);
    assert_eq!(
        (profile.progress(GameName::Stack).log.totals().wins, profile.latest_game()),
        (1, None)
    );
}
