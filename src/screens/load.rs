//! The load screen: the logo, and how much of the next screen's bundles has come.

use glam::{Vec2, vec2};

use super::{Context, Go, Screen, home};
use crate::assets::{Bundle, Text};
use crate::engine::gfx::Rect;
use crate::ui::{Canvas, Input, Outline, ornament, style};

pub struct Load {
    awaited: Vec<Bundle>,
}

impl Load {
    pub const NAME: &str = "load";

    pub fn new(next: Option<&dyn Screen>) -> Self {
        let own = next.map_or(&Bundle::ALL[..], Screen::bundles);
        Self { awaited: [&[Bundle::Preload, Bundle::Common], own].concat() }
    }
}

impl Screen for Load {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn resize(&mut self, _context: &mut Context) {}

    fn input(&mut self, _input: Input, _context: &mut Context) -> Option<Go> {
        None
    }

    fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.viewport.rect;
        home::draw_title(canvas, Rect::centred(screen.at(0.5, 0.36), vec2(330.0, 170.0)));
        let part = canvas.library.progress(&self.awaited);
        draw_progress(canvas, screen.at(0.5, 0.36) + Vec2::Y * 125.0, Text::Loading, part);
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.text(Text::Loading).to_owned());
    }
}

/// A bar with a word beneath it.
pub fn draw_progress(canvas: &mut Canvas, centre: Vec2, caption: Text, part: f32) {
    let bar = Rect::centred(centre, vec2(240.0, 26.0));
    ornament::plaque(canvas, bar, 13.0);
    ornament::meter(canvas, bar.grown(-4.0), part, style::NIGHT, [style::MINT, style::JADE]);
    canvas.text(
        canvas.strings.get(caption),
        centre + Vec2::Y * 32.0,
        &style::heading(20.0, style::INDIGO),
    );
}
