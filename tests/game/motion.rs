//! Tweens, the queue, particles and shake.

use std::time::Duration;

use glam::Vec2;
use proptest::prelude::*;
use tercet::engine::anim::Property::{X, Y};
use tercet::engine::anim::{
    Burst, Ease, Fade, Lane, ParticleLook, Particles, Pose, Repeat, Shake, SpriteId, Step,
    Timeline, Tween,
};
use tercet::engine::gfx::{Colour, Layer, Transform};

use crate::support::{ms, seeded};

type Line = Timeline<(), u32>;

fn one_sprite() -> (Line, SpriteId) {
    let mut line = Line::default();
    let sprite = line.stage.spawn((), Pose::at(Vec2::ZERO));
    (line, sprite)
}

/// The cues that come, each with its time in milliseconds.
fn run(line: &mut Line, time: Duration) -> Vec<(u32, u128)> {
    line.advance(time);
    std::iter::from_fn(|| line.next_cue().map(|cue| (cue, line.now().as_millis()))).collect()
}

fn x_after(line: &mut Line, sprite: SpriteId, millis: u64) -> f32 {
    run(line, ms(millis));
    line.stage.get(sprite).unwrap().1[X]
}

#[test]
fn every_ease_runs_from_0_to_1_without_a_jump() {
    for ease in Ease::ALL {
        assert_eq!((ease.at(0.0), ease.at(1.0)), (0.0, 1.0), "{ease:?}");
        for step in 0..1000 {
            let jump = (ease.at((step + 1) as f32 / 1000.0) - ease.at(step as f32 / 1000.0)).abs();
            assert!(jump < 0.02, "{ease:?} jumps by {jump} at {step}");
        }
    }
    assert_eq!(
        [Ease::QuadIn, Ease::QuadOut, Ease::CubicIn].map(|ease| ease.at(0.5)),
        [0.25, 0.75, 0.125]
    );
    assert!(Ease::BackOut.at(0.6) > 1.05);
}

#[test]
fn a_tween_waits_repeats_and_returns() {
    let tween = Tween::to(30.0, 0.1, Ease::Linear).delayed(0.2).repeated(Repeat::Times(3));
    let at =
        |tween: Tween| [100, 225, 325, 425, 500, 9000].map(|millis| tween.sample(10.0, ms(millis)));
    assert_eq!(at(tween), [10.0, 15.0, 15.0, 15.0, 30.0, 30.0]);
    assert_eq!(at(tween.yoyo()), [10.0, 15.0, 25.0, 15.0, 30.0, 30.0]);
    assert_eq!(at(tween.round_trips(1)), [10.0, 15.0, 25.0, 10.0, 10.0, 10.0]);
    assert_eq!(at(tween.repeated(Repeat::Forever).yoyo()), [10.0, 15.0, 25.0, 15.0, 30.0, 10.0]);
    assert_eq!(tween.total(), Some(ms(500)));
}

#[test]
fn a_newer_tween_starts_from_the_present_value_and_lands_exactly() {
    let (mut line, sprite) = one_sprite();
    line.push(sprite.tween(X, 100.0, 1.0, Ease::Linear), &[]);
    assert_eq!(x_after(&mut line, sprite, 500), 50.0);
    line.push(sprite.tween(X, 0.1, 0.3, Ease::ElasticOut), &[]);
    assert_eq!((x_after(&mut line, sprite, 0), line.stage.live_tweens()), (50.0, 1));
    assert_eq!((x_after(&mut line, sprite, 2000), line.stage.live_tweens()), (0.1, 0));
}

#[test]
fn a_cancelled_tween_leaves_its_value() {
    let (mut line, sprite) = one_sprite();
    line.push(sprite.tween(X, 100.0, 1.0, Ease::Linear), &[]);
    run(&mut line, ms(250));
    line.stage.cancel(sprite, X, line.now());
    assert_eq!(x_after(&mut line, sprite, 1000), 25.0);
}

#[test]
fn a_stale_id_does_not_touch_the_sprite_that_took_its_slot() {
    let (mut line, old) = one_sprite();
    line.push(old.tween(X, 100.0, 1.0, Ease::Linear), &[]);
    run(&mut line, ms(100));
    line.stage.remove(old);
    let new = line.stage.spawn((), Pose::at(Vec2::splat(7.0)));
    line.push(Step::sequence([old.set(X, -1.0), Step::Remove(old)]), &[]);
    assert_eq!(x_after(&mut line, new, 2000), 7.0);
    assert!(line.stage.get(old).is_none());
}

#[test]
fn time_can_be_scaled_paused_and_finished() {
    let (mut line, sprite) = one_sprite();
    line.push(Step::sequence([sprite.tween(X, 100.0, 1.0, Ease::Linear), Step::Cue(1)]), &[]);
    line.set_speed(250);
    assert_eq!(x_after(&mut line, sprite, 100), 25.0);
    line.set_speed(0);
    assert_eq!(x_after(&mut line, sprite, 5000), 25.0);
    line.finish();
    assert_eq!(run(&mut line, Duration::ZERO), [(1, 1000)]);
    assert_eq!(x_after(&mut line, sprite, 0), 100.0);
}

