//! Swap as a player meets it: gestures, the clock, pausing, hints and the result.

use glam::{Vec2, vec2};
use tercet::assets::{Sfx, Sound};
use tercet::games::Figure;
use tercet::games::swap::SwapView;
use tercet::platform::native::Headless;
use tercet::play::PlayScreen;
use tercet::play::result::ResultScreen;
use tercet::rules::Mode;
use tercet::rules::swap::{Cell, Move, Obstacle, Options, Way};
use tercet::save::GameName;
use tercet::save::{Contest, SwapWay};
use tercet::screen::Route;
use tercet::screen::Standing;
use tercet::ui::{Input, Phase};

use crate::support::{Board, Player, SPECIALS, TWO_SIDES, launch, ms, play};

pub fn swap(game: &Headless) -> Board<'_, SwapView> {
    Board(game.front().unwrap())
}

pub fn at(game: &Headless, row: u8, column: u8) -> Vec2 {
    swap(game).cell_centre(Cell::new(row, column))
}

pub fn make(game: &mut Headless, wanted: &str) {
    let (from, to) = match wanted.parse().unwrap() {
        Move::Swap(from, to) => (from, to),
        Move::Tap(cell) => (cell, cell),
        other => panic!("{other} is no gesture"),
    };
    game.wait_for_entrance();
    game.drag(swap(game).cell_centre(from), swap(game).cell_centre(to));
}

pub fn played(game: &Headless) -> Vec<String> {
    swap(game).game().played().iter().map(ToString::to_string).collect()
}

pub fn settle(game: &mut Headless) {
    game.run(Headless::FRAME);
    while game.front::<PlayScreen<SwapView>>().is_some_and(|screen| !screen.is_at_rest()) {
        game.run(Headless::FRAME);
    }
}

/// Each cell shows the piece and the obstacles that the rules have there, and every figure matches.
pub fn assert_view_matches_rules(game: &Headless) {
    let (screen, position) = (swap(game), swap(game).game().position());
    let shown = screen.pieces_shown();
    assert_eq!(shown.len(), position.board().iter().count());
    for (cell, piece) in position.board().iter() {
        let here: Vec<_> = shown
            .iter()
            .filter(|(place, _)| *place == screen.cell_centre(cell))
            .map(|(_, face)| *face)
            .collect();
        assert_eq!(here, [piece.face], "at {cell}");
    }
    let (board, obstacles) = (position.board(), screen.obstacles_shown());
    for cell in board.cells() {
        let strengths = Obstacle::ALL.iter().map(|&it| (cell, it, board.strength(it, cell)));
        let wanted =
            strengths.filter(|&(_, it, strength)| strength > 0 && it != Obstacle::Mooncake);
        assert!(wanted.clone().all(|it| obstacles.contains(&it)), "at {cell}");
        assert_eq!(
            obstacles.iter().filter(|(at, ..)| *at == cell).count(),
            wanted.count(),
            "{cell}"
        );
    }
    let goals: Vec<u64> =
        (0..position.goals().len()).map(|goal| position.goal_left(goal)).collect();
    assert_eq!(screen.goals_shown(), goals);
    assert_eq!(screen.moves_shown(), position.moves_left());
    assert_eq!(screen.score_shown(), position.score());
}

pub fn dealt(options: impl FnOnce(&mut Options)) -> Headless {
    let mut chosen = Options::default();
    options(&mut chosen);
    launch(Route::deal(GameName::Swap, chosen.into()))
}

pub fn play_hint(game: &mut Headless) {
    let hint = swap(game).game().position().hint().unwrap();
    make(game, &hint.to_string());
    settle(game);
}

