//! The calls that begin and end a game.

use std::time::Duration;

use super::cue::{Cue, Step, SwapTimeline, sound};
use crate::assets::{Sfx, Text};
use crate::engine::anim::seconds;
use crate::rules::swap::{Swap, Way};
use crate::rules::{Game, Status};

// Seconds.
const READY: f32 = 0.55;
const GO: f32 = 1.45;
/// How long the last word stands before the result.
const LAST_WORD: f32 = 1.35;

/// Starts a timed game that has `left` to run. Returns when its clock starts and runs out.
pub fn clock(left: Duration, timeline: &mut SwapTimeline) -> (Duration, Duration) {
    let start = seconds(GO);
    timeline.schedule_at(seconds(READY), call(Text::Ready, Sfx::Ready));
    timeline.schedule_at(start, Step::all([call(Text::Go, Sfx::Go), Step::Cue(Cue::Open)]));
    for count in 1..=5 {
        if let Some(wait) = left.checked_sub(Duration::from_secs(count.into())) {
            timeline.schedule_at(start + wait, Step::Cue(Cue::Countdown(count)));
        }
    }
    timeline.schedule_at(start + left, Step::Cue(Cue::TimeUp));
    (start, start + left)
}

/// Says why the game is over, once the board rests.
pub fn ending(game: &Game<Swap>, timeline: &mut SwapTimeline) {
    let word = match game.level().way() {
        _ if game.status() == Status::Won => {
            Step::all([call(Text::LevelWon, Sfx::Best), Step::Cue(Cue::Won)])
        }
        _ if game.position().is_stuck() => call(Text::Stuck, Sfx::TimeUp),
        Way::Timed { .. } => call(Text::TimeUp, Sfx::TimeUp),
        _ => call(Text::OutOfMoves, Sfx::TimeUp),
    };
    let step = Step::sequence([word, Step::wait(LAST_WORD), Step::Cue(Cue::Over)]);
    timeline.schedule_at(timeline.idle_at(), step);
}

pub fn call(text: Text, effect: Sfx) -> Step {
    Step::all([Step::Cue(Cue::Announce(text)), sound(effect)])
}
