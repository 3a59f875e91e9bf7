//! The options that a game is dealt from.

use std::path::Path;

use clap::{Args, ValueEnum};

use super::{Failure, level};
use crate::rules::swap::Way;
use crate::rules::{Mode, stack, swap};
use crate::screens::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum GameName {
    Swap,
    Stack,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Options for both games")]
pub struct GameOptions {
    /// [default: swap, or stack if a Stack option is given]
    #[arg(long, ignore_case = true)]
    pub game: Option<GameName>,
    /// [default: normal]
    #[arg(long, value_name = "easy|normal|hard|expert")]
    mode: Option<Mode>,
    /// 0 to 2^63 - 1; the same seed deals the same level
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// 3 to 8 in Swap, 1 to 18 in Stack [default: the mode's]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    kinds: Option<u32>,
    #[command(flatten)]
    swap: SwapOptions,
    #[command(flatten)]
    stack: StackOptions,
    /// The most that a cell may measure, in logical pixels: 16 to 512
    #[arg(long, value_name = "PX", help_heading = "Swap options", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(16..=512))]
    tile_size: Option<u16>,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Swap options")]
struct SwapOptions {
    /// 3 to 16 [default: 9]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rows: Option<u32>,
    /// 3 to 16 [default: 7]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    columns: Option<u32>,
    /// Play against the clock [default: 60]
    #[arg(long, value_name = "SECONDS", group = "way", allow_negative_numbers = true)]
    duration: Option<u32>,
    /// Play a number of moves [20 if N is left out]
    #[arg(long, value_name = "N", group = "way", num_args = 0..=1, default_missing_value = "20", allow_negative_numbers = true)]
    move_limit: Option<u32>,
    /// Play with no end, and with undo
    #[arg(long, group = "way")]
    zen: bool,
    /// Let any two neighbours be swapped
    #[arg(long)]
    free_moves: bool,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Stack options")]
struct StackOptions {
    /// [default: the mode's]
    #[arg(long, value_name = "grid|pyramid|tower|terrace")]
    layout: Option<stack::Layout>,
    /// The triples of each kind
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    triples: Option<u32>,
    /// [default: as many as the tiles need]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    layers: Option<u32>,
    /// 3 to 12 [default: 7]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    tray: Option<u32>,
    /// Make the tempting triples lose (normal and hard only)
    #[arg(long)]
    trap: bool,
    /// Lift the limits on tools
    #[arg(long)]
    relaxed: bool,
}

pub enum Choices {
    Swap(swap::Options),
    Stack(stack::Options),
}

impl GameOptions {
    /// `usual_seed` stands in if none was given.
    pub fn choices(&self, usual_seed: u64) -> Result<Choices, Failure> {
        let (mode, seed, kinds) =
            (self.mode.unwrap_or_default(), self.seed.unwrap_or(usual_seed), self.kinds);
        let (for_swap, for_stack) = (self.swap_option(), self.stack_option());
        let misplaced = |option, owner, game| {
            Err(Failure::Usage(format!("--{option} is an option of {owner}, not of {game}")))
        };
        match (self.game, for_swap, for_stack) {
            (Some(GameName::Stack), Some(option), _) | (None, Some(option), Some(_)) => {
                misplaced(option, "Swap", "Stack")
            }
            (Some(GameName::Swap), _, Some(option)) => misplaced(option, "Stack", "Swap"),
            (Some(GameName::Stack), ..) | (None, _, Some(_)) => {
                let StackOptions { layout, triples, layers, tray, trap, relaxed } = self.stack;
                let tray = tray.unwrap_or(stack::Options::default().tray);
                Ok(Choices::Stack(stack::Options {
                    mode,
                    seed,
                    layout,
                    kinds,
                    triples,
                    layers,
                    tray,
                    trap,
                    relaxed,
                }))
            }
            _ => {
                let (SwapOptions { rows, columns, duration, move_limit, zen, free_moves }, usual) =
                    (&self.swap, swap::Options::default());
                let way = (duration.map(|seconds| Way::Timed { seconds }))
                    .or(move_limit.map(|limit| Way::Moves { limit }))
                    .unwrap_or(if *zen { Way::Zen } else { usual.way });
                let (rows, columns) =
                    (rows.unwrap_or(usual.rows), columns.unwrap_or(usual.columns));
                Ok(Choices::Swap(swap::Options {
                    mode,
                    seed,
                    kinds,
                    rows,
                    columns,
                    way,
                    free_moves: *free_moves,
                }))
            }
        }
    }

    /// The game in `level` if there is one, and otherwise the one that the options describe.
    pub fn setup(&self, level: Option<&Path>, usual_seed: u64) -> Result<Setup, Failure> {
        let setup = match level {
            Some(_) if self.deal_anything() => {
                return Err(Failure::Usage(
                    "a level file sets its own game: give either LEVEL or options to deal from"
                        .to_owned(),
                ));
            }
            Some(path) => Setup::file(level::read(path)?),
            None => match self.choices(usual_seed)? {
                Choices::Swap(options) => Setup::swap(options)?,
                Choices::Stack(options) => Setup::stack(options)?,
            },
        };
        Ok(setup.with_tile_size(self.tile_size.map(f32::from)))
    }

    /// Whether any option is given but for the one that only changes the look.
    pub fn deal_anything(&self) -> bool {
        *self != Self { tile_size: self.tile_size, ..Self::default() }
    }

    fn swap_option(&self) -> Option<&'static str> {
        let SwapOptions { rows, columns, duration, move_limit, zen, free_moves } = self.swap;
        first_given([
            ("rows", rows.is_some()),
            ("columns", columns.is_some()),
            ("duration", duration.is_some()),
            ("move-limit", move_limit.is_some()),
            ("zen", zen),
            ("free-moves", free_moves),
            ("tile-size", self.tile_size.is_some()),
        ])
    }

    fn stack_option(&self) -> Option<&'static str> {
        let StackOptions { layout, triples, layers, tray, trap, relaxed } = self.stack;
        first_given([
            ("layout", layout.is_some()),
            ("triples", triples.is_some()),
            ("layers", layers.is_some()),
            ("tray", tray.is_some()),
            ("trap", trap),
            ("relaxed", relaxed),
        ])
    }
}

fn first_given<const N: usize>(options: [(&'static str, bool); N]) -> Option<&'static str> {
    options.into_iter().find_map(|(name, given)| given.then_some(name))
}
