//! `tercet review`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::output::{self, Progress, print, spaced};
use super::{Failure, Global, level};
use crate::assets::{Language, Strings};
use crate::games::{GameRules, reasons};
use crate::play::review::verdict;
use crate::rules::review::Mistake;
use crate::rules::{Game, Job, Record};

#[derive(Args)]
pub struct Review {
    /// A level file with `played` moves, a share code, or - for standard input
    level: PathBuf,
}

impl Review {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        match level::read(&self.level)? {
            Record::Swap(game) => self.print(&game, global.json),
            Record::Stack(game) => self.print(&game, global.json),
        }
    }

    fn print<R: GameRules>(&self, game: &Game<R>, as_json: bool) -> Result<(), Failure> {
        if game.played().is_empty() {
            let name = output::name(&self.level);
            let advice = "list them in `played`, or export a game that has been played";
            return Err(Failure::Fault(format!("{name}: there are no moves to review; {advice}")));
        }
        let (mut reviewer, strings) = (R::review(game), Strings::new(Language::English));
        let report = Progress::new("reviewing", 1000).run(&mut reviewer, None);
        let report = report.unwrap_or_else(|| reviewer.finish());
        let reason = |mistake: &Mistake<_>| reasons::review(mistake.reason, &strings, (0, 0));
        if as_json {
            let mistakes = report.mistakes.iter().map(|mistake| {
                let better: Vec<_> = mistake.better.iter().map(ToString::to_string).collect();
                json!({
                    "move": mistake.keep + 1, "played": mistake.played.to_string(),
                    "better": better, "reason": reason(mistake),
                })
            });
            return print(json!({
                "mistakes": mistakes.collect::<Vec<_>>(), "unlucky": report.unlucky,
                "skipped": report.skipped, "graph": report.graph,
            }));
        }
        let mut lines = Vec::new();
        if report.skipped > 0 {
            lines.push(format!("The first {} moves are not reviewed.", report.skipped));
        }
        for mistake in &report.mistakes {
            let (number, played, better) =
                (mistake.keep + 1, &mistake.played, spaced(&mistake.better));
            lines.push(format!(
                "move {number}: played {played}, better {better}\n  {}",
                reason(mistake)
            ));
        }
        if report.mistakes.is_empty() {
            lines.push(strings.get(verdict(report.unlucky, game.status()).1).to_owned());
        }
        print(lines.join("\n"))
    }
}
