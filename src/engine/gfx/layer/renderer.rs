//! The GPU's copies of layers, and their draw calls.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};

use super::column::Texels;
use super::draw::LayerDraw;
use super::track::shader_clock;
use super::{NO_FRAME, Sprites};
use crate::engine::gfx::atlas_texture::AtlasTexture;
use crate::engine::gfx::passes::Pass;
use crate::engine::gfx::pipeline::{self, Pipeline, Program, SAMPLER, TEXTURE_ARRAY, UNIFORM};
use crate::engine::gfx::{DrawList, Frame, Gpu, Shader};

/// As in the shader: the texels in a row of an attribute's texture, and the quads in an instance.
const ROW: usize = 2048;
const BLOCK: usize = 4096;

/// The shader's `Draw`, up to its frames.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    projection: [f32; 4],
    offset: Vec2,
    scale: f32,
    angle: f32,
    turn: Vec2,
    alpha: f32,
    fraction: f32,
    now: u32,
    sprite_count: u32,
    tweens_each: u32,
    frame_count: u32,
    strip_bits: u32,
    padding: [u32; 3],
    strips: [[f32; 4]; 4],
}

/// The shader's `Frame`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct PackedFrame {
    origin: [u16; 2],
    texels: [u16; 2],
    layer: [u32; 2],
    size: Vec2,
    centre: Vec2,
}

const UNIFORM_BYTES: usize = size_of::<Header>() + NO_FRAME as usize * size_of::<PackedFrame>();

pub(in crate::engine::gfx) fn layer_program(
    gpu: &Gpu,
    format: wgpu::TextureFormat,
    source: &str,
) -> Program {
    let mut bindings = [pipeline::WORDS; 9];
    bindings[..3].copy_from_slice(&[UNIFORM, TEXTURE_ARRAY, SAMPLER]);
    Pipeline {
        label: "layer",
        shader: &Shader::Layer.compile(gpu, source),
        fragment: "fragment",
        bindings: &bindings,
        buffers: &[],
        topology: wgpu::PrimitiveTopology::TriangleList,
        format,
        blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
    }
    .build(gpu)
}

pub(in crate::engine::gfx) struct LayerRenderer {
    /// Two triangles for each quad of a block.
    indices: wgpu::Buffer,
    copies: Vec<GpuLayer>,
    /// The bindings of each of this frame's layer draws.
    calls: Vec<wgpu::BindGroup>,
    uniform: Vec<u8>,
}

struct GpuLayer {
    sprites: Weak<RefCell<Sprites>>,
    /// What the layer's own count was after this copy's last upload.
    uploads: Option<u64>,
    textures: [Option<wgpu::Texture>; 6],
    /// One for each time that a frame draws the layer.
    bindings: Vec<(wgpu::Buffer, wgpu::BindGroup)>,
    times_drawn: usize,
}

impl LayerRenderer {
    pub fn new(gpu: &Gpu) -> Self {
        let quad = |quad: u16| [0, 1, 2, 2, 1, 3].map(|corner| 4 * quad + corner);
        let corners: Vec<_> = (0..BLOCK as u16).map(quad).collect();
        let indices = gpu.buffer("quads", size_of_val(&corners[..]), wgpu::BufferUsages::INDEX);
        gpu.queue.write_buffer(&indices, 0, bytemuck::cast_slice(&corners));
        Self { indices, copies: Vec::new(), calls: Vec::new(), uniform: Vec::new() }
    }

    /// The atlas has a new texture.
    pub fn rebind(&mut self) {
        self.copies.iter_mut().for_each(|copy| copy.bindings.clear());
    }

    /// Uploads what has changed in the list's layers, and returns how many bytes that was.
    pub fn upload(
        &mut self,
        gpu: &Gpu,
        list: &DrawList,
        program: &Program,
        atlas: &AtlasTexture,
    ) -> usize {
        self.calls.clear();
        self.copies.retain_mut(|copy| {
            copy.times_drawn = 0;
            copy.sprites.strong_count() > 0
        });
        let mut bytes = 0;
        for draw in &list.layers.draws {
            pack(draw, &list.layers.frames[draw.frames.clone()], list.size, &mut self.uniform);
            let is_its = |copy: &GpuLayer| copy.sprites.as_ptr() == Rc::as_ptr(&draw.sprites);
            let copy = match self.copies.iter().position(is_its) {
                Some(index) => &mut self.copies[index],
                None => self.copies.push_mut(GpuLayer::new(Rc::downgrade(&draw.sprites))),
            };
            bytes += copy.upload(gpu, &mut draw.sprites.borrow_mut()) + self.uniform.len();
            let (buffer, bindings) = copy.next_bindings(gpu, program, atlas);
            gpu.queue.write_buffer(buffer, 0, &self.uniform);
            self.calls.push(bindings.clone());
        }
        bytes
    }

    /// Draws the list's layer of this index. It is stretched from the list's size to the pass's.
    pub fn draw(&self, pass: &mut Pass<'_>, program: &Program, list: &DrawList, index: usize) {
        let (draw, whole) = (&list.layers.draws[index], pass.size);
        // A turned sprite cannot shrink to its clip, so the scissor cuts it.
        let pixel = |point: Vec2| {
            (point * whole.as_vec2() / list.size.as_vec2()).round().as_uvec2().min(whole)
        };
        let (corner, size) = (pixel(draw.clip.min), pixel(draw.clip.max) - pixel(draw.clip.min));
        pass.commands.set_scissor_rect(corner.x, corner.y, size.x, size.y);
        pass.commands.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint16);
        let quads = draw.count * draw.strips().1;
        let (indices, instances) = (6 * quads.min(BLOCK), quads.div_ceil(BLOCK));
        pass.start_call(program, &self.calls[index]);
        pass.commands.draw_indexed(0..indices as u32, 0, 0..instances as u32);
        pass.commands.set_scissor_rect(0, 0, whole.x, whole.y);
    }
}

