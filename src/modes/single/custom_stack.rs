//! The form for a custom game of Stack. Its choices are remembered.

use std::ops::RangeInclusive;

use crate::assets::Text;
use crate::games::names;
use crate::rules::Mode;
use crate::rules::stack::{Kind, Layout, TILE_COUNTS, TRAY_SIZES};
use crate::save::{CustomStack, GameName, Origin, Settings, StackDeal, StackWay};
use crate::screen::{Context, Form, Go, Route, rows};
use crate::ui::{Button, Row};

#[derive(Clone, Copy)]
pub enum Action {
    Layout(Layout),
    Mode(Mode),
    Kinds(u32),
    Triples(u32),
    Layers(u32),
    Tray(u32),
    Play,
}

pub struct CustomStackForm;

/// The remembered choices, with nothing left open.
#[derive(Clone, Copy)]
struct Sizes {
    layout: Layout,
    kinds: u32,
    triples: u32,
    /// As near to this as the tiles allow.
    layers: u32,
    tray: u32,
}

impl Sizes {
    fn of(settings: &Settings) -> Self {
        let CustomStack { layout, kinds, triples, layers, tray } = settings.custom_stack;
        let kinds = kinds.unwrap_or(9).clamp(1, Kind::COUNT.into());
        let (layout, layers) = (layout.unwrap_or(Layout::Grid), layers.unwrap_or(5));
        let mut sizes = Self { layout, kinds, triples: triples.unwrap_or(3), layers, tray };
        sizes.triples = sizes.triples.min(sizes.most_triples());
        if let Some(range) = sizes.fitting_layers() {
            sizes.layers = layers.clamp(*range.start(), *range.end());
        }
        sizes
    }

    fn custom(self) -> CustomStack {
        let [kinds, triples, layers] = [self.kinds, self.triples, self.layers].map(Some);
        CustomStack { layout: Some(self.layout), kinds, triples, layers, tray: self.tray }
    }

    fn fits(self) -> bool {
        StackDeal { custom: Some(self.custom()), ..StackDeal::default() }.options().check().is_ok()
    }

    /// The numbers of layers that can hold the tiles, if any can.
    fn fitting_layers(&self) -> Option<RangeInclusive<u32>> {
        let mut fitting = self.layout.layers().filter(|&layers| Self { layers, ..*self }.fits());
        let fewest = fitting.next()?;
        Some(fewest..=fitting.next_back().unwrap_or(fewest))
    }

    fn most_triples(&self) -> u32 {
        *TILE_COUNTS.end() as u32 / 3 / self.kinds
    }
}

impl Form for CustomStackForm {
    type Action = Action;
    const TITLE: Text = Text::CustomGame;

    fn name(&self) -> &'static str {
        "custom-stack"
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (sizes, ui) = (Sizes::of(context.player.settings()), &context.ui);
        let layout = |layout| {
            (
                Button::choice(ui.text(names::layout(layout)), layout == sizes.layout),
                Action::Layout(layout),
            )
        };
        let trays = *TRAY_SIZES.start() as u32..=*TRAY_SIZES.end() as u32;
        let tiles = ui.strings.count(Text::PlayTiles, 3 * sizes.kinds * sizes.triples);
        let (fitting, play) = (sizes.fitting_layers(), rows::play(ui));
        vec![
            Row::buttons([Layout::Grid, Layout::Pyramid, Layout::Tower].map(layout)),
            rows::stepper(ui, Text::Kinds, sizes.kinds, 1..=Kind::COUNT.into(), 1, Action::Kinds),
            rows::stepper(
                ui,
                Text::Triples,
                sizes.triples,
                1..=sizes.most_triples(),
                1,
                Action::Triples,
            ),
            match fitting.clone() {
                Some(range) => {
                    rows::stepper(ui, Text::Layers, sizes.layers, range, 1, Action::Layers)
                }
                None => Row::note(crate::ui::TARGET, ui.text(Text::DoesNotFit)),
            },
            rows::stepper(ui, Text::Tray, sizes.tray, trays, 1, Action::Tray),
            rows::modes(ui, Mode::ALL, context.player.settings().stack.mode, Action::Mode),
            Row::buttons([(
                Button { label: tiles, dull: fitting.is_none(), ..play },
                Action::Play,
            )])
            .tall(58.0),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let settings = context.player.settings();
        let (mut sizes, mut mode, relaxed) =
            (Sizes::of(settings), settings.stack.mode, settings.relaxed);
        match action {
            Action::Layout(layout) => sizes.layout = layout,
            Action::Mode(chosen) => mode = chosen,
            Action::Kinds(kinds) => sizes.kinds = kinds,
            Action::Triples(triples) => sizes.triples = triples,
            Action::Layers(layers) => sizes.layers = layers,
            Action::Tray(tray) => sizes.tray = tray,
            Action::Play if !sizes.fits() => context.ui.say(Text::DoesNotFit),
            Action::Play => {
                let (seed, custom) = (context.player.fresh_seed(), Some(sizes.custom()));
                let deal = StackDeal { way: StackWay::Classic, mode, seed, relaxed, custom };
                return Some(Go::To(Route::deal(GameName::Stack, Origin::Stack(deal))));
            }
        }
        context.change_settings(|it| (it.custom_stack, it.stack.mode) = (sizes.custom(), mode));
        None
    }
}
