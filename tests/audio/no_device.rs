//! While no device calls the mixer, and when one turns up.

use tercet::engine::audio::{Playback, Volumes};

use crate::fixtures::{BEEP, FIFTH, LEVEL, WHISTLE, clip, open, track};
use crate::heap::heap;
use crate::rig::Rig;
use crate::signal::{assert_below, assert_near};

/// More of everything than the rings hold.
fn play_unheard(rig: &mut Rig) {
    let beep = clip(BEEP);
    for round in 0..20 {
        (0..50).for_each(|_| rig.player.play(&beep, Playback::default()));
        rig.player.play_music(&open(FIFTH, Some(60_000 + round)).expect("the loop fits"));
        rig.player.set_volumes(Volumes::default());
        rig.player.pump();
    }
}

#[test]
fn memory_stops_growing() {
    let mut rig = Rig::new();
    play_unheard(&mut rig);
    let before = heap().bytes;
    play_unheard(&mut rig);
    assert_eq!(heap().bytes, before);
}

#[test]
fn a_late_device_plays_only_the_latest_music_at_the_latest_volume() {
    let mut rig = Rig::new();
    play_unheard(&mut rig);
    rig.player.play_music(&track(WHISTLE));
    rig.player.set_volumes(Volumes { music: 0.5, ..Volumes::default() });
    rig.mixer.drop_effects();
    let [left, _] = rig.run(1.3);
    assert_eq!(left.part(0.0, 0.05).peak(), 0.0);
    assert_below(left.peak(), 0.26 * LEVEL);
    assert_near(left.part(1.1, 1.3).level(3000.0), 0.25 * LEVEL, 0.005);
    rig.player.play(&clip(BEEP), Playback::default());
    assert_near(rig.run(0.4)[0].part(0.1, 0.4).level(1000.0), LEVEL, 0.01);
}

#[test]
fn an_effect_cut_off_by_a_lost_device_does_not_return() {
    let mut rig = Rig::new();
    rig.player.play(&clip(BEEP), Playback::default());
    assert_near(rig.run(0.1)[0].peak(), LEVEL, 0.05);
    rig.mixer.drop_effects();
    assert_eq!(rig.run(0.1)[0].peak(), 0.0);
}
