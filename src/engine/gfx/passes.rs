//! A frame's passes and draw calls, each labelled, counted and, if wanted, timed.

use std::ops::Range;

use glam::UVec2;

use super::pipeline::Program;
use super::timer::{GpuTimer, OVERLAY_PASS};
use super::{Colour, FrameStats};

pub(super) struct Passes<'a> {
    pub encoder: &'a mut wgpu::CommandEncoder,
    pub timer: Option<&'a mut GpuTimer>,
    pub stats: &'a mut FrameStats,
    pub backdrop: Colour,
}

pub(super) struct Pass<'a> {
    pub commands: wgpu::RenderPass<'a>,
    /// Of its target, in pixels.
    pub size: UVec2,
    /// `None` for the overlay, whose call is not the scene's.
    stats: Option<&'a mut FrameStats>,
    is_empty: bool,
}

impl Passes<'_> {
    /// Starts a pass by clearing its target to the backdrop.
    pub fn begin(&mut self, label: &'static str, target: &wgpu::TextureView) -> Pass<'_> {
        let [r, g, b, _] = self.backdrop.0.map(|channel| f64::from(channel) / 255.0);
        self.start(label, target, wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }))
    }

    /// Starts a pass over the finished scene, which is timed and counted apart from it.
    pub fn begin_overlay(&mut self, target: &wgpu::TextureView) -> Pass<'_> {
        Pass { stats: None, ..self.start(OVERLAY_PASS, target, wgpu::LoadOp::Load) }
    }

    fn start(
        &mut self,
        label: &'static str,
        target: &wgpu::TextureView,
        load: wgpu::LoadOp<wgpu::Color>,
    ) -> Pass<'_> {
        let commands = self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(label),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
            })],
            timestamp_writes: self.timer.as_mut().and_then(|timer| timer.pass(label)),
            ..Default::default()
        });
        let size = UVec2::new(target.texture().width(), target.texture().height());
        Pass { commands, size, stats: Some(self.stats), is_empty: true }
    }
}

impl Pass<'_> {
    pub fn draw(
        &mut self,
        program: &Program,
        bindings: &wgpu::BindGroup,
        vertices: u32,
        instances: Range<u32>,
    ) {
        self.start_call(program, bindings);
        self.commands.draw(0..vertices, instances);
    }

    /// Sets up and counts a draw call, which the caller then makes.
    pub fn start_call(&mut self, program: &Program, bindings: &wgpu::BindGroup) {
        self.commands.set_pipeline(&program.pipeline);
        self.commands.set_bind_group(0, bindings, &[]);
        if let Some(stats) = &mut self.stats {
            stats.count_call(program.label, std::mem::take(&mut self.is_empty));
        }
    }
}
