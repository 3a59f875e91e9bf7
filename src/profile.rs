//! What the game remembers between runs: settings, the last choices and the records.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::assets::Language;
use crate::audio::Volumes;
use crate::rules::Mode;

const FORMAT: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    format: u64,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub volume: VolumeSettings,
    pub hints: bool,
    pub swap: LastChoice<SwapWay>,
    pub stack: LastChoice<StackWay>,
    pub relaxed: bool,
    /// Swap's, by [`Contest`] key.
    best_scores: BTreeMap<String, u64>,
    /// Stack's, by [`Contest`] key.
    best_times_ms: BTreeMap<String, u64>,
}

/// Percentages.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct VolumeSettings {
    pub master: u8,
    pub music: u8,
    pub effects: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastChoice<Way: Default> {
    pub way: Way,
    #[serde(with = "mode_by_name")]
    pub mode: Mode,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SwapWay {
    #[default]
    Timed,
    Moves,
    Zen,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StackWay {
    #[default]
    Classic,
    Trap,
    Climb,
}

/// A standard game, whose results compare with one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Swap(SwapWay, Mode),
    Stack(StackWay, Mode),
}

impl Contest {
    fn key(self) -> String {
        let (way, mode) = match self {
            Self::Swap(SwapWay::Timed, mode) => ("timed", mode),
            Self::Swap(SwapWay::Moves, mode) => ("moves", mode),
            Self::Swap(SwapWay::Zen, mode) => ("zen", mode),
            Self::Stack(StackWay::Classic, mode) => ("classic", mode),
            Self::Stack(StackWay::Trap, mode) => ("trap", mode),
            Self::Stack(StackWay::Climb, _) => return "climb".to_owned(),
        };
        format!("{way}-{mode}")
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ProfileError {
    #[error("it is from a newer release (format {0})")]
    Newer(u64),
    #[error("it is damaged ({0})")]
    Damaged(String),
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            format: FORMAT,
            language: None,
            volume: VolumeSettings::default(),
            hints: true,
            swap: LastChoice::default(),
            stack: LastChoice { mode: Mode::Easy, ..LastChoice::default() },
            relaxed: false,
            best_scores: BTreeMap::new(),
            best_times_ms: BTreeMap::new(),
        }
    }
}

impl Profile {
    pub fn from_json(bytes: &[u8]) -> Result<Self, ProfileError> {
        let damaged = |error: serde_json::Error| ProfileError::Damaged(error.to_string());
        let value: serde_json::Value = serde_json::from_slice(bytes).map_err(damaged)?;
        match value.get("format").and_then(serde_json::Value::as_u64) {
            Some(FORMAT) => serde_json::from_value(value).map_err(damaged),
            Some(format) if format > FORMAT => Err(ProfileError::Newer(format)),
            _ => Err(ProfileError::Damaged("it names no format".to_owned())),
        }
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string_pretty(self)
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

    /// Takes any better records from another copy, such as one that a second window saved.
    pub fn merge_records(&mut self, other: Self) {
        let merge = |ours: &mut BTreeMap<String, u64>,
                     theirs: BTreeMap<_, _>,
                     better: fn(u64, u64) -> u64| {
            for (key, value) in theirs {
                ours.entry(key).and_modify(|own| *own = better(*own, value)).or_insert(value);
            }
        };
        merge(&mut self.best_scores, other.best_scores, u64::max);
        merge(&mut self.best_times_ms, other.best_times_ms, u64::min);
    }
}

impl Default for VolumeSettings {
    fn default() -> Self {
        Self { master: 90, music: 90, effects: 90 }
    }
}

impl From<VolumeSettings> for Volumes {
    fn from(settings: VolumeSettings) -> Self {
        let part = |percent: u8| f32::from(percent.min(100)) / 100.0;
        Self {
            master: part(settings.master),
            music: part(settings.music),
            effects: part(settings.effects),
        }
    }
}

/// Keeps serde's traits out of the rules' public types.
mod mode_by_name {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::rules::Mode;

    pub fn serialize<S: Serializer>(mode: &Mode, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(mode.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Mode, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
