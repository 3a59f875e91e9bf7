//! Stepping a timeline: what it counts, and that it leaves the heap alone.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use tercet::engine::anim::{
    Burst, Ease, Lane, Particles, Pose, Property, Step, Timeline, TimelineStats,
};

use tercet::engine::gfx::{Layer, Transform};

use crate::heap::heap;
use crate::motion::CHIP;
use crate::support::ms;

#[test]
fn frames_in_which_no_step_is_pushed_allocate_nothing() {
    let (mut line, mut sparks) = (Timeline::<(), u16>::default(), Particles::new(64));
    for lane in 0..300 {
        let sprite = line.stage.spawn((), Pose::at(Vec2::ZERO));
        let flight =
            Step::all([sprite.move_to(Vec2::ONE, 0.4, Ease::BackOut), sprite.hop(1.0, 0.3)]);
        let life = Step::sequence([flight, Step::Cue(lane), Step::Remove(sprite)]);
        line.push(life.after(f32::from(lane) * 0.002), &[Lane(lane)]);
    }
    let (before, mut cues, mut sparks_seen) = (heap(), 0, 0);
    for _ in 0..120 {
        line.advance(ms(16));
        while let Some(lane) = line.next_cue() {
            cues += 1;
            sparks.emit(CHIP, &Burst::ROUND, Transform::IDENTITY, line.now());
            // The first has no free slot to take yet.
            if lane > 0 {
                let puff = line.stage.spawn((), Pose::at(Vec2::ZERO));
                line.schedule_at(line.now(), Step::Remove(puff));
            }
        }
        sparks_seen += sparks.alive(line.now()).map_or(0, Layer::len);
    }
    assert_eq!((heap().calls, heap().bytes), (before.calls, before.bytes));
    assert_eq!((cues, line.stage.iter().count()), (300, 0));
    assert!(sparks_seen > 64);
}

#[test]
fn the_load_counts_running_tweens_and_waiting_actions() {
    let mut line = Timeline::<(), ()>::default();
    let sprite = line.stage.spawn((), Pose::at(Vec2::ZERO));
    line.push(Step::sequence([sprite.move_to(Vec2::ONE, 1.0, Ease::Linear), Step::Cue(())]), &[]);
    assert_eq!(line.stats(), TimelineStats { tweens: 0, queued: 3 });
    line.next_cue();
    assert_eq!(line.stats(), TimelineStats { tweens: 2, queued: 1 });
}

#[test]
fn a_jump_shows_at_once_though_the_clock_stands() {
    let mut line = Timeline::<(), ()>::default();
    let sprite = line.stage.spawn((), Pose::at(Vec2::ZERO));
    line.next_cue();
    line.push(sprite.set(Property::X, 5.0), &[]);
    line.next_cue();
    assert_eq!(line.stage.get(sprite).unwrap().1[Property::X], 5.0);
}

#[test]
fn the_sine_ease_follows_the_cosine() {
    for t in (0..=100).map(|step| step as f32 / 100.0) {
        assert!((Ease::SineIn.at(t) - (1.0 - (t * FRAC_PI_2).cos())).abs() < 1e-6, "at {t}");
    }
}
