//! Retained layers: the shader draws what the CPU's tweens would, and little is uploaded.

use std::time::Duration;

use glam::{UVec2, Vec2, vec2};
use image::{Rgba, RgbaImage};
use tercet::engine::anim::{Ease, Repeat, Tween};
use tercet::engine::gfx::{
    Atlas, Capture, Colour, DrawList, Frame, FrameStats, Layer, Mipmaps, Panel, Placement, Rect,
    Transform,
};

use crate::pictures::capture;
use crate::support::ms;

const SIZE: UVec2 = UVec2::new(320, 320);
const RED: Colour = Colour::hex(0xff4020);

struct Rig {
    capture: Capture,
    atlas: Atlas,
    /// Soft blobs with a bright corner, in three colours. The last has its pivot off centre.
    frames: [Frame; 3],
}

impl Rig {
    fn new() -> Self {
        let mut atlas = Atlas::default();
        let frames = [0, 1, 2].map(|index| {
            let blob = RgbaImage::from_fn(32, 32, |x, y| {
                let alpha = 1.0 - (vec2(x as f32, y as f32) - 15.5).length() / 14.0;
                let mut colour = [255 - 7 * x as u8, 255 - 7 * y as u8, 90, (700.0 * alpha) as u8];
                colour[..3].rotate_left(index);
                Rgba(colour)
            });
            let region = atlas.add(Mipmaps::new(blob).unwrap());
            let centre = if index == 2 { vec2(5.0, -3.0) } else { Vec2::ZERO };
            Frame::new(region, Vec2::splat(18.0), centre)
        });
        Self { capture: capture(), atlas, frames }
    }

    fn draw(&mut self, record: impl FnOnce(&mut DrawList, [Frame; 3])) -> (RgbaImage, FrameStats) {
        let mut list = DrawList::default();
        list.begin(SIZE);
        record(&mut list, self.frames);
        self.capture.picture(&list, &mut self.atlas).unwrap()
    }

    fn layer(&mut self, layer: &Layer, now: Duration) -> (RgbaImage, FrameStats) {
        self.draw(|list, frames| list.layer(layer, &mut frames.into_iter(), now))
    }

    fn plain(&mut self, sprites: &[(usize, Placement)]) -> RgbaImage {
        let each = |list: &mut DrawList, frames: [Frame; 3]| {
            sprites.iter().for_each(|&(frame, place)| list.sprite(&frames[frame], place));
        };
        self.draw(each).0
    }
}

/// A sprite half a pixel out of place differs by more than this at its edge.
#[track_caller]
fn assert_alike(layer: &RgbaImage, plain: &RgbaImage, what: &str) {
    let most = layer.iter().zip(plain.iter()).map(|(a, b)| a.abs_diff(*b)).max().unwrap();
    assert!(most <= 12, "{what}: a channel differs by {most}");
    let lit = plain.pixels().filter(|pixel| pixel.0[..3] != [0; 3]).count();
    assert!(lit > 100, "{what}: only {lit} pixels are lit");
}

#[test]
fn the_shader_eases_as_the_cpu_does() {
    let (mut rig, mut layer) = (Rig::new(), Layer::new());
    let start = |row: usize| Placement::at(vec2(50.0, 12.0 + 21.0 * row as f32));
    let tweens = Ease::ALL.map(|ease| Tween::to(190.0, 0.8, ease).delayed(0.1).round_trips(2));
    for (row, tween) in tweens.into_iter().enumerate() {
        layer.push(0, start(row)).tween_x(tween);
    }
    for micros in (0..3_600_000).step_by(137_531) {
        let now = Duration::from_micros(micros);
        let moved = |(row, tween): (usize, &Tween)| {
            (0, Placement::at(start(row).position + Vec2::X * tween.sample(0.0, now)))
        };
        let sprites: Vec<_> = tweens.iter().enumerate().map(moved).collect();
        assert_alike(&rig.layer(&layer, now).0, &rig.plain(&sprites), &format!("at {now:?}"));
    }
}

