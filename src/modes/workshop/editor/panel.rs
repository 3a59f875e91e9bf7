//! The editor's buttons: the bar, the strip, the tools and the palette.

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::layout::{GAP, Layout};
use super::status::Status;
use crate::assets::{Art, Text};
use crate::engine::gfx::{Panel as Shape, Rect};
use crate::games::names;
use crate::games::sketch::{brush_art, brush_name};
use crate::games::stack::layer_colour;
use crate::rules::edit::{Board, Brush};
use crate::rules::stack::sketch::StackSketch;
use crate::rules::swap::sketch::SwapSketch;
use crate::rules::swap::{Goal, Obstacle};
use crate::screen::{Editing, EditorPage};
use crate::ui::{Button, Control, TARGET, Tally, Tone, UiContext, hud, ornament, style};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Leave,
    Play,
    Name,
    Open(EditorPage),
    Undo,
    Redo,
    Mirror,
    Fill,
    Brush(Brush),
    TurnPage,
    Layer(Option<u8>),
    Zoom,
    Pan,
}

type Placed = Vec<(Rect, Control<Action>)>;

pub struct Panel<'a> {
    pub layout: &'a Layout,
    pub editing: &'a Editing,
    pub status: &'a Status,
    pub title: &'a str,
    pub page: usize,
    pub pans: bool,
    pub can_zoom_in: bool,
    pub ui: &'a UiContext,
}

/// How many brushes a page of the palette holds. With several pages, one slot turns them.
pub fn page_size(layout: &Layout, brushes: usize) -> usize {
    if brushes <= layout.slots { brushes } else { layout.slots - 1 }
}

