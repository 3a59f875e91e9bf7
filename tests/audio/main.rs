//! The mixer, judged by the samples that it gives.

#![cfg(feature = "app")]

mod decoding;
mod effects;
mod fixtures;
mod formats;
#[path = "../common/heap.rs"]
mod heap;
mod layouts;
mod loudness;
mod music;
mod no_device;
mod real_time;
mod relay;
mod rig;
mod signal;
