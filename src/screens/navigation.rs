//! Takes screens through their life cycle, and keeps the popups and the background.

use std::time::Duration;

use super::background::Background;
use super::home::Home;
use super::layer::{LEAVE, Layer};
use super::load::Load;
use super::{Context, Exhibit, Go, Screen, Setup, Stress};
use crate::assets::{Bundle, Library, Sfx};
use crate::engine::anim::{self, Ease, Eased, Tween, seconds};
use crate::engine::gfx::Panel;
use crate::rules::{Record, Status};
use crate::ui::{Canvas, Focus, Input, Key, Outline, Phase, Pointer, Shortcut, style};

// Seconds.
const BRIEF: f32 = 0.5;
/// After a game ends, so that a key meant for the board does not answer what takes its place.
const GRACE: f32 = 0.6;

/// What the game opens on.
pub enum Start {
    Home,
    Play(Setup),
    /// The stress scene with this many sprites.
    Stress(u32),
    /// The same with nothing else on screen.
    Bench(u32),
    /// One screen or popup, for a picture of it, with the game to show on or under it.
    Exhibit(Exhibit, Setup),
}

pub struct Navigation {
    background: Background,
    current: Layer,
    /// Waits for its bundles, and for the current screen to leave.
    next: Option<Box<dyn Screen>>,
    leaving: bool,
    popups: Vec<Layer>,
    closing: Option<Layer>,
    /// Opened as soon as the next screen shows.
    first_popup: Option<Box<dyn Screen>>,
    veil: Eased,
    /// Whether focus went while there was no screen to tell.
    missed_focus_loss: bool,
    /// Confirm counts from this time on.
    grace_ends: Duration,
    /// From the first key or gamepad button until a pointer goes down.
    shows_focus: bool,
    /// Of the uppermost layer, without words. It is kept up only while something needs it.
    outline: Outline,
}

impl Navigation {
    pub fn new(start: Start, context: &mut Context) -> Self {
        let (next, first_popup) = match start {
            Start::Home => (Box::new(Home::default()) as Box<dyn Screen>, None),
            Start::Play(setup) => (setup.screen(), None),
            Start::Exhibit(exhibit, setup) => exhibit.screens(setup, context),
            Start::Stress(count) => (Box::new(Stress::new(count, true)) as _, None),
            Start::Bench(count) => (Box::new(Stress::new(count, false)) as _, None),
        };
        Self {
            background: Background::default(),
            current: Layer::show(Box::new(Load::new(Some(next.as_ref()))), context),
            next: Some(next),
            leaving: false,
            popups: Vec::new(),
            closing: None,
            first_popup,
            veil: Eased::default(),
            missed_focus_loss: false,
            grace_ends: Duration::ZERO,
            shows_focus: false,
            outline: Outline::roomy(),
        }
    }

    pub fn front(&self) -> Option<&dyn Screen> {
        self.next.is_none().then(|| self.uppermost())
    }

    pub fn uppermost(&self) -> &dyn Screen {
        self.top_layer().screen.as_ref()
    }

    fn top_layer(&self) -> &Layer {
        self.popups.last().unwrap_or(&self.current)
    }

    pub fn has_popup(&self) -> bool {
        !self.popups.is_empty()
    }

    pub fn scene(&self) -> u32 {
        self.top_layer().scene
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    pub fn focus(&self) -> &Focus {
        &self.top_layer().focus
    }

    pub fn shown_focus(&self) -> Option<Key> {
        self.focus().key().filter(|_| self.shows_focus)
    }

    pub fn play(&mut self, setup: Setup, context: &mut Context) {
        self.go(Some(Go::To(setup.screen())), context);
    }

    pub fn save(&mut self, context: &mut Context) {
        self.current.screen.save(context);
    }

    pub fn record(&self) -> Option<Record> {
        self.current.screen.record()
    }

    pub fn motion(&self) -> anim::TimelineStats {
        self.current.screen.motion()
    }

    fn top(&mut self) -> &mut dyn Screen {
        self.popups.last_mut().unwrap_or(&mut self.current).screen.as_mut()
    }

    pub fn awaited_bundles(&self) -> &'static [Bundle] {
        self.next.as_ref().map_or(&[], |next| next.bundles())
    }

    pub fn resize(&mut self, context: &mut Context) {
        for layer in self.popups.iter_mut().chain(&mut self.closing).chain([&mut self.current]) {
            layer.screen.resize(context);
        }
        context.is_reading_stale = true;
    }

    pub fn input(&mut self, input: Input, context: &mut Context) {
        if self.next.is_some() {
            match input {
                Input::FocusLost => self.missed_focus_loss = true,
                // A pointer crosses a window, or leaves it, without its having the focus.
                Input::Pointer(Pointer { phase, .. }) if phase != Phase::Down => {}
                _ => self.missed_focus_loss = false,
            }
            return;
        }
        let Some(input) = self.steer(input, context) else { return };
        let before = (context.strings.language(), context.viewport);
        let go = self.top().input(input, context);
        self.go(go, context);
        if (context.strings.language(), context.viewport) != before {
            self.resize(context);
        }
        self.survey(context);
    }

