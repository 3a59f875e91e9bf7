//! The system's fonts, for a theme's words in scripts that even our fallback font lacks.

use fontdb::Database;

use super::embedded;
use crate::app::App;
use crate::assets::{FontFile, ThemeSounds};
use crate::engine::gfx::Font;
use crate::theme::Loaded;

/// As [`App::apply_theme`], with whatever system fonts the theme's title and notices need.
pub fn apply_theme(app: &mut App, theme: Loaded) -> ThemeSounds {
    let names = theme.skipped.iter().map(|skipped| &skipped.file);
    let mut lacking: Vec<char> =
        theme.look.title.iter().chain(names).flat_map(|text| text.chars()).collect();
    let ours = embedded::file(FontFile::FALLBACK.path).unwrap_or_default();
    lacking.retain(|&character| {
        !character.is_control() && !character.is_whitespace() && !draws(ours, character)
    });
    if !lacking.is_empty() {
        let mut system = Database::new();
        system.load_system_fonts();
        let mut faces: Vec<_> = system.faces().filter(|face| face.index == 0).collect();
        faces
            .sort_by_key(|face| (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(700)));
        for face in faces {
            let take_if_useful = |data: &[u8], _| {
                let before = lacking.len();
                lacking.retain(|&character| !draws(data, character));
                (lacking.len() < before).then(|| Font::new(data.to_vec(), 0.9))?
            };
            if let Some(font) = system.with_face_data(face.id, take_if_useful).flatten() {
                app.library.typesetter.add_font(&[], font);
            }
        }
    }
    app.apply_theme(theme)
}

/// A glyph that is only a bitmap, as emoji are, does not count.
fn draws(font: &[u8], character: char) -> bool {
    ttf_parser::Face::parse(font, 0).is_ok_and(|face| {
        face.glyph_index(character).and_then(|id| face.glyph_bounding_box(id)).is_some()
    })
}
