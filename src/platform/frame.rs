//! One frame of the app through the renderer, measured if anyone is looking.

use crate::app::App;
use crate::engine::gfx::{Gpu, Renderer};

/// `target` has the size of the app's viewport.
pub fn render(app: &mut App, renderer: &mut Renderer, gpu: &Gpu, target: &wgpu::TextureView) {
    renderer.time_passes(gpu, app.profiler.is_measuring());
    let (list, atlas) = app.draw();
    let stats = renderer.render(gpu, list, atlas, target);

    let report = &mut app.profiler.report;
    (report.stats, report.has_timestamps) = (stats, gpu.has_timestamps());
    report.gpu.clear();
    report.gpu.extend(std::iter::from_fn(|| renderer.finished_frame(gpu)));
}
