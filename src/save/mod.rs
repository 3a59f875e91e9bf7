//! What the game remembers between runs: settings, records, statistics and unfinished games.
//!
//! A [`Profile`] is the whole save. Any two can be joined, in any order and any number of times,
//! with the same result. That is how windows, tabs and devices share progress and lose none.

mod attempt;
mod contest;
mod daily_climbs;
mod days;
mod file;
mod format_1;
mod journey;
mod json;
mod keeper;
mod library;
mod log;
mod market;
mod origin;
mod player;
mod puzzles;
mod road;
mod settings;
mod tries;
mod unfinished;
mod wall_clock;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use attempt::{Attempt, GameId, Help};
pub use contest::{Contest, GameName, StackWay, SwapWay};
pub use daily_climbs::{ClimbDay, DailyClimbs};
pub use days::{DayResult, Days};
pub use file::{IMPORT_SIZE_LIMIT, ProfileError};
pub use journey::Journey;
pub use keeper::{Keeper, Recovery, SYNC_INTERVAL, SaveNews, Storage, Trouble};
pub use library::{LevelLibrary, LibraryEntry};
pub use log::{Ended, Log, Totals};
pub use market::Market;
pub use origin::{
    Climb, CustomStack, CustomSwap, DailyClimb, LevelId, Origin, PackLevel, StackDeal, SwapDeal,
};
pub use player::PlayerData;
pub use puzzles::{
    Missed, PlayerRating, Puzzle, PuzzleCounts, PuzzleEffect, PuzzleResult, Puzzles, Series, Stake,
    TurningPoint,
};
pub use road::Road;
pub use settings::{DisplaySettings, LastChoice, Settings, Speed, VolumeSettings, WindowSettings};
pub use tries::Tries;
pub use unfinished::{CopyId, MOST_UNFINISHED, SavedGame, Stamp};
pub use wall_clock::WallClock;

use crate::rules::daily::Date;
use unfinished::Unfinished;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    #[serde(flatten)]
    pub settings: Settings,
    /// When each setting was last chosen, by its JSON pointer.
    settings_changed_ms: BTreeMap<String, u64>,
    /// Swap's, by [`Contest`] key.
    best_scores: BTreeMap<String, u64>,
    /// Stack's, by [`Contest`] key.
    best_times_ms: BTreeMap<String, u64>,
    swap_progress: Progress,
    stack_progress: Progress,
    pub daily_climbs: DailyClimbs,
    market: Market,
    /// The ids of those that have been announced.
    pub achievements: BTreeSet<String>,
    /// Empty in a running game, which keeps it in [`PlayerData`].
    #[serde(skip)]
    pub library: LevelLibrary,
    /// Keys that a later release wrote. They are written back where they were.
    #[serde(skip)]
    unknown: json::Object,
}

/// All that one of the games remembers of play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    #[serde(flatten)]
    pub unfinished: Unfinished,
    pub log: Log,
    pub daily: Days,
    pub tries: Tries,
    pub journey: Journey,
    pub puzzles: Puzzles,
}

impl Profile {
    pub fn progress(&self, game: GameName) -> &Progress {
        match game {
            GameName::Swap => &self.swap_progress,
            GameName::Stack => &self.stack_progress,
        }
    }

    pub fn progress_mut(&mut self, game: GameName) -> &mut Progress {
        match game {
            GameName::Swap => &mut self.swap_progress,
            GameName::Stack => &mut self.stack_progress,
        }
    }

    /// The unfinished games of one game, or with `None` of both. The one played last comes first.
    pub fn unfinished(&self, only: Option<GameName>) -> Vec<(GameName, &SavedGame)> {
        let games = GameName::ALL.into_iter().filter(|&game| only.is_none_or(|only| only == game));
        let of = |game| self.progress(game).unfinished.iter().map(move |saved| (game, saved));
        let mut all: Vec<_> = games.flat_map(of).collect();
        all.sort_by_key(|(_, saved)| std::cmp::Reverse(saved.changed_ms));
        all
    }

    /// The unfinished game that was played last, of either kind.
    pub fn latest_game(&self) -> Option<(GameName, &SavedGame)> {
        self.unfinished(None).first().copied()
    }

    /// The latest unfinished try of a level.
    pub fn unfinished_try(&self, game: GameName, origin: &Origin) -> Option<&SavedGame> {
        let tries = self.progress(game).unfinished.iter().filter(|saved| saved.origin == *origin);
        tries.max_by_key(|saved| saved.changed_ms)
    }

    /// Whether a game has been played to its end, or has set a record.
    pub fn has_results(&self) -> bool {
        let has_ended = |game| {
            let progress = self.progress(game);
            !progress.log.recent().is_empty() || progress.puzzles != Puzzles::default()
        };
        !self.best_scores.is_empty() || GameName::ALL.into_iter().any(has_ended)
    }

