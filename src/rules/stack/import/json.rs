//! Finds JSON in a script or a message, and reads its numbers.

use serde_json::{Deserializer, Value};

use super::damaged;
use crate::rules::FileError;
use crate::rules::file::Fault;
use crate::rules::option::excerpt;
use crate::rules::text::line_at;

/// Parsed, an object takes some 700 bytes and a list some 150. Each limit is over three times what
/// a file of all public layouts needs.
const MOST_BRACKETS: [(u8, usize); 2] = [(b'{', 50_000), (b'[', 500_000)];

/// Each search for more may read all the rest of the text.
const MOST_VALUES: usize = 200;

/// The objects and lists in `text`, for as long as the rest of it `holds_more`. Whatever stands
/// round them, such as `const map_data =` or a Markdown fence, is passed over.
pub(super) fn values(text: &str, holds_more: fn(&str) -> bool) -> Result<Vec<Value>, FileError> {
    for (bracket, most) in MOST_BRACKETS {
        if text.bytes().filter(|&byte| byte == bracket).count() > most {
            let reason = "the file holds far more than any set of layouts";
            return Err(FileError::whole_file(Fault::TooLarge, reason));
        }
    }
    let (mut values, mut at) = (Vec::new(), 0);
    while values.len() < MOST_VALUES
        && holds_more(&text[at..])
        && let Some(start) = next_start(text, at)
    {
        let mut stream = Deserializer::from_str(&text[start..]).into_iter();
        let value = stream.next().transpose().map_err(|error| syntax_error(text, start, &error))?;
        values.extend(value);
        at = start + stream.byte_offset();
    }
    Ok(values)
}

/// The first `{`, or the first `[` of a list of objects. Other square brackets may be prose.
fn next_start(text: &str, from: usize) -> Option<usize> {
    let brace = from + text[from..].find('{')?;
    Some(text[from..brace].trim_end().strip_suffix('[').map_or(brace, |before| from + before.len()))
}

fn syntax_error(text: &str, start: usize, error: &serde_json::Error) -> FileError {
    let message = error.to_string();
    // The parser counts lines from `start`.
    let cause = message.split(" at line ").next().unwrap_or_default();
    let cause = if error.is_eof() { "the file is cut short" } else { cause };
    damaged(format!("not valid JSON: {cause}"))
        .on_line(line_at(text, start) + error.line().max(1) - 1)
}

/// A whole number, which may be written `8`, `8.0` or `"8"`. An error calls it `name`.
pub(super) fn integer(value: &Value, name: &str) -> Result<i64, FileError> {
    let written = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let digits = written.trim().strip_suffix(".0").unwrap_or(written.trim());
    digits.parse::<i32>().map(i64::from).map_err(|_| match value {
        Value::Null => damaged(format!("{name} is missing")),
        Value::Bool(_)
        | Value::Number(_)
        | Value::String(_)
        | Value::Array(_)
        | Value::Object(_) => {
            damaged(format!("{name} must be a whole number, not {}", excerpt(&written)))
        }
    })
}

pub(super) fn list<'a>(value: &'a Value, name: &str) -> Result<&'a [Value], FileError> {
    let items = value.as_array().ok_or_else(|| damaged(format!("{name} must be a list")))?;
    Ok(items)
}
