//! Whole screens through the real renderer, against the pictures in `snapshots/`.
//!
//! After a change that is meant to show, run with `UPDATE_SNAPSHOTS=1` and look at the new files.

use std::path::Path;

use image::RgbImage;
use tercet::app::Exhibit;
use tercet::assets::Language;
use tercet::engine::gfx::Capture;
use tercet::platform::native::Headless;

use crate::support::{DESKTOP, PHONE, ROW, SPECIALS, exhibit_of, launch_in, level_file, ms, play};
use crate::swap_screen::make;

/// Adapters filter and round a little differently. A wrong digit changes several times this many.
const TOLERATED_PIXELS: usize = 25;
const TOLERATED_DIFFERENCE: u8 = 40;

pub fn capture() -> Capture {
    pollster::block_on(Capture::new()).expect("these tests need an adapter; a software one will do")
}

fn differing_pixels(a: &RgbImage, b: &RgbImage) -> usize {
    assert_eq!(a.dimensions(), b.dimensions());
    let differs = |(a, b): &(&image::Rgb<u8>, &image::Rgb<u8>)| {
        a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > TOLERATED_DIFFERENCE)
    };
    a.pixels().zip(b.pixels()).filter(differs).count()
}

/// Returns the frame's draw calls.
fn assert_snapshot(name: &str, game: &mut Headless) -> u32 {
    let (list, atlas) = game.app.draw();
    let (picture, stats) = capture().picture(list, atlas).unwrap();
    let picture = image::DynamicImage::from(picture).into_rgb8();
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/game/snapshots/{name}.png"));
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        let encoder = image::codecs::png::PngEncoder::new_with_quality(
            std::fs::File::create(&path).unwrap(),
            image::codecs::png::CompressionType::Best,
            image::codecs::png::FilterType::Adaptive,
        );
        picture.write_with_encoder(encoder).unwrap();
    }
    let differing = differing_pixels(&picture, &image::open(&path).unwrap().into_rgb8());
    if differing > TOLERATED_PIXELS {
        let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        picture.save(&actual).unwrap();
        panic!("{differing} pixels of {} differ from {}", actual.display(), path.display());
    }
    stats.draw_calls
}

fn exhibit(name: &str, language: Language) -> Headless {
    let mut game = launch_in(exhibit_of(Exhibit::named(name).unwrap(), SPECIALS), PHONE, language);
    game.run(ms(2500));
    game
}

#[test]
fn home() {
    assert_snapshot("home", &mut exhibit("home", Language::English));
}

#[test]
fn a_popup_in_chinese_over_the_blur() {
    assert_snapshot("help-zh", &mut exhibit("help", Language::Chinese));
}

#[test]
fn result() {
    assert_snapshot("result", &mut exhibit("result", Language::English));
}

#[test]
fn swap_at_its_busiest_is_four_draw_calls() {
    let mut game = launch_in(level_file(SPECIALS), DESKTOP / 2, Language::English);
    game.run(ms(2000));
    make(&mut game, "4,2");
    game.run(ms(650));
    assert_eq!(assert_snapshot("swap-chain", &mut game), 4);
}

#[test]
fn stack_is_two_draw_calls() {
    let mut game = play(&format!("{ROW}played = ['1', '3', '6', 'shelve', '4', '8']"));
    assert_eq!(assert_snapshot("stack", &mut game), 2);
}

#[test]
fn the_tolerance_does_not_hide_a_wrong_digit() {
    let [nineteen, eighteen] = [19, 18].map(|limit| {
        let mut game = play(&SPECIALS.replace("move_limit = 20", &format!("move_limit = {limit}")));
        let (list, atlas) = game.app.draw();
        image::DynamicImage::from(capture().picture(list, atlas).unwrap().0).into_rgb8()
    });
    assert!(differing_pixels(&nineteen, &eighteen) > TOLERATED_PIXELS);
}
