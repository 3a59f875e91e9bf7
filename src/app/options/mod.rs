//! The options that a game is dealt from, as a command line or a page's address gives them.

mod query;

pub use query::Query;

use crate::rules::daily::{self, Date, Stage};
use crate::rules::swap::Way;
use crate::rules::{Mode, OptionError, stack, swap};
use crate::save::{Attempt, DailyClimb, GameName, Origin};

/// In logical pixels.
pub const TILE_SIZES: std::ops::RangeInclusive<u16> = 16..=512;
/// What a move limit with no number means.
pub const USUAL_MOVE_LIMIT: &str = "20";

/// Whatever is left out takes its default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DealOptions {
    pub game: Option<GameName>,
    pub mode: Option<Mode>,
    pub seed: Option<u64>,
    pub kinds: Option<u32>,
    pub daily: Option<Date>,

    pub rows: Option<u32>,
    pub columns: Option<u32>,
    pub way: Option<Way>,
    pub free_moves: bool,
    pub tile_size: Option<u16>,

    pub layout: Option<stack::Layout>,
    pub triples: Option<u32>,
    pub layers: Option<u32>,
    pub tray: Option<u32>,
    pub trap: bool,
    pub relaxed: bool,
    /// With `daily`, that day's Climb.
    pub climb: bool,
}

pub enum Choices {
    Swap(swap::Options),
    Stack(stack::Options),
}

/// Options are named as the command line spells them, without the leading dashes.
#[derive(Debug, thiserror::Error)]
pub enum DealError {
    #[error("{option} is an option of {owner:?}, not of {game:?}")]
    Misplaced { option: &'static str, owner: GameName, game: GameName },
    #[error("{0} cannot be set for a daily puzzle, which is the same for everyone")]
    Daily(&'static str),
    #[error("climb is a day's Climb, so it needs daily too")]
    ClimbWithoutDaily,
    #[error(transparent)]
    Value(#[from] OptionError),
}

impl DealError {
    pub fn option(&self) -> &'static str {
        match self {
            Self::Misplaced { option, .. }
            | Self::Daily(option)
            | Self::Value(OptionError { option, .. }) => option,
            Self::ClimbWithoutDaily => "climb",
        }
    }
}

impl DealOptions {
    /// The game that is named, or else the one that the options point to.
    pub fn game(&self) -> GameName {
        self.game.or(self.stack_option().map(|_| GameName::Stack)).unwrap_or(GameName::Swap)
    }

    /// `usual_seed` stands in if none was given.
    pub fn choices(&self, usual_seed: u64) -> Result<Choices, DealError> {
        let game = self.game();
        let (stray, owner) = match game {
            GameName::Swap => (self.stack_option(), GameName::Stack),
            GameName::Stack => (self.swap_option(), GameName::Swap),
        };
        if let Some(option) = stray {
            return Err(DealError::Misplaced { option, owner, game });
        }
        if let Some(date) = self.daily {
            let dealing = Self { tile_size: None, climb: false, ..self.clone() };
            let common = first_given([
                ("mode", self.mode.is_some()),
                ("seed", self.seed.is_some()),
                ("kinds", self.kinds.is_some()),
            ]);
            return match (common.or(dealing.swap_option()).or(dealing.stack_option()), game) {
                (Some(option), _) => Err(DealError::Daily(option)),
                (None, GameName::Swap) => Ok(Choices::Swap(daily::swap(date))),
                (None, GameName::Stack) if self.climb => {
                    Ok(Choices::Stack(daily::climb(date, Stage::Tower)))
                }
                (None, GameName::Stack) => Ok(Choices::Stack(daily::stack(date))),
            };
        }
        if self.climb {
            return Err(DealError::ClimbWithoutDaily);
        }
        let (mode, seed) = (self.mode.unwrap_or_default(), self.seed.unwrap_or(usual_seed));
        let Self { kinds, free_moves, layout, triples, layers, trap, relaxed, .. } = *self;
        Ok(match game {
            GameName::Swap => {
                let usual = swap::Options::default();
                let (rows, columns) =
                    (self.rows.unwrap_or(usual.rows), self.columns.unwrap_or(usual.columns));
                let way = self.way.unwrap_or(usual.way);
                Choices::Swap(swap::Options {
                    mode,
                    seed,
                    kinds,
                    rows,
                    columns,
                    way,
                    free_moves,
                    ..usual
                })
            }
            GameName::Stack => Choices::Stack(stack::Options {
                mode,
                seed,
                layout,
                kinds,
                triples,
                layers,
                tray: self.tray.unwrap_or(stack::Options::default().tray),
                trap,
                relaxed,
            }),
        })
    }

    /// An attempt that is sure to be dealt.
    pub fn attempt(&self, usual_seed: u64) -> Result<Attempt, DealError> {
        let origin = match self.choices(usual_seed)? {
            _ if let Some(date) = self.daily.filter(|_| self.climb) => {
                Origin::DailyClimb(DailyClimb { date, stage: Stage::Opener })
            }
            _ if let Some(date) = self.daily => Origin::Daily(date),
            Choices::Swap(options) => options.deal().map(|_| options.into())?,
            Choices::Stack(options) => options.check().map(|()| options.into())?,
        };
        let mut attempt = Attempt::new(self.game(), origin);
        attempt.tile_size = self.tile_size;
        Ok(attempt)
    }

    /// Whether any option is given but for the one that only changes the look.
    pub fn deals_anything(&self) -> bool {
        *self != Self { tile_size: self.tile_size, ..Self::default() }
    }

    /// The first option that is given, other than the game.
    pub fn any_option(&self) -> Option<&'static str> {
        let common = first_given([
            ("daily", self.daily.is_some()),
            ("mode", self.mode.is_some()),
            ("seed", self.seed.is_some()),
            ("kinds", self.kinds.is_some()),
        ]);
        common.or(self.swap_option()).or(self.stack_option())
    }

    fn swap_option(&self) -> Option<&'static str> {
        first_given([
            ("rows", self.rows.is_some()),
            ("columns", self.columns.is_some()),
            ("duration", matches!(self.way, Some(Way::Timed { .. }))),
            ("move-limit", matches!(self.way, Some(Way::Moves { .. }))),
            ("zen", self.way == Some(Way::Zen)),
            ("free-moves", self.free_moves),
            ("tile-size", self.tile_size.is_some()),
        ])
    }

    fn stack_option(&self) -> Option<&'static str> {
        first_given([
            ("layout", self.layout.is_some()),
            ("triples", self.triples.is_some()),
            ("layers", self.layers.is_some()),
            ("tray", self.tray.is_some()),
            ("trap", self.trap),
            ("relaxed", self.relaxed),
            ("climb", self.climb),
        ])
    }
}

fn first_given<const N: usize>(options: [(&'static str, bool); N]) -> Option<&'static str> {
    options.into_iter().find_map(|(name, given)| given.then_some(name))
}
