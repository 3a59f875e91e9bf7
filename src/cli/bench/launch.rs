//! `tercet bench launch`: how soon Home shows, and how much memory the game itself takes.

use glam::UVec2;
use serde_json::json;
use web_time::Instant;

use crate::app::App;
use crate::assets::SoundPlayer;
use crate::cli::output::print;
use crate::cli::{Failure, Global};
use crate::engine::audio;
use crate::engine::gfx::{Capture, Gpu, ShaderFolder};
use crate::engine::profiler::Trace;
use crate::engine::runner::{FrameClock, render};
use crate::platform::native::{Headless, Loader, load_sounds};
use crate::screen::Route;

pub fn measure(size: UVec2, global: &Global) -> Result<(), Failure> {
    let (shaders, trace) = (global.tools.shaders()?, global.tools.trace()?);
    let megabytes = own_megabytes(size, global)?;
    let (adapter, home_ms) = time_to_home(size, shaders, trace, global)?;
    if global.json {
        return print(json!({ "adapter": adapter, "home_ms": home_ms, "resident_mb": megabytes }));
    }
    let memory = megabytes.map_or("not available".to_owned(), |resident| format!("{resident} MB"));
    print(format_args!("Device to Home   {home_ms} ms on {adapter}\nPeak resident    {memory}"))
}

/// The peak with every picture and sound decoded, before any driver is loaded. With no GPU to take
/// them the pictures stay in memory, so a real run takes less. Only Linux tells.
fn own_megabytes(size: UVec2, global: &Global) -> Result<Option<u64>, Failure> {
    let mut headless = Headless::new(super::launch(Route::Home.into(), global), size, 1.0)
        .map_err(Failure::fault)?;
    headless.settle();
    headless.app.draw();
    let (player, _mixer) = audio::channel();
    load_sounds(&mut SoundPlayer::new(player)).map_err(Failure::fault)?;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(peak
        .and_then(|peak| peak.trim().parse::<u64>().ok())
        .map(|kib| (kib * 1024).div_ceil(1_000_000)))
}

/// Until the first frame in which Home takes input has been drawn. A window does better, as it
/// decodes while it looks for the device.
fn time_to_home(
    size: UVec2,
    shaders: Option<ShaderFolder>,
    mut trace: Option<Trace>,
    global: &Global,
) -> Result<(String, u128), Failure> {
    let gpu = pollster::block_on(Gpu::without_window())?;
    let (began, mut clock) = (Instant::now(), FrameClock::default());
    trace.as_mut().map(Trace::mark_device).transpose()?;
    let mut app = App::new(super::launch(Route::Home.into(), global), size, 1.0);
    let mut loader = Loader::start().map_err(Failure::fault)?;
    loader.serve(&mut app).map_err(Failure::fault)?;
    let mut capture = Capture::on(gpu);
    shaders.map(|it| it.load(&capture.gpu, &mut capture.renderer.programs)).transpose()?;
    let target = capture.target(size)?;
    app.profiler.measure();
    while app.front().is_none() {
        loader.serve(&mut app).map_err(Failure::fault)?;
        app.update(clock.step());
        render(&mut app, &mut capture.renderer, &capture.gpu, &target);
        capture.gpu.wait()?;
        app.profiler.end_frame(None);
        if let Some(trace) = &mut trace {
            trace.add(&app.profiler.report, app.screen_name())?;
        }
    }
    let elapsed = began.elapsed().as_millis();
    trace.as_mut().map(Trace::close).transpose()?;
    Ok((capture.gpu.name(), elapsed))
}
