//! Why a share code was refused.

use std::fmt::Display;

use crate::rules::file::IS_A_PACK;
use crate::rules::{FILE_SIZE_LIMIT, MOVE_LIMIT};

/// Why text did not give a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// Nothing in the text looks like a share code.
    #[error("there is no share code in the text")]
    NoCode,
    /// The code was cut short or mistyped.
    #[error("the share code is cut short or mistyped; copy all of it again")]
    Damaged,
    /// The code is whole, in a version that this release does not know.
    #[error("the share code is from a newer release; update the game to open it")]
    Newer,
    /// The text or the unpacked code is over [`FILE_SIZE_LIMIT`], or the game is over
    /// [`MOVE_LIMIT`].
    #[error("it is over the limit of {} MB or of {MOVE_LIMIT} moves", FILE_SIZE_LIMIT >> 20)]
    TooLarge,
    /// The code is whole, but its level or its moves break the rules. The text says how, in English.
    #[error("the share code holds no valid level: {0}")]
    InvalidLevel(String),
    /// The code holds a [pack](crate::rules::pack), and one level was asked for.
    #[error("{IS_A_PACK}")]
    Pack,
    /// The code names its level or holds a challenge, so only the game can open it.
    #[error(
        "the share code is a challenge or names its level; open it in the game, or with `tercet play`"
    )]
    Invitation,
}

impl CodeError {
    pub(crate) fn invalid(reason: impl Display) -> Self {
        Self::InvalidLevel(reason.to_string())
    }
}
