//! The popup for the goals and moves of a draft of Swap.

use crate::assets::Text;
use crate::games::names;
use crate::rules::edit::{Board, Edit};
use crate::rules::swap::sketch::{MOST_GOALS, SwapSketch};
use crate::rules::swap::{Aim, Goal};
use crate::screen::{Context, Form, Go, rows};
use crate::ui::{Button, Control, Row, TARGET, UiContext};

/// How many aims stand in a row.
const ACROSS: usize = 5;
const MOST_MOVES: u32 = 200;

pub struct GoalsForm;

/// A button for each thing that can be a goal, which adds the goal or removes it.
fn aims(board: &SwapSketch, ui: &UiContext) -> Vec<Row<Edit>> {
    let button = |(aim, _)| {
        let is_goal = board.level().goals().iter().any(|goal| goal.aim == aim);
        let button = Button::choice(names::goal(aim, ui), is_goal).swatch(names::aim(aim).to_vec());
        Control::Button(button, Edit::Goal(aim, if is_goal { 0 } else { board.usual_target(aim) }))
    };
    swatch_rows(board.aims().map(button).collect())
}

/// Sets buttons that show pictures in rows of five.
pub(super) fn swatch_rows(buttons: Vec<Control<Edit>>) -> Vec<Row<Edit>> {
    let row = |(index, buttons): (usize, &[Control<Edit>])| {
        let blanks = std::iter::repeat(Control::Picture(&[]));
        let row =
            buttons.iter().cloned().chain(blanks).take(ACROSS).fold(Row::new(TARGET), Row::with);
        if index > 0 { row.joined() } else { row }
    };
    buttons.chunks(ACROSS).enumerate().map(row).collect()
}

fn target(Goal { aim, target }: Goal, board: &SwapSketch, ui: &UiContext) -> Row<Edit> {
    let small = |number: u64| number.min(1_000_000_000) as u32;
    let most = board.aims().find(|it| it.0 == aim).map_or(target, |it| it.1);
    let step = match aim {
        Aim::Score => 100,
        Aim::Kind(_) if board.level().refills() => 5,
        _ => 1,
    };
    let least = if SwapSketch::is_all_or_nothing(aim) { target } else { target.min(step) };
    let edit = |target: u32| Edit::Goal(aim, target.into());
    let range = small(least)..=small(most);
    rows::named_stepper(ui, &names::goal(aim, ui), small(target), range, small(step), &edit)
}

impl Form for GoalsForm {
    type Action = Edit;
    const TITLE: Text = Text::Goals;

    fn name(&self) -> &'static str {
        "editor-goals"
    }

    /// The proof may still be setting the moves.
    fn work(&mut self, context: &mut Context) -> bool {
        let moves = |context: &Context| swap_board(context).and_then(SwapSketch::moves);
        let before = moves(context);
        super::prove(context);
        moves(context) != before
    }

    fn rows(&self, context: &Context) -> Vec<Row<Edit>> {
        let (Some(board), ui) = (swap_board(context), &context.ui) else { return Vec::new() };
        let (moves, goals) = (board.moves().unwrap_or(20), board.level().goals());
        let mut all =
            vec![rows::stepper(ui, Text::Moves, moves, 1..=moves.max(MOST_MOVES), 1, Edit::Moves)];
        all.extend(aims(board, ui));
        // Each missing goal leaves its row blank, so that no button moves under the finger.
        all.extend((0..MOST_GOALS).map(|index| {
            let row = match goals.get(index) {
                Some(&goal) => target(goal, board, ui),
                None if index == goals.len() => {
                    Row::note(TARGET, ui.text(Text::ChooseGoals)).growing(0.0)
                }
                None => Row::new(TARGET),
            };
            if index > 0 { row.joined() } else { row }
        }));
        all
    }

    fn act(&mut self, edit: Edit, context: &mut Context) -> Option<Go> {
        let board = swap_board(context)?;
        let is_new = |aim| board.level().goals().iter().all(|goal| goal.aim != aim);
        if matches!(edit, Edit::Goal(aim, _) if is_new(aim))
            && board.level().goals().len() == MOST_GOALS
        {
            context.ui.say(Text::FourGoals);
        }
        context.edit_draft(|session| session.apply(&edit));
        None
    }
}

pub(super) fn swap_board(context: &Context) -> Option<&SwapSketch> {
    match &context.editing.as_ref()?.session.sketch().board {
        Board::Swap(board) => Some(board),
        Board::Stack(_) => None,
    }
}
