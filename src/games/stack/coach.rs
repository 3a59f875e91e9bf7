//! The rules' solver and review, as answers to the player's questions.

use crate::assets::Text;
use crate::games::{Advice, Question, Search};
use crate::rules::stack::coach::{self, Finding, Review};
use crate::rules::stack::{Job, Move, Solver, Stack, TileId, Verdict};
use crate::rules::{Game, Rules};

pub fn ask(question: Question, game: &Game<Stack>, line: &[Move]) -> Option<Box<dyn Search<Move>>> {
    Some(match question {
        Question::Hint => {
            let line: Vec<_> = line.iter().filter_map(picked).collect();
            Box::new(FindHint::new(game.position(), &line))
        }
        Question::ShowMe => Box::new(coach::show_me(game.level())),
        Question::Hindsight if game.level().is_open() => return None,
        Question::Hindsight => Box::new(Review::new(game)),
    })
}

pub fn picked(played: &Move) -> Option<TileId> {
    if let Move::Pick(tile) = *played { Some(tile) } else { None }
}

fn picks(line: Vec<TileId>) -> Vec<Move> {
    line.into_iter().map(Move::Pick).collect()
}

/// A triple that the player can see teaches more, so the best such is tried before any other line.
struct FindHint {
    position: Stack,
    /// That triple's picks, and the search for a win after them.
    in_sight: Option<(Vec<TileId>, Solver)>,
    any: Solver,
}

impl FindHint {
    fn new(position: &Stack, last_line: &[TileId]) -> Self {
        const LIMIT: u64 = 50_000;
        let in_sight = coach::triple_in_sight(position).and_then(|triple| {
            let mut after = position.clone();
            triple.iter().try_for_each(|&tile| after.apply(Move::Pick(tile)).map(drop)).ok()?;
            Some((triple, coach::hint(&after, last_line).with_limit(LIMIT)))
        });
        Self { position: position.clone(), in_sight, any: coach::hint(position, last_line) }
    }

    fn advice(&self, mut line: Vec<TileId>) -> Advice<Move> {
        let Some(next) = coach::next_triple(&self.position, &line) else {
            return Advice::None(Text::NoWinFound);
        };
        line.retain(|tile| !next.picks.contains(tile));
        let (steps, is_hidden) = (next.in_sight, next.in_sight < next.picks.len());
        let line = picks([next.picks, line].concat());
        Advice::Hint { line, steps, reason: next.reason, is_hidden }
    }
}

impl Search<Move> for FindHint {
    fn work(&mut self, steps: u32) -> Option<Advice<Move>> {
        if let Some((triple, solver)) = &mut self.in_sight {
            if let Verdict::Winnable(rest) = solver.step(steps)? {
                let line = [&triple[..], &rest].concat();
                return Some(self.advice(line));
            }
            self.in_sight = None;
        }
        Some(match self.any.step(steps)? {
            Verdict::Winnable(line) => self.advice(line),
            Verdict::Unwinnable => Advice::None(Text::NoWinLeft),
            Verdict::Unknown => Advice::None(Text::NoWinFound),
        })
    }

    fn per_mille(&self) -> u16 {
        self.any.progress()
    }
}

impl Search<Move> for Solver {
    fn work(&mut self, steps: u32) -> Option<Advice<Move>> {
        Some(match self.step(steps)? {
            Verdict::Winnable(line) => Advice::Line(picks(line)),
            Verdict::Unwinnable => Advice::None(Text::NeverWinnable),
            Verdict::Unknown => Advice::None(Text::NoWinFound),
        })
    }

    fn per_mille(&self) -> u16 {
        self.progress()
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
