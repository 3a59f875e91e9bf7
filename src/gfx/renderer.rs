//! Draws a [`DrawList`] into a texture.

use std::ops::Range;

use super::atlas_texture::AtlasTexture;
use super::blur::{self, BlurPasses, BlurTargets};
use super::draw_list::MAX_CLIPS;
use super::instance::Instance;
use super::pipeline::{Pipeline, begin_pass, bind, smooth_sampler};
use super::{Atlas, DrawList, Gpu};

/// What one frame cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameStats {
    pub draw_calls: u32,
    pub instances: u32,
    pub upload_bytes: usize,
}

/// The shader's `View`.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct View {
    projection: [f32; 4],
    clips: [[f32; 4]; MAX_CLIPS],
}

impl View {
    fn of(list: &DrawList) -> Self {
        let size = list.size.as_vec2();
        let mut clips = [[0.0; 4]; MAX_CLIPS];
        for (edges, clip) in clips.iter_mut().zip(&list.clips) {
            *edges = [clip.min.x, clip.min.y, clip.max.x, clip.max.y];
        }
        // The small copy for the blur has large pixels, which the whole target's clip would darken.
        clips[0] = [-size.x, -size.y, 2.0 * size.x, 2.0 * size.y];
        Self { projection: [2.0 / size.x, -2.0 / size.y, -1.0, 1.0], clips }
    }
}

pub struct Renderer {
    pipeline: wgpu::RenderPipeline,
    view: wgpu::Buffer,
    instances: wgpu::Buffer,
    atlas: AtlasTexture,
    bindings: wgpu::BindGroup,
    blur: BlurPasses,
    blur_targets: Option<BlurTargets>,
}

impl Renderer {
    /// `format` must not be an sRGB one: see the shader for the colour convention.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let pipeline = Pipeline {
            label: "sprites",
            shader: &gpu
                .device
                .create_shader_module(wgpu::include_wgsl!("../../shaders/sprite.wgsl")),
            fragment: "fragment",
            buffers: &[Some(Instance::LAYOUT)],
            format,
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        }
        .build(gpu);
        let view = gpu.buffer("view", size_of::<View>(), wgpu::BufferUsages::UNIFORM);
        let atlas = AtlasTexture::new(gpu, 1);
        Self {
            bindings: bindings(gpu, &pipeline, &view, &atlas),
            instances: instance_buffer(gpu, 1 << 16),
            blur: BlurPasses::new(gpu, format),
            blur_targets: None,
            pipeline,
            view,
            atlas,
        }
    }

    /// Uploads what is new in the atlas, then draws. `target` has the size that the list began with.
    pub fn render(
        &mut self,
        gpu: &Gpu,
        list: &DrawList,
        atlas: &mut Atlas,
        target: &wgpu::TextureView,
    ) -> FrameStats {
        let upload_bytes = self.upload(gpu, list, atlas);
        let instances = list.instances.len() as u32;
        if list.blur.is_some()
            && self.blur_targets.as_ref().is_none_or(|old| old.screen != list.size)
        {
            self.blur_targets = Some(self.blur.targets(gpu, list.size));
        }

        let mut encoder = gpu.encoder("frame");
        let mut draw_calls = 0;
        if let (Some(blur), Some(targets)) = (list.blur, &self.blur_targets) {
            let behind = 0..blur.behind;
            draw_calls += self.draw(
                &mut begin_pass(&mut encoder, "behind popup", &targets.small),
                behind.clone(),
            );
            self.blur.soften(&mut encoder, targets);
            let pass = &mut begin_pass(&mut encoder, "popup", target);
            if blur.strength < 1.0 {
                draw_calls += self.draw(pass, behind);
            }
            self.blur.stretch(pass, targets, blur.strength);
            draw_calls += blur::DRAW_CALLS + self.draw(pass, blur.behind..instances);
        } else {
            draw_calls += self.draw(&mut begin_pass(&mut encoder, "scene", target), 0..instances);
        }
        gpu.queue.submit([encoder.finish()]);
        FrameStats { draw_calls, instances, upload_bytes }
    }

    fn upload(&mut self, gpu: &Gpu, list: &DrawList, atlas: &mut Atlas) -> usize {
        if self.atlas.grow(gpu, atlas) {
            self.bindings = bindings(gpu, &self.pipeline, &self.view, &self.atlas);
        }
        let instances: &[u8] = bytemuck::cast_slice(&list.instances);
        if instances.len() as u64 > self.instances.size() {
            self.instances = instance_buffer(gpu, instances.len().next_power_of_two());
        }
        gpu.queue.write_buffer(&self.instances, 0, instances);
        gpu.queue.write_buffer(&self.view, 0, bytemuck::bytes_of(&View::of(list)));
        instances.len() + size_of::<View>() + self.atlas.upload(gpu, atlas)
    }

    /// Returns how many draw calls it made.
    fn draw(&self, pass: &mut wgpu::RenderPass<'_>, instances: Range<u32>) -> u32 {
        if instances.is_empty() {
            return 0;
        }
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.set_vertex_buffer(0, self.instances.slice(..));
        pass.draw(0..4, instances);
        1
    }
}

fn instance_buffer(gpu: &Gpu, bytes: usize) -> wgpu::Buffer {
    gpu.buffer("instances", bytes, wgpu::BufferUsages::VERTEX)
}

fn bindings(
    gpu: &Gpu,
    pipeline: &wgpu::RenderPipeline,
    view: &wgpu::Buffer,
    atlas: &AtlasTexture,
) -> wgpu::BindGroup {
    let (atlas, sampler) = (atlas.view(), smooth_sampler(gpu));
    let resources = [
        view.as_entire_binding(),
        wgpu::BindingResource::TextureView(&atlas),
        wgpu::BindingResource::Sampler(&sampler),
    ];
    bind(gpu, "sprites", pipeline, resources)
}
