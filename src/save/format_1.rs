//! Turns a save of format 1 into format 2. Only `games` and `log` differ.

use serde::Deserialize;
use serde_json::Value;

use super::log::Folded;
use super::{CopyId, Ended, GameId, LevelId, Log, Origin, Progress, SavedGame, Stamp, json};
use crate::rules::Record;

/// How many of a game's earlier positions it takes the place of, when saves are joined.
const EARLIER_POSITIONS: usize = 500;

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldProgress {
    games: Slots,
    log: OldLog,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Slots {
    current: Option<SavedGame>,
    replaced: Option<SavedGame>,
    changed_ms: u64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldLog {
    older: Folded,
    recent: Vec<Ended>,
}

/// Returns the paths of the parts that could not be read.
pub fn migrate(profile: &mut json::Object) -> Vec<String> {
    let mut bad_parts = Vec::new();
    for key in ["swap_progress", "stack_progress"] {
        let Some(Value::Object(progress)) = profile.get_mut(key) else { continue };
        let bad = json::remove_bad_parts::<OldProgress>(progress);
        bad_parts.extend(bad.into_iter().map(|path| format!("/{key}{path}")));
        let OldProgress { games, log } = OldProgress::deserialize(&*progress).unwrap_or_default();

        let mut new =
            Progress { log: Log::of_format_1(log.older, log.recent), ..Default::default() };
        for (game, age) in [(games.replaced, 1), (games.current, 0)] {
            if let Some(game) = game {
                let changed_ms = games.changed_ms.saturating_sub(age);
                let counted = new.log.format_1_outcome(game.id).is_some();
                add_game(SavedGame { changed_ms, counted, ..game }, &mut new);
            }
        }
        progress.extend(json::to_object(&new.unfinished));
        progress.insert("log".to_owned(), json::to_object(&new.log).into());
    }
    bad_parts
}

/// Format 1 has no stamps. Each position gets one from its own moves, so that every copy of the
/// game gives it the same, and a game played further replaces its earlier positions.
fn add_game(mut game: SavedGame, progress: &mut Progress) {
    let record = Record::read(game.level.as_bytes()).ok();
    let (moves, elapsed_ms, relaxed): (Vec<String>, _, _) = match &record {
        Some(Record::Swap(game)) => {
            (game.played().iter().map(ToString::to_string).collect(), game.elapsed_ms(), false)
        }
        Some(Record::Stack(game)) => {
            let moves = game.played().iter().map(ToString::to_string).collect();
            (moves, game.elapsed_ms(), game.level().relaxed())
        }
        None => Default::default(),
    };
    let level = record.map_or(LevelId::of_text(&game.level), |it| LevelId::of(&it.without_moves()));
    // Format 1 kept no seed. The id tells the deal from others just as well.
    match &mut game.origin {
        Origin::Swap(deal) => deal.seed = game.id.0,
        Origin::Stack(deal) => (deal.seed, deal.relaxed) = (game.id.0, relaxed),
        Origin::Climb(climb) => climb.relaxed = relaxed,
        Origin::Unknown(_) => game.origin = Origin::File(level),
        Origin::Daily(_)
        | Origin::DailyClimb(_)
        | Origin::Journey(_)
        | Origin::Road(_)
        | Origin::Puzzle(_)
        | Origin::Pack(_)
        | Origin::File(_)
        | Origin::Invited(_)
        | Origin::Trial(_) => {}
    }

    let mut position = CopyId::of_format_1(CopyId::default(), &format!("{:?}{level:?}", game.id));
    for (index, played) in moves.iter().enumerate() {
        if moves.len() - index <= EARLIER_POSITIONS {
            progress.unfinished.supersede(Stamp(position, elapsed_ms + 1));
        }
        position = CopyId::of_format_1(position, played);
    }
    progress.unfinished.insert(SavedGame { stamp: Stamp(position, elapsed_ms + 1), ..game });
}

/// A game may be unfinished in one save of format 1, and won in another.
pub fn drop_games_won_elsewhere(progress: &mut Progress) {
    let is_won = |id: GameId| progress.log.format_1_outcome(id) == Some(true);
    progress.unfinished.retain(|game| !(game.stamp.0.is_of_format_1() && is_won(game.id)));
}
