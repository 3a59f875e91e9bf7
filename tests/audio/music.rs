use std::f32::consts::FRAC_PI_2;

use crate::fixtures::{FIFTH, LEVEL, NOISE, WHISTLE, open, track};
use crate::rig::{Random, Rig};
use crate::signal::{Signal, assert_below, assert_near};

fn playing(bytes: &[u8]) -> Rig {
    let mut rig = Rig::new();
    rig.player.play_music(&track(bytes));
    rig.run(1.1);
    rig
}

/// Checks a tone's gain at each tenth of the first second.
#[track_caller]
fn assert_fade(signal: &Signal, hertz: f64, curve: fn(f32) -> f32) {
    for time in (1..10).map(|tenth| f64::from(tenth) / 10.0) {
        let gain = signal.part(time - 0.02, time + 0.02).level(hertz) / LEVEL;
        assert_near(gain, curve(time as f32 * FRAC_PI_2), 0.03);
    }
}

#[test]
fn music_fades_in_and_out_over_a_second() {
    let mut rig = Rig::new();
    rig.player.play_music(&track(FIFTH));
    assert_fade(&rig.run(1.2)[0], 440.0, f32::sin);
    rig.player.stop_music();
    let [left, _] = rig.run(1.2);
    assert_fade(&left, 440.0, f32::cos);
    assert_near(left.end(), 1.0, 0.01);
}

#[test]
fn a_cross_fade_keeps_the_power_constant() {
    let mut rig = playing(FIFTH);
    rig.player.play_music(&track(WHISTLE));
    let [left, _] = rig.run(1.2);
    assert_fade(&left, 440.0, f32::cos);
    assert_fade(&left, 3000.0, f32::sin);
    assert_below(left.part(1.01, 1.2).level(440.0), 0.001);
}

#[test]
fn a_loop_repeats_exactly_at_its_length() {
    for (asked, frames) in [(None, 72_000), (Some(12_345), 12_345)] {
        let mut rig = Rig::new();
        rig.player.play_music(&open(FIFTH, asked).unwrap());
        rig.run(1.1);
        let [Signal { samples, .. }, _] = rig.run(3.1);
        assert!(samples[frames..] == samples[..samples.len() - frames]);
    }
}

#[test]
fn a_tone_runs_through_the_seam_unbroken() {
    // A frame too many or too few would shift the phase of all that follows.
    for (bytes, hertz) in [(FIFTH, 440.0), (WHISTLE, 3000.0)] {
        let mut rig = playing(bytes);
        let [left, _] = rig.run(4.0);
        assert_near(left.level(hertz), LEVEL, 0.01);
        assert_below(left.impurity(hertz), 0.02);
        assert_eq!(rig.player.stats().underruns, 0);
    }
}

#[test]
fn asking_for_the_playing_track_does_nothing() {
    let (mut asked, mut left_alone) = (playing(NOISE), playing(NOISE));
    asked.player.play_music(&track(NOISE));
    assert!(asked.run(0.5)[0].samples == left_alone.run(0.5)[0].samples);
}

#[test]
fn going_back_in_mid_fade_resumes_the_old_track() {
    let (mut changed, mut left_alone) = (playing(NOISE), playing(NOISE));
    changed.player.play_music(&track(FIFTH));
    changed.run(0.3);
    changed.player.play_music(&track(NOISE));
    changed.run(0.4);
    left_alone.run(0.7);
    assert!(changed.run(0.5)[0].samples == left_alone.run(0.5)[0].samples);
}

#[test]
fn quick_changes_never_click_and_the_last_one_wins() {
    // Different lengths make different tracks, all of the same tone.
    let tracks: Vec<_> = (0..7).map(|n| open(FIFTH, Some(72_000 - 2_400 * n)).unwrap()).collect();
    let (mut rig, mut random) = (Rig::new(), Random(1));
    let [mut heard, _] = rig.run(0.0);
    for _ in 0..80 {
        match tracks.get(random.below(8)) {
            Some(track) => rig.player.play_music(track),
            None => rig.player.stop_music(),
        }
        heard = heard.then(&rig.run(f64::from(random.between(0.0, 0.1)))[0]);
    }
    assert_below(heard.click(440.0), 0.01);
    tracks.iter().for_each(|track| rig.player.play_music(track));
    rig.player.play_music(&track(WHISTLE));
    let settled = rig.run(2.0)[0].part(1.8, 2.0);
    assert_near(settled.level(3000.0), LEVEL, 0.01);
    assert_below(settled.level(440.0), 0.001);
}

#[test]
fn a_late_pump_is_one_underrun_and_no_click() {
    let mut rig = playing(FIFTH);
    let [starved, _] = rig.run_unpumped(1.5);
    assert_eq!(starved.part(1.1, 1.5).peak(), 0.0);
    let [fed, _] = rig.run(0.2);
    assert_near(fed.part(0.05, 0.2).level(440.0), LEVEL, 0.01);
    assert_below(starved.then(&fed).click(440.0), 0.01);
    assert_eq!(rig.player.stats().underruns, 1);
}
