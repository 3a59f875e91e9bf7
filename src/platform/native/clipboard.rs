//! The system's clipboard.

use std::error::Error;

use image::RgbaImage;
use winit::event_loop::OwnedDisplayHandle;

pub enum Clipboard {
    /// Most compositors give the clipboard only to a window's own connection, which is kept open
    /// beside it.
    #[cfg(target_os = "linux")]
    Wayland(smithay_clipboard::Clipboard, #[expect(dead_code)] OwnedDisplayHandle),
    /// Opened on first use and then kept, because on X11 copied text is lost when it is dropped.
    Other(Option<arboard::Clipboard>),
}

impl Clipboard {
    /// On Wayland, call it before the window takes input: a copy must name a key press or a click.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
    pub fn new(display: OwnedDisplayHandle) -> Self {
        #[cfg(target_os = "linux")]
        if let Some(connection) = super::desktop::wayland_connection(&display) {
            // SAFETY: `display` keeps the connection open, and is dropped after the clipboard.
            #[expect(unsafe_code)]
            let clipboard = unsafe { smithay_clipboard::Clipboard::new(connection.as_ptr()) };
            return Self::Wayland(clipboard, display);
        }
        Self::Other(None)
    }

    pub fn copy(&mut self, text: &str) -> Result<(), Box<dyn Error>> {
        match self {
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard, _) => clipboard.store(text),
            Self::Other(clipboard) => open(clipboard)?.set_text(text)?,
        }
        Ok(())
    }

    pub fn copy_picture(&mut self, picture: &RgbaImage) -> Result<(), Box<dyn Error>> {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let pixels = arboard::ImageData { width, height, bytes: picture.as_raw().into() };
        match self {
            #[cfg(target_os = "linux")]
            Self::Wayland(..) => Err("on Wayland it takes only text".into()),
            Self::Other(clipboard) => Ok(open(clipboard)?.set_image(pixels)?),
        }
    }

    /// `None` if it holds no text.
    pub fn paste(&mut self) -> Result<Option<String>, Box<dyn Error>> {
        match self {
            // An empty clipboard gives the same kind of error as any other.
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard, _) => Ok(clipboard.load().ok()),
            Self::Other(clipboard) => match open(clipboard)?.get_text() {
                Err(arboard::Error::ContentNotAvailable) => Ok(None),
                text => Ok(Some(text?)),
            },
        }
    }
}

fn open(slot: &mut Option<arboard::Clipboard>) -> Result<&mut arboard::Clipboard, arboard::Error> {
    let clipboard = slot.take().map_or_else(arboard::Clipboard::new, Ok)?;
    Ok(slot.insert(clipboard))
}
