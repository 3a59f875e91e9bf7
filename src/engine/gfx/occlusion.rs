//! Leaves out what a large opaque panel would cover anyway.

use super::instance::{Instance, PanelPart};
use super::{DrawList, Rect};

/// As fractions of the target's area: the least panel worth the search, and the least that must
/// be saved to split a quad in four.
const LEAST_COVER: f32 = 0.04;
const LEAST_SAVING: f32 = 0.004;
/// With more quads than this, searching them costs more than drawing them.
const MOST_QUADS: usize = 4096;

impl DrawList {
    /// Takes `cover`, in pixels, out of all that has been drawn.
    pub(super) fn hide_behind(&mut self, cover: Rect) {
        let target = self.clips[0];
        // On whole pixels, the strips round it meet with no seam.
        let cover = Rect { min: cover.min.ceil(), max: cover.max.floor() }.intersection(target);
        if cover.area() < LEAST_COVER * target.area() || self.instances.len() > MOST_QUADS {
            return;
        }
        self.layers.hide_behind(cover);
        let drawn = std::mem::replace(&mut self.instances, std::mem::take(&mut self.spare));
        self.instances.clear();
        // Where a group's run starts moves with the quads before it.
        let mut runs = std::mem::take(&mut self.groups.runs);
        let mut starts = runs.iter_mut().map(|run| &mut run.first).peekable();
        let mut layers_kept = 0;
        for (index, &instance) in drawn.iter().enumerate() {
            while let Some(start) = starts.next_if(|start| **start == index) {
                *start = self.instances.len();
            }
            if let Some(layer) = self.layers.draws.get_mut(layers_kept).filter(|it| it.at == index)
            {
                (layer.at, layers_kept) = (self.instances.len(), layers_kept + 1);
                self.instances.push(instance);
            } else {
                self.keep_outside(instance, cover);
            }
        }
        starts.for_each(|start| *start = self.instances.len());
        self.groups.runs = runs;
        self.spare = drawn;
    }

    fn keep_outside(&mut self, instance: Instance, cover: Rect) {
        let clip = self.clips[instance.clip()];
        let shown = instance.bounds().intersection(clip);
        if shown.intersection(cover) == shown {
            return;
        }
        // Only an upright quad shrinks to its clip.
        let saving = if instance.angle() == 0.0 { shown.intersection(cover).area() } else { 0.0 };
        if saving < LEAST_SAVING * self.clips[0].area() || !self.has_room_for_clips(4) {
            return self.instances.push(instance);
        }
        for strip in PanelPart::STRIPS.map(|part| part.of(clip, cover)) {
            if strip.intersection(shown).area() > 0.0
                && let Some(clip) = self.clip_index(strip)
            {
                self.instances.push(instance.with_clip(clip));
            }
        }
    }
}
