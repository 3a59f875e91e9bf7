//! The end of a challenge: both results, the friend's replay, and Send back.

use std::cmp::Ordering;

use super::table::{self, Column};
use crate::assets::{Art, Music, Sfx, Text};
use crate::games::Effort;
use crate::play::post::{Report, level_title};
use crate::play::{GameMode, Retry};
use crate::rules::Record;
use crate::save::{Attempt, Help};
use crate::screen::{Context, Duel, Form, Go, Route, Standing, Viewing, rows};
use crate::ui::{Row, Tone, style};

#[derive(Clone, Copy)]
pub enum Action {
    SendBack,
    Watch,
    Again,
    Review,
    Home,
}

pub struct Versus {
    duel: Duel,
    mode: Box<dyn GameMode>,
    senders: Record,
    own: Report,
    friends: Report,
    has_sounded: bool,
}

impl Versus {
    pub fn new(duel: Duel, mode: Box<dyn GameMode>, context: &Context) -> Option<Self> {
        let challenge = mode.challenge()?;
        let senders = challenge.game(&duel.record).ok()?;
        let friends = Report::of_sender(challenge, &senders);
        let try_number = mode.try_number(&duel.attempt, &context.player);
        let own = Report::new(&duel.record, Effort::default(), duel.attempt.help, try_number);
        Some(Self { has_sounded: duel.has_watched, duel, mode, senders, own, friends })
    }

    /// The attempt that the next try follows. A friend's win is as good a guide as Show me.
    fn last_try(&self) -> Attempt {
        let mut attempt = self.duel.attempt.clone();
        if self.duel.has_watched && !self.friends.is_lost() {
            attempt.help = Help::Solution;
        }
        attempt
    }

    fn back_here(&self) -> Route {
        Route::Versus(Box::new(self.duel.clone()))
    }

    fn watch(&mut self, context: &mut Context) -> Route {
        self.duel.has_watched = true;
        if !self.friends.is_lost() {
            context.ui.say(Text::WatchingCounts);
            self.mode.count_help(Help::Solution, &mut context.player);
        }
        // Try it takes over the friend's moves, which is help even where they lose.
        let mut attempt = self.mode.next_try(&self.last_try(), self.own.score);
        attempt.help = attempt.help.max(Help::Coach);
        let (record, back) = (self.senders.clone(), Some(self.back_here()));
        Route::Replay(Box::new(Viewing { record, attempt, back }))
    }
}

impl Form for Versus {
    type Action = Action;
    const TITLE: Text = Text::Tied;
    const CLOSES: bool = false;

    fn name(&self) -> &'static str {
        "versus"
    }

    fn back(&self) -> Option<Action> {
        Some(Action::Home)
    }

    fn title(&self, context: &Context) -> String {
        let text = match self.own.against(&self.friends) {
            Ordering::Greater => Text::YouWin,
            Ordering::Equal => Self::TITLE,
            Ordering::Less => Text::FriendWins,
        };
        context.ui.text(text).to_owned()
    }

    fn work(&mut self, context: &mut Context) -> bool {
        if !std::mem::replace(&mut self.has_sounded, true) {
            context.ui.play_music(Music::Home);
            let is_beaten = self.own.against(&self.friends).is_lt();
            context.ui.play(if is_beaten { Sfx::Lose } else { Sfx::Win });
        }
        false
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (ui, order) = (&context.ui, self.own.against(&self.friends));
        let column = |heading, report, is_claimed, is_winner| Column {
            heading,
            report,
            is_claimed,
            is_winner,
        };
        let columns = vec![
            column(Text::You, self.own, false, order.is_gt()),
            column(Text::Friend, self.friends, true, order.is_lt()),
        ];
        let mut all = Vec::from(table::rows(columns, ui));
        let title = level_title(self.mode.as_ref(), &self.duel.record, &ui.strings);
        all.push(Row::text(26.0, title, style::bold(19.0, style::CINNABAR)));
        let earned = match self.duel.standing {
            Standing::Streak(days) => Some(ui.strings.count(Text::DailyStreak, days)),
            Standing::FirstWin(Some(next)) => Some(ui.strings.count(Text::LevelUnlocked, next)),
            _ => None,
        };
        all.extend(earned.map(|text| Row::text(20.0, text, style::BODY.sized(16.0)).joined()));
        let button = |text, tone, icon, action| (rows::button(ui, text, tone, icon), action);
        let tile = |text, icon, action| (rows::tile(ui, text, icon), action);
        all.extend([
            Row::buttons([button(Text::SendBack, Tone::Primary, Art::IconShare, Action::SendBack)])
                .tall(58.0),
            Row::buttons([button(Text::WatchFriend, Tone::Gold, Art::IconShow, Action::Watch)]),
            Row::buttons([
                tile(Text::Home, Art::IconHome, Action::Home),
                tile(Text::TryAgain, Art::IconRestart, Action::Again),
                tile(Text::Review, Art::IconSearch, Action::Review),
            ])
            .tall(62.0),
        ]);
        all
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let (record, score) = (Box::new(self.duel.record.clone()), self.own.score);
        Some(Go::To(match action {
            Action::SendBack => {
                return Some(Go::Open(Route::ShareResult(self.duel.attempt.clone(), record)));
            }
            Action::Watch => self.watch(context),
            Action::Again => Retry { attempt: &self.last_try(), record: &record, score }
                .same_level(self.mode.as_ref(), &mut context.player),
            Action::Review => {
                let next = self.mode.next_try(&self.last_try(), score);
                Route::Review(next, record, Box::new(self.back_here()))
            }
            Action::Home => Route::Home,
        }))
    }
}
