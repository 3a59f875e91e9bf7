//! The editor's screen: it turns input into edits, and keeps the board and the panel up with them.

use std::time::Duration;

use glam::{U16Vec2, Vec2};

use super::easel::Easel;
use super::layout::Layout;
use super::panel::{Action, Panel, page_size};
use super::status::Status;
use super::{Trial, prove};
use crate::assets::{Bundle, Music, Sfx, Text};
use crate::engine::anim::progress;
use crate::engine::gfx::{Rect, Transform};
use crate::games::sketch::{brush_name, brush_sound};
use crate::play::label;
use crate::rules::edit::{Board, Brush, Edit, Finding, Session, Stroke};
use crate::save::LevelId;
use crate::screen::{Activity, Context, EditorPage, Go, Route, Screen};
use crate::ui::{Canvas, Input, Outline, Role, Shortcut, Widgets, hud, ornament};

/// Seconds for which a brush that has been chosen is named.
const NAMING: f32 = 1.3;

pub struct Editor {
    is_stack: bool,
    easel: Easel,
    layout: Layout,
    widgets: Widgets<Action>,
    status: Status,
    title: String,
    /// A copy of the one in the context, for drawing.
    pen: Stroke,
    /// Whether a drag moves the board and paints nothing.
    pans: bool,
    /// Of the palette.
    page: usize,
    /// The brush chosen last: its name, its place and when. A finger gets no tooltip.
    named: Option<(String, Rect, Duration)>,
}

impl Editor {
    /// `None` if the draft cannot be opened, and the player has then been told why.
    pub fn open(id: LevelId, context: &mut Context) -> Option<Self> {
        let Some(text) = context.player.library().get(id).map(|entry| entry.text.clone()) else {
            context.ui.say(Text::EntryGone);
            return None;
        };
        let editing = match context.open_draft(id, text) {
            Ok(editing) => editing,
            Err(error) => {
                context.ui.say_about(Text::FileRefused, &context.ui.strings.file_error(&error));
                return None;
            }
        };
        let (sketch, pen) = (editing.session.sketch(), editing.pen.clone());
        let (layout, widgets, status, title, pans, page, named) = Default::default();
        let (is_stack, easel) = (matches!(sketch.board, Board::Stack(_)), Easel::new(sketch));
        Some(Self { is_stack, easel, layout, widgets, status, title, pen, pans, page, named })
    }

    /// Where a cell of Swap is on screen, or a crossing of Stack's half-tile grid.
    pub fn spot_centre(&self, column: u16, row: u16) -> Vec2 {
        self.easel.spot_rect(U16Vec2::new(column, row)).centre()
    }

    fn set_controls(&mut self, context: &Context) {
        let (Some(editing), ui) = (&context.editing, &context.ui) else { return };
        (self.status, self.pen) = (Status::of(editing.session.proof(), ui), editing.pen.clone());
        let Self { layout, status, title, page, pans, .. } = self;
        let can_zoom_in = self.easel.camera.has_room()[1];
        let panel =
            Panel { layout, editing, status, title, page: *page, pans: *pans, can_zoom_in, ui };
        self.widgets.set(panel.controls());
    }

