//! The figures of a game that has ended, as a friend is shown them.

use std::cmp::Ordering;

use crate::assets::{Strings, Text};
use crate::games::{Effort, Figure, GameRules, Progress, Score};
use crate::rules::invitation::Challenge;
use crate::rules::{Record, Status, stack};
use crate::save::Help;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub score: Score,
    pub progress: Progress,
    pub status: Status,
    /// Swaps and taps, or picks.
    pub moves: u64,
    /// Unlike the score's, it is named even where it has cost no star.
    pub help: Help,
    pub try_number: Option<u64>,
}

impl Report {
    pub fn new(record: &Record, earlier: Effort, help: Help, try_number: Option<u64>) -> Self {
        let (score, moves) = match record {
            Record::Swap(game) => {
                (GameRules::score(game, earlier, help), game.position().moves_used().into())
            }
            Record::Stack(game) => {
                let picks = game.played().iter().filter(|it| matches!(it, stack::Move::Pick(_)));
                (GameRules::score(game, earlier, help), picks.count() as u64)
            }
        };
        let (progress, status) = (Progress::of(record), record.status());
        Self { score, progress, status, moves, help, try_number }
    }

    /// The sender's result, from the `game` that the challenge's moves have given.
    pub fn of_sender(challenge: &Challenge, game: &Record) -> Self {
        let help = match challenge.help {
            0 => Help::None,
            1 => Help::Coach,
            _ => Help::Solution,
        };
        Self::new(game, Effort::default(), help, Some(challenge.try_number).filter(|&it| it > 0))
    }

    /// A puzzle that is given up is lost too.
    pub fn is_lost(&self) -> bool {
        !matches!(self.status, Status::Won | Status::Finished)
    }

    /// The help as a word in a table, and as a phrase that stands alone.
    pub fn help_texts(&self) -> (Text, Text) {
        match self.help {
            Help::None => (Text::HelpNone, Text::HadNoHelp),
            Help::Coach => (Text::HelpCoach, Text::HadHints),
            Help::Solution => (Text::ShowMe, Text::WatchedShowMe),
        }
    }

    /// The try's number, the tools and the help.
    pub fn notes(&self, strings: &Strings) -> Vec<String> {
        let tools = self.score.tools;
        let notes = [
            self.try_number.map(|number| strings.count(Text::TryNumber, number)),
            (tools > 0).then(|| strings.count(Text::ToolCount, tools)),
            Some(strings.get(self.help_texts().1).to_owned()),
        ];
        notes.into_iter().flatten().collect()
    }

    /// `Greater` if this is the better result of a level: it got further, or else has more stars,
    /// fewer tools, or the better score or time. The time of a loss does not count.
    pub fn against(&self, other: &Self) -> Ordering {
        let rank = |it: &Self| {
            let figure = match it.score.figure {
                Figure::Score(score) => score,
                Figure::Time(_) if it.is_lost() => 0,
                Figure::Time(time) => u64::MAX - time.as_secs(),
            };
            let reached = it.progress.whole().map(|_| it.progress.count());
            (!it.is_lost(), reached, it.score.stars, u32::MAX - it.score.tools, figure)
        };
        rank(self).cmp(&rank(other))
    }
}
