//! The profiler's overlay: named groups, and what can be examined while paused.

use glam::{UVec2, Vec2, vec2};
use tercet::assets::Language;
use tercet::engine::gfx::{Capture, GroupCost, Shader};
use tercet::engine::{Event, KeyCode, KeyPress, Phase, Pointer, PointerId};
use tercet::platform::native::{Autoplay, Headless};

use tercet::screen::{Route, SpritePath};

use crate::pictures::capture;
use crate::support::{PHONE, launch_in};

/// Places in the overlay, and a piece of Swap below it.
const GRAPH_Y: f32 = 100.0;
const SLIDER_Y: f32 = 150.0;
const PIECE: Vec2 = vec2(180.0, 500.0);

/// Swap, run for some frames with the overlay up.
fn profiled() -> Headless {
    let mut game = launch_in(Autoplay::swap().route(), PHONE, Language::English);
    game.settle();
    game.run(std::time::Duration::from_secs(2));
    press(&mut game, KeyCode::F3);
    game
}

fn frames(game: &mut Headless, count: usize) {
    for _ in 0..count {
        game.app.update(Headless::FRAME);
        game.app.draw();
        game.app.profiler.end_frame(None);
    }
}

fn takes(game: &mut Headless, code: KeyCode) -> bool {
    let key = KeyPress::new(code);
    game.app.profiler.input(Event::Key(key))
}

/// Presses a key, and runs until the table has caught up.
fn press(game: &mut Headless, code: KeyCode) {
    assert!(takes(game, code), "{code:?}");
    frames(game, 20);
}

fn point(game: &mut Headless, id: PointerId, phase: Phase, position: Vec2) -> bool {
    let is_taken = game.app.profiler.input(Event::Pointer(Pointer::new(id, phase, position)));
    frames(game, 3);
    is_taken
}

fn click(game: &mut Headless, position: Vec2) {
    for phase in [Phase::Down, Phase::Up] {
        assert!(point(game, PointerId::Mouse, phase, position));
    }
}

fn group(game: &Headless, name: &str) -> GroupCost {
    *game.app.profiler.report.measures.groups.iter().find(|group| group.name == name).unwrap()
}

fn title(game: &Headless) -> String {
    game.app.profiler.lines().swap_remove(0)
}

fn quads_listed(game: &Headless) -> Vec<String> {
    let lines = game.app.profiler.lines();
    lines.iter().filter_map(|line| line.strip_prefix("quad ")).map(String::from).collect()
}

#[test]
fn groups_account_for_the_whole_frame_and_only_while_someone_looks() {
    for bot in [Autoplay::swap(), Autoplay::stack()] {
        let mut game = launch_in(bot.route(), PHONE, Language::English);
        game.settle();
        frames(&mut game, 2);
        assert_eq!(game.app.profiler.report.measures.groups, []);
        let unwatched = game.app.drawn().instances().to_vec();

        game.app.profiler.measure();
        game.app.draw();
        let list = game.app.draw().0;
        assert!(list.instances() == unwatched, "looking changes nothing");
        let (overdraw, measures) = (list.overdraw(), &game.app.profiler.report.measures);
        let names: Vec<_> = measures.groups.iter().map(|group| group.name).collect();
        assert!(["sky", "board", "HUD"].iter().all(|name| names.contains(name)), "{names:?}");
        assert!(!names.contains(&"other"), "{names:?}");
        assert_eq!(measures.groups.iter().map(|it| it.sprites).sum::<usize>(), measures.sprites);
        assert!((measures.overdraw - overdraw).abs() < 1e-3, "{overdraw}");
    }
}

#[test]
fn a_hidden_group_is_not_drawn_and_leaves_no_hole_in_those_behind() {
    let mut game = profiled();
    press(&mut game, KeyCode::Digit3);
    let [sky, board, pieces] = ["sky", "board", "pieces"].map(|name| group(&game, name));
    assert!(pieces.sprites >= 63, "9 rows of 7, and some glints");
    let start = format!("pieces {} ", pieces.sprites);
    let row = game.app.profiler.lines().into_iter().find(|line| line.starts_with(&start));
    assert!(row.is_some(), "{:?}", game.app.profiler.lines());

    let all = game.app.profiler.report.measures.groups.clone();
    (0..=all.iter().position(|it| it.name == "board").unwrap())
        .for_each(|_| press(&mut game, KeyCode::Digit6));
    press(&mut game, KeyCode::Digit7);
    assert_eq!(
        [group(&game, "board").sprites, group(&game, "pieces").sprites],
        [0, pieces.sprites]
    );
    assert!(group(&game, "sky").pixels > 2.0 * sky.pixels, "the sky fills in behind the board");
    assert!(title(&game).starts_with("paused frame"), "its times are taken afresh");

    press(&mut game, KeyCode::F3);
    press(&mut game, KeyCode::F3);
    assert_eq!(group(&game, "board").sprites, board.sprites, "closing the overlay shows it again");
}

