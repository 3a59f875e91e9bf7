//! Sound on the page's own thread, from the first gesture on, and only while the page is seen.

use std::time::Duration;

use winit::event::{Touch, TouchPhase, WindowEvent};

use crate::assets::{SoundPlayer, ThemeSounds};
use crate::engine::audio::{self, Output};

/// The sound in each callback. A longer frame leaves a gap, and an effect is up to twice this late.
const PERIOD: Duration = Duration::from_millis(50);
/// The most music decoded in one frame. A whole second of it would take longer than `PERIOD`.
const DECODE_LIMIT: Duration = Duration::from_millis(250);

pub struct PageSound {
    pub sound_player: SoundPlayer,
    /// `None` when muted.
    output: Option<Output>,
    had_gesture: bool,
    hidden: bool,
}

impl PageSound {
    pub fn new(mute: bool) -> Self {
        let (player, mixer) = audio::channel();
        Self {
            sound_player: SoundPlayer::new(
                player.with_decode_limit(DECODE_LIMIT),
                ThemeSounds::default(),
            ),
            output: (!mute).then(|| Output::with_period(mixer, PERIOD)),
            had_gesture: false,
            hidden: false,
        }
    }

    /// Safari lets sound start only while a gesture is being handled, so this cannot wait for a frame.
    pub fn follow(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::Occluded(hidden) => self.hidden = *hidden,
            // To a browser, a touch is a gesture only once it ends.
            WindowEvent::Touch(Touch { phase: TouchPhase::Ended, .. })
            | WindowEvent::MouseInput { .. }
            | WindowEvent::KeyboardInput { .. } => self.had_gesture = true,
            _ => return,
        }
        self.start_or_stop();
    }

    /// Counts a press that winit does not see as a gesture: a screen reader's, or a gamepad's.
    pub fn note_gesture(&mut self) {
        self.had_gesture = true;
        self.start_or_stop();
    }

    fn start_or_stop(&mut self) {
        match &mut self.output {
            Some(output) if self.hidden => output.pause(),
            Some(output) => output.resume(),
            None => {}
        }
        self.maintain();
    }

    /// `None` when muted.
    pub fn stats(&self) -> Option<audio::Stats> {
        self.output.as_ref().map(|_| self.sound_player.player.stats())
    }

    pub fn maintain(&mut self) {
        if let Some(output) = self.output.as_mut().filter(|_| self.had_gesture && !self.hidden) {
            self.sound_player.player.pump();
            // A browser with no sound gives no reason that a player could act on.
            _ = output.maintain();
        }
    }
}
