//! The result screen: stars, the score or time counting up, and the way on.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::{GameMode, Retry};
use crate::assets::{Art, Music, Place, Sfx, Strings, Text};
use crate::engine::anim::{Burst, Ease, Step, Timeline, progress, seconds, wave};
use crate::engine::audio::Playback;
use crate::engine::gfx::{Colour, Placement, Rect, Transform};
use crate::games::{Figure, Score, names};
use crate::rules::Record;
use crate::save::{Attempt, Help, Origin};
use crate::screen::{Context, Go, Outcome, Route, Screen, Standing, rows};
use crate::ui::rabbit::Rabbit;
use crate::ui::sparks::{Bits, Sparks};
use crate::ui::{
    Button, Canvas, Control, Input, Outline, Role, TARGET, Tone, Widgets, hud, ornament, style,
};

const PANEL: Vec2 = vec2(320.0, 310.0);
const COST_LINE: f32 = 18.0;
// Seconds.
const FIRST_STAR: f32 = 0.45;
const EACH_STAR: f32 = 0.5;
/// How long a star falls before it strikes its socket.
const STAR_FALL: f32 = 0.22;
const COUNTING: f32 = 1.4;
const BUTTONS_FADE: f32 = 0.2;

#[derive(Clone, Copy)]
enum Action {
    Again,
    /// To what follows a Journey level.
    Next,
    Share,
    Review,
    Edit,
    Exit,
}

#[derive(Clone, Copy)]
enum Cue {
    Star(u8),
    Tick,
    Verdict,
}

pub struct ResultScreen {
    pub outcome: Outcome,
    attempt: Attempt,
    mode: Box<dyn GameMode>,
    record: Record,
    heading: String,
    standing: String,
    /// Why stars were lost, or else the score of the next. It may be empty.
    cost: String,
    panel: Rect,
    widgets: Widgets<Action>,
    timeline: Timeline<(), Cue>,
    sparks: Sparks,
    confetti: Sparks,
    rabbit: Rabbit,
}

impl ResultScreen {
    pub fn new(
        outcome: Outcome,
        attempt: Attempt,
        mode: Box<dyn GameMode>,
        record: Record,
    ) -> Self {
        Self {
            outcome,
            attempt,
            mode,
            record,
            heading: String::new(),
            standing: String::new(),
            cost: String::new(),
            panel: Rect::default(),
            widgets: Widgets::default(),
            timeline: Timeline::default(),
            sparks: Sparks::new(60),
            confetti: Sparks::new(220),
            rabbit: Rabbit::default(),
        }
    }

    /// From the middle of the panel's top edge: where a star sits, how large it is, and its lean.
    fn socket(star: u8) -> (Vec2, f32, f32) {
        let side = f32::from(star) - 1.0;
        (vec2(side * 88.0, 104.0 + 10.0 * side.abs()), 0.6 - 0.12 * side.abs(), 0.22 * side)
    }

    /// When the last star has landed, in seconds. The buttons come after that.
    fn stars_landed(&self) -> f32 {
        FIRST_STAR + EACH_STAR * f32::from(self.outcome.score.stars.saturating_sub(1)) + STAR_FALL
    }

    /// The score that would have earned another star, unless it was help that cost one.
    fn next_star(&self) -> Option<u64> {
        let (Record::Swap(game), score) = (&self.record, self.outcome.score) else { return None };
        let next = *game.level().star_scores()?.get(usize::from(score.stars))?;
        (score.help == Help::None).then_some(next)
    }

    fn is_of_file(&self) -> bool {
        matches!(self.attempt.origin, Origin::File(_))
    }

