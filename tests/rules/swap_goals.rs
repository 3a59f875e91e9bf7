//! Winning and losing, the finale, stars, teaching and retries.

use tercet::rules::swap::{Event, Face, Refusal, Swap};
use tercet::rules::{Game, Rules, Status};

use crate::swap_support::*;

const TRIPLE: &str = "1 1 2 1 / 2 3 4 3 / 3 4 2 4";

fn with_goals(board: &str, limit: u32, goals: &str, keys: &str) -> Game<Swap> {
    game(board, &format!("{CALM}\nmove_limit = {limit}\ngoals = {{ {goals} }}\n{keys}"))
}

#[test]
fn a_win_spends_the_moves_left_on_a_finale() {
    let mut game = with_goals(TRIPLE, 2, "kind1 = 2, score = 5", "");
    assert_events(
        &play(&mut game, "0,3-0,2"),
        "swapped 1#3 0,3>0,2 with 2#2
        round 1
        matched 1 in 0,0 0,1 0,2 for 4
        cleared for 1: 1#0 at 0,0
        goal 1: 1 left after 0,0
        cleared for 1: 1#1 at 0,1
        goal 1: 0 left after 0,1
        cleared for 1: 1#3 at 0,2
        goal 0: 0 left
        spawned 5#12 at 0,0; 6#13 at 0,1; 7#14 at 0,2
        finale of 1
        charged for 25: -#5 at 1,1 leaving 0
        round 1
        fired Row -#5 at 1,1 hit 1,0 1,2 1,3
        cleared for 3 by #5: 2#4 at 1,0
        cleared for 3: -#5 at 1,1
        cleared for 3 by #5: 4#6 at 1,2; 3#7 at 1,3
        fell 5#12 0,0>1,0; 6#13 0,1>1,1; 7#14 0,2>1,2; 2#2 0,3>1,3
        spawned 8#15 at 0,0; 7#16 at 0,1; 8#17 at 0,2; 5#18 at 0,3
        ended won",
    );
    let position = game.position();
    assert_eq!((position.moves_used(), position.moves_left()), (1, Some(0)));
    assert_eq!(game.apply(spelt("0,0-0,1")), Err(Refusal::GameOver));
}

#[test]
fn the_last_move_wins_or_loses() {
    for (goal, status, left, stars) in
        [("kind1 = 3", Status::Won, 0, 1), ("kind1 = 4", Status::Lost, 1, 0)]
    {
        let mut game = with_goals(TRIPLE, 1, goal, "");
        play(&mut game, "0,3-0,2");
        let position = game.position();
        assert_eq!((game.status(), position.goal_left(0), position.stars()), (status, left, stars));
    }
}

#[test]
fn stars_follow_the_marks_but_only_for_a_win() {
    // The move scores 7.
    let stars = |goal, marks| {
        let mut game = with_goals(TRIPLE, 1, goal, &format!("stars = {marks}"));
        play(&mut game, "0,3-0,2");
        game.position().stars()
    };
    assert_eq!(
        ["[8, 9, 10]", "[6, 7, 8]", "[5, 6, 7]"].map(|marks| stars("score = 7", marks)),
        [1, 2, 3]
    );
    assert_eq!(stars("score = 8", "[5, 6, 7]"), 0);
}

#[test]
fn a_finale_is_bounded_however_many_moves_are_left() {
    let mut game = game(
        &["????????????????"; 16].join(" / "),
        "kinds = 3\nmove_limit = 200000\ngoals.score = 1",
    );
    let events = game.apply(game.position().hint().unwrap()).unwrap();
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Charged { .. })).count(), 50);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn mooncakes_enter_on_time_in_their_columns_and_no_more_than_are_needed() {
    let keys = "kinds = 6\nmove_limit = 200\ngoals.mooncakes = 5\nmooncakes = { every = 3, columns = [1, 4] }";
    let mut game = game(&["??????"; 7].join(" / "), keys);
    let cakes = |game: &Game<Swap>| board(game).matches('o').count();
    let mut entries = Vec::new();
    while let Some(hint) = game.position().hint() {
        let mut on_board = cakes(&game);
        for event in game.apply(hint).unwrap() {
            match event {
                Event::Delivered { .. } => on_board -= 1,
                Event::Spawned { piece, cell, .. } if piece.face == Face::Mooncake => {
                    let now = game.position().moves_used();
                    assert!(cell.row == 0 && [1, 4].contains(&cell.column));
                    assert!(on_board == 0 || now >= entries.last().unwrap_or(&0) + 3);
                    entries.push(now);
                    on_board += 1;
                }
                _ => {}
            }
        }
    }
    assert_eq!((game.status(), entries.len(), cakes(&game)), (Status::Won, 5, 0));
}

#[test]
fn the_hint_serves_the_goals() {
    let board = "1 1 2 1 / 5 4 5 6 / 4 6 7 7 / 3 3 2 3";
    let hint = |keys: &str| game(board, &format!("move_limit = 9\n{keys}")).position().hint();
    assert_eq!(hint(""), Some(spelt("0,2-0,3")));
    let frost = format!("goals.frost = 'all'\n{}", grid_key("frost", ".... / .... / .... / 2..."));
    for keys in ["goals.kind3 = 9", &frost] {
        assert_eq!(hint(keys), Some(spelt("3,2-3,3")), "{keys}");
    }
}

#[test]
fn a_level_teaches_its_first_moves_while_the_player_follows() {
    let keys = "solution = ['2,0-2,1', '2,2-2,3', '0,3-0,2']\nteach = 2";
    let lesson = |played: &[&str]| {
        let mut game = with_goals(TRIPLE, 9, "kind1 = 3", keys);
        played.iter().for_each(|played| _ = play(&mut game, played));
        game.lesson()
    };
    assert_eq!(lesson(&[]), Some(spelt("2,0-2,1")));
    assert_eq!(lesson(&["2,0-2,1"]), Some(spelt("2,2-2,3")));
    assert_eq!(lesson(&["2,1-2,0"]), Some(spelt("2,2-2,3")), "either piece may be dragged");
    assert_eq!(lesson(&["2,0-2,1", "2,2-2,3"]), None);
    assert_eq!(lesson(&["0,0-0,1"]), None);
}

#[test]
fn another_try_keeps_what_is_written_and_drops_the_solution() {
    let board = "1 1 2 1 / ? ? a ? / ? ? ? ?";
    let first = with_goals(board, 9, "kind1 = 3", "solution = ['0,3-0,2']\nteach = 1");
    let level = first.level().reseeded(99);
    assert_eq!((level.solution(), level.teach(), level.goals()), (None, 0, first.level().goals()));
    let [old, new] = [first.level(), &level].map(|level| Swap::start(level).board().row_strings());
    assert!(old[0] == new[0] && new[1].contains('a') && old != new);
}
