//! How quickly and how surely the coach answers, over games played carelessly to a loss.

use std::collections::BTreeMap;
use std::error::Error;

use tercet::rules::stack::coach::{self, Finding, Review};
use tercet::rules::stack::{Dealer, Job, Move, Stack, TileId, Verdict};
use tercet::rules::{Game, Status};

use crate::dealing::standard_games;
use crate::timing::Timings;
use crate::{Outcome, Settings};

/// A hint is asked for after every so many picks.
const HINT_EVERY: usize = 5;

#[derive(Default)]
struct Tally {
    timings: Timings,
    asked: u32,
    settled: u32,
}

pub fn report(settings: &Settings) -> Outcome {
    let count = settings.count.unwrap_or(50);
    let mut tallies: BTreeMap<_, [Tally; 2]> = BTreeMap::new();
    for seed in 0..count {
        for (order, (name, options)) in standard_games(seed).into_iter().enumerate() {
            let mut game = Game::<Stack>::new(Dealer::new(&options)?.finish().level);
            let [hints, reviews] = tallies.entry((order, name)).or_default();
            play_out(&mut game, hints)?;
            if game.status() == Status::Lost {
                let finding = reviews.timings.run(&mut Review::new(&game));
                reviews.asked += 1;
                reviews.settled +=
                    u32::from(matches!(finding, Finding::TurningPoint(p) if p.proved));
            }
        }
    }
    println!("Coach: {count} games each");
    println!("game         question  asked  settled  {}", Timings::HEADING);
    for ((_, name), tallies) in &mut tallies {
        for (question, Tally { timings, asked, settled }) in ["hint", "review"].iter().zip(tallies)
        {
            if *asked > 0 {
                println!("{name:12} {question:8} {asked:6} {settled:8}  {}", timings.row());
            }
        }
    }
    Ok(())
}

fn play_out(game: &mut Game<Stack>, hints: &mut Tally) -> Result<(), Box<dyn Error>> {
    while let Some(tile) = greedy_pick(game.position()) {
        game.apply(Move::Pick(tile))?;
        if game.played().len().is_multiple_of(HINT_EVERY) && game.status() == Status::Playing {
            let verdict = hints.timings.run(&mut coach::hint(game.position(), &[]));
            hints.asked += 1;
            hints.settled += u32::from(verdict != Verdict::Unknown);
        }
    }
    Ok(())
}

/// A free tile of the kind that is commonest among the free and the held.
fn greedy_pick(position: &Stack) -> Option<TileId> {
    let free: Vec<_> = position.free().filter(|&tile| position.can_pick(tile).is_ok()).collect();
    let alike = |tiles: &[TileId], tile| {
        tiles.iter().filter(|&&other| position.kind(other) == position.kind(tile)).count()
    };
    free.iter().copied().max_by_key(|&tile| {
        let held = alike(position.tray(), tile);
        ((held + alike(&free, tile)).min(3), held)
    })
}
