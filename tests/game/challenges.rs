//! A challenge from one player to another, and back.

use tercet::games::GameView;
use tercet::modes::journey::JourneyLevel;
use tercet::platform::native::Headless;
use tercet::rules::daily::{self, Date};
use tercet::rules::invitation::{Invitation, LevelName};
use tercet::rules::swap::{Move, Swap};
use tercet::rules::{Game, Record, Status};
use tercet::save::{DailyClimb, GameName, Origin};
use tercet::screen::Route;
use tercet::ui::Input;

use crate::commands::tercet;
use crate::posting::SITE;
use crate::sharing::{copied, pasted};
use crate::stack_screen::{LOSING, settle, stack, tap, win};
use crate::support::{Player, ROW, launch, ms, play, record, relaunch, saved};
use crate::swap_screen::{self, play_hint, swap};

const WINNING: [u16; 15] = [0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11, 12, 13, 14];
/// The date of a headless game's clock.
const TODAY: Date = Date::new(2027, 1, 15).unwrap();

/// A challenge on the row of tiles, which the sender won in a minute with one undo.
fn row_challenge() -> String {
    let picks = WINNING.map(|tile| format!("'{tile}'")).join(", ");
    let game = record(&format!("{ROW}elapsed_ms = 60000\nplayed = ['3', 'undo', {picks}]"));
    Invitation::to_beat(&game, None).unwrap().to_code()
}

fn accepted(text: &str, screen: &str) -> Headless {
    let mut friend = pasted(text);
    friend.wait_for("challenge");
    friend.press("Accept");
    friend.wait_for(screen);
    friend.run(ms(1500));
    friend
}

fn hinted(mut game: Game<Swap>) -> Game<Swap> {
    while game.status() == Status::Playing {
        game.apply(game.position().hint().unwrap()).unwrap();
    }
    game
}

#[track_caller]
fn assert_says(game: &mut Headless, parts: &[&str]) {
    let words = game.words();
    assert!(parts.iter().all(|part| words.contains(part)), "{words}");
}

#[test]
fn a_challenge_goes_to_a_friend_and_back() {
    let mut sender = play(ROW);
    sender.app.set_site(SITE.to_owned());
    tap(&mut sender, &[0, 4, 8, 1, 2, 3, 5, 6, 7, 12]);
    sender.wait_for("lost");
    let senders = sender.app.game().unwrap();
    sender.press("Share");
    sender.press("Challenge a friend");

    let mut friend = pasted(&format!("小明：{}，来啊", copied(&mut sender, "Copy message")));
    friend.wait_for("challenge");
    assert_says(&mut friend, &["To beat: 0 of 3 stars, Tiles: 3/15", "Moves: 10", "friend’s word"]);
    friend.press("Accept");
    friend.wait_for("stack-challenge");
    assert_eq!(friend.app.game().unwrap().move_count(), 0);
    settle(&mut friend);
    tap(&mut friend, &WINNING);
    friend.wait_for("versus");
    let results = ["You win!", "You: 3 of 3 stars, Tiles: 15/15", "Friend: 0 of 3 stars"];
    assert_says(&mut friend, &results);

    friend.press("Friend’s replay");
    friend.wait_for("replay");
    assert_eq!(friend.app.game().unwrap(), senders);
    friend.press("Close");
    friend.wait_for("versus");
    assert_says(&mut friend, &results);

    friend.press("Send back");
    sender.app.open("", copied(&mut friend, "Copy message").as_bytes());
    sender.wait_for("challenge");
    assert_says(&mut sender, &["To beat: 3 of 3 stars, Tiles: 15/15", "Tools: 0, Try: 1"]);
}

