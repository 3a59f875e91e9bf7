//! A window's surface, and the renderer that draws on it.

use std::sync::Arc;

use glam::UVec2;
use wgpu::CurrentSurfaceTexture;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::FrameSource;
use crate::engine::gfx::{Adapters, Gpu, GpuError, Renderer};
use crate::engine::timing::{self, Work};

#[derive(Debug, thiserror::Error)]
pub enum SurfaceError {
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error("no graphics driver can draw in this window ({0})")]
    Create(#[from] wgpu::CreateSurfaceError),
    #[error("the graphics adapter offers no 8-bit colour format for this window")]
    NoFormat,
    #[error("the graphics driver keeps losing this window's surface")]
    KeptLosing,
}

/// A surface that is lost this many times with no frame between will never show one.
const MOST_LOSSES: u32 = 20;

pub struct Surface {
    pub(super) window: Arc<Window>,
    /// The window's size in pixels, shrunk if need be to fit the largest texture.
    size: UVec2,
    /// The scene's pixels to one of those that a pointer's position is given in.
    pub(super) scale: f32,
    #[cfg(target_arch = "wasm32")]
    display: OwnedDisplayHandle,
    frames_shown: u32,
    losses_in_a_row: u32,
    instance: wgpu::Instance,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// Whether `config` must be applied before the next frame.
    stale: bool,
    pub(super) gpu: Gpu,
    pub(super) renderer: Renderer,
}

impl Surface {
    pub(super) async fn new(
        window: Arc<Window>,
        display: OwnedDisplayHandle,
        adapters: &mut Adapters,
    ) -> Result<Self, SurfaceError> {
        let mut descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone()));
        if cfg!(all(target_arch = "wasm32", feature = "webgl")) {
            // wgpu would take WebGPU wherever the browser knows of it, even with no adapter.
            descriptor.backends = wgpu::Backends::GL;
        }
        let instance = wgpu::Instance::new(descriptor);
        let surface = instance.create_surface(Arc::clone(&window))?;
        let gpu = Gpu::new(adapters.choose(&instance, Some(&surface)).await?).await?;
        // Never an sRGB format: a WebGPU canvas has none, and colours must be the same everywhere.
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let offered = surface.get_capabilities(&gpu.adapter).formats;
        let format = offered
            .into_iter()
            .find(|format| plain.contains(format))
            .ok_or(SurfaceError::NoFormat)?;
        let config = wgpu::SurfaceConfiguration {
            format,
            present_mode: wgpu::PresentMode::AutoVsync,
            ..surface.get_default_config(&gpu.adapter, 1, 1).ok_or(SurfaceError::NoFormat)?
        };
        Ok(Self {
            renderer: Renderer::new(&gpu, format),
            window,
            size: UVec2::ZERO,
            scale: 1.0,
            #[cfg(target_arch = "wasm32")]
            display,
            frames_shown: 0,
            losses_in_a_row: 0,
            instance,
            surface,
            config,
            stale: true,
            gpu,
        })
    }

    /// Whether this error is worth a new device. A device that fails at once will fail again.
    pub(super) fn can_recover(&self, error: &SurfaceError) -> bool {
        matches!(error, SurfaceError::Gpu(GpuError::Failed(_))) && self.frames_shown >= 3
    }

    /// On the first choice of adapter, which is all that a browser offers.
    #[cfg(target_arch = "wasm32")]
    pub(super) async fn first(
        window: Arc<Window>,
        display: OwnedDisplayHandle,
    ) -> Result<Self, SurfaceError> {
        Self::new(window, display, &mut Adapters::default()).await
    }

    /// A new device and surface for the same window.
    #[cfg(target_arch = "wasm32")]
    pub(super) async fn renewed(self) -> Result<Self, SurfaceError> {
        let (window, display) = (Arc::clone(&self.window), self.display.clone());
        // A window takes only one surface at a time.
        drop(self);
        Self::first(window, display).await
    }

    /// The adapter and its back end.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn adapter_name(&self) -> String {
        self.gpu.name()
    }

    /// Loses the device on purpose, so that a test can see the recovery.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn destroy_device(&self) {
        self.gpu.device.destroy();
        _ = self.gpu.wait();
    }

    /// Gives the scene the window's size, and tells whether there is anything to draw on.
    pub(super) fn fit(&mut self, scene: &mut dyn FrameSource) -> bool {
        let size = self.window.inner_size();
        let size = UVec2::new(size.width, size.height);
        self.scale = (self.gpu.largest_side() as f32 / size.max_element() as f32).min(1.0);
        self.size = (size.as_vec2() * self.scale).as_uvec2();
        #[cfg(target_arch = "wasm32")]
        {
            self.scale *= super::page::true_to_claimed_pixels(&self.window);
        }
        scene.resize(self.size, self.scale * self.window.scale_factor() as f32);
        self.size.min_element() > 0
    }

    /// Draws the scene at the size that it was last given. False if the frame had to be skipped.
    pub(super) fn present(&mut self, scene: &mut dyn FrameSource) -> Result<bool, SurfaceError> {
        let size = self.size;
        if size.min_element() == 0 {
            return Ok(false);
        }
        if self.stale || size != UVec2::new(self.config.width, self.config.height) {
            (self.config.width, self.config.height, self.stale) = (size.x, size.y, false);
            self.surface.configure(&self.gpu.device, &self.config);
        }
        self.gpu.check()?;
        let acquired = {
            timing::scope!(Work::Acquire);
            self.surface.get_current_texture()
        };
        let texture = match acquired {
            CurrentSurfaceTexture::Success(texture) => texture,
            CurrentSurfaceTexture::Suboptimal(texture) => {
                self.stale = true;
                texture
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => return Ok(false),
            CurrentSurfaceTexture::Outdated | CurrentSurfaceTexture::Validation => {
                self.stale = true;
                return Ok(false);
            }
            CurrentSurfaceTexture::Lost if self.losses_in_a_row == MOST_LOSSES => {
                return Err(SurfaceError::KeptLosing);
            }
            CurrentSurfaceTexture::Lost => {
                self.losses_in_a_row += 1;
                (self.surface, self.stale) =
                    (self.instance.create_surface(Arc::clone(&self.window))?, true);
                return Ok(false);
            }
        };
        let view = wgpu::TextureViewDescriptor { label: Some("surface"), ..Default::default() };
        super::render(scene, &mut self.renderer, &self.gpu, &texture.texture.create_view(&view));
        timing::scope!(Work::Present);
        self.window.pre_present_notify();
        self.gpu.queue.present(texture);
        (self.frames_shown, self.losses_in_a_row) = (self.frames_shown.saturating_add(1), 0);
        Ok(true)
    }
}