#[test]
fn a_step_waits_only_for_its_own_lanes() {
    let mut line = Line::default();
    let job = |cue, length| Step::sequence([Step::Cue(cue), Step::wait(length)]);
    line.push(job(1, 0.3), &[Lane(0)]);
    line.push(job(2, 0.1), &[Lane(1)]);
    line.push(job(3, 0.2), &[Lane(0), Lane(1)]);
    line.push(job(4, 0.1), &[Lane(1)]);
    line.push(job(5, 0.1), &[Lane(2)]);
    assert_eq!(run(&mut line, ms(599)), [(1, 0), (2, 0), (5, 0), (3, 300), (4, 500)]);
    assert!(line.is_free(Lane(0)) && !line.is_free(Lane(1)) && !line.is_idle());
    run(&mut line, ms(1));
    assert!(line.is_idle());
}

#[test]
fn all_lasts_as_its_longest_and_detached_holds_nothing_up() {
    let mut line = Line::default();
    let together =
        Step::all([Step::wait(0.1), Step::wait(0.3), Step::Cue(1).after(0.9).detached()]);
    assert_eq!(line.push(Step::sequence([together, Step::Cue(2)]), &[]), ms(300));
    assert_eq!(run(&mut line, ms(1000)), [(2, 300), (1, 900)]);
}

pub const CHIP: ParticleLook = ParticleLook { frame: 0, tint: Colour::WHITE, fade: Fade::Shrink };

#[test]
fn the_particle_pool_never_grows_and_empties_by_itself() {
    let mut particles = Particles::new(20);
    let count = |particles: &Particles, now| particles.alive(ms(now)).map(Layer::len);
    for _ in 0..5 {
        particles.emit(CHIP, &Burst::ROUND, Transform::IDENTITY, ms(0));
    }
    assert_eq!([100, 500].map(|now| count(&particles, now)), [Some(20), None]);
    particles.emit(CHIP, &Burst::ROUND, Transform::IDENTITY, ms(500));
    assert_eq!(count(&particles, 500), Some(12), "the dead are not drawn again");
}

#[test]
fn a_shake_fades_to_nothing_in_half_a_second() {
    let mut shake = Shake::default();
    shake.kick(8.0, ms(1000));
    shake.kick(1.0, ms(1010));
    let widest = |from: u64| {
        (from..from + 100).map(|at| shake.offset(ms(at)).abs().max_element()).fold(0.0, f32::max)
    };
    assert!((6.0..=8.0).contains(&widest(1010)), "the weaker kick must not cut it short");
    assert!(widest(1300) < 1.5);
    assert_eq!(widest(1500), 0.0);
}

/// A step on one of three sprites: which, its target, its length and its ease.
fn steps(sprites: [SpriteId; 3]) -> impl Strategy<Value = Step<u32>> {
    let tween = (0..3_usize, any::<bool>(), -99..99_i8, 0..300_u16, 0..Ease::ALL.len()).prop_map(
        move |(sprite, across, to, length, ease)| {
            sprites[sprite].tween(
                if across { X } else { Y },
                to.into(),
                f32::from(length) / 1000.0,
                Ease::ALL[ease],
            )
        },
    );
    let leaf = prop_oneof![3 => tween, 2 => any::<u32>().prop_map(Step::Cue), 1 => (0..200_u64).prop_map(|wait| Step::Wait(ms(wait)))];
    leaf.prop_recursive(3, 24, 4, |inner| {
        let several = prop::collection::vec(inner.clone(), 0..4);
        prop_oneof![
            several.clone().prop_map(Step::Sequence),
            several.prop_map(Step::All),
            inner.prop_map(Step::detached)
        ]
    })
}

fn three_sprites() -> (Line, [SpriteId; 3]) {
    let mut line = Line::default();
    let sprites = [(); 3].map(|()| line.stage.spawn((), Pose::at(Vec2::ZERO)));
    (line, sprites)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_cutting_of_time_gives_the_same_cues_and_poses(
        jobs in prop::collection::vec((steps(three_sprites().1), 0..3_u16), 1..6),
        frames in prop::collection::vec(0..90_000_000_u64, 1..40),
        speed in 1..400_u32,
    ) {
        let play = |frames: &[u64]| {
            let (mut line, sprites) = three_sprites();
            line.set_speed(speed);
            for (step, lane) in &jobs {
                line.push(step.clone(), &[Lane(*lane)]);
            }
            let cues: Vec<_> = frames.iter().flat_map(|&frame| run(&mut line, Duration::from_nanos(frame))).collect();
            (cues, sprites.map(|sprite| *line.stage.get(sprite).unwrap().1))
        };
        prop_assert_eq!(play(&frames), play(&[frames.iter().sum()]));
    }
}
