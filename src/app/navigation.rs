//! Takes screens through their life cycle, and keeps the popups and the background.

use std::time::Duration;

use super::background::Background;
use super::banner::Banner;
use super::layer::{LEAVE, Layer};
use super::load::Load;
use super::press_guard::PressGuard;
use super::router;
use crate::assets::{Bundle, Library, NearPlaces, Place, Sfx};
use crate::engine::anim::{Ease, Eased, Tween, seconds};
use crate::engine::gfx::Panel;
use crate::rules::Record;
use crate::screen::{Context, Go, Route, Screen};
use crate::ui::{
    Canvas, Focus, Input, Key, Outline, Phase, Pointer, Shortcut, TextField, Trim, style,
};

// Seconds.
const BRIEF: f32 = 0.5;

pub struct Navigation {
    background: Background,
    current: Layer,
    /// Waits for its bundles, and for the current screen to leave.
    next: Option<Box<dyn Screen>>,
    leaving: bool,
    /// Whether the current screen is the load screen, standing in for `next`.
    is_loading: bool,
    /// Counts the layers shown so far.
    scenes: u32,
    pub is_unsaved: bool,
    banner: Option<Banner>,
    popups: Vec<Layer>,
    closing: Option<Layer>,
    /// Opened as soon as the next screen shows.
    first_popup: Option<Box<dyn Screen>>,
    veil: Eased,
    /// Whether focus went while there was no screen to tell.
    missed_focus_loss: bool,
    guard: PressGuard,
    /// Whether the next layer comes because a game has ended, and not because it was asked for.
    has_game_ended: bool,
    /// From the first key or gamepad button until a pointer goes down.
    shows_focus: bool,
    /// Of the uppermost layer, without words. It is kept up only while something needs it.
    outline: Outline,
}

impl Navigation {
    /// Opens on `next`, with any `first_popup` over it.
    pub fn new(
        next: Box<dyn Screen>,
        first_popup: Option<Box<dyn Screen>>,
        context: &mut Context,
    ) -> Self {
        Self {
            background: Background::default(),
            current: Layer::show(Box::new(Load::new(Some(next.as_ref()))), 0, context),
            scenes: 0,
            is_loading: true,
            is_unsaved: false,
            banner: None,
            next: Some(next),
            leaving: false,
            popups: Vec::new(),
            closing: None,
            first_popup,
            veil: Eased::default(),
            missed_focus_loss: false,
            guard: PressGuard::default(),
            has_game_ended: false,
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

    /// Says what is on the uppermost layer, and on the banner.
    pub fn describe(&self, outline: &mut Outline, context: &Context) {
        self.uppermost().outline(outline, context);
        self.banner.iter().for_each(|banner| banner.0.outline(outline));
    }

    /// Whether a press would now be taken, wherever it fell.
    pub fn takes_presses(&self, now: Duration) -> bool {
        self.next.is_none() && self.guard.is_open(now)
    }

    pub fn go_to(&mut self, route: Route, context: &mut Context) {
        self.go(Some(Go::To(route)), context);
    }

    pub fn can_go_back(&self) -> bool {
        !self.next.as_deref().unwrap_or(self.uppermost()).is_root()
    }

    pub fn go_back(&mut self, context: &mut Context) {
        // A download may never end. Any other change of screen is over in a moment.
        if self.next.is_none() || self.is_loading {
            let go = self.top().back(context);
            self.go(go, context);
        }
        self.survey(context);
    }

    pub fn save(&mut self, context: &mut Context) {
        self.current.screen.save(context);
    }

    pub fn record(&self) -> Option<Record> {
        self.current.screen.record()
    }

    fn top(&mut self) -> &mut dyn Screen {
        self.popups.last_mut().unwrap_or(&mut self.current).screen.as_mut()
    }

    /// There are none while one screen gives way to the next.
    pub fn text_fields(&mut self) -> &mut [TextField] {
        if self.next.is_none() { self.top().text_fields() } else { &mut [] }
    }

    pub fn awaited_bundles(&self) -> &'static [Bundle] {
        self.next.as_deref().unwrap_or(self.uppermost()).bundles()
    }

    /// A wait stays where it is, between two screens that may be in one place.
    fn wanted_place(&self) -> Option<Place> {
        let screen = self.next.as_deref().unwrap_or(self.current.screen.as_ref());
        if screen.is_wait() { self.background.place() } else { screen.place() }
    }

    pub fn near_places(&self, context: &Context) -> NearPlaces {
        [self.wanted_place(), self.background.place(), context.next_place]
    }

    /// The place that is showing.
    pub fn place(&self) -> Option<Place> {
        self.background.place()
    }

    pub fn trim(&self) -> &'static Trim {
        self.background.trim()
    }

    pub fn resize(&mut self, context: &mut Context) {
        self.background.lay_out(&context.ui);
        for layer in self.popups.iter_mut().chain(&mut self.closing).chain([&mut self.current]) {
            layer.screen.resize(context);
        }
        self.banner = self.is_unsaved.then(|| Banner::new(&context.ui));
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
        if !self.guard.admits(input, context.ui.now) {
            return;
        }
        let Some(input) = self.steer(input, context) else { return };
        self.banner.iter_mut().for_each(|banner| banner.input(input, context));
        let before = (context.ui.strings.language(), context.ui.viewport);
        let go = self.top().input(input, context);
        self.go(go, context);
        if (context.ui.strings.language(), context.ui.viewport) != before {
            self.resize(context);
        }
        self.survey(context);
    }

