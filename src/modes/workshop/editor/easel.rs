//! The board in the editor: its camera, the stroke under way, the cursor, and what an edit sets moving.

use std::time::Duration;

use glam::{U16Vec2, Vec2, u16vec2};

use super::layout::Layout;
use crate::assets::{Art, Text};
use crate::engine::anim::{Burst, seconds};
use crate::engine::audio::Playback;
use crate::engine::gfx::{Rect, Transform};
use crate::games::sketch::{self, Change, Look, POP, SketchView, brush_sound};
use crate::games::stack::{Camera, Gesture};
use crate::rules::edit::{Edit, Point, Sketch, Stroke};
use crate::ui::sparks::{Bits, Sparks};
use crate::ui::{
    Canvas, Key, Outline, Part, Phase, Pointer, PointerId, Role, UiContext, Wheel, style,
};

/// A fast drag is filled in at this pitch, in the art's pixels.
const DRAG_STEP: f32 = 12.0;
/// The outline lists so many spots each way round the cursor, which is all of any board of Swap.
const LISTED: u16 = 16;
/// More spots than any row has. It numbers their keys.
const ROW_OF_KEYS: u16 = 128;
/// A large edit gets no more motion than this many cells or tiles, and sparks from fewer.
const MOST_POPS: usize = 256;
const MOST_SPARKS: usize = 10;
const SPARK: Bits = Bits::light(
    Art::Spark,
    style::PALE_GOLD,
    Burst {
        count: 4,
        speed: 420.0,
        direction: 0.0,
        spread: 6.3,
        gravity: 0.0,
        drag: 5.0,
        size: 0.9,
        spin: 3.0,
        life: 0.4,
    },
);

/// A pointer that is painting.
struct Drag {
    pointer: PointerId,
    stroke: Stroke,
    /// Where it was last, in the art's pixels.
    place: Vec2,
}

pub struct Easel {
    /// The sketch with the stroke under way on it.
    shown: Sketch,
    view: Box<dyn SketchView>,
    /// From the art's pixels to the camera's units.
    fit: Transform,
    pub camera: Camera,
    gesture: Gesture,
    drag: Option<Drag>,
    hover: Option<Vec2>,
    /// The spot that last had the focus, and whether it still has.
    cursor: U16Vec2,
    has_focus: bool,
    changes: Vec<(Change, Duration)>,
    sparks: Sparks,
}

fn key(spot: U16Vec2) -> Key {
    Part::Board.key((spot.y * ROW_OF_KEYS + spot.x).into())
}

fn spot(key: Key) -> Option<U16Vec2> {
    key.within(Part::Board).map(|_| u16vec2(key.index % ROW_OF_KEYS, key.index / ROW_OF_KEYS))
}

impl Easel {
    pub fn new(sketch: &Sketch) -> Self {
        let view = sketch::view(sketch);
        Self {
            shown: sketch.clone(),
            cursor: view.spots() / 2,
            view,
            fit: Transform::IDENTITY,
            camera: Camera::default(),
            gesture: Gesture::default(),
            drag: None,
            hover: None,
            has_focus: false,
            changes: Vec::new(),
            sparks: Sparks::new(120),
        }
    }

    /// The board's size in the art's pixels.
    pub fn size(&self) -> Vec2 {
        self.view.area().size()
    }

    pub fn is_painting(&self) -> bool {
        self.drag.is_some()
    }

    pub fn is_moving(&self) -> bool {
        !self.changes.is_empty() || self.camera.is_gliding()
    }

    /// Shows a sketch, and sets what differs from the last in motion. Says whether anything does.
    pub fn show(&mut self, sketch: &Sketch, now: Duration) -> bool {
        if *sketch == self.shown {
            return false;
        }
        self.view = sketch::view(sketch);
        self.cursor = self.cursor.min(self.view.spots() - 1);
        let changes = self.view.changes_since(&std::mem::replace(&mut self.shown, sketch.clone()));
        for change in changes.iter().step_by(changes.len() / MOST_SPARKS + 1) {
            let from = self.to_screen().of(Transform::new(change.centre, 1.0));
            self.sparks.emit(&[SPARK], from, now);
        }
        self.changes.extend(changes.iter().take(MOST_POPS).map(|&change| (change, now)));
        !changes.is_empty()
    }

