//! The Back button, vibration and lasting storage. The other sides are `back.js`, `device.js` and
//! `lasting-storage.js` in `web/page/`.

use wasm_bindgen::prelude::*;

use super::Game;
use super::host::Host;
use crate::app::App;
use crate::assets::Text;
use crate::platform::wall_clock;
use crate::screen::{Device, Outlet};

#[wasm_bindgen]
extern "C" {
    /// Called when it changes.
    #[wasm_bindgen(method, js_name = setCanGoBack)]
    fn set_can_go_back(this: &Host, can: bool);

    #[wasm_bindgen(method)]
    fn vibrate(this: &Host, milliseconds: u32);

    /// Called at most once in a visit.
    #[wasm_bindgen(method, js_name = protectSave)]
    fn protect_save(this: &Host);
}

/// What the page has been told.
#[derive(Default)]
pub struct Phone {
    can_go_back: Option<bool>,
    has_protected_save: bool,
}

impl Phone {
    /// Call it before the app's sounds are taken.
    pub fn follow(&mut self, app: &App, host: &Host) {
        if let Some(length) = app.vibration() {
            host.vibrate(length.as_millis() as u32);
        }
        if self.can_go_back.replace(app.can_go_back()) != Some(app.can_go_back()) {
            host.set_can_go_back(app.can_go_back());
        }
        if !self.has_protected_save && app.is_time_to_protect_save() {
            self.has_protected_save = true;
            host.protect_save();
        }
    }
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = setDevice)]
    pub fn set_device(&self, takes_drops: bool, vibrates: bool) {
        self.0.borrow_mut().app.set_device(Device {
            takes_drops,
            vibrates,
            outlets: &[Outlet::ShareSheet],
        });
    }

    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&self) {
        let page = &mut *self.0.borrow_mut();
        page.app.set_wall_clock(wall_clock());
        page.app.go_back();
        page.save();
    }

    #[wasm_bindgen(js_name = warnOfErasure)]
    pub fn warn_of_erasure(&self) {
        self.0.borrow_mut().app.notify(Text::SaveMayBeErased, "");
    }
}