#[test]
fn in_stack_the_ghost_follows_the_clock_and_a_challenge_survives_a_kill() {
    let mut friend = accepted(&row_challenge(), "stack-challenge");
    assert_says(&mut friend, &["at this point: 0/15. At the end: 15/15"]);
    tap(&mut friend, &[0]);
    friend.run(ms(29_000));
    // Half the time is 8 of the 17 moves, of which six are the picks of two triples.
    assert_says(&mut friend, &["at this point: 6/15"]);

    let (mut continued, mut reopened) = (relaunch(&mut friend), relaunch(&mut friend));
    continued.press("Continue Stack");
    reopened.app.open("", row_challenge().as_bytes());
    for mut friend in [continued, reopened] {
        friend.wait_for("stack-challenge");
        assert_says(&mut friend, &["at this point: 6/15"]);
        settle(&mut friend);
        tap(&mut friend, &WINNING[1..]);
        friend.wait_for("versus");
        assert_says(&mut friend, &["You win!", "Friend: 2 of 3 stars", "Time: 1:00", "Tools: 1"]);
    }
}

#[test]
fn a_loss_stands_before_the_friends_win_is_seen_and_seeing_it_counts_as_show_me() {
    let mut friend = accepted(&row_challenge(), "stack-challenge");
    tap(&mut friend, &LOSING);
    friend.wait_for("lost");
    friend.press("Both results");
    friend.wait_for("versus");
    assert!(saved(&mut friend).latest_game().is_none(), "it can no longer be rescued");
    assert_says(&mut friend, &["Friend wins"]);
    friend.press("Friend’s replay");
    friend.wait_for("replay");
    friend.app.input(Input::Back);
    friend.wait_for("versus");
    friend.press("Try again");
    friend.wait_for("stack-challenge");
    settle(&mut friend);
    assert!(stack(&friend).game().played().is_empty());
    tap(&mut friend, &WINNING);
    friend.wait_for("versus");
    assert_says(&mut friend, &["You: 2 of 3 stars", "Try: 2, Help: Show me"]);

    friend.press("Send back");
    let mut sender = pasted(&copied(&mut friend, "Copy message"));
    sender.wait_for("challenge");
    assert_says(&mut sender, &["To beat: 2 of 3 stars", "Try: 2, Help: Show me"]);
}

#[test]
fn a_challenge_on_a_daily_counts_as_that_daily_and_its_ghost_goes_move_by_move() {
    let senders = hinted(Game::new(daily::swap(TODAY).deal().unwrap()));
    let score = senders.position().score();
    let challenge = Invitation::to_beat(&Record::Swap(senders), Some(LevelName::SwapDaily(TODAY)));
    let mut friend = accepted(&challenge.unwrap().to_code(), "swap-challenge");
    for _ in 0..2 {
        play_hint(&mut friend);
        swap_screen::settle(&mut friend);
        assert!(swap(&friend).has_shown_moves());
        let own = swap(&friend).game().position().score();
        assert_says(&mut friend, &[&format!("at this point: {own}. At the end: {score}")]);
    }
    while friend.screen() == "swap-challenge" && swap(&friend).game().status() == Status::Playing {
        play_hint(&mut friend);
    }
    friend.wait_for("versus");
    assert_says(&mut friend, &["A tie!", "Daily streak: 1 day"]);
    let result = saved(&mut friend).progress(GameName::Swap).daily.on(TODAY).unwrap();
    assert_eq!((result.figure, result.on_time), (score, true));
}

#[test]
fn a_challenge_on_the_daily_climb_counts_as_a_try_at_it() {
    let opener = Origin::DailyClimb(DailyClimb { date: TODAY, stage: daily::Stage::Opener });
    let mut sender = launch(Route::deal(GameName::Stack, opener));
    sender.wait_for("stack");
    settle(&mut sender);
    win(&mut sender);
    sender.outcome();
    sender.press("Share");
    sender.press("Challenge a friend");
    let mut friend = accepted(&copied(&mut sender, "Copy message"), "stack-challenge");
    settle(&mut friend);
    win(&mut friend);
    friend.wait_for("versus");
    assert!(saved(&mut friend).daily_climbs.on(TODAY).at_tower);
}