    /// Lets the focus have the input that is meant for it, and returns what the screen gets.
    fn steer(&mut self, input: Input, context: &mut Context) -> Option<Input> {
        // A caret shows where the focus is as well as the ring does.
        let typed_in = self.text_fields().iter().find(|field| field.is_active).map(|it| it.key);
        let was_shown = self.shows_focus || typed_in.is_some();
        match input {
            Input::Pointer(Pointer { phase, .. }) => {
                self.shows_focus &= phase != Phase::Down;
                return Some(input);
            }
            Input::Shortcut(Shortcut::Hint) => {
                self.shows_focus = true;
                return Some(input);
            }
            Input::Wheel(_) | Input::Back | Input::Shortcut(_) | Input::FocusLost => {
                return Some(input);
            }
            _ => self.shows_focus = true,
        }
        context.ui.wanted_focus = typed_in.or(context.ui.wanted_focus);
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
        let steered = focus.steer(input, &self.outline, context.ui.now)?;
        if matches!(steered, Input::Focus(_)) {
            context.ui.play(Sfx::Hover);
        }
        Some(steered)
    }

    /// Brings the outline and the focus up to date with the uppermost layer.
    fn survey(&mut self, context: &mut Context) {
        let wanted = context.ui.wanted_focus.take();
        if self.shows_focus || context.ui.speech.is_some() {
            let mut outline = std::mem::take(&mut self.outline);
            outline.clear();
            self.describe(&mut outline, context);
            self.outline = outline;
            let top = self.popups.last_mut().unwrap_or(&mut self.current);
            top.focus.follow(&self.outline, context.ui.now);
            if let Some(node) = wanted.and_then(|key| self.outline.node(key)) {
                top.focus.go_to(node, context.ui.now);
            }
        }
        let top = self.popups.last().unwrap_or(&self.current);
        context.ui.focus = top.focus.key().filter(|_| self.shows_focus);
    }

    pub fn update(&mut self, elapsed: Duration, library: &Library, context: &mut Context) {
        for layer in self.popups.iter_mut().chain(&mut self.closing).chain([&mut self.current]) {
            layer.age += elapsed;
        }
        self.closing.take_if(|layer| layer.age >= seconds(LEAVE));
        if self.next.is_none() {
            context.ui.notices.update(elapsed);
            if self.has_popup() {
                context.levels = library.levels.clone();
            }
            let go = self.top().update(elapsed, context);
            self.has_game_ended = matches!(
                go,
                Some(
                    Go::To(Route::Result(..) | Route::Versus(_))
                        | Go::Open(
                            Route::Lost(..) | Route::StageCleared(..) | Route::PuzzleEnding(..)
                        )
                )
            );
            self.go(go, context);
        }
        self.bring_on_next(library, context);
        self.background.update(
            library,
            self.current.screen.dusk(),
            self.wanted_place(),
            &context.ui,
        );
        self.aim_veil(context.ui.now);
        self.survey(context);
    }

    fn bring_on_next(&mut self, library: &Library, context: &mut Context) {
        let Some(next) = &self.next else { return };
        let loaded = library.has(&Bundle::ALWAYS_NEEDED) && library.has(next.bundles());
        let is_loading = self.is_loading;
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
            let screen = self.next.take_if(|_| loaded).unwrap_or(load);
            self.current = self.show(screen, context);
            (self.leaving, self.is_loading) = (false, !loaded);
            if loaded {
                if let Some(popup) = self.first_popup.take() {
                    // Long enough for a board to be dealt, so that there is one behind the popup.
                    self.current.screen.update(Duration::from_secs(1), context);
                    self.open(popup, context);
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
            Some(Go::To(route)) => {
                // The route may lead to the saved copy of the game that is on screen.
                self.save(context);
                if let Some(screen) = router::screen(route, context) {
                    self.close_popups(0, context);
                    self.next = Some(screen);
                }
            }
            Some(Go::Open(route)) => {
                if let Some(popup) = router::screen(route, context) {
                    self.open(popup, context);
                }
            }
            Some(Go::Close) => {
                self.close_popups(self.popups.len().saturating_sub(1), context);
                if let Some(uncovered) = self.popups.last_mut() {
                    uncovered.age = Duration::ZERO;
                }
                self.top().resume(context);
                // Whatever has changed in the popup shows beneath it.
                self.top().resize(context);
                context.ui.play(Sfx::Close);
            }
            Some(Go::Answer(answer)) => {
                self.close_popups(0, context);
                self.current.screen.resume(context);
                let go = self.current.screen.answer(answer, context);
                self.go(go, context);
            }
        }
        self.aim_veil(context.ui.now);
    }

    fn open(&mut self, popup: Box<dyn Screen>, context: &mut Context) {
        self.save(context);
        self.top().pause(context);
        let layer = self.show(popup, context);
        self.popups.push(layer);
        context.ui.play(Sfx::Open);
    }

    fn show(&mut self, screen: Box<dyn Screen>, context: &mut Context) -> Layer {
        self.scenes = self.scenes.wrapping_add(1);
        self.guard.layer_changed(context.ui.now, screen.entrance(), self.has_game_ended);
        self.has_game_ended = false;
        Layer::show(screen, self.scenes, context)
    }

    /// Closes all but the first `keep`. Only the top one is seen to go.
    fn close_popups(&mut self, keep: usize, context: &mut Context) {
        for mut popup in self.popups.drain(keep..) {
            popup.screen.hide(context);
            self.guard.layer_changed(context.ui.now, Duration::ZERO, false);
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
        canvas.list.group("screen");
        self.current.draw(canvas, 0.94, self.leaving, self.shows_focus && !self.has_popup());
        let veil = self.veil.at(canvas.now);
        canvas.list.group("popup");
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
        canvas.list.group("notices");
        self.banner.iter().for_each(|banner| banner.0.draw(canvas));
        context.ui.notices.draw(canvas, self.current.screen.notice_area());
    }
}
