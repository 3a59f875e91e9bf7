//! Peek: every face of an open level can be seen, and heard, with what lies on what.

use tercet::assets::Language;
use tercet::engine::gfx::Rect;
use tercet::platform::native::Headless;
use tercet::rules::stack::TileId;
use tercet::ui::{Input, Part, Phase, Shortcut};

use crate::reader::{Listener, listening};
use crate::stack_screen::{centre, played, stack, tap};
use crate::support::{DESKTOP, PHONE, Player, ROW, launch_in, level_file, ms, play};

const HEAP: &str = include_str!("levels/open-heap.toml");
const PEEK: Input = Input::Shortcut(Shortcut::Peek);
const TOP: u16 = 35;

fn shown(game: &Headless) -> Vec<Rect> {
    (0..=TOP).map(|tile| stack(game).tile_shown(TileId::new(tile)).unwrap()).collect()
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.intersection(b).size().min_element() > 0.1
}

#[test]
fn every_face_is_in_full_view_and_then_goes_back() {
    for size in [PHONE, DESKTOP, (568, 320).into()] {
        let mut game = launch_in(level_file(HEAP), size, Language::English);
        game.run(ms(1500));
        let heap = shown(&game);
        game.app.input(PEEK);
        game.run(ms(500));
        let (fan, viewport) = (shown(&game), game.app.viewport());
        for (index, &tile) in fan.iter().enumerate() {
            assert!(fan[..index].iter().all(|&other| !overlap(tile, other)), "{index} at {size}");
            assert!(game.app.buttons().iter().all(|button| !overlap(tile, button.rect)));
            assert_eq!(tile.intersection(viewport.rect), tile);
            assert!(tile.width() * viewport.pixels_per_unit >= 30.0, "{tile:?} at {size}");
            assert!(stack(&game).face_shown(TileId::new(index as u16)).unwrap().0.is_some());
        }
        game.app.input(PEEK);
        game.run(ms(500));
        assert_eq!(shown(&game), heap);
    }
}

#[test]
fn a_tap_toggles_it_and_a_hold_lasts_until_it_is_let_go() {
    let mut game = play(HEAP);
    for is_on in [true, false] {
        game.press("Peek");
        game.run(ms(600));
        assert_eq!(stack(&game).is_peeking(), is_on);
    }
    let button = game.place_of("Peek").centre();
    game.mouse(Phase::Down, button);
    game.run(ms(600));
    assert!(stack(&game).is_peeking());
    game.mouse(Phase::Up, button);
    assert!(!stack(&game).is_peeking());
}

#[test]
fn in_the_fan_a_free_tile_is_picked_and_a_covered_one_shows_what_must_go_first() {
    let mut game = play(HEAP);
    game.app.input(PEEK);
    game.run(ms(500));
    game.click(centre(&game, TileId::new(31)));
    assert_eq!(stack(&game).traced(), [31, 34, 33, 35].map(TileId::new));
    tap(&mut game, &[TOP]);
    game.run(ms(500));
    assert_eq!(played(&game), ["35"]);
    assert!(stack(&game).is_peeking() && stack(&game).traced().is_empty());
    assert!(centre(&game, TileId::new(TOP)).distance(stack(&game).slot_centre(0)) < 0.1);
}

#[test]
fn with_reduced_motion_the_tiles_are_in_the_fan_at_once() {
    let [mut moving, mut still] = [play(HEAP), play(HEAP)];
    still.app.set_system_reduces_motion(true);
    for (game, wait) in [(&mut moving, ms(500)), (&mut still, Headless::FRAME)] {
        game.app.input(PEEK);
        game.run(wait);
    }
    assert_eq!(shown(&still), shown(&moving));
}

#[test]
fn a_reader_learns_every_face_and_what_lies_on_what() {
    let mut game = listening(play(HEAP));
    game.activate("Peek");
    let nodes = game.read().outline.nodes;
    let tiles = nodes.iter().filter(|node| node.key.part == Part::Board);
    let tiles: Vec<_> = tiles.map(|node| node.spoken()).collect();
    assert_eq!(tiles.len(), 36);
    assert_eq!(tiles[1], "Peach 4, layer 2, under Peach 6, lies on Mooncake 5, Mooncake 6");
    assert!(tiles[0].starts_with("Peach 6, layer 1, lies on Peach 4, Peach 5"), "{}", tiles[0]);
    assert_eq!(tiles[35], "Peach 1, layer 6, under Teapot 4");
}

#[test]
fn only_an_open_level_has_it_and_keeps_its_tools() {
    let mut closed = play(ROW);
    closed.app.input(PEEK);
    assert!(!stack(&closed).is_peeking() && !closed.labels().contains(&"Peek".to_owned()));
    let open = play(&format!("{}open = true", ROW.replace("format = 1", "format = 2")));
    assert_eq!(open.labels(), ["Undo", "Shelve", "Shuffle", "Hint", "Peek", "Pause"]);
    assert_eq!(play(HEAP).labels(), ["Peek", "Pause"]);
}
