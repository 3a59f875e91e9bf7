//! The options that a game is dealt from.

use std::path::Path;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::Failure;
use crate::app::options::{DealOptions, TILE_SIZES, USUAL_MOVE_LIMIT};
use crate::platform::wall_clock;
use crate::rules::daily::Date;
use crate::rules::swap::Way;
use crate::rules::{Mode, stack};
use crate::save::GameName;

impl ValueEnum for GameName {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Swap, Self::Stack]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Swap => "swap",
            Self::Stack => "stack",
        }))
    }
}

#[derive(Args)]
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
    /// The daily puzzle of a date, as YYYY-MM-DD [today if DATE is left out]
    #[arg(long, value_name = "DATE")]
    pub daily: Option<Option<Date>>,
    #[command(flatten)]
    swap: SwapOptions,
    #[command(flatten)]
    stack: StackOptions,
    /// The most that a cell may measure, in logical pixels: 16 to 512
    #[arg(long, value_name = "PX", help_heading = "Swap options", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(i64::from(*TILE_SIZES.start())..=i64::from(*TILE_SIZES.end())))]
    pub tile_size: Option<u16>,
}

#[derive(Args)]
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
    #[arg(long, value_name = "N", group = "way", num_args = 0..=1, default_missing_value = USUAL_MOVE_LIMIT, allow_negative_numbers = true)]
    move_limit: Option<u32>,
    /// Play with no end, and with undo
    #[arg(long, group = "way")]
    zen: bool,
    /// Let any two neighbours be swapped
    #[arg(long)]
    free_moves: bool,
}

#[derive(Args)]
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
    /// With --daily: that day's Climb, of which deal prints the tower
    #[arg(long)]
    climb: bool,
}

impl GameOptions {
    pub fn deal_options(&self) -> DealOptions {
        let Self { game, mode, seed, kinds, tile_size, .. } = *self;
        let SwapOptions { rows, columns, duration, move_limit, zen, free_moves } = self.swap;
        let StackOptions { layout, triples, layers, tray, trap, relaxed, climb } = self.stack;
        let way = (duration.map(|seconds| Way::Timed { seconds }))
            .or(move_limit.map(|limit| Way::Moves { limit }))
            .or(zen.then_some(Way::Zen));
        DealOptions {
            daily: self.daily.map(|date| date.unwrap_or_else(|| wall_clock().today)),
            game,
            mode,
            seed,
            kinds,
            rows,
            columns,
            way,
            free_moves,
            tile_size,
            layout,
            triples,
            layers,
            tray,
            trap,
            relaxed,
            climb,
        }
    }

    /// Passes `level` on, unless there are options to deal from as well.
    pub fn beside<'a>(&self, level: Option<&'a Path>) -> Result<Option<&'a Path>, Failure> {
        if level.is_some() && self.deal_options().deals_anything() {
            let both = "a level file sets its own game: give either LEVEL or options to deal from";
            return Err(Failure::Usage(both.to_owned()));
        }
        Ok(level)
    }
}
