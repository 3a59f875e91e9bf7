//! A few levels for pictures of the Workshop.

use crate::rules::Label;
use crate::save::GameName::{self, Stack, Swap};
use crate::save::{LevelId, PlayerData};
use crate::screen::Context;

macro_rules! level {
    ($name:literal) => {
        include_str!(concat!("../../assets/levels/", $name, ".toml"))
    };
}

/// Each with its title, its stars and its best.
const LEVELS: [(GameName, &str, &str, u8, Option<u64>); 7] = [
    (Swap, level!("swap/021-market-crates"), "Night market", 1, Some(940)),
    (Stack, level!("stack/05-koi"), "Koi", 3, Some(58_000)),
    (Swap, level!("swap/014-snowflake"), "First snow of the year", 0, None),
    (Stack, level!("stack/03-rabbit"), "", 0, None),
    (Swap, level!("swap/006-ruby-heart"), "Ruby heart", 3, Some(2150)),
    (Swap, level!("swap/010-moon-gate"), "Moon gate", 0, None),
    (Stack, level!("stack/04-heart"), "For Mum", 2, Some(83_000)),
];

pub fn fill(player: &mut PlayerData) {
    for (game, text, title, stars, best) in LEVELS {
        let id = player.new_draft(game, &Label::new(title, "Mei"), text.to_owned());
        player.submit_to_library(id, 0, stars, best);
    }
}

pub fn latest(context: &Context) -> Option<LevelId> {
    context.player.library().latest_first(&|_| true).first().copied()
}
