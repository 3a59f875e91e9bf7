//! A layer's sprite at one moment, worked out on the CPU as the shader does it, for the profiler.

use std::time::Duration;

use super::track::Attribute;
use super::{NO_FRAME, Sprites};
use crate::engine::gfx::{Colour, Frame, Panel, Placement, Rect};

pub(super) enum Shape<'a> {
    Sprite(&'a Frame, Placement),
    Gradient(Panel),
}

impl Sprites {
    /// `None` if nothing of the sprite can be seen.
    pub(super) fn sample<'a>(
        &self,
        index: usize,
        frames: &'a [Frame],
        now: Duration,
    ) -> Option<Shape<'a>> {
        let look = self.looks.items()[index];
        let mut place = Placement {
            scale: self.scales.items()[index],
            rotation: self.rotations.items()[index],
            tint: self.tints.items()[index],
            glow: f32::from(look.glow) / 255.0,
            ..Placement::at(self.positions.items()[index])
        };
        let (mut frame, mut alpha, mut foot) = (f32::from(look.frame), 1.0, Colour::CLEAR);
        for track in self.tracks_of(index) {
            let Some(attribute) = track.attribute() else { break };
            let value = track.sample(now);
            match attribute {
                Attribute::X => place.position.x += value,
                Attribute::Y => place.position.y += value,
                Attribute::Rotation => place.rotation += value,
                Attribute::Frame => frame += value,
                Attribute::ScaleX => place.scale.x *= value,
                Attribute::ScaleY => place.scale.y *= value,
                Attribute::Scale => place.scale *= value,
                Attribute::Alpha => alpha *= value,
                Attribute::Tint => place.tint = place.tint.mix(track.colour(), value),
                Attribute::Foot => foot = track.colour(),
            }
        }
        if look.frame == NO_FRAME {
            let rect = Rect::centred(place.position, place.scale);
            return Some(Shape::Gradient(Panel::new(rect, 0.0, place.tint).down_to(foot)));
        }
        let place = place.faded(alpha);
        let is_seen = place.tint.0[3] > 0 && place.scale.element_product() != 0.0;
        frames.get(frame as usize).filter(|_| is_seen).map(|frame| Shape::Sprite(frame, place))
    }
}
