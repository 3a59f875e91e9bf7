//! Rates both campaigns with `tercet rate` and plots the bots' win rates for the docs.

mod plot;
mod rates;

use std::path::Path;

use anyhow::{Context, Result, bail};

use rates::{Rate, Rater};

const LEVELS_IN_A_CHAPTER: usize = 10;
const PICTURE: &str = "docs/pictures/journey.svg";
const USAGE: &str = "usage: cargo xtask journey [--games N] [--tercet EXECUTABLE]";

/// One game's levels, as the plot and the table group them.
struct Campaign {
    title: &'static str,
    folder: &'static str,
    chapters: &'static [&'static str],
}

const CAMPAIGNS: [Campaign; 2] = [
    Campaign {
        title: "Swap",
        folder: "assets/levels/swap",
        chapters: &[
            "Jewel Garden",
            "Frost Peak",
            "Crate Wharf",
            "Chain Pass",
            "Mooncake Lane",
            "Misty Vale",
            "Firefly Marsh",
            "Moon Gate Court",
            "Lotus Stream",
            "Potters' Kiln",
            "Incense Temple",
            "Moon Palace",
        ],
    },
    Campaign {
        title: "Stack",
        folder: "assets/levels/stack",
        chapters: &[
            "Lantern Stalls",
            "Moon Bridge",
            "Old Teahouse",
            "Star Tower",
            "Frozen Lake",
            "Dragon's Treasury",
            "Magpie Bridge",
            "Sea of Clouds",
        ],
    },
];

pub fn run(root: &Path, args: &[String]) -> Result<()> {
    let rater = parse(args)?;
    let mut curves = Vec::new();
    for campaign in &CAMPAIGNS {
        let rates = rater.rate(root, campaign)?;
        print_chapters(campaign, &rates);
        curves.push((campaign, rates));
    }
    std::fs::write(root.join(PICTURE), plot::draw(&curves, rater.games))
        .with_context(|| format!("cannot write {PICTURE}"))?;
    println!("wrote {PICTURE}");
    Ok(())
}

fn parse(args: &[String]) -> Result<Rater> {
    let mut rater = Rater { games: 200, executable: None };
    for option in args.chunks(2) {
        match option {
            [name, games] if name == "--games" => {
                let context = || format!("--games needs a whole number, not {games:?}");
                rater.games = games.parse().with_context(context)?;
            }
            [name, path] if name == "--tercet" => {
                rater.executable = Some(std::path::absolute(path)?);
            }
            _ => bail!(USAGE),
        }
    }
    Ok(rater)
}

/// Prints the table that docs/journey.md quotes.
fn print_chapters(campaign: &Campaign, rates: &[Rate]) {
    println!("| {} | casual: mean | lowest | skilled: mean | fifth | tenth |", campaign.title);
    println!("| --- | --- | --- | --- | --- | --- |");
    for (name, chapter) in campaign.chapters.iter().zip(rates.chunks(LEVELS_IN_A_CHAPTER)) {
        let mean =
            |bot: fn(&Rate) -> f64| chapter.iter().map(bot).sum::<f64>() / chapter.len() as f64;
        let lowest = chapter.iter().map(|rate| rate.casual).fold(1.0, f64::min);
        let (casual, skilled) = (mean(|rate| rate.casual), mean(|rate| rate.skilled));
        let shares = [casual, lowest, skilled, chapter[4].skilled, chapter[9].skilled];
        println!(
            "| {name} | {} |",
            shares.map(|share| format!("{:.0}%", 100.0 * share)).join(" | ")
        );
    }
    println!();
}
