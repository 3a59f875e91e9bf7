//! A player's choices, and what they leave for the dealer to decide.

use std::ops::RangeInclusive;

use super::level::DEFAULT_TRAY;
use super::{Kind, Layout, TILE_COUNTS, TRAY_SIZES};
use crate::rules::rng::Rng;
use crate::rules::{MAX_SEED, Mode, OptionError};

const MOST_TRIPLES: usize = *TILE_COUNTS.end() / 3;

/// The choices that a level is dealt from. Start from the default and set what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Sets how often the casual bot should win, and whatever is left as `None` here.
    pub mode: Mode,
    /// Up to [`MAX_SEED`]. Within a release, the same options deal the same level everywhere.
    pub seed: u64,
    /// In place of the mode's: a pyramid, a grid, a grid and a tower from easy to expert.
    pub layout: Option<Layout>,
    /// From 1 to 18, in place of the mode's: 4 to 6, 9, 12 and 15 from easy to expert.
    pub kinds: Option<u32>,
    /// The triples of each kind. There may be 1,200 tiles in all.
    pub triples: Option<u32>,
    /// Within [`Layout::layers`]. Unless `triples` is set too, the number of tiles is made to fit.
    pub layers: Option<u32>,
    /// From 3 to 12; 7 by default.
    pub tray: u32,
    /// Deals so that the first triples on offer lead to a loss. For normal and hard only.
    pub trap: bool,
    /// Lifts the limits on tools.
    pub relaxed: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            seed: 0,
            layout: None,
            kinds: None,
            triples: None,
            layers: None,
            tray: DEFAULT_TRAY as u32,
            trap: false,
            relaxed: false,
        }
    }
}

/// Options with nothing left open.
pub(super) struct Size {
    pub(super) layout: Layout,
    pub(super) layers: usize,
    pub(super) kinds: usize,
    /// Over all kinds.
    pub(super) triples: usize,
    pub(super) tray: usize,
}

impl Options {
    /// The three stages of the Climb: 24, 81 and 270 tiles, of 4, 9 and 15 kinds.
    pub fn climb(seed: u64) -> [Self; 3] {
        let mut seeds = Rng::new(seed);
        [
            (Mode::Easy, Layout::Pyramid, 4, 2),
            (Mode::Normal, Layout::Pyramid, 9, 3),
            (Mode::Expert, Layout::Terrace, 15, 6),
        ]
        .map(|(mode, layout, kinds, triples)| Self {
            mode,
            seed: seeds.next_seed(),
            layout: Some(layout),
            kinds: Some(kinds),
            triples: Some(triples),
            ..Self::default()
        })
    }

    /// Whether this differs from its mode's standard games, so that results do not compare.
    /// Trap and Relaxed do not count.
    pub fn is_custom(&self) -> bool {
        let (layout, kinds, _) = standard(self.mode);
        self.layout.is_some_and(|chosen| chosen != layout)
            || self.kinds.is_some_and(|chosen| kinds != (chosen as usize..=chosen as usize))
            || self.triples.is_some()
            || self.layers.is_some()
            || self.tray != DEFAULT_TRAY as u32
    }

    /// The casual bot's wins in a thousand games that a deal should have.
    pub fn band(&self) -> RangeInclusive<u16> {
        match self.mode {
            _ if self.trap => 0..=20,
            Mode::Easy => 800..=1000,
            Mode::Normal => 350..=650,
            Mode::Hard => 80..=250,
            Mode::Expert => 0..=30,
        }
    }

    /// Whether a level can be dealt from these options. It is quick, and the same for any seed.
    pub fn check(&self) -> Result<(), OptionError> {
        self.size(&mut Rng::new(0)).map(drop)
    }

    pub(super) fn size(&self, rng: &mut Rng) -> Result<Size, OptionError> {
        let (standard_layout, usual_kinds, usual_triples) = standard(self.mode);
        let layout = self.layout.unwrap_or(standard_layout);
        self.check_ranges(layout)?;
        let layers = self.layers.map(|layers| layers as usize);
        let capacity = layers.map_or(TILE_COUNTS, |layers| layout.capacity(layers));
        let room = capacity.start().div_ceil(3)..=(capacity.end() / 3).min(MOST_TRIPLES);
        let chosen_kinds = self.kinds.map(|kinds| kinds as usize);

        let (kinds, triples);
        if let Some(each) = self.triples {
            kinds = chosen_kinds.unwrap_or(usual_kinds.start().midpoint(*usual_kinds.end()));
            triples =
                kinds * OptionError::check("triples", each as usize, 1..=MOST_TRIPLES / kinds)?;
        } else {
            // Fewer tiles would not make a tower.
            let usual =
                if layout == Layout::Tower { standard(Mode::Expert).2 } else { usual_triples };
            let fitted = draw(usual, rng).clamp(*room.start(), *room.end());
            kinds = chosen_kinds.unwrap_or_else(|| draw(usual_kinds, rng).min(fitted.div_ceil(2)));
            triples = fitted.max(kinds);
        }
        match layers {
            Some(layers) if !room.contains(&triples) => Err(misfit(layout, layers, 3 * triples)),
            _ => {
                let layers = layers.unwrap_or_else(|| layout.layers_for(3 * triples));
                Ok(Size { layout, layers, kinds, triples, tray: self.tray as usize })
            }
        }
    }

    fn check_ranges(&self, layout: Layout) -> Result<(), OptionError> {
        OptionError::check("seed", self.seed, 0..=MAX_SEED)?;
        OptionError::check("tray", self.tray as usize, TRAY_SIZES)?;
        if let Some(kinds) = self.kinds {
            OptionError::check("kinds", kinds, 1..=Kind::COUNT.into())?;
        }
        if let Some(layers) = self.layers {
            OptionError::check("layers", layers, layout.layers())?;
        }
        if self.trap && !matches!(self.mode, Mode::Normal | Mode::Hard) {
            let allowed = "used with mode normal or hard".to_owned();
            return Err(OptionError { option: "trap", allowed, given: self.mode.to_string() });
        }
        Ok(())
    }
}

/// A mode's layout, kinds and triples.
fn standard(mode: Mode) -> (Layout, RangeInclusive<usize>, RangeInclusive<usize>) {
    match mode {
        Mode::Easy => (Layout::Pyramid, 4..=6, 8..=18),
        Mode::Normal => (Layout::Grid, 9..=9, 27..=33),
        Mode::Hard => (Layout::Grid, 12..=12, 48..=48),
        Mode::Expert => (Layout::Tower, 15..=15, 70..=90),
    }
}

fn draw(range: RangeInclusive<usize>, rng: &mut Rng) -> usize {
    range.start() + rng.below((range.end() - range.start() + 1) as u32) as usize
}

/// Names the layers that would hold `tiles`, and what the given number holds.
fn misfit(layout: Layout, layers: usize, tiles: usize) -> OptionError {
    let mut fitting = layout.layers().filter(|&n| layout.capacity(n as usize).contains(&tiles));
    let allowed = match (fitting.next(), fitting.next_back()) {
        (Some(fewest), Some(most)) => format!("from {fewest} to {most}"),
        (Some(only), None) => only.to_string(),
        (None, _) => "left out".to_owned(),
    };
    let (fewest, most) = layout.capacity(layers).into_inner();
    OptionError {
        option: "layers",
        allowed: format!("{allowed} for a {layout} of {tiles} tiles"),
        given: format!("{layers}, which would hold {fewest} to {most}"),
    }
}
