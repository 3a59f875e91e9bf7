//! The mixer must never touch the heap.

use tercet::engine::audio::{Playback, Volumes};

use crate::fixtures::{BEEP, FIFTH, clip, open};
use crate::heap::heap;
use crate::rig::{Random, Rig};

#[test]
fn the_mixer_neither_allocates_nor_frees() {
    let (Rig { mut player, mut mixer, .. }, mut random) = (Rig::new(), Random(4));
    let before = heap().calls;
    let (mut out, mut peak) = (vec![0.0_f32; 8 * 2_000], 0.0_f32);
    assert!(heap().calls > before, "an allocation is noticed");
    for _ in 0..400 {
        match random.below(8) {
            0 | 1 => {
                // The clip is dropped here, so the mixer holds the last references to it.
                let beep = clip(BEEP);
                let playback = Playback::default().with_pitch(random.between(0.5, 8.0));
                (0..random.below(300)).for_each(|_| player.play(&beep, playback));
            }
            2 => player.play_music(&open(FIFTH, Some(5_000 + random.below(9) as u64)).unwrap()),
            3 => player.stop_music(),
            4 => player.set_volumes(Volumes { master: random.between(0.0, 1.0), ..<_>::default() }),
            5 => player.pump(),
            _ => {}
        }
        let (rate, channels) = ([8_000, 44_100, 96_000][random.below(3)], 1 + random.below(8));
        let before = heap().calls;
        if random.below(20) == 0 {
            mixer.drop_effects();
        }
        mixer.fill(&mut out[..channels * random.below(2_000)], rate, channels);
        assert_eq!(heap().calls, before);
        peak = peak.max(out[0].abs());
    }
    assert!(peak > 0.1, "the mixer had sound to mix");
    player.play_music(&open(FIFTH, None).unwrap());
    player.play(&clip(BEEP), Playback::default());
    drop(player);
    let before = heap().calls;
    mixer.fill(&mut out, 8_000, 1);
    assert_eq!(heap().calls, before, "with the player gone");
}

#[test]
fn pumping_frees_a_spent_clip() {
    let mut rig = Rig::new();
    // Whatever the decoder keeps for good is allocated here, before the count.
    clip(BEEP);
    let before = heap().bytes;
    rig.player.play(&clip(BEEP), Playback::default());
    rig.run_unpumped(0.6);
    assert!(heap().bytes > before);
    rig.player.pump();
    assert_eq!(heap().bytes, before);
}
