//! The levels on a map: a button for each, with its stars or its padlock.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::JourneyLevel;
use super::terrain::{SCALE, SMALL, Terrain};
use super::trail::Trail;
use crate::assets::{Art, Text};
use crate::engine::anim::{Burst, Ease, Shake, cycle, progress, wave};
use crate::engine::gfx::{Colour, Panel, Placement, Rect, Transform};
use crate::screen::Context;
use crate::ui::sparks::{Bits, Sparks};
use crate::ui::{
    Button, Canvas, Control, Input, Key, Node, Outline, Part, Shape, Tone, UiContext, Widgets,
    style,
};

const SIDE: f32 = 58.0;
/// From the middle of a button to the middle of the ground that it stands on.
const FOOT: Vec2 = vec2(0.0, 15.0);
const PADLOCK: Vec2 = vec2(21.0, 17.0);

#[derive(Clone, Copy, PartialEq)]
enum State {
    Locked,
    Open,
    Current,
    Won(u8),
}

pub struct Nodes {
    widgets: Widgets<JourneyLevel>,
    /// The index of the first level that is laid out.
    first: usize,
    states: Vec<State>,
    refused: Option<(usize, Shake)>,
    /// The level that has just opened, and when.
    unlocked: Option<(usize, Duration)>,
    sparks: Sparks,
}

impl Default for Nodes {
    fn default() -> Self {
        let (first, states, refused, unlocked) = Default::default();
        Self {
            widgets: Widgets::of(Part::Level),
            first,
            states,
            refused,
            unlocked,
            sparks: Sparks::new(24),
        }
    }
}

impl Nodes {
    /// `withheld` is shown as locked, as the rabbit has yet to reach it.
    pub fn describe(
        &mut self,
        current: JourneyLevel,
        trail: &Trail,
        withheld: Option<JourneyLevel>,
        context: &Context,
    ) {
        let profile = context.player.profile();
        let levels = trail.levels().map(|index| JourneyLevel::nearest(current.game(), index));
        let state = |level: JourneyLevel| match level.stars(profile) {
            0 if !level.is_open(profile) || Some(level) == withheld => State::Locked,
            0 if level == current => State::Current,
            0 => State::Open,
            stars => State::Won(stars),
        };
        if std::mem::replace(&mut self.first, trail.levels().start) != self.first {
            // A hover or a press would otherwise pass to another level.
            self.widgets.set([]);
            self.widgets.input(Input::FocusLost, context.ui.now, &mut Vec::new());
        }
        self.states = levels.clone().map(state).collect();
        self.widgets.set(levels.zip(&self.states).map(|(level, &state)| {
            let (picture, tone) = match state {
                State::Locked => (Art::NodeLocked, Tone::Violet),
                State::Open => (Art::NodeOpen, Tone::Cinnabar),
                State::Current => (Art::NodeCurrent, Tone::Gold),
                State::Won(_) => (Art::NodeDone, Tone::Jade),
            };
            let button = Button {
                shape: Shape::Medal(picture, level.number().to_string()),
                dull: state == State::Locked,
                detail: match state {
                    State::Locked => context.ui.text(Text::SayLocked).to_owned(),
                    State::Won(stars) => context.ui.strings.count(Text::SayStars, stars),
                    State::Open | State::Current => String::new(),
                },
                ..Button::new(context.ui.strings.count(Text::LevelNumber, level.number()), tone)
            };
            let centre = trail.waypoint(Trail::node(level.index()));
            (Rect::centred(centre, Vec2::splat(SIDE)), Control::Button(button, level))
        }));
    }

    /// The index of the level that a key names. A key holds only the low bits of that, which stay
    /// the same whatever is laid out.
    pub fn level_of(&self, key: Key) -> Option<usize> {
        let place = key.within(Part::Level).map(|low| (low as u16).wrapping_sub(self.first as u16));
        place.map(usize::from).filter(|&place| place < self.states.len()).map(|it| self.first + it)
    }

    pub fn input(&mut self, input: Input, ui: &mut UiContext) -> Option<JourneyLevel> {
        let own =
            |key| Part::Level.key(self.level_of(key).map_or(usize::MAX, |it| it - self.first));
        let input = match input {
            Input::Focus(key) => Input::Focus(own(key)),
            Input::Press(key) => Input::Press(own(key)),
            _ => input,
        };
        ui.press(&mut self.widgets, input)
    }

