//! The focus: the node that keys, a gamepad or a screen reader act on, and how they move it.

use std::time::Duration;

use glam::Vec2;

use super::{Canvas, Direction, Input, Key, Node, Outline, Role, style};
use crate::assets::Art;
use crate::engine::anim::{Ease, progress};
use crate::engine::gfx::{Colour, Panel, Placement, Rect};

/// Seconds for the ring to slide to its next place.
const SLIDE: f32 = 0.1;
/// Neighbours may overlap by this many units and still count as side by side.
const SLACK: f32 = 2.0;
/// How far a badge reaches in from its corner. The ring stops short of it.
const BADGE: f32 = 18.0;
const RESTING: [Colour; 2] = [Colour::hex(0x7df4ff), Colour::hex(0x19c4ff)];
const CHOSEN: [Colour; 2] = [Colour::hex(0xfff3a8), Colour::hex(0xffb81f)];

#[derive(Clone, Copy)]
struct Spot {
    key: Key,
    role: Role,
    rect: Rect,
    radius: f32,
    has_badge: bool,
    holder: Option<(Key, Role)>,
}

#[derive(Default)]
pub struct Focus {
    spot: Option<Spot>,
    /// The node that last had the focus inside a container, which gets it again on re-entry.
    last_held: Option<Key>,
    /// Where the ring slides from, and since when.
    left: Option<(Rect, Duration)>,
}

fn targets(outline: &Outline) -> impl DoubleEndedIterator<Item = &Node> + Clone {
    outline.nodes.iter().filter(|node| node.role.takes_focus())
}

fn least<'a>(nodes: impl Iterator<Item = (f32, &'a Node)>) -> Option<&'a Node> {
    nodes.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, node)| node)
}

/// The distance from `from` to `to` for an arrow key, or `None` if it lies another way. `toll`
/// is added if the two are not in one row or column.
fn remoteness(from: Rect, to: Rect, direction: Direction, toll: f32) -> Option<f32> {
    let (along, between) = (direction.vector(), to.centre() - from.centre());
    let gaps = between.abs() - (from.size() + to.size()) / 2.0;
    let (ahead, aside) = (gaps.dot(along.abs()), gaps.dot(along.perp().abs()));
    let straying = if aside > -SLACK { toll + 3.0 * aside } else { 0.0 };
    (between.dot(along) > 0.0 && ahead > -SLACK)
        .then(|| ahead + straying + 0.2 * between.perp_dot(along).abs())
}

impl Focus {
    pub fn key(&self) -> Option<Key> {
        self.spot.map(|spot| spot.key)
    }

    /// Updates the focus after the screen changes. If its node has gone, it moves to the nearest.
    pub fn follow(&mut self, outline: &Outline, now: Duration) {
        let same = self.key().and_then(|key| targets(outline).find(|node| node.key == key));
        let nearest = || {
            let spot = self.spot?;
            let kin = targets(outline).filter(|node| node.holder == spot.holder);
            least(kin.map(|node| (node.rect.centre().distance(spot.rect.centre()), node)))
        };
        let open_tab = || targets(outline).find(|node| node.role == Role::Choice(true));
        let first =
            || outline.main.or(outline.entry).and_then(|key| outline.node(key)).or_else(open_tab);
        match same.or_else(nearest).or_else(first).or_else(|| targets(outline).next()) {
            Some(node) => self.go_to(node, now),
            None => self.spot = None,
        }
    }

    pub fn go_to(&mut self, node: &Node, now: Duration) {
        let &Node { key, role, rect, radius, has_badge, holder, .. } = node;
        if let Some(old) = self.spot.replace(Spot { key, role, rect, radius, has_badge, holder })
            && old.key != key
        {
            self.left = Some((old.rect, now));
        }
        self.last_held = holder.map(|_| key).or(self.last_held);
    }

    /// The one node at which Tab stops in a grid, a cluster or a trail.
    pub fn stop(&self, outline: &Outline) -> Option<Key> {
        let held = || targets(outline).filter(|node| node.holder.is_some()).map(|node| node.key);
        let present = |key: &Key| held().any(|other| other == *key);
        self.last_held.filter(present).or(outline.entry.filter(present)).or_else(|| held().next())
    }

    pub fn is_stop(node: &Node, stop: Option<Key>) -> bool {
        let is_own_stop = matches!(node.holder, None | Some((_, Role::Group)));
        node.role.takes_focus() && (is_own_stop || Some(node.key) == stop)
    }

