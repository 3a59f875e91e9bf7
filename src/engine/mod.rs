//! A small 2D engine: sprites, panels and text, tweens, a queue of steps, and sound.
//!
//! It needs the feature `engine`, which brings in nothing of the games.
//!
//! ```no_run
//! use tercet::engine::{Canvas, Ease, Engine, Error, Placement, Repeat, Tween, glam::vec2};
//!
//! fn main() -> Result<(), Error> {
//!     let mut engine = Engine::new("A tweened sprite");
//!     let star = engine.load_picture("star", &std::fs::read("star.png").unwrap())?;
//!     let swing = Tween::to(800.0, 1.5, Ease::CubicInOut).repeated(Repeat::Forever).yoyo();
//!     engine.run(move |canvas: &mut Canvas, now| {
//!         canvas.sprite(&star, Placement::at(vec2(swing.sample(160.0, now), 270.0)));
//!     })
//! }
//! ```
//!
//! | to | use |
//! | --- | --- |
//! | load files, play sound, and run or photograph a [`Scene`] | [`Engine`] |
//! | draw | [`Canvas`], with a [`Placement`], a [`Panel`] or a [`TextStyle`] |
//! | draw very many sprites | [`Layer`] |
//! | change a value over time | [`Tween`] |
//! | run animations in order | [`Timeline`] and [`Step`] |
//! | take input | [`Event`] |
//!
//! Lengths are in logical pixels from the top left corner, with y growing downward. Angles are in
//! radians, clockwise. Colours are sRGB.

#![warn(missing_docs)]
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports, reason = "the game uses these"))]

// With the game, these are public so that its tests and benchmarks can reach them. They may change
// in any release.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod anim;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod audio;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod gfx;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod profiler;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod runner;

#[cfg(not(feature = "app"))]
mod anim;
#[cfg(not(feature = "app"))]
mod audio;
#[cfg(not(feature = "app"))]
mod gfx;
#[cfg(not(feature = "app"))]
mod profiler;
#[cfg(not(feature = "app"))]
mod runner;

pub(crate) mod input;
mod scene;
pub(crate) mod timing;

#[doc(inline)]
pub use anim::{Ease, Lane, Pose, Property, Repeat, SpriteId, Stage, Step, Timeline, Tween};
#[doc(inline)]
pub use audio::{Clip, Playback, Track};
#[doc(inline)]
pub use gfx::{
    Align, Canvas, Colour, Frame, Layer, Panel, Placement, Rect, SpriteTweens, TextStyle,
    Transform, Typeface,
};
pub use glam;
pub use input::{Event, KeyCode, KeyPress, Modifiers, Phase, Pointer, PointerId, Wheel};
#[cfg(not(target_arch = "wasm32"))]
pub use scene::Snapshot;
pub use scene::{Engine, Error, PAGE, Scene};
