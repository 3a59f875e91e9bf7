//! The daily puzzles: a calendar, and the two puzzles and the Climb of the day that is chosen.

use super::{climb, result_line};
use crate::assets::{Art, Text};
use crate::games::{Figure, names};
use crate::rules::daily::{Date, Stage};
use crate::save::{Attempt, DailyClimb, GameName, Origin};
use crate::screen::rows::button;
use crate::screen::{Context, Form, Go, PlatformRequest, Route};
use crate::ui::{Button, Calendar, Control, Day, Row, TARGET, Tone, hud, style};

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Date),
    Play(GameName),
    Climb,
    Copy,
}

/// Holds the day that is chosen. `None` is today, whenever that is.
pub struct DailyCalendar(pub Option<Date>);

impl DailyCalendar {
    fn date(&self, context: &Context) -> Date {
        self.0.map_or(context.player.wall_clock.today, |date| {
            date.min(context.player.wall_clock.today)
        })
    }
}

fn calendar(chosen: Date, context: &Context) -> Calendar<Action> {
    let (first, today) = (chosen.first_of_month(), context.player.wall_clock.today);
    let day = |date: Date| {
        let profile = context.player.profile();
        let puzzle =
            |game, mark| (profile.progress(game).daily.on(date).is_some(), names::game(game), mark);
        let marks = [
            puzzle(GameName::Swap, Art::Jewel1),
            puzzle(GameName::Stack, Art::Face4),
            (profile.daily_climbs.on(date).is_won(), Text::DailyClimb, Art::Crown),
        ];
        let finished = marks.into_iter().filter(|(is_done, ..)| *is_done);
        let action = (date <= today).then_some(Action::Choose(date));
        let done =
            names::list(finished.clone().map(|(_, name, _)| context.ui.text(name).to_owned()));
        let done = (!done.is_empty()).then(|| context.ui.strings.about(Text::SayFinished, &done));
        let is_today = (date == today).then(|| context.ui.text(Text::SayToday).to_owned());
        Day {
            name: names::list([Some(date.to_string()), is_today, done].into_iter().flatten()),
            action,
            chosen: date == chosen,
            today: date == today,
            marks: finished.map(|(.., mark)| mark).collect(),
        }
    };
    let days = (0..first.days_in_month())
        .filter_map(|after| first.add_days(after.into()))
        .map(day)
        .collect();
    Calendar {
        name: context.ui.text(Text::SayCalendar).to_owned(),
        weekdays: context.ui.text(Text::Weekdays).to_owned(),
        first_column: first.weekday() as usize,
        days,
    }
}

impl Form for DailyCalendar {
    type Action = Action;
    const TITLE: Text = Text::Daily;

    fn name(&self) -> &'static str {
        "daily"
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let (date, today) = (self.date(context), context.player.wall_clock.today);
        let toward = |name, icon, to: Option<Date>| {
            let to = to.filter(|to| *to <= today);
            Control::Button(
                Button { dull: to.is_none(), ..hud::round_button(&context.ui, name, icon) },
                Action::Choose(to.unwrap_or(date)),
            )
        };
        let puzzle = |game, tone| {
            let days = &context.player.profile().progress(game).daily;
            let best =
                days.on(date).map(|result| Figure::of(game, result.figure).shown(1.0).to_string());
            let icon = if best.is_some() { Art::IconCheck } else { Art::IconPlay };
            let line = best
                .map_or(String::new(), |best| context.ui.strings.about(Text::Best, &best) + "\n");
            let line = line + &context.ui.strings.count(Text::DailyStreak, days.streak(today));
            let button = button(&context.ui, names::game(game), tone, icon)
                .detailed(line.replace('\n', ", "));
            (
                Control::Button(button, Action::Play(game)),
                Control::Text(line, style::BODY.sized(14.5)),
            )
        };
        let (swap, stack) =
            (puzzle(GameName::Swap, Tone::Cinnabar), puzzle(GameName::Stack, Tone::Jade));
        let is_won = context.player.profile().daily_climbs.on(date).is_won();
        let tries = climb::tries_line(date, context);
        let tries = tries.unwrap_or_else(|| context.ui.text(Text::AboutDailyClimb).to_owned());
        let icon = if is_won { Art::IconCheck } else { Art::IconClimb };
        let climb = button(&context.ui, Text::DailyClimb, Tone::Gold, icon).detailed(tries.clone());
        let copy = Button {
            dull: result_line(date, context).is_none(),
            ..button(&context.ui, Text::CopyResult, Tone::Violet, Art::IconPaste)
        };
        vec![
            Row::new(TARGET)
                .with_fixed(
                    TARGET,
                    toward(Text::EarlierMonth, Art::IconLeft, date.previous_month()),
                )
                .with(Control::Text(date.to_string(), style::bold(23.0, style::INK)))
                .with_fixed(TARGET, toward(Text::LaterMonth, Art::IconRight, date.next_month())),
            Row::new(206.0).with(Control::Calendar(calendar(date, context))),
            Row::new(54.0).with(swap.0).with(stack.0),
            Row::new(38.0).with(swap.1).with(stack.1).spoken(""),
            Row::buttons([(climb, Action::Climb)]),
            Row::new(20.0).with(Control::Text(tries, style::BODY.sized(14.5))).spoken(""),
            Row::buttons([(copy, Action::Copy)]),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        match action {
            Action::Choose(date) => self.0 = Some(date),
            Action::Play(game) => {
                let attempt = Attempt::new(game, Origin::Daily(self.date(context)));
                return Some(Go::To(Route::Start(attempt, None)));
            }
            Action::Climb => {
                let opener = DailyClimb { date: self.date(context), stage: Stage::Opener };
                let attempt = Attempt::new(GameName::Stack, Origin::DailyClimb(opener));
                return Some(Go::To(Route::Start(attempt, None)));
            }
            Action::Copy => match result_line(self.date(context), context) {
                Some(line) => context.platform.requests.push(PlatformRequest::Copy(line)),
                None => context.ui.say(Text::FinishOneFirst),
            },
        }
        None
    }
}
