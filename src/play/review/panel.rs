//! All on the review screen but the board: the tabs, the coach's card, the graph and the controls.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::ReviewScreen;
use super::lessons::{Topic, verdict};
use crate::assets::{Art, Text};
use crate::engine::anim::{Ease, progress};
use crate::engine::gfx::{self, Align, Colour, Rect};
use crate::games::{GameRules, GameView, names};
use crate::rules::Status;
use crate::ui::hud::{self, MARGIN};
use crate::ui::rabbit::Rabbit;
use crate::ui::{
    Button, Canvas, Control, GraphMark, Input, Key, LineGraph, Outline, Part, Phase, Pointer,
    PointerId, Role, TARGET, Tone, UiContext, Viewport, Widgets, ornament, style,
};

pub const GRAPH: Key = Key { part: Part::Board, index: 0 };
const GAP: f32 = 4.0;
/// On its side, the width of the column beside the board.
const COLUMN: f32 = 330.0;
const WIDEST_TAB: f32 = 92.0;
const HINDSIGHT_TAB: f32 = 80.0;
/// The line of small print over the graph.
const LEGEND: f32 = 18.0;
/// A drag that comes this close to a turning point stops on it.
const SNAP: f32 = 7.0;
const HINDSIGHT: Colour = Colour::hex(0x6244cf);

#[derive(Clone, Copy)]
pub enum Action {
    Leave,
    Open(Topic),
    Previous,
    Next,
    Watch,
    PlayOn,
    /// To this value of the graph.
    Scrub(usize),
}

#[derive(Default)]
struct Card {
    heading: String,
    colour: Option<Colour>,
    sentence: String,
    /// A few words at the end of the heading's line.
    tag: String,
}

pub struct Panel {
    /// The room that is left for the board.
    pub board: Rect,
    tabs_area: Rect,
    card_area: Rect,
    graph_area: Rect,
    controls_area: Rect,
    /// The title, which shows while there are no tabs to fill its place.
    title: Option<Rect>,
    tabs: Widgets<Action>,
    controls: Widgets<Action>,
    card: Card,
    rabbit: Rabbit,
    graph: LineGraph,
    /// What the graph shows, and where its cursor stands.
    legend: [String; 2],
    /// When the graph began to be drawn.
    revealed: Duration,
    dragging: Option<PointerId>,
}

impl Default for Panel {
    fn default() -> Self {
        let (board, tabs_area, card_area, graph_area, controls_area) = Default::default();
        let (title, controls, card, rabbit, legend, revealed, dragging) = Default::default();
        Self {
            board,
            tabs_area,
            card_area,
            graph_area,
            controls_area,
            title,
            tabs: Widgets::of(Part::Corner),
            controls,
            card,
            rabbit,
            graph: LineGraph::new(Vec::new(), 0..=1),
            legend,
            revealed,
            dragging,
        }
    }
}

impl Panel {
    pub fn lay_out(&mut self, viewport: &Viewport) {
        let mut room = viewport.rect.grown(-MARGIN);
        let mut column;
        let (card, graph) = if viewport.landscape {
            // Board and column stay together in the middle of a wide window.
            let width = room.width().min(COLUMN + 1.05 * room.height() + 20.0);
            room = Rect::centred(room.centre(), room.size().with_x(width));
            column = room.cut_right(COLUMN);
            column = Rect::centred(column.centre(), column.size().min(vec2(COLUMN, 372.0)));
            room.cut_right(0.04 * (room.width() - 200.0));
            let spare = column.height() - 2.0 * TARGET - LEGEND - 4.0 * GAP;
            (0.58 * spare, 0.42 * spare)
        } else {
            column = Rect::centred(room.centre(), room.size().with_x(room.width().min(440.0)));
            let spare = ((room.height() - 630.0) / 4.0).clamp(0.0, 24.0);
            (88.0 + spare, 58.0 + spare)
        };
        self.tabs_area = column.cut_top(TARGET);
        self.controls_area = column.cut_bottom(TARGET);
        column.cut_bottom(GAP + 1.0);
        self.graph_area = column.cut_bottom(graph);
        column.cut_bottom(LEGEND + 1.0);
        self.card_area = column.cut_bottom(card);
        if !viewport.landscape {
            (room.min.y, room.max.y) = (column.min.y + GAP, column.max.y - GAP);
        }
        self.board = room;
    }

