//! What both games show around their boards.

use std::fmt;
use std::time::Duration;

use glam::{Vec2, vec2};

use crate::assets::{Art, Text};
use crate::engine::anim::{Ease, progress};
use crate::engine::gfx::{Panel, Placement, Rect, Transform};
use crate::ui::UiContext;
use crate::ui::rabbit::Rabbit;
use crate::ui::{Button, Canvas, Shape, TARGET, Tone, Viewport, ornament, style};

/// Kept clear round the edge of the screen.
pub const MARGIN: f32 = 6.0;
pub const CAPTIONED: f32 = 58.0;
/// How far a game darkens the background.
pub const DUSK: f32 = 0.55;

/// The places of the round buttons in the top corners.
pub fn corner_buttons(viewport: &Viewport) -> [Rect; 2] {
    [MARGIN, viewport.rect.width() - MARGIN - TARGET]
        .map(|left| Rect::new(left, MARGIN, TARGET, TARGET))
}

pub fn round_button(ui: &UiContext, name: Text, icon: Art) -> Button {
    Button::new(ui.text(name), Tone::Violet).round(icon)
}

/// A round button with its name beneath it, for a place that is [`CAPTIONED`] high.
pub fn captioned_button(ui: &UiContext, name: Text, icon: Art) -> Button {
    Button { shape: Shape::Named, ..round_button(ui, name, icon) }
}

/// Minutes and seconds, with hours if there are any.
pub struct ClockText(pub u64);

impl fmt::Display for ClockText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 3600, self.0 / 60 % 60, self.0 % 60) {
            (0, minutes, seconds) => write!(f, "{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => write!(f, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

/// Large words that spring up over the board and fade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Callout {
    pub text: Text,
    pub born: Duration,
    /// Seconds.
    pub length: f32,
    /// Whether it is large, on a dark band across the board. Otherwise it is small, near the top.
    pub grand: bool,
}

impl Callout {
    pub fn draw(&self, canvas: &mut Canvas, board: Rect, now: Duration) {
        let age = now.saturating_sub(self.born);
        let (grown, gone) = (progress(age, 0.0, 0.28), progress(age, self.length - 0.2, 0.2));
        let (alpha, text) = ((3.0 * grown).min(1.0) - gone, canvas.strings.get(self.text));
        let room = board.width().max(300.0) - 24.0;
        let (centre, size, tilt) = match self.grand {
            true => (board.centre(), 60.0, 0.0),
            false => (
                board.at(0.5, 0.2)
                    - Vec2::Y * 22.0 * progress(canvas.comfort.ambient(age), 0.0, self.length),
                42.0,
                -0.06,
            ),
        };
        if self.grand {
            let band = Rect::centred(
                centre,
                vec2(canvas.viewport.rect.width() * 2.2, 92.0 * Ease::CubicOut.at(grown)),
            );
            canvas.panel(Panel::new(band, 0.0, style::SHADOW.faded(0.62 * alpha)).soft(16.0));
        }
        let swell = 0.7 * (Ease::BackOut.at(grown) - 1.0) + 0.2 * gone;
        let transform = Transform::new(centre, 1.0 + canvas.comfort.vigour() * swell).turned(tilt);
        canvas.faded_within(transform, alpha, |canvas| {
            let light = Placement::at(Vec2::ZERO).stretched(vec2(size / 17.0, size / 45.0));
            canvas.art(Art::Glow, light.tinted(style::AMBER.faded(0.5)).glowing());
            canvas.label(
                text,
                Vec2::ZERO,
                room,
                &style::gilded(size).outlined(0.11, style::LACQUER),
            );
        });
    }
}

/// A bar with a word beneath it.
pub fn draw_progress(canvas: &mut Canvas, centre: Vec2, caption: Text, part: f32) {
    let bar = Rect::centred(centre, vec2(240.0, 26.0));
    ornament::plaque(canvas, bar, 13.0);
    ornament::meter(canvas, bar.grown(-4.0), part, style::NIGHT, [style::MINT, style::JADE]);
    canvas.text(
        canvas.strings.get(caption),
        centre + Vec2::Y * 32.0,
        &style::heading(20.0, style::INDIGO),
    );
}

/// The rabbit over a [progress bar](draw_progress), for a screen that only waits.
pub fn draw_wait(canvas: &mut Canvas, bar: Vec2, doing: Text, part: f32) {
    Rabbit::default().draw_on_cloud(canvas, bar - Vec2::Y * 60.0, 160.0);
    draw_progress(canvas, bar, doing, part);
}
