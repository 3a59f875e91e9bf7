//! Dealing levels from options.

use tercet::rules::swap::{Options, Swap, Way};
use tercet::rules::{Game, Mode};

use crate::swap_reference::{grid, has_move, runs};
use crate::swap_support::*;

#[test]
fn modes_set_the_number_of_kinds() {
    for (&mode, kinds) in Mode::ALL.iter().zip([4, 5, 6, 7]) {
        let level = options(|o| o.mode = mode).deal().expect("a level");
        assert_eq!((level.kinds(), level.rows(), level.columns()), (kinds, 9, 7));
        assert_eq!(level.way(), Way::Timed { seconds: 60 });
        assert_eq!(mode.to_string().to_uppercase().parse(), Ok(mode));
    }
    assert_eq!(Options::default().mode, Mode::Normal);
}

#[test]
fn a_dealt_board_is_written_out_with_a_move_and_no_run() {
    for seed in 0..300 {
        let options = options(|o| {
            (o.seed, o.free_moves) = (seed, seed % 5 == 0);
            (o.rows, o.columns, o.kinds) = (3 + seed as u32 % 7, 3, Some(3 + seed as u32 % 6));
        });
        let game = Game::<Swap>::new(options.deal().expect("a level"));
        let rows = game.position().board().row_strings();
        assert!(has_move(&grid(&rows)) && runs(&grid(&rows)).is_empty());
        assert!(written(&game).contains(&rows.join("\n")));
    }
}

#[test]
fn options_out_of_range_are_named() {
    let error = |change: fn(&mut Options)| options(change).deal().expect_err("refused").to_string();
    assert_eq!(error(|o| o.rows = 2), "rows must be from 3 to 16, not 2");
    assert_eq!(error(|o| o.columns = 259), "columns must be from 3 to 16, not 259");
    assert_eq!(error(|o| o.kinds = Some(9)), "kinds must be from 3 to 8, not 9");
    assert_eq!(
        error(|o| o.way = Way::Timed { seconds: 0 }),
        "duration must be from 1 to 86400, not 0"
    );
    assert_eq!(
        error(|o| o.way = Way::Moves { limit: 0 }),
        "move-limit must be from 1 to 200000, not 0"
    );
    assert!(error(|o| o.seed = u64::MAX).starts_with("seed must be from 0 to 9223372036854775807"));
}

#[test]
fn only_the_standard_games_are_not_custom() {
    let is_custom = |change: fn(&mut Options)| options(change).is_custom();
    assert!(!is_custom(|o| (o.seed, o.mode, o.kinds) = (9, Mode::Hard, Some(6))));
    assert!(!is_custom(|o| o.way = Way::MOVES) && !is_custom(|o| o.way = Way::Zen));
    assert!(is_custom(|o| o.kinds = Some(4)) && is_custom(|o| o.rows = 8));
    assert!(
        is_custom(|o| o.free_moves = true) && is_custom(|o| o.way = Way::Timed { seconds: 90 })
    );
}
