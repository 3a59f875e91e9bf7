//! What becomes of one picture.

use image::{DynamicImage, ImageFormat, RgbaImage};
use tercet::theme::Cause;

use crate::fixtures::*;

fn face(file: &[u8]) -> RgbaImage {
    load(&[("a.png", file)]).look.faces.remove(0)
}

fn background(file: &[u8]) -> RgbaImage {
    load(&[("background.png", file)]).look.background.expect("it is the background")
}

fn cause(file: &[u8]) -> Option<Cause> {
    let mut loaded = load(&[("theme.toml", b"title = 'A'"), ("a.png", file)]);
    loaded.skipped.pop().map(|skipped| skipped.cause)
}

fn has_clear_margin(picture: &RgbaImage) -> bool {
    let inside = |at, side| (4..side - 4).contains(&at);
    picture.enumerate_pixels().all(|(x, y, pixel)| {
        pixel[3] == 0 || (inside(x, picture.width()) && inside(y, picture.height()))
    })
}

#[test]
fn a_photo_becomes_a_centred_square_with_smooth_corners() {
    let face = face(&png(paint(900, 300, |x, _| if (300..600).contains(&x) { RED } else { BLUE })));
    assert_eq!(face.dimensions(), (256, 256));
    assert!(has_clear_margin(&face));
    assert_eq!([face[(4, 128)].0, face[(251, 128)].0], [RED; 2]);
    assert_eq!([face[(8, 8)][3], face[(247, 247)][3]], [0; 2]);
    assert!(face.pixels().any(|pixel| (64..192).contains(&pixel[3])));
}

#[test]
fn a_cut_out_is_trimmed_keeps_its_aspect_and_has_no_fringe() {
    let in_ellipse = |x: u32, y: u32| (x as f32 - 249.5).hypot(2.0 * (y as f32 - 399.5)) < 200.0;
    let face =
        face(&png(paint(700, 700, |x, y| if in_ellipse(x, y) { RED } else { [0, 255, 0, 0] })));
    assert_eq!(face.dimensions(), (256, 132));
    assert!(has_clear_margin(&face));
    assert!(face.pixels().all(|pixel| pixel[3] == 0 || pixel.0[..3] == RED[..3]));
}

#[test]
fn fine_detail_averages_out() {
    for (side, tolerance) in [(999, 4), (2100, 9)] {
        let face = face(&png(paint(side, side, |x, _| if x % 2 == 0 { RED } else { BLUE })));
        assert!((8..248).all(|x| face[(x, 128)][0].abs_diff(128) < tolerance));
    }
}

#[test]
fn pixel_art_is_enlarged_crisply() {
    let face = face(&png(paint(8, 8, |x, _| if x % 2 == 0 { RED } else { BLUE })));
    assert_eq!([face[(34, 128)].0, face[(35, 128)].0], [RED, BLUE]);
}

#[test]
fn every_exif_orientation_is_applied() {
    let (left, right, top, bottom) = (40, 210, 40, 210);
    let across = [left, right, right, left, left, right, right, left];
    let down = [top, top, bottom, bottom, top, top, bottom, bottom];
    let photo = paint(96, 64, |x, y| if x < 48 && y < 32 { RED } else { BLUE });
    for (orientation, corner) in (1..).zip(across.into_iter().zip(down)) {
        let file = jpeg(photo.clone(), orientation);
        assert!(face(&file)[corner][0] > 200, "orientation {orientation}");
        let (width, height) = background(&file).dimensions();
        assert_eq!(width < height, orientation > 4);
    }
}

#[test]
fn a_background_is_opaque_and_within_the_limit() {
    let background = background(&png(paint(2400, 900, |x, _| if x < 99 { CLEAR } else { RED })));
    assert_eq!(background.dimensions(), (2048, 768));
    assert!(background.pixels().all(|pixel| pixel[3] == 255));
}

