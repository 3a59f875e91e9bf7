//! Sound from the first gesture on, and only while the page is seen. It is mixed in an
//! AudioWorklet, or on the page's own thread where there is none.

use std::time::Duration;

use winit::event::WindowEvent;

use super::host::Speaker;
use crate::assets::{Sound, SoundPlayer};
use crate::engine::audio::{self, Output, Relay};
use crate::engine::runner::page::is_gesture;

/// With no worklet, the sound in each callback. A longer frame leaves a gap, and an effect is up
/// to twice this late.
const PERIOD: Duration = Duration::from_millis(50);
/// The most music decoded at once. A whole second of it would drop a frame.
const DECODE_LIMIT: Duration = Duration::from_millis(250);

enum Route {
    Muted,
    Worklet { relay: Relay, speaker: Speaker, was_playing: bool },
    PageThread(Output),
}

pub struct PageSound {
    pub sound_player: SoundPlayer,
    route: Route,
    had_gesture: bool,
    hidden: bool,
}

impl PageSound {
    /// With no speaker it is muted.
    pub fn new(speaker: Option<Speaker>) -> Self {
        let (player, relay) = audio::relayed_channel();
        Self {
            sound_player: SoundPlayer::new(player.with_decode_limit(DECODE_LIMIT)),
            route: speaker.map_or(Route::Muted, |speaker| Route::Worklet {
                relay,
                speaker,
                was_playing: false,
            }),
            had_gesture: false,
            hidden: false,
        }
    }

    /// Ends all sound for good.
    pub fn mute(&mut self) {
        self.route = Route::Muted;
    }

    pub fn play(&mut self, sound: Sound) {
        self.sound_player.play(sound);
        self.send();
    }

    /// Safari lets sound start only while a gesture is being handled, so this cannot wait for a frame.
    pub fn follow(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::Occluded(hidden) => self.hidden = *hidden,
            _ if is_gesture(event) => self.had_gesture = true,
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
        match &mut self.route {
            Route::Worklet { speaker, was_playing, .. } if self.hidden => {
                *was_playing = false;
                speaker.pause();
            }
            Route::Worklet { speaker, .. } if self.had_gesture => speaker.play(),
            Route::PageThread(output) if self.hidden => output.pause(),
            Route::PageThread(output) => output.resume(),
            _ => {}
        }
        self.maintain();
    }

    /// Takes the worklet's report. These come however slow the frames are, so the music keeps up.
    pub fn hear(&mut self, report: &[u32]) {
        if let Route::Worklet { relay, .. } = &mut self.route {
            relay.hear(report);
        }
        self.maintain();
    }

    /// `None` when muted.
    pub fn stats(&self) -> Option<audio::Stats> {
        (!matches!(self.route, Route::Muted)).then(|| self.sound_player.player.stats())
    }

    pub fn maintain(&mut self) {
        if !self.had_gesture || self.hidden {
            return;
        }
        self.route = match std::mem::replace(&mut self.route, Route::Muted) {
            Route::Worklet { relay, speaker, .. } if speaker.has_failed() => {
                Route::PageThread(Output::with_period(relay.into_mixer(), PERIOD))
            }
            route => route,
        };
        self.sound_player.player.pump();
        self.send();
        if let Route::PageThread(output) = &mut self.route {
            // A browser with no sound gives no reason that a player could act on.
            _ = output.maintain();
        }
    }

    fn send(&mut self) {
        let Route::Worklet { relay, speaker, was_playing } = &mut self.route else { return };
        let is_playing = !self.hidden && speaker.is_playing();
        let has_just_started = !std::mem::replace(was_playing, is_playing);
        if !is_playing {
            return;
        }
        if has_just_started {
            relay.drop_effects();
        }
        let message = relay.take_message();
        if !message.is_empty() {
            speaker.send(&message);
        }
    }
}
