//! Achievements: what earns each one, and entering and announcing those that are new.

mod list;
mod saved;
mod stack;
mod swap;

pub use list::ACHIEVEMENTS;

use crate::assets::{Art, Sfx, Text};
use crate::rules::stack::Stack;
use crate::rules::swap::{Swap, Way};
use crate::rules::{Game, Record, Rules, Status};
use crate::save::{Attempt, Help, Origin, PlayerData};
use crate::screen::Context;

/// More than these at once are announced as a count.
const MOST_NAMED: usize = 2;

pub struct Achievement {
    /// What the save calls it.
    pub id: &'static str,
    pub name: Text,
    pub task: Text,
    pub emblem: Art,
    test: Test,
}

enum Test {
    Swap(fn(&Replayed<Swap>) -> bool),
    Stack(fn(&Replayed<Stack>) -> bool),
    /// The save alone proves it, so one from before there were achievements does too.
    Saved(fn(&PlayerData) -> bool),
}

impl Achievement {
    pub fn is_earned(&self, player: &PlayerData) -> bool {
        player.profile().achievements.contains(self.id)
            || matches!(self.test, Test::Saved(is_proved) if is_proved(player))
    }
}

/// A game with the events of each of its moves, and the position that the move left.
struct Replayed<'a, R: Rules> {
    game: &'a Game<R>,
    moves: Vec<(Vec<R::Event>, R)>,
}

impl<'a, R: Rules> Replayed<'a, R> {
    fn new(game: &'a Game<R>) -> Self {
        let mut again = Game::<R>::new(game.level().clone());
        let replay =
            |played: &R::Move| Some((again.apply(played.clone()).ok()?, again.position().clone()));
        Self { game, moves: game.played().iter().map_while(replay).collect() }
    }

    fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }
}

/// Whether skill is what a game shows: the level is not the player's own choice of board, and
/// neither the coach nor free undos have played it.
fn is_fair(attempt: &Attempt, record: &Record) -> bool {
    let is_ours = match &attempt.origin {
        Origin::Swap(deal) => deal.custom.is_none(),
        Origin::Stack(deal) => deal.custom.is_none(),
        Origin::Climb(_) | Origin::DailyClimb(_) | Origin::Daily(_) => true,
        Origin::Journey(_) | Origin::Road(_) => true,
        Origin::Puzzle(_) | Origin::Pack(_) | Origin::File(_) => false,
        Origin::Invited(_) | Origin::Trial(_) | Origin::Unknown(_) => false,
    };
    let undoes_freely = match record {
        Record::Swap(game) => game.level().way() == Way::Zen,
        Record::Stack(game) => game.level().relaxed(),
    };
    is_ours && !undoes_freely && attempt.help == Help::None
}

/// The achievements that the moves of a game earn.
pub fn earned_in(attempt: &Attempt, record: &Record) -> Vec<&'static Achievement> {
    let (swap, stack) = match record {
        _ if !is_fair(attempt, record) => return Vec::new(),
        Record::Swap(game) => (Some(Replayed::new(game)), None),
        Record::Stack(game) => (None, Some(Replayed::new(game))),
    };
    let is_passed = |achievement: &&Achievement| match achievement.test {
        Test::Swap(test) => swap.as_ref().is_some_and(test),
        Test::Stack(test) => stack.as_ref().is_some_and(test),
        Test::Saved(_) => false,
    };
    ACHIEVEMENTS.iter().filter(is_passed).collect()
}

/// Enters and announces whichever are new of `earned` and of those that the save now proves.
pub fn award(mut earned: Vec<&'static Achievement>, context: &mut Context) {
    let Context { player, ui, .. } = context;
    earned.extend(ACHIEVEMENTS.iter().filter(|achievement| achievement.is_earned(player)));
    earned.retain(|achievement| !player.profile().achievements.contains(achievement.id));
    let Some(first) = earned.first() else { return };
    player.profile_mut().achievements.extend(earned.iter().map(|it| it.id.to_owned()));
    ui.play(Sfx::Achievement);
    if earned.len() > MOST_NAMED {
        let text = ui.strings.count(Text::AchievementsEarned, earned.len() as u64);
        return ui.notify_with_badge(text, first.emblem);
    }
    for achievement in earned {
        let text = ui.strings.about(Text::AchievementEarned, ui.text(achievement.name));
        ui.notify_with_badge(text, achievement.emblem);
    }
}