#[test]
fn every_attribute_follows_its_tween_even_after_days() {
    let (mut rig, mut layer) = (Rig::new(), Layer::new());
    let tween = |to, length| Tween::to(to, length, Ease::QuadInOut).repeated(Repeat::Forever);
    let (drift, bob, turn) = (tween(90.0, 1.7), tween(30.0, 0.3).yoyo(), tween(5.0, 1.1));
    let (grow, flip, fade) = (tween(3.0, 0.9).yoyo(), tween(-1.0, 0.7), tween(0.2, 1.3));
    let (blush, cycle) = (tween(0.9, 0.6).delayed(-0.25), tween(3.0, 1.0));
    let at = |index: usize| {
        Placement::at(vec2(45.0 + 75.0 * (index % 4) as f32, 50.0 + 190.0 * (index / 4) as f32))
            .scaled(1.5)
    };
    layer.push(0, at(0)).tween_y(drift).tween_y(bob);
    layer.push(2, at(1)).tween_rotation(turn);
    layer.push(2, at(2)).tween_scale(0.5, grow).tween_scale_y(1.0, flip);
    layer.push(1, at(3).gleaming()).tween_alpha(1.5, fade).tween_scale_x(2.0, flip);
    layer.push(1, at(4)).tween_tint(RED, blush);
    layer.push(0, at(5)).tween_frame(cycle);
    layer.push(0, at(6)).starting_at(ms(400)).tween_x(Tween::to(60.0, 0.5, Ease::BackOut));
    layer.push(3, at(7));

    for now in [0, 230, 610, 1450, 20 * 86_400_000 + 777].map(ms) {
        let shifted = |index, by: Vec2| Placement::at(at(index).position + by).scaled(1.5);
        let late = Tween::to(60.0, 0.5, Ease::BackOut).delayed(0.4).sample(0.0, now);
        let tumbled = vec2(1.0, flip.sample(1.0, now)) * grow.sample(0.5, now);
        let narrowed = vec2(flip.sample(2.0, now), 1.0);
        let sprites = [
            (0, shifted(0, Vec2::Y * (drift.sample(0.0, now) + bob.sample(0.0, now)))),
            (2, at(1).turned(turn.sample(0.0, now))),
            (2, at(2).stretched(tumbled)),
            (1, at(3).gleaming().faded(fade.sample(1.5, now)).stretched(narrowed)),
            (1, at(4).tinted(Colour::WHITE.mix(RED, blush.sample(0.0, now)))),
            (cycle.sample(0.0, now) as usize, at(5)),
            (0, shifted(6, Vec2::X * late)),
        ];
        let plain = rig.plain(&sprites);
        assert_alike(&rig.layer(&layer, now).0, &plain, &format!("at {now:?}"));
        let unfolded = rig.draw(|list, frames| {
            list.unfold_layers(true);
            list.layer(&layer, &mut frames.into_iter(), now);
        });
        assert_alike(&unfolded.0, &plain, &format!("unfolded at {now:?}"));
    }
}

#[test]
fn a_layer_keeps_its_place_transform_fade_and_clip_and_is_cut_round_a_panel() {
    let (mut rig, mut layer) = (Rig::new(), Layer::new());
    layer.push_gradient(Rect::new(-20.0, -20.0, 400.0, 400.0), Colour::hex(0x102040), RED);
    for index in 0..64 {
        let place = Placement::at(24.0 * vec2((index % 8) as f32, (index / 8) as f32));
        layer.push(index % 3, place.turned(f32::from(index % 2)).faded(0.7).scaled(1.5));
    }
    let mut overdraws = Vec::new();
    let [(retained, stats), (unfolded, _)] = [false, true].map(|unfolds| {
        rig.draw(|list, frames| {
            list.unfold_layers(unfolds);
            list.sprite(&frames[0], Placement::at(Vec2::splat(60.0)).scaled(6.0));
            for (offset, clip) in [(20.0, 190.0), (-90.0, 40.0)] {
                let state = list.save();
                list.clip(Rect::new(30.0, 230.0 - clip, 250.0, clip + 30.0));
                list.transform(Transform::new(Vec2::splat(offset), 1.5));
                list.fade(0.8);
                list.layer(&layer, &mut frames.into_iter(), Duration::ZERO);
                list.restore(state);
            }
            list.panel(Panel::new(Rect::new(100.0, 90.0, 120.0, 120.0), 9.0, Colour::WHITE));
            overdraws.push(list.overdraw());
        })
    });
    assert_alike(&retained, &unfolded, "the layer and its quads");
    assert_eq!(stats.draw_calls, 4);
    // A turned quad is shaded beyond its clip, but a layer's is cut by the scissor.
    assert!((0.75..1.0).contains(&(overdraws[0] / overdraws[1])), "{overdraws:?}");
}