    /// Changes the draft and shows that, or else sounds a refusal.
    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Session) -> bool) -> bool {
        let is_changed = context.edit_draft(change);
        if !is_changed {
            context.ui.play(Sfx::Blocked);
            context.ui.announce(|ui| ui.text(Text::SayNoChange).to_owned());
        }
        self.resize(context);
        is_changed
    }

    fn paint(&mut self, stroke: Stroke, context: &mut Context) -> bool {
        self.change(context, |session| session.apply(&Edit::Paint(stroke)))
    }

    /// Takes up a brush, and turns the palette to it.
    fn choose(&mut self, brush: Brush, context: &mut Context) -> Option<()> {
        let editing = context.editing.as_mut()?;
        let (sketch, brushes) = (editing.session.sketch(), editing.session.sketch().brushes());
        let (index, size) =
            (brushes.iter().position(|&it| it == brush)?, page_size(&self.layout, brushes.len()));
        let name = brush_name(brush, sketch, &context.ui);
        (editing.pen.brush, self.pans, self.page) = (brush, false, index / size);
        self.named = Some((name, self.layout.slot(index % size), context.ui.now));
        Some(())
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let editing = context.editing.as_mut()?;
        match action {
            Action::Leave => return Some(Go::To(Route::Workshop(Some(editing.id)))),
            Action::Name => return Some(Go::Open(Route::Naming(editing.id))),
            Action::Open(page) => return Some(Go::Open(Route::EditorPage(page))),
            Action::Play => match editing.session.sketch().level() {
                Some(level) => {
                    return Some(Go::To(Route::Play(
                        Trial(editing.id).attempt(&level),
                        Box::new(level),
                    )));
                }
                None => context.ui.say_about(Text::CannotPlayYet, &self.status.sentence()),
            },
            Action::Undo | Action::Redo => {
                let step = if action == Action::Undo { Session::undo } else { Session::redo };
                if self.change(context, step) {
                    context.ui.play(Sfx::Undo);
                }
            }
            Action::Mirror => editing.pen.mirrors ^= true,
            Action::Fill => editing.pen.fills ^= true,
            Action::Layer(layer) => editing.pen.layer = layer,
            Action::Brush(brush) => self.choose(brush, context)?,
            Action::TurnPage => {
                let brushes = editing.session.sketch().brushes().len();
                self.page = (self.page + 1) % brushes.div_ceil(page_size(&self.layout, brushes));
            }
            Action::Pan => self.pans ^= true,
            Action::Zoom => {
                self.easel.zoom(if self.easel.camera.has_room()[1] { 1.0 } else { -9.0 })
            }
        }
        self.set_controls(context);
        None
    }

    /// The action of a key or a gamepad's button, if it has one.
    fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Option<Action> {
        Some(match shortcut {
            Shortcut::Undo => Action::Undo,
            Shortcut::Redo => Action::Redo,
            Shortcut::Pause => Action::Play,
            Shortcut::Hint => Action::Open(EditorPage::Proof),
            Shortcut::Peek => {
                let sketch = context.editing.as_ref()?.session.sketch();
                let brushes = sketch.brushes();
                let next = brushes.iter().position(|&it| it == self.pen.brush)? + 1;
                let brush = brushes[next % brushes.len()];
                context.ui.announce(|ui| brush_name(brush, sketch, ui));
                Action::Brush(brush)
            }
            Shortcut::ZoomIn | Shortcut::ZoomOut => {
                self.easel.zoom(if shortcut == Shortcut::ZoomIn { 1.0 } else { -1.0 });
                return None;
            }
            Shortcut::Read => return None,
        })
    }

    /// Offers input to the board.
    fn input_board(&mut self, input: Input, context: &mut Context) -> Option<()> {
        match input {
            Input::Pointer(pointer) => {
                let sketch = context.editing.as_ref()?.session.sketch();
                let pen = Some(&self.pen).filter(|_| !self.pans);
                let stroke = self.easel.point(pointer, pen, sketch, &mut context.ui)?;
                self.paint(stroke, context);
            }
            Input::Wheel(wheel) => self.easel.turn_wheel(wheel, &context.ui),
            Input::Focus(key) => _ = self.easel.focus(key),
            Input::Press(key) => {
                let stroke = Stroke { points: vec![self.easel.focus(key)?], ..self.pen.clone() };
                if self.paint(stroke, context) {
                    context.ui.play(brush_sound(self.pen.brush));
                    context.ui.announce(|ui| self.easel.at_cursor(self.pen.layer, ui));
                }
            }
            _ => {}
        }
        Some(())
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        if self.is_stack { "stack-editor" } else { "swap-editor" }
    }

    fn bundles(&self) -> &'static [Bundle] {
        if self.is_stack {
            &[Bundle::Stack, Bundle::Editor]
        } else {
            &[Bundle::Swap, Bundle::Editor]
        }
    }

    fn resize(&mut self, context: &mut Context) {
        let (Some(editing), ui) = (&mut context.editing, &context.ui) else { return };
        let (sketch, brushes) = (editing.session.sketch(), editing.session.sketch().brushes());
        if !brushes.contains(&editing.pen.brush) {
            editing.pen.brush = sketch.first_brush();
        }
        self.easel.show(sketch, ui.now);
        self.layout = Layout::new(&ui.viewport, self.easel.size(), brushes.len(), self.is_stack);
        self.easel.lay_out(&self.layout);
        self.page = self.page.min((brushes.len() - 1) / page_size(&self.layout, brushes.len()));
        self.pans &= self.easel.camera.can_zoom();
        let title =
            context.player.library().get(editing.id).and_then(|it| label::caption(&it.label()));
        self.title = title.unwrap_or_else(|| ui.text(Text::Untitled).to_owned());
        self.set_controls(context);
    }

    fn show(&mut self, context: &mut Context) {
        context.ui.play_music(Music::Home);
        let entry = context.editing.as_ref().and_then(|it| context.player.library().get(it.id));
        context.ask_for_fonts(&entry.map(|entry| entry.label()).unwrap_or_default());
        self.choose(self.pen.brush, context);
        self.named = None;
        self.set_controls(context);
    }

    fn pause(&mut self, context: &mut Context) {
        self.input(Input::FocusLost, context);
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        self.easel.update(elapsed, &context.ui);
        if self.status.is_done || self.easel.is_painting() {
            return None;
        }
        prove(context);
        let status = Status::of(context.editing.as_ref()?.session.proof(), &context.ui);
        if status != self.status {
            if self.status.finding == Finding::Searching && status.finding == Finding::Winnable {
                context.ui.play(Sfx::Count);
            }
            self.set_controls(context);
        }
        None
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Go> {
        // Whatever else happens during a stroke ends it.
        if !matches!(input, Input::Pointer(_) | Input::Wheel(_))
            && let Some(stroke) = self.easel.let_go()
        {
            self.paint(stroke, context);
        }
        let could_zoom = self.easel.camera.has_room();
        let action = match input {
            Input::Back => Some(Action::Leave),
            Input::Shortcut(shortcut) => self.shortcut(shortcut, context),
            _ if self.easel.is_painting() => None,
            _ => context.ui.press(&mut self.widgets, input),
        };
        self.input_board(input, context);
        if self.easel.camera.has_room() != could_zoom {
            self.set_controls(context);
        }
        self.act(action?, context)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.easel.draw(canvas, &self.pen);
        canvas.list.group("HUD");
        self.widgets.draw(canvas);
        let named = self.named.as_ref().map(|(name, rect, since)| {
            (name, *rect, 1.0 - progress(canvas.now.saturating_sub(*since), NAMING, 0.2))
        });
        match named.filter(|&(.., alpha)| alpha > 0.0) {
            Some((name, rect, alpha)) => {
                canvas.faded_within(Transform::IDENTITY, alpha, |canvas| {
                    ornament::tip(canvas, name, rect, Vec2::NEG_Y)
                })
            }
            None => self.widgets.draw_tip(canvas, Vec2::NEG_Y),
        }
    }

    fn outline(&self, outline: &mut Outline, context: &Context) {
        let ui = &context.ui;
        outline.entitle(|| format!("{} · {}", ui.text(Text::Editor), self.title));
        if self.status.finding != Finding::Searching {
            outline.fact(Role::Text, self.layout.bar, || self.status.spoken(ui));
        }
        self.easel.outline(outline, self.pen.layer, ui);
        self.widgets.outline(outline);
    }

    fn notice_area(&self) -> Option<Rect> {
        Some({ self.layout.board }.grown(-8.0).cut_top(76.0))
    }

    fn dusk(&self) -> f32 {
        hud::DUSK
    }

    fn activity(&self) -> Activity {
        if self.status.is_done && !self.easel.is_moving() { Activity::Idle } else { Activity::Busy }
    }
}
