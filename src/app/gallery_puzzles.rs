//! The puzzles, and the progress in Puzzles, that the gallery's pictures show.

use super::router;
use crate::assets::Text;
use crate::rules::puzzle::Rating;
use crate::rules::{Game, Record, Status, stack};
use crate::save::{Attempt, GameName, PlayerData, Puzzle, Series, Stake};
use crate::screen::{Context, Explanation, Route, Screen, Viewing};

const SWAP: &str = include_str!("samples/swap-puzzle.toml");
const STACK: &str = include_str!("samples/stack-puzzle.toml");
/// The results behind a picture's rating, with a 1 for each puzzle solved.
const RESULTS: &str = "1101101110101111011011";

fn sample(game: GameName) -> Option<Record> {
    Record::read(if game == GameName::Swap { SWAP } else { STACK }.as_bytes()).ok()
}

/// A rated attempt at the game given if that is a puzzle that suits `game`, or else at a sample.
pub fn attempt(
    game: Option<GameName>,
    given: Record,
    context: &mut Context,
) -> Option<(Attempt, Box<Record>)> {
    play_some(context)?;
    let suits = game.is_none_or(|game| game == GameName::of(&given));
    let record = match Puzzle::of(&given, Stake::Shared).filter(|_| suits) {
        Some(_) => given,
        None => sample(game.unwrap_or(GameName::Stack))?,
    };
    Some((context.player.begin_puzzle(&record, Series::Rated)?, Box::new(record)))
}

/// Gives each game a rating with a history, a streak and some missed puzzles.
pub fn play_some(context: &mut Context) -> Option<()> {
    context.puzzles.is_closed = true;
    let player = &mut context.player;
    for game in GameName::ALL {
        let (record, skipped) = (sample(game)?, 3 * game as usize);
        for (index, result) in RESULTS.bytes().enumerate().skip(skipped) {
            let own = player.profile().progress(game).puzzles.ratings.now().points();
            let rating = Some(Rating::nearest(i32::from(own) - 100 + index as i32));
            let rated = match &record {
                Record::Swap(game) => {
                    Record::Swap(Game::new(game.level().clone().with_rating(rating)))
                }
                Record::Stack(game) => {
                    Record::Stack(Game::new(game.level().clone().with_rating(rating)))
                }
            };
            play(&rated, Series::Rated, result == b'1', player)?;
        }
        (0..skipped + 4).try_for_each(|_| play(&record, Series::Streak, true, player))?;
    }
    Some(())
}

fn play(record: &Record, series: Series, is_solved: bool, player: &mut PlayerData) -> Option<()> {
    player.end_puzzle(&player.begin_puzzle(record, series)?, record, is_solved);
    Some(())
}

pub fn solved(
    attempt: Attempt,
    record: Box<Record>,
    context: &mut Context,
) -> Option<Box<dyn Screen>> {
    ending(attempt, record, true, context)
}

/// A puzzle of Stack is played until its tray is full, and one of Swap is given up.
pub fn failed(
    attempt: Attempt,
    mut record: Box<Record>,
    context: &mut Context,
) -> Option<Box<dyn Screen>> {
    if let Record::Stack(game) = &mut *record {
        while game.status() == Status::Playing {
            let first = game.position().pickable().next()?;
            game.apply(stack::Move::Pick(first)).ok()?;
        }
    }
    ending(attempt, record, false, context)
}

fn ending(
    attempt: Attempt,
    record: Box<Record>,
    is_solved: bool,
    context: &mut Context,
) -> Option<Box<dyn Screen>> {
    let result = context.player.end_puzzle(&attempt, &record, is_solved);
    router::screen(Route::PuzzleEnding(attempt, record, result), context)
}

/// The sample's own solution, with a reason that stands in for the one that takes a search.
pub fn answer(attempt: Attempt, context: &Context) -> Option<Route> {
    let Record::Stack(game) = sample(GameName::Stack)? else { return None };
    let line = game.level().solution()?.iter().copied().map(stack::Move::Pick);
    let record = Record::Stack(Game::replay(game.level().clone(), line).ok()?);
    let sentence = context.ui.strings.counts(Text::AboutStackTrap, &[("at", 4), ("n", 2)]);
    let viewing = Viewing { record, attempt, back: Some(Route::Puzzles) };
    Some(Route::Explain(Box::new(viewing), Explanation { sentence, ..Explanation::default() }))
}
