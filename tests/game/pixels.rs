//! What the batcher and its shaders put in single pixels.

use glam::{UVec2, Vec2, vec2};
use image::{Rgba, RgbaImage};
use tercet::engine::gfx::{Atlas, Colour, DrawList, Frame, Mipmaps, Panel, Placement, Rect};

use crate::pictures::capture;

const WHOLE: Rect = Rect::new(-8.0, -8.0, 80.0, 80.0);
const MIDDLE: Vec2 = Vec2::splat(32.0);

/// A 64 px square on a ground of 0x404040, and how many draw calls it took.
fn render(draw: impl FnOnce(&mut DrawList, &mut Atlas)) -> (RgbaImage, u32) {
    let (mut list, mut atlas) = (DrawList::default(), Atlas::default());
    list.begin(UVec2::splat(64));
    list.panel(Panel::new(WHOLE, 0.0, Colour::hex(0x404040)));
    draw(&mut list, &mut atlas);
    let (image, stats) = capture().picture(&list, &mut atlas).unwrap();
    (image, stats.draw_calls)
}

/// 32 px across: red on the left and blue on the right.
fn flag(atlas: &mut Atlas) -> Frame {
    let image = RgbaImage::from_fn(32, 32, |x, _| {
        Rgba(if x < 16 { [160, 0, 0, 255] } else { [0, 0, 160, 255] })
    });
    Frame::new(atlas.add(Mipmaps::new(image).unwrap()), Vec2::splat(32.0), Vec2::ZERO)
}

#[track_caller]
fn assert_pixel(image: &RgbaImage, x: u32, y: u32, expected: [u8; 3]) {
    let Rgba([red, green, blue, _]) = *image.get_pixel(x, y);
    let near =
        [red, green, blue].iter().zip(expected).all(|(got, expected)| got.abs_diff(expected) <= 2);
    assert!(near, "at {x},{y}: {:?}, not {expected:?}", [red, green, blue]);
}

#[test]
fn colours_reach_the_target_as_written_and_blend_as_they_stand() {
    let (image, _) = render(|list, _| {
        list.panel(Panel::new(Rect::new(0.0, 0.0, 32.0, 64.0), 0.0, Colour::hex(0x808080)));
        list.panel(Panel::new(Rect::new(32.0, 0.0, 32.0, 64.0), 0.0, Colour::WHITE.faded(0.5)));
    });
    assert_pixel(&image, 16, 32, [128; 3]);
    assert_pixel(&image, 48, 32, [160; 3]);
}

#[test]
fn sprites_turn_mirror_tint_fade_flash_and_glow() {
    let plain = Placement::at(MIDDLE);
    let cases = [
        (plain, [160, 0, 0]),
        (plain.stretched(vec2(-1.0, 1.0)), [0, 0, 160]),
        (plain.turned(-std::f32::consts::FRAC_PI_2), [0, 0, 160]),
        (plain.tinted(Colour::hex(0x80ffff)), [80, 0, 0]),
        (plain.faded(0.5), [112, 32, 32]),
        (plain.flashed(Colour::WHITE.faded(0.5)), [208, 128, 128]),
        (plain.glowing(), [224, 64, 64]),
    ];
    for (placement, upper_left) in cases {
        let (image, draw_calls) = render(|list, atlas| list.sprite(&flag(atlas), placement));
        assert_pixel(&image, 22, 22, upper_left);
        assert_pixel(&image, 14, 14, [64; 3]);
        assert_eq!(draw_calls, 1);
    }
}

#[test]
fn a_clip_cuts_what_is_inside_its_scope_and_breaks_no_batch() {
    let (image, draw_calls) = render(|list, atlas| {
        let unclipped = list.save();
        list.clip(Rect::new(0.0, 0.0, 64.0, 32.0));
        list.sprite(&flag(atlas), Placement::at(MIDDLE));
        list.restore(unclipped);
        list.panel(Panel::new(Rect::new(0.0, 56.0, 64.0, 8.0), 0.0, Colour::WHITE));
    });
    assert_pixel(&image, 22, 31, [160, 0, 0]);
    assert_pixel(&image, 22, 32, [64; 3]);
    assert_pixel(&image, 22, 60, [255; 3]);
    assert_eq!(draw_calls, 1);
}

#[test]
fn panels_are_rounded_hollow_or_soft() {
    let panel = Panel::new(Rect::centred(MIDDLE, Vec2::splat(40.0)), 12.0, Colour::WHITE);
    let (rounded, _) = render(|list, _| list.panel(panel));
    assert_pixel(&rounded, 13, 13, [64; 3]);
    assert_pixel(&rounded, 13, 32, [255; 3]);
    let (hollow, _) = render(|list, _| list.panel(panel.rim(4.0)));
    assert_pixel(&hollow, 13, 32, [255; 3]);
    assert_pixel(&hollow, 18, 32, [64; 3]);
    let (soft, _) = render(|list, _| list.panel(panel.soft(8.0)));
    let across: Vec<_> = (5..20).map(|x| soft.get_pixel(x, 32)[0]).collect();
    assert!(across.is_sorted_by(|a, b| a < b), "{across:?}");
}

#[test]
fn the_blur_mixes_what_is_behind_and_spares_what_is_in_front() {
    let (image, _) = render(|list, atlas| {
        list.sprite(&flag(atlas), Placement::at(MIDDLE));
        list.blur_behind(1.0);
        list.panel(Panel::new(Rect::new(0.0, 56.0, 64.0, 8.0), 0.0, Colour::WHITE));
    });
    let Rgba([red, _, blue, _]) = *image.get_pixel(31, 32);
    assert!(red > 60 && blue > 60, "{red} {blue}");
    assert_pixel(&image, 32, 57, [255; 3]);
    assert_pixel(&image, 0, 0, [64; 3]);
}

#[test]
fn pictures_survive_the_atlas_growing() {
    let (mut list, mut atlas, mut capture) = (DrawList::default(), Atlas::default(), capture());
    let frame = flag(&mut atlas);
    list.begin(UVec2::splat(64));
    list.sprite(&frame, Placement::at(MIDDLE));
    capture.picture(&list, &mut atlas).unwrap();
    for _ in 0..6 {
        atlas.add(Mipmaps::new(RgbaImage::new(1032, 1032)).unwrap());
    }
    assert_eq!(atlas.usage().layers, 7, "each takes a layer, beside that of the glyphs");
    assert_pixel(&capture.picture(&list, &mut atlas).unwrap().0, 22, 22, [160, 0, 0]);
}
