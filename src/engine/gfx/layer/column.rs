//! One attribute of all the sprites in a layer, and the part of it that has changed.

use std::ops::Range;

use bytemuck::Pod;

pub(super) struct Column<T> {
    items: Vec<T>,
    /// The least and one past the greatest index that has changed. Backwards if none has.
    changed: Range<usize>,
}

const UNCHANGED: Range<usize> = Range { start: usize::MAX, end: 0 };

/// A column as the renderer sees it.
pub(super) struct Texels<'a> {
    pub bytes: &'a [u8],
    pub bytes_each: usize,
    /// In texels.
    pub changed: Range<usize>,
}

impl<T: Pod> Default for Column<T> {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}

impl<T: Pod> Column<T> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { items: Vec::with_capacity(capacity), changed: UNCHANGED }
    }

    #[inline(always)]
    pub fn items(&self) -> &[T] {
        self.items.as_slice()
    }

    pub fn capacity(&self) -> usize {
        self.items.capacity()
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.changed = UNCHANGED;
    }

    /// `index` may be one past the last.
    #[inline(always)]
    pub fn put(&mut self, index: usize, item: T) {
        match self.items.as_mut_slice().get_mut(index) {
            Some(old) => *old = item,
            None => self.items.push(item),
        }
        self.note(index..index + 1);
    }

    /// `range` may start one past the last.
    pub fn zero(&mut self, range: Range<usize>) {
        match self.items.get_mut(range.clone()) {
            Some(old) => bytemuck::fill_zeroes(old),
            None => self.items.resize(range.end, T::zeroed()),
        }
        self.note(range);
    }

    pub fn all_mut(&mut self) -> &mut [T] {
        self.note(0..self.items.len());
        &mut self.items
    }

    #[inline(always)]
    fn note(&mut self, range: Range<usize>) {
        if range.start < self.changed.start {
            self.changed.start = range.start;
        }
        if range.end > self.changed.end {
            self.changed.end = range.end;
        }
    }

    pub fn take_changes(&mut self) -> Texels<'_> {
        let changed = std::mem::replace(&mut self.changed, UNCHANGED);
        Texels { bytes: bytemuck::cast_slice(&self.items), bytes_each: size_of::<T>(), changed }
    }
}
