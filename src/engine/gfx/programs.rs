//! Every pipeline that a scene is drawn with, as one value that can be swapped for another.

use super::blur::BlurPasses;
use super::instance::Instance;
use super::layer::layer_program;
use super::pipeline::{Pipeline, Program, SAMPLER, TEXTURE_ARRAY, UNIFORM};
use super::{Gpu, Shader};

/// Any two for the same device and format take the same bind groups.
#[derive(Clone)]
pub struct Programs {
    pub(super) format: wgpu::TextureFormat,
    pub(super) sprites: Program,
    pub(super) layers: Program,
    pub(super) blur: BlurPasses,
}

impl Programs {
    pub(super) fn built_in(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self {
            format,
            sprites: sprites(gpu, format, Shader::Sprite.source()),
            layers: layer_program(gpu, format, Shader::Layer.source()),
            blur: BlurPasses::new(gpu, format, Shader::Blur.source()),
        }
    }

    /// Takes another source for a shader. After an error the last good one stays.
    pub async fn reload(&mut self, gpu: &Gpu, shader: Shader, source: &str) -> Result<(), String> {
        shader.check(gpu, source).await?;
        let mut edited = self.clone();
        let build = || match shader {
            Shader::Sprite => edited.sprites = sprites(gpu, self.format, source),
            Shader::Layer => edited.layers = layer_program(gpu, self.format, source),
            Shader::Blur => edited.blur = BlurPasses::new(gpu, self.format, source),
        };
        gpu.attempt(build).await.1.map(|()| *self = edited)
    }
}

fn sprites(gpu: &Gpu, format: wgpu::TextureFormat, source: &str) -> Program {
    Pipeline {
        label: "sprites",
        shader: &Shader::Sprite.compile(gpu, source),
        fragment: "fragment",
        bindings: &[UNIFORM, TEXTURE_ARRAY, SAMPLER],
        buffers: &[Some(Instance::LAYOUT)],
        topology: wgpu::PrimitiveTopology::TriangleStrip,
        format,
        blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
    }
    .build(gpu)
}
