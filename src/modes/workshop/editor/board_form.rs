//! The popup for a draft's size and rules.

use crate::assets::{Art, Text};
use crate::games::sketch_thumbnail;
use crate::rules::edit::{Board, Edit};
use crate::screen::{Context, EditorPage, Form, Go, Route, rows};
use crate::ui::{Row, Tone};

#[derive(Clone)]
pub enum Action {
    Edit(Edit),
    Reseed,
    Name,
    Extras,
}

pub struct BoardForm;

impl Form for BoardForm {
    type Action = Action;
    const TITLE: Text = Text::EditBoard;

    fn name(&self) -> &'static str {
        "editor-board"
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (Some(editing), ui) = (&context.editing, &context.ui) else { return Vec::new() };
        let sketch = editing.session.sketch();
        let (picture, [columns, rows]) = (sketch_thumbnail(sketch), sketch.size());
        let stepper = |name, value: u8, range, edit: &dyn Fn(u8) -> Edit| {
            let action = |value: u32| Action::Edit(edit(value as u8));
            rows::named_stepper(ui, ui.text(name), value.into(), range, 1, &action)
        };
        let (sides, own, puzzle) = match &sketch.board {
            Board::Swap(board) => (
                3..=16,
                stepper(Text::Kinds, board.level().kinds(), 3..=8, &Edit::Kinds),
                Text::SwapPuzzle,
            ),
            Board::Stack(board) => (
                3..=32,
                stepper(Text::Tray, board.tray() as u8, 3..=12, &Edit::Tray),
                Text::StackPuzzle,
            ),
        };
        let is_puzzle = sketch.is_puzzle();
        let tiles = [
            (rows::tile(ui, Text::MirrorLeft, Art::IconMirror), Action::Edit(Edit::Mirror)),
            (rows::tile(ui, Text::Reseed, Art::IconDice), Action::Reseed),
            (rows::tile(ui, Text::Naming, Art::IconRename), Action::Name),
        ];
        let extras = rows::button(ui, Text::EditExtras, Tone::Gold, Art::IconCustom);
        let mut all = vec![
            Row::drawing(140.0, move |canvas, rect| picture(canvas, rect)),
            stepper(Text::Rows, rows, sides.clone(), &|rows| Edit::Resize { columns, rows }),
            stepper(Text::Columns, columns, sides, &|columns| Edit::Resize { columns, rows }),
            own,
            Row::buttons([(
                rows::switch(ui, puzzle, is_puzzle),
                Action::Edit(Edit::Puzzle(!is_puzzle)),
            )]),
        ];
        if matches!(sketch.board, Board::Swap(_)) {
            all.push(Row::buttons([(extras, Action::Extras)]));
        }
        all.push(Row::buttons(tiles).tall(62.0));
        all
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let edit = match action {
            Action::Edit(edit) => edit,
            Action::Reseed => {
                context.ui.say(Text::Reseeded);
                Edit::Reseed(context.player.fresh_seed())
            }
            Action::Extras => return Some(Go::Open(Route::EditorPage(EditorPage::Extras))),
            Action::Name => return Some(Go::Open(Route::Naming(context.editing.as_ref()?.id))),
        };
        let sketch = context.editing.as_ref()?.session.sketch();
        let would_cut =
            matches!(edit, Edit::Resize { columns, rows } if [columns, rows] < sketch.size());
        if !context.edit_draft(|session| session.apply(&edit)) && would_cut {
            context.ui.say(Text::TilesInTheWay);
        }
        None
    }
}
