//! Help for a player: hints, a winning line to watch, and two ways to look back at a game.
//!
//! Only [`review`] and [`triple_in_sight`] keep to what the player could see. The rest know every face.

pub use super::review::triple_in_sight;
use super::review::{METHOD, describe, picks_in_sight};
use super::{Job, Level, Move, Solver, Stack, TileId, Verdict};
use crate::rules::job::per_mille;
use crate::rules::review::{Reason, Reviewer};
use crate::rules::{Game, Rules};

/// The steps that one review may take, over all the positions that it looks at.
const REVIEW_LIMIT: u64 = 4_000_000;
/// Enough steps to win from most positions that can be won.
const LEAST_SHARE: u64 = 20_000;

/// A job whose [`Verdict::Winnable`] line starts with the tile to mark as a hint.
///
/// Pass the line of the last hint, or none. While the player keeps to it the hints do too, and
/// need no search.
pub fn hint(position: &Stack, last_line: &[TileId]) -> Solver {
    Solver::new(position).trying(last_line)
}

/// The next triple of a winning line, which is the reason for a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextTriple {
    /// The picks that the triple needs. The rest of the line still wins after them.
    pub picks: Vec<TileId>,
    /// How many of the first picks the player can see.
    pub in_sight: usize,
    /// A [`Reason::Triple`].
    pub reason: Reason,
}

/// The first triple that `line` clears, without the picks that can wait until after it.
pub fn next_triple(position: &Stack, line: &[TileId]) -> Option<NextTriple> {
    let mut held = position.held();
    let completed = |(end, &pick): (usize, &TileId)| {
        let mut kinds = position.taken_with(pick).filter_map(|tile| position.kind(tile));
        let kind = kinds.find(|&kind| {
            held = held.with(kind);
            held.count(kind) == 0
        });
        kind.map(|kind| (end, kind))
    };
    let (end, kind) = line.iter().enumerate().find_map(completed)?;
    let (mut picks, mut taken) = (Vec::new(), Vec::new());
    for &pick in line[..=end].iter().rev() {
        let is_needed = |tile: TileId| {
            let is_in_the_way = |later: &TileId| position.level.above(*later).contains(&tile);
            position.kind(tile) == Some(kind)
                || position.is_on_board(tile) && taken.iter().any(is_in_the_way)
        };
        if position.taken_with(pick).any(is_needed) {
            picks.insert(0, pick);
            taken.extend(position.taken_with(pick));
        }
    }
    let reason = describe(position, &picks)?;
    Some(NextTriple { in_sight: picks_in_sight(position, &picks), picks, reason })
}

/// A job that finds the turning points of `game`, from the faces that showed at each.
pub fn review(game: &Game<Stack>) -> Reviewer<Stack> {
    Reviewer::new(game, METHOD)
}

/// A job that gives a winning line from the start: the level's own, or else one that it finds.
pub fn show_me(level: &Level) -> Solver {
    Solver::new(&Stack::start(level))
}

/// The last position of a game that is known to be winnable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// How many of [`Game::played`] lead to it. Replay those to go on from there.
    pub keep: usize,
    /// The pick made there. It is `None` if the game ends there, or the next move was a tool.
    pub picked: Option<TileId>,
    /// Picks that win from there. The first is the one to mark.
    pub line: Vec<TileId>,
    /// Whether the move made there is proved to lose. If not, either the search ran out after
    /// it or the game ends there.
    pub proved: bool,
}

/// What a [`Review`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finding {
    /// The game could be won up to here.
    TurningPoint(TurningPoint),
    /// No position of the game could be won, not even the first.
    NeverWinnable,
    /// No winnable position was found before the search reached its limit.
    Unknown,
}

/// A [`Job`] that finds the last position that could be won by one who knew every face.
pub struct Review {
    /// Played forward to collect `positions`.
    replay: Game<Stack>,
    played: Vec<Move>,
    /// The positions that no undo took back, with the moves to keep to be there for the last time.
    positions: Vec<(usize, Stack)>,
    /// At work on the last of `positions`, once they are all there.
    solver: Option<Solver>,
    /// Whether the position after the last of `positions` is proved lost.
    next_is_lost: bool,
    /// Whether every later position is proved lost.
    all_lost: bool,
    spent: u64,
    finding: Option<Finding>,
}

impl Review {
    /// Looks back from the last position of `game`.
    pub fn new(game: &Game<Stack>) -> Self {
        let replay = Game::<Stack>::new(game.level().clone());
        Self {
            positions: vec![(0, replay.position().clone())],
            replay,
            played: game.played().to_vec(),
            solver: None,
            next_is_lost: false,
            all_lost: true,
            spent: 0,
            finding: None,
        }
    }

    /// Plays the next move, if one is left.
    fn replay_next(&mut self) -> Option<()> {
        let played = self.played.get(self.replay.played().len())?;
        self.replay.apply(played.clone()).ok()?;
        if *played == Stack::UNDO {
            // The position before the undone pick is dropped too, and added again with more moves.
            self.positions.truncate(self.positions.len().saturating_sub(2));
        }
        self.positions.push((self.replay.played().len(), self.replay.position().clone()));
        Some(())
    }

    fn look_back(&mut self, spent: &mut u64) -> Option<Finding> {
        let Some((keep, position)) = self.positions.last() else {
            return Some(if self.all_lost { Finding::NeverWinnable } else { Finding::Unknown });
        };
        // A share of what is left, so that one hard position leaves time for those before it.
        let limit = ((REVIEW_LIMIT / 2).saturating_sub(self.spent) / 4).max(LEAST_SHARE);
        let solver = self.solver.get_or_insert_with(|| Solver::new(position).with_limit(limit));
        let before = *spent;
        let verdict = solver.advance(spent);
        self.spent += *spent - before;
        match verdict? {
            Verdict::Winnable(line) => {
                let picked = match self.played.get(*keep) {
                    Some(&Move::Pick(tile)) => Some(tile),
                    _ => None,
                };
                let proved = self.next_is_lost;
                Some(Finding::TurningPoint(TurningPoint { keep: *keep, picked, line, proved }))
            }
            verdict @ (Verdict::Unwinnable | Verdict::Unknown) => {
                self.solver = None;
                self.positions.pop();
                // Out of time, it skips to the start, which a dealt level's solution settles.
                let skips = self.spent >= REVIEW_LIMIT && self.positions.len() > 1;
                if skips {
                    self.positions.truncate(1);
                }
                self.next_is_lost = verdict == Verdict::Unwinnable && !skips;
                self.all_lost &= self.next_is_lost;
                None
            }
        }
    }
}

impl Job for Review {
    type Output = Finding;

    fn advance(&mut self, spent: &mut u64) -> Option<Finding> {
        if self.finding.is_none() {
            match self.replay_next() {
                Some(()) => *spent += 1 + self.replay.level().tiles().len() as u64 / 256,
                None => self.finding = self.look_back(spent),
            }
        }
        self.finding.clone()
    }

    fn progress(&self) -> u16 {
        if self.finding.is_some() { 1000 } else { per_mille(self.spent, REVIEW_LIMIT) }
    }
}
