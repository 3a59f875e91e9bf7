//! The Journey as a player meets it: from Home, by map and card, to a win or a loss, and back.

use tercet::assets::{Campaign, Request, Sfx};
use tercet::modes::journey::map::Map;
use tercet::platform::native::Headless;
use tercet::play::result::ResultScreen;
use tercet::rules::swap::Level;
use tercet::rules::{Game, Record, Status};
use tercet::save::{GameName, Profile};
use tercet::screen::Route;
use tercet::screen::Standing;
use tercet::ui::Input;

use crate::stack_screen::{self, stack, tap};
use crate::support::{Player, launch, launch_with, ms, play, read_profile, relaunch, saved};
use crate::swap_screen::{self, make, played, swap};

pub fn names(game: GameName) -> &'static [&'static str] {
    if game == GameName::Swap { Campaign::Swap.names() } else { Campaign::Stack.names() }
}

/// With the first levels won, each with two stars.
pub fn having_won(game: GameName, levels: usize) -> Profile {
    let mut profile = Profile::default();
    names(game)[..levels].iter().for_each(|name| profile.submit_level(game, name, 2, None));
    profile
}

pub fn on_map(game: GameName, profile: Profile) -> Headless {
    let mut app = launch_with(profile, Route::Home);
    app.press(&format!("{game:?} Journey"));
    app.wait_for(&format!("{game:?}-map").to_lowercase());
    app.run(ms(500));
    app
}

/// From the map, with the level in view, until it takes moves.
fn enter(game: &mut Headless, number: usize) {
    let screen = game.screen().trim_end_matches("-map");
    game.press(&format!("Level {number}"));
    game.press("Play");
    game.wait_for(screen);
    game.run(ms(3000));
}

fn written(game: &Headless, index: usize) -> Level {
    let file = game.app.library.levels.file(Campaign::Swap, index).unwrap();
    let Ok(Record::Swap(written)) = Record::read(file.as_bytes()) else {
        panic!("a level of Swap")
    };
    written.level().clone()
}

fn first_without_a_lesson() -> usize {
    let game = launch(Route::Home);
    (0..).find(|&index| written(&game, index).teach() == 0).unwrap()
}

fn play_solution(game: &mut Headless) {
    let (level, made) = (swap(game).game().level().clone(), played(game).len());
    for wanted in &level.solution().unwrap()[made..] {
        make(game, &wanted.to_string());
        swap_screen::settle(game);
    }
}

fn restart(game: &mut Headless) {
    game.app.input(Input::Back);
    game.press("Restart");
    game.wait_for("swap");
    game.run(ms(3000));
}

fn standing(game: &Headless) -> Standing {
    game.front::<ResultScreen>().unwrap().outcome.standing
}

#[test]
fn every_level_file_is_built_in_under_its_name_and_in_order() {
    let game = launch(Route::Home);
    for (campaign, folder, digits) in [(Campaign::Swap, "swap", 3), (Campaign::Stack, "stack", 2)] {
        let folder = format!("{}/assets/levels/{folder}", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), campaign.names().len());
        for (index, name) in campaign.names().iter().enumerate() {
            let file =
                std::fs::read_to_string(format!("{folder}/{:0digits$}-{name}.toml", index + 1));
            assert_eq!(game.app.library.levels.file(campaign, index), Some(&*file.unwrap()));
        }
    }
    let cut_short = Request::Levels(Campaign::Stack).decode(b"format = 1".into());
    assert!(cut_short.err().unwrap().to_string().contains("levels/stack.txt"));
}

#[test]
fn a_win_of_swap_opens_the_next_level_and_the_rabbit_hops_to_it() {
    let mut game = launch(Route::Home);
    game.press("Swap Journey");
    game.wait_for("swap-map");
    game.press("Play level 1");
    assert_eq!(game.screen(), "swap-card");
    game.press("Play");
    game.wait_for("swap");
    game.run(ms(3000));
    play_solution(&mut game);
    game.wait_for("level-result");
    assert_eq!(standing(&game), Standing::FirstWin(Some(2)));

    game.press("Next level");
    game.wait_for("swap-map");
    let is_at = |game: &Headless, label: &str| {
        let rabbit = game.front::<Map>().unwrap().rabbit_shown().unwrap();
        game.place_of(label).centre().distance(rabbit) < 0.1
    };
    assert!(is_at(&game, "Level 1"));
    game.heard();
    game.wait_for("swap-card");
    assert_eq!(game.heard(), [Sfx::Hop, Sfx::Hop, Sfx::Unlock, Sfx::Open]);
    game.app.input(Input::Back);
    assert!(is_at(&game, "Level 2"));
    enter(&mut game, 2);
    assert_eq!(*swap(&game).game().level(), written(&game, 1));
}