    fn describe(&mut self, context: &Context) {
        let round = |(name, icon), action| {
            Control::Button(hud::round_button(&context.ui, name, icon), action)
        };
        let main = |name, action| {
            Control::Button(Button::new(context.ui.text(name), Tone::Primary), action)
        };
        let (middle, right) = match self.mode.onward(self.outcome.standing) {
            Some((name, _)) => (
                main(name, Action::Next),
                round((Text::PlayAgain, Art::IconRestart), Action::Again),
            ),
            None => (
                main(Text::PlayAgain, Action::Again),
                round((Text::Share, Art::IconShare), Action::Share),
            ),
        };
        let exit = self.mode.exit(self.outcome.standing);
        let mut row = self.panel.grown_by(vec2(-28.0, -19.0)).cut_bottom(TARGET);
        let exit = (row.cut_left(TARGET), round((exit.name, exit.icon), Action::Exit));
        let right = (row.cut_right(TARGET), right);
        // The rabbit is the coach, so its button stands beside it or across from it.
        let (viewport, size) = (context.ui.viewport, vec2(84.0, 64.0));
        let place = match viewport.landscape {
            true => self.panel.max + vec2((self.panel.min.x / 2.0).min(100.0), -50.0),
            false => self.panel.max + vec2(-size.x / 2.0, 24.0 + size.y / 2.0),
        };
        let review = Button::new(context.ui.text(Text::Review), Tone::Gold).tile(Art::IconSearch);
        let review = (Rect::centred(place, size), Control::Button(review, Action::Review));
        let corner = Rect::centred(self.panel.at(1.0, 0.0) + vec2(-16.0, 3.0), Vec2::splat(TARGET));
        let share = self
            .mode
            .onward(self.outcome.standing)
            .is_some()
            .then(|| (corner, round((Text::Share, Art::IconShare), Action::Share)));
        let place = match viewport.landscape {
            true => place - Vec2::Y * (size.y + 8.0),
            false => place.with_x(self.panel.min.x + size.x / 2.0),
        };
        let edit = rows::tile(&context.ui, Text::EditEntry, Art::IconEdit);
        let edit = (Rect::centred(place, size), Control::Button(edit, Action::Edit));
        let buttons = [exit, (row.grown_by(-Vec2::X * 6.0), middle), right, review];
        self.widgets
            .set(buttons.into_iter().chain(share).chain((!self.mode.is_trial()).then_some(edit)));
    }

    fn draw_stars(&self, canvas: &mut Canvas) {
        let age = self.timeline.now();
        for star in 0..3 {
            let (position, scale, lean) = Self::socket(star);
            let socket = Placement::at(position).scaled(scale).turned(lean);
            ornament::star_socket(canvas, socket);
            let start = FIRST_STAR + EACH_STAR * f32::from(star);
            let (fallen, settled) =
                (progress(age, start, STAR_FALL), progress(age, start + STAR_FALL, 0.5));
            if star < self.outcome.score.stars {
                let pulse = 0.02 * wave(canvas.comfort.ambient(age), 2.0, f32::from(star) / 3.0);
                let swell = 1.6 * (1.0 - Ease::QuadIn.at(fallen))
                    + 0.15 * (Ease::ElasticOut.at(settled) - 1.0);
                let vigour = canvas.comfort.vigour();
                let falling = socket
                    .scaled(1.0 + vigour * swell + pulse)
                    .turned(0.9 * vigour * (fallen - 1.0));
                canvas.art(Art::Star, falling.faded(fallen));
            }
        }
        self.sparks.draw(canvas, age);
    }

    fn draw_figures(&self, canvas: &mut Canvas) {
        let age = self.timeline.now();
        canvas.label(&self.heading, Vec2::Y * 43.0, 240.0, &style::BODY);
        let plaque = Rect::centred(Vec2::Y * 178.0, vec2(196.0, 46.0));
        ornament::plaque(canvas, plaque, 23.0);
        let counted = Ease::QuadOut.at(progress(age, 0.3, COUNTING));
        canvas.value(
            self.outcome.score.figure.shown(counted),
            plaque.centre(),
            170.0,
            &style::gilded(34.0),
        );

        let shown = progress(age, 0.3 + COUNTING, 0.3);
        canvas.faded_within(
            Transform::new(Vec2::Y * 219.0, Ease::BackOut.at(shown)),
            shown,
            |canvas| {
                let style = match self.outcome.standing {
                    Standing::NewBest | Standing::FirstWin(_) => {
                        style::heading(19.0, style::LACQUER).filled(style::PALE_GOLD, style::GOLD)
                    }
                    _ => style::BODY.sized(16.0),
                };
                canvas.label(&self.standing, Vec2::ZERO, 260.0, &style);
                if !self.cost.is_empty() {
                    let colour = self.next_star().map_or(style::CINNABAR, |_| style::BRONZE);
                    let down = if self.standing.is_empty() { 9.0 } else { 20.0 };
                    canvas.label(&self.cost, Vec2::Y * down, 260.0, &style::bold(15.0, colour));
                }
            },
        );
        if self.outcome.standing == Standing::NewBest {
            let crown = Placement::at(plaque.at(1.0, 0.0) + vec2(-6.0, 3.0)).turned(0.4);
            canvas.art(Art::Crown, crown.scaled(0.45 * Ease::BackOut.at(shown)));
        }
    }
}

