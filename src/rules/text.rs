//! The one place where bytes from outside become text.

use std::borrow::Cow;

/// Bytes that are neither UTF-8 nor UTF-16 with a byte-order mark.
#[cfg(any(feature = "app", test))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {NOT_UTF8}")]
pub(crate) struct NotUtf8 {
    /// The first line that has such bytes, from 1.
    pub(crate) line: usize,
}

pub(crate) const NOT_UTF8: &str = "the text is in another encoding; save it as UTF-8";

/// Decodes UTF-8, or UTF-16 with a byte-order mark, and says whether any byte was neither.
///
/// Such bytes become [stray characters](is_stray), so that a format with comments can ignore
/// them there.
#[cfg(not(all(target_family = "wasm", feature = "app")))]
pub(crate) fn decode_lossy(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, had_errors) = encoding_rs::UTF_8.decode(bytes);
    (text, had_errors)
}

/// As above, by the browser's decoder. `encoding_rs` would link 140 KB of tables for other encodings.
#[cfg(all(target_family = "wasm", feature = "app"))]
pub(crate) fn decode_lossy(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let encoding = encoding_rs::Encoding::for_bom(bytes).map_or("UTF-8", |(it, _)| it.name());
    let decode = |is_strict| {
        let options = web_sys::TextDecoderOptions::new();
        options.set_fatal(is_strict);
        let decoder = web_sys::TextDecoder::new_with_label_and_options(encoding, &options)?;
        decoder.decode_with_u8_array(bytes)
    };
    match decode(true) {
        Ok(text) => (text.into(), false),
        Err(_) => (decode(false).unwrap_or_default().into(), true),
    }
}

/// Decodes the encoding of old Windows programs, for a format that is known to have it.
#[cfg(not(all(target_family = "wasm", feature = "app")))]
pub(crate) fn decode_windows_1252(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0
}

/// As above, by the browser's decoder.
#[cfg(all(target_family = "wasm", feature = "app"))]
pub(crate) fn decode_windows_1252(bytes: &[u8]) -> Cow<'_, str> {
    let decoder = web_sys::TextDecoder::new_with_label("windows-1252");
    decoder.and_then(|decoder| decoder.decode_with_u8_array(bytes)).unwrap_or_default().into()
}

/// Decodes a format that has no comments, such as JSON, where every byte matters.
#[cfg(any(feature = "app", test))]
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotUtf8> {
    let (text, had_errors) = decode_lossy(bytes);
    // A replacement character that the bytes themselves spell is ordinary text.
    let stray = if had_errors { text.find(is_stray) } else { text.find('\0') };
    match stray {
        Some(offset) => Err(NotUtf8 { line: line_at(&text, offset) }),
        None => Ok(text),
    }
}

/// Whether a character stands for undecodable bytes. UTF-16 with no mark decodes to many zeros.
pub(crate) fn is_stray(character: char) -> bool {
    matches!(character, '\0' | char::REPLACEMENT_CHARACTER)
}

/// Whether a character is an unseen mark that breaks the line or turns round the text after it.
pub(crate) fn reorders_text(character: char) -> bool {
    matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}

/// The line, from 1, that holds the byte at `offset`. It counts from the top: keep it for errors.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_is_honoured_and_nothing_is_guessed() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(order).collect()
        };
        let text = "{\n\"月\u{fffd}\"}";
        let marked = format!("\u{feff}{text}");
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(decode(&utf16(&marked, order)).as_deref(), Ok(text));
            assert_eq!(decode(&utf16("{}", order)), Err(NotUtf8 { line: 1 }));
        }
        assert_eq!(decode(marked.as_bytes()).as_deref(), Ok(text));
        assert_eq!(decode(b"{\n\n\"caf\xe9\"}"), Err(NotUtf8 { line: 3 }));
    }
}
