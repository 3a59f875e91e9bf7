//! Files and text that a player hands to the game.

use super::App;
use crate::assets::Text;
use crate::rules::{CodeError, OpenError, Record};
use crate::save::Profile;
use crate::screens::Setup;

impl App {
    /// Opens a level file, a share code or exported progress, or says why it cannot. Pasted text has
    /// no `name`.
    pub fn open(&mut self, name: &str, bytes: &[u8]) {
        if Profile::is_export(bytes) {
            match Profile::import(bytes) {
                Ok(imported) => {
                    self.context.profile_mut().merge(imported);
                    self.navigation.resize(&mut self.context);
                    self.say(Text::Imported, "");
                }
                Err(error) => self.say(Text::FileRefused, &format!("{name}: {error}")),
            }
            return;
        }
        match Record::open(bytes) {
            // A level file goes on from its moves. A code with moves is there to be watched.
            Ok(record) if Record::read(bytes).is_ok() => self.play(Setup::file(record)),
            Ok(record) => self.play(Setup::file(record).watched()),
            Err(OpenError::Code(CodeError::NoCode)) if name.is_empty() => {
                self.say(Text::NoCode, "")
            }
            Err(OpenError::Code(CodeError::NoCode)) => self.say(Text::NotALevel, name),
            Err(OpenError::Code(CodeError::Damaged)) => self.say(Text::CodeDamaged, ""),
            Err(OpenError::Code(CodeError::Newer)) => self.say(Text::CodeNewer, ""),
            Err(error) if name.is_empty() => self.say(Text::FileRefused, &error.to_string()),
            Err(error) => self.say(Text::FileRefused, &format!("{name}: {error}")),
        }
    }
}
