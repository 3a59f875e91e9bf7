//! What to play.

use std::time::Duration;

use super::journey::Stop;
use super::replay::{Performer, Replay};
use super::{Context, Screen};
use crate::games::stack::{Dealing, StackScreen};
use crate::games::swap::SwapScreen;
use crate::rules::daily::{self, Date};
use crate::rules::stack::Job;
use crate::rules::{Game, Mode, OptionError, Record, stack, swap};
use crate::save::{Contest, GameId, GameName, StackWay};

/// A game that is sure to start: options are checked when one is made.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(crate) source: Source,
    /// The largest that Swap's cells may be, in logical pixels.
    pub(crate) tile_size: Option<f32>,
    /// Whether the coach has already helped with this deal.
    pub(crate) assisted: bool,
    pub(crate) daily: Option<Date>,
    pub(crate) journey: Option<Stop>,
    /// A saved game to go on with, in place of a new deal.
    pub(crate) resume: Option<Box<Record>>,
    /// Given when the game is first saved.
    pub(crate) id: Option<GameId>,
    pub(crate) role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Player,
    /// Opens the replay of a game.
    Viewer,
    /// The game inside a replay: it has no buttons or clock, and nothing of it is saved.
    Performer,
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Swap(swap::Options, Box<swap::Level>),
    Stack(stack::Options),
    Climb(Climb),
    File(Box<Record>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Climb {
    pub seed: u64,
    pub relaxed: bool,
    /// From 0.
    pub stage: usize,
    /// Spent on the stages before.
    pub time: Duration,
}

impl Climb {
    pub const STAGES: usize = 3;
}

impl Setup {
    pub(crate) fn of(source: Source) -> Self {
        Self {
            source,
            tile_size: None,
            assisted: false,
            daily: None,
            journey: None,
            resume: None,
            id: None,
            role: Role::Player,
        }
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

    /// For a game from a share code: its replay if it has moves, and otherwise its level to play.
    pub fn watched(self) -> Self {
        let has_moves =
            matches!(&self.source, Source::File(record) if **record != record.without_moves());
        Self { role: if has_moves { Role::Viewer } else { Role::Player }, ..self }
    }

    pub fn daily(game: GameName, date: Date) -> Result<Self, OptionError> {
        let setup = match game {
            GameName::Swap => Self::swap(daily::swap(date))?,
            GameName::Stack => Self::stack(daily::stack(date))?,
        };
        Ok(Self { daily: Some(date), ..setup })
    }

    /// A Journey level. The first try is the one that is proved winnable. Later ones have other
    /// luck, so that a level is not learnt by heart; but a lesson stays as it is written.
    pub(crate) fn journey(stop: Stop, level: Record, context: &mut Context) -> Self {
        let level = match level {
            Record::Swap(game)
                if game.level().teach() == 0 && stop.tries(context.profile()) > 0 =>
            {
                Record::Swap(Game::new(game.level().reseeded(context.fresh_seed())))
            }
            written => written,
        };
        Self { journey: Some(stop), ..Self::file(level) }
    }

    pub(crate) fn performer(record: Record) -> Box<dyn Performer> {
        Self { role: Role::Performer, ..Self::file(record.clone()) }.game_screen(record)
    }

    pub fn with_tile_size(self, tile_size: Option<f32>) -> Self {
        Self { tile_size, ..self }
    }

    pub(crate) fn standard(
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

    /// Which records this game may set. Custom games, level files and daily puzzles set none.
    pub(crate) fn contest(&self) -> Option<Contest> {
        match &self.source {
            _ if self.daily.is_some() => None,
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

    pub fn game(&self) -> GameName {
        match &self.source {
            Source::Swap(..) => GameName::Swap,
            Source::Stack(_) | Source::Climb(_) => GameName::Stack,
            Source::File(record) => GameName::of(record),
        }
    }

    pub(crate) fn is_dealt(&self) -> bool {
        self.daily.is_none() && !matches!(self.source, Source::File(_))
    }

    /// The same choices with another deal. A level file or a daily puzzle starts over.
    pub(crate) fn again(&self, seed: u64) -> Self {
        let fresh = match &self.source {
            _ if let Some(date) = self.daily => Self::daily(self.game(), date),
            Source::Swap(options, _) => Self::swap(swap::Options { seed, ..options.clone() }),
            Source::Stack(options) => Self::stack(stack::Options { seed, ..options.clone() }),
            Source::Climb(climb) => Ok(Self::climb(seed, climb.relaxed)),
            Source::File(record) => Ok(Self::file(record.without_moves())),
        };
        fresh.unwrap_or_else(|_| self.clone()).with_tile_size(self.tile_size)
    }

    pub(crate) fn climbing(&self) -> Option<Climb> {
        if let Source::Climb(climb) = self.source { Some(climb) } else { None }
    }

    /// The Climb's next stage, if there is one, after this one took `time`.
    pub(crate) fn next_stage(&self, time: Duration) -> Option<Self> {
        let climb = self.climbing().filter(|climb| climb.stage + 1 < Climb::STAGES)?;
        let source =
            Source::Climb(Climb { stage: climb.stage + 1, time: climb.time + time, ..climb });
        Some(Self { source, resume: None, ..self.clone() })
    }

    fn game_screen(self, record: Record) -> Box<dyn Performer> {
        match record {
            Record::Swap(game) => Box::new(SwapScreen::new(game, self)),
            Record::Stack(game) => Box::new(StackScreen::new(game, self)),
        }
    }

    pub(crate) fn screen(mut self) -> Box<dyn Screen> {
        if let Some(record) = self.resume.take() {
            return self.game_screen(*record);
        }
        match self.source.clone() {
            Source::Swap(_, level) => Box::new(SwapScreen::new(Game::new(*level), self)),
            Source::Stack(options) => Box::new(Dealing::new(&options, self)),
            Source::Climb(Climb { seed, relaxed, stage, .. }) => {
                let options = stack::Options::climb(seed)[stage].clone();
                Box::new(Dealing::new(&stack::Options { relaxed, ..options }, self))
            }
            Source::File(record) if self.role == Role::Viewer => Box::new(Replay::new(*record)),
            Source::File(record) => self.game_screen(*record),
        }
    }

    /// Like `screen`, but waits here for a deal rather than behind a progress bar.
    pub(crate) fn dealt_screen(self) -> Box<dyn Screen> {
        let Source::Stack(options) = &self.source else { return self.screen() };
        match stack::Dealer::new(options) {
            Ok(mut dealer) => Box::new(StackScreen::new(Game::new(dealer.finish().level), self)),
            Err(_) => self.screen(),
        }
    }

    /// The screen of the same choices with another deal.
    pub(crate) fn next_screen(&self, context: &mut Context) -> Box<dyn Screen> {
        match (self.journey, &self.source) {
            (Some(stop), Source::File(record)) => {
                Self::journey(stop, record.without_moves(), context).screen()
            }
            _ => self.again(context.fresh_seed()).screen(),
        }
    }
}
