//! How often each daily has been tried.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::join_maps;

/// Games in which a move was made, by a key that the mode chooses, such as a date.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tries(BTreeMap<String, u64>);

impl Tries {
    pub fn of(&self, key: &str) -> u64 {
        self.0.get(key).copied().unwrap_or(0)
    }

    pub fn count(&mut self, key: &str) {
        self.0.insert(key.to_owned(), self.of(key).saturating_add(1));
    }

    /// They are not summed, as two copies of one save would then double them.
    pub(super) fn join(&mut self, other: Self) {
        join_maps(&mut self.0, other.0, u64::max);
    }
}
