//! The coach as the screen uses it: its jobs run a slice a frame, and end in advice.

use std::time::Duration;

use crate::assets::Text;
use crate::engine::anim::seconds;
use crate::engine::timing::{self, Work};
use crate::rules::Game;
use crate::rules::stack::coach::{self, Finding, Review};
use crate::rules::stack::{Job, Level, Solver, Stack, TileId, Verdict};

/// Steps of work in a frame: about 3 ms natively, and short of a sound buffer in a browser.
pub const SLICE: u32 = 3_000;
/// Between the picks of "Show me", and before the first.
const PACE: Duration = seconds(0.36);
const LEAD_IN: Duration = seconds(1.3);

pub enum Advice {
    Say(Text),
    /// A tile has been marked.
    Marked,
    Pick(TileId),
    /// Go back to after `keep` moves, with this coach.
    Rewind {
        keep: usize,
        coach: Coach,
        text: Text,
    },
    /// A question about the whole game found no answer.
    NoAnswer(Text),
}

#[derive(Default)]
enum Task {
    #[default]
    None,
    Hint(Box<Solver>),
    Review(Box<Review>),
    FindLine(Box<Solver>),
    /// Playing `line`, of which `next` picks are done.
    Show {
        next: usize,
        wait: Duration,
    },
}

#[derive(Default)]
pub struct Coach {
    /// A tile on a winning line.
    pub good: Option<TileId>,
    /// The tile that was picked in its place.
    pub mistake: Option<TileId>,
    task: Task,
    /// The last winning line found. Hints keep to it for as long as the player does.
    line: Vec<TileId>,
}

impl Coach {
    pub fn hint(&mut self, position: &Stack) {
        self.task = Task::Hint(Box::new(coach::hint(position, &self.line)));
    }

    pub fn review(&mut self, game: &Game<Stack>) {
        self.task = Task::Review(Box::new(Review::new(game)));
    }

    pub fn show_me(&mut self, level: &Level) {
        self.task = Task::FindLine(Box::new(coach::show_me(level)));
    }

    /// Marks and questions are about one position, and end with it.
    pub fn position_changed(&mut self) {
        (self.good, self.mistake) = (None, None);
        if !self.is_showing() {
            self.task = Task::None;
        }
    }

    pub fn is_showing(&self) -> bool {
        matches!(self.task, Task::Show { .. })
    }

    pub fn is_busy(&self) -> bool {
        !matches!(self.task, Task::None)
    }

    /// How far a search has got, from 0 to 1.
    pub fn progress(&self) -> Option<f32> {
        let per_mille = match &self.task {
            Task::Hint(solver) | Task::FindLine(solver) => solver.progress(),
            Task::Review(review) => review.progress(),
            Task::None | Task::Show { .. } => return None,
        };
        Some(f32::from(per_mille) / 1000.0)
    }

    pub fn work(&mut self, elapsed: Duration) -> Option<Advice> {
        let _span = self.is_busy().then(|| timing::span(Work::Search));
        let advice = match &mut self.task {
            Task::None => return None,
            Task::Show { next, wait } => {
                *wait = wait.saturating_sub(elapsed);
                let tile = *self.line.get(*next).filter(|_| wait.is_zero())?;
                (*next, *wait) = (*next + 1, PACE);
                return Some(Advice::Pick(tile));
            }
            Task::Hint(solver) => match solver.step(SLICE)? {
                Verdict::Winnable(line) => {
                    (self.good, self.line) = (line.first().copied(), line);
                    Advice::Marked
                }
                Verdict::Unwinnable => Advice::Say(Text::NoWinLeft),
                Verdict::Unknown => Advice::Say(Text::NoWinFound),
            },
            Task::FindLine(solver) => match solver.step(SLICE)? {
                Verdict::Winnable(line) => {
                    let coach = Self {
                        line,
                        task: Task::Show { next: 0, wait: LEAD_IN },
                        ..Self::default()
                    };
                    Advice::Rewind { keep: 0, coach, text: Text::Showing }
                }
                Verdict::Unwinnable => Advice::NoAnswer(Text::NeverWinnable),
                Verdict::Unknown => Advice::NoAnswer(Text::NoWinFound),
            },
            Task::Review(review) => match review.step(SLICE)? {
                Finding::TurningPoint(point) => {
                    let text = match point.picked {
                        Some(_) if point.proved => Text::WentWrongHere,
                        Some(_) => Text::LastKnownWin,
                        None => Text::StillWinnable,
                    };
                    let coach = Self {
                        good: point.line.first().copied(),
                        mistake: point.picked,
                        line: point.line,
                        task: Task::None,
                    };
                    Advice::Rewind { keep: point.keep, coach, text }
                }
                Finding::NeverWinnable => Advice::NoAnswer(Text::NeverWinnable),
                Finding::Unknown => Advice::NoAnswer(Text::NoWinFound),
            },
        };
        self.task = Task::None;
        Some(advice)
    }
}
