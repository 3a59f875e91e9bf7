//! A puzzle's answer: the moves that win, and the reason in a sentence.

use super::unrated_try;
use crate::assets::{Strings, Text};
use crate::engine::timing::{self, Work};
use crate::rules::puzzle::{Analyser, Analysis, Reason, Unrated};
use crate::rules::{Game, Job, Record, Rules, stack, swap};
use crate::save::{Attempt, Help, TurningPoint};
use crate::screen::{Explanation, Route, Viewing};
use crate::ui::UiContext;

enum Source {
    Swap(Game<swap::Swap>, Analyser<swap::Move>),
    Stack(Game<stack::Stack>, Analyser<stack::Move>),
    /// The coach's line is stored with the puzzle.
    TurningPoint(Record, TurningPoint),
}

/// Works the answer out from the level alone, so a puzzle from a friend has one too.
pub struct Answer {
    /// What "Try it" begins.
    attempt: Attempt,
    source: Source,
}

impl Answer {
    pub fn new(attempt: &Attempt, record: &Record) -> Self {
        let point = attempt.origin.puzzle().and_then(|puzzle| puzzle.turning_point.clone());
        let source = match (point, record.without_moves()) {
            (Some(point), _) => Source::TurningPoint(record.rewound(point.keep), point),
            (None, Record::Swap(game)) => {
                Source::Swap(game.clone(), Analyser::swap(game.position()))
            }
            (None, Record::Stack(game)) => {
                Source::Stack(game.clone(), Analyser::stack(game.position()))
            }
        };
        let mut attempt = unrated_try(attempt);
        attempt.help = Help::Solution;
        Self { attempt, source }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let per_mille = match &self.source {
            Source::Swap(_, analyser) => analyser.progress(),
            Source::Stack(_, analyser) => analyser.progress(),
            Source::TurningPoint(..) => 1000,
        };
        f32::from(per_mille) / 1000.0
    }

    /// Works for about this many steps of a job. At the end it gives the way to the answer, or says
    /// why there is none and gives the way back.
    pub fn work(&mut self, steps: u32, ui: &mut UiContext) -> Option<Route> {
        timing::scope!(Work::Search);
        let strings = &ui.strings;
        let found = match &mut self.source {
            Source::Swap(game, analyser) => {
                let stored = game.level().solution().map(<[_]>::to_vec);
                let found = explained(game, analyser.step(steps)?, stored, SWAP, strings);
                found.map(|(game, why)| (Record::Swap(game), why))
            }
            Source::Stack(game, analyser) => {
                let picks =
                    game.level().solution().map(|it| it.iter().copied().map(stack::Move::Pick));
                let stored = picks.map(Iterator::collect);
                let found = explained(game, analyser.step(steps)?, stored, STACK, strings);
                found.map(|(game, why)| (Record::Stack(game), why))
            }
            Source::TurningPoint(start, point) => {
                turning_point(start, point, strings).ok_or(Text::NoWinFound)
            }
        };
        Some(match found {
            Ok((record, explanation)) => {
                let viewing =
                    Viewing { record, attempt: self.attempt.clone(), back: Some(Route::Puzzles) };
                Route::Explain(Box::new(viewing), explanation)
            }
            Err(text) => {
                ui.say(text);
                Route::Puzzles
            }
        })
    }
}

/// One game's words for each kind of reason.
struct Wording {
    dead_end: Text,
    trap: Text,
    only_move: Text,
    straight: Text,
}

const SWAP: Wording = Wording {
    dead_end: Text::AboutSwapDeadEnd,
    trap: Text::AboutSwapTrap,
    only_move: Text::AboutSwapOnlyMove,
    straight: Text::AboutSwapStraight,
};
const STACK: Wording = Wording {
    dead_end: Text::AboutStackDeadEnd,
    trap: Text::AboutStackTrap,
    only_move: Text::AboutStackOnlyMove,
    straight: Text::AboutStackStraight,
};

/// The game played to its win, and why that is the way. A level that is too large to analyse may
/// still have a `stored` solution.
fn explained<R: Rules>(
    start: &Game<R>,
    analysis: Result<Analysis<R::Move>, Unrated>,
    stored: Option<Vec<R::Move>>,
    wording: Wording,
    strings: &Strings,
) -> Result<(Game<R>, Explanation), Text> {
    let mut trap = None;
    let (line, sentence) = match (analysis, stored) {
        (Ok(analysis), _) => {
            if let Reason::Trap { at, tempting, .. } = &analysis.reason {
                let astray = tempting.iter().find(|&it| Some(it) != analysis.solution.get(*at));
                trap = astray.map(|astray| (*at, astray.to_string()));
            }
            let (text, at, count) = match analysis.reason {
                Reason::Trap { at, lasts: 0, .. } => (wording.dead_end, at, 0),
                Reason::Trap { at, lasts, .. } => (wording.trap, at, lasts.into()),
                Reason::OnlyMove { at, choices } => (wording.only_move, at, choices),
                Reason::Straight => (wording.straight, 0, 0),
            };
            (analysis.solution, strings.counts(text, &[("at", at as u64 + 1), ("n", count.into())]))
        }
        (Err(_), Some(line)) => (line, strings.get(Text::AboutStoredAnswer).to_owned()),
        (Err(Unrated::TooLarge), None) => return Err(Text::NoWinFound),
        (Err(Unrated::Over | Unrated::Unwinnable), None) => return Err(Text::PuzzleUnwinnable),
    };
    Ok((
        played_on(start, line).ok_or(Text::NoWinFound)?,
        Explanation { sentence, given_moves: 0, trap },
    ))
}

fn turning_point(
    start: &Record,
    point: &TurningPoint,
    strings: &Strings,
) -> Option<(Record, Explanation)> {
    fn with_line<R: Rules>(game: &Game<R>, line: &[String]) -> Option<Game<R>> {
        played_on(game, line.iter().map(|spelled| spelled.parse().ok()).collect::<Option<_>>()?)
    }
    let counts = [("tiles", point.cleared as u64), ("picks", point.line.len() as u64)];
    let (record, text) = match start {
        Record::Swap(game) => {
            (Record::Swap(with_line(game, &point.line)?), Text::AboutSwapTurningPoint)
        }
        Record::Stack(game) => {
            (Record::Stack(with_line(game, &point.line)?), Text::AboutStackTurningPoint)
        }
    };
    let sentence = strings.counts(text, &counts);
    Some((record, Explanation { sentence, given_moves: point.keep, trap: None }))
}

fn played_on<R: Rules>(start: &Game<R>, line: Vec<R::Move>) -> Option<Game<R>> {
    let mut game = start.clone();
    line.into_iter().try_for_each(|played| game.apply(played).map(drop)).ok()?;
    Some(game)
}
