//! A tray reduced to what matters for planning.

use super::tile::Kind;

/// How many tiles of each kind a tray holds, in two bits a kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct TrayCounts(u64);

const LOW_BITS: u64 = 0x5555_5555_5555_5555;

impl TrayCounts {
    /// 0, 1 or 2.
    pub(super) fn count(self, kind: Kind) -> usize {
        (self.0 >> (2 * kind.index())) as usize & 3
    }

    /// How many more of `kind` make a triple.
    pub(super) fn missing(self, kind: Kind) -> usize {
        3 - self.count(kind)
    }

    /// The tray after one more of `kind`, and after the triple that this may clear.
    pub(super) fn with(self, kind: Kind) -> Self {
        let one = 1 << (2 * kind.index());
        Self(if self.count(kind) == 2 { self.0 - 2 * one } else { self.0 + one })
    }

    pub(super) fn singles(self) -> usize {
        (self.0 & LOW_BITS).count_ones() as usize
    }

    pub(super) fn pairs(self) -> usize {
        (self.0 & !LOW_BITS).count_ones() as usize
    }

    pub(super) fn len(self) -> usize {
        self.singles() + 2 * self.pairs()
    }

    /// Whether a tray of `slots` could clear a triple if it were offered just the right tiles.
    ///
    /// Any clear leaves three slots open, so such a tray could go on to clear everything.
    pub(super) fn can_clear(self, slots: usize) -> bool {
        let fewest_picks = if self.pairs() > 0 { 1 } else { 3 - self.singles().min(1) };
        self.len() + fewest_picks <= slots
    }
}

impl FromIterator<Kind> for TrayCounts {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::default(), Self::with)
    }
}
