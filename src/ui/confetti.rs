//! Confetti for a win.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::Art;
use crate::engine::anim::{Burst, Particles};
use crate::engine::gfx::{Colour, Placement};
use crate::ui::{Canvas, style};

const COLOURS: [Colour; 6] = [
    style::GOLD,
    style::CORAL,
    style::MINT,
    Colour::hex(0xff9cd0),
    Colour::hex(0x6cc4ff),
    style::CINNABAR,
];

/// Positions are fractions of the screen, so that the confetti follows a resize.
pub struct Confetti(Particles<(Art, Colour)>);

impl Default for Confetti {
    fn default() -> Self {
        Self(Particles::new(400))
    }
}

impl Confetti {
    /// Fires a cannon from each of the lower corners.
    pub fn throw(&mut self, now: Duration) {
        let base = Burst {
            count: 3,
            speed: 3.0,
            spread: 0.75,
            gravity: 0.55,
            drag: 2.3,
            size: 0.55,
            spin: 7.0,
            life: 3.8,
            direction: 0.0,
        };
        for (x, lean) in [(0.0, 0.42), (1.0, -0.42)] {
            for look in
                Art::CONFETTI.into_iter().flat_map(|art| COLOURS.map(|colour| (art, colour)))
            {
                self.0.emit(
                    look,
                    vec2(x, 1.0),
                    &Burst { direction: lean - FRAC_PI_2, ..base },
                    now,
                );
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let state = canvas.list.save();
        canvas.list.group("particles");
        for piece in canvas.comfort.particles(&self.0, canvas.now) {
            let flutter = Vec2::X * 9.0 * (piece.rotation * 0.7).sin();
            let position = piece.position * canvas.viewport.rect.size() + flutter;
            let tumble = vec2(1.0, (piece.rotation * 1.6).cos()) * piece.size;
            let placement = Placement::at(position).stretched(tumble).turned(piece.rotation);
            canvas.art(piece.look.0, placement.tinted(piece.look.1).faded(5.0 * (1.0 - piece.age)));
        }
        canvas.list.restore(state);
    }
}
