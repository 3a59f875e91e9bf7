//! `tercet deal`.

use clap::Args;
use serde_json::json;

use super::options::GameOptions;
use super::output::{Progress, print};
use super::{Failure, Global};
use crate::app::options::Choices;
use crate::platform::native::{entropy, warn};
use crate::platform::wall_clock;
use crate::rules::daily::Date;
use crate::rules::stack::{Dealer, Job};
use crate::rules::{Game, MAX_SEED, Record};

#[derive(Args)]
pub struct Deal {
    #[command(flatten)]
    options: GameOptions,
    /// The Journey's level of this number, from 1 to 1000000, written or generated
    #[arg(long, value_name = "N", help_heading = "Options for both games")]
    #[arg(value_parser = super::journey::number, allow_negative_numbers = true)]
    journey: Option<u32>,
}

impl Deal {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        if let Some(number) = self.journey {
            return super::journey::deal(number, &self.options.deal_options(), global);
        }
        let (record, rating) = match self.options.deal_options().choices(entropy() & MAX_SEED)? {
            Choices::Swap(options) => (Record::Swap(Game::new(options.deal()?)), None),
            Choices::Stack(options) => {
                let mut dealer = Dealer::new(&options)?;
                let deal = Progress::new("dealing", 1000)
                    .run(&mut dealer, None)
                    .unwrap_or_else(|| dealer.finish());
                let percent = |per_mille: u16| f64::from(per_mille) / 10.0;
                if !deal.in_band {
                    let (least, most) = options.band().into_inner();
                    let [least, most, measured] =
                        [least, most, deal.casual.per_mille()].map(percent);
                    warn(format_args!(
                        "no deal of this size was found that the casual bot wins {least}% to {most}% of the time; \
                         this is the nearest, at {measured}%"
                    ));
                }
                (Record::Stack(Game::new(deal.level)), Some((deal.casual, deal.in_band)))
            }
        };
        if self.options.daily == Some(None) && wall_clock().today == Date::MIN {
            warn(format_args!(
                "the system's clock seems wrong; this is the first daily, of {}",
                Date::MIN
            ));
        }
        let level = record.to_toml();
        match rating {
            _ if !global.json => print(level.trim_end()),
            Some((casual, in_band)) => print(
                json!({ "level": level, "casual": super::rate::share(casual.wins, casual.games), "in_band": in_band }),
            ),
            None => print(json!({ "level": level })),
        }
    }
}
