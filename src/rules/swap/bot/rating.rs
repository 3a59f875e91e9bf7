//! How a bot fared, in the terms that move limits and star marks are set by.

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the goals were met.
    pub won: bool,
    /// The moves used.
    pub moves: u32,
    /// The score, with the finale's points.
    pub score: u64,
}

/// How many games ended.
///
/// Bots do not look at the move limit, so a rating at a high limit tells of every lower one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    games: u32,
    /// Of the games won, ascending.
    moves: Vec<u32>,
    /// Of the games won, ascending.
    scores: Vec<u64>,
}

impl Rating {
    /// Sums up games, in any order.
    pub fn of(outcomes: impl IntoIterator<Item = Outcome>) -> Self {
        let mut rating = Self::default();
        for outcome in outcomes {
            rating.games += 1;
            if outcome.won {
                rating.moves.push(outcome.moves);
                rating.scores.push(outcome.score);
            }
        }
        rating.moves.sort_unstable();
        rating.scores.sort_unstable();
        rating
    }

    /// The games played.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// The games won.
    pub fn wins(&self) -> u32 {
        self.moves.len() as u32
    }

    /// The games won in `moves` or fewer.
    pub fn wins_within(&self, moves: u32) -> u32 {
        self.moves.partition_point(|&used| used <= moves) as u32
    }

    /// The lowest move limit at which `percent` of all the games are won, if so many were.
    pub fn moves_needed(&self, percent: u32) -> Option<u32> {
        self.moves.get(rank(self.games, percent)).copied()
    }

    /// The lowest score that `percent` of the games won do not pass.
    pub fn winning_score(&self, percent: u32) -> Option<u64> {
        self.scores.get(rank(self.wins(), percent)).copied()
    }
}

/// The index of the last item in the first `percent` of `count`, rounded up to at least one.
fn rank(count: u32, percent: u32) -> usize {
    (u64::from(count) * u64::from(percent)).div_ceil(100).saturating_sub(1) as usize
}
