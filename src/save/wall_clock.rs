//! The date and the time of day.

use crate::rules::daily::Date;

/// The system's clock, which a player may set and which may jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WallClock {
    pub unix_ms: u64,
    pub today: Date,
    utc_offset_seconds: i32,
}

impl WallClock {
    pub fn new(unix_ms: u64, utc_offset_seconds: i32) -> Self {
        let mut clock = Self { unix_ms, today: Date::MIN, utc_offset_seconds };
        clock.today = clock.date_of(unix_ms);
        clock
    }

    /// The local date at a moment.
    pub fn date_of(&self, unix_ms: u64) -> Date {
        Date::from_unix((unix_ms / 1000) as i64, self.utc_offset_seconds)
    }
}

/// Noon on 15 January 2027, until the platform says otherwise. It keeps pictures the same every day.
impl Default for WallClock {
    fn default() -> Self {
        Self::new(1_800_014_400_000, 0)
    }
}
