//! `tercet rate`.

mod ladder;
mod play;
mod puzzle;

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Map, Value, json};

use super::output::{name, print};
use super::{Failure, Global, level};
use crate::platform::native::warn;
use crate::rules::swap::Rating;
use crate::rules::{Game, Record};
use play::{BOTS, Results};

/// The shares of games, in percent, that Swap's moves and scores are given for.
const PERCENTS: [u32; 7] = [10, 20, 35, 50, 65, 80, 90];

/// One figure of a rating, at a percentage.
type Figure = fn(&Rating, u32) -> Option<u64>;

/// Each with its key in JSON.
const FIGURES: [(&str, Figure); 2] = [
    ("moves_needed", |rating, percent| rating.moves_needed(percent).map(u64::from)),
    ("winning_scores", Rating::winning_score),
];

#[derive(Args)]
pub struct Rate {
    /// Level files, share codes, or - for standard input
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// How many games each bot plays on each level, from its start
    #[arg(long, value_name = "N", default_value_t = 100, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Swap: play with this many moves, not the level's own limit
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    move_limit: Option<u32>,
    /// Swap: give each game other refills and `?` cells, as a second try has, not the level's own
    #[arg(long)]
    other_seeds: bool,
    /// Swap: also print the moves needed and the winning scores, to set limits and stars by
    #[arg(long)]
    details: bool,
    /// Also print the wins of five planners that look further and further ahead
    #[arg(long)]
    ladder: bool,
}

/// The share of games won, from 0 to 1.
pub fn share(wins: u32, games: u32) -> f64 {
    f64::from(wins) / f64::from(games.max(1))
}

impl Rate {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let records = self.levels.iter().map(|path| self.read(path));
        let records = records.collect::<Result<Vec<_>, _>>()?;
        let results = play::all(&records, self.games, self.other_seeds);
        let mut rows = self.levels.iter().zip(records.iter().zip(&results));
        if global.json {
            let levels: Vec<_> =
                rows.map(|(path, (record, bots))| self.as_json(path, record, bots)).collect();
            return print(json!({ "levels": levels }));
        }
        print(format_args!("bots' wins in {} games\n casual  skilled  level", self.games))?;
        rows.try_for_each(|(path, (record, bots))| self.print_row(path, record, bots))
    }

    fn read(&self, path: &Path) -> Result<Record, Failure> {
        let record = level::read_winnable(path, "rate")?;
        let played = match &record {
            Record::Swap(game) => game.played().len(),
            Record::Stack(game) => game.played().len(),
        };
        if played > 0 {
            warn(format_args!("{}: the bots play from the start, not after `played`", name(path)));
        }
        match (record, self.move_limit) {
            (record, None) => Ok(record),
            (Record::Swap(game), Some(limit)) => {
                Ok(Record::Swap(Game::new(game.level().with_move_limit(limit)?)))
            }
            (Record::Stack(_), Some(_)) => Err(Failure::Fault(format!(
                "{}: this is a Stack level, and --move-limit is for Swap",
                name(path)
            ))),
        }
    }

    fn as_json(&self, path: &Path, record: &Record, bots: &[Results; 2]) -> Value {
        let mut row = json!({ "file": path.to_string_lossy(), "games": self.games });
        for (bot, results) in BOTS.into_iter().zip(bots) {
            row[bot] = share(results.wins, self.games).into();
            let Some(rating) = &results.swap else { continue };
            for (key, figure) in FIGURES {
                let figures = PERCENTS.map(|at| (at.to_string(), json!(figure(rating, at))));
                row[key][bot] = Map::from_iter(figures).into();
            }
        }
        if self.ladder {
            row["ladder"] = ladder::as_json(&ladder::play(record, self.games, self.other_seeds));
        }
        if let Some(measures) = puzzle::measure(record) {
            row["puzzle"] = measures.json;
        }
        row
    }

    fn print_row(&self, path: &Path, record: &Record, bots: &[Results; 2]) -> Result<(), Failure> {
        let [casual, skilled] = bots.each_ref().map(|bot| 100.0 * share(bot.wins, self.games));
        print(format_args!("{casual:6.1}%  {skilled:6.1}%  {}", name(path)))?;
        let planners = self.ladder.then(|| ladder::play(record, self.games, self.other_seeds));
        let measures = puzzle::measure(record).map(|measures| measures.words);
        for line in planners.as_ref().map(ladder::in_words).into_iter().chain(measures) {
            print(format_args!("{:18}{line}", ""))?;
        }
        let [Some(casual), Some(skilled)] = bots.each_ref().map(|bot| bot.swap.as_ref()) else {
            return Ok(());
        };
        for (key, figure) in FIGURES.into_iter().filter(|_| self.details) {
            print_columns(&key.replace('_', " "), |percent| format!("{percent}%"))?;
            for (bot, rating) in BOTS.into_iter().zip([casual, skilled]) {
                print_columns(bot, |at| figure(rating, at).map_or("-".into(), |n| n.to_string()))?;
            }
        }
        Ok(())
    }
}

fn print_columns(title: &str, column: impl Fn(u32) -> String) -> Result<(), Failure> {
    let columns = PERCENTS.map(|percent| format!(" {:>6}", column(percent)));
    print(format_args!("{title:>16}{}", columns.concat()))
}
