//! Building the market with stars, and what its stalls give.

use tercet::assets::{Art, Looks, Outfit, Sfx};
use tercet::platform::native::Headless;
use tercet::save::{GameName, Market, Profile};
use tercet::screen::Route;
use tercet::ui::Input;

use crate::reader::{Listener, listening};
use crate::stack_screen;
use crate::support::{Player, ROW, launch_with, level_file, ms, read_profile, relaunch};

/// Written by release 0.1.0: 36 stars in Swap, 14 in Stack, and a record in the Climb.
pub const RELEASED: &[u8] = include_bytes!("profiles/format-1-stars.json");

/// A save with one star on each of so many levels.
pub fn with_stars(game: GameName, stars: usize) -> Profile {
    let mut profile = Profile::default();
    (0..stars).for_each(|level| profile.submit_level(game, &level.to_string(), 1, None));
    profile
}

fn visiting(profile: Profile) -> Headless {
    let mut game = launch_with(profile, Route::Home);
    game.press("Market");
    game.run(ms(1000));
    game
}

fn standing(profile: &Profile) -> (usize, u64) {
    (profile.market().built(), profile.stars_to_spend())
}

#[test]
fn the_first_stage_takes_one_level_and_the_last_a_little_more_than_the_journeys_hold() {
    let affordable = |stars| with_stars(GameName::Swap, stars).affordable_stages();
    assert_eq!([1, 2, 623, 624, 900].map(affordable), [0, 1, 35, 36, 36]);
}

#[test]
fn stars_of_a_released_save_of_the_road_and_of_puzzles_count() {
    let mut profile = read_profile(RELEASED);
    assert_eq!((standing(&profile), profile.affordable_stages()), ((0, 50), 8));
    profile.join(read_profile(
        br#"{"format": 2, "stack_progress": {"puzzles": {"counts":
            {"1": {"rated": 9, "rated_solved": 1, "streak_solved": 1}}},
            "journey": {"road": {"300": [2, null, 1]}}}}"#,
    ));
    profile.build(usize::MAX);
    assert_eq!(standing(&profile), (9, 0));
}

#[test]
fn a_join_keeps_what_is_built_and_spends_no_star_twice() {
    let built = |game, stars| {
        let mut profile = with_stars(game, stars);
        profile.build(usize::MAX);
        profile
    };
    let (home, away, twin) =
        (built(GameName::Swap, 10), built(GameName::Stack, 5), built(GameName::Swap, 10));
    assert_eq!([&home, &away].map(standing), [(3, 1), (2, 0)]);
    for (first, second, expected) in
        [(&home, &away, (3, 6)), (&away, &home, (3, 6)), (&home, &twin, (3, 1))]
    {
        let mut joined = first.clone();
        for _ in 0..2 {
            joined.join(read_profile(second.to_json().as_bytes()));
            assert_eq!(standing(&joined), expected);
        }
    }
}

#[test]
fn a_later_release_s_stages_and_gifts_are_kept() {
    let json = br#"{"format": 2, "market": {"built": 4294967295}, "outfit": "astronaut"}"#;
    let mut game = visiting(read_profile(json));
    assert_eq!(
        (game.screen(), game.app.profile().settings.looks().outfit),
        ("market-complete", None)
    );
    let saved = relaunch(&mut game).app.profile().to_json();
    assert!(saved.contains("4294967295") && saved.contains("astronaut"), "{saved}");
}

#[test]
fn a_stage_is_saved_at_once_and_then_has_its_ceremony() {
    let mut game = visiting(with_stars(GameName::Swap, 4));
    game.press("Build");
    assert_eq!(standing(game.app.profile()), (1, 2));
    game.run(ms(1500));
    assert!(game.heard().contains(&Sfx::StallBuilt) && game.labels().contains(&"Skip".to_owned()));
    game.run(ms(1500));
    game.press("Build");
    assert!(game.was_told("One more star is needed"));
    assert_eq!(standing(relaunch(&mut game).app.profile()), (1, 2));
}

#[test]
fn any_press_skips_a_ceremony_and_does_nothing_else() {
    let skips: [fn(&mut Headless); 3] =
        [|game| game.app.input(Input::Back), |game| game.press("Skip"), |game| game.press("Home")];
    for skip in skips {
        let mut game = visiting(with_stars(GameName::Swap, 9));
        game.press("Build");
        skip(&mut game);
        assert_eq!((game.screen(), standing(game.app.profile())), ("market", (1, 7)));
        assert!(game.labels().contains(&"Build".to_owned()));
    }
}

#[test]
fn hundreds_of_stars_are_spent_in_one_short_ceremony() {
    let mut game = visiting(with_stars(GameName::Stack, 630));
    game.press("Build all");
    assert_eq!(standing(game.app.profile()), (Market::STAGES, 6));
    game.run(ms(5000));
    assert!(game.screen() == "gift" && game.words().contains("8 gifts"));
    assert!(game.was_told("City of lights"));
}

#[test]
fn gifts_are_chosen_once_given_and_show_in_play() {
    let mut profile = with_stars(GameName::Swap, 54);
    profile.build(8);
    let mut game = visiting(profile);
    ["Wardrobe", "Red lacquer"].into_iter().for_each(|label| game.press(label));
    assert!(game.was_told("Finish this stall to get it: Lanterns"));
    ["Tea picker", "Close", "Build"].into_iter().for_each(|label| game.press(label));
    game.wait_for("gift");
    game.press("Use now");

    let frame = |profile| {
        let mut game = launch_with(profile, level_file(ROW));
        game.run(ms(3000));
        game.app.draw_unfolded().instances().to_vec()
    };
    let dressed = relaunch(&mut game).app.profile().clone();
    let looks = dressed.settings.looks();
    assert_eq!(
        (looks.outfit, looks.tile_back.map(|it| it.art)),
        (Some(&Outfit::PICKER), Some(Art::BackLanterns))
    );
    let without = |change: fn(&mut Looks)| {
        let (mut profile, mut looks) = (dressed.clone(), looks);
        change(&mut looks);
        profile.settings.set_looks(looks);
        frame(profile)
    };
    let whole = without(|_| {});
    assert!(without(|_| {}) == whole, "the same looks draw the same frame");
    assert!(without(|looks| looks.outfit = None) != whole);
    assert!(without(|looks| looks.tile_back = None) != whole);
}

#[test]
fn it_is_built_by_keys_and_told_in_words() {
    let mut game = listening(visiting(with_stars(GameName::Swap, 2)));
    game.news();
    game.app.input(Input::Confirm);
    assert!(game.news().starts_with("Tea House · 1 of 3 stages built. Gift: Tea picker"));
    game.run(ms(3000));
    let words = game.words();
    assert!(words.contains("Stars to spend: 0") && words.contains("Bring the wares"), "{words}");
}

#[test]
fn a_win_that_pays_for_a_stage_says_so() {
    let mut game = launch_with(Profile::default(), Route::Map(GameName::Stack, None));
    ["Play level 1", "Play"].into_iter().for_each(|label| game.press(label));
    game.wait_for("stack");
    game.run(ms(2000));
    stack_screen::win(&mut game);
    assert!(game.was_told("You can build in the market"));
}
