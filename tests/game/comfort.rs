//! Reduced motion, speed, contrast and larger text, and flashes.

use glam::UVec2;
use tercet::app::Exhibit;
use tercet::assets::Language;
use tercet::platform::native::Headless;
use tercet::rules::swap::Way;
use tercet::save::{DisplaySettings, Speed, WindowSettings};
use tercet::screen::Route;
use tercet::ui::Input;

use crate::pictures::capture;
use crate::support::{
    DESKTOP, Player, SPECIALS, exhibited, launch, ms, play, read_profile, relaunch,
};
use crate::swap_screen::{self, make, swap};

const CALM: DisplaySettings = DisplaySettings {
    reduced_motion: Some(true),
    speed: Speed::Normal,
    high_contrast: false,
    larger_text: false,
};

/// Presses a button of the display settings from a game, and goes back to it.
fn set(game: &mut Headless, label: &str) {
    game.app.input(Input::Back);
    ["Settings", "Display", label, "Close", "Resume"]
        .into_iter()
        .for_each(|label| game.press(label));
}

fn is_still(game: &mut Headless) -> bool {
    game.run(ms(6100));
    let before = game.app.draw_unfolded().instances().to_vec();
    game.run(ms(370));
    game.app.draw_unfolded().instances() == before
}

fn luminance(pixel: &[u8]) -> f32 {
    let linear = |channel: u8| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
    0.2126 * linear(pixel[0]) + 0.7152 * linear(pixel[1]) + 0.0722 * linear(pixel[2])
}

#[test]
fn with_reduced_motion_no_screen_drifts() {
    for &exhibit in Exhibit::ALL.iter().filter(|exhibit| exhibit.name != "stress") {
        assert!(is_still(&mut exhibited(exhibit, Language::English, CALM)), "{}", exhibit.name);
    }
    let mut game = play(include_str!("levels/obstacles.toml"));
    game.app.set_system_reduces_motion(true);
    assert!(is_still(&mut game));
}

#[test]
fn reduced_motion_follows_the_system_until_the_player_differs() {
    let mut game = launch(Route::Home);
    assert!(!is_still(&mut game));
    game.app.set_system_reduces_motion(true);
    assert!(is_still(&mut game));
    ["Settings", "Display", "Reduced motion"].into_iter().for_each(|label| game.press(label));
    assert_eq!(
        (is_still(&mut game), game.app.profile().settings.display.reduced_motion),
        (false, Some(false))
    );
    game.press("Reduced motion");
    assert_eq!(
        (is_still(&mut game), game.app.profile().settings.display.reduced_motion),
        (true, None)
    );
}

#[test]
fn speed_changes_cascades_but_nothing_in_a_timed_game() {
    let [slow, normal, fast] = ["Slow", "Normal", "Fast"].map(|speed| {
        let mut game = play(SPECIALS);
        set(&mut game, speed);
        make(&mut game, "5,3-5,4");
        let frames =
            std::iter::from_fn(|| swap(&game).is_moving().then(|| game.run(Headless::FRAME)));
        frames.count() as f32
    });
    assert!((normal / slow - 0.6).abs() < 0.03 && (normal / fast - 1.5).abs() < 0.05);

    let mut game = swap_screen::dealt(|options| options.way = Way::Timed { seconds: 60 });
    set(&mut game, "Fast");
    let before = swap(&game).time_left().unwrap();
    game.run(ms(1000));
    assert_eq!(before - swap(&game).time_left().unwrap(), ms(1000));
}

#[test]
fn display_settings_are_kept_and_larger_text_enlarges_a_desktop() {
    let mut game = launch(Route::Home);
    game.app.resize(DESKTOP, 1.0);
    let before = game.app.viewport().pixels_per_unit;
    for label in ["Settings", "Display", "High contrast", "Larger text", "Fast"] {
        game.press(label);
    }
    let mut game = relaunch(&mut game);
    game.app.resize(DESKTOP, 1.0);
    assert!(game.app.viewport().pixels_per_unit > 1.1 * before);
    let expected = DisplaySettings {
        reduced_motion: None,
        speed: Speed::Fast,
        high_contrast: true,
        larger_text: true,
    };
    assert_eq!(game.app.profile().settings.display, expected);
}

#[test]
fn the_sample_save_keeps_its_display_and_window() {
    let profile = read_profile(include_bytes!("profiles/format-1-display.json"));
    let display =
        DisplaySettings { speed: Speed::Slow, high_contrast: true, larger_text: true, ..CALM };
    let window = WindowSettings { size: Some([900, 700]), maximized: true, fullscreen: true };
    assert_eq!((profile.settings.display, profile.settings.window), (display, window));
}

