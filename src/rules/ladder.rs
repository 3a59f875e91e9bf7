//! A ladder of bots that look further and further ahead, for any level of either game.
//!
//! It tells apart levels that the casual bot always loses and the skilled bot always wins.
//!
//! ```
//! use tercet::rules::ladder::{Ladder, Planner};
//! use tercet::rules::{Job, puzzle};
//!
//! let level = puzzle::Maker::stack(puzzle::Rating::MIN, 7).finish().record;
//! let standings = Ladder::new(&level, 10, 0).finish();
//! for &planner in Planner::ALL {
//!     println!("{} ahead: {} wins", planner.lookahead(), standings.wins(planner));
//! }
//! assert!(standings.difficulty() < 200);
//! ```

use super::job::per_mille;
use super::rng::Rng;
use super::{Job, Record, stack, swap};

/// A rung of the ladder: a bot that plans so many triples of Stack, or moves of Swap, ahead.
///
/// It follows up the best-looking few lines at each depth, plays the first step of the best, and
/// plans again. It uses no tool, and knows no more than a player can see. Unless a level of Stack is
/// open, a planner that looks `n` ahead overlooks one in `n` of the faces that partly show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Planner(u8);

impl Planner {
    /// Every planner, from the one that looks least far.
    pub const ALL: &'static [Self] = &[Self(1), Self(2), Self(3), Self(4), Self(6)];

    /// How many triples or moves it looks ahead.
    pub fn lookahead(self) -> u8 {
        self.0
    }
}

/// One game by a planner.
pub(super) trait PlannerGame: Send {
    /// Does a little of the work and adds its cost in steps. At the end it says whether it won.
    fn advance(&mut self, spent: &mut u64) -> Option<bool>;
}

/// How the planners fared on a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    games: u32,
    /// In the order of [`Planner::ALL`].
    wins: [u32; Planner::ALL.len()],
}

impl Standings {
    /// The games that each planner played.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// The games that `planner` won.
    pub fn wins(&self, planner: Planner) -> u32 {
        self.wins[Planner::ALL.partition_point(|&lower| lower < planner)]
    }

    /// One figure to rank levels by: the games in a thousand that the planners lost, all together.
    pub fn difficulty(&self) -> u16 {
        let wins = self.wins.iter().copied().map(u64::from).sum();
        1000 - per_mille(wins, self.all_games())
    }

    fn all_games(&self) -> u64 {
        u64::from(self.games) * Planner::ALL.len() as u64
    }
}

/// A [`Job`] that has each [`Planner`] play a level from its start, over and over.
///
/// A level of Swap is lost if it has no goals, or is not won in 1,000 moves.
pub struct Ladder {
    level: Record,
    other_seeds: bool,
    rng: Rng,
    game: Option<Box<dyn PlannerGame>>,
    /// The planners take turns, and this counts the games of them all.
    finished: u64,
    standings: Standings,
}

impl Ladder {
    /// Plays `games` games with each planner. `seed` breaks their ties.
    pub fn new(level: &Record, games: u32, seed: u64) -> Self {
        let standings = Standings { games, wins: [0; _] };
        let (level, rng) = (level.without_moves(), Rng::new(seed));
        Self { level, other_seeds: false, rng, game: None, finished: 0, standings }
    }

    /// Gives each game of Swap other refills and random cells, as a second try has. That rates the
    /// design and not one deal.
    #[must_use]
    pub fn with_other_seeds(self, other_seeds: bool) -> Self {
        Self { other_seeds, ..self }
    }

    fn start(&mut self, planner: Planner) -> Box<dyn PlannerGame> {
        let mut rng = Rng::new(self.rng.next_seed());
        match &self.level {
            Record::Swap(game) if self.other_seeds => {
                swap::planner::game(game.level().reseeded(rng.next_seed()), planner, rng)
            }
            Record::Swap(game) => swap::planner::game(game.level().clone(), planner, rng),
            Record::Stack(game) => stack::planner_game(game.level().clone(), planner, rng),
        }
    }
}

impl Job for Ladder {
    type Output = Standings;

    fn advance(&mut self, spent: &mut u64) -> Option<Standings> {
        if self.finished == self.standings.all_games() {
            return Some(self.standings.clone());
        }
        let rung = (self.finished % Planner::ALL.len() as u64) as usize;
        let mut game = self.game.take().unwrap_or_else(|| self.start(Planner::ALL[rung]));
        *spent += 1;
        match game.advance(spent) {
            Some(won) => {
                self.standings.wins[rung] += u32::from(won);
                self.finished += 1;
            }
            None => self.game = Some(game),
        }
        None
    }

    fn progress(&self) -> u16 {
        per_mille(self.finished, self.standings.all_games())
    }
}
