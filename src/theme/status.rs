//! The player's theme as Settings shows it, and what Settings may ask of the platform.

use std::time::Duration;

use super::{Skipped, ThemeError, explain_all};
use crate::assets::Strings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeRequest {
    ChooseFolder,
    /// A zip, or loose pictures and sounds.
    ChooseFiles,
    TurnOn,
    TurnOff,
    Forget,
}

/// Tells one reading of a theme from the next, so that only the latest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(crate) u32);

pub struct Loading {
    pub name: String,
    /// By the app's clock.
    pub since: Duration,
    /// False for a remembered theme, which comes on without a word.
    pub is_new: bool,
}

#[derive(Default)]
pub struct ThemeStatus {
    /// Of the theme that is on, or that can be turned on.
    pub name: Option<String>,
    pub is_on: bool,
    pub loading: Option<Loading>,
    pub latest: Ticket,
    /// What the last reading left out.
    pub skipped: Vec<Skipped>,
    /// Why the last reading failed, if it did.
    pub refusal: Option<ThemeError>,
}

impl ThemeStatus {
    /// What went wrong in the last reading, a line at a time.
    pub fn report(&self, strings: &Strings) -> Vec<String> {
        match &self.refusal {
            Some(refusal) => refusal.explain(strings),
            None => explain_all(&self.skipped, strings),
        }
    }
}