    pub fn reveal(&mut self, now: Duration) {
        self.revealed = now;
    }

    pub fn input(&mut self, input: Input, ui: &mut UiContext) -> Option<Action> {
        let pressed = ui.press(&mut self.tabs, input).or(ui.press(&mut self.controls, input));
        let last = self.graph.values.len().saturating_sub(1);
        pressed.or_else(|| match input {
            Input::Pointer(pointer) => self.drag(pointer).map(Action::Scrub),
            Input::Set(GRAPH, percent) => {
                Some(Action::Scrub((last * usize::from(percent.min(100)) + 50) / 100))
            }
            Input::FocusLost => self.dragging.take().and(None),
            _ => None,
        })
    }

    fn drag(&mut self, Pointer { id, phase, position, .. }: Pointer) -> Option<usize> {
        match phase {
            Phase::Down if self.graph_area.contains(position) => self.dragging = Some(id),
            Phase::Up | Phase::Cancel if self.dragging == Some(id) => self.dragging = None,
            _ => {}
        }
        (self.dragging == Some(id)).then_some(())?;
        let (graph, nearest) = (&self.graph, self.graph.index_at(self.graph_area, position));
        let marked = graph.marks.iter().map(|mark| mark.index);
        let is_near =
            |&index: &usize| (graph.point(self.graph_area, index).x - position.x).abs() < SNAP;
        Some(marked.filter(is_near).min_by_key(|index| index.abs_diff(nearest)).unwrap_or(nearest))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(plaque) = self.title {
            ornament::plaque(canvas, plaque, 16.0);
            let title = canvas.strings.get(Text::Review);
            canvas.label(title, plaque.centre(), plaque.width() - 20.0, &style::gilded(25.0));
        }
        self.tabs.draw(canvas);
        self.draw_card(canvas);
        let line = self.graph_area.grown_by(-Vec2::X * 8.0).moved(-Vec2::Y * (LEGEND / 2.0));
        let small = style::heading(13.5, style::NIGHT).filled(style::IVORY, style::LAVENDER);
        canvas.label(
            &self.legend[0],
            line.at(0.0, 0.0),
            0.58 * line.width(),
            &small.aligned(Align::Left),
        );
        canvas.label(
            &self.legend[1],
            line.at(1.0, 0.0),
            0.4 * line.width(),
            &small.aligned(Align::Right),
        );
        let age = canvas.now.saturating_sub(self.revealed);
        let revealed = Ease::QuadOut.at(progress(age, 0.0, 0.8)).max(1.0 - canvas.comfort.vigour());
        self.graph.draw(canvas, self.graph_area, revealed);
        self.controls.draw(canvas);
    }

    fn draw_card(&self, canvas: &mut Canvas) {
        let (mut rect, card) = (self.card_area, &self.card);
        ornament::shadow(canvas, rect, 16.0, 6.0);
        canvas
            .panel(gfx::Panel::new(rect.grown(-1.0), 16.0, style::IVORY).down_to(style::PARCHMENT));
        let mut nook = rect.cut_left((0.62 * rect.height()).min(76.0));
        canvas.panel(gfx::Panel::new(nook.grown(-5.0), 12.0, style::NIGHT).down_to(style::VIOLET));
        canvas.glow(nook.centre(), 1.3 * nook.width(), style::GOLD.faded(0.3));
        ornament::gold_rim(canvas, self.card_area, 16.0, 3.0);
        nook = Rect::centred(nook.centre(), nook.size().min(vec2(1.0, 1.6) * nook.width()))
            .grown(-7.0);
        self.rabbit.draw(canvas, nook.at(0.5, 0.98), 0.97 * nook.height());

        let is_tall = rect.height() > 110.0;
        rect = rect.grown_by(-vec2(2.0, if is_tall { 10.0 } else { 5.0 }));
        rect.cut_right(8.0);
        let mut top = rect.cut_top(if is_tall { 26.0 } else { 21.0 });
        if !card.tag.is_empty() {
            let tag = if is_tall { rect.cut_bottom(20.0) } else { top }
                .cut_right(112.0)
                .grown_by(-Vec2::Y);
            top.cut_right(if is_tall { 0.0 } else { tag.width() + 2.0 });
            canvas.panel(gfx::Panel::new(tag, 10.0, Colour::hex(0x127a5c)));
            canvas.label(
                &card.tag,
                tag.centre(),
                tag.width() - 10.0,
                &style::bold(12.5, style::IVORY),
            );
        }
        let (size, colour) =
            (if is_tall { 17.0 } else { 15.0 }, card.colour.unwrap_or(style::BRONZE));
        let heading = style::bold(size + 1.5, colour).aligned(Align::Left);
        canvas.label(&card.heading, top.at(0.0, 0.55), top.width(), &heading);
        canvas.paragraph(&card.sentence, rect, &style::BODY.sized(size).aligned(Align::Left));
    }

