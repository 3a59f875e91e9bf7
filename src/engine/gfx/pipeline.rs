//! The wgpu descriptors that the sprite, layer and blur programs have in common.

use glam::UVec2;

use super::Gpu;

pub(super) const UNIFORM: wgpu::BindingType = wgpu::BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};
pub(super) const TEXTURE: wgpu::BindingType = texture(wgpu::TextureViewDimension::D2);
pub(super) const TEXTURE_ARRAY: wgpu::BindingType = texture(wgpu::TextureViewDimension::D2Array);
/// A texture of whole numbers, which stands in for a storage buffer.
pub(super) const WORDS: wgpu::BindingType = wgpu::BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Uint,
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};
pub(super) const SAMPLER: wgpu::BindingType =
    wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);

const fn texture(view_dimension: wgpu::TextureViewDimension) -> wgpu::BindingType {
    let sample_type = wgpu::TextureSampleType::Float { filterable: true };
    wgpu::BindingType::Texture { sample_type, view_dimension, multisampled: false }
}

pub(super) struct Pipeline<'a> {
    pub label: &'static str,
    pub shader: &'a wgpu::ShaderModule,
    pub fragment: &'a str,
    /// Group 0, in order. It is stated, not derived, so that an edited shader may leave some unused.
    pub bindings: &'a [wgpu::BindingType],
    pub buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    pub topology: wgpu::PrimitiveTopology,
    pub format: wgpu::TextureFormat,
    pub blend: Option<wgpu::BlendState>,
}

/// A pipeline that remembers its label.
#[derive(Clone)]
pub(super) struct Program {
    pub label: &'static str,
    pub pipeline: wgpu::RenderPipeline,
}

impl Pipeline<'_> {
    pub fn build(self, gpu: &Gpu) -> Program {
        let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
        let entries: Vec<_> = (0..)
            .zip(self.bindings)
            .map(|(binding, &ty)| wgpu::BindGroupLayoutEntry {
                binding,
                visibility,
                ty,
                count: None,
            })
            .collect();
        let label = Some(self.label);
        let group = wgpu::BindGroupLayoutDescriptor { label, entries: &entries };
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label,
            bind_group_layouts: &[Some(&gpu.device.create_bind_group_layout(&group))],
            ..Default::default()
        });
        let pipeline = gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: self.shader,
                entry_point: Some("vertex"),
                compilation_options: Default::default(),
                buffers: self.buffers,
            },
            primitive: wgpu::PrimitiveState { topology: self.topology, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module: self.shader,
                entry_point: Some(self.fragment),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    blend: self.blend,
                    ..self.format.into()
                })],
            }),
            multiview_mask: None,
            cache: None,
        });
        Program { label: self.label, pipeline }
    }
}

/// Binds `resources` to the pipeline's only group, in order.
pub(super) fn bind<const N: usize>(
    gpu: &Gpu,
    label: &str,
    program: &Program,
    resources: [wgpu::BindingResource<'_>; N],
) -> wgpu::BindGroup {
    let entries: Vec<_> = (0..)
        .zip(resources)
        .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
        .collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: Some(label),
        layout: &program.pipeline.get_bind_group_layout(0),
        entries: &entries,
    })
}

/// From a target's pixels to clip space: the scale, then the offset.
pub(super) fn projection(size: UVec2) -> [f32; 4] {
    [2.0 / size.x as f32, -2.0 / size.y as f32, -1.0, 1.0]
}

pub(super) fn smooth_sampler(gpu: &Gpu) -> wgpu::Sampler {
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        label: Some("smooth"),
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        mipmap_filter: wgpu::MipmapFilterMode::Linear,
        ..Default::default()
    })
}
