//! All on Swap's screen that only answers cues: sounds, sparks, call-outs, the score and the cast.

use std::time::Duration;

use glam::Vec2;

use super::board::{self, CELL};
use super::cauldron::{self, Cauldron, Gauge};
use super::cue::Cue;
use super::flourish::{Flourish, Surroundings};
use super::gesture::Gestures;
use super::layout::Layout;
use super::scoreboard::Scoreboard;
use super::session::Session;
use crate::anim::{Burst, Ease, Particles, Shake, progress, scatter, seconds};
use crate::assets::{Art, Sfx, Text};
use crate::audio::Shot;
use crate::gfx::{Colour, Placement, Transform};
use crate::rules::Game;
use crate::rules::swap::{Swap, Way};
use crate::screens::Context;
use crate::screens::hud::Callout;
use crate::screens::rabbit::Rabbit;
use crate::ui::{Canvas, style};

/// Copies of one effect closer together than this only make it louder.
const ECHO: Duration = seconds(0.04);
const COMBOS: [Text; 5] =
    [Text::ComboTwo, Text::ComboThree, Text::ComboFour, Text::ComboFive, Text::ComboSix];

pub struct Scenery {
    pub scoreboard: Scoreboard,
    flourishes: Vec<(Flourish, Duration)>,
    chips: Particles<(Art, Colour)>,
    shake: Shake,
    callout: Option<Callout>,
    countdown: Option<(u32, Duration)>,
    cauldron: Cauldron,
    rabbit: Rabbit,
    last_heard: [Option<Duration>; Sfx::ALL.len()],
    hints: bool,
}

impl Scenery {
    pub fn new(game: &Game<Swap>) -> Self {
        Self {
            scoreboard: Scoreboard::new(game),
            flourishes: Vec::with_capacity(256),
            chips: Particles::new(1200),
            shake: Shake::default(),
            callout: None,
            countdown: None,
            cauldron: Cauldron::default(),
            rabbit: Rabbit::default(),
            last_heard: [None; Sfx::ALL.len()],
            hints: true,
        }
    }

    pub fn answer(&mut self, cue: Cue, session: &Session, context: &mut Context) {
        let now = session.timeline.now();
        let mut sound = |effect: Sfx, pitch, pan| {
            let last = &mut self.last_heard[effect as usize];
            if last.is_none_or(|last| now - last >= ECHO) {
                *last = Some(now);
                context.play_shot(effect, Shot { pitch, pan, ..Shot::default() });
            }
        };
        match cue {
            Cue::Sound(effect, pitch, place) => {
                let width = board::area(session.game.level()).width();
                sound(effect, pitch, place.map_or(0.0, |place| 0.7 * (place.x / width - 0.5)));
            }
            Cue::Pop(place, face) => {
                let colour = board::colour(face);
                let burst = Burst {
                    count: 8,
                    speed: 8.5 * CELL,
                    gravity: 14.0 * CELL,
                    drag: 3.5,
                    size: 1.15,
                    spin: 12.0,
                    ..Burst::ROUND
                };
                self.chips.emit((Art::Shard, colour), place, &burst, now);
                let sparks = Burst {
                    count: 4,
                    gravity: 0.0,
                    speed: 5.0 * CELL,
                    size: 0.9,
                    spin: 4.0,
                    ..burst
                };
                self.chips.emit((Art::Spark, colour.mix(Colour::WHITE, 0.7)), place, &sparks, now);
                self.chips.emit(
                    (Art::Glow, colour),
                    place,
                    &Burst { count: 1, size: 2.6, life: 0.3, ..Burst::ROUND },
                    now,
                );
            }
            Cue::Flourish(flourish) => self.flourishes.push((flourish, now)),
            Cue::Splash(face) => {
                sound(Sfx::Splash, 0.92 + 0.16 * scatter(now.as_millis() as u32, 0), 0.0);
                self.cauldron.splash(board::colour(face), now);
            }
            Cue::Shake(strength) => self.shake.kick(strength, now),
            Cue::Cheer => self.rabbit.cheer(0.84, context.now),
            Cue::Combo(round) => {
                sound(Sfx::Combo, 1.0, 0.0);
                let text = COMBOS[(round as usize - 2).min(COMBOS.len() - 1)];
                self.callout = Some(Callout { text, born: now, length: 0.8, grand: false });
                self.rabbit.cheer(0.84, context.now);
            }
            Cue::Announce(text) => {
                let length = match text {
                    Text::Go => 0.45,
                    Text::Ready | Text::NoMoves => 0.9,
                    _ => 2.0,
                };
                self.callout = Some(Callout { text, born: now, length, grand: true });
            }
            Cue::Countdown(count) => {
                sound(Sfx::Countdown, 1.0, 0.0);
                self.countdown = Some((count, now));
            }
            Cue::AddScore(points) => {
                if self.scoreboard.set(self.scoreboard.score.saturating_add(points), now) {
                    sound(Sfx::Star, 1.0, 0.0);
                    self.rabbit.cheer(0.84, context.now);
                }
            }
            Cue::SetScore(score) => _ = self.scoreboard.set(score, now),
            Cue::Reface(..) | Cue::Open | Cue::Settled | Cue::Idle(_) | Cue::TimeUp | Cue::Over => {
            }
        }
    }

