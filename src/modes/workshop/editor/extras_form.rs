//! The popup for what a draft of Swap has that is not painted: fireflies, gifts and new incense.

use super::goals_form::{swap_board, swatch_rows};
use crate::assets::Text;
use crate::games::names;
use crate::rules::edit::{Brush, Edit};
use crate::rules::swap::sketch::SwapSketch;
use crate::rules::swap::{Jars, NewIncense, Obstacle};
use crate::screen::{Context, Form, Go, rows};
use crate::ui::{Button, Control, Row, TARGET, UiContext, style};

const LONGEST_WAIT: u32 = 20;
const HIGHEST_COUNT: u32 = 99;

pub struct ExtrasForm;

fn jars(board: &SwapSketch, ui: &UiContext) -> Vec<Row<Edit>> {
    let is_jar = |brush| matches!(brush, Brush::Obstacle(Obstacle::Jar, _));
    if !board.cells().any(|cell| board.contents(cell).any(is_jar)) {
        return vec![Row::note(TARGET, ui.text(Text::PaintAJar))];
    }
    let jars = board.level().jars();
    let gift = |gives| {
        let button = Button::choice(names::goal(gives, ui), gives == jars.gives);
        Control::Button(
            button.swatch(names::aim(gives).to_vec()),
            Edit::Jars(Jars { gives, ..jars }),
        )
    };
    let mut all = vec![Row::text(24.0, ui.text(Text::JarsGive), style::BODY.sized(19.0))];
    all.extend(swatch_rows(board.gifts().map(gift).collect()).into_iter().map(Row::joined));
    let (name, waits) = (ui.text(Text::GiftEvery), 1..=jars.every.max(LONGEST_WAIT));
    let edit = |every| Edit::Jars(Jars { every, ..jars });
    all.push(rows::named_stepper(ui, name, jars.every, waits, 1, &edit).joined());
    all
}

fn incense(board: &SwapSketch, ui: &UiContext) -> Vec<Row<Edit>> {
    let new = board.level().new_incense();
    let switch = rows::switch(ui, Text::NewIncense, new.is_some());
    let switch = Button { dull: !board.level().refills(), ..switch };
    let toggled = Edit::NewIncense(new.xor(Some(NewIncense::default())));
    let steppers = match new {
        Some(new @ NewIncense { every, count }) => {
            let (wait, burn) = (ui.text(Text::IncenseEvery), ui.text(Text::IncenseCount));
            let edit = |new| Edit::NewIncense(Some(new));
            [
                rows::named_stepper(ui, wait, every, 1..=every.max(LONGEST_WAIT), 1, &|every| {
                    edit(NewIncense { every, ..new })
                }),
                rows::named_stepper(ui, burn, count.into(), 1..=HIGHEST_COUNT, 1, &|count| {
                    edit(NewIncense { count: count as u8, ..new })
                }),
            ]
        }
        // They leave their rows blank, so that no button moves under the finger.
        None => [Row::new(TARGET), Row::new(TARGET)],
    };
    [Row::buttons([(switch, toggled)])].into_iter().chain(steppers.map(Row::joined)).collect()
}

impl Form for ExtrasForm {
    type Action = Edit;
    const TITLE: Text = Text::EditExtras;

    fn name(&self) -> &'static str {
        "editor-extras"
    }

    fn rows(&self, context: &Context) -> Vec<Row<Edit>> {
        let (Some(board), ui) = (swap_board(context), &context.ui) else { return Vec::new() };
        let are_on = board.level().fireflies();
        let switch = rows::switch(ui, Text::SquaresMakeFireflies, are_on);
        let mut all = vec![Row::buttons([(switch, Edit::Fireflies(!are_on))])];
        all.extend(incense(board, ui).into_iter().chain(jars(board, ui)));
        all
    }

    fn act(&mut self, edit: Edit, context: &mut Context) -> Option<Go> {
        context.edit_draft(|session| session.apply(&edit));
        None
    }
}
