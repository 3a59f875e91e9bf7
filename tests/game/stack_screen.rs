//! Stack as a player meets it: taps, tools, a loss, the coach and a win.

use glam::{UVec2, Vec2};
use proptest::prelude::*;
use tercet::assets::Sfx;
use tercet::games::stack::StackView;
use tercet::platform::native::Headless;
use tercet::play::PlayScreen;
use tercet::play::result::ResultScreen;
use tercet::rules::stack::{Options, Place, TileId};
use tercet::rules::{Mode, Status};
use tercet::save::GameName;
use tercet::save::{Contest, StackWay};
use tercet::screen::Route;
use tercet::screen::Standing;
use tercet::ui::{Input, Press};

use crate::review::play_on_with_hindsight;
use crate::support::{Board, Player, ROW, climb, launch, ms, play, seeded};

/// Two each of three kinds and one of a fourth: the tray is full.
pub const LOSING: [u16; 7] = [0, 1, 2, 3, 4, 5, 6];

pub fn stack(game: &Headless) -> Board<'_, StackView> {
    Board(game.front().unwrap())
}

pub fn centre(game: &Headless, tile: TileId) -> Vec2 {
    stack(game).tile_shown(tile).unwrap().centre()
}

pub fn tap(game: &mut Headless, tiles: &[u16]) {
    for &tile in tiles {
        pick(game, TileId::new(tile));
    }
}

/// Clicks a tile as soon as that is taken for a new press.
pub fn pick(game: &mut Headless, tile: TileId) {
    game.wait_for_entrance();
    while stack(game).is_double_click(Press { place: centre(game, tile), time: game.app.now() }) {
        game.run(Headless::FRAME);
    }
    game.click(centre(game, tile));
}

/// Makes this many more picks of the deal's own solution, quickly.
pub fn follow_solution(game: &mut Headless, picks: usize) {
    let position = stack(game).game().position();
    let line = position.level().solution().unwrap().iter().copied();
    let left =
        line.filter(|&tile| matches!(position.place(tile), Some(Place::Board | Place::Shelf)));
    for tile in left.take(picks).collect::<Vec<_>>() {
        pick(game, tile);
        game.run(ms(40));
    }
}

/// Picks what the tray holds fewest of, until it is full.
pub fn lose(game: &mut Headless) {
    while stack(game).game().status() == Status::Playing {
        let position = stack(game).game().position();
        let held = |tile| {
            position.tray().iter().filter(move |&&it| position.kind(it) == position.kind(tile))
        };
        let free = position.free().chain(position.shelf().iter().copied());
        let worst = free.min_by_key(|&tile| held(tile).count()).unwrap();
        game.app.input(Input::Press(tercet::ui::Part::Board.key(worst.index())));
    }
    game.wait_for("lost");
}

pub fn played(game: &Headless) -> Vec<String> {
    stack(game).game().played().iter().map(ToString::to_string).collect()
}

pub fn settle(game: &mut Headless) {
    game.run(Headless::FRAME);
    while game.front::<PlayScreen<StackView>>().is_some_and(|screen| !screen.is_at_rest()) {
        game.run(Headless::FRAME);
    }
}

pub fn dealt(options: impl FnOnce(&mut Options)) -> Headless {
    let mut chosen = Options::default();
    options(&mut chosen);
    let mut game = launch(Route::deal(GameName::Stack, chosen.into()));
    game.wait_for("stack");
    settle(&mut game);
    game
}

/// Taps the deal's own solution, quickly.
pub fn win(game: &mut Headless) {
    follow_solution(game, usize::MAX);
}