impl Panel<'_> {
    pub fn controls(&self) -> Placed {
        let mut placed = self.bar();
        placed.extend(self.strip());
        placed.extend(self.tools());
        placed.extend(self.palette());
        placed
    }

    fn round(&self, name: Text, icon: Art, is_live: bool, action: Action) -> Control<Action> {
        Control::Button(Button { dull: !is_live, ..hud::round_button(self.ui, name, icon) }, action)
    }

    fn bar(&self) -> Placed {
        let (ui, mut bar, status) = (self.ui, self.layout.bar, self.status.clone());
        let (leave, play) = (bar.cut_left(TARGET), bar.cut_right(TARGET));
        let plaque = bar.grown_by(-Vec2::X * GAP);
        let proof = Button::new(ui.text(Text::Proof), Tone::Night).picture(Vec::new());
        let proof = proof.detailed(status.spoken(ui));
        let play_button = Button::new(ui.text(Text::Play), Tone::Jade).round(Art::IconPlay);
        let mut placed = vec![
            (leave, self.round(Text::Workshop, Art::IconLeft, true, Action::Leave)),
            (plaque, Control::Button(proof, Action::Open(EditorPage::Proof))),
            (
                plaque.moved(-Vec2::Y * 1.2),
                Control::Drawing(Rc::new(move |canvas, rect| status.draw(canvas, rect))),
            ),
            (play, Control::Button(play_button, Action::Play)),
        ];
        let title = Button::new(self.title, Tone::Night)
            .icon(Art::IconRename)
            .detailed(ui.text(Text::Naming));
        placed.extend(self.layout.title.map(|rect| (rect, Control::Button(title, Action::Name))));
        placed
    }

    fn strip(&self) -> Placed {
        let (mut strip, mut zoom) = (self.layout.strip, Vec::new());
        if self.layout.most_zoom() > 1.0 {
            let pan =
                Button::choice(self.ui.text(Text::MoveBoard), self.pans).swatch(vec![Art::Hand]);
            let (name, icon) = match self.can_zoom_in {
                true => (Text::ZoomIn, Art::IconPlus),
                false => (Text::ZoomOut, Art::IconMinus),
            };
            let mut buttons = strip.cut_right(2.0 * (TARGET + GAP));
            zoom.push((
                buttons.cut_left(TARGET + GAP).cut_right(TARGET),
                Control::Button(pan, Action::Pan),
            ));
            zoom.push((buttons.cut_right(TARGET), self.round(name, icon, true, Action::Zoom)));
        }
        let mut placed = match &self.editing.session.sketch().board {
            Board::Swap(board) => self.terms(board, strip),
            Board::Stack(board) => self.layers(board, strip),
        };
        placed.extend(zoom);
        placed
    }

    /// Swap's goals and moves.
    fn terms(&self, board: &SwapSketch, strip: Rect) -> Placed {
        let (ui, goals) = (self.ui, board.level().goals());
        let moves =
            board.moves().map_or("…".into(), |moves| ui.strings.count(Text::MoveCount, moves));
        let named =
            goals.iter().map(|goal| format!("{} {}", names::goal(goal.aim, ui), goal.target));
        let words = names::pair(Text::Goals, names::list(named.chain([moves.clone()])), ui);
        let is_wide = strip.height() < TARGET;
        let tally = |goal: &Goal| Tally { icon: names::aim(goal.aim), left: goal.target, is_wide };
        let tallies: Vec<_> = goals.iter().map(tally).collect();
        let drawing = Control::Drawing(Rc::new(move |canvas, rect| {
            ornament::plaque(canvas, rect, 14.0);
            let mut rest = rect.grown_by(vec2(-10.0, -3.0));
            canvas.label(&moves, rest.cut_right(76.0).centre(), 76.0, &style::gilded(17.0));
            let pitch =
                (rest.width() / tallies.len() as f32).min(if is_wide { 68.0 } else { 44.0 });
            for tally in &tallies {
                tally.draw(canvas, rest.cut_left(pitch).cut_left(pitch.min(rest.height())), 0.0);
            }
        }));
        vec![(strip, Control::Spoken(words)), (strip, drawing)]
    }

    /// Stack's layer, between the buttons that change it. Above the highest come all of them.
    fn layers(&self, board: &StackSketch, mut strip: Rect) -> Placed {
        let (ui, layer, tiles) = (self.ui, self.editing.pen.layer, board.tiles());
        let top = tiles.iter().map(|tile| tile.layer).max().unwrap_or(0);
        let lower = Some(layer.map_or(top, |layer| layer.saturating_sub(1)));
        let higher = layer.filter(|&layer| layer <= top).and_then(|layer| layer.checked_add(1));
        let (down, up) = (strip.cut_left(TARGET), strip.cut_right(TARGET));
        let name = layer.map_or(ui.text(Text::AllLayers).into(), |it| {
            ui.strings.count(Text::LayerNumber, u64::from(it) + 1)
        });
        let count =
            tiles.iter().filter(|tile| layer.is_none_or(|layer| tile.layer == layer)).count();
        let count = ui.strings.count(Text::TilesLaid, count as u64);
        let words = names::list([name.clone(), count.clone()]);
        let plaque = strip.grown_by(-vec2(GAP, 2.0));
        let drawing = Control::Drawing(Rc::new(move |canvas, rect| {
            ornament::plaque(canvas, rect, 16.0);
            if let Some(layer) = layer {
                canvas.panel(Shape::new(rect.grown(-4.0), 12.0, layer_colour(layer).faded(0.55)));
            }
            canvas.label(&name, rect.at(0.5, 0.33), rect.width() - 16.0, &style::gilded(18.0));
            let small = style::CAPTION.sized(14.0).filled(style::IVORY, style::IVORY);
            canvas.label(&count, rect.at(0.5, 0.71), rect.width() - 16.0, &small);
        }));
        vec![
            (
                down,
                self.round(
                    Text::LayerDown,
                    Art::IconLayerDown,
                    lower != layer,
                    Action::Layer(lower),
                ),
            ),
            (plaque, Control::Spoken(words)),
            (plaque, drawing),
            (
                up,
                self.round(Text::LayerUp, Art::IconLayerUp, higher != layer, Action::Layer(higher)),
            ),
        ]
    }

    fn tools(&self) -> Placed {
        let Editing { session, pen, .. } = self.editing;
        let tile = |text, icon| Button::new(self.ui.text(text), Tone::Violet).tile(icon);
        let switch = |text, icon, on| Button {
            chosen: Some(on),
            tone: if on { Tone::Gold } else { Tone::Violet },
            ..tile(text, icon)
        };
        let tools = [
            (Button { dull: !session.can_undo(), ..tile(Text::Undo, Art::IconUndo) }, Action::Undo),
            (Button { dull: !session.can_redo(), ..tile(Text::Redo, Art::IconRedo) }, Action::Redo),
            (switch(Text::Mirror, Art::IconMirror, pen.mirrors), Action::Mirror),
            (switch(Text::Fill, Art::IconFill, pen.fills), Action::Fill),
            (tile(Text::EditBoard, Art::IconBoard), Action::Open(EditorPage::Board)),
            match session.sketch().board {
                Board::Swap(_) => {
                    (tile(Text::Goals, Art::IconGoal), Action::Open(EditorPage::Goals))
                }
                Board::Stack(_) => {
                    (tile(Text::EditDeal, Art::IconGauge), Action::Open(EditorPage::Proof))
                }
            },
        ];
        let place = |index| self.layout.tools.column(index, 6, GAP);
        let tools = tools.into_iter().enumerate();
        tools
            .map(|(index, (button, action))| (place(index), Control::Button(button, action)))
            .collect()
    }

    fn palette(&self) -> Placed {
        let (sketch, ui) = (self.editing.session.sketch(), self.ui);
        let brushes = sketch.brushes();
        let size = page_size(self.layout, brushes.len());
        let swatch = |(index, &brush): (usize, &Brush)| {
            let is_chosen = brush == self.editing.pen.brush && !self.pans;
            let button = Button::choice(brush_name(brush, sketch, ui), is_chosen);
            let badge = match brush {
                Brush::Lay => Some("+".to_owned()),
                Brush::Obstacle(Obstacle::Incense, count) => Some(count.to_string()),
                _ => None,
            };
            let button = Button { badge, ..button.swatch(brush_art(brush, sketch)) };
            (self.layout.slot(index), Control::Button(button, Action::Brush(brush)))
        };
        let shown = brushes.iter().skip(self.page * size).take(size);
        // The button that turns the page comes first, so that it keeps the focus on a shorter page.
        let pages = brushes.len().div_ceil(size);
        let turn = Button::new(ui.text(Text::MoreBrushes), Tone::Violet).tile(Art::IconRight);
        let turn = turn.detailed(format!("{} / {pages}", self.page + 1));
        let turn =
            (self.layout.slot(self.layout.slots - 1), Control::Button(turn, Action::TurnPage));
        (pages > 1).then_some(turn).into_iter().chain(shown.enumerate().map(swatch)).collect()
    }
}
