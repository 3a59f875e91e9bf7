//! How a game of Stack is timed, scored and rescued.

use std::time::Duration;

use super::coach;
use crate::assets::Text;
use crate::games::{Effort, Figure, GameRules, Progress, Question, Rescue, Score, Search, Timing};
use crate::rules::review::Reviewer;
use crate::rules::stack::{self, Level, Move, Stack, Tool};
use crate::rules::{Game, Record, Status};
use crate::save::Help;

pub fn tools_used(game: &Game<Stack>) -> u32 {
    game.played().iter().filter(|played| !matches!(played, Move::Pick(_))).count() as u32
}

pub fn rescue_tool(rescue: Rescue) -> Tool {
    match rescue {
        Rescue::Undo => Tool::Undo,
        Rescue::Revive => Tool::Revive,
    }
}

impl GameRules for Stack {
    fn record(game: Game<Self>) -> Record {
        Record::Stack(game)
    }

    fn timing(_level: &Level) -> Timing<Move> {
        Timing::Stopwatch
    }

    fn lesson(game: &Game<Self>) -> Option<Move> {
        game.lesson().map(Move::Pick)
    }

    fn rescue(&self, rescue: Rescue) -> Option<Move> {
        let tool = rescue_tool(rescue);
        self.can_use(tool).is_ok().then_some(Move::Use(tool))
    }

    /// A win has three stars, less one for each tool and one for any help, but at least one.
    fn score(game: &Game<Self>, earlier: Effort, help: Help) -> Score {
        let tools = earlier.tools.saturating_add(tools_used(game));
        let lost = tools.saturating_add((help != Help::None).into()).min(2) as u8;
        let cleared = game.level().tiles().len() - game.position().tiles_left();
        Score {
            title: Text::Cleared,
            figure: Figure::Time(earlier.time + Duration::from_millis(game.elapsed_ms())),
            stars: if game.status() == Status::Won { 3 - lost } else { 0 },
            tally: earlier.tiles + cleared as u64,
            tools,
            help,
            is_ranked: help == Help::None && !game.level().relaxed(),
        }
    }

    fn progress(&self) -> Progress {
        Progress::of_stack(self)
    }

    fn ask(question: Question, game: &Game<Self>, line: &[Move]) -> Option<Box<dyn Search<Move>>> {
        coach::ask(question, game, line)
    }

    fn review(game: &Game<Self>) -> Reviewer<Self> {
        stack::coach::review(game)
    }

    fn graph(level: &Level) -> (Text, Option<u64>) {
        (Text::GraphRoom, Some(level.tray() as u64))
    }
}
