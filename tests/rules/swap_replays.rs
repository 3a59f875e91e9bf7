//! Recorded games that pin formats 1 and 2. If one fails, the change breaks every saved and shared
//! level: fix the change, never the recording.

use crate::swap_support::*;

#[track_caller]
fn check(file: &str, score: u64, rows: &str) {
    let game = read(file);
    let last_rows = game.position().board().row_strings().join("/").replace(' ', "");
    assert_eq!((game.position().score(), last_rows.as_str()), (score, rows));
}

#[test]
fn a_standard_timed_game() {
    let rows = "2132434/3445113/5521411/2242154/4422322/5431131/5121523/3523525/2134455";
    check(include_str!("replays/swap-standard.toml"), 2009, rows);
}

#[test]
fn reshuffles_and_redraws() {
    let rows = "523/853/456";
    check(include_str!("replays/swap-reshuffles.toml"), 288, rows);
}

#[test]
fn holes_specials_undo_and_a_start() {
    let rows = "#23213#/1131323/22#4#32/2441213/432#413/#4143*#";
    check(include_str!("replays/swap-holes-and-specials.toml"), 617, rows);
}

#[test]
fn long_cascades_of_three_kinds() {
    let rows = "312112313121/331231331313/212*331@1233/133221312112/-221@3*13221/\
        3122@3131323/1211@221*2|3/11*2*312113-/3123131|1313/22131-3*||13/\
        331221133121/312232311312";
    check(include_str!("replays/swap-long-cascades.toml"), 17_553, rows);
}

#[test]
fn five_obstacles_a_reshuffle_and_a_finale() {
    let rows = "#15243#/2544353/2212324/345#451/4144134/5531552/3354314/#45143#";
    check(include_str!("replays/swap-obstacles.toml"), 1982, rows);
}

#[test]
fn the_five_mechanics_of_format_2_and_more_moves() {
    let rows = "253#o52/124#43o/434#255/343#235/34o#544";
    check(include_str!("replays/swap-mechanics.toml"), 400, rows);
}
