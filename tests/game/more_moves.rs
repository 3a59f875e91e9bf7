//! The offer of five more moves in a lost level of Swap.

use tercet::assets::Sfx;
use tercet::platform::native::Headless;
use tercet::rules::Status;
use tercet::save::GameName;
use tercet::screen::Standing;

use crate::saving::resume;
use crate::sharing::pasted;
use crate::support::{Player, ms, play, record, saved};
use crate::swap_screen::{assert_view_matches_rules, make, play_hint, played, settle, swap};

/// Its one move can clear only half of the hearts that it wants, but earns the score of three stars.
const LEVEL: &str = "format = 2
game = 'swap'
move_limit = 1
stars = [1, 2, 3]
goals = { kind1 = 6 }
refill = [2, 3, 4]
board = '''
1 1 2 1 5
3 4 5 3 4
4 5 3 4 5
1 1 2 1 3
'''
";
const FIRST: &str = "0,3-0,2";
const SECOND: &str = "3,3-3,2";

pub fn decline(game: &mut Headless) {
    game.wait_for("more-moves");
    game.press("No thanks");
    game.wait_for("failed");
}

fn offered(level: &str) -> Headless {
    let mut game = play(level);
    make(&mut game, FIRST);
    game.wait_for("more-moves");
    game
}

fn accept(game: &mut Headless) {
    game.press("Five more moves");
    game.wait_for("swap");
}

/// The games and the wins in the statistics, and how many games are unfinished.
fn counts(game: &mut Headless) -> (u64, u64, usize) {
    let profile = saved(game);
    let totals = profile.progress(GameName::Swap).log.totals();
    (totals.games, totals.wins, profile.unfinished(None).len())
}

#[test]
fn five_more_moves_are_counted_up_and_their_win_earns_one_star_and_no_record() {
    let mut game = offered(LEVEL);
    assert!(game.words().contains("only one star"));
    accept(&mut game);
    let mut shown = Vec::new();
    while swap(&game).is_moving() {
        shown.extend(swap(&game).moves_shown());
        game.run(Headless::FRAME);
    }
    shown.dedup();
    assert_eq!(shown, [1, 2, 3, 4, 5]);
    assert!(game.heard().contains(&Sfx::MoreMoves));
    make(&mut game, SECOND);
    let outcome = game.outcome();
    assert_eq!((outcome.score.stars, outcome.standing), (1, Standing::Assisted));
    assert!(game.words().contains("after five more moves"), "{}", game.words());
    assert_eq!(counts(&mut game), (1, 1, 0));
}

#[test]
fn declining_ends_the_game_and_a_second_loss_brings_no_offer() {
    let mut game = offered(LEVEL);
    decline(&mut game);
    assert_eq!(counts(&mut game), (1, 0, 0));

    let mut game = offered(&LEVEL.replace("kind1 = 6", "kind1 = 900"));
    accept(&mut game);
    settle(&mut game);
    (0..5).for_each(|_| play_hint(&mut game));
    game.wait_for("failed");
    assert_eq!(counts(&mut game), (1, 0, 0));
}

#[test]
fn a_game_closed_at_the_offer_comes_back_to_it_and_counts_once() {
    let mut first = offered(LEVEL);
    let mut game = resume(&mut first, "Continue Swap", "more-moves");
    assert_eq!(counts(&mut game), (1, 0, 1));
    let mut declined = resume(&mut game, "Continue Swap", "swap");
    decline(&mut declined);
    assert_eq!(counts(&mut declined), (1, 0, 0));

    accept(&mut game);
    settle(&mut game);
    assert!(swap(&game).is_ready());
    let mut game = resume(&mut game, "Continue Swap", "swap");
    settle(&mut game);
    assert_eq!(swap(&game).moves_shown(), Some(5));
    make(&mut game, SECOND);
    assert_eq!((game.outcome().score.stars, counts(&mut game)), (1, (1, 1, 0)));
}

#[test]
fn a_replay_shows_the_loss_and_then_the_five_moves() {
    let lost_and_won = format!("{LEVEL}played = ['{FIRST}', 'more-moves', '{SECOND}']");
    let mut friend = pasted(&record(&lost_and_won).to_code());
    friend.wait_for("replay");
    let mut heard = Vec::new();
    while swap(&friend).game().status() != Status::Won {
        friend.run(ms(100));
        heard.extend(friend.heard());
    }
    heard.retain(|effect| [Sfx::TimeUp, Sfx::MoreMoves].contains(effect));
    assert_eq!((heard, played(&friend).len()), (vec![Sfx::TimeUp, Sfx::MoreMoves], 3));
    settle(&mut friend);
    assert_view_matches_rules(&friend);
}

#[test]
fn a_level_with_no_refill_makes_no_offer() {
    let mut game = play(&LEVEL.replace("[2, 3, 4]", "'none'"));
    make(&mut game, FIRST);
    game.wait_for("failed");
    assert_eq!(counts(&mut game), (1, 0, 0));
}
