//! `tercet shot`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ValueEnum};
use glam::UVec2;
use serde_json::{Value, json};

use super::options::GameOptions;
use super::output::{FileKind, print};
use super::{Failure, Global, level};
use crate::app::{Exhibit, Launch, Start};
use crate::engine::gfx::Capture;
use crate::engine::profiler::{Measures, View};
use crate::platform::native::{self, Headless};
use crate::save::{Attempt, GameName, Profile};
use crate::screen::Route;
use crate::ui::Input;

const LONGEST_SIDE: u32 = 8192;
const LATEST: f64 = 3600.0;

#[derive(Args)]
pub struct Shot {
    /// A level file, a share code, or - for standard input
    level: Option<PathBuf>,
    /// The screen or popup to draw [default: the game, or else home]
    #[arg(long, value_name = "NAME", value_parser = parse_screen)]
    screen: Option<Exhibit>,
    /// How long after the screen comes on, up to 3600
    #[arg(long, value_name = "SECONDS", default_value = "2.5", value_parser = parse_time, allow_negative_numbers = true)]
    at: Duration,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    size: UVec2,
    /// Show how the frame is drawn
    #[arg(long, value_name = "overdraw|outlines|atlas", value_parser = parse_view)]
    view: Option<View>,
    /// Turn on some of these settings, with commas between
    #[arg(long, value_name = "SETTINGS", value_delimiter = ',')]
    with: Vec<Setting>,
    /// The PNG file to write
    #[arg(short, long, value_name = "FILE", required_unless_present = "list")]
    output: Option<PathBuf>,
    /// Print the names of all screens and popups
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    options: GameOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Setting {
    ReducedMotion,
    HighContrast,
    LargerText,
    /// The ring that a keyboard or a gamepad moves
    Focus,
}

fn names() -> Vec<&'static str> {
    Exhibit::listed().map(|exhibit| exhibit.name).collect()
}

pub fn parse_screen(text: &str) -> Result<Exhibit, String> {
    Exhibit::named(text).ok_or_else(|| format!("the screens are {}", names().join(", ")))
}

fn parse_view(text: &str) -> Result<View, String> {
    let view = View::ALL.into_iter().find(|view| view.name().eq_ignore_ascii_case(text));
    view.ok_or_else(|| format!("the views are {}", View::ALL.map(View::name).join(", ")))
}

fn parse_time(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=LATEST).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("it must be from 0 to {LATEST} seconds"))
}

pub fn parse_size(text: &str) -> Result<UVec2, String> {
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("it must be like 1280x720, with sides from 1 to {LONGEST_SIDE}"))
}

impl Shot {
    pub fn run(mut self, global: &Global) -> Result<(), Failure> {
        let Some(output) = self.output.clone().filter(|_| !self.list) else {
            return if global.json {
                print(json!({ "screens": names() }))
            } else {
                print(names().join("\n"))
            };
        };
        FileKind::PNG.may_replace(&output)?;
        // A fixed profile and seed, so that the same command always draws the same picture.
        let language = global.lang.unwrap_or_else(native::system_language);
        let mut profile = Profile::default();
        profile.settings.display.reduced_motion = Some(self.with.contains(&Setting::ReducedMotion));
        profile.settings.display.high_contrast = self.with.contains(&Setting::HighContrast);
        profile.settings.display.larger_text = self.with.contains(&Setting::LargerText);
        let start = start(self.level.as_deref(), self.screen, &mut self.options)?;
        let launch = Launch { start, profile, language, entropy: 0 };
        let (theme, shaders) = (global.theme()?, global.tools.shaders()?);
        let mut capture = pollster::block_on(Capture::new())?;
        shaders.map(|it| it.load(&capture.gpu, &mut capture.renderer.programs)).transpose()?;
        let mut headless = Headless::new(launch, self.size, 1.0).map_err(Failure::fault)?;
        if let Some((path, theme)) = theme {
            native::apply_theme(&mut headless.app, path, theme);
        }
        if self.with.contains(&Setting::Focus) {
            headless.app.input(Input::Next);
        }
        headless.run(self.at);
        headless.app.profiler.measure();
        // Drawing is what finds out that a title needs the fallback font.
        headless.app.draw();
        headless.load().map_err(Failure::fault)?;
        native::serve_fonts(&mut headless.app);

        headless.app.profiler.view = self.view.unwrap_or_default();
        let (list, atlas) = headless.app.draw();
        let (picture, stats) = capture.picture(list, atlas)?;
        let opaque = image::DynamicImage::from(picture).into_rgb8();
        let saved = opaque.save_with_format(&output, image::ImageFormat::Png);
        saved.map_err(|error| Failure::Fault(format!("{}: {error}", output.display())))?;
        if !global.json {
            return Ok(());
        }
        let Measures { sprites, overdraw, groups, .. } = &headless.app.profiler.report.measures;
        let groups = groups.iter().map(|group| {
            json!({ "name": group.name, "sprites": group.sprites, "pixels": group.pixels.round() as u64 })
        });
        print(json!({
            "file": output.to_string_lossy(),
            "draw_calls": stats.draw_calls,
            "sprites": sprites,
            "overdraw": (f64::from(*overdraw) * 100.0).round() / 100.0,
            "groups": groups.collect::<Value>(),
        }))
    }
}

/// The screen that a command shows, with the level or the deal that is on or under it.
pub fn start(
    level: Option<&Path>,
    screen: Option<Exhibit>,
    options: &mut GameOptions,
) -> Result<Start, Failure> {
    let has_game = level.is_some() || options.deal_options().deals_anything();
    let wanted = screen.and_then(Exhibit::game);
    if level.is_none() && wanted == Some(GameName::Stack) {
        options.game.get_or_insert(GameName::Stack);
    }
    let (mut attempt, record) = match options.beside(level)? {
        Some(path) => {
            let record = level::read_or_make(path)?;
            (Attempt::of_file(&record), Some(Box::new(record)))
        }
        None => (options.deal_options().attempt(0)?, None),
    };
    attempt.tile_size = options.tile_size;
    let own_screen = Exhibit::of(attempt.game);
    match screen.or(has_game.then_some(own_screen)) {
        Some(exhibit) if wanted.is_some_and(|wanted| wanted != attempt.game) => {
            Err(Failure::Usage(format!(
                "--screen {} cannot show a game of {}",
                exhibit.name, own_screen.name
            )))
        }
        Some(exhibit) => Ok(Start::Exhibit(exhibit, attempt, record)),
        None => Ok(Start::At(Route::Home)),
    }
}
