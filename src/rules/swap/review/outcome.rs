//! What a move is sure to do, whatever falls in after it.

use crate::rules::review::Reason;
use crate::rules::swap::cells::Cells;
use crate::rules::swap::obstacle::incense::URGENT;
use crate::rules::swap::runs::find_runs;
use crate::rules::swap::state::State;
use crate::rules::swap::turn::Turn;
use crate::rules::swap::{Aim, Board, Event, Goal, Move, Obstacle, Special, Swap};

/// How many more pieces a move must clear than another for that to be its reason.
const NOTABLY_MORE: u32 = 2;
/// So many more are a plainer reason than a cascade.
const FAR_MORE: u32 = 6;

/// A move's first round.
#[derive(Default)]
pub(in crate::rules::swap) struct Outcome {
    wins: bool,
    /// The lowest count of the incense that it puts out, if that could soon end the game.
    saves_incense: Option<u8>,
    combines: bool,
    /// The strongest special that it makes.
    makes: Option<Special>,
    /// What it does for each goal that is still open.
    goals: Vec<(Aim, u32)>,
    cleared: u32,
    cascades: bool,
}

impl Outcome {
    /// `played` is a legal swap or tap.
    pub(in crate::rules::swap) fn of(position: &Swap, played: Move) -> Self {
        let (level, before) = (&*position.level, &*position.state);
        let (mut state, mut events) = (super::imagined(level, before, 0), Vec::new());
        let mut turn = Turn::new(level, &mut state, Some(&mut events));
        let trigger = turn.begin(played);
        let swapped = turn.state.board.clone();
        turn.clear(trigger, 1);

        let made = events.iter().filter_map(|event| {
            if let Event::Made { piece, .. } = event { piece.face.special() } else { None }
        });
        let cleared = events.iter().filter(|event| matches!(event, Event::Cleared { .. })).count();
        let doused = events.iter().filter_map(|event| {
            if let Event::Doused { piece, .. } = event { piece.incense } else { None }
        });
        // Incense that outlasts the moves is no danger.
        let spare = before.moves_spare(level).unwrap_or(u32::MAX);
        let open = level.goals.iter().filter(|&&goal| before.left(goal) > 0);
        Self {
            wins: state.is_won(level),
            saves_incense: doused
                .min()
                .filter(|&count| count <= URGENT && u32::from(count) < spare),
            combines: events.iter().any(|it| matches!(it, Event::Fired { partner: Some(_), .. })),
            makes: made.max_by_key(|&special| strength(Some(special))),
            goals: open.map(|goal| (goal.aim, work(*goal, before, &swapped, &state))).collect(),
            cleared: cleared as u32,
            cascades: falls_into_a_run(position, state),
        }
    }

    /// The plainest way in which this outdoes `other`, if it does in any.
    pub(in crate::rules::swap) fn advantage_over(&self, other: &Self) -> Option<Reason> {
        let goals = self.goals.iter().enumerate().map(|(index, &(aim, count))| {
            (aim, count, other.goals.get(index).map_or(0, |&(_, played)| played))
        });
        let ahead = goals.filter(|(_, count, played)| count > played);
        let goal = ahead.max_by_key(|(_, count, played)| count - played);
        match self.makes {
            _ if other.wins => None,
            _ if self.wins => Some(Reason::LastGoal),
            _ if other.saves_incense == Some(1) && self.saves_incense != Some(1) => None,
            _ if self.saves_incense.unwrap_or(u8::MAX) < other.saves_incense.unwrap_or(u8::MAX) => {
                Some(Reason::Incense)
            }
            _ if self.combines && !other.combines => Some(Reason::Combination),
            Some(made) if strength(self.makes) > strength(other.makes) => Some(Reason::Makes(made)),
            _ if let Some((aim, count, played)) = goal => Some(Reason::Goal { aim, count, played }),
            _ if self.cascades && !other.cascades && self.cleared < other.cleared + FAR_MORE => {
                Some(Reason::Cascade)
            }
            _ if self.cleared >= other.cleared + NOTABLY_MORE => {
                Some(Reason::Clears { count: self.cleared, played: other.cleared })
            }
            _ => None,
        }
    }
}

fn strength(special: Option<Special>) -> u8 {
    match special {
        None => 0,
        Some(Special::Firefly) => 1,
        Some(Special::Row | Special::Column) => 2,
        Some(Special::Blast) => 3,
        Some(Special::Colour) => 4,
    }
}

/// What a round did for `goal`, as [`Reason::Goal`] counts it. It began on the board `swapped`.
fn work(goal: Goal, before: &State, swapped: &Board, after: &State) -> u32 {
    match (goal.aim, goal.aim.obstacle()) {
        (_, Some(Obstacle::Mooncake)) => {
            let cakes = swapped.cells_of(Obstacle::Mooncake);
            let under: Cells =
                cakes.iter().flat_map(|it| swapped.chutes.down_from(it).skip(1)).collect();
            ((after.board.empty() - swapped.empty()) & under).len()
        }
        (Aim::Kind(_) | Aim::Incense, _) => (before.left(goal) - after.left(goal)) as u32,
        (_, Some(it)) => (swapped.obstacles.total(it) - after.board.obstacles.total(it)) as u32,
        (_, None) => 0,
    }
}

/// Whether the pieces of `state` make a run once they have fallen, with no help from new ones.
fn falls_into_a_run(position: &Swap, mut state: State) -> bool {
    let newest = state.board.iter().map(|(_, piece)| piece.id).max();
    Turn::new(&position.level, &mut state, None).fall(1);
    for cell in state.board.cells() {
        if state.board.piece(cell).map(|piece| piece.id) > newest {
            state.board.take(cell);
        }
    }
    !find_runs(&state.board).is_empty()
}
