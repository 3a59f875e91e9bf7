//! How a game of Swap is timed and scored.

use std::time::Duration;

use crate::assets::Text;
use crate::games::{Effort, Figure, GameRules, Score, Timing};
use crate::rules::swap::{Level, Move, Swap, Way};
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

    fn score(game: &Game<Self>, _earlier: Effort, _help: Help) -> Score {
        let (score, stars) = (game.position().score(), game.position().stars());
        let titles = [Text::NoStars, Text::OneStar, Text::TwoStars, Text::ThreeStars];
        let (title, figure) = (titles[usize::from(stars)], Figure::Score(score));
        Score { title, figure, stars, tally: score, tools: 0, help: Help::None, is_ranked: true }
    }
}
