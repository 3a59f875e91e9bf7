//! What a frame of play may cost: draw calls, the heap, overdraw, and frames that nobody needs.

use std::time::Duration;

use glam::UVec2;
use tercet::assets::Language;
use tercet::engine::gfx::OVERDRAW_STEP;
use tercet::engine::profiler::{Percentiles, View};
use tercet::engine::runner::{Pace, render};
use tercet::platform::native::{Autoplay, Headless};
use tercet::rules::swap::{Options, Way};
use tercet::save::GameName;
use tercet::screen::Route;
use tercet::ui::Input;

use crate::heap::heap;
use crate::pictures::capture;
use crate::support::{DESKTOP, PHONE, Player, ROW, launch, launch_in, level_file, ms, play};

fn started(bot: &Autoplay, size: UVec2) -> Headless {
    let mut game = launch_in(bot.route(), size, Language::English);
    game.settle();
    game
}

fn bots() -> [Autoplay; 3] {
    let levels = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels/swap"));
    let finale = levels.unwrap().map(|entry| entry.unwrap().path()).max().unwrap();
    let with_obstacles = Autoplay::of(level_file(&std::fs::read_to_string(finale).unwrap()));
    [Autoplay::swap(), Autoplay::stack(), with_obstacles]
}

#[test]
fn a_frame_of_play_with_no_new_move_allocates_nothing() {
    let mut capture = capture();
    let target = capture.target(UVec2::ONE).unwrap();
    let nothing = tercet::engine::gfx::DrawList::default();
    for mut bot in bots() {
        let mut game = started(&bot, DESKTOP);
        let (screen, mut moves) = (game.screen(), 0);
        // The focus is shown and kept up, as for someone at a keyboard.
        game.app.input(Input::Next);
        game.app.draw();
        for frame in 0..1200 {
            // As the renderer would, but outside the count, since wgpu does allocate.
            if frame % 50 == 0 {
                let tercet::engine::gfx::Capture { gpu, renderer } = &mut capture;
                renderer.render(gpu, &nothing, &mut game.app.library.atlas, &target);
            }
            let moved = bot.act(&mut game);
            let before = heap().calls;
            game.app.update(Headless::FRAME);
            game.app.draw();
            game.app.take_sounds().for_each(drop);
            let allocations = heap().calls - before;
            if game.screen() != screen {
                break;
            }
            moves += u32::from(moved);
            assert!(moved || allocations == 0, "{allocations} in frame {frame} of {screen}");
        }
        assert!(moves >= 3, "{moves} moves of {screen}");
    }
}

#[test]
fn a_frame_of_play_takes_at_most_four_draw_calls() {
    let mut capture = capture();
    let target = capture.target(UVec2::ONE).unwrap();
    for mut bot in bots() {
        let (mut game, mut calls) = (started(&bot, PHONE), Vec::new());
        game.app.input(Input::Next);
        for _ in 0..20 {
            for _ in 0..20 {
                bot.act(&mut game);
                game.run(Headless::FRAME);
            }
            render(&mut game.app, &mut capture.renderer, &capture.gpu, &target);
            calls.push(game.app.profiler.report.measures.stats.draw_calls);
        }
        // The sky and the quads; with particles, also their layer and the quads over it.
        assert!(calls.iter().all(|calls| *calls <= 4) && calls.contains(&4), "{calls:?}");
    }
}

#[test]
fn play_keeps_within_its_overdraw() {
    for size in [PHONE, DESKTOP] {
        // The level full of obstacles is a shade over the target.
        for (mut bot, median) in bots().into_iter().zip([3.3, 3.3, 3.4]) {
            let mut game = started(&bot, size);
            let (screen, mut overdraws) = (game.screen(), Vec::new());
            while overdraws.len() < 600 && game.screen() == screen {
                bot.act(&mut game);
                game.run(Headless::FRAME);
                overdraws.push(game.app.draw().0.overdraw());
            }
            let spread = Percentiles::of(&mut overdraws.into_iter()).unwrap();
            assert!(spread.p50 <= median && spread.worst <= 5.0, "{screen} at {size}: {spread:?}");
        }
    }
}

#[test]
fn the_overdraw_figure_is_what_the_gpu_counts() {
    for bot in bots() {
        let mut game = started(&bot, PHONE);
        game.run(ms(2500));
        let figure = game.app.draw().0.overdraw();
        game.app.profiler.view = View::Overdraw;
        let (list, atlas) = game.app.draw();
        let (picture, _) = capture().picture(list, atlas).unwrap();
        let blue: f32 = picture.pixels().map(|pixel| f32::from(pixel.0[2])).sum();
        let counted = blue / f32::from(OVERDRAW_STEP.0[2]) / PHONE.element_product() as f32;
        // The view's legend hides a corner.
        assert!((figure / counted - 1.0).abs() < 0.06, "{figure}, but the GPU counted {counted}");
    }
}

fn swap_game(way: Way) -> Headless {
    let mut options = Options::default();
    options.way = way;
    launch(Route::deal(GameName::Swap, options.into()))
}

#[test]
fn an_untouched_screen_slows_down_and_sleeps_after_a_minute() {
    let untimed = [launch(Route::Home), swap_game(Way::Zen), swap_game(Way::MOVES)];
    for mut game in untimed {
        assert_eq!(game.app.pace(), Pace::Full);
        game.run(Duration::from_secs(4));
        let paces = [(); 52].map(|()| {
            game.run(Duration::from_secs(1));
            game.app.pace()
        });
        // Swap's hint stirs once.
        let ambient = paces.iter().filter(|&&pace| pace == Pace::Ambient).count();
        assert!(ambient >= 50 && !paces.contains(&Pace::Asleep), "{}: {paces:?}", game.screen());
        game.run(Duration::from_secs(6));
        assert_eq!(game.app.pace(), Pace::Asleep, "{}", game.screen());
        game.mouse(tercet::ui::Phase::Move, glam::Vec2::ONE);
        assert_eq!(game.app.pace(), Pace::Full);
    }
}

#[test]
fn a_running_clock_never_sleeps_but_a_paused_one_does() {
    for mut game in [swap_game(Way::Timed { seconds: 300 }), play(ROW)] {
        game.run(Duration::from_secs(90));
        assert_eq!(game.app.pace(), Pace::Ambient);
        game.app.input(Input::Back);
        game.run(Duration::from_secs(61));
        assert_eq!((game.screen(), game.app.pace()), ("pause", Pace::Asleep));
    }
}

#[test]
fn whatever_changes_the_screen_from_outside_wakes_it() {
    let changes: [fn(&mut Headless); 4] = [
        |game| game.app.open("", b"no code"),
        |game| game.app.go_to(level_file(ROW)),
        |game| game.app.wake(),
        |game| game.app.lose_graphics(),
    ];
    for change in changes {
        let mut game = launch(Route::Home);
        game.run(Duration::from_secs(61));
        assert_eq!(game.app.pace(), Pace::Asleep);
        change(&mut game);
        assert_eq!(game.app.pace(), Pace::Full);
    }
}
