//! Why a level file was refused.

use std::fmt;

/// A fault in a level file. It prints as ``line 4: `kinds`: must be ...``.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileError {
    /// The line at fault, from 1, unless the fault is the whole file's.
    pub line: Option<usize>,
    /// The key at fault, if there is one. Inside a table it reads like `start.score`.
    pub key: Option<String>,
    /// What is wrong, and what is allowed.
    pub reason: String,
}

impl FileError {
    pub(crate) fn whole_file(reason: impl Into<String>) -> Self {
        Self { line: None, key: None, reason: reason.into() }
    }

    /// The same fault, pinned to another line.
    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if let Some(key) = &self.key {
            write!(f, "`{key}`: ")?;
        }
        f.write_str(&self.reason)
    }
}

impl std::error::Error for FileError {}
