//! The bar that stays above every screen while progress cannot be saved. It exports the progress.

use glam::vec2;

use crate::assets::{Art, Text};
use crate::engine::gfx::Rect;
use crate::screen::Context;
use crate::ui::{Button, Control, Input, Part, Tone, UiContext, Widgets};

/// What it takes from the top of the window, in logical pixels. Screens are laid out below it.
pub const HEIGHT: f32 = 50.0;

pub struct Banner(pub Widgets<()>);

impl Banner {
    pub fn new(ui: &UiContext) -> Self {
        let (screen, height) = (ui.viewport.rect, ui.viewport.units(HEIGHT));
        let size = vec2((screen.width() - 12.0).min(420.0), 0.88 * height);
        let rect = Rect::centred(vec2(screen.centre().x, -0.48 * height), size);
        let button = Button::new(ui.text(Text::NotSavedExport), Tone::Cinnabar).icon(Art::IconSave);
        let mut widgets = Widgets::of(Part::Banner);
        widgets.set([(rect, Control::Button(button, ()))]);
        Self(widgets)
    }

    pub fn input(&mut self, input: Input, context: &mut Context) {
        if context.ui.press(&mut self.0, input).is_some() {
            context.platform.requests.push(context.export());
        }
    }
}
