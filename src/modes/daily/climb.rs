//! The daily Climb: an easy opener, and then one tower that is tried until it falls.

use crate::assets::{Strings, Text};
use crate::games::Score;
use crate::play::{GameMode, LevelSource};
use crate::rules::Label;
use crate::rules::daily::{self, Date, Stage};
use crate::rules::invitation::LevelName;
use crate::save::{Attempt, ClimbDay, DailyClimb, GameName, Help, Origin, PlayerData};
use crate::screen::{Context, Route, Standing};

fn tower(date: Date) -> Origin {
    Origin::DailyClimb(DailyClimb { date, stage: Stage::Tower })
}

/// Such as "3 tries · best 62% · Show me watched", once the tower has been tried.
pub(super) fn tries_line(date: Date, context: &Context) -> Option<String> {
    let (day, strings) = (context.player.profile().daily_climbs.on(date), &context.ui.strings);
    let options = daily::climb(date, Stage::Tower);
    let percent = day.most_cleared.saturating_mul(100) / (3 * options.kinds? * options.triples?);
    let tries = if day.is_won() { Text::WonOnTry } else { Text::TriesMade };
    let parts = [
        (day.tries > 0).then(|| strings.count(tries, day.tries)),
        (percent > 0 && !day.is_won()).then(|| strings.count(Text::BestPercent, percent)),
        day.saw_solution.then(|| strings.get(Text::WatchedShowMe).to_owned()),
    ];
    let parts = Vec::from_iter(parts.into_iter().flatten());
    (!parts.is_empty()).then(|| parts.join(" · "))
}

impl DailyClimb {
    /// What all its tries are counted under, also those after the first win.
    fn key(self) -> String {
        format!("{} climb {}", self.date, self.stage as u8)
    }

    fn day(self, player: &PlayerData) -> ClimbDay {
        player.profile().daily_climbs.on(self.date)
    }

    /// Whether tries and help count. A tower that has fallen keeps the story of its first win.
    fn is_at_stake(self, player: &PlayerData) -> bool {
        self.stage == Stage::Tower && !self.day(player).is_won()
    }

    fn raise(self, reached: ClimbDay, player: &mut PlayerData) {
        player.profile_mut().daily_climbs.raise(self.date, ClimbDay { at_tower: true, ..reached });
    }
}

impl GameMode for DailyClimb {
    fn caption(&self, strings: &Strings) -> String {
        let stage = match self.stage {
            Stage::Opener => Text::ClimbOpener,
            Stage::Tower => Text::ClimbTower,
        };
        super::dated(strings.get(stage), self.date)
    }

    fn level(&self, _context: &mut Context) -> Option<LevelSource> {
        LevelSource::stack(&daily::climb(self.date, self.stage))
    }

    fn skips_to(&self, player: &PlayerData) -> Option<Origin> {
        self.day(player).at_tower.then(|| tower(self.date))
    }

    fn retry_text(&self) -> Text {
        Text::TryAgain
    }

    fn show(&self, attempt: &Attempt, context: &mut Context) {
        if self.is_at_stake(&context.player) && !attempt.is_begun() {
            let number = self.day(&context.player).tries.saturating_add(1);
            context.ui.notify(context.ui.strings.count(Text::TowerTry, number));
        }
    }

    fn count_try(&self, player: &mut PlayerData) {
        player.profile_mut().progress_mut(GameName::Stack).tries.count(&self.key());
        if self.is_at_stake(player) {
            let tries = self.day(player).tries.saturating_add(1);
            self.raise(ClimbDay { tries, ..ClimbDay::default() }, player);
        }
    }

    fn count_loss(&self, score: Score, player: &mut PlayerData) {
        if self.is_at_stake(player) {
            let most_cleared = score.tally.try_into().unwrap_or(u32::MAX);
            self.raise(ClimbDay { most_cleared, ..ClimbDay::default() }, player);
        }
    }

    fn count_help(&self, help: Help, player: &mut PlayerData) {
        if help == Help::Solution && self.is_at_stake(player) {
            self.raise(ClimbDay { saw_solution: true, ..ClimbDay::default() }, player);
        }
    }

    fn lasting_help(&self, player: &PlayerData) -> Help {
        let has_seen = self.is_at_stake(player) && self.day(player).saw_solution;
        if has_seen { Help::Solution } else { Help::None }
    }

    fn tries_line(&self, context: &Context) -> Option<String> {
        tries_line(self.date, context).filter(|_| self.stage == Stage::Tower)
    }

    fn submit(&self, _attempt: &Attempt, score: Score, player: &mut PlayerData) -> Standing {
        let stars = if self.stage == Stage::Tower { score.stars } else { 0 };
        self.raise(ClimbDay { stars, ..ClimbDay::default() }, player);
        Standing::Unranked
    }

    fn onward(&self, _standing: Standing) -> Option<(Text, Route)> {
        let start = Route::Start(Attempt::new(GameName::Stack, tower(self.date)), None);
        (self.stage == Stage::Opener).then_some((Text::ClimbOn, start))
    }

    fn posted_name(&self, _label: &Label, strings: &Strings) -> String {
        let name = if self.stage == Stage::Tower { Text::DailyClimb } else { Text::ClimbOpener };
        format!("{} {}", strings.get(name), self.date)
    }

    fn try_number(&self, _attempt: &Attempt, player: &PlayerData) -> Option<u64> {
        Some(player.profile().progress(GameName::Stack).tries.of(&self.key()).max(1))
    }

    fn level_name(&self) -> Option<LevelName> {
        Some(LevelName::DailyClimb(self.date, self.stage))
    }
}
