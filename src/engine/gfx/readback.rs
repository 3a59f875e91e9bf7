//! Bringing a texture's pixels back from the GPU, without waiting for them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use glam::UVec2;
use image::RgbaImage;

use super::{Atlas, DrawList, Gpu, GpuError, Renderer};

pub struct Readback {
    buffer: wgpu::Buffer,
    size: UVec2,
    /// The bytes from one row to the next.
    stride: usize,
    is_bgra: bool,
    is_done: Arc<AtomicBool>,
}

impl Readback {
    /// Draws the list off screen, and starts to read it.
    pub fn of_list(
        gpu: &Gpu,
        renderer: &mut Renderer,
        list: &DrawList,
        atlas: &mut Atlas,
    ) -> Result<Self, GpuError> {
        let format = renderer.programs.format;
        let target = gpu.target("picture", list.size, format, wgpu::TextureUsages::COPY_SRC);
        renderer.render(gpu, list, atlas, &target);
        Self::start(gpu, &target)
    }

    pub(super) fn start(gpu: &Gpu, target: &wgpu::TextureView) -> Result<Self, GpuError> {
        let texture = target.texture();
        let size = UVec2::new(texture.width(), texture.height());
        let bytes_per_row = (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let stride = bytes_per_row as usize;
        let buffer = gpu.buffer("readback", stride * size.y as usize, wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(bytes_per_row),
            ..Default::default()
        };
        let mut encoder = gpu.encoder("readback");
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        gpu.queue.submit([encoder.finish()]);
        gpu.check()?;

        // A mapping that fails shows as an error from `get_mapped_range`.
        let is_done = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_done);
        buffer.map_async(wgpu::MapMode::Read, .., move |_| flag.store(true, Ordering::Release));
        let is_bgra = texture.format() == wgpu::TextureFormat::Bgra8Unorm;
        Ok(Self { buffer, size, stride, is_bgra, is_done })
    }

    /// The pixels, once they have come.
    pub fn poll(&self, gpu: &Gpu) -> Option<Result<RgbaImage, GpuError>> {
        _ = gpu.device.poll(wgpu::PollType::Poll);
        self.is_done.load(Ordering::Acquire).then(|| self.pixels())
    }

    pub(super) fn pixels(&self) -> Result<RgbaImage, GpuError> {
        let rows = self.buffer.get_mapped_range(..);
        let rows = rows.map_err(|error| GpuError::Failed(error.to_string()))?;
        let mut image = RgbaImage::new(self.size.x, self.size.y);
        for (pixels, row) in
            image.chunks_exact_mut(self.size.x as usize * 4).zip(rows.chunks(self.stride))
        {
            pixels.copy_from_slice(&row[..pixels.len()]);
        }
        if self.is_bgra {
            image.pixels_mut().for_each(|pixel| pixel.0.swap(0, 2));
        }
        Ok(image)
    }
}
