//! A mixer behind a relay, as in a browser's worklet, against one that shares the player's memory.

use tercet::engine::audio::{self, Playback, Player, Relay, RemoteMixer, Volumes};

use crate::fixtures::{BEEP, FIFTH, NOISE, WHISTLE, clip, track};
use crate::rig::{RATE, Rig};

/// 50 ms of stereo.
const STEP: usize = 2 * RATE as usize / 20;

struct Relayed {
    player: Player,
    relay: Relay,
    remote: RemoteMixer,
}

impl Relayed {
    fn new() -> Self {
        let (player, relay) = audio::relayed_channel();
        Self { player, relay, remote: RemoteMixer::default() }
    }

    fn step(&mut self) -> Vec<f32> {
        self.relay.hear(&self.remote.report().collect::<Vec<_>>());
        self.player.pump();
        self.remote.receive(&self.relay.take_message());
        self.stalled_step()
    }

    fn stalled_step(&mut self) -> Vec<f32> {
        let mut out = vec![0.0; STEP];
        self.remote.mixer.fill(&mut out, RATE, 2);
        out
    }
}

fn direct_step(rig: &mut Rig) -> Vec<f32> {
    let mut out = vec![0.0; STEP];
    rig.player.pump();
    rig.mixer.fill(&mut out, RATE, 2);
    out
}

fn is_loud(samples: &[f32]) -> bool {
    samples.iter().any(|sample| sample.abs() > 0.05)
}

#[test]
fn effects_volumes_and_changes_of_music_give_the_very_same_samples() {
    let (mut direct, mut relayed) = (Rig::new(), Relayed::new());
    let (tracks, clips) = ([FIFTH, WHISTLE, NOISE].map(track), [BEEP, FIFTH].map(clip));
    // More changes of track than there are decks, so ended decks must come back.
    for step in 0..160 {
        for player in [&mut direct.player, &mut relayed.player] {
            if step % 15 == 0 {
                player.play_music(&tracks[step / 15 % 3]);
            }
            if step % 4 == 0 {
                let playback = Playback::default().with_volume(0.7).with_pitch(1.3).with_pan(-0.4);
                player.play(&clips[step / 4 % 2], playback);
            }
            if step == 50 {
                player.set_volumes(Volumes { master: 0.9, music: 0.6, effects: 0.8 });
            }
        }
        let expected = direct_step(&mut direct);
        assert!(is_loud(&expected) && relayed.step() == expected, "step {step}");
    }
    let voices = direct.player.stats();
    relayed.step();
    assert_eq!(relayed.player.stats(), voices);
}

#[test]
fn music_outlasts_a_stall_of_the_player_and_a_longer_one_is_counted() {
    let (mut direct, mut relayed) = (Rig::new(), Relayed::new());
    direct.player.play_music(&track(FIFTH));
    relayed.player.play_music(&track(FIFTH));
    for step in 0..100 {
        let heard = if (20..55).contains(&step) { relayed.stalled_step() } else { relayed.step() };
        assert!(heard == direct_step(&mut direct), "step {step}");
    }
    assert_eq!(relayed.player.stats().underruns, 0);
    (0..45).for_each(|_| drop(relayed.stalled_step()));
    assert!(is_loud(&relayed.step()));
    assert_eq!(relayed.player.stats().underruns, 1);
}

#[test]
fn an_effect_is_sent_once_and_a_new_one_takes_a_dropped_one_s_place() {
    let (mut direct, mut relayed) = (Rig::new(), Relayed::new());
    for file in [BEEP, WHISTLE, NOISE] {
        let effect = clip(file);
        let mut lengths = Vec::new();
        for _ in 0..2 {
            direct.player.play(&effect, Playback::default());
            relayed.player.play(&effect, Playback::default());
            let message = relayed.relay.take_message();
            relayed.remote.receive(&message);
            lengths.push(message.len());
            assert!(relayed.step() == direct_step(&mut direct));
        }
        assert!(lengths[0] > effect.frames() && lengths[1] < 10, "{lengths:?}");
    }
}

#[test]
fn dropped_effects_are_silent_at_both_ends() {
    let mut relayed = Relayed::new();
    relayed.player.play(&clip(FIFTH), Playback::default());
    assert!(is_loud(&relayed.step()));
    relayed.player.play(&clip(BEEP), Playback::default());
    relayed.relay.drop_effects();
    assert!(!is_loud(&relayed.step()));
}

#[test]
fn a_mixer_can_take_over_from_the_relay() {
    let mut relayed = Relayed::new();
    relayed.player.play_music(&track(FIFTH));
    relayed.step();
    let mut rig = Rig { player: relayed.player, mixer: relayed.relay.into_mixer(), rate: RATE };
    assert!(rig.run(1.0)[0].peak() > 0.2);
}
