//! Drawing with no window, into a picture.

use glam::UVec2;
use image::RgbaImage;

use super::{Atlas, DrawList, FrameStats, Gpu, GpuError, Readback, Renderer};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// The real renderer, aimed at a texture that can be read back.
pub struct Capture {
    pub gpu: Gpu,
    pub renderer: Renderer,
}

impl Capture {
    pub async fn new() -> Result<Self, GpuError> {
        Gpu::without_window().await.map(Self::on)
    }

    pub fn on(gpu: Gpu) -> Self {
        Self { renderer: Renderer::new(&gpu, FORMAT), gpu }
    }

    pub fn target(&self, size: UVec2) -> Result<wgpu::TextureView, GpuError> {
        let most = self.gpu.largest_side();
        if size.max_element() > most {
            return Err(GpuError::TooLarge { size: size.max_element(), most });
        }
        Ok(self.gpu.target("capture", size, FORMAT, wgpu::TextureUsages::COPY_SRC))
    }

    /// Draws the list and waits for its pixels.
    pub fn picture(
        &mut self,
        list: &DrawList,
        atlas: &mut Atlas,
    ) -> Result<(RgbaImage, FrameStats), GpuError> {
        let target = self.target(list.size)?;
        let stats = self.renderer.render(&self.gpu, list, atlas, &target);
        Ok((self.read(&target)?, stats))
    }

    /// Waits for the pixels of a [`target`](Self::target).
    pub fn read(&self, target: &wgpu::TextureView) -> Result<RgbaImage, GpuError> {
        let readback = Readback::start(&self.gpu, target)?;
        self.gpu.wait()?;
        readback.pixels()
    }
}
