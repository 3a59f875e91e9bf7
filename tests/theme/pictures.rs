//! What becomes of one picture.

use image::{DynamicImage, RgbaImage};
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

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let file = png(paint(8193, 1, |_, _| RED));
    let cause = cause(&file[..60]).unwrap().to_string();
    assert_eq!(cause, "the picture is 8193 x 1 px; the limit is 8192 px a side");
}

#[test]
fn half_a_file_is_damaged_and_no_wrong_byte_is_fatal() {
    let picture = paint(24, 24, |x, y| [(x * y * 7) as u8, (x * 9) as u8, 0, 255]);
    for file in [jpeg(picture.clone(), 1), png(picture)] {
        assert!(matches!(cause(&file[..file.len() - 60]), Some(Cause::Damaged(_))));
        for at in (0..file.len()).step_by(23) {
            let mut damaged = file.clone();
            damaged[at] ^= 0xff;
            cause(&damaged);
        }
    }
}