#[test]
fn a_retried_journey_level_brings_the_senders_refills_to_every_try() {
    let level = JourneyLevel::nearest(GameName::Swap, 5);
    let mut sender = launch(Route::Home);
    sender.app.go_to(Route::deal(GameName::Swap, level.origin()));
    sender.wait_for("swap");
    let written = swap(&sender).game().level().clone();
    swap_screen::settle(&mut sender);
    play_hint(&mut sender);
    sender.press("Pause");
    sender.press("Restart");
    sender.wait_for("swap");
    let senders = hinted(swap(&sender).game().clone());
    // The link leaves out the solution that proved the retry.
    let start = senders.level().reseeded(senders.level().seed());
    assert_ne!(start.seed(), written.seed());

    let name = LevelName::SwapJourney(level.name().unwrap().to_owned());
    let code = Invitation::to_beat(&Record::Swap(senders), Some(name)).unwrap().to_code();
    let mut friend = accepted(&code, "swap-challenge");
    for _ in 0..2 {
        assert_eq!(*swap(&friend).game().level(), start);
        swap_screen::settle(&mut friend);
        play_hint(&mut friend);
        friend.press("Pause");
        friend.press("Restart");
        friend.wait_for("swap-challenge");
    }
    assert_eq!(level.tries(&saved(&mut friend)), 0, "the friend has not reached it");
}

#[test]
fn five_more_moves_show_in_a_result_and_declining_them_ends_the_challenge() {
    let terms = "format = 2\ngame = 'swap'\nmove_limit = 1\ngoals = { kind1 = 900 }";
    let level = record(&format!("{terms}\nboard = '''\n{}'''", "??????\n".repeat(6)));
    let Record::Swap(start) = level else { panic!("a level of Swap") };
    let mut senders = hinted(start);
    senders.apply(Move::MoreMoves).unwrap();
    let code = Invitation::to_beat(&Record::Swap(hinted(senders)), None).unwrap().to_code();
    let mut friend = pasted(&code);
    friend.wait_for("challenge");
    assert_says(&mut friend, &["Moves: 6 (+5)"]);
    friend.press("Accept");
    friend.wait_for("swap-challenge");
    swap_screen::settle(&mut friend);
    play_hint(&mut friend);
    friend.wait_for("more-moves");
    friend.press("No thanks");
    friend.wait_for("versus");
    assert_says(&mut friend, &["Moves: 1,", "Moves: 6 (+5)"]);
}

#[test]
fn a_challenge_on_a_level_that_has_changed_opens_the_level_alone() {
    let other = Record::Swap(hinted(Game::new(daily::swap(Date::MIN).deal().unwrap())));
    let challenge = Invitation::to_beat(&other, Some(LevelName::SwapDaily(TODAY))).unwrap();
    let mut friend = pasted(&challenge.to_code());
    friend.wait_for("swap");
    assert!(friend.was_told("has changed"));
    swap_screen::settle(&mut friend);
    play_hint(&mut friend);
    assert_eq!(saved(&mut friend).latest_game().unwrap().1.origin, Origin::Daily(TODAY));
}

#[test]
fn a_link_that_cannot_be_opened_says_why_in_the_game_and_in_a_terminal() {
    let sentence = format!("敢不敢来比一局：{SITE}#code={}。", row_challenge());
    let cut = &sentence[..sentence.len() - 9];
    let unknown = Invitation::to(LevelName::StackJourney("not-yet-written".into())).to_code();
    for (text, cause) in [(cut, "cut short"), (&unknown, "newer release")] {
        let friend = pasted(text);
        assert!(friend.was_told(cause) && friend.screen() == "home", "{cause}");
    }

    let folder = tempfile::tempdir().unwrap();
    for (command, text, cause) in [
        ("play", cut, "cut short"),
        // It gets as far as the window, for which the tests have no display.
        ("play", &sentence, "no window could be opened"),
        ("solve", &sentence, "tercet play"),
    ] {
        let output = tercet(command).arg(text).arg("--data-dir").arg(folder.path()).output();
        let said = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(said.contains(cause), "{command}: {said}");
    }
}
