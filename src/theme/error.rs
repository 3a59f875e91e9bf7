//! Why a theme, or one file of it, cannot be used.

use std::path::PathBuf;
use std::{fmt, io};

use super::decode::SIDE_LIMIT;
use super::files::SIZE_LIMIT;
use crate::engine::audio::DecodeError;
use crate::rules::FileError;

#[derive(Debug, thiserror::Error)]
pub enum ThemeError {
    #[error("the theme folder {} does not exist", .0.display())]
    NoFolder(PathBuf),
    #[error("{} is a file; a theme is a folder", .0.display())]
    NotAFolder(PathBuf),
    #[error("the theme folder cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("{file}: {mistake}")]
    Manifest { file: String, mistake: FileError },
    #[error(
        "the theme folder holds nothing usable: no PNG or JPEG picture and no Ogg Vorbis sound{}",
        indented(.0)
    )]
    NothingUsable(Vec<Skipped>),
}

fn indented(skipped: &[Skipped]) -> String {
    skipped.iter().map(|skipped| format!("\n  {skipped}")).collect()
}

/// A file that was left out. It prints as its name and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// Relative to the theme's folder, with `/` between the parts.
    pub file: String,
    pub cause: Cause,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.file, self.cause)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("theme.toml names it, but the folder has no such file")]
    Missing,
    #[error("cannot be read: {0}")]
    Unreadable(String),
    #[error("the file is over the limit of {} MB", SIZE_LIMIT >> 20)]
    FileTooLarge,
    #[error("{0} pictures cannot be read; save it as PNG or JPEG")]
    OtherFormat(&'static str),
    #[error("not a PNG or JPEG picture")]
    NotAPicture,
    #[error("the picture is {width} x {height} px; the limit is {SIDE_LIMIT} px a side")]
    PictureTooLarge { width: u32, height: u32 },
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    #[error("the picture is wholly transparent")]
    Blank,
    #[error("the same picture as {0}, so two kinds would look alike")]
    SameAs(String),
    #[error("no music or effect has this name; rename it, or list it in theme.toml")]
    UnknownSound,
    #[error(transparent)]
    Sound(#[from] DecodeError),
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}
