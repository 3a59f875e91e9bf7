//! A screen's buttons, sliders and labels, and what pointers do to them.

use std::rc::Rc;
use std::time::Duration;

use glam::Vec2;

use super::style::{self, BRONZE, JADE, MINT};
use super::{Button, Calendar, Canvas, Chart, Input, Phase, Pointer, PointerId, Tone, ornament};
use crate::anim::{Ease, Eased, Tween};
use crate::assets::{Art, Sfx, Sound};
use crate::audio::Shot;
use crate::gfx::{Align, Colour, Placement, Rect, TextStyle};

#[derive(Clone)]
pub enum Control<Action> {
    Button(Button, Action),
    Slider(Slider<Action>),
    Text(String, TextStyle),
    /// Art, as large as fits, each laid over the one before.
    Picture(&'static [Art]),
    /// Whatever a screen draws in its place.
    Drawing(Drawing),
    Chart(Chart),
    Calendar(Calendar<Action>),
}

pub type Drawing = Rc<dyn Fn(&mut Canvas, Rect)>;

#[derive(Clone)]
pub struct Slider<Action> {
    pub label: String,
    pub icon: Art,
    pub percent: u8,
    pub action: fn(u8) -> Action,
}

const KNOB: f32 = 32.0;

impl<Action> Slider<Action> {
    fn track(rect: Rect) -> Rect {
        let left = rect.min.x + 100.0 + KNOB / 2.0;
        Rect::new(left, rect.centre().y - 6.0, rect.max.x - KNOB / 2.0 - left, 12.0)
    }

    fn draw(&self, canvas: &mut Canvas, rect: Rect, hover: f32, press: f32) {
        let (left, track, part) =
            (rect.at(0.0, 0.5), Self::track(rect), f32::from(self.percent) / 100.0);
        canvas.art(self.icon, Placement::at(left + Vec2::X * 13.0).scaled(0.38).tinted(BRONZE));
        canvas.label(&self.label, left + Vec2::X * 31.0, 66.0, &style::BODY.aligned(Align::Left));
        ornament::meter(
            canvas,
            track.grown_by(Vec2::X * 6.0),
            part,
            Colour::hex(0xe6cda0),
            [MINT, JADE],
        );
        let knob = Button { icon: None, ..Button::new("", Tone::Gold).round(self.icon) };
        knob.draw(
            canvas,
            Rect::centred(track.at(part, 0.5), Vec2::new(KNOB - 3.0, KNOB + 2.0)),
            hover,
            press,
        );
    }
}

struct Widget<Action> {
    rect: Rect,
    control: Control<Action>,
    hover: Eased,
    press: Eased,
}

pub struct Widgets<Action> {
    widgets: Vec<Widget<Action>>,
    hovered: Option<usize>,
    held: Option<(usize, PointerId)>,
}

impl<Action> Default for Widgets<Action> {
    fn default() -> Self {
        Self { widgets: Vec::new(), hovered: None, held: None }
    }
}

impl<Action: Clone> Widgets<Action> {
    /// Replaces the controls. Each takes over the motion of the one that had its place in the list,
    /// so a screen can describe itself afresh after every change.
    pub fn set(&mut self, controls: impl IntoIterator<Item = (Rect, Control<Action>)>) {
        let mut old = std::mem::take(&mut self.widgets).into_iter();
        self.widgets.extend(controls.into_iter().map(|(rect, control)| {
            let (hover, press) = old.next().map(|old| (old.hover, old.press)).unwrap_or_default();
            Widget { rect, control, hover, press }
        }));
    }

    /// Every button and where it is.
    pub fn buttons(&self) -> impl Iterator<Item = (Rect, &Button)> {
        self.widgets.iter().filter_map(|widget| match &widget.control {
            Control::Button(button, _) => Some((widget.rect, button)),
            _ => None,
        })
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
        let mut play = |effect| sounds.push(Sound::Effect(effect, Shot::default()));
        let action = match input {
            Input::Pointer(pointer) => self.point(pointer, &mut play),
            Input::Confirm => self.widgets.iter().find_map(|widget| match &widget.control {
                Control::Button(Button { tone: Tone::Primary, .. }, action) => {
                    play(Sfx::Press);
                    Some(action.clone())
                }
                _ => None,
            }),
            Input::Back | Input::Wheel(_) => None,
            Input::FocusLost => {
                (self.hovered, self.held) = (None, None);
                None
            }
        };
        for (index, widget) in self.widgets.iter_mut().enumerate() {
            let hovered = f32::from(self.hovered == Some(index));
            widget.hover.aim(Tween::to(hovered, 0.18, Ease::BackOut), now);
            let (down, up) =
                (Tween::to(1.0, 0.05, Ease::QuadOut), Tween::to(0.0, 0.25, Ease::BackOut));
            widget
                .press
                .aim(if self.held.is_some_and(|(held, _)| held == index) { down } else { up }, now);
        }
        action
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
            // The left of a slider is its name, not its zero.
            let Widget { rect, control, .. } = &self.widgets[index];
            let start = Slider::<Action>::track(*rect).min.x - KNOB / 2.0;
            if !matches!(control, Control::Slider(_)) || pointer.position.x >= start {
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
                let track = Slider::<Action>::track(widget.rect);
                let part = ((pointer.position.x - track.min.x) / track.width()).clamp(0.0, 1.0);
                let percent = (part * 20.0).round() as u8 * 5;
                (percent != slider.percent).then(|| (slider.action)(percent))
            }
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        (0..self.widgets.len()).for_each(|index| self.draw_one(canvas, index));
    }

    /// For a screen that moves its controls apart from one another, or shows only some.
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
