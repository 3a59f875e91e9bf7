//! A slider for a percentage.

use glam::Vec2;

use super::style::{self, BRONZE, JADE, MINT};
use super::{Button, Canvas, Direction, Tone, ornament};
use crate::assets::Art;
use crate::engine::gfx::{Align, Colour, Placement, Rect};

const KNOB: f32 = 32.0;

#[derive(Clone)]
pub struct Slider<Action> {
    pub label: String,
    pub icon: Art,
    pub percent: u8,
    pub action: fn(u8) -> Action,
}

impl<Action> Slider<Action> {
    fn track(rect: Rect) -> Rect {
        let left = rect.min.x + 100.0 + KNOB / 2.0;
        Rect::new(left, rect.centre().y - 6.0, rect.max.x - KNOB / 2.0 - left, 12.0)
    }

    /// Whether a press takes hold of the knob. One on the label must not set the value to zero.
    pub(super) fn is_gripped_at(rect: Rect, point: Vec2) -> bool {
        point.x >= Self::track(rect).min.x - KNOB / 2.0
    }

    pub(super) fn dragged_to(&self, rect: Rect, point: Vec2) -> Option<Action> {
        let track = Self::track(rect);
        let part = ((point.x - track.min.x) / track.width()).clamp(0.0, 1.0);
        self.set_to((part * 20.0).round() as u8 * 5)
    }

    pub(super) fn nudged(&self, way: Direction) -> Option<Action> {
        self.set_to(self.percent.saturating_add_signed(10 * way.vector().x as i8))
    }

    pub(super) fn set_to(&self, percent: u8) -> Option<Action> {
        let percent = percent.min(100);
        (percent != self.percent).then(|| (self.action)(percent))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect, hover: f32, press: f32) {
        let (left, track, part) =
            (rect.at(0.0, 0.5), Self::track(rect), f32::from(self.percent) / 100.0);
        canvas.art(self.icon, Placement::at(left + Vec2::X * 13.0).scaled(0.38).tinted(BRONZE));
        canvas.label(&self.label, left + Vec2::X * 31.0, 66.0, &style::BODY.aligned(Align::Left));
        ornament::meter(
            canvas,
            track.grown_by(Vec2::X * 6.0),
            part,
            Colour::hex(0xe6cda0),
            [MINT, JADE],
        );
        let knob = Button { icon: None, ..Button::new("", Tone::Gold).round(self.icon) };
        knob.draw(
            canvas,
            Rect::centred(track.at(part, 0.5), Vec2::new(KNOB - 3.0, KNOB + 2.0)),
            hover,
            press,
        );
    }
}
