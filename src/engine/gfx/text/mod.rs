//! Shaped, outlined text, drawn from distance fields in the atlas.

mod compose;
mod field;
mod glyphs;
mod outline;
mod shaper;

use glam::{Vec2, vec2};

use super::instance::Fill;
use super::{Atlas, Colour, DrawList, Rect};
pub use compose::composed;
use glyphs::{GlyphCache, Tier};
pub use shaper::{Font, Typeface};
use shaper::{Shaped, Shaper};

/// In ems: the height of the middle of a line above its baseline, and from one line to the next.
const MIDLINE: f32 = 0.31;
const LINE_HEIGHT: f32 = 1.25;
/// Text that has to shrink below this part of its size does not fit its box.
const CRAMPED: f32 = 0.75;

/// Which part of a line lies at its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Align {
    /// Its start.
    Left,
    /// Its middle.
    Centre,
    /// Its end.
    Right,
}

/// How text looks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextStyle {
    /// Which font.
    pub typeface: Typeface,
    /// The height of an em.
    pub size: f32,
    /// Where lines lie.
    pub align: Align,
    /// The fill, from the top of the capitals to the baseline.
    pub colours: [Colour; 2],
    /// The outline's width in ems, up to about 0.14, and its colour.
    pub outline: Option<(f32, Colour)>,
    /// How far below a copy of the outlined shape lies, in ems, and its colour.
    pub shadow: Option<(f32, Colour)>,
}

impl TextStyle {
    /// Centred text of one colour.
    pub const fn new(typeface: Typeface, size: f32, colour: Colour) -> Self {
        Self {
            typeface,
            size,
            align: Align::Centre,
            colours: [colour; 2],
            outline: None,
            shadow: None,
        }
    }

    /// With another alignment.
    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// With another size.
    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Shaded from top to bottom.
    pub const fn filled(self, top: Colour, bottom: Colour) -> Self {
        Self { colours: [top, bottom], ..self }
    }

    /// With an [`outline`](Self::outline).
    pub const fn outlined(self, width: f32, colour: Colour) -> Self {
        Self { outline: Some((width, colour)), ..self }
    }

    /// With a [`shadow`](Self::shadow).
    pub const fn shadowed(self, drop: f32, colour: Colour) -> Self {
        Self { shadow: Some((drop, colour)), ..self }
    }
}

#[derive(Default)]
pub struct Typesetter {
    shaper: Shaper,
    glyphs: GlyphCache,
    /// Texts that did not fit their boxes, if a test has asked to be told.
    pub cramped: Option<Vec<String>>,
}

impl Typesetter {
    /// Characters come from the first font that has them: the typeface's own, in the order in which
    /// they were added, and then any other.
    pub fn add_font(&mut self, typefaces: &[Typeface], font: Font) {
        self.shaper.add_font(typefaces, font);
    }

    /// A character that was wanted since the last font was added, and that no font has.
    pub fn missing(&self) -> Option<char> {
        self.shaper.missing
    }

    /// Lists a text as cramped if it had to shrink too far. `part` is how much of its size it kept.
    pub fn note_fit(&mut self, text: &str, part: f32) {
        if let Some(cramped) = self.cramped.as_mut().filter(|_| part < CRAMPED) {
            cramped.push(format!("{text} ({part:.2})"));
        }
    }

    pub fn width(&mut self, text: &str, style: &TextStyle) -> f32 {
        width(self.shaper.shape(text, style.typeface).0) * style.size
    }

    /// Draws one line, aligned on `anchor` and centred on it in height.
    pub fn line(
        &mut self,
        list: &mut DrawList,
        atlas: &mut Atlas,
        text: &str,
        anchor: Vec2,
        style: &TextStyle,
    ) {
        let (line, fonts) = self.shaper.shape(text, style.typeface);
        draw(line, fonts, &mut self.glyphs, list, atlas, anchor, style);
    }

