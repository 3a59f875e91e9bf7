//! Each special and each pair of them, event by event.

use crate::swap_support::*;

#[track_caller]
fn check(board: &str, played: &str, score: u64, expected: &str) {
    let mut game = game(board, CALM);
    assert_events(&play(&mut game, played), expected);
    assert_eq!(game.position().score(), score);
}

#[test]
fn a_row_special_on_seven_columns_earns_21() {
    check(
        "1 2 3 4 1 2 3 / 3 4 - 2 3 4 1 / 1 2 3 4 1 2 3",
        "1,2",
        21,
        "round 1
        fired Row -#9 at 1,2 hit 1,0 1,1 1,3 1,4 1,5 1,6
        cleared for 3 by #9: 3#7 at 1,0; 4#8 at 1,1
        cleared for 3: -#9 at 1,2
        cleared for 3 by #9: 2#10 at 1,3; 3#11 at 1,4; 4#12 at 1,5; 1#13 at 1,6
        fell 1#0 0,0>1,0; 2#1 0,1>1,1; 3#2 0,2>1,2; 4#3 0,3>1,3
        fell 1#4 0,4>1,4; 2#5 0,5>1,5; 3#6 0,6>1,6
        spawned 5#21 at 0,0; 6#22 at 0,1; 7#23 at 0,2; 8#24 at 0,3
        spawned 7#25 at 0,4; 8#26 at 0,5; 5#27 at 0,6",
    );
}

#[test]
fn a_column_special_fires_from_where_it_lands() {
    check(
        "1 2 3 4 / 3 | 1 2 / 1 2 3 4",
        "1,1-1,2",
        9,
        "swapped |#5 1,1>1,2 with 1#6
        round 1
        fired Column |#5 at 1,2 hit 0,2 2,2
        cleared for 3 by #5: 3#2 at 0,2
        cleared for 3: |#5 at 1,2
        cleared for 3 by #5: 3#10 at 2,2
        spawned 5#12 at 0,2; 6#13 at 1,2; 7#14 at 2,2",
    );
}

#[test]
fn a_blast_clears_the_twelve_cells_within_two_steps() {
    check(
        "1 2 3 4 1 / 3 4 1 2 3 / 1 2 * 4 1 / 3 4 1 2 3 / 1 2 3 4 1",
        "2,2",
        39,
        "round 1
        fired Blast *#12 at 2,2 hit 0,2 1,1 1,2 1,3 2,0 2,1 2,3 2,4 3,1 3,2 3,3 4,2
        cleared for 3 by #12: 3#2 at 0,2; 4#6 at 1,1; 1#7 at 1,2; 2#8 at 1,3
        cleared for 3 by #12: 1#10 at 2,0; 2#11 at 2,1
        cleared for 3: *#12 at 2,2
        cleared for 3 by #12: 4#13 at 2,3; 1#14 at 2,4; 4#16 at 3,1; 1#17 at 3,2
        cleared for 3 by #12: 2#18 at 3,3; 3#22 at 4,2
        fell 3#5 1,0>2,0; 1#0 0,0>1,0; 2#1 0,1>3,1; 4#3 0,3>3,3
        fell 3#9 1,4>2,4; 1#4 0,4>1,4
        spawned 5#25 at 0,0; 6#26 at 0,1; 7#27 at 0,2; 8#28 at 0,3
        spawned 7#29 at 0,4; 8#30 at 1,1; 5#31 at 1,2; 6#32 at 1,3
        spawned 5#33 at 2,1; 6#34 at 2,2; 7#35 at 2,3; 8#36 at 3,2
        spawned 7#37 at 4,2",
    );
}

#[test]
fn a_colour_swapped_with_a_piece_clears_its_kind() {
    check(
        "1 2 1 / 3 @ 1 / 1 4 3",
        "1,0-1,1",
        9,
        "swapped 3#3 1,0>1,1 with @#4
        round 1
        fired Colour(3) @#4 at 1,0 hit 1,1 2,2
        cleared for 3: @#4 at 1,0
        cleared for 3 by #4: 3#3 at 1,1; 3#8 at 2,2
        fell 1#0 0,0>1,0; 2#1 0,1>1,1; 1#5 1,2>2,2; 1#2 0,2>1,2
        spawned 5#9 at 0,0; 6#10 at 0,1; 7#11 at 0,2",
    );
}

#[test]
fn a_colour_tapped_clears_the_lowest_of_the_commonest_kinds() {
    check(
        "3 2 3 / 2 @ 1 / 3 4 2",
        "1,1",
        12,
        "round 1
        fired Colour(2) @#4 at 1,1 hit 0,1 1,0 2,2
        cleared for 3 by #4: 2#1 at 0,1; 2#3 at 1,0
        cleared for 3: @#4 at 1,1
        cleared for 3 by #4: 2#8 at 2,2
        fell 3#0 0,0>1,0; 1#5 1,2>2,2; 3#2 0,2>1,2
        spawned 5#9 at 0,0; 6#10 at 0,1; 7#11 at 0,2; 8#12 at 1,1",
    );
}

