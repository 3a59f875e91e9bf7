//! Keeps our traits ours, so that they may gain items in a later release.

use super::{stack, swap};

pub trait Sealed {}

impl Sealed for stack::Stack {}
impl Sealed for stack::Dealer {}
impl Sealed for stack::Rater {}
impl Sealed for stack::coach::Review {}
impl Sealed for stack::Solver {}
impl Sealed for swap::Swap {}
impl Sealed for swap::Solver {}
