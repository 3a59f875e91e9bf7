//! What makes a level playable, beyond each value being in range. Files and codes share it.

use super::layout::Token;
use super::obstacle::{Forbidden, Quota};
use super::reshuffle::shape_allows_move;
use super::{Aim, Board, Goal, Kind, Level, Move, Obstacle, Swap, Way};
use crate::rules::file::{Fault, Flaw, Within};
use crate::rules::{Rules, Status};

/// As many as a phone has room to count.
pub const MOST_GOALS: usize = 4;

impl Level {
    /// Checks all but the solution, which can take long: see [`SolutionCheck`].
    pub(super) fn check(&self) -> Result<(), Flaw> {
        let board = Board::new(&self.layout);
        self.check_shape(&board)?;
        self.layout.gates.check(&board)?;
        self.layout.stream.check(&board)?;
        Obstacle::all().try_for_each(|obstacle| self.check_places(obstacle))?;
        self.check_terms()?;
        self.jars.check(self)?;
        self.check_incense()?;
        self.goals.iter().try_for_each(|&goal| self.check_goal(goal, &board))?;
        self.supply.check(self, &board)?;
        self.check_start()
    }

    fn check_shape(&self, board: &Board) -> Result<(), Flaw> {
        let needs = match self.free_moves {
            free_moves if shape_allows_move(board, free_moves) => return Ok(()),
            true => "two cells side by side",
            false => "three cells in a line and a fourth next to them",
        };
        Err(Flaw::new(
            "board",
            Fault::NoMove,
            format!("its shape allows no move: it needs {needs}"),
        ))
    }

    fn check_places(&self, obstacle: Obstacle) -> Result<(), Flaw> {
        if let Some(Forbidden { cells, reason }) = obstacle.description().forbidden
            && let Some(cell) = (self.layout.cells_of(obstacle) & cells(&self.layout)).iter().next()
        {
            let (key, fault) = (obstacle.grid_key().unwrap_or("board"), Fault::Misplaced(cell));
            return Err(Flaw::new(key, fault, format!("{cell} {reason}")).at(Within::Row(cell.row)));
        }
        Ok(())
    }

    fn check_terms(&self) -> Result<(), Flaw> {
        let (key, reason) = if self.goals.len() > MOST_GOALS {
            ("goals", format!("has {} goals; the limit is {MOST_GOALS}", self.goals.len()))
        } else if !self.goals.is_empty() && !matches!(self.way, Way::Moves { .. }) {
            ("goals", "need a `move_limit`; add a line such as move_limit = 20".into())
        } else if !self.refills && !self.refill.is_empty() {
            ("refill", r#"is "none", so it cannot list kinds"#.into())
        } else if self.stars.is_some() && self.way == Way::Zen {
            ("stars", "need a `move_limit` or a `duration`; Zen has no stars".into())
        } else if self.stars.is_some_and(|[one, two, three]| 0 == one || one >= two || two >= three)
        {
            ("stars", "must be three scores that rise, such as [300, 600, 900]".into())
        } else if self.goals.is_empty() && !self.solution.is_empty() {
            ("solution", "needs `goals`; a level without them cannot be won".into())
        } else if self.solution.contains(&Move::MoreMoves) {
            ("solution", "must win within the limit, without `more-moves`".into())
        } else if self.teach > self.solution.len() {
            let moves = self.solution.len();
            ("teach", format!("only the solution's moves can be taught, and it has {moves}"))
        } else {
            return Ok(());
        };
        Err(Flaw::new(key, Fault::Conflict, reason))
    }

    fn check_goal(&self, Goal { aim, target }: Goal, board: &Board) -> Result<(), Flaw> {
        let count =
            aim.obstacle().map_or(0, |obstacle| u64::from(self.layout.cells_of(obstacle).len()));
        let supplied = aim.obstacle().and_then(|obstacle| self.most_supplied(obstacle));
        let reason = match (aim, aim.obstacle().map(|obstacle| obstacle.description().quota)) {
            (Aim::Kind(kind), _) if kind.number() > self.kinds => {
                format!("kind {kind} is not in play; `kinds` allows 1 to {}", self.kinds)
            }
            (Aim::Kind(kind), _)
                if !self.refills
                    && self.jars.gives != aim
                    && target > self.most_of(kind, board) =>
            {
                let most = self.most_of(kind, board);
                format!("asks for {target}, but no more than {most} can come with no refill")
            }
            (Aim::Pieces, _) if self.refills => {
                r#"cannot be met while new pieces fall in; add the line refill = "none""#.into()
            }
            (Aim::Pieces, _) if target != u64::from(self.layout.pieces()) => {
                r#"must be "all""#.into()
            }
            _ if let Some(most) = supplied
                && target > count.max(most) =>
            {
                format!("asks for {target}; the limit is {most}")
            }
            _ if supplied.is_some() && target > 0 => return Ok(()),
            (Aim::Incense, _) if self.refills && target > count => {
                format!("asks for {target}, but the board has {count}; `new_incense` brings more")
            }
            (_, Some(_)) if count == 0 => "the board has none".into(),
            (_, Some(Quota::All)) if target != count => {
                format!(r#"must be "all", because {aim} spreads"#)
            }
            (_, Some(_)) if target > count => {
                format!("asks for {target}, but the board has only {count}")
            }
            _ => return Ok(()),
        };
        Err(Flaw::new("goals", Fault::ImpossibleGoal, reason).at(Within::Key(aim.key())))
    }

    /// The most pieces of `kind` that the board can start with.
    fn most_of(&self, kind: Kind, board: &Board) -> u64 {
        (board.of_kind(kind) | self.layout.cells_with(|token| token == Token::Random)).len().into()
    }

    fn check_start(&self) -> Result<(), Flaw> {
        let position = Swap::start(self);
        if position.status() == Status::Won {
            Err(Flaw::new("goals", Fault::AlreadyWon, "are met before the first move"))
        } else if position.is_stuck() && !self.refills {
            Err(Flaw::new("board", Fault::NoMove, "has no move, and with no refill none is made"))
        } else if position.is_stuck() {
            Err(Flaw::new("board", Fault::NoMove, "its obstacles leave no room for a move"))
        } else {
            Ok(())
        }
    }
}

/// Plays a level's solution, a move at a time, to see that it wins.
pub(crate) struct SolutionCheck {
    position: Swap,
    played: usize,
}

impl SolutionCheck {
    /// `start` is the level's first position.
    pub(crate) fn new(start: &Swap) -> Self {
        Self { position: start.clone(), played: 0 }
    }

    /// The moves played so far, and in all.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.played, self.position.level.solution.len())
    }

    /// Plays the next move and gives its cost in a job's steps, or nothing once all are played.
    pub(crate) fn advance(&mut self) -> Result<Option<u64>, Flaw> {
        let Swap { level, state } = &self.position;
        let Some(&next) = level.solution.get(self.played) else {
            let mut unmet = level.goals.iter().map(|&goal| (goal.aim, state.left(goal)));
            let Some((aim, left)) = unmet.find(|&(_, left)| left > 0 && self.played > 0) else {
                return Ok(None);
            };
            let reason = format!("does not win: it leaves {left} of `{aim}`");
            return Err(Flaw::new("solution", Fault::SolutionLoses, reason));
        };
        self.played += 1;
        let illegal = |refusal| Flaw::illegal_move("solution", self.played, next, refusal);
        self.position.apply_quietly(next).map(Some).map_err(illegal)
    }
}