pub fn assert_view_matches_rules(game: &Headless) {
    let (screen, position) = (stack(game), stack(game).game().position());
    for tile in position.level().ids() {
        assert_eq!(
            screen.tile_shown(tile).is_some(),
            position.place(tile) != Some(Place::Gone),
            "tile {tile}"
        );
        let face = position.kind(tile).filter(|_| position.is_face_up(tile));
        let expected = screen.tile_shown(tile).map(|_| (face, position.is_covered(tile)));
        assert_eq!(screen.face_shown(tile), expected, "tile {tile}");
        assert_eq!(screen.mechanic_shown(tile), position.mechanic(tile), "tile {tile}");
    }
    for (slot, &tile) in position.tray().iter().enumerate() {
        assert!(
            centre(game, tile).distance(screen.slot_centre(slot)) < 0.01,
            "tile {tile} is not in slot {slot}"
        );
    }
    // Tiles on the board lie as the level has them, at one scale.
    let mut board = position
        .board()
        .map(|tile| (screen.tile_shown(tile).unwrap(), position.level().tiles()[tile.index()]));
    if let Some((first, origin)) = board.next() {
        for (rect, tile) in board {
            let eighths = Vec2::new(
                f32::from(tile.x()) - f32::from(origin.x()),
                f32::from(tile.y()) - f32::from(origin.y()),
            );
            assert!(
                rect.min.distance(first.min + eighths / 8.0 * first.size()) < 0.05,
                "{tile:?} is astray at {rect:?} in {:?}",
                game.app.viewport()
            );
        }
    }
    let mut shelf: Vec<_> = position.shelf().iter().map(|&tile| centre(game, tile)).collect();
    shelf.sort_by(|a, b| a.x.total_cmp(&b.x));
    assert!(shelf.is_sorted_by(|a, b| a.x + 1.0 < b.x && a.y == b.y), "{shelf:?}");
}

#[test]
fn ten_taps_within_one_animation_all_land_in_order() {
    let mut game = play(ROW);
    let taps = [0, 1, 4, 5, 8, 2, 9, 6, 3, 7];
    tap(&mut game, &taps);
    assert_eq!(played(&game), taps.map(|tile| tile.to_string()));

    let (mut landed, tray_top) = (Vec::new(), stack(&game).slot_centre(0).y - 1.0);
    for _ in 0..3000 {
        game.run(ms(1));
        let is_down = |tile: &u16| {
            stack(&game)
                .tile_shown(TileId::new(*tile))
                .is_some_and(|rect| rect.centre().y > tray_top)
        };
        landed.extend(
            taps.into_iter()
                .filter(|tile| is_down(tile) && !landed.contains(tile))
                .collect::<Vec<_>>(),
        );
    }
    assert_eq!(landed, taps);
    assert_view_matches_rules(&game);
}

#[test]
fn a_tap_goes_to_the_tile_seen_on_top() {
    let mut game = play(ROW);
    let under = stack(&game).tile_shown(TileId::new(12)).unwrap();
    game.click(under.at(0.5, 0.75));
    game.run(ms(20));
    assert!(
        played(&game).is_empty() && game.heard().contains(&Sfx::Blocked),
        "its showing half is covered"
    );
    game.click(under.at(0.5, 0.25));
    game.click(under.at(0.5, 0.75));
    assert_eq!(played(&game), ["0", "12"], "a tile that has been picked is out of the way at once");
}

#[test]
fn undo_brings_back_a_triple_and_the_cover() {
    let mut game = play(ROW);
    tap(&mut game, &[6, 10, 2]);
    game.run(ms(120));
    game.press("Undo");
    settle(&mut game);
    assert_eq!(stack(&game).game().position().tray(), [6, 10].map(TileId::new));
    assert_eq!(stack(&game).face_shown(TileId::new(14)), Some((None, true)));
    assert_view_matches_rules(&game);
}

#[test]
fn a_tool_that_cannot_act_is_not_spent() {
    let mut game = play(ROW);
    game.press("Shelve");
    assert!(played(&game).is_empty() && game.heard().contains(&Sfx::Refuse));
    tap(&mut game, &[0, 1, 2]);
    game.press("Shelve");
    settle(&mut game);
    assert_view_matches_rules(&game);
    tap(&mut game, &[1]);
    assert_eq!(played(&game), ["0", "1", "2", "shelve", "1"]);
}

