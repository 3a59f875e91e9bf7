//! The first picks of a level that teaches, pointed at one by one.

use super::StackScreen;
use crate::games::paw;
use crate::rules::stack::TileId;
use crate::ui::Canvas;

impl StackScreen {
    /// The tile that the paw points at. It waits for the tiles to come to rest.
    pub fn lesson(&self) -> Option<TileId> {
        self.game.lesson().filter(|_| self.is_played() && self.is_ready())
    }

    pub(super) fn draw_lesson(&self, canvas: &mut Canvas) {
        if let Some(tile) = self.lesson().and_then(|tile| self.tile_shown(tile)) {
            let timeline = &self.table.timeline;
            let age = timeline.now().saturating_sub(timeline.still_at());
            paw::draw(canvas, tile.centre(), tile.centre(), tile.width(), age);
        }
    }
}
