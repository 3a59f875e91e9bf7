//! A scene in a desktop window.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowAttributes};

use super::sound::lock;
use super::{Error, Host};
use crate::engine::audio::{self, Mixer, Output, Player};
use crate::engine::gfx::ShaderFolder;
use crate::engine::profiler::Trace;
use crate::engine::runner::panic::Panic;
use crate::engine::runner::watch::Watch;
use crate::engine::runner::window::{self, WindowHooks};
use crate::engine::runner::{FrameSource, Hooks};

const PUMP: Duration = Duration::from_millis(50);

impl Host {
    pub(super) fn run(mut self) -> Result<(), Error> {
        // A snapshot's renderer has taken the pictures.
        if self.engine.capture.take().is_some() {
            self.engine.lose_graphics();
        }
        let mut watch = Watch::default();
        if let Some(folder) = &self.engine.shaders {
            watch.add_shaders(ShaderFolder::open(folder).map_err(Error::file)?);
        }
        let events = window::event_loop().map_err(Error::of_run)?;
        let trace = self.engine.trace.as_deref().map(Trace::create).transpose();
        window::run(events, self, trace.map_err(Error::file)?, watch).map_err(Error::of_run)
    }
}

fn warn(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}

/// Has a thread of its own, since opening a device can block and a hidden window gets no frames.
fn keep_sounding(player: &Weak<Mutex<Player>>, mixer: Mixer) {
    let mut output = Output::new(mixer);
    while let Some(player) = player.upgrade() {
        output.maintain().inspect(|why| warn(format_args!("playing in silence, as {why}")));
        lock(&player).pump();
        std::thread::sleep(PUMP);
    }
}

impl Hooks for Host {
    fn scene(&mut self) -> &mut dyn FrameSource {
        self
    }

    fn attributes(&self, _: &ActiveEventLoop) -> WindowAttributes {
        let size = LogicalSize::new(self.engine.size.x, self.engine.size.y);
        Window::default_attributes().with_title(&self.engine.title).with_inner_size(size)
    }

    fn load(&mut self) -> Result<(), Box<dyn std::error::Error>> {
        if let Some(mixer) = self.engine.sound.take_wanted_mixer() {
            let player = Arc::downgrade(&self.engine.sound.player);
            let thread = std::thread::Builder::new().name("sound".to_owned());
            if let Err(error) = thread.spawn(move || keep_sounding(&player, mixer)) {
                warn(format_args!("playing in silence: {error}"));
            }
        }
        Ok(())
    }

    fn audio_stats(&self) -> Option<audio::Stats> {
        self.engine.sound.stats()
    }
}

impl WindowHooks for Host {
    type Message = ();

    fn warn(&self, message: &dyn Display) {
        warn(message);
    }

    fn has_quit(&self) -> bool {
        self.engine.has_quit
    }

    fn crashed(&self, panic: &Panic) -> String {
        panic.trace.clone()
    }
}
