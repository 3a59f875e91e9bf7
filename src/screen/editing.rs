//! The draft that is open in the editor. It outlasts the editor's screen, so that its popups can
//! change it, and undo still works after a test play.

use super::Context;
use crate::rules::FileError;
use crate::rules::edit::{Session, Sketch, Stroke};
use crate::save::LevelId;

pub struct Editing {
    pub id: LevelId,
    pub session: Session,
    /// The brush, mirror, fill and layer of the next stroke. It has no points.
    pub pen: Stroke,
    /// The draft's text in the library.
    saved: String,
}

impl Context {
    /// Opens a draft with this text, unless it is open already.
    pub fn open_draft(&mut self, id: LevelId, text: String) -> Result<&Editing, FileError> {
        let editing = match self.editing.take().filter(|it| it.id == id && it.saved == text) {
            Some(open) => open,
            None => {
                let sketch = Sketch::read(&text)?;
                let pen = Stroke::new(sketch.first_brush(), []);
                Editing { id, session: Session::new(sketch), pen, saved: text }
            }
        };
        Ok(self.editing.insert(editing))
    }

    /// Runs `change` on the open draft, and saves that if `change` says that it has changed.
    pub fn edit_draft(&mut self, change: impl FnOnce(&mut Session) -> bool) -> bool {
        let Some(editing) = &mut self.editing else { return false };
        let is_changed = change(&mut editing.session);
        if is_changed {
            let text = editing.session.sketch().to_toml();
            editing.id = self.player.save_draft(editing.id, &editing.saved, text.clone());
            editing.saved = text;
        }
        is_changed
    }
}
