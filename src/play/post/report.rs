//! The figures of a game that has ended, as a friend is shown them.

use std::cmp::{Ordering, Reverse};

use crate::assets::{Strings, Text};
use crate::games::{Effort, Figure, GameRules, Progress, Score};
use crate::rules::invitation::Challenge;
use crate::rules::{Record, Status, stack};
use crate::save::Help;

/// A challenge numbers the coach's help by its place here.
const HELP_IN_CODES: [Help; 3] = [Help::None, Help::Coach, Help::Solution];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub score: Score,
    pub progress: Progress,
    pub status: Status,
    /// Swaps and taps, or picks.
    pub moves: u64,
    /// Whether Swap's five more moves were taken.
    pub has_more_moves: bool,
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
        let has_more_moves = matches!(record, Record::Swap(it) if it.position().took_more_moves());
        Self { score, progress, status, moves, has_more_moves, help, try_number }
    }

    /// The sender's result, from the `game` that the challenge's moves have given.
    pub fn of_sender(challenge: &Challenge, game: &Record) -> Self {
        let help =
            HELP_IN_CODES.get(usize::from(challenge.help)).copied().unwrap_or(Help::Solution);
        Self::new(game, Effort::default(), help, Some(challenge.try_number).filter(|&it| it > 0))
    }

    /// Adds to a challenge what its moves do not tell.
    pub(super) fn declare(&self, challenge: &mut Challenge) {
        challenge.help = HELP_IN_CODES.iter().take_while(|&&it| it != self.help).count() as u8;
        challenge.try_number = self.try_number.unwrap_or(0);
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
            self.has_more_moves.then(|| strings.get(Text::HadMoreMoves).to_owned()),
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
            let tools = Reverse((it.score.tools, it.has_more_moves));
            (!it.is_lost(), reached, it.score.stars, tools, figure)
        };
        rank(self).cmp(&rank(other))
    }
}
