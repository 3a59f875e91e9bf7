//! The popup that ends a puzzle: its lantern lights or goes out, and the rating counts to its new
//! value.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::lantern::Lantern;
use super::mistake::MistakeSearch;
use super::{series, try_again};
use crate::assets::{Art, Bundle, Sfx, Text};
use crate::engine::anim::{Ease, progress, scatter};
use crate::engine::audio::Playback;
use crate::engine::gfx::{Placement, Rect, Transform};
use crate::games::names;
use crate::play::SLICE;
use crate::rules::{Record, Status};
use crate::save::{Attempt, GameName, PuzzleEffect, PuzzleResult, Series, Stake};
use crate::screen::{Context, Form, Go, Route, rows};
use crate::ui::rabbit::Rabbit;
use crate::ui::{Canvas, Row, Tone, UiContext, ornament, style};

// Seconds after the popup opens.
const LIGHTING: f32 = 0.3;
const COUNT_STARTS: f32 = 0.55;
const COUNTING: f32 = 0.7;
/// How many ticks are heard as a rating counts.
const TICKS: u32 = 10;

#[derive(Clone, Copy)]
pub enum Action {
    Next,
    TryAgain,
    Answer,
    Share,
    Exit,
}

pub struct PuzzleEnding {
    attempt: Attempt,
    record: Record,
    result: PuzzleResult,
    opened: Duration,
    /// How many of its sounds have been played: the lantern's, and then the ticks.
    sounds: u32,
    mistake: Option<MistakeSearch>,
}

impl PuzzleEnding {
    pub fn new(attempt: Attempt, record: Record, result: PuzzleResult, context: &Context) -> Self {
        let is_level = attempt.origin.puzzle().is_some_and(|it| it.turning_point.is_none());
        let mistake = (is_level && !result.is_solved).then(|| MistakeSearch::new(&record));
        Self { attempt, record, result, opened: context.ui.now, sounds: 0, mistake }
    }

    /// The main button: on with the series, to another missed puzzle, or to a rated one.
    fn next(&self, context: &Context) -> (Text, Route) {
        let (game, puzzle) = (self.attempt.game, self.attempt.origin.puzzle());
        let mut missed = context.player.profile().progress(game).puzzles.missed.iter();
        let other = missed.find(|it| Some(it.puzzle.level) != puzzle.map(|own| own.level));
        let of = |series| Route::NextPuzzle(game, series);
        match (puzzle.map(|puzzle| puzzle.stake), other) {
            (Some(Stake::Streak { .. }), _) if self.result.is_solved => {
                (Text::NextPuzzle, of(Series::Streak))
            }
            (Some(Stake::Streak { .. }), _) => (Text::NewStreak, of(Series::Streak)),
            (Some(Stake::Rating { .. }), _) => (Text::NextPuzzle, of(Series::Rated)),
            (Some(Stake::Retry), Some(other)) => {
                (Text::NextMissed, series::retry(game, other, context))
            }
            _ => (Text::RatedPuzzle, of(Series::Rated)),
        }
    }

    /// Why the puzzle was failed, or what was solved.
    fn reason(&self, ui: &UiContext) -> String {
        let Some(rating) = self.attempt.origin.puzzle().and_then(|puzzle| puzzle.rating) else {
            let text = if self.result.is_solved { Text::FoundBetter } else { Text::BetterWasThere };
            return ui.text(text).to_owned();
        };
        let (text, count) = match &self.record {
            _ if self.result.is_solved => (Text::SolvedRated, rating.into()),
            Record::Stack(game) if game.status() == Status::Lost => {
                let text =
                    if game.position().is_stuck() { Text::GotStuck } else { Text::TrayFilled };
                (text, game.position().tiles_left() as u64)
            }
            Record::Swap(game) if game.position().is_burnt_out() => (Text::BurntOut, 0),
            Record::Swap(game) if game.status() == Status::Lost => {
                let (position, is_stuck) = (game.position(), game.position().is_stuck());
                let left = position.board().iter().count() as u64;
                match is_stuck && position.moves_left() != Some(0) {
                    _ if left == 0 => (Text::GoalsNotMet, 0),
                    true => (Text::NoSwapLeft, left),
                    false => (Text::MovesRanOut, left),
                }
            }
            Record::Swap(_) | Record::Stack(_) => (Text::GaveUpRated, rating.into()),
        };
        ui.strings.count(text, count)
    }

