//! The keyboard and the input method, while a text field has the focus.

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{Ime, KeyEvent, WindowEvent};
use winit::keyboard::{Key, KeyCode, NamedKey};
use winit::window::Window;

use super::clipboard::Clipboard;
use crate::app::App;
use crate::assets::Text;
use crate::engine::gfx::Rect;
use crate::engine::input::Modifiers;
use crate::ui::{self, Motion, TextEdit};

const IS_MAC: bool = cfg!(target_os = "macos");

/// Is on only for a field, as it would otherwise swallow the game's keys.
#[derive(Default)]
pub struct InputMethod {
    /// The field that it serves, and that field's caret.
    serving: Option<(ui::Key, Rect)>,
}

impl InputMethod {
    /// `scale` takes the window's pixels to the surface's.
    pub fn follow(&mut self, app: &mut App, window: &Window, scale: f32) {
        let wanted = app.active_field().map(|field| (field.key, field.caret_area()));
        let before = std::mem::replace(&mut self.serving, wanted);
        // Turning it off drops a preedit, which would otherwise follow the focus to the next field.
        if before.map(|(key, _)| key) != wanted.map(|(key, _)| key) {
            window.set_ime_allowed(false);
            window.set_ime_allowed(wanted.is_some());
        }
        if let Some((_, caret)) = wanted.filter(|_| wanted != before) {
            let viewport = app.viewport();
            let [place, size] = [caret.min - viewport.whole.min, caret.size()]
                .map(|length| length * viewport.pixels_per_unit / scale);
            let (place, size) =
                (PhysicalPosition::new(place.x, place.y), PhysicalSize::new(size.x, size.y));
            window.set_ime_cursor_area(place, size);
        }
    }
}

/// Gives the active field, if there is one, what an event types.
pub fn deliver(
    event: &WindowEvent,
    modifiers: Modifiers,
    app: &mut App,
    clipboard: &mut Clipboard,
) {
    if app.active_field().is_none() {
        return;
    }
    let edit = match event {
        WindowEvent::Ime(Ime::Preedit(text, caret)) => {
            Some(TextEdit::Compose(text.clone(), caret.map(|(_, end)| end)))
        }
        WindowEvent::Ime(Ime::Commit(text)) => Some(TextEdit::Insert(text.clone())),
        WindowEvent::Ime(Ime::Disabled) => Some(TextEdit::Compose(String::new(), None)),
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
            if event.state.is_pressed() =>
        {
            // Some systems report AltGr, which types letters, as Ctrl with Alt.
            let is_command = modifiers.logo || modifiers.control && !modifiers.alt;
            match &event.logical_key {
                Key::Character(_) if is_command => command(event, app, clipboard),
                Key::Named(NamedKey::Insert) if modifiers.shift => paste(app, clipboard),
                Key::Named(key) if let Some(edit) = editing_key(*key, modifiers) => Some(edit),
                _ => {
                    let text =
                        event.text.as_deref().filter(|text| !text.contains(char::is_control));
                    text.filter(|_| !is_command).map(|text| TextEdit::Insert(text.to_owned()))
                }
            }
        }
        _ => None,
    };
    edit.into_iter().for_each(|edit| app.edit_text(None, edit));
}

/// Whether this is the key of a Latin letter. A layout with none has the key in its place instead.
pub fn is_letter(event: &KeyEvent, letter: &str, place: KeyCode) -> bool {
    match event.logical_key.as_ref() {
        Key::Character(typed) if typed.is_ascii() => typed.eq_ignore_ascii_case(letter),
        _ => event.physical_key == place,
    }
}

fn command(event: &KeyEvent, app: &mut App, clipboard: &mut Clipboard) -> Option<TextEdit> {
    if is_letter(event, "a", KeyCode::KeyA) {
        return Some(TextEdit::SelectAll);
    }
    if is_letter(event, "v", KeyCode::KeyV) {
        return paste(app, clipboard);
    }
    let cuts = is_letter(event, "x", KeyCode::KeyX);
    let selected = app.active_field()?.selected();
    if selected.is_empty() || !cuts && !is_letter(event, "c", KeyCode::KeyC) {
        return None;
    }
    clipboard.copy(selected).map_err(|_| app.say(Text::NoClipboard, "")).ok()?;
    cuts.then(|| TextEdit::Insert(String::new()))
}

fn paste(app: &mut App, clipboard: &mut Clipboard) -> Option<TextEdit> {
    clipboard.paste().map_err(|_| app.say(Text::NoClipboard, "")).ok()?.map(TextEdit::Insert)
}

fn editing_key(key: NamedKey, modifiers: Modifiers) -> Option<TextEdit> {
    let by_words = if IS_MAC { modifiers.alt } else { modifiers.control };
    let [left, right] = match by_words {
        _ if IS_MAC && modifiers.logo => [Motion::Start, Motion::End],
        true => [Motion::WordLeft, Motion::WordRight],
        false => [Motion::Left, Motion::Right],
    };
    let travel = if modifiers.shift { TextEdit::Extend } else { TextEdit::Move };
    Some(match key {
        NamedKey::ArrowLeft => travel(left),
        NamedKey::ArrowRight => travel(right),
        NamedKey::Home => travel(Motion::Start),
        NamedKey::End => travel(Motion::End),
        NamedKey::Backspace => TextEdit::Delete(left),
        NamedKey::Delete => TextEdit::Delete(right),
        _ => return None,
    })
}
