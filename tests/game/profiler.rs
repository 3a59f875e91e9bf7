//! The overlay, traces, shader reloading and `tercet bench`.

use std::time::Duration;

use glam::{UVec2, vec2};
use serde_json::Value;
use tercet::engine::gfx::{Atlas, Break, Capture, Colour, DrawList, Panel, Rect, Shader};
use tercet::engine::input::{Event, Phase, Pointer, PointerId};
use tercet::engine::profiler::{Command, View};
use tercet::engine::runner::render;
use tercet::platform::native::Headless;
use tercet::rules::swap::Options;
use tercet::save::GameName;
use tercet::screen::Route;
use tercet::ui::Input;

use crate::commands::{assert_refused, object, run, text};
use crate::pictures::capture;
use crate::support::{PHONE, Player, launch, ms};
use crate::swap_screen::swap;

fn timed_game() -> Headless {
    launch(Route::deal(GameName::Swap, Options::default().into()))
}

/// How much of the game's clock a second takes.
fn spent(game: &mut Headless) -> Duration {
    let before = swap(game).time_left().unwrap();
    (0..50).for_each(|_| game.app.update(ms(20)));
    before - swap(game).time_left().unwrap()
}

#[test]
fn the_overlay_slows_pauses_and_steps_time_and_gives_it_back_when_hidden() {
    let mut game = timed_game();
    game.app.control_profiler(Command::Pause);
    assert_eq!(spent(&mut game), ms(1000), "keys do nothing while it is hidden");
    game.app.control_profiler(Command::Toggle);
    game.app.control_profiler(Command::Slower);
    assert_eq!(spent(&mut game), ms(500));
    (0..3).for_each(|_| game.app.control_profiler(Command::Slower));
    game.app.control_profiler(Command::Pause);
    assert_eq!(spent(&mut game), Duration::ZERO);
    game.app.control_profiler(Command::Step);
    assert_eq!(spent(&mut game), Headless::FRAME);

    game.app.draw();
    let (id, phase, position) = (PointerId::Mouse, Phase::Down, vec2(40.0, 40.0));
    assert!(game.app.profiler.input(Event::Pointer(Pointer { id, phase, position })));
    assert_eq!(game.app.profiler.view, View::Overdraw, "its first button");
    game.app.control_profiler(Command::Toggle);
    assert_eq!((spent(&mut game), game.app.profiler.view), (ms(1000), View::Game));
}

#[test]
fn every_pass_is_timed_and_every_break_in_the_batch_has_its_reason() {
    let (mut game, mut capture) = (timed_game(), capture());
    let target = capture.target(PHONE).unwrap();
    let Capture { gpu, renderer } = &mut capture;
    game.app.input(Input::Back);
    game.run(ms(1000));
    assert_eq!(game.screen(), "pause");

    render(&mut game.app, renderer, gpu, &target);
    game.app.profiler.end_frame(None);
    assert!(game.app.profiler.report.spans.is_empty(), "nothing is measured while it is off");

    game.app.control_profiler(Command::Toggle);
    for _ in 0..2 {
        gpu.wait().unwrap();
        game.app.update(Headless::FRAME);
        render(&mut game.app, renderer, gpu, &target);
        game.app.profiler.end_frame(None);
    }
    let report = &game.app.profiler.report;
    let spans: Vec<_> = report.spans.iter().map(|span| span.work.name()).collect();
    for work in ["update", "record", "overlay", "upload", "submit"] {
        assert!(spans.contains(&work), "{spans:?}");
    }
    let calls: Vec<_> =
        report.measures.stats.calls().map(|call| (call.pipeline, call.after)).collect();
    let expected = [
        ("sprites", Break::FrameStart),
        ("blur across", Break::Target),
        ("blur down", Break::Target),
        ("blur stretch", Break::Target),
        ("sprites", Break::Pipeline),
    ];
    assert_eq!(calls, expected);
    let timed =
        report.gpu.first().map(|frame| frame.passes().iter().map(|pass| pass.label).collect());
    let passes = vec!["behind popup", "blur across", "blur down", "popup", "overlay"];
    assert_eq!(timed, gpu.has_timestamps().then_some(passes));
}

