//! The shaders, by the names of their files in `shaders/`.

use super::Gpu;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shader {
    Sprite,
    Blur,
}

impl Shader {
    pub const ALL: [Self; 2] = [Self::Sprite, Self::Blur];

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Sprite => "sprite.wgsl",
            Self::Blur => "blur.wgsl",
        }
    }

    /// As it was when the program was built.
    pub fn source(self) -> &'static str {
        match self {
            Self::Sprite => include_str!("../../shaders/sprite.wgsl"),
            Self::Blur => include_str!("../../shaders/blur.wgsl"),
        }
    }

    pub(super) fn compile(self, gpu: &Gpu, source: &str) -> wgpu::ShaderModule {
        gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(self.file_name()),
            source: wgpu::ShaderSource::Wgsl(source.into()),
        })
    }
}
