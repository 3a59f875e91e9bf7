//! The glyphs that are in the atlas.

use std::collections::HashMap;

use glam::Vec2;
use swash::GlyphId;

use super::field::Field;
use super::outline::Outline;
use super::shaper::{Font, Shaped};
use crate::engine::gfx::{Atlas, Rect, Region};
use crate::engine::timing::{self, Work};

/// Texels to the em. A field can be enlarged a few times over, so three sizes serve all text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Tier(u8);

impl Tier {
    pub fn for_size(pixels_per_em: f32) -> Self {
        Self(match pixels_per_em {
            ..32.0 => 40,
            ..128.0 => 72,
            _ => 160,
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub region: Region,
    /// In ems from the pen.
    pub bounds: Rect,
}

impl Glyph {
    /// Without as many whole texels round its edge as fit in `margin` ems.
    pub fn trimmed(self, margin: f32, tier: Tier) -> Self {
        let (em, [width, height]) = (f32::from(tier.0), self.region.size);
        let texels = (margin * em) as u16;
        let region = self.region.part([texels, texels, width - 2 * texels, height - 2 * texels]);
        Self { region, bounds: self.bounds.grown(-f32::from(texels) / em) }
    }
}

pub(super) struct GlyphCache {
    /// `None` for a glyph with nothing to draw.
    known: HashMap<(u8, GlyphId, Tier), Option<Glyph>>,
    pub overflowed: bool,
    cubics: Vec<[Vec2; 4]>,
    field: Field,
}

impl Default for GlyphCache {
    /// With room for more glyphs than the atlas holds, so that a new one allocates nothing.
    fn default() -> Self {
        let (known, cubics) = (HashMap::with_capacity(3000), Vec::with_capacity(512));
        Self { known, overflowed: false, cubics, field: Field::default() }
    }
}

impl GlyphCache {
    pub fn clear(&mut self) {
        self.known.clear();
        self.overflowed = false;
    }

    pub fn get(
        &mut self,
        shaped: &Shaped,
        font: &Font,
        tier: Tier,
        atlas: &mut Atlas,
    ) -> Option<Glyph> {
        if shaped.blank {
            return None;
        }
        *self.known.entry((shaped.font, shaped.id, tier)).or_insert_with(|| {
            timing::scope!(Work::Glyphs);
            let em = f32::from(tier.0);
            let outline =
                Outline::of(font.as_swash(), shaped.id, em * font.scale, &mut self.cubics)?;
            let field = self.field.measure(&outline, em)?;
            let region = atlas.glyphs.add(field.size, &field.distances);
            self.overflowed |= region.is_none();
            // The outermost texels are left out, so that filtering never reads a neighbour.
            let [width, height] = region?.size;
            let (min, max) = (field.origin + 1.0, field.origin + field.size.as_vec2() - 1.0);
            let bounds = Rect { min: min / em, max: max / em };
            Some(Glyph { region: region?.part([1, 1, width - 2, height - 2]), bounds })
        })
    }
}
