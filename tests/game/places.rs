//! Each chapter's place: how it looks and sounds, what it costs, and when it is loaded.

use std::collections::HashSet;
use std::sync::Arc;

use glam::UVec2;
use image::{Rgba, RgbaImage};
use tercet::app::{App, Exhibit, Launch, Start};
use tercet::assets::{Bundle, Language, Music, Place, Sound, SoundPlayer, Theme, ThemeSounds};
use tercet::engine::audio::{self, Track};
use tercet::modes::journey::{Chapter, JourneyLevel};
use tercet::platform::native::Headless;
use tercet::save::GameName::{self, Stack, Swap};
use tercet::save::{DisplaySettings, Profile};
use tercet::screen::Route;

use crate::pictures::capture;
use crate::support::*;

fn visit(exhibit: Exhibit, size: UVec2) -> Headless {
    let level = if exhibit.game() == Some(Stack) { ROW } else { TWO_SIDES };
    let mut game = launch_in(exhibit_of(exhibit, level), size, Language::English);
    game.run(ms(2000));
    game
}

fn loaded(game: &Headless) -> Vec<Place> {
    Place::ALL.into_iter().filter(|&it| game.app.library.has(&[Bundle::Place(it)])).collect()
}

fn start_level(game: &mut Headless, name: GameName, index: usize) {
    game.app.go_to(Route::deal(name, JourneyLevel::nearest(name, index).origin()));
    game.settle();
}

fn let_load(game: &mut Headless) {
    game.load().unwrap();
    game.run(ms(400));
}

#[test]
fn each_chapter_has_a_place_a_name_and_a_landmark_of_its_own() {
    let chapters = || [Swap, Stack].into_iter().flat_map(Chapter::all);
    assert_eq!((chapters().count(), Place::ALL.len()), (20, 20));
    assert_eq!(chapters().map(|it| it.place).collect::<HashSet<_>>().len(), 20);
    assert_eq!(chapters().map(|it| it.name).collect::<HashSet<_>>().len(), 20);
    assert_eq!(chapters().map(|it| it.landmark).collect::<HashSet<_>>().len(), 20);
    assert_eq!(
        (Chapter::of(Swap, 13).place, Chapter::of(Stack, 8).place),
        (Place::Frost, Place::Stalls)
    );
}

#[test]
fn any_two_places_of_a_game_differ_in_most_of_their_backdrop_and_cost_little_more_than_the_market()
{
    let mut capture = capture();
    for (name, level) in [(Swap, TWO_SIDES), (Stack, ROW)] {
        let mut market = play(level);
        let (budget, mut pictures) = (market.app.draw().0.overdraw() + 0.25, Vec::new());
        for exhibit in Exhibit::places().filter(|it| it.game() == Some(name)) {
            let mut game = visit(exhibit, PHONE);
            assert_eq!(game.app.place().map(Place::bundle_name), Some(exhibit.name));
            let (list, atlas) = game.app.draw();
            assert!(list.overdraw() <= budget, "{}: {} of {budget}", exhibit.name, list.overdraw());
            let (picture, stats) = capture.picture(list, atlas).unwrap();
            assert_eq!(stats.draw_calls, 2, "{}", exhibit.name);
            for (other, before) in &pictures {
                let differs = |(a, b): &(&Rgba<u8>, &Rgba<u8>)| {
                    a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 24)
                };
                let differing = picture.pixels().zip(RgbaImage::pixels(before)).filter(differs);
                // Swap's board and figures take two thirds of a phone.
                let part = differing.count() as f32 / PHONE.element_product() as f32;
                assert!(part > 0.2, "{} and {other} differ in {part}", exhibit.name);
            }
            pictures.push((exhibit.name, picture));
        }
    }
}

#[test]
fn home_asks_for_no_place() {
    let (start, profile) = (Start::At(Route::Home), Profile::default());
    let launch = Launch { start, profile, language: Language::English, entropy: 1 };
    let mut app = App::new(launch, PHONE, 1.0);
    let paths: Vec<_> = std::iter::from_fn(|| app.next_request()).map(|it| it.path()).collect();
    assert!(paths.iter().any(|path| path.contains("scenery")), "{paths:?}");
    assert!(!paths.iter().any(|path| path.contains("place-")), "{paths:?}");
}

