//! What can be examined while the scene is paused: an earlier frame's figures, the quads over a
//! pixel, and the frame as far as any quad.

use glam::Vec2;

use super::history::History;
use crate::engine::gfx::{Canvas, QuadInfo, Rect};

/// The pixel inspector lists the topmost quads, and counts the rest.
const MOST_LISTED: usize = 14;

#[derive(Default)]
pub struct Pause {
    /// Frames that the scene is yet to move on by.
    pub steps: u32,
    /// Whether the scene moved on in this frame, which then joins the graph.
    pub has_stepped: bool,
    /// How many frames before the newest the picked bar is.
    pub picked: Option<usize>,
    /// How many quads are drawn. `None` for all.
    pub limit: Option<usize>,
    /// The pixel that is pointed at.
    pub probe: Option<Vec2>,
    /// The paused frame's own times, since a hidden group, the slider or a reload changed it.
    pub redrawn: Option<History>,
    /// How many quads the whole frame has, and how many there are at the end of each group's run.
    pub quads: usize,
    pub run_ends: Vec<usize>,
    /// The last quad drawn, if the frame is cut short.
    pub last: Option<QuadInfo>,
    /// How many quads shade the pixel, and the topmost of them from the top down.
    pub depth: usize,
    pub listed: Vec<QuadInfo>,
}

impl Pause {
    pub fn quads_drawn(&self) -> usize {
        self.limit.unwrap_or(self.quads)
    }

    /// Cuts the finished scene short at the slider, and finds what lies over the pixel.
    pub fn examine(&mut self, Canvas { list, atlas, .. }: &mut Canvas, target: Rect) {
        self.quads = list.sprite_count();
        self.run_ends = list.run_ends().map(|(_, end)| end).collect();
        self.limit = self.limit.filter(|&limit| limit < self.quads);
        list.keep_sprites(self.quads_drawn());
        self.last =
            self.limit.and_then(|limit| Some(list.describe_quad(limit.checked_sub(1)?, atlas)));
        self.probe = self.probe.filter(|&pixel| target.contains(pixel));
        let over: Vec<usize> =
            self.probe.iter().flat_map(|&pixel| list.quads_over(pixel)).collect();
        let topmost = over.iter().rev().take(MOST_LISTED);
        self.listed = topmost.map(|&index| list.describe_quad(index, atlas)).collect();
        self.depth = over.len();
    }
}
