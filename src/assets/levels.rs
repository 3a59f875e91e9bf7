//! The Journey's level files. The game holds only their names; each game's files load as one.

use std::rc::Rc;

use super::Bundle;

include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// Separates the joined files. TOML forbids this character, so no level file holds it.
const SEPARATOR: char = '\u{c}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Campaign {
    Swap,
    Stack,
}

impl Campaign {
    /// The files' names without their numbers, in playing order.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Swap => SWAP,
            Self::Stack => STACK,
        }
    }

    pub(super) fn of(bundle: Bundle) -> Option<Self> {
        match bundle {
            Bundle::SwapLevels => Some(Self::Swap),
            Bundle::StackLevels => Some(Self::Stack),
            _ => None,
        }
    }

    pub(super) fn path(self) -> &'static str {
        match self {
            Self::Swap => "levels/swap.txt",
            Self::Stack => "levels/stack.txt",
        }
    }

    /// The joined files, if they are all there.
    pub(super) fn check(self, bytes: &[u8]) -> Option<String> {
        let text = str::from_utf8(bytes).ok()?;
        (text.split(SEPARATOR).count() == self.names().len()).then(|| text.to_owned())
    }
}

/// The Journey levels that have loaded. A clone shares the text.
#[derive(Clone, Default)]
pub struct Levels([Option<Rc<str>>; 2]);

impl Levels {
    pub fn file(&self, campaign: Campaign, index: usize) -> Option<&str> {
        self.0[campaign as usize].as_ref()?.split(SEPARATOR).nth(index)
    }

    pub(super) fn has(&self, campaign: Campaign) -> bool {
        self.0[campaign as usize].is_some()
    }

    pub(crate) fn insert(&mut self, campaign: Campaign, files: String) {
        self.0[campaign as usize] = Some(files.into());
    }
}
