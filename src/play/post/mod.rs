//! A result as it is sent to a friend: a picture, and one sentence with a link.

mod poster;
mod report;

pub use poster::Poster;
pub use report::Report;

use super::GameMode;
use crate::assets::{Strings, Text};
use crate::games::{Effort, Figure, names};
use crate::rules::invitation::Invitation;
use crate::rules::{Record, Status};
use crate::save::{Attempt, GameName};
use crate::screen::Context;

pub struct Post {
    level: String,
    report: Report,
    is_puzzle: bool,
    is_challenge: bool,
    /// What the link holds.
    code: String,
}

impl Post {
    /// Its link leads to the level, and has none of the game's moves.
    pub fn new(attempt: &Attempt, mode: &dyn GameMode, record: &Record, context: &Context) -> Self {
        let (strings, try_number) =
            (&context.ui.strings, mode.try_number(attempt, &context.player));
        Self {
            level: level_title(mode, record, strings),
            report: Report::new(record, mode.earlier(), attempt.help, try_number),
            is_puzzle: mode.is_puzzle(),
            is_challenge: false,
            code: match mode.level_name() {
                Some(name) => Invitation::to(name).to_code(),
                None => record.without_moves().to_code(),
            },
        }
    }

    /// The same result with the game in its link, if there is something in it to beat.
    pub fn as_challenge(&self, mode: &dyn GameMode, record: &Record) -> Option<Self> {
        let mut invitation =
            Invitation::to_beat(record, mode.level_name()).filter(|_| !self.is_puzzle)?;
        let Report { help, try_number, .. } = self.report;
        self.report.declare(invitation.challenge.as_mut()?);
        Some(Self {
            level: self.level.clone(),
            // The friend plays this one deal, so the earlier stages of a Climb are left out.
            report: Report::new(record, Effort::default(), help, try_number),
            is_puzzle: false,
            is_challenge: true,
            code: invitation.to_code(),
        })
    }

    /// Such as "I cleared Stack · Level 14 in 2:05 ★★☆ (Try 3 · No help)".
    pub fn account(&self, strings: &Strings) -> String {
        let Report { score, progress, status, .. } = self.report;
        let (figure, stars) = (score.figure.shown(1.0).to_string(), names::stars(score.stars));
        let (text, what) = match score.figure {
            _ if self.is_puzzle && status == Status::Won => (Text::PostSolved, String::new()),
            _ if self.report.is_lost() => {
                (Text::PostLost, progress.percent().unwrap_or(0).to_string())
            }
            Figure::Time(_) => (Text::PostCleared, format!("{figure} {stars}")),
            Figure::Score(_) => (Text::PostScored, format!("{figure} {stars}")),
        };
        let feat = strings.fill(text, &[("level", &self.level), ("what", &what)]);
        let notes = self.report.notes(strings).join(" · ");
        strings.fill(Text::PostAccount, &[("feat", &feat), ("notes", &notes)])
    }

    pub fn sentence(&self, context: &Context) -> String {
        let strings = &context.ui.strings;
        let text = if self.is_challenge { Text::PostChallenge } else { Text::PostResult };
        strings
            .fill(text, &[("what", &self.account(strings)), ("link", &way_in(&self.code, context))])
    }
}

/// Such as "Stack · Level 14".
pub fn level_title(mode: &dyn GameMode, record: &Record, strings: &Strings) -> String {
    let game = strings.get(names::game(GameName::of(record)));
    format!("{game} · {}", mode.posted_name(record.label(), strings))
}

/// The link to a code. A build that knows no address tells the friend to paste the code.
pub fn way_in(code: &str, context: &Context) -> String {
    context.link(code).unwrap_or_else(|| context.ui.strings.about(Text::PostCode, code))
}
