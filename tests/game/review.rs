//! The review screen, the reasons of hints, Swap's Show me and the next star.

use tercet::games::GameView;
use tercet::games::stack::StackView;
use tercet::games::swap::SwapView;
use tercet::platform::native::Headless;
use tercet::play::review::ReviewScreen;
use tercet::rules::stack::TileId;
use tercet::save::{GameName, Help};
use tercet::screen::Standing;
use tercet::ui::{Direction, Input, Role, Shortcut};

use crate::commands::{assert_refused, object, run, text};
use crate::reader::{Listener, listening};
use crate::stack_screen::{self, stack, tap};
use crate::support::{Player, ms, play, saved};
use crate::swap_screen::{self, make, swap};

/// The third carrot, tile 2, lies half under tile 3. All else but tiles 4 to 6 is under tile 0.
const CARROTS: &str = "format = 1\ngame = 'stack'\ntray = 5\ntiles = [
    [0, 0, 9, 1], [8, 0, 9, 1], [16, 0, 8, 1], [20, 0, 9, 2], [32, 0, 9, 3], [40, 0, 9, 4], [48, 0, 9, 5],
    [0, 0, 7, 2], [0, 0, 6, 2], [0, 0, 5, 3], [0, 0, 4, 3], [0, 0, 3, 4], [0, 0, 2, 4], [0, 0, 1, 5], [0, 0, 0, 5],
]\n";
const MISSES_THE_CARROTS: [u16; 5] = [4, 5, 6, 3, 1];
const THREE_CARROTS: &str = "Three carrots were within four picks, and you had four slots.";

