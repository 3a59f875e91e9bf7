//! The sprite batcher: records a frame as one array of instances.
//!
//! Texture, blend mode and clip are all per-instance data, so nothing breaks the batch but a
//! retained layer, and the blur behind a popup.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{UVec2, Vec2};

use super::groups::{GroupId, Groups};
use super::instance::{Fill, Instance, LEAST_SOFTNESS, MAX_CLIPS, PanelPart};
use super::layer::LayerDraws;
use super::quads::Quads;
use super::{Colour, Frame, Panel, Placement, Rect, Transform};

/// In pixels: a smaller hole in a panel saves less than three more quads cost.
const LEAST_HOLE: f32 = 400.0;

/// What applies to everything drawn until it is restored.
#[derive(Clone, Copy, Debug)]
pub struct DrawState {
    transform: Transform,
    alpha: f32,
    clip: u8,
    pub(super) group: GroupId,
}

impl DrawState {
    const PLAIN: Self =
        Self { transform: Transform::IDENTITY, alpha: 1.0, clip: 0, group: GroupId::UNNAMED };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Blur {
    /// How many instances lie behind it.
    pub behind: u32,
    pub strength: f32,
}

pub struct DrawList {
    pub(super) instances: Quads,
    /// Scratch space for rewriting `instances`.
    pub(super) spare: Quads,
    pub(super) clips: Vec<Rect>,
    pub(super) blur: Option<Blur>,
    pub(super) size: UVec2,
    pub(super) backdrop: Colour,
    pub(super) state: DrawState,
    pub(super) groups: Groups,
    pub(super) layers: LayerDraws,
    /// The first instance of the profiler's overlay, once that has begun.
    overlay: Option<usize>,
}

impl Default for DrawList {
    fn default() -> Self {
        let mut list = Self {
            instances: Quads::roomy(),
            spare: Quads::roomy(),
            clips: Vec::with_capacity(MAX_CLIPS),
            blur: None,
            size: UVec2::ONE,
            backdrop: Colour::BLACK,
            state: DrawState::PLAIN,
            groups: Groups::default(),
            layers: LayerDraws::default(),
            overlay: None,
        };
        list.begin(UVec2::ONE);
        list
    }
}

impl DrawList {
    /// Starts a frame for a target of this many pixels. The buffers are kept.
    pub fn begin(&mut self, size: UVec2) {
        self.instances.clear();
        self.clips.clear();
        self.clips.push(Rect { min: Vec2::ZERO, max: size.as_vec2() });
        self.blur = None;
        (self.size, self.backdrop) = (size, Colour::BLACK);
        self.state = DrawState::PLAIN;
        self.groups.begin();
        self.layers.clear();
        self.overlay = None;
    }

    /// Ends the scene. What is drawn next, in pixels, has a pass of its own and the built-in
    /// shader. Returns the transform that was in force.
    pub(crate) fn begin_overlay(&mut self) -> Transform {
        self.end_run();
        self.overlay = Some(self.instances.len());
        std::mem::replace(&mut self.state, DrawState::PLAIN).transform
    }

    /// The instances before the overlay's.
    pub(super) fn scene(&self) -> &[Instance] {
        &self.instances[..self.overlay.unwrap_or(self.instances.len())]
    }

    /// Drops all that was drawn after the first `count` quads.
    pub(super) fn truncate(&mut self, count: usize) {
        self.instances.truncate(count);
        self.layers.draws.retain(|draw| draw.at < count);
        self.overlay = self.overlay.map(|first| first.min(count));
        self.blur.take_if(|blur| blur.behind as usize > count);
    }

    pub fn instances(&self) -> &[Instance] {
        &self.instances
    }

    pub fn save(&self) -> DrawState {
        self.state
    }

    pub fn restore(&mut self, state: DrawState) {
        if state.group != self.state.group {
            self.switch_group(state.group);
        }
        self.state = state;
    }

    /// The transform, alpha and clip of whatever is drawn next.
    pub(super) fn in_force(&self) -> (Transform, f32, Rect) {
        (self.state.transform, self.state.alpha, self.clips[usize::from(self.state.clip)])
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
        self.state.clip = self.clip_index(clip).unwrap_or(self.state.clip);
    }

    pub(super) fn has_room_for_clips(&self, count: usize) -> bool {
        // Half of the table is kept for the clips that change what is seen.
        self.clips.len() + count <= MAX_CLIPS / 2
    }

    pub(super) fn clip_index(&mut self, clip: Rect) -> Option<u8> {
        let index = self.clips.iter().position(|known| *known == clip).unwrap_or(self.clips.len());
        if index == self.clips.len() && index < MAX_CLIPS {
            self.clips.push(clip);
        }
        (index < MAX_CLIPS).then_some(index as u8)
    }

    /// Sets what shows where nothing is drawn in this frame, in place of black. It shades no pixel.
    pub(crate) fn backdrop(&mut self, colour: Colour) {
        self.backdrop = colour;
    }

