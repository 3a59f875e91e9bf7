//! What Tercet adds to the engine's runner: loading, sound, saves, gamepads and screen readers.

pub mod gamepad;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
mod scene;
#[cfg(target_arch = "wasm32")]
mod web;

use crate::save::WallClock;

#[cfg(not(target_arch = "wasm32"))]
pub fn wall_clock() -> WallClock {
    let now = chrono::Local::now();
    WallClock::new(now.timestamp_millis().max(0).unsigned_abs(), now.offset().local_minus_utc())
}

#[cfg(target_arch = "wasm32")]
pub fn wall_clock() -> WallClock {
    let now = js_sys::Date::new_0();
    WallClock::new(now.get_time() as u64, (-60.0 * now.get_timezone_offset()) as i32)
}
