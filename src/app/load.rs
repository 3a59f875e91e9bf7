//! The load screen: the logo, and how much of the next screen's bundles has come.

use glam::{Vec2, vec2};

use crate::assets::{Bundle, Text};
use crate::engine::gfx::Rect;
use crate::screen::{Context, Go, Route, Screen};
use crate::ui::{Canvas, Input, Outline, hud, logo};

pub struct Load {
    awaited: Vec<Bundle>,
}

impl Load {
    pub fn new(next: Option<&dyn Screen>) -> Self {
        let own = next.map_or(&Bundle::ALL[..], Screen::bundles);
        Self { awaited: [&[Bundle::Preload, Bundle::Common], own].concat() }
    }
}

impl Screen for Load {
    fn name(&self) -> &'static str {
        "load"
    }

    fn resize(&mut self, _context: &mut Context) {}

    fn input(&mut self, _input: Input, _context: &mut Context) -> Option<Go> {
        None
    }

    fn back(&mut self, _context: &mut Context) -> Option<Go> {
        Some(Go::To(Route::Home))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.viewport.rect;
        logo::draw(canvas, Rect::centred(screen.at(0.5, 0.36), vec2(330.0, 170.0)));
        let part = canvas.library.progress(&self.awaited);
        hud::draw_progress(canvas, screen.at(0.5, 0.36) + Vec2::Y * 125.0, Text::Loading, part);
    }

    fn is_wait(&self) -> bool {
        true
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.ui.text(Text::Loading).to_owned());
    }
}
