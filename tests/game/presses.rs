//! Nothing takes a press that came before it could be seen.

use tercet::rules::stack::TileId;
use tercet::save::{GameName, Profile};
use tercet::screen::Route;
use tercet::ui::{Input, Shortcut};

use crate::journey::on_map;
use crate::stack_screen::{LOSING, played, stack, tap};
use crate::support::{Player, ROW, launch, ms, play};
use crate::swap_screen::{make, settle, swap};

#[test]
fn taps_that_hurry_a_finale_do_not_skip_the_stars() {
    let [mut game, mut twin] = [(); 2].map(|()| {
        let mut game = on_map(GameName::Swap, Profile::default());
        ["Play level 1", "Play"].iter().for_each(|button| game.press(button));
        game.wait_for("swap");
        game.run(ms(3000));
        for wanted in swap(&game).game().level().solution().unwrap().to_vec() {
            settle(&mut game);
            make(&mut game, &wanted.to_string());
        }
        game
    });
    twin.wait_for("level-result");
    let next_level = twin.place_of("Next level").centre();
    let mut taps_on_result = 0;
    while taps_on_result < 12 {
        game.click(next_level);
        game.run(ms(200));
        taps_on_result += u32::from(game.screen() == "level-result");
        assert_ne!(game.screen(), "swap-map");
    }
    game.run(ms(500));
    game.click(next_level);
    game.wait_for("swap-map");
}

#[test]
fn a_double_click_takes_one_tile() {
    for (gap, expected) in [(0, &["0"][..]), (250, &["0"]), (500, &["0", "12"])] {
        let mut game = play(ROW);
        let on_both = stack(&game).tile_shown(TileId::new(12)).unwrap().at(0.5, 0.25);
        game.click(on_both);
        game.run(ms(gap));
        game.click(on_both);
        assert_eq!(played(&game), expected, "{gap} ms apart");
    }
}

#[test]
fn a_double_click_goes_through_neither_a_new_popup_nor_a_closing_one() {
    let mut game = launch(Route::Home);
    game.press("Swap");
    let play_button = game.place_of("Play").centre();
    game.app.input(Input::Back);
    game.run(ms(1000));
    let under = game.app.buttons().into_iter().find(|it| it.rect.contains(play_button)).unwrap();
    assert!(["Swap", "Stack"].contains(&under.name.as_str()), "{under:?}");
    for _ in 0..2 {
        game.click(play_button);
        game.run(ms(200));
    }
    assert!(game.screen().starts_with("choose-"), "{}", game.screen());

    let mut game = play(ROW);
    let tile = crate::stack_screen::centre(&game, TileId::new(5));
    game.app.input(Input::Back);
    let resume = game.place_of("Resume");
    game.run(ms(500));
    for _ in 0..2 {
        game.click(resume.centre().with_x(tile.x));
        game.run(ms(200));
    }
    assert_eq!((game.screen(), played(&game).len()), ("stack", 0));
    game.run(ms(500));
    game.click(resume.centre().with_x(tile.x));
    assert_eq!(played(&game).len(), 1, "a free tile lies there");
}

#[test]
fn z_undoes_on_tray_full_while_undo_is_offered() {
    let mut game = play(ROW);
    tap(&mut game, &LOSING);
    game.wait_for("lost");
    game.app.input(Input::Shortcut(Shortcut::Undo));
    assert_eq!(played(&game).last().unwrap(), "undo");
    game.run(ms(1000));
    tap(&mut game, &[7]);
    game.wait_for("lost");
    game.app.input(Input::Shortcut(Shortcut::Undo));
    assert_eq!(game.screen(), "lost");
}
