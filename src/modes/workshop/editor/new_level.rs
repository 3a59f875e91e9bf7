//! The popup that chooses what a new level starts from: nothing, a template or a Journey level.

use crate::assets::{Art, Bundle, Text};
use crate::games::{names, sketch_thumbnail};
use crate::modes::journey::JourneyLevel;
use crate::rules::Label;
use crate::rules::edit::{Sketch, Template};
use crate::save::GameName;
use crate::screen::{Context, Form, Go, rows};
use crate::ui::{Button, Control, Row, TARGET, Tone, hud, ornament};

#[derive(Clone, Copy)]
pub enum Action {
    Game(GameName),
    Template(usize),
    Journey(usize),
    Start,
}

pub struct NewLevel {
    game: GameName,
    /// With none, the Journey's level is chosen.
    template: Option<usize>,
    journey: usize,
    /// What has been chosen, unless that is a level that has yet to load.
    sketch: Option<Sketch>,
}

impl Default for NewLevel {
    fn default() -> Self {
        let sketch = Sketch::read(Template::BlankSwap.text()).ok();
        Self { game: GameName::Swap, template: Some(0), journey: 0, sketch }
    }
}

fn name(template: Template) -> Text {
    match template {
        Template::BlankSwap | Template::BlankStack => Text::TemplateBlank,
        Template::FrozenHeart | Template::Heart => Text::TemplateHeart,
        Template::Hourglass => Text::TemplateCakes,
        Template::Riddle => Text::TemplatePuzzle,
        Template::Pyramid => Text::Pyramid,
        Template::Market => Text::TemplateMarket,
    }
}

impl NewLevel {
    fn templates(&self) -> [Template; 4] {
        if self.game == GameName::Swap { Template::SWAP } else { Template::STACK }
    }

    fn level(&self) -> JourneyLevel {
        JourneyLevel::nearest(self.game, self.journey.min(JourneyLevel::all(self.game).len() - 1))
    }

    fn read(&self, context: &Context) -> Option<Sketch> {
        match self.template {
            Some(index) => Sketch::read(self.templates()[index].text()).ok(),
            None => Sketch::read(&self.level().record(context)?.to_toml()).ok(),
        }
    }

    /// The Journey's level between buttons that go one level, and ten, each way.
    fn journey_row(&self, context: &Context) -> Row<Action> {
        let (ui, level) = (&context.ui, self.level());
        let by = |step: isize| Action::Journey(level.index().saturating_add_signed(step));
        let round = |text, icon, step| Control::Button(hud::round_button(ui, text, icon), by(step));
        let ten = |label: &str, text, step| {
            Control::Button(Button::new(label, Tone::Violet).detailed(ui.text(text)), by(step))
        };
        let choice = Button::choice(ui.text(Text::Journey), self.template.is_none());
        Row::new(TARGET)
            .with_fixed(TARGET, ten("-10", Text::EarlierLevel, -10))
            .with_fixed(TARGET, round(Text::EarlierLevel, Art::IconLeft, -1))
            .with(Control::Button(choice.captioned(level.number().to_string()), by(0)))
            .with_fixed(TARGET, round(Text::NextLevel, Art::IconRight, 1))
            .with_fixed(TARGET, ten("+10", Text::NextLevel, 10))
    }
}

impl Form for NewLevel {
    type Action = Action;
    const TITLE: Text = Text::NewLevel;

    fn name(&self) -> &'static str {
        "new-level"
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Swap, Bundle::Editor, Bundle::Stack, Bundle::SwapLevels, Bundle::StackLevels]
    }

    fn work(&mut self, context: &mut Context) -> bool {
        self.sketch.is_none() && {
            self.sketch = self.read(context);
            self.sketch.is_some()
        }
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (ui, picture) = (&context.ui, self.sketch.as_ref().map(sketch_thumbnail));
        let tab = |game| {
            (Button::choice(ui.text(names::game(game)), game == self.game), Action::Game(game))
        };
        let template = |(index, template)| {
            (
                Button::choice(ui.text(name(template)), self.template == Some(index)),
                Action::Template(index),
            )
        };
        let start = rows::button(ui, Text::StartDraft, Tone::Primary, Art::IconEdit);
        let spoken = self
            .template
            .is_none()
            .then(|| ui.strings.count(Text::LevelNumber, self.level().number()));
        vec![
            Row::buttons(GameName::ALL.map(tab)),
            Row::drawing(204.0, move |canvas, rect| match &picture {
                Some(picture) => picture(canvas, rect),
                None => ornament::well(canvas, rect),
            })
            .spoken(spoken.unwrap_or_default())
            .joined(),
            Row::buttons(self.templates().into_iter().enumerate().map(template)),
            self.journey_row(context),
            Row::buttons([(Button { dull: self.sketch.is_none(), ..start }, Action::Start)])
                .tall(58.0),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        match action {
            Action::Game(game) => self.game = game,
            Action::Template(index) => self.template = Some(index),
            Action::Journey(index) => (self.template, self.journey) = (None, index),
            Action::Start => {
                return Some(Go::To(super::new_draft(
                    self.sketch.as_ref()?,
                    &Label::default(),
                    context,
                )));
            }
        }
        self.sketch = self.read(context);
        None
    }
}
