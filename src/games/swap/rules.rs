//! How a game of Swap is timed and scored.

use std::time::Duration;

use super::coach;
use crate::assets::Text;
use crate::games::{Effort, Figure, GameRules, Progress, Question, Rescue, Score, Search, Timing};
use crate::rules::review::Reviewer;
use crate::rules::swap::{self, Level, Move, Swap, Way};
use crate::rules::{Game, Record};
use crate::save::Help;

impl GameRules for Swap {
    fn record(game: Game<Self>) -> Record {
        Record::Swap(game)
    }

    fn timing(level: &Level) -> Timing<Move> {
        match level.way() {
            Way::Timed { seconds } => Timing::Countdown {
                limit: Duration::from_secs(seconds.into()),
                time_up: Move::TimeUp,
            },
            Way::Moves { .. } | Way::Zen => Timing::Untimed,
        }
    }

    fn is_endless(level: &Level) -> bool {
        level.way() == Way::Zen
    }

    fn lesson(game: &Game<Self>) -> Option<Move> {
        game.lesson()
    }

    fn rescue(&self, rescue: Rescue) -> Option<Move> {
        (rescue == Rescue::Revive && self.can_take_more_moves()).then_some(Move::MoreMoves)
    }

    /// The coach's help costs a star, but never the last. It and five more moves cost any record.
    fn score(game: &Game<Self>, _earlier: Effort, help: Help) -> Score {
        let (score, earned) = (game.position().score(), game.position().stars());
        let is_ranked = help == Help::None && !game.position().took_more_moves();
        let help = if earned > 1 { help } else { Help::None };
        let stars = earned - u8::from(help != Help::None);
        let titles = [Text::NoStars, Text::OneStar, Text::TwoStars, Text::ThreeStars];
        let (title, figure) = (titles[usize::from(stars)], Figure::Score(score));
        Score { title, figure, stars, tally: score, tools: 0, help, is_ranked }
    }

    fn progress(&self) -> Progress {
        Progress::of_swap(self)
    }

    fn ask(question: Question, game: &Game<Self>, _: &[Move]) -> Option<Box<dyn Search<Move>>> {
        coach::ask(question, game)
    }

    fn review(game: &Game<Self>) -> Reviewer<Self> {
        swap::coach::review(game)
    }

    fn graph(level: &Level) -> (Text, Option<u64>) {
        if level.goals().is_empty() { (Text::Score, None) } else { (Text::GraphGoals, Some(100)) }
    }
}
