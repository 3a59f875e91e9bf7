//! The choreography of a win's finale, in which the moves that are left go off as specials.

use std::time::Duration;

use glam::Vec2;

use super::board::centre;
use super::cue::{Cue, Step, SwapTimeline, add_score, burst, flash, flourish, push};
use super::debris::SPARKLE;
use super::flourish::{COMET, Flourish};
use super::schedule::call;
use super::sprites::{Look, Sprites};
use crate::assets::{Sfx, Text};
use crate::engine::anim::Ease;
use crate::rules::swap::Event;

// Seconds.
const CALL: f32 = 0.85;
const BETWEEN_CHARGES: f32 = 0.16;
/// The pitch of a charge stops rising after this many.
const HIGHEST_CHARGE: i32 = 15;

// How many times as fast as usual. Both divide a microsecond, the grain of a step's length.
const BRISK: u32 = 2;
pub const HURRIED: u32 = 8;

pub struct Finale {
    /// When it is announced.
    begins: Duration,
    /// When the timeline speeds up, unless there is nothing to set off.
    quickens: Option<Duration>,
    hurried: bool,
    charges: i32,
}

impl Finale {
    /// Waits for the last prize to reach its counter. Also returns when the first special may go.
    pub fn begin(winning_move: &[Event], timeline: &mut SwapTimeline) -> (Self, Duration) {
        let begins = timeline.still_at();
        let mut rest =
            winning_move.iter().skip_while(|event| !matches!(event, Event::Finale { .. }));
        let quickens = rest.any(|event| matches!(event, Event::Round { .. })).then(|| {
            let call = [call(Text::Finale, Sfx::Go), Step::Cue(Cue::Cheer), Step::wait(CALL)];
            push(timeline, begins, Step::all(call), &[])
        });
        (Self { begins, quickens, hurried: false, charges: 0 }, quickens.unwrap_or(begins))
    }

    /// A comet flies from the count of moves to each of a wave's pieces, and makes it a special.
    pub fn charge(&mut self, wave: &[Event], sprites: &Sprites) -> Step {
        let mut steps = Vec::new();
        for event in wave {
            let &Event::Charged { piece, cell, moves_left, points, .. } = event else { continue };
            let Some(sprite) = sprites.piece(piece) else { continue };
            let (place, pitch) = (centre(cell), 1.04_f32.powi(self.charges.min(HIGHEST_CHARGE)));
            self.charges += 1;
            let step = Step::sequence([
                Step::Cue(Cue::MovesLeft(moves_left)),
                flourish(Flourish::Comet { to: place }),
                Step::wait(COMET),
                Step::Cue(Cue::Restyle(sprite, Look::Piece(piece))),
                Step::Cue(Cue::Sound(Sfx::Bonus, pitch, Some(place))),
                burst(place, SPARKLE),
                add_score(points),
                sprite.scale_to(Vec2::splat(1.7), 0.0, Ease::Linear),
                Step::all([sprite.scale_to(Vec2::ONE, 0.2, Ease::BackOut), flash(sprite, 0.2)]),
            ]);
            steps.push(step.after(BETWEEN_CHARGES * steps.len() as f32));
        }
        Step::All(steps)
    }

    pub fn has_begun(&self, now: Duration) -> bool {
        now >= self.begins
    }

    pub fn can_hurry(&self, timeline: &SwapTimeline) -> bool {
        !self.hurried && self.has_begun(timeline.now()) && !timeline.is_idle()
    }

    /// How many times as fast as usual the timeline is going.
    pub fn speed(&self, timeline: &SwapTimeline) -> u32 {
        let is_on = self.quickens.is_some_and(|from| timeline.now() >= from) && !timeline.is_idle();
        if is_on { self.show_speed() } else { 1 }
    }

    fn show_speed(&self) -> u32 {
        if self.hurried { HURRIED } else { BRISK }
    }

    pub fn hurry(&mut self, timeline: &SwapTimeline) {
        if self.can_hurry(timeline) {
            (self.hurried, self.quickens) = (true, Some(timeline.now()));
        }
    }

    /// How far the timeline goes in `elapsed`: further than that while the show lasts. The speed
    /// changes at its very start and end, so that where a frame ends makes no difference.
    pub fn stretch(&self, elapsed: Duration, timeline: &SwapTimeline) -> Duration {
        let Some(quickens) = self.quickens else { return elapsed };
        let (now, speed) = (timeline.now(), self.show_speed());
        let before = elapsed.min(quickens.saturating_sub(now));
        let show_left = timeline.idle_at().saturating_sub(now.max(quickens));
        elapsed + (elapsed - before).min(show_left / speed) * (speed - 1)
    }
}