#[test]
fn stars_and_the_best_time_outlast_a_restart_and_a_worse_win() {
    let mut game = on_map(GameName::Stack, Profile::default());
    enter(&mut game, 1);
    stack_screen::win(&mut game);
    let profile = saved(&mut relaunch(&mut game));
    let (progress, name) = (profile.progress(GameName::Stack), names(GameName::Stack)[0]);
    let best = progress.journey.best(name).unwrap();
    assert_eq!((progress.journey.stars(name), progress.journey.tries(name)), (3, 1));
    assert_eq!((progress.log.totals().wins, profile.latest_game()), (1, None));

    let mut game = on_map(GameName::Stack, profile);
    assert!(game.labels().contains(&"Play level 2".to_owned()));
    enter(&mut game, 1);
    game.press("Hint");
    stack_screen::settle(&mut game);
    stack_screen::win(&mut game);
    game.wait_for("level-result");
    assert!(matches!(standing(&game), Standing::Best(_)));
    let journey = saved(&mut game).progress(GameName::Stack).journey.clone();
    assert_eq!((journey.stars(name), journey.best(name), journey.tries(name)), (3, Some(best), 2));
}

#[test]
fn a_level_left_half_way_goes_on_as_that_level() {
    let mut game = on_map(GameName::Swap, Profile::default());
    enter(&mut game, 1);
    let first = swap(&game).game().lesson().unwrap();
    make(&mut game, &first.to_string());
    game.app.input(Input::Back);
    game.press("Map");
    game.wait_for("swap-map");
    game.press("Level 1");
    game.press("Continue");
    game.wait_for("swap");
    assert_eq!(swap(&game).game().played(), [first]);

    let mut again = relaunch(&mut game);
    again.press("Continue Swap");
    again.wait_for("swap");
    again.run(ms(3000));
    play_solution(&mut again);
    again.wait_for("level-result");
    let journey = &again.app.profile().progress(GameName::Swap).journey;
    assert!(journey.stars(names(GameName::Swap)[0]) > 0);
    assert_eq!(journey.tries(names(GameName::Swap)[0]), 1);
}

#[test]
fn the_first_try_is_the_proven_one_and_retries_have_other_luck() {
    let index = first_without_a_lesson();
    let mut game = on_map(GameName::Swap, having_won(GameName::Swap, index));
    enter(&mut game, index + 1);
    restart(&mut game);
    let mut seeds = vec![written(&game, index).seed()];
    assert_eq!(*swap(&game).game().level(), written(&game, index), "looking is no try");
    swap_screen::play_hint(&mut game);
    restart(&mut game);
    seeds.push(swap(&game).game().level().seed());

    let mut game = on_map(GameName::Swap, saved(&mut game));
    game.press(&format!("Play level {}", index + 1));
    game.press("Restart");
    game.wait_for("swap");
    assert_ne!(swap(&game).game().level().seed(), seeds[0]);
    assert_ne!(seeds[0], seeds[1]);
    assert_eq!(swap(&game).game().level().goals(), written(&game, index).goals());
}

#[test]
fn a_retry_comes_with_its_proof_and_a_solution_shown_before_costs_it_nothing() {
    let index = first_without_a_lesson();
    let mut game = on_map(GameName::Swap, having_won(GameName::Swap, index));
    enter(&mut game, index + 1);
    swap_screen::play_hint(&mut game);
    game.app.input(Input::Back);
    crate::replay::show_me(&mut game);
    game.press("Back to my game");
    game.wait_for("swap");
    restart(&mut game);
    assert_ne!(swap(&game).game().level().seed(), written(&game, index).seed());
    play_solution(&mut game);
    assert!(game.outcome().score.is_ranked);
}

#[test]
fn a_lesson_stays_as_written_and_a_win_ends_the_tries_before_it() {
    let mut game = on_map(GameName::Swap, Profile::default());
    enter(&mut game, 1);
    let first = swap(&game).game().lesson().unwrap();
    make(&mut game, &first.to_string());
    restart(&mut game);
    assert_eq!(*swap(&game).game(), Game::new(written(&game, 0)));
    let on_disk = saved(&mut game);
    play_solution(&mut game);
    let mut profile = saved(&mut game);
    profile.join(on_disk);
    let totals = profile.progress(GameName::Swap).log.totals();
    assert_eq!((totals.games, totals.wins, profile.latest_game()), (2, 1, None));
}

#[test]
fn a_lost_level_earns_nothing_and_leads_to_a_retry_or_the_map() {
    let index = names(GameName::Swap).len() - 1;
    let mut game = on_map(GameName::Swap, having_won(GameName::Swap, index));
    enter(&mut game, index + 1);
    for way_on in ["Try again", "Map"] {
        while game.screen() == "swap" && swap(&game).game().status() == Status::Playing {
            let careless = swap(&game).game().position().legal_moves()[0];
            make(&mut game, &careless.to_string());
            swap_screen::settle(&mut game);
        }
        crate::more_moves::decline(&mut game);
        game.press(way_on);
        game.run(ms(3500));
    }
    assert_eq!(game.screen(), "swap-map");
    let (progress, name) =
        (game.app.profile().progress(GameName::Swap), names(GameName::Swap)[index]);
    assert_eq!((progress.journey.stars(name), progress.journey.tries(name)), (0, 2));
    assert_eq!((progress.log.totals().games, progress.log.totals().wins), (2, 0));
}

