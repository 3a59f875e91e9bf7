//! The rules' solver and review, as answers to the player's questions.

use crate::assets::Text;
use crate::games::{Advice, Question, Search};
use crate::rules::Game;
use crate::rules::stack::coach::{self, Finding, Review};
use crate::rules::stack::{Job, Move, Solver, Stack, TileId, Verdict};

pub fn ask(question: Question, game: &Game<Stack>, line: &[Move]) -> Box<dyn Search<Move>> {
    match question {
        Question::Hint => {
            let line: Vec<_> = line.iter().filter_map(picked).collect();
            let solver = coach::hint(game.position(), &line);
            Box::new(FindLine { solver, if_lost: Text::NoWinLeft })
        }
        Question::ShowMe => {
            let solver = coach::show_me(game.level());
            Box::new(FindLine { solver, if_lost: Text::NeverWinnable })
        }
        Question::Review => Box::new(Review::new(game)),
    }
}

pub fn picked(played: &Move) -> Option<TileId> {
    if let Move::Pick(tile) = *played { Some(tile) } else { None }
}

fn picks(line: Vec<TileId>) -> Vec<Move> {
    line.into_iter().map(Move::Pick).collect()
}

struct FindLine {
    solver: Solver,
    if_lost: Text,
}

impl Search<Move> for FindLine {
    fn work(&mut self, steps: u32) -> Option<Advice<Move>> {
        Some(match self.solver.step(steps)? {
            Verdict::Winnable(line) => Advice::Line(picks(line)),
            Verdict::Unwinnable => Advice::None(self.if_lost),
            Verdict::Unknown => Advice::None(Text::NoWinFound),
        })
    }

    fn per_mille(&self) -> u16 {
        self.solver.progress()
    }
}

impl Search<Move> for Review {
    fn work(&mut self, steps: u32) -> Option<Advice<Move>> {
        Some(match self.step(steps)? {
            Finding::TurningPoint(point) => Advice::TurningPoint {
                keep: point.keep,
                line: picks(point.line),
                mistake: point.picked.map(Move::Pick),
                text: match point.picked {
                    Some(_) if point.proved => Text::WentWrongHere,
                    Some(_) => Text::LastKnownWin,
                    None => Text::StillWinnable,
                },
            },
            Finding::NeverWinnable => Advice::None(Text::NeverWinnable),
            Finding::Unknown => Advice::None(Text::NoWinFound),
        })
    }

    fn per_mille(&self) -> u16 {
        self.progress()
    }
}
