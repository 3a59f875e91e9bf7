//! `tercet stress`.

use clap::Args;

use super::{Failure, Global, play};
use crate::app;
use crate::screen::Route;

#[derive(Args)]
pub struct Stress {
    /// How many to start with
    #[arg(long, value_name = "N", default_value_t = app::Stress::USUAL_COUNT, value_parser = parse_sprites)]
    sprites: u32,
}

pub fn parse_sprites(text: &str) -> Result<u32, String> {
    let (least, most) = app::Stress::COUNTS.into_inner();
    app::Stress::parse_count(text).ok_or_else(|| format!("it must be from {least} to {most}"))
}

impl Stress {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        play::open(Route::Stress { sprites: self.sprites, has_buttons: true }, None, global)
    }
}
