//! What the game does for a phone: Back, vibration, and the moment to protect the save.

use std::time::Duration;

use glam::UVec2;
use tercet::app::{Exhibit, Launch};
use tercet::assets::{Language, Sfx};
use tercet::platform::native::Headless;
use tercet::rules::swap::Cell;
use tercet::save::{DisplaySettings, Profile};
use tercet::screen::{Device, Route};

use crate::stack_screen::tap;
use crate::support::{
    PHONE, Player, ROW, SPECIALS, exhibited, launch, launch_with, level_file, ms, play,
    read_profile, saved,
};
use crate::swap_screen::swap;

const VIBRATING: Device = Device { takes_drops: false, vibrates: true, outlets: &[] };

/// Presses Back until it would leave the game, and names each screen on the way.
fn way_back(game: &mut Headless) -> Vec<&'static str> {
    let mut screens = Vec::new();
    while game.app.can_go_back() {
        game.app.go_back();
        game.run(ms(1000));
        screens.push(game.screen());
        assert!(screens.len() < 6, "Back goes round: {screens:?}");
    }
    screens
}

#[test]
fn back_closes_a_popup_then_pauses_then_goes_home_and_only_then_leaves() {
    for level in [SPECIALS, ROW] {
        assert_eq!(way_back(&mut play(level)), ["pause", "home"]);
        let mut game = play(level);
        game.press("Pause");
        game.press("Settings");
        assert_eq!(way_back(&mut game), ["pause", "home"]);
    }
    let mut game = launch(Route::Home);
    assert!(!game.app.can_go_back());
    game.press("Settings");
    assert_eq!(way_back(&mut game), ["home"]);
}

#[test]
fn back_pauses_although_a_jewel_is_chosen() {
    let mut game = play(SPECIALS);
    game.click(swap(&game).cell_centre(Cell::new(0, 0)));
    assert!(game.heard().contains(&Sfx::Select));
    assert_eq!(way_back(&mut game), ["pause", "home"]);
}

#[test]
fn back_leads_home_from_every_screen_and_popup() {
    for &exhibit in Exhibit::ALL {
        let mut game = exhibited(exhibit, Language::English, DisplaySettings::default());
        let first = game.screen();
        assert_eq!(way_back(&mut game).last().unwrap_or(&first), &"home", "from {first}");
    }
}

/// The vibrations of the next two seconds, each with the sounds of its frame.
fn felt(game: &mut Headless) -> Vec<(Duration, Vec<Sfx>)> {
    let frame = |_| {
        game.run(Headless::FRAME);
        game.app.vibration().zip(Some(game.heard()))
    };
    (0..120).filter_map(frame).collect()
}

/// The run of four in [`SPECIALS`].
fn swap_once(game: &mut Headless) {
    let (from, to) = (Cell::new(3, 4), Cell::new(2, 4));
    game.drag(swap(game).cell_centre(from), swap(game).cell_centre(to));
}

#[test]
fn a_match_a_triple_and_a_special_each_vibrate_lightly() {
    let length = |level, act: &dyn Fn(&mut Headless), cause: &[Sfx]| {
        let mut game = play(level);
        game.app.set_device(VIBRATING);
        assert_eq!(felt(&mut game), []);
        act(&mut game);
        let felt = felt(&mut game);
        felt.into_iter().find(|(_, sounds)| cause.iter().any(|it| sounds.contains(it))).unwrap().0
    };
    assert_eq!(length(SPECIALS, &swap_once, &[Sfx::Match]), ms(12));
    let fire = |game: &mut Headless| game.click(swap(game).cell_centre(Cell::new(4, 2)));
    assert_eq!(length(SPECIALS, &fire, &[Sfx::Line, Sfx::Blast, Sfx::Colour]), ms(30));
    let pick_three = |game: &mut Headless| tap(game, &[0, 4, 8]);
    assert_eq!(length(ROW, &pick_three, &[Sfx::Triple]), ms(18));
}

#[test]
fn the_setting_shows_only_where_the_device_vibrates_and_is_remembered() {
    let has_switch = |game: &Headless| game.labels().iter().any(|it| it == "Vibration");
    let mut game = play(SPECIALS);
    swap_once(&mut game);
    assert_eq!(felt(&mut game), []);
    game.press("Pause");
    game.press("Settings");
    assert!(!has_switch(&game));
    game.app.set_device(VIBRATING);
    game.press("Vibration");

    let mut game =
        launch_with(read_profile(saved(&mut game).to_json().as_bytes()), level_file(ROW));
    game.app.set_device(VIBRATING);
    game.run(ms(2000));
    tap(&mut game, &[0, 4, 8]);
    game.run(ms(2000));
    assert_eq!(game.app.vibration(), None);
    assert!(game.heard().contains(&Sfx::Triple));
}

#[test]
fn the_settings_fit_a_phone_with_the_switch_among_them() {
    for size in [PHONE, UVec2::new(640, 360), UVec2::new(320, 568)] {
        for larger_text in [false, true] {
            let mut profile = Profile::default();
            profile.settings.display.larger_text = larger_text;
            let (start, language) = (Route::Home.into(), Language::English);
            let launch = Launch { start, profile, language, entropy: 1 };
            let mut game = Headless::new(launch, size, 1.0).unwrap();
            game.app.set_device(VIBRATING);
            game.press("Settings");
            let screen = game.app.viewport().rect;
            for label in ["Close", "Vibration", "English"] {
                let place = game.place_of(label);
                assert!(
                    screen.contains(place.min) && screen.contains(place.max),
                    "{label} at {size}"
                );
            }
        }
    }
}

#[test]
fn the_save_is_protected_once_it_holds_a_result_and_no_game_is_on() {
    assert!(!launch(Route::Home).app.is_time_to_protect_save());
    let mut game = play(ROW);
    tap(&mut game, &[0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11, 12, 13, 14]);
    game.outcome();
    assert!(saved(&mut game).has_results() && !game.app.is_time_to_protect_save());
    way_back(&mut game);
    assert!(game.app.is_time_to_protect_save());
}
