//! A popup's frame, drawn as a paper scroll, with its page of controls and its close button.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::page::Page;
use super::{
    Button, Canvas, Control, Input, Outline, Part, Row, TARGET, Tone, Viewport, Widgets, ornament,
};
use crate::assets::{Art, Sound};
use crate::engine::gfx::Rect;

const SIDE: f32 = 21.0;
const HEAD: f32 = 38.0;
const FOOT: f32 = 22.0;
/// The banner stands this far above the scroll.
const CREST: f32 = 26.0;

pub enum Response<Action> {
    Action(Action),
    Dismissed,
}

pub struct Dialog<Action> {
    widgets: Widgets<Action>,
    /// The close button, if the popup has one.
    close: Widgets<()>,
    rect: Rect,
    title: String,
}

impl<Action> Default for Dialog<Action> {
    fn default() -> Self {
        Self {
            widgets: Widgets::default(),
            close: Widgets::of(Part::Corner),
            rect: Rect::default(),
            title: String::new(),
        }
    }
}

impl<Action: Clone> Dialog<Action> {
    /// `close` names the close button. With `None` there is no such button.
    pub fn arrange(
        &mut self,
        title: &str,
        rows: Vec<Row<Action>>,
        close: Option<&str>,
        viewport: &Viewport,
    ) {
        let frame = vec2(2.0 * SIDE, HEAD + FOOT);
        let page = Page::new(rows, viewport.rect.size() - frame - Vec2::Y * CREST, viewport);
        self.rect =
            Rect::centred(viewport.rect.centre() + Vec2::Y * CREST / 2.0, page.size + frame);
        self.title = title.to_owned();
        self.widgets.set(page.place(self.rect.min + vec2(SIDE, HEAD)));
        let corner = Rect::centred(self.rect.at(1.0, 0.0) + vec2(-20.0, 3.0), Vec2::splat(TARGET));
        let button = close.map(|label| Button::new(label, Tone::Violet).round(Art::IconClose));
        self.close.set(button.map(|button| (corner, Control::Button(button, ()))));
    }

    /// Where each [`Control::Place`] is.
    pub fn places(&self) -> impl Iterator<Item = Rect> {
        self.widgets.kept_places()
    }

    pub fn input(
        &mut self,
        input: Input,
        now: Duration,
        sounds: &mut Vec<Sound>,
    ) -> Option<Response<Action>> {
        let escaped = input == Input::Back && self.close.places().next().is_some();
        if self.close.input(input, now, sounds).is_some() || escaped {
            return Some(Response::Dismissed);
        }
        self.widgets.input(input, now, sounds).map(Response::Action)
    }

    pub fn outline(&self, outline: &mut Outline) {
        outline.entitle(|| self.title.clone());
        self.widgets.outline(outline);
        self.close.outline(outline);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        ornament::scroll(canvas, self.rect, &self.title);
        self.widgets.draw(canvas);
        self.close.draw(canvas);
    }
}
