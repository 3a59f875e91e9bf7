//! Watching somebody's game: its own screen plays the moves, under a bar of controls.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::home::Home;
use super::{Activity, Context, Go, Screen, Setup, hud};
use crate::assets::{Art, Bundle, Text};
use crate::engine::anim::{self, seconds};
use crate::engine::gfx::{Rect, Transform};
use crate::rules::Record;
use crate::ui::{
    Button, Canvas, Control, Input, Outline, Part, Role, Shortcut, TARGET, Tone, Widgets, ornament,
    style,
};

const SPEEDS: [u32; 3] = [1, 2, 4];
/// Between one move's end and the next.
const BREATH: Duration = seconds(0.3);
/// The room that the controls take at the bottom.
const BAR: f32 = TARGET + 30.0;

pub trait Figures {
    /// Says how the game stands, without its board or buttons.
    fn outline_figures(&self, outline: &mut Outline, context: &Context);
}

/// A game's screen, as a replay drives it.
pub trait Performer: Screen + Figures {
    /// Whether the last move has been seen to its end.
    fn is_ready(&self) -> bool;

    /// Plays the move at this place in the record, if there is one.
    fn perform(&mut self, record: &Record, index: usize, context: &mut Context);
}

#[derive(Clone, Copy)]
enum Action {
    Toggle,
    Step,
    Speed,
    Play,
    Home,
}

pub struct Replay {
    record: Record,
    performer: Box<dyn Performer>,
    /// How many moves have been played, and how many there are.
    pub position: (usize, usize),
    paused: bool,
    /// Steps asked for while a move was still under way.
    steps: usize,
    speed: usize,
    rested: Duration,
    bar: Rect,
    widgets: Widgets<Action>,
}

impl Replay {
    pub(crate) fn new(record: Record) -> Self {
        let moves = match &record {
            Record::Swap(game) => game.played().len(),
            Record::Stack(game) => game.played().len(),
        };
        let performer = Setup::performer(record.without_moves());
        let (rested, bar, widgets) = Default::default();
        Self {
            record,
            performer,
            position: (0, moves),
            paused: false,
            steps: 0,
            speed: 0,
            rested,
            bar,
            widgets,
        }
    }

    fn is_over(&self) -> bool {
        self.position.0 == self.position.1
    }

    fn describe(&mut self, context: &Context) {
        let round = |name, icon| hud::round_button(context, name, icon);
        let toggle = match (self.is_over(), self.paused) {
            (true, _) => round(Text::Restart, Art::IconRestart),
            (false, true) => round(Text::Resume, Art::IconPlay),
            (false, false) => round(Text::Pause, Art::IconPause),
        };
        let mut row = { self.bar }.cut_bottom(TARGET);
        let mut next = |width: f32, button, action| {
            let rect = row.cut_left(width);
            row.cut_left(5.0);
            (rect, Control::Button(button, action))
        };
        self.widgets.set([
            next(TARGET, round(Text::Home, Art::IconHome), Action::Home),
            next(TARGET, toggle, Action::Toggle),
            next(
                TARGET,
                Button { dull: self.is_over(), ..round(Text::Step, Art::IconStep) },
                Action::Step,
            ),
            next(
                TARGET,
                Button::new(format!("{}×", SPEEDS[self.speed]), Tone::Violet)
                    .detailed(context.text(Text::SaySpeed)),
                Action::Speed,
            ),
            next(
                120.0,
                Button::new(context.text(Text::TryIt), Tone::Jade).icon(Art::IconPlay),
                Action::Play,
            ),
        ]);
    }
}

impl Screen for Replay {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn bundles(&self) -> &'static [Bundle] {
        self.performer.bundles()
    }

    fn resize(&mut self, context: &mut Context) {
        self.performer.resize(context);
        let foot = context.viewport.rect.at(0.5, 1.0) - Vec2::Y * (BAR / 2.0);
        self.bar = Rect::centred(foot, vec2(4.0 * (TARGET + 5.0) + 120.0, BAR - 2.0 * hud::MARGIN));
        self.describe(context);
    }

    fn show(&mut self, context: &mut Context) {
        self.performer.show(context);
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        let elapsed = elapsed * SPEEDS[self.speed];
        // Where the game would lead a player is no concern of someone watching it.
        self.performer.update(elapsed, context);
        self.rested =
            if self.performer.is_ready() { self.rested + elapsed } else { Duration::ZERO };
        let due = if self.paused {
            self.steps > 0 && !self.rested.is_zero()
        } else {
            self.rested >= BREATH
        };
        if due && !self.is_over() {
            self.performer.perform(&self.record, self.position.0, context);
            (self.position.0, self.steps, self.rested) =
                (self.position.0 + 1, self.steps.saturating_sub(1), Duration::ZERO);
            self.describe(context);
        }
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let action = match input {
            Input::Back => Action::Home,
            Input::Shortcut(Shortcut::Pause) => Action::Toggle,
            _ => context.press(&mut self.widgets, input)?,
        };
        match action {
            Action::Toggle if self.is_over() => {
                return Some(Go::to(Self::new(self.record.clone())));
            }
            Action::Toggle => (self.paused, self.steps) = (!self.paused, 0),
            Action::Step => (self.paused, self.steps) = (true, self.steps + 1),
            Action::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Action::Play => return Some(Go::To(Setup::file(self.record.without_moves()).screen())),
            Action::Home => return Some(Go::to(Home::default())),
        }
        self.describe(context);
        None
    }

    fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.viewport.rect;
        let shrunk = Transform::about(screen.at(0.5, 0.0), 1.0 - BAR / screen.height());
        // Sped up, its blasts would come too close together.
        let comfort = canvas.comfort;
        canvas.comfort.reduced_motion |= self.speed > 0;
        canvas.within(shrunk, |canvas| self.performer.draw(canvas));
        canvas.comfort = comfort;
        let (done, all) = self.position;
        let mut line = { self.bar }.cut_top(12.0);
        let count = line.cut_right(64.0);
        canvas.value(
            format_args!("{done} / {all}"),
            count.centre(),
            60.0,
            &style::heading(15.0, style::NIGHT),
        );
        ornament::meter(
            canvas,
            line,
            done as f32 / all.max(1) as f32,
            style::NIGHT,
            [style::MINT, style::JADE],
        );
        self.widgets.draw(canvas);
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        self.performer.outline_figures(outline, context);
        outline.entitle(|| context.text(Text::SayReplay).to_owned());
        let (done, all) = self.position;
        outline.fact(Role::Aside, self.bar, || format!("{done} / {all}"));
        self.widgets.outline(outline);
        // Pause and resume, not the way out.
        outline.entry = Some(Part::Main.key(1));
    }

    fn activity(&self) -> Activity {
        let has_stopped = (self.paused || self.is_over()) && self.performer.is_ready();
        if has_stopped { Activity::Idle } else { Activity::Busy }
    }

    fn motion(&self) -> anim::TimelineStats {
        self.performer.motion()
    }

    fn dusk(&self) -> f32 {
        hud::DUSK
    }

    fn record(&self) -> Option<Record> {
        Some(self.record.clone())
    }
}
