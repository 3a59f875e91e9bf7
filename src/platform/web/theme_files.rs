//! A theme's files on the page, decoded by the browser. `web/page/theme-files.js` is the other side.

use std::sync::Arc;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::host::pixels;
use crate::engine::audio::Recording;
use crate::theme::{self, Cause, Loaded, Picture, Skipped, Source, ThemeError, Tree};

/// Decoded, so much stereo takes 115 MB, and the browser twice that on the way.
const LONGEST_SOUND_MINUTES: u32 = 10;

#[wasm_bindgen]
extern "C" {
    pub type ThemeFiles;

    /// What the player knows it by.
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &ThemeFiles) -> String;

    /// An array of every file's path. The other methods take an index into it.
    #[wasm_bindgen(method)]
    fn open(this: &ThemeFiles) -> Promise;

    #[wasm_bindgen(method)]
    fn size(this: &ThemeFiles, index: u32) -> f64;

    #[wasm_bindgen(method)]
    fn read(this: &ThemeFiles, index: u32, most: usize) -> Promise;

    #[wasm_bindgen(method, js_name = decodePicture)]
    fn decode_picture(this: &ThemeFiles, bytes: &[u8], side: u32) -> Promise;

    #[wasm_bindgen(method, js_name = decodeSound)]
    fn decode_sound(this: &ThemeFiles, bytes: &[u8], most_seconds: u32) -> Promise;

    type Sound;

    #[wasm_bindgen(method, getter)]
    fn rate(this: &Sound) -> u32;

    #[wasm_bindgen(method, getter)]
    fn channels(this: &Sound) -> usize;

    #[wasm_bindgen(method, getter)]
    fn samples(this: &Sound) -> Vec<i16>;

    type Failure;

    #[wasm_bindgen(method, getter, js_name = name)]
    fn kind(this: &Failure) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn message(this: &Failure) -> Option<String>;
}

/// The theme, and the indices of the files that it uses.
pub async fn read(files: &ThemeFiles) -> Result<(Loaded, Vec<u32>), ThemeError> {
    let unopened = |cause| ThemeError::Unopened(Skipped { file: files.name(), cause });
    let paths: Array = settled(files.open()).await.map_err(unopened)?;
    let tree = Tree::of(paths.iter().map(|path| path.as_string().unwrap_or_default()));
    let mut source = PageSource { files, tree };
    let loaded = theme::read(&mut source).await?;
    let used = loaded.used.iter().filter_map(|file| source.index(file).ok()).collect();
    Ok((loaded, used))
}

async fn settled<T: JsCast>(promise: Promise) -> Result<T, Cause> {
    JsFuture::from(promise).await.map(JsCast::unchecked_into).map_err(|failure| {
        let failure: Failure = failure.unchecked_into();
        let message = failure.message().unwrap_or_default();
        match failure.kind().as_deref() {
            Some("TooManyFiles") => Cause::TooManyFiles,
            Some("Locked") => Cause::Locked,
            Some("Damaged") => Cause::Damaged(message),
            Some("Undecodable") => Cause::BrowserCannotDecode,
            Some("Scrambled") => Cause::BrowserScrambles,
            Some("TooLong") => Cause::MusicTooLong { minutes: LONGEST_SOUND_MINUTES },
            _ => Cause::Unreadable(message),
        }
    })
}

struct PageSource<'a> {
    files: &'a ThemeFiles,
    tree: Tree,
}

impl PageSource<'_> {
    fn index(&self, file: &str) -> Result<u32, Cause> {
        Ok(self.tree.index(file)? as u32)
    }
}

impl Source for PageSource<'_> {
    fn list(&mut self, folder: &str) -> Result<Vec<String>, Cause> {
        Ok(self.tree.list(folder))
    }

    fn size(&mut self, file: &str) -> Result<u64, Cause> {
        Ok(self.files.size(self.index(file)?) as u64)
    }

    async fn read(&mut self, file: &str, most: usize) -> Result<Vec<u8>, Cause> {
        Ok(settled::<Uint8Array>(self.files.read(self.index(file)?, most)).await?.to_vec())
    }

    async fn decode_picture(&mut self, bytes: Vec<u8>, side: u32) -> Result<Picture, Cause> {
        Ok(pixels(&settled(self.files.decode_picture(&bytes, side)).await?).into())
    }

    async fn decode_sound(&mut self, bytes: Vec<u8>) -> Result<Recording, Cause> {
        let decoding = self.files.decode_sound(&bytes, 60 * LONGEST_SOUND_MINUTES);
        let sound: Sound = settled(decoding).await?;
        let (rate, channels, samples) = (sound.rate(), sound.channels(), sound.samples());
        Ok(Recording::Samples { rate, channels, samples: Arc::new(samples) })
    }
}
