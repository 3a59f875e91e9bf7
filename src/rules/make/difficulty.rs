//! One figure for how hard a level is, from the casual bot and the ladder of planners above it.

use crate::rules::job::per_mille;
use crate::rules::ladder::{Ladder, Planner};
use crate::rules::{Job, Mode, Record, stack, swap};

const CASUAL_GAMES: u32 = 200;
/// The casual bot's part of the figure, in percent. The planners share the rest equally.
const CASUAL_SHARE: u32 = 40;
/// In a round each planner plays one game.
const ROUNDS: u32 = 12;
/// No round is begun after so many steps, and one under way is dropped after four times as many.
const PATIENCE: u64 = 1_000_000;

/// How the bots fared on a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difficulty {
    casual: u16,
    rounds: u32,
    /// In the order of [`Planner::ALL`].
    wins: [u32; Planner::ALL.len()],
}

impl Difficulty {
    /// From 0, where every bot wins every game, to 100, where none wins any. Up to 40 it follows
    /// the casual bot's losses, and the planners' losses add the rest.
    pub fn figure(&self) -> u8 {
        let lost = |won: u16| u32::from(1000 - won);
        let planners = self.planners().map(|(_, won)| lost(won)).sum::<u32>();
        let planners = planners / Planner::ALL.len() as u32;
        ((CASUAL_SHARE * lost(self.casual) + (100 - CASUAL_SHARE) * planners + 500) / 1000) as u8
    }

    /// The mode whose levels the casual bot wins about as often.
    pub fn mode(&self) -> Mode {
        match self.casual {
            700.. => Mode::Easy,
            300.. => Mode::Normal,
            60.. => Mode::Hard,
            _ => Mode::Expert,
        }
    }

    /// The games in a thousand that the casual bot won.
    pub fn casual(&self) -> u16 {
        self.casual
    }

    /// Each planner, and the games in a thousand that it won. On a level too large for them to
    /// finish a game in time, they count as the casual bot does.
    pub fn planners(&self) -> impl Iterator<Item = (Planner, u16)> {
        let rate = |wins: u32| match self.rounds {
            0 => self.casual,
            rounds => per_mille(wins.into(), rounds.into()),
        };
        Planner::ALL.iter().copied().zip(self.wins.map(rate))
    }
}

/// A [`Job`] that measures a level's [`Difficulty`].
pub struct DifficultyRater {
    level: Record,
    phase: Phase,
    difficulty: Difficulty,
    /// By the planners.
    spent: u64,
}

enum Phase {
    CasualSwap(Box<swap::Rater>),
    CasualStack(Box<stack::Rater>),
    Round(Box<Ladder>),
    Done,
}

impl DifficultyRater {
    /// Starts on a level, whose played moves do not count.
    pub fn new(level: &Record) -> Self {
        let phase = match level {
            Record::Swap(game) => {
                let rater = swap::Rater::new(game.level(), swap::Bot::Casual, CASUAL_GAMES);
                Phase::CasualSwap(Box::new(rater))
            }
            Record::Stack(game) => {
                let rater = stack::Rater::new(game.level(), stack::Bot::Casual, CASUAL_GAMES, 0);
                Phase::CasualStack(Box::new(rater))
            }
        };
        let difficulty = Difficulty { casual: 0, rounds: 0, wins: [0; _] };
        Self { level: level.clone(), phase, difficulty, spent: 0 }
    }

    /// A rough answer, once every bot has played.
    pub fn so_far(&self) -> Option<&Difficulty> {
        let is_done = matches!(self.phase, Phase::Done);
        (is_done || self.difficulty.rounds > 0).then_some(&self.difficulty)
    }

    /// Gives `Some` when the present phase has ended.
    fn work(&mut self, spent: &mut u64) -> Option<()> {
        let (difficulty, before) = (&mut self.difficulty, *spent);
        match &mut self.phase {
            Phase::CasualSwap(rater) => {
                let rating = rater.advance(spent)?;
                difficulty.casual = per_mille(rating.wins().into(), rating.games().max(1).into());
            }
            Phase::CasualStack(rater) => difficulty.casual = rater.advance(spent)?.per_mille(),
            Phase::Round(ladder) if self.spent < 4 * PATIENCE => {
                let standings = ladder.advance(spent);
                self.spent += *spent - before;
                let standings = standings?;
                for (wins, &planner) in difficulty.wins.iter_mut().zip(Planner::ALL) {
                    *wins += standings.wins(planner);
                }
                difficulty.rounds += 1;
            }
            Phase::Round(_) | Phase::Done => {}
        }
        Some(())
    }

    fn next_phase(&self) -> Phase {
        if self.difficulty.rounds == ROUNDS || self.spent >= PATIENCE {
            return Phase::Done;
        }
        // A player cannot see refills coming, so the planners meet others in every round.
        let refills = matches!(&self.level, Record::Swap(game) if game.level().refills());
        let ladder = Ladder::new(&self.level, 1, self.difficulty.rounds.into());
        Phase::Round(Box::new(ladder.with_other_seeds(refills)))
    }
}

impl Job for DifficultyRater {
    type Output = Difficulty;

    fn advance(&mut self, spent: &mut u64) -> Option<Difficulty> {
        self.work(spent)?;
        self.phase = self.next_phase();
        matches!(self.phase, Phase::Done).then(|| self.difficulty.clone())
    }

    fn progress(&self) -> u16 {
        per_mille(self.difficulty.rounds.into(), ROUNDS.into()).max(per_mille(self.spent, PATIENCE))
    }
}
