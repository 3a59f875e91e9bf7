//! What the coach has found, as the lessons that the review screen shows.

use crate::assets::Text;
use crate::games::{Advice, GameRules, reasons};
use crate::rules::review::{Reason, Report};
use crate::rules::{Game, Status};
use crate::save::PlayerData;
use crate::ui::UiContext;

/// The heading and the sentence for a game with no turning point.
pub fn verdict(is_unlucky: bool, status: Status) -> (Text, Text) {
    match status {
        _ if is_unlucky => (Text::BadLuck, Text::AboutBadLuck),
        Status::Lost => (Text::NoTurningPoint, Text::AboutNoTurningPoint),
        Status::Playing | Status::Won | Status::Finished => {
            (Text::WellPlayed, Text::AboutWellPlayed)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// A turning point, by its place among them.
    Mistake(usize),
    /// What one who knew every face would say.
    Hindsight,
}

enum Why {
    Reason(Reason),
    Text(Text),
}

/// A better line, to be played after the first `keep` moves.
pub struct Lesson<Move> {
    pub keep: usize,
    pub played: Option<Move>,
    pub better: Vec<Move>,
    why: Why,
    /// Whether it is among the player's puzzles to retry.
    pub is_puzzle: bool,
}

impl<Move> Lesson<Move> {
    pub fn sentence(&self, ui: &UiContext) -> String {
        match self.why {
            Why::Reason(reason) => reasons::review(reason, &ui.strings, ui.themed),
            Why::Text(text) => ui.text(text).to_owned(),
        }
    }
}

pub struct Findings<Move> {
    pub mistakes: Vec<Lesson<Move>>,
    pub is_unlucky: bool,
    /// It is empty until the review is ready.
    pub graph: Vec<u64>,
    pub offers_hindsight: bool,
    /// Once it has been asked for: its lesson, or why there is none.
    pub hindsight: Option<Result<Lesson<Move>, Text>>,
}

impl<Move> Default for Findings<Move> {
    fn default() -> Self {
        let (mistakes, is_unlucky, graph, offers_hindsight, hindsight) = Default::default();
        Self { mistakes, is_unlucky, graph, offers_hindsight, hindsight }
    }
}

impl<Move: Clone> Findings<Move> {
    /// Also adds each turning point with one clear answer to the player's puzzles.
    pub fn of<R: GameRules<Move = Move>>(
        report: Report<Move>,
        game: &Game<R>,
        player: &mut PlayerData,
    ) -> Self {
        let mistakes = report.mistakes.into_iter().map(|mistake| {
            let (keep, better) = (mistake.keep, mistake.better);
            let moves = game.played()[..keep].iter().chain(&better).cloned();
            let is_puzzle = mistake.is_clear
                && Game::replay(game.level().clone(), moves)
                    .is_ok_and(|answer| player.add_turning_point(&R::record(answer), keep));
            let (played, why) = (Some(mistake.played), Why::Reason(mistake.reason));
            Lesson { keep, played, better, why, is_puzzle }
        });
        let (mistakes, is_unlucky, graph) = (mistakes.collect(), report.unlucky, report.graph);
        Self { mistakes, is_unlucky, graph, ..Self::default() }
    }

    pub fn take_hindsight(&mut self, advice: Advice<Move>) {
        self.hindsight = Some(match advice {
            Advice::TurningPoint { keep, line: better, mistake: played, text } => {
                Ok(Lesson { keep, played, better, why: Why::Text(text), is_puzzle: false })
            }
            Advice::None(text) => Err(text),
            Advice::Hint { .. } | Advice::Line(_) => Err(Text::NoWinFound),
        });
    }

    pub fn lesson(&self, topic: Topic) -> Option<&Lesson<Move>> {
        match topic {
            Topic::Mistake(index) => self.mistakes.get(index),
            Topic::Hindsight => self.hindsight.as_ref()?.as_ref().ok(),
        }
    }

    /// The turning point that is `keep` moves into the game, if one is.
    pub fn at(&self, keep: usize) -> Option<Topic> {
        self.mistakes.iter().position(|lesson| lesson.keep == keep).map(Topic::Mistake)
    }

    /// The next turning point, round and round.
    pub fn after(&self, topic: Option<Topic>) -> Topic {
        Topic::Mistake(match topic {
            Some(Topic::Mistake(index)) if index + 1 < self.mistakes.len() => index + 1,
            _ => 0,
        })
    }
}
