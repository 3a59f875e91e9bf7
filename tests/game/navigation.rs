//! Loading, the way between screens, settings and languages.

use glam::UVec2;
use tercet::app::Start;
use tercet::app::{App, Launch};
use tercet::assets::{Art, Language, Music, Sound};
use tercet::save::Profile;
use tercet::screen::Route;
use tercet::ui::Input;

use crate::support::{PHONE, Player, ROW, TWO_SIDES, launch, level_file, ms, play};

pub fn unloaded(start: impl Into<Start>) -> App {
    App::new(
        Launch {
            start: start.into(),
            profile: Profile::default(),
            language: Language::English,
            entropy: 0,
        },
        PHONE,
        1.0,
    )
}

#[test]
fn preload_comes_first_then_what_the_next_screen_needs() {
    let mut app = unloaded(level_file(ROW));
    let paths: Vec<_> =
        std::iter::from_fn(|| app.next_request()).map(|request| request.path()).collect();
    let first = |part: &str| paths.iter().position(|path| path.contains(part)).unwrap();
    assert!(first("preload") < first("stack") && first("stack") < first("swap"), "{paths:?}");
    assert!(
        !paths.iter().any(|path| path.contains("fallback") || path.contains("@2x")),
        "{paths:?}"
    );
}

#[test]
fn a_screen_waits_for_its_bundles_and_for_no_others() {
    let mut app = unloaded(level_file(TWO_SIDES));
    while app.front().is_none() {
        let request = app.next_request().unwrap();
        let bytes =
            std::fs::read(format!("{}/assets/{}", env!("CARGO_MANIFEST_DIR"), request.path()))
                .unwrap();
        app.library.insert(request.decode(bytes.into()).unwrap());
        (0..3).for_each(|_| app.update(ms(200)));
    }
    let has = |art| app.library.frame(art).is_some();
    assert!(has(Art::Jewel1) && has(Art::RabbitHead) && !has(Art::Face1));
}

#[test]
fn a_game_is_two_taps_from_home_and_has_its_own_music() {
    for (card, screen, music) in [("Swap", "swap", Music::Swap), ("Stack", "stack", Music::Stack)] {
        let mut game = launch(Route::Home);
        game.press(card);
        game.press("Play");
        game.wait_for(screen);
        let mut asked: Vec<_> =
            game.app.take_sounds().filter(|sound| matches!(sound, Sound::Music(_))).collect();
        asked.dedup();
        assert_eq!(asked, [Sound::Music(Music::Home), Sound::Music(music)]);
    }
}

#[test]
fn custom_games_have_the_sizes_chosen() {
    let mut game = launch(Route::Home);
    for button in
        ["Swap", "Custom", "Rows: more", "Columns: fewer", "Free moves", "Seconds: more", "Play"]
    {
        game.press(button);
    }
    game.wait_for("swap");
    let level = crate::swap_screen::swap(&game).game().level();
    assert_eq!((level.rows(), level.columns(), level.free_moves()), (10, 6, true));
    assert_eq!(level.way(), tercet::rules::swap::Way::Timed { seconds: 75 });

    let mut game = launch(Route::Home);
    for button in ["Stack", "Custom", "Pyramid", "Kinds: fewer", "Tray: more", "Play 72 tiles"] {
        game.press(button);
    }
    game.wait_for("stack");
    let level = crate::stack_screen::stack(&game).game().level();
    assert_eq!((level.tiles().len(), level.tray()), (72, 8));
}

#[test]
fn escape_closes_popups_one_at_a_time() {
    let mut game = play(TWO_SIDES);
    game.app.input(Input::Back);
    game.press("Settings");
    for expected in ["pause", "swap", "pause"] {
        game.app.input(Input::Back);
        assert_eq!(game.screen(), expected);
    }
    game.app.input(Input::Confirm);
    assert_eq!(game.screen(), "swap");
}

#[test]
fn settings_act_at_once_and_are_saved() {
    let mut game = launch(Route::Home);
    game.press("Settings");
    // The music slider is two rows above the switch.
    let switch = game.place_of("Hints when I am stuck");
    game.wait_for_entrance();
    let slider = switch.moved(glam::vec2(0.0, -112.0));
    game.drag(slider.at(0.9, 0.5), slider.at(-1.0, 0.5));
    let volumes = game
        .app
        .take_sounds()
        .filter_map(|sound| if let Sound::Volumes(volumes) = sound { Some(volumes) } else { None });
    assert_eq!(volumes.last().map(|volumes| (volumes.master, volumes.music)), Some((0.9, 0.0)));
    game.press("简体中文");
    game.press("关闭");
    assert!(game.labels().contains(&"设置".to_owned()));
    let profile = game.app.take_changed_profile().unwrap();
    assert_eq!(
        (profile.settings.volume.music, profile.settings.language()),
        (0, Some(Language::Chinese))
    );
}

#[test]
fn resizing_to_nothing_and_back_changes_nothing() {
    for level in [TWO_SIDES, ROW] {
        let (mut resized, mut left_alone) = (play(level), play(level));
        for size in [
            UVec2::ZERO,
            UVec2::ONE,
            UVec2::new(1, 700),
            UVec2::new(700, 0),
            UVec2::new(700, 2),
            PHONE,
        ] {
            resized.app.resize(size, 1.0);
            resized.app.draw();
        }
        let picture = |game: &mut tercet::platform::native::Headless| {
            game.run(ms(500));
            game.app.library.typesetter.forget_glyphs(&mut game.app.library.atlas);
            game.app.draw_unfolded().instances().to_vec()
        };
        assert!(picture(&mut resized) == picture(&mut left_alone));
    }
}

#[test]
fn the_language_follows_the_locale() {
    let chinese = ["zh", "zh-CN", "zh_TW.UTF-8", "ZH-Hans"].map(Language::of_locale);
    assert_eq!(chinese, [Some(Language::Chinese); 4]);
    assert_eq!(
        ["en_GB", "fr-FR", "zha", ""].map(Language::of_locale),
        [Some(Language::English), None, None, None]
    );
}

#[test]
fn a_theme_title_outside_the_subsets_loads_the_fallback_font() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("theme.toml"), "title = '貓咪派对 ねこ Кот'").unwrap();
    let mut game = launch(Route::Home);
    game.app.apply_theme(String::new(), tercet::theme::read_path(folder.path()).unwrap());
    game.app.draw();
    assert_eq!(game.app.library.typesetter.missing(), Some('貓'));
    game.load().unwrap();
    game.app.draw();
    assert_eq!(game.app.library.typesetter.missing(), None);
}
