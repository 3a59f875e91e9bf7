//! Opens a level file or a share code in slices, since playing its moves can take seconds.

use super::file::{self, Fault, as_typed, is_level_file};
use super::job::per_mille;
use super::make::{Draft, Made, Maker};
use super::replay::Unplayed;
use super::stack::import::Format;
use super::{CodeError, FileError, Job, OpenError, Record, code};

/// What an [`Opening`] found its input to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A level file.
    File,
    /// Text with share codes, of which the first is opened.
    Code {
        /// How many different whole codes the text holds, from 1.
        count: usize,
    },
    /// A draft, a drawing or another game's layout, which [`Opening::with_drafts`] finishes.
    Draft,
}

/// A [`Job`] that does what [`Record::open`] does.
///
/// ```
/// use tercet::rules::{Game, Job, Opening, Record, Source, swap};
///
/// let record = Record::Swap(Game::new(swap::Options::default().deal()?));
/// let mut opening = Opening::new(record.to_code().as_bytes())?;
/// assert_eq!(opening.source(), Source::Code { count: 1 });
/// let opened = loop {
///     match opening.step(5_000) {
///         Some(answer) => break answer?,
///         None => println!("{}%", opening.progress() / 10),
///     }
/// };
/// assert_eq!(opened, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Opening {
    work: Work,
    source: Source,
}

enum Work {
    Playing {
        unplayed: Unplayed,
        /// A level file's text, to find the line of an illegal move in.
        text: Option<String>,
        outcome: Option<Result<(), OpenError>>,
    },
    Making(Box<Maker>),
}

impl Opening {
    /// Reads the level and the list of moves. Whether the moves are legal is for the job to find.
    pub fn new(bytes: &[u8]) -> Result<Self, OpenError> {
        let typed = as_typed(bytes).map_err(|_| CodeError::TooLarge)?;
        if is_level_file(&typed) {
            let text = file::tidy(&typed)?;
            let work =
                Work::Playing { unplayed: file::read(&text)?, text: Some(text), outcome: None };
            Ok(Self { work, source: Source::File })
        } else if let Some(format) = Format::of(&typed) {
            Err(FileError::draft(&format!("this is a layout of {}", format.name())).into())
        } else {
            let (unplayed, count) = code::read(&typed)?;
            Ok(Self::of_code(unplayed, count))
        }
    }

    pub(super) fn of_code(unplayed: Unplayed, count: usize) -> Self {
        let work = Work::Playing { unplayed, text: None, outcome: None };
        Self { work, source: Source::Code { count } }
    }

    /// Like [`new`](Self::new), but also takes a [`Draft`], which it finishes as a [`Maker`] does.
    pub fn with_drafts(bytes: &[u8]) -> Result<Self, OpenError> {
        match Self::new(bytes) {
            Err(OpenError::File(error)) if error.fault == Fault::Draft => {
                let maker = Box::new(Maker::new(Draft::read(bytes)?));
                Ok(Self { work: Work::Making(maker), source: Source::Draft })
            }
            opening => opening,
        }
    }

    /// What the input was.
    pub fn source(&self) -> Source {
        self.source
    }

    /// The verdict and the notes on a draft, once it is finished.
    pub fn made(&self) -> Option<&Made> {
        match &self.work {
            Work::Making(maker) => maker.made(),
            Work::Playing { .. } => None,
        }
    }
}

#[cfg(feature = "app")]
impl Record {
    /// The level of a file or a code. It is quick, since a solution of Swap is not played to check it.
    pub(crate) fn unchecked_level(text: &str) -> Option<Self> {
        match Opening::new(text.as_bytes()).ok()?.work {
            Work::Playing { unplayed, .. } => Some(unplayed.record().without_moves()),
            Work::Making(_) => None,
        }
    }

    /// The same level under another title and author, with no move played.
    pub(crate) fn labelled(&self, label: super::Label) -> Self {
        use super::Game;
        match self {
            Self::Swap(game) => Self::Swap(Game::new(game.level().clone().with_label(label))),
            Self::Stack(game) => Self::Stack(Game::new(game.level().clone().with_label(label))),
        }
    }
}

impl Job for Opening {
    type Output = Result<Record, OpenError>;

    fn advance(&mut self, spent: &mut u64) -> Option<Self::Output> {
        let (unplayed, text, outcome) = match &mut self.work {
            Work::Playing { unplayed, text, outcome } => (unplayed, text, outcome),
            Work::Making(maker) => return Some(Ok(maker.advance(spent)?.record)),
        };
        if outcome.is_none() {
            match (unplayed.advance(), text) {
                (Ok(Some(cost)), _) => *spent += cost,
                (Ok(None), _) => *outcome = Some(Ok(())),
                (Err(flaw), Some(text)) => *outcome = Some(Err(file::locate(&flaw, text).into())),
                (Err(flaw), None) => *outcome = Some(Err(CodeError::invalid(flaw).into())),
            }
        }
        Some(outcome.clone()?.map(|()| unplayed.record()))
    }

    fn progress(&self) -> u16 {
        match &self.work {
            Work::Playing { outcome: Some(_), .. } => 1000,
            Work::Playing { unplayed, .. } => {
                let (done, all) = unplayed.progress();
                per_mille(done as u64, all as u64)
            }
            Work::Making(maker) => maker.progress(),
        }
    }
}
