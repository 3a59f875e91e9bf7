//! `tercet deal --journey`.

use serde_json::json;

use super::output::{Progress, print};
use super::rate::share;
use super::{Failure, Global};
use crate::app::options::DealOptions;
use crate::assets::{Asset, Levels, Request};
use crate::modes::journey::JourneyLevel;
use crate::platform::native::load_embedded;
use crate::rules::road::{self, Maker};
use crate::rules::stack::{Bot, Rater};
use crate::rules::{Job, Record};
use crate::save::GameName;

const CASUAL_GAMES: u32 = 1000;

/// Reads a level's number, as the command line gives it.
pub fn number(text: &str) -> Result<u32, String> {
    let number = text.trim().parse().ok().filter(|number| (1..=road::LAST).contains(number));
    number.ok_or_else(|| format!("must be a level's number, from 1 to {}", road::LAST))
}

pub fn deal(number: u32, options: &DealOptions, global: &Global) -> Result<(), Failure> {
    if let Some(option) = options.any_option() {
        let cause = "cannot be set for a level of the Journey, which is the same for everyone";
        return Err(Failure::Usage(format!("--{option} {cause}")));
    }
    let level = JourneyLevel::nearest(options.game(), number as usize - 1);
    let (record, band) = if level.is_on_road() {
        let mut maker = match level.game() {
            GameName::Swap => Maker::swap(number),
            GameName::Stack => Maker::stack(number),
        };
        let made = Progress::new("making", 1000).run(&mut maker, None);
        let made = made.unwrap_or_else(|| maker.finish());
        (made.record, Some(made.band))
    } else {
        (written(level)?, None)
    };
    let file = record.to_toml();
    match record {
        _ if !global.json => print(file.trim_end()),
        Record::Swap(_) => print(json!({ "level": file })),
        Record::Stack(game) => {
            let casual = Rater::new(game.level(), Bot::Casual, CASUAL_GAMES, 0).finish();
            let in_band = band.is_none_or(|band| band.contains(&casual.per_mille()));
            let casual = share(casual.wins, casual.games);
            print(json!({ "level": file, "casual": casual, "in_band": in_band }))
        }
    }
}

fn written(level: JourneyLevel) -> Result<Record, Failure> {
    let mut levels = Levels::default();
    let loaded = load_embedded(Request::Levels(level.campaign())).map_err(Failure::fault)?;
    if let Asset::Levels(campaign, files) = loaded {
        levels.insert(campaign, files);
    }
    let file = levels.file(level.campaign(), level.index()).unwrap_or_default();
    Record::read(file.as_bytes()).map_err(Failure::fault)
}