    fn picture(&self, ui: &UiContext) -> Row<Action> {
        let (game, result, opened) = (self.attempt.game, self.result, self.opened);
        let words = match result.effect {
            PuzzleEffect::Rating { before, after } => {
                let [before, after] = [before, after].map(|points| points.to_string());
                ui.strings.fill(Text::SayRatingChange, &[("from", &before), ("to", &after)])
            }
            PuzzleEffect::Streak { solved, is_best } => {
                let best = if is_best { ui.text(Text::NewBest) } else { "" };
                names::list([names::pair(Text::Streak, solved, ui), best.to_owned()])
            }
            PuzzleEffect::Nothing => ui.text(Text::Unrated).to_owned(),
        };
        let draw = move |canvas: &mut Canvas, rect| {
            draw_picture(canvas, rect, game, result, canvas.now.saturating_sub(opened));
        };
        Row::drawing(168.0, draw).spoken(words)
    }

    fn play_sounds(&mut self, ui: &mut UiContext) {
        let (age, is_solved) = (ui.now.saturating_sub(self.opened), self.result.is_solved);
        let has_ticks = matches!(self.result.effect, PuzzleEffect::Rating { .. });
        let ticks =
            (progress(age, COUNT_STARTS, COUNTING) * TICKS as f32) as u32 * u32::from(has_ticks);
        let due = u32::from(age.as_secs_f32() >= LIGHTING) + ticks;
        match std::mem::replace(&mut self.sounds, due) {
            played if played == due => {}
            0 => ui.play(if is_solved { Sfx::LanternLit } else { Sfx::LanternOut }),
            _ => {
                // The ticks climb or fall with the rating.
                let pitch = 1.0 + ticks as f32 * if is_solved { 0.05 } else { -0.035 };
                ui.play_with(Sfx::Count, Playback { pitch, ..Playback::default() });
            }
        }
    }
}

fn draw_picture(
    canvas: &mut Canvas,
    rect: Rect,
    game: GameName,
    result: PuzzleResult,
    age: Duration,
) {
    ornament::well(canvas, rect);
    let (PuzzleResult { is_solved, effect }, vigour) = (result, canvas.comfort.vigour());
    let rabbit = if is_solved { Rabbit::joyful() } else { Rabbit::worried() };
    rabbit.draw(canvas, rect.at(0.78, 0.95), 0.62 * rect.height());

    let (lit, settled) = (progress(age, LIGHTING, 0.25), progress(age, LIGHTING, 1.6));
    let flare = vigour * lit * (1.0 - settled);
    let light = if is_solved { lit + flare } else { 1.0 - lit };
    let swing = if is_solved { 0.3 } else { -0.14 } * lit * (1.0 - Ease::ElasticOut.at(settled));
    let (lantern, hook) = (Lantern { game, light, swing }, rect.at(0.3, 0.0) + Vec2::Y * 3.0);
    let (height, strings) = (rect.height() - 8.0, canvas.strings);
    let counted = Ease::QuadOut.at(progress(age, COUNT_STARTS, COUNTING));
    let news =
        Transform::new(rect.at(0.76, 0.17), 1.0 + vigour * (Ease::BackOut.at(counted) - 1.0));
    let tell = |canvas: &mut Canvas, words: std::fmt::Arguments, size| {
        let colours =
            if is_solved { [style::IVORY, style::MINT] } else { [style::IVORY, style::CORAL] };
        let letters = style::heading(size, style::NIGHT).filled(colours[0], colours[1]);
        canvas.faded_within(news, 2.0 * counted, |canvas| {
            canvas.value(words, Vec2::ZERO, 116.0, &letters)
        });
    };
    match effect {
        PuzzleEffect::Rating { before, after } => {
            let change = i32::from(after) - i32::from(before);
            let shown = i32::from(before) + (change as f32 * counted).round() as i32;
            lantern.draw(canvas, hook, height, strings.get(Text::Rating), &shown);
            let sign = if is_solved { '+' } else { '−' };
            tell(canvas, format_args!("{sign}{}", change.abs()), 36.0);
        }
        PuzzleEffect::Streak { solved, is_best } => {
            let shown = solved.saturating_sub((is_solved && lit < 0.5).into());
            lantern.draw(canvas, hook, height, strings.get(Text::Streak), &shown);
            let text = match (is_solved, is_best) {
                (true, true) => Text::NewBest,
                (true, false) => Text::KeepGoing,
                (false, _) => Text::StreakOver,
            };
            tell(canvas, format_args!("{}", strings.get(text)), 21.0);
        }
        PuzzleEffect::Nothing => {
            lantern.draw_marked(
                canvas,
                hook,
                height,
                if is_solved { Art::IconCheck } else { Art::IconClose },
            );
            tell(canvas, format_args!("{}", strings.get(Text::Unrated)), 21.0);
        }
    }
    draw_sparks(canvas, hook + Vec2::Y * 0.42 * height, is_solved, age);
}

