//! Deals a level from a player's choices.

use super::layout::Layout;
use super::level::{KINDS, MOVE_LIMITS, SECONDS, SIDES};
use super::stars::measured_marks;
use super::{Level, Swap, Way};
use crate::rules::{MAX_SEED, Mode, OptionError, Rules};

/// The choices that a level is dealt from. Start from the default and set what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Sets the number of kinds: 4, 5, 6 or 7 from easy to expert.
    pub mode: Mode,
    /// Up to [`MAX_SEED`]. The same options deal the same level on every platform.
    pub seed: u64,
    /// From 3 to 8, in place of the mode's number.
    pub kinds: Option<u32>,
    /// From 3 to 16; 9 by default.
    pub rows: u32,
    /// From 3 to 16; 7 by default.
    pub columns: u32,
    /// What ends the game.
    pub way: Way,
    /// Lets any two neighbours be swapped, run or no run.
    pub free_moves: bool,
    /// Leaves the level with the default star marks, in place of those that the bots' scores give.
    pub default_stars: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            seed: 0,
            kinds: None,
            rows: 9,
            columns: 7,
            way: Way::default(),
            free_moves: false,
            default_stars: false,
        }
    }
}

impl Options {
    /// A level whose board has no run, and a swap that makes one.
    pub fn deal(&self) -> Result<Level, OptionError> {
        let rows = OptionError::check("rows", self.rows, SIDES)? as u8;
        let columns = OptionError::check("columns", self.columns, SIDES)? as u8;
        match self.way {
            Way::Timed { seconds } => _ = OptionError::check("duration", seconds, SECONDS)?,
            Way::Moves { limit } => _ = OptionError::check("move-limit", limit, MOVE_LIMITS)?,
            Way::Zen => {}
        }
        let seed = OptionError::check("seed", self.seed, 0..=MAX_SEED)?;
        let kinds = OptionError::check("kinds", self.kinds_in_play(), KINDS)? as u8;
        let blank = Level::new(Layout::all_random(rows, columns), kinds, self.way, seed);
        let layout = Swap::start(&blank).board().layout();
        let stars = measured_marks(&blank).filter(|_| !self.default_stars);
        Ok(Level { layout, stars, free_moves: self.free_moves, ..blank })
    }

    /// Whether this differs from its mode's standard games, so that scores do not compare.
    pub fn is_custom(&self) -> bool {
        let standard = Self { mode: self.mode, ..Self::default() };
        self.kinds_in_play() != standard.kinds_in_play()
            || (self.rows, self.columns) != (standard.rows, standard.columns)
            || ![Way::TIMED, Way::MOVES, Way::Zen].contains(&self.way)
            || self.free_moves
    }

    pub(crate) fn kinds_in_play(&self) -> u32 {
        self.kinds.unwrap_or(match self.mode {
            Mode::Easy => 4,
            Mode::Normal => 5,
            Mode::Hard => 6,
            Mode::Expert => 7,
        })
    }
}
