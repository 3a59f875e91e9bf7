//! Joins letters and their separate accents, as macOS and some input methods store them.

use std::borrow::Cow;

/// The text in Unicode's normal form C. Fonts have better glyphs for that, and it compares as it looks.
#[cfg(not(target_family = "wasm"))]
pub fn composed(text: &str) -> Cow<'_, str> {
    use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};
    match is_nfc_quick(text.chars()) {
        IsNormalized::Yes => text.into(),
        _ => text.nfc().collect(),
    }
}

/// The text in Unicode's normal form C. Fonts have better glyphs for that, and it compares as it looks.
#[cfg(target_family = "wasm")]
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    String::from(js_sys::JsString::from(text).normalize("NFC")).into()
}
