//! Plays moves on a level through the real screens, and lays the frames side by side in a PNG, for
//! judging motion by eye.
//!
//!     cargo run --example film_strip -- level.toml strip.png 0.06 0,3-1,3
//!
//! The number is the seconds between frames. Moves are spelled as in a level file, or name a button.
//! All but the last are played before the film starts. `+1.5` waits that many seconds more, and
//! `1280x720` chooses the window's size.

use std::error::Error;
use std::time::Duration;

use glam::UVec2;
use image::{RgbaImage, imageops};
use tercet::app::{Launch, Start};
use tercet::engine::gfx::Capture;
use tercet::games::stack::StackView;
use tercet::games::swap::SwapView;
use tercet::platform::native::Headless;
use tercet::play::PlayScreen;
use tercet::rules::{Record, stack, swap};
use tercet::screen::Route;

const PHONE: UVec2 = UVec2::new(360, 640);
const GRID: UVec2 = UVec2::new(6, 3);
const SETTLE: Duration = Duration::from_secs(3);

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [level, output, interval, moves @ ..] = &args[..] else {
        return Err("usage: film_strip LEVEL OUTPUT.png SECONDS [MOVE...]".into());
    };
    let interval = Duration::try_from_secs_f32(interval.parse()?)?;
    let start = Start::At(Route::file(Record::read(&std::fs::read(level)?)?));
    let launch =
        Launch { start, profile: Default::default(), language: Default::default(), entropy: 0 };
    let mut game = Headless::new(launch, PHONE, 1.0)?;
    for wanted in moves {
        if let Some(wait) = wanted.strip_prefix('+') {
            game.run(Duration::try_from_secs_f32(wait.parse()?)?);
        } else if let Some(size) = size(wanted) {
            game.app.resize(size, 1.0);
        } else {
            game.run(SETTLE);
            play(&mut game, wanted).ok_or(format!("{wanted} is no move or button here"))?;
        }
    }

    let size = game.app.viewport().pixels;
    let mut capture = pollster::block_on(Capture::new())?;
    let mut strip = RgbaImage::new(size.x * GRID.x, size.y * GRID.y);
    for frame in 0..GRID.element_product() {
        game.run(interval);
        let (list, atlas) = game.app.draw();
        let corner = (UVec2::new(frame % GRID.x, frame / GRID.x) * size).as_i64vec2();
        imageops::replace(&mut strip, &capture.picture(list, atlas)?.0, corner.x, corner.y);
    }
    Ok(strip.save(output)?)
}

fn size(word: &str) -> Option<UVec2> {
    let (width, height) = word.split_once('x')?;
    Some(UVec2::new(width.parse().ok()?, height.parse().ok()?))
}

fn play(game: &mut Headless, wanted: &str) -> Option<()> {
    let buttons = game.app.buttons();
    let (from, to) =
        if let Some(button) = buttons.iter().find(|it| it.name.eq_ignore_ascii_case(wanted)) {
            (button.rect.centre(), button.rect.centre())
        } else if let Some(view) = game.front::<PlayScreen<SwapView>>().map(PlayScreen::view) {
            match wanted.parse().ok()? {
                swap::Move::Swap(from, to) => (view.cell_centre(from), view.cell_centre(to)),
                swap::Move::Tap(cell) => (view.cell_centre(cell), view.cell_centre(cell)),
                _ => return None,
            }
        } else {
            let stack::Move::Pick(tile) = wanted.parse().ok()? else { return None };
            let centre = game.front::<PlayScreen<StackView>>()?.view().tile_shown(tile)?.centre();
            (centre, centre)
        };
    game.drag(from, to);
    Some(())
}
