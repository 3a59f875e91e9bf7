//! The overlay's colours and type.

use crate::engine::gfx::{Colour, TextStyle, Typeface};

pub const BACKING: Colour = Colour::hex(0x07051c).faded(0.88);
pub const CARD: Colour = Colour::hex(0x120d33).faded(0.97);
pub const BUTTON: Colour = Colour::hex(0x3b2a8c);
pub const LIT_BUTTON: Colour = Colour::hex(0xa8621c);
pub const FAULT: Colour = Colour::hex(0x7c1420).faded(0.96);
pub const BRIGHT: Colour = Colour::hex(0xfffaf0);
pub const DIM: Colour = Colour::hex(0xcfc4ff);
pub const GOLD: Colour = Colour::hex(0xffd36b);
pub const ON_TIME: Colour = Colour::hex(0x35c08e);
pub const LATE: Colour = Colour::hex(0xff8a66);

pub const fn plain(size: f32, colour: Colour) -> TextStyle {
    TextStyle::new(Typeface::BODY, size, colour)
}

pub const fn bold(size: f32) -> TextStyle {
    TextStyle::new(Typeface::LABEL, size, BRIGHT)
}

/// Readable on any colour.
pub const fn outlined(size: f32) -> TextStyle {
    bold(size).outlined(0.085, Colour::BLACK).shadowed(0.07, Colour::BLACK)
}
