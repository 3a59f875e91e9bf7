//! Runs, falls and the making of specials, event by event.

use tercet::rules::swap::Event;

use crate::swap_support::*;

/// The specials that a move's first round makes.
fn made(board: &str, played: &str) -> Vec<String> {
    let events = play(&mut game(board, CALM), played);
    let first_round =
        events.into_iter().take_while(|event| !matches!(event, Event::Spawned { .. }));
    tell(&first_round.filter(|event| matches!(event, Event::Made { .. })).collect::<Vec<_>>())
}

#[test]
fn the_worked_example_takes_two_rounds_and_scores_15() {
    let mut game = game(EXAMPLE_BOARD, "kinds = 4\nrefill = [1, 2, 3, 4, 2, 4]");
    assert_events(
        &play(&mut game, "0,3-1,3"),
        "swapped 3#3 0,3>1,3 with 1#7
        round 1
        matched 3 in 1,1 1,2 1,3 for 4
        cleared for 1: 3#5 at 1,1; 3#6 at 1,2; 3#3 at 1,3
        fell 1#1 0,1>1,1; 4#2 0,2>1,2; 1#7 0,3>1,3
        spawned 1#16 at 0,1; 2#17 at 0,2; 3#18 at 0,3
        round 2
        matched 1 in 0,1 1,1 2,1 for 5
        cleared for 1: 1#16 at 0,1; 1#1 at 1,1; 1#9 at 2,1
        spawned 4#19 at 0,1; 2#20 at 1,1; 4#21 at 2,1",
    );
    assert_eq!(board(&game), "3 4 2 3 / 4 2 4 1 / 3 4 1 2 / 1 3 2 1");
    assert_eq!(game.position().score(), 15);
}

#[test]
fn the_second_worked_example_holds_runs_of_four_and_three() {
    // The first refill gives the board 1 1 1 1 / 1 1 2 4 / 1 2 4 1 / 4 4 3 3.
    let keys = "refill = [1, 1, 1, 1, 2, 3, 4, 2, 3]";
    let events = play(&mut game("- 2 3 2 / 1 1 2 4 / 1 2 4 1 / 4 4 3 3", keys), "0,0");
    assert_events(
        &events,
        "round 1
        fired Row -#0 at 0,0 hit 0,1 0,2 0,3
        cleared for 3: -#0 at 0,0
        cleared for 3 by #0: 2#1 at 0,1; 3#2 at 0,2; 2#3 at 0,3
        spawned 1#16 at 0,0; 1#17 at 0,1; 1#18 at 0,2; 1#19 at 0,3
        round 2
        matched 1 in 0,0 0,1 0,2 0,3 for 8; 1 in 0,0 1,0 2,0 for 7
        cleared for 1: 1#16 at 0,0; 1#17 at 0,1; 1#18 at 0,2; 1#19 at 0,3
        cleared for 1: 1#4 at 1,0; 1#8 at 2,0
        made *#20 at 0,0 from 0,0 0,1 0,2 0,3 1,0 2,0
        fell *#20 0,0>2,0
        spawned 2#21 at 0,0; 3#22 at 0,1; 4#23 at 0,2; 2#24 at 0,3
        spawned 3#25 at 1,0",
    );
}

#[test]
fn a_lone_four_earns_9_and_leaves_a_line_where_the_piece_landed() {
    let mut game = game("2 1 3 4 / 1 2 1 1 / 3 4 2 3", CALM);
    assert_events(
        &play(&mut game, "0,1-1,1"),
        "swapped 1#1 0,1>1,1 with 2#5
        round 1
        matched 1 in 1,0 1,1 1,2 1,3 for 5
        cleared for 1: 1#4 at 1,0; 1#1 at 1,1; 1#6 at 1,2; 1#7 at 1,3
        made |#12 at 1,1 from 1,0 1,1 1,2 1,3
        fell 2#0 0,0>1,0; 3#2 0,2>1,2; 4#3 0,3>1,3
        spawned 5#13 at 0,0; 6#14 at 0,2; 7#15 at 0,3",
    );
    assert_eq!(game.position().score(), 9);
}

#[test]
fn each_shape_makes_its_special() {
    let four_in_a_column = "1 2 3 / 1 3 4 / 2 1 3 / 1 4 2";
    assert_eq!(made(four_in_a_column, "2,0-2,1"), ["made -#12 at 2,0 from 0,0 1,0 2,0 3,0"]);
    let corner = "1 2 3 / 1 3 4 / 2 1 1 / 1 4 2";
    assert_eq!(made(corner, "3,0-2,0"), ["made *#12 at 2,0 from 0,0 1,0 2,0 2,1 2,2"]);
    let five = "1 1 2 1 1 / 2 3 1 3 2 / 3 4 2 4 3";
    assert_eq!(made(five, "1,2-0,2"), ["made @#15 at 0,2 from 0,0 0,1 0,2 0,3 0,4"]);
    let five_crossed = "2 3 1 3 2 / 1 1 2 1 1 / 2 3 1 3 2 / 3 4 1 4 3";
    assert_eq!(
        made(five_crossed, "0,2-1,2"),
        ["made @#20 at 1,2 from 1,0 1,1 1,2 1,3 1,4 2,2 3,2"]
    );
}

#[test]
fn a_run_of_six_that_no_swap_made_leaves_its_special_at_the_middle() {
    let keys = "refill = [1, 1, 1, 1, 1, 1, 2, 3, 4, 2, 3]";
    let events = play(&mut game("- 2 3 2 3 2 / 4 5 4 5 4 5 / 5 4 5 4 5 4", keys), "0,0");
    let told = tell(&events);
    assert!(told.contains(&"matched 1 in 0,0 0,1 0,2 0,3 0,4 0,5 for 8".into()), "{told:?}");
    assert!(told.contains(&"made @#24 at 0,3 from 0,0 0,1 0,2 0,3 0,4 0,5".into()), "{told:?}");
}

#[test]
fn pieces_fall_through_holes_and_runs_stop_at_them() {
    let mut game = game("2 3 4 2 / 1 # 1 1 / 3 4 2 3 / - 2 3 4", CALM);
    assert_events(
        &play(&mut game, "3,0"),
        "round 1
        fired Row -#11 at 3,0 hit 3,1 3,2 3,3
        cleared for 3: -#11 at 3,0
        cleared for 3 by #11: 2#12 at 3,1; 3#13 at 3,2; 4#14 at 3,3
        fell 3#7 2,0>3,0; 1#4 1,0>2,0; 2#0 0,0>1,0; 4#8 2,1>3,1
        fell 3#1 0,1>2,1; 2#9 2,2>3,2; 1#5 1,2>2,2; 4#2 0,2>1,2
        fell 3#10 2,3>3,3; 1#6 1,3>2,3; 2#3 0,3>1,3
        spawned 5#15 at 0,0; 6#16 at 0,1; 7#17 at 0,2; 8#18 at 0,3",
    );
}

#[test]
fn a_free_move_that_matches_nothing_only_swaps() {
    let mut game = game("1 2 3 / 4 5 6 / 7 8 1", "free_moves = true\nmove_limit = 1");
    assert_events(&play(&mut game, "0,0-0,1"), "swapped 1#0 0,0>0,1 with 2#1 \n ended finished");
    assert_eq!(board(&game), "2 1 3 / 4 5 6 / 7 8 1");
}
