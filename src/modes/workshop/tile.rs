//! How one level or pack looks in the Workshop's list.

use glam::{Vec2, vec2};

use super::preview::{self, Preview};
use crate::assets::{Art, Text};
use crate::engine::gfx::{Align, Colour, Panel, Placement, Rect};
use crate::games::names;
use crate::save::LibraryEntry;
use crate::ui::{Canvas, UiContext, ornament, style};

pub const RADIUS: f32 = 17.0;
/// What the words under the picture take of a tile's height.
pub const FOOT: f32 = 42.0;
const EDGE: Colour = Colour::hex(0xb98c56);

pub struct Tile {
    pub title: String,
    /// What a screen reader adds to the title.
    pub detail: String,
    /// `None` until its turn comes, as only a few are made in a frame.
    pub preview: Option<Preview>,
    /// A pack has none.
    stars: Option<u8>,
    /// A level's best, or a pack's stars.
    figure: String,
}

impl Tile {
    pub fn new(entry: &LibraryEntry, preview: Option<Preview>, ui: &UiContext) -> Self {
        let best =
            || preview::best(entry).map(|best| best.shown(1.0).to_string()).unwrap_or_default();
        let mut tile = Self {
            title: preview::title(entry, ui),
            detail: String::new(),
            preview,
            stars: entry.game.and(entry.stars.first().copied()),
            figure: if entry.is_pack() { preview::star_total(entry) } else { best() },
        };
        let flag = tile.flag().map(|flag| ui.text(flag).to_owned());
        let facts = [preview::kind(entry, ui), preview::spoken_results(entry, ui)];
        tile.detail = names::list(facts.into_iter().chain(flag));
        tile
    }

    fn flag(&self) -> Option<Text> {
        match self.preview.as_ref()? {
            Preview { is_playable: false, .. } => Some(Text::DraftFlag),
            Preview { lacks_proof: true, .. } => Some(Text::UnprovedFlag),
            Preview { .. } => None,
        }
    }

    /// `number` is its place in a pack that is being made.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, number: Option<usize>) {
        ornament::shadow(canvas, rect, RADIUS, 4.0);
        let mut face = rect;
        // A pack is a sheaf of tiles.
        for inset in [14.0, 7.0].into_iter().filter(|_| self.stars.is_none()) {
            let sheet = Rect { max: face.at(1.0, 0.3), ..face }.grown_by(-Vec2::X * inset);
            canvas.panel(Panel::new(sheet, 9.0, EDGE));
            canvas.panel(Panel::new(sheet.grown(-1.2), 8.0, style::PARCHMENT));
            face.cut_top(4.5);
        }
        let [top, bottom, side] = match number {
            Some(_) => [style::MINT.mix(style::IVORY, 0.6), style::MINT, Colour::hex(0x127a5c)],
            None => [style::IVORY, style::PARCHMENT, EDGE],
        };
        canvas.panel(Panel::new(face, RADIUS, side));
        face.cut_bottom(3.0);
        canvas.panel(Panel::new(face.grown(-1.5), RADIUS - 1.5, top).down_to(bottom));

        let foot = face.cut_bottom(FOOT - 3.0);
        let picture = Rect { min: face.min + 4.0, max: face.max - vec2(4.0, 1.0) };
        match &self.preview {
            Some(preview) => (preview.picture)(canvas, picture),
            None => ornament::well(canvas, picture),
        }
        if let Some(flag) = self.flag() {
            let ribbon = Rect::centred(picture.at(0.5, 1.0) - Vec2::Y * 14.0, vec2(76.0, 19.0));
            canvas.panel(Panel::new(ribbon, 10.0, style::CINNABAR).down_to(style::LACQUER));
            let words = canvas.strings.get(flag);
            canvas.label(words, ribbon.centre(), 68.0, &style::bold(13.0, style::IVORY));
        }
        let title = style::bold(15.0, style::INK);
        canvas.user_text(&self.title, foot.at(0.5, 0.24), foot.width() - 12.0, &title);
        self.draw_results(canvas, foot.at(0.5, 0.68), foot.width() - 18.0);

        if let Some(number) = number {
            let badge = Rect::centred(rect.at(1.0, 0.0) + vec2(-14.0, 14.0), Vec2::splat(32.0));
            canvas.panel(Panel::new(badge, 16.0, style::JADE).down_to(side));
            canvas.panel(Panel::new(badge, 16.0, style::IVORY).rim(2.0));
            canvas.value(number, badge.centre(), 26.0, &style::heading(18.0, side));
        }
    }

    fn draw_results(&self, canvas: &mut Canvas, centre: Vec2, room: f32) {
        const PITCH: f32 = 15.0;
        let (count, won) = self.stars.map_or((1, 1), |won| (3, won));
        let figure = style::bold(13.5, style::BRONZE).aligned(Align::Left);
        let stars = PITCH * f32::from(count) + if self.figure.is_empty() { 0.0 } else { 3.0 };
        let width = canvas.text_width(&self.figure, &figure).min(room - stars);
        let left = centre - Vec2::X * (stars + width) / 2.0;
        for star in 0..count {
            let place =
                Placement::at(left + Vec2::X * PITCH * (f32::from(star) + 0.5)).scaled(0.11);
            match star < won {
                true => canvas.art(Art::Star, place),
                false => ornament::star_socket(canvas, place),
            }
        }
        canvas.label(&self.figure, left + Vec2::X * stars, room - stars, &figure);
    }
}
