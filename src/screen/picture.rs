//! A picture for the player to send. The platform draws it ahead of the press that sends it, since
//! a browser opens its share sheet only within a gesture.

use glam::UVec2;

use crate::assets::Bundle;
use crate::ui::Drawing;

pub const PICTURE_PIXELS: UVec2 = UVec2::new(1080, 1440);

#[derive(Default)]
pub enum Picture {
    /// None has been asked for, or the last could not be drawn.
    #[default]
    Missing,
    /// It is drawn once these bundles have loaded.
    Wanted(Drawing, &'static [Bundle]),
    /// Its pixels are on their way from the GPU.
    Drawn,
    /// The platform holds it.
    Ready,
}

/// Where a picture can be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlet {
    /// A browser's share sheet, or else the page itself, to be saved from there.
    ShareSheet,
    Clipboard,
    File,
}