    pub fn lay_out(&mut self, layout: &Layout) {
        let area = self.view.area();
        self.fit =
            Transform::new(layout.board.centre() - area.centre() * layout.scale, layout.scale);
        self.camera.frame(layout.board, self.fit.apply_rect(area), layout.most_zoom());
    }

    fn to_screen(&self) -> Transform {
        self.camera.shown.of(self.fit)
    }

    /// Where a spot is on screen.
    pub fn spot_rect(&self, spot: U16Vec2) -> Rect {
        self.to_screen().apply_rect(self.view.spot_rect(spot))
    }

    fn point_of(&self, spot: U16Vec2) -> Option<Point> {
        self.view.point_at(self.view.spot_rect(spot).centre())
    }

    pub fn update(&mut self, elapsed: Duration, ui: &UiContext) {
        self.camera.advance(elapsed);
        if ui.comfort.reduced_motion {
            self.camera.arrive();
        }
        self.changes.retain(|(_, since)| ui.now < *since + seconds(POP));
        self.has_focus = ui.focus.and_then(spot).is_some();
    }

    /// Moves the cursor to a node if that is a spot, and gives the point that it would paint.
    pub fn focus(&mut self, key: Key) -> Option<Point> {
        self.cursor = spot(key)?.min(self.view.spots() - 1);
        self.camera.reveal(self.fit.apply_rect(self.view.spot_rect(self.cursor).grown(64.0)));
        self.point_of(self.cursor)
    }

    /// Zooms by so many steps about the cursor or the middle.
    pub fn zoom(&mut self, steps: f32) {
        let pivot = if self.has_focus { self.spot_rect(self.cursor) } else { self.camera.window };
        self.camera.zoom(self.camera.step().powf(steps), pivot.centre());
    }

    pub fn turn_wheel(&mut self, wheel: Wheel, ui: &UiContext) {
        self.camera.scroll(ui.viewport.scrolled_by(wheel), self.hover);
    }

    /// Ends any gesture, and gives the stroke that was under way.
    pub fn let_go(&mut self) -> Option<Stroke> {
        (self.gesture, self.hover) = Default::default();
        self.drag.take().map(|drag| drag.stroke)
    }

    /// Follows a pointer, and gives a stroke when it ends. With no `pen`, or with two fingers, the
    /// board is moved and not painted.
    pub fn point(
        &mut self,
        pointer: Pointer,
        pen: Option<&Stroke>,
        sketch: &Sketch,
        ui: &mut UiContext,
    ) -> Option<Stroke> {
        let place = self.to_screen().undo(pointer.position);
        let is_inside = self.camera.window.contains(pointer.position);
        self.hover = pointer.hover().filter(|_| is_inside && pen.is_some());
        let is_painter = self.drag.as_ref().is_some_and(|drag| drag.pointer == pointer.id);
        match pointer.phase {
            Phase::Down if is_inside => {
                self.gesture.press(pointer);
                let pen = pen.filter(|_| {
                    !self.gesture.has_two_fingers() && self.view.point_at(place).is_some()
                });
                self.drag = pen.map(|pen| Drag { pointer: pointer.id, stroke: pen.clone(), place });
            }
            Phase::Down => return None,
            Phase::Move => {
                if let Some(pinch) = self.gesture.drag(pointer).filter(|_| self.drag.is_none()) {
                    self.camera.pinch(pinch);
                    self.camera.arrive();
                }
                if !is_painter || !is_inside {
                    return None;
                }
            }
            Phase::Up | Phase::Cancel => {
                self.gesture.release(pointer);
                let stroke = self.drag.take_if(|_| is_painter)?.stroke;
                return Some(if pointer.phase == Phase::Up {
                    stroke
                } else {
                    Stroke { points: Vec::new(), ..stroke }
                });
            }
        }
        self.paint_to(place, sketch, ui);
        None
    }

