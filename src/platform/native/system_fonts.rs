//! The system's fonts, for a theme's or a level's words in scripts that even our fallback font lacks.

use std::collections::BTreeSet;

use fontdb::{Database, ID, Style};
use ttf_parser::Face;

use super::embedded;
use crate::assets::{FontFile, Language, Strings};
use crate::engine::gfx::{Font, composed};
use crate::theme::{Loaded, ThemeError, explain_all};

#[derive(Default)]
pub struct SystemFonts {
    /// Listing the fonts takes a while, and few themes need it.
    system: Option<Database>,
    /// Each is handed out once, however many themes need it.
    given: Vec<ID>,
}

impl SystemFonts {
    /// The further fonts that a theme's name, title and report need.
    pub fn for_theme(&mut self, name: &str, outcome: Result<&Loaded, &ThemeError>) -> Vec<Font> {
        let english = Strings::new(Language::English);
        let (title, report) = match outcome {
            Ok(loaded) => (loaded.look.title.as_deref(), explain_all(&loaded.skipped, &english)),
            Err(error) => (None, error.explain(&english)),
        };
        self.for_text(&[name, title.unwrap_or_default(), &report.concat()].concat())
    }

    pub fn for_text(&mut self, text: &str) -> Vec<Font> {
        let mut lacking: BTreeSet<char> = composed(text).chars().collect();
        lacking.retain(|character| !character.is_control() && !character.is_whitespace());
        cover(&mut lacking, embedded::file(FontFile::FALLBACK.path).unwrap_or_default());
        if lacking.is_empty() {
            return Vec::new();
        }
        let system = self.system.get_or_insert_with(|| {
            let mut system = Database::new();
            system.load_system_fonts();
            system
        });
        let mut faces: Vec<_> = system.faces().filter(|face| face.index == 0).collect();
        faces.sort_by_key(|face| {
            let is_new = !self.given.contains(&face.id);
            (
                is_new,
                face.style != Style::Normal,
                face.weight.0.abs_diff(700),
                &face.post_script_name,
            )
        });
        let mut fonts = Vec::new();
        for face in faces {
            let take_if_useful = |data: &[u8], _| {
                let is_useful = cover(&mut lacking, data) && !self.given.contains(&face.id);
                is_useful.then(|| Font::new(data.to_vec(), 0.9))?
            };
            if let Some(font) = system.with_face_data(face.id, take_if_useful).flatten() {
                self.given.push(face.id);
                fonts.push(font);
            }
            if lacking.is_empty() {
                break;
            }
        }
        fonts
    }
}

/// Takes out the characters that a font draws, and tells whether there were any. A glyph that is only
/// a bitmap, as emoji are, does not count.
fn cover(lacking: &mut BTreeSet<char>, font: &[u8]) -> bool {
    let (Ok(face), before) = (Face::parse(font, 0), lacking.len()) else { return false };
    lacking.retain(|&it| face.glyph_index(it).and_then(|id| face.glyph_bounding_box(id)).is_none());
    lacking.len() < before
}
