//! The form for a custom game of Swap. Its choices are remembered.

use crate::assets::Text;
use crate::save::{CustomSwap, GameName, Origin, SwapDeal, SwapWay};
use crate::screen::{Context, Form, Go, Route, rows};
use crate::ui::{Row, TARGET};

#[derive(Clone, Copy)]
pub enum Action {
    Rows(u32),
    Columns(u32),
    Kinds(u32),
    Way(SwapWay),
    Seconds(u32),
    Moves(u32),
    FreeMoves,
    Play,
}

pub struct CustomSwapForm;

fn chosen(context: &Context) -> SwapDeal {
    let settings = context.player.settings();
    let (way, mode) = (settings.swap.way, settings.swap.mode);
    SwapDeal { way, mode, seed: 0, custom: Some(settings.custom_swap) }
}

impl Form for CustomSwapForm {
    type Action = Action;
    const TITLE: Text = Text::CustomGame;

    fn name(&self) -> &'static str {
        "custom-swap"
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (deal, ui) = (chosen(context), &context.ui);
        let CustomSwap { rows, columns, seconds, moves, free_moves, .. } =
            context.player.settings().custom_swap;
        vec![
            rows::stepper(ui, Text::Rows, rows, 3..=16, 1, Action::Rows),
            rows::stepper(ui, Text::Columns, columns, 3..=16, 1, Action::Columns),
            rows::stepper(ui, Text::Kinds, deal.options().kinds_in_play(), 3..=8, 1, Action::Kinds),
            Row::buttons([(rows::switch(ui, Text::FreeMoves, free_moves), Action::FreeMoves)]),
            rows::swap_ways(ui, deal.way, Action::Way),
            match deal.way {
                SwapWay::Timed => {
                    rows::stepper(ui, Text::Seconds, seconds, 15..=900, 15, Action::Seconds)
                }
                SwapWay::Moves => rows::stepper(ui, Text::Moves, moves, 5..=200, 5, Action::Moves),
                SwapWay::Zen => Row::note(TARGET, ui.text(Text::AboutZen)),
            },
            Row::buttons([(rows::play(ui), Action::Play)]).tall(58.0),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        if let Action::Play = action {
            let deal = SwapDeal { seed: context.player.fresh_seed(), ..chosen(context) };
            return Some(Go::To(Route::deal(GameName::Swap, Origin::Swap(deal))));
        }
        context.change_settings(|settings| match action {
            Action::Rows(rows) => settings.custom_swap.rows = rows,
            Action::Columns(columns) => settings.custom_swap.columns = columns,
            Action::Kinds(kinds) => settings.custom_swap.kinds = Some(kinds),
            Action::Way(way) => settings.swap.way = way,
            Action::Seconds(seconds) => settings.custom_swap.seconds = seconds,
            Action::Moves(moves) => settings.custom_swap.moves = moves,
            Action::FreeMoves => settings.custom_swap.free_moves ^= true,
            Action::Play => {}
        });
        None
    }
}
