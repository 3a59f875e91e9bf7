//! The engine: drawing, animation, sound and the profiler. It imports nothing of the game.

pub mod anim;
pub mod audio;
pub mod gfx;
pub mod profiler;
pub mod timing;
