//! The map screen.

use std::time::Duration;

use glam::Vec2;

use super::bar::{Action, Bar};
use super::chapter::Chapter;
use super::nodes::Nodes;
use super::terrain::Terrain;
use super::trail::Trail;
use super::walk::Walk;
use super::{JourneyLevel, sky};
use crate::assets::{Bundle, Music, Sfx, Text};
use crate::engine::anim::seconds;
use crate::engine::gfx::{Rect, Transform};
use crate::play::{GameMode, SLICE};
use crate::save::GameName;
use crate::screen::{Arrival, Context, Go, Route, Screen};
use crate::ui::sparks::Sparks;
use crate::ui::{Canvas, Direction, Input, Outline, Part, Phase, Pointer, Role, Scroll};

// The wait before the next level's card opens.
const AFTER_WALK: Duration = seconds(0.9);
const AFTER_ENTRANCE: Duration = seconds(0.35);

/// The map shows at least so many locked levels of the endless road, and the rest of their chapter.
const AHEAD: usize = 5;

pub struct Map {
    game: GameName,
    /// The level to play next.
    current: JourneyLevel,
    /// The level to open on, if not the current one.
    focus: Option<JourneyLevel>,
    /// A level that has just been won for the first time. The rabbit sets out from it.
    won: Option<JourneyLevel>,
    /// Whether to go on to what follows `focus`, and after how long.
    goes_on: Option<Duration>,
    /// Until it is first laid out, there is none.
    trail: Option<Trail>,
    scroll: Scroll,
    walk: Walk,
    nodes: Nodes,
    bar: Bar,
    confetti: Sparks,
}

impl Map {
    pub fn new(game: GameName, arrival: Option<Arrival>) -> Self {
        let focus = arrival.map(|arrival| JourneyLevel::nearest(game, arrival.level));
        let won = focus.filter(|_| arrival.is_some_and(|arrival| arrival.is_first_win));
        let wait = if won.is_some() { AFTER_WALK } else { AFTER_ENTRANCE };
        let goes_on = arrival.is_some_and(|arrival| arrival.goes_on).then_some(wait);
        let (trail, scroll, walk, nodes, bar) = Default::default();
        let confetti = Sparks::new(220);
        let current = JourneyLevel::nearest(game, 0);
        Self { game, current, focus, won, goes_on, trail, scroll, walk, nodes, bar, confetti }
    }

    /// How far it is scrolled, in layout units.
    pub fn scrolled(&self) -> f32 {
        self.scroll.offset()
    }

    /// Where the path is under the rabbit, on screen.
    pub fn rabbit_shown(&self) -> Option<Vec2> {
        Some(self.trail?.on_path(self.walk.reached()) + self.shift())
    }

    fn shift(&self) -> Vec2 {
        self.trail.map_or(Vec2::ZERO, |trail| trail.shift(self.scroll.exact_offset()))
    }

    /// Lays out the chapters that are near the screen.
    fn lay_out(&mut self, trail: Trail, context: &Context) {
        let trail = self.trail.insert(trail.around(self.scroll.exact_offset()));
        self.nodes.describe(self.current, trail, self.won.and_then(JourneyLevel::next), context);
    }

    /// The rabbit's place when it is at rest: the current level, or the moon until the endless
    /// road is begun.
    fn resting_place(&self, trail: &Trail, context: &Context) -> usize {
        let is_home = self.current == JourneyLevel::first_of_road(self.game)
            && self.current.tries(context.player.profile()) == 0;
        if is_home { trail.moon() } else { Trail::node(self.current.index()) }
    }

    fn arrive(&mut self, won: JourneyLevel, trail: Trail, context: &mut Context) {
        self.walk.finish();
        self.walk.rabbit.cheer(0.84, context.ui.now);
        self.lay_out(trail, context);
        won.next().inspect(|&next| self.nodes.unlock(next, context.ui.now));
        if won.leads_to_moon() {
            self.confetti.throw_confetti(&context.ui.viewport, context.ui.now);
        }
        context.ui.play(if won.leads_to_moon() { Sfx::Best } else { Sfx::Unlock });
    }

    fn open(&mut self, level: JourneyLevel, context: &mut Context) -> Option<Go> {
        if !level.is_open(context.player.profile()) {
            self.nodes.refuse(level, context.ui.now);
            context.ui.play(Sfx::Blocked);
            return None;
        }
        self.goes_on = None;
        Some(Go::Open(Route::LevelCard(self.game, level.index())))
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Option<JourneyLevel> {
        let on_bar = self.bar.hides(Rect::centred(pointer.position, Vec2::ONE));
        let scrolls = !(on_bar && pointer.phase == Phase::Down) && self.scroll.point(pointer);
        let on_map = Pointer { position: pointer.position - self.shift(), ..pointer };
        let input = if scrolls || on_bar { Input::FocusLost } else { Input::Pointer(on_map) };
        self.nodes.input(input, &mut context.ui)
    }
}

impl Screen for Map {
    fn name(&self) -> &'static str {
        match self.game {
            GameName::Swap => "swap-map",
            GameName::Stack => "stack-map",
        }
    }

