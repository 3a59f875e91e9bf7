//! The shaders, by the names of their files in `shaders/`.

use super::Gpu;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shader {
    Sprite,
    Layer,
    Blur,
}

impl Shader {
    pub const ALL: [Self; 3] = [Self::Sprite, Self::Layer, Self::Blur];

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Sprite => "sprite.wgsl",
            Self::Layer => "layer.wgsl",
            Self::Blur => "blur.wgsl",
        }
    }

    /// As it was when the program was built.
    pub fn source(self) -> &'static str {
        match self {
            Self::Sprite => include_str!("../../../shaders/sprite.wgsl"),
            Self::Layer => include_str!("../../../shaders/layer.wgsl"),
            Self::Blur => include_str!("../../../shaders/blur.wgsl"),
        }
    }

    /// The compiler's own account of what is wrong with a source, with the line.
    pub(super) async fn check(self, gpu: &Gpu, source: &str) -> Result<(), String> {
        let (module, outcome) = gpu.attempt(|| self.compile(gpu, source)).await;
        let Err(summary) = outcome else { return Ok(()) };
        let first = module.get_compilation_info().await.messages.into_iter().next();
        Err(first.map_or(summary, |first| first.message.trim().to_owned()))
    }

    pub(super) fn compile(self, gpu: &Gpu, source: &str) -> wgpu::ShaderModule {
        gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(self.file_name()),
            source: wgpu::ShaderSource::Wgsl(source.into()),
        })
    }
}
