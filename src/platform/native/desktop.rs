//! The window as the desktop sees it: its title, icon and size, and the full screen.

use std::ffi::c_void;
use std::ptr::NonNull;

use winit::dpi::LogicalSize;
use winit::event_loop::{ActiveEventLoop, OwnedDisplayHandle};
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use crate::app::App;
use crate::assets::Text;
use crate::save::WindowSettings;

pub const ICON: &[u8] = include_bytes!("../../../assets/baked/icon.png");
const LEAST_SIDE: f64 = 320.0;
const USUAL_SIZE: [f64; 2] = [1280.0, 720.0];

/// The window starts hidden until [`show`], as screen readers must be told of it first.
pub fn attributes(app: &App, events: &ActiveEventLoop) -> WindowAttributes {
    let monitors = events.primary_monitor().into_iter().chain(events.available_monitors());
    let screens: Vec<[f64; 2]> =
        monitors.map(|it| it.size().to_logical::<f64>(it.scale_factor()).into()).collect();
    let attributes = Window::default_attributes()
        .with_title(app.strings().get(Text::WindowTitle))
        .with_window_icon(icon())
        .with_inner_size(LogicalSize::<f64>::from(first_size(
            app.profile().settings.window.size,
            &screens,
        )))
        .with_min_inner_size(LogicalSize::new(LEAST_SIDE, LEAST_SIDE))
        .with_visible(false);
    // The name that ties it to its desktop entry, on Wayland too.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "tercet", "tercet");
    attributes
}

/// Shows the window as it was last left. On Windows, to maximise a window is also to show it.
pub fn show(window: &Window, left: WindowSettings) {
    window.set_visible(true);
    if left.maximized {
        window.set_maximized(true);
    }
    if left.fullscreen {
        set_fullscreen(window, true);
    }
}

/// `None` on any other kind of display.
pub fn wayland_connection(display: &OwnedDisplayHandle) -> Option<NonNull<c_void>> {
    match display.display_handle().ok()?.as_raw() {
        RawDisplayHandle::Wayland(handle) => Some(handle.display),
        _ => None,
    }
}

fn icon() -> Option<Icon> {
    // X11 takes an icon in one request, which a larger one can overrun.
    let picture = image::load_from_memory(ICON).ok()?.thumbnail(128, 128).into_rgba8();
    Icon::from_rgba(picture.to_vec(), picture.width(), picture.height()).ok()
}

/// The window's saved size, if any screen has room. Otherwise the usual size, scaled down to fit
/// the first screen.
fn first_size(left: Option<[u32; 2]>, screens: &[[f64; 2]]) -> [f64; 2] {
    let screens = if screens.is_empty() { &[[8192.0; 2]] } else { screens };
    let [width, height] = screens[0];
    let fits = |size: &[f64; 2]| {
        screens.iter().any(|room| (0..2).all(|at| (LEAST_SIDE..=room[at]).contains(&size[at])))
    };
    let part = (0.9 * width / USUAL_SIZE[0]).min(0.85 * height / USUAL_SIZE[1]).clamp(0.5, 1.0);
    left.map(|size| size.map(f64::from))
        .filter(fits)
        .unwrap_or(USUAL_SIZE.map(|side| (side * part).round()))
}

pub fn set_fullscreen(window: &Window, on: bool) {
    window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
}

/// The window's state. While it is maximised or fills the screen, the size stays that of `last`.
pub fn settings(window: &Window, last: WindowSettings) -> WindowSettings {
    let (fullscreen, maximized) = (window.fullscreen().is_some(), window.is_maximized());
    let size: [u32; 2] = window.inner_size().to_logical::<u32>(window.scale_factor()).into();
    let is_own = !fullscreen && !maximized && !size.contains(&0);
    WindowSettings { size: is_own.then_some(size).or(last.size), maximized, fullscreen }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remembered_size_is_used_only_where_it_fits() {
        let screen = &[[1920.0, 1080.0], [1080.0, 1920.0]];
        assert_eq!(first_size(Some([500, 900]), &screen[..1]), [500.0, 900.0]);
        assert_eq!(first_size(Some([500, 1500]), screen), [500.0, 1500.0]);
        for unusable in [[2560, 1440], [0, 0], [u32::MAX, 400]] {
            assert_eq!(first_size(Some(unusable), screen), USUAL_SIZE);
        }
        assert_eq!(first_size(None, &[[1024.0, 768.0]]), [922.0, 518.0]);
    }
}
