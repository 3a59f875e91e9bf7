//! What to play.

use std::time::Duration;

use super::stack::{Dealing, StackScreen};
use super::swap::SwapScreen;
use super::{Context, Screen};
use crate::profile::{Contest, StackWay, SwapWay};
use crate::rules::stack::Job;
use crate::rules::swap::Way;
use crate::rules::{Game, Mode, OptionError, Record, stack, swap};

/// A game that is sure to start: options are checked when one is made.
#[derive(Clone, Debug)]
pub struct Setup {
    source: Source,
    /// The largest that Swap's cells may be, in logical pixels.
    pub(super) tile_size: Option<f32>,
    /// Whether the coach has already helped with this deal.
    pub(super) assisted: bool,
}

#[derive(Clone, Debug)]
enum Source {
    Swap(swap::Options, Box<swap::Level>),
    Stack(stack::Options),
    Climb(Climb),
    File(Box<Record>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Climb {
    seed: u64,
    relaxed: bool,
    /// From 0.
    pub stage: usize,
    /// Spent on the stages before.
    pub time: Duration,
}

impl Climb {
    pub const STAGES: usize = 3;
}

impl Setup {
    fn of(source: Source) -> Self {
        Self { source, tile_size: None, assisted: false }
    }

    pub fn swap(options: swap::Options) -> Result<Self, OptionError> {
        let level = Box::new(options.deal()?);
        Ok(Self::of(Source::Swap(options, level)))
    }

    pub fn stack(options: stack::Options) -> Result<Self, OptionError> {
        options.check()?;
        Ok(Self::of(Source::Stack(options)))
    }

    pub fn climb(seed: u64, relaxed: bool) -> Self {
        Self::of(Source::Climb(Climb { seed, relaxed, stage: 0, time: Duration::ZERO }))
    }

    /// A level file's game, from the position that its moves lead to.
    pub fn file(record: Record) -> Self {
        Self::of(Source::File(Box::new(record)))
    }

    pub fn with_tile_size(self, tile_size: Option<f32>) -> Self {
        Self { tile_size, ..self }
    }

    pub(super) fn standard(
        contest: Contest,
        relaxed: bool,
        seed: u64,
    ) -> Result<Self, OptionError> {
        match contest {
            Contest::Swap(way, mode) => {
                Self::swap(swap::Options { mode, seed, way: way.standard(), ..Default::default() })
            }
            Contest::Stack(StackWay::Climb, _) => Ok(Self::climb(seed, relaxed)),
            Contest::Stack(way, mode) => {
                let trap = way == StackWay::Trap;
                Self::stack(stack::Options { mode, seed, trap, relaxed, ..Default::default() })
            }
        }
    }

    /// Which records this game may set. Custom games and level files set none.
    pub(super) fn contest(&self) -> Option<Contest> {
        match &self.source {
            Source::Swap(options, _) if !options.is_custom() => {
                Some(Contest::Swap(options.way.into(), options.mode))
            }
            Source::Stack(options) if !options.is_custom() => Some(Contest::Stack(
                if options.trap { StackWay::Trap } else { StackWay::Classic },
                options.mode,
            )),
            Source::Climb(_) => Some(Contest::Stack(StackWay::Climb, Mode::Normal)),
            _ => None,
        }
    }

    pub fn is_stack(&self) -> bool {
        match &self.source {
            Source::Swap(..) => false,
            Source::Stack(_) | Source::Climb(_) => true,
            Source::File(record) => matches!(**record, Record::Stack(_)),
        }
    }

    pub(super) fn is_dealt(&self) -> bool {
        !matches!(self.source, Source::File(_))
    }

    /// The same choices with another deal. A level file starts over.
    pub(super) fn again(&self, seed: u64) -> Self {
        let fresh = match &self.source {
            Source::Swap(options, _) => Self::swap(swap::Options { seed, ..options.clone() }),
            Source::Stack(options) => Self::stack(stack::Options { seed, ..options.clone() }),
            Source::Climb(climb) => Ok(Self::climb(seed, climb.relaxed)),
            Source::File(record) => Ok(Self::file(match &**record {
                Record::Swap(game) => Record::Swap(Game::new(game.level().clone())),
                Record::Stack(game) => Record::Stack(Game::new(game.level().clone())),
            })),
        };
        fresh.unwrap_or_else(|_| self.clone()).with_tile_size(self.tile_size)
    }

    pub(super) fn climbing(&self) -> Option<Climb> {
        if let Source::Climb(climb) = self.source { Some(climb) } else { None }
    }

    /// The Climb's next stage, if there is one, after this one took `time`.
    pub(super) fn next_stage(&self, time: Duration) -> Option<Self> {
        let climb = self.climbing().filter(|climb| climb.stage + 1 < Climb::STAGES)?;
        let source =
            Source::Climb(Climb { stage: climb.stage + 1, time: climb.time + time, ..climb });
        Some(Self { source, ..self.clone() })
    }

    pub(super) fn screen(self) -> Box<dyn Screen> {
        match self.source.clone() {
            Source::Swap(_, level) => Box::new(SwapScreen::new(Game::new(*level), self)),
            Source::Stack(options) => Box::new(Dealing::new(&options, self)),
            Source::Climb(Climb { seed, relaxed, stage, .. }) => {
                let options = stack::Options::climb(seed)[stage].clone();
                Box::new(Dealing::new(&stack::Options { relaxed, ..options }, self))
            }
            Source::File(record) => match *record {
                Record::Swap(game) => Box::new(SwapScreen::new(game, self)),
                Record::Stack(game) => Box::new(StackScreen::new(game, self)),
            },
        }
    }

    /// Like `screen`, but waits here for a deal rather than behind a progress bar.
    pub(super) fn dealt_screen(self) -> Box<dyn Screen> {
        let Source::Stack(options) = &self.source else { return self.screen() };
        match stack::Dealer::new(options) {
            Ok(mut dealer) => Box::new(StackScreen::new(Game::new(dealer.finish().level), self)),
            Err(_) => self.screen(),
        }
    }

    /// The screen of the same choices with another deal.
    pub(super) fn next_screen(&self, context: &mut Context) -> Box<dyn Screen> {
        self.again(context.fresh_seed()).screen()
    }
}

impl SwapWay {
    pub const ALL: [Self; 3] = [Self::Timed, Self::Moves, Self::Zen];

    pub fn standard(self) -> Way {
        match self {
            Self::Timed => Way::TIMED,
            Self::Moves => Way::MOVES,
            Self::Zen => Way::Zen,
        }
    }
}

impl From<Way> for SwapWay {
    fn from(way: Way) -> Self {
        match way {
            Way::Timed { .. } => Self::Timed,
            Way::Moves { .. } => Self::Moves,
            Way::Zen => Self::Zen,
        }
    }
}
