//! Reviews games of Swap, and has the bots play on from each turning point. A result is the
//! percentage of games won or, with no goals, the final score.

use std::path::Path;

use tercet::rules::swap::{Bot, Level, Move, Options, Swap, Way, coach};
use tercet::rules::{Game, Mode, Record, Status};

use crate::Outcome;
use crate::tally::Tally;
use crate::timing::Timings;

pub fn report(count: u64) -> Outcome {
    println!("Swap\nlevels  player  {}{}", Tally::HEADING, Timings::HEADING);
    let mut sets = vec![("Journey", journey()?)];
    for mode in [Mode::Normal, Mode::Expert] {
        let deal = |seed| {
            let mut options = Options::default();
            (options.mode, options.seed, options.way) = (mode, seed, Way::MOVES);
            options.deal()
        };
        sets.push((mode.name(), (0..count / 2).map(deal).collect::<Result<_, _>>()?));
    }
    for (name, levels) in sets {
        for bot in [Bot::Casual, Bot::Skilled] {
            let mut tally = Tally::default();
            for (seed, level) in (0..count).zip(levels.iter().rev()) {
                review(&play_on(level, &[], bot, seed)?, &mut tally)?;
            }
            println!("{name:7} {:7} {}", format!("{bot:?}"), tally.row());
        }
    }
    Ok(())
}

/// The first six chapters, which the figures in `docs/coach.md` are of.
fn journey() -> Outcome<Vec<Level>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/levels/swap");
    let mut paths: Vec<_> = folder.read_dir()?.map(|it| Ok(it?.path())).collect::<Outcome<_>>()?;
    paths.sort();
    let read = |path| match Record::read(&std::fs::read(path)?)? {
        Record::Swap(game) => Ok(game.level().clone()),
        _ => Err("a level of Swap's Journey is of another game".into()),
    };
    paths.iter().take(60).map(read).collect()
}

fn play_on(level: &Level, opening: &[Move], bot: Bot, seed: u64) -> Outcome<Game<Swap>> {
    let mut game = Game::<Swap>::replay(level.clone(), opening.iter().copied())?;
    while let Some(next) = bot.choose(game.position(), 1000 * seed + game.played().len() as u64) {
        game.apply(next)?;
    }
    Ok(game)
}

fn review(game: &Game<Swap>, tally: &mut Tally) -> Outcome {
    let (level, report) = (game.level(), tally.timings.run(&mut coach::review(game)));
    tally.add(game, &report);
    for mistake in &report.mistakes {
        let better = [&game.played()[..mistake.keep], &mistake.better].concat();
        for (bot, games) in [(Bot::Casual, 20), (Bot::Skilled, 2)] {
            let mut means = [0.0; 2];
            for (mean, opening) in means.iter_mut().zip([&game.played()[..=mistake.keep], &better])
            {
                for seed in 0..games {
                    let end = play_on(level, opening, bot, 7000 + seed)?;
                    let result = match end.status() {
                        Status::Finished => end.position().score() as f64,
                        status => 100.0 * f64::from(status == Status::Won),
                    };
                    *mean += result / games as f64;
                }
            }
            tally.add_played_on(bot == Bot::Skilled, means);
        }
    }
    Ok(())
}
