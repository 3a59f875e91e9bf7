//! Why a sound cannot be played.

/// Lowest and highest sample rate, in Hz.
pub const RATES: std::ops::RangeInclusive<u32> = 1_000..=384_000;

/// Why a sound was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    /// No reader knows the file's container.
    #[error("not a sound in a known format")]
    UnknownFormat,
    /// The container is known but what it holds is not, as with Opus in Ogg.
    #[error("the file holds no sound in a known encoding")]
    UnknownCodec,
    /// It has this many channels.
    #[error("the sound has {0} channels; it must be mono or stereo")]
    Channels(usize),
    /// It has this sample rate.
    #[error("the sample rate is {0} Hz; it must be from {min} to {max}", min = RATES.start(), max = RATES.end())]
    Rate(u32),
    /// It is shorter than it says.
    #[error("the file is cut short or has lost a part")]
    Truncated,
    /// The decoder gave up, in these words.
    #[error("the file is damaged: {0}")]
    Damaged(String),
    /// It has no frames.
    #[error("the file holds no sound")]
    Empty,
    /// It is too long for a [`Clip`](super::Clip).
    #[error("the sound is longer than the {max_seconds} seconds allowed for an effect")]
    TooLong {
        /// The limit.
        max_seconds: u32,
    },
    /// The loop that was asked for does not fit the file.
    #[error("the loop is {loop_frames} frames long, but the file has only {frames}")]
    LoopTooLong {
        /// The length that was asked for.
        loop_frames: u64,
        /// The file's length.
        frames: u64,
    },
    /// It is too short for a [`Track`](super::Track).
    #[error("the loop is {loop_frames} frames long; it must have at least {shortest}")]
    LoopTooShort {
        /// The loop's length.
        loop_frames: u64,
        /// The limit, in frames.
        shortest: u64,
    },
}
