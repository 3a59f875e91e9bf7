//! What a game has left, in time or in moves, as the cauldron shows it.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::session::Session;
use crate::assets::{Art, Text};
use crate::engine::anim::{Ease, progress, wave};
use crate::engine::gfx::{Colour, Placement, TextStyle, Transform};
use crate::rules::swap::Way;
use crate::ui::hud::ClockText;
use crate::ui::{Canvas, style};

const RED: Colour = Colour::hex(0xff4a3a);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    Time(Duration),
    Moves(u32),
    /// The moves so far, in the replay of a timed game.
    Played(u32),
    Zen,
}

#[derive(Clone, Copy)]
pub struct Gauge {
    reading: Reading,
    pub is_low: bool,
    /// Since the count of moves changed.
    age: Duration,
}

impl Gauge {
    pub fn of(session: &Session) -> Self {
        let (position, now) = (&session.position, session.timeline.now());
        let played =
            (position.level().way() != Way::Zen).then(|| Reading::Played(position.moves_used()));
        let moves = session.moves_shown().map(Reading::Moves);
        let reading =
            session.time_left.map(Reading::Time).or(moves).or(played).unwrap_or(Reading::Zen);
        let is_low = match reading {
            Reading::Time(left) => left < Duration::from_secs(10),
            Reading::Moves(left) => left <= session.few_moves() && !session.is_seen_won(),
            Reading::Played(_) | Reading::Zen => false,
        };
        let age = session.moved.and_then(|moved| now.checked_sub(moved));
        Self { reading, is_low, age: age.unwrap_or(Duration::MAX) }
    }

    /// On the cauldron's plaque, in the pixels of its art.
    pub fn draw(self, canvas: &mut Canvas, now: Duration) {
        let (alarm, style) = self.alarm(70.0, canvas.comfort.ambient(now));
        let bump = 1.0 - Ease::QuadOut.at(progress(self.age, 0.0, 0.3));
        let swell = 0.1 * alarm + 0.2 * bump * canvas.comfort.vigour();
        canvas.within(Transform::new(Vec2::ZERO, 1.0 + swell), |canvas| {
            canvas.glow(Vec2::ZERO, 260.0, RED.faded(0.5 * alarm));
            match self.reading {
                Reading::Time(left) => {
                    let clock = ClockText(left.as_millis().div_ceil(1000) as u64);
                    canvas.value(clock, Vec2::ZERO, 138.0, &style)
                }
                Reading::Moves(count) | Reading::Played(count) => {
                    let icon = Placement::at(vec2(-46.0, 0.0)).scaled(0.66);
                    canvas.art(Art::IconMoves, icon.tinted(style::MINT));
                    canvas.value(count, vec2(22.0, 0.0), 88.0, &style);
                }
                Reading::Zen => canvas.label(
                    canvas.strings.get(Text::Zen),
                    Vec2::ZERO,
                    130.0,
                    &style.sized(58.0),
                ),
            }
        });
    }

    /// A pulse from 0 to 1 while the gauge is low, and figures that redden with it.
    fn alarm(self, size: f32, now: Duration) -> (f32, TextStyle) {
        let alarm = if self.is_low { 0.5 + 0.5 * wave(now, 1.0, 0.0) } else { 0.0 };
        let (top, bottom) = (style::IVORY.mix(style::CORAL, alarm), style::GOLD.mix(RED, alarm));
        (alarm, style::gilded(size).filled(top, bottom))
    }
}
