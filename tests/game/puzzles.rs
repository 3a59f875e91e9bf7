//! Puzzles as a player meets them: ratings, streaks, retries, answers and sharing.

use tercet::assets::Sfx;
use tercet::games::swap::SwapView;
use tercet::platform::native::Headless;
use tercet::play::PlayScreen;
use tercet::rules::puzzle::{Analyser, Reason};
use tercet::rules::{Game, Job, Record, Rules, Status, stack, swap};
use tercet::save::GameName::{self, Stack, Swap};
use tercet::save::{PlayerData, Profile, Puzzles};
use tercet::screen::{PlatformRequest, Route};
use tercet::ui::{Input, Part, Shortcut};

use crate::reader::{Listener, listening};
use crate::stack_screen;
use crate::support::{Player, ROW, SPECIALS, launch, launch_with, ms, record, relaunch};
use crate::swap_screen::{self, make, settle};

fn board(game: GameName) -> &'static str {
    if game == Swap { "swap-puzzle" } else { "stack-puzzle" }
}

fn progress(app: &Headless, game: GameName) -> Puzzles {
    app.app.profile().progress(game).puzzles.clone()
}

fn rating(app: &Headless, game: GameName) -> u16 {
    progress(app, game).ratings.now().points()
}

/// Presses one of the buttons of a game's stall, and waits for `screen`.
fn choose(app: &mut Headless, game: GameName, button: &str, screen: &str) {
    app.wait_for("puzzles");
    app.wait_for_entrance();
    let words = format!("{button}, {game:?}");
    let found = app.app.buttons().into_iter().find(|it| it.spoken().starts_with(&words));
    app.click(found.unwrap_or_else(|| panic!("no {words} among {:?}", app.labels())).rect.centre());
    app.wait_for(screen);
}

/// Two taps from launch.
fn rated_puzzle(game: GameName) -> Headless {
    let mut app = launch(Route::Home);
    app.press("Puzzles");
    choose(&mut app, game, "Play", board(game));
    app
}

fn make_moves(app: &mut Headless, moves: &[String]) {
    for spelled in moves {
        if app.front::<PlayScreen<SwapView>>().is_some() {
            settle(app);
            let view = swap_screen::swap(app);
            let (position, shown) = (view.game().position(), view.goals_shown());
            assert_eq!(view.pieces_shown().len(), position.board().iter().count());
            assert!((0..).zip(shown).all(|(goal, left)| left == position.goal_left(goal)));
            make(app, spelled);
            app.run(ms(50));
        } else {
            app.app.input(Input::Press(Part::Board.key(spelled.parse().unwrap())));
        }
    }
}

/// The first line from here that ends as wanted, in the order of the legal moves.
fn line_to<R: Rules>(from: &R, end: Status, legal: fn(&R) -> Vec<R::Move>) -> Option<Vec<String>> {
    if from.status() != Status::Playing {
        return (from.status() == end).then(Vec::new);
    }
    legal(from).into_iter().find_map(|played| {
        let mut next = from.clone();
        next.apply(played.clone()).ok()?;
        Some([vec![played.to_string()], line_to(&next, end, legal)?].concat())
    })
}

/// Plays a line of its own finding, and not the stored solution.
fn play_to(app: &mut Headless, end: Status) {
    let line = match app.app.game().unwrap() {
        Record::Swap(game) => line_to(game.position(), end, swap::Swap::legal_moves),
        Record::Stack(game) => {
            line_to(game.position(), end, |it| it.free().map(stack::Move::Pick).collect())
        }
        other => panic!("{other:?}"),
    };
    make_moves(app, &line.unwrap());
}

fn solve(app: &mut Headless) {
    play_to(app, Status::Won);
    app.wait_for("puzzle-solved");
}

fn fail(app: &mut Headless) {
    play_to(app, Status::Lost);
    app.wait_for("puzzle-failed");
}

fn give_up(app: &mut Headless) {
    app.press("Pause");
    app.wait_for_entrance();
    let button = app.place_of("Give up").centre();
    [button; 2].into_iter().for_each(|place| app.click(place));
    assert_eq!(app.screen(), "puzzle-pause", "a double click only asks");
    app.press("Give it up?");
    app.wait_for("puzzle-failed");
}

fn puzzle_rating(app: &Headless) -> u16 {
    let rating = match app.app.game().unwrap() {
        Record::Swap(game) => game.level().rating(),
        Record::Stack(game) => game.level().rating(),
        other => panic!("{other:?}"),
    };
    rating.unwrap().get()
}

