//! `tercet puzzle`.

use clap::Args;
use serde_json::json;

use super::output::{Progress, print};
use super::{Failure, Global};
use crate::platform::native::entropy;
use crate::rules::puzzle::{Maker, Rating};
use crate::rules::{Job, MAX_SEED, OptionError};
use crate::save::GameName;

#[derive(Args)]
pub struct Puzzle {
    #[arg(long, ignore_case = true, default_value = "swap")]
    game: GameName,
    /// 600 to 2600; the puzzle's own rating is measured, and comes near to this
    #[arg(long, value_name = "R", default_value = "1200", allow_negative_numbers = true)]
    rating: Rating,
    /// 0 to 2^63 - 1; the same seed and rating make the same puzzle [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl Puzzle {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let seed = self.seed.unwrap_or_else(|| entropy() & MAX_SEED);
        let seed = OptionError::check("seed", seed, 0..=MAX_SEED)?;
        let mut maker = match self.game {
            GameName::Swap => Maker::swap(self.rating, seed),
            GameName::Stack => Maker::stack(self.rating, seed),
        };
        let made = Progress::new("making", 1000).run(&mut maker, None);
        let puzzle = made.unwrap_or_else(|| maker.finish());
        let level = puzzle.record.to_toml();
        match global.json {
            true => print(json!({ "level": level, "rating": puzzle.rating.get() })),
            false => print(level.trim_end()),
        }
    }
}
