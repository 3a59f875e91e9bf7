//! Volumes and the limiter.

use tercet::engine::audio::{Playback, Volumes};

use crate::fixtures::{BEEP, FIFTH, LEVEL, NOISE, WHISTLE, clip, track};
use crate::rig::{Random, Rig};
use crate::signal::{assert_below, assert_near};

const MINUS_ONE_DB: f32 = 0.891_251;

#[test]
fn each_slider_is_squared_and_moves_its_own_sounds() {
    for (master, music, effects) in [(1.0, 0.5, 1.0), (1.0, 1.0, 0.0), (0.5, 0.8, 0.6)] {
        let mut rig = Rig::new();
        rig.player.set_volumes(Volumes { master, music, effects });
        rig.player.play_music(&track(WHISTLE));
        rig.run(1.1);
        rig.player.play(&clip(BEEP), Playback::default());
        let steady = rig.run(0.4)[0].part(0.1, 0.4);
        assert_near(steady.level(3000.0), LEVEL * (master * music).powi(2), 0.005);
        assert_near(steady.level(1000.0), LEVEL * (master * effects).powi(2), 0.005);
    }
}

#[test]
fn the_first_setting_applies_at_once() {
    let mut rig = Rig::new();
    rig.run(0.1);
    rig.player.set_volumes(Volumes { master: 0.0, ..Volumes::default() });
    rig.player.play(&clip(FIFTH), Playback::default());
    assert_eq!(rig.run(0.2)[0].peak(), 0.0);
}

#[test]
fn later_settings_glide_and_land_exactly() {
    let mut rig = Rig::new();
    rig.player.set_volumes(Volumes::default());
    rig.player.play_music(&track(FIFTH));
    let [mut heard, _] = rig.run(1.1);
    for master in [0.0, 1.0, f32::NAN, 7.0, 0.3, 0.0] {
        rig.player.set_volumes(Volumes { master, ..Volumes::default() });
        heard = heard.then(&rig.run(0.103)[0]);
    }
    assert_below(heard.click(440.0), 0.01);
    assert_eq!(rig.run(0.3)[0].part(0.1, 0.3).peak(), 0.0);
}

#[test]
fn no_pile_of_sounds_passes_the_ceiling() {
    let clips = [BEEP, FIFTH, NOISE].map(clip);
    let (mut rig, mut random) = (Rig::new(), Random(3));
    rig.player.play_music(&track(NOISE));
    for _ in 0..60 {
        for _ in 0..random.below(4).pow(3) {
            let (volume, pitch) = (random.between(0.0, 4.0), random.between(0.5, 8.0));
            rig.player.play(
                &clips[random.below(3)],
                Playback::default().with_volume(volume).with_pitch(pitch).with_pan(0.5),
            );
        }
        for side in rig.run(f64::from(random.between(0.0, 0.1))) {
            assert_below(side.peak(), MINUS_ONE_DB);
        }
    }
}

#[test]
fn the_limiter_turns_a_tone_down_without_distorting_it() {
    for pitch in [0.125, 1.0] {
        let mut rig = Rig::new();
        rig.player.play(
            &clip(FIFTH),
            Playback::default().with_volume(4.0).with_pitch(pitch).with_pan(-1.0),
        );
        let steady = rig.run(1.0)[0].part(0.3, 1.0);
        assert_near(steady.level(440.0 * f64::from(pitch)), MINUS_ONE_DB, 0.03);
        assert_below(steady.impurity(440.0 * f64::from(pitch)), 0.015);
    }
}

#[test]
fn the_limiter_lets_go_entirely() {
    let [mut limited, mut left_alone] = [Rig::new(), Rig::new()];
    limited.player.play(&clip(BEEP), Playback::default().with_volume(4.0));
    for rig in [&mut limited, &mut left_alone] {
        rig.player.play_music(&track(NOISE));
        rig.run(1.7);
    }
    assert!(limited.run(0.2)[0].samples == left_alone.run(0.2)[0].samples);
}
