//! What our mixer and kira both play: a second of 32 pitched voices over a cross-fade.

pub const RATE: u32 = 48_000;
/// Ten milliseconds of stereo, as a device asks for it.
pub const BUFFER_SAMPLES: usize = 2 * RATE as usize / 100;
pub const BUFFERS_A_SECOND: usize = 100;
pub const VOICES: usize = 32;
pub const VOLUME: f32 = 0.2;

pub const MUSIC: [&[u8]; 2] = [
    include_bytes!("../../assets/baked/music/home.ogg"),
    include_bytes!("../../assets/baked/music/swap.ogg"),
];

/// Long enough to last the second at the highest pitch.
pub const EFFECTS: [&[u8]; 2] = [
    include_bytes!("../../assets/baked/effects/win.ogg"),
    include_bytes!("../../assets/baked/effects/lose.ogg"),
];

pub struct Note {
    pub effect: usize,
    pub pitch: f32,
    pub pan: f32,
}

pub fn notes() -> impl Iterator<Item = Note> {
    (0..VOICES).map(|voice| {
        let part = voice as f32 / (VOICES - 1) as f32;
        Note { effect: voice % EFFECTS.len(), pitch: 0.75 + 0.5 * part, pan: 2.0 * part - 1.0 }
    })
}
