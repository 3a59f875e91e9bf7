//! Text that a player types into a field of the screen in front.

use super::App;
use crate::assets::Text;
use crate::screen::PlatformRequest;
use crate::ui::{Key, TextEdit, TextField};

impl App {
    /// The field that typing goes to. While there is one, letters are no shortcuts.
    pub fn active_field(&mut self) -> Option<&TextField> {
        self.navigation.text_fields().iter().find(|field| field.is_active)
    }

    /// Edits the field with this key, or with `None` the active one.
    pub fn edit_text(&mut self, key: Option<Key>, edit: TextEdit) {
        let mut fields = self.navigation.text_fields().iter_mut();
        let Some(field) = fields.find(|it| key.map_or(it.is_active, |key| key == it.key)) else {
            return;
        };
        if !field.edit(edit, self.context.ui.now) {
            self.context.ui.say(Text::FieldFull);
        }
        let text = [field.text(), field.preedit()].concat();
        self.context
            .platform
            .requests
            .extend((!text.is_ascii()).then_some(PlatformRequest::Fonts(text)));
        self.narrator.is_stale = true;
        self.wake();
    }
}
