//! A pack as a file: its title, and then each level's own file under `[[level]]`.
//!
//! That is one TOML document, but it is read a level at a time, which takes far less memory.

use super::{Pack, check_count};
use crate::rules::file::{Document, FORMAT, Writer, is_level_heading, plain, tidy};
use crate::rules::{FileError, Label};

/// A level's file, and the lines of the pack before it.
pub(super) type Section = (String, usize);

pub(super) fn write(pack: &Pack) -> String {
    let mut head = Writer::new("pack");
    pack.label.write(&mut head);
    let levels = pack.levels.iter().map(|level| level.to_toml().replace("\n\n[", "\n\n[level."));
    levels.fold(head.finish(), |file, level| file + "\n[[level]]\n" + &level)
}

pub(super) fn read(typed: &str) -> Result<(Label, Vec<Section>), super::PackError> {
    let (mut head, mut sections) = (String::new(), Vec::<Section>::new());
    for (number, line) in (1..).zip(typed.split_inclusive(['\n', '\r'])) {
        if is_level_heading(line) {
            sections.push((String::new(), number));
            check_count(sections.len())?;
        } else if let Some((level, _)) = sections.last_mut() {
            *level += own_table(line).as_deref().unwrap_or(line);
        } else {
            head += line;
        }
    }
    Ok((read_head(&head)?, sections))
}

/// `[level.tools]` as the level's own file has it.
fn own_table(line: &str) -> Option<String> {
    let start = line.chars().find(|&typed| plain(typed).is_some_and(|it| !it.is_whitespace()));
    start.filter(|&start| plain(start) == Some('['))?;
    let line: String = line.chars().filter_map(plain).collect();
    Some(format!("[{}", line.trim_start().strip_prefix("[level.")?))
}

fn read_head(typed: &str) -> Result<Label, FileError> {
    // A pack of nothing but levels gets the advice for a missing key, not that for an empty file.
    let text = tidy(&format!("{typed}#"))?;
    let document = Document::parse(&text)?;
    let head = document.root();
    head.check_format(FORMAT)?;
    head.allow_only(&["format", "game", "title", "author"])?;
    match head.get("game") {
        Some(game) if game.string().map(str::trim) != Ok("pack") => Err(game.must_be(r#""pack""#)),
        _ => Label::read(head),
    }
}
