//! `tercet stress`.

use clap::Args;

use super::{Failure, Global, play};
use crate::app;
use crate::screen::{Route, SpritePath};

#[derive(Args)]
pub struct Stress {
    /// How many to start with
    #[arg(long, value_name = "N", default_value_t = app::Stress::USUAL_COUNT, value_parser = parse_sprites)]
    sprites: u32,
    #[command(flatten)]
    path: PathFlags,
}

/// How the sprites reach the GPU. With neither flag they are recorded anew in every frame.
#[derive(Args)]
#[group(multiple = false)]
pub struct PathFlags {
    /// Upload the sprites once, and move them in the shader
    #[arg(long)]
    retained: bool,
    /// Keep the sprites on the GPU, and upload only their positions and rotations
    #[arg(long)]
    moved: bool,
}

impl PathFlags {
    pub fn chosen(&self) -> SpritePath {
        match (self.retained, self.moved) {
            (true, _) => SpritePath::Retained,
            (_, true) => SpritePath::Moved,
            _ => SpritePath::Immediate,
        }
    }
}

pub fn parse_sprites(text: &str) -> Result<u32, String> {
    let (least, most) = app::Stress::COUNTS.into_inner();
    app::Stress::parse_count(text).ok_or_else(|| format!("it must be from {least} to {most}"))
}

impl Stress {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let (sprites, path) = (self.sprites, self.path.chosen());
        play::open(Route::Stress { sprites, path, has_buttons: true }, None, global)
    }
}
