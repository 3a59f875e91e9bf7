//! `rate --ladder`: the planners' win rates.

use serde_json::{Map, Value, json};

use super::share;
use crate::cli::output::Progress;
use crate::rules::ladder::{Ladder, Planner, Standings};
use crate::rules::{Job, Record};

pub fn play(record: &Record, games: u32, other_seeds: bool) -> Standings {
    let mut ladder = Ladder::new(record, games, 0).with_other_seeds(other_seeds);
    Progress::new("rating", 1000).run(&mut ladder, None).unwrap_or_else(|| ladder.finish())
}

/// Each planner's lookahead and share of wins.
fn shares(standings: &Standings) -> impl Iterator<Item = (u8, f64)> {
    Planner::ALL.iter().map(|&it| (it.lookahead(), share(standings.wins(it), standings.games())))
}

pub fn as_json(standings: &Standings) -> Value {
    Map::from_iter(shares(standings).map(|(ahead, share)| (ahead.to_string(), json!(share)))).into()
}

pub fn in_words(standings: &Standings) -> String {
    let rung = |(ahead, share)| format!("{ahead} ahead {:.1}%", 100.0 * share);
    format!("planners: {}", Vec::from_iter(shares(standings).map(rung)).join(", "))
}
