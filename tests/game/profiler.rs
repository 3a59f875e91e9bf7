//! The overlay, traces, shader reloading and `tercet bench`.

use std::time::Duration;

use glam::{UVec2, vec2};
use serde_json::Value;
use tempfile::TempDir;
use tercet::engine::gfx::{
    Atlas, Break, Capture, Colour, DrawList, GpuFrame, Mipmaps, Panel, Rect, Shader,
};
use tercet::engine::profiler::{Command, View};
use tercet::engine::runner::render;
use tercet::engine::{Event, Phase, Pointer, PointerId};
use tercet::platform::native::Headless;
use tercet::rules::swap::Options;
use tercet::save::GameName;
use tercet::screen::Route;
use tercet::ui::Input;

use crate::commands::{assert_refused, object, run, text};
use crate::pictures::capture;
use crate::support::{PHONE, Player, ROW, launch, ms};
use crate::swap_screen::swap;

/// Paints every quad green. It reads no texture, which must not matter.
pub fn green_shader() -> String {
    let fragment = "@fragment fn fragment() -> @location(0) vec4f { return vec4f(0, 1, 0, 1); }";
    Shader::Sprite.source().replace("fn fragment(", "fn unused(") + fragment
}

/// A folder that holds one shader.
fn folder_of(shader: Shader, source: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(shader.file_name()), source).unwrap();
    folder
}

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
    assert!(game.app.profiler.input(Event::Pointer(Pointer::new(id, phase, position))));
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
        ("layer", Break::FrameStart),
        ("sprites", Break::Pipeline),
        ("blur across", Break::Target),
        ("blur down", Break::Target),
        ("blur stretch", Break::Target),
        ("sprites", Break::Pipeline),
    ];
    assert_eq!(calls, expected);
    let own = |frame: &&GpuFrame| {
        let scene = frame.passes().iter().filter(|pass| pass.label != "overlay");
        frame.milliseconds() == scene.map(|pass| pass.length as f32 / 1e6).sum::<f32>()
    };
    assert_eq!(report.gpu.iter().filter(own).count(), report.gpu.len());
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
fn bench_takes_a_level_or_a_popup_and_it_and_shot_give_each_group_s_cost() {
    let sum = |figures: &Value, key: &str| -> f64 {
        figures["groups"].as_array().unwrap().iter().map(|it| it[key].as_f64().unwrap()).sum()
    };
    let has = |figures: &Value, name: &str| {
        figures["groups"].as_array().unwrap().iter().any(|group| group["name"] == name)
    };
    let level = object("bench - --frames 1 --size 90x160", ROW);
    assert!(has(&level, "tiles") && !has(&level, "popup"), "{level}");
    assert_eq!(sum(&level, "sprites"), level["sprites"].as_f64().unwrap());

    let popup = object("bench --screen pause --frames 1 --size 90x160", "");
    assert!(has(&popup, "popup") && popup["draw_calls"].as_u64() >= Some(5), "{popup}");

    let shot = object("shot --screen swap --size 90x160 -o groups.png", "");
    let overdraw = sum(&shot, "pixels") / (90.0 * 160.0);
    assert!(has(&shot, "pieces") && (overdraw - shot["overdraw"].as_f64().unwrap()).abs() < 0.01);
}

#[test]
fn a_comparison_tells_a_slow_shader_from_the_same_one_and_counts_the_pixels_that_differ() {
    let compare = |ours: &str, theirs: &str| {
        let folders = [ours, theirs].map(|source| folder_of(Shader::Sprite, source));
        let [ours, theirs] = folders.each_ref().map(|folder| folder.path().display());
        let scene = "bench sprites --sprites 30 --frames 2 --size 48x48";
        object(&format!("{scene} --shaders {ours} --against {theirs}"), "")["comparison"].take()
    };
    let source = Shader::Sprite.source();
    // One run in a hundred may see a difference by chance.
    let same = (0..3).map(|_| compare(source, source));
    let same = same.into_iter().find(|it| it["verdict"] == "no difference seen").unwrap();
    assert!(same["low"].as_f64() < Some(1.0) && same["high"].as_f64() > Some(1.0), "{same}");
    assert_eq!(same["differing_pixels"], 0);

    let waste = "var waste = in.position.x;
        for (var turn = 0; turn < 500; turn++) { waste = sin(waste * 1.7 + 1.0); }
        return select(vec4f(0, 1, 0, 1), colour, waste > 2.0) * saturate";
    let slow = compare(&source.replace("return colour * saturate", waste), source);
    assert!(slow["verdict"] == "slower" && slow["low"].as_f64() > Some(1.0), "{slow}");
    assert!((1000..48 * 48).contains(&slow["differing_pixels"].as_u64().unwrap()), "{slow}");
}

