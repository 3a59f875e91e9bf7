//! A level's title and author as the screen shows them. The level itself keeps them as typed.

use crate::assets::{Strings, Text};
use crate::rules::Label;
use crate::rules::text::reorders_text;

/// The widest caption, in Latin letters. A hanzi is as wide as two.
const CAPTION_WIDTH: usize = 24;
/// What fits on the smallest plaque, where a longer caption is cut again.
const ALWAYS_FITS: usize = 14;

/// The title, cut to fit a caption, unless nothing of it can be shown.
pub fn caption(label: &Label) -> Option<String> {
    Some(shortened(&legible(label.title()))).filter(|title| !title.is_empty())
}

/// The whole title and its author, where that says more than the [`caption`].
pub fn credit(label: &Label, strings: &Strings) -> Option<String> {
    let (title, author) = (legible(label.title()), legible(label.author()));
    match (title.is_empty(), author.is_empty()) {
        (_, true) => (title.chars().map(width).sum::<usize>() > ALWAYS_FITS).then_some(title),
        (true, false) => Some(strings.about(Text::LevelBy, &author)),
        (false, false) => {
            Some(strings.fill(Text::TitleBy, &[("title", &title), ("author", &author)]))
        }
    }
}

/// The text on one line, without the unseen marks and colour emoji that would be drawn as boxes.
pub fn legible(text: &str) -> String {
    let is_undrawn = |character| {
        let is_unseen = matches!(character, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}');
        let is_emoji = matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{1f000}'..='\u{1faff}' | '\u{e0000}'..='\u{e007f}');
        is_unseen || is_emoji || reorders_text(character)
    };
    let text = text.replace(is_undrawn, "");
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

fn width(character: char) -> usize {
    if character >= '\u{2e80}' { 2 } else { 1 }
}

fn shortened(text: &str) -> String {
    if text.chars().map(width).sum::<usize>() <= CAPTION_WIDTH {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |&character: &char| {
        used += width(character);
        used < CAPTION_WIDTH - 1
    };
    text.chars().take_while(fits).collect::<String>().trim_end().to_owned() + "…"
}
