//! A theme made of files that were chosen or dropped on the page.

use std::io;

use image::RgbaImage;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::host::pixels;
use crate::theme::Source;

#[wasm_bindgen]
extern "C" {
    pub type DroppedFile;

    /// Relative to the theme, with `/` between the parts.
    #[wasm_bindgen(method, getter)]
    fn name(this: &DroppedFile) -> String;

    #[wasm_bindgen(method, getter)]
    fn bytes(this: &DroppedFile) -> Uint8Array;

    /// What the browser made of it, if it is a picture.
    #[wasm_bindgen(method, getter)]
    fn picture(this: &DroppedFile) -> Option<ImageData>;
}

pub struct Dropped(pub Vec<DroppedFile>);

impl Dropped {
    fn find(&self, name: &str) -> Option<&DroppedFile> {
        self.0.iter().find(|file| file.name() == name)
    }
}

impl Source for Dropped {
    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let child = |file: &DroppedFile| {
            let name = file.name();
            let part = name.strip_prefix(folder)?.split_inclusive('/').next()?;
            Some(format!("{folder}{part}"))
        };
        let mut names = Vec::new();
        for name in self.0.iter().filter_map(child) {
            if let Err(at) = names.binary_search(&name) {
                names.insert(at, name);
            }
        }
        Ok(names)
    }

    fn read(&mut self, file: &str, most: usize) -> io::Result<Vec<u8>> {
        let bytes = self.find(file).ok_or(io::ErrorKind::NotFound)?.bytes();
        Ok(bytes.subarray(0, bytes.length().min(most as u32)).to_vec())
    }

    fn decoded(&mut self, file: &str) -> Option<RgbaImage> {
        Some(pixels(&self.find(file)?.picture()?))
    }
}
