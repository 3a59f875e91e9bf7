//! After a win, the moves left over go off as specials.

use super::firing::Trigger;
use super::turn::Turn;
use super::{Event, Face, Special};

/// A generous limit must not make a finale that lasts for minutes.
const MOST_CHARGES: u32 = 50;
const CHARGES_IN_A_WAVE: u32 = 5;
/// Cascades make more specials. These waves fire them, but with few kinds there are always more.
const EXTRA_WAVES: u32 = 2;
/// More than an idle move earns beyond a line special, so that a quick win is the better score.
const POINTS_FOR_CHARGE: u32 = 25;

impl Turn<'_> {
    pub(super) fn finale(&mut self) {
        let moves = self.state.moves_spare(self.level).unwrap_or(0);
        self.log.tell(|| Event::Finale { moves });
        let mut charges = (0..moves.min(MOST_CHARGES)).rev();
        for _ in 0..(charges.len() as u32).div_ceil(CHARGES_IN_A_WAVE) + EXTRA_WAVES {
            for moves_left in charges.by_ref().take(CHARGES_IN_A_WAVE as usize) {
                self.charge(moves_left);
            }
            self.cascade(Trigger::Finale);
        }
    }

    fn charge(&mut self, moves_left: u32) {
        let special = if moves_left.is_multiple_of(2) { Special::Row } else { Special::Column };
        let Some(cell) = self.pick(self.state.board.loose_plain()) else { return };
        if let Some(piece) = self.state.board.change(cell, Face::Special(special)) {
            let points = POINTS_FOR_CHARGE;
            self.earn(points);
            self.log.tell(|| Event::Charged { piece, cell, special, moves_left, points });
        }
    }
}
