//! Popups. Each is a [`Form`]: a title and rows of controls, described afresh after every action.

use std::time::Duration;

use super::{Context, Go, Screen};
use crate::assets::{Bundle, Text};
use crate::ui::{Canvas, Dialog, Input, Outline, Response, Row, Shortcut};

pub trait Form: 'static {
    type Action: Clone;
    const TITLE: Text;
    /// Whether a corner button and Escape dismiss it.
    const CLOSES: bool = true;

    fn name(&self) -> &'static str;

    /// What a shortcut key does here.
    fn shortcut(&self, _shortcut: Shortcut) -> Option<Self::Action> {
        None
    }

    /// What a phone's Back button does here, if that is not to close the popup.
    fn back(&self) -> Option<Self::Action> {
        None
    }

    /// Where dismissing it leads. One that is shown alone has nothing beneath it to close to.
    fn dismissed(&self) -> Go {
        Go::Close
    }

    /// Does a frame's share of any long work, and says whether the rows have changed.
    fn work(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// Whatever it needs beyond what the screen beneath it has.
    fn bundles(&self) -> &'static [Bundle] {
        &[]
    }

    fn title(&self, context: &Context) -> String {
        context.ui.text(Self::TITLE).to_owned()
    }

    fn rows(&self, context: &Context) -> Vec<Row<Self::Action>>;

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Option<Go>;
}

pub fn popup<F: Form>(form: F) -> Box<dyn Screen> {
    Box::new(Popup { form, dialog: Dialog::default() })
}

struct Popup<F: Form> {
    form: F,
    dialog: Dialog<F::Action>,
}

impl<F: Form> Screen for Popup<F> {
    fn name(&self) -> &'static str {
        self.form.name()
    }

    fn bundles(&self) -> &'static [Bundle] {
        self.form.bundles()
    }

    fn resize(&mut self, context: &mut Context) {
        let close = F::CLOSES.then(|| context.ui.text(Text::Close));
        self.dialog.arrange(
            &self.form.title(context),
            self.form.rows(context),
            close,
            &context.ui.viewport,
        );
    }

    fn pause(&mut self, context: &mut Context) {
        self.dialog.input(Input::FocusLost, context.ui.now, &mut context.ui.sounds);
    }

    fn update(&mut self, _elapsed: Duration, context: &mut Context) -> Option<Go> {
        if self.form.work(context) {
            self.resize(context);
        }
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let shortcut =
            if let Input::Shortcut(key) = input { self.form.shortcut(key) } else { None };
        let pressed = self.dialog.input(input, context.ui.now, &mut context.ui.sounds);
        match shortcut.map(Response::Action).or(pressed)? {
            Response::Dismissed => Some(self.form.dismissed()),
            Response::Action(action) => {
                let go = self.form.act(action, context);
                self.resize(context);
                go
            }
        }
    }

    fn back(&mut self, context: &mut Context) -> Option<Go> {
        self.form
            .back()
            .map_or(Some(self.form.dismissed()), |action| self.form.act(action, context))
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.dialog.draw(canvas);
    }

    fn outline(&self, outline: &mut Outline, _context: &Context) {
        self.dialog.outline(outline);
    }
}
