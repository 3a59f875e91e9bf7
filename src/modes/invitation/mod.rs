//! What a friend's link leads to when it names its level or holds a challenge.
//!
//! `opening` finds the level, `card` shows the result to beat, and `versus` both results.

pub mod card;
pub mod opening;
mod table;
pub mod versus;

use super::journey::JourneyLevel;
use crate::assets::{Place, Strings, Text};
use crate::games::Score;
use crate::play::{GameMode, LevelSource, label};
use crate::rules::Label;
use crate::rules::invitation::{Challenge, Invitation, LevelName};
use crate::save::{Attempt, DailyClimb, GameName, Help, Origin, PlayerData};
use crate::screen::{Context, Standing};

/// The game and the origin that a name stands for, if this release has that level.
fn origin_of(name: &LevelName) -> Option<(GameName, Origin)> {
    let journey = |game, name| Some((game, JourneyLevel::named(game, name)?.origin()));
    match name {
        &LevelName::SwapDaily(date) => Some((GameName::Swap, Origin::Daily(date))),
        &LevelName::StackDaily(date) => Some((GameName::Stack, Origin::Daily(date))),
        &LevelName::DailyClimb(date, stage) => {
            Some((GameName::Stack, Origin::DailyClimb(DailyClimb { date, stage })))
        }
        LevelName::SwapJourney(name) => journey(GameName::Swap, name),
        LevelName::StackJourney(name) => journey(GameName::Stack, name),
    }
}

/// A challenge, or a named level that the player has not reached. Every try has the same luck.
pub(super) struct Invited {
    invitation: Invitation,
    /// The mode that a named level belongs to.
    host: Option<Box<dyn GameMode>>,
}

impl Invited {
    pub fn of(code: &str) -> Option<Self> {
        let invitation = Invitation::from_code(code).ok()?;
        let origin = invitation.name().and_then(origin_of);
        Some(Self { invitation, host: origin.map(|(game, origin)| super::of(game, &origin)) })
    }

    /// The mode that the game counts for, if any.
    fn reached(&self, player: &PlayerData) -> Option<&dyn GameMode> {
        self.host.as_deref().filter(|host| host.is_reached(player))
    }
}

impl GameMode for Invited {
    fn caption(&self, strings: &Strings) -> String {
        let plain = || strings.get(Text::Challenge).to_owned();
        self.host.as_ref().map_or_else(plain, |host| host.caption(strings))
    }

    fn caption_of(&self, label: &Label, strings: &Strings) -> String {
        let title = label::caption(label).filter(|_| self.host.is_none());
        title.unwrap_or_else(|| self.caption(strings))
    }

    fn level(&self, _context: &mut Context) -> Option<LevelSource> {
        None
    }

    fn place(&self) -> Option<Place> {
        self.host.as_ref()?.place()
    }

    /// The same luck comes again, so a solution that has been seen counts even after a win.
    fn next_try(&self, attempt: &Attempt, _score: Score) -> Attempt {
        let mut next = attempt.retried();
        if attempt.help == Help::Solution {
            next.help = Help::Solution;
        }
        next
    }

    fn count_try(&self, player: &mut PlayerData) {
        if let Some(host) = self.reached(player) {
            host.count_try(player);
        }
    }

    fn count_loss(&self, score: Score, player: &mut PlayerData) {
        if let Some(host) = self.reached(player) {
            host.count_loss(score, player);
        }
    }

    fn count_help(&self, help: Help, player: &mut PlayerData) {
        if let Some(host) = self.reached(player) {
            host.count_help(help, player);
        }
    }

    fn lasting_help(&self, player: &PlayerData) -> Help {
        self.reached(player).map_or(Help::None, |host| host.lasting_help(player))
    }

    fn submit(&self, attempt: &Attempt, score: Score, player: &mut PlayerData) -> Standing {
        self.reached(player).map_or(Standing::Unranked, |host| host.submit(attempt, score, player))
    }

    fn posted_name(&self, label: &Label, strings: &Strings) -> String {
        let plain = || self.caption_of(label, strings);
        self.host.as_ref().map_or_else(plain, |host| host.posted_name(label, strings))
    }

    fn try_number(&self, attempt: &Attempt, player: &PlayerData) -> Option<u64> {
        let own = Some(u64::from(attempt.earlier_tries) + 1);
        self.reached(player).map_or(own, |host| host.try_number(attempt, player))
    }

    fn level_name(&self) -> Option<LevelName> {
        self.invitation.name().cloned()
    }

    fn challenge(&self) -> Option<&Challenge> {
        self.invitation.challenge.as_ref()
    }
}