#[test]
fn a_loss_offers_the_tools_that_are_left() {
    let mut game = play(ROW);
    tap(&mut game, &LOSING);
    game.wait_for("lost");
    assert_eq!(game.labels()[..2], ["Undo", "Revive"]);
    game.press("Undo");
    settle(&mut game);
    tap(&mut game, &[7]);
    game.wait_for("lost");
    assert!(!game.labels().contains(&"Undo".to_owned()));
    game.press("Revive");
    settle(&mut game);
    assert_eq!(stack(&game).game().status(), Status::Playing);
    assert_view_matches_rules(&game);
}

#[test]
fn a_loss_that_is_undone_at_once_opens_no_popup() {
    let mut game = play(ROW);
    tap(&mut game, &LOSING);
    game.press("Undo");
    game.run(ms(5000));
    assert_eq!(game.screen(), "stack");
}

#[test]
fn restart_gives_the_same_deal() {
    let mut game = dealt(|_| {});
    let level = stack(&game).game().level().clone();
    game.click(centre(&game, level.solution().unwrap()[0]));
    game.press("Shuffle");
    game.app.input(Input::Back);
    game.press("Restart");
    game.wait_for("stack");
    assert_eq!((stack(&game).game().level(), played(&game).len()), (&level, 0));
}

#[test]
fn an_unaided_win_has_three_stars_and_sets_a_record() {
    let mut game = dealt(|options| options.mode = Mode::Easy);
    win(&mut game);
    game.wait_for("result");
    let outcome = game.front::<ResultScreen>().unwrap().outcome;
    assert_eq!((outcome.score.stars, outcome.standing), (3, Standing::NewBest));
}

#[test]
fn following_hints_wins_but_sets_no_record() {
    let mut game = dealt(|options| options.trap = true);
    while stack(&game).game().status() == Status::Playing {
        game.press("Hint");
        settle(&mut game);
        let hinted = stack(&game).marks().0.unwrap();
        pick(&mut game, hinted);
    }
    game.wait_for("result");
    assert_eq!(game.front::<ResultScreen>().unwrap().outcome.standing, Standing::Assisted);
    assert_eq!(game.app.profile().best_time(Contest::Stack(StackWay::Trap, Mode::Normal)), None);
}

#[test]
fn the_coach_goes_back_to_the_mistake() {
    let mut game = play(ROW);
    tap(&mut game, &LOSING);
    game.wait_for("lost");
    play_on_with_hindsight(&mut game);
    // With six in the tray, the third of a pair would still have won.
    assert_eq!(played(&game).len(), 6);
    assert!([8, 9].map(TileId::new).contains(&stack(&game).marks().0.unwrap()));
}

#[test]
fn tiles_that_wait_keep_still_when_the_shelf_is_used() {
    let mut game =
        dealt(|options| (options.mode, options.seed, options.relaxed) = (Mode::Expert, 3, true));
    let waiting = |game: &Headless| {
        let position = stack(game).game().position();
        let tiles = position.board().chain(position.shelf().iter().copied());
        tiles.map(|tile| (tile, stack(game).tile_shown(tile).unwrap())).collect::<Vec<_>>()
    };
    assert!(waiting(&game)[0].1.width() >= 42.0, "{:?}", waiting(&game)[0]);
    let acts: [fn(&mut Headless); 5] = [
        |game| game.press("Shelve"),
        |game| tap(game, &[stack(game).game().position().shelf()[0].index() as u16]),
        |game| game.press("Undo"),
        |game| tap(game, &[stack(game).game().position().shelf()[1].index() as u16]),
        |game| game.press("Shelve"),
    ];
    lose(&mut game);
    game.press("Undo");
    settle(&mut game);
    for act in acts {
        let (before, moves) = (waiting(&game), played(&game).len());
        act(&mut game);
        settle(&mut game);
        assert_eq!(played(&game).len(), moves + 1);
        for (tile, place) in waiting(&game) {
            assert!(
                before.iter().all(|&(it, was)| it != tile || was == place),
                "tile {tile} moved"
            );
        }
    }
    assert_eq!(stack(&game).game().position().shelf().len(), 5);
}

