//! A frame's instances.

use std::ops::{Deref, DerefMut};

use bytemuck::Zeroable;

use super::instance::Instance;

/// The starting capacity: enough for a busy frame, so that recording seldom allocates.
const USUAL: usize = 8192;

/// A list whose `push` writes in place. In a build for size `Vec::push` is a call that copies the
/// instance, with wide loads that stall on the narrow stores that have just built it.
#[derive(Default)]
pub(super) struct Quads {
    places: Vec<Instance>,
    len: usize,
}

impl Quads {
    pub fn roomy() -> Self {
        Self { places: vec![Instance::zeroed(); USUAL], len: 0 }
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    #[inline(always)]
    pub fn push(&mut self, instance: Instance) {
        let index = self.len;
        if index >= self.places.len() {
            self.grow();
        }
        // Indexing the `Vec` itself would be a call too.
        self.places.as_mut_slice()[index] = instance;
        self.len = index + 1;
    }

    #[cold]
    fn grow(&mut self) {
        self.places.resize(self.len + USUAL, Instance::zeroed());
    }
}

impl Deref for Quads {
    type Target = [Instance];

    fn deref(&self) -> &[Instance] {
        &self.places[..self.len]
    }
}

impl DerefMut for Quads {
    fn deref_mut(&mut self) -> &mut [Instance] {
        &mut self.places[..self.len]
    }
}
