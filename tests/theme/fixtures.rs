//! Themes in temporary folders, and pictures to put in them.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgba, RgbaImage};
use tempfile::TempDir;
use tercet::assets::{Language, Strings};
use tercet::theme::{Loaded, explain_all, read_path};

pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const CLEAR: [u8; 4] = [0; 4];

pub fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().expect("there is a temporary folder");
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(Path::new(""))).expect("it can hold folders");
        fs::write(path, bytes).expect("it can hold files");
    }
    folder
}

pub fn load(files: &[(&str, &[u8])]) -> Loaded {
    read_path(folder(files).path()).expect("the theme loads")
}

pub fn refusal(files: &[(&str, &[u8])]) -> String {
    read_path(folder(files).path()).err().expect("the theme is refused").to_string()
}

pub fn skipped(loaded: &Loaded) -> Vec<String> {
    explain_all(&loaded.skipped, &Strings::new(Language::English))
}

pub fn paint(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| Rgba(colour(x, y)))
}

pub fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    saved_as(ImageFormat::Png, picture)
}

pub fn saved_as(format: ImageFormat, picture: impl Into<DynamicImage>) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).expect("the picture encodes");
    file.into_inner()
}

pub fn jpeg(picture: RgbaImage, exif_orientation: u8) -> Vec<u8> {
    let exif = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[exif_orientation][..], &[0; 7]];
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 95);
    encoder.set_exif_metadata(exif.concat()).expect("JPEG holds EXIF");
    DynamicImage::from(picture).write_with_encoder(encoder).expect("the picture encodes");
    file
}

/// A flat picture that [`numbers`] can tell from others.
pub fn numbered(number: u8) -> Vec<u8> {
    png(paint(4, 4, |_, _| [number % 16 * 16, number / 16 * 16, 0, 255]))
}

pub fn numbers<'a>(pictures: impl IntoIterator<Item = &'a RgbaImage>) -> Vec<u8> {
    pictures
        .into_iter()
        .map(|picture| picture[(100, 100)][0] / 16 + picture[(100, 100)][1])
        .collect()
}
