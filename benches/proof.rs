//! How soon the editor's live proof answers, on every level of the Journey after an edit.
//!
//!     cargo bench --no-default-features --bench proof [-- --levels]

#[path = "common/clock.rs"]
mod clock;
#[path = "common/median.rs"]
mod median;

use std::error::Error;
use std::path::Path;

use clock::Stopwatch;
use median::median;
use tercet::rules::edit::{Edit, Finding, SLICE, Session, Sketch};

/// The editor works one slice a frame, so a player waits at least a frame for each.
const FRAME_MS: f64 = 1000.0 / 60.0;

/// The milliseconds of processor time and of waiting.
#[derive(Clone, Copy, Default)]
struct Cost {
    cpu: f64,
    waited: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let lists_levels = std::env::args().any(|argument| argument == "--levels");
    println!(
        "| levels | proved | verdict, median | its CPU | verdict, worst | first figure, median | slice, 99th percentile | longest |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    // Each edit drops the level's solution and stars, so the proof starts from nothing.
    for (name, game, edit) in [
        ("Swap", "swap", Edit::Reseed(12345)),
        ("Stack, kinds fixed", "stack", Edit::Reseed(12345)),
        ("Stack, kinds dealt", "stack", Edit::FreeKinds),
    ] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/levels").join(game);
        let mut paths: Vec<_> =
            folder.read_dir()?.map(|it| Ok(it?.path())).collect::<std::io::Result<_>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
        paths.sort();
        let (mut verdicts, mut figures, mut slices, mut proved) =
            (Vec::new(), Vec::new(), Vec::new(), 0);
        for (index, path) in paths.iter().enumerate() {
            let mut session = Session::new(Sketch::read(&std::fs::read_to_string(path)?)?);
            if !session.apply(&edit) {
                return Err(format!("{}: the edit changed nothing", path.display()).into());
            }
            let mut cost = Cost::default();
            let mut work_until = |is_ready: fn(&Session) -> bool| {
                while !is_ready(&session) && !session.proof().is_done() {
                    let watch = Stopwatch::start();
                    session.work(SLICE);
                    let ms = *slices.push_mut(watch.ms());
                    cost = Cost { cpu: cost.cpu + ms, waited: cost.waited + ms.max(FRAME_MS) };
                }
                cost
            };
            verdicts.push(work_until(|it| it.proof().finding() != Finding::Searching));
            // Rating takes far longer than proving.
            if index % 5 == 0 {
                figures.push(work_until(|it| it.proof().difficulty().is_some()).waited);
            }
            if lists_levels && index % 5 == 0 {
                work_until(|_| false);
                let (finding, difficulty) =
                    (session.proof().finding(), session.proof().difficulty());
                let figures = difficulty.map(|it| (it.casual(), it.figure()));
                eprintln!(
                    "{}: {finding:?} {figures:?}",
                    path.file_name().unwrap_or_default().display()
                );
            }
            proved += usize::from(session.proof().finding() == Finding::Winnable);
        }
        slices.sort_by(f64::total_cmp);
        println!(
            "| {name} | {proved} of {} | {:.0} ms | {:.0} ms | {:.0} ms | {:.0} ms | {:.1} ms | {:.1} ms |",
            paths.len(),
            median(verdicts.iter().map(|cost| cost.waited).collect()),
            median(verdicts.iter().map(|cost| cost.cpu).collect()),
            verdicts.iter().map(|cost| cost.waited).fold(0.0, f64::max),
            median(figures),
            slices[slices.len() * 99 / 100],
            slices[slices.len() - 1],
        );
    }
    Ok(())
}
