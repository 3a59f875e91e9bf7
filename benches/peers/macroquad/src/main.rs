//! macroquad recording the sprites of `tercet bench sprites`. It prints the median of the processor
//! time that recording takes, as JSON. Moving, uploading and drawing are not counted.
//!
//!     peer-macroquad SPRITES FRAMES

#[path = "../../../common/clock.rs"]
mod clock;
#[path = "../../../common/median.rs"]
mod median;

use std::error::Error;
use std::f32::consts::TAU;
use std::num::NonZeroUsize;

use macroquad::prelude::*;
use macroquad::rand::gen_range;

use clock::Stopwatch;

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const SIDE: f32 = 16.0;
const PICTURES: u16 = 8;
const PICTURE_SIDE: u16 = 64;
const TOP_SPEED: f32 = 120.0;
const FRAME_SECONDS: f32 = 1.0 / 60.0;
const WARM_UP_FRAMES: usize = 5;
/// As many as 16-bit indices reach, so that the batch breaks as seldom as it can.
const QUADS_A_BATCH: usize = 16_000;

struct Sprite {
    position: Vec2,
    velocity: Vec2,
    angle: f32,
    spin: f32,
}

impl Sprite {
    fn new() -> Self {
        let spread = |low, high| vec2(gen_range(low, high), gen_range(low, high));
        let (position, velocity) = (spread(0.0, 1.0) * SCREEN, spread(-TOP_SPEED, TOP_SPEED));
        Self { position, velocity, angle: gen_range(0.0, TAU), spin: gen_range(-3.0, 3.0) }
    }

    fn step(&mut self) {
        self.position += self.velocity * FRAME_SECONDS;
        let speed = self.velocity.abs();
        self.velocity = Vec2::select(self.position.cmplt(Vec2::ZERO), speed, self.velocity);
        self.velocity = Vec2::select(self.position.cmpgt(SCREEN), -speed, self.velocity);
        self.angle += self.spin * FRAME_SECONDS;
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [sprites, frames] = &arguments[..] else {
        return Err("usage: peer-macroquad SPRITES FRAMES".into());
    };
    let (window_width, window_height) = SCREEN.as_ivec2().into();
    let conf = macroquad::conf::Conf {
        miniquad_conf: Conf { window_width, window_height, ..Conf::default() },
        draw_call_vertex_capacity: 4 * QUADS_A_BATCH,
        draw_call_index_capacity: 6 * QUADS_A_BATCH,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, run(sprites.parse()?, frames.parse()?));
    Ok(())
}

async fn run(count: NonZeroUsize, frames: NonZeroUsize) {
    let sheet = Image::gen_image_color(PICTURES * PICTURE_SIDE, PICTURE_SIDE, ORANGE);
    let atlas = Texture2D::from_image(&sheet);
    let mut sprites: Vec<_> = (0..count.get()).map(|_| Sprite::new()).collect();
    let mut samples = Vec::new();
    for _ in 0..WARM_UP_FRAMES + frames.get() {
        sprites.iter_mut().for_each(Sprite::step);
        let start = Stopwatch::start();
        record(&sprites, &atlas);
        samples.push(start.ms() * 1e6 / count.get() as f64);
        // This drops what was recorded, so no rasteriser competes for the cores or the cache.
        clear_background(BLACK);
        next_frame().await;
    }
    println!(r#"{{"ns_per_sprite": {}}}"#, median::median(samples.split_off(WARM_UP_FRAMES)));
}

fn record(sprites: &[Sprite], atlas: &Texture2D) {
    let side = f32::from(PICTURE_SIDE);
    for (sprite, picture) in sprites.iter().zip((0..PICTURES).cycle()) {
        let corner = sprite.position - SIDE / 2.0;
        let params = DrawTextureParams {
            dest_size: Some(Vec2::splat(SIDE)),
            source: Some(Rect::new(f32::from(picture) * side, 0.0, side, side)),
            rotation: sprite.angle,
            ..DrawTextureParams::default()
        };
        draw_texture_ex(atlas, corner.x, corner.y, WHITE, params);
    }
}
