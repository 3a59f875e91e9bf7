//! What keys and pointers do to the overlay.

use glam::Vec2;

use super::figures::RowKind;
use super::{Profiler, SLOWDOWNS, graph};
use crate::engine::gfx::Rect;
use crate::engine::input::{Event, KeyCode, KeyPress, Phase, Pointer, PointerId};
use crate::engine::timing;

/// In logical pixels: how far a key moves the inspected pixel. With Shift it moves by one pixel.
const PROBE_STEP: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Toggle,
    NextView,
    Slower,
    Pause,
    Step,
    NextTable,
    /// Chooses the group after the chosen one.
    NextGroup,
    /// Hides a group, or shows it again.
    Hide(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Button(Command),
    Graph,
    Slider,
    /// Does nothing, but keeps the pointer from the scene and from the pixel inspector.
    Backing,
}

/// A control, and where it was last drawn, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Hotspot {
    pub rect: Rect,
    pub control: Control,
}

/// Who has a pointer from its press until its release.
#[derive(Clone, Copy)]
pub enum Holder {
    Overlay(Hotspot),
    Inspector,
    Scene,
}

impl Profiler {
    /// Takes an event, with places in pixels. False if it is not the overlay's, and the scene
    /// should have it. While the overlay is hidden it takes only F3.
    pub fn input(&mut self, event: Event) -> bool {
        match event {
            Event::Key(key) if key.code == KeyCode::F3 || self.shown => self.key(key),
            Event::Pointer(pointer) if self.shown => self.pointer(pointer),
            _ => false,
        }
    }

    /// Only `Toggle` counts while the overlay is hidden.
    pub fn command(&mut self, command: Command) {
        match command {
            // A hidden overlay must not leave the scene stopped, cut short or in false colours.
            Command::Toggle => {
                let Self { report, faults, shown, measures_unseen, .. } = std::mem::take(self);
                *self = Self { report, faults, shown: !shown, measures_unseen, ..Self::default() };
                self.report.restart();
                timing::set_recording(self.is_measuring());
            }
            _ if !self.shown => {}
            Command::NextView => self.view = self.view.next(),
            Command::Slower => self.slowdown = (self.slowdown + 1) % SLOWDOWNS.len(),
            Command::Pause => match self.pause.take() {
                None => self.pause = Some(Default::default()),
                Some(pause) if pause.redrawn.is_some() => self.start_afresh(),
                Some(_) => {}
            },
            Command::Step => {
                let pause = self.pause.get_or_insert_default();
                (pause.steps, pause.picked, pause.redrawn) = (pause.steps + 1, None, None);
            }
            Command::NextTable => self.table = self.table.next(),
            Command::NextGroup => {
                let mut names = self.rows.iter().filter_map(|row| match row.kind {
                    RowKind::Group { name, .. } => Some(name),
                    _ => None,
                });
                let mut after = names.clone().skip_while(|&name| Some(name) != self.chosen).skip(1);
                self.chosen = after.next().or_else(|| names.next());
            }
            Command::Hide(name) => {
                if self.hidden.extract_if(.., |hidden| *hidden == name).count() == 0 {
                    self.hidden.push(name);
                }
                self.chosen = Some(name);
                self.start_afresh();
            }
        }
        self.refresh_soon();
    }

    fn key(&mut self, key: KeyPress) -> bool {
        // Chords with Ctrl, Alt or Super belong to the system or the browser.
        if key.modifiers.is_chord() {
            return false;
        }
        let command = match key.code {
            KeyCode::F3 => Command::Toggle,
            KeyCode::Digit1 => Command::NextView,
            KeyCode::Digit2 => Command::Slower,
            KeyCode::Digit3 => Command::Pause,
            KeyCode::Digit4 => Command::Step,
            KeyCode::Digit5 => Command::NextTable,
            KeyCode::Digit6 => Command::NextGroup,
            KeyCode::Digit7 => self.chosen.map_or(Command::NextGroup, Command::Hide),
            _ => return self.key_while_paused(key),
        };
        if !key.is_repeat || command == Command::Step {
            self.command(command);
        }
        true
    }

