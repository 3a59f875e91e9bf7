//! What the reviews of one kind of game came to.

use tercet::rules::review::Report;
use tercet::rules::{Game, Rules, Status};

use crate::timing::{Samples, Timings};

#[derive(Default)]
pub struct Tally {
    pub timings: Timings,
    /// Of games that were not lost, and of those that were.
    games: [u32; 2],
    mistakes: [u32; 2],
    unlucky: u32,
    puzzles: u32,
    /// In each loss, the moves from the first turning point to the end.
    lead_times: Samples,
    /// For the casual and the skilled bot: the sums of their results from the moves played and from
    /// the better lines.
    played_on: [[f64; 2]; 2],
}

impl Tally {
    pub const HEADING: &str = "games  lost  unlucky  points/loss  points/other  puzzles  moves back  \
        casual: played better  skilled: played better";

    pub fn add<R: Rules>(&mut self, game: &Game<R>, report: &Report<R::Move>) {
        let is_lost = game.status() == Status::Lost;
        self.games[usize::from(is_lost)] += 1;
        self.mistakes[usize::from(is_lost)] += report.mistakes.len() as u32;
        self.unlucky += u32::from(report.unlucky);
        self.puzzles += report.mistakes.iter().filter(|it| it.is_clear).count() as u32;
        if let Some(first) = report.mistakes.first().filter(|_| is_lost) {
            self.lead_times.add((game.played().len() - first.keep) as f64);
        }
    }

    /// `results` are one bot's means from one turning point: after the move played, and after the
    /// better line.
    pub fn add_played_on(&mut self, is_skilled: bool, results: [f64; 2]) {
        for (sum, result) in self.played_on[usize::from(is_skilled)].iter_mut().zip(results) {
            *sum += result;
        }
    }

    pub fn row(&mut self) -> String {
        let (Self { games: [others, lost], unlucky, puzzles, .. }, all) = (&*self, self.mistakes);
        let each = |mistakes: u32, games: u32| f64::from(mistakes) / f64::from(games);
        let [[a, b], [c, d]] =
            self.played_on.map(|bot| bot.map(|it| it / f64::from(all[0] + all[1])));
        let counts = format!(
            "{:5} {lost:5} {unlucky:8} {:12.2} {:13.2} {puzzles:8}",
            others + lost,
            each(all[1], *lost),
            each(all[0], *others),
        );
        let back = self.lead_times.percentile(50);
        format!("{counts} {back:11.0} {a:15.1} {b:6.1} {c:16.1} {d:6.1} {}", self.timings.row())
    }
}