#[test]
fn a_drag_of_over_ten_pixels_swaps_along_its_longer_axis() {
    let mut game = play(TWO_SIDES);
    let start = at(&game, 4, 0);
    game.drag(start, start + vec2(9.0, 0.0));
    assert!(played(&game).is_empty());
    game.drag(start, start + vec2(9.0, -7.0));
    assert_eq!(played(&game), ["4,0-4,1"]);
    settle(&mut game);
    assert_eq!(swap(&game).score_shown(), 7);
    assert_view_matches_rules(&game);
    let heard = game.heard();
    assert!(
        [Sfx::Swap, Sfx::Match, Sfx::Land, Sfx::Splash].iter().all(|effect| heard.contains(effect)),
        "{heard:?}"
    );
}

#[test]
fn two_clicks_swap_neighbours_and_otherwise_move_the_selection() {
    let mut game = play(TWO_SIDES);
    for (row, column) in [(0, 0), (3, 2), (4, 1)] {
        game.click(at(&game, row, column));
    }
    assert!(played(&game).is_empty(), "a diagonal is no neighbour");
    game.click(at(&game, 4, 0));
    assert_eq!(played(&game), ["4,1-4,0"]);
}

#[test]
fn a_cancelled_touch_does_nothing() {
    let mut game = play(SPECIALS);
    game.mouse(Phase::Down, at(&game, 4, 2));
    game.mouse(Phase::Cancel, at(&game, 4, 3));
    game.mouse(Phase::Up, at(&game, 4, 2));
    assert!(played(&game).is_empty());
    game.click(at(&game, 4, 2));
    assert_eq!(played(&game), ["4,2"]);
}

#[test]
fn a_swap_that_makes_no_run_slides_there_and_back() {
    let mut game = play(TWO_SIDES);
    let before = swap(&game).pieces_shown();
    make(&mut game, "0,0-0,1");
    game.run(ms(200));
    assert!(swap(&game).pieces_shown().contains(&(at(&game, 0, 1), before[0].1)));
    settle(&mut game);
    assert_eq!(swap(&game).pieces_shown(), before);
    assert!(played(&game).is_empty() && game.heard().contains(&Sfx::Refuse));
}

#[test]
fn every_special_and_pair_leaves_the_view_as_the_rules_have_it() {
    for wanted in ["4,2", "5,4", "4,5", "5,3", "5,3-5,4", "5,3-6,3", "7,2-7,3", "3,4-2,4"] {
        let mut game = play(SPECIALS);
        make(&mut game, wanted);
        assert_eq!(played(&game), [wanted]);
        settle(&mut game);
        assert_view_matches_rules(&game);
    }
}

#[test]
fn each_round_of_a_cascade_sounds_four_percent_higher() {
    let level = "format = 1\ngame = 'swap'\nkinds = 4\nrefill = [1, 2, 3, 4, 2, 4]\nboard = '''\n3 1 4 3\n4 3 3 1\n3 1 1 2\n1 3 2 1'''";
    let mut game = play(level);
    make(&mut game, "0,3-1,3");
    settle(&mut game);
    let pitch =
        |sound| if let Sound::Effect(Sfx::Match, shot) = sound { Some(shot.pitch) } else { None };
    assert_eq!(game.app.take_sounds().filter_map(pitch).collect::<Vec<_>>(), [1.0, 1.04]);
    assert_eq!(swap(&game).score_shown(), 15);
}

#[test]
fn a_dead_board_is_reshuffled_in_view() {
    let mut game = dealt(|options| {
        (options.rows, options.columns, options.kinds, options.way) = (4, 4, Some(7), Way::Zen)
    });
    let reshuffled = (0..60).any(|_| {
        play_hint(&mut game);
        assert_view_matches_rules(&game);
        game.heard().contains(&Sfx::Shuffle)
    });
    assert!(reshuffled);
}