#[test]
fn with_high_contrast_a_label_stands_seven_to_one_from_its_button() {
    let (display, mut capture) = (DisplaySettings { high_contrast: true, ..CALM }, capture());
    for name in ["choose-stack", "lost", "daily"] {
        let mut game = exhibited(Exhibit::named(name).unwrap(), Language::English, display);
        game.run(ms(1000));
        let (list, atlas) = game.app.draw();
        let picture = capture.picture(list, atlas).unwrap().0;
        for button in game
            .app
            .buttons()
            .iter()
            .filter(|it| it.role != tercet::ui::Role::Button { dull: true })
        {
            let face = button.rect.grown(-9.0);
            let inside = picture
                .enumerate_pixels()
                .filter(|&(x, y, _)| face.contains(UVec2::new(x, y).as_vec2()));
            let mut levels: Vec<_> = inside.map(|(.., pixel)| luminance(&pixel.0) + 0.05).collect();
            levels.sort_by(f32::total_cmp);
            let (least, ground, most) =
                (levels[0], levels[levels.len() / 2], levels[levels.len() - 1]);
            let contrast = (most / ground).max(ground / least);
            assert!(contrast >= 7.0, "{} on {name}: {contrast}", button.name);
        }
    }
}

/// The most flashes in any second. As in WCAG, a flash is a rise and a fall by a tenth of white.
fn flash_rate(levels: &[f32], frames_a_second: usize) -> f32 {
    let (mut extreme, mut way, mut turns) = (levels[0], 0.0, Vec::new());
    for (frame, &level) in levels.iter().enumerate() {
        let change = level - extreme;
        if change * way > 0.0 {
            extreme = level;
        } else if change.abs() >= 0.1 {
            (extreme, way) = (level, change.signum());
            turns.push(frame);
        }
    }
    let within = |start: usize| {
        turns.iter().filter(|&&turn| (start..start + frames_a_second).contains(&turn)).count()
    };
    turns.iter().map(|&start| within(start)).max().unwrap_or(0) as f32 / 2.0
}

/// Of any square a third as wide as a phone, through the film of a move. `hurries` taps all the while.
fn worst_flash_rate(mut game: Headless, wanted: &str, hurries: bool) -> f32 {
    const SIZE: UVec2 = UVec2::new(90, 160);
    const SQUARE: u32 = 30;
    let (mut capture, mut film) = (capture(), Vec::new());
    game.app.resize(SIZE, 1.0);
    make(&mut game, wanted);
    while game.screen() == "swap" && swap(&game).is_moving() {
        if hurries {
            game.click(glam::Vec2::ONE);
        }
        game.run(2 * Headless::FRAME);
        let (list, atlas) = game.app.draw();
        film.push(capture.picture(list, atlas).unwrap().0);
    }
    let starts = |length: u32| (0..=length - SQUARE).step_by(SQUARE as usize / 2);
    let corners = starts(SIZE.x).flat_map(|x| starts(SIZE.y).map(move |y| (x, y)));
    let rate = |(left, top): (u32, u32)| {
        let level = |frame: &image::RgbaImage| {
            let pixels = (0..SQUARE * SQUARE)
                .map(|at| frame.get_pixel(left + at % SQUARE, top + at / SQUARE));
            pixels.map(|pixel| luminance(&pixel.0)).sum::<f32>() / (SQUARE * SQUARE) as f32
        };
        flash_rate(&film.iter().map(level).collect::<Vec<_>>(), 30)
    };
    corners.map(rate).fold(0.0, f32::max)
}

#[test]
fn the_largest_blasts_flash_three_times_a_second_at_most() {
    let strobe: Vec<_> = (0..60).map(|frame| (frame / 3 % 2) as f32).collect();
    assert_eq!(flash_rate(&strobe, 30), 5.0);
    let all_specials =
        SPECIALS.replace('4', "*").replace('2', "@").replace("move_limit = @0", "move_limit = 20");
    let finale = SPECIALS.replace("move_limit = 20", "move_limit = 30\ngoals = { kind1 = 1 }");
    let films = [(SPECIALS, "5,3-5,4"), (&all_specials, "5,3"), (&finale, "3,4-2,4")];
    let ways = films.map(|film| [(film, "Normal", false), (film, "Fast", false)]).concat();
    let rates: Vec<_> = (ways.into_iter().chain([(films[2], "Fast", true)]))
        .map(|((level, wanted), speed, hurries)| {
            let mut game = play(level);
            set(&mut game, speed);
            game.run(ms(500));
            worst_flash_rate(game, wanted, hurries)
        })
        .collect();
    assert!(rates.iter().all(|&rate| rate > 0.0 && rate <= 3.0), "{rates:?}");
}
