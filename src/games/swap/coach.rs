//! The rules' solver, as answers to the player's questions.

use crate::assets::Text;
use crate::games::{Advice, Question, Search};
use crate::rules::review::Reason;
use crate::rules::swap::{Move, Solver, Swap, Verdict, coach};
use crate::rules::{Game, Job};

/// The positions to look at before giving up: some seconds' worth of slices.
const LIMIT: u64 = 200_000;

/// Only a level with goals can be won.
pub fn ask(question: Question, game: &Game<Swap>) -> Option<Box<dyn Search<Move>>> {
    let solver = match question {
        _ if game.level().goals().is_empty() => return None,
        Question::Hint => Solver::new(game.position()),
        Question::ShowMe => coach::show_me(game.level()),
        Question::Hindsight => return None,
    };
    Some(Box::new(FindLine { solver: solver.with_limit(LIMIT), question }))
}

struct FindLine {
    solver: Solver,
    question: Question,
}

impl Search<Move> for FindLine {
    fn work(&mut self, steps: u32) -> Option<Advice<Move>> {
        Some(match (self.solver.step(steps)?, self.question == Question::Hint) {
            (Verdict::Winnable(line), true) => {
                Advice::Hint { line, steps: 1, reason: Reason::OnlyWin, is_hidden: false }
            }
            (Verdict::Winnable(line), false) => Advice::Line(line),
            (Verdict::Unwinnable, true) => Advice::None(Text::NoMovesWin),
            (Verdict::Unwinnable, false) => Advice::None(Text::CannotBeWon),
            (Verdict::Unknown, _) => Advice::None(Text::NoWinFound),
        })
    }

    fn per_mille(&self) -> u16 {
        self.solver.progress()
    }
}
