//! The obstacles as a player meets them. Each has a file here with its [`ObstacleView`].

#![warn(clippy::wildcard_enum_match_arm)]

mod chain;
mod crates;
mod frost;
pub(super) mod incense;
pub(super) mod jar;
pub(super) mod mist;
pub(super) mod mooncake;
mod motion;

use std::time::Duration;

use super::cue::Step;
use super::field::Field;
use super::sprites::Sprites;
use crate::assets::{Art, Strings, Text};
use crate::engine::anim::SpriteId;
use crate::rules::swap::{Board, Cell, Hit, Layer, Obstacle};
use crate::ui::Canvas;

/// In the order that Help lists them, and that those of one layer are drawn in.
pub const ALL: [Obstacle; Obstacle::ALL.len()] = [
    Obstacle::Frost,
    Obstacle::Crate,
    Obstacle::Chain,
    Obstacle::Mooncake,
    Obstacle::Mist,
    Obstacle::Jar,
    Obstacle::Incense,
];

pub fn view(obstacle: Obstacle) -> &'static ObstacleView {
    match obstacle {
        Obstacle::Frost => &frost::FROST,
        Obstacle::Crate => &crates::CRATE,
        Obstacle::Chain => &chain::CHAIN,
        Obstacle::Mooncake => &mooncake::MOONCAKE,
        Obstacle::Mist => &mist::MIST,
        Obstacle::Jar => &jar::JAR,
        Obstacle::Incense => &incense::INCENSE,
    }
}

/// The art, motion, sounds and names of one obstacle.
pub struct ObstacleView {
    /// The picture of its goal, in layers.
    pub icon: &'static [Art],
    /// Its picture at each strength from 1, in layers. The last serves for any higher strength.
    pub stages: &'static [&'static [Art]],
    pub help_picture: &'static [Art],
    /// How to be rid of it, for Help and a level's card.
    pub tip: Text,
    pub goal_name: Text,
    /// The coach's clause for a move that does `$count` against it.
    pub reason: Text,
    /// What a screen reader says of it in a cell. The message gets its strength as `$n`.
    pub cell_name: Text,
    /// Draws all of it that is on the board, with what it does while nothing hits it.
    pub(super) draw: fn(&Field<'_>, &mut Canvas, Duration),
    /// The motion, sound and debris of a hit on its sprite.
    pub(super) take_hit: fn(SpriteId, Hit, &Sprites) -> Step,
    /// Seconds from a hit until it counts.
    pub(super) hit_length: f32,
}

impl ObstacleView {
    /// Its picture at a strength from 1, in layers.
    pub fn stage(&self, strength: u8) -> &'static [Art] {
        self.stages[usize::from(strength).min(self.stages.len()) - 1]
    }
}

/// What a screen reader says is in a cell, from the top down, given the name of its piece if any.
pub fn spoken(cell: Cell, piece: Option<String>, board: &Board, strings: &Strings) -> Vec<String> {
    let in_layer = |layer| {
        let all = ALL.into_iter().filter(move |obstacle| obstacle.layer() == layer);
        all.filter_map(|obstacle| match board.strength(obstacle, cell) {
            0 => None,
            strength => Some(strings.count(view(obstacle).cell_name, strength)),
        })
    };
    let filling = piece.or_else(|| in_layer(Layer::Filling).next());
    let filling = filling.unwrap_or_else(|| strings.get(Text::SayEmpty).to_owned());
    let others = [Layer::Attached, Layer::Binding, Layer::Floor].into_iter().flat_map(in_layer);
    [filling].into_iter().chain(others).collect()
}
