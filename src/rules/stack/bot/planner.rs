//! The ladder's bots. They plan as the skilled bot does, each to a depth of its own.

use super::skilled::{Foresight, Sight, Skilled};
use crate::rules::Status;
use crate::rules::ladder::{Planner, PlannerGame};
use crate::rules::rng::Rng;
use crate::rules::stack::Level;
use crate::rules::stack::playout::Playout;

/// How many positions a planner follows up at each depth.
const WIDTH: usize = 8;

struct Game {
    level: Level,
    bot: Skilled,
    playout: Playout,
    rng: Rng,
}

pub(in crate::rules) fn game(level: Level, planner: Planner, rng: Rng) -> Box<dyn PlannerGame> {
    let depth = usize::from(planner.lookahead());
    // If it noticed every face that shows, even the first planner would win nearly every hard level.
    let sight = if level.is_open() { Sight::Whole } else { Sight::Glance(depth as u32) };
    let bot = Skilled::with_foresight(&level, Foresight { depth, width: WIDTH, sight });
    Box::new(Game { bot, playout: Playout::new(&level), level, rng })
}

impl PlannerGame for Game {
    fn advance(&mut self, spent: &mut u64) -> Option<bool> {
        *spent += self.bot.play(&self.level, &mut self.playout, &mut self.rng);
        let status = self.playout.status(&self.level);
        (status != Status::Playing).then_some(status == Status::Won)
    }
}
