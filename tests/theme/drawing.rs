//! A theme's pictures in the atlas, and its title in a font.

use glam::{UVec2, Vec2};
use tercet::assets::{Art, Library, Theme};
use tercet::engine::gfx::{Colour, DrawList, Font, TextStyle, Typeface};

use crate::fixtures::*;

const STYLE: TextStyle = TextStyle::new(Typeface::HEADING, 20.0, Colour::WHITE);

#[test]
fn theme_after_theme_takes_no_more_of_the_atlas_than_the_largest() {
    let theme = |round: u32| Theme {
        faces: (0..18)
            .map(|face| paint(256, 40 + (round * 7 + face) % 20 * 10, |_, _| RED))
            .collect(),
        background: Some(paint(2048, 1024 >> (round % 3), |_, _| BLUE)),
        ..Theme::default()
    };
    let mut library = Library::default();
    for round in 0..12 {
        library.apply_theme(theme(round));
        assert_eq!(library.atlas.usage().layers, 2, "round {round}");
    }
    library.apply_theme(Theme::default());
    assert_eq!(library.atlas.usage().pictures, 0.0);
    assert!(library.frame(Art::Face1).is_none() && library.background.is_none());
}

#[test]
fn a_font_with_postscript_outlines_draws() {
    // Made with fontTools. Its one glyph is a hill.
    let font = Font::new(&include_bytes!("fixtures/postscript.otf")[..], 1.0).unwrap();
    let Library { mut typesetter, mut atlas, .. } = Library::default();
    typesetter.add_font(&[], font);
    let mut list = DrawList::default();
    list.begin(UVec2::splat(100));
    typesetter.line(&mut list, &mut atlas, "峠", Vec2::splat(50.0), &STYLE);
    assert!(atlas.usage().glyphs > 0.0 && list.overdraw() > 0.0);
}

#[test]
fn split_accents_are_drawn_as_whole_letters() {
    let font = Font::new(&include_bytes!("../../assets/locales/en/baloo-2-extrabold.ttf")[..], 1.0);
    let mut typesetter = Library::default().typesetter;
    typesetter.add_font(&[], font.unwrap());
    assert_eq!(typesetter.width("Noe\u{308}l", &STYLE), typesetter.width("Noël", &STYLE));
    assert_eq!(typesetter.missing(), None);
}