    /// Wraps text into a box, centred in height, and smaller than its style if it would not fit.
    /// Returns the size that it took.
    pub fn paragraph(
        &mut self,
        list: &mut DrawList,
        atlas: &mut Atlas,
        text: &str,
        rect: Rect,
        style: &TextStyle,
    ) -> f32 {
        let (glyphs, fonts) = self.shaper.shape(text, style.typeface);
        let lines = |room: f32| wrap(glyphs, room).count();
        let height = |size: f32| lines(rect.width() / size) as f32 * LINE_HEIGHT * size;
        let mut size = style.size;
        while height(size) > rect.height() && size > style.size / 3.0 {
            size *= 0.95;
        }
        let mut anchor =
            rect.at(style.align.part(), 0.5) + Vec2::Y * (LINE_HEIGHT * size - height(size)) / 2.0;
        // Centred lines are evened out, so that the last is never one stray word.
        let mut room = rect.width() / size;
        let (count, least) = (lines(room), 0.6 * room);
        while style.align == Align::Centre
            && count > 1
            && room > least
            && lines(0.96 * room) == count
        {
            room *= 0.96;
        }
        for line in wrap(glyphs, room) {
            draw(line, fonts, &mut self.glyphs, list, atlas, anchor, &style.sized(size));
            anchor.y += LINE_HEIGHT * size;
        }
        size
    }

    /// True if the glyphs' layer ran out of room during this frame. It has then been emptied, and
    /// the frame must be recorded again.
    pub fn recover(&mut self, atlas: &mut Atlas) -> bool {
        let overflowed = self.glyphs.overflowed;
        if overflowed {
            self.forget_glyphs(atlas);
        }
        overflowed
    }

    /// Drops every glyph from the atlas. They are made again as they are needed.
    pub fn forget_glyphs(&mut self, atlas: &mut Atlas) {
        self.glyphs.clear();
        atlas.glyphs.clear();
    }
}

impl Align {
    /// How far across a box the anchor lies.
    pub(crate) fn part(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// In ems, without any space at the end.
fn width(line: &[Shaped]) -> f32 {
    let end = line.iter().rposition(|glyph| !glyph.blank).map_or(0, |last| last + 1);
    line[..end].iter().map(|glyph| glyph.advance).sum()
}

/// Cuts glyphs into lines of at most `room` ems, inside a word only if it is longer than that.
fn wrap(mut rest: &[Shaped], room: f32) -> impl Iterator<Item = &[Shaped]> {
    std::iter::from_fn(move || {
        let (mut used, mut last_break, mut end) = (rest.first()?.advance, None, rest.len());
        for (index, glyph) in rest.iter().enumerate().skip(1) {
            used += glyph.advance;
            if glyph.may_start_line {
                last_break = Some(index);
            }
            if glyph.must_start_line || (used > room && !glyph.blank) {
                end = last_break.unwrap_or(index);
                break;
            }
        }
        rest.split_off(..end)
    })
}

fn draw(
    line: &[Shaped],
    fonts: &[Font],
    glyphs: &mut GlyphCache,
    list: &mut DrawList,
    atlas: &mut Atlas,
    anchor: Vec2,
    style: &TextStyle,
) {
    let pixels_per_em = style.size * list.pixels_per_unit();
    let tier = Tier::for_size(pixels_per_em);
    let start = anchor + vec2(-width(line) * style.align.part(), MIDLINE) * style.size;
    let outline = style.outline.map_or(0.0, |(width, _)| width);
    // Shadow, outline and fill each go over the whole line, or an outline would cover its
    // neighbour.
    let coats = [
        style.shadow.map(|(drop, colour)| (drop, outline, [colour; 2])),
        style.outline.map(|(width, colour)| (0.0, width, [colour; 2])),
        Some((0.0, 0.0, style.colours)),
    ];
    for (drop, grow, [top, bottom]) in coats.into_iter().flatten() {
        let mut pen = Vec2::ZERO;
        for shaped in line {
            let (font, origin) = (&fonts[usize::from(shaped.font)], pen + shaped.offset);
            pen.x += shaped.advance;
            let Some(glyph) = glyphs.get(shaped, font, tier, atlas) else { continue };
            // The field has room for the widest outline, and little of that need be shaded.
            let whole = glyph.bounds.moved(origin);
            let glyph = glyph.trimmed(field::RANGE / 2.0 - grow - 0.75 / pixels_per_em, tier);
            let ems = glyph.bounds.moved(origin);
            let shade = |y: f32| top.mix(bottom, (1.0 + y / (2.0 * MIDLINE)).clamp(0.0, 1.0));
            let edge = 0.5 - (grow / field::RANGE).min(0.45);
            let fill = Fill::glyph(glyph.region, edge, 1.0 / (pixels_per_em * field::RANGE));
            let place = |point: Vec2| start + (point + Vec2::Y * drop) * style.size;
            let rect = Rect { min: place(ems.min), max: place(ems.max) };
            let [upper, lower] = [whole.min.y, whole.max.y].map(shade);
            let margin = (ems.min.y - whole.min.y) / whole.height();
            list.gradient(rect, fill, [margin, 1.0 - margin].map(|part| upper.mix(lower, part)));
        }
    }
}
