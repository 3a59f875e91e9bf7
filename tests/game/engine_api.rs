//! `tercet::engine` as a program outside the crate uses it.

use std::io::Cursor;
use std::time::Duration;

use image::{ImageFormat, Rgba, RgbaImage};
use tercet::engine::glam::{UVec2, Vec2, uvec2, vec2};
use tercet::engine::{
    Canvas, Colour, Ease, Engine, Error, Frame, Lane, Placement, Pose, Rect, Scene, Snapshot, Step,
    TextStyle, Timeline, Typeface,
};

use crate::support::ms;

const SIZE: UVec2 = UVec2::new(120, 60);
const RED: Colour = Colour::hex(0xff0000);
const BLUE: Colour = Colour::hex(0x0000ff);

fn png(image: &RgbaImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// Red on the left and blue on the right.
fn flag(width: u32, height: u32) -> Vec<u8> {
    png(&RgbaImage::from_fn(width, height, |x, _| Rgba(if x < width / 2 { RED.0 } else { BLUE.0 })))
}

fn still(engine: &mut Engine, mut draw: impl FnMut(&mut Canvas)) -> Snapshot {
    engine.snapshot(&mut |canvas: &mut Canvas, _| draw(canvas), SIZE, Duration::ZERO).unwrap()
}

#[test]
fn a_snapshot_runs_a_scene_and_the_next_goes_on_from_there() {
    struct Slide(Timeline<Frame, &'static str>, Vec<(&'static str, Duration)>);
    impl Scene for Slide {
        fn update(&mut self, elapsed: Duration, _: &mut Engine) {
            self.0.advance(elapsed);
            while let Some(cue) = self.0.next_cue() {
                self.1.push((cue, self.0.now()));
            }
        }

        fn draw(&mut self, canvas: &mut Canvas, _: Duration) {
            self.0.stage.iter().for_each(|(_, frame, pose)| canvas.sprite(frame, pose.placement()));
        }
    }
    let (mut engine, mut slide) = (Engine::new(""), Slide(Timeline::default(), Vec::new()));
    let flag = engine.load_picture("flag", &flag(20, 20)).unwrap();
    let sprite = slide.0.stage.spawn(flag, Pose::at(vec2(10.0, 30.0)));
    slide.0.push(sprite.move_to(vec2(110.0, 30.0), 1.0, Ease::Linear), &[Lane(0)]);
    slide.0.push(Step::Cue("arrived"), &[Lane(0)]);

    let mut row = |time| {
        let picture = engine.snapshot(&mut slide, SIZE, ms(time)).unwrap();
        [45, 55, 65, 105, 115].map(|x| picture.pixel(x, 30).unwrap())
    };
    let black = Colour::BLACK;
    assert_eq!(row(500), [black, RED, BLUE, black, black]);
    assert_eq!(row(700), [black, black, black, RED, BLUE]);
    assert_eq!((engine.now(), slide.1), (ms(1200), vec![("arrived", ms(1000))]));
}

#[test]
fn a_picture_keeps_its_colours_to_its_edges_at_any_size() {
    let mut engine = Engine::new("");
    let green = Colour::hex(0x00ff00);
    let before = engine.load_rgba("dot", UVec2::ONE, &green.0).unwrap();
    let flag = engine.load_picture("flag", &flag(2048, 320)).unwrap();
    let right = flag.part(Rect::new(1100.0, 0.0, 160.0, 160.0)).pivoted(Vec2::ZERO);
    let picture = still(&mut engine, |canvas| {
        canvas.sprite(&before, Placement::at(vec2(20.0, 20.0)).scaled(40.0));
        canvas.sprite(&right, Placement::at(vec2(60.0, 10.0)).scaled(0.125));
    });
    assert_eq!((flag.size(), right.size()), (vec2(2048.0, 320.0), Vec2::splat(160.0)));
    let corners = [(0, 0), (39, 39), (40, 39), (60, 10), (79, 29), (59, 10), (120, 0)];
    let (black, blue) = (Some(Colour::BLACK), Some(BLUE));
    let expected = [Some(green), Some(green), black, blue, blue, black, None];
    assert_eq!(corners.map(|(x, y)| picture.pixel(x, y)), expected);
}

#[test]
fn text_is_set_in_the_built_in_font_or_a_loaded_one() {
    let mut engine = Engine::new("");
    let hanzi =
        engine.load_font(include_bytes!("../../assets/locales/zh/zcool-kuaile.ttf")).unwrap();
    let bold = engine.load_font(include_bytes!("../../assets/locales/en/baloo-2-extrabold.ttf"));
    let mut ink = |text, typeface| {
        let style = TextStyle::new(typeface, 40.0, Colour::WHITE);
        let picture = still(&mut engine, |canvas| canvas.text(text, vec2(60.0, 30.0), &style));
        picture.rgba().chunks(4).filter(|pixel| pixel[0] > 128).count()
    };
    let usual = ink("Café", Typeface::BODY);
    assert!(usual > 300 && ink("Café", bold.unwrap()) > usual * 11 / 10, "{usual}");
    assert_eq!(ink("三", Typeface::BODY), ink("三", hanzi), "another font stands in");
}

#[test]
fn bad_files_are_refused_with_their_cause_and_the_engine_goes_on() {
    let (mut engine, folder) = (Engine::new(""), tempfile::tempdir().unwrap());
    let (whole, mut nothing) = (flag(64, 64), |_: &mut Canvas, _| {});
    let picture = still(&mut engine, |_| {});
    let with_no_shaders = &mut Engine::new("").with_shaders(folder.path());
    let refusals: [(Option<Error>, &str); 11] = [
        (engine.load_picture("wide", &flag(2049, 2)).err(), "wide: a picture of 2049x2 px is too"),
        (engine.load_picture("cut", &whole[..whole.len() / 2]).err(), "cut: "),
        (engine.load_picture("words", b"no picture").err(), "format"),
        (engine.load_rgba("short", uvec2(2, 2), &[0; 15]).err(), "15 bytes are not 2x2 px"),
        (engine.load_rgba("empty", UVec2::ZERO, &[]).err(), "0 bytes are not 0x0 px"),
        (engine.load_font(&whole).err(), "not TrueType or OpenType"),
        (engine.load_sound(&whole).err(), "not a sound in a known format"),
        (engine.snapshot(&mut nothing, uvec2(0, 9), ms(0)).err(), "0x9 px is no picture"),
        (engine.snapshot(&mut nothing, uvec2(1 << 20, 9), ms(0)).err(), "more than this graphics"),
        (with_no_shaders.snapshot(&mut nothing, SIZE, ms(0)).err(), "holds none of sprite.wgsl"),
        (picture.save(folder.path().join("no/such.png")).err(), "such.png: "),
    ];
    for (error, cause) in refusals {
        assert!(format!("{error:?}").contains(cause), "{error:?} does not say {cause}");
    }
    let flag = engine.load_picture("flag", &whole).unwrap();
    let file = folder.path().join("flag.png");
    still(&mut engine, |canvas| canvas.sprite(&flag, Placement::at(Vec2::ZERO)))
        .save(&file)
        .unwrap();
    assert_eq!(image::open(file).unwrap().into_rgba8().get_pixel(9, 9).0, BLUE.0);
}
