//! `tercet replay`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::output::{print, spaced};
use super::{Failure, Global, level};
use crate::rules::stack::{Stack, TileId};
use crate::rules::swap::{Goal, Obstacle, Swap};
use crate::rules::{Record, Rules};

#[derive(Args)]
pub struct Replay {
    /// A level file, a share code, or - for standard input
    level: PathBuf,
}

impl Replay {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        match level::read(&self.level)? {
            Record::Swap(game) => print_swap(game.position(), global.json),
            Record::Stack(game) => print_stack(game.position(), global.json),
        }
    }
}

fn print_swap(position: &Swap, as_json: bool) -> Result<(), Failure> {
    let (status, score, moves) =
        (position.status().to_string(), position.score(), position.moves_used());
    let board = position.board();
    let grids =
        Obstacle::ALL.iter().filter_map(|&it| Some((it.grid_key()?, board.grid_strings(it))));
    let goals =
        position.goals().iter().enumerate().map(|(at, goal)| (goal, position.goal_left(at)));
    if as_json {
        let goal = |(goal, left): (&Goal, u64)| json!({ "goal": goal.aim.to_string(), "target": goal.target, "left": left });
        let mut answer = json!({
            "status": status, "score": score, "moves_used": moves, "board": board.row_strings(),
            "moves_left": position.moves_left(), "stars": position.stars(),
            "goals": goals.map(goal).collect::<Vec<_>>(),
        });
        grids.for_each(|(key, rows)| answer[key] = rows.into());
        return print(answer);
    }
    let cause = match (position.is_burnt_out(), position.is_stuck()) {
        (true, _) => " (incense burnt out)",
        (_, true) => " (no move is possible)",
        _ => "",
    };
    let mut lines = vec![format!("status: {status}{cause}\nscore: {score}\nmoves used: {moves}")];
    lines.extend(position.moves_left().map(|left| format!("moves left: {left}")));
    lines.extend(position.star_scores().map(|_| format!("stars: {}", position.stars())));
    lines.extend(goals.map(|(Goal { aim, .. }, left)| format!("goal {aim}: {left} left")));
    lines.push(format!("\n{}", board.row_strings().join("\n")));
    for (key, rows) in grids.filter(|(_, rows)| !rows.is_empty()) {
        lines.push(format!("\n{key}\n{}", rows.join("\n")));
    }
    print(lines.join("\n"))
}

fn print_stack(position: &Stack, as_json: bool) -> Result<(), Failure> {
    let (status, free) = (position.status().to_string(), position.free().collect::<Vec<_>>());
    let rows = [position.tray(), position.shelf(), &free];
    if as_json {
        let [tray, shelf, free] =
            rows.map(|row| row.iter().map(|tile| tile.index()).collect::<Vec<_>>());
        let kinds: Vec<_> = position.kinds().iter().map(|kind| kind.number()).collect();
        return print(
            json!({ "status": status, "tray": tray, "shelf": shelf, "free": free, "kinds": kinds }),
        );
    }
    let with_kind = |tile: &TileId| format!("{tile}({})", position.kinds()[tile.index()]);
    let [tray, shelf, free] = rows.map(|row| {
        if row.is_empty() { "none".to_owned() } else { spaced(row.iter().map(with_kind)) }
    });
    let on_board = position.board().count();
    print(format_args!(
        "status: {status}\non the board: {on_board}\n\ntiles, as id(kind)\ntray: {tray}\nshelf: {shelf}\nfree: {free}"
    ))
}