#[test]
fn a_win_raises_the_rating_and_a_loss_lowers_it_in_that_game_alone() {
    for (game, other) in [(Swap, Stack), (Stack, Swap)] {
        let mut app = rated_puzzle(game);
        let first = app.app.game();
        solve(&mut app);
        app.run(ms(1500));
        let risen = rating(&app, game);
        assert!(risen > 1000 && app.words().contains(&format!("from 1000 to {risen}")));
        assert!(app.heard().contains(&Sfx::LanternLit));

        app.press("Next puzzle");
        app.wait_for(board(game));
        assert_ne!(app.app.game(), first);
        fail(&mut app);
        app.run(ms(1500));
        assert!(rating(&app, game) < risen && app.heard().contains(&Sfx::LanternOut));
        assert!(app.words().contains("let the win slip"), "{}", app.words());

        let (kept, profile) = (progress(&app, game), relaunch(&mut app).app.profile().clone());
        assert_eq!(
            (kept.counts().rated, kept.counts().solved(), kept.missed.iter().count()),
            (2, 1, 1)
        );
        assert_eq!(profile.progress(game).puzzles, kept);
        assert_eq!(profile.progress(other).puzzles, Puzzles::default());
        assert!(profile.progress(game).log.totals().games == 0 && profile.latest_game().is_none());
    }
}

#[test]
fn the_next_puzzle_is_made_while_this_one_is_played() {
    let mut app = rated_puzzle(Stack);
    app.run(ms(10_000));
    solve(&mut app);
    app.press("Next puzzle");
    while app.app.front().is_none() {
        app.run(Headless::FRAME);
    }
    assert_eq!(app.screen(), "stack-puzzle");
}

#[test]
fn leaving_brings_back_the_same_puzzle_and_discarding_it_is_a_loss() {
    let mut app = rated_puzzle(Stack);
    let untouched = app.app.game();
    let mut app = relaunch(&mut app);
    app.press("Puzzles");
    choose(&mut app, Stack, "Continue", "stack-puzzle");
    assert_eq!((app.app.game(), rating(&app, Stack)), (untouched, 1000));

    app.app.go_to(Route::Home);
    app.wait_for("home");
    for button in ["Unfinished games", "Discard", "Give it up?"] {
        app.press(button);
    }
    assert!(rating(&app, Stack) < 1000 && progress(&app, Stack).missed.iter().count() == 1);
}

#[test]
fn closing_the_window_on_the_losing_move_dodges_nothing() {
    let mut app = rated_puzzle(Stack);
    play_to(&mut app, Status::Lost);
    assert_eq!(app.screen(), "stack-puzzle");
    let app = relaunch(&mut app);
    assert!(rating(&app, Stack) < 1000 && app.app.profile().latest_game().is_none());
}

#[test]
fn a_rated_puzzle_has_no_help_restart_share_clock_or_score() {
    for game in GameName::ALL {
        let mut app = rated_puzzle(game);
        app.run(ms(7000));
        for key in [Shortcut::Hint, Shortcut::Undo] {
            app.app.input(Input::Shortcut(key));
            assert!(app.was_told("no hints and no undo"));
        }
        let words = app.words();
        assert!(!["Hint", "Undo", "Score", "Time"].iter().any(|it| words.contains(it)), "{words}");
        assert!(game == Stack || swap_screen::swap(&app).hinted().is_none());
        app.press("Pause");
        assert_eq!(app.labels(), ["Resume", "Give up", "Puzzles", "Help", "Settings", "Close"]);
    }
}

#[test]
fn a_missed_puzzle_is_retried_unrated_and_leaves_the_list_once_solved() {
    let mut app = rated_puzzle(Swap);
    let level = app.app.game();
    give_up(&mut app);
    let before = progress(&app, Swap);
    app.press("Try again");
    app.wait_for("swap-puzzle");
    fail(&mut app);
    assert_eq!(progress(&app, Swap), before);

    app.press("Puzzles");
    choose(&mut app, Swap, "Missed", "missed");
    app.press(&app.labels()[0]);
    app.wait_for("swap-puzzle");
    assert_eq!(app.app.game(), level);
    solve(&mut app);
    let after = progress(&app, Swap);
    assert!(app.words().contains("Unrated") && after.missed.iter().count() == 0);
    assert_eq!((&after.ratings, after.counts()), (&before.ratings, before.counts()));
}

#[test]
fn the_answer_is_stepped_through_with_its_reason_and_copying_it_solves_nothing() {
    for game in GameName::ALL {
        let mut app = rated_puzzle(game);
        give_up(&mut app);
        app.press("Answer");
        app.wait_for("answer");
        app.run(ms(3000));
        let words = app.words();
        assert!(
            (words.contains("trap") || words.contains("key") || words.contains("holds it back"))
                && words.contains("0 / "),
            "{words}"
        );
        app.press("Next move");
        app.run(ms(3000));
        assert!(app.words().contains("1 / "));
        app.press("Previous move");
        app.press("Try it");
        app.wait_for(board(game));
        solve(&mut app);
        assert_eq!(progress(&app, game).missed.iter().count(), 1);
    }
}

#[test]
fn the_answer_crosses_the_tempting_pick_where_it_comes() {
    let level = include_str!("../../src/app/samples/stack-puzzle.toml");
    let Record::Stack(start) = record(level) else { panic!() };
    let analysis = Analyser::stack(start.position()).finish().unwrap();
    let Reason::Trap { at, tempting, .. } = analysis.reason else { panic!("{analysis:?}") };
    let mut app = launch(Route::file(record(level)));
    app.press("Pause");
    app.press("Answer");
    app.wait_for("answer");
    assert!(app.words().contains(&format!("At pick {}, the easiest triple is a trap", at + 1)));
    for step in 0..=at + 1 {
        let (next, crossed) = stack_screen::stack(&app).marks();
        assert_eq!(next.map(stack::Move::Pick).as_ref(), Some(&analysis.solution[step]));
        assert_eq!(crossed.is_some_and(|it| tempting.contains(&stack::Move::Pick(it))), step == at);
        app.press("Next move");
        app.run(ms(1000));
    }
}

