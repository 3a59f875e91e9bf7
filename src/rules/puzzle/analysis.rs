//! What is known of a position once every line from it has been followed.

use super::{Odds, Rating};

/// A position's proof, measures and rating. `M` is its game's move.
///
/// Looking ahead is counted in *steps*: triples in Stack, and moves in Swap.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis<M> {
    /// What the measures below come to.
    pub rating: Rating,
    /// Moves that win, by the most tempting play that does at each step.
    pub solution: Vec<M>,
    /// What makes it hard.
    pub reason: Reason<M>,
    /// How many moves are legal.
    pub first_moves: u32,
    /// How many of them leave a win.
    pub winning_first_moves: u32,
    /// How often a player wins who takes any legal move, each as likely as another.
    pub random_odds: Odds,
    /// The fewest steps that a player must look ahead to win at least half the time, from 1.
    /// Six are measured, so 7 stands for any more.
    pub lookahead: u8,
}

/// The point on which a puzzle turns. `at` is how many moves of the solution come before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason<M> {
    /// The most tempting play loses. Of several such points, this is the one that shows latest.
    Trap {
        /// How many moves of the solution come first.
        at: usize,
        /// The picks of Stack's easiest triple, or the one move of Swap that does the most.
        tempting: Vec<M>,
        /// The most steps that can follow it before the game is lost.
        lasts: u8,
    },
    /// Nothing tempts the player astray, but only the solution's next move wins.
    OnlyMove {
        /// How many moves of the solution come first.
        at: usize,
        /// How many moves are legal there, from 2.
        choices: u32,
    },
    /// The most tempting play wins at every step, and is never the only one that does.
    Straight,
}

impl<M> Analysis<M> {
    /// The same with its moves in another form.
    pub(super) fn spelled<N>(self, spell: fn(M) -> N) -> Analysis<N> {
        let spell_all = |moves: Vec<M>| moves.into_iter().map(spell).collect();
        let Self { rating, first_moves, winning_first_moves, random_odds, lookahead, .. } = self;
        let reason = match self.reason {
            Reason::Trap { at, tempting, lasts } => {
                Reason::Trap { at, tempting: spell_all(tempting), lasts }
            }
            Reason::OnlyMove { at, choices } => Reason::OnlyMove { at, choices },
            Reason::Straight => Reason::Straight,
        };
        let solution = spell_all(self.solution);
        Analysis {
            rating,
            solution,
            reason,
            first_moves,
            winning_first_moves,
            random_odds,
            lookahead,
        }
    }
}
