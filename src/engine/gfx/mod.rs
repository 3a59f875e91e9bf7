//! Drawing: a list of instanced quads, the atlas that they sample, text, and the wgpu renderer.
//!
//! Nothing here knows about any game. A frame can be recorded and examined with no GPU.

mod adapters;
mod atlas;
mod atlas_texture;
mod blur;
mod canvas;
mod capture;
mod colour;
mod draw_list;
mod geometry;
mod glyph_layer;
mod gpu;
mod groups;
mod instance;
mod instance_buffer;
mod layer;
mod occlusion;
mod passes;
mod patch;
mod pipeline;
mod programs;
mod quads;
mod readback;
mod renderer;
mod reveal;
mod shader;
#[cfg(not(target_arch = "wasm32"))]
mod shader_folder;
mod shapes;
mod stats;
mod text;
mod timer;

pub use adapters::Adapters;
pub use atlas::{Atlas, AtlasUse, Frame, Mipmaps, PictureTooLarge, Region};
pub use canvas::Canvas;
pub use capture::Capture;
pub use colour::Colour;
pub use draw_list::DrawList;
pub use geometry::{Rect, Transform};
pub use gpu::{Gpu, GpuError};
pub use groups::GroupCost;
pub(crate) use instance::PanelPart;
pub use layer::{Layer, SpriteTweens};
pub use programs::Programs;
pub use readback::Readback;
pub use renderer::Renderer;
pub use reveal::{OVERDRAW_STEP, QuadInfo};
pub use shader::Shader;
#[cfg(not(target_arch = "wasm32"))]
pub use shader_folder::{ShaderError, ShaderFolder};
pub use shapes::{Panel, Placement};
pub use stats::{Break, FrameStats};
pub use text::{Align, Font, TextStyle, Typeface, Typesetter, composed};
pub use timer::GpuFrame;
