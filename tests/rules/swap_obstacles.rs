//! Each obstacle, event by event.

use tercet::rules::swap::{Cell, Event, Refusal, Swap};
use tercet::rules::{Game, Status};

use crate::swap_support::*;

fn calm(board: &str, keys: &str) -> Game<Swap> {
    game(board, &format!("{CALM}\n{keys}"))
}

#[test]
fn a_colour_special_hits_crates_beside_its_pieces_only_when_it_is_alone() {
    let hits = |bottom: &str| {
        let rows = format!("c2345 / 13452 / 24531 / 35124 / 42315 / {bottom}");
        let events = game(&rows, "").apply("5,4-5,3".parse().unwrap()).unwrap();
        let first_round =
            events.iter().take_while(|it| !matches!(it, Event::Round { number: 2, .. }));
        first_round.filter(|event| matches!(event, Event::CrateHit { .. })).count()
    };
    // Kind 1 is the commonest, and one lies under the crate. It becomes a row, which misses it.
    assert_eq!([hits("1141@"), hits("114|@")], [1, 0]);
}

#[test]
fn frost_loses_a_layer_under_each_cleared_piece() {
    let mut game = calm("1 1 2 / 3 4 1 / 4 2 3", &grid_key("frost", "1 2 . / . . 1 / . . ."));
    assert_events(
        &play(&mut game, "1,2-0,2"),
        "swapped 1#5 1,2>0,2 with 2#2
        round 1
        matched 1 in 0,0 0,1 0,2 for 4
        cleared for 1: 1#0 at 0,0
        thawed for 5: 0,0 to 0
        cleared for 1: 1#1 at 0,1
        thawed for 5: 0,1 to 1
        cleared for 1: 1#5 at 0,2
        spawned 5#9 at 0,0; 6#10 at 0,1; 7#11 at 0,2",
    );
}

#[test]
fn a_crate_takes_one_hit_a_round_from_runs_beside_it() {
    // The crate at 1,2 touches two cells of the runs, and the one at 2,3 none.
    let mut game = calm("1 2 1 1 / 3 1 c 4 / 4 1 2 a", "");
    assert_events(
        &play(&mut game, "0,0-0,1"),
        "swapped 1#0 0,0>0,1 with 2#1
        round 1
        matched 1 in 0,1 0,2 0,3 for 5; 1 in 0,1 1,1 2,1 for 5
        cleared for 1: 1#0 at 0,1; 1#2 at 0,2; 1#3 at 0,3; 1#5 at 1,1
        crate hit for 5: 1,2 to 2
        cleared for 1: 1#8 at 2,1
        made *#10 at 0,1 from 0,1 0,2 0,3 1,1 2,1
        fell *#10 0,1>2,1
        spawned 5#11 at 0,1; 6#12 at 0,2; 7#13 at 0,3; 8#14 at 1,1",
    );
}

#[test]
fn a_line_hits_only_the_blockers_in_it_and_passes_through() {
    let keys = format!(
        "{}\n{}",
        grid_key("chains", "...x.. / ...... / ......"),
        grid_key("frost", "111111 / ...... / ......")
    );
    let mut game = calm("- b ~ * o 1 / a 1 2 3 4 2 / 1 2 3 4 1 3", &keys);
    assert_events(
        &play(&mut game, "0,0"),
        "round 1
        fired Row -#0 at 0,0 hit 0,1 0,2 0,3 0,4 0,5
        cleared for 3: -#0 at 0,0
        thawed for 5: 0,0 to 0
        crate hit for 5 by #0: 0,1 to 1
        mist cleared for 5 by #0: 0,2
        unchained for 5 by #0: *#1 at 0,3
        thawed for 5: 0,4 to 0
        cleared for 3 by #0: 1#3 at 0,5
        thawed for 5: 0,5 to 0
        spawned 5#15 at 0,0; 6#16 at 0,2; 7#17 at 0,5",
    );
}

#[test]
fn a_colour_special_harms_the_neighbours_of_what_it_clears() {
    let mut game = calm("@ 1 2 1 / 2 3 4 b / 3 4 a 2", "");
    assert_events(
        &play(&mut game, "0,0-0,1"),
        "swapped @#0 0,0>0,1 with 1#1
        round 1
        fired Colour(1) @#0 at 0,1 hit 0,0 0,3
        cleared for 3 by #0: 1#1 at 0,0
        cleared for 3: @#0 at 0,1
        cleared for 3 by #0: 1#3 at 0,3
        crate hit for 5: 1,3 to 1
        spawned 5#10 at 0,0; 6#11 at 0,1; 7#12 at 0,3",
    );
}

#[test]
fn pieces_slide_round_a_blocker_and_fall_through_holes() {
    let mut game = calm("1 2 3 / 4 c 1 / 2 3 4 / 3 # 2 / 4 - 1", "");
    assert_events(
        &play(&mut game, "4,1"),
        "round 1
        fired Row -#11 at 4,1 hit 4,0 4,2
        cleared for 3 by #11: 4#10 at 4,0
        cleared for 3: -#11 at 4,1
        cleared for 3 by #11: 1#12 at 4,2
        fell 3#8 3,0>4,0; 2#5 2,0>3,0; 4#3 1,0>2,0; 1#0 0,0>1,0
        fell 3#6 2,1>4,1; 3#2 0,2>2,1 (0:1,2 1:2,1); 2#9 3,2>4,2; 4#7 2,2>3,2
        fell 1#4 1,2>2,2
        spawned 5#13 at 0,0; 6#14 at 0,2; 7#15 at 1,2",
    );
}

