//! Days of the calendar, with no time and no zone.

use std::fmt;
use std::str::FromStr;

use time::Month;

use crate::rules::ParseError;

const SECONDS_A_DAY: i64 = 86_400;
/// The Julian day of 1970-01-01.
const UNIX_EPOCH: i64 = 2_440_588;

/// A day of the week. `as usize` counts from 0 on Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl Weekday {
    /// Every weekday, from Monday.
    pub const ALL: [Self; 7] = [
        Self::Monday,
        Self::Tuesday,
        Self::Wednesday,
        Self::Thursday,
        Self::Friday,
        Self::Saturday,
        Self::Sunday,
    ];
}

/// A Gregorian date in the years 2000 to 9999. It prints and parses as `YYYY-MM-DD`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(time::Date);

impl Date {
    /// 2000-01-01.
    pub const MIN: Self = Self::new(2000, 1, 1).expect("a date");
    /// 9999-12-31.
    pub const MAX: Self = Self::new(9999, 12, 31).expect("a date");

    /// The date, if there is such a one. Months and days count from 1.
    pub const fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        if !matches!((year, month), (2000..=9999, 1..=12)) {
            return None;
        }
        match time::Date::from_calendar_date(year as i32, Month::January.nth_next(month - 1), day) {
            Ok(date) => Some(Self(date)),
            Err(_) => None,
        }
    }

    /// The local date at a Unix time, in a zone that is `utc_offset_seconds` ahead of UTC.
    ///
    /// A clock set outside the range gives [`MIN`](Self::MIN) or [`MAX`](Self::MAX).
    pub fn from_unix(seconds: i64, utc_offset_seconds: i32) -> Self {
        let days = seconds.saturating_add(utc_offset_seconds.into()).div_euclid(SECONDS_A_DAY);
        let nearest =
            if days < Self::MIN.julian_day() - UNIX_EPOCH { Self::MIN } else { Self::MAX };
        Self::from_julian_day(UNIX_EPOCH + days).unwrap_or(nearest)
    }

    /// From 2000 to 9999.
    pub fn year(self) -> u16 {
        self.0.year() as u16
    }

    /// From 1 to 12.
    pub fn month(self) -> u8 {
        self.0.month().into()
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u8 {
        self.0.day()
    }

    /// The day of the week.
    pub fn weekday(self) -> Weekday {
        Weekday::ALL[usize::from(self.0.weekday().number_days_from_monday())]
    }

    /// The date so many days later, or earlier if `days` is negative, if that is in range.
    pub fn add_days(self, days: i32) -> Option<Self> {
        Self::from_julian_day(self.julian_day() + i64::from(days))
    }

    /// How many days this is after `other`. It is negative if this is before.
    pub fn days_since(self, other: Self) -> i32 {
        (self.julian_day() - other.julian_day()) as i32
    }

    /// The first day of this month.
    #[must_use]
    pub fn first_of_month(self) -> Self {
        self.0.replace_day(1).map_or(self, Self)
    }

    /// How many days this month has.
    pub fn days_in_month(self) -> u8 {
        self.0.month().length(self.0.year())
    }

    /// The first day of the month before, if that is in range.
    pub fn previous_month(self) -> Option<Self> {
        self.first_of_month().add_days(-1).map(Self::first_of_month)
    }

    /// The first day of the month after, if that is in range.
    pub fn next_month(self) -> Option<Self> {
        self.first_of_month().add_days(self.days_in_month().into())
    }

    fn julian_day(self) -> i64 {
        self.0.to_julian_day().into()
    }

    fn from_julian_day(day: i64) -> Option<Self> {
        let date = Self(time::Date::from_julian_day(day.try_into().ok()?).ok()?);
        (Self::MIN..=Self::MAX).contains(&date).then_some(date)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

impl fmt::Debug for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Date {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let parse = || {
            let (year, rest) = text.trim().split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        let expected = "a date: YYYY-MM-DD, a day that exists in the years 2000 to 9999";
        parse().ok_or_else(|| ParseError::new(text, expected))
    }
}