    pub fn outline(&self, outline: &mut Outline) {
        self.tabs.outline(outline);
        let Card { heading, sentence, tag, .. } = &self.card;
        let words = || names::list([heading, sentence, tag].map(String::clone));
        outline.fact(Role::Text, self.card_area, words);
        if let Some(cursor) = self.graph.cursor {
            let percent = 100 * cursor / (self.graph.values.len() - 1).max(1);
            let detail =
                outline.words(|| format!("{}: {}", self.legend[0], self.graph.values[cursor]));
            let role = Role::Slider(percent as u8);
            outline.add(GRAPH, role, self.graph_area, || self.legend[1].clone()).detail = detail;
        }
        self.controls.outline(outline);
        // The focus starts on Watch.
        outline.entry = Some(Part::Main.key(1));
    }
}

impl<V: GameView> ReviewScreen<V> {
    /// Brings the panel into line with the board.
    pub(super) fn describe(&mut self, ui: &UiContext) {
        let is_lost = self.recorded.status() == Status::Lost;
        self.panel.rabbit = match self.task.is_none() && self.findings.mistakes.is_empty() {
            true if is_lost => Rabbit::worried(),
            true => Rabbit::joyful(),
            false => Rabbit::default(),
        };
        self.panel.card = self.card(ui);
        self.set_tabs(ui);
        self.set_graph(ui);
        self.set_controls(ui);
    }

    fn card(&self, ui: &UiContext) -> Card {
        let (findings, text) = (&self.findings, |text| ui.text(text).to_owned());
        let (heading, colour) = match self.topic {
            _ if findings.graph.is_empty() => (text(Text::Thinking), None),
            Some(Topic::Mistake(index)) => {
                (ui.strings.count(Text::TurningPoint, index as u64 + 1), Some(style::CINNABAR))
            }
            Some(Topic::Hindsight) => (text(Text::WithHiddenFaces), Some(HINDSIGHT)),
            None if findings.mistakes.is_empty() => {
                let (heading, sentence) = verdict(findings.is_unlucky, self.recorded.status());
                return Card {
                    heading: text(heading),
                    sentence: text(sentence),
                    ..Card::default()
                };
            }
            None => (text(Text::YourGame), None),
        };
        let sentence = match (self.lesson(), self.topic, &findings.hindsight) {
            _ if findings.graph.is_empty() => text(Text::AboutReview),
            (Some(lesson), ..) => lesson.sentence(ui),
            (None, Some(_), &Some(Err(why))) => text(why),
            (None, ..) => text(Text::AboutScrubbing),
        };
        let tag =
            self.lesson().filter(|lesson| lesson.is_puzzle).map(|_| text(Text::SavedAsPuzzle));
        Card { heading, colour, sentence, tag: tag.unwrap_or_default() }
    }

