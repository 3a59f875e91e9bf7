//! Draws a [`DrawList`] into a texture.

use std::ops::Range;

use super::atlas_texture::AtlasTexture;
use super::blur::BlurTargets;
use super::instance::MAX_CLIPS;
use super::instance_buffer::InstanceBuffer;
use super::layer::LayerRenderer;
use super::passes::{Pass, Passes};
use super::pipeline::{Program, bind, projection, smooth_sampler};
use super::timer::GpuTimer;
use super::{Atlas, DrawList, FrameStats, Gpu, GpuFrame, Programs};
use crate::engine::timing::{self, Work};

/// The shader's `View`.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct View {
    projection: [f32; 4],
    clips: [[f32; 4]; MAX_CLIPS],
}

impl View {
    fn of(list: &DrawList) -> Self {
        let mut clips = [[0.0; 4]; MAX_CLIPS];
        for (edges, clip) in clips.iter_mut().zip(&list.clips) {
            *edges = clip.edges();
        }
        Self { projection: projection(list.size), clips }
    }
}

pub struct Renderer {
    /// What the scene is drawn with. It may be edited, or swapped for a copy that has been.
    pub programs: Programs,
    /// The built-in program for quads, since an edited one could make the overlay unreadable.
    overlay: Program,
    view: wgpu::Buffer,
    instances: InstanceBuffer,
    layers: LayerRenderer,
    atlas: AtlasTexture,
    bindings: wgpu::BindGroup,
    blur_targets: Option<BlurTargets>,
    timer: Option<GpuTimer>,
}

impl Renderer {
    /// `format` must not be an sRGB one: see the shader for the colour convention.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let programs = Programs::built_in(gpu, format);
        let view = gpu.buffer("view", size_of::<View>(), wgpu::BufferUsages::UNIFORM);
        let atlas = AtlasTexture::new(gpu, 1);
        Self {
            bindings: bindings(gpu, &programs.sprites, &view, &atlas),
            instances: InstanceBuffer::new(gpu),
            layers: LayerRenderer::new(gpu),
            blur_targets: None,
            timer: None,
            overlay: programs.sprites.clone(),
            programs,
            view,
            atlas,
        }
    }

    /// Starts or stops timing passes, where the device can.
    pub fn time_passes(&mut self, gpu: &Gpu, wanted: bool) {
        if wanted != self.timer.is_some() {
            self.timer = wanted.then(|| GpuTimer::new(gpu)).flatten();
        }
    }

    /// The oldest timed frame that the GPU has finished. It never waits.
    pub fn finished_frame(&mut self, gpu: &Gpu) -> Option<GpuFrame> {
        self.timer.as_mut()?.finished(gpu)
    }

    /// Uploads what is new in the atlas, then draws. `target` has the size that the list began with.
    pub fn render(
        &mut self,
        gpu: &Gpu,
        list: &DrawList,
        atlas: &mut Atlas,
        target: &wgpu::TextureView,
    ) -> FrameStats {
        let (mut encoder, mut stats) = (gpu.encoder("frame"), FrameStats::default());
        stats.instances = list.sprite_count() as u32;
        stats.upload_bytes = self.upload(gpu, &mut encoder, list, atlas);

        timing::scope!(Work::Submit);
        if list.blur.is_some()
            && self.blur_targets.as_ref().is_none_or(|old| old.screen != list.size)
        {
            self.blur_targets = Some(self.programs.blur.targets(gpu, list.size));
        }
        let mut timer = self.timer.take();
        let mut passes = Passes {
            encoder: &mut encoder,
            timer: timer.as_mut(),
            stats: &mut stats,
            backdrop: list.backdrop,
        };
        self.encode(&mut passes, list, target);
        let overlay = list.scene().len() as u32..list.instances.len() as u32;
        if !overlay.is_empty() {
            self.draw_with(&self.overlay, &mut passes.begin_overlay(target), overlay);
        }
        if let Some(timer) = &mut timer {
            timer.resolve(&mut encoder);
        }
        self.timer = timer;
        gpu.submit_frame(encoder.finish());
        stats
    }

    fn upload(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        list: &DrawList,
        atlas: &mut Atlas,
    ) -> usize {
        timing::scope!(Work::Upload);
        if self.atlas.grow(gpu, atlas) {
            self.bindings = bindings(gpu, &self.overlay, &self.view, &self.atlas);
            self.layers.rebind();
        }
        self.instances.write(gpu, encoder, bytemuck::cast_slice(&list.instances));
        gpu.queue.write_buffer(&self.view, 0, bytemuck::bytes_of(&View::of(list)));
        let layers = self.layers.upload(gpu, list, &self.programs.layers, &self.atlas);
        size_of_val(list.scene()) + size_of::<View>() + layers + self.atlas.upload(gpu, atlas)
    }

    fn encode(&self, passes: &mut Passes<'_>, list: &DrawList, target: &wgpu::TextureView) {
        let all = list.scene().len() as u32;
        let (Some(blur), Some(targets)) = (list.blur, &self.blur_targets) else {
            return self.draw(&mut passes.begin("scene", target), list, 0..all);
        };
        self.draw(&mut passes.begin("behind popup", &targets.small), list, 0..blur.behind);
        self.programs.blur.soften(passes, targets);
        let pass = &mut passes.begin("popup", target);
        if blur.strength < 1.0 {
            self.draw(pass, list, 0..blur.behind);
        }
        self.programs.blur.stretch(pass, targets, blur.strength);
        self.draw(pass, list, blur.behind..all);
    }

    /// Draws some of the list's quads, and the layers among them.
    fn draw(&self, pass: &mut Pass<'_>, list: &DrawList, mut instances: Range<u32>) {
        for (index, layer) in list.layers.among(instances.start as usize..instances.end as usize) {
            self.draw_with(&self.programs.sprites, pass, instances.start..layer.at as u32);
            self.layers.draw(pass, &self.programs.layers, list, index);
            instances.start = layer.at as u32 + 1;
        }
        self.draw_with(&self.programs.sprites, pass, instances);
    }

    fn draw_with(&self, program: &Program, pass: &mut Pass<'_>, instances: Range<u32>) {
        if !instances.is_empty() {
            pass.commands.set_vertex_buffer(0, self.instances.buffer.slice(..));
            pass.draw(program, &self.bindings, 4, instances);
        }
    }
}

fn bindings(
    gpu: &Gpu,
    sprites: &Program,
    view: &wgpu::Buffer,
    atlas: &AtlasTexture,
) -> wgpu::BindGroup {
    let (atlas, sampler) = (atlas.view(), smooth_sampler(gpu));
    let resources = [
        view.as_entire_binding(),
        wgpu::BindingResource::TextureView(&atlas),
        wgpu::BindingResource::Sampler(&sampler),
    ];
    bind(gpu, "sprites", sprites, resources)
}
