//! Every screen at every size keeps its buttons on view, apart, and large enough for a finger.

use glam::UVec2;
use tercet::app::Exhibit;
use tercet::assets::Language;
use tercet::engine::gfx::Rect;
use tercet::rules::swap::{Cell, Options};
use tercet::save::DisplaySettings;
use tercet::save::GameName;
use tercet::screen::Route;
use tercet::ui::Node;

use crate::support::{Player, SPECIALS, exhibited, launch, launch_in, level_file};
use crate::swap_screen::{at, swap};

const SIZES: [(u32, u32); 10] = [
    (320, 568),
    (568, 320),
    (360, 640),
    (640, 360),
    (390, 844),
    (700, 700),
    (768, 1024),
    (1280, 720),
    (3440, 1440),
    (3840, 2160),
];

fn overlap(a: Rect, b: Rect) -> bool {
    a.intersection(b).size().min_element() > 0.01
}

#[test]
fn buttons_are_on_screen_apart_and_44_pixels_or_more() {
    for (&exhibit, larger_text) in Exhibit::ALL.iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut game = exhibited(
            exhibit,
            Language::English,
            DisplaySettings { larger_text, ..Default::default() },
        );
        assert_eq!(game.app.front().unwrap().name(), exhibit.name.trim_end_matches("-mechanics"));
        for size in SIZES {
            game.app.resize(size.into(), 1.0);
            let (viewport, buttons) = (game.app.viewport(), game.app.buttons());
            for (index, Node { rect, name, .. }) in buttons.iter().enumerate() {
                let which = format!("{name} on {} at {size:?}", exhibit.name);
                assert!(rect.intersection(viewport.rect) == *rect, "{which} is cut off: {rect:?}");
                assert!(
                    rect.size().min_element() * viewport.pixels_per_unit >= 44.0,
                    "{which} is small: {rect:?}"
                );
                assert!(
                    buttons[..index].iter().all(|other| !overlap(*rect, other.rect)),
                    "{which} overlaps another"
                );
            }
        }
    }
}

#[test]
fn any_swap_board_fits_and_keeps_clear_of_the_buttons() {
    for (rows, columns) in [(3, 3), (9, 7), (16, 3), (3, 16), (16, 16)] {
        let mut options = Options::default();
        (options.rows, options.columns) = (rows.into(), columns.into());
        let mut game = launch(Route::deal(GameName::Swap, options.into()));
        for size in SIZES {
            game.app.resize(size.into(), 1.0);
            let cell = at(&game, 0, 1).x - at(&game, 0, 0).x;
            let board = Rect { min: at(&game, 0, 0), max: at(&game, rows - 1, columns - 1) }
                .grown(cell / 2.0);
            assert!(
                board.intersection(game.app.viewport().rect) == board,
                "{rows}x{columns} at {size:?}"
            );
            assert!(game.app.buttons().iter().all(|button| !overlap(button.rect, board)));
        }
    }
}

#[test]
fn tile_size_caps_the_cells() {
    let start = level_file(SPECIALS).with_tile_size(Some(40));
    let game = launch_in(start, UVec2::new(1920, 1080), Language::English);
    let [first, second] = [0, 1].map(|column| swap(&game).cell_centre(Cell::new(0, column)));
    assert!(((second.x - first.x) * game.app.viewport().pixels_per_unit - 40.0).abs() < 0.01);
}

#[test]
fn the_tabs_of_how_to_play_stay_put_as_its_pages_turn() {
    for larger_text in [false, true] {
        let display = DisplaySettings { larger_text, ..Default::default() };
        let mut game = exhibited(Exhibit::named("help").unwrap(), Language::English, display);
        for size in SIZES {
            game.app.resize(size.into(), 1.0);
            let first = game.place_of("Swap").centre();
            for page in ["Goals", "Stack", "Keys", "Swap"] {
                game.press(page);
                let moved = game.place_of("Swap").centre().distance(first);
                assert!(moved < 0.01, "{page} at {size:?}, {display:?}");
            }
        }
    }
}