    /// Carries the stroke on to a place, and shows it.
    fn paint_to(&mut self, place: Vec2, sketch: &Sketch, ui: &mut UiContext) {
        let Some(Drag { stroke, place: last, .. }) = &mut self.drag else {
            self.show(sketch, ui.now);
            return;
        };
        let (from, before) = (std::mem::replace(last, place), stroke.points.len());
        let steps = (from.distance(place) / DRAG_STEP).ceil().max(1.0);
        let places = (1..=steps as u32).map(|step| from.lerp(place, step as f32 / steps));
        stroke.points.extend(places.filter_map(|place| self.view.point_at(place)));
        stroke.points.dedup();
        if stroke.points.len() > before {
            let (sound, edited) =
                (brush_sound(stroke.brush), sketch.edited(&Edit::Paint(stroke.clone())));
            // The pitch climbs along a quick stroke.
            let pitch = 1.0 + 0.03 * self.changes.len().min(12) as f32;
            if self.show(edited.as_ref().unwrap_or(sketch), ui.now) {
                ui.play_with(sound, Playback { pitch, ..Playback::default() });
            }
        }
    }

    /// What is at the cursor, in words.
    pub fn at_cursor(&self, layer: Option<u8>, ui: &UiContext) -> String {
        let words = self.point_of(self.cursor).map(|point| self.view.describe(point, layer, ui));
        words.map(|[what, _]| what).unwrap_or_default()
    }

    pub fn outline(&self, outline: &mut Outline, layer: Option<u8>, ui: &UiContext) {
        let spots = self.view.spots();
        let first = self.cursor.saturating_sub(U16Vec2::splat(LISTED / 2));
        let first = first.min(spots.saturating_sub(U16Vec2::splat(LISTED)));
        let last = (first + LISTED).min(spots) - 1;
        outline.entry = Some(key(self.cursor));
        let add = |outline: &mut Outline, spot| {
            let words = |index: usize| {
                let point = self.point_of(spot);
                point
                    .map(|it| std::mem::take(&mut self.view.describe(it, layer, ui)[index]))
                    .unwrap_or_default()
            };
            let (rect, detail) = (self.spot_rect(spot), outline.words(|| words(1)));
            let node = outline.add(key(spot), Role::Cell { selected: false }, rect, || words(0));
            (node.detail, node.in_view) = (detail, self.camera.shows(rect.centre()));
        };
        outline.hold(
            Role::Grid,
            self.camera.window,
            || ui.text(Text::SayBoard).to_owned(),
            |outline| {
                for y in first.y..=last.y {
                    let [left, right] = [first.x, last.x].map(|x| self.spot_rect(u16vec2(x, y)));
                    outline.hold(
                        Role::Row,
                        Rect { min: left.min, max: right.max },
                        String::new,
                        |outline| {
                            (first.x..=last.x).for_each(|x| add(outline, u16vec2(x, y)));
                        },
                    );
                }
            },
        );
    }

    pub fn draw(&self, canvas: &mut Canvas, pen: &Stroke) {
        let hovered = self.hover.and_then(|at| self.view.point_at(self.to_screen().undo(at)));
        let aim = if self.has_focus { self.point_of(self.cursor) } else { hovered };
        let look = Look {
            pen: Some(pen),
            aim: aim.filter(|_| self.drag.is_none()),
            changes: &self.changes,
        };
        self.camera.within(canvas, |canvas| {
            canvas.list.group("board");
            canvas.within(self.fit, |canvas| self.view.draw(canvas, &look));
        });
        self.camera.draw_frame(canvas);
        self.sparks.draw(canvas, canvas.now);
    }
}
