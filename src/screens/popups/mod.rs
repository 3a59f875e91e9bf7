//! Popups. Each is a [`Form`]: a title and rows of controls, described afresh after every action.

mod choose;
mod custom_stack;
mod custom_swap;
mod daily;
mod failed;
mod goal_card;
mod journeys_end;
mod lost;
mod pause;
mod reading;
mod rows;
mod settings;
mod share;
mod statistics;

pub use choose::{ChooseStack, ChooseSwap};
pub use custom_stack::CustomStack;
pub use custom_swap::CustomSwap;
pub use daily::Daily;
pub use failed::Failed;
pub use goal_card::GoalCard;
pub use journeys_end::JourneysEnd;
pub use lost::{Lost, StageCleared};
pub use pause::Pause;
pub use reading::{Credits, Help, Page};
pub use settings::Settings;
pub use share::{Share, Transfer};
pub use statistics::Statistics;

use super::{Context, Go, Screen};
use crate::assets::Text;
use crate::ui::{Canvas, Dialog, Input, Outline, Response, Row, Shortcut};

pub trait Form: 'static {
    type Action: Clone;
    const NAME: &'static str;
    const TITLE: Text;
    /// Whether a corner button and Escape dismiss it.
    const CLOSES: bool = true;
    /// The shortcut that opened it, which closes it again.
    const SHORTCUT: Option<Shortcut> = None;

    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn title(&self, context: &Context) -> String {
        context.text(Self::TITLE).to_owned()
    }

    fn rows(&self, context: &Context) -> Vec<Row<Self::Action>>;

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Option<Go>;
}

pub fn new<F: Form>(form: F) -> Box<dyn Screen> {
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

    fn resize(&mut self, context: &mut Context) {
        let close = F::CLOSES.then(|| context.text(Text::Close));
        self.dialog.arrange(
            &self.form.title(context),
            self.form.rows(context),
            close,
            &context.viewport,
        );
    }

    fn pause(&mut self, context: &mut Context) {
        self.dialog.input(Input::FocusLost, context.now, &mut context.sounds);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let input =
            if F::SHORTCUT.map(Input::Shortcut) == Some(input) { Input::Back } else { input };
        match self.dialog.input(input, context.now, &mut context.sounds)? {
            Response::Dismissed => Some(Go::Close),
            Response::Action(action) => {
                let go = self.form.act(action, context);
                self.resize(context);
                go
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.dialog.draw(canvas);
    }

    fn outline(&self, outline: &mut Outline, _context: &Context) {
        self.dialog.outline(outline);
    }
}