#[test]
fn the_hint_comes_after_five_idle_seconds_and_goes_at_a_touch() {
    let mut game = dealt(|options| options.way = Way::Zen);
    game.click(at(&game, 0, 0));
    game.run(ms(4900));
    assert_eq!(swap(&game).hinted(), None);
    game.run(ms(200));
    let position = swap(&game).game().position();
    let [from, to] =
        swap(&game).hinted().unwrap().map(|piece| position.board().find(piece).unwrap());
    assert_eq!(position.check(Move::Swap(from, to)), Ok(()));
    game.click(at(&game, 0, 0));
    assert_eq!(swap(&game).hinted(), None);
}

#[test]
fn zen_undoes_and_keeps_its_best() {
    let mut game = dealt(|options| (options.way, options.mode) = (Way::Zen, Mode::Hard));
    let before = swap(&game).game().position().board().row_strings();
    play_hint(&mut game);
    let score = swap(&game).score_shown();
    game.press("Undo");
    settle(&mut game);
    assert_eq!(
        (swap(&game).game().position().board().row_strings(), swap(&game).score_shown()),
        (before, 0)
    );
    assert_view_matches_rules(&game);
    assert_eq!(game.app.profile().best_score(Contest::Swap(SwapWay::Zen, Mode::Hard)), Some(score));
}

#[test]
fn focus_lost_while_loading_pauses_the_game_unless_the_player_comes_back() {
    for (phase, expected) in [(Phase::Move, "pause"), (Phase::Down, "swap")] {
        let mut game = launch(Route::Home);
        game.app.open("level", TWO_SIDES.as_bytes());
        game.app.input(Input::FocusLost);
        game.mouse(phase, glam::Vec2::ONE);
        game.run(ms(1000));
        assert_eq!(game.screen(), expected);
    }
}

#[test]
fn losing_focus_stops_the_clock_and_hides_a_timed_board() {
    let mut game = play(TWO_SIDES);
    let (left, sprites) = (swap(&game).time_left(), game.app.draw_unfolded().instances().len());
    game.app.input(Input::FocusLost);
    assert_eq!(game.screen(), "pause");
    assert!(
        game.app.draw_unfolded().instances().len() <= sprites - 56,
        "the 56 pieces are not drawn"
    );
    game.run(ms(60_000));
    game.press("Resume");
    assert_eq!(swap(&game).time_left(), left);
}

#[test]
fn a_timed_game_counts_down_and_lets_the_last_cascade_score() {
    let mut game = play(TWO_SIDES);
    game.run(swap(&game).time_left().unwrap() - ms(10));
    make(&mut game, "4,0-4,1");
    game.run(ms(20));
    make(&mut game, "7,5-7,6");
    assert_eq!(played(&game), ["4,0-4,1", "time-up"]);
    game.wait_for("result");
    assert_eq!(game.heard().iter().filter(|&&effect| effect == Sfx::Countdown).count(), 5);
    let outcome = game.front::<ResultScreen>().unwrap().outcome;
    assert_eq!(
        (outcome.score.figure, outcome.score.stars, outcome.standing),
        (Figure::Score(7), 0, Standing::Unranked)
    );
}

#[test]
fn a_whole_game_of_moves_sets_a_best_and_can_be_played_again() {
    let mut game = launch(Route::Home);
    for button in ["Swap", "Moves", "Easy", "Play"] {
        game.press(button);
    }
    game.wait_for("swap");
    settle(&mut game);
    let first_board = swap(&game).game().position().board().row_strings();
    let marks = swap(&game).game().level().star_scores().unwrap();
    (0..20).for_each(|_| play_hint(&mut game));
    game.wait_for("result");
    let outcome = game.front::<ResultScreen>().unwrap().outcome;
    let stars = marks.iter().filter(|&&least| outcome.score.tally >= least).count() as u8;
    assert_eq!((outcome.standing, outcome.score.stars), (Standing::NewBest, stars));
    game.press("Play again");
    game.wait_for("swap");
    assert_eq!(swap(&game).game().position().moves_left(), Some(20));
    assert_ne!(swap(&game).game().position().board().row_strings(), first_board);
}
