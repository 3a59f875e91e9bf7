//! Zooming and panning a wide level of Stack.

use glam::{Vec2, vec2};
use tercet::assets::Language;
use tercet::engine::Wheel;
use tercet::platform::native::Headless;
use tercet::rules::stack::TileId;
use tercet::ui::{Direction, Input, Phase, Pointer, PointerId, Shortcut};

use crate::stack_screen::{centre, stack};
use crate::support::{DESKTOP, Player, ROW, launch_in, level_file, ms, play};

const LAST: TileId = TileId::new(14);
const MIDDLE: TileId = TileId::new(7);

/// Fifteen tiles side by side, whose solution starts at the far end.
fn wide() -> String {
    let tiles = Vec::from_iter((0..15).map(|at| [8 * at, 0, 0, 1 + at / 3]));
    let solution = Vec::from_iter((0..15).rev());
    format!("format = 2\ngame = 'stack'\ntiles = {tiles:?}\nsolution = {solution:?}")
}

fn width(game: &Headless) -> f32 {
    stack(game).tile_shown(MIDDLE).unwrap().width()
}

fn is_in_view(game: &Headless, tile: TileId) -> bool {
    let rect = stack(game).tile_shown(tile).unwrap();
    rect.min.x >= 0.0 && rect.max.x <= 360.0
}

fn finger(game: &mut Headless, id: u64, phase: Phase, position: Vec2) {
    game.app.input(Input::Pointer(Pointer::new(PointerId::Finger(id), phase, position)));
}

fn zoomed_in() -> Headless {
    let mut game = play(&wide());
    game.app.input(Input::Shortcut(Shortcut::ZoomIn));
    game.run(ms(300));
    assert!(width(&game) > 36.0 && !is_in_view(&game, LAST));
    game
}

#[test]
fn only_tiles_under_36_px_can_be_zoomed() {
    let mut desktop = launch_in(level_file(&wide()), DESKTOP, Language::English);
    desktop.run(ms(2000));
    for mut game in [play(ROW), desktop] {
        let before = width(&game);
        game.app.input(Input::Wheel(Wheel::Notches(Vec2::Y)));
        game.run(ms(300));
        assert_eq!((width(&game), game.labels().contains(&"Zoom in".into())), (before, false));
    }
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_picks_nothing() {
    let mut game = play(&wide());
    let (at, small, tray) = (centre(&game, MIDDLE), width(&game), stack(&game).slot_centre(0));
    for (phase, apart) in [(Phase::Down, 23.0), (Phase::Move, 46.0), (Phase::Up, 46.0)] {
        finger(&mut game, 1, phase, at - Vec2::X * apart);
        finger(&mut game, 2, phase, at + Vec2::X * apart);
    }
    assert!((width(&game) - 2.0 * small).abs() < 0.1 && centre(&game, MIDDLE).distance(at) < 0.1);
    assert_eq!((stack(&game).game().played().len(), stack(&game).slot_centre(0)), (0, tray));
}

#[test]
fn a_drag_pans_as_far_as_the_edge_and_a_tap_picks() {
    let mut game = zoomed_in();
    let at = centre(&game, MIDDLE);
    game.drag(at, at - Vec2::X * 30.0);
    assert!(centre(&game, MIDDLE).distance(at - Vec2::X * 30.0) < 0.1);
    // A drag that comes back to where it began is still a drag.
    for (phase, place) in
        [(Phase::Down, at), (Phase::Move, at + 20.0), (Phase::Move, at), (Phase::Up, at)]
    {
        game.mouse(phase, place);
    }
    game.drag(at, at - Vec2::X * 5000.0);
    assert!(is_in_view(&game, LAST) && centre(&game, LAST).x > 300.0);
    assert_eq!(stack(&game).game().played().len(), 0);

    let from = centre(&game, LAST);
    game.drag(from, from + vec2(3.0, 2.0));
    game.run(Headless::FRAME);
    assert!(centre(&game, LAST).distance(from) < 1.0, "it rises from where it was seen");
    game.run(ms(600));
    assert!(centre(&game, LAST).distance(stack(&game).slot_centre(0)) < 0.1);

    game.drag(at, at + Vec2::X * 5000.0);
    game.app.input(Input::Shortcut(Shortcut::Undo));
    game.run(ms(600));
    assert!(centre(&game, LAST).distance(from) < 0.1, "an undo shows where the tile goes");
}

#[test]
fn the_wheel_and_the_buttons_zoom_in_and_back() {
    let mut game = play(&wide());
    let (at, small) = (centre(&game, TileId::new(4)), width(&game));
    game.mouse(Phase::Move, at);
    game.app.input(Input::Wheel(Wheel::Notches(Vec2::Y * 2.0)));
    game.run(ms(300));
    assert!(width(&game) > 1.4 * small && centre(&game, TileId::new(4)).distance(at) < 0.1);
    for (button, expected) in [("Zoom in", 76.0), ("Zoom out", small)] {
        (0..3).for_each(|_| game.press(button));
        game.run(ms(300));
        assert!((width(&game) - expected).abs() < 0.1, "{button}");
    }
}

#[test]
fn the_view_follows_the_focus_and_a_hint() {
    let mut game = zoomed_in();
    game.app.input(Input::Step(Direction::Right));
    game.run(ms(300));
    assert!(is_in_view(&game, TileId::new(0)));
    for tile in 1..8 {
        game.app.input(Input::Step(Direction::Right));
        game.run(ms(300));
        assert!(is_in_view(&game, TileId::new(tile)), "{tile}");
    }
    let mut game = zoomed_in();
    game.app.input(Input::Step(Direction::Right));
    game.run(ms(300));
    let seen = Vec::from_iter((0..15).map(TileId::new).filter(|&tile| is_in_view(&game, tile)));
    game.press("Hint");
    game.run(ms(1000));
    let hinted = stack(&game).marks().0.unwrap();
    assert!(!seen.contains(&hinted) && is_in_view(&game, hinted), "{hinted} among {seen:?}");
}
