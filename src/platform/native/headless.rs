//! The app with no window and no clock, for pictures and tests.

use std::any::Any;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use glam::{UVec2, Vec2};

use super::embedded;
use crate::app::{App, Launch};
use crate::assets::{Asset, AssetError, Request};
use crate::engine::gfx::Mipmaps;
use crate::screen::Screen;
use crate::ui::{Input, Phase, Pointer, PointerId};

pub struct Headless {
    pub app: App,
}

/// Decodes a sheet once for the whole process, since the tests start the app hundreds of times.
fn load_once(request: Request) -> Result<Asset, AssetError> {
    static DECODED: Mutex<Vec<(Request, Mipmaps)>> = Mutex::new(Vec::new());
    let mut decoded = DECODED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Request::Sheet(sheet, resolution) = request
        && let Some((_, picture)) = decoded.iter().find(|(known, _)| *known == request)
    {
        return Ok(Asset::Sheet(sheet, resolution, picture.clone()));
    }
    let asset = embedded::load(request)?;
    if let Asset::Sheet(_, _, picture) = &asset {
        decoded.push((request, picture.clone()));
    }
    Ok(asset)
}

impl Headless {
    pub const FRAME: Duration = Duration::from_micros(16_667);

    /// Loads everything, and runs until the first screen after the load screen has just come on.
    pub fn new(launch: Launch, pixels: UVec2, scale_factor: f32) -> Result<Self, AssetError> {
        let mut headless = Self { app: App::new(launch, pixels, scale_factor) };
        headless.load()?;
        while headless.app.front().is_none() {
            headless.app.update(Self::FRAME);
        }
        Ok(headless)
    }

    /// Runs past any dealing, until the screen after it has come all the way in.
    pub fn settle(&mut self) {
        while self.app.front().is_none_or(Screen::is_wait) {
            self.app.update(Self::FRAME);
        }
        self.run(Duration::from_millis(400));
    }

    /// Runs until the screen in front takes presses.
    pub fn wait_for_entrance(&mut self) {
        while !self.app.takes_presses() {
            self.app.update(Self::FRAME);
        }
    }

    /// Loads whatever the app wants now.
    pub fn load(&mut self) -> Result<(), AssetError> {
        while let Some(request) = self.app.next_request() {
            self.app.library.insert(load_once(request)?);
        }
        Ok(())
    }

    /// The screen or popup in front, if it is a `T`.
    pub fn front<T: Screen>(&self) -> Option<&T> {
        (self.app.front()? as &dyn Any).downcast_ref()
    }

    /// Reports the mouse at a place in layout units.
    pub fn mouse(&mut self, phase: Phase, place: Vec2) {
        let viewport = self.app.viewport();
        let position = (place - viewport.whole.min) * viewport.pixels_per_unit;
        self.app.input(Input::Pointer(Pointer { id: PointerId::Mouse, phase, position }));
    }

    pub fn click(&mut self, place: Vec2) {
        self.drag(place, place);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        for (phase, place) in
            [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to), (Phase::Cancel, to)]
        {
            self.mouse(phase, place);
        }
    }

    /// Lets time pass, a frame at a time.
    pub fn run(&mut self, mut time: Duration) {
        while !time.is_zero() {
            let frame = time.min(Self::FRAME);
            self.app.update(frame);
            time -= frame;
        }
    }
}
