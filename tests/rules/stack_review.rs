//! The review of Stack, which judges by the faces that showed.

use tercet::rules::review::{Mistake, Reason, Report};
use tercet::rules::stack::{Bot, Event, Job, Level, Move, Stack, Tile, TileId, coach};
use tercet::rules::{Game, Mode, Status};

use crate::stack_solver::can_be_won;
use crate::stack_support::*;

fn review(game: &Game<Stack>) -> Report<Move> {
    coach::review(game).finish()
}

fn spelt(mistake: &Mistake<Move>) -> String {
    let better: Vec<_> = mistake.better.iter().map(Move::to_string).collect();
    format!("{}: {} for {}", mistake.keep, better.join(" "), mistake.played)
}

fn game_of(level: &Level, picks: &[TileId]) -> Game<Stack> {
    Game::replay(level.clone(), picks.iter().copied().map(Move::Pick)).expect("legal picks")
}

fn up_to(game: &Game<Stack>, keep: usize) -> Game<Stack> {
    Game::replay(game.level().clone(), game.played()[..keep].iter().cloned()).expect("legal moves")
}

fn room(game: &Game<Stack>) -> usize {
    game.level().tray() - game.position().tray().len()
}

/// Plays `line` on from `before`, and checks all that `reason` says of it.
pub fn assert_true(reason: Reason, before: &Game<Stack>, line: &[Move]) {
    let mut game = before.clone();
    let events: Vec<_> =
        line.iter().flat_map(|pick| game.apply(pick.clone()).expect("a legal line")).collect();
    let cleared =
        |event: &Event| if let Event::Cleared { kind, .. } = *event { Some(kind) } else { None };
    let kinds: Vec<_> = events.iter().filter_map(cleared).collect();
    assert_ne!(game.status(), Status::Lost);
    match reason {
        Reason::Triple { kind, picks, room: slots, .. } => {
            assert_eq!((kinds, picks, slots), (vec![kind], line.len(), room(before)));
        }
        Reason::Triples { kind, triples, picks, room: slots, .. } => {
            assert_eq!(
                (kinds[0], kinds.len(), line.len(), room(&game)),
                (kind, triples, picks, slots)
            );
        }
        Reason::Pair { kind, .. } => {
            let held = game.position().tray().iter().map(|&tile| game.position().kind(tile));
            assert_eq!((line.len(), held.filter(|&it| it == Some(kind)).count()), (1, 2));
        }
        Reason::OnlyWin => assert_eq!(game.status(), Status::Won),
        other => panic!("{other:?} is no reason in Stack"),
    }
}

/// Whether no part of the tile's face shows.
fn is_hidden(position: &Stack, tile: TileId) -> bool {
    let tiles = position.level().tiles();
    let own = tiles[tile.index()];
    let above = position.board().map(|it| tiles[it.index()]).filter(|it| it.layer() > own.layer());
    let above: Vec<_> = above.map(|it| (i32::from(it.x()), i32::from(it.y()))).collect();
    let is_covered = |square: i32| {
        let (x, y) = (i32::from(own.x()) + square % 8, i32::from(own.y()) + square / 8);
        above.iter().any(|(left, top)| (0..8).contains(&(x - left)) && (0..8).contains(&(y - top)))
    };
    position.is_covered(tile) && (!position.is_face_up(tile) || (0..64).all(is_covered))
}

/// The game on a level whose faces that never showed are others, in other numbers too.
fn with_other_hidden_faces(game: &Game<Stack>, dice: &mut Dice) -> Game<Stack> {
    let (level, end) = (game.level(), game.position());
    let mut hidden: Vec<_> = end.board().filter(|&tile| is_hidden(end, tile)).collect();
    let mut faces: Vec<_> = hidden.iter().map(|&tile| end.kind(tile).expect("a tile")).collect();
    faces.sort_unstable();
    for triple in faces.chunks_exact_mut(3).filter(|it| it[0] == it[2]) {
        triple.fill(kind(1 + dice.below(18) as u8));
    }
    hidden.sort_by_cached_key(|_| dice.below(1 << 30));
    let mut tiles = level.tiles().to_vec();
    for (tile, face) in hidden.into_iter().zip(faces) {
        let old = tiles[tile.index()];
        tiles[tile.index()] = Tile::new(old.x(), old.y(), old.layer(), face);
    }
    let twin = Level::new(tiles).expect("a level").with_tray(level.tray()).expect("a tray");
    let twin = twin.with_face_down(level.face_down().to_vec()).expect("tiles of the level");
    Game::replay(twin, game.played().iter().cloned()).expect("the same moves")
}

fn casual_games() -> impl Iterator<Item = Game<Stack>> {
    let deals = [Mode::Normal, Mode::Hard, Mode::Expert].map(|mode| deal(&options(mode, 3)).level);
    (0..12).map(move |seed| {
        let level = &deals[seed as usize % 3];
        game_of(level, &Bot::Casual.play(level, &[], seed))
    })
}

#[test]
fn faces_that_were_never_seen_do_not_change_the_review() {
    let mut compared = 0;
    for (seed, game) in (0..).zip(casual_games().filter(|it| it.status() == Status::Lost)) {
        let (twin, report) = (with_other_hidden_faces(&game, &mut Dice::new(seed)), review(&game));
        assert_eq!(sliced(coach::review(&twin), 50), report, "seed {seed}");
        compared +=
            usize::from(twin.level().tiles() != game.level().tiles()) * report.mistakes.len();
    }
    assert!(compared >= 10, "{compared}");
}

