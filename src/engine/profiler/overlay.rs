//! The overlay's look. It is laid out in logical pixels, whatever the scene's zoom.

use glam::{Vec2, vec2};

use super::controls::{Control, Hotspot};
use super::figures::{Row, RowKind, Table};
use super::pause::Pause;
use super::{Command, Profiler, SLOWDOWNS, graph, style};
use crate::engine::gfx::{Align, Canvas, Colour, Panel, Rect, Transform};

const WIDTH: f32 = 320.0;
const PADDING: f32 = 8.0;
pub const OUTER_WIDTH: f32 = WIDTH + 2.0 * PADDING;
const INNER_WIDTH: f32 = WIDTH - 2.0 * PADDING;
const BUTTON: f32 = 44.0;
const GRAPH: f32 = 56.0;
const SLIDER: f32 = 36.0;
const HINT: f32 = 14.0;
/// Where each of a row's values ends.
const COLUMNS: [f32; 3] = [166.0, 246.0, INNER_WIDTH - 4.0];

/// Where the overlay may draw, in the units that the scene draws in.
#[derive(Clone, Copy, Default)]
pub struct Area {
    pub whole: Rect,
    /// The part that is clear of a phone's notch and rounded corners.
    pub safe: Rect,
    /// The length of one logical pixel.
    pub logical_pixel: f32,
}

impl Area {
    pub(super) fn transformed(self, by: Transform) -> Self {
        let [whole, safe] = [self.whole, self.safe].map(|rect| by.apply_rect(rect));
        Self { whole, safe, logical_pixel: self.logical_pixel * by.scale }
    }
}

/// One strip of the overlay.
#[derive(Clone, Copy)]
enum Strip<'a> {
    Buttons,
    Graph,
    Slider(&'a Pause),
    Row(&'a Row),
    Hint(&'static str),
}

impl Strip<'_> {
    fn height(&self) -> f32 {
        match self {
            Self::Buttons => BUTTON + PADDING,
            Self::Graph => GRAPH,
            Self::Slider(_) => SLIDER,
            Self::Row(Row { kind: RowKind::Heading | RowKind::Group { .. }, .. }) => 22.0,
            Self::Row(_) => 15.0,
            Self::Hint(_) => HINT,
        }
    }
}

fn strips(profiler: &Profiler) -> Vec<Strip<'_>> {
    let mut strips = vec![Strip::Buttons, Strip::Graph];
    strips.extend(profiler.pause.as_ref().map(Strip::Slider));
    strips.extend(profiler.rows.iter().map(Strip::Row));
    if profiler.table == Table::Groups {
        strips.push(Strip::Hint("Press a group to hide it, or choose with 6 and hide with 7"));
        if profiler.pause.is_some() {
            strips.push(Strip::Hint("Left, Right: frame    Up, Down: quad    WASD: pixel"));
        }
    }
    strips
}

/// Draws in pixels, and returns where the controls are, from the back.
pub fn draw(canvas: &mut Canvas, area: Area, profiler: &Profiler) -> Vec<Hotspot> {
    let unit = area.logical_pixel.min(area.safe.width() / OUTER_WIDTH);
    let placement = Transform::new(area.safe.min + PADDING * unit, unit);
    let state = canvas.list.save();
    canvas.list.transform(placement);
    let mut painter = Painter { canvas, profiler, hotspots: Vec::new() };

    // What a low window has no room for goes on in another column.
    let (strips, room) = (strips(profiler), area.safe.height() / unit - 4.0 * PADDING);
    let (mut rest, mut left) = (&strips[..], 0.0);
    while let [first, others @ ..] = rest {
        let mut height = first.height();
        let fitting = others.iter().take_while(|strip| {
            let fits = height + strip.height() <= room;
            height += strip.height() * f32::from(fits);
            fits
        });
        let column;
        (column, rest) = rest.split_at(1 + fitting.count());
        painter.column(column, Rect::new(left, 0.0, WIDTH, height + 2.0 * PADDING));
        left += WIDTH - PADDING;
    }

    let mut hotspots = painter.hotspots;
    hotspots.iter_mut().for_each(|spot| spot.rect = placement.apply_rect(spot.rect));
    canvas.list.restore(state);
    hotspots
}

struct Painter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    profiler: &'a Profiler,
    hotspots: Vec<Hotspot>,
}

impl Painter<'_, '_> {
    fn column(&mut self, strips: &[Strip], backing: Rect) {
        self.canvas.panel(Panel::new(backing, 6.0, style::BACKING));
        // While the scene runs, it can be played through the overlay.
        if self.profiler.pause.is_some() {
            self.hotspots.push(Hotspot { rect: backing, control: Control::Backing });
        }
        let mut room = backing.grown(-PADDING);
        for strip in strips {
            let mut rect = room.cut_top(strip.height());
            match *strip {
                Strip::Buttons => self.buttons(rect.cut_top(BUTTON)),
                Strip::Graph => {
                    let picked = self.profiler.pause.as_ref().and_then(|pause| pause.picked);
                    graph::draw(self.canvas, rect, &self.profiler.history, picked);
                    self.hotspots.push(Hotspot { rect, control: Control::Graph });
                }
                Strip::Slider(pause) => self.slider(rect, pause),
                Strip::Row(row) => self.row(rect, row),
                Strip::Hint(hint) => {
                    let small = style::plain(12.0, style::DIM);
                    self.canvas.label(hint, rect.at(0.5, 0.75), rect.width(), &small);
                }
            }
        }
    }