/// Swapping 0,2 and 1,2 makes five in the top row.
const FIVE: &str = "format = 1\ngame = 'swap'\nkinds = 6\nboard = '''
1 1 2 1 1\n3 4 1 3 4\n4 3 5 4 3\n5 2 5 3 2\n3 5 2 4 5\n2 5 3 2 4'''\n";
const MISSES_THE_FIVE: &str = "3,0-3,1";

fn review<V: GameView>(game: &Headless) -> &ReviewScreen<V> {
    game.front().unwrap()
}

fn settle<V: GameView>(game: &mut Headless) {
    game.wait_for(V::REVIEW_NAME);
    while !review::<V>(game).is_at_rest() {
        game.run(Headless::FRAME);
    }
}

/// From Tray full, by way of the last lesson with every face known, back to play.
pub fn play_on_with_hindsight(game: &mut Headless) {
    game.press("Where did it go wrong?");
    for button in ["Hidden tiles", "Play on from here"] {
        settle::<StackView>(game);
        game.press(button);
    }
    game.wait_for("stack");
    stack_screen::settle(game);
}

fn reviewing_carrots() -> Headless {
    let mut game = play(CARROTS);
    tap(&mut game, &MISSES_THE_CARROTS);
    game.wait_for("lost");
    game.press("Where did it go wrong?");
    settle::<StackView>(&mut game);
    game
}

fn shown(game: &Headless) -> String {
    let moves = review::<StackView>(game).game().played().iter();
    moves.map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn numbered(view: &StackView) -> Vec<(usize, usize)> {
    view.steps().into_iter().map(|(number, tile)| (number, tile.index())).collect()
}

#[test]
fn a_turning_point_shows_its_better_line_in_numbers_and_words_and_becomes_a_puzzle() {
    let mut game = reviewing_carrots();
    let view = review::<StackView>(&game).view();
    assert_eq!((shown(&game).as_str(), view.marks().1), ("4", Some(TileId::new(5))));
    assert_eq!(numbered(view), [(1, 0), (2, 1), (3, 3), (4, 2)]);
    let words = game.words();
    let steps = "Steps: 1 Carrot, 2 Carrot, 3 Lantern, 4 Carrot, You played: Bamboo";
    assert!(
        [THREE_CARROTS, steps, "Saved as a puzzle"].iter().all(|it| words.contains(it)),
        "{words}"
    );
    assert_eq!(saved(&mut game).progress(GameName::Stack).puzzles.missed.iter().count(), 1);

    game.press("Watch the better line");
    settle::<StackView>(&mut game);
    assert_eq!(shown(&game), "4 0 1 3 2");
    game.press("Previous move");
    assert_eq!(numbered(review::<StackView>(&game).view()), [(4, 2)]);
}

#[test]
fn playing_on_keeps_the_steps_while_they_are_followed_and_costs_a_star() {
    let mut game = reviewing_carrots();
    game.press("Play on from here");
    game.wait_for("stack");
    stack_screen::settle(&mut game);
    tap(&mut game, &[0, 1]);
    assert_eq!(numbered(&stack(&game)), [(3, 3), (4, 2)]);
    tap(&mut game, &[3, 2, 7, 8, 9]);
    assert_eq!(numbered(&stack(&game)), []);
    tap(&mut game, &[10, 11, 12, 5, 13, 14, 6]);
    let outcome = game.outcome();
    assert_eq!((outcome.score.stars, outcome.standing), (2, Standing::Assisted));
    let totals = saved(&mut game).progress(GameName::Stack).log.totals();
    assert_eq!((totals.games, totals.wins), (1, 1));
}

#[test]
fn the_graph_scrubs_by_touch_by_arrows_and_by_a_screen_reader() {
    let mut game = listening(reviewing_carrots());
    let nodes = game.read().outline.nodes;
    let graph = nodes.iter().find(|node| matches!(node.role, Role::Slider(_))).unwrap();
    assert_eq!(graph.spoken(), "Move 2 of 5, Free slots in the tray: 4");
    game.wait_for_entrance();
    game.drag(graph.rect.centre(), graph.rect.at(0.99, 0.5));
    assert_eq!(shown(&game), "4 5 6 3 1");
    game.press("Play on from here");
    assert!(game.was_told("Choose an earlier move"));
    game.app.input(Input::Nudge(graph.key, Direction::Left));
    assert_eq!(shown(&game), "4 5 6 3");
    game.app.input(Input::Set(graph.key, 0));
    assert!(shown(&game).is_empty() && !game.words().contains(THREE_CARROTS));

    // The replay stops where the game turned.
    game.press("Watch the game");
    settle::<StackView>(&mut game);
    assert!(shown(&game) == "4" && game.words().contains(THREE_CARROTS));
}

#[test]
fn closing_the_review_leads_back_to_the_loss_as_it_was() {
    let mut game = reviewing_carrots();
    game.press("Hidden tiles");
    settle::<StackView>(&mut game);
    assert!(game.words().contains("With tiles you could not see"));
    game.app.input(Input::Back);
    game.wait_for("lost");
    game.press("Undo");
    assert_eq!(stack_screen::played(&game), ["4", "5", "6", "3", "1", "undo"]);
    assert!(saved(&mut game).latest_game().unwrap().1.assisted);
}

#[test]
fn a_finished_game_of_swap_keeps_its_result_and_playing_on_sets_no_record() {
    let mut game = play(&format!("{FIVE}move_limit = 2\nstars = [1, 2, 900]"));
    make(&mut game, MISSES_THE_FIVE);
    swap_screen::settle(&mut game);
    let last = swap(&game).game().position().legal_moves().pop().unwrap();
    make(&mut game, &last.to_string());
    let first = game.outcome();
    assert!(first.score.stars == 2 && game.words().contains("Next star at 900"));
    for way_out in ["Close", "Play on from here"] {
        assert_eq!(game.outcome(), first);
        game.press("Review");
        settle::<SwapView>(&mut game);
        let words = game.words();
        assert!(
            words.contains("This swap makes five in a line") && !words.contains("Hidden"),
            "{words}"
        );
        assert!(words.contains("Better: swap row 1, column 3 with row 2, column 3"), "{words}");
        game.press(way_out);
    }
    game.wait_for("swap");
    game.run(ms(2000));
    assert_eq!(swap(&game).taught(), "0,2-1,2".parse().ok());
    for _ in 0..2 {
        swap_screen::play_hint(&mut game);
        swap_screen::settle(&mut game);
    }
    let second = game.outcome();
    assert_eq!((second.score.stars, second.score.help), (1, Help::Coach));
    assert_eq!(second.standing, Standing::Assisted);
}

#[test]
fn a_failed_level_of_swap_offers_a_review_and_show_me() {
    let mut game = play(&format!("{FIVE}move_limit = 1\ngoals = {{ kind1 = 5 }}"));
    make(&mut game, MISSES_THE_FIVE);
    crate::more_moves::decline(&mut game);
    game.press("Where did it go wrong?");
    settle::<SwapView>(&mut game);
    assert!(game.words().contains("This move meets the last goal"));
    game.press("Close");
    game.wait_for("failed");
    game.press("Show me");
    game.wait_for("show-me");
    game.run(ms(2500));
    assert_eq!(swap_screen::played(&game), ["0,2-1,2"]);
}

#[test]
fn hints_give_their_reasons() {
    let mut game = play(CARROTS);
    game.press("Hint");
    stack_screen::settle(&mut game);
    assert!(game.was_told("Three carrots are within four picks, and you have five slots."));
    assert_eq!(numbered(&stack(&game)).len(), 4);

    let mut game = play(&format!("{FIVE}move_limit = 9"));
    game.press("Hint");
    assert!(game.was_told("This swap makes five in a line") && swap(&game).hinted().is_some());
    assert!(game.words().contains("Next star at 73"));

    let mut game = play(&format!("{FIVE}move_limit = 1\nrefill = 'none'\ngoals = {{ kind1 = 5 }}"));
    game.app.input(Input::Shortcut(Shortcut::Hint));
    game.run(ms(1000));
    assert!(game.was_told("leads to a win") && swap(&game).taught() == "0,2-1,2".parse().ok());
}

#[test]
fn the_command_reviews_both_games() {
    let lost = format!("{CARROTS}played = {MISSES_THE_CARROTS:?}");
    let answer = object("review -", &lost);
    let expected = serde_json::json!([
        { "move": 2, "played": "5", "better": ["0", "1", "3", "2"], "reason": THREE_CARROTS },
    ]);
    assert_eq!((&answer["mistakes"], &answer["unlucky"]), (&expected, &false.into()));
    assert!(text("review -", &lost).starts_with("move 2: played 5, better 0 1 3 2\n"));

    let unlucky = format!("{FIVE}move_limit = 1\ngoals = {{ kind1 = 30 }}\nplayed = ['0,2-1,2']");
    assert_eq!(object("review -", &unlucky)["unlucky"], true);
    assert!(text("review -", &unlucky).contains("bad luck"));
    assert_refused(&run("review -", CARROTS), 1, &["no moves to review", "`played`"]);
}
