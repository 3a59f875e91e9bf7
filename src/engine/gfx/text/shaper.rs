//! Turns strings into glyphs: font fallback, kerning and the places where a line may break.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::BuildHasher;
use std::ops::Range;

use glam::{Vec2, vec2};
use swash::shape::ShapeContext;
use swash::text::cluster::Boundary;
use swash::{CacheKey, FontRef, GlyphId};

use super::composed;

/// Past this many cached glyphs or lines the cache starts again, in the memory that it already has.
const CACHE_GLYPHS: usize = 8192;
const CACHE_LINES: usize = 1536;

/// Names the font, or the fonts, that text is set in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Typeface(u8);

impl Typeface {
    /// The engine's own font: Baloo 2 SemiBold, with the letters of western Europe.
    pub const BODY: Self = Self(0);
    #[doc(hidden)]
    pub const HEADING: Self = Self(254);
    /// For headings too small for a decorative font.
    pub(crate) const LABEL: Self = Self(255);

    pub(crate) fn nth(font: u8) -> Self {
        Self(font)
    }
}

pub struct Font {
    data: Cow<'static, [u8]>,
    offset: u32,
    key: CacheKey,
    /// The size of this font's em beside the others', so that scripts look level in one line.
    pub(super) scale: f32,
}

impl Font {
    /// `None` if the data is no TrueType or OpenType font.
    pub fn new(data: impl Into<Cow<'static, [u8]>>, scale: f32) -> Option<Self> {
        let data = data.into();
        let FontRef { offset, key, .. } = FontRef::from_index(&data, 0)?;
        Some(Self { data, offset, key, scale })
    }

    pub(super) fn as_swash(&self) -> FontRef<'_> {
        FontRef { data: &self.data, offset: self.offset, key: self.key }
    }

    fn has(&self, character: char) -> bool {
        self.as_swash().charmap().map(character) != 0
    }
}

/// A glyph in a line. Lengths are in ems.
#[derive(Clone, Copy)]
pub(super) struct Shaped {
    pub font: u8,
    pub id: GlyphId,
    pub offset: Vec2,
    pub advance: f32,
    pub blank: bool,
    pub may_start_line: bool,
    pub must_start_line: bool,
}

#[derive(Default)]
pub(super) struct Shaper {
    context: ShapeContext,
    fonts: Vec<Font>,
    typefaces: Vec<Vec<Typeface>>,
    /// From a hash of the typeface and the text to its place in `glyphs`.
    lines: HashMap<u64, Range<usize>>,
    glyphs: Vec<Shaped>,
    boundaries: Vec<Boundary>,
    pub missing: Option<char>,
}

impl Shaper {
    pub fn add_font(&mut self, typefaces: &[Typeface], font: Font) {
        self.fonts.push(font);
        self.typefaces.push(typefaces.to_vec());
        self.lines.clear();
        self.glyphs.clear();
        self.lines.reserve(CACHE_LINES);
        self.glyphs.reserve(CACHE_GLYPHS);
        self.boundaries.reserve(256);
        self.missing = None;
    }

    pub fn shape(&mut self, text: &str, typeface: Typeface) -> (&[Shaped], &[Font]) {
        let key = self.lines.hasher().hash_one((typeface, text));
        let range = self.lines.get(&key).cloned().unwrap_or_else(|| {
            if self.glyphs.len() + text.len() > CACHE_GLYPHS || self.lines.len() >= CACHE_LINES {
                self.glyphs.clear();
                self.lines.clear();
            }
            let start = self.glyphs.len();
            self.shape_anew(&composed(text), typeface);
            self.lines.insert(key, start..self.glyphs.len());
            start..self.glyphs.len()
        });
        (&self.glyphs[range], &self.fonts)
    }

    fn shape_anew(&mut self, text: &str, typeface: Typeface) {
        // Indexed by byte, as the clusters' sources are.
        self.boundaries.clear();
        for (character, (_, boundary)) in text.chars().zip(swash::text::analyze(text.chars())) {
            self.boundaries.extend(std::iter::repeat_n(boundary, character.len_utf8()));
        }
        if !self.fonts.is_empty() {
            let lacks = |c: &char| !c.is_control() && !self.fonts.iter().any(|font| font.has(*c));
            self.missing = self.missing.or(text.chars().find(lacks));
        }
        let mut start = 0;
        while let Some(first) = text[start..].chars().next() {
            let Some(font) = self.font_for(first, typeface) else { return };
            let length = text[start..].find(|next| self.font_for(next, typeface) != Some(font));
            let end = length.map_or(text.len(), |length| start + length);
            self.shape_run(text, start..end, font);
            start = end;
        }
    }

    /// A character that no font has is drawn as the first font's empty box.
    fn font_for(&self, character: char, typeface: Typeface) -> Option<usize> {
        let every = || 0..self.fonts.len();
        let own = every().filter(|&font| self.typefaces[font].contains(&typeface));
        own.chain(every()).find(|&font| self.fonts[font].has(character)).or(every().next())
    }

    fn shape_run(&mut self, text: &str, run: Range<usize>, index: usize) {
        let font = &self.fonts[index];
        // Digits of one width keep a counting score from jittering.
        let builder = self.context.builder(font.as_swash()).features([("tnum", 1)]);
        let mut shaper = builder.size(font.scale).build();
        shaper.add_str(&text[run.clone()]);
        shaper.shape_with(|cluster| {
            let source = run.start + cluster.source.start as usize;
            let mut boundary = self.boundaries.get(source).copied().unwrap_or(Boundary::None);
            for glyph in cluster.glyphs {
                self.glyphs.push(Shaped {
                    font: index as u8,
                    id: glyph.id,
                    offset: vec2(glyph.x, -glyph.y),
                    advance: glyph.advance,
                    blank: cluster.info.is_whitespace(),
                    may_start_line: matches!(boundary, Boundary::Line | Boundary::Mandatory),
                    must_start_line: boundary == Boundary::Mandatory,
                });
                boundary = Boundary::None;
            }
        });
    }
}