    fn buttons(&mut self, rect: Rect) {
        let Profiler { view, slowdown, pause, table, .. } = self.profiler;
        let (speed, is_paused) = (format!("{}%", 100 / SLOWDOWNS[*slowdown]), pause.is_some());
        let buttons = [
            (Command::NextView, "1 view", view.name(), *view != Default::default()),
            (Command::Slower, "2 speed", &speed, *slowdown > 0),
            (Command::Pause, "3 time", if is_paused { "paused" } else { "running" }, is_paused),
            (Command::Step, "4 step", "a frame", false),
            (Command::NextTable, "5 table", table.name(), false),
        ];
        for (index, &(command, key, state, lit)) in buttons.iter().enumerate() {
            let (rect, canvas) = (rect.column(index, buttons.len(), 3.0), &mut *self.canvas);
            canvas.panel(Panel::new(
                rect,
                5.0,
                if lit { style::LIT_BUTTON } else { style::BUTTON },
            ));
            canvas.text(key, rect.at(0.5, 0.3), &style::plain(12.0, style::DIM));
            canvas.label(state, rect.at(0.5, 0.68), rect.width() - 4.0, &style::bold(13.0));
            self.hotspots.push(Hotspot { rect, control: Control::Button(command) });
        }
    }

    fn slider(&mut self, rect: Rect, pause: &Pause) {
        let (canvas, drawn) = (&mut *self.canvas, pause.quads_drawn());
        let text = style::plain(13.0, style::BRIGHT);
        let caption = format!("draw {drawn} of {} quads", pause.quads);
        canvas.label(&caption, rect.at(0.0, 0.33), 160.0, &text.aligned(Align::Left));
        if let Some(last) = &pause.last {
            let gold = style::plain(13.0, style::GOLD).aligned(Align::Right);
            canvas.label(
                &format!("{}: {}", last.group, last.name),
                rect.at(1.0, 0.33),
                140.0,
                &gold,
            );
        }
        let track = Rect::centred(rect.at(0.5, 0.78), vec2(rect.width(), 4.0));
        let knob = track.at(drawn as f32 / pause.quads.max(1) as f32, 0.5);
        canvas.panel(Panel::new(track, 2.0, style::BUTTON));
        canvas.panel(Panel::new(
            Rect { max: vec2(knob.x, track.max.y), ..track },
            2.0,
            style::GOLD,
        ));
        canvas.panel(Panel::new(Rect::centred(knob, Vec2::splat(13.0)), 6.5, style::BRIGHT));
        self.hotspots.push(Hotspot { rect, control: Control::Slider });
    }

    fn row(&mut self, rect: Rect, row: &Row) {
        let (indent, height, colour) = match row.kind {
            RowKind::Heading => (4.0, 0.68, style::GOLD),
            RowKind::Figure => (4.0, 0.5, style::BRIGHT),
            RowKind::Part(depth) => (4.0 + 12.0 * f32::from(depth), 0.5, style::DIM),
            RowKind::Group { name, share } => (21.0, 0.5, self.group(rect, name, share)),
        };
        let (text, start) = (style::plain(13.0, colour), rect.at(0.0, height));
        let room = COLUMNS[0] - 48.0 - indent;
        self.canvas.label(&row.label, start + Vec2::X * indent, room, &text.aligned(Align::Left));
        for (value, end) in row.values.iter().zip(COLUMNS) {
            self.canvas.text(value, start + Vec2::X * end, &text.aligned(Align::Right));
        }
    }

    /// Draws a group's bar and its box, and returns the colour of its words.
    fn group(&mut self, rect: Rect, name: &'static str, share: f32) -> Colour {
        self.hotspots.push(Hotspot { rect, control: Control::Button(Command::Hide(name)) });
        let (canvas, strip) = (&mut *self.canvas, rect.grown_by(vec2(0.0, -1.0)));
        canvas.panel(Panel::new(strip, 3.0, style::BUTTON.faded(0.3)));
        canvas.panel(Panel::new(Rect { max: strip.at(share, 1.0), ..strip }, 3.0, style::BUTTON));
        if self.profiler.chosen == Some(name) {
            canvas.panel(Panel::new(strip, 3.0, style::GOLD).rim(1.0));
        }
        let tick = Rect::centred(strip.at(0.0, 0.5) + Vec2::X * 10.0, Vec2::splat(11.0));
        if self.profiler.hidden.contains(&name) {
            canvas.panel(Panel::new(tick, 2.5, style::LATE).rim(1.5));
            return style::LATE;
        }
        canvas.panel(Panel::new(tick, 2.5, style::ON_TIME));
        style::BRIGHT
    }
}