#[test]
fn specials_that_are_hit_fire_first_hit_first() {
    check(
        "- 2 3 4 / | - 1 | / 1 2 3 @",
        "1,1",
        30,
        "round 1
        fired Row -#5 at 1,1 hit 1,0 1,2 1,3
        fired Column |#4 at 1,0 by #5 hit 0,0 2,0
        fired Column |#7 at 1,3 by #5 hit 0,3 2,3
        fired Row -#0 at 0,0 by #4 hit 0,1 0,2 0,3
        fired Colour(1) @#11 at 2,3 by #7 hit 1,2 2,0
        cleared for 3 by #4: -#0 at 0,0
        cleared for 3 by #0: 2#1 at 0,1; 3#2 at 0,2
        cleared for 3 by #7: 4#3 at 0,3
        cleared for 3 by #5: |#4 at 1,0
        cleared for 3: -#5 at 1,1
        cleared for 3 by #5: 1#6 at 1,2; |#7 at 1,3
        cleared for 3 by #4: 1#8 at 2,0
        cleared for 3 by #7: @#11 at 2,3
        spawned 5#12 at 0,0; 6#13 at 0,1; 7#14 at 0,2; 8#15 at 0,3
        spawned 7#16 at 1,0; 8#17 at 1,1; 5#18 at 1,2; 6#19 at 1,3
        spawned 5#20 at 2,0; 6#21 at 2,3",
    );
}

#[test]
fn a_special_is_not_hit_in_the_round_that_makes_it() {
    check(
        "2 1 3 4 / 1 | 1 1 / 3 4 2 3",
        "0,1-1,1",
        17,
        "swapped 1#1 0,1>1,1 with |#5
        round 1
        matched 1 in 1,0 1,1 1,2 1,3 for 5
        fired Column |#5 at 0,1 hit 1,1 2,1
        cleared for 3: |#5 at 0,1
        cleared for 1: 1#4 at 1,0
        cleared for 3 by #5: 1#1 at 1,1
        cleared for 1: 1#6 at 1,2; 1#7 at 1,3
        cleared for 3 by #5: 4#9 at 2,1
        made |#12 at 1,1 from 1,0 1,1 1,2 1,3
        fell 2#0 0,0>1,0; |#12 1,1>2,1; 3#2 0,2>1,2; 4#3 0,3>1,3
        spawned 5#13 at 0,0; 6#14 at 0,1; 7#15 at 0,2; 8#16 at 0,3
        spawned 7#17 at 1,1",
    );
}

#[test]
fn two_lines_clear_a_cross() {
    check(
        "1 2 3 / - - 1 / 3 4 2",
        "1,0-1,1",
        15,
        "swapped -#3 1,0>1,1 with -#4
        round 1
        fired Cross -#3 at 1,1 with -#4 hit 0,1 1,2 2,1
        cleared for 3 by #3: 2#1 at 0,1
        cleared for 3: -#4 at 1,0; -#3 at 1,1
        cleared for 3 by #3: 1#5 at 1,2; 4#7 at 2,1
        fell 1#0 0,0>1,0; 3#2 0,2>1,2
        spawned 5#9 at 0,0; 6#10 at 0,1; 7#11 at 0,2; 8#12 at 1,1
        spawned 7#13 at 2,1",
    );
}

