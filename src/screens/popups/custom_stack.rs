//! A game of Stack to the player's own measure.

use std::ops::RangeInclusive;

use super::{Form, rows};
use crate::assets::Text;
use crate::rules::Mode;
use crate::rules::stack::{Kind, Layout, Options, TILE_COUNTS, TRAY_SIZES};
use crate::screens::{Context, Go, Setup, names};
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

pub struct CustomStack {
    layout: Layout,
    mode: Mode,
    kinds: u32,
    triples: u32,
    /// As near to this as the tiles allow.
    layers: u32,
    tray: u32,
}

impl Default for CustomStack {
    fn default() -> Self {
        Self { layout: Layout::Grid, mode: Mode::Normal, kinds: 9, triples: 3, layers: 5, tray: 7 }
    }
}

impl CustomStack {
    fn options(&self, layers: Option<u32>) -> Options {
        let Self { layout, mode, kinds, triples, tray, .. } = *self;
        Options {
            mode,
            layout: Some(layout),
            kinds: Some(kinds),
            triples: Some(triples),
            layers,
            tray,
            ..Options::default()
        }
    }

    /// The numbers of layers that can hold the tiles, if any can.
    fn fitting_layers(&self) -> Option<RangeInclusive<u32>> {
        let mut fitting =
            self.layout.layers().filter(|&layers| self.options(Some(layers)).check().is_ok());
        let fewest = fitting.next()?;
        Some(fewest..=fitting.next_back().unwrap_or(fewest))
    }

    fn most_triples(&self) -> u32 {
        *TILE_COUNTS.end() as u32 / 3 / self.kinds
    }
}

impl Form for CustomStack {
    type Action = Action;
    const NAME: &'static str = "custom-stack";
    const TITLE: Text = Text::CustomGame;

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let layout = |layout| {
            (
                Button::choice(context.text(names::layout(layout)), layout == self.layout),
                Action::Layout(layout),
            )
        };
        let trays = *TRAY_SIZES.start() as u32..=*TRAY_SIZES.end() as u32;
        let tiles = context.strings.count(Text::PlayTiles, 3 * self.kinds * self.triples);
        let (fitting, play) = (self.fitting_layers(), rows::play(context));
        vec![
            Row::buttons([Layout::Grid, Layout::Pyramid, Layout::Tower].map(layout)),
            rows::stepper(
                context,
                Text::Kinds,
                self.kinds,
                1..=Kind::COUNT.into(),
                1,
                Action::Kinds,
            ),
            rows::stepper(
                context,
                Text::Triples,
                self.triples,
                1..=self.most_triples(),
                1,
                Action::Triples,
            ),
            match fitting.clone() {
                Some(range) => {
                    rows::stepper(context, Text::Layers, self.layers, range, 1, Action::Layers)
                }
                None => Row::note(crate::ui::TARGET, context.text(Text::DoesNotFit)),
            },
            rows::stepper(context, Text::Tray, self.tray, trays, 1, Action::Tray),
            rows::modes(context, Mode::ALL, self.mode, Action::Mode),
            Row::buttons([(
                Button { label: tiles, dull: fitting.is_none(), ..play },
                Action::Play,
            )])
            .tall(58.0),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        match action {
            Action::Layout(layout) => self.layout = layout,
            Action::Mode(mode) => self.mode = mode,
            Action::Kinds(kinds) => self.kinds = kinds,
            Action::Triples(triples) => self.triples = triples,
            Action::Layers(layers) => self.layers = layers,
            Action::Tray(tray) => self.tray = tray,
            Action::Play => {
                let (seed, relaxed) = (context.fresh_seed(), context.profile().relaxed);
                match Setup::stack(Options { seed, relaxed, ..self.options(Some(self.layers)) }) {
                    Ok(setup) => return Some(Go::To(setup.screen())),
                    Err(_) => context.say(Text::DoesNotFit),
                }
            }
        }
        self.triples = self.triples.min(self.most_triples());
        if let Some(range) = self.fitting_layers() {
            self.layers = self.layers.clamp(*range.start(), *range.end());
        }
        None
    }
}
