//! The mixer for `processor.js`. A worklet has no `TextDecoder`, which wasm-bindgen's bindings
//! need, so these functions take and give only numbers. An address holds until the next call.

#![expect(unsafe_code, reason = "an export needs `no_mangle`")]

// Depending on the game's crate instead would compile and link all of it once more.
#[expect(dead_code, reason = "the player's side is not used here")]
#[path = "../../../src/engine/audio/mixer/mod.rs"]
mod mixer;

use std::cell::RefCell;

use mixer::remote::RemoteMixer;

#[derive(Default)]
struct Worklet {
    remote: RemoteMixer,
    /// The message that is coming in, or the report that is going out.
    words: Vec<u32>,
    frames: Vec<f32>,
}

thread_local!(static WORKLET: RefCell<Worklet> = RefCell::default());

/// Where to write a message of so many words.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u32 {
    WORKLET.with_borrow_mut(|Worklet { words, .. }| {
        words.resize(length, 0);
        words.as_mut_ptr()
    })
}

/// Carries out the message in the inbox.
#[unsafe(no_mangle)]
extern "C" fn receive() {
    WORKLET.with_borrow_mut(|Worklet { remote, words, .. }| remote.receive(words));
}

/// Where so many frames of stereo lie, interleaved.
#[unsafe(no_mangle)]
extern "C" fn render(count: usize, rate: u32) -> *const f32 {
    WORKLET.with_borrow_mut(|Worklet { remote, frames, .. }| {
        frames.resize(2 * count, 0.0);
        remote.mixer.fill(frames, rate, 2);
        frames.as_ptr()
    })
}

/// Where a report for the relay lies, after a word that gives its length.
#[unsafe(no_mangle)]
extern "C" fn report() -> *const u32 {
    WORKLET.with_borrow_mut(|Worklet { remote, words, .. }| {
        words.clear();
        words.push(0);
        words.extend(remote.report());
        words[0] = words.len() as u32 - 1;
        words.as_ptr()
    })
}
