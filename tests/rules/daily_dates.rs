//! The calendar behind the daily puzzles.

use tercet::rules::daily::{Date, Weekday};

const HOUR: i32 = 3600;
/// 2027-01-01 at 00:00 UTC.
const NEW_YEAR: i64 = 1_798_761_600;

pub fn date(text: &str) -> Date {
    text.parse().expect("a date")
}

#[test]
fn the_date_turns_at_local_midnight_in_every_zone() {
    for offset in (-12 * HOUR..=14 * HOUR).step_by(900) {
        let midnight = NEW_YEAR - i64::from(offset);
        assert_eq!(Date::from_unix(midnight - 1, offset), date("2026-12-31"));
        assert_eq!(Date::from_unix(midnight, offset), date("2027-01-01"));
        assert_eq!(Date::from_unix(midnight + 86_399, offset), date("2027-01-01"));
    }
}

#[test]
fn one_moment_can_fall_on_three_dates() {
    let half_past_ten = NEW_YEAR + 37_800;
    assert_eq!(
        [-11, 0, 14].map(|hours| Date::from_unix(half_past_ten, hours * HOUR)),
        ["2026-12-31", "2027-01-01", "2027-01-02"].map(date)
    );
}

#[test]
fn a_wild_clock_gives_the_nearest_date() {
    assert_eq!(Date::from_unix(0, 0), Date::MIN);
    assert_eq!(Date::from_unix(i64::MIN, i32::MIN), Date::MIN);
    assert_eq!(Date::from_unix(i64::MAX, i32::MAX), Date::MAX);
}

#[test]
fn leap_days_follow_the_gregorian_rule() {
    for (year, days) in [(2000, 29), (2027, 28), (2028, 29), (2100, 28), (2400, 29)] {
        let february = Date::new(year, 2, 1).expect("a date");
        assert_eq!(february.days_in_month(), days);
        assert_eq!(Date::new(year, 2, 29).is_some(), days == 29);
        assert_eq!(february.add_days(days.into()), Date::new(year, 3, 1));
    }
    assert_eq!(Date::from_unix(1_835_395_200, 0), date("2028-02-29"));
}

#[test]
fn months_and_days_step_until_the_range_ends() {
    let day = date("2027-01-31");
    assert_eq!((day.year(), day.month(), day.day(), day.weekday()), (2027, 1, 31, Weekday::Sunday));
    assert_eq!(day.first_of_month(), date("2027-01-01"));
    assert_eq!(day.previous_month(), Some(date("2026-12-01")));
    assert_eq!(day.next_month(), Some(date("2027-02-01")));
    assert_eq!(day.add_days(-31), Some(date("2026-12-31")));
    assert_eq!(date("2026-12-31").days_since(day), -31);
    assert_eq!([Date::MIN.previous_month(), Date::MIN.add_days(-1)], [None; 2]);
    assert_eq!([Date::MAX.next_month(), Date::MAX.add_days(1), day.add_days(i32::MAX)], [None; 3]);
}

#[test]
fn dates_print_and_parse_with_the_year_first() {
    assert_eq!(date(" 2027-3-4 ").to_string(), "2027-03-04");
    for text in
        ["", "2027-02-29", "2027-13-01", "2027-00-01", "1999-12-31", "04-03-2027", "2027-03"]
    {
        assert_eq!(
            text.parse::<Date>().expect_err("no date").to_string(),
            format!(
                "`{text}` is not a date: YYYY-MM-DD, a day that exists in the years 2000 to 9999"
            )
        );
    }
}
