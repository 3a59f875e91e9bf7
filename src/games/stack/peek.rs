//! Peek, in a level that is open: the layers fan out, and the view shows what lies on what.

use std::time::Duration;

use glam::Vec2;

use super::StackView;
use super::layout::spot;
use super::table::Table;
use crate::assets::{Art, Sfx, Text};
use crate::engine::anim::{Ease, Eased, Tween, seconds};
use crate::engine::audio::Playback;
use crate::engine::gfx::{Colour, Panel, Rect, Transform};
use crate::rules::stack::{Place, Stack, TileId};
use crate::ui::{Button, Canvas, Phase, Pointer, PointerId, Tone, UiContext, ornament, style};

/// Seconds for the layers to fan out.
const SPREAD: f32 = 0.32;
/// A press on the button that lasts longer than this peeks only until it is let go.
const HOLD: Duration = seconds(0.4);

#[derive(Default)]
pub struct Peek {
    /// Where its button is.
    pub button: Rect,
    /// The pointer that is down on the button, and from when on letting go closes the layers.
    grip: Option<(PointerId, Duration)>,
    /// How far the plates show, from 0 to 1.
    shown: Eased,
    /// A covered tile that the player points at, and then every tile that must go before it.
    traced: Vec<TileId>,
}

impl StackView {
    pub fn is_peeking(&self) -> bool {
        self.table.is_fanned
    }

    /// The covered tile that the player points at while peeking, then all that must go before it.
    pub fn traced(&self) -> &[TileId] {
        &self.peek.traced
    }

    pub(super) fn peek_button(&self, ui: &UiContext) -> Button {
        let tone = if self.is_peeking() { Tone::Jade } else { Tone::Gold };
        let button = Button::new(ui.text(Text::Peek), tone).icon(Art::IconPeek);
        Button { chosen: Some(self.is_peeking()), ..button }
    }

    pub(super) fn set_peeking(&mut self, is_on: bool, ui: &mut UiContext) {
        if is_on == self.is_peeking() || !self.position.level().is_open() {
            return;
        }
        let length = SPREAD * ui.comfort.vigour();
        self.table.fan_out(is_on, length);
        self.peek.shown.aim(Tween::to(is_on.into(), length, Ease::QuadOut), ui.now);
        self.peek.traced.clear();
        let pitch = if is_on { 1.0 } else { 0.75 };
        ui.play_with(Sfx::Peek, Playback { pitch, ..Playback::default() });
        ui.announce(|ui| {
            ui.text(if is_on { Text::SayPeekOn } else { Text::SayPeekOff }).to_owned()
        });
        self.set_buttons(ui);
    }

    /// A tap on the button toggles Peek, and a long press peeks for as long as it lasts.
    pub(super) fn hold_peek(&mut self, pointer: Pointer, ui: &mut UiContext) {
        match pointer.phase {
            Phase::Down if self.peek.button.contains(pointer.position) => {
                let closes_from = if self.is_peeking() { ui.now } else { ui.now + HOLD };
                self.peek.grip = Some((pointer.id, closes_from));
                self.set_peeking(true, ui);
            }
            Phase::Up | Phase::Cancel => {
                let released = self.peek.grip.take_if(|(id, _)| *id == pointer.id);
                if released.is_some_and(|(_, closes_from)| ui.now >= closes_from) {
                    self.set_peeking(false, ui);
                }
            }
            Phase::Down | Phase::Move => {}
        }
    }

    /// Shows what must go before `tile`, if it is covered and the player is peeking. Says if so.
    pub(super) fn trace(&mut self, tile: Option<TileId>) -> bool {
        let (position, traced) = (&self.position, &mut self.peek.traced);
        traced.clear();
        traced.extend(tile.filter(|&tile| self.table.is_fanned && position.is_covered(tile)));
        let mut next = 0;
        while let Some(&tile) = traced.get(next) {
            for above in on_board(position.level().above(tile), position) {
                if !traced.contains(&above) {
                    traced.push(above);
                }
            }
            next += 1;
        }
        !traced.is_empty()
    }
}

pub fn on_board(tiles: &[TileId], position: &Stack) -> impl Iterator<Item = TileId> {
    tiles.iter().copied().filter(|&tile| position.place(tile) == Some(Place::Board))
}

impl Peek {
    /// What lies under the tiles.
    pub fn draw_plates(&self, canvas: &mut Canvas, table: &Table) {
        canvas.faded_within(Transform::IDENTITY, self.shown.at(canvas.now), |canvas| {
            for plate in table.fan.plates() {
                canvas.panel(Panel::new(plate, 12.0, style::NIGHT).down_to(style::VIOLET));
                ornament::gold_rim(canvas, plate, 12.0, 1.8);
            }
        });
    }

    /// What lies over the tiles: the shadows of those above, the layers' numbers and the trace.
    pub fn draw_marks(&self, canvas: &mut Canvas, table: &Table, position: &Stack) {
        let seen = |tile| table.shown(tile).map(|(_, pose)| super::tiles::footprint(pose));
        canvas.faded_within(Transform::IDENTITY, self.shown.at(canvas.now), |canvas| {
            let level = position.level();
            for (tile, rect) in position.board().filter_map(|tile| Some((tile, seen(tile)?))) {
                let own = spot(level.tiles()[tile.index()]);
                for above in on_board(level.above(tile), position) {
                    let overlap = own.intersection(spot(level.tiles()[above.index()]));
                    let patch = Transform::fitting(own, rect).apply_rect(overlap).grown(-1.2);
                    canvas.panel(Panel::new(patch, 0.12 * rect.width(), style::INDIGO.faded(0.26)));
                }
            }
            for (index, rect) in self.traced.iter().filter_map(|&tile| seen(tile)).enumerate() {
                let colour = if index == 0 { style::GOLD } else { style::CORAL };
                draw_rim(canvas, rect, colour, index == 0);
            }
            for (number, plate) in (1..).zip(table.fan.plates()) {
                let badge = Rect::centred(plate.min + 2.0, Vec2::splat(16.0));
                canvas.panel(Panel::new(badge, 8.0, style::GOLD).down_to(style::AMBER));
                canvas.value(number, badge.centre(), 13.0, &style::bold(12.5, style::LACQUER));
            }
        });
    }
}

/// The traced tile's rim is doubled, so that colour is not all that tells it from the others.
fn draw_rim(canvas: &mut Canvas, tile: Rect, colour: Colour, is_double: bool) {
    let ring = |out: f32, colour| Panel::new(tile.grown(out), 0.16 * tile.width() + out, colour);
    canvas.panel(ring(4.0, colour.faded(0.7)).rim(6.0).soft(4.0));
    canvas.panel(ring(1.5, colour).rim(3.5));
    if is_double {
        canvas.panel(ring(5.0, style::IVORY).rim(1.8));
    }
}
