//! Opens a pack, or separate files as one, a slice at a time.

use super::{PACK_LIMIT, Pack, PackError, check_count, code, file, too_large};
use crate::rules::file::{as_typed, is_pack_file};
use crate::rules::make::Note;
use crate::rules::{CodeError, FILE_SIZE_LIMIT, Job, Label, OpenError, Opening, Record};

/// Layouts are wordier than the levels that they make, so their files may take more than a pack's.
const MOST_BYTES: usize = 4 * FILE_SIZE_LIMIT;
/// A folder may hold other things too.
const MOST_FILES: usize = 2 * PACK_LIMIT;

/// Levels, codes, drafts and layouts that are to become one pack, in the order that they are added.
#[derive(Clone, Debug, Default)]
pub struct Files(Vec<Entry>);

impl Files {
    /// Adds a file, and says whether there is room for more. If not, the pack will be refused.
    pub fn add(&mut self, name: &str, bytes: Vec<u8>) -> bool {
        self.push(name, bytes, Form::File)
    }

    /// Like [`add`](Self::add), for a file that was merely found, as in a folder. If it is nothing
    /// like a level, it is left out with a note.
    pub fn add_found(&mut self, name: &str, bytes: Vec<u8>) -> bool {
        self.push(name, bytes, Form::Found)
    }

    fn push(&mut self, name: &str, bytes: Vec<u8>, form: Form) -> bool {
        self.0.push(Entry { name: name.to_owned(), bytes, form });
        self.check().is_ok()
    }

    fn check(&self) -> Result<(), PackError> {
        if self.0.iter().map(|entry| entry.bytes.len()).sum::<usize>() > MOST_BYTES {
            return Err(too_large());
        }
        if self.0.len() > MOST_FILES { check_count(self.0.len()) } else { Ok(()) }
    }
}

#[derive(Clone, Debug)]
struct Entry {
    name: String,
    bytes: Vec<u8>,
    form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    File,
    Found,
    /// A part of a pack's file, after so many lines.
    Section(usize),
    /// A record from a pack's code.
    Packed,
}

/// A [`Job`] that reads every level of a pack. It finishes drafts as [`Opening::with_drafts`] does.
pub struct PackOpening {
    label: Label,
    entries: Vec<Entry>,
    /// How many entries have been dealt with, and the work on the next.
    done: usize,
    current: Option<Opening>,
    levels: Vec<Record>,
    notes: Vec<(String, Note)>,
    outcome: Option<Result<Pack, PackError>>,
}

impl PackOpening {
    /// Starts on a pack's file, or on text with its code.
    pub fn new(bytes: &[u8]) -> Result<Self, PackError> {
        let typed = as_typed(bytes)?;
        let (label, parts): (_, Vec<_>) = if is_pack_file(&typed) {
            let (label, sections) = file::read(&typed)?;
            let part = |(text, lines): file::Section| (text.into_bytes(), Form::Section(lines));
            (label, sections.into_iter().map(part).collect())
        } else {
            let (label, records) = code::read(&typed)?;
            (label, records.into_iter().map(|record| (record, Form::Packed)).collect())
        };
        let entry = |(number, (bytes, form))| Entry { name: format!("#{number}"), bytes, form };
        Self::of_files(label, Files((1..).zip(parts).map(entry).collect()))
    }

    /// Starts on separate files.
    pub fn of_files(label: Label, files: Files) -> Result<Self, PackError> {
        files.check()?;
        let (done, current, levels, notes, outcome) = Default::default();
        Ok(Self { label, entries: files.0, done, current, levels, notes, outcome })
    }

    /// What has been changed, left out or found to lack a proof so far, each with its level's name.
    pub fn notes(&self) -> &[(String, Note)] {
        &self.notes
    }

    fn work(&mut self, spent: &mut u64) -> Result<Option<Pack>, PackError> {
        let Some(entry) = self.entries.get(self.done) else {
            return Pack::new(self.label.clone(), std::mem::take(&mut self.levels)).map(Some);
        };
        let Some(opening) = &mut self.current else {
            // A packed byte stands for about ten of a file.
            *spent += 1 + entry.bytes.len() as u64 / if entry.form == Form::Packed { 1 } else { 4 };
            match entry.open() {
                Err(OpenError::Code(CodeError::NoCode)) if entry.form == Form::Found => {
                    self.notes.push((entry.name.clone(), Note::NotALevel));
                    self.done += 1;
                }
                opening => self.current = Some(opening.map_err(|cause| entry.blame(cause))?),
            }
            return Ok(None);
        };
        let Some(record) = opening.advance(spent) else { return Ok(None) };
        let level = record.map_err(|cause| entry.blame(cause))?.without_moves();
        let notes = opening.made().into_iter().flat_map(|made| made.notes.iter().copied());
        let notes = notes.chain(level.lacks_proof().then_some(Note::NoProof));
        self.notes.extend(notes.map(|note| (entry.name.clone(), note)));
        self.levels.push(level);
        (self.done, self.current) = (self.done + 1, None);
        check_count(self.levels.len()).map(|()| None)
    }
}

impl Entry {
    fn open(&self) -> Result<Opening, OpenError> {
        match self.form {
            Form::Packed => Ok(Opening::of_code(code::unpack_level(&self.bytes)?, 1)),
            Form::File | Form::Found | Form::Section(_) => Opening::with_drafts(&self.bytes),
        }
    }

    fn blame(&self, mut cause: OpenError) -> PackError {
        if let (OpenError::File(error), Form::Section(before)) = (&mut cause, self.form) {
            error.line = Some(before + error.line.unwrap_or(0));
        }
        PackError { level: Some(self.name.clone()), cause }
    }
}

impl Job for PackOpening {
    type Output = Result<Pack, PackError>;

    fn advance(&mut self, spent: &mut u64) -> Option<Self::Output> {
        if self.outcome.is_none() {
            self.outcome = self.work(spent).transpose();
        }
        self.outcome.clone()
    }

    fn progress(&self) -> u16 {
        let part = self.current.as_ref().map_or(0, Opening::progress);
        let sum = 1000 * self.done + usize::from(part);
        if self.outcome.is_some() { 1000 } else { (sum / self.entries.len().max(1)) as u16 }
    }
}
