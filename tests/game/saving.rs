//! Leaving a game at any moment, and coming back to it.

use std::process::Stdio;
use std::time::Instant;

use tercet::engine::anim::scatter;
use tercet::platform::native::Headless;
use tercet::rules::swap::Way;
use tercet::rules::{Mode, Record};
use tercet::save::{Contest, GameName, Profile, StackWay, SwapWay};
use tercet::screens::{ResultScreen, Setup, Standing, Start};
use tercet::ui::Input;

use crate::commands::{assert_refused, run, tercet, text};
use crate::stack_screen::{self, LOSING, stack, tap, win};
use crate::support::{Player, ROW, SPECIALS, launch, ms, play, relaunch, saved};
use crate::swap_screen::{assert_view_matches_rules, dealt, make, play_hint, played, settle, swap};

fn resume(game: &mut Headless, button: &str, screen: &str) -> Headless {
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
    let mut game = launch(Start::Play(Setup::climb(5, false)));
    game.wait_for("stack");
    stack_screen::settle(&mut game);
    game.press("Hint");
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

#[test]
fn export_prints_the_game_in_progress_and_import_takes_progress_in() {
    let folder = tempfile::tempdir().unwrap();
    let folder = format!("--data-dir {}", folder.path().display());
    assert_refused(&run(&format!("export {folder}"), ""), 1, &["no such game is in progress"]);
    assert_refused(
        &run(&format!("import - {folder}"), "{\"format\": 1, \"hints\": 3}"),
        1,
        &["standard input", "damaged"],
    );
    let sample = include_str!("profiles/format-1.json");
    text(&format!("import - {folder}"), sample);
    assert!(text("replay -", &text(&format!("export {folder}"), "")).contains("score: 15"));
    assert!(
        text(&format!("replay {}", text(&format!("export --game stack --code {folder}"), "")), "")
            .contains("tray: 2(1)")
    );
    let [exported, original] = [&text(&format!("export --progress {folder}"), ""), sample]
        .map(|json| Profile::from_json(json.as_bytes()).unwrap());
    assert!(GameName::ALL.iter().all(|&game| exported.progress(game) == original.progress(game)));
}

/// `import` saves through the same store as the window, and starts quickly enough to kill 200 times.
#[test]
fn a_process_killed_while_it_saves_leaves_the_last_move_or_the_one_before() {
    let folder = tempfile::tempdir().unwrap();
    let (data, file) = (folder.path().join("data"), folder.path().join("progress.json"));
    let import =
        || tercet("import --data-dir").arg(&data).arg(&file).stdout(Stdio::null()).spawn().unwrap();
    let moves_saved = || {
        let output = tercet("export --data-dir").arg(&data).output().unwrap();
        assert!(output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
        let Ok(Record::Swap(game)) = Record::read(&output.stdout) else { panic!("a game of Swap") };
        game.played().len()
    };
    let mut game = dealt(|options| options.way = Way::Zen);
    let mut play_on = || {
        play_hint(&mut game);
        std::fs::write(&file, saved(&mut game).to_json().unwrap()).unwrap();
        played(&game).len()
    };
    let mut moves = play_on();
    import().wait().unwrap();

    let (mut cut_short, mut usual) = (0, ms(10));
    for round in 0..200 {
        moves = play_on();
        let mut process = import();
        std::thread::sleep(usual.mul_f32(1.3 * scatter(round, 0)));
        process.kill().unwrap();
        process.wait().unwrap();
        let found = moves_saved();
        assert!(found == moves || found == moves - 1, "{found} of {moves} moves in round {round}");
        if found < moves {
            // Finishing the save also tells how long one takes, and so when the next kill should fall.
            let started = Instant::now();
            import().wait().unwrap();
            (cut_short, usual) = (cut_short + 1, started.elapsed());
        }
    }
    assert!(cut_short > 0 && moves_saved() == moves);
}
