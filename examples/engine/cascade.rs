//! A cascade as steps in a queue: a row pops, the rest fall, and new jewels drop in.
//!
//! It plays by itself. Click a row to pop that one; if the board is busy, the pop waits its turn.

use std::time::Duration;

use tercet::engine::glam::{Vec2, vec2};
use tercet::engine::{
    Canvas, Clip, Colour, Ease, Engine, Error, Event, Frame, Lane, Panel, Phase, Playback, Pose,
    Rect, Scene, SpriteId, Step, TextStyle, Timeline, Transform, Typeface,
};

const COLUMNS: usize = 6;
const ROWS: usize = 4;
const CELL: f32 = 96.0;
const BOARD: Rect = Rect::new(0.0, 0.0, COLUMNS as f32 * CELL, ROWS as f32 * CELL);
/// Steps on one lane run one after another.
const WHOLE_BOARD: Lane = Lane(0);

/// What a step hands back when its moment comes.
enum Cue {
    Popped { column: usize },
}

struct Cascade {
    timeline: Timeline<Frame, Cue>,
    /// From the bottom up, as they will be once every queued step has run.
    rows: Vec<[SpriteId; COLUMNS]>,
    jewels: [Frame; 4],
    pop: Clip,
    dealt: usize,
    score: u32,
}

fn centre(column: usize, row: usize) -> Vec2 {
    vec2(column as f32 + 0.5, ROWS as f32 - row as f32 - 0.5) * CELL
}

/// Fits the board, with room for the score above it, in a window.
fn fitted(window: Vec2) -> Transform {
    let scene = BOARD.grown(0.7 * CELL).moved(Vec2::Y * -0.3 * CELL);
    Transform::fitting(scene, Rect::new(0.0, 0.0, window.x, window.y))
}

impl Cascade {
    /// Adds a row on top. For one that is above the board, the clip hides it until it falls.
    fn deal(&mut self, row: usize) {
        self.rows.push(std::array::from_fn(|column| {
            self.dealt += 1;
            let jewel = self.jewels[(self.dealt * self.dealt / 5) % self.jewels.len()];
            self.timeline.stage.spawn(jewel, Pose::at(centre(column, row)))
        }));
    }

    fn pop(&mut self, row: usize) {
        let popped = self.rows.remove(row);
        self.deal(ROWS);
        let pops = popped.into_iter().enumerate().map(|(column, jewel)| {
            let burst = Step::sequence([
                jewel.scale_to(Vec2::ZERO, 0.25, Ease::BackIn),
                Step::Cue(Cue::Popped { column }),
                Step::Remove(jewel),
            ]);
            burst.after(0.07 * column as f32)
        });
        let falls = self.rows.iter().enumerate().skip(row).flat_map(|(row, jewels)| {
            jewels.iter().enumerate().map(move |(column, jewel)| {
                jewel.move_to(centre(column, row), 0.5, Ease::BounceOut).after(0.03 * column as f32)
            })
        });
        let cascade = Step::sequence([Step::all(pops), Step::all(falls), Step::wait(0.3)]);
        self.timeline.push(cascade, &[WHOLE_BOARD]);
    }
}

impl Scene for Cascade {
    fn input(&mut self, event: Event, engine: &mut Engine) {
        if let Event::Pointer(pointer) = event
            && pointer.phase == Phase::Down
            && let point = fitted(engine.size()).undo(pointer.position)
            && BOARD.contains(point)
        {
            self.pop(ROWS - 1 - (point.y / CELL) as usize);
        }
    }

    fn update(&mut self, elapsed: Duration, engine: &mut Engine) {
        self.timeline.advance(elapsed);
        while let Some(Cue::Popped { column }) = self.timeline.next_cue() {
            // Up a scale, from left to right.
            let pitch = 2_f32.powf([0.0, 2.0, 4.0, 7.0, 9.0, 12.0][column] / 12.0);
            let pan = 0.25 * column as f32 - 0.6;
            engine.play(&self.pop, Playback::default().with_pitch(pitch).with_pan(pan));
            self.score += 10;
        }
        if self.timeline.is_idle() {
            self.pop(self.score as usize / 60 % ROWS);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _: Duration) {
        let (window, gold) = (canvas.size(), Colour::hex(0xffd36b));
        canvas.group("sky");
        let sky = Rect::new(0.0, 0.0, window.x, window.y).grown(1.0);
        canvas.panel(Panel::new(sky, 0.0, Colour::hex(0x12103f)).down_to(Colour::hex(0x8a4a9c)));

        canvas.group("board");
        canvas.transform(fitted(window));
        canvas.panel(Panel::new(BOARD.grown(10.0), 22.0, Colour::hex(0x1d1656)));
        canvas.panel(Panel::new(BOARD.grown(10.0), 22.0, gold).rim(4.0));
        let style = TextStyle::new(Typeface::BODY, 56.0, gold).outlined(0.08, Colour::BLACK);
        canvas.text(&self.score.to_string(), BOARD.at(0.5, 0.0) - Vec2::Y * 54.0, &style);

        canvas.group("jewels");
        canvas.clip(BOARD);
        for (_, jewel, pose) in self.timeline.stage.iter() {
            canvas.sprite(jewel, pose.placement());
        }
    }
}

fn main() -> Result<(), Error> {
    let mut engine = Engine::new("A cascade");
    let sheet = engine.load_picture("jewel", include_bytes!("jewels.png"))?;
    let mut cascade = Cascade {
        timeline: Timeline::default(),
        rows: Vec::new(),
        jewels: std::array::from_fn(|index| {
            sheet.part(Rect::new(index as f32 * CELL, 0.0, CELL, CELL))
        }),
        pop: engine.load_sound(include_bytes!("pop.ogg"))?,
        dealt: 0,
        score: 0,
    };
    (0..ROWS).for_each(|row| cascade.deal(row));
    engine.run(cascade)
}
