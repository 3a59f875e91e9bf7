//! The daily puzzles.

pub mod calendar;
mod climb;

use crate::assets::{Strings, Text};
use crate::games::{Figure, Score, names};
use crate::play::{GameMode, LevelSource, post};
use crate::rules::Label;
use crate::rules::daily::{self, Date};
use crate::rules::invitation::{Invitation, LevelName};
use crate::save::{Attempt, DayResult, GameName, PlayerData};
use crate::screen::{Context, Standing};

pub(super) struct Daily {
    pub game: GameName,
    pub date: Date,
}

impl GameMode for Daily {
    fn caption(&self, strings: &Strings) -> String {
        dated(strings.get(Text::Daily), self.date)
    }

    fn level(&self, _context: &mut Context) -> Option<LevelSource> {
        match self.game {
            GameName::Swap => LevelSource::swap(&daily::swap(self.date)),
            GameName::Stack => LevelSource::stack(&daily::stack(self.date)),
        }
    }

    fn posted_name(&self, _label: &Label, strings: &Strings) -> String {
        format!("{} {}", strings.get(Text::Daily), self.date)
    }

    fn level_name(&self) -> Option<LevelName> {
        Some(match self.game {
            GameName::Swap => LevelName::SwapDaily(self.date),
            GameName::Stack => LevelName::StackDaily(self.date),
        })
    }

    fn count_try(&self, player: &mut PlayerData) {
        player.profile_mut().progress_mut(self.game).tries.count(&self.date.to_string());
    }

    fn try_number(&self, _attempt: &Attempt, player: &PlayerData) -> Option<u64> {
        Some(player.profile().progress(self.game).tries.of(&self.date.to_string()).max(1))
    }

    fn submit(&self, attempt: &Attempt, score: Score, player: &mut PlayerData) -> Standing {
        let clock = player.wall_clock;
        // A puzzle that was begun before midnight may be finished after it.
        let begun = attempt.id().map(|id| clock.date_of(id.0));
        let on_time = self.date == clock.today || Some(self.date) == begun;
        let result = DayResult { stars: score.stars, figure: score.figure.as_number(), on_time };
        player.profile_mut().submit_daily(self.game, self.date, result);
        Standing::Streak(player.profile().progress(self.game).daily.streak(clock.today))
    }
}

fn dated(name: &str, date: Date) -> String {
    format!("{name} · {:02}-{:02}", date.month(), date.day())
}

/// Such as "Tercet 2026-12-25 · Swap ★★☆ 412 LINK · Stack ★★★ 2:05 LINK", if any has been finished or tried.
fn result_line(date: Date, context: &Context) -> Option<String> {
    let link = |name| post::way_in(&Invitation::to(name).to_code(), context);
    let part = |game| {
        let result = context.player.profile().progress(game).daily.on(date)?;
        let stars = names::stars(result.stars);
        let link = link(Daily { game, date }.level_name()?);
        let figure = Figure::of(game, result.figure).shown(1.0);
        Some(format!(" · {} {stars} {figure} {link}", context.ui.text(names::game(game))))
    };
    let climb = climb::tries_line(date, context).map(|tries| {
        let link = link(LevelName::DailyClimb(date, daily::Stage::Opener));
        format!(" · {} {tries} {link}", context.ui.text(Text::Climb))
    });
    let parts: String = GameName::ALL.into_iter().filter_map(part).chain(climb).collect();
    (!parts.is_empty()).then(|| format!("{} {date}{parts}", context.ui.text(Text::WindowTitle)))
}