#[test]
fn cells_that_nothing_reaches_stay_empty_until_the_way_opens() {
    let mut game = calm("1 1 2 1 / a a a c / 2 - 3 4", "");
    play(&mut game, "2,1");
    assert_eq!(board(&game), "1 1 2 1 / a a a c / . . . .");
    assert_eq!(game.apply(spelt("2,0-2,1")), Err(Refusal::NoPiece(Cell::new(2, 0))));
    play(&mut game, "0,3-0,2");
    assert!(!board(&game).contains('.'), "{}", board(&game));
}

#[test]
fn a_chained_piece_joins_a_run_and_stays() {
    let keys = format!(
        "{}\n{}",
        grid_key("chains", ".... / .x.. / ...."),
        grid_key("frost", ".... / .1.. / ....")
    );
    let mut game = calm("2 3 1 4 / 1 1 2 1 / 3 4 3 2", &keys);
    assert_eq!(game.apply(spelt("1,2-1,1")), Err(Refusal::Chained(Cell::new(1, 1))));
    assert_events(
        &play(&mut game, "0,2-1,2"),
        "swapped 1#2 0,2>1,2 with 2#6
        round 1
        matched 1 in 1,0 1,1 1,2 1,3 for 5
        cleared for 1: 1#4 at 1,0
        unchained for 5: 1#5 at 1,1
        cleared for 1: 1#2 at 1,2; 1#7 at 1,3
        made |#12 at 1,2 from 1,0 1,1 1,2 1,3
        fell 2#0 0,0>1,0; 4#3 0,3>1,3
        spawned 5#13 at 0,0; 6#14 at 0,3",
    );
}

#[test]
fn mist_spreads_only_after_a_move_that_clears_none() {
    let mut game = calm("1 1 2 1 / 2 3 4 3 / 3 - 2 4 / # ~ 4 2", "");
    assert_events(
        &play(&mut game, "0,0-0,1"),
        "swapped 1#0 0,0>0,1 with 1#1
        mist spread from 3,1 over 4#12 at 3,2",
    );
    assert_events(
        &play(&mut calm("1 1 2 1 / ~ 3 4 ~ / 3 4 2 4", ""), "0,3-0,2"),
        "swapped 1#3 0,3>0,2 with 2#2
        round 1
        matched 1 in 0,0 0,1 0,2 for 4
        cleared for 1: 1#0 at 0,0; 1#1 at 0,1; 1#3 at 0,2
        mist cleared for 5: 1,0
        spawned 5#10 at 0,0; 6#11 at 0,1; 7#12 at 0,2; 8#13 at 1,0",
    );
}

#[test]
fn a_mooncake_is_delivered_in_the_round_after_it_lands() {
    let mut game = calm("2 o 3 4 / 1 1 2 1 / 3 # 4 2", "");
    assert_events(
        &play(&mut game, "1,3-1,2"),
        "swapped 1#7 1,3>1,2 with 2#6
        round 1
        matched 1 in 1,0 1,1 1,2 for 4
        cleared for 1: 1#4 at 1,0; 1#5 at 1,1; 1#7 at 1,2
        fell 2#0 0,0>1,0; o#1 0,1>1,1; 3#2 0,2>1,2
        spawned 5#11 at 0,0; 6#12 at 0,1; 7#13 at 0,2
        round 2
        delivered for 50: o#1 at 1,1
        fell 6#12 0,1>1,1
        spawned 8#14 at 0,1",
    );
}

#[test]
fn a_mooncake_moves_only_if_the_other_piece_clears_something() {
    let mut game = game("2 3 2 / 4 o 2 / 1 2 1 / 3 1 3", "");
    assert_eq!(game.apply(spelt("1,1-1,0")), Err(Refusal::NoRun));
    assert_eq!(game.apply(spelt("1,1")), Err(Refusal::NotSpecial));
    let mut game = self::game("2 3 2 / 4 3 4 / 1 o 2 / 1 3 1", "");
    let events = play(&mut game, "2,1-3,1");
    assert!(events.iter().any(|event| matches!(event, Event::Delivered { .. })));
}

#[test]
fn a_board_that_can_have_no_move_ends_the_game() {
    let walled = "c c c c / c c c c / 1 - 2 3";
    for (keys, status) in
        [("", Status::Finished), ("move_limit = 9\ngoals.crates = 1", Status::Lost)]
    {
        let mut game = game(walled, keys);
        let events = tell(&play(&mut game, "2,1"));
        assert_eq!(
            events[events.len() - 2..],
            ["stuck fast".to_owned(), format!("ended {status}")]
        );
        assert!(game.position().is_stuck() && game.position().hint().is_none());
    }
}

#[test]
fn undo_brings_obstacles_back() {
    let mut game = calm("1 1 2 1 / ~ a 4 b / 3 4 2 4", &grid_key("frost", "11.. / .... / ...."));
    let before = game.position().clone();
    play(&mut game, "0,3-0,2");
    assert_ne!(game.position().board(), before.board());
    play(&mut game, "undo");
    assert_eq!(game.position(), &before);
}