#[test]
fn a_shader_with_an_error_is_named_and_the_last_good_one_stays() {
    let (mut capture, mut list) = (capture(), DrawList::default());
    list.begin(UVec2::splat(8));
    list.panel(Panel::new(Rect::new(-4.0, -4.0, 16.0, 16.0), 0.0, Colour::hex(0xff0000)));
    let mut reload = |shader, source: &str| {
        let Capture { gpu, renderer } = &mut capture;
        let outcome = pollster::block_on(renderer.programs.reload(gpu, shader, source));
        let (picture, _) = capture.picture(&list, &mut Atlas::default()).unwrap();
        (outcome, picture.get_pixel(4, 4).0.map(|channel| channel > 128))
    };
    let (source, blue) = (Shader::Sprite.source(), [false, false, true, true]);
    let swapped = source.replace("return colour * saturate", "return colour.bgra * saturate");
    assert_eq!(reload(Shader::Sprite, &swapped), (Ok(()), blue));

    let broken = [
        (Shader::Sprite, source.replace("const TAU", "cnost TAU"), "cnost"),
        (Shader::Sprite, source.replace("fn fragment", "fn other"), "fragment"),
        (Shader::Sprite, source.replace("@binding(2)", "@binding(7)"), "inding"),
        (Shader::Blur, String::new(), "vertex"),
    ];
    for (shader, source, cause) in broken {
        let (outcome, colour) = reload(shader, &source);
        let message = outcome.unwrap_err();
        assert!(message.contains(cause) && colour == blue, "{message}");
    }
    assert_eq!(reload(Shader::Sprite, source), (Ok(()), [true, false, false, true]));
}

#[test]
fn bench_prints_its_figures_and_a_game_does_the_same_work_in_every_run() {
    let sprites = object("bench sprites --sprites 700 --frames 4 --size 200x200", "");
    assert_eq!([&sprites["sprites"], &sprites["frames"], &sprites["draw_calls"]], [700, 4, 1]);
    assert!((700 * 32..700 * 32 + 2000).contains(&sprites["upload_bytes"].as_u64().unwrap()));
    let [p50, p99] = ["p50", "p99"].map(|rank| sprites["cpu_ms"][rank].as_f64().unwrap());
    assert!(0.0 < p50 && p50 <= p99, "{p50} {p99}");
    assert!(sprites["batch_ns_per_sprite"].as_f64().unwrap() > 0.0);
    assert!(sprites["adapter"].is_string() && sprites["gpu_ms"].get("p50").is_some());

    for scene in ["swap", "stack"] {
        let work = |frames| {
            let figures = object(&format!("bench {scene} --frames {frames} --size 90x160"), "");
            ["sprites", "upload_bytes", "overdraw"].map(|key| figures[key].clone())
        };
        let first = work(130);
        assert_eq!(first, work(130));
        assert_ne!(first, work(1));
    }
    assert!(text("bench launch --size 90x160", "").contains("Device to Home"));
}

#[test]
fn a_trace_holds_each_frame_s_work_and_its_pass_on_one_timeline() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("trace.json");
    let figures =
        object(&format!("bench swap --frames 6 --size 90x160 --trace {}", file.display()), "");
    let trace: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    let slices = |name: &str| -> Vec<[f64; 2]> {
        let events = trace["traceEvents"].as_array().unwrap().iter();
        let named = events.filter(|event| event["name"] == name && event["ph"] == "X");
        let time = |event: &Value, key| event[key].as_f64().unwrap();
        named.map(|event| [time(event, "ts"), time(event, "ts") + time(event, "dur")]).collect()
    };
    let frames = slices("frame");
    for work in ["update", "record", "upload", "submit"] {
        let inside =
            |([start, end], [from, to]): (&[f64; 2], &[f64; 2])| start >= from && *end <= to + 0.01;
        assert_eq!(
            slices(work).iter().zip(&frames).filter(|&pair| inside(pair)).count(),
            6,
            "{work}"
        );
    }
    let passes = slices("scene");
    assert_eq!(passes.len(), if figures["gpu_ms"]["p50"].is_null() { 0 } else { 6 });
    for (pass, submit) in passes.iter().zip(slices("submit")) {
        assert!(pass[0] >= submit[0], "{pass:?} is before {submit:?}");
    }
}

#[test]
fn tools_that_cannot_be_used_are_refused_by_name() {
    let cases = [
        ("bench sprites --sprites 0", 2, "from 1 to 4000000"),
        ("bench sprites --frames 0", 2, "--frames"),
        ("bench swap --sprites 5", 2, "--sprites"),
        ("bench chess", 2, "sprites, swap, stack"),
        ("bench swap --profile", 2, "--profile"),
        ("deal --trace t.json", 2, "--trace"),
        ("bench swap --trace no/such/folder.json", 1, "no/such/folder.json"),
        ("--watch", 1, "nothing to watch"),
        ("play --watch=elsewhere", 1, "elsewhere"),
    ];
    for (arguments, code, cause) in cases {
        assert_refused(&run(arguments, ""), code, &[cause]);
    }
}
