//! What the game remembers between runs: settings, records, statistics and games in progress.

mod contest;
mod days;
mod journey;
mod keeper;
mod log;
mod settings;
mod slot;

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use contest::{Contest, StackWay, SwapWay};
pub use days::{DayResult, Days};
pub use journey::Journey;
pub use keeper::{Keeper, Storage, Trouble};
pub use log::{Ended, Log, Totals};
pub use settings::{DisplaySettings, Speed, VolumeSettings, WindowSettings};
pub use slot::{GameId, Origin, SavedGame, Slot};

use crate::assets::Language;
use crate::rules::daily::Date;
use crate::rules::{Mode, Record};

const FORMAT: u64 = 1;
/// Room for four games at the limit of a level file.
pub const IMPORT_SIZE_LIMIT: usize = 20 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    format: u64,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub volume: VolumeSettings,
    pub hints: bool,
    pub display: DisplaySettings,
    pub window: WindowSettings,
    pub swap: LastChoice<SwapWay>,
    pub stack: LastChoice<StackWay>,
    pub relaxed: bool,
    /// Swap's, by [`Contest`] key.
    best_scores: BTreeMap<String, u64>,
    /// Stack's, by [`Contest`] key.
    best_times_ms: BTreeMap<String, u64>,
    swap_progress: Progress,
    stack_progress: Progress,
    /// The web address that links are made from, outside a browser.
    pub site: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameName {
    Swap,
    Stack,
}

impl GameName {
    pub const ALL: [Self; 2] = [Self::Swap, Self::Stack];

    pub fn of(record: &Record) -> Self {
        match record {
            Record::Swap(_) => Self::Swap,
            Record::Stack(_) => Self::Stack,
        }
    }

    /// Picks the better of two figures: the higher score, or the shorter time.
    fn better(self) -> fn(u64, u64) -> u64 {
        match self {
            Self::Swap => u64::max,
            Self::Stack => u64::min,
        }
    }
}

/// All that one of the games remembers of play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub games: Slot,
    pub log: Log,
    pub daily: Days,
    pub journey: Journey,
}

/// All that is sure to be the same in a newer release's file.
#[derive(Deserialize)]
struct Header {
    format: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastChoice<Way: Default> {
    pub way: Way,
    #[serde(with = "as_text")]
    pub mode: Mode,
}

#[derive(Debug, thiserror::Error)]
pub enum ProfileError {
    #[error("it is from a newer release (format {0})")]
    Newer(u64),
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it is over the limit of {} MB", IMPORT_SIZE_LIMIT >> 20)]
    TooLarge,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            format: FORMAT,
            language: None,
            volume: VolumeSettings::default(),
            hints: true,
            display: DisplaySettings::default(),
            window: WindowSettings::default(),
            swap: LastChoice::default(),
            stack: LastChoice { mode: Mode::Easy, ..LastChoice::default() },
            relaxed: false,
            best_scores: BTreeMap::new(),
            best_times_ms: BTreeMap::new(),
            swap_progress: Progress::default(),
            stack_progress: Progress::default(),
            site: None,
        }
    }
}

impl Profile {
    pub fn from_json(bytes: &[u8]) -> Result<Self, ProfileError> {
        let damaged = |error: serde_json::Error| ProfileError::Damaged(error.to_string());

        let bytes = without_mark(bytes);
        match serde_json::from_slice(bytes).map_err(damaged)? {
            Header { format: FORMAT } => {
                serde_json::from_slice::<Self>(bytes).map_err(damaged)?.checked()
            }
            Header { format: 0 } => Err(ProfileError::Damaged("there is no format 0".to_owned())),
            Header { format } => Err(ProfileError::Newer(format)),
        }
    }

    /// Reads exported progress, which may have come from anywhere.
    pub fn import(bytes: &[u8]) -> Result<Self, ProfileError> {
        if bytes.len() > IMPORT_SIZE_LIMIT {
            Err(ProfileError::TooLarge)
        } else {
            Self::from_json(bytes)
        }
    }

    /// Whether a file seems meant as exported progress, and not as a level or a code.
    pub fn is_export(bytes: &[u8]) -> bool {
        without_mark(bytes).trim_ascii_start().starts_with(b"{")
    }

    /// Makes sure that every saved game replays, so that none can fail when it is wanted.
    fn checked(self) -> Result<Self, ProfileError> {
        for name in GameName::ALL {
            for saved in self.progress(name).games.games() {
                let record = saved
                    .record()
                    .map_err(|error| ProfileError::Damaged(format!("a saved game: {error}")))?;
                if GameName::of(&record) != name {
                    return Err(ProfileError::Damaged(
                        "a saved game is in the other game's place".to_owned(),
                    ));
                }
            }
        }
        Ok(self)
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(self)
    }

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

    /// The game in progress that was played last, of either kind.
    pub fn latest_game(&self) -> Option<(GameName, &SavedGame)> {
        let saved = GameName::ALL
            .into_iter()
            .filter_map(|name| Some((name, self.progress(name).games.current.as_ref()?)));
        saved.max_by_key(|&(name, _)| self.progress(name).games.changed_ms())
    }

    pub fn submit_daily(&mut self, game: GameName, date: Date, result: DayResult) {
        self.progress_mut(game).daily.add(date, result, game.better());
    }

    /// Enters a win of a Journey level. One that had help has no figure.
    pub fn submit_level(&mut self, game: GameName, level: &str, stars: u8, figure: Option<u64>) {
        self.progress_mut(game).journey.add(level, stars, figure, game.better());
    }

    pub fn best_score(&self, contest: Contest) -> Option<u64> {
        self.best_scores.get(&contest.key()).copied()
    }

    pub fn best_time(&self, contest: Contest) -> Option<Duration> {
        self.best_times_ms.get(&contest.key()).copied().map(Duration::from_millis)
    }

    /// Keeps a score if it is a new best, and says so. A tie is none, and nor is nothing.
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

    /// Takes in the progress of another copy: a second window's, or an imported one. Settings stay.
    pub fn merge(&mut self, mut other: Self) {
        for game in GameName::ALL {
            let (own, theirs) = (self.progress_mut(game), std::mem::take(other.progress_mut(game)));
            own.log.merge(theirs.log);
            own.daily.merge(theirs.daily, game.better());
            own.journey.merge(theirs.journey, game.better());
            own.games.merge(theirs.games, |id| own.log.has(id));
        }
        keep_better(&mut self.best_scores, other.best_scores, GameName::Swap.better());
        keep_better(&mut self.best_times_ms, other.best_times_ms, GameName::Stack.better());
    }
}

fn keep_better(
    ours: &mut BTreeMap<String, u64>,
    theirs: BTreeMap<String, u64>,
    better: fn(u64, u64) -> u64,
) {
    for (key, value) in theirs {
        ours.entry(key).and_modify(|own| *own = better(*own, value)).or_insert(value);
    }
}

/// An editor may have added a byte-order mark.
fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Writes a value as it prints, which keeps serde's traits out of the rules' public types.
mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(
        value: &impl Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
