//! A whole Journey in figures.

use super::JourneyLevel;
use crate::save::{GameName, Profile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// How many levels are written.
    pub levels: u64,
    pub written_won: u64,
    pub written_stars: u64,
    /// With the endless road's.
    pub won: u64,
    /// With the endless road's.
    pub stars: u64,
}

impl Summary {
    pub fn of(game: GameName, profile: &Profile) -> Self {
        let add = |(won, sum), stars: u8| (won + u64::from(stars > 0), sum + u64::from(stars));
        let written = JourneyLevel::all(game).map(|level| level.stars(profile));
        let levels = written.len() as u64;
        let (written_won, written_stars) = written.fold((0, 0), add);
        let road = profile.progress(game).journey.road.wins().map(|(_, stars)| stars);
        let (won, stars) = road.fold((written_won, written_stars), add);
        Self { levels, written_won, written_stars, won, stars }
    }

    /// How much of the way to the moon lies behind, from 0 to 1.
    pub fn part(self) -> f32 {
        self.written_won as f32 / self.levels as f32
    }

    /// Such as "31 / 180", or on the endless road "412".
    pub fn stars_line(self) -> String {
        self.line(self.stars, 3 * self.levels)
    }

    pub fn levels_line(self) -> String {
        self.line(self.won, self.levels)
    }

    fn line(self, count: u64, most: u64) -> String {
        if self.won > self.written_won { count.to_string() } else { format!("{count} / {most}") }
    }
}
