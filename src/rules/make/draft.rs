//! Reads whatever can be made into a level.

use super::Note;
use crate::rules::file::{self, Content, Document, as_typed, is_level_file};
use crate::rules::stack::draft::drawing;
use crate::rules::stack::import::{Format, choose};
use crate::rules::{Mode, OpenError, Record, stack, swap};

/// The steps that a search for a solution may take unless it is given another limit.
const DEFAULT_SEARCH_LIMIT: u64 = 2_000_000;

/// A level that may lack kinds, a move limit, stars or a solution. A [`Maker`](super::Maker)
/// finishes it.
#[derive(Clone, Debug)]
pub struct Draft {
    pub(super) level: Unfinished,
    pub(super) terms: Terms,
    pub(super) notes: Vec<Note>,
    idea: String,
}

#[derive(Clone, Debug)]
pub(super) enum Unfinished {
    Swap(Box<swap::Draft>),
    Stack(Box<stack::draft::Draft>),
}

/// What the maker asks for besides what the file says.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub(crate) mode: Option<Mode>,
    pub(crate) seed: Option<u64>,
    pub(crate) search_limit: u64,
    /// Whether a mode gets no more deals than a draft without one.
    pub(crate) is_hurried: bool,
}

impl Draft {
    /// Reads a level file, finished or not, a drawing, a share code, or another game's layout.
    /// Of several boards in one file it takes the first.
    pub fn read(bytes: &[u8]) -> Result<Self, OpenError> {
        Self::read_any(bytes, None)
    }

    /// Like [`read`](Self::read), but takes the board with this number, from 1.
    pub fn read_board(bytes: &[u8], number: usize) -> Result<Self, OpenError> {
        Self::read_any(bytes, Some(number))
    }

    /// Whether the bytes seem meant as another game's layout. The file may still be at fault.
    pub fn is_layout(bytes: &[u8]) -> bool {
        as_typed(bytes).is_ok_and(|typed| layout_in(&typed).is_some())
    }

    /// Sets how often the casual bot should win, where the draft leaves that open. It is normal
    /// otherwise, or what a drawing's `casual` says.
    #[must_use]
    pub fn with_mode(mut self, mode: Mode) -> Self {
        self.terms.mode = Some(mode);
        self
    }

    /// Sets the seed, in place of the draft's own.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.terms.seed = Some(seed);
        self
    }

    /// Sets the steps that a search for a solution may take: two million by default.
    #[must_use]
    pub fn with_search_limit(mut self, steps: u64) -> Self {
        self.terms.search_limit = steps;
        self
    }

    /// Settles sooner for the nearest deal, because the draft is about to change again.
    pub(in crate::rules) fn hurried(mut self) -> Self {
        self.terms.is_hurried = true;
        self
    }

    /// A drawing's `idea`, which is one line for the finished file's comment. It may be empty.
    pub fn idea(&self) -> &str {
        &self.idea
    }

    fn read_any(bytes: &[u8], board: Option<usize>) -> Result<Self, OpenError> {
        let (mut typed, mut notes, mut idea) = (as_typed(bytes)?, Vec::new(), String::new());
        let level = if let Some(format) = layout_in(&typed) {
            Unfinished::Stack(Box::new(format.read(&typed, bytes, board, &mut notes)?))
        } else {
            if !is_level_file(&typed) && !typed.trim().is_empty() {
                typed = Record::from_code(&typed)?.to_toml();
            }
            let text = file::tidy(choose(&[typed], board, &mut notes)?)?;
            let document = Document::parse(&text)?;
            let file = document.root();
            idea = file.optional("idea", file::Field::line)?.unwrap_or_default().to_owned();
            match file::content_of(file)? {
                Content::Swap => Unfinished::Swap(Box::new(swap::file::read_draft(file)?)),
                Content::Stack => {
                    Unfinished::Stack(Box::new(stack::file::read_draft(file, &mut notes)?))
                }
                Content::Drawing => Unfinished::Stack(Box::new(drawing::read(file, &mut notes)?)),
            }
        };
        let terms =
            Terms { mode: None, seed: None, search_limit: DEFAULT_SEARCH_LIMIT, is_hurried: false };
        Ok(Self { level, terms, notes, idea })
    }
}

fn layout_in(typed: &str) -> Option<Format> {
    if is_level_file(typed) { None } else { Format::of(typed) }
}
