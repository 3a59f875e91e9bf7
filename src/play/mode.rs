//! What the play screen asks of a mode.

use crate::assets::{Art, Place, Strings, Text};
use crate::games::{Effort, Figure, Score};
use crate::rules::invitation::{Challenge, LevelName};
use crate::rules::{Game, Label, Record, stack, swap};
use crate::save::{Attempt, Contest, Help, Origin, PlayerData};
use crate::screen::{Context, Route, Standing};

/// Says, for one [`Origin`]: which level, what a retry is, what comes next, and what a result earns.
pub trait GameMode {
    /// Such as "Timed · Normal" or "Level 12".
    fn caption(&self, strings: &Strings) -> String;

    /// The caption of a level that is at hand, and so may go by its own title.
    fn caption_of(&self, _label: &Label, strings: &Strings) -> String {
        self.caption(strings)
    }

    /// The level of a new attempt, if the mode can make one.
    fn level(&self, context: &mut Context) -> Option<LevelSource>;

    /// Where a player who comes in from outside starts, if that is past this level.
    fn skips_to(&self, _player: &PlayerData) -> Option<Origin> {
        None
    }

    /// Where it is played, if not in the night market.
    fn place(&self) -> Option<Place> {
        None
    }

    /// The record that a result may set.
    fn contest(&self) -> Option<Contest> {
        None
    }

    fn earlier(&self) -> Effort {
        Effort::default()
    }

    /// The stage that a win leads on to, and its number.
    fn next_stage(&self, _score: Score) -> Option<(Origin, u64)> {
        None
    }

    /// Whether the attempt goes on after a loss that nothing can rescue.
    fn outlasts_a_loss(&self) -> bool {
        false
    }

    /// The attempt that starts this level over. A hint counts only against its own try, but a
    /// solution that has been shown counts until the level is won.
    fn next_try(&self, attempt: &Attempt, score: Score) -> Attempt {
        let mut next = attempt.retried();
        if attempt.help == Help::Solution && score.stars == 0 {
            next.help = Help::Solution;
        }
        next
    }

    /// The level that the next try plays. With `None` it gets a new deal.
    fn retry_level(&self, last: &Record, _score: Score) -> Option<Record> {
        Some(last.without_moves())
    }

    /// Whether a new try of this level gets other refills, which are proved before it is dealt.
    fn reseeds(&self, _level: &swap::Level, _player: &PlayerData) -> bool {
        false
    }

    fn retry_text(&self) -> Text {
        Text::Retry
    }

    /// Called at an attempt's first move.
    fn count_try(&self, _player: &mut PlayerData) {}

    /// Called at each loss, which a tool may yet turn.
    fn count_loss(&self, _score: Score, _player: &mut PlayerData) {}

    /// Called when the coach has given more away than before.
    fn count_help(&self, _help: Help, _player: &mut PlayerData) {}

    /// Help that counts against every try, also one that starts afresh from a menu.
    fn lasting_help(&self, _player: &PlayerData) -> Help {
        Help::None
    }

    /// A line about the player's tries, for a mode that is about how many they take.
    fn tries_line(&self, _context: &Context) -> Option<String> {
        None
    }

    /// Enters a result that is no loss, and says how it stands.
    fn submit(&self, _attempt: &Attempt, score: Score, player: &mut PlayerData) -> Standing {
        let contest = match self.contest() {
            _ if !score.is_ranked => return Standing::Assisted,
            Some(contest) => contest,
            None => return Standing::Unranked,
        };
        let profile = player.profile_mut();
        let (is_best, best) = match score.figure {
            Figure::Score(points) => (
                profile.submit_score(contest, points),
                profile.best_score(contest).map(Figure::Score),
            ),
            Figure::Time(time) => {
                (profile.submit_time(contest, time), profile.best_time(contest).map(Figure::Time))
            }
        };
        if is_best { Standing::NewBest } else { best.map_or(Standing::Unranked, Standing::Best) }
    }

    fn exit(&self, _standing: Standing) -> Exit {
        Exit { name: Text::Home, icon: Art::IconHome, route: Route::Home }
    }

    /// The result's main button, if that is not Play again.
    fn onward(&self, _standing: Standing) -> Option<(Text, Route)> {
        None
    }

    /// What a posted result calls the level, for someone who has not seen the game.
    fn posted_name(&self, label: &Label, strings: &Strings) -> String {
        self.caption_of(label, strings)
    }

    /// Which try at the level this is, from 1, if that is known.
    fn try_number(&self, attempt: &Attempt, _player: &PlayerData) -> Option<u64> {
        Some(u64::from(attempt.earlier_tries) + 1)
    }

    /// What a link calls the level, if every copy of the game has it. Otherwise a link holds it.
    fn level_name(&self) -> Option<LevelName> {
        None
    }

    /// Whether the player could have come to the level without a link. Only then does a game of it
    /// that a link began count for this mode.
    fn is_reached(&self, _player: &PlayerData) -> bool {
        true
    }

    /// The friend's game that is to be beaten.
    fn challenge(&self) -> Option<&Challenge> {
        None
    }

    /// A test play is not saved, and counts for nothing.
    fn is_trial(&self) -> bool {
        false
    }

    /// A puzzle has no clock, help, score or statistics, and ends when [`decide`](Self::decide) says.
    fn is_puzzle(&self) -> bool {
        false
    }

    /// If a puzzle is now solved or failed, enters that and gives the popup that ends it.
    fn decide(
        &self,
        _attempt: &Attempt,
        _record: &Record,
        _player: &mut PlayerData,
    ) -> Option<Route> {
        None
    }

    /// Called as a game that is to be played comes on screen.
    fn show(&self, _attempt: &Attempt, _context: &mut Context) {}

    /// Does a frame's share of making the level that comes next. Called while the board is at rest.
    fn make_ahead(&self, _context: &mut Context) {}
}

/// The button that leaves a game.
pub struct Exit {
    pub name: Text,
    pub icon: Art,
    pub route: Route,
}

pub enum LevelSource {
    Ready(Box<Record>),
    /// It takes long enough to need a screen of its own.
    Dealer(Box<stack::Dealer>),
}

impl LevelSource {
    pub fn swap(options: &swap::Options) -> Option<Self> {
        Some(Self::Ready(Box::new(Record::Swap(Game::new(options.deal().ok()?)))))
    }

    pub fn stack(options: &stack::Options) -> Option<Self> {
        Some(Self::Dealer(Box::new(stack::Dealer::new(options).ok()?)))
    }
}