#[test]
fn any_shape_and_depth_will_do() {
    for (width, height) in [(1, 1), (8192, 1), (1, 8192), (2, 3)] {
        for alpha in [255, 99] {
            let picture = DynamicImage::from(paint(width, height, |_, _| [9, 9, 9, alpha]));
            for file in [png(picture.to_luma_alpha16()), png(picture)] {
                let face = face(&file);
                assert_eq!(face.width().max(face.height()), 256);
                assert_eq!(face[(face.width() / 2, face.height() / 2)].0, [9, 9, 9, alpha]);
                assert!(background(&file).height() > 100);
            }
        }
    }
}

/// A disc on a plain ground, with `dots` small dots in a corner.
fn token(side: u32, dots: u32) -> RgbaImage {
    paint(side, side, |x, y| {
        let [x, y] = [x, y].map(|at| (at as f32 + 0.5) * 64.0 / side as f32);
        let is_dot = (0..dots).any(|dot| (x - 10.0 - 4.0 * dot as f32).hypot(y - 10.0) < 1.0);
        if is_dot || (x - 32.0).hypot(y - 36.0) < 17.0 { [255; 4] } else { [200, 30, 90, 255] }
    })
}

#[test]
fn every_format_gives_the_same_face() {
    for format in [ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp] {
        assert!(face(&saved_as(format, token(64, 1))) == face(&png(token(64, 1))), "{format:?}");
    }
}

#[test]
fn a_picture_saved_another_way_is_a_copy_but_one_more_dot_is_not() {
    let loaded = load(&[
        ("1.png", &png(token(512, 1))),
        ("2.jpg", &jpeg(token(512, 1), 1)),
        ("3.png", &png(token(400, 1))),
        ("4.png", &png(token(512, 2))),
    ]);
    assert_eq!(loaded.used, ["1.png", "4.png"]);
    assert!(loaded.skipped.iter().all(|skipped| skipped.cause == Cause::SameAs("1.png".into())));
}

#[test]
fn a_large_photo_loads() {
    let (width, height) = (8400, 4200);
    let row = Vec::from_iter((0..width).map(|x| if x < width / 2 { 40 } else { 200 }));
    let photo = image::GrayImage::from_raw(width, height, row.repeat(height as usize)).unwrap();
    let background = background(&saved_as(ImageFormat::Jpeg, photo));
    assert_eq!(background.dimensions(), (2048, 1024));
    assert_eq!(
        [1000, 1050].map(|x| background[(x, 500)].0),
        [[40, 40, 40, 255], [200, 200, 200, 255]]
    );
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let mut file = jpeg(token(8, 0), 1);
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame + 5..][..4].copy_from_slice(&[15_000_u16, 14_000].map(u16::to_be_bytes).concat());
    assert_eq!(cause(&file), Some(Cause::PictureTooLarge { width: 14_000, height: 15_000 }));
}

#[test]
fn a_jpeg_needs_no_end_marker() {
    for side in [1, 8, 17, 64, 100] {
        let file = jpeg(token(side, 1), 1);
        assert!(face(&file[..file.len() - 2]) == face(&file), "{side} px");
    }
    let progressive = include_bytes!("fixtures/progressive.jpg");
    assert!(face(&progressive[..progressive.len() - 2]) == face(progressive));
    assert!(matches!(cause(&progressive[..progressive.len() / 2]), Some(Cause::Damaged(_))));
}

#[test]
fn half_a_file_is_damaged_and_no_wrong_byte_is_fatal() {
    let picture = paint(24, 24, |x, y| [(x * y * 7) as u8, (x * 9) as u8, 0, 255]);
    let others = [ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp];
    let others = others.map(|format| saved_as(format, picture.clone()));
    for file in others.into_iter().chain([jpeg(picture, 1)]) {
        assert!(matches!(cause(&file[..file.len() - 60]), Some(Cause::Damaged(_))));
        for at in (0..file.len()).step_by(file.len() / 25) {
            let mut damaged = file.clone();
            damaged[at] ^= 0xff;
            cause(&damaged);
        }
    }
}
