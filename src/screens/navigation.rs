//! Takes screens through their life cycle, and keeps the popups and the background.

use std::time::Duration;

use super::background::Background;
use super::home::Home;
use super::load::Load;
use super::{Context, Exhibit, Go, Screen, Setup, Stress};
use crate::anim::{self, Ease, Eased, Tween, progress, seconds};
use crate::assets::{Bundle, Library, Sfx};
use crate::gfx::{Panel, Transform};
use crate::rules::Record;
use crate::ui::{Canvas, Input, style};

// Seconds.
const ENTER: f32 = 0.3;
const LEAVE: f32 = 0.16;
const BRIEF: f32 = 0.5;

const ALWAYS_NEEDED: [Bundle; 2] = [Bundle::Preload, Bundle::Common];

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

/// A screen or popup, and how long it has been coming in or going out.
struct Layer {
    screen: Box<dyn Screen>,
    age: Duration,
}

impl Layer {
    fn show(mut screen: Box<dyn Screen>, context: &mut Context) -> Self {
        screen.resize(context);
        screen.show(context);
        Self { screen, age: Duration::ZERO }
    }

    /// Draws it growing in from `least` of its size, or with `leaving`, fading out.
    fn draw(&self, canvas: &mut Canvas, least: f32, leaving: bool) {
        let (size, alpha) = if leaving {
            let left = 1.0 - progress(self.age, 0.0, LEAVE);
            (0.7 + 0.3 * left, left)
        } else {
            (Ease::BackOut.at(progress(self.age, 0.0, ENTER)), progress(self.age, 0.0, ENTER / 2.5))
        };
        let transform =
            Transform::about(canvas.viewport.rect.centre(), least + (1.0 - least) * size);
        canvas.faded_within(transform, alpha, |canvas| self.screen.draw(canvas));
    }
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
        }
    }

    pub fn front(&self) -> Option<&dyn Screen> {
        self.next.is_none().then(|| self.uppermost())
    }

    pub fn uppermost(&self) -> &dyn Screen {
        self.popups.last().unwrap_or(&self.current).screen.as_ref()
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

    pub fn motion(&self) -> anim::Load {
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
    }

    pub fn input(&mut self, input: Input, context: &mut Context) {
        if self.next.is_some() {
            self.missed_focus_loss = input == Input::FocusLost;
            return;
        }
        let language = context.strings.language();
        let go = self.top().input(input, context);
        self.go(go, context);
        if context.strings.language() != language {
            self.resize(context);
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
            self.go(go, context);
        }
        self.bring_on_next(library, context);
        self.background.update(library, self.current.screen.dusk(), context.now);
        self.aim_veil(context.now);
    }

    fn bring_on_next(&mut self, library: &Library, context: &mut Context) {
        let Some(next) = &self.next else { return };
        let loaded = library.has(&ALWAYS_NEEDED) && library.has(next.bundles());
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
        self.current.draw(canvas, 0.94, self.leaving);
        let veil = self.veil.at(canvas.now);
        canvas.list.blur_behind(veil);
        canvas.panel(Panel::new(
            canvas.viewport.whole.grown(4.0),
            0.0,
            style::SHADOW.faded(0.45 * veil),
        ));
        if let Some(closing) = &self.closing {
            closing.draw(canvas, 0.6, true);
        }
        if let Some(popup) = self.popups.last() {
            popup.draw(canvas, 0.6, false);
        }
        context.notices.draw(canvas);
    }
}
