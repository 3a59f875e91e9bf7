//! A screen's buttons, sliders and labels, and what input does to them.

use std::rc::Rc;
use std::time::Duration;

use glam::Vec2;

use super::{
    Button, Calendar, Canvas, Chart, Input, Key, Outline, Part, Phase, Pointer, PointerId, Role,
    Shape, Slider, Tone, ornament,
};
use crate::assets::{Art, Sfx, Sound};
use crate::engine::anim::{Ease, Eased, Tween};
use crate::engine::audio::Playback;
use crate::engine::gfx::{Placement, Rect, TextStyle, Transform};

const SINK: Tween = Tween::to(1.0, 0.05, Ease::QuadOut);
const RISE: Tween = Tween::to(0.0, 0.25, Ease::BackOut);

#[derive(Clone)]
pub enum Control<Action> {
    Button(Button, Action),
    Slider(Slider<Action>),
    Text(String, TextStyle),
    /// Layers of art from the bottom up, as large as fits.
    Picture(&'static [Art]),
    /// An area that the screen draws with a closure.
    Drawing(Drawing),
    Chart(Chart),
    Calendar(Calendar<Action>),
    /// Text for a screen reader only, said in place of the later texts within its rectangle.
    Spoken(String),
    /// Room for something that the screen keeps itself, such as a text field.
    Place,
}

pub type Drawing = Rc<dyn Fn(&mut Canvas, Rect)>;

struct Widget<Action> {
    rect: Rect,
    control: Control<Action>,
    hover: Eased,
    press: Eased,
}

pub struct Widgets<Action> {
    part: Part,
    widgets: Vec<Widget<Action>>,
    hovered: Option<usize>,
    held: Option<(usize, PointerId)>,
}

impl<Action> Default for Widgets<Action> {
    fn default() -> Self {
        Self::of(Part::Main)
    }
}

impl<Action> Widgets<Action> {
    /// Widgets whose keys belong to `part`, for a screen that has more than one set.
    pub fn of(part: Part) -> Self {
        Self { part, widgets: Vec::new(), hovered: None, held: None }
    }
}

impl<Action: Clone> Widgets<Action> {
    /// Replaces the controls. Each keeps the animation of the one that was at its index,
    /// so a screen can rebuild them all after every change.
    pub fn set(&mut self, controls: impl IntoIterator<Item = (Rect, Control<Action>)>) {
        let mut old = std::mem::take(&mut self.widgets).into_iter();
        self.widgets.extend(controls.into_iter().map(|(rect, control)| {
            let (hover, press) = old.next().map(|old| (old.hover, old.press)).unwrap_or_default();
            Widget { rect, control, hover, press }
        }));
    }

    pub fn places(&self) -> impl Iterator<Item = Rect> {
        self.widgets.iter().map(|widget| widget.rect)
    }

    /// Where each [`Control::Place`] is.
    pub fn kept_places(&self) -> impl Iterator<Item = Rect> {
        self.widgets.iter().filter(|it| matches!(it.control, Control::Place)).map(|it| it.rect)
    }

    pub fn outline(&self, outline: &mut Outline) {
        let mut spoken_for = Rect::default();
        for (index, &Widget { rect, ref control, .. }) in self.widgets.iter().enumerate() {
            let key = self.part.key(index);
            match control {
                Control::Button(button, _) => {
                    button.outline(key, rect, outline);
                    outline.main = outline.main.or((button.tone == Tone::Primary).then_some(key));
                }
                Control::Slider(slider) => {
                    outline.add(key, Role::Slider(slider.percent), rect, || slider.label.clone());
                }
                Control::Text(..) if spoken_for.contains(rect.centre()) => {}
                Control::Spoken(text) if text.is_empty() => spoken_for = rect,
                Control::Spoken(text) | Control::Text(text, _) => {
                    spoken_for = rect;
                    outline.add(key, Role::Text, rect, || text.replace('\n', ", "));
                }
                Control::Calendar(calendar) => calendar.outline(rect, outline),
                Control::Picture(_) | Control::Drawing(_) | Control::Chart(_) | Control::Place => {}
            }
        }
    }

    /// Whether a press here belongs to a widget.
    pub fn covers(&self, point: Vec2) -> bool {
        self.at(point).is_some()
    }

