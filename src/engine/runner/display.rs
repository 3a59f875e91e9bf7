//! Notices that the connection to the X server or the Wayland compositor has broken.
//!
//! winit does not report it. On X11, Xlib would end the process on the spot. On Wayland, it shows
//! as a failure of the loop or of the surface, whichever comes first.

#![expect(unsafe_code)]

use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock, Weak};

use libloading::Library;
use winit::event_loop::OwnedDisplayHandle;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use winit::window::Window;

type Display = *mut c_void;
type ErrorHandler = extern "C" fn(Display) -> c_int;
type ExitHandler = extern "C" fn(Display, *mut c_void);

const XLIB: &str = "libX11.so.6";
const WAYLAND: &str = "libwayland-client.so.0";

static IS_LOST: AtomicBool = AtomicBool::new(false);
static WINDOW: OnceLock<Weak<Window>> = OnceLock::new();

/// The function `name` of a library that winit has loaded and never unloads.
///
/// # Safety
/// `F` must be the function's type.
unsafe fn function<F: Copy>(library: &str, name: &str) -> Option<F> {
    // SAFETY: the library is already loaded, so none of its code runs and the address stays valid.
    unsafe { Library::new(library).ok()?.get(name.as_bytes()).ok().map(|symbol| *symbol) }
}

/// Has Xlib return from a broken connection and wake the window's loop. Before its version 1.7
/// Xlib cannot do that, and still ends the process.
pub(super) fn watch(display: &OwnedDisplayHandle, window: &Arc<Window>) -> Option<()> {
    extern "C" fn say_nothing(_: Display) -> c_int {
        0
    }
    extern "C" fn wake_loop(_: Display, _: *mut c_void) {
        if !IS_LOST.swap(true, Ordering::Relaxed) {
            WINDOW.get().and_then(Weak::upgrade).inspect(|window| window.request_redraw());
        }
    }
    let RawDisplayHandle::Xlib(xlib) = display.display_handle().ok()?.as_raw() else { return None };
    WINDOW.set(Arc::downgrade(window)).ok()?;
    // SAFETY: the types are those of Xlib.h, and `display` keeps the connection open.
    unsafe {
        let set_exit: unsafe extern "C" fn(Display, ExitHandler, *mut c_void) =
            function(XLIB, "XSetIOErrorExitHandler")?;
        let set_error: unsafe extern "C" fn(ErrorHandler) -> Option<ErrorHandler> =
            function(XLIB, "XSetIOErrorHandler")?;
        set_exit(xlib.display?.as_ptr(), wake_loop, ptr::null_mut());
        set_error(say_nothing);
    }
    Some(())
}

/// Whether the connection is already known to be broken. It costs nothing to ask.
pub(super) fn is_lost() -> bool {
    IS_LOST.load(Ordering::Relaxed)
}

/// Waits for an answer from the server, so that [`is_lost`] is up to date.
pub(super) fn probe(display: &OwnedDisplayHandle) -> Option<()> {
    // SAFETY: the types are those of Xlib.h and wayland-client-core.h, and `display` keeps the
    // connection open.
    unsafe {
        match display.display_handle().ok()?.as_raw() {
            RawDisplayHandle::Xlib(xlib) => {
                let sync: unsafe extern "C" fn(Display, c_int) -> c_int = function(XLIB, "XSync")?;
                sync(xlib.display?.as_ptr(), 0);
            }
            RawDisplayHandle::Wayland(wayland) => {
                let roundtrip: unsafe extern "C" fn(Display) -> c_int =
                    function(WAYLAND, "wl_display_roundtrip")?;
                IS_LOST.fetch_or(roundtrip(wayland.display.as_ptr()) < 0, Ordering::Relaxed);
            }
            _ => {}
        }
    }
    Some(())
}
