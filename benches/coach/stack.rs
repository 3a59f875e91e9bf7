//! Reviews games of Stack, and has the bots play on from each turning point. A result is the
//! percentage of games won.

use tercet::rules::stack::{Bot, Dealer, Job, Level, Move, Options, Stack, TileId, coach};
use tercet::rules::{Game, Mode};

use crate::Outcome;
use crate::tally::Tally;
use crate::timing::Timings;

pub fn report(count: u64) -> Outcome {
    println!("Stack\nmode    player  {}{}", Tally::HEADING, Timings::HEADING);
    for mode in [Mode::Normal, Mode::Hard, Mode::Expert] {
        let mut tallies = [Bot::Casual, Bot::Skilled].map(|bot| (bot, Tally::default()));
        for seed in 0..count {
            let mut options = Options::default();
            (options.mode, options.seed) = (mode, seed);
            let level = Dealer::new(&options)?.finish().level;
            for (bot, tally) in &mut tallies {
                review(&level, &bot.play(&level, &[], seed), tally)?;
            }
        }
        for (bot, tally) in &mut tallies {
            println!("{mode:7} {:7} {}", format!("{bot:?}"), tally.row());
        }
    }
    Ok(())
}

fn review(level: &Level, picks: &[TileId], tally: &mut Tally) -> Outcome {
    let game = Game::<Stack>::replay(level.clone(), picks.iter().copied().map(Move::Pick))?;
    let report = tally.timings.run(&mut coach::review(&game));
    tally.add(&game, &report);
    for mistake in &report.mistakes {
        let line = mistake.better.iter().filter_map(|played| match played {
            Move::Pick(tile) => Some(*tile),
            _ => None,
        });
        let better: Vec<_> = picks[..mistake.keep].iter().copied().chain(line).collect();
        for (bot, games) in [(Bot::Casual, 100), (Bot::Skilled, 4)] {
            let rate = |opening: &[TileId]| {
                let wins =
                    |&seed: &u64| bot.play(level, opening, seed).len() == level.tiles().len();
                100.0 * (0..games).filter(wins).count() as f64 / games as f64
            };
            tally.add_played_on(bot == Bot::Skilled, [&picks[..=mistake.keep], &better].map(rate));
        }
    }
    Ok(())
}