#[test]
fn only_what_has_changed_is_uploaded() {
    const COUNT: usize = 9_000;
    let (mut rig, mut layer) = (Rig::new(), Layer::new());
    let home = |index: usize| Placement::at(vec2(-40.0, index as f32));
    for index in 0..COUNT {
        layer.push(0, home(index)).tween_y(Tween::to(1.0, 1.0, Ease::Linear));
    }
    let mut uploaded = |layer: &Layer| rig.layer(layer, Duration::ZERO).1.upload_bytes;
    assert!(uploaded(&layer) > 44 * COUNT);
    let usual = uploaded(&layer);
    assert!(usual < 2_000, "{usual}");

    layer.positions_mut()[COUNT - 1] = vec2(60.0, 60.0);
    assert_eq!(uploaded(&layer), usual + 8 * COUNT);
    layer.rotations_mut()[COUNT - 1] = 1.0;
    layer.tints_mut()[COUNT - 1] = RED;
    assert_eq!(uploaded(&layer), usual + 8 * COUNT);
    layer.scales_mut()[COUNT - 1] = Vec2::splat(3.0);
    assert_eq!(uploaded(&layer), usual + 8 * COUNT);
    // These straddle the end of a texture's row.
    let (left, right) = (Placement::at(vec2(200.0, 60.0)), Placement::at(vec2(200.0, 200.0)));
    layer.replace(4095, 1, left);
    layer.replace(4096, 2, right);
    assert_eq!(uploaded(&layer), usual + 2 * 44);

    let last = Placement::at(vec2(60.0, 60.0)).turned(1.0).tinted(RED).scaled(3.0);
    let plain = rig.plain(&[(1, left), (2, right), (0, last)]);
    assert_alike(&rig.layer(&layer, Duration::ZERO).0, &plain, "after the changes");
    // As after the loss of a device, another renderer takes all that it has not seen.
    let mut other = Rig::new();
    layer.replace(0, 1, Placement::at(vec2(60.0, 200.0)));
    let seen_by_other = other.layer(&layer, Duration::ZERO).0;
    assert_ne!(seen_by_other, plain);
    assert_eq!(rig.layer(&layer, Duration::ZERO).0, seen_by_other);
}

#[test]
fn a_layer_that_grows_or_is_cleared_shows_just_what_it_holds() {
    let (mut rig, mut layer) = (Rig::new(), Layer::new());
    let (first, last) = (Placement::at(vec2(60.0, 60.0)), Placement::at(vec2(200.0, 200.0)));
    layer.push(0, first).tween_x(Tween::set(40.0));
    rig.layer(&layer, Duration::ZERO);
    (0..5_000).for_each(|_| _ = layer.push(0, first.faded(0.0)));
    layer.push(1, last).tween_x(Tween::set(9.0)).tween_y(Tween::set(9.0));
    let moved = [(0, vec2(100.0, 60.0)), (1, Vec2::splat(209.0))];
    let plain = rig.plain(&moved.map(|(frame, at)| (frame, Placement::at(at))));
    assert_alike(&rig.layer(&layer, Duration::ZERO).0, &plain, "grown");

    layer.clear();
    layer.push(2, last);
    assert_alike(&rig.layer(&layer, Duration::ZERO).0, &rig.plain(&[(2, last)]), "cleared");
}
