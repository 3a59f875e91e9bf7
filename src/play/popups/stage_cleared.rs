//! A stage that has been won, with more to come.

use crate::assets::{Art, Text};
use crate::save::Attempt;
use crate::screen::{Context, Form, Go, Route, rows};
use crate::ui::{Row, Tone};

pub struct StageCleared {
    /// At the stage to come.
    pub attempt: Attempt,
    pub number: u64,
}

impl Form for StageCleared {
    type Action = Route;
    const TITLE: Text = Text::StageCleared;
    const CLOSES: bool = false;

    fn name(&self) -> &'static str {
        "stage-cleared"
    }

    fn back(&self) -> Option<Route> {
        Some(Route::Home)
    }

    fn rows(&self, context: &Context) -> Vec<Row<Route>> {
        let ui = &context.ui;
        let onward = rows::button(ui, Text::ClimbOn, Tone::Primary, Art::IconClimb);
        vec![
            Row::note(44.0, ui.strings.count(Text::NextStage, self.number)),
            Row::buttons([(onward, Route::Deal(self.attempt.clone()))]).tall(58.0),
            Row::buttons([(
                rows::button(ui, Text::Home, Tone::Violet, Art::IconHome),
                Route::Home,
            )]),
        ]
    }

    fn act(&mut self, route: Route, _context: &mut Context) -> Option<Go> {
        Some(Go::To(route))
    }
}
