//! A game of Swap to the player's own measure.

use super::{Form, rows};
use crate::assets::Text;
use crate::rules::swap::{Options, Way};
use crate::save::SwapWay;
use crate::screens::{Context, Go, Setup};
use crate::ui::{Row, TARGET};

#[derive(Clone, Copy)]
pub enum Action {
    Rows(u32),
    Columns(u32),
    Kinds(u32),
    Way(Way),
    FreeMoves,
    Play,
}

pub struct CustomSwap(Options);

impl CustomSwap {
    pub fn new(way: SwapWay) -> Self {
        Self(Options { way: way.standard(), kinds: Some(5), ..Options::default() })
    }
}

impl Form for CustomSwap {
    type Action = Action;
    const NAME: &'static str = "custom-swap";
    const TITLE: Text = Text::CustomGame;

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let Options { rows, columns, kinds, way, free_moves, .. } = self.0;
        vec![
            rows::stepper(context, Text::Rows, rows, 3..=16, 1, Action::Rows),
            rows::stepper(context, Text::Columns, columns, 3..=16, 1, Action::Columns),
            rows::stepper(context, Text::Kinds, kinds.unwrap_or_default(), 3..=8, 1, Action::Kinds),
            Row::buttons([(rows::switch(context, Text::FreeMoves, free_moves), Action::FreeMoves)]),
            rows::swap_ways(context, way.into(), |way| Action::Way(way.standard())),
            match way {
                Way::Timed { seconds } => {
                    rows::stepper(context, Text::Seconds, seconds, 15..=900, 15, |seconds| {
                        Action::Way(Way::Timed { seconds })
                    })
                }
                Way::Moves { limit } => {
                    rows::stepper(context, Text::Moves, limit, 5..=200, 5, |limit| {
                        Action::Way(Way::Moves { limit })
                    })
                }
                Way::Zen => Row::note(TARGET, context.text(Text::AboutZen)),
            },
            Row::buttons([(rows::play(context), Action::Play)]).tall(58.0),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        match action {
            Action::Rows(rows) => self.0.rows = rows,
            Action::Columns(columns) => self.0.columns = columns,
            Action::Kinds(kinds) => self.0.kinds = Some(kinds),
            Action::Way(way) => self.0.way = way,
            Action::FreeMoves => self.0.free_moves ^= true,
            Action::Play => {
                let setup = Setup::swap(Options { seed: context.fresh_seed(), ..self.0.clone() });
                return setup.ok().map(|setup| Go::To(setup.screen()));
            }
        }
        None
    }
}
