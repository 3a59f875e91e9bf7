//! `tercet bench`.

mod launch;
mod tally;

use clap::{Args, ValueEnum, value_parser};
use glam::UVec2;

use super::output::{Progress, print};
use super::shot::parse_size;
use super::stress::parse_sprites;
use super::{Failure, Global};
use crate::app::{Launch, Start, Stress};
use crate::engine::gfx::Capture;
use crate::engine::profiler::Trace;
use crate::engine::runner::render;
use crate::platform::native::{Autoplay, Headless};
use crate::save::Profile;
use crate::screen::Route;
use tally::Tally;

/// The first frames upload the atlas and compile pipelines.
const WARM_UP: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Scene {
    /// Moving, turning sprites
    Sprites,
    /// Swap on easy, played by a bot
    Swap,
    /// An expert tower, played by a bot
    Stack,
    /// The time from a GPU device to the home screen, and memory
    Launch,
}

#[derive(Args)]
pub struct Bench {
    scene: Scene,
    /// How many, in the sprites scene [default: 100000]
    #[arg(long, value_name = "N", value_parser = parse_sprites)]
    sprites: Option<u32>,
    /// How many to measure [default: 60 of sprites, 600 of a game]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    frames: Option<u32>,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    size: UVec2,
}

/// A fixed profile and seed, so that every run does the same work.
fn launch(route: Route, global: &Global) -> Launch {
    let language = global.lang.unwrap_or_default();
    Launch { start: Start::At(route), profile: Profile::default(), language, entropy: 0 }
}

impl Bench {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        if self.sprites.is_some() && self.scene != Scene::Sprites {
            return Err(Failure::Usage("--sprites is only for the sprites scene".into()));
        }
        let trace = global.tools.trace()?;
        let bot = match self.scene {
            Scene::Launch => return launch::measure(self.size, trace, global),
            Scene::Sprites => None,
            Scene::Swap => Some(Autoplay::swap()),
            Scene::Stack => Some(Autoplay::stack()),
        };
        let tally = self.measure(bot, trace, global)?;
        if global.json { print(tally.json()) } else { print(tally) }
    }

    fn measure(
        &self,
        mut bot: Option<Autoplay>,
        mut trace: Option<Trace>,
        global: &Global,
    ) -> Result<Tally, Failure> {
        let mut capture = pollster::block_on(Capture::new())?;
        let target = capture.target(self.size)?;
        let Capture { gpu, renderer } = &mut capture;
        let sprites = self.sprites.unwrap_or(Stress::USUAL_COUNT);
        let start =
            bot.as_ref().map_or(Route::Stress { sprites, has_buttons: false }, Autoplay::route);
        let mut headless =
            Headless::new(launch(start, global), self.size, 1.0).map_err(Failure::fault)?;
        if let Some((path, theme)) = global.theme()? {
            crate::platform::native::apply_theme(&mut headless.app, path, theme);
        }
        headless.settle();
        for _ in 0..WARM_UP {
            render(&mut headless.app, renderer, gpu, &target);
            gpu.wait()?;
        }

        let frames = self.frames.unwrap_or(if bot.is_some() { 600 } else { 60 });
        let (progress, mut tally) = (Progress::new("Drawing", frames.into()), Tally::new(gpu));
        headless.app.profiler.measure();
        for _ in 0..frames {
            bot.as_mut().map(|bot| bot.act(&mut headless));
            let app = &mut headless.app;
            app.update(Headless::FRAME);
            render(app, renderer, gpu, &target);
            // Rasterising, which may be on these same cores, stays out of the next frame's times.
            gpu.wait()?;
            app.profiler.report.gpu.extend(renderer.finished_frame(gpu));
            app.profiler.end_frame(None);
            app.take_sounds().for_each(drop);
            tally.add(&app.profiler.report, app.drawn().overdraw());
            if let Some(trace) = &mut trace {
                trace.add(&app.profiler.report, app.screen_name())?;
            }
            progress.advance(1);
        }
        trace.as_mut().map(Trace::close).transpose()?;
        Ok(tally)
    }
}
