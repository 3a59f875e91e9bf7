//! A profile as a JSON file.

use serde::Deserialize;
use serde_json::Value;

use super::{GameName, LevelLibrary, Profile, format_1, json};
use crate::rules::text::{self, NOT_UTF8};
use crate::rules::{CodeError, OpenError, Opening};

pub(super) const FORMAT: u64 = 2;
/// Twice what the unfinished games of one save may take together.
pub const IMPORT_SIZE_LIMIT: usize = 128 << 20;

#[derive(Clone, Debug, thiserror::Error)]
pub enum ProfileError {
    #[error("it is from a newer release (format {0})")]
    Newer(u64),
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("line {0}: {NOT_UTF8}")]
    NotUtf8(usize),
    #[error("it holds no progress of Tercet")]
    NotProgress,
    #[error("it is a level, not exported progress; `tercet play` opens it")]
    Level,
    #[error("it is over the limit of {} MB", IMPORT_SIZE_LIMIT >> 20)]
    TooLarge,
}

fn damaged(cause: impl ToString) -> ProfileError {
    ProfileError::Damaged(cause.to_string())
}

impl Profile {
    /// Reads a save of this format or an older one. Parts that cannot be read are left out, and
    /// their paths come with the profile.
    pub fn from_json(bytes: &[u8]) -> Result<(Self, Vec<String>), ProfileError> {
        let (text, _) = text::decode_lossy(bytes);
        let Value::Object(mut object) = serde_json::from_str(&text).map_err(damaged)? else {
            return Err(ProfileError::NotProgress);
        };
        let mut bad_parts = match object.remove("format").as_ref().and_then(Value::as_u64) {
            None | Some(0) => return Err(ProfileError::NotProgress),
            Some(1) => format_1::migrate(&mut object),
            Some(FORMAT) => Vec::new(),
            Some(newer) => return Err(ProfileError::Newer(newer)),
        };
        let library = object.remove("library");
        let library = library.map(|entries| LevelLibrary::from_json(entries, &mut bad_parts));
        bad_parts.extend(json::remove_bad_parts::<Self>(&mut object));
        let mut profile = Self::deserialize(&object).map_err(damaged)?;
        let known = json::to_object(&profile);
        if library.is_none() && !object.keys().any(|key| known.contains_key(key)) {
            let unreadable = bad_parts.first().map(|part| damaged(format!("at {part}")));
            return Err(unreadable.unwrap_or(ProfileError::NotProgress));
        }
        profile.library = library.unwrap_or_default();
        profile.unknown = json::unknown(object, &known);
        for game in GameName::ALL {
            profile.progress_mut(game).unfinished.tidy();
        }
        Ok((profile, bad_parts))
    }

    /// Like [`from_json`](Self::from_json), for a file that may have come from anywhere.
    pub fn import(bytes: &[u8]) -> Result<(Self, Vec<String>), ProfileError> {
        if bytes.len() > IMPORT_SIZE_LIMIT {
            return Err(ProfileError::TooLarge);
        }
        let is_level = || {
            let no_level = [CodeError::NoCode, CodeError::TooLarge].map(OpenError::Code);
            !Self::is_export(bytes) && !Opening::new(bytes).is_err_and(|it| no_level.contains(&it))
        };
        let decoded = text::decode(bytes).map_err(|error| ProfileError::NotUtf8(error.line));
        decoded
            .and_then(|_| Self::from_json(bytes))
            .map_err(|error| if is_level() { ProfileError::Level } else { error })
    }

    /// Whether a file seems meant as exported progress, and not as a level or a code.
    pub fn is_export(bytes: &[u8]) -> bool {
        text::decode_lossy(&bytes[..bytes.len().min(1024)])
            .0
            .trim_start_matches(['\0', ' ', '\t', '\r', '\n'])
            .starts_with('{')
    }

    pub fn to_json(&self) -> String {
        let mut object = json::to_object(self);
        object.insert("format".to_owned(), FORMAT.into());
        if !self.library.is_blank() {
            object.insert("library".to_owned(), self.library.to_json());
        }
        json::fill_in(&mut object, &self.unknown);
        Value::Object(object).to_string()
    }
}
