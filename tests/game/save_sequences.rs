//! Random sequences of all that a player can do to a game, in two windows on one save.

use std::collections::BTreeMap;

use proptest::prelude::*;
use tercet::games::Figure;
use tercet::games::stack::StackView;
use tercet::games::swap::SwapView;
use tercet::play::PlayScreen;
use tercet::play::result::ResultScreen;
use tercet::rules::swap::Way;
use tercet::rules::{Mode, Record, Status, stack, swap};
use tercet::save::{Contest, GameName, Origin, Profile, StackWay, SwapWay};
use tercet::screen::{Route, Standing};
use tercet::ui::{Input, Part};

use crate::store::Memory;
use crate::support::{Player, ROW, climb, level_file, ms, record, seeded};
use crate::swap_screen::play_hint;
use crate::two_windows::{Window, stored};

#[derive(Clone, Copy, Debug)]
enum Act {
    /// This many moves, good or careless.
    Play(usize, bool),
    /// Pauses if need be, and presses the button if it is there.
    Press(&'static str),
    Open(u8),
    Relaunch,
    SwitchWindows,
}

fn acts() -> impl Strategy<Value = Vec<Act>> {
    let buttons = vec![
        "Restart",
        "Try this deal again",
        "New deal",
        "Play again",
        "Undo",
        "Revive",
        "Hint",
        "Show me",
        "Try it",
        "Back to my game",
        "Where did it go wrong?",
        "Review",
        "Play on from here",
        "Close",
        "Back to the previous game",
        "Climb on",
        "Home",
        "Continue Swap",
        "Continue Stack",
    ];
    let act = prop_oneof![
        4 => (1..4_usize, any::<bool>()).prop_map(|(moves, is_good)| Act::Play(moves, is_good)),
        3 => any::<bool>().prop_map(|is_good| Act::Play(30, is_good)),
        14 => prop::sample::select(buttons).prop_map(Act::Press),
        3 => (0..6_u8).prop_map(Act::Open),
        1 => Just(Act::Relaunch),
        1 => Just(Act::SwitchWindows),
    ];
    prop::collection::vec(act, 70)
}

fn route(number: u8) -> Route {
    let (mut jewels, mut tiles) = (swap::Options::default(), stack::Options::default());
    (jewels.way, tiles.mode) = (if number == 0 { Way::Zen } else { Way::MOVES }, Mode::Easy);
    let start = |game, origin| Route::Start(tercet::save::Attempt::new(game, origin), None);
    match number {
        0 | 1 => start(GameName::Swap, jewels.into()),
        2 => start(GameName::Stack, tiles.into()),
        3 => climb(5),
        _ => level_file(&format!("{ROW}tools = {{ undo = {} }}", number - 4)),
    }
}

/// A game without its clock.
fn position(record: &Record) -> String {
    record.to_toml().lines().filter(|line| !line.starts_with("elapsed_ms")).collect()
}

fn make_moves(window: &mut Window, moves: usize, is_good: bool) {
    let game = &mut window.game;
    if game.screen() == "pause" {
        game.press("Resume");
    }
    for _ in 0..moves {
        if let Some(screen) =
            game.front::<PlayScreen<StackView>>().filter(|_| game.screen() == "stack")
        {
            let position = screen.game().position();
            let held = |tile| {
                position.tray().iter().filter(move |&&it| position.kind(it) == position.kind(tile))
            };
            let free = position.free().chain(position.shelf().iter().copied());
            let taught = position
                .level()
                .solution()
                .and_then(|line| line.iter().find(|&&it| position.can_pick(it).is_ok()));
            let by_tray =
                free.max_by_key(|&tile| held(tile).count() as i32 * if is_good { 1 } else { -1 });
            let Some(tile) = taught.copied().filter(|_| is_good).or(by_tray) else { return };
            game.app.input(Input::Press(Part::Board.key(tile.index())));
        } else if game.front::<PlayScreen<SwapView>>().is_some_and(|it| it.view().is_ready()) {
            play_hint(game);
        }
    }
}

/// The game that the window shows, if it has a move and can be played on.
fn shown_game(window: &Window) -> Option<Record> {
    let record = window
        .game
        .app
        .game()
        .filter(|_| ["swap", "stack", "pause"].contains(&window.game.screen()))?;
    let is_open = match &record {
        Record::Swap(game) => game.status() == Status::Playing && !game.played().is_empty(),
        Record::Stack(game) => game.status() == Status::Playing && !game.played().is_empty(),
        _ => false,
    };
    is_open.then_some(record)
}

/// Each unfinished game's position, by its id.
fn unfinished(profile: &Profile) -> BTreeMap<(GameName, u64), String> {
    let games = profile.unfinished(None).into_iter();
    games.map(|(game, saved)| ((game, saved.id.0), position(&record(&saved.level)))).collect()
}

fn assert_result_is_saved(window: &Window, profile: &Profile) {
    let (Some(result), Some(shown)) = (window.game.front::<ResultScreen>(), window.game.app.game())
    else {
        return;
    };
    let (score, log) = (result.outcome.score, &profile.progress(GameName::of(&shown)).log);
    assert!(
        log.recent().iter().any(|it| (it.1, it.2) == (score.tally, score.stars > 0)),
        "{score:?}"
    );
    let best = match result.outcome.standing {
        Standing::NewBest => score.figure,
        Standing::Best(best) => best,
        _ => return,
    };
    let bests = [
        profile.best_score(Contest::Swap(SwapWay::Moves, Mode::Normal)).map(Figure::Score),
        profile.best_time(Contest::Stack(StackWay::Classic, Mode::Easy)).map(Figure::Time),
        profile.best_time(Contest::Stack(StackWay::Climb, Mode::Normal)).map(Figure::Time),
    ];
    assert!(bests.contains(&Some(best)), "{best:?} is not among {bests:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 40, ..seeded(12) })]

    #[test]
    fn no_game_vanishes_unannounced_and_a_relaunch_shows_what_was_shown(acts in acts()) {
        let storage = Memory::default();
        let (mut window, mut other) = (Window::open(&storage, route(4)), Window::open(&storage, Route::Home));
        let mut relaunches_checked = 0;
        for act in acts.into_iter().chain([Act::Open(0), Act::Play(1, true), Act::Relaunch]) {
            let (before, on_screen) = (stored(&storage), window.game.app.game().map(|it| position(&it)));
            match act {
                Act::Play(moves, is_good) => make_moves(&mut window, moves, is_good),
                Act::Press(button) => {
                    let has = |window: &Window| window.game.labels().iter().any(|it| it == button);
                    if !has(&window) && ["swap", "stack"].contains(&window.game.screen()) {
                        window.game.app.input(Input::Back);
                    }
                    if has(&window) {
                        window.game.press(button);
                    }
                }
                Act::Open(number) => window.game.app.go_to(route(number)),
                Act::SwitchWindows => {
                    window.game.app.input(Input::FocusLost);
                    window.sync();
                    std::mem::swap(&mut window, &mut other);
                    window.sync();
                    // A paused window takes up another's moves once it is resumed.
                    make_moves(&mut window, 0, true);
                }
                Act::Relaunch => {
                    let shown = shown_game(&window);
                    let is_saved = |shown: &Record| unfinished(&before).values().any(|it| *it == position(shown));
                    let has_ended_elsewhere = shown.as_ref().is_some_and(|it| !is_saved(it));
                    window.close();
                    window = Window::open(&storage, Route::Home);
                    if let Some(shown) = shown.filter(|_| !has_ended_elsewhere) {
                        window.game.press(&format!("Continue {:?}", GameName::of(&shown)));
                        window.game.settle();
                        prop_assert_eq!(position(&window.game.app.game().unwrap()), position(&shown));
                        relaunches_checked += 1;
                    }
                }
            }
            let mut was_announced = false;
            for _ in 0..20 {
                was_announced |= window.game.was_told("earlier tries") || window.game.was_told("removed");
                window.game.app.update(ms(150));
            }
            window.game.settle();
            window.sync();
            let after = stored(&storage);
            if let (Act::Play(..), Some(shown)) = (act, shown_game(&window)) && Some(position(&shown)) != on_screen {
                prop_assert_eq!(position(&record(&after.latest_game().unwrap().1.level)), position(&shown));
            }
            for (key @ (game, id), position) in unfinished(&before) {
                let has_ended = after.progress(game).log.recent().iter().any(|it| it.0.0 == id);
                let was_played_to_its_end = has_ended && Some(&position) == on_screen.as_ref();
                let stays = unfinished(&after).contains_key(&key);
                prop_assert!(stays || was_played_to_its_end || was_announced, "{act:?} lost {position}");
            }
            assert_result_is_saved(&window, &after);
            prop_assert!(after.unfinished(None).iter().all(|(_, it)| !matches!(it.origin, Origin::Unknown(_))));
        }
        prop_assert!(relaunches_checked > 0);
    }
}