#[test]
fn while_paused_the_graph_holds_still_and_a_bar_can_be_picked() {
    let mut game = profiled();
    assert!(!takes(&mut game, KeyCode::ArrowLeft), "the arrows are the game's while it runs");
    press(&mut game, KeyCode::Digit3);
    let (table, newest) = (game.app.profiler.lines(), 20);
    assert_eq!(table[0], "last 19 frames p50 ms p99 worst");
    frames(&mut game, 40);
    assert_eq!(game.app.profiler.lines(), table);

    let mut picked = |code| {
        press(&mut game, code);
        title(&game)
    };
    let titles = [KeyCode::ArrowLeft, KeyCode::ArrowLeft, KeyCode::ArrowRight].map(&mut picked);
    assert_eq!(titles, [newest, newest - 1, newest].map(|number| format!("frame {number} ms")));
    assert_eq!(picked(KeyCode::ArrowRight), table[0]);
    assert_eq!(picked(KeyCode::Digit4), "last 20 frames p50 ms p99 worst", "a step joins it");
    click(&mut game, vec2(20.0, GRAPH_Y));
    assert_eq!(title(&game), "frame 2 ms", "left of all the bars is the oldest");
}

#[test]
fn a_pixel_lists_its_quads_by_name_and_the_slider_stops_at_any_quad() {
    let mut game = profiled();
    assert!(!point(&mut game, PointerId::Mouse, Phase::Move, PIECE));
    press(&mut game, KeyCode::Digit3);
    assert!(point(&mut game, PointerId::Mouse, Phase::Move, PIECE));
    let listed = quads_listed(&game);
    assert!(listed[0].starts_with("pieces Jewel"), "{listed:?}");
    assert_eq!(listed.last().unwrap(), "board panel", "the sky is cut out behind the board");
    for phase in [Phase::Down, Phase::Up] {
        assert!(!point(&mut game, PointerId::Mouse, phase, PIECE), "a click is the game's");
        assert!(point(&mut game, PointerId::Finger(1), phase, PIECE));
    }

    let drawn = |game: &mut Headless| {
        let (list, atlas) = game.app.draw();
        let mut capture = capture();
        let target = capture.target(UVec2::ONE).unwrap();
        capture.renderer.render(&capture.gpu, list, atlas, &target).instances as usize
    };
    let all = game.app.profiler.report.measures.sprites;
    press(&mut game, KeyCode::ArrowDown);
    assert_eq!(drawn(&mut game), all - 1);
    while quads_listed(&game).first() == listed.first() {
        press(&mut game, KeyCode::PageDown);
    }
    assert_eq!(quads_listed(&game), listed[1..]);
    click(&mut game, vec2(168.0, SLIDER_Y));
    assert!(drawn(&mut game).abs_diff(all / 2) <= 1);
    press(&mut game, KeyCode::Digit3);
    assert_eq!(drawn(&mut game), game.app.profiler.report.measures.sprites);
}

#[test]
fn a_retained_layer_s_sprites_are_examined_one_by_one_and_it_stays_a_layer() {
    let route = Route::Stress { sprites: 200, path: SpritePath::Retained, has_buttons: false };
    let (mut game, mut capture) = (launch_in(route, PHONE, Language::English), capture());
    game.settle();
    for key in [KeyCode::F3, KeyCode::Digit3] {
        press(&mut game, key);
    }
    let mut drawn = |game: &mut Headless| {
        let (list, atlas) = game.app.draw();
        let (picture, stats) = capture.picture(list, atlas).unwrap();
        let calls: Vec<_> = stats.calls().map(|call| call.pipeline).collect();
        assert_eq!(calls, ["layer"]);
        let below_overlay = picture.enumerate_pixels().filter(|(_, y, _)| *y > 400);
        let lit = below_overlay.filter(|(.., pixel)| pixel.0[..3].iter().any(|&it| it > 200));
        (stats.instances, lit.map(|(x, y, _)| vec2(x as f32, y as f32)).collect::<Vec<_>>())
    };
    let (all, lit) = drawn(&mut game);
    click(&mut game, vec2(168.0, SLIDER_Y));
    let (half, fewer) = drawn(&mut game);
    assert!([all, half] == [200, 100] && fewer.len() < 3 * lit.len() / 4, "{all} {half}");

    let still_lit = fewer.iter().rfind(|pixel| lit.contains(pixel)).unwrap();
    point(&mut game, PointerId::Mouse, Phase::Move, *still_lit);
    assert!(quads_listed(&game)[0].starts_with("sprites Jewel"), "{:?}", quads_listed(&game));
    press(&mut game, KeyCode::Digit1);
    assert_eq!(drawn(&mut game).0, 100, "the overdraw view leaves the scene as it is");
}

#[test]
fn a_reload_resets_the_figures_and_cannot_spoil_the_overlay_or_an_error() {
    let (mut game, mut capture) = (profiled(), capture());
    frames(&mut game, 30);
    game.app.profiler.note_reload("sprite.wgsl", Ok(()));
    frames(&mut game, 3);
    assert!(title(&game).starts_with("last 1 frames"), "{}", title(&game));

    let green = crate::profiler::green_shader();
    let Capture { gpu, renderer } = &mut capture;
    pollster::block_on(renderer.programs.reload(gpu, Shader::Sprite, &green)).unwrap();
    game.app.profiler.note_reload("blur.wgsl", Err("broken".to_owned()));
    let (list, atlas) = game.app.draw();
    let (picture, stats) = capture.picture(list, atlas).unwrap();
    let [scene, button, error] =
        [(180, 500), (20, 38), (340, 626)].map(|(x, y)| picture.get_pixel(x, y).0);
    assert_eq!([scene, button], [[0, 255, 0, 255], [0x3b, 0x2a, 0x8c, 255]]);
    assert!(error[0] > 110 && error[1] < 40, "{error:?}");
    assert_eq!(stats.instances as usize, game.app.profiler.report.measures.sprites);
}
