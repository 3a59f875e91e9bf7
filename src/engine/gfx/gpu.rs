//! Starting a GPU, and noticing when it fails.

use std::sync::{Arc, OnceLock};

use glam::UVec2;

use super::adapters::{self, Adapters};
use crate::engine::timing::{self, Work};

#[derive(Clone, Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no usable graphics adapter was found ({0})")]
    NoAdapter(String),
    #[error("the graphics adapter could not be started ({0})")]
    NoDevice(String),
    #[error("the graphics device failed ({0})")]
    Failed(String),
    #[error("{size} px is more than this graphics adapter can draw: the most is {most} a side")]
    TooLarge { size: u32, most: u32 },
}

pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    failure: Arc<OnceLock<String>>,
    rasterises_in_submit: bool,
}

impl Gpu {
    pub async fn new(adapter: wgpu::Adapter) -> Result<Self, GpuError> {
        let descriptor = wgpu::DeviceDescriptor {
            label: Some("tercet"),
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            required_limits: wgpu::Limits::downlevel_webgl2_defaults()
                .using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let opened = adapter.request_device(&descriptor).await;
        let (device, queue) = opened.map_err(|error| GpuError::NoDevice(error.to_string()))?;

        // Without these handlers wgpu panics. Only the first failure is kept, as it causes the
        // rest.
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (Arc::clone(&failure), Arc::clone(&failure));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error.get_or_init(|| error.to_string());
        }));
        device.set_device_lost_callback(move |reason, message| {
            on_loss.get_or_init(|| format!("lost: {reason:?} {message}"));
        });
        let wgpu::AdapterInfo { backend, device_type, .. } = adapter.get_info();
        let rasterises_in_submit = cfg!(not(target_arch = "wasm32"))
            && (backend, device_type) == (wgpu::Backend::Gl, wgpu::DeviceType::Cpu);
        Ok(Self { adapter, device, queue, failure, rasterises_in_submit })
    }

    /// The first adapter that starts.
    pub async fn without_window() -> Result<Self, GpuError> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        let (instance, mut adapters) = (wgpu::Instance::new(descriptor), Adapters::default());
        loop {
            match Self::new(adapters.choose(&instance, None).await?).await {
                Ok(gpu) => return Ok(gpu),
                Err(error) => _ = adapters.reject(&error),
            }
        }
    }

    /// An error once the device has been lost or has rejected a command.
    pub fn check(&self) -> Result<(), GpuError> {
        self.failure.get().map_or(Ok(()), |failure| Err(GpuError::Failed(failure.clone())))
    }

    /// Builds something that the device may reject, without that counting as its failure.
    pub(super) async fn attempt<T>(&self, build: impl FnOnce() -> T) -> (T, Result<(), String>) {
        let filters = [wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::Validation];
        let [internal, invalid] = filters.map(|filter| self.device.push_error_scope(filter));
        let built = build();
        let (invalid, internal) = (invalid.pop(), internal.pop());
        (built, invalid.await.or(internal.await).map_or(Ok(()), |error| Err(error.to_string())))
    }

    /// The adapter and its back end.
    pub fn name(&self) -> String {
        adapters::name(&self.adapter.get_info())
    }

    pub fn has_timestamps(&self) -> bool {
        self.device.features().contains(wgpu::Features::TIMESTAMP_QUERY)
    }

    /// Whether a frame is drawn during its submission, on the thread that submits it, as software
    /// OpenGL does.
    pub fn rasterises_in_submit(&self) -> bool {
        self.rasterises_in_submit
    }

    pub(super) fn submit_frame(&self, commands: wgpu::CommandBuffer) {
        if self.rasterises_in_submit {
            timing::scope!(Work::Rasterise);
            self.queue.submit([commands]);
        } else {
            self.queue.submit([commands]);
        }
    }

    /// Blocks until all that has been submitted is done.
    pub fn wait(&self) -> Result<(), GpuError> {
        let waited = self.device.poll(wgpu::PollType::wait_indefinitely());
        self.check().and(waited.map(drop).map_err(|error| GpuError::Failed(error.to_string())))
    }

    /// The longest side that a target can have.
    pub fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub(super) fn encoder(&self, label: &str) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some(label) })
    }

    pub(super) fn buffer(
        &self,
        label: &str,
        size: usize,
        usage: wgpu::BufferUsages,
    ) -> wgpu::Buffer {
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size: size as u64,
            usage: usage | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    /// A texture to draw into, and then use as `usage` says.
    pub(super) fn target(
        &self,
        label: &str,
        size: UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | wgpu::TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        texture
            .create_view(&wgpu::TextureViewDescriptor { label: Some(label), ..Default::default() })
    }
}
