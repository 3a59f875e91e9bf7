//! The GPU's copy of a frame's instances.

use wgpu::util::StagingBelt;

use super::Gpu;

const LEAST_BYTES: usize = 1 << 16;

pub(super) struct InstanceBuffer {
    pub buffer: wgpu::Buffer,
    /// Native only. There `write_buffer` maps fresh memory on every call, so a large frame spends
    /// longer on page faults than on copying. A browser copies straight from the module's memory.
    belt: Option<StagingBelt>,
}

impl InstanceBuffer {
    pub fn new(gpu: &Gpu) -> Self {
        Self::holding(gpu, LEAST_BYTES)
    }

    fn holding(gpu: &Gpu, bytes: usize) -> Self {
        let reuses = cfg!(not(target_arch = "wasm32"));
        Self {
            buffer: gpu.buffer("instances", bytes, wgpu::BufferUsages::VERTEX),
            belt: reuses.then(|| StagingBelt::new(gpu.device.clone(), bytes as u64)),
        }
    }

    /// `encoder` must be submitted before the next write.
    pub fn write(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, bytes: &[u8]) {
        let Some(size) = wgpu::BufferSize::new(bytes.len() as u64) else { return };
        if size.get() > self.buffer.size() {
            *self = Self::holding(gpu, bytes.len().next_power_of_two());
        }
        match &mut self.belt {
            Some(belt) if cfg!(not(target_arch = "wasm32")) => {
                belt.write_buffer(encoder, &self.buffer, 0, size).copy_from_slice(bytes);
                belt.finish_and_recall_on_submit(encoder);
            }
            _ => gpu.queue.write_buffer(&self.buffer, 0, bytes),
        }
    }
}
