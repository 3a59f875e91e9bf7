//! The app with no window and no clock, for pictures and tests.

use std::time::Duration;

use glam::UVec2;

use super::embedded;
use crate::app::{App, Launch};
use crate::assets::AssetError;

pub struct Headless {
    pub app: App,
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

    /// Loads whatever the app wants now.
    pub fn load(&mut self) -> Result<(), AssetError> {
        while let Some(request) = self.app.next_request() {
            self.app.library.insert(embedded::load(request)?);
        }
        Ok(())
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