    /// Lets the focus have the input that is meant for it, and returns what the screen gets.
    fn steer(&mut self, input: Input, context: &mut Context) -> Option<Input> {
        let was_shown = self.shows_focus;
        match input {
            Input::Pointer(Pointer { phase, .. }) => {
                self.shows_focus &= phase != Phase::Down;
                return Some(input);
            }
            Input::Confirm if context.now < self.grace_ends => return None,
            Input::Shortcut(Shortcut::Hint) => {
                self.shows_focus = true;
                return Some(input);
            }
            Input::Wheel(_) | Input::Back | Input::Shortcut(_) | Input::FocusLost => {
                return Some(input);
            }
            _ => self.shows_focus = true,
        }
        self.survey(context);
        let focus = &mut self.popups.last_mut().unwrap_or(&mut self.current).focus;
        let input = match (input, self.outline.main) {
            (Input::Confirm, Some(main)) if !was_shown => Input::Press(main),
            // The first key only shows where the focus is.
            (Input::Confirm | Input::Step(_) | Input::Next | Input::Previous, _) if !was_shown => {
                Input::Focus(focus.key()?)
            }
            _ => input,
        };
        let steered = focus.steer(input, &self.outline, context.now)?;
        if matches!(steered, Input::Focus(_)) {
            context.play(Sfx::Hover);
        }
        Some(steered)
    }

    /// Brings the outline and the focus up to date with the uppermost layer.
    fn survey(&mut self, context: &mut Context) {
        let wanted = context.wanted_focus.take();
        if self.shows_focus || context.is_heard {
            let top = self.popups.last_mut().unwrap_or(&mut self.current);
            self.outline.clear();
            top.screen.outline(&mut self.outline, context);
            top.focus.follow(&self.outline, context.now);
            if let Some(node) = wanted.and_then(|key| self.outline.node(key)) {
                top.focus.go_to(node, context.now);
            }
        }
    }

    pub fn update(&mut self, elapsed: Duration, library: &Library, context: &mut Context) {
        for layer in self.popups.iter_mut().chain(&mut self.closing).chain([&mut self.current]) {
            layer.age += elapsed;
        }
        self.closing.take_if(|layer| layer.age >= seconds(LEAVE));
        if self.next.is_none() {
            context.notices.update(elapsed);
            let go = self.top().update(elapsed, context);
            if go.is_some() && self.uppermost().record().is_some_and(has_ended) {
                self.grace_ends = context.now + seconds(GRACE);
            }
            self.go(go, context);
        }
        self.bring_on_next(library, context);
        self.background.update(library, self.current.screen.dusk(), context.now);
        self.aim_veil(context.now);
        self.survey(context);
    }

    fn bring_on_next(&mut self, library: &Library, context: &mut Context) {
        let Some(next) = &self.next else { return };
        let loaded = library.has(&Bundle::ALWAYS_NEEDED) && library.has(next.bundles());
        let is_loading = self.current.screen.name() == Load::NAME;
        if !self.leaving && (loaded || !is_loading) {
            self.save(context);
            self.current.screen.hide(context);
            // A load screen that has hardly been seen is not worth fading out.
            let was_brief = is_loading && self.current.age < seconds(BRIEF);
            (self.leaving, self.current.age) = (true, seconds(if was_brief { LEAVE } else { 0.0 }));
        }
        if self.leaving && self.current.age >= seconds(LEAVE) {
            context.levels = library.levels.clone();
            let load = Box::new(Load::new(self.next.as_deref()));
            self.current = Layer::show(self.next.take_if(|_| loaded).unwrap_or(load), context);
            self.leaving = false;
            if loaded {
                if let Some(popup) = self.first_popup.take() {
                    // Long enough for a board to be dealt, so that there is one behind the popup.
                    self.current.screen.update(Duration::from_secs(1), context);
                    self.go(Some(Go::Open(popup)), context);
                }
                if std::mem::take(&mut self.missed_focus_loss) {
                    self.input(Input::FocusLost, context);
                }
            }
        }
    }

    fn go(&mut self, go: Option<Go>, context: &mut Context) {
        match go {
            None => return,
            Some(Go::To(screen)) => {
                self.close_popups(0, context);
                self.next = Some(screen);
            }
            Some(Go::Open(popup)) => {
                self.save(context);
                self.top().pause(context);
                self.popups.push(Layer::show(popup, context));
                context.play(Sfx::Open);
            }
            Some(Go::Close) => {
                self.close_popups(self.popups.len().saturating_sub(1), context);
                if let Some(uncovered) = self.popups.last_mut() {
                    uncovered.age = Duration::ZERO;
                }
                self.top().resume(context);
                context.play(Sfx::Close);
            }
            Some(Go::Answer(answer)) => {
                self.close_popups(0, context);
                self.current.screen.resume(context);
                let go = self.current.screen.answer(answer, context);
                self.go(go, context);
            }
        }
        self.aim_veil(context.now);
    }

    /// Closes all but the first `keep`. Only the top one is seen to go.
    fn close_popups(&mut self, keep: usize, context: &mut Context) {
        for mut popup in self.popups.drain(keep..) {
            popup.screen.hide(context);
            self.closing = Some(Layer { age: Duration::ZERO, ..popup });
        }
    }

    fn aim_veil(&mut self, now: Duration) {
        self.veil.aim(Tween::to(f32::from(!self.popups.is_empty()), 0.2, Ease::QuadOut), now);
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if self.current.screen.has_background() {
            self.background.draw(canvas);
        }
        self.current.draw(canvas, 0.94, self.leaving, self.shows_focus && !self.has_popup());
        let veil = self.veil.at(canvas.now);
        canvas.list.blur_behind(veil);
        canvas.panel(Panel::new(
            canvas.viewport.whole.grown(4.0),
            0.0,
            style::SHADOW.faded(0.45 * veil),
        ));
        if let Some(closing) = &self.closing {
            closing.draw(canvas, 0.6, true, false);
        }
        if let Some(popup) = self.popups.last() {
            popup.draw(canvas, 0.6, false, self.shows_focus);
        }
        context.notices.draw(canvas);
    }
}

fn has_ended(record: Record) -> bool {
    let status = match record {
        Record::Swap(game) => game.status(),
        Record::Stack(game) => game.status(),
    };
    status != Status::Playing
}
