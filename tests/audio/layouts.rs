//! Any rate, channel count and buffer size.

use tercet::engine::audio::{Playback, Volumes};

use crate::fixtures::{BEEP, FIFTH, LEVEL, NOISE, WHISTLE, clip, track};
use crate::rig::{RATE, Random, Rig};
use crate::signal::{Signal, assert_below, assert_near};

const RATES: [u32; 7] = [8_000, 22_050, 44_100, 48_000, 50_001, 96_000, 192_000];

#[test]
fn effects_keep_pitch_and_length_at_every_rate() {
    for rate in RATES {
        let mut rig = Rig { rate, ..Rig::new() };
        rig.player.play(&clip(BEEP), Playback::default());
        let [left, _] = rig.run(0.6);
        assert_near(left.part(0.1, 0.4).level(1000.0), LEVEL, 0.01);
        assert_below(left.part(0.1, 0.4).impurity(1000.0), 0.005);
        assert_near(left.end(), 0.5, 0.02);
    }
}

#[test]
fn music_carries_on_in_tune_when_the_rate_changes() {
    let mut rig = Rig::new();
    rig.player.play_music(&track(WHISTLE));
    rig.run(1.1);
    for rate in RATES {
        rig.rate = rate;
        let steady = rig.run(0.3)[0].part(0.05, 0.3);
        assert_near(steady.level(3000.0), LEVEL, 0.01);
        assert_below(steady.impurity(3000.0), 0.02);
    }
}

#[test]
fn resampled_music_has_no_audible_image() {
    let mut rig = Rig::new();
    rig.player.play_music(&track(WHISTLE));
    let steady = rig.run(1.3)[0].part(1.1, 1.3);
    assert_below(steady.level(22_050.0 - 3_000.0), LEVEL * 1e-4);
}

#[test]
fn stereo_goes_to_the_front_pair_or_folds_to_mono() {
    let render = |channels: usize| {
        let mut rig = Rig::new();
        rig.player.play(&clip(FIFTH), Playback::default());
        let mut out = vec![f32::NAN; 2_000 * channels];
        rig.mixer.fill(&mut out, RATE, channels);
        let channel = |index| Signal::channel(&out, index, channels, RATE).samples;
        (0..channels).map(channel).collect::<Vec<_>>()
    };
    let stereo = render(2);
    let mean: Vec<_> = stereo[0].iter().zip(&stereo[1]).map(|(l, r)| (l + r) / 2.0).collect();
    assert!(render(1) == [mean]);
    for channels in 3..=8 {
        let surround = render(channels);
        assert!(surround[..2] == stereo);
        assert!(surround[2..].iter().flatten().all(|&sample| sample == 0.0));
    }
}

#[test]
fn any_buffer_size_gives_the_same_samples() {
    let render = |next_size: &mut dyn FnMut() -> usize| {
        let (mut rig, beep) = (Rig::new(), clip(BEEP));
        let mut out = vec![0.0; 2 * 30_000];
        for (scene, mut rest) in out.chunks_mut(2 * 5_000).enumerate() {
            let amount = scene as f32 / 5.0;
            rig.player.play_music(&track([NOISE, FIFTH][scene / 3]));
            rig.player.play(
                &beep,
                Playback::default().with_volume(3.0).with_pitch(0.7 + amount).with_pan(amount),
            );
            rig.player.set_volumes(Volumes { master: 1.0 - amount / 2.0, ..Volumes::default() });
            while !rest.is_empty() {
                let (now, later) = rest.split_at_mut((2 * next_size()).min(rest.len()));
                rig.mixer.fill(now, RATE, 2);
                rest = later;
            }
        }
        out
    };
    let whole = render(&mut || 5_000);
    assert!(whole.iter().any(|&sample| sample > LEVEL), "there is sound to compare");
    for size in [1, 7, 128, 441, 4_096] {
        assert!(render(&mut || size) == whole, "{size} frames at a time");
    }
    let mut random = Random(2);
    assert!(render(&mut || random.below(700)) == whole);
}

#[test]
fn an_absurd_layout_is_still_filled() {
    let mut rig = Rig::new();
    rig.player.play_music(&track(FIFTH));
    rig.player.play(&clip(BEEP), Playback::default());
    for (rate, channels) in [(0, 2), (RATE, 0), (u32::MAX, 2), (RATE, 5_000)] {
        let mut out = [f32::NAN; 1_001];
        rig.mixer.fill(&mut out, rate, channels);
        assert!(out.iter().all(|sample| sample.abs() < 1.0));
    }
}
