//! The solver beside a plain beam search, on towers whose kinds were shuffled with no proof.

use tercet::rules::Rules;
use tercet::rules::stack::{Job, Level, Solver, Stack, TileId, Verdict};

use crate::clock::Stopwatch;
use crate::timing::{SLICE, Samples};
use crate::{Outcome, Settings, beam, folder, memory, towers};

const TIME_LIMIT_MS: f64 = 1000.0;
const MEMORY_LIMIT_MB: f64 = 256.0;

#[derive(Default)]
struct Tally {
    won: u32,
    lost: u32,
    within_limits: u32,
    nodes: u64,
    ms: Samples,
    megabytes: Samples,
}

impl Tally {
    /// Runs a search that says whether a level can be won, and how many positions it tried.
    fn measure(&mut self, search: impl FnOnce() -> (Option<bool>, u64)) -> Option<bool> {
        let start = Stopwatch::start();
        let ((winnable, nodes), megabytes) = memory::peak_of(search);
        let ms = start.ms();
        self.won += u32::from(winnable == Some(true));
        self.lost += u32::from(winnable == Some(false));
        self.within_limits +=
            u32::from(winnable.is_some() && ms <= TIME_LIMIT_MS && megabytes <= MEMORY_LIMIT_MB);
        self.nodes += nodes;
        self.ms.add(ms);
        self.megabytes.add(megabytes);
        winnable
    }

    fn print(&mut self, name: &str, levels: usize) {
        let Self { won, lost, within_limits, nodes, .. } = *self;
        let unknown = levels - (won + lost) as usize;
        let (median, most) = (self.ms.percentile(50), self.ms.percentile(100));
        let megabytes = self.megabytes.percentile(100);
        print!("{name:12} {won:4} {lost:5} {unknown:8} {within_limits:16} {nodes:11}");
        println!(" {median:8.1} {most:8.1} {megabytes:8.1}");
    }
}

pub fn report(settings: &Settings) -> Outcome {
    if let Some(folder) = &settings.folder {
        return compare("levels from a folder", &folder::levels(folder)?);
    }
    let seeds = 0..settings.count.unwrap_or(60);
    let tapering: Vec<_> = seeds.clone().map(towers::tapering).collect::<Result<_, _>>()?;
    compare("tapering towers (target: 95% decided in 1 s and 256 MB each)", &tapering)?;
    let broad: Vec<_> = seeds.map(towers::broad).collect::<Result<_, _>>()?;
    compare("broad towers (a harder family, with no target)", &broad)
}

fn compare(title: &str, levels: &[Level]) -> Outcome {
    let (mut ours, mut peer) = (Tally::default(), Tally::default());
    for (number, level) in (1..).zip(levels) {
        let mut line = Vec::new();
        let our_verdict = ours.measure(|| solve(level, &mut line));
        level.clone().with_solution(line)?;
        let fits = level.tiles().len() <= beam::MOST_TILES;
        let peer_verdict = peer.measure(|| if fits { beam::solve(level) } else { (None, 0) });
        if our_verdict.zip(peer_verdict).is_some_and(|(ours, peers)| ours != peers) {
            return Err(format!("the two searches disagree on level {number}").into());
        }
    }
    println!("Solver: {} {title}", levels.len());
    println!(
        "search        won  lost  unknown  in 1 s, 256 MB       nodes   p50 ms   max ms  peak MB"
    );
    ours.print("solver", levels.len());
    peer.print("beam search", levels.len());
    Ok(())
}

fn solve(level: &Level, line: &mut Vec<TileId>) -> (Option<bool>, u64) {
    let start = Stopwatch::start();
    let mut solver = Solver::new(&Stack::start(level)).with_limit(u64::MAX);
    let in_time = || (start.ms() < TIME_LIMIT_MS).then(|| solver.step(SLICE));
    let winnable = match std::iter::from_fn(in_time).flatten().next() {
        Some(Verdict::Winnable(picks)) => {
            *line = picks;
            Some(true)
        }
        Some(Verdict::Unwinnable) => Some(false),
        _ => None,
    };
    (winnable, solver.nodes())
}
