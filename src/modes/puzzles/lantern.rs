//! The riddle lantern that a rating or a streak is written on.

use std::fmt::Display;

use glam::{Vec2, vec2};

use crate::assets::Art;
use crate::engine::anim::wave;
use crate::engine::gfx::{Colour, Placement, Transform};
use crate::save::GameName;
use crate::ui::{Canvas, style};

// In the art's pixels, from its hook.
const HEIGHT: f32 = 264.0;
const WINDOW: Vec2 = vec2(0.0, 110.0);
const SLIP: Vec2 = vec2(0.0, 187.0);
/// The tint of a lantern that has gone out.
const UNLIT: Colour = Colour::hex(0xa49cc8);

#[derive(Clone, Copy)]
pub struct Lantern {
    pub game: GameName,
    /// From 0, when it is out, to 1. It flares above that.
    pub light: f32,
    /// In radians, on top of its own swaying.
    pub swing: f32,
}

impl Lantern {
    /// Hangs it from `hook`, with `figure` in its window under a small `caption`.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        hook: Vec2,
        height: f32,
        caption: &str,
        figure: &dyn Display,
    ) {
        self.hang(canvas, hook, height, &|canvas| {
            canvas.label(caption, WINDOW - Vec2::Y * 24.0, 104.0, &style::bold(23.0, style::INK));
            canvas.value(
                figure,
                WINDOW + Vec2::Y * 10.0,
                126.0,
                &style::bold(50.0, style::LACQUER),
            );
        });
    }

    /// Hangs it from `hook`, with an icon in its window.
    pub fn draw_marked(self, canvas: &mut Canvas, hook: Vec2, height: f32, icon: Art) {
        let mark = Placement::at(WINDOW).scaled(1.15).tinted(style::LACQUER);
        self.hang(canvas, hook, height, &|canvas| canvas.art(icon, mark));
    }

    fn hang(self, canvas: &mut Canvas, hook: Vec2, height: f32, window: &dyn Fn(&mut Canvas)) {
        let (art, phase) = match self.game {
            GameName::Swap => (Art::RiddleLanternSwap, 0.0),
            GameName::Stack => (Art::RiddleLanternStack, 0.37),
        };
        let now = canvas.ambient();
        let sway =
            |lag: f32| (0.03 * wave(now, 3.4, phase - lag) + self.swing) * canvas.comfort.vigour();
        let (place, flutter) =
            (Transform::new(hook, height / HEIGHT).turned(sway(0.0)), 2.0 * sway(0.2));
        canvas.within(place, |canvas| {
            let glow = self.light * (0.5 + 0.05 * wave(now, 1.1, phase));
            canvas.glow(WINDOW, 400.0, style::AMBER.faded(glow.min(1.0)));
            let tint = UNLIT.mix(Colour::WHITE, self.light.min(1.0));
            canvas.art(Art::RiddleSlip, Placement::at(SLIP).turned(flutter).tinted(tint));
            canvas.art(art, Placement::at(Vec2::ZERO).tinted(tint));
            window(canvas);
        });
    }
}
