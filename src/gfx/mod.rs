//! Drawing: a list of instanced quads, the atlas that they sample, text, and the wgpu renderer.
//!
//! Nothing here knows about any game. Only `gpu`, `renderer`, `blur`, `atlas_texture` and `capture`
//! touch the GPU, so a frame can be recorded and examined without one.

mod atlas;
mod atlas_texture;
mod blur;
mod capture;
mod colour;
mod draw_list;
mod geometry;
mod gpu;
mod instance;
mod pipeline;
mod renderer;
mod shapes;
mod text;

pub use atlas::{Atlas, Frame, Mipmaps, Region};
pub use capture::Capture;
pub use colour::Colour;
pub use draw_list::DrawList;
pub use geometry::{Rect, Transform};
pub use gpu::{Gpu, GpuError};
pub use renderer::{FrameStats, Renderer};
pub use shapes::{Panel, Placement};
pub use text::{Align, Font, TextStyle, Typeface, Typesetter};