#[test]
fn shot_draws_with_a_folder_s_shaders_however_they_were_saved_or_names_the_broken_one() {
    let source = format!("\u{feff}{}", green_shader().replace('\n', "\r\n"));
    let utf_16: Vec<u8> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let shot = |folder: &TempDir| {
        let folder = folder.path().display();
        run(
            &format!("shot --screen pause --size 40x40 --shaders {folder} -o {folder}/shot.png"),
            "",
        )
    };
    let folder = folder_of(Shader::Sprite, utf_16);
    assert!(shot(&folder).status.success());
    let picture = image::open(folder.path().join("shot.png")).unwrap().into_rgb8();
    assert!(picture.pixels().all(|pixel| pixel.0 == [0, 255, 0]));

    assert_refused(&shot(&folder_of(Shader::Blur, "\nfn (")), 1, &["blur.wgsl: ", "wgsl:2:"]);
    assert_refused(&shot(&folder_of(Shader::Blur, vec![b' '; 2 << 20])), 1, &["1 MB"]);
    assert_refused(&shot(&tempfile::tempdir().unwrap()), 1, &["none of sprite.wgsl"]);
}

#[test]
fn an_edited_layer_shader_draws_the_retained_sprites() {
    let fragment = "@fragment fn fragment() -> @location(0) vec4f { return vec4f(0.0); }";
    let unseen = Shader::Layer.source().replace("fn fragment(", "fn unused(") + fragment;
    let folder = folder_of(Shader::Layer, unseen);
    let scene = "bench sprites --retained --sprites 30 --frames 1 --size 48x48";
    let figures = object(&format!("{scene} --against {}", folder.path().display()), "");
    assert!(figures["comparison"]["differing_pixels"].as_u64() > Some(500), "{figures}");
    assert_eq!(figures["groups"][0]["sprites"], 30);
}

#[test]
#[cfg(target_os = "linux")]
fn software_opengl_s_rasterising_is_timed_apart_from_the_cpu() {
    let mut command =
        crate::commands::tercet("bench sprites --sprites 9 --frames 1 --size 48x48 --json");
    command.env("WGPU_BACKEND", "gl").env("LIBGL_ALWAYS_SOFTWARE", "1");
    let figures: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
    let time = |spread: &Value| spread["p50"].as_f64().unwrap();
    let parts =
        ["update", "record", "upload", "submit"].map(|work| time(&figures["work_ms"][work]));
    assert!(time(&figures["rasterise_ms"]) > 0.0, "{figures}");
    assert!((time(&figures["cpu_ms"]) - parts.iter().sum::<f64>()).abs() < 0.001, "{figures}");
}

#[test]
fn a_picture_too_large_for_an_atlas_layer_is_an_error() {
    let mipmaps = |width, height| Mipmaps::new(image::RgbaImage::new(width, height));
    for (width, height) in [(2049, 1), (1, 2049)] {
        let message = mipmaps(width, height).err().unwrap().to_string();
        assert!(message.contains(&format!("{width}x{height}")) && message.contains("2048"));
    }
    let mut atlas = Atlas::default();
    let sizes =
        [(2048, 1), (0, 0)].map(|(width, height)| atlas.add(mipmaps(width, height).unwrap()).size);
    assert_eq!(sizes, [[2048, 8], [8, 8]]);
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
        ("bench", 2, "--screen NAME"),
        ("bench missing.toml", 1, "missing.toml"),
        ("bench swap --screen pause", 2, "--screen"),
        ("bench launch --against shaders", 2, "--against"),
        ("bench swap --against nowhere", 1, "nowhere"),
        ("bench swap --shaders nowhere", 1, "nowhere"),
        ("play --shaders nowhere", 1, "nowhere"),
        ("play --shaders here --watch=there", 2, "plain --watch"),
        ("deal --shaders shaders", 2, "--shaders"),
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
