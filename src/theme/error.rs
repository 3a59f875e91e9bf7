//! Why a theme, or one file of it, cannot be used, in any language.

use std::fmt;

use super::files::SIZE_LIMIT;
use crate::assets::{Language, Strings, Text};
use crate::engine::audio::{DecodeError, RATES};
use crate::rules::FileError;

/// Of the files that were skipped for one cause, so many are named and the rest counted.
const NAMED_FOR_A_CAUSE: usize = 12;

/// It prints in English.
#[derive(Debug)]
pub enum ThemeError {
    /// The folder or the zip itself, by the name that the player gave.
    Unopened(Skipped),
    Manifest {
        file: String,
        mistake: FileError,
    },
    NothingUsable(Vec<Skipped>),
}

impl ThemeError {
    /// The reason, and then a line for each file that it involves.
    pub fn explain(&self, strings: &Strings) -> Vec<String> {
        match self {
            Self::Unopened(skipped) => vec![skipped.explain(strings)],
            Self::Manifest { file, mistake } => {
                vec![format!("{file}: {}", strings.file_error(mistake))]
            }
            Self::NothingUsable(skipped) => {
                let reason = strings.get(Text::ThemeEmpty).to_owned();
                [vec![reason], explain_all(skipped, strings)].concat()
            }
        }
    }
}

impl fmt::Display for ThemeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(&Strings::new(Language::English)).join("\n  "))
    }
}

impl std::error::Error for ThemeError {}

/// A file or folder that was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// Relative to the theme, with `/` between the parts.
    pub file: String,
    pub cause: Cause,
}

impl Skipped {
    fn explain(&self, strings: &Strings) -> String {
        let why = self.cause.explain(strings);
        strings.fill(Text::ThemeSkipped, &[("what", &self.file), ("why", &why)])
    }
}

/// A line for each file, but only a count for the tail of a long run with one cause.
pub fn explain_all(skipped: &[Skipped], strings: &Strings) -> Vec<String> {
    let kind = |skipped: &Skipped| std::mem::discriminant(&skipped.cause);
    let (mut lines, mut rest) = (Vec::new(), Vec::from_iter(skipped));
    while let Some(first) = rest.first().map(|first| kind(first)) {
        let alike: Vec<_> = rest.extract_if(.., |other| kind(other) == first).collect();
        lines.extend(alike.iter().take(NAMED_FOR_A_CAUSE).map(|one| one.explain(strings)));
        if alike.len() > NAMED_FOR_A_CAUSE {
            let more = alike.len() - NAMED_FOR_A_CAUSE;
            lines.push(strings.count(Text::ThemeSkippedAlike, more as u64));
        }
    }
    lines
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// `theme.toml` names it.
    Missing,
    DoesNotExist,
    /// With the system's words.
    Unreadable(String),
    LinkLeaves,
    FileTooLarge,
    TooManyFiles,
    /// A zip with a password, or with an unusual compression.
    Locked,
    /// With the decoder's words.
    Damaged(String),
    OtherFormat(&'static str),
    NotAPicture,
    BrowserCannotDecode,
    /// Against fingerprinting, the browser gives noise in place of any picture's pixels.
    BrowserScrambles,
    PictureTooLarge {
        width: u32,
        height: u32,
    },
    PictureTooDeep,
    Blank,
    SameAs(String),
    /// The set had a picture for every kind before its turn.
    Surplus,
    /// Too many before it were copies or unusable.
    NotOpened,
    UnknownSound,
    Sound(DecodeError),
    /// A browser decodes music whole, so it must be short enough to hold.
    MusicTooLong {
        minutes: u32,
    },
    /// A picture or a sound whose place another file has.
    Unused,
    OtherFolder,
    OtherFile,
}

impl Cause {
    fn explain(&self, strings: &Strings) -> String {
        let plain = |text| strings.get(text).to_owned();
        match self {
            Self::Missing => plain(Text::ThemeMissing),
            Self::DoesNotExist => plain(Text::ThemeAbsent),
            Self::Unreadable(detail) => strings.about(Text::ThemeUnreadable, detail),
            Self::LinkLeaves => plain(Text::ThemeLinkLeaves),
            Self::FileTooLarge => strings.count(Text::ThemeFileTooLarge, SIZE_LIMIT >> 20),
            Self::TooManyFiles => plain(Text::ThemeTooManyFiles),
            Self::Locked => plain(Text::ThemeLocked),
            Self::Damaged(detail) | Self::Sound(DecodeError::Damaged(detail)) => {
                strings.about(Text::ThemeDamaged, detail)
            }
            Self::OtherFormat(format) => strings.about(Text::ThemeOtherFormat, format),
            Self::NotAPicture => plain(Text::ThemeNotAPicture),
            Self::BrowserCannotDecode => plain(Text::ThemeBrowserCannot),
            Self::BrowserScrambles => plain(Text::ThemeBrowserScrambles),
            Self::PictureTooLarge { width, height } => {
                strings.about(Text::ThemePictureTooLarge, &format!("{width} x {height}"))
            }
            Self::PictureTooDeep => plain(Text::ThemePictureTooDeep),
            Self::Blank => plain(Text::ThemeBlank),
            Self::SameAs(twin) => strings.about(Text::ThemeSameAs, twin),
            Self::Surplus => plain(Text::ThemeSurplus),
            Self::NotOpened => plain(Text::ThemeNotOpened),
            Self::UnknownSound => plain(Text::ThemeUnknownSound),
            Self::Sound(DecodeError::UnknownFormat | DecodeError::UnknownCodec) => {
                plain(Text::ThemeNotASound)
            }
            Self::Sound(DecodeError::Channels(count)) => {
                strings.count(Text::ThemeChannels, *count as u64)
            }
            Self::Sound(DecodeError::Rate(rate)) => {
                let [n, least, most] = [rate, RATES.start(), RATES.end()].map(u32::to_string);
                strings.fill(Text::ThemeRate, &[("n", &n), ("least", &least), ("most", &most)])
            }
            Self::Sound(DecodeError::Truncated | DecodeError::LoopTooLong { .. }) => {
                plain(Text::ThemeCutShort)
            }
            Self::Sound(DecodeError::Empty) => plain(Text::ThemeSilent),
            Self::Sound(DecodeError::TooLong { max_seconds }) => {
                strings.count(Text::ThemeEffectTooLong, *max_seconds)
            }
            Self::Sound(DecodeError::LoopTooShort { .. }) => plain(Text::ThemeMusicTooShort),
            Self::MusicTooLong { minutes } => strings.count(Text::ThemeMusicTooLong, *minutes),
            Self::Unused => plain(Text::ThemeUnused),
            Self::OtherFolder => plain(Text::ThemeOtherFolder),
            Self::OtherFile => plain(Text::ThemeOtherFile),
        }
    }
}

impl From<std::io::Error> for Cause {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::NotFound => Self::DoesNotExist,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

impl From<DecodeError> for Cause {
    fn from(error: DecodeError) -> Self {
        Self::Sound(error)
    }
}