#[test]
fn a_map_loads_the_current_levels_place_ahead_and_a_card_its_own() {
    let mut game = launch(Route::Map(Swap, None));
    let_load(&mut game);
    assert_eq!((loaded(&game), game.app.place()), (vec![Place::Garden], None));

    let mut game =
        exhibited(Exhibit::named("stack-card").unwrap(), Language::English, Default::default());
    let_load(&mut game);
    assert_eq!(loaded(&game), [Place::Bridge]);
}

#[test]
fn a_long_sitting_frees_each_place_that_it_leaves() {
    let mut game = launch(Route::Home);
    let mut layers = Vec::new();
    for chapter in (0..4).cycle().take(12) {
        start_level(&mut game, Swap, chapter * Chapter::LEVELS);
        let_load(&mut game);
        let place = Chapter::of(Swap, chapter).place;
        assert_eq!((game.app.place(), loaded(&game)), (Some(place), vec![place]));
        layers.push(game.app.library.atlas.usage().layers);
    }
    assert!(layers.iter().all(|&count| count <= layers[0] + 1), "{layers:?}");
    game.app.go_to(Route::Home);
    game.settle();
    assert_eq!((game.app.place(), loaded(&game)), (None, vec![]));
}

#[test]
fn a_level_plays_in_the_market_until_its_place_arrives_and_after_the_gpu_is_lost() {
    let mut game = launch(Route::Home);
    start_level(&mut game, Stack, 0);
    assert_eq!((game.screen(), game.app.place()), ("stack", None));
    for _ in 0..2 {
        let_load(&mut game);
        assert_eq!(game.app.place(), Some(Place::Stalls));
        game.app.lose_graphics();
        game.run(Headless::FRAME);
        assert_eq!(game.app.place(), None);
    }
}

#[test]
fn a_themes_background_stands_in_for_every_place() {
    let mut game = visit(Exhibit::named("place-kiln").unwrap(), PHONE);
    let background = Some(RgbaImage::from_pixel(8, 8, Rgba([0, 200, 0, 255])));
    game.app.library.apply_theme(Theme { background, ..Theme::default() });
    let_load(&mut game);
    assert_eq!((game.app.place(), loaded(&game)), (None, vec![]));
    game.app.library.apply_theme(Theme::default());
    let_load(&mut game);
    assert_eq!(game.app.place(), Some(Place::Kiln));
}

#[test]
fn with_reduced_motion_weather_is_thinner_and_stands_still() {
    let [(many, moves), (few, calm_moves)] = [false, true].map(|reduced| {
        let display = DisplaySettings { reduced_motion: Some(reduced), ..Default::default() };
        let mut game = exhibited(Exhibit::named("place-lake").unwrap(), Language::English, display);
        game.run(ms(2200));
        let before = game.app.draw_unfolded().instances().to_vec();
        game.run(ms(370));
        (before.len(), game.app.draw_unfolded().instances() != before)
    });
    assert!(moves && !calm_moves && few + 15 < many, "{few} and {many}");
}

#[test]
fn a_places_music_plays_once_it_has_loaded_unless_a_theme_has_music() {
    let asked = visit(Exhibit::named("place-frost").unwrap(), PHONE)
        .app
        .take_sounds()
        .find(|sound| matches!(sound, Sound::PlaceMusic { .. } | Sound::Music(_)));
    assert_eq!(asked, Some(Sound::PlaceMusic { own: Music::PlaceStars, usual: Music::Swap }));

    let tone = &include_bytes!("../audio/fixtures/whistle.ogg")[..];
    let [usual, own, themed] = [8000, 9000, 10_000]
        .map(|frames| Track::open(Arc::new(tone.into()), Some(frames)).unwrap());
    let mut player = SoundPlayer::new(audio::channel().0);
    player.add_music(Music::Swap, usual.clone());
    player.play(asked.unwrap());
    assert_eq!(player.track(), Some(&usual));
    player.add_music(Music::PlaceStars, own.clone());
    assert_eq!(player.track(), Some(&own));
    let music = vec![(Music::Swap, themed.clone())];
    player.apply_theme(ThemeSounds { music, effects: Vec::new() });
    assert_eq!(player.track(), Some(&themed));
}
