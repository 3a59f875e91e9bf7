//! Keeps a screen or popup from taking a press that came before it could be seen.

use std::time::Duration;

use super::layer::FADE_IN;
use crate::engine::anim::seconds;
use crate::ui::{Input, Phase, Press};

/// After a game ends, for the player to notice what has taken the board's place.
const NOTICING: Duration = seconds(0.6);
/// Presses this close together are one run, such as the taps that hurry a finale.
const RUN: Duration = seconds(0.4);
/// How long a run may keep the buttons from working.
const LONGEST_RUN: Duration = seconds(2.0);

#[derive(Default)]
pub struct PressGuard {
    /// When the uppermost layer can be seen.
    seen_at: Duration,
    /// If that layer came because a game ended: when the run of presses meant for the game is over.
    run_ends: Option<Duration>,
    /// The last press, and whether another layer has come since.
    last: Option<(Press, bool)>,
}

impl PressGuard {
    /// Call it when another layer becomes the uppermost.
    pub fn layer_changed(&mut self, now: Duration, entrance: Duration, has_game_ended: bool) {
        let least = if has_game_ended { NOTICING } else { seconds(FADE_IN) };
        self.seen_at = now + entrance.max(least);
        self.run_ends = has_game_ended.then_some(self.seen_at);
        self.last = self.last.map(|(press, _)| (press, true));
    }

    /// Whether a press would now be taken, wherever it fell.
    pub fn is_open(&self, now: Duration) -> bool {
        let same_spot = self.last.map(|(press, _)| Press { time: now, ..press });
        !self.is_early(now) && !same_spot.is_some_and(|press| self.is_double_click(press))
    }

    pub fn admits(&mut self, input: Input, now: Duration) -> bool {
        let is_refused = match input {
            Input::Pointer(pointer) if pointer.phase == Phase::Down => {
                let press = Press { place: pointer.position, time: now };
                let is_refused = self.is_early(now) || self.is_double_click(press);
                if !is_refused {
                    self.last = Some((press, false));
                }
                is_refused
            }
            // A player who opens a popup by keys may type ahead.
            Input::Confirm => self.run_ends.is_some() && self.is_early(now),
            _ => false,
        };
        if let Some(ends) = self.run_ends.as_mut().filter(|_| is_refused) {
            *ends = (now + RUN).clamp(*ends, self.seen_at + LONGEST_RUN);
        }
        !is_refused
    }

    fn is_early(&self, now: Duration) -> bool {
        now < self.run_ends.unwrap_or(self.seen_at)
    }

    fn is_double_click(&self, press: Press) -> bool {
        self.last.is_some_and(|(last, has_layer_changed)| has_layer_changed && press.repeats(last))
    }
}