    fn key_while_paused(&mut self, KeyPress { code, modifiers, .. }: KeyPress) -> bool {
        let Some(pause) = &mut self.pause else { return false };
        let (picked, drawn, mut ends) = (pause.picked, pause.quads_drawn(), pause.run_ends.iter());
        let stride = if modifiers.shift { 1.0 } else { PROBE_STEP * self.area.logical_pixel };
        let probe = pause.probe.unwrap_or(self.area.whole.centre());
        match code {
            KeyCode::ArrowLeft => self.pick(Some(picked.map_or(0, |age| age + 1))),
            KeyCode::ArrowRight => self.pick(picked.and_then(|age| age.checked_sub(1))),
            KeyCode::ArrowUp => self.draw_up_to(drawn + 1),
            KeyCode::ArrowDown => self.draw_up_to(drawn.saturating_sub(1)),
            KeyCode::PageUp => {
                let end = *ends.find(|&&end| end > drawn).unwrap_or(&drawn);
                self.draw_up_to(end);
            }
            KeyCode::PageDown => {
                let end = *ends.rfind(|&&end| end < drawn).unwrap_or(&0);
                self.draw_up_to(end);
            }
            KeyCode::KeyW => self.point_at(probe - stride * Vec2::Y),
            KeyCode::KeyA => self.point_at(probe - stride * Vec2::X),
            KeyCode::KeyS => self.point_at(probe + stride * Vec2::Y),
            KeyCode::KeyD => self.point_at(probe + stride * Vec2::X),
            _ => return false,
        }
        true
    }

    /// While paused, a mouse inspects by hovering, so its presses can still set up a move to step
    /// through. A finger inspects by touching.
    fn pointer(&mut self, Pointer { id, phase, position }: Pointer) -> bool {
        let under = self.hotspots.iter().rfind(|spot| spot.rect.contains(position)).copied();
        let inspects = self.pause.is_some() && (phase == Phase::Move || id != PointerId::Mouse);
        let holder = match (self.held, under) {
            (Some((held, holder)), _) if held == id && phase != Phase::Down => holder,
            (_, Some(spot)) if phase == Phase::Down => Holder::Overlay(spot),
            (_, Some(_)) if inspects => {
                self.pause.iter_mut().for_each(|pause| pause.probe = None);
                return true;
            }
            _ if inspects => Holder::Inspector,
            _ => Holder::Scene,
        };
        match phase {
            Phase::Down => self.held = Some((id, holder)),
            Phase::Up | Phase::Cancel => _ = self.held.take_if(|(held, _)| *held == id),
            Phase::Move => {}
        }
        match holder {
            Holder::Scene => return false,
            _ if matches!(phase, Phase::Up | Phase::Cancel) => {}
            Holder::Inspector => self.point_at(position),
            Holder::Overlay(spot) => self.work(spot, position, phase == Phase::Down),
        }
        true
    }

    fn work(&mut self, Hotspot { rect, control }: Hotspot, position: Vec2, is_press: bool) {
        let across = ((position.x - rect.min.x) / rect.width()).clamp(0.0, 1.0);
        match control {
            Control::Button(command) if is_press => self.command(command),
            Control::Graph => self.pick(Some(graph::age_at(across))),
            Control::Slider => {
                let quads = self.pause.as_ref().map_or(0, |pause| pause.quads);
                self.draw_up_to((across * quads as f32).round() as usize);
            }
            Control::Button(_) | Control::Backing => {}
        }
    }

    /// Pauses, and shows the figures of the frame of this age, or of the oldest.
    fn pick(&mut self, age: Option<usize>) {
        let oldest = self.history.0.len().checked_sub(1);
        self.pause.get_or_insert_default().picked = age.min(oldest);
        self.refresh_soon();
    }

    fn draw_up_to(&mut self, count: usize) {
        let Some(pause) = &mut self.pause else { return };
        let limit = (count < pause.quads).then_some(count);
        if std::mem::replace(&mut pause.limit, limit) != limit {
            self.start_afresh();
        }
    }

    fn point_at(&mut self, pixel: Vec2) {
        let Rect { min, max } = self.area.whole;
        if let Some(pause) = &mut self.pause {
            pause.probe = Some(pixel.min(max - 1.0).max(min));
        }
    }
}
