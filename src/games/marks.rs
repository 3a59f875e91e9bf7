//! The coach's marks on a board: a rim round each step of a line or a mistake, with a badge.
//!
//! Sizes are in the art's pixels, in which a cell or a tile is 128 wide.

use glam::Vec2;

use crate::assets::Art;
use crate::engine::anim::wave;
use crate::engine::gfx::{Colour, Panel, Placement, Rect};
use crate::ui::{Canvas, style};

const BADGE: f32 = 66.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// The step to take now, by its number from 1.
    Next(usize),
    Later(usize),
    Mistake,
}

impl Mark {
    fn colour(self) -> Colour {
        if self == Self::Mistake { style::CINNABAR } else { style::JADE }
    }

    /// Only the next step's pulses.
    pub fn draw_rim(self, canvas: &mut Canvas, rect: Rect) {
        let (colour, light) = (self.colour(), self.colour().mix(Colour::WHITE, 0.35));
        let pulse = match self {
            Self::Next(_) => 0.5 + 0.5 * wave(canvas.ambient(), 1.0, 0.0),
            Self::Later(_) => {
                return canvas.panel(Panel::new(rect, 24.0, light).down_to(colour).rim(9.0));
            }
            Self::Mistake => 0.0,
        };
        let rim = rect.grown(5.0 + 4.0 * pulse);
        let glow = Panel::new(rim.grown(10.0), 38.0, light.faded(0.5 + 0.4 * pulse));
        canvas.panel(glow.rim(22.0).soft(14.0));
        canvas.panel(Panel::new(rim, 28.0, light).down_to(colour).rim(11.0));
    }

    /// A number or a cross, so that colour is not all that tells the marks apart.
    pub fn draw_badge(self, canvas: &mut Canvas, centre: Vec2) {
        let (badge, colour) = (Rect::centred(centre, Vec2::splat(BADGE)), self.colour());
        let edge = colour.mix(style::SHADOW, 0.6);
        canvas.panel(Panel::new(badge.grown(3.0), BADGE, edge));
        canvas.panel(Panel::new(badge, BADGE, colour).down_to(colour.mix(edge, 0.4)));
        canvas.panel(Panel::new(badge, BADGE, style::IVORY).rim(4.0));
        match self {
            Self::Next(number) | Self::Later(number) => {
                let size = [52.0, 42.0, 30.0][number.ilog10().min(2) as usize];
                canvas.value(number, centre, BADGE - 10.0, &style::heading(size, edge));
            }
            Self::Mistake => canvas.art(Art::IconClose, Placement::at(centre).scaled(0.7)),
        }
    }
}
