//! Two bots whose win rates measure how hard a level is.

mod casual;
mod line;
pub(super) mod planner;
mod sight;
mod skilled;

pub(super) use sight::VisibleTiles;
use skilled::Skilled;

use super::playout::Playout;
use super::{Job, Level};
use crate::rules::Status;
use crate::rules::job::per_mille;
use crate::rules::rng::Rng;

/// A way of playing. Neither bot uses a tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bot {
    /// Looks only at the tray and the free tiles, and takes any triple that it sees.
    Casual,
    /// Plans several triples ahead, from the faces of which at least a quarter shows.
    Skilled,
}

/// How a bot fared on a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// The games played.
    pub games: u32,
    /// The games won.
    pub wins: u32,
}

impl Rating {
    /// The wins in a thousand games, rounded down; 0 if none was played.
    pub fn per_mille(self) -> u16 {
        per_mille(self.wins.into(), self.games.max(1).into())
    }
}

/// A [`Job`] that has a bot play a level from the start, over and over.
pub struct Rater {
    level: Level,
    bot: Bot,
    games: u32,
    rng: Rng,
    start: Playout,
    playout: Playout,
    skilled: Option<Skilled>,
    rating: Rating,
}

impl Rater {
    /// Plays `games` games. `seed` breaks the bot's ties.
    pub fn new(level: &Level, bot: Bot, games: u32, seed: u64) -> Self {
        let start = Playout::new(level);
        Self {
            level: level.clone(),
            bot,
            games,
            rng: Rng::new(seed),
            playout: start.clone(),
            start,
            skilled: None,
            rating: Rating::default(),
        }
    }

    /// The games finished so far.
    pub fn so_far(&self) -> Rating {
        self.rating
    }

    fn play(&mut self, spent: &mut u64) {
        let Self { level, playout, rng, .. } = self;
        match self.bot {
            Bot::Casual => {
                // One pick is too little work to count in steps.
                *spent += 1 + playout.free().len() as u64 / 8;
                for _ in 0..10 {
                    if playout.status(level) == Status::Playing
                        && let Some(tile) = casual::choose(level, playout, rng)
                    {
                        playout.pick(level, tile);
                    }
                }
            }
            Bot::Skilled => {
                let skilled = self.skilled.get_or_insert_with(|| Skilled::new(level));
                *spent += skilled.play(level, playout, rng);
            }
        }
    }
}

impl Job for Rater {
    type Output = Rating;

    fn advance(&mut self, spent: &mut u64) -> Option<Rating> {
        if self.rating.games < self.games {
            self.play(spent);
            let status = self.playout.status(&self.level);
            if status != Status::Playing {
                self.rating.games += 1;
                self.rating.wins += u32::from(status == Status::Won);
                self.playout.clone_from(&self.start);
                self.skilled = None;
            }
        }
        (self.rating.games == self.games).then_some(self.rating)
    }

    fn progress(&self) -> u16 {
        per_mille(self.rating.games.into(), self.games.into())
    }
}

/// Whether a triple lies free at the start.
pub(super) fn offers_triple(level: &Level) -> bool {
    casual::sees_triple(level, &Playout::new(level))
}
