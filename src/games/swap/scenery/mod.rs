//! All on Swap's screen that only answers cues: sounds, sparks, call-outs, counters and the cast.

mod draw;

use std::time::Duration;

use super::board;
use super::cauldron::{self, Cauldron};
use super::counters::Counters;
use super::cue::Cue;
use super::flourish::{Flourish, Glare};
use super::gauge::Gauge;
use super::layout::Layout;
use super::scoreboard::Scoreboard;
use super::session::{LAST_MOVES, Session};
use super::shape::Shape;
use crate::assets::{Sfx, Text};
use crate::engine::anim::{Shake, scatter, seconds};
use crate::engine::audio::Playback;
use crate::engine::gfx::Transform;
use crate::rules::Game;
use crate::rules::swap::{Cell, Swap};
use crate::ui::UiContext;
use crate::ui::hud::Callout;
use crate::ui::rabbit::Rabbit;
use crate::ui::sparks::Sparks;

/// Any more are left out, so that the list never grows. Only the largest boards come near it.
const MOST_FLOURISHES: usize = 768;
/// Copies of one effect closer together than this only make it louder.
const ECHO: Duration = seconds(0.04);
const COMBOS: [Text; 5] =
    [Text::ComboTwo, Text::ComboThree, Text::ComboFour, Text::ComboFive, Text::ComboSix];

pub struct Scenery {
    pub scoreboard: Scoreboard,
    pub counters: Counters,
    shape: Shape,
    /// Each with its birth and its strength.
    flourishes: Vec<(Flourish, Duration, f32)>,
    glare: Glare,
    sparks: Sparks,
    rattled: Option<(Cell, Duration)>,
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
            counters: Counters::new(game.position()),
            shape: Shape::new(game.position()),
            flourishes: Vec::with_capacity(MOST_FLOURISHES),
            glare: Glare::default(),
            sparks: Sparks::new(1400),
            rattled: None,
            shake: Shake::default(),
            callout: None,
            countdown: None,
            cauldron: Cauldron::default(),
            rabbit: Rabbit::default(),
            last_heard: [None; Sfx::ALL.len()],
            hints: true,
        }
    }

    pub fn answer(&mut self, cue: Cue, session: &Session, layout: &Layout, ui: &mut UiContext) {
        let (now, vigour) = (session.timeline.now(), ui.comfort.vigour());
        let mut sound = |effect: Sfx, pitch, pan| {
            let last = &mut self.last_heard[effect as usize];
            if last.is_none_or(|last| now - last >= ECHO) {
                *last = Some(now);
                ui.play_with(effect, Playback { pitch, pan, ..Playback::default() });
            }
        };
        match cue {
            Cue::Sound(effect, pitch, place) => {
                let width = board::area(session.position.level()).width();
                sound(effect, pitch, place.map_or(0.0, |place| 0.7 * (place.x / width - 0.5)));
            }
            Cue::Flourish(Flourish::Points { .. }) | Cue::AddScore(_) if session.is_puzzle => {}
            Cue::Burst(place, debris) => {
                debris.scatter(&mut self.sparks, layout.board.of(Transform::new(place, 1.0)), now)
            }
            Cue::Flourish(flourish) => {
                if self.flourishes.len() < MOST_FLOURISHES {
                    let strength =
                        if flourish.is_bright() { self.glare.admit(ui.now) } else { 1.0 };
                    self.flourishes.push((flourish, now, strength));
                }
            }
            Cue::Splash(face) => {
                sound(Sfx::Splash, 0.92 + 0.16 * scatter(now.as_millis() as u32, 0), 0.0);
                let mouth = layout.cauldron.of(Transform::new(cauldron::MOUTH, 1.0));
                self.sparks.emit(&self.cauldron.splash(board::colour(face), now), mouth, now);
            }
            Cue::Shake(strength) => self.shake.kick(strength * vigour, now),
            Cue::Rattle(cell) => {
                sound(Sfx::Blocked, 1.0, 0.0);
                self.rattled = (vigour > 0.0).then_some((cell, now));
            }
            Cue::Cheer => self.rabbit.cheer(0.84, ui.now),
            Cue::Combo(round) => {
                sound(Sfx::Combo, 1.0, 0.0);
                let text = COMBOS[(round as usize - 2).min(COMBOS.len() - 1)];
                self.callout = Some(Callout { text, born: now, length: 0.8, grand: false });
                self.rabbit.cheer(0.84, ui.now);
            }
            Cue::Announce(text) => {
                ui.announce(|ui| ui.text(text).to_owned());
                let length = match text {
                    Text::Go => 0.45,
                    Text::Ready | Text::NoMoves => 0.9,
                    Text::Finale | Text::MoreMovesTaken => 1.0,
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
                    self.rabbit.cheer(0.84, ui.now);
                }
            }
            Cue::SetScore(score) => _ = self.scoreboard.set(score, now),
            Cue::Count(count) => match self.counters.count(count, now) {
                0 => {
                    sound(Sfx::Goal, 1.0, 0.0);
                    self.rabbit.cheer(0.84, ui.now);
                }
                // The ticks climb as the goal comes near.
                left if count.change < 0 => sound(Sfx::Pick, 1.6 - 0.04 * left.min(10) as f32, 0.0),
                _ => {}
            },
            Cue::LastMoves if session.is_open() && session.moves_left == Some(LAST_MOVES) => {
                sound(Sfx::Danger, 1.0, 0.0);
                self.callout = Some(Callout {
                    text: Text::FiveMovesLeft,
                    born: now,
                    length: 1.3,
                    grand: false,
                });
            }
            Cue::Won => {
                self.scoreboard.win(now);
                self.sparks.throw_confetti(&ui.viewport, now);
                self.rabbit.cheer(2.52, ui.now);
            }
            Cue::LastMoves
            | Cue::Restyle(..)
            | Cue::MovesLeft(_)
            | Cue::Open
            | Cue::Settled
            | Cue::Idle(_)
            | Cue::Over => {}
        }
    }

    pub fn update(&mut self, session: &Session, ui: &UiContext) {
        let now = session.timeline.now();
        self.flourishes.retain(|(flourish, born, _)| now - *born < flourish.length());
        // In a level with goals it worries on through the last move, so as not to give the end away.
        let is_in_doubt = session.is_open() || !session.position.level().goals().is_empty();
        self.rabbit.fret(Gauge::of(session).is_low && is_in_doubt, ui.now);
        if session.position.took_more_moves() {
            self.scoreboard.allow_one_star();
        }
        self.hints = ui.offers_hints && session.allows_idle_hints();
    }
}