#[test]
fn a_shuffle_that_cannot_help_advises_only_the_tools_that_can() {
    for (tools, advice) in [
        ("undo = 1, shelve = 1", "Shelve or undo first."),
        ("undo = 0, shelve = 1", "tray. Shelve first."),
        ("undo = 1, shelve = 0", "tray. Undo first."),
        ("undo = 0, shelve = 0", "can save this tray."),
    ] {
        let mut game = play(&format!("{ROW}tray = 5\ntools = {{ {tools}, shuffle = 1 }}"));
        tap(&mut game, &[0, 1, 2, 3]);
        game.press("Shuffle");
        let notice = game.app.notices().next().unwrap();
        assert!(notice.ends_with(advice), "{tools}: {notice}");
    }
}

#[test]
fn the_climb_is_three_deals_and_its_270_tiles_can_be_tapped_on_a_phone() {
    let mut game = launch(climb(5));
    for tiles in [24, 81, 270] {
        game.wait_for("stack");
        settle(&mut game);
        assert_eq!(stack(&game).game().level().tiles().len(), tiles);
        let width = stack(&game).tile_shown(TileId::new(0)).unwrap().width();
        assert!(width >= 44.0, "{tiles} tiles are {width} px wide");
        win(&mut game);
        if tiles < 270 {
            game.wait_for("stage-cleared");
            game.press("Climb on");
        }
    }
    game.wait_for("result");
    assert_eq!(game.front::<ResultScreen>().unwrap().outcome.standing, Standing::NewBest);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn after_random_input_the_tiles_are_where_the_rules_have_them(
        seed in 0..1000_u64,
        mode in prop::sample::select(vec![Mode::Normal, Mode::Normal, Mode::Expert]),
        acts in prop::collection::vec((0..20_u8, any::<prop::sample::Index>(), 0..200_u64), 70),
    ) {
        let mut game = dealt(|options| (options.seed, options.mode, options.relaxed) = (seed, mode, true));
        for (act, which, wait) in acts {
            if game.screen() == "lost" {
                game.press(if act % 2 == 0 { "Revive" } else { "Undo" });
            }
            let position = stack(&game).game().position();
            let pickable: Vec<_> = position.free().chain(position.shelf().iter().copied()).collect();
            let alike = pickable.iter().find(|&&tile| position.tray().iter().any(|&held| position.kind(held) == position.kind(tile)));
            let tile = *alike.filter(|_| act > 9).unwrap_or(which.get(&pickable));
            match act {
                0 | 1 => game.press("Undo"),
                2 => game.press("Shelve"),
                3 => game.press("Shuffle"),
                4 => game.app.resize(UVec2::new(320 + which.index(480) as u32, 320 + 2 * wait as u32), 1.0),
                5 => game.click(stack(&game).slot_centre(3) * Vec2::new(1.0, 0.3 + wait as f32 / 500.0)),
                _ => {
                    if let Some(rect) = stack(&game).tile_shown(tile) {
                        game.click(rect.centre());
                    }
                }
            }
            game.run(ms(wait));
        }
        game.run(ms(30_000));
        if game.screen() == "lost" {
            game.press("Revive");
            settle(&mut game);
        }
        prop_assert!(played(&game).len() > 10);
        assert_view_matches_rules(&game);
    }
}

#[test]
fn tiles_keep_their_places_in_a_sliver_of_a_window_and_behind_a_popup() {
    let mut game = dealt(|options| options.mode = Mode::Expert);
    for size in [(1, 789), (2, 700), (789, 1), (700, 400)] {
        game.app.input(Input::Back);
        game.app.resize(size.into(), 1.0);
        game.app.input(Input::Back);
        assert_view_matches_rules(&game);
    }
}
