//! What makes a level playable, beyond each value being in range. Files and codes share it.

use std::fmt;

use super::layout::Token;
use super::level::Supply;
use super::reshuffle::shape_allows_move;
use super::{Aim, Board, Cell, Goal, Level, Swap, Way};
use crate::rules::{Rules, Status};

/// As many as a phone has room to count.
const MOST_GOALS: usize = 4;
const MOST_MOONCAKES: u64 = 99;

/// Why a level cannot be played.
pub(super) struct Flaw {
    pub(super) key: &'static str,
    pub(super) part: Part,
    pub(super) reason: String,
}

/// Where in a key's value the flaw is.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Whole,
    Row(u8),
    Goal(Aim),
    Item(usize),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.part {
            Part::Goal(aim) => write!(f, "{}.{aim}: {}", self.key, self.reason),
            _ => write!(f, "{}: {}", self.key, self.reason),
        }
    }
}

fn flaw(key: &'static str, part: Part, reason: impl Into<String>) -> Result<(), Flaw> {
    Err(Flaw { key, part, reason: reason.into() })
}

impl Aim {
    /// How many the board has, if the aim is an obstacle.
    pub(super) fn count_on(self, board: &Board) -> Option<u64> {
        let cells = match self {
            Self::Score | Self::Kind(_) => return None,
            Self::Frost => board.obstacles.frost.cells(),
            Self::Crates => board.obstacles.crates.cells(),
            Self::Chains => board.obstacles.chains,
            Self::Mist => board.obstacles.mist,
            Self::Mooncakes => board.mooncakes(),
        };
        Some(cells.len().into())
    }
}

impl Level {
    pub(super) fn check(&self) -> Result<(), Flaw> {
        let board = Board::new(&self.layout);
        self.check_shape(&board)?;
        board
            .cells()
            .zip(&self.layout.tokens)
            .try_for_each(|(at, &is)| check_cell(&board, at, is))?;
        self.check_terms()?;
        self.goals.iter().try_for_each(|&goal| self.check_goal(goal, &board))?;
        self.check_supply(&board)?;
        self.check_play()
    }

    fn check_shape(&self, board: &Board) -> Result<(), Flaw> {
        let needs = match self.free_moves {
            free_moves if shape_allows_move(board, free_moves) => return Ok(()),
            true => "two cells side by side",
            false => "three cells in a line and a fourth next to them",
        };
        flaw("board", Part::Whole, format!("its shape allows no move: it needs {needs}"))
    }

    fn check_terms(&self) -> Result<(), Flaw> {
        let (key, reason) = if self.goals.len() > MOST_GOALS {
            ("goals", format!("has {} goals; the limit is {MOST_GOALS}", self.goals.len()))
        } else if !self.goals.is_empty() && !matches!(self.way, Way::Moves { .. }) {
            ("goals", "need a `move_limit`; add a line such as move_limit = 20".into())
        } else if self.stars.is_some() && self.way == Way::Zen {
            ("stars", "need a `move_limit` or a `duration`; Zen has no stars".into())
        } else if self.stars.is_some_and(|[one, two, three]| 0 == one || one >= two || two >= three)
        {
            ("stars", "must be three scores that rise, such as [300, 600, 900]".into())
        } else if self.goals.is_empty() && !self.solution.is_empty() {
            ("solution", "needs `goals`; a level without them cannot be won".into())
        } else if self.teach > self.solution.len() {
            let moves = self.solution.len();
            ("teach", format!("only the solution's moves can be taught, and it has {moves}"))
        } else {
            return Ok(());
        };
        flaw(key, Part::Whole, reason)
    }

    fn check_goal(&self, Goal { aim, target }: Goal, board: &Board) -> Result<(), Flaw> {
        let reason = match (aim, aim.count_on(board)) {
            (Aim::Kind(kind), _) if kind.number() > self.kinds => {
                format!("kind {kind} is not in play; `kinds` allows 1 to {}", self.kinds)
            }
            (Aim::Mooncakes, Some(count)) if target > count.max(MOST_MOONCAKES) => {
                format!("asks for {target}; the limit is {MOST_MOONCAKES}")
            }
            (Aim::Mooncakes, _) if target > 0 => return Ok(()),
            (_, Some(0)) => "the board has none".into(),
            (Aim::Mist, Some(count)) if target != count => {
                r#"must be "all", because mist spreads"#.into()
            }
            (_, Some(count)) if target > count => {
                format!("asks for {target}, but the board has only {count}")
            }
            _ => return Ok(()),
        };
        flaw("goals", Part::Goal(aim), reason)
    }

    fn check_supply(&self, board: &Board) -> Result<(), Flaw> {
        if self.supply == Supply::DEFAULT {
            return Ok(());
        }
        let wanted = self.goal(Aim::Mooncakes).map_or(0, |goal| goal.target);
        if wanted <= board.mooncakes().len().into() {
            let reason = "none will enter; `goals` must ask for more mooncakes than the board has";
            return flaw("mooncakes", Part::Whole, reason);
        }
        let open = board.entrances.iter().fold(0, |columns, cell| columns | 1 << cell.column);
        match (self.supply.columns & !open).trailing_zeros() {
            u16::BITS => Ok(()),
            column => flaw("mooncakes", Part::Whole, format!("column {column} has no cell")),
        }
    }

    fn check_play(&self) -> Result<(), Flaw> {
        let mut position = Swap::start(self);
        if position.status() == Status::Won {
            return flaw("goals", Part::Whole, "are met before the first move");
        } else if position.is_stuck() {
            return flaw("board", Part::Whole, "its obstacles leave no room for a move");
        }
        for (at, &played) in self.solution.iter().enumerate() {
            if let Err(refusal) = position.apply(played) {
                let reason = format!("move {} ({played}) is illegal because {refusal}", at + 1);
                return flaw("solution", Part::Item(at), reason);
            }
        }
        let mut unmet = self.goals.iter().map(|&goal| (goal.aim, position.state.left(goal)));
        match unmet.find(|&(_, left)| left > 0 && !self.solution.is_empty()) {
            Some((aim, left)) => {
                flaw("solution", Part::Whole, format!("does not win: it leaves {left} of `{aim}`"))
            }
            None => Ok(()),
        }
    }
}

fn check_cell(board: &Board, cell: Cell, token: Token) -> Result<(), Flaw> {
    let (key, fault) = if token == Token::Hole && board.frost(cell) > 0 {
        ("frost", "is a hole, which cannot hold frost")
    } else if board.is_chained(cell) && !token.is_ordinary_piece() {
        ("chains", "holds no kind, `?` or special for a chain to hold")
    } else if (board.mooncakes() & board.exits).contains(cell) {
        ("board", "is the lowest cell of its column, where a mooncake would leave at once")
    } else {
        return Ok(());
    };
    flaw(key, Part::Row(cell.row), format!("{cell} {fault}"))
}
