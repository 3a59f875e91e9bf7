//! A screen or popup while it shows: how it comes and goes, and its focus.

use std::time::Duration;

use super::{Context, Screen};
use crate::engine::anim::{Ease, progress};
use crate::engine::gfx::Transform;
use crate::ui::{Canvas, Focus};

// Seconds.
const ENTER: f32 = 0.3;
pub const LEAVE: f32 = 0.16;

pub struct Layer {
    pub screen: Box<dyn Screen>,
    /// How long it has been coming in or going out.
    pub age: Duration,
    pub focus: Focus,
    /// Counts all the layers shown so far.
    pub scene: u32,
}

impl Layer {
    pub fn show(mut screen: Box<dyn Screen>, context: &mut Context) -> Self {
        screen.resize(context);
        screen.show(context);
        context.scenes = context.scenes.wrapping_add(1);
        Self { screen, age: Duration::ZERO, focus: Focus::default(), scene: context.scenes }
    }

    /// Draws it growing in from `least` of its size, or with `leaving`, fading out.
    pub fn draw(&self, canvas: &mut Canvas, least: f32, leaving: bool, with_focus: bool) {
        let (size, alpha) = if leaving {
            let left = 1.0 - progress(self.age, 0.0, LEAVE);
            (0.7 + 0.3 * left, left)
        } else {
            (Ease::BackOut.at(progress(self.age, 0.0, ENTER)), progress(self.age, 0.0, ENTER / 2.5))
        };
        let size = if canvas.comfort.reduced_motion { 1.0 } else { least + (1.0 - least) * size };
        let transform = Transform::about(canvas.viewport.rect.centre(), size);
        canvas.faded_within(transform, alpha, |canvas| {
            self.screen.draw(canvas);
            if with_focus {
                self.focus.draw(canvas);
            }
        });
    }
}
