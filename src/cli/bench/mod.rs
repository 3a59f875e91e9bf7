//! `tercet bench`.

mod comparison;
mod launch;
mod tally;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueEnum, value_parser};
use glam::UVec2;

use super::options::GameOptions;
use super::output::{Progress, print};
use super::shot::{self, parse_screen, parse_size};
use super::stress::{PathFlags, parse_sprites};
use super::{Failure, Global};
use crate::app::{Exhibit, Launch, Start, Stress};
use crate::engine::gfx::{Capture, ShaderFolder};
use crate::engine::runner::render;
use crate::engine::timing;
use crate::platform::native::{Autoplay, Headless};
use crate::rules::Record;
use crate::save::Profile;
use crate::screen::{Route, SpritePath};
use comparison::Comparison;
use tally::Tally;

/// The first frames upload the atlas and compile pipelines.
const WARM_UP: u32 = 3;
/// A screen or popup has come all the way in by then.
const ENTRANCE: Duration = Duration::from_secs(1);
const SCENES: &str = "sprites, swap, stack and launch";

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Scene {
    Sprites,
    Swap,
    Stack,
    Launch,
}

#[derive(Args)]
pub struct Bench {
    /// A scene, or a level for a bot to play: a file, a share code, or - for standard input
    ///
    /// The scenes are:
    ///   sprites  moving, turning sprites
    ///   swap     Swap on easy, played by a bot
    ///   stack    an expert tower, played by a bot
    ///   launch   the time from a GPU device to the home screen, and memory
    #[arg(value_name = "SCENE|LEVEL", verbatim_doc_comment)]
    subject: Option<PathBuf>,
    /// Measure this screen or popup, left alone; `shot --list` names them
    #[arg(long, value_name = "NAME", value_parser = parse_screen)]
    screen: Option<Exhibit>,
    /// Also draw each frame with the shaders in DIR, and compare the times and the pixels
    #[arg(long, value_name = "DIR")]
    against: Option<PathBuf>,
    /// How many, in the sprites scene [default: 100000]
    #[arg(long, value_name = "N", value_parser = parse_sprites)]
    sprites: Option<u32>,
    #[command(flatten)]
    path: PathFlags,
    /// How many to measure [default: 600 of a game, else 60]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    frames: Option<u32>,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    size: UVec2,
    #[command(flatten)]
    options: GameOptions,
}

/// A fixed profile and seed, so that every run does the same work.
fn launch(start: Start, global: &Global) -> Launch {
    let language = global.lang.unwrap_or_default();
    Launch { start, profile: Profile::default(), language, entropy: 0 }
}

fn usage<T>(message: impl Into<String>) -> Result<T, Failure> {
    Err(Failure::Usage(message.into()))
}

/// Whether a word that names no scene was meant as a level, and not as a scene.
fn may_be_level(word: &Path) -> bool {
    let text = word.to_string_lossy();
    word.exists() || Record::looks_like_code(&text) || !text.chars().all(char::is_alphabetic)
}

impl Bench {
    pub fn run(mut self, global: &Global) -> Result<(), Failure> {
        let word = self.subject.as_deref().and_then(Path::to_str);
        let scene = word.and_then(|word| Scene::from_str(word, true).ok());
        self.check(scene)?;
        let (start, bot) = match scene {
            Some(Scene::Launch) => return launch::measure(self.size, global),
            Some(Scene::Sprites) => {
                let sprites = self.sprites.unwrap_or(Stress::USUAL_COUNT);
                (
                    Route::Stress { sprites, path: self.path.chosen(), has_buttons: false }.into(),
                    None,
                )
            }
            Some(Scene::Swap) => played_by(Autoplay::swap()),
            Some(Scene::Stack) => played_by(Autoplay::stack()),
            None => match shot::start(self.subject.as_deref(), self.screen, &mut self.options)? {
                Start::Exhibit(_, attempt, record) if self.screen.is_none() => {
                    played_by(Autoplay::of(match record {
                        Some(record) => Route::Play(attempt, record),
                        None => Route::Deal(attempt),
                    }))
                }
                start @ (Start::Exhibit(..) | Start::At(_)) => (start, None),
            },
        };
        let (tally, comparison) = self.measure(start, bot, global)?;
        match (global.json, comparison) {
            (true, comparison) => {
                let mut figures = tally.json();
                comparison.inspect(|comparison| figures["comparison"] = comparison.json());
                print(figures)
            }
            (false, Some(comparison)) => print(format_args!("{tally}\n\n{comparison}")),
            (false, None) => print(tally),
        }
    }

