//! Puzzles: short levels that hide nothing, played for a rating, in a streak or again.
//!
//! `screen` shows a `stall` for each game. `series` says which puzzle comes next, and `waiting`
//! covers the rare wait for it. `pause` and `ending` are the popups over one.

mod answer;
pub mod ending;
mod lantern;
pub mod missed;
mod mistake;
pub mod pause;
pub mod screen;
pub mod series;
mod stall;
pub mod waiting;

use crate::assets::{Art, Strings, Text};
use crate::games::Score;
use crate::play::{Exit, GameMode, LevelSource};
use crate::rules::{Label, Record, Status, swap};
use crate::save::{Attempt, GameName, Help, Origin, PlayerData, Puzzle, Stake, TurningPoint};
use crate::screen::{Context, Route, Standing};

pub(super) struct PuzzleMode {
    pub game: GameName,
    pub puzzle: Puzzle,
}

impl PuzzleMode {
    /// Whether the puzzle is solved, once that is decided. Any line that wins solves it.
    fn verdict(&self, record: &Record) -> Option<bool> {
        let status = record.status();
        let is_over = status != Status::Playing;
        match &self.puzzle.turning_point {
            None => is_over.then_some(status == Status::Won),
            Some(point) => self.turning_point_verdict(point, record).or(is_over.then_some(false)),
        }
    }

    /// Swap's has one answer. Stack's is solved by any picks that do as well as the coach's.
    fn turning_point_verdict(&self, point: &TurningPoint, record: &Record) -> Option<bool> {
        match (record, self.puzzle.start(record)) {
            (Record::Swap(game), _) => {
                let (played, better) =
                    (*game.played().get(point.keep)?, point.line.first()?.parse());
                let is_reversed = matches!(played, swap::Move::Swap(from, to) if better == Ok(swap::Move::Swap(to, from)));
                Some(better == Ok(played) || is_reversed)
            }
            (Record::Stack(game), Record::Stack(start)) => {
                let cleared = start.position().tiles_left() - game.position().tiles_left();
                let picks = game.played().len().saturating_sub(point.keep);
                (cleared >= point.cleared || picks >= point.line.len())
                    .then_some(cleared >= point.cleared)
            }
            (Record::Stack(_), Record::Swap(_)) => None,
        }
    }
}

/// A new try at the puzzle of `attempt`, with nothing riding on it.
fn unrated_try(attempt: &Attempt) -> Attempt {
    let puzzle = attempt.origin.puzzle().map(Puzzle::unrated).unwrap_or_default();
    let mut next = attempt.followed_by(Origin::Puzzle(puzzle));
    // A puzzle that is decided by its first move was never saved, and is a try all the same.
    (next.help, next.earlier_tries) = (attempt.help, attempt.earlier_tries.saturating_add(1));
    next
}

/// The way to a new try at the puzzle that `record` is a try of.
fn try_again(attempt: &Attempt, record: &Record) -> Option<Route> {
    let start = attempt.origin.puzzle()?.start(record);
    Some(Route::Play(unrated_try(attempt), Box::new(start)))
}

impl GameMode for PuzzleMode {
    fn caption(&self, strings: &Strings) -> String {
        if let Some(point) = &self.puzzle.turning_point {
            let counts = [("tiles", point.cleared as u64), ("picks", point.line.len() as u64)];
            return match self.game {
                GameName::Swap => strings.get(Text::FindBestMove).to_owned(),
                GameName::Stack => strings.counts(Text::ClearInPicks, &counts),
            };
        }
        let name = match self.puzzle.stake {
            Stake::Rating { .. } => strings.get(Text::Puzzle).to_owned(),
            Stake::Streak { solved, .. } => {
                strings.count(Text::StreakPuzzle, u64::from(solved) + 1)
            }
            Stake::Retry => strings.get(Text::Practice).to_owned(),
            Stake::Shared => strings.get(Text::SharedPuzzle).to_owned(),
        };
        format!("{name} · {}", self.puzzle.rating.unwrap_or_default())
    }

    fn posted_name(&self, _label: &Label, strings: &Strings) -> String {
        format!("{} {}", strings.get(Text::Puzzle), self.puzzle.rating.unwrap_or_default())
    }

    /// Nobody has counted the tries of a puzzle that is taken up from the missed ones.
    fn try_number(&self, attempt: &Attempt, _player: &PlayerData) -> Option<u64> {
        let is_known = self.puzzle.stake != Stake::Retry || attempt.earlier_tries > 0;
        is_known.then(|| u64::from(attempt.earlier_tries) + 1)
    }

    fn level(&self, _context: &mut Context) -> Option<LevelSource> {
        None
    }

    fn next_try(&self, attempt: &Attempt, _score: Score) -> Attempt {
        unrated_try(attempt)
    }

    fn retry_level(&self, last: &Record, _score: Score) -> Option<Record> {
        Some(self.puzzle.start(last))
    }

    fn exit(&self, _standing: Standing) -> Exit {
        Exit { name: Text::Puzzles, icon: Art::IconPuzzle, route: Route::Puzzles }
    }

    fn is_puzzle(&self) -> bool {
        true
    }

    fn show(&self, attempt: &Attempt, context: &mut Context) {
        series::order_after(self.game, &self.puzzle, context);
        let puzzles = &context.player.profile().progress(self.game).puzzles;
        let (counts, has_had_streak) = (puzzles.counts(), puzzles.best_streak() > 1);
        let (ui, is_first) = (&mut context.ui, counts.rated + counts.streak_solved == 0);
        let briefing = match (self.puzzle.stake, self.game) {
            _ if attempt.help == Help::Solution => return,
            _ if self.puzzle.turning_point.is_some() => ui.text(Text::FromYourGame).to_owned(),
            (Stake::Shared, _) => {
                ui.strings.count(Text::ReceivedPuzzle, self.puzzle.rating.unwrap_or_default())
            }
            (_, GameName::Swap) if is_first => ui.text(Text::FirstSwapPuzzle).to_owned(),
            (_, GameName::Stack) if is_first => ui.text(Text::FirstStackPuzzle).to_owned(),
            (Stake::Streak { .. }, _) if !has_had_streak => ui.text(Text::HelpStreak).to_owned(),
            _ => return,
        };
        ui.notify(briefing);
    }

    fn decide(&self, attempt: &Attempt, record: &Record, player: &mut PlayerData) -> Option<Route> {
        let result = player.end_puzzle(attempt, record, self.verdict(record)?);
        Some(Route::PuzzleEnding(attempt.clone(), Box::new(record.clone()), result))
    }
}
