//! One game by a bot, pick by pick.

use super::skilled::Skilled;
use super::{Bot, casual};
use crate::rules::Status;
use crate::rules::rng::Rng;
use crate::rules::stack::playout::Playout;
use crate::rules::stack::{Level, TileId};

impl Bot {
    /// The picks of a game that begins with `opening`, as far as that is legal, and that the bot
    /// plays to its end. `seed` breaks the bot's ties.
    pub fn play(self, level: &Level, opening: &[TileId], seed: u64) -> Vec<TileId> {
        let (mut playout, mut skilled) = (Playout::new(level), Skilled::new(level));
        let mut rng = Rng::new(seed);
        for &tile in opening {
            if playout.status(level) != Status::Playing || !playout.pickable().contains(&tile) {
                break;
            }
            playout.pick(level, tile);
            skilled.forget(level, tile);
        }
        while playout.status(level) == Status::Playing {
            match self {
                Self::Casual => {
                    let Some(tile) = casual::choose(level, &playout, &mut rng) else { break };
                    playout.pick(level, tile);
                }
                Self::Skilled => _ = skilled.play(level, &mut playout, &mut rng),
            }
        }
        playout.picks
    }
}