    pub fn submit_daily(&mut self, game: GameName, date: Date, result: DayResult) {
        self.progress_mut(game).daily.add(date, result, game.better());
    }

    /// Enters a win of a Journey level. One that had help has no figure.
    pub fn submit_level(&mut self, game: GameName, level: &str, stars: u8, figure: Option<u64>) {
        self.progress_mut(game).journey.add(level, stars, figure, game.better());
    }

    /// Like [`submit_level`](Self::submit_level), for a level of the endless road.
    pub fn submit_road(&mut self, game: GameName, number: u32, stars: u8, figure: Option<u64>) {
        self.progress_mut(game).journey.road.add(number, stars, figure, game.better());
    }

    pub fn best_score(&self, contest: Contest) -> Option<u64> {
        self.best_scores.get(&contest.key()).copied()
    }

    pub fn best_time(&self, contest: Contest) -> Option<Duration> {
        self.best_times_ms.get(&contest.key()).copied().map(Duration::from_millis)
    }

    /// Keeps a score if it is a new best, and says so. A tie is none, and nor is 0.
    pub fn submit_score(&mut self, contest: Contest, score: u64) -> bool {
        let is_best = score > self.best_score(contest).unwrap_or(0);
        if is_best {
            self.best_scores.insert(contest.key(), score);
        }
        is_best
    }

    /// Keeps a time if it is a new best, and says so.
    pub fn submit_time(&mut self, contest: Contest, time: Duration) -> bool {
        let is_best =
            self.best_time(contest).is_none_or(|best| time.as_millis() < best.as_millis());
        if is_best {
            self.best_times_ms.insert(contest.key(), time.as_millis() as u64);
        }
        is_best
    }

    /// Changes settings, and notes the time of each change for [`join_stored`](Self::join_stored).
    pub fn change_settings(&mut self, now_ms: u64, change: impl FnOnce(&mut Settings)) {
        let before = json::leaves(&self.settings);
        change(&mut self.settings);
        for (pointer, value) in json::leaves(&self.settings) {
            if before.get(&pointer) != Some(&value) {
                let changed_ms = self.settings_changed_ms.entry(pointer).or_default();
                *changed_ms = now_ms.max(changed_ms.saturating_add(1));
            }
        }
    }

    /// Takes in the progress of another save, as an import does. Settings stay.
    pub fn join(&mut self, mut other: Self) {
        for game in GameName::ALL {
            let (own, theirs) = (self.progress_mut(game), std::mem::take(other.progress_mut(game)));
            own.unfinished.join(theirs.unfinished);
            own.log.join(theirs.log);
            own.daily.join(theirs.daily, game.better());
            own.tries.join(theirs.tries);
            own.journey.join(theirs.journey, game.better());
            own.puzzles.join(theirs.puzzles);
            format_1::drop_games_won_elsewhere(own);
        }
        join_maps(&mut self.best_scores, other.best_scores, GameName::Swap.better());
        join_maps(&mut self.best_times_ms, other.best_times_ms, GameName::Stack.better());
        self.daily_climbs.join(other.daily_climbs);
        self.market = self.market.max(other.market);
        self.achievements.extend(other.achievements);
        self.library.join(other.library);
        json::join(&mut self.unknown, other.unknown);
    }

    /// Takes in what another window has stored: its progress, and each setting that was not chosen
    /// later here.
    pub fn join_stored(&mut self, stored: Self) {
        let mut settings = serde_json::to_value(&stored.settings).unwrap_or_default();
        for (pointer, value) in json::leaves(&self.settings) {
            if self.settings_changed_ms.get(&pointer) > stored.settings_changed_ms.get(&pointer)
                && let Some(setting) = settings.pointer_mut(&pointer)
            {
                *setting = value;
            }
        }
        if let Ok(settings) = serde_json::from_value(settings) {
            self.settings = settings;
        }
        join_maps(&mut self.settings_changed_ms, stored.settings_changed_ms.clone(), u64::max);
        // Only a later release changes its own keys, so the stored values are the newest.
        let mut unknown = stored.unknown.clone();
        self.join(stored);
        json::fill_in(&mut unknown, &self.unknown);
        self.unknown = unknown;
    }
}

/// Adds `theirs` to `ours`. Where both have a key, `choose` gives its value.
fn join_maps<Key: Ord, Value: Copy>(
    ours: &mut BTreeMap<Key, Value>,
    theirs: BTreeMap<Key, Value>,
    choose: fn(Value, Value) -> Value,
) {
    for (key, value) in theirs {
        ours.entry(key).and_modify(|own| *own = choose(*own, value)).or_insert(value);
    }
}