    /// Moves the focus as an input asks, and returns the input that the screen should get, if any.
    pub fn steer(&mut self, input: Input, outline: &Outline, now: Duration) -> Option<Input> {
        let here = outline.node(self.key()?)?;
        let there = match input {
            Input::Confirm => return Some(Input::Press(here.key)),
            Input::Step(way) if here.role.keeps(way) => return Some(Input::Nudge(here.key, way)),
            Input::Step(way) => self.toward(here, way, outline)?,
            Input::Next => self.following(here, targets(outline), outline)?,
            Input::Previous => self.following(here, targets(outline).rev(), outline)?,
            Input::Focus(key) | Input::Press(key) | Input::Nudge(key, _) | Input::Set(key, _) => {
                self.go_to(targets(outline).find(|node| node.key == key)?, now);
                return Some(input);
            }
            _ => return Some(input),
        };
        self.go_to(there, now);
        Some(Input::Focus(there.key))
    }

    fn following<'a>(
        &self,
        here: &Node,
        order: impl Iterator<Item = &'a Node> + Clone,
        outline: &Outline,
    ) -> Option<&'a Node> {
        let stop = self.stop(outline);
        let after = order.clone().skip_while(|node| node.key != here.key).skip(1);
        after.chain(order).find(|node| Self::is_stop(node, stop))
    }

    fn toward<'a>(&self, here: &Node, way: Direction, outline: &'a Outline) -> Option<&'a Node> {
        let is_kin = |node: &&Node| node.holder.is_some() && node.holder == here.holder;
        let kin = targets(outline).filter(is_kin);
        // Among tiles, prefer a near one that is a little out of line. Among buttons, stay in line.
        let toll = if here.holder.is_some() { here.rect.height() } else { 1000.0 };
        let rated = |node: &'a Node| Some((remoteness(here.rect, node.rect, way, toll)?, node));
        let is_before = |node: &&Node| node.key != here.key;
        match here.holder {
            Some((_, Role::Trail(onward))) if way == onward => kin.skip_while(is_before).nth(1),
            Some((_, Role::Trail(onward))) if way.vector() == -onward.vector() => {
                kin.take_while(is_before).last()
            }
            Some((_, Role::Trail(_))) => {
                let mut others = targets(outline).filter(|node| !is_kin(node));
                least(others.clone().filter_map(rated)).or_else(|| others.next())
            }
            _ => least(kin.filter_map(rated)).or_else(|| {
                let stop = self.stop(outline);
                let is_open = |node: &&Node| {
                    !matches!(node.holder, Some((_, Role::Trail(_)))) || Some(node.key) == stop
                };
                least(targets(outline).filter(is_open).filter_map(rated))
            }),
        }
    }

    /// Draws the ring, light with dark edges so that it shows on ivory and on the night sky.
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(Spot { mut rect, role, radius, has_badge, .. }) = self.spot else { return };
        if let Some((from, since)) = self.left.filter(|_| !canvas.comfort.reduced_motion) {
            let part = Ease::QuadOut.at(progress(canvas.now.saturating_sub(since), 0.0, SLIDE));
            rect = Rect { min: from.min.lerp(rect.min, part), max: from.max.lerp(rect.max, part) };
        }
        let is_chosen = role == Role::Cell { selected: true };
        let [light, deep] = if is_chosen { CHOSEN } else { RESTING };
        let ring = |canvas: &mut Canvas| {
            let band = |out: f32, colour| Panel::new(rect.grown(out), radius + out, colour);
            canvas.panel(band(5.0, style::SHADOW).rim(7.5));
            canvas.panel(band(3.7, light).down_to(deep).rim(4.8));
        };
        if is_chosen {
            ring(canvas);
            return draw_arrows(canvas, rect);
        }
        if !has_badge {
            return ring(canvas);
        }
        let (mut rest, notch) = (rect.grown(8.0), 8.0 + BADGE);
        let beside = rest.cut_right(notch);
        for part in [rest, Rect { min: beside.min + Vec2::Y * (notch - 2.0), ..beside }] {
            canvas.scoped(|canvas| {
                canvas.list.clip(part);
                ring(canvas);
            });
        }
    }
}

/// Draws arrows round a selected piece, to show that the keys now move it and not the focus.
fn draw_arrows(canvas: &mut Canvas, rect: Rect) {
    for way in Direction::ALL.map(Direction::vector) {
        let place = Placement::at(rect.centre() + way * (rect.size() / 2.0 + 9.0));
        for (scale, colour) in [(0.4, style::SHADOW), (0.26, CHOSEN[0])] {
            canvas.art(Art::IconPlay, place.turned(way.to_angle()).scaled(scale).tinted(colour));
        }
    }
}
