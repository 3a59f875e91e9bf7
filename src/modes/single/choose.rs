//! Choosing a way and a mode. The last choice is remembered, so a game is two taps from Home.

use crate::assets::{Art, Text};
use crate::games::{Figure, names};
use crate::rules::Mode;
use crate::save::{
    Climb, Contest, GameName, LastChoice, Origin, StackDeal, StackWay, SwapDeal, SwapWay,
};
use crate::screen::{Context, Form, Go, Route, rows};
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
    const TITLE: Text = Text::Swap;

    fn name(&self) -> &'static str {
        "choose-swap"
    }

    fn rows(&self, context: &Context) -> Vec<Row<Self::Action>> {
        let LastChoice { way, mode } = context.player.settings().swap;
        let about = match way {
            SwapWay::Timed => Text::AboutTimed,
            SwapWay::Moves => Text::AboutMoves,
            SwapWay::Zen => Text::AboutZen,
        };
        vec![
            rows::swap_ways(&context.ui, way, Action::Way),
            Row::note(42.0, context.ui.text(about)),
            rows::modes(&context.ui, Mode::ALL, mode, Action::Mode),
            rows::best(
                &context.ui,
                context.player.profile().best_score(Contest::Swap(way, mode)).map(Figure::Score),
            ),
            last_row(GameName::Swap, context),
        ]
    }

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Option<Go> {
        let LastChoice { way, mode } = context.player.settings().swap;
        match action {
            Action::Way(way) => context.change_settings(|it| it.swap.way = way),
            // The mode sets a custom game's kinds too, until the player changes them again.
            Action::Mode(mode) => {
                context.change_settings(|it| (it.swap.mode, it.custom_swap.kinds) = (mode, None))
            }
            Action::Relaxed => {}
            Action::Custom => return Some(Go::Open(Route::Custom(GameName::Swap))),
            Action::Continue => return resume(GameName::Swap, context),
            Action::Play => {
                let deal = SwapDeal { way, mode, seed: context.player.fresh_seed(), custom: None };
                return Some(Go::To(Route::deal(GameName::Swap, Origin::Swap(deal))));
            }
        }
        None
    }
}

pub struct ChooseStack;

impl ChooseStack {
    /// The modes that a way offers, and the nearest of them to the last one chosen.
    fn modes(context: &Context) -> (&'static [Mode], Mode) {
        match context.player.settings().stack {
            LastChoice { way: StackWay::Trap, mode } => {
                (&[Mode::Normal, Mode::Hard], mode.clamp(Mode::Normal, Mode::Hard))
            }
            LastChoice { mode, .. } => (Mode::ALL, mode),
        }
    }
}

impl Form for ChooseStack {
    type Action = Action<StackWay>;
    const TITLE: Text = Text::Stack;

    fn name(&self) -> &'static str {
        "choose-stack"
    }

    fn rows(&self, context: &Context) -> Vec<Row<Self::Action>> {
        let (way, (modes, mode)) = (context.player.settings().stack.way, Self::modes(context));
        let about = match way {
            StackWay::Classic => Text::AboutClassic,
            StackWay::Trap => Text::AboutTrap,
            StackWay::Climb => Text::AboutClimb,
        };

        let relaxed = context.player.settings().relaxed;
        vec![
            rows::ways(&context.ui, StackWay::ALL, way, names::stack_way, Action::Way),
            Row::note(42.0, context.ui.text(about)),
            match way {
                StackWay::Climb => Row::note(TARGET, context.ui.text(Text::ClimbStages)),
                _ => rows::modes(&context.ui, modes, mode, Action::Mode),
            },
            Row::buttons([(rows::switch(&context.ui, Text::Relaxed, relaxed), Action::Relaxed)]),
            match relaxed {
                true => {
                    Row::text(26.0, context.ui.text(Text::AboutRelaxed), style::BODY.sized(16.0))
                }
                false => rows::best(
                    &context.ui,
                    context.player.profile().best_time(Contest::Stack(way, mode)).map(Figure::Time),
                ),
            },
            last_row(GameName::Stack, context),
        ]
    }

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Option<Go> {
        let (way, (_, mode)) = (context.player.settings().stack.way, Self::modes(context));
        match action {
            Action::Way(way) => context.change_settings(|it| it.stack.way = way),
            Action::Mode(mode) => context.change_settings(|it| it.stack.mode = mode),
            Action::Relaxed => context.change_settings(|it| it.relaxed ^= true),
            Action::Custom => {
                context.change_settings(|it| it.stack.mode = mode);
                return Some(Go::Open(Route::Custom(GameName::Stack)));
            }
            Action::Continue => return resume(GameName::Stack, context),
            Action::Play => {
                let (seed, relaxed) =
                    (context.player.fresh_seed(), context.player.settings().relaxed);
                let origin = match way {
                    StackWay::Climb => Origin::Climb(Climb { seed, relaxed, ..Climb::default() }),
                    StackWay::Classic | StackWay::Trap => {
                        Origin::Stack(StackDeal { way, mode, seed, relaxed, custom: None })
                    }
                };
                return Some(Go::To(Route::deal(GameName::Stack, origin)));
            }
        }
        None
    }
}

fn last_row<Way>(game: GameName, context: &Context) -> Row<Action<Way>> {
    let tile = |text, tone, icon, action| {
        Control::Button(Button::new(context.ui.text(text), tone).tile(icon), action)
    };
    let mut row = Row::new(58.0)
        .with_fixed(72.0, tile(Text::Custom, Tone::Violet, Art::IconCustom, Action::Custom));
    if !context.player.profile().unfinished(Some(game)).is_empty() {
        row =
            row.with_fixed(78.0, tile(Text::Continue, Tone::Gold, Art::IconStep, Action::Continue));
    }
    row.with(Control::Button(rows::play(&context.ui), Action::Play))
}

fn resume(game: GameName, context: &Context) -> Option<Go> {
    Some(Go::To(Route::resume(*context.player.profile().unfinished(Some(game)).first()?)))
}
