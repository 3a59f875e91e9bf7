//! The moon rabbit: a puppet that breathes, blinks, twitches its ears, cheers and frets.

use std::f32::consts::PI;
use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::Art;
use crate::engine::anim::{Ease, Eased, Tween, cycle, seconds, wave};
use crate::engine::gfx::{Placement, Transform};
use crate::ui::{Canvas, style};

/// From its feet to the tips of its ears, in the art's pixels.
const HEIGHT: f32 = 420.0;
// Joints, measured from between the feet, and on the head from the neck.
const TAIL: Vec2 = vec2(48.0, -37.0);
const SHOULDER: Vec2 = vec2(54.0, -120.0);
const NECK: Vec2 = vec2(0.0, -141.0);
const EAR: Vec2 = vec2(36.0, -138.0);
const EYES: Vec2 = vec2(0.0, -66.0);
const MOUTH: Vec2 = vec2(0.0, -34.0);
const TEMPLE: Vec2 = vec2(-84.0, -116.0);

/// Outfits are baked smaller than the rabbit itself.
const OUTFIT: f32 = 4.0 / 3.0;

const CHANGE: f32 = 0.22;

#[derive(Default)]
pub struct Rabbit {
    joy: Eased,
    worry: Eased,
    joy_ends: Duration,
    worried: bool,
}

/// The rabbit's pose at one moment of a hop.
#[derive(Clone, Copy, Default)]
pub struct Leap {
    /// How high it is, as a fraction of its own height.
    pub lift: f32,
    /// Below 0 it is squashed.
    pub stretch: f32,
    pub lean: f32,
}

impl Rabbit {
    /// A rabbit that is already cheering, for a still picture.
    pub fn joyful() -> Self {
        Self { joy: Eased::new(1.0), ..Self::default() }
    }

    pub fn worried() -> Self {
        Self { worry: Eased::new(1.0), ..Self::default() }
    }

    /// Cheers for this many seconds.
    pub fn cheer(&mut self, length: f32, now: Duration) {
        self.joy_ends = self.joy_ends.max(now + seconds(length));
        self.update(now);
    }

    pub fn fret(&mut self, worried: bool, now: Duration) {
        self.worried = worried;
        self.update(now);
    }

    pub fn update(&mut self, now: Duration) {
        let cheering = now < self.joy_ends;
        self.joy.aim(Tween::to(f32::from(cheering), CHANGE, Ease::QuadOut), now);
        self.worry.aim(Tween::to(f32::from(self.worried && !cheering), CHANGE, Ease::QuadOut), now);
    }

    /// Draws it on a cloud, with both floating gently.
    pub fn draw_on_cloud(&self, canvas: &mut Canvas, feet: Vec2, height: f32) {
        let feet = feet + Vec2::Y * 0.015 * height * wave(canvas.ambient(), 4.5, 0.0);
        canvas.art(Art::Ledge, Placement::at(feet).scaled(0.88 * height / HEIGHT));
        self.draw(canvas, feet, height);
    }

    pub fn draw(&self, canvas: &mut Canvas, feet: Vec2, height: f32) {
        self.draw_leaping(canvas, feet, height, Leap::default());
    }

