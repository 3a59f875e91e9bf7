//! The examples that end each `--help`.

use clap::Command;

/// Each command's are those that begin with its name. The first of each is also shown overall.
const EXAMPLES: &[&str] = &[
    "play --zen --rows 8 --columns 8",
    "play --game stack --daily",
    "play my-level.toml --watch",
    "deal --game stack --mode hard --seed 7 > hard.toml",
    "deal --move-limit 30 --kinds 6",
    "deal --game stack --journey 500",
    "make heart.toml -o level.toml",
    "make boards.json --board 12 --mode hard | tercet play -",
    "puzzle --game stack --rating 1800 > puzzle.toml",
    "puzzle --game swap --rating 900 --seed 7 --json",
    "pack one.toml two.toml --title Warm-up -o pack.toml",
    "pack my-levels/ -o pack.toml",
    "replay hard.toml --json",
    "review my-game.toml",
    "review my-game.toml --json",
    "solve hard.toml",
    "solve hard.toml --budget-ms 500 --json",
    "rate hard.toml --games 1000",
    "rate hard.toml --ladder",
    "rate my-level.toml --move-limit 80 --other-seeds --details",
    "export --code",
    "export my-level.toml --code",
    "export --progress > progress.json",
    "import progress.json",
    "shot hard.toml --size 360x640 -o hard.png",
    "shot --screen settings --lang zh -o settings.png",
    "bench swap --trace swap.json",
    "bench sprites --sprites 100000 --json",
    "bench hard.toml --size 360x640",
    "bench --screen pause --shaders edited --against shaders",
    "stress --sprites 10000 --profile",
    "completions bash > ~/.local/share/bash-completion/completions/tercet",
    "completions fish > ~/.config/fish/completions/tercet.fish",
    "desktop-entry",
    "desktop-entry --remove",
];

fn of(command: &str) -> impl Iterator<Item = &'static str> {
    EXAMPLES.iter().copied().filter(move |example| example.split(' ').next() == Some(command))
}

fn listed(examples: impl Iterator<Item = &'static str>) -> String {
    examples.fold("Examples:".to_owned(), |text, example| text + "\n  tercet " + example)
}

pub fn add_to(all: Command) -> Command {
    let firsts =
        ["play", "deal", "solve", "shot", "bench"].into_iter().filter_map(|name| of(name).next());
    all.after_help(listed(firsts)).mut_subcommands(|command| {
        let examples = listed(of(command.get_name()));
        command.after_help(examples)
    })
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use super::*;
    use crate::cli::Cli;

    #[test]
    fn every_command_has_an_example_and_every_example_parses() {
        for command in Cli::command().get_subcommands() {
            assert!(of(command.get_name()).next().is_some(), "{command}");
        }
        for example in EXAMPLES {
            let words = ["tercet"]
                .into_iter()
                .chain(example.split(' ').take_while(|word| ![">", "|"].contains(word)));
            assert_eq!(Cli::try_parse_from(words).err().map(|error| error.to_string()), None);
        }
    }
}
