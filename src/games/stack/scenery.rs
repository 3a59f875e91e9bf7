//! All on Stack's screen but the tiles: the tray, the shelf, the figures, sparks and the rabbit.

use std::f32::consts::TAU;
use std::time::Duration;

use glam::{Vec2, vec2};

use super::layout::RIM;
use super::mechanics::{EMBLEM, draw_key};
use super::table::{Cue, Table};
use super::tiles::TILE;
use crate::assets::{Art, Sfx, Text};
use crate::engine::anim::{Burst, Ease, Eased, Tween, progress, scatter, wave};
use crate::engine::audio::Playback;
use crate::engine::gfx::{Align, Colour, Panel, Placement, Rect, Transform};
use crate::rules::stack::{Lock, Mechanic, Stack, TileId};
use crate::ui::UiContext;
use crate::ui::hud::{Callout, ClockText};
use crate::ui::rabbit::Rabbit;
use crate::ui::sparks::{Bits, Sparks};
use crate::ui::{Canvas, ornament, style};

/// Seconds for a key to reach its lock.
pub const KEY_FLIGHT: f32 = 0.36;

/// A key on its way from where its triple burst to a locked tile.
struct FlyingKey {
    lock: Lock,
    from: Vec2,
    to: TileId,
    born: Duration,
}

pub struct Scenery {
    /// The way and mode.
    pub caption: String,
    pub clock: Option<Duration>,
    /// The tiles that have not been seen to clear.
    pub tiles_left: u32,
    tiles: u32,
    cleared: Eased,
    /// Whether the tray has at most one slot open.
    in_danger: bool,
    alarm: Eased,
    shelf: Eased,
    sparks: Sparks,
    keys: Vec<FlyingKey>,
    callout: Option<Callout>,
    rabbit: Rabbit,
}

impl Scenery {
    pub fn new(position: &Stack) -> Self {
        let locks = position.level().mechanics().filter(|(_, it)| matches!(it, Mechanic::Lock(_)));
        Self {
            caption: String::new(),
            clock: None,
            tiles_left: position.tiles_left() as u32,
            tiles: position.level().tiles().len() as u32,
            cleared: Eased::default(),
            in_danger: false,
            alarm: Eased::default(),
            shelf: Eased::default(),
            sparks: Sparks::new(320),
            keys: Vec::with_capacity(locks.count()),
            callout: None,
            rabbit: Rabbit::default(),
        }
    }

    pub fn answer(&mut self, cue: Cue, table: &Table, ui: &mut UiContext) {
        let now = table.timeline.now();
        match cue {
            Cue::Sound(effect @ (Sfx::Pick | Sfx::Land)) => {
                let pitch = 0.95 + 0.1 * scatter(now.as_millis() as u32, 0);
                ui.play_with(effect, Playback { pitch, ..Playback::default() });
            }
            Cue::Sound(effect) => ui.play(effect),
            Cue::Burst(tile) => {
                self.tiles_left -= 3;
                self.rabbit.cheer(0.42, ui.now);
                if let Some((_, pose)) = table.shown(tile) {
                    self.burst(pose.position(), now);
                }
            }
            Cue::Restored => self.tiles_left += 3,
            Cue::Held(held) => {
                if held + 1 == table.slots && !self.in_danger {
                    ui.play(Sfx::Danger);
                }
                self.in_danger = held + 1 >= table.slots;
            }
            Cue::Won => {
                ui.play(Sfx::Best);
                self.sparks.throw_confetti(&ui.viewport, now);
                self.rabbit.cheer(3.0, ui.now);
                self.callout =
                    Some(Callout { text: Text::Cleared, born: now, length: 1.4, grand: true });
            }
            Cue::Splinters(tile, breaks) => {
                if let Some(tile) =
                    table.last_seen(tile).filter(|it| table.camera.shows(it.centre()))
                {
                    self.splinter(tile, breaks, now);
                }
            }
            Cue::Key(lock, from, to) => {
                let fly = |from: Rect| FlyingKey { lock, from: from.centre(), to, born: now };
                self.keys.extend(table.last_seen(from).map(fly));
            }
            Cue::Turn(..) | Cue::Mechanic(..) | Cue::Over => {}
        }
    }

    fn burst(&mut self, position: Vec2, now: Duration) {
        let still = Burst { count: 1, speed: 0.0, life: 0.4, ..Burst::ROUND };
        let flying = Burst {
            count: 7,
            speed: 430.0,
            gravity: 380.0,
            drag: 3.5,
            spin: 8.0,
            life: 0.7,
            ..Burst::ROUND
        };
        let puffs = Burst { count: 5, speed: 230.0, size: 0.32, spin: 2.0, ..still };
        let bits = [
            Bits::light(
                Art::Glow,
                style::AMBER.faded(0.6),
                Burst { size: 1.5, life: 0.3, ..still },
            ),
            Bits::chips(Art::Puff, style::IVORY, puffs),
            Bits::chips(Art::Star, Colour::WHITE, Burst { size: 0.13, ..flying }),
            Bits::chips(Art::Confetti2, style::MINT, Burst { size: 0.5, ..flying }),
            Bits::light(Art::Spark, style::PALE_GOLD, Burst { size: 0.5, gravity: 0.0, ..flying }),
        ];
        self.sparks.emit(&bits, Transform::new(position, 1.0), now);
    }

    fn splinter(&mut self, tile: Rect, breaks: bool, now: Duration) {
        let (count, size) = if breaks { (10, 1.1) } else { (3, 0.6) };
        let flying = Burst {
            count,
            size,
            speed: 620.0,
            gravity: 1500.0,
            spin: 9.0,
            life: 0.55,
            ..Burst::ROUND
        };
        let from = Transform::new(tile.centre(), tile.width() / TILE.x);
        self.sparks.emit(&[Bits::solid(Art::IceSplinter, flying)], from, now);
    }

