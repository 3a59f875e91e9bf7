//! The Workshop's list: tiles on shelves that scroll. Only those near the view exist, so its cost
//! does not grow with the library.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use glam::{Vec2, vec2};

use super::preview::Preview;
use super::tile::{self, Tile};
use crate::assets::Sfx;
use crate::engine::gfx::{Colour, Panel, Rect, Transform};
use crate::save::LevelId;
use crate::screen::Context;
use crate::ui::{Canvas, Input, Key, Outline, Part, Phase, Role, Scroll, UiContext, style};

const LEAST_WIDTH: f32 = 100.0;
const GAP: f32 = 8.0;
/// The room between two rows, which has the shelf.
const SHELF: f32 = 20.0;
const PREVIEWS_AT_ONCE: usize = 24;
const PREVIEWS_EACH_FRAME: usize = 2;
/// A key's index has 16 bits, so it counts round. Far fewer tiles than this exist at once.
const KEYS: usize = 1 << 16;

#[derive(Default)]
pub struct Grid {
    pub rect: Rect,
    pub ids: Vec<LevelId>,
    columns: usize,
    size: Vec2,
    scroll: Scroll,
    /// Each with the checksum of the text that it shows.
    tiles: BTreeMap<LevelId, (LevelId, Tile)>,
    hovered: Option<usize>,
    held: Option<usize>,
}

impl Grid {
    /// The row that was at the top stays there.
    pub fn arrange(&mut self, rect: Rect, ids: Vec<LevelId>, context: &mut Context) {
        let (old_pitch, old_columns) = (self.pitch(), self.columns as f32);
        let least = if context.ui.viewport.larger_text { 1.2 } else { 1.0 } * LEAST_WIDTH;
        self.columns = (((rect.width() - GAP) / (least + GAP)) as usize).max(1);
        let width = (rect.width() - GAP) / self.columns as f32 - GAP;
        self.size = vec2(width, (width + tile::FOOT - 3.0).min(rect.height() - SHELF - GAP));
        let rows = self.scroll.offset() / old_pitch * old_columns / self.columns as f32;
        (self.rect, self.ids) = (rect, ids);
        self.scroll_to(rows * self.pitch());

        let library = context.player.library();
        self.tiles.retain(|&id, (level, tile)| {
            let entry = library.get(id).filter(|entry| entry.level == *level);
            entry.map(|entry| *tile = Tile::new(entry, tile.preview.take(), &context.ui)).is_some()
        });
        self.fill(PREVIEWS_AT_ONCE, context);
    }

    pub fn scroll_to(&mut self, offset: f32) {
        self.scroll = Scroll::new(Vec2::NEG_Y, self.height() - self.rect.height(), offset);
    }

    /// Brings an entry into view at once, and the focus to it.
    pub fn reveal(&mut self, id: LevelId, ui: &mut UiContext) {
        if let Some(index) = self.ids.iter().position(|&it| it == id) {
            self.scroll_to(self.offset_to_see(index));
            ui.wanted_focus = Some(Part::Level.key(index));
        }
    }

    fn pitch(&self) -> f32 {
        self.size.y + SHELF
    }

    fn height(&self) -> f32 {
        self.ids.len().div_ceil(self.columns.max(1)) as f32 * self.pitch() + GAP
    }

    fn place(&self, index: usize) -> Rect {
        let cell = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        let min = self.rect.min
            + GAP
            + cell * vec2(self.size.x + GAP, self.pitch())
            + self.scroll.shift();
        Rect { min, max: min + self.size }
    }

    fn offset_to_see(&self, index: usize) -> f32 {
        let top = (index / self.columns) as f32 * self.pitch();
        self.scroll.offset().max(top + self.pitch() + GAP - self.rect.height()).min(top)
    }

    /// The tiles in view, and so many rows beyond them on both sides.
    fn near(&self, rows: usize) -> Range<usize> {
        let [first, last] =
            [0.0, self.rect.height()].map(|y| ((self.scroll.offset() + y) / self.pitch()) as usize);
        let index = |row: usize| (row * self.columns).min(self.ids.len());
        index(first.saturating_sub(rows))..index(last + 1 + rows)
    }

    /// Makes the tiles that have come near, and so many previews. Says whether any still lacks one.
    fn fill(&mut self, mut previews: usize, context: &mut Context) -> bool {
        let kept = self.near(3);
        self.tiles.retain(|id, _| self.ids[kept.clone()].contains(id));
        let mut is_lacking = false;
        for id in self.near(0).chain(self.near(1)).map(|index| self.ids[index]) {
            let Some(entry) = context.player.library().get(id) else { continue };
            let known = self.tiles.get(&id).map(|(_, tile)| tile.preview.is_some());
            if known.is_none() || known == Some(false) && previews > 0 {
                let preview = (previews > 0).then(|| Preview::of(entry));
                previews = previews.saturating_sub(1);
                self.tiles.insert(id, (entry.level, Tile::new(entry, preview, &context.ui)));
                context.ask_for_fonts(&entry.label());
            }
            is_lacking |= known != Some(true);
        }
        is_lacking
    }

