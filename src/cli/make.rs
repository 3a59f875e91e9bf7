//! `tercet make`.

use std::fs;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::output::{self, Progress, print};
use super::rate::share;
use super::{Failure, Global, level};
use crate::platform::native::warn;
use crate::rules::make::{DifficultyRater, Draft, Made, Maker, Note, Verdict};
use crate::rules::{Job, MAX_SEED, Mode, OptionError, Record, stack, swap};

/// The most games that the casual and the skilled bot play, for their rates.
const GAMES: [u32; 2] = [1000, 100];
/// On a wide layout the skilled bot thinks so long that its games are cut short after these steps.
const RATING_STEPS: u32 = 1_000_000;
const FEWEST_GAMES: u32 = 3;

#[derive(Args)]
pub struct Make {
    /// A draft, a drawing, a layout of Sheep a Sheep, KMahjongg, Kyodai or mah, or - for standard input
    file: PathBuf,
    /// Which of the file's boards to take, from 1 [default: the first]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    board: Option<u32>,
    /// How hard to make what is left open: easy, normal, hard or expert [default: normal]
    #[arg(long)]
    mode: Option<Mode>,
    /// Another seed gives another deal [default: the draft's own, or 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Search for a solution for about this long
    #[arg(long, value_name = "N", default_value_t = 10_000, allow_negative_numbers = true)]
    budget_ms: u64,
    /// Write the level here, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// How one bot fared.
#[derive(Clone, Copy)]
struct Wins {
    wins: u32,
    games: u32,
}

impl Make {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let draft = self.read()?;
        if let Some(path) = &self.output {
            // A slip of the hand must lose no draft or drawing.
            output::may_replace(path, "finished level", |bytes| Record::read(bytes).is_ok())?;
        }
        let idea = draft.idea().replace(char::is_control, " ");
        let mut maker = Maker::new(draft);
        let made =
            Progress::new("making", 1000).run(&mut maker, None).unwrap_or_else(|| maker.finish());
        let comment = if idea.is_empty() { idea } else { format!("# {idea}\n") };
        let level = comment + &made.record.to_toml();
        if let Some(path) = &self.output {
            let fault = |error| Failure::Fault(format!("{}: {error}", output::name(path)));
            fs::write(path, &level).map_err(fault)?;
        } else if !global.json {
            print(level.trim_end())?;
        }

        tell_notes(&made);
        let bots = (made.verdict != Verdict::NoGoal).then(|| rate(&made.record));
        let difficulty = bots.and_then(|_| difficulty(&made.record));
        if !global.json {
            let figure = difficulty.map(|figure| format!("; the difficulty is {figure} of 100"));
            warn(summary(&made, bots) + &figure.unwrap_or_default());
            return Ok(());
        }
        if matches!(made.verdict, Verdict::Unwinnable | Verdict::Unknown) {
            warn(in_words(&made));
        }
        let [casual, skilled] = [0, 1].map(|bot| bots.map(|bots| bots[bot]));
        let rate = |bot: Option<Wins>| bot.map(|bot| share(bot.wins, bot.games));
        let verdict = match made.verdict {
            Verdict::Winnable => Some("winnable"),
            Verdict::Unwinnable => Some("unwinnable"),
            Verdict::Unknown => Some("unknown"),
            Verdict::NoGoal => None,
        };
        print(json!({
            "level": level, "verdict": verdict, "casual": rate(casual), "skilled": rate(skilled),
            "casual_games": casual.map(|bot| bot.games), "skilled_games": skilled.map(|bot| bot.games),
            "difficulty": difficulty,
            "notes": Vec::from_iter(made.notes.iter().map(Note::to_string)),
        }))
    }

    fn read(&self) -> Result<Draft, Failure> {
        let seed =
            self.seed.map(|seed| OptionError::check("seed", seed, 0..=MAX_SEED)).transpose()?;
        let mut draft = level::read_level(&self.file, |bytes| {
            Ok(match self.board {
                Some(number) => Draft::read_board(bytes, number as usize),
                None => Draft::read(bytes),
            }?)
        })?;
        if let Some(mode) = self.mode {
            draft = draft.with_mode(mode);
        }
        if let Some(seed) = seed {
            draft = draft.with_seed(seed);
        }
        Ok(draft.with_search_limit(self.budget_ms.saturating_mul(1000)))
    }
}

pub fn tell_notes(made: &Made) {
    for note in &made.notes {
        let is_choice = matches!(note, Note::FirstOfBoards(_));
        warn(format_args!(
            "{note}{}",
            if is_choice { "; `make --board N` takes another" } else { "" }
        ));
    }
}

fn rate(record: &Record) -> [Wins; 2] {
    let progress = Progress::new("rating", 2000);
    [0, 1].map(|bot| match record {
        Record::Swap(game) => {
            let mut rater = swap::Rater::new(
                game.level(),
                [swap::Bot::Casual, swap::Bot::Skilled][bot],
                GAMES[bot],
            );
            let rating = progress.run(&mut rater, None).unwrap_or_default();
            Wins { wins: rating.wins(), games: rating.games() }
        }
        Record::Stack(game) => {
            let mut rater = stack::Rater::new(
                game.level(),
                [stack::Bot::Casual, stack::Bot::Skilled][bot],
                GAMES[bot],
                0,
            );
            rater.step(RATING_STEPS);
            while rater.so_far().games < FEWEST_GAMES {
                rater.step(1);
            }
            progress.advance(1000);
            Wins { wins: rater.so_far().wins, games: rater.so_far().games }
        }
    })
}

/// The figure that the editor shows.
fn difficulty(record: &Record) -> Option<u8> {
    let mut rater = DifficultyRater::new(record);
    Progress::new("ranking", 1000).run(&mut rater, None).map(|difficulty| difficulty.figure())
}

fn in_words(made: &Made) -> &'static str {
    match (made.verdict, &made.record) {
        (Verdict::Winnable, _) => "winnable",
        (Verdict::Unwinnable, Record::Swap(_)) => {
            "unwinnable: no moves meet the goals, so the level has no solution"
        }
        (Verdict::Unwinnable, Record::Stack(_)) => {
            "unwinnable without tools, so the level has no solution"
        }
        (Verdict::Unknown, _) => {
            "not proved: the search found no win, so the level has no solution"
        }
        (Verdict::NoGoal, _) => {
            "played for points: it has no `goals`, so there is nothing to prove"
        }
    }
}

fn summary(made: &Made, bots: Option<[Wins; 2]>) -> String {
    let Some([casual, skilled]) = bots else { return in_words(made).to_owned() };
    let size = match &made.record {
        Record::Stack(game) => format!("{} tiles", game.level().tiles().len()),
        Record::Swap(game) => format!("{} moves", game.position().moves_left().unwrap_or(0)),
    };
    let [casual, skilled] =
        [casual, skilled].map(|Wins { wins, games }| format!("{wins} of {games}"));
    format!(
        "{}; with {size}, the casual bot wins {casual} games and the skilled bot {skilled}",
        in_words(made)
    )
}
