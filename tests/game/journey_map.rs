//! The map: scrolling, locks, and what is drawn.

use glam::{UVec2, Vec2, vec2};
use tercet::app::Exhibit;
use tercet::assets::{Campaign, Request, Sfx};
use tercet::modes::journey::map::Map;
use tercet::platform::native::Headless;
use tercet::save::{GameName, Profile};
use tercet::screen::Route;
use tercet::ui::{Input, Phase, Wheel};

use crate::journey::{having_won, names, on_map};
use crate::support::{DESKTOP, PHONE, Player, ROW, exhibit_of, ms};

fn half_way() -> Headless {
    on_map(GameName::Stack, having_won(GameName::Stack, 14))
}

fn scrolled(game: &Headless) -> f32 {
    game.front::<Map>().unwrap().scrolled()
}

fn roll(game: &mut Headless, notches: f32) {
    game.app.input(Input::Wheel(Wheel::Notches(Vec2::Y * notches)));
    game.run(ms(1500));
}

/// Drags 100 units down in ten frames, and holds still for a time before letting go.
fn pull(game: &mut Headless, from: Vec2, rest: u64) {
    game.mouse(Phase::Down, from);
    for step in 1..=10 {
        game.mouse(Phase::Move, from + Vec2::Y * 10.0 * step as f32);
        game.run(Headless::FRAME);
    }
    game.run(ms(rest));
    game.mouse(Phase::Up, from + Vec2::Y * 100.0);
}

#[test]
fn it_opens_with_the_rabbit_on_the_current_level_in_the_middle() {
    let game = half_way();
    let node = game.place_of("Level 15").centre();
    assert!((node.y - 320.0).abs() < 0.1);
    assert!(game.front::<Map>().unwrap().rabbit_shown().unwrap().distance(node) < 0.1);
}

#[test]
fn a_locked_level_refuses_and_one_that_was_won_out_of_order_stays_open() {
    let mut profile = Profile::default();
    profile.submit_level(GameName::Stack, names(GameName::Stack)[2], 1, None);
    let mut game = on_map(GameName::Stack, profile);
    game.heard();
    game.press("Level 2");
    assert_eq!((game.screen(), game.heard()), ("stack-map", vec![Sfx::Press, Sfx::Blocked]));
    game.press("Level 3");
    assert_eq!(game.screen(), "stack-card");
}

#[test]
fn a_drag_follows_the_pointer_and_presses_nothing() {
    let mut game = half_way();
    let (start, node) = (scrolled(&game), game.place_of("Level 15").centre());
    pull(&mut game, node, 600);
    game.run(ms(2000));
    assert!((scrolled(&game) - start - 100.0).abs() < 0.5);
    assert_eq!(game.screen(), "stack-map");

    let node = game.place_of("Level 15").centre();
    game.drag(node, node + vec2(3.0, 4.0));
    assert_eq!(game.screen(), "stack-card", "a finger may wobble");
}

#[test]
fn a_fling_glides_on_until_a_touch_stops_it() {
    let (mut left_alone, mut stopped) = (half_way(), half_way());
    let start = scrolled(&stopped);
    for game in [&mut left_alone, &mut stopped] {
        pull(game, vec2(20.0, 200.0), 0);
        game.run(ms(100));
    }
    let caught = scrolled(&stopped);
    stopped.press("Level 15");
    [&mut left_alone, &mut stopped].into_iter().for_each(|game| game.run(ms(3000)));
    assert!(caught > start + 110.0 && scrolled(&left_alone) > caught + 80.0);
    assert_eq!(scrolled(&stopped), caught);
}

#[test]
fn a_drag_past_the_end_springs_back() {
    let mut game = on_map(GameName::Stack, Profile::default());
    roll(&mut game, -20.0);
    game.mouse(Phase::Down, vec2(20.0, 500.0));
    game.mouse(Phase::Move, vec2(20.0, 100.0));
    assert!((-90.0..-10.0).contains(&scrolled(&game)));
    game.app.input(Input::FocusLost);
    game.run(ms(1500));
    assert_eq!(scrolled(&game), 0.0);
}

#[test]
fn the_wheel_brings_every_level_into_view_at_any_size_and_little_is_drawn() {
    for game in GameName::ALL {
        let count = names(game).len();
        let mut app = on_map(game, having_won(game, count - 2));
        for size in [PHONE, UVec2::new(568, 320), UVec2::new(700, 700), DESKTOP] {
            app.app.resize(size, 1.0);
            let onward = if app.app.viewport().landscape { -1.0 } else { 1.0 };
            roll(&mut app, -1000.0 * onward);
            let (mut seen, mut last) = (std::collections::BTreeSet::new(), -1.0);
            while scrolled(&app) > last {
                last = scrolled(&app);
                seen.extend(app.labels().into_iter().filter(|label| label.starts_with("Level")));
                let sprites = app.app.draw_unfolded().instances().len();
                assert!(sprites < 600, "{sprites} sprites at {size}");
                roll(&mut app, 2.0 * onward);
            }
            assert_eq!(seen.len(), count + 10, "with a chapter of the road, {game:?} at {size}");
        }
    }
}

#[test]
fn a_map_waits_for_its_own_levels_and_home_for_none() {
    let mut app = crate::navigation::unloaded(Route::Home);
    let for_home: Vec<_> = std::iter::from_fn(|| app.next_needed()).map(Request::path).collect();
    assert!(!for_home.iter().any(|path| path.contains("levels") || path.contains("map")));

    let map = Exhibit::named("stack-map").unwrap();
    let mut app = crate::navigation::unloaded(exhibit_of(map, ROW));
    let for_map: Vec<_> = std::iter::from_fn(|| app.next_needed()).collect();
    let asks_for = |campaign| for_map.contains(&Request::Levels(campaign));
    assert!(asks_for(Campaign::Stack) && !asks_for(Campaign::Swap));
}

#[test]
fn turning_the_screen_keeps_the_place() {
    let mut game = half_way();
    for size in [UVec2::new(640, 360), PHONE, DESKTOP] {
        game.app.resize(size, 1.0);
        assert!(game.labels().contains(&"Level 15".to_owned()), "at {size}");
    }
}