#[test]
fn a_line_and_a_blast_clear_three_rows_and_three_columns() {
    check("1 2 3 4 1 / | * 1 2 3 / 1 2 3 4 1 / 3 4 1 2 3", "1,0-1,1", 54, "swapped |#5 1,0>1,1 with *#6
        round 1
        fired WideCross |#5 at 1,1 with *#6 hit 0,0 0,1 0,2 0,3 0,4 1,2 1,3 1,4 2,0 2,1 2,2 2,3 2,4 3,0 3,1 3,2
        cleared for 3 by #5: 1#0 at 0,0; 2#1 at 0,1; 3#2 at 0,2; 4#3 at 0,3
        cleared for 3 by #5: 1#4 at 0,4
        cleared for 3: *#6 at 1,0; |#5 at 1,1
        cleared for 3 by #5: 1#7 at 1,2; 2#8 at 1,3; 3#9 at 1,4; 1#10 at 2,0
        cleared for 3 by #5: 2#11 at 2,1; 3#12 at 2,2; 4#13 at 2,3; 1#14 at 2,4
        cleared for 3 by #5: 3#15 at 3,0; 4#16 at 3,1; 1#17 at 3,2
        spawned 5#20 at 0,0; 6#21 at 0,1; 7#22 at 0,2; 8#23 at 0,3
        spawned 7#24 at 0,4; 8#25 at 1,0; 5#26 at 1,1; 6#27 at 1,2
        spawned 5#28 at 1,3; 6#29 at 1,4; 7#30 at 2,0; 8#31 at 2,1
        spawned 7#32 at 2,2; 8#33 at 2,3; 5#34 at 2,4; 6#35 at 3,0
        spawned 5#36 at 3,1; 6#37 at 3,2");
}

#[test]
fn two_blasts_clear_everything_within_four_steps() {
    check(
        "* * 3 4 1 / 3 4 1 2 3 / 1 2 3 4 1",
        "0,1-0,0",
        36,
        "swapped *#1 0,1>0,0 with *#0
        round 1
        fired BigBlast *#1 at 0,0 with *#0 hit 0,2 0,3 0,4 1,0 1,1 1,2 1,3 2,0 2,1 2,2
        cleared for 3: *#1 at 0,0; *#0 at 0,1
        cleared for 3 by #1: 3#2 at 0,2; 4#3 at 0,3; 1#4 at 0,4; 3#5 at 1,0
        cleared for 3 by #1: 4#6 at 1,1; 1#7 at 1,2; 2#8 at 1,3; 1#10 at 2,0
        cleared for 3 by #1: 2#11 at 2,1; 3#12 at 2,2
        spawned 5#15 at 0,0; 6#16 at 0,1; 7#17 at 0,2; 8#18 at 0,3
        spawned 7#19 at 0,4; 8#20 at 1,0; 5#21 at 1,1; 6#22 at 1,2
        spawned 5#23 at 1,3; 6#24 at 2,0; 7#25 at 2,1; 8#26 at 2,2",
    );
}

#[test]
fn a_colour_and_a_line_turn_the_commonest_kind_into_rows_and_columns() {
    check(
        "1 2 3 4 / @ | 1 2 / 3 4 # 1",
        "1,0-1,1",
        30,
        "swapped @#4 1,0>1,1 with |#5
        round 1
        fired ColourWith(Column) @#4 at 1,1 with |#5 hit 0,0 1,2 2,3
        transformed -#0 at 0,0; |#6 at 1,2; -#10 at 2,3
        fired Row -#0 at 0,0 by #4 hit 0,1 0,2 0,3
        fired Column |#6 at 1,2 by #4 hit 0,2
        fired Row -#10 at 2,3 by #4 hit 2,0 2,1
        cleared for 3 by #4: -#0 at 0,0
        cleared for 3 by #0: 2#1 at 0,1; 3#2 at 0,2; 4#3 at 0,3
        cleared for 3: |#5 at 1,0; @#4 at 1,1
        cleared for 3 by #4: |#6 at 1,2
        cleared for 3 by #10: 3#8 at 2,0; 4#9 at 2,1
        cleared for 3 by #4: -#10 at 2,3
        fell 2#7 1,3>2,3
        spawned 5#11 at 0,0; 6#12 at 0,1; 7#13 at 0,2; 8#14 at 0,3
        spawned 7#15 at 1,0; 8#16 at 1,1; 5#17 at 1,2; 6#18 at 1,3
        spawned 5#19 at 2,0; 6#20 at 2,1",
    );
}

#[test]
fn a_colour_and_a_blast_turn_the_commonest_kind_into_blasts() {
    check(
        "* @ 3 4 1 / # # # 2 # / 5 # # # 1",
        "0,0-0,1",
        21,
        "swapped *#0 0,0>0,1 with @#1
        round 1
        fired ColourWith(Blast) *#0 at 0,1 with @#1 hit 0,4 2,4
        transformed *#4 at 0,4; *#7 at 2,4
        fired Blast *#4 at 0,4 by #0 hit 0,2 0,3 1,3 2,4
        fired Blast *#7 at 2,4 by #0 hit 0,4 1,3
        cleared for 3: @#1 at 0,0; *#0 at 0,1
        cleared for 3 by #4: 3#2 at 0,2; 4#3 at 0,3
        cleared for 3 by #0: *#4 at 0,4
        cleared for 3 by #4: 2#5 at 1,3
        cleared for 3 by #0: *#7 at 2,4
        spawned 5#8 at 0,0; 6#9 at 0,1; 7#10 at 0,2; 8#11 at 0,3
        spawned 7#12 at 0,4; 8#13 at 1,3; 5#14 at 2,4",
    );
}

#[test]
fn two_colours_clear_the_board() {
    check(
        "1 2 3 / @ @ 1 / 3 4 2",
        "1,0-1,1",
        27,
        "swapped @#3 1,0>1,1 with @#4
        round 1
        fired Board @#3 at 1,1 with @#4 hit 0,0 0,1 0,2 1,2 2,0 2,1 2,2
        cleared for 3 by #3: 1#0 at 0,0; 2#1 at 0,1; 3#2 at 0,2
        cleared for 3: @#4 at 1,0; @#3 at 1,1
        cleared for 3 by #3: 1#5 at 1,2; 3#6 at 2,0; 4#7 at 2,1; 2#8 at 2,2
        spawned 5#9 at 0,0; 6#10 at 0,1; 7#11 at 0,2; 8#12 at 1,0
        spawned 7#13 at 1,1; 8#14 at 1,2; 5#15 at 2,0; 6#16 at 2,1
        spawned 5#17 at 2,2",
    );
}
