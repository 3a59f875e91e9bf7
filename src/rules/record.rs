//! A game of either kind, as a level file or a share code holds it.

use super::stack::{self, Stack};
use super::swap::{self, Swap};
use super::{CodeError, FileError, Game, Job, Label, Opening, Status, code, file};

/// Why [`Record::open`] found no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// It is a level file, with a fault.
    #[error(transparent)]
    File(#[from] FileError),
    /// It is no level file, and holds no share code that can be read.
    #[error(transparent)]
    Code(#[from] CodeError),
}

impl OpenError {
    /// Whether the input is a [pack](super::pack), which is opened in another way.
    pub fn is_pack(&self) -> bool {
        match self {
            Self::File(error) => error.fault == file::Fault::Pack,
            Self::Code(error) => *error == CodeError::Pack,
        }
    }
}

/// What a level file or a share code holds: a level, and any moves played on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Record {
    /// A game of Swap.
    Swap(Game<Swap>),
    /// A game of Stack.
    Stack(Game<Stack>),
}

impl Record {
    /// Reads a level file, in UTF-8 or in UTF-16 with a byte-order mark, and plays its moves.
    pub fn read(bytes: &[u8]) -> Result<Self, FileError> {
        let text = file::tidy(&file::as_typed(bytes)?)?;
        file::read(&text)?.finish().map_err(|flaw| file::locate(&flaw, &text))
    }

    /// The level file that [`read`](Self::read) turns back into this record.
    pub fn to_toml(&self) -> String {
        match self {
            Self::Swap(game) => swap::file::write(game),
            Self::Stack(game) => stack::file::write(game),
        }
    }

    /// Reads a share code, alone or anywhere in a link or a message, and plays its moves.
    ///
    /// Spaces, line breaks and punctuation do no harm, even inside the code. Of several codes, the
    /// first whole one is read.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        code::read(text)?.0.finish().map_err(CodeError::invalid)
    }

    /// The share code that [`from_code`](Self::from_code) turns back into this record, in this
    /// release and every later one. It has ASCII letters and digits only.
    ///
    /// Another release may spell the same record differently, so compare records and not codes.
    ///
    /// ```
    /// use tercet::rules::{Game, Record, swap};
    ///
    /// let record = Record::Swap(Game::new(swap::Options::default().deal()?));
    /// let message = format!("Beat this: https://example.org/#code={}.", record.to_code());
    /// assert_eq!(Record::from_code(&message)?, record);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_code(&self) -> String {
        code::write(self)
    }

    /// Whether `text` seems meant as a share code, whole or not, and not as the name of a file.
    pub fn looks_like_code(text: &str) -> bool {
        code::looks_like_code(text)
    }

    /// Reads pasted text or a dropped file, which may be a level file or hold a share code.
    ///
    /// What is neither gives [`CodeError::NoCode`]. A long game takes seconds to play, so a
    /// front end should use an [`Opening`].
    pub fn open(bytes: &[u8]) -> Result<Self, OpenError> {
        Opening::new(bytes)?.finish()
    }

    /// The level's title and author.
    pub fn label(&self) -> &Label {
        match self {
            Self::Swap(game) => game.label(),
            Self::Stack(game) => game.label(),
        }
    }

    /// Whether there is a goal to win, and neither a solution nor the moves played show that it can be.
    pub fn lacks_proof(&self) -> bool {
        let (needs_one, status) = match self {
            Self::Swap(game) => {
                let level = game.level();
                (level.solution().is_none() && !level.goals().is_empty(), game.status())
            }
            Self::Stack(game) => (game.level().solution().is_none(), game.status()),
        };
        needs_one && status != Status::Won
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        match self {
            Self::Swap(game) => game.status(),
            Self::Stack(game) => game.status(),
        }
    }

    /// How many moves have been played, undos included.
    pub fn move_count(&self) -> usize {
        match self {
            Self::Swap(game) => game.played().len(),
            Self::Stack(game) => game.played().len(),
        }
    }

    /// The game after its first `keep` moves, with the clock at zero.
    #[must_use]
    pub fn rewound(&self, keep: usize) -> Self {
        fn rewound<R: super::Rules>(game: &Game<R>, keep: usize) -> Game<R> {
            let mut earlier = game.clone();
            earlier.restart();
            for played in game.played().iter().take(keep) {
                let outcome = earlier.play_quietly(played.clone());
                debug_assert!(outcome.is_ok(), "a game's moves can be played again");
            }
            earlier
        }
        match self {
            Self::Swap(game) => Self::Swap(rewound(game, keep)),
            Self::Stack(game) => Self::Stack(rewound(game, keep)),
        }
    }

    /// The same level, with no move played and the clock at zero.
    #[must_use]
    pub fn without_moves(&self) -> Self {
        match self {
            Self::Swap(game) => Self::Swap(Game::new(game.level().clone())),
            Self::Stack(game) => Self::Stack(Game::new(game.level().clone())),
        }
    }
}
