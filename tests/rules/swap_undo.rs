//! Undo in Zen, and the folding of long games.

use tercet::rules::swap::{Event, Move, Refusal, Swap};
use tercet::rules::{Game, MOVE_LIMIT, Rules};

use crate::swap_support::*;

#[test]
fn undo_tells_the_whole_board_and_the_move_then_plays_out_the_same() {
    let mut game = game(EXAMPLE_BOARD, "seed = 3");
    let start: Vec<_> = game.position().board().iter().collect();
    assert_eq!(game.apply(Move::Undo), Err(Refusal::NothingToUndo));
    let first = play(&mut game, "0,3-1,3");
    let undone = play(&mut game, "undo");
    assert!(matches!(&undone[..], [Event::Undone { pieces, score: 0, .. }] if *pieces == start));
    assert_eq!(play(&mut game, "0,3-1,3"), first);
    assert_eq!(game.played(), ["0,3-1,3", "undo", "0,3-1,3"].map(spelt));
}

#[test]
fn any_mix_of_moves_and_undos_matches_a_stack_of_positions() {
    let (mut game, mut dice) = (zen(1, 5, 5), Dice::new(1));
    let mut earlier: Vec<Swap> = Vec::new();
    // Long stretches each way cross the checkpoints that history keeps.
    for undos_in_ten in [1, 8, 2, 5, 9, 10] {
        for _ in 0..750 {
            assert_eq!(game.position().can_undo(), !earlier.is_empty());
            if dice.below(10) >= undos_in_ten {
                earlier.push(game.position().clone());
                game.apply(dice.pick(&game.position().legal_moves())).expect("legal");
            } else if let Some(position) = earlier.pop() {
                game.apply(Move::Undo).expect("legal");
                assert_eq!(*game.position(), position);
            }
        }
    }
    assert_eq!(game.position().moves_used(), 0);
}

#[test]
fn folding_changes_no_event_and_keeps_undo_and_the_file_true() {
    let refill: Vec<usize> = (0..30_000).map(|n| 1 + n % 7).collect();
    let mut game =
        game("? ? ? ? / ? ? # ? / ? ? ? ? / ? ? ? ?", &format!("kinds = 7\nrefill = {refill:?}"));
    game.set_elapsed_ms(5);
    let (mut unfolded, mut dice) = (game.position().clone(), Dice::new(2));
    for _ in 0..5_010 {
        let played = dice.pick(&unfolded.legal_moves());
        assert_eq!(game.apply(played), unfolded.apply(played));
    }
    assert_eq!((game.played().len(), game.position().moves_used()), (209, 5_010));

    let reread = read(written(&game));
    assert_eq!((&reread, reread.elapsed_ms()), (&game, 5));
    assert_eq!((board(&reread), reread.position().score()), (board(&game), unfolded.score()));

    for _ in 0..209 {
        game.apply(Move::Undo).expect("a move that the fold kept");
    }
    assert!(!game.position().can_undo());
    assert_eq!(game.apply(Move::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_zen_game_read_at_the_move_limit_plays_on() {
    let level = game("1 2 3 / 4 5 6 / 7 8 1", "free_moves = true").level().clone();
    let moves = [spelt("0,0-0,1"), Move::Undo].into_iter().flat_map(|m| vec![m; MOVE_LIMIT / 2]);
    let mut game = read(written(&Game::replay(level, moves).expect("legal moves")));
    assert_eq!(game.played().len(), MOVE_LIMIT);
    play(&mut game, "1,1-1,2");
    assert_eq!(game.played(), [spelt("1,1-1,2")]);
}