#[test]
fn a_streak_gets_harder_until_the_first_miss_and_keeps_its_best() {
    let mut app = launch(Route::Puzzles);
    choose(&mut app, Stack, "Streak", "stack-puzzle");
    let first = puzzle_rating(&app);
    for _ in 0..3 {
        solve(&mut app);
        app.press("Next puzzle");
        app.wait_for("stack-puzzle");
    }
    assert!(puzzle_rating(&app) > first + 150, "{first} to {}", puzzle_rating(&app));
    assert_eq!(progress(&app, Stack).streak(), 3);
    give_up(&mut app);
    app.press("New streak");
    app.wait_for("stack-puzzle");
    assert!(app.words().contains("Streak #1"));
    let kept = progress(&app, Stack);
    assert_eq!((kept.streak(), kept.best_streak(), rating(&app, Stack)), (0, 3, 1000));
}

#[test]
fn a_shared_puzzle_says_what_it_is_and_changes_nothing() {
    let mut sender = rated_puzzle(Stack);
    let rated = puzzle_rating(&sender);
    solve(&mut sender);
    sender.press("Share");
    assert!(sender.words().contains(&format!("I solved Stack · Puzzle {rated} (Try 1 · No help)")));
    sender.press("Level code");
    sender.press("Copy code");
    let Some(PlatformRequest::Copy(code)) = sender.app.take_requests().pop() else { panic!() };

    let mut friend = launch(Route::Home);
    friend.app.open("", code.as_bytes());
    friend.wait_for("stack-puzzle");
    assert!(friend.was_told(&format!("A shared puzzle, rated {rated}.")));
    solve(&mut friend);
    assert_eq!(progress(&friend, Stack), Puzzles::default());
}

#[test]
fn a_puzzle_is_chosen_and_solved_by_keys_and_words_alone() {
    let mut app = listening(launch(Route::Puzzles));
    assert!(app.news().contains("Stack, Rating: 1000, provisional"));
    app.activate("Play, Stack");
    app.wait_for("stack-puzzle");
    solve(&mut app);
    assert!(app.news().contains("Solved! Rating: from 1000 to"));
    app.wait_for_entrance();
    app.app.input(Input::Confirm);
    app.wait_for("stack-puzzle");
}

/// Opens the only puzzle to retry: that of finding the moves after the first `keep`.
fn turning_point(game: &Record, keep: usize) -> Headless {
    let mut player = PlayerData::new(Profile::default(), 1);
    assert!(player.add_turning_point(game, keep) && player.add_turning_point(game, keep));
    let mut app = launch_with(player.profile().clone(), Route::Puzzles);
    choose(&mut app, GameName::of(game), "Missed", "missed");
    assert_eq!(app.labels(), ["From your game", "Close"]);
    app.press("From your game");
    app.wait_for(board(GameName::of(game)));
    app
}

#[test]
fn a_turning_point_of_stack_is_solved_by_any_picks_that_do_as_well() {
    let mut app = turning_point(&record(&format!("{ROW}played = [1, 0, 4, 8]")), 1);
    assert!(app.words().contains("Clear 3 in 3 picks") && app.labels() == ["Pause"]);
    make_moves(&mut app, &["2", "3", "6", "10"].map(String::from));
    app.wait_for("puzzle-failed");
    assert_eq!(app.app.game().unwrap().move_count(), 4, "no pick is taken once it is decided");
    app.press("Answer");
    app.wait_for("answer");
    assert!(app.words().contains("0 / 3"));
    app.press("Close");
    choose(&mut app, Stack, "Missed", "missed");
    app.press("From your game");
    app.wait_for("stack-puzzle");
    make_moves(&mut app, &["5", "9"].map(String::from));
    app.wait_for("puzzle-solved");
    assert_eq!(progress(&app, Stack).missed.iter().count(), 0);
}

#[test]
fn a_turning_point_of_swap_is_solved_by_its_move_from_either_end() {
    let Record::Swap(start) = record(SPECIALS) else { panic!() };
    let swaps = start.position().legal_moves().into_iter();
    let swaps: Vec<_> = swaps.filter(|it| matches!(it, swap::Move::Swap(..))).collect();
    let (swap::Move::Swap(from, to), worse) = (swaps[0], swaps[swaps.len() - 1]) else { panic!() };
    let better = Record::Swap(Game::replay(start.level().clone(), [swaps[0]]).unwrap());
    for (played, ending) in
        [(worse, "puzzle-failed"), (swap::Move::Swap(to, from), "puzzle-solved")]
    {
        let mut app = turning_point(&better, 0);
        make_moves(&mut app, &[played.to_string()]);
        app.wait_for(ending);
    }
}
