//! A QR code, drawn on whole pixels so that a camera can read it.

use glam::Vec2;
use qrcodegen::{QrCodeEcc, QrSegment, Version};

use super::{Canvas, style};
use crate::engine::gfx::{Colour, Panel, Rect};

/// The largest whose modules still get two pixels each on the smallest screen.
const LARGEST_VERSION: u8 = 23;
/// What that holds, in bytes.
const MOST_BYTES: usize = 1091;
/// The blank border that readers need, in modules.
const QUIET_ZONE: i32 = 4;

pub struct QrCode {
    size: i32,
    /// Each run of dark modules in a row, in modules.
    runs: Vec<Rect>,
}

impl QrCode {
    pub fn fits(text: &str) -> bool {
        text.len() <= MOST_BYTES
    }

    pub fn new(text: &str) -> Option<Self> {
        let (segments, least) = ([QrSegment::make_bytes(text.as_bytes())], QrCodeEcc::Low);
        let code = qrcodegen::QrCode::encode_segments_advanced(
            &segments,
            least,
            Version::MIN,
            Version::new(LARGEST_VERSION),
            None,
            true,
        );
        let (code, mut runs) = (code.ok()?, Vec::<Rect>::new());
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                match runs.last_mut().filter(|_| code.get_module(x - 1, y)) {
                    Some(run) => run.max.x += 1.0,
                    None => runs.push(Rect::new(x as f32, y as f32, 1.0, 1.0)),
                }
            }
        }
        Some(Self { size: code.size(), runs })
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let (side, scale) = (rect.size().min_element(), canvas.viewport.pixels_per_unit);
        let card = Rect::centred(rect.centre(), Vec2::splat(side));
        canvas.panel(Panel::new(card.grown(2.0), 10.0, style::GOLD).down_to(style::AMBER));
        canvas.panel(Panel::new(card, 8.0, Colour::WHITE));

        let pixels = (side * scale / (self.size + 2 * QUIET_ZONE) as f32).floor().max(1.0);
        let (module, origin) = (pixels / scale, canvas.viewport.whole.min);
        let corner = card.centre() - self.size as f32 * module / 2.0;
        let corner = origin + ((corner - origin) * scale).round() / scale;
        for run in &self.runs {
            let rect = Rect { min: corner + run.min * module, max: corner + run.max * module };
            canvas.panel(Panel::new(rect, 0.0, style::SHADOW));
        }
    }
}

#[cfg(test)]
#[test]
fn fits_agrees_with_the_encoder() {
    for text in [MOST_BYTES, MOST_BYTES + 1].map(|length| "x".repeat(length)) {
        assert_eq!(QrCode::fits(&text), QrCode::new(&text).is_some());
    }
}