    /// Draws the rabbit in mid-hop. Its shadow stays at `feet`.
    pub fn draw_leaping(&self, canvas: &mut Canvas, feet: Vec2, height: f32, leap: Leap) {
        let (now, soaring) = (canvas.ambient(), (3.0 * leap.lift).min(1.0));
        let (cheer, worry) = (self.joy.at(canvas.now), self.worry.at(canvas.now));
        let (breath, bounce) = (wave(now, 2.8, 0.0), cheer * (cycle(now, 0.42) * PI).sin());
        let joy = cheer.max(soaring);
        let tremble = worry * 2.0 * wave(now, 0.16, 0.0);
        canvas.within(Transform::new(feet, height / HEIGHT), |canvas| {
            let shadow = vec2(2.0, 0.4) * (1.0 - 0.25 * joy * bounce);
            canvas.art(
                Art::Glow,
                Placement::at(Vec2::ZERO).stretched(shadow).tinted(style::SHADOW.faded(0.55)),
            );
            let lift = 34.0 * bounce + HEIGHT * leap.lift;
            canvas.list.transform(Transform::new(vec2(tremble, -lift), 1.0).turned(leap.lean));

            let stretch =
                0.014 * breath + 0.07 * (bounce - 0.55 * cheer) - 0.03 * worry + leap.stretch;
            let body = vec2(1.0 - stretch, 1.0 + stretch);
            canvas.art(Art::RabbitTail, Placement::at(TAIL).turned(0.12 * wave(now, 1.4, 0.0)));
            canvas.art(Art::RabbitBody, Placement::at(Vec2::ZERO).stretched(body));
            let outfit = canvas.library.looks.outfit;
            if let Some(outfit) = outfit {
                let worn = Placement::at(Vec2::ZERO).stretched(body * OUTFIT);
                canvas.art(Art::OutfitRobe, worn.tinted(outfit.cloth));
                canvas.art(outfit.dress, worn);
            }
            let raised = 0.06 + 0.04 * breath + joy * (1.75 + 0.35 * bounce) - 0.62 * worry;
            for (arm, side) in [(Art::RabbitArmLeft, -1.0), (Art::RabbitArmRight, 1.0)] {
                let place = Placement::at(SHOULDER * vec2(side, 1.0) * body).turned(-side * raised);
                canvas.art(arm, place);
                if let Some(outfit) = outfit {
                    let sleeve = place.stretched(vec2(-side, 1.0) * OUTFIT);
                    canvas.art(Art::OutfitSleeve, sleeve.tinted(outfit.cloth));
                }
            }

            let tilt = 0.035 * wave(now, 5.3, 0.2) + 0.06 * joy * wave(now, 0.84, 0.0);
            canvas
                .list
                .transform(Transform::new(NECK * body + Vec2::Y * 5.0 * worry, 1.0).turned(tilt));
            draw_head(canvas, joy, worry, bounce);
        });
    }
}

/// Rises to 1 and falls again for `length` seconds in every `period`, and is otherwise 0.
fn now_and_then(now: Duration, period: f32, length: f32) -> f32 {
    let part = (1.0 - cycle(now, period)) * period / length;
    if part < 1.0 { (part * PI).sin() } else { 0.0 }
}

fn draw_head(canvas: &mut Canvas, joy: f32, worry: f32, bounce: f32) {
    let now = canvas.ambient();
    for (ear, side, period) in [(Art::RabbitEarLeft, -1.0, 5.9), (Art::RabbitEarRight, 1.0, 7.7)] {
        let twitch = 0.24 * now_and_then(now, period, 0.4) * wave(now, 0.2, 0.0);
        let droop = 0.03 * wave(now, 2.8, 0.15) + 0.55 * worry + 0.22 * joy * (0.7 - bounce);
        canvas.art(ear, Placement::at(EAR * vec2(side, 1.0)).turned(side * (droop + twitch)));
    }
    canvas.art(Art::RabbitHead, Placement::at(Vec2::ZERO));
    if let Some(outfit) = canvas.library.looks.outfit {
        canvas.art(outfit.hat, Placement::at(Vec2::ZERO).scaled(OUTFIT));
    }
    if joy > 0.4 {
        canvas.art(Art::RabbitEyesHappy, Placement::at(EYES));
        canvas.art(
            Art::RabbitMouthOpen,
            Placement::at(MOUTH).stretched(vec2(1.0, 0.85 + 0.2 * bounce)),
        );
    } else if worry > 0.4 {
        let drip = cycle(now, 1.3);
        canvas.art(Art::RabbitEyesWorried, Placement::at(EYES));
        canvas.art(Art::RabbitMouthWorried, Placement::at(MOUTH + Vec2::Y * 6.0));
        canvas.art(
            Art::RabbitSweat,
            Placement::at(TEMPLE + Vec2::Y * 26.0 * drip).faded(3.0 * (1.0 - drip)),
        );
    } else {
        let open = 1.0 - 0.92 * now_and_then(now, 3.7, 0.18);
        canvas.art(Art::RabbitEyesOpen, Placement::at(EYES).stretched(vec2(1.0, open)));
        canvas.art(Art::RabbitMouthSmile, Placement::at(MOUTH));
    }
}