    /// Blurs all that has been drawn so far, by a strength from 0 to 1. The last call counts.
    pub fn blur_behind(&mut self, strength: f32) {
        let behind = self.instances.len() as u32;
        self.blur = (strength > 0.0).then_some(Blur { behind, strength: strength.min(1.0) });
    }

    /// Inlined natively, so a placement's default fields cost nothing. On the web that is too
    /// large.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn sprite(&mut self, frame: &Frame, placement: Placement) {
        let Placement { mut position, scale, rotation, mut tint, flash, glow } = placement;
        if frame.centre.x != 0.0 || frame.centre.y != 0.0 {
            position += pivot_offset(frame.centre * scale, rotation);
        }
        if self.state.alpha < 1.0 {
            tint = tint.faded(self.state.alpha);
        }
        if tint.0[3] > 0 {
            let size = Vec2 { x: frame.size.x * scale.x, y: frame.size.y * scale.y };
            self.push(position, size, rotation, Fill::sprite(frame.region, glow), [tint, flash]);
        }
    }

    pub fn panel(&mut self, panel: Panel) {
        let (size, scale) = (panel.rect.size().max(Vec2::ZERO), self.pixels_per_unit());
        let radius = panel.radius.min(size.min_element() / 2.0) * scale;
        let (softness, border) = (panel.softness * scale, panel.border * scale);
        // How far in from the edge a rectangle's corners are clear of a band along it.
        let within =
            |band: f32| band.max(radius - (radius - band) * FRAC_1_SQRT_2) + LEAST_SOFTNESS;
        let depth = match panel.hollow {
            _ if border > 0.0 => within(border + softness),
            // Through a cover that is fading, the hole would show.
            Some(band) if self.state.alpha == 1.0 => within(band * scale),
            _ => f32::MAX,
        };
        let has_hole = (size * scale - 2.0 * depth).max(Vec2::ZERO).element_product() > LEAST_HOLE;
        if depth == f32::MAX && panel.top.0[3] == 255 && panel.bottom.0[3] == 255 {
            self.will_cover(panel.rect.grown(-within(softness) / scale));
        }
        for &part in if has_hole { &PanelPart::STRIPS[..] } else { &[PanelPart::Whole] } {
            let fill = Fill::panel(radius, softness, border, part, depth);
            self.gradient(panel.rect, fill, [panel.top, panel.bottom]);
        }
    }

    /// Draws only some strips of a panel, which reach `depth` in from its edges, because the rest
    /// will be covered.
    pub(crate) fn panel_strips(&mut self, panel: Panel, depth: f32, strips: &[PanelPart]) {
        let (most, scale) =
            (panel.rect.size().min_element().max(0.0) / 2.0, self.pixels_per_unit());
        let [radius, depth] = [panel.radius, depth].map(|length| length.min(most) * scale);
        for &part in strips {
            let fill =
                Fill::panel(radius, panel.softness * scale, panel.border * scale, part, depth);
            self.gradient(panel.rect, fill, [panel.top, panel.bottom]);
        }
    }

    /// Promises that what is drawn next hides `rect`, so that what lies behind may be left out.
    pub(crate) fn will_cover(&mut self, rect: Rect) {
        let DrawState { transform, alpha, clip, .. } = self.state;
        // A blur samples all that is behind it, and the overlay must leave the scene as it is.
        let may_cut = self.blur.is_none() && self.overlay.is_none() && !self.groups.is_hiding();
        if may_cut && alpha == 1.0 && transform.angle() == 0.0 {
            self.hide_behind(
                transform.apply_rect(rect).intersection(self.clips[usize::from(clip)]),
            );
        }
    }

    pub(super) fn gradient(&mut self, rect: Rect, fill: Fill, colours: [Colour; 2]) {
        let colours = colours.map(|colour| colour.faded(self.state.alpha));
        if colours.iter().any(|colour| colour.0[3] > 0) {
            self.push(rect.centre(), rect.size().max(Vec2::ZERO), 0.0, fill, colours);
        }
    }

    #[inline(always)]
    fn push(&mut self, centre: Vec2, size: Vec2, angle: f32, fill: Fill, colours: [Colour; 2]) {
        let DrawState { transform, clip, .. } = &self.state;
        let size = Vec2 { x: size.x * transform.scale, y: size.y * transform.scale };
        let (centre, angle) = (transform.apply(centre), angle + transform.angle());
        self.instances.push(Instance::new(centre, size, angle, fill, colours, *clip));
    }
}

/// Not inlined, because it is rare: the bake centres most pictures on their pivots.
#[inline(never)]
fn pivot_offset(centre: Vec2, rotation: f32) -> Vec2 {
    if rotation == 0.0 { centre } else { Vec2::from_angle(rotation).rotate(centre) }
}
