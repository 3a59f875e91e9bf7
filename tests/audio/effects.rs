use tercet::engine::audio::{MAX_VOICES, Mixer, Playback};

use crate::fixtures::{BEEP, FIFTH, LEVEL, clip};
use crate::rig::Rig;
use crate::signal::{Signal, assert_below, assert_near};

fn play(bytes: &[u8], playback: Playback) -> [Signal; 2] {
    let mut rig = Rig::new();
    rig.player.play(&clip(bytes), playback);
    rig.run(1.1)
}

#[test]
fn an_effect_starts_right_after_the_look_ahead() {
    let [left, _] = play(FIFTH, Playback::default());
    assert_eq!(left.samples.iter().position(|&sample| sample != 0.0), Some(Mixer::LOOK_AHEAD));
}

#[test]
fn pitch_changes_frequency_and_length() {
    for pitch in [0.5, 1.0, 1.04, 1.5, 2.0] {
        let [left, _] = play(BEEP, Playback::default().with_pitch(pitch));
        let (steady, hertz) = (left.part(0.1, 0.2), 1000.0 * f64::from(pitch));
        assert_near(steady.level(hertz), LEVEL, 0.01);
        assert_below(steady.impurity(hertz), 0.005);
        assert_near(left.end(), 0.5 / pitch, 0.004);
    }
}

#[test]
fn pan_keeps_the_power_constant() {
    let levels = |pan| {
        play(BEEP, Playback::default().with_pan(pan)).map(|side| side.part(0.1, 0.4).level(1000.0))
    };
    for pan in [-1.0, -0.5, 0.0, 0.3, 1.0] {
        let [left, right] = levels(pan);
        assert_near(left.hypot(right), LEVEL.hypot(LEVEL), 0.01);
        assert_eq!(right.partial_cmp(&left), pan.partial_cmp(&0.0));
    }
    assert_eq!((levels(-1.0)[1], levels(1.0)[0]), (0.0, 0.0));
}

#[test]
fn a_stereo_clip_keeps_its_sides() {
    let [left, right] = play(FIFTH, Playback::default()).map(|side| side.part(0.1, 1.0));
    assert_near(left.level(440.0), LEVEL, 0.01);
    assert_near(right.level(660.0), LEVEL, 0.01);
    assert_below(left.level(660.0).max(right.level(440.0)), 0.005);
}

#[test]
fn every_overlapping_voice_is_heard() {
    let (mut rig, beep) = (Rig::new(), clip(BEEP));
    let pitches = (0..MAX_VOICES).map(|voice| 0.5 + voice as f32 * 0.02);
    for pitch in pitches.clone() {
        rig.player
            .play(&beep, Playback::default().with_volume(0.02).with_pitch(pitch).with_pan(0.0));
    }
    let steady = rig.run(0.25)[0].part(0.05, 0.25);
    assert_eq!(rig.player.stats().voices, MAX_VOICES);
    for pitch in pitches {
        assert_near(steady.level(1000.0 * f64::from(pitch)), 0.02 * LEVEL, 0.0005);
    }
    rig.run(1.0);
    assert_eq!(rig.player.stats().voices, 0);
}

#[test]
fn one_voice_too_many_fades_out_the_most_finished() {
    // Several moments, so that the voice is not always cut off at a zero crossing.
    for wait in [0.1, 0.103, 0.106] {
        let (mut rig, beep) = (Rig::new(), clip(BEEP));
        rig.player.play(&beep, Playback::default().with_pan(-1.0));
        let [before, _] = rig.run(wait);
        for _ in 0..MAX_VOICES {
            rig.player
                .play(&beep, Playback::default().with_volume(0.01).with_pitch(1.0).with_pan(1.0));
        }
        let [left, right] = rig.run(0.2);
        assert_eq!(left.part(0.01, 0.2).peak(), 0.0);
        assert_below(before.then(&left).click(1000.0), 0.01);
        let all_new = MAX_VOICES as f32 * 0.01 * LEVEL * 2f32.sqrt();
        assert_near(right.part(0.05, 0.2).level(1000.0), all_new, 0.005);
    }
}

#[test]
fn absurd_volumes_pitches_and_pans_end_and_stay_in_range() {
    let (mut rig, beep) = (Rig::new(), clip(BEEP));
    for value in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.0, -1.0, 1e30] {
        rig.player
            .play(&beep, Playback::default().with_volume(value).with_pitch(value).with_pan(value));
    }
    assert_below(rig.run(4.1)[1].peak(), 0.9);
    assert_eq!(rig.player.stats().voices, 0);
}
