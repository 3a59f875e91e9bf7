//! The sprite batcher: records a frame as one array of instances.
//!
//! Texture, blend mode and clip are all per-instance data, so nothing breaks the batch but the blur
//! behind a popup.

use glam::{UVec2, Vec2};

use super::instance::{Fill, Instance};
use super::{Colour, Frame, Panel, Placement, Rect, Transform};

/// As many as the shader's table holds. The first is the whole target.
pub(super) const MAX_CLIPS: usize = 16;

/// What applies to everything drawn until it is restored.
#[derive(Clone, Copy, Debug)]
pub struct DrawState {
    transform: Transform,
    alpha: f32,
    clip: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Blur {
    /// How many instances lie behind it.
    pub behind: u32,
    pub strength: f32,
}

pub struct DrawList {
    pub(super) instances: Vec<Instance>,
    pub(super) clips: Vec<Rect>,
    pub(super) blur: Option<Blur>,
    pub(super) size: UVec2,
    state: DrawState,
}

impl Default for DrawList {
    fn default() -> Self {
        let state = DrawState { transform: Transform::IDENTITY, alpha: 1.0, clip: 0 };
        let clips = vec![Rect::default()];
        Self { instances: Vec::with_capacity(2048), clips, blur: None, size: UVec2::ONE, state }
    }
}

impl DrawList {
    /// Starts a frame for a target of this many pixels. The buffers are kept.
    pub fn begin(&mut self, size: UVec2) {
        self.instances.clear();
        self.clips.clear();
        self.clips.push(Rect { min: Vec2::ZERO, max: size.as_vec2() });
        self.blur = None;
        self.size = size;
        self.state = DrawState { transform: Transform::IDENTITY, alpha: 1.0, clip: 0 };
    }

    pub fn instances(&self) -> &[Instance] {
        &self.instances
    }

    pub fn save(&self) -> DrawState {
        self.state
    }

    pub fn restore(&mut self, state: DrawState) {
        self.state = state;
    }

    /// Pixels to one unit of whatever is drawn next.
    pub fn pixels_per_unit(&self) -> f32 {
        self.state.transform.scale
    }

    pub fn transform(&mut self, transform: Transform) {
        self.state.transform = self.state.transform.of(transform);
    }

    pub fn fade(&mut self, alpha: f32) {
        self.state.alpha *= alpha.clamp(0.0, 1.0);
    }

    /// Narrows the clip to an upright rectangle. Past the table's size, the clip stays as it was.
    pub fn clip(&mut self, rect: Rect) {
        let outer = self.clips[usize::from(self.state.clip)];
        let clip = self.state.transform.apply_rect(rect).intersection(outer);
        let index = self.clips.iter().position(|known| *known == clip).unwrap_or(self.clips.len());
        if index < MAX_CLIPS {
            if index == self.clips.len() {
                self.clips.push(clip);
            }
            self.state.clip = index as u8;
        }
    }

    /// Blurs all that has been drawn so far, by a strength from 0 to 1. The last call counts.
    pub fn blur_behind(&mut self, strength: f32) {
        let behind = self.instances.len() as u32;
        self.blur = (strength > 0.0).then_some(Blur { behind, strength: strength.min(1.0) });
    }

    #[inline]
    pub fn sprite(&mut self, frame: &Frame, placement: Placement) {
        let Placement { mut position, scale, rotation, tint, flash, glow } = placement;
        if frame.centre != Vec2::ZERO {
            position += Vec2::from_angle(rotation).rotate(frame.centre * scale);
        }
        let colours = [tint.faded(self.state.alpha), flash];
        if colours[0].0[3] > 0 {
            let fill = Fill::Sprite { region: frame.region, glow };
            self.push(position, frame.size * scale, rotation, fill, colours);
        }
    }

    pub fn panel(&mut self, panel: Panel) {
        let (size, scale) = (panel.rect.size().max(Vec2::ZERO), self.pixels_per_unit());
        let fill = Fill::Panel {
            radius: panel.radius.min(size.min_element() / 2.0) * scale,
            softness: panel.softness * scale,
            border: panel.border * scale,
        };
        self.gradient(panel.rect, fill, [panel.top, panel.bottom]);
    }

    pub(super) fn gradient(&mut self, rect: Rect, fill: Fill, colours: [Colour; 2]) {
        let colours = colours.map(|colour| colour.faded(self.state.alpha));
        if colours.iter().any(|colour| colour.0[3] > 0) {
            self.push(rect.centre(), rect.size().max(Vec2::ZERO), 0.0, fill, colours);
        }
    }

    #[inline]
    fn push(&mut self, centre: Vec2, size: Vec2, angle: f32, fill: Fill, colours: [Colour; 2]) {
        let DrawState { transform, clip, .. } = &self.state;
        let (centre, size) = (transform.apply(centre), size * transform.scale);
        self.instances.push(Instance::new(
            centre,
            size,
            angle + transform.angle(),
            fill,
            colours,
            *clip,
        ));
    }
}
