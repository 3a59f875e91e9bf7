//! What fingers, the wheel, keys and buttons do to the camera.

use glam::Vec2;

use super::camera::Camera;
use super::{Action, StackView, spoken};
use crate::assets::{Art, Text};
use crate::engine::gfx::{Align, Rect};
use crate::engine::input::Wheel;
use crate::rules::stack::{Place, TileId};
use crate::ui::{
    Button, Canvas, Control, Phase, Pointer, PointerId, TARGET, UiContext, hud, style,
};

/// How far a finger may stray and still tap, in layout units.
const SLOP: f32 = 9.0;
/// The units of scrolling that double the zoom.
const SCROLL_TO_DOUBLE: f32 = 220.0;

/// The pointers that are down on a board that can zoom.
#[derive(Default)]
pub struct Gesture {
    /// Each with where it last moved the board from. A third is ignored.
    fingers: [Option<(PointerId, Vec2)>; 2],
    /// Once it has strayed or had two fingers, it can no longer end as a tap.
    is_drag: bool,
}

/// What one move of the fingers does to the board: a zoom about `from`, which then goes to `to`.
pub struct Pinch {
    factor: f32,
    from: Vec2,
    to: Vec2,
}

impl Camera {
    pub fn pinch(&mut self, Pinch { factor, from, to }: Pinch) {
        self.zoom(factor, from);
        self.pan(to - from);
    }

    /// Scrolling up and down zooms about the mouse, and scrolling sideways pans.
    pub fn scroll(&mut self, by: Vec2, mouse: Option<Vec2>) {
        let pivot = mouse.filter(|&at| self.window.contains(at)).unwrap_or(self.window.centre());
        self.zoom((by.y / SCROLL_TO_DOUBLE).exp2(), pivot);
        self.pan(Vec2::X * by.x);
    }
}

impl Gesture {
    pub fn press(&mut self, Pointer { id, position, .. }: Pointer) {
        if let Some(slot) = self.slot_of(id).or(self.fingers.iter().position(Option::is_none)) {
            self.fingers[slot] = Some((id, position));
            self.is_drag = self.has_two_fingers();
        }
    }

    pub fn drag(&mut self, Pointer { id, position, .. }: Pointer) -> Option<Pinch> {
        let (slot, (from, old_span)) = (self.slot_of(id)?, self.grip()?);
        self.is_drag |= from.distance(position) > SLOP;
        self.is_drag.then_some(())?;
        self.fingers[slot] = Some((id, position));
        let (to, span) = self.grip()?;
        Some(Pinch { factor: span.zip(old_span).map_or(1.0, |(new, old)| new / old), from, to })
    }

    /// Gives the place of a tap, if the pointer has made one.
    pub fn release(&mut self, Pointer { id, phase, position }: Pointer) -> Option<Vec2> {
        let (_, pressed) = self.fingers[self.slot_of(id)?].take()?;
        let is_tap = !self.is_drag && pressed.distance(position) <= SLOP;
        (is_tap && phase == Phase::Up).then_some(pressed)
    }

    pub fn has_two_fingers(&self) -> bool {
        self.fingers.iter().all(Option::is_some)
    }

    fn slot_of(&self, id: PointerId) -> Option<usize> {
        self.fingers.iter().position(|it| it.is_some_and(|(other, _)| other == id))
    }

    /// The middle of the fingers, and the distance between two.
    fn grip(&self) -> Option<(Vec2, Option<f32>)> {
        match self.fingers {
            [Some((_, a)), Some((_, b))] => Some((a.midpoint(b), Some(a.distance(b).max(SLOP)))),
            [Some((_, only)), None] | [None, Some((_, only))] => Some((only, None)),
            [None, None] => None,
        }
    }
}

impl StackView {
    /// Follows a pointer, and gives the place of a tap if this event makes one. Where the board can
    /// zoom, a press on it is a tap only once it is let go.
    pub(super) fn tap_of(&mut self, pointer: Pointer, ui: &UiContext) -> Option<Vec2> {
        let (position, camera) = (pointer.position, &self.table.camera);
        match pointer.phase {
            Phase::Down if self.widgets.covers(position) => {}
            Phase::Down if !camera.can_zoom() || !camera.window.contains(position) => {
                return Some(position);
            }
            Phase::Down => self.gesture.press(pointer),
            Phase::Move => {
                let pinch = self.gesture.drag(pointer)?;
                self.move_camera(true, ui, |camera| camera.pinch(pinch));
            }
            Phase::Up | Phase::Cancel => return self.gesture.release(pointer),
        }
        None
    }

