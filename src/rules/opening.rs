//! Opens a level file or a share code in slices, since playing its moves can take seconds.

use super::file::{self, as_typed, is_level_file};
use super::job::per_mille;
use super::replay::Unplayed;
use super::{CodeError, Job, OpenError, Record, code};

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
    unplayed: Unplayed,
    source: Source,
    /// A level file's text, to find the line of an illegal move in.
    text: String,
    outcome: Option<Result<(), OpenError>>,
}

impl Opening {
    /// Reads the level and the list of moves. Whether the moves are legal is for the job to find.
    pub fn new(bytes: &[u8]) -> Result<Self, OpenError> {
        let typed = as_typed(bytes).map_err(|_| CodeError::TooLarge)?;
        let (unplayed, source, text) = if is_level_file(&typed) {
            let text = file::tidy(&typed)?;
            (file::read(&text)?, Source::File, text)
        } else {
            let (unplayed, count) = code::read(&typed)?;
            (unplayed, Source::Code { count }, String::new())
        };
        Ok(Self { unplayed, source, text, outcome: None })
    }

    /// Whether the input was a level file or held share codes.
    pub fn source(&self) -> Source {
        self.source
    }
}

impl Job for Opening {
    type Output = Result<Record, OpenError>;

    fn advance(&mut self, spent: &mut u64) -> Option<Self::Output> {
        if self.outcome.is_none() {
            match (self.unplayed.advance(), self.source) {
                (Ok(Some(cost)), _) => *spent += cost,
                (Ok(None), _) => self.outcome = Some(Ok(())),
                (Err(flaw), Source::File) => {
                    self.outcome = Some(Err(file::locate(&flaw, &self.text).into()));
                }
                (Err(flaw), Source::Code { .. }) => {
                    self.outcome = Some(Err(CodeError::invalid(flaw).into()));
                }
            }
        }
        Some(self.outcome.clone()?.map(|()| self.unplayed.record()))
    }

    fn progress(&self) -> u16 {
        let (done, all) = self.unplayed.progress();
        if self.outcome.is_some() { 1000 } else { per_mille(done as u64, all as u64) }
    }
}
