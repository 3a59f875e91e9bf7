//! A star that swings from side to side. F3 shows the profiler.

use tercet::engine::{Canvas, Ease, Engine, Error, Placement, Repeat, Tween, glam::vec2};

fn main() -> Result<(), Error> {
    let mut engine = Engine::new("A tweened sprite");
    let star = engine.load_picture("star", include_bytes!("star.png"))?;
    let swing = Tween::to(0.8, 1.5, Ease::CubicInOut).repeated(Repeat::Forever).yoyo();
    engine.run(move |canvas: &mut Canvas, now| {
        let across = swing.sample(0.2, now);
        let place = canvas.size() * vec2(across, 0.5);
        canvas.sprite(&star, Placement::at(place).turned(12.0 * across));
    })
}
