//! What the page does for the game. `web/page/host.js` is the other side.

use std::cell::OnceCell;

use image::RgbaImage;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, ImageData};

use super::store::LocalStorage;
use crate::rules::Record;
use crate::save::Keeper;
use crate::screen::PlatformRequest;
use crate::theme::ThemeRequest;

// None of these calls back into the game before it returns.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    pub fn canvas(this: &Host) -> HtmlCanvasElement;

    /// A `Uint8Array` of a file under `assets/`.
    #[wasm_bindgen(method)]
    pub fn bytes(this: &Host, path: &str) -> Promise;

    /// A sheet of art, as an array of so many `ImageBitmap`s, each half the size of the one before.
    #[wasm_bindgen(method)]
    pub fn mipmaps(this: &Host, path: &str, levels: u32) -> Promise;

    #[wasm_bindgen(method, getter)]
    pub fn speaker(this: &Host) -> Speaker;

    #[wasm_bindgen(method, js_name = isContextLost)]
    pub fn is_context_lost(this: &Host) -> bool;

    #[wasm_bindgen(method, js_name = takeRestoredContext)]
    pub fn take_restored_context(this: &Host) -> bool;

    /// Called when any of these changes. `stalled` means that the next screen is waiting while a
    /// download that failed is tried again.
    #[wasm_bindgen(method)]
    pub fn show(this: &Host, screen: &str, language: &str, title: &str, stalled: bool);

    /// Gives the page the screen in words, as JSON.
    #[wasm_bindgen(method)]
    pub fn describe(this: &Host, reading: &str);

    /// The page's address, with no parameters.
    #[wasm_bindgen(method, getter)]
    pub fn site(this: &Host) -> String;

    #[wasm_bindgen(method, js_name = platformRequest)]
    fn platform_request(this: &Host, kind: &str, text: &str, name: &str);

    /// Takes the pixels of the picture that a later request sends.
    #[wasm_bindgen(method, js_name = keepPicture)]
    pub fn keep_picture(this: &Host, pixels: &[u8], width: u32);

    /// Called when all that the game wants has been downloaded.
    #[wasm_bindgen(method)]
    pub fn settle(this: &Host);

    /// The game has stopped for good. `reason` is `graphics` or `crash`.
    #[wasm_bindgen(method)]
    pub fn fail(this: &Host, reason: &str, detail: &str);

    /// The mixer's worklet. `web/page/speaker.js` is the other side.
    pub type Speaker;

    /// The first call starts the worklet.
    #[wasm_bindgen(method)]
    pub fn play(this: &Speaker);

    #[wasm_bindgen(method)]
    pub fn pause(this: &Speaker);

    #[wasm_bindgen(method, getter, js_name = isPlaying)]
    pub fn is_playing(this: &Speaker) -> bool;

    /// The browser has no worklets, or ours could not be run.
    #[wasm_bindgen(method, getter, js_name = hasFailed)]
    pub fn has_failed(this: &Speaker) -> bool;

    #[wasm_bindgen(method)]
    pub fn send(this: &Speaker, message: &[u32]);
}

impl Host {
    pub fn run(&self, request: PlatformRequest) {
        match request {
            PlatformRequest::Copy(text) => self.platform_request("copy", &text, ""),
            // A page cannot read the system's fonts.
            PlatformRequest::Fonts(_) => {}
            PlatformRequest::Paste => self.platform_request("paste", "", ""),
            PlatformRequest::LeaveLink => self.platform_request("leave-link", "", ""),
            PlatformRequest::Fullscreen(on) => {
                self.platform_request("fullscreen", if on { "on" } else { "" }, "")
            }
            PlatformRequest::Theme(request) => {
                let wish = match request {
                    ThemeRequest::ChooseFolder => "folder",
                    ThemeRequest::ChooseFiles => "files",
                    ThemeRequest::TurnOn => "on",
                    ThemeRequest::TurnOff => "off",
                    ThemeRequest::Forget => "forget",
                };
                self.platform_request("theme", wish, "");
            }
            PlatformRequest::SendPicture { name, sentence, .. } => {
                self.platform_request("picture", &sentence, &name);
            }
            PlatformRequest::ChooseFile => self.platform_request("choose", "", ""),
            PlatformRequest::Export { name, text } => self.platform_request("export", &text, &name),
        }
    }

    pub fn report_panics(&self) {
        // A hook must be `Send`, which no JavaScript value is.
        thread_local!(static HOST: OnceCell<Host> = const { OnceCell::new() });
        HOST.with(|host| _ = host.set(self.clone()));
        std::panic::set_hook(Box::new(|panic| {
            HOST.with(|host| {
                if let Some(host) = host.get() {
                    // The app is in no state to be asked, but the last save holds its replay.
                    let profile = Keeper::new(LocalStorage).read().ok().and_then(|found| found.0);
                    let saved = profile.as_ref().and_then(|profile| profile.latest_game());
                    let replay = saved.and_then(|(_, it)| Record::read(it.level.as_bytes()).ok());
                    host.fail(
                        "crash",
                        &format!(
                            "{panic}\n{}",
                            replay.map(|game| game.to_code()).unwrap_or_default()
                        ),
                    );
                }
            });
        }));
    }
}

pub fn pixels(picture: &ImageData) -> RgbaImage {
    RgbaImage::from_raw(picture.width(), picture.height(), picture.data().0).unwrap_or_default()
}
