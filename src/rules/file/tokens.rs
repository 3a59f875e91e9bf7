//! Checks made before a file is parsed: stray bytes outside comments, and so many tokens that
//! parsing would take far more memory than the file does.

use toml_parser::Source;
use toml_parser::lexer::TokenKind::{
    Comma, Comment, Dot, Equals, LeftCurlyBracket, LeftSquareBracket,
};

use super::{Fault, FileError};
use crate::rules::MOVE_LIMIT;
use crate::rules::stack::TILE_COUNTS;
use crate::rules::text::{NOT_UTF8, is_stray, line_at};

/// Keys, tables and lists cost up to a kilobyte each. A level needs one for each tile, and a few.
const MOST_CONTAINERS: usize = 20_000;
/// `played`, `refill` and `solution` may all be full.
const MOST_ITEMS: usize = 3 * MOVE_LIMIT + MOST_CONTAINERS;
/// An item on a line of its own is an indent, a value, a comma and a line break.
const MOST_TOKENS: usize = 4 * MOST_ITEMS;

pub(super) fn check_tokens(text: &str) -> Result<(), FileError> {
    let more_than = |most| {
        FileError::whole_file(Fault::TooLarge, format!("the file holds more than {most} could"))
    };
    let (mut containers, mut items) = (0, 0);
    for (tokens, token) in Source::new(text).lex().enumerate() {
        let (kind, start) = (token.kind(), token.span().start());
        if kind != Comment
            && let Some(at) = text.get(start..token.span().end()).and_then(|it| it.find(is_stray))
        {
            return Err(
                FileError::whole_file(Fault::NotUtf8, NOT_UTF8).on_line(line_at(text, start + at))
            );
        }
        containers +=
            usize::from(matches!(kind, Dot | Equals | LeftCurlyBracket | LeftSquareBracket));
        items += usize::from(kind == Comma);
        if containers > MOST_CONTAINERS {
            return Err(more_than(format!("a level of {} tiles", TILE_COUNTS.end())));
        }
        if items > MOST_ITEMS || tokens > MOST_TOKENS {
            return Err(more_than(format!("a game of {MOVE_LIMIT} moves")));
        }
    }
    Ok(())
}
