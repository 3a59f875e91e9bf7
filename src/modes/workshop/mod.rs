//! The Workshop: the library of levels and packs, and what can be done with each.

pub mod naming;