    fn bundles(&self) -> &'static [Bundle] {
        match self.game {
            GameName::Swap => &[Bundle::Map, Bundle::Scenery, Bundle::SwapLevels, Bundle::Swap],
            GameName::Stack => &[Bundle::Map, Bundle::Scenery, Bundle::StackLevels, Bundle::Stack],
        }
    }

    fn resize(&mut self, context: &mut Context) {
        let (game, profile) = (self.game, context.player.profile());
        self.current = JourneyLevel::current(game, profile);
        let last =
            JourneyLevel::nearest(game, JourneyLevel::furthest(game, profile).index() + AHEAD);
        let trail =
            Trail::new(&context.ui.viewport, JourneyLevel::all(game).len(), last.index() + 1);
        let rest = self.resting_place(&trail, context);
        let offset = match self.trail {
            Some(old) => trail.matching(&old, self.scroll.exact_offset()),
            None => {
                let focus = self.focus.map_or(rest, |level| Trail::node(level.index()));
                let next = match self.won {
                    Some(won) if won.leads_to_moon() => trail.moon(),
                    won => {
                        won.and_then(JourneyLevel::next).map_or(focus, |it| Trail::node(it.index()))
                    }
                };
                self.walk = Walk::new(focus, next);
                trail.centring(focus as f64)
            }
        };
        // Progress that is imported moves the rabbit too.
        if self.won.is_none() {
            self.walk = Walk::new(rest, rest);
        }
        self.scroll = Scroll::new(trail.axis(), trail.length(), offset);
        self.lay_out(trail, context);
        self.bar.describe(self.current, context);
    }

    fn is_menu(&self) -> bool {
        true
    }

    fn show(&mut self, context: &mut Context) {
        context.ui.play_music(Music::Home);
        context.next_place = JourneyLevel::current(self.game, context.player.profile()).place();
    }

    fn pause(&mut self, context: &mut Context) {
        self.input(Input::FocusLost, context);
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        let trail = self.trail?;
        if context.ui.comfort.reduced_motion {
            self.walk.finish();
            if self.won.is_some() {
                self.scroll.glide_to(trail.centring(self.walk.reached()));
            }
            self.scroll.finish();
        }
        self.scroll.update(elapsed);
        if trail.around(self.scroll.exact_offset()).chapters() != trail.chapters() {
            self.lay_out(trail, context);
        }
        self.current.make(SLICE, context);
        self.walk.rabbit.update(context.ui.now);
        if self.walk.advance(elapsed) {
            context.ui.play(Sfx::Hop);
            self.scroll.glide_to(trail.centring(self.walk.reached() + 0.5));
        }
        if let Some(won) = self.won.take_if(|_| self.walk.is_over()) {
            self.arrive(won, trail, context);
        }
        let wait = self.goes_on.as_mut().filter(|_| self.won.is_none())?;
        *wait = wait.saturating_sub(elapsed);
        self.goes_on.take_if(|wait| wait.is_zero())?;
        match self.focus? {
            // A release may have added levels before the last written one.
            level if level.leads_to_moon() && !self.current.is_on_road() => {
                self.open(self.current, context)
            }
            level if level.leads_to_moon() => Some(Go::Open(Route::JourneysEnd(self.game))),
            level => self.open(level.next()?, context),
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        let mut action = context.ui.press(&mut self.bar.widgets, input);
        match input {
            Input::Pointer(pointer) => {
                action = action.or(self.point(pointer, context).map(Action::Play))
            }
            Input::Wheel(wheel) => self.scroll.roll(context.ui.viewport.scrolled_by(wheel)),
            Input::Back => action = Some(Action::Home),
            Input::FocusLost => {
                self.scroll.let_go();
                self.nodes.input(input, &mut context.ui);
            }
            Input::Focus(key) | Input::Press(key) => {
                if let Some((level, trail)) = self.nodes.level_of(key).zip(self.trail) {
                    self.scroll.glide_to(trail.centring(Trail::node(level) as f64));
                }
                action = action.or(self.nodes.input(input, &mut context.ui).map(Action::Play));
            }
            _ => {}
        }
        match action? {
            Action::Home => Some(Go::To(Route::Home)),
            Action::Play(level) => {
                // Nobody has to wait for the rabbit.
                if let Some((won, trail)) = self.won.take().zip(self.trail) {
                    self.arrive(won, trail, context);
                }
                self.open(level, context)
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Some(trail) = self.trail else { return };
        sky::draw(canvas, self.game, &trail, self.scroll.exact_offset());
        let view = canvas.viewport.whole.moved(-self.shift());
        let terrain = Terrain { game: self.game, trail, view, reached: self.walk.reached() };
        canvas.within(Transform::new(self.shift(), 1.0), |canvas| {
            terrain.draw(canvas);
            terrain.draw_gates(canvas, false);
            self.nodes.draw(canvas, &terrain);
            if terrain.shows(trail.on_path(terrain.reached), 120.0) {
                self.walk.draw(canvas, &trail);
            }
            terrain.draw_gates(canvas, true);
            terrain.draw_clouds(canvas);
        });
        let chapter = trail.chapter_at(self.scroll.exact_offset()) as usize;
        self.bar.draw(canvas, Chapter::of(self.game, chapter).name, trail.is_on_road(chapter));
        self.confetti.draw(canvas, canvas.now);
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        let Some(trail) = self.trail else { return };
        self.bar.outline(outline, context);
        let name = || context.ui.text(Text::SayLevels).to_owned();
        let onward = if context.ui.viewport.landscape { Direction::Right } else { Direction::Up };
        outline.hold(Role::Trail(onward), trail.screen, name, |outline| {
            for node in self.nodes.outline(outline) {
                node.rect = node.rect.moved(self.shift());
                node.in_view =
                    node.rect.intersection(trail.screen) == node.rect && !self.bar.hides(node.rect);
            }
        });
        let levels = trail.levels();
        let nearest = self.current.index().clamp(levels.start, levels.end - 1);
        outline.entry = Some(Part::Level.key(nearest));
    }
}
