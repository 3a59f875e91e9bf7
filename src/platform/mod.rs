//! What Tercet adds to the engine's runner: loading, sound, saves, gamepads and screen readers.

pub mod gamepad;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
pub mod picture;
mod scene;
#[cfg(target_arch = "wasm32")]
mod web;

use crate::save::WallClock;

#[cfg(not(target_arch = "wasm32"))]
pub fn wall_clock() -> WallClock {
    wall_clock_at(std::time::SystemTime::now())
}

/// `chrono::Local::now` would panic with the system's clock before 1970.
#[cfg(not(target_arch = "wasm32"))]
fn wall_clock_at(time: std::time::SystemTime) -> WallClock {
    let now = chrono::DateTime::<chrono::Local>::from(time);
    WallClock::new(now.timestamp_millis().max(0).unsigned_abs(), now.offset().local_minus_utc())
}

#[cfg(target_arch = "wasm32")]
pub fn wall_clock() -> WallClock {
    let now = js_sys::Date::new_0();
    WallClock::new(now.get_time() as u64, (-60.0 * now.get_timezone_offset()) as i32)
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    #[test]
    fn a_clock_before_1970_gives_the_earliest_date() {
        let clock = super::wall_clock_at(UNIX_EPOCH - Duration::from_secs(400_000_000));
        assert_eq!((clock.unix_ms, clock.today.to_string()), (0, "2000-01-01".into()));
    }
}