    fn set_tabs(&mut self, ui: &UiContext) {
        let (mut row, count) = (self.panel.tabs_area, self.findings.mistakes.len());
        let leave = (
            row.cut_left(TARGET),
            hud::round_button(ui, Text::Close, Art::IconClose),
            Action::Leave,
        );
        let tab = |topic, button: Button| {
            let is_open = self.topic == Some(topic);
            Button {
                chosen: Some(is_open),
                tone: if is_open { Tone::Gold } else { Tone::Violet },
                ..button
            }
        };
        let hindsight = self.findings.offers_hindsight.then(|| {
            let button = Button::new(ui.text(Text::HiddenFaces), Tone::Violet).tile(Art::IconShow);
            let button = tab(Topic::Hindsight, button.detailed(ui.text(Text::WithHiddenFaces)));
            (row.cut_right(HINDSIGHT_TAB), button, Action::Open(Topic::Hindsight))
        });
        if hindsight.is_none() && row.width() > TARGET + count as f32 * 80.0 {
            row.cut_right(TARGET);
        }
        row = row.grown_by(-Vec2::X * GAP);
        let width = if count == 0 { 170.0 } else { count as f32 * WIDEST_TAB };
        row = Rect::centred(row.centre(), row.size().with_x(row.width().min(width)));
        self.panel.title = (count == 0).then_some(row);
        let mistakes = self.findings.mistakes.iter().enumerate().map(|(index, lesson)| {
            let (topic, number) = (Topic::Mistake(index), index as u64 + 1);
            let button = Button::new(ui.strings.count(Text::PointNumber, number), Tone::Violet)
                .captioned(ui.strings.count(Text::MoveNumber, lesson.keep as u64 + 1));
            (row.column(index, count, 2.0), tab(topic, button), Action::Open(topic))
        });
        let all = [leave].into_iter().chain(mistakes).chain(hindsight);
        self.panel
            .tabs
            .set(all.map(|(rect, button, action)| (rect, Control::Button(button, action))));
    }

    fn set_graph(&mut self, ui: &UiContext) {
        let (first, findings) = (self.start.played().len(), &self.findings);
        let (name, top) = V::Rules::graph(self.recorded.level());
        let values: Vec<_> = findings.graph.iter().map(|&value| value as i64).collect();
        let top = top.map(|top| top as i64).or(values.iter().copied().max()).unwrap_or(0).max(1);
        let mut graph = LineGraph::new(values, 0..=top);
        let unseen = findings.lesson(Topic::Hindsight).map(|it| (it, HINDSIGHT, String::new()));
        let seen =
            (1..).zip(&findings.mistakes).map(|(n, it)| (it, style::CINNABAR, format!("{n}")));
        graph.marks.extend(unseen.into_iter().chain(seen).filter_map(|(lesson, colour, label)| {
            Some(GraphMark { index: lesson.keep.checked_sub(first)?, colour, label })
        }));
        graph.cursor = self.place().checked_sub(first).filter(|&index| index < graph.values.len());
        let (place, all) = (self.place(), self.recorded.played().len());
        let [number, all] = [place + 1, all].map(|count| count.to_string());
        let place = match place < self.recorded.played().len() {
            true => ui.strings.fill(Text::MoveOf, &[("n", &number), ("all", &all)]),
            false => ui.text(Text::EndOfGame).to_owned(),
        };
        (self.panel.graph, self.panel.legend) = (graph, [ui.text(name).to_owned(), place]);
    }

    fn set_controls(&mut self, ui: &UiContext) {
        let round = |name, icon, dull| Button { dull, ..hud::round_button(ui, name, icon) };
        let watch = match (self.watching, self.upcoming(), self.lesson()) {
            (Some(_), ..) => round(Text::Pause, Art::IconPause, false),
            (None, None, _) => round(Text::WatchAgain, Art::IconRestart, false),
            (None, Some(_), Some(_)) => {
                Button { tone: Tone::Gold, ..round(Text::WatchBetterLine, Art::IconPlay, false) }
            }
            (None, Some(_), None) => round(Text::WatchGame, Art::IconPlay, false),
        };
        let is_first = self.game.played().len() <= self.start.played().len();
        let is_over = self.game.status() != Status::Playing;
        let play_on = Button { dull: is_over, ..Button::new(ui.text(Text::PlayOn), Tone::Jade) };
        let buttons = [
            (round(Text::StepBack, Art::IconLeft, is_first), Action::Previous),
            (watch, Action::Watch),
            (round(Text::Step, Art::IconRight, self.upcoming().is_none()), Action::Next),
            (play_on, Action::PlayOn),
        ];
        let mut row = self.panel.controls_area;
        self.panel.controls.set(buttons.map(|(button, action)| {
            let rect = if let Action::PlayOn = action { row } else { row.cut_left(TARGET) };
            row.cut_left(GAP);
            (rect, Control::Button(button, action))
        }));
    }
}
