//! Processor time where the system offers it, so that other programs sway the figures less.

/// Measures from when it was started.
pub struct Stopwatch(f64);

impl Stopwatch {
    pub fn start() -> Self {
        Self(now_ms())
    }

    pub fn ms(&self) -> f64 {
        now_ms() - self.0
    }
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[allow(unsafe_code)]
fn now_ms() -> f64 {
    const CLOCK_THREAD_CPUTIME_ID: i32 = 3;
    unsafe extern "C" {
        // It writes only a `timespec`, which is two 64-bit integers on these targets.
        safe fn clock_gettime(clock: i32, time: &mut [i64; 2]) -> i32;
    }
    let mut time = [0; 2];
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &mut time);
    time[0] as f64 * 1e3 + time[1] as f64 / 1e6
}

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
fn now_ms() -> f64 {
    use std::time::Instant;
    static FIRST: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);
    FIRST.elapsed().as_secs_f64() * 1e3
}
