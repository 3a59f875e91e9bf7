//! Choosing a way and a mode. The last choice is remembered, so a game is two taps from Home.

use super::{CustomStack, CustomSwap, Form, rows};
use crate::assets::{Art, Text};
use crate::rules::Mode;
use crate::save::{Contest, GameName, LastChoice, StackWay, SwapWay};
use crate::screens::{Context, Figure, Go, Setup, names};
use crate::ui::{Button, Control, Row, TARGET, Tone, style};

#[derive(Clone, Copy)]
pub enum Action<Way> {
    Way(Way),
    Mode(Mode),
    Relaxed,
    Custom,
    Continue,
    Play,
}

pub struct ChooseSwap;

impl Form for ChooseSwap {
    type Action = Action<SwapWay>;
    const NAME: &'static str = "choose-swap";
    const TITLE: Text = Text::Swap;

    fn rows(&self, context: &Context) -> Vec<Row<Self::Action>> {
        let LastChoice { way, mode } = context.profile().swap;
        let about = match way {
            SwapWay::Timed => Text::AboutTimed,
            SwapWay::Moves => Text::AboutMoves,
            SwapWay::Zen => Text::AboutZen,
        };
        vec![
            rows::swap_ways(context, way, Action::Way),
            Row::note(42.0, context.text(about)),
            rows::modes(context, Mode::ALL, mode, Action::Mode),
            rows::best(
                context,
                context.profile().best_score(Contest::Swap(way, mode)).map(Figure::Score),
            ),
            last_row(GameName::Swap, context),
        ]
    }

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Option<Go> {
        let LastChoice { way, mode } = context.profile().swap;
        match action {
            Action::Way(way) => context.profile_mut().swap.way = way,
            Action::Mode(mode) => context.profile_mut().swap.mode = mode,
            Action::Relaxed => {}
            Action::Custom => return Some(Go::Open(super::new(CustomSwap::new(way)))),
            Action::Continue => return resume(GameName::Swap, context),
            Action::Play => return play(Contest::Swap(way, mode), context),
        }
        None
    }
}

pub struct ChooseStack;

impl ChooseStack {
    /// The modes that a way offers, and the nearest of them to the last one chosen.
    fn modes(context: &Context) -> (&'static [Mode], Mode) {
        match context.profile().stack {
            LastChoice { way: StackWay::Trap, mode } => {
                (&[Mode::Normal, Mode::Hard], mode.clamp(Mode::Normal, Mode::Hard))
            }
            LastChoice { mode, .. } => (Mode::ALL, mode),
        }
    }
}

impl Form for ChooseStack {
    type Action = Action<StackWay>;
    const NAME: &'static str = "choose-stack";
    const TITLE: Text = Text::Stack;

    fn rows(&self, context: &Context) -> Vec<Row<Self::Action>> {
        let (way, (modes, mode)) = (context.profile().stack.way, Self::modes(context));
        let about = match way {
            StackWay::Classic => Text::AboutClassic,
            StackWay::Trap => Text::AboutTrap,
            StackWay::Climb => Text::AboutClimb,
        };

        let relaxed = context.profile().relaxed;
        vec![
            rows::ways(context, StackWay::ALL, way, names::stack_way, Action::Way),
            Row::note(42.0, context.text(about)),
            match way {
                StackWay::Climb => Row::note(TARGET, context.text(Text::ClimbStages)),
                _ => rows::modes(context, modes, mode, Action::Mode),
            },
            Row::buttons([(rows::switch(context, Text::Relaxed, relaxed), Action::Relaxed)]),
            match relaxed {
                true => Row::text(26.0, context.text(Text::AboutRelaxed), style::BODY.sized(16.0)),
                false => rows::best(
                    context,
                    context.profile().best_time(Contest::Stack(way, mode)).map(Figure::Time),
                ),
            },
            last_row(GameName::Stack, context),
        ]
    }

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Option<Go> {
        let (way, (_, mode)) = (context.profile().stack.way, Self::modes(context));
        match action {
            Action::Way(way) => context.profile_mut().stack.way = way,
            Action::Mode(mode) => context.profile_mut().stack.mode = mode,
            Action::Relaxed => context.profile_mut().relaxed ^= true,
            Action::Custom => return Some(Go::Open(super::new(CustomStack::default()))),
            Action::Continue => return resume(GameName::Stack, context),
            Action::Play => return play(Contest::Stack(way, mode), context),
        }
        None
    }
}

fn last_row<Way>(game: GameName, context: &Context) -> Row<Action<Way>> {
    let tile = |text, tone, icon, action| {
        Control::Button(Button::new(context.text(text), tone).tile(icon), action)
    };
    let mut row = Row::new(58.0)
        .with_fixed(72.0, tile(Text::Custom, Tone::Violet, Art::IconCustom, Action::Custom));
    if context.profile().progress(game).games.current.is_some() {
        row =
            row.with_fixed(78.0, tile(Text::Continue, Tone::Gold, Art::IconStep, Action::Continue));
    }
    row.with(Control::Button(rows::play(context), Action::Play))
}

fn resume(game: GameName, context: &Context) -> Option<Go> {
    Some(Go::To(Setup::resumed(context.profile().progress(game).games.current.as_ref()?)?.screen()))
}

fn play(contest: Contest, context: &mut Context) -> Option<Go> {
    let setup = Setup::standard(contest, context.profile().relaxed, context.fresh_seed());
    setup.ok().map(|setup| Go::To(setup.screen()))
}