#[test]
fn a_file_with_goals_ends_as_a_level_does_but_is_no_part_of_the_journey() {
    let first = launch(Route::Home).app.library.levels.file(Campaign::Swap, 0).unwrap().to_owned();
    let mut game = play(&first);
    game.run(ms(1000));
    play_solution(&mut game);
    game.wait_for("result");
    assert_eq!(game.labels(), ["Home", "Play again", "Share", "Review", "Edit"]);
    assert_eq!(game.app.profile().progress(GameName::Swap).journey, Default::default());

    let mut game = play(&format!(
        "goals = {{ kind1 = 900 }}\n{}",
        crate::support::SPECIALS.replace("= 20", "= 1")
    ));
    swap_screen::play_hint(&mut game);
    crate::more_moves::decline(&mut game);
    assert_eq!(game.labels(), ["Try again", "Where did it go wrong?", "Home", "Share", "Show me"]);
}

#[test]
fn the_last_written_level_leads_to_the_ending_and_on_to_the_road() {
    let count = names(GameName::Stack).len();
    let mut game = on_map(GameName::Stack, having_won(GameName::Stack, count - 1));
    enter(&mut game, count);
    stack_screen::win(&mut game);
    game.wait_for("level-result");
    game.press("To the moon");
    game.wait_for("journeys-end");
    game.press(&format!("Play level {}", count + 1));
    assert_eq!(game.screen(), "stack-card");
}

#[test]
fn the_paw_points_along_the_lesson_until_the_player_leaves_it() {
    let mut game = on_map(GameName::Stack, Profile::default());
    enter(&mut game, 1);
    let level = stack(&game).game().level().clone();
    assert!(level.teach() > 0);
    for &tile in &level.solution().unwrap()[..level.teach()] {
        assert_eq!(stack(&game).lesson(), Some(tile));
        tap(&mut game, &[tile.index() as u16]);
        stack_screen::settle(&mut game);
    }
    assert_eq!(stack(&game).lesson(), None);
}

#[test]
fn two_copies_join_to_the_better_of_each_level() {
    let ([first, second, ..], game) = (names(GameName::Stack), GameName::Stack) else { panic!() };
    let (mut own, mut other) = (Profile::default(), Profile::default());
    own.submit_level(game, first, 3, Some(9000));
    other.submit_level(game, first, 1, Some(7000));
    other.submit_level(game, second, 2, None);
    other.progress_mut(game).journey.count_try(second);

    let mut app = on_map(game, own);
    for _ in 0..2 {
        app.app.open("progress.json", other.to_json().as_bytes());
    }
    let journey = &app.app.profile().progress(game).journey;
    assert_eq!((journey.stars(first), journey.best(first)), (3, Some(7000)));
    assert_eq!((journey.stars(second), journey.best(second), journey.tries(second)), (2, None, 1));
    assert!(app.labels().contains(&"Play level 3".to_owned()));
}

#[test]
fn the_sample_save_opens_and_keeps_levels_that_this_release_lacks() {
    let profile = read_profile(include_bytes!("profiles/format-1-journey.json"));
    let mut game = on_map(GameName::Stack, profile);
    game.press("Play level 3");
    game.press("Continue");
    game.wait_for("stack");
    game.run(ms(2000));
    tap(&mut game, &[0, 1]);
    let journey = saved(&mut relaunch(&mut game)).progress(GameName::Stack).journey.clone();
    let stars =
        ["carrot", "lantern", "rabbit", "of-another-release"].map(|name| journey.stars(name));
    assert_eq!(
        (stars, journey.best("carrot"), journey.tries("lantern")),
        ([3, 2, 3, 1], Some(21_500), 4)
    );
}

/// The release wrote this save, two picks into a dragon that has since been redrawn.
#[test]
fn a_game_begun_on_an_old_picture_goes_on_there_and_earns_its_stars() {
    let profile = read_profile(include_bytes!("profiles/format-1-old-dragon.json"));
    let mut game = on_map(GameName::Stack, profile);
    game.press("Play level 39");
    game.press("Continue");
    game.wait_for("stack");
    stack_screen::settle(&mut game);
    let resumed = stack(&game).game().clone();
    assert_eq!((resumed.level().tiles().len(), resumed.played().len()), (114, 2));
    let file = game.app.library.levels.file(Campaign::Stack, 38).unwrap();
    let Ok(Record::Stack(redrawn)) = Record::read(file.as_bytes()) else { panic!("{file}") };
    assert_ne!(redrawn.level().tiles(), resumed.level().tiles());

    stack_screen::follow_solution(&mut game, usize::MAX);
    assert_eq!(stack(&game).game().status(), Status::Won);
    let journey = saved(&mut relaunch(&mut game)).progress(GameName::Stack).journey.clone();
    assert_eq!(["koi", "crane", "dragon"].map(|name| journey.stars(name)), [2, 2, 3]);
}
