//! A reverb: four diffusers into a 16-line feedback delay network.

use super::audio::{Biquad, Frame, RATE, frames, scale};

const DIFFUSERS: [usize; 4] = [149, 211, 379, 557];
const LINES: [usize; 16] =
    [743, 877, 1009, 1163, 1327, 1493, 1693, 1879, 2089, 2311, 2549, 2803, 3067, 3347, 3643, 3967];
/// The share of the last sample that each line keeps, which makes the treble die first.
const DAMPING: f32 = 0.22;

/// The reverberation alone, falling 60 dB in `decay` seconds, about as loud as `send`.
pub fn reverberate(send: &[Frame], decay: f32) -> Vec<Frame> {
    let mut impulse = vec![[0.0; 2]; frames(decay)];
    if let Some(first) = impulse.first_mut() {
        *first = [1.0; 2];
    }
    // Damping takes energy only from the treble, so the undamped network sets the level.
    let response = network(&impulse, decay, 0.0);
    let energy: f32 = response.as_flattened().iter().map(|x| x * x).sum();

    let mut wet = network(send, decay, DAMPING);
    scale(&mut wet, (2.0 / energy.max(1e-9)).sqrt());
    Biquad::high_pass(180.0).apply(&mut wet);
    Biquad::low_pass(7000.0).apply(&mut wet);
    wet
}

fn network(send: &[Frame], decay: f32, damping: f32) -> Vec<Frame> {
    let mut diffusers = DIFFUSERS.map(|length| vec![0.0f32; length]);
    let mut lines = LINES.map(|length| vec![0.0f32; length]);
    // The division by 4 makes the Hadamard mix lossless.
    let feedback = LINES.map(|length| 0.001f32.powf(length as f32 / RATE / decay) / 4.0);
    let mut damped = [0.0f32; 16];
    let step = |(time, frame): (usize, &Frame)| {
        let mut input = (frame[0] + frame[1]) / 2.0 + 1e-18;
        for (diffuser, length) in diffusers.iter_mut().zip(DIFFUSERS) {
            let delayed = diffuser[time % length];
            diffuser[time % length] = input + 0.6 * delayed;
            input = delayed - 0.6 * diffuser[time % length];
        }
        let mut taps = [0.0; 16];
        for i in 0..16 {
            damped[i] = lines[i][time % LINES[i]] * (1.0 - damping) + damped[i] * damping;
            taps[i] = damped[i] * feedback[i];
        }
        hadamard(&mut taps);
        for i in 0..16 {
            lines[i][time % LINES[i]] = taps[i] + if i % 3 == 0 { -input } else { input };
        }
        [taps[5], taps[10]]
    };
    send.iter().enumerate().map(step).collect()
}

fn hadamard(taps: &mut [f32; 16]) {
    for stride in [1, 2, 4, 8] {
        for i in (0..16).filter(|i| i & stride == 0) {
            (taps[i], taps[i + stride]) = (taps[i] + taps[i + stride], taps[i] - taps[i + stride]);
        }
    }
}
