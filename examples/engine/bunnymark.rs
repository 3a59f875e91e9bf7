//! As many bouncing rabbits as your machine can draw, in a retained layer.
//!
//! A click or Space doubles them. The processor moves them, so only their positions are uploaded
//! in each frame; the shader rocks them. Escape quits.

use std::time::Duration;

use tercet::engine::glam::{Vec2, vec2};
use tercet::engine::{
    Align, Canvas, Colour, Ease, Engine, Error, Event, Frame, KeyCode, Layer, Phase, Placement,
    Repeat, Scene, TextStyle, Tween, Typeface,
};

const AT_FIRST: usize = 1_000;
const AT_MOST: usize = 4_096_000;
const GRAVITY: f32 = 900.0;
const COATS: [u32; 5] = [0xffffff, 0xffd36b, 0x8fe8c4, 0xffb0d8, 0x9ccfff];

struct Bunnymark {
    rabbit: Frame,
    layer: Layer,
    velocities: Vec<Vec2>,
}

/// From 0 to 1, spread evenly as `index` counts up.
fn spread(index: usize, step: f64) -> f32 {
    (index as f64 * step).fract() as f32
}

impl Bunnymark {
    fn grow_to(&mut self, count: usize, window: Vec2) {
        for index in self.layer.len()..count.min(AT_MOST) {
            let [across, down, speed] =
                [0.819_172, 0.671_043, 0.549_700].map(|by| spread(index, by));
            let place = Placement::at(window * vec2(across, 0.9 * down)).scaled(0.4).turned(-0.3);
            let rock = Tween::to(0.6, 0.3 + 0.3 * down, Ease::SineInOut).repeated(Repeat::Forever);
            let coat = Colour::hex(COATS[index % COATS.len()]);
            self.layer.push(0, place.tinted(coat)).tween_rotation(rock.yoyo());
            self.velocities.push(Vec2::X * 500.0 * (speed - 0.5));
        }
    }
}

impl Scene for Bunnymark {
    fn input(&mut self, event: Event, engine: &mut Engine) {
        match event {
            Event::Key(key) if key.code == KeyCode::Escape => return engine.quit(),
            Event::Key(key) if key.code == KeyCode::Space && !key.is_repeat => {}
            Event::Pointer(pointer) if pointer.phase == Phase::Down => {}
            _ => return,
        }
        self.grow_to(2 * self.layer.len(), engine.size());
    }

    fn update(&mut self, elapsed: Duration, engine: &mut Engine) {
        let (seconds, window) = (elapsed.as_secs_f32(), engine.size());
        self.grow_to(AT_FIRST, window);
        for (position, velocity) in self.layer.positions_mut().iter_mut().zip(&mut self.velocities)
        {
            *position += (*velocity + Vec2::Y * GRAVITY * seconds / 2.0) * seconds;
            velocity.y += GRAVITY * seconds;
            *velocity = Vec2::select(position.cmpgt(window), -velocity.abs(), *velocity);
            if position.x < 0.0 {
                velocity.x = velocity.x.abs();
            }
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, now: Duration) {
        canvas.group("rabbits");
        canvas.layer(&self.layer, &[self.rabbit], now);
        canvas.group("count");
        let style = TextStyle::new(Typeface::BODY, 28.0, Colour::WHITE).aligned(Align::Right);
        let count = format!("{} rabbits", self.layer.len());
        let corner = vec2(canvas.size().x - 16.0, 28.0);
        canvas.text(&count, corner, &style.outlined(0.12, Colour::BLACK));
    }
}

fn main() -> Result<(), Error> {
    let mut engine = Engine::new("Bunnymark").with_overlay();
    let rabbit = engine.load_picture("rabbit", include_bytes!("rabbit.png"))?;
    engine.run(Bunnymark { rabbit, layer: Layer::new(), velocities: Vec::new() })
}
