//! How pieces leave the board in a round, and how specials arrive.

use glam::Vec2;

use super::{GATHER, POP, Round, WIND_UP};
use crate::assets::Sfx;
use crate::engine::anim::{Ease, Property, SpriteId, scatter};
use crate::games::swap::board::{self, CELL, centre};
use crate::games::swap::cue::{Cue, Step, burst, flash, flourish, sound_at};
use crate::games::swap::debris::Debris;
use crate::games::swap::flourish::Flourish;
use crate::games::swap::sprites::Look;
use crate::rules::swap::{Cell, Event, Piece, PieceId};

impl Round<'_> {
    /// How a piece leaves the board: when it starts to, for how long, and the step. A prize goes
    /// to its goal's counter and not to the cauldron.
    pub(super) fn exit(
        &self,
        sprite: SpriteId,
        piece: Piece,
        cell: Cell,
        by: Option<PieceId>,
        is_prize: bool,
    ) -> (f32, f32, Step) {
        let place = centre(cell);
        let swell = |size: f32, length| {
            Step::all([
                sprite.scale_to(Vec2::splat(size), length, Ease::QuadOut),
                sprite.tween(Property::Flash, 0.85, length, Ease::QuadIn),
            ])
        };
        let burst = burst(place, Debris::Chips(piece.face));
        if let Some(shot) = self.departure(piece.id) {
            let wind_up = if by.is_none() { shot.at } else { WIND_UP };
            let merge = sprite.move_to(centre(shot.cell), wind_up, Ease::QuadIn);
            let length = wind_up + shot.lingers();
            let step = Step::all([sprite.set(Property::Depth, 2.0), merge, swell(1.55, length)]);
            return (shot.at - wind_up, length, Step::sequence([step, burst]));
        }
        let made_at = self.events.iter().find_map(|event| {
            let Event::Made { cell: made, from, .. } = event else { return None };
            from.contains(&cell).then(|| centre(*made))
        });
        if let Some(made_at) = made_at {
            return (
                0.0,
                GATHER,
                Step::all([sprite.move_to(made_at, GATHER, Ease::QuadIn), swell(0.9, GATHER)]),
            );
        }

        let start = self.popped(cell, by);
        let length = 0.5 + 0.3 * scatter(board::lane(cell).0.into(), self.number);
        let flight = Step::sequence([
            flourish(Flourish::Flight { from: place, face: piece.face, length }),
            Step::wait(length),
            Step::Cue(Cue::Splash(piece.face)),
        ]);
        let flight = (!is_prize).then(|| flight.detached());
        (start, POP, Step::sequence([swell(1.25, POP), burst].into_iter().chain(flight)))
    }
}

pub fn transform(sprite: SpriteId, piece: Piece) -> Step {
    Step::all([Step::Cue(Cue::Restyle(sprite, Look::Piece(piece))), flash(sprite, 0.25).detached()])
}

pub fn appear(sprite: SpriteId, piece: Piece, cell: Cell) -> Step {
    let place = centre(cell);
    Step::sequence([
        Step::all([
            sprite.set(Property::Alpha, 1.0),
            sprite.set(Property::Flash, 1.0),
            sprite.set(Property::Depth, 1.0),
        ]),
        sprite.scale_to(Vec2::splat(2.0), 0.0, Ease::Linear),
        sound_at(Sfx::Make, place),
        flourish(Flourish::Shock {
            centre: place,
            radius: 1.1 * CELL,
            colour: board::colour(piece.face),
        }),
        Step::all([
            sprite.scale_to(Vec2::ONE, 0.2, Ease::BackOut),
            sprite.tween(Property::Flash, 0.0, 0.2, Ease::QuadOut),
        ]),
        sprite.set(Property::Depth, 0.0),
    ])
}
