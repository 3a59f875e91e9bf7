//! The scores that earn stars: those that a new deal is given, and the default for a level with none.

use super::level::KINDS;
use super::{Level, Way};

/// The cells of the boards that [`RATES`] were measured on.
const BOARDS: [u64; 6] = [4 * 4, 7 * 7, 9 * 7, 9 * 9, 12 * 12, 16 * 16];
const RATED_MOVES: u64 = 20;
/// By kinds from 3 and then by board: the casual bot's mean score, and the score that it beats in one
/// game of six. `cargo bench --bench coach -- rates` prints them. Dailies are dealt from them, so they
/// may change only with a new [generator](crate::rules::daily).
#[rustfmt::skip]
const RATES: [[(u64, u64); BOARDS.len()]; 6] = [
    [(679, 826), (6015, 7078), (10490, 12262), (17264, 19814), (56812, 63367), (193005, 212764)],
    [(345, 415), (1574, 2013), (2474, 3194), (3821, 4893), (13655, 16499), (49767, 58279)],
    [(239, 278), (649, 831), (890, 1157), (1180, 1547), (3093, 4330), (10317, 14852)],
    [(199, 228), (380, 492), (476, 609), (577, 739), (1200, 1673), (2990, 4732)],
    [(178, 198), (273, 332), (319, 398), (373, 465), (609, 787), (1193, 1711)],
    [(167, 182), (227, 271), (256, 311), (282, 349), (410, 504), (676, 827)],
];
/// A minute counts as 50 moves.
const MOVES_A_MINUTE: u64 = 50;

/// The marks of a new deal. The third is what the casual bot scores in one game of six, and the others
/// are shares of its mean. Those ask less against the clock, where few players keep the bot's pace.
pub(super) fn measured_marks(level: &Level) -> Option<[u64; 3]> {
    let (moves, percents) = match level.way {
        Way::Timed { seconds } => ((u64::from(seconds) * MOVES_A_MINUTE).div_ceil(60), [25, 65]),
        Way::Moves { limit } => (limit.into(), [68, 95]),
        Way::Zen => return None,
    };
    let rates = RATES[usize::from(level.kinds) - *KINDS.start() as usize];
    let cells = (u64::from(level.rows()) * u64::from(level.columns())).max(BOARDS[0]);
    let upper = BOARDS.partition_point(|&board| board < cells).max(1);
    let between = |low: u64, high: u64| {
        low + (high - low) * (cells - BOARDS[upper - 1]) / (BOARDS[upper] - BOARDS[upper - 1])
    };
    let ((low_mean, low_top), (high_mean, high_top)) = (rates[upper - 1], rates[upper]);
    let (mean, top) = (between(low_mean, high_mean), between(low_top, high_top));
    // Luck evens out: the mean grows with the moves, and the spread with their square root.
    let spread = ((top - mean).pow(2) * moves / RATED_MOVES).isqrt();
    let mean = mean * moves / RATED_MOVES;
    let [one, two] = percents.map(|percent| rounded(mean * percent / 100));
    let two = two.max(one + 1);
    Some([one, two, rounded(mean + spread).max(two + 1)])
}

/// To a figure that is easy to keep in mind, within a few percent.
fn rounded(score: u64) -> u64 {
    let unit = match score {
        ..200 => 5,
        200..2_000 => 10,
        2_000..20_000 => 50,
        20_000.. => 500,
    };
    ((score + unit / 2) / unit).max(1) * unit
}

impl Level {
    /// The lowest scores that earn one, two and three stars. Zen has no stars.
    pub fn star_scores(&self) -> Option<[u64; 3]> {
        if self.stars.is_some() {
            return self.stars;
        }
        let (tenths, count) = match self.way {
            Way::Timed { seconds } => (tenths_a_second(self.kinds), seconds),
            Way::Moves { limit } => (tenths_a_move(self.kinds), limit),
            Way::Zen => return None,
        };
        Some(tenths.map(|rate| rate * u64::from(count) / 10 + 1))
    }
}

/// The default rates to beat, which stored games rely on, in tenths of a point. Many kinds give few cascades, so they ask for less.
fn tenths_a_second(kinds: u8) -> [u64; 3] {
    match kinds {
        ..=6 => [8, 80, 160],
        7 => [8, 80, 140],
        _ => [8, 80, 110],
    }
}

fn tenths_a_move(kinds: u8) -> [u64; 3] {
    match kinds {
        ..=6 => [80, 160, 280],
        7 => [80, 160, 200],
        _ => [80, 120, 150],
    }
}
