//! A line of text with a caret and a selection, and the edits that can be made to it.

use std::ops::Range;

use swash::text::{ClusterBreak, Codepoint};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextEdit {
    /// Typed or pasted text, which takes the selection's place.
    Insert(String),
    /// What an input method has so far, with the byte that its caret is at. It may be empty.
    Compose(String, Option<usize>),
    Move(Motion),
    /// Moves the caret, and selects what it passes.
    Extend(Motion),
    /// Deletes the selection, or with none, what the caret would pass.
    Delete(Motion),
    SelectAll,
    /// The whole text, from a page's own field or a screen reader.
    Replace(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    Start,
    End,
}

/// Places in it are in bytes.
#[derive(Default)]
pub(super) struct Line {
    pub text: String,
    /// The end of the selection that stays put.
    pub anchor: usize,
    pub caret: usize,
    /// An input method's unfinished text, which is shown at the caret, and its own caret.
    pub preedit: (String, usize),
    /// In characters.
    pub limit: usize,
}

impl Line {
    pub fn selection(&self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    /// Where the caret may stand: never between a letter and its accent, or within an emoji.
    pub fn stops(&self) -> impl Iterator<Item = usize> {
        use ClusterBreak::{EX, SM, ZWJ};
        let starts = self.text.char_indices().filter(|&(at, character)| {
            let is_joined = self.text[..at].ends_with('\u{200d}');
            at == 0 || !is_joined && !matches!(character.cluster_break(), EX | SM | ZWJ)
        });
        starts.map(|(at, _)| at).chain([self.text.len()])
    }

    /// Returns whether all of the edit fitted.
    pub fn edit(&mut self, edit: TextEdit) -> bool {
        let selection = self.selection();
        match edit {
            TextEdit::Insert(text) => return self.insert(&text),
            TextEdit::Replace(text) => {
                self.edit(TextEdit::SelectAll);
                return self.insert(&text);
            }
            TextEdit::Compose(text, caret) => {
                if !text.is_empty() {
                    self.insert("");
                }
                let caret = caret.filter(|&at| text.is_char_boundary(at)).unwrap_or(text.len());
                self.preedit = (text, caret);
            }
            TextEdit::Move(motion) => {
                self.caret = match motion {
                    Motion::Left if !selection.is_empty() => selection.start,
                    Motion::Right if !selection.is_empty() => selection.end,
                    motion => self.after(motion),
                };
                self.anchor = self.caret;
            }
            TextEdit::Extend(motion) => self.caret = self.after(motion),
            TextEdit::Delete(motion) => {
                if selection.is_empty() {
                    self.caret = self.after(motion);
                }
                self.insert("");
            }
            TextEdit::SelectAll => (self.anchor, self.caret) = (0, self.text.len()),
        }
        true
    }

    /// Line breaks and tabs within the text become spaces, and other controls are left out.
    fn insert(&mut self, text: &str) -> bool {
        let is_break = |character: char| character.is_control() && character.is_whitespace();
        let lines = text.split(is_break).filter(|line| !line.is_empty());
        let spaced = lines.flat_map(|line| [' '].into_iter().chain(line.chars())).skip(1);
        let mut typed = spaced.filter(|character| !character.is_control());
        let selection = self.selection();
        let kept = self.text.chars().count() - self.text[selection.clone()].chars().count();
        let fitting = String::from_iter(typed.by_ref().take(self.limit.saturating_sub(kept)));
        self.caret = selection.start + fitting.len();
        (self.anchor, self.preedit) = (self.caret, Default::default());
        self.text.replace_range(selection, &fitting);
        typed.next().is_none()
    }

    fn after(&self, motion: Motion) -> usize {
        let (text, caret) = (&self.text, self.caret);
        let is_in_word = |at: usize| text[at..].starts_with(char::is_alphanumeric);
        let is_after_word = |at: usize| text[..at].ends_with(char::is_alphanumeric);
        let before = self.stops().filter(|&at| at < caret);
        let mut after = self.stops().filter(|&at| at > caret);
        match motion {
            Motion::Left => before.last().unwrap_or(0),
            Motion::Right => after.next().unwrap_or(caret),
            Motion::WordLeft => {
                before.filter(|&at| is_in_word(at) && !is_after_word(at)).last().unwrap_or(0)
            }
            Motion::WordRight => {
                after.find(|&at| is_after_word(at) && !is_in_word(at)).unwrap_or(text.len())
            }
            Motion::Start => 0,
            Motion::End => text.len(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Motion::*;
    use super::TextEdit::*;
    use super::*;

    /// The text with its selection in brackets.
    fn edited(start: &str, edits: impl IntoIterator<Item = TextEdit>) -> String {
        let mut line = Line { limit: 16, ..Line::default() };
        [Insert(start.into())].into_iter().chain(edits).for_each(|edit| _ = line.edit(edit));
        let (Range { start, end }, text) = (line.selection(), &line.text);
        format!("{}[{}]{}{}", &text[..start], &text[start..end], line.preedit.0, &text[end..])
    }

    #[test]
    fn the_caret_moves_and_selects_by_letters_and_words() {
        assert_eq!(edited("jade 月 gate", [Move(WordLeft), Extend(WordLeft)]), "jade [月 ]gate");
        assert_eq!(
            edited("jade gate", [Move(Start), Extend(WordRight), Move(Right)]),
            "jade[] gate"
        );
        assert_eq!(edited("jade gate", [Delete(WordLeft), Delete(Right)]), "jade []");
        assert_eq!(edited("jade", [SelectAll, Move(Left), Delete(Left), Delete(Right)]), "[]ade");
    }

    #[test]
    fn an_accent_or_a_joined_emoji_goes_with_its_letter() {
        assert_eq!(edited("cafe\u{301}", [Delete(Left)]), "caf[]");
        assert_eq!(edited("a👩\u{200d}🚀", [Delete(Left)]), "a[]");
    }

    #[test]
    fn pasted_lines_become_one_and_stop_at_the_limit() {
        assert_eq!(edited("one\r\ntwo\u{7}\tthree\n", []), "one two three[]");
        let long = [Move(Left), Insert("月".repeat(99))];
        assert_eq!(edited("ab", long), format!("a{}[]b", "月".repeat(14)));
    }

    #[test]
    fn a_preedit_takes_the_selections_place_and_is_no_part_of_the_text() {
        let compose = || [Extend(Left), Compose("yue".into(), Some(3))];
        assert_eq!(edited("ab", compose()), "a[]yue");
        assert_eq!(edited("ab", compose().into_iter().chain([Insert("月".into())])), "a月[]");
        assert_eq!(edited("ab", [SelectAll, Compose(String::new(), None)]), "[ab]");
    }
}