    pub fn update(&mut self, session: &Session, context: &Context) {
        let now = session.timeline.now();
        self.flourishes.retain(|(flourish, born)| now - *born < flourish.length());
        self.rabbit.fret(gauge(session).is_low() && session.is_open(), context.now);
        self.hints = context.profile().hints;
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        session: &Session,
        gestures: Option<&Gestures>,
    ) {
        let now = session.timeline.now();
        if canvas.viewport.landscape {
            self.rabbit.draw_on_cloud(canvas, layout.rabbit_feet, layout.rabbit_height);
            canvas.within(layout.cauldron, |canvas| {
                canvas.art(Art::Ledge, Placement::at(Vec2::ZERO).scaled(0.98))
            });
        } else {
            self.rabbit.draw(canvas, layout.rabbit_feet, layout.rabbit_height);
        }
        let shaken = Transform::new(self.shake.offset(now), 1.0);
        canvas.within(shaken, |canvas| {
            board::draw_frame(canvas, layout.inside);
            canvas.within(layout.board, |canvas| {
                board::draw_inside(canvas, session, gestures, self.hints)
            });
        });
        self.scoreboard.draw(canvas, layout.score, now);

        let around = Surroundings {
            board: board::area(session.game.level()),
            cauldron: layout.board.undo(layout.cauldron.apply(cauldron::MOUTH + Vec2::Y * 26.0)),
            cauldron_scale: layout.cauldron.scale / layout.board.scale,
        };
        canvas.within(layout.cauldron, |canvas| self.cauldron.draw_back(canvas, now));
        canvas.within(shaken.of(layout.board), |canvas| {
            for chip in self.chips.alive(now) {
                let (art, colour) = chip.look;
                let placement =
                    Placement::at(chip.position).scaled(chip.size * (1.0 - chip.age * chip.age));
                let placement = placement.turned(chip.rotation).tinted(colour);
                canvas.art(art, if art == Art::Shard { placement } else { placement.glowing() });
            }
            // Points last, so that nothing flies over them.
            for on_top in [false, true] {
                let layer = self
                    .flourishes
                    .iter()
                    .filter(|(each, _)| matches!(each, Flourish::Points { .. }) == on_top);
                layer.for_each(|(flourish, born)| flourish.draw(canvas, now - *born, &around));
            }
        });
        canvas.within(layout.cauldron, |canvas| {
            self.cauldron.draw_front(canvas, gauge(session), now)
        });

        if let Some((count, born)) = self.countdown {
            let part = progress(now - born, 0.0, 0.9);
            let grown = Transform::new(layout.inside.centre(), 0.7 + 0.6 * Ease::CubicOut.at(part));

            canvas.faded_within(grown, 0.9 * (1.0 - part * 1.3), |canvas| {
                canvas.value(
                    count,
                    Vec2::ZERO,
                    400.0,
                    &style::gilded(230.0)
                        .outlined(0.03, style::LACQUER)
                        .shadowed(0.02, style::LACQUER),
                );
            });
        }
        if let Some(callout) = &self.callout {
            callout.draw(canvas, layout.inside, now);
        }
    }
}

fn gauge(session: &Session) -> Gauge {
    let moves = session.game.position().moves_left().map(Gauge::Moves);
    let counted = (session.game.level().way() != Way::Zen)
        .then(|| Gauge::Played(session.game.position().moves_used()));
    session.time_left().map(Gauge::Time).or(moves).or(counted).unwrap_or(Gauge::Zen)
}
