//! The palette and the styles of type.

use crate::engine::gfx::{Colour, TextStyle, Typeface};

pub const NIGHT: Colour = Colour::hex(0x141245);
pub const INDIGO: Colour = Colour::hex(0x241c6b);
pub const VIOLET: Colour = Colour::hex(0x3b2a8c);
pub const LAVENDER: Colour = Colour::hex(0xcfc4ff);
pub const PALE_GOLD: Colour = Colour::hex(0xfff0b8);
pub const GOLD: Colour = Colour::hex(0xffd36b);
pub const AMBER: Colour = Colour::hex(0xf0a63a);
pub const BRONZE: Colour = Colour::hex(0xa8621c);
pub const MINT: Colour = Colour::hex(0x8ff0c4);
pub const JADE: Colour = Colour::hex(0x35c08e);
pub const CORAL: Colour = Colour::hex(0xff8a66);
pub const CINNABAR: Colour = Colour::hex(0xe8452f);
pub const LACQUER: Colour = Colour::hex(0x7c1420);
pub const IVORY: Colour = Colour::hex(0xfffaf0);
pub const PARCHMENT: Colour = Colour::hex(0xf6e3bf);
/// Words on ivory.
pub const INK: Colour = Colour::hex(0x5a2f24);
pub const SHADOW: Colour = Colour::hex(0x0a0628);

/// Running text on ivory.
pub const BODY: TextStyle = TextStyle::new(Typeface::BODY, 17.0, INK);
/// Small words on the night sky or a dark plaque.
pub const CAPTION: TextStyle = TextStyle::new(Typeface::BODY, 15.0, LAVENDER);

pub const fn bold(size: f32, colour: Colour) -> TextStyle {
    TextStyle::new(if size < 22.0 { Typeface::LABEL } else { Typeface::HEADING }, size, colour)
}

/// Ivory letters with an outline of `edge`.
pub const fn heading(size: f32, edge: Colour) -> TextStyle {
    bold(size, IVORY).outlined(0.085, edge).shadowed(0.07, edge)
}

/// Gold letters, for scores and call-outs.
pub const fn gilded(size: f32) -> TextStyle {
    heading(size, Colour::hex(0x5c1a1e)).filled(Colour::hex(0xfffbdc), Colour::hex(0xffb93a))
}
