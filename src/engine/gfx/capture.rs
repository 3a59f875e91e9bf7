//! Drawing with no window, into a picture.

use glam::UVec2;
use image::RgbaImage;

use super::{Atlas, DrawList, FrameStats, Gpu, GpuError, Renderer};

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
        let (gpu, size) =
            (&self.gpu, UVec2::new(target.texture().width(), target.texture().height()));
        let stride = (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer =
            gpu.buffer("capture", stride as usize * size.y as usize, wgpu::BufferUsages::MAP_READ);
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = gpu.encoder("capture");
        encoder.copy_texture_to_buffer(
            target.texture().as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            target.texture().size(),
        );
        gpu.queue.submit([encoder.finish()]);
        gpu.check()?;

        // A mapping that fails shows as an error from `get_mapped_range`.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        gpu.wait()?;
        let rows =
            buffer.get_mapped_range(..).map_err(|error| GpuError::Failed(error.to_string()))?;
        let mut image = RgbaImage::new(size.x, size.y);
        for (pixels, row) in
            image.chunks_exact_mut(size.x as usize * 4).zip(rows.chunks(stride as usize))
        {
            pixels.copy_from_slice(&row[..pixels.len()]);
        }
        Ok(image)
    }
}