    /// Says whether it is still moving or being filled in.
    pub fn update(&mut self, elapsed: Duration, context: &mut Context) -> bool {
        let before = self.scroll.offset();
        self.scroll.update(elapsed);
        if context.ui.comfort.reduced_motion {
            self.scroll.finish();
        }
        self.fill(PREVIEWS_EACH_FRAME, context) || self.scroll.offset() != before
    }

    /// Gives the entry that has been pressed.
    pub fn input(&mut self, input: Input, context: &mut Context) -> Option<LevelId> {
        let index_of =
            |key: Key| self.near(1).find(|index| key.within(Part::Level) == Some(index % KEYS));
        let pressed = match input {
            Input::Pointer(pointer) => {
                let is_inside = self.rect.contains(pointer.position);
                let under =
                    self.near(0).find(|&it| is_inside && self.place(it).contains(pointer.position));
                let scrolls =
                    (is_inside || pointer.phase != Phase::Down) && self.scroll.point(pointer);
                self.hovered = pointer.hover().and(under).filter(|_| !scrolls);
                self.held = if pointer.phase == Phase::Down { under } else { self.held }
                    .filter(|_| !scrolls);
                let let_go =
                    self.held.take_if(|_| matches!(pointer.phase, Phase::Up | Phase::Cancel));
                let_go.filter(|&held| pointer.phase == Phase::Up && under == Some(held))
            }
            Input::Wheel(wheel) => {
                self.scroll.roll(context.ui.viewport.scrolled_by(wheel));
                self.hovered = None;
                None
            }
            Input::Focus(key) => {
                // It jumps, so that a key that is held always finds the next row there.
                self.scroll_to(self.offset_to_see(index_of(key)?));
                self.fill(0, context);
                None
            }
            Input::Press(key) => index_of(key),
            Input::FocusLost => {
                self.scroll.let_go();
                (self.hovered, self.held) = (None, None);
                None
            }
            _ => None,
        };
        pressed
            .and_then(|index| self.ids.get(index).copied())
            .inspect(|_| context.ui.play(Sfx::Press))
    }

    fn tile(&self, index: usize) -> Option<&Tile> {
        self.tiles.get(&self.ids[index]).map(|(_, tile)| tile)
    }

    /// `chosen` are the levels of a pack that is being made, if one is.
    pub fn outline(&self, outline: &mut Outline, name: &str, chosen: Option<&[LevelId]>) {
        outline.hold(
            Role::Cluster,
            self.rect,
            || name.to_owned(),
            |outline| {
                for (index, tile) in self.near(1).filter_map(|it| Some((it, self.tile(it)?))) {
                    let role = chosen
                        .map_or(Role::BUTTON, |it| Role::Choice(it.contains(&self.ids[index])));
                    let (key, rect) = (Part::Level.key(index), self.place(index));
                    let (in_view, detail) = (
                        rect.intersection(self.rect) == rect,
                        outline.words(|| tile.detail.clone()),
                    );
                    let node = outline.add(key, role, rect, || tile.title.clone());
                    (node.in_view, node.radius, node.detail) = (in_view, tile::RADIUS, detail);
                    outline.entry = outline.entry.or(in_view.then_some(key));
                }
            },
        );
    }

    pub fn draw(&self, canvas: &mut Canvas, chosen: &[LevelId]) {
        canvas.scoped(|canvas| {
            canvas.list.clip(self.rect);
            let first_row = self.near(0).start / self.columns;
            let rows = if self.ids.is_empty() {
                0
            } else {
                (self.rect.height() / self.pitch()) as usize + 2
            };
            for row in first_row..first_row + rows {
                self.draw_shelf(canvas, self.place(row * self.columns).max.y - 3.0);
            }
            for (index, tile) in self.near(0).filter_map(|it| Some((it, self.tile(it)?))) {
                let (rect, is) = (self.place(index), |it| f32::from(it == Some(index)));
                let swell = 1.0 + 0.03 * is(self.hovered) - 0.05 * is(self.held);
                let number = chosen.iter().position(|&id| id == self.ids[index]).map(|at| at + 1);
                canvas.within(Transform::about(rect.at(0.5, 1.0), swell), |canvas| {
                    tile.draw(canvas, rect, number)
                });
            }
            self.draw_scroll_bar(canvas);
        });
    }

    fn draw_shelf(&self, canvas: &mut Canvas, top: f32) {
        let board = Rect::new(self.rect.min.x, top, self.rect.width(), 12.0);
        let shade = Panel::new(board.moved(Vec2::Y * 11.0), 0.0, style::SHADOW.faded(0.55));
        canvas.panel(shade.down_to(style::SHADOW.faded(0.0)));
        canvas.panel(Panel::new(board, 0.0, Colour::hex(0xd63a2a)).down_to(style::LACQUER));
        let inlay = Rect::new(board.min.x, top + 5.0, board.width(), 1.6);
        canvas.panel(Panel::new(inlay, 0.0, style::GOLD));
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas) {
        let (track, hidden) =
            (self.rect.grown(-2.0).cut_right(4.0), self.height() - self.rect.height());
        if hidden > 0.0 {
            let length = (track.height() * self.rect.height() / self.height()).max(28.0);
            let top = (track.height() - length) * (self.scroll.offset() / hidden).clamp(0.0, 1.0);
            canvas.panel(Panel::new(
                Rect::new(track.min.x, track.min.y + top, 4.0, length),
                2.0,
                style::GOLD,
            ));
        }
    }
}
