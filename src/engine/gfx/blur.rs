//! The passes that blur what lies behind a popup.

use glam::UVec2;

use super::passes::{Pass, Passes};
use super::pipeline::{Pipeline, Program, SAMPLER, TEXTURE, bind, smooth_sampler};
use super::{Gpu, Shader};

/// The small copy's shorter side. Being fixed, the blur looks and costs the same at any size.
const SMALL_SIDE: f32 = 240.0;

#[derive(Clone)]
pub(super) struct BlurPasses {
    across: Program,
    down: Program,
    stretch: Program,
    format: wgpu::TextureFormat,
}

/// The two small textures for one size of screen.
pub(super) struct BlurTargets {
    pub screen: UVec2,
    /// The scene is drawn into this, and ends up blurred in it.
    pub small: wgpu::TextureView,
    spare: wgpu::TextureView,
    across: wgpu::BindGroup,
    down: wgpu::BindGroup,
    stretch: wgpu::BindGroup,
}

impl BlurPasses {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, source: &str) -> Self {
        let shader = &Shader::Blur.compile(gpu, source);
        let build = |label, fragment, blend| {
            let bindings = &[TEXTURE, SAMPLER];
            let (buffers, topology) = (&[], wgpu::PrimitiveTopology::TriangleList);
            Pipeline { label, shader, fragment, bindings, buffers, topology, format, blend }
                .build(gpu)
        };
        let by_constant = wgpu::BlendComponent {
            src_factor: wgpu::BlendFactor::Constant,
            dst_factor: wgpu::BlendFactor::OneMinusConstant,
            operation: wgpu::BlendOperation::Add,
        };
        let cross_fade = wgpu::BlendState { color: by_constant, alpha: by_constant };
        Self {
            across: build("blur across", "across", None),
            down: build("blur down", "down", None),
            stretch: build("blur stretch", "stretch", Some(cross_fade)),
            format,
        }
    }

    pub fn targets(&self, gpu: &Gpu, screen: UVec2) -> BlurTargets {
        let shrink = (SMALL_SIDE / screen.min_element() as f32).min(1.0);
        let size = (screen.as_vec2() * shrink).as_uvec2().max(UVec2::ONE);
        let target =
            |label| gpu.target(label, size, self.format, wgpu::TextureUsages::TEXTURE_BINDING);
        let (small, spare, sampler) = (target("blur"), target("blur spare"), smooth_sampler(gpu));
        let reading = |pipeline, source| {
            let source = wgpu::BindingResource::TextureView(source);
            bind(gpu, "blur source", pipeline, [source, wgpu::BindingResource::Sampler(&sampler)])
        };
        let (across, down) = (reading(&self.across, &small), reading(&self.down, &spare));
        let stretch = reading(&self.stretch, &small);
        BlurTargets { screen, small, spare, across, down, stretch }
    }

    pub fn soften(&self, passes: &mut Passes<'_>, targets: &BlurTargets) {
        let across = (&self.across, &targets.across, &targets.spare);
        let down = (&self.down, &targets.down, &targets.small);
        for (program, source, target) in [across, down] {
            passes.begin(program.label, target).draw(program, source, 3, 0..1);
        }
    }

    /// Lays the blurred copy over the pass's target, as strongly as `strength`.
    pub fn stretch(&self, pass: &mut Pass<'_>, targets: &BlurTargets, strength: f32) {
        let part = f64::from(strength);
        pass.commands.set_blend_constant(wgpu::Color { r: part, g: part, b: part, a: part });
        pass.draw(&self.stretch, &targets.stretch, 3, 0..1);
    }
}
