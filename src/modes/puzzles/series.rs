//! Which puzzle comes next: by the player's rating, in a streak, or from those to retry.

use crate::rules::puzzle::Rating;
use crate::save::{Attempt, GameName, Missed, Origin, PlayerRating, Puzzle, Series};
use crate::screen::{Context, Purpose, PuzzleOrder, Route};

/// A rated puzzle is this far below the player's rating, so that about two in three are solved.
const BELOW_RATING: i32 = 100;
/// A streak starts at the foot of the scale, and each puzzle is this much harder.
const STREAK_STEP: i32 = 100;

fn for_rating(game: GameName, player: PlayerRating) -> PuzzleOrder {
    PuzzleOrder { game, rating: Rating::nearest(i32::from(player.points()) - BELOW_RATING) }
}

fn for_streak(game: GameName, solved: u32) -> PuzzleOrder {
    let points = i32::from(Rating::MIN.get()) + STREAK_STEP * solved.min(100) as i32;
    PuzzleOrder { game, rating: Rating::nearest(points) }
}

pub(super) fn order(game: GameName, series: Series, context: &Context) -> PuzzleOrder {
    let puzzles = &context.player.profile().progress(game).puzzles;
    match series {
        Series::Rated => for_rating(game, puzzles.ratings.now()),
        Series::Streak => for_streak(game, puzzles.streak()),
    }
}

/// Orders every puzzle that the Puzzles screen can lead to.
pub(super) fn order_all(context: &mut Context) {
    let all =
        [Series::Rated, Series::Streak].map(|series| GameName::ALL.map(|game| (game, series)));
    let mut wanted = all.as_flattened().to_vec();
    wanted.retain(|&(game, series)| context.player.open_puzzle(game, series).is_none());
    let orders: Vec<_> = wanted.into_iter().map(|(game, it)| order(game, it, context)).collect();
    context.puzzles.order(orders);
}

/// Orders the puzzles that follow this one, if it is solved and if it is not.
pub(super) fn order_after(game: GameName, puzzle: &Puzzle, context: &mut Context) {
    let puzzles = &context.player.profile().progress(game).puzzles;
    let (rating, own) = (puzzles.ratings.now(), puzzle.rating.unwrap_or_default());
    let orders = [true, false].map(|is_solved| match puzzles.series_of(puzzle) {
        Some(Series::Rated) => for_rating(game, rating.after(own, is_solved)),
        Some(Series::Streak) if is_solved => for_streak(game, puzzles.streak().saturating_add(1)),
        Some(Series::Streak) => for_streak(game, 0),
        None => for_rating(game, rating),
    });
    context.puzzles.order(orders);
}

/// The way to a series' open puzzle or else its next, unless that has yet to be made.
pub fn next(game: GameName, series: Series, context: &mut Context) -> Option<Route> {
    if let Some(saved) = context.player.open_puzzle(game, series) {
        return Some(Route::resume((game, saved)));
    }
    let record = context.puzzles.take(order(game, series, context))?;
    Some(Route::Play(context.player.begin_puzzle(&record, series)?, Box::new(record)))
}

/// The way to a missed puzzle, or to its unfinished try if there is one.
pub(super) fn retry(game: GameName, missed: &Missed, context: &Context) -> Route {
    let origin = Origin::Puzzle(missed.puzzle.unrated());
    match context.player.profile().unfinished_try(game, &origin) {
        Some(saved) => Route::resume((game, saved)),
        None => {
            Route::Read(missed.code.clone().into(), Purpose::Resume(Attempt::new(game, origin)))
        }
    }
}
