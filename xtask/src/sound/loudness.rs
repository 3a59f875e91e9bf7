//! Loudness after ITU-R BS.1770, in LUFS. Silence measures minus infinity.

use super::audio::{Biquad, Frame, frames};

/// The gated loudness of a whole piece. For one part, that is its loudness while it plays.
pub fn integrated(audio: &[Frame]) -> f32 {
    let blocks = blocks(audio, 0.1, 4);
    let above = |gate: f32| {
        let kept: Vec<f64> = blocks.iter().copied().filter(|&power| lufs(power) > gate).collect();
        lufs(kept.iter().sum::<f64>() / kept.len().max(1) as f64)
    };
    above((above(-70.0) - 10.0).max(-70.0))
}

/// The loudness of the loudest 200 ms, which suits sounds too short for gating.
pub fn loudest(audio: &[Frame]) -> f32 {
    lufs(blocks(audio, 0.005, 40).into_iter().fold(0.0, f64::max))
}

/// The K-weighted power of each run of `hops` hops, with silence after the end.
fn blocks(audio: &[Frame], hop_seconds: f32, hops: usize) -> Vec<f64> {
    let mut weighted = audio.to_vec();
    // The standard's shelf and high-pass, moved from 48 kHz to 44.1 kHz.
    Biquad::new([1.530_841_23, -2.650_980_00, 1.169_079_08], [-1.663_655_11, 0.712_595_43])
        .apply(&mut weighted);
    Biquad::new([1.0, -2.0, 1.0], [-1.989_169_67, 0.989_199_04]).apply(&mut weighted);
    let hop = frames(hop_seconds);
    let energy = |chunk: &[Frame]| chunk.as_flattened().iter().map(|&x| f64::from(x).powi(2)).sum();
    let mut energies: Vec<f64> = weighted.chunks(hop).map(energy).collect();
    energies.resize(energies.len().max(hops), 0.0);
    energies.windows(hops).map(|run| run.iter().sum::<f64>() / (hop * hops) as f64).collect()
}

fn lufs(power: f64) -> f32 {
    (10.0 * power.log10() - 0.691) as f32
}

#[cfg(test)]
mod tests {
    use super::super::audio::{RATE, gain};
    use super::*;

    #[test]
    fn the_reference_tone_measures_its_level() {
        let sample = |i| gain(-23.0) * (std::f32::consts::TAU * 997.0 * i as f32 / RATE).sin();
        let tone: Vec<Frame> = (0..frames(2.0)).map(|i| [sample(i); 2]).collect();
        assert!((integrated(&tone) + 23.0).abs() < 0.1);
        assert!((loudest(&tone) + 23.0).abs() < 0.1);
    }
}