    pub fn update(&mut self, table: &Table, now: Duration) {
        self.keys.retain(|key| (table.timeline.now() - key.born).as_secs_f32() < KEY_FLIGHT);
        let ease = |to: f32| Tween::to(to, 0.3, Ease::QuadOut);
        self.rabbit.fret(self.in_danger, now);
        self.alarm.aim(ease(self.in_danger.into()), now);
        self.shelf.aim(ease(table.has_shelf.into()), now);
        self.cleared.aim(ease(1.0 - self.tiles_left as f32 / self.tiles as f32), now);
    }

    /// What lies under the tiles.
    pub fn draw_furniture(&self, canvas: &mut Canvas, table: &Table) {
        let layout = &table.layout;
        let (feet, height) = (layout.rabbit.at(0.5, 1.0), layout.rabbit.height());
        if !layout.is_bare {
            if height > 0.0 {
                self.rabbit.draw_on_cloud(canvas, feet, height);
            }
            self.draw_status(canvas, layout.status);
        }
        canvas.list.group("board");
        canvas.scoped(|canvas| {
            canvas.list.fade(self.shelf.at(canvas.now));
            ornament::shelf(canvas, layout.shelf.grown_by(Vec2::X * -6.0));
        });

        let (face, inside) = (canvas.trim.face, canvas.trim.hollow);
        let frame = layout.tray.grown(RIM);
        let alarm = self.alarm.at(canvas.now) * (0.7 + 0.3 * wave(canvas.ambient(), 1.0, 0.0));
        ornament::shadow(canvas, frame, 14.0, 6.0);
        canvas.panel(
            Panel::new(frame.grown(3.0), 18.0, Colour::hex(0xff4a3a).faded(alarm)).soft(10.0),
        );
        canvas.panel(Panel::new(frame, 14.0, face[0]).down_to(face[1]));
        ornament::gold_rim(canvas, frame, 14.0, 2.8);
        canvas.panel(Panel::new(layout.tray.grown(2.0), 9.0, inside[0]).down_to(inside[1]));
        for slot in 0..table.slots {
            let last = if slot + 1 == table.slots { alarm } else { 0.0 };
            let hollow = Panel::new(layout.slot(slot).grown(-1.5), 8.0, style::SHADOW.faded(0.35));
            canvas.panel(hollow.down_to(style::CINNABAR.faded(0.1 + 0.6 * last)));
            canvas.panel(
                Panel { top: style::AMBER.faded(0.1), bottom: style::AMBER.faded(0.4), ..hollow }
                    .rim(1.0),
            );
        }
        ornament::corners(canvas, frame.grown(2.0), 19.0);
        canvas.list.group("HUD");
    }

    fn draw_status(&self, canvas: &mut Canvas, mut rect: Rect) {
        ornament::plaque(canvas, rect, 16.0);
        // In a narrow column the caption and the meter go under the figure, and not beside it.
        let is_tall = rect.width() < 3.0 * rect.height();
        rect = rect.grown_by(-vec2(13.0, 4.0));
        let mut figure = if is_tall { rect.cut_top(34.0) } else { rect.cut_left(82.0) };
        let clock_at = if is_tall { figure.at(1.0, 0.6) } else { rect.at(1.0, 0.3) };
        figure.max.x = figure.min.x + 78.0;
        canvas.art(
            Art::IconTiles,
            Placement::at(figure.at(0.12, 0.5)).scaled(0.33).tinted(style::MINT),
        );
        canvas.value(self.tiles_left, figure.at(0.63, 0.5), 52.0, &style::gilded(30.0));
        let small = style::CAPTION.sized(13.5);
        canvas.caption(
            &self.caption,
            rect.at(0.0, if is_tall { 0.2 } else { 0.3 }),
            rect.width() - if self.clock.is_some() && !is_tall { 34.0 } else { 0.0 },
            &small.aligned(Align::Left),
        );
        if let Some(clock) = self.clock.map(|time| ClockText(time.as_secs())) {
            canvas.value(clock, clock_at, 32.0, &small.aligned(Align::Right));
        }
        let meter = Rect::centred(rect.at(0.5, 0.7), vec2(rect.width(), 10.0));
        ornament::meter(
            canvas,
            meter,
            self.cleared.at(canvas.now),
            Colour::hex(0x120e3c),
            [style::MINT, style::JADE],
        );
    }

    /// What lies over the tiles.
    pub fn draw_effects(&self, canvas: &mut Canvas, table: &Table) {
        let now = table.timeline.now();
        self.sparks.draw(canvas, now);
        canvas.list.group("HUD");
        for key in &self.keys {
            let Some(tile) = table.last_seen(key.to).filter(|_| !canvas.comfort.reduced_motion)
            else {
                continue;
            };
            let (done, scale) = (progress(now - key.born, 0.0, KEY_FLIGHT), tile.width() / TILE.x);
            let (way, arc) = (Ease::QuadInOut.at(done), 4.0 * done * (1.0 - done));
            let position =
                key.from.lerp(tile.centre() + EMBLEM * scale, way) - Vec2::Y * 24.0 * arc;
            canvas.glow(position, 190.0 * scale, style::PALE_GOLD.faded(0.7));
            let place = Transform::new(position, scale * (0.9 + 0.8 * arc)).turned(TAU * way);
            canvas.within(place, |canvas| draw_key(canvas, key.lock));
        }
        if let Some(callout) = &self.callout {
            callout.draw(canvas, table.layout.board, now);
        }
    }
}
