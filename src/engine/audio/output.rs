//! Keeps a mixer playing on whichever device there is, as devices come and go.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cpal::Stream;
use cpal::traits::StreamTrait;
use web_time::Instant;

use super::device::{self, Health, NoSound};
use super::mixer::Mixer;

const DEFAULT_PERIOD: Duration = Duration::from_millis(10);
const FIRST_RETRY: Duration = Duration::from_millis(500);
const SLOWEST_RETRY: Duration = Duration::from_secs(8);
/// Some hosts report a dead device with a vague error or none, and just stop calling back.
const STALLED_AFTER: Duration = Duration::from_secs(2);
/// A browser calls back a few times and then waits for a gesture, which is no stall.
const PRIMING_CALLBACKS: u64 = 4;

/// Runs a [`Mixer`] on the default sound device. Dropping it ends the sound.
pub struct Output {
    /// Kept outside the stream, so that the music carries on where it was on the next device.
    mixer: Arc<Mutex<Mixer>>,
    period: Duration,
    connection: Option<Connection>,
    next_try: Instant,
    retry_after: Duration,
    notice_given: bool,
    underruns: u64,
}

impl Output {
    /// Opens nothing yet: the first [`maintain`](Self::maintain) does.
    pub fn new(mixer: Mixer) -> Self {
        Self::with_period(mixer, DEFAULT_PERIOD)
    }

    /// Asks for `period` of sound in each callback instead of 10 ms. A browser needs more, because
    /// its callbacks wait for the main thread.
    pub fn with_period(mixer: Mixer, period: Duration) -> Self {
        Self {
            mixer: Arc::new(Mutex::new(mixer)),
            period,
            connection: None,
            next_try: Instant::now(),
            retry_after: FIRST_RETRY,
            notice_given: false,
            underruns: 0,
        }
    }

    /// Opens the device, or replaces a lost one, when a try is due; that may block. Call it several
    /// times a second. Only the first try that fails returns its reason.
    pub fn maintain(&mut self) -> Option<NoSound> {
        let now = Instant::now();
        if let Some(connection) = &mut self.connection {
            self.underruns += connection.health.underruns.swap(0, Ordering::Relaxed);
            if connection.is_alive(now) {
                return None;
            }
            // A device that opens but dies at once is retried as slowly as an absent one.
            if now - connection.opened > SLOWEST_RETRY {
                self.retry_after = FIRST_RETRY;
            }
            self.connection = None;
        }
        if now < self.next_try {
            return None;
        }
        let opened = Connection::open(&self.mixer, self.period);
        self.next_try = Instant::now() + self.retry_after;
        self.retry_after = (self.retry_after * 2).min(SLOWEST_RETRY);
        match opened {
            Ok(connection) => {
                self.connection = Some(connection);
                None
            }
            Err(reason) => (!std::mem::replace(&mut self.notice_given, true)).then_some(reason),
        }
    }

    /// Asks the stream to play again. A browser allows sound only after a gesture: call it then.
    pub fn resume(&mut self) {
        let Some(connection) = &mut self.connection else { return };
        connection.last_heard = Instant::now();
        if connection.stream.play().is_err() {
            connection.health.lost.store(true, Ordering::Relaxed);
        }
    }

    /// Pauses until `resume`. Do not call `maintain` meanwhile: it would think the device lost.
    pub fn pause(&mut self) {
        self.connection.take_if(|connection| connection.stream.pause().is_err());
    }

    pub fn is_open(&self) -> bool {
        self.connection.is_some()
    }

    /// How often devices have reported running dry.
    pub fn underruns(&self) -> u64 {
        self.underruns
    }
}

struct Connection {
    stream: Stream,
    health: Arc<Health>,
    opened: Instant,
    callbacks_seen: u64,
    last_heard: Instant,
}

impl Connection {
    fn open(mixer: &Arc<Mutex<Mixer>>, period: Duration) -> Result<Self, NoSound> {
        let health = Arc::default();
        let stream = device::open(mixer, &health, period)?;
        stream.play()?;
        let opened = Instant::now();
        Ok(Self { stream, health, opened, callbacks_seen: 0, last_heard: opened })
    }

    fn is_alive(&mut self, now: Instant) -> bool {
        let callbacks = self.health.callbacks.load(Ordering::Relaxed);
        if callbacks != self.callbacks_seen {
            (self.callbacks_seen, self.last_heard) = (callbacks, now);
        }
        let should_run =
            callbacks > PRIMING_CALLBACKS || self.health.troubled.load(Ordering::Relaxed);
        let stalled = should_run && now - self.last_heard > STALLED_AFTER;
        !stalled && !self.health.lost.load(Ordering::Relaxed)
    }
}