    fn check(&self, scene: Option<Scene>) -> Result<(), Failure> {
        let describes_a_scene =
            self.screen.is_some() || self.options.deal_options().deals_anything();
        match (scene, &self.subject) {
            _ if self.sprites.is_some() && scene != Some(Scene::Sprites) => {
                usage("--sprites is only for the sprites scene")
            }
            _ if self.path.chosen() != SpritePath::Immediate && scene != Some(Scene::Sprites) => {
                usage("--retained and --moved are only for the sprites scene")
            }
            (Some(Scene::Launch), _) if self.against.is_some() => {
                usage("--against compares frames, so it is not for the launch scene")
            }
            (Some(_), _) if describes_a_scene => usage(format!(
                "the scenes {SCENES} are fixed: leave the scene out to use --screen or options to \
                 deal from"
            )),
            (None, None) if !describes_a_scene => {
                usage(format!("give a level, --screen NAME, or one of the scenes {SCENES}"))
            }
            (None, Some(word)) if !may_be_level(word) => usage(format!(
                "{} is no file and no scene; the scenes are {SCENES}",
                word.display()
            )),
            _ => Ok(()),
        }
    }

    fn measure(
        &self,
        start: Start,
        mut bot: Option<Autoplay>,
        global: &Global,
    ) -> Result<(Tally, Option<Comparison>), Failure> {
        let frames = self.frames.unwrap_or(if bot.is_some() { 600 } else { 60 });
        let (ours, theirs) = (global.tools.shaders()?, self.against.as_deref());
        let theirs = theirs.map(ShaderFolder::open).transpose()?;
        let mut capture = pollster::block_on(Capture::new())?;
        let target = capture.target(self.size)?;
        let mut comparison = None;
        if let Some((theirs, folder)) = theirs.zip(self.against.clone()) {
            let mut programs = capture.renderer.programs.clone();
            theirs.load(&capture.gpu, &mut programs)?;
            comparison = Some(Comparison::new(folder, programs, frames, &capture));
        }
        ours.map(|ours| ours.load(&capture.gpu, &mut capture.renderer.programs)).transpose()?;
        let mut trace = global.tools.trace()?;

        let mut headless =
            Headless::new(launch(start, global), self.size, 1.0).map_err(Failure::fault)?;
        if let Some((path, theme)) = global.theme()? {
            crate::platform::native::apply_theme(&mut headless.app, path, theme);
        }
        if self.screen.is_some() {
            headless.run(ENTRANCE)
        } else {
            headless.settle()
        }
        headless.app.profiler.measure();
        for _ in 0..WARM_UP {
            draw(&mut headless, &mut capture, &target)?;
            // Drawing is what finds out that a title needs the fallback font.
            headless.load().map_err(Failure::fault)?;
        }

        let progress = Progress::new("Drawing", frames.into());
        let mut tally = Tally::new(&capture.gpu, self.size);
        for _ in 0..frames {
            bot.as_mut().map(|bot| bot.act(&mut headless));
            headless.app.update(Headless::FRAME);
            draw(&mut headless, &mut capture, &target)?;
            let app = &mut headless.app;
            app.take_sounds().for_each(drop);
            tally.add(&app.profiler.report);
            if let Some(trace) = &mut trace {
                trace.add(&app.profiler.report, app.screen_name())?;
            }
            if let Some(comparison) = &mut comparison {
                timing::set_recording(false);
                comparison.add(&mut capture, app.drawn(), &target)?;
                timing::set_recording(true);
            }
            progress.advance(1);
        }
        trace.as_mut().map(|trace| trace.close()).transpose()?;
        Ok((tally, comparison))
    }
}

fn played_by(bot: Autoplay) -> (Start, Option<Autoplay>) {
    (bot.route().into(), Some(bot))
}

/// Draws a frame and completes its report.
fn draw(
    Headless { app }: &mut Headless,
    Capture { gpu, renderer }: &mut Capture,
    target: &wgpu::TextureView,
) -> Result<(), Failure> {
    render(app, renderer, gpu, target);
    // Rasterising, which may be on these same cores, stays out of the next frame's times.
    gpu.wait()?;
    app.profiler.report.gpu.extend(renderer.finished_frame(gpu));
    app.profiler.end_frame(None);
    Ok(())
}
