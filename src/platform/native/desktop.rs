//! The window as the desktop sees it: its title, icon and size, and the full screen.

use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use crate::app::App;
use crate::assets::Text;
use crate::profile::WindowSettings;

pub const ICON: &[u8] = include_bytes!("../../../assets/baked/icon.png");
const LEAST_SIDE: f64 = 320.0;
const USUAL_SIZE: [f64; 2] = [1280.0, 720.0];

/// It is hidden at first, as screen readers must be told of it before it shows.
pub fn attributes(app: &App, events: &ActiveEventLoop) -> WindowAttributes {
    let left = app.profile().window;
    let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
    let screen =
        monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()).into());
    let attributes = Window::default_attributes()
        .with_title(app.strings().get(Text::WindowTitle))
        .with_window_icon(icon())
        .with_inner_size(LogicalSize::<f64>::from(first_size(left.size, screen)))
        .with_min_inner_size(LogicalSize::new(LEAST_SIDE, LEAST_SIDE))
        .with_maximized(left.maximized)
        .with_fullscreen(left.fullscreen.then_some(Fullscreen::Borderless(None)))
        .with_visible(false);
    // The name that ties it to its desktop entry, on Wayland too.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "tercet", "tercet");
    attributes
}

fn icon() -> Option<Icon> {
    // X11 takes an icon in one request, which a larger one can overrun.
    let picture = image::load_from_memory(ICON).ok()?.thumbnail(128, 128).into_rgba8();
    Icon::from_rgba(picture.to_vec(), picture.width(), picture.height()).ok()
}

/// The size that it was left at, if the screen has room. Otherwise as much of the usual as fits.
fn first_size(left: Option<[u32; 2]>, screen: Option<[f64; 2]>) -> [f64; 2] {
    let [width, height] = screen.unwrap_or([8192.0; 2]);
    let fits = |size: &[f64; 2]| {
        (LEAST_SIDE..=width).contains(&size[0]) && (LEAST_SIDE..=height).contains(&size[1])
    };
    let part = (0.9 * width / USUAL_SIZE[0]).min(0.85 * height / USUAL_SIZE[1]).clamp(0.5, 1.0);
    left.map(|size| size.map(f64::from))
        .filter(fits)
        .unwrap_or(USUAL_SIZE.map(|side| (side * part).round()))
}

pub fn set_fullscreen(window: &Window, on: bool) {
    window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
}

/// How the window stands, given how it last stood.
pub fn standing(window: &Window, last: WindowSettings) -> WindowSettings {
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
        let screen = Some([1920.0, 1080.0]);
        assert_eq!(first_size(Some([500, 900]), screen), [500.0, 900.0]);
        for unusable in [[2560, 1440], [0, 0], [u32::MAX, 400]] {
            assert_eq!(first_size(Some(unusable), screen), USUAL_SIZE);
        }
        assert_eq!(first_size(None, Some([1024.0, 768.0])), [922.0, 518.0]);
    }
}