/// Says what has cost the stars that a win lacks.
fn cost_of_help(score: Score, strings: &Strings) -> String {
    let text = match (score.help, score.tools) {
        (Help::None, 0) => return String::new(),
        (Help::None, tools) => return strings.count(Text::CostTools, tools),
        (Help::Coach, 0) => Text::CostCoach,
        (Help::Coach, _) => Text::CostCoachAndTools,
        (Help::Solution, 0) => Text::CostShowMe,
        (Help::Solution, _) => Text::CostShowMeAndTools,
    };
    strings.get(text).to_owned()
}

impl Screen for ResultScreen {
    fn name(&self) -> &'static str {
        if self.mode.onward(self.outcome.standing).is_some() && !self.is_of_file() {
            "level-result"
        } else {
            "result"
        }
    }

    fn resize(&mut self, context: &mut Context) {
        let viewport = context.ui.viewport;
        let shift = if viewport.landscape { vec2(0.0, 12.0) } else { vec2(0.0, -62.0) };
        self.cost = match self.next_star() {
            _ if matches!(&self.record, Record::Swap(game) if game.position().took_more_moves()) => {
                context.ui.text(Text::CostMoreMoves).to_owned()
            }
            Some(score) => context.ui.strings.count(Text::NextStar, score),
            None => cost_of_help(self.outcome.score, &context.ui.strings),
        };
        let extra = Vec2::Y * if self.cost.is_empty() { 0.0 } else { COST_LINE };
        self.panel = Rect::centred(viewport.rect.centre() + shift, PANEL + extra);
        self.heading = self.mode.caption_of(self.record.label(), &context.ui.strings);
        self.standing = match self.outcome.standing {
            Standing::NewBest => context.ui.text(Text::NewBest).to_owned(),
            Standing::Best(best) => {
                context.ui.strings.about(Text::Best, &best.shown(1.0).to_string())
            }
            Standing::Assisted => context.ui.text(Text::Assisted).to_owned(),
            Standing::Streak(days) => context.ui.strings.count(Text::DailyStreak, days),
            Standing::FirstWin(Some(next)) => context.ui.strings.count(Text::LevelUnlocked, next),
            Standing::FirstWin(None) => String::new(),
            Standing::Unranked => self.mode.tries_line(context).unwrap_or_default(),
        };
        self.describe(context);
    }

    fn show(&mut self, context: &mut Context) {
        context.ui.play_music(Music::Home);
        context.ui.play(if self.outcome.score.stars > 0 { Sfx::Win } else { Sfx::Lose });
        self.rabbit.fret(self.outcome.score.stars == 0, context.ui.now);
        let strikes = |star| FIRST_STAR + EACH_STAR * f32::from(star) + STAR_FALL;
        let stars = (0..self.outcome.score.stars)
            .map(|star| Step::Cue(Cue::Star(star)).after(strikes(star)));
        let ticks = (0..16).map(|tick| {
            Step::Cue(Cue::Tick).after(0.3 + COUNTING * Ease::SineIn.at(tick as f32 / 16.0))
        });
        let verdict = Step::Cue(Cue::Verdict).after(0.3 + COUNTING);
        self.timeline.push(Step::all(stars.chain(ticks).chain([verdict])), &[]);
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.timeline.advance(elapsed);
        while let Some(cue) = self.timeline.next_cue() {
            match cue {
                Cue::Star(star) => {
                    // A major chord, in the key of the music.
                    context.ui.play_with(
                        Sfx::Star,
                        Playback {
                            pitch: [1.0, 1.26, 1.498][usize::from(star)],
                            ..Playback::default()
                        },
                    );
                    let burst = Burst {
                        speed: 330.0,
                        gravity: 260.0,
                        size: 0.16,
                        spin: 6.0,
                        life: 0.8,
                        ..Burst::ROUND
                    };
                    let stars = [Bits::chips(Art::Star, Colour::WHITE, burst)];
                    let socket = Transform::new(Self::socket(star).0, 1.0);
                    self.sparks.emit(&stars, socket, self.timeline.now());
                    self.rabbit.cheer(1.3, context.ui.now);
                    if star == 0 {
                        self.confetti.throw_confetti(&context.ui.viewport, context.ui.now);
                    }
                }
                Cue::Tick => context.ui.play(Sfx::Count),
                Cue::Verdict if self.outcome.standing == Standing::NewBest => {
                    context.ui.play(Sfx::Best);
                    self.confetti.throw_confetti(&context.ui.viewport, context.ui.now);
                    self.rabbit.cheer(2.5, context.ui.now);
                }
                Cue::Verdict => {}
            }
        }
        self.rabbit.update(context.ui.now);
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let action = context
            .ui
            .press(&mut self.widgets, input)
            .or((input == Input::Back).then_some(Action::Exit));
        let Outcome { score, standing } = self.outcome;
        Some(match action? {
            Action::Again => {
                let retry = Retry { attempt: &self.attempt, record: &self.record, score };
                Go::To(retry.new_deal(self.mode.as_ref(), &mut context.player))
            }
            Action::Share => {
                Go::Open(Route::ShareResult(self.attempt.clone(), Box::new(self.record.clone())))
            }
            Action::Edit => Go::To(Route::EditCopy(Box::new(self.record.clone()))),
            Action::Review => {
                // This result stands, so playing on is another try.
                let next = self.attempt.retried();
                let record = Box::new(self.record.clone());
                let back = Route::Result(self.attempt.clone(), record.clone(), self.outcome);
                Go::To(Route::Review(next, record, Box::new(back)))
            }
            Action::Next => Go::To(self.mode.onward(standing)?.1),
            Action::Exit => Go::To(self.mode.exit(standing).route),
        })
    }

    fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.viewport.rect;
        let (feet, height) = if canvas.viewport.landscape {
            let room = self.panel.min.x;
            (
                vec2(self.panel.min.x - (room / 2.0).min(125.0), self.panel.max.y - 36.0),
                (room * 1.05).min(225.0),
            )
        } else {
            let height = (screen.max.y - self.panel.max.y - 58.0).min(200.0);
            (self.panel.at(0.5, 1.0) + Vec2::Y * (height + 18.0), height)
        };
        self.rabbit.draw_on_cloud(canvas, feet, height);
        // Behind the panel, where it hides no words.
        self.confetti.draw(canvas, canvas.now);
        let entered = Ease::BackOut.at(progress(self.timeline.now(), 0.0, 0.4));
        let grown = 1.0 - 0.4 * canvas.comfort.vigour() * (1.0 - entered);
        canvas.within(Transform::about(self.panel.centre(), grown), |canvas| {
            ornament::scroll(canvas, self.panel, canvas.strings.get(self.outcome.score.title));
            let buttons = progress(self.timeline.now(), self.stars_landed(), BUTTONS_FADE);
            canvas.faded_within(Transform::IDENTITY, buttons, |canvas| self.widgets.draw(canvas));
            canvas.list.transform(Transform::new(self.panel.at(0.5, 0.0), 1.0));
            self.draw_figures(canvas);
            self.draw_stars(canvas);
        });
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        outline.entitle(|| context.ui.text(self.outcome.score.title).to_owned());
        outline.fact(Role::Text, self.panel, || {
            let name = if matches!(self.outcome.score.figure, Figure::Score(_)) {
                Text::Score
            } else {
                Text::SayTime
            };
            let stars = context.ui.strings.count(Text::SayStars, self.outcome.score.stars);
            let figure = names::pair(name, self.outcome.score.figure.shown(1.0), &context.ui);
            names::list([
                self.heading.clone(),
                stars,
                figure,
                self.standing.clone(),
                self.cost.clone(),
            ])
        });
        self.widgets.outline(outline);
    }

    fn record(&self) -> Option<Record> {
        Some(self.record.clone())
    }

    fn entrance(&self) -> Duration {
        seconds(self.stars_landed() + BUTTONS_FADE)
    }

    fn place(&self) -> Option<Place> {
        self.mode.place()
    }

    fn dusk(&self) -> f32 {
        0.3
    }
}
