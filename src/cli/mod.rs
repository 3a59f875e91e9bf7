//! The command line: one file a command.

#![warn(clippy::wildcard_enum_match_arm)]

mod bench;
mod completions;
mod deal;
mod desktop_entry;
mod examples;
mod export;
mod failure;
mod import;
mod journey;
mod level;
mod make;
mod options;
mod output;
mod pack;
mod play;
mod puzzle;
mod rate;
mod replay;
mod review;
mod shot;
mod solve;
mod stress;
mod tools;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::assets::{Language, Strings};
use crate::platform::native::{join_console, warn};
use crate::theme;
use failure::Failure;
use tools::Tools;

/// Tercet (三叠): Swap, a match-3 game, and Stack, a layered tile game. With no command it opens
/// the game.
#[derive(Parser)]
#[command(name = "tercet", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Show a failure in a dialog, for a launcher that shows no output
    #[arg(long, hide = true)]
    alert: bool,
    #[command(flatten)]
    global: Global,
}

#[derive(Subcommand)]
enum Command {
    /// Open straight into a level or a custom game
    Play(play::Play),
    /// Print a new level file
    Deal(deal::Deal),
    /// Print a new rated puzzle as a level file, with its solution
    Puzzle(puzzle::Puzzle),
    /// Turn a draft, a drawing or another game's layout into a finished level file
    Make(make::Make),
    /// Put levels together as a pack, to be played one after another
    Pack(pack::Pack),
    /// Play a level file's moves and print the position
    Replay(replay::Replay),
    /// Name the turning points of a level's moves, by what the player could see
    Review(review::Review),
    /// Look for a win from a level's position
    Solve(solve::Solve),
    /// Print how often the bots win levels
    Rate(rate::Rate),
    /// Print the saved game or a level as a file or a code, or all progress
    Export(export::Export),
    /// Add exported progress to what is saved here
    Import(import::Import),
    /// Draw a screen into a PNG, with no window
    Shot(shot::Shot),
    /// Measure the renderer, with no window
    Bench(bench::Bench),
    /// Open a window full of moving sprites
    Stress(stress::Stress),
    /// Print a shell's completion script
    Completions(completions::Completions),
    /// Put the game in the desktop's menu, on Linux
    DesktopEntry(desktop_entry::DesktopEntry),
}

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
struct Global {
    /// Keep saves here, not in the system's data folder
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The game's language [default: the one chosen in Settings, or the system's]
    #[arg(long, global = true, value_name = Language::CODES, value_parser = parse_language)]
    lang: Option<Language>,
    /// Open no sound device
    #[arg(long, global = true)]
    mute: bool,
    /// Use the pictures and sounds in this folder or zip, for this run
    #[arg(long, global = true, value_name = "PATH")]
    theme: Option<PathBuf>,
    /// Print one JSON object, not text for people
    #[arg(long, global = true)]
    json: bool,
    #[command(flatten)]
    tools: Tools,
}

fn parse_language(text: &str) -> Result<Language, String> {
    Language::of_locale(text).ok_or_else(|| {
        format!("the languages are {}", Language::ALL.map(Language::code).join(", "))
    })
}

impl Global {
    /// Reads the theme if there is one, and tells the terminal what it had to skip.
    fn theme(&self) -> Result<Option<(&Path, theme::Loaded)>, Failure> {
        let Some(path) = &self.theme else { return Ok(None) };
        let loaded = theme::read_path(path).map_err(Failure::fault)?;
        theme::explain_all(&loaded.skipped, &Strings::new(Language::English)).iter().for_each(warn);
        Ok(Some((path, loaded)))
    }
}

fn definition() -> clap::Command {
    tools::hide_where_refused(examples::add_to(Cli::command()))
}

pub fn run() -> ExitCode {
    let has_console = join_console();
    let parsed =
        definition().try_get_matches().and_then(|it| Ok((Cli::from_arg_matches(&it)?, it)));
    let (Cli { command, alert, global }, matches) = match parsed {
        Ok(parsed) => parsed,
        Err(help) if !help.use_stderr() => help.exit(),
        // The error quotes the command line, so it goes out as our own errors do.
        Err(error) => {
            let message = error.to_string().trim_start_matches("error: ").trim_end().to_owned();
            return Failure::Usage(message).report(!has_console);
        }
    };
    let result = global.tools.check(matches.subcommand_name()).and_then(|()| match command {
        None => play::open(crate::screen::Route::Home, None, &global),
        Some(Command::Play(play)) => play.run(&global),
        Some(Command::Deal(deal)) => deal.run(&global),
        Some(Command::Make(make)) => make.run(&global),
        Some(Command::Puzzle(puzzle)) => puzzle.run(&global),
        Some(Command::Pack(pack)) => pack.run(&global),
        Some(Command::Replay(replay)) => replay.run(&global),
        Some(Command::Review(review)) => review.run(&global),
        Some(Command::Solve(solve)) => solve.run(&global),
        Some(Command::Rate(rate)) => rate.run(&global),
        Some(Command::Export(export)) => export.run(&global),
        Some(Command::Import(import)) => import.run(&global),
        Some(Command::Shot(shot)) => shot.run(&global),
        Some(Command::Bench(bench)) => bench.run(&global),
        Some(Command::Stress(stress)) => stress.run(&global),
        Some(Command::Completions(completions)) => completions.run(&global),
        Some(Command::DesktopEntry(entry)) => entry.run(&global),
    });
    result.map_or_else(|failure| failure.report(alert || !has_console), |()| ExitCode::SUCCESS)
}
