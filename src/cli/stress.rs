//! `tercet stress`.

use clap::Args;

use super::{Failure, Global, play};
use crate::screens::{self, Start};

#[derive(Args)]
pub struct Stress {
    /// How many to start with
    #[arg(long, value_name = "N", default_value_t = screens::Stress::USUAL_COUNT, value_parser = parse_sprites)]
    sprites: u32,
}

pub fn parse_sprites(text: &str) -> Result<u32, String> {
    let (least, most) = screens::Stress::COUNTS.into_inner();
    screens::Stress::parse_count(text).ok_or_else(|| format!("it must be from {least} to {most}"))
}

impl Stress {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        play::open(Start::Stress(self.sprites), None, global)
    }
}
