//! Deals a drawing again and again until both bots win as often as it asks.

use anyhow::{Context, Result, bail};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tercet::rules::Game;
use tercet::rules::stack::{Bot, Job, Level, Move, Rater, Rating, Solver, Stack, TileId, Verdict};

use super::deal::{deal, runs};
use super::drawing::Drawing;

const TRIES: u32 = 2000;
/// Games in each round of rating. A few weed out most deals, so only likely ones get many.
const CASUAL_GAMES: [u32; 3] = [30, 200, 2000];
const SKILLED_GAMES: [u32; 2] = [5, 50];

pub struct Found {
    pub level: Level,
    pub casual: Rating,
    pub skilled: Rating,
}

pub fn find(drawing: &Drawing) -> Result<Found> {
    let runs = runs(drawing)?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(drawing.seed);
    // The spread starts near a plain shuffle, so that a deal is no more orderly than it must be.
    let widest = 4 * drawing.slots.len() as u32;
    let mut spread = widest / 4;
    let (mut easy, mut hard, mut unfair, mut unproven) = (0, 0, 0, 0);
    for _ in 0..TRIES {
        let level = deal(drawing, &runs, spread, &mut rng)?;
        let seed = rng.next_u64();
        let on_aim = |rating: Rating| {
            rating.per_mille().abs_diff(drawing.casual) <= 5 + doubt(drawing.casual, rating.games)
        };
        let casual = rate(&level, Bot::Casual, &CASUAL_GAMES, seed, on_aim);
        if !on_aim(casual) {
            if casual.per_mille() > drawing.casual {
                (easy, spread) = (easy + 1, (spread + 1 + spread / 16).min(widest));
            } else {
                (hard, spread) = (hard + 1, spread.saturating_sub(1 + spread / 16));
            }
            continue;
        }
        let may_do = |rating: Rating| {
            rating.per_mille() + doubt(drawing.skilled, rating.games) >= drawing.skilled
        };
        let skilled = rate(&level, Bot::Skilled, &SKILLED_GAMES, seed, may_do);
        if skilled.per_mille() < drawing.skilled {
            unfair += 1;
        } else if let Some(level) = prove(level, &drawing.teach)? {
            return Ok(Found { level, casual, skilled });
        } else {
            unproven += 1;
        }
    }
    bail!(
        "no deal fits: {easy} were too easy for `casual`, {hard} too hard, {unfair} fell short of \
         `skilled` and {unproven} had no solution; more kinds or a smaller tray make it harder"
    )
}

/// Plays more and more games, for as long as the rating is `promising`.
fn rate(
    level: &Level,
    bot: Bot,
    rounds: &[u32],
    seed: u64,
    promising: impl Fn(Rating) -> bool,
) -> Rating {
    let mut rating = Rating::default();
    for &games in rounds {
        rating = Rater::new(level, bot, games, seed).finish();
        if !promising(rating) {
            break;
        }
    }
    rating
}

/// One standard deviation of a win rate over so many games. Both rates are in thousandths.
fn doubt(rate: u16, games: u32) -> u16 {
    (u32::from(rate) * u32::from(1000 - rate) / games).isqrt() as u16
}

/// The level with a solution that starts with `teach`, if one is found.
fn prove(level: Level, teach: &[usize]) -> Result<Option<Level>> {
    let opening = teach.iter().map(|&id| TileId::new(id as u16));
    let game = Game::<Stack>::replay(level.clone(), opening.clone().map(Move::Pick));
    match Solver::new(game.context("`teach`")?.position()).finish() {
        Verdict::Winnable(rest) => Ok(Some(level.with_solution(opening.chain(rest))?)),
        _ => Ok(None),
    }
}