fn pack(draw: &LayerDraw, frames: &[Frame], target: UVec2, bytes: &mut Vec<u8>) {
    let ((now, fraction), transform) = (shader_clock(draw.now), draw.transform);
    let header = Header {
        projection: pipeline::projection(target),
        offset: transform.offset,
        scale: transform.scale,
        angle: transform.angle(),
        turn: Vec2::from_angle(transform.angle()),
        alpha: draw.alpha,
        fraction,
        now,
        sprite_count: draw.count as u32,
        tweens_each: draw.sprites.borrow().tweens_each as u32,
        frame_count: frames.len() as u32,
        strip_bits: draw.strips().1.ilog2(),
        padding: [0; 3],
        strips: draw.strips().0.map(|strip| strip.edges()),
    };
    bytes.clear();
    bytes.extend_from_slice(bytemuck::bytes_of(&header));
    for &Frame { region, size, centre } in frames {
        let (origin, texels, layer) = (region.origin, region.size, [region.layer.into(), 0]);
        let frame = PackedFrame { origin, texels, layer, size, centre };
        bytes.extend_from_slice(bytemuck::bytes_of(&frame));
    }
}

impl GpuLayer {
    fn new(sprites: Weak<RefCell<Sprites>>) -> Self {
        let (uploads, textures, bindings) = Default::default();
        Self { sprites, uploads, textures, bindings, times_drawn: 0 }
    }

    fn upload(&mut self, gpu: &Gpu, sprites: &mut Sprites) -> usize {
        let is_behind = self.uploads.replace(sprites.uploads + 1) != Some(sprites.uploads);
        sprites.uploads += 1;
        // In the order of the shader's bindings.
        let columns = [
            sprites.positions.take_changes(),
            sprites.rotations.take_changes(),
            sprites.scales.take_changes(),
            sprites.tints.take_changes(),
            sprites.looks.take_changes(),
            sprites.tracks.take_changes(),
        ];
        let mut bytes = 0;
        for (texture, mut column) in self.textures.iter_mut().zip(columns) {
            let count = column.bytes.len() / column.bytes_each;
            texture.take_if(|texture| texture.height() as usize * ROW < count);
            if is_behind || texture.is_none() {
                column.changed = 0..count;
                self.bindings.clear();
            }
            let texture = texture.get_or_insert_with(|| attribute_texture(gpu, &column));
            bytes += write(gpu, texture, column);
        }
        bytes
    }

    fn next_bindings(
        &mut self,
        gpu: &Gpu,
        program: &Program,
        atlas: &AtlasTexture,
    ) -> &(wgpu::Buffer, wgpu::BindGroup) {
        if self.times_drawn == self.bindings.len() {
            let buffer = gpu.buffer("layer", UNIFORM_BYTES, wgpu::BufferUsages::UNIFORM);
            let (atlas, sampler) = (atlas.view(), pipeline::smooth_sampler(gpu));
            let textures = self.textures.iter().flatten();
            let views: Vec<_> = textures.map(|it| it.create_view(&Default::default())).collect();
            let resources: [_; 9] = std::array::from_fn(|binding| match binding {
                0 => buffer.as_entire_binding(),
                1 => wgpu::BindingResource::TextureView(&atlas),
                2 => wgpu::BindingResource::Sampler(&sampler),
                _ => wgpu::BindingResource::TextureView(&views[binding - 3]),
            });
            let bindings = pipeline::bind(gpu, "layer", program, resources);
            self.bindings.push((buffer, bindings));
        }
        self.times_drawn += 1;
        &self.bindings[self.times_drawn - 1]
    }
}

/// With room to grow by a quarter. One that is too tall for the device fails as any texture would.
fn attribute_texture(gpu: &Gpu, column: &Texels<'_>) -> wgpu::Texture {
    let rows = (column.bytes.len() / column.bytes_each).div_ceil(ROW).max(1) as u32;
    let height = (rows + rows / 4).min(gpu.largest_side()).max(rows);
    gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: Some("layer's sprites"),
        size: wgpu::Extent3d { width: ROW as u32, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: match column.bytes_each {
            4 => wgpu::TextureFormat::R32Uint,
            8 => wgpu::TextureFormat::Rg32Uint,
            _ => wgpu::TextureFormat::Rgba32Uint,
        },
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
        texture_binding_view_dimension: None,
    })
}

/// Writes the changed texels as at most three rectangles: part of a row, whole rows, and a part.
fn write(gpu: &Gpu, texture: &wgpu::Texture, column: Texels<'_>) -> usize {
    let Texels { bytes, bytes_each, mut changed } = column;
    let total = changed.len() * bytes_each;
    while !changed.is_empty() {
        let (x, y) = (changed.start % ROW, changed.start / ROW);
        let width = changed.len().min(ROW - x);
        let height = if width == ROW { changed.len() / ROW } else { 1 };
        let origin = wgpu::Origin3d { x: x as u32, y: y as u32, z: 0 };
        let bytes_per_row = Some((width * bytes_each) as u32);
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin, ..texture.as_image_copy() },
            &bytes[changed.start * bytes_each..][..width * height * bytes_each],
            wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() },
            wgpu::Extent3d { width: width as u32, height: height as u32, depth_or_array_layers: 1 },
        );
        changed.start += width * height;
    }
    total
}
