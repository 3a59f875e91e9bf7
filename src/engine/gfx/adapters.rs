//! Chooses a graphics adapter, and another for each that fails.

use std::fmt::Display;

use super::GpuError;

/// The adapters that have been tried. One card counts once for each back end that can drive it.
#[derive(Default)]
pub struct Adapters {
    chosen: Option<wgpu::AdapterInfo>,
    /// Each with its name and the cause of its failure.
    failed: Vec<(wgpu::AdapterInfo, String)>,
}

impl Adapters {
    /// The best adapter that can draw on `surface` and has not been [rejected](Self::reject).
    pub async fn choose(
        &mut self,
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<wgpu::Adapter, GpuError> {
        let adapter = if self.failed.is_empty() {
            let options = wgpu::RequestAdapterOptions {
                power_preference: wgpu::PowerPreference::from_env()
                    .unwrap_or(wgpu::PowerPreference::LowPower),
                compatible_surface: surface,
                ..Default::default()
            };
            instance.request_adapter(&options).await.map_err(|error| error.to_string())
        } else if cfg!(target_arch = "wasm32") {
            // A browser offers one adapter.
            Err(self.causes())
        } else {
            (instance.enumerate_adapters(wgpu::Backends::all()).await.into_iter())
                .filter(|it| self.failed.iter().all(|(failed, _)| *failed != it.get_info()))
                .filter(|it| surface.is_none_or(|surface| it.is_surface_supported(surface)))
                .min_by_key(|it| it.get_info().device_type == wgpu::DeviceType::Cpu)
                .ok_or_else(|| self.causes())
        };
        self.chosen = adapter.as_ref().ok().map(wgpu::Adapter::get_info);
        adapter.map_err(GpuError::NoAdapter)
    }

    /// Blames the adapter last chosen, and returns its name and the cause. `None` if no adapter
    /// was in use, so that trying another cannot help.
    pub fn reject(&mut self, cause: &dyn Display) -> Option<&str> {
        let adapter = self.chosen.take()?;
        let account = format!("{}: {cause}", name(&adapter));
        Some(&self.failed.push_mut((adapter, account)).1)
    }

    fn causes(&self) -> String {
        self.failed.iter().map(|(_, account)| account.as_str()).collect::<Vec<_>>().join("; ")
    }
}

/// An adapter and its back end.
pub(super) fn name(adapter: &wgpu::AdapterInfo) -> String {
    format!("{} ({})", adapter.name, adapter.backend)
}
