//! Stops other crates from implementing our traits, so that those may gain items in a later release.

use super::{Opening, Rules, daily, ladder, make, pack, puzzle, review, road, stack, swap};

pub trait Sealed {}

impl Sealed for Opening {}
impl Sealed for daily::Finder {}
impl Sealed for ladder::Ladder {}
impl Sealed for make::DifficultyRater {}
impl Sealed for make::Maker {}
impl<M> Sealed for puzzle::Analyser<M> {}
impl Sealed for puzzle::Maker {}
impl Sealed for pack::PackOpening {}
impl<R: Rules> Sealed for review::Reviewer<R> {}
impl Sealed for road::Maker {}
impl Sealed for stack::Stack {}
impl Sealed for stack::Dealer {}
impl Sealed for stack::Rater {}
impl Sealed for stack::coach::Review {}
impl Sealed for stack::Solver {}
impl Sealed for swap::Swap {}
impl Sealed for swap::Rater {}
impl Sealed for swap::Reseeder {}
impl Sealed for swap::Solver {}
