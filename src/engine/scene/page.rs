//! A scene on a web page. `index.html` beside this gives it the whole page, and shows its errors.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen::prelude::*;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::platform::web::{WindowAttributesExtWebSys, WindowExtWebSys};
use winit::window::{Window, WindowAttributes};

use super::sound::lock;
use super::{Error, Host};
use crate::engine::audio::{self, Output};
use crate::engine::runner::page::{self, PageHooks, is_gesture};
use crate::engine::runner::{Driver, FrameSource, Hooks, RunError};

/// The sound in each callback. These wait for the page's thread, so a longer frame leaves a gap.
const PERIOD: Duration = Duration::from_millis(50);

#[wasm_bindgen]
extern "C" {
    /// Logs an error, and tells the page's `error` listeners.
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: &js_sys::Error);
}

struct ScenePage {
    host: Host,
    output: Option<Output>,
    had_gesture: bool,
    canvas: Option<web_sys::HtmlCanvasElement>,
}

impl Host {
    pub(super) fn run(self) -> Result<(), Error> {
        std::panic::set_hook(Box::new(|panic| {
            report_error(&js_sys::Error::new(&panic.to_string()))
        }));
        let document = web_sys::window().and_then(|window| window.document());
        document.inspect(|document| document.set_title(&self.engine.title));
        let scene = ScenePage { host: self, output: None, had_gesture: false, canvas: None };
        page::run(Rc::new(RefCell::new(scene))).map_err(Error::of_run)
    }
}

impl ScenePage {
    /// What the page's script has noted of the canvas's WebGL context.
    fn context_is(&self, state: &str) -> bool {
        let noted = self.canvas.as_ref().and_then(|canvas| canvas.get_attribute("data-context"));
        noted.is_some_and(|noted| noted == state)
    }
}

impl Hooks for ScenePage {
    fn scene(&mut self) -> &mut dyn FrameSource {
        &mut self.host
    }

    fn attributes(&self, _: &ActiveEventLoop) -> WindowAttributes {
        // Left to prevent defaults, winit would swallow the browser's shortcuts.
        let attributes = Window::default_attributes().with_title(&self.host.engine.title);
        attributes.with_append(true).with_prevent_default(false)
    }

    fn after_event(&mut self, event: &WindowEvent, driver: &Driver) {
        self.canvas = self.canvas.take().or_else(|| driver.window()?.canvas());
        // Safari lets sound start only while a gesture is being handled.
        if is_gesture(event) {
            self.had_gesture = true;
            self.maintain();
        }
        match (event, &mut self.output) {
            (WindowEvent::Occluded(true), Some(output)) => output.pause(),
            (_, Some(output)) if is_gesture(event) || *event == WindowEvent::Occluded(false) => {
                output.resume()
            }
            _ => {}
        }
    }

    fn audio_stats(&self) -> Option<audio::Stats> {
        self.host.engine.sound.stats()
    }
}

impl PageHooks for ScenePage {
    fn maintain(&mut self) {
        let sound = &mut self.host.engine.sound;
        if self.had_gesture
            && let Some(mixer) = sound.take_wanted_mixer()
        {
            self.output = Some(Output::with_period(mixer, PERIOD));
        }
        if let Some(output) = &mut self.output {
            // A browser with no sound gives no reason that anyone could act on.
            _ = output.maintain();
            lock(&sound.player).pump();
        }
    }

    fn is_context_lost(&self) -> bool {
        self.context_is("lost") || self.context_is("restored")
    }

    fn take_restored_context(&mut self) -> bool {
        let canvas = self.canvas.as_ref().filter(|_| self.context_is("restored"));
        canvas.is_some_and(|canvas| canvas.remove_attribute("data-context").is_ok())
    }

    fn failed(&mut self, error: RunError) {
        self.output = None;
        report_error(&js_sys::Error::new(&error.to_string()));
    }
}