/// Stars fly from a lantern that lights, and smoke rises from one that goes out.
fn draw_sparks(canvas: &mut Canvas, centre: Vec2, is_lit: bool, age: Duration) {
    let part = progress(age, LIGHTING, 1.1);
    if part <= 0.0 || part >= 1.0 || canvas.comfort.reduced_motion {
        return;
    }
    for index in 0..12 {
        let (far, size) =
            (Ease::CubicOut.at(part) * (0.6 + 0.4 * scatter(index, 0)), scatter(index, 1));
        if is_lit {
            let place = centre + Vec2::from_angle(index as f32 * 0.524) * (40.0 + 55.0 * far);
            let star = Placement::at(place).scaled((0.07 + 0.08 * size) * (1.0 - part * part));
            canvas.art(Art::Star, star.turned(4.0 * part));
        } else {
            let place = centre + vec2(50.0 * (size - 0.5) * far, -32.0 - 30.0 * far);
            let puff = Placement::at(place).scaled(0.1 + 0.16 * far).tinted(style::LAVENDER);
            canvas.art(Art::Puff, puff.faded(0.4 * (1.0 - part)));
        }
    }
}

impl Form for PuzzleEnding {
    type Action = Action;
    const TITLE: Text = Text::Solved;
    const CLOSES: bool = false;

    fn name(&self) -> &'static str {
        if self.result.is_solved { "puzzle-solved" } else { "puzzle-failed" }
    }

    fn bundles(&self) -> &'static [Bundle] {
        &[Bundle::Puzzles]
    }

    fn back(&self) -> Option<Action> {
        Some(Action::Exit)
    }

    fn title(&self, context: &Context) -> String {
        context
            .ui
            .text(if self.result.is_solved { Self::TITLE } else { Text::NotSolved })
            .to_owned()
    }

    fn work(&mut self, context: &mut Context) -> bool {
        self.play_sounds(&mut context.ui);
        match self.mistake.as_mut().filter(|search| !search.is_done()) {
            Some(search) => search.work(SLICE),
            None => {
                context.puzzles.work(SLICE, &mut context.player);
                false
            }
        }
    }

    fn rows(&self, context: &Context) -> Vec<Row<Action>> {
        let ui = &context.ui;
        let button = |text, tone, icon, action| (rows::button(ui, text, tone, icon), action);
        let mut all = vec![
            self.picture(ui),
            Row::text(24.0, self.reason(ui), style::BODY.sized(16.0)).joined(),
        ];
        if let Some(search) = &self.mistake {
            let line =
                Row::text(22.0, search.words(&ui.strings), style::bold(16.0, style::CINNABAR));
            all.push(if search.is_done() { line } else { line.spoken("") }.joined());
        }
        if !self.result.is_solved {
            all.push(Row::buttons([
                button(Text::TryAgain, Tone::Gold, Art::IconRestart, Action::TryAgain),
                button(Text::Answer, Tone::Gold, Art::IconShow, Action::Answer),
            ]));
        }
        let next = button(self.next(context).0, Tone::Primary, Art::IconPlay, Action::Next);
        let is_level = self.attempt.origin.puzzle().is_some_and(|it| it.turning_point.is_none());
        let share =
            is_level.then(|| button(Text::Share, Tone::Violet, Art::IconShare, Action::Share));
        let exit = button(Text::Puzzles, Tone::Violet, Art::IconPuzzle, Action::Exit);
        all.extend([
            Row::buttons([next]).tall(58.0),
            Row::buttons([exit].into_iter().chain(share)),
        ]);
        all
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let record = Box::new(self.record.clone());
        Some(match action {
            Action::Next => Go::To(self.next(context).1),
            Action::TryAgain => Go::To(try_again(&self.attempt, &record)?),
            Action::Answer => Go::To(Route::PuzzleAnswer(self.attempt.clone(), record)),
            Action::Share => Go::Open(Route::ShareResult(self.attempt.clone(), record)),
            Action::Exit => Go::To(Route::Puzzles),
        })
    }
}
