//! The Climb is one attempt, through its stages, losses and restarts.

use std::time::Duration;

use tercet::games::Figure;
use tercet::platform::native::Headless;
use tercet::rules::Mode;
use tercet::save::{Contest, Ended, GameName, StackWay};
use tercet::ui::Input;

use crate::replay::show_me;
use crate::review::play_on_with_hindsight;
use crate::saving::resume;
use crate::stack_screen::{follow_solution, lose, played, settle, stack, win};
use crate::support::{Player, climb, launch, ms, saved};

fn enter(game: &mut Headless) {
    game.wait_for("stack");
    settle(game);
}

fn climb_on(game: &mut Headless) {
    win(game);
    game.wait_for("stage-cleared");
    game.press("Climb on");
    enter(game);
}

fn at_stage_two() -> Headless {
    let mut game = launch(climb(5));
    enter(&mut game);
    climb_on(&mut game);
    game
}

fn lose_with_no_tools_left(game: &mut Headless) {
    for tool in ["Undo", "Revive"] {
        lose(game);
        game.press(tool);
    }
    lose(game);
    assert_eq!(game.labels()[0], "Try this deal again");
}

fn tiles(game: &Headless) -> usize {
    stack(game).game().level().tiles().len()
}

#[test]
fn a_lost_stage_keeps_the_climb_by_every_way_on() {
    for (button, moves) in
        [("Try this deal again", 0..1), ("New deal", 0..1), ("Where did it go wrong?", 1..99)]
    {
        let mut game = at_stage_two();
        let deal = stack(&game).game().level().clone();
        lose_with_no_tools_left(&mut game);
        game = resume(&mut game, "Continue Stack", "lost");
        match button {
            "Where did it go wrong?" => play_on_with_hindsight(&mut game),
            _ => game.press(button),
        }
        game.run(ms(300));
        enter(&mut game);
        game.app.input(Input::Back);
        game.press("Home");
        game.wait_for("home");
        let mut again = resume(&mut game, "Continue Stack", "stack");
        assert!(tiles(&again) == 81 && moves.contains(&played(&again).len()), "{button}");
        assert_eq!(*stack(&again).game().level() == deal, button != "New deal");
        assert!(again.words().contains("Climb 2/3"), "{button}");
        assert_eq!(saved(&mut again).unfinished(None).len(), 1, "{button}");
    }
}

#[test]
fn its_result_counts_the_tools_time_and_tiles_of_every_stage() {
    let mut game = launch(climb(5));
    enter(&mut game);
    follow_solution(&mut game, 1);
    game.press("Undo");
    settle(&mut game);
    climb_on(&mut game);
    game.run(Duration::from_secs(200));
    game.app.input(Input::Back);
    game.press("Restart");
    enter(&mut game);
    assert!(stack(&game).clock_shown().unwrap().as_secs() > 200);
    climb_on(&mut game);
    win(&mut game);
    let score = game.outcome().score;
    let Figure::Time(time) = score.figure else { panic!("a time") };
    assert!(score.stars == 2 && time.as_secs() > 215, "{score:?}");
    assert!(game.words().contains("A tool cost a star"));
    let profile = saved(&mut game);
    assert!(matches!(profile.progress(GameName::Stack).log.recent(), [Ended(_, 375, true)]));
    assert_eq!(profile.best_time(Contest::Stack(StackWay::Climb, Mode::Normal)), Some(time));

    game.press("Play again");
    enter(&mut game);
    assert!(tiles(&game) == 24 && stack(&game).clock_shown().unwrap().as_secs() < 2);
}

#[test]
fn stage_clear_has_a_way_home_that_keeps_the_climb() {
    let mut game = launch(climb(5));
    enter(&mut game);
    win(&mut game);
    game.wait_for("stage-cleared");
    game.press("Home");
    game.wait_for("home");
    game.press("Continue Stack");
    game.wait_for("stage-cleared");
}

#[test]
fn show_me_leaves_the_position_in_a_stage_alone() {
    let mut game = at_stage_two();
    follow_solution(&mut game, 2);
    let own = played(&game);
    show_me(&mut game);
    game.run(ms(8000));
    assert!(played(&game).len() > 5);
    assert_eq!(played(&resume(&mut game, "Continue Stack", "stack")), own);
}
