//! Measures a level that hides nothing and has no luck in it as a puzzle.

use serde_json::{Value, json};

use crate::rules::puzzle::{Analyser, Analysis, Unrated};
use crate::rules::{Job, Record};

/// A level's measures in JSON and in words, or why it has none.
pub struct Measures {
    pub json: Value,
    pub words: String,
}

/// Measures an open level of Stack, or one of Swap with no refill, from its start.
pub fn measure(record: &Record) -> Option<Measures> {
    match record.without_moves() {
        Record::Swap(game) if !game.level().refills() => {
            Some(describe(Analyser::swap(game.position()).finish()))
        }
        Record::Stack(game) if game.level().is_open() => {
            Some(describe(Analyser::stack(game.position()).finish()))
        }
        Record::Swap(_) | Record::Stack(_) => None,
    }
}

fn describe<M>(answer: Result<Analysis<M>, Unrated>) -> Measures {
    let Analysis { rating, first_moves, winning_first_moves, random_odds, lookahead, .. } =
        match answer {
            Ok(analysis) => analysis,
            Err(why) => {
                let json = json!({ "rating": null, "unrated": why.to_string() });
                return Measures { json, words: format!("no rating as a puzzle: {why}") };
            }
        };
    let (wins, games) = random_odds.fraction();
    Measures {
        json: json!({
            "rating": rating.get(), "lookahead": lookahead, "random": wins as f64 / games as f64,
            "first_moves": first_moves, "winning_first_moves": winning_first_moves,
        }),
        words: format!(
            "puzzle rating {rating}: look {lookahead} ahead; {winning_first_moves} of {first_moves} first \
             moves can win; random play wins 1 in {}",
            random_odds.one_in()
        ),
    }
}