#[test]
fn better_lines_are_in_sight_and_win_more_often_than_the_picks_played() {
    let (mut wins, mut early) = ([0; 2], 0);
    for game in casual_games() {
        for mistake in review(&game).mistakes {
            let (before, level) = (up_to(&game, mistake.keep), game.level());
            assert_true(mistake.reason, &before, &mistake.better);
            early += usize::from(mistake.keep + 2 < game.played().len());
            let tile =
                |pick: &Move| if let Move::Pick(tile) = *pick { tile } else { panic!("a tool") };
            assert!(mistake.better.iter().all(|pick| !is_hidden(before.position(), tile(pick))));
            for (wins, line) in wins.iter_mut().zip([vec![mistake.played], mistake.better]) {
                let opening: Vec<_> = before.played().iter().chain(&line).map(tile).collect();
                let games = (0..20).map(|seed| Bot::Casual.play(level, &opening, seed));
                *wins += games.filter(|picks| picks.len() == level.tiles().len()).count();
            }
        }
    }
    assert!(
        wins[1] > 2 * wins[0] && early >= 3,
        "{wins:?} wins, {early} before the last two picks"
    );
}

#[test]
fn sound_play_is_left_alone() {
    for mode in [Mode::Easy, Mode::Normal, Mode::Hard] {
        let level = deal(&options(mode, 3)).level;
        let report = review(&game_of(&level, &Bot::Skilled.play(&level, &[], 0)));
        assert_eq!((report.mistakes, report.unlucky), (vec![], false), "{mode}");
    }
}

#[test]
fn every_reason_is_true_in_any_game_with_any_tools() {
    let mut found = [0; 2];
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let mut game = after(&dice.level(6).with_open(seed % 4 == 0), "");
        while game.status() == Status::Playing {
            game.apply(dice.legal_move(game.position()).unwrap()).unwrap();
        }
        let report = review(&game);
        assert_eq!(report.graph.len(), game.played().len() + 1);
        assert!(report.mistakes.len() <= 3 && report.mistakes.is_sorted_by_key(|it| it.keep));
        assert!(!report.unlucky || !game.level().is_open() && report.mistakes.is_empty());
        for mistake in report.mistakes {
            let before = up_to(&game, mistake.keep);
            assert_eq!(game.played()[mistake.keep], mistake.played, "seed {seed}");
            assert_eq!(report.graph[mistake.keep], room(&before) as u64, "seed {seed}");
            assert_true(mistake.reason, &before, &mistake.better);
            let is_proved = mistake.reason == Reason::OnlyWin;
            assert!(!is_proved || !can_be_won(up_to(&game, mistake.keep + 1).position()));
            assert!(is_proved || !game.level().is_open(), "seed {seed}");
            found[usize::from(is_proved)] += 1;
        }
    }
    assert!(found.iter().all(|&count| count > 20), "{found:?}");
}

/// Two free tiles of kind 1 and a third under half of tile 3. Tiles 4 to 6 are free too, and each
/// hides all the rest of its kind.
fn three_within_four() -> Level {
    let mut tiles = vec![[0, 0, 9, 1], [8, 0, 9, 1], [16, 0, 8, 1], [20, 0, 9, 2]];
    tiles.extend([[32, 0, 9, 3], [40, 0, 9, 4], [48, 0, 9, 5]]);
    tiles.extend(
        [2, 2, 3, 3, 4, 4, 5, 5].into_iter().zip(0..).map(|(kind, layer)| [0, 0, layer, kind]),
    );
    level(&tiles).with_tray(5).expect("a tray")
}

#[test]
fn it_names_the_pick_that_put_a_triple_out_of_reach() {
    let game = after(&three_within_four(), "4 5 6 3 1");
    let report = review(&game);
    let last = report.mistakes.last().unwrap();
    assert_eq!((spelt(last).as_str(), last.is_clear), ("1: 0 1 3 2 for 5", true));
    assert!(matches!(last.reason, Reason::Triple { picks: 4, room: 4, .. }));
    assert_eq!((report.unlucky, report.graph), (false, vec![5, 4, 3, 2, 1, 0]));
}

#[test]
fn a_pick_that_was_undone_is_not_blamed() {
    let report = review(&after(&three_within_four(), "4 5 undo 0 1 3 2"));
    assert_eq!(report.mistakes, []);
}

#[test]
fn a_loss_with_nothing_better_in_sight_is_bad_luck_unless_every_face_could_be_seen() {
    // Two piles, of which only the left one leads anywhere.
    let left = [[0, 0, 2, 1], [0, 0, 1, 1], [0, 0, 0, 1]];
    let right =
        [2, 3, 2, 3, 2, 3].into_iter().zip((0..6).rev()).map(|(kind, layer)| [8, 0, layer, kind]);
    let level = level(&left.into_iter().chain(right).collect::<Vec<_>>()).with_tray(5).unwrap();
    let unseen = review(&after(&level, "3 4 5 0 1"));
    assert!(unseen.unlucky && unseen.mistakes.is_empty(), "{unseen:?}");
    let open = review(&after(&level.with_open(true), "3 4 5 0 1"));
    assert_eq!((open.unlucky, open.mistakes[0].keep), (false, 3));
    assert_eq!(open.mistakes[0].reason, Reason::OnlyWin);
}
