//! The endless road as a player meets it, and as `tercet deal --journey` prints it.

use glam::Vec2;
use tercet::modes::journey::Summary;
use tercet::modes::journey::map::Map;
use tercet::platform::native::Headless;
use tercet::rules::road::{self, Maker};
use tercet::rules::{Job, Record};
use tercet::save::GameName::{self, Stack};
use tercet::save::{Attempt, Origin, Profile};
use tercet::screen::{Route, Standing};
use tercet::ui::{Direction, Input, Phase};

use crate::commands::{assert_refused, object, run, text};
use crate::journey::{having_won, names, on_map};
use crate::reader::{Listener, listening};
use crate::stack_screen::{self, stack, tap};
use crate::support::{Player, ROW, launch_with, ms, read_profile, record, relaunch, saved};

fn first_of_road(game: GameName) -> u32 {
    names(game).len() as u32 + 1
}

/// With every level before this one won, each with two stars.
fn having_reached(game: GameName, number: u32) -> Profile {
    let mut profile = having_won(game, names(game).len());
    (first_of_road(game)..number).for_each(|won| profile.submit_road(game, won, 2, None));
    profile
}

fn level_on(game: &Headless) -> Record {
    game.app.front().unwrap().record().unwrap().without_moves()
}

#[test]
fn a_level_of_the_road_is_played_won_and_followed_by_the_next() {
    let number = first_of_road(Stack);
    let mut game = on_map(Stack, having_reached(Stack, number));
    game.press(&format!("Play level {number}"));
    game.press("Play");
    game.wait_for("stack");
    game.run(ms(3000));
    assert_eq!(level_on(&game), Maker::stack(number).finish().record);
    stack_screen::win(&mut game);
    assert_eq!(game.outcome().standing, Standing::FirstWin(Some(u64::from(number) + 1)));
    game.press("Next level");
    game.wait_for("stack-card");
    let card = game.words();
    assert!(card.starts_with(&format!("Level {}", number + 1)), "{card}");
    assert!(card.contains("tray of"), "it was made during the game before: {card}");

    let profile = saved(&mut relaunch(&mut game));
    let (road, summary) = (&profile.progress(Stack).journey.road, Summary::of(Stack, &profile));
    assert_eq!((road.stars(number), road.tries(number)), (3, 1));
    assert_eq!((summary.won, summary.stars), (number.into(), 2 * summary.levels + 3));
}

#[test]
fn a_level_that_was_not_made_ahead_is_waited_for() {
    let mut game = launch_with(Profile::default(), Route::deal(Stack, Origin::Road(road::LAST)));
    game.wait_for("stack");
    assert_eq!(level_on(&game), Maker::stack(road::LAST).finish().record);
}

#[test]
fn a_game_in_progress_holds_its_level_whatever_the_generator_now_makes() {
    let number = first_of_road(Stack);
    let start = Route::Play(Attempt::new(Stack, Origin::Road(number)), Box::new(record(ROW)));
    let mut game = launch_with(having_reached(Stack, number), start);
    game.run(ms(2000));
    tap(&mut game, &[0]);
    let mut game = on_map(Stack, saved(&mut game));
    game.press(&format!("Play level {number}"));
    assert!(game.words().contains("15 tiles"));
    game.press("Continue");
    game.wait_for("stack");
    assert_eq!((level_on(&game), stack(&game).game().played().len()), (record(ROW), 1));
}

#[test]
fn far_along_the_map_is_as_small_and_as_exact_as_at_its_start() {
    let cost = |game: &mut Headless| {
        (game.words().lines().count(), game.app.draw_unfolded().instances().len())
    };
    let (lines, sprites) = cost(&mut on_map(Stack, having_won(Stack, 24)));
    // A key has 16 bits, so these levels are on both sides of its end.
    let mut game = on_map(Stack, having_reached(Stack, 65_545));
    let far = cost(&mut game);
    assert!(far.0 <= lines && far.1 < sprites + 150, "{far:?} against {lines} and {sprites}");

    let node = game.place_of("Level 65545").centre();
    assert!(game.front::<Map>().unwrap().rabbit_shown().unwrap().distance(node) < 0.1);
    game.mouse(Phase::Down, node);
    game.mouse(Phase::Move, node + Vec2::Y * 20.25);
    assert!((game.place_of("Level 65545").centre().y - node.y - 20.25).abs() < 0.01);
    game.app.input(Input::FocusLost);

    let mut game = listening(game);
    [Input::Next, Input::Next].into_iter().for_each(|input| game.app.input(input));
    for _ in 0..40 {
        game.app.input(Input::Step(Direction::Down));
        game.run(ms(100));
    }
    game.run(ms(2000));
    let level = game.focused();
    assert_eq!((level.spoken().as_str(), level.in_view), ("Level 65505, 2 of 3 stars", true));
    game.app.input(Input::Confirm);
    assert!(game.words().starts_with("Level 65505"));
}

#[test]
fn two_saves_join_by_number_and_a_bad_entry_spoils_no_other() {
    let (mut own, mut other) = (Profile::default(), Profile::default());
    own.submit_road(Stack, 5000, 3, Some(9000));
    other.submit_road(Stack, 5000, 1, Some(7000));
    other.submit_road(Stack, 5001, 2, None);
    other.progress_mut(Stack).journey.road.count_try(5002);
    let (mut joined, mut reversed) = (own.clone(), other.clone());
    joined.join(read_profile(other.to_json().as_bytes()));
    reversed.join(own);
    assert_eq!(joined, reversed);
    let entries = r#""road":{"5000":[3,7000,0],"5001":[2,null,0],"5002":[0,null,1]}"#;
    assert!(joined.to_json().contains(entries));

    let damaged = joined.to_json().replace("[2,null,0]", "\"two\"");
    let (profile, bad_parts) = Profile::from_json(damaged.as_bytes()).unwrap();
    assert_eq!(bad_parts, ["/stack_progress/journey/road/5001"]);
    assert_eq!(Summary::of(Stack, &profile).stars, 3);
}

#[test]
fn the_command_prints_any_level_with_its_solution() {
    let last = names(Stack).len();
    let file = format!("{last}-{}.toml", names(Stack)[last - 1]);
    let file = std::fs::read_to_string(format!("assets/levels/stack/{file}")).unwrap();
    assert_eq!(text(&format!("deal --game stack --journey {last}"), ""), record(&file).to_toml());

    let dealt = object("deal --game stack --journey 1000000", "");
    assert_eq!(dealt["level"], Maker::stack(road::LAST).finish().record.to_toml());
    assert_eq!(dealt["in_band"], true);
    assert!(text("deal --journey 1", "").contains("game = \"swap\""));

    for number in ["0", "1000001", "-3", "99999999999", "two"] {
        assert_refused(&run(&format!("deal --journey {number}"), ""), 2, &["1 to 1000000"]);
    }
    for option in ["--seed 1", "--daily", "--mode hard", "--tray 5", "--zen"] {
        let name = option.split(' ').next().unwrap();
        assert_refused(&run(&format!("deal --journey 5 {option}"), ""), 2, &[name, "Journey"]);
    }
}
