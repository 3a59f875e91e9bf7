//! How the ladder tells apart the dealt levels of Stack, which the skilled bot nearly always wins.

use std::ops::Range;

use tercet::rules::stack::{Dealer, Options};
use tercet::rules::{Game, Job, Mode, Record};

use crate::{Outcome, bots};

pub fn report(seeds: Range<u64>) -> Outcome {
    println!("Stack: wins in % on {} deals of each mode", seeds.end - seeds.start);
    println!("  mode{}", bots::heading());
    for &mode in Mode::ALL {
        let mut rates = Vec::new();
        for seed in seeds.clone() {
            let mut options = Options::default();
            (options.mode, options.seed) = (mode, seed);
            let level = Record::Stack(Game::new(Dealer::new(&options)?.finish().level));
            rates.push(bots::win_rates(&level, seed));
        }
        println!("{mode:>6}{}", bots::row(&bots::means(&rates)));
    }
    Ok(())
}
