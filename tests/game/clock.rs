//! The clock runs whenever the board can be seen, and only then.

use tercet::games::Figure;
use tercet::platform::native::Headless;
use tercet::rules::Mode;
use tercet::ui::Input;

use crate::stack_screen::{LOSING, dealt, follow_solution, stack, tap, win};
use crate::support::{Player, ROW, SPECIALS, TWO_SIDES, ms, play};
use crate::swap_screen::swap;

#[test]
fn minutes_of_looking_at_a_board_of_stack_count() {
    let mut game = dealt(|options| options.mode = Mode::Easy);
    follow_solution(&mut game, 2);
    game.run(ms(112_000));
    assert_ne!(game.app.pace(), tercet::engine::runner::Pace::Asleep);
    win(&mut game);
    let Figure::Time(time) = game.outcome().score.figure else { panic!("a time") };
    assert!((112..125).contains(&time.as_secs()), "{time:?}");
}

#[test]
fn a_popup_stops_the_clock_of_stack_and_turns_its_tiles_over() {
    // The two levels differ only in their faces.
    let other_faces = ROW.replace(", 1]", ", 9]");
    assert_ne!(other_faces, ROW);
    let covers: [fn(&mut Headless); 2] = [
        |game| game.app.input(Input::Back),
        |game| {
            tap(game, &LOSING);
            game.wait_for("lost");
        },
    ];
    for cover in covers {
        let [ours, theirs] = [ROW, &other_faces].map(|level| {
            let mut game = play(level);
            let in_play = game.app.draw_unfolded().instances().to_vec();
            cover(&mut game);
            let time = game.app.game();
            game.run(ms(9000));
            assert_eq!(game.app.game(), time);
            (in_play, game.app.draw_unfolded().instances().to_vec())
        });
        assert!(ours.0 != theirs.0 && ours.1 == theirs.1);
    }
}

#[test]
fn the_clock_runs_on_while_a_loss_that_can_be_undone_is_in_view() {
    let mut game = play(ROW);
    tap(&mut game, &LOSING);
    let before = stack(&game).clock_shown().unwrap();
    game.run(ms(300));
    assert_eq!(stack(&game).clock_shown(), Some(before + ms(300)));
}

#[test]
fn a_notice_covers_neither_the_board_nor_the_figures_of_swap() {
    let with_goals = format!("goals = {{ kind1 = 900 }}\n{SPECIALS}");
    for level in [TWO_SIDES, &with_goals] {
        for size in [(360, 640), (320, 568), (568, 320), (1280, 720)] {
            let mut game = play(level);
            game.app.resize(size.into(), 1.0);
            let area = game.app.front().unwrap().notice_area().unwrap();
            for figure in swap(&game).figure_areas() {
                assert!(
                    area.intersection(figure).size().min_element() <= 0.0,
                    "{size:?}: {figure:?}"
                );
            }
            assert!(area.width() > 130.0 && area.height() > 95.0, "{size:?}: {area:?}");
        }
    }
}

#[test]
fn the_cauldron_shows_the_moves_left_with_goals_or_without() {
    for goals in ["", "goals = { kind1 = 900 }\n"] {
        let [twenty, thirty] = [20, 30].map(|limit| {
            // The default marks follow the limit, and the next one is shown.
            let limit = format!("= {limit}\nstars = [500, 1000, 2000]");
            let mut game = play(&format!("{goals}{}", SPECIALS.replace("= 20", &limit)));
            let (list, atlas) = game.app.draw();
            (
                crate::pictures::capture().picture(list, atlas).unwrap().0,
                swap(&game).figure_areas()[2],
            )
        });
        let pixels =
            twenty.0.enumerate_pixels().filter(|&(x, y, it)| it != thirty.0.get_pixel(x, y));
        let changed: Vec<_> = pixels.map(|(x, y, _)| glam::vec2(x as f32, y as f32)).collect();
        assert!(
            !changed.is_empty() && changed.iter().all(|&pixel| twenty.1.contains(pixel)),
            "{goals}"
        );
    }
}