    /// Gives an action when a button is let go, or a slider moves.
    pub fn input(
        &mut self,
        input: Input,
        now: Duration,
        sounds: &mut Vec<Sound>,
    ) -> Option<Action> {
        let mut play = |effect| sounds.push(Sound::Effect(effect, Playback::default()));
        let action = match input {
            Input::Pointer(pointer) => self.point(pointer, &mut play),
            Input::Press(key) => self.press(key, now).inspect(|_| play(Sfx::Press)),
            Input::Nudge(key, way) => self.slider(key)?.nudged(way),
            Input::Set(key, percent) => self.slider(key)?.set_to(percent),
            Input::Focus(key) => {
                self.hovered = key.within(self.part);
                None
            }
            Input::FocusLost => {
                (self.hovered, self.held) = (None, None);
                None
            }
            _ => None,
        };
        for (index, widget) in self.widgets.iter_mut().enumerate() {
            let hovered = f32::from(self.hovered == Some(index));
            widget.hover.aim(Tween::to(hovered, 0.18, Ease::BackOut), now);
            widget.press.aim(
                if self.held.is_some_and(|(held, _)| held == index) { SINK } else { RISE },
                now,
            );
        }
        action
    }

    fn slider(&self, key: Key) -> Option<&Slider<Action>> {
        match &self.widgets.get(key.within(self.part)?)?.control {
            Control::Slider(slider) => Some(slider),
            _ => None,
        }
    }

    fn press(&mut self, key: Key, now: Duration) -> Option<Action> {
        let pressed = key.within(self.part);
        self.widgets.iter_mut().enumerate().find_map(|(index, widget)| match &widget.control {
            Control::Button(_, action) if pressed == Some(index) => {
                widget.press.restart(1.0, RISE, now);
                Some(action.clone())
            }
            Control::Calendar(calendar) => {
                calendar.days.get(key.within(Part::Day)?)?.action.clone()
            }
            _ => None,
        })
    }

    fn at(&self, point: Vec2) -> Option<usize> {
        let acts = |widget: &Widget<Action>| {
            matches!(
                widget.control,
                Control::Button(..) | Control::Slider(_) | Control::Calendar(_)
            )
        };
        self.widgets.iter().rposition(|widget| acts(widget) && widget.rect.contains(point))
    }

    fn point(&mut self, pointer: Pointer, play: &mut impl FnMut(Sfx)) -> Option<Action> {
        let under = self.at(pointer.position);
        let hovered = pointer.hover().and(under);
        if hovered.is_some() && hovered != self.hovered && pointer.phase == Phase::Move {
            play(Sfx::Hover);
        }
        self.hovered = hovered;
        if let (Phase::Down, Some(index)) = (pointer.phase, under) {
            let Widget { rect, control, .. } = &self.widgets[index];
            if !matches!(control, Control::Slider(_))
                || Slider::<Action>::is_gripped_at(*rect, pointer.position)
            {
                self.held = Some((index, pointer.id));
                play(Sfx::Press);
            }
        }

        let (index, _) = self.held.filter(|(_, holder)| *holder == pointer.id)?;
        if matches!(pointer.phase, Phase::Up | Phase::Cancel) {
            self.held = None;
        }
        let widget = self.widgets.get(index)?;
        match (&widget.control, pointer.phase) {
            (Control::Button(_, action), Phase::Up) if under == Some(index) => Some(action.clone()),
            (Control::Calendar(calendar), Phase::Up) => {
                calendar.pick(widget.rect, pointer.position)
            }
            (Control::Slider(slider), Phase::Down | Phase::Move) => {
                slider.dragged_to(widget.rect, pointer.position)
            }
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        (0..self.widgets.len()).for_each(|index| self.draw_one(canvas, index));
    }

    /// Draws the tooltip of the round button or picture under the mouse, on the side that `toward` says.
    pub fn draw_tip(&self, canvas: &mut Canvas, toward: Vec2) {
        if let Some(Widget { rect, control: Control::Button(button, _), hover, .. }) =
            self.hovered.and_then(|index| self.widgets.get(index))
            && (button.shape == Shape::Round
                || matches!(&button.shape, Shape::Picture(layers) if !layers.is_empty()))
        {
            canvas.faded_within(Transform::IDENTITY, hover.at(canvas.now), |canvas| {
                ornament::tip(canvas, &button.label, *rect, toward)
            });
        }
    }

    /// Draws one control, for a screen that moves its controls separately or shows only some.
    pub fn draw_one(&self, canvas: &mut Canvas, index: usize) {
        if let Some(Widget { rect, control, hover, press }) = self.widgets.get(index) {
            let (hover, press) = (hover.at(canvas.now), press.at(canvas.now));
            match control {
                Control::Button(button, _) => button.draw(canvas, *rect, hover, press),
                Control::Slider(slider) => slider.draw(canvas, *rect, hover, press),
                Control::Text(text, style) => canvas.paragraph(text, *rect, style),
                Control::Drawing(draw) => draw(canvas, *rect),
                Control::Chart(chart) => chart.draw(canvas, *rect),
                Control::Calendar(calendar) => calendar.draw(canvas, *rect),
                Control::Spoken(_) | Control::Place => {}
                Control::Picture(layers) => {
                    let scale = rect.size().min_element() / 160.0;
                    for &art in *layers {
                        canvas.art(art, Placement::at(rect.centre()).scaled(scale));
                    }
                }
            }
        }
    }
}
