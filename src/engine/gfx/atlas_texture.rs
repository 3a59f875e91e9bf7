//! The GPU's side of the atlas.

use super::atlas::{LAYER_SIZE, Level, MIP_LEVELS, Upload};
use super::{Atlas, Gpu, Region};

pub(super) struct AtlasTexture {
    texture: wgpu::Texture,
}

impl AtlasTexture {
    pub fn new(gpu: &Gpu, layers: u32) -> Self {
        // OpenGL would treat one layer as a plain texture, and a multiple of six as cube maps.
        let layers = if layers == 1 || layers.is_multiple_of(6) { layers + 1 } else { layers };
        let mut usage = wgpu::TextureUsages::TEXTURE_BINDING
            | wgpu::TextureUsages::COPY_DST
            | wgpu::TextureUsages::COPY_SRC;
        // A browser copies its bitmaps by drawing them.
        usage.set(wgpu::TextureUsages::RENDER_ATTACHMENT, cfg!(target_arch = "wasm32"));
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("atlas"),
            size: wgpu::Extent3d {
                width: LAYER_SIZE,
                height: LAYER_SIZE,
                depth_or_array_layers: layers,
            },
            mip_level_count: MIP_LEVELS,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Rgba8Unorm,
            usage,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        Self { texture }
    }

    pub fn view(&self) -> wgpu::TextureView {
        self.texture.create_view(&wgpu::TextureViewDescriptor {
            label: Some("atlas"),
            dimension: Some(wgpu::TextureViewDimension::D2Array),
            ..Default::default()
        })
    }

    /// Makes room for the atlas's layers. True if that took a new texture, which needs binding.
    pub fn grow(&mut self, gpu: &Gpu, atlas: &Atlas) -> bool {
        if atlas.layers() <= self.texture.depth_or_array_layers() {
            return false;
        }
        let old = std::mem::replace(self, Self::new(gpu, atlas.layers())).texture;
        let mut encoder = gpu.encoder("grow atlas");
        for mip_level in 0..MIP_LEVELS {
            let size = old.size().mip_level_size(mip_level, wgpu::TextureDimension::D2);
            // OpenGL copies one layer at a time.
            for layer in 0..size.depth_or_array_layers {
                let origin = wgpu::Origin3d { x: 0, y: 0, z: layer };
                encoder.copy_texture_to_texture(
                    wgpu::TexelCopyTextureInfo { mip_level, origin, ..old.as_image_copy() },
                    wgpu::TexelCopyTextureInfo {
                        mip_level,
                        origin,
                        ..self.texture.as_image_copy()
                    },
                    wgpu::Extent3d { depth_or_array_layers: 1, ..size },
                );
            }
        }
        gpu.queue.submit([encoder.finish()]);
        true
    }

    /// Uploads what is new in the atlas, and returns how many bytes that was.
    pub fn upload(&self, gpu: &Gpu, atlas: &mut Atlas) -> usize {
        let mut bytes = 0;
        for Upload { region, levels } in atlas.uploads.drain(..) {
            for (level, mip_level) in levels.into_iter().zip(0..) {
                bytes += match level {
                    Level::Texels(texels) => self.write(gpu, region, mip_level, &texels),
                    #[cfg(target_arch = "wasm32")]
                    Level::Bitmap(bitmap) => self.copy(gpu, region, mip_level, bitmap),
                };
            }
        }
        atlas.glyphs.take_new(|region, texels| bytes += self.write(gpu, region, 0, texels));
        bytes
    }

    fn write(&self, gpu: &Gpu, region: Region, mip_level: u32, texels: &[u8]) -> usize {
        let (place, size) = self.place(region, mip_level);
        let bytes_per_row = Some(size.width * 4);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
        gpu.queue.write_texture(place, texels, layout, size);
        texels.len()
    }

    #[cfg(target_arch = "wasm32")]
    fn copy(&self, gpu: &Gpu, region: Region, mip_level: u32, from: web_sys::ImageBitmap) -> usize {
        let (place, size) = self.place(region, mip_level);
        let source = wgpu::CopyExternalImageSourceInfo {
            source: wgpu::ExternalImageSource::ImageBitmap(from),
            origin: wgpu::Origin2d::ZERO,
            flip_y: false,
        };
        // WebGL2 leaves a bitmap's alpha as it is, and wgpu refuses to ask it for more.
        let premultiplied = !cfg!(feature = "webgl");
        let place = place.to_tagged(wgpu::PredefinedColorSpace::Srgb, premultiplied);
        gpu.queue.copy_external_image_to_texture(&source, place, size);
        (size.width * size.height * 4) as usize
    }

    fn place(
        &self,
        region: Region,
        mip_level: u32,
    ) -> (wgpu::TexelCopyTextureInfo<'_>, wgpu::Extent3d) {
        let [x, y] = region.origin.map(|texel| u32::from(texel) >> mip_level);
        let [width, height] = region.size.map(|texels| u32::from(texels) >> mip_level);
        let origin = wgpu::Origin3d { x, y, z: region.layer.into() };
        (
            wgpu::TexelCopyTextureInfo { mip_level, origin, ..self.texture.as_image_copy() },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        )
    }
}
