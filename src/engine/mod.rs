//! The engine: drawing, animation, sound, the profiler, and a window or web page to run a scene in.
//! It imports nothing of the game.

pub mod anim;
pub mod audio;
pub mod gfx;
pub mod input;
pub mod profiler;
pub mod runner;
pub mod timing;
