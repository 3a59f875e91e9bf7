//! Invitations: share codes that name a level in place of holding it, or that carry the sender's
//! game as a challenge.

mod challenge;
mod code;

pub use challenge::{CHALLENGE_MOVE_LIMIT, Challenge};

use super::code::{VERSION, pack, unpack};
use super::daily::{Date, Stage};
use super::file::as_typed;
use super::{CodeError, Opening, Record};

/// A level that every copy of the game has, or can deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelName {
    /// That date's daily Swap.
    SwapDaily(Date),
    /// That date's daily Stack.
    StackDaily(Date),
    /// A stage of that date's Climb.
    DailyClimb(Date, Stage),
    /// A written level of Swap's Journey, by the name that its progress is saved under.
    SwapJourney(String),
    /// The same for Stack.
    StackJourney(String),
}

/// The level of an [`Invitation`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InvitedLevel {
    /// The receiver's game finds it.
    Named(LevelName),
    /// The code holds it.
    Carried(CarriedLevel),
}

/// A level as a share code packs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CarriedLevel(Vec<u8>);

impl CarriedLevel {
    /// The job that checks the level and gives it.
    pub fn open(&self) -> Result<Opening, CodeError> {
        Ok(Opening::of_code(unpack(VERSION, &self.0)?, 1))
    }
}

/// A level to play, and perhaps a game of it to beat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// What is to be played.
    pub level: InvitedLevel,
    /// The sender's game.
    pub challenge: Option<Challenge>,
}

impl Invitation {
    /// An invitation to a level, with no game to beat.
    pub fn to(name: LevelName) -> Self {
        Self { level: InvitedLevel::Named(name), challenge: None }
    }

    /// A challenge to beat `game`. Its level is carried unless it has a `name`.
    pub fn to_beat(game: &Record, name: Option<LevelName>) -> Option<Self> {
        let challenge = Some(Challenge::of(game, name.as_ref())?);
        let carried = || InvitedLevel::Carried(CarriedLevel(pack(&game.without_moves())));
        Some(Self { level: name.map_or_else(carried, InvitedLevel::Named), challenge })
    }

    /// Reads a share code, alone or anywhere in a link or a message. No move is played yet.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        code::read(text)
    }

    /// As [`from_code`](Self::from_code), from pasted text or a dropped file.
    pub fn open(bytes: &[u8]) -> Result<Self, CodeError> {
        Self::from_code(&as_typed(bytes).map_err(|_| CodeError::TooLarge)?)
    }

    /// The share code that [`from_code`](Self::from_code) turns back into this.
    pub fn to_code(&self) -> String {
        code::write(self)
    }

    /// The name of its level, unless it carries the level.
    pub fn name(&self) -> Option<&LevelName> {
        match &self.level {
            InvitedLevel::Named(name) => Some(name),
            InvitedLevel::Carried(_) => None,
        }
    }
}