    /// Adds a node for each level, and gives those.
    pub fn outline<'a>(&self, outline: &'a mut Outline) -> &'a mut [Node] {
        let before = outline.nodes.len();
        self.widgets.outline(outline);
        let nodes = &mut outline.nodes[before..];
        for (node, level) in nodes.iter_mut().zip(self.first..) {
            node.key = Part::Level.key(level);
        }
        nodes
    }

    pub fn refuse(&mut self, level: JourneyLevel, now: Duration) {
        self.refused.insert((level.index(), Shake::default())).1.kick(6.0, now);
    }

    pub fn unlock(&mut self, level: JourneyLevel, now: Duration) {
        self.unlocked = Some((level.index(), now));
        let burst =
            Burst { count: 16, speed: 260.0, gravity: 200.0, spin: 6.0, life: 0.9, ..Burst::ROUND };
        let stars = Bits::chips(Art::Star, Colour::WHITE, Burst { size: 0.13, ..burst });
        self.sparks.emit(&[stars], Transform::IDENTITY, now);
    }

    pub fn draw(&self, canvas: &mut Canvas, terrain: &Terrain) {
        for (place, &state) in self.states.iter().enumerate().rev() {
            let level = self.first + place;
            let centre = terrain.trail.waypoint(Trail::node(level));
            if terrain.shows(centre, SMALL) {
                terrain.islet(canvas, level, centre + FOOT);
                self.draw_node(canvas, level, state, centre);
            }
        }
    }

    fn draw_node(&self, canvas: &mut Canvas, level: usize, state: State, centre: Vec2) {
        let now = canvas.now;
        let refused = self.refused.filter(|(refused, _)| *refused == level);
        let shake = refused.map_or(0.0, |(_, shake)| shake.offset(now).x) * canvas.comfort.vigour();
        let unlocked = self
            .unlocked
            .filter(|(unlocked, _)| *unlocked == level && !canvas.comfort.reduced_motion);
        let age = unlocked.map_or(Duration::MAX, |(_, when)| now.saturating_sub(when));
        if state == State::Current {
            draw_beacon(canvas, centre);
        }
        let size = 0.6 + 0.4 * Ease::ElasticOut.at(progress(age, 0.0, 0.8));
        canvas.within(Transform::new(Vec2::X * shake, 1.0), |canvas| {
            canvas.list.transform(Transform::about(centre, size));
            self.widgets.draw_one(canvas, level - self.first);
        });

        let padlock = Placement::at(centre + PADLOCK + Vec2::X * shake).scaled(0.7 * SCALE);
        match state {
            State::Locked => canvas.art(Art::Padlock, padlock.turned(0.09 * shake)),
            State::Won(stars) => draw_stars(canvas, centre, stars),
            State::Open | State::Current => {}
        }
        if unlocked.is_some() {
            let flown = progress(age, 0.0, 0.7);
            let position = padlock.position + vec2(60.0, 260.0 * flown - 150.0) * flown;
            let thrown = Placement { position, ..padlock }.turned(5.0 * flown);
            canvas.art(Art::Padlock, thrown.faded(3.0 * (1.0 - flown)));
            canvas.within(Transform::new(centre, 1.0), |canvas| self.sparks.draw(canvas, now));
        }
    }
}

/// Light and a spreading ring round the level to play next.
fn draw_beacon(canvas: &mut Canvas, centre: Vec2) {
    let (pulse, spread) = (wave(canvas.ambient(), 1.6, 0.0), cycle(canvas.ambient(), 1.6));
    canvas.glow(centre, 170.0, style::GOLD.faded(0.55 + 0.15 * pulse));
    let ring = Rect::centred(centre, Vec2::splat(SIDE - 4.0 + 44.0 * Ease::QuadOut.at(spread)));
    canvas.panel(Panel::new(ring, SIDE, style::PALE_GOLD.faded(1.0 - spread)).rim(3.0));
}

fn draw_stars(canvas: &mut Canvas, centre: Vec2, stars: u8) {
    for star in [0, 2, 1] {
        let side = f32::from(star) - 1.0;
        let place = centre + vec2(21.0 * side, 33.0 - 6.0 * side.abs());
        let socket = Placement::at(place).scaled(0.165 - 0.02 * side.abs()).turned(-0.3 * side);
        match star < stars {
            true => canvas.art(Art::Star, socket),
            false => canvas.art(Art::StarEmpty, socket.flashed(style::LAVENDER.faded(0.35))),
        }
    }
}
