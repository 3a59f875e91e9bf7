//! The calls that begin and end a game.

use std::time::Duration;

use super::cue::{Cue, Step, SwapTimeline, push, sound};
use crate::assets::{Sfx, Text};
use crate::engine::anim::seconds;
use crate::rules::swap::{MORE_MOVES, Swap, Way};
use crate::rules::{Rules, Status};

/// From the start of a timed game to "Go!", when its clock starts.
pub const LEAD_IN: Duration = seconds(1.45);
// Seconds.
const READY: f32 = 0.55;
/// How long the last word stands before the result.
const LAST_WORD: f32 = 1.35;
/// From one of five more moves to the next, as in their sound.
pub const EACH_MORE_MOVE: f32 = 0.11;

/// Calls the start and the last seconds of a timed game that has `left` to run.
pub fn countdown(left: Duration, timeline: &mut SwapTimeline) {
    timeline.schedule_at(seconds(READY), call(Text::Ready, Sfx::Ready));
    timeline.schedule_at(LEAD_IN, Step::all([call(Text::Go, Sfx::Go), Step::Cue(Cue::Open)]));
    for count in 1..=5 {
        if let Some(wait) = left.checked_sub(Duration::from_secs(count.into())) {
            timeline.schedule_at(LEAD_IN + wait, Step::Cue(Cue::Countdown(count)));
        }
    }
}

/// Says why the game is over, once the board rests. Returns when that has been said.
pub fn ending(position: &Swap, timeline: &mut SwapTimeline) -> Duration {
    let word = match position.level().way() {
        _ if position.status() == Status::Won => {
            let text = if position.level().refills() { Text::LevelWon } else { Text::Cleared };
            Step::all([call(text, Sfx::Best), Step::Cue(Cue::Won)])
        }
        _ if position.is_burnt_out() => Step::Cue(Cue::Announce(Text::BurntOut)),
        _ if position.is_stuck() => call(Text::Stuck, Sfx::TimeUp),
        Way::Timed { .. } => call(Text::TimeUp, Sfx::TimeUp),
        Way::Moves { .. } | Way::Zen => call(Text::OutOfMoves, Sfx::TimeUp),
    };
    let step = Step::sequence([word, Step::wait(LAST_WORD), Step::Cue(Cue::Over)]);
    timeline.schedule_at(timeline.idle_at(), step);
    timeline.idle_at().max(timeline.now()) + seconds(LAST_WORD)
}

/// Opens a lost game again, and holds its cells while the moves are counted up.
pub fn more_moves(position: &Swap, start: Duration, timeline: &mut SwapTimeline) {
    let step = Step::all([
        Step::Cue(Cue::Open),
        call(Text::MoreMovesTaken, Sfx::MoreMoves),
        Step::Cue(Cue::Cheer),
        Step::wait(MORE_MOVES as f32 * EACH_MORE_MOVE),
    ]);
    push(timeline, start, step, &Vec::from_iter(position.board().cells()));
}

pub fn call(text: Text, effect: Sfx) -> Step {
    Step::all([Step::Cue(Cue::Announce(text)), sound(effect)])
}
