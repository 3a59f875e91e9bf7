//! Ice, locks and ribbons as a player meets them, the shading of depth, and the heap on its side.

use tercet::assets::Sfx;
use tercet::platform::native::Headless;
use tercet::rules::stack::{Mechanic, TileId};
use tercet::ui::{Input, Part};

use crate::reader::{Listener, listening};
use crate::stack_screen::{assert_view_matches_rules, dealt, played, settle, stack, tap};
use crate::support::{DESKTOP, Player, ms, play};

/// Two rows of six free tiles, in triples.
const LEVEL: &str = "format = 2
game = 'stack'
relaxed = true
tiles = [
  [0, 0, 0, 1], [8, 0, 0, 1], [16, 0, 0, 1], [24, 0, 0, 2], [32, 0, 0, 2], [40, 0, 0, 2],
  [0, 8, 0, 3], [8, 8, 0, 3], [16, 8, 0, 3], [24, 8, 0, 4], [32, 8, 0, 4], [40, 8, 0, 4],
]
keys = [[0, 3]]
ribbons = [[2, 3]]
locks = [[6, 3], [7, 3], [8, 3]]
ice = [[9, 1], [10, 2], [11, 2]]
";

fn opened(level: &str) -> Headless {
    let mut game = play(level);
    settle(&mut game);
    game
}

#[test]
fn a_tile_that_is_held_back_says_why() {
    let mut game = opened(&format!("{LEVEL}tray = 4"));
    tap(&mut game, &[0, 1, 4]);
    for (tile, sound, notice) in [
        (9, Sfx::IceChip, "thaw"),
        (6, Sfx::LockRattle, "matching key"),
        (2, Sfx::Blocked, "two open slots"),
    ] {
        tap(&mut game, &[tile]);
        game.run(ms(20));
        assert!(game.heard().contains(&sound), "{tile}");
        assert!(game.app.notices().any(|it| it.contains(notice)), "{tile}");
    }
    assert_eq!(played(&game).len(), 3);
}

#[test]
fn one_tap_on_a_ribbon_can_chip_ice_and_open_locks_and_one_undo_restores_all() {
    let mut game = opened(LEVEL);
    tap(&mut game, &[0, 1, 2]);
    settle(&mut game);
    let heard = game.heard();
    assert!([Sfx::Ribbon, Sfx::IceThaw, Sfx::LockOpen].iter().all(|it| heard.contains(it)));
    let shown = |game: &Headless| [6, 9, 10].map(|it| stack(game).mechanic_shown(TileId::new(it)));
    assert_eq!(shown(&game), [None, None, Some(Mechanic::Ice(1))]);
    assert_view_matches_rules(&game);
    game.press("Undo");
    settle(&mut game);
    assert!(shown(&game).iter().all(Option::is_some));
    assert_view_matches_rules(&game);
}

#[test]
fn moves_made_at_once_leave_the_view_as_the_rules_have_it() {
    for size in [(360, 640).into(), DESKTOP] {
        let mut game = opened(LEVEL);
        game.app.resize(size, 1.0);
        for tiles in [&[0, 1, 3][..], &[2], &[2, 6, 9, 7, 8], &[8, 10, 4]] {
            for &tile in tiles {
                game.app.input(Input::Press(Part::Board.key(tile)));
            }
            game.press("Undo");
        }
        assert_eq!(played(&game).len(), 16);
        settle(&mut game);
        assert_view_matches_rules(&game);
    }
}

#[test]
fn a_stuck_game_is_lost_and_offers_only_undo() {
    let mut game = opened(&LEVEL.replace("ice = [", "ice = [[1, 1], [5, 1], "));
    tap(&mut game, &[0, 2, 4]);
    game.wait_for("lost");
    assert!(game.labels()[0] == "Undo" && !game.labels().contains(&"Revive".to_owned()));
}

#[test]
fn a_screen_reader_is_told_each_mechanic() {
    let outline = listening(opened(LEVEL)).read().outline;
    for (tile, words) in
        [(0, "Heart key"), (2, "tied to Lantern"), (6, "Heart lock"), (10, "for 2 more")]
    {
        let node = outline.nodes.iter().find(|node| node.key == Part::Board.key(tile)).unwrap();
        assert!(node.detail.contains(words), "{}", node.detail);
    }
}

#[test]
fn a_tile_is_darker_the_deeper_it_lies_and_lightens_as_it_is_dug_out() {
    let tiles = "[0, 0, 2, 1], [4, 0, 1, 1], [8, 0, 0, 1]";
    let mut game = opened(&format!("format = 1\ngame = 'stack'\ntiles = [{tiles}]"));
    let shades =
        |game: &Headless| [0, 1, 2].map(|it| stack(game).shade_shown(TileId::new(it)).unwrap());
    let [top, middle, bottom] = shades(&game);
    assert!(top == 0.0 && top < middle && middle < bottom);
    tap(&mut game, &[0]);
    settle(&mut game);
    assert_eq!(shades(&game), [0.0, 0.0, middle]);
}

#[test]
fn on_its_side_the_tray_stands_beside_the_heap() {
    let mut game = dealt(|_| {});
    for size in [(568, 320).into(), DESKTOP, (3440, 1440).into()] {
        game.app.resize(size, 1.0);
        let view = stack(&game);
        let tiles = view.game().position().board().map(|tile| view.tile_shown(tile).unwrap());
        let edge = tiles.map(|tile| tile.max.x).fold(0.0, f32::max);
        for slot in 0..7 {
            assert!((20.0..55.0).contains(&(view.slot_centre(slot).x - edge)), "{size}");
        }
    }
}
