//! A stage on which every tween is running.

use std::time::Duration;

use glam::vec2;
use tercet::engine::anim::{Ease, Pose, Property, Repeat, Step, Timeline, Tween, scatter};

pub type TweenStage = Timeline<(), u32>;

const FRAME: Duration = Duration::from_micros(16_667);
const MOVES: [(Property, Ease); 4] = [
    (Property::X, Ease::QuadInOut),
    (Property::Y, Ease::BounceOut),
    (Property::Rotation, Ease::SineInOut),
    (Property::Alpha, Ease::BackOut),
];

/// Four tweens to a sprite, each of its own length, going to and fro for ever.
pub fn running(tweens: u32) -> TweenStage {
    let mut timeline = TweenStage::default();
    for index in 0..tweens / MOVES.len() as u32 {
        let sprite = timeline.stage.spawn((), Pose::at(vec2(scatter(index, 0), scatter(index, 1))));
        for (salt, (property, ease)) in (2..).zip(MOVES) {
            let tween = Tween::to(2.0, 0.3 + scatter(index, salt), ease);
            timeline
                .push(Step::Tween(sprite, property, tween.repeated(Repeat::Forever).yoyo()), &[]);
        }
    }
    step(&mut timeline);
    timeline
}

/// Runs one frame, and counts its cues.
pub fn step(timeline: &mut TweenStage) -> usize {
    timeline.advance(FRAME);
    std::iter::from_fn(|| timeline.next_cue()).count()
}
