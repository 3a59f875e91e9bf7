//! A screen or popup while it shows: how it comes and goes, and its focus.

use std::time::Duration;

use crate::engine::anim::{Ease, progress};
use crate::engine::gfx::Transform;
use crate::screen::{Context, Screen};
use crate::ui::{Canvas, Focus};

// Seconds.
const ENTER: f32 = 0.3;
pub const FADE_IN: f32 = 0.12;
pub const LEAVE: f32 = 0.16;

pub struct Layer {
    pub screen: Box<dyn Screen>,
    /// How long it has been coming in or going out.
    pub age: Duration,
    pub focus: Focus,
    /// Differs for every layer that is shown.
    pub scene: u32,
}

impl Layer {
    pub fn show(mut screen: Box<dyn Screen>, scene: u32, context: &mut Context) -> Self {
        screen.resize(context);
        screen.show(context);
        Self { screen, age: Duration::ZERO, focus: Focus::default(), scene }
    }

    /// Draws it growing in from `least` of its size, or with `leaving`, fading out.
    pub fn draw(&self, canvas: &mut Canvas, least: f32, leaving: bool, with_focus: bool) {
        let (size, alpha) = if leaving {
            let left = 1.0 - progress(self.age, 0.0, LEAVE);
            (0.7 + 0.3 * left, left)
        } else {
            (Ease::BackOut.at(progress(self.age, 0.0, ENTER)), progress(self.age, 0.0, FADE_IN))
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
