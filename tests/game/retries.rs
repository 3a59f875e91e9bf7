//! What Restart, Try again and Play again lead to, and what a custom game is when it is continued.

use tercet::app::options::Query;
use tercet::platform::native::Headless;
use tercet::rules::Mode;
use tercet::rules::daily::Date;
use tercet::rules::swap::{Cell, Options, Way};
use tercet::save::{Contest, GameName, Profile, SwapWay};
use tercet::screen::{Route, Standing};
use tercet::ui::Input;

use crate::replay::show_me;
use crate::review::play_on_with_hindsight;
use crate::saving::resume;
use crate::stack_screen::{
    self, LOSING, dealt, follow_solution, lose, played, settle, stack, tap, win,
};
use crate::support::{Player, ROW, launch, launch_with, ms, play, relaunch, saved};
use crate::swap_screen::{self, play_hint, swap};

const WINNING: [u16; 15] = [0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11, 12, 13, 14];

fn press_and_enter(game: &mut Headless, button: &str) {
    game.press(button);
    game.wait_for("stack");
    settle(game);
}

fn restart(game: &mut Headless, screen: &str) {
    game.app.input(Input::Back);
    game.press("Restart");
    game.wait_for(screen);
    game.run(ms(2000));
}

#[test]
fn a_hint_costs_a_star_in_its_own_try_alone() {
    let mut game = play(ROW);
    let win_with = |game: &mut Headless, hint: bool| {
        if hint {
            game.press("Hint");
            settle(game);
        }
        tap(game, &WINNING);
        let stars = game.outcome().score.stars;
        press_and_enter(game, "Play again");
        stars
    };
    assert_eq!([win_with(&mut game, true), win_with(&mut game, false)], [2, 3]);
    game.press("Hint");
    settle(&mut game);
    restart(&mut game, "stack");
    assert_eq!(win_with(&mut game, false), 3);
}

#[test]
fn show_me_counts_until_its_deal_is_won_or_left() {
    let mut game = dealt(|options| options.mode = Mode::Easy);
    show_me(&mut game);
    press_and_enter(&mut game, "Back to my game");
    restart(&mut game, "stack");
    win(&mut game);
    assert_eq!((game.outcome().score.stars, game.outcome().standing), (2, Standing::Assisted));
    press_and_enter(&mut game, "Play again");
    win(&mut game);
    assert_eq!(game.outcome().score.stars, 3);
}

#[test]
fn a_win_at_the_second_try_leaves_no_first_try_to_continue() {
    let first_tries: [fn(&mut Headless); 2] = [
        |game| {
            lose(game);
            press_and_enter(game, "Try this deal again");
        },
        |game| {
            follow_solution(game, 2);
            restart(game, "stack");
        },
    ];
    for first_try in first_tries {
        let mut game = dealt(|_| {});
        first_try(&mut game);
        win(&mut game);
        let profile = saved(&mut game);
        let totals = profile.progress(GameName::Stack).log.totals();
        assert_eq!((profile.latest_game(), totals.games, totals.wins), (None, 2, 1));
    }
}

#[test]
fn a_game_that_the_review_reopens_is_saved_before_any_pick_and_counts_once() {
    let mut game = play(&format!("{ROW}tools = {{ undo = 0, revive = 0 }}"));
    tap(&mut game, &LOSING);
    game.wait_for("lost");
    assert_eq!(saved(&mut game).latest_game(), None);
    play_on_with_hindsight(&mut game);
    let mut again = resume(&mut game, "Continue Stack", "stack");
    settle(&mut again);
    assert_eq!(played(&again).len(), 6);
    tap(&mut again, &[8, 9, 6, 10, 7, 11, 12, 13, 14]);
    assert_eq!(again.outcome().score.stars, 2);
    let totals = saved(&mut again).progress(GameName::Stack).log.totals();
    assert_eq!((totals.games, totals.wins), (1, 1));
}

#[test]
fn a_custom_game_is_still_one_when_it_is_continued() {
    let mut options = Options::default();
    (options.rows, options.way) = (5, Way::Zen);
    let mut game = launch(Route::deal(GameName::Swap, options.into()).with_tile_size(Some(30)));
    play_hint(&mut game);
    let first = swap(&game).game().level().clone();
    let mut again = resume(&mut game, "Continue Swap", "swap");
    for _ in 0..2 {
        let [left, right] = [0, 1].map(|column| swap(&again).cell_centre(Cell::new(0, column)));
        assert!(again.words().contains("Custom game") && (right.x - left.x - 30.0).abs() < 0.01);
        restart(&mut again, "swap");
    }
    let level = swap(&again).game().level();
    assert!(level.rows() == 5 && *level != first);
}

#[test]
fn the_custom_forms_follow_the_mode_and_remember_their_choices() {
    let mut game = launch(Route::Home);
    ["Swap", "Expert", "Custom", "Rows: more"].iter().for_each(|button| game.press(button));
    assert!(game.words().contains("Kinds: 7"));
    let mut game = relaunch(&mut game);
    ["Swap", "Custom", "Play"].iter().for_each(|button| game.press(button));
    game.wait_for("swap");
    assert_eq!((swap(&game).game().level().rows(), swap(&game).game().level().kinds()), (10, 7));

    let mut game = relaunch(&mut game);
    ["Stack", "Hard", "Custom", "Tray: more"].iter().for_each(|button| game.press(button));
    let mut game = relaunch(&mut game);
    ["Stack", "Custom", "Play 81 tiles"].iter().for_each(|button| game.press(button));
    game.wait_for("stack");
    settle(&mut game);
    follow_solution(&mut game, 1);
    let profile = saved(&mut game);
    let tercet::save::Origin::Stack(deal) = profile.latest_game().unwrap().1.origin else {
        panic!()
    };
    assert_eq!((deal.mode, stack(&game).game().level().tray()), (Mode::Hard, 8));
}

#[test]
fn a_custom_game_with_standard_sizes_sets_no_record() {
    let mut game = launch(Route::Home);
    ["Swap", "Zen", "Custom", "Play"].iter().for_each(|button| game.press(button));
    game.wait_for("swap");
    game.run(ms(2000));
    play_hint(&mut game);
    assert_eq!(swap_screen::played(&game).len(), 1);
    assert_eq!(saved(&mut game).best_score(Contest::Swap(SwapWay::Zen, Mode::Normal)), None);
}

/// Loads the page at an address, with a seed that differs at every load.
fn load_page(query: &str, seed: u64, profile: Profile) -> Headless {
    let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let route = Query::read(pairs, seed, Date::MIN).route(&profile);
    let mut game = launch_with(profile, route);
    game.settle();
    game.run(ms(2000));
    game
}

#[test]
fn a_reload_goes_on_with_the_game_of_its_address() {
    for query in ["zen", "rows=5&moveLimit", "game=stack&mode=easy", "daily", "game=stack&seed=4"] {
        let mut game = load_page(query, 1, Profile::default());
        for seed in 2..5 {
            let level = game.app.game().unwrap().without_moves();
            game = load_page(query, seed, saved(&mut game));
            assert_eq!(game.app.game().unwrap().without_moves(), level, "{query}");
            let moves = if game.screen() == "swap" {
                play_hint(&mut game);
                swap_screen::played(&game)
            } else {
                stack_screen::follow_solution(&mut game, 1);
                played(&game)
            };
            assert_eq!(
                (moves.len() as u64, saved(&mut game).unfinished(None).len()),
                (seed - 1, 1)
            );
        }
    }
}
