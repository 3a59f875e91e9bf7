//! Films a bot playing both games side by side, as numbered PNG files at 20 a second.
//!
//!     cargo run --example bot_film -- FOLDER

use std::error::Error;
use std::time::Duration;

use glam::UVec2;
use image::{RgbaImage, imageops};
use tercet::app::{Launch, Start};
use tercet::engine::gfx::Capture;
use tercet::platform::native::{Autoplay, Headless};
use tercet::save::{GameName, Origin};
use tercet::screen::Route;

const PHONE: UVec2 = UVec2::new(360, 640);
const GAP: u32 = 8;
const PICTURES: u32 = 140;
const FRAMES_A_PICTURE: u32 = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("usage: bot_film FOLDER")?;
    let bot = |game, name: &str| Autoplay::of(Route::deal(game, Origin::Journey(name.to_owned())));
    let (swap, stack) = (bot(GameName::Swap, "whirlpool"), bot(GameName::Stack, "igloo"));
    let mut players = Vec::new();
    // Stack's bot is given fewer turns, so that the eye can follow it.
    for (bot, frames_a_turn) in [(swap, 1), (stack, 3)] {
        let start = Start::At(Route::Home);
        let launch =
            Launch { start, profile: Default::default(), language: Default::default(), entropy: 0 };
        let mut game = Headless::new(launch, PHONE, 1.0)?;
        // A Journey's levels are known only after the load screen, and its place once it is played.
        game.app.go_to(bot.route());
        game.settle();
        game.load()?;
        game.run(Duration::from_millis(1200));
        players.push((bot, frames_a_turn, game, pollster::block_on(Capture::new())?));
    }
    for number in 0..PICTURES {
        let mut picture = RgbaImage::from_pixel(2 * PHONE.x + GAP, PHONE.y, [0, 0, 0, 255].into());
        for (left, (bot, frames_a_turn, game, capture)) in
            (0..).step_by((PHONE.x + GAP) as usize).zip(&mut players)
        {
            for frame in 0..FRAMES_A_PICTURE {
                if frame.is_multiple_of(*frames_a_turn) {
                    bot.act(game);
                }
                game.run(Headless::FRAME);
            }
            let (list, atlas) = game.app.draw();
            imageops::replace(&mut picture, &capture.picture(list, atlas)?.0, left, 0);
        }
        picture.save(format!("{folder}/{number:03}.png"))?;
    }
    Ok(())
}