    pub(super) fn turn_wheel(&mut self, wheel: Wheel, ui: &UiContext) {
        let (by, mouse) = (ui.viewport.scrolled_by(wheel), self.hover);
        self.move_camera(matches!(wheel, Wheel::Pixels(_)), ui, |camera| camera.scroll(by, mouse));
        self.reveal(self.focused, ui);
    }

    /// Zooms in by so many `steps`, or out if they are negative, about the tile that matters most.
    pub(super) fn zoom_by(&mut self, steps: f32, ui: &UiContext) {
        let (camera, tile) = (self.table.camera, self.focused.or(self.suggested()));
        let pivot = self.on_board(tile).map(|rect| camera.aim.apply(rect.centre()));
        let pivot =
            pivot.filter(|&at| camera.window.contains(at)).unwrap_or(camera.window.centre());
        self.move_camera(false, ui, |camera| camera.zoom(camera.step().powf(steps), pivot));
        self.reveal(tile, ui);
    }

    /// Brings a tile into view, if it lies on the board.
    pub(super) fn reveal(&mut self, tile: Option<TileId>, ui: &UiContext) {
        if let Some(rect) = self.on_board(tile) {
            self.move_camera(false, ui, |camera| camera.reveal(rect));
        }
    }

    /// Keeps the focus in view, also when it has moved by itself because its tile was taken.
    pub(super) fn follow_focus(&mut self, ui: &UiContext) {
        let focused = ui.focus.and_then(spoken::tile);
        if std::mem::replace(&mut self.focused, focused) != focused {
            self.reveal(focused, ui);
        }
    }

    fn on_board(&self, tile: Option<TileId>) -> Option<Rect> {
        let tile = tile.filter(|&tile| self.position.place(tile) == Some(Place::Board))?;
        Some(self.table.spot_on_board(tile))
    }

    fn move_camera(&mut self, at_once: bool, ui: &UiContext, change: impl FnOnce(&mut Camera)) {
        let camera = &mut self.table.camera;
        let had_room = camera.has_room();
        change(camera);
        if at_once || ui.comfort.reduced_motion {
            camera.arrive();
        }
        if camera.has_room() != had_room {
            self.set_buttons(ui);
        }
    }

    pub(super) fn zoom_buttons(&self, ui: &UiContext) -> Vec<(Rect, Control<Action>)> {
        let Some(mut bar) = self.table.layout.zoom_bar.filter(|_| self.is_played) else {
            return Vec::new();
        };
        let (zoom_in, _, zoom_out) =
            (bar.cut_right(TARGET), bar.cut_right(4.0), bar.cut_right(TARGET));
        let [can_leave, can_near] = self.table.camera.has_room();
        let button = |rect, name, icon, is_live: bool, steps| {
            let button = Button { dull: !is_live, ..hud::round_button(ui, name, icon) };
            (rect, Control::Button(button, Action::Zoom(steps)))
        };
        vec![
            button(zoom_out, Text::ZoomOut, Art::IconMinus, can_leave, -1.0),
            button(zoom_in, Text::ZoomIn, Art::IconPlus, can_near, 1.0),
        ]
    }

    /// Says how to zoom, where the bar has room beside its buttons.
    pub(super) fn draw_zoom_tip(&self, canvas: &mut Canvas) {
        let Some(mut bar) = self.table.layout.zoom_bar.filter(|_| self.is_played) else { return };
        bar.cut_right(2.0 * TARGET + 14.0);
        if bar.width() > 2.0 * TARGET {
            let tip =
                if self.table.camera.is_zoomed() { Text::DragToMove } else { Text::PinchToZoom };
            let style = style::CAPTION.aligned(Align::Right);
            canvas.label(canvas.strings.get(tip), bar.at(1.0, 0.5), bar.width(), &style);
        }
    }
}
