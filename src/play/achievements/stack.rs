//! What a game of Stack shows of the player's skill.

use super::Replayed;
use crate::games::stack::tools_used;
use crate::rules::stack::{Event, Move, Stack, Tool};

type Game<'a> = Replayed<'a, Stack>;

fn triples(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Cleared { .. })).count()
}

fn is_won_without_tools(game: &Game) -> bool {
    game.is_won() && tools_used(game.game) == 0
}

pub fn keeps_the_tray_light(game: &Game) -> bool {
    is_won_without_tools(game)
        && game.game.level().tiles().len() >= 60
        && game.moves.iter().all(|(_, after)| after.tray().len() <= 3)
}

pub fn clears_from_the_last_slot_five_times(game: &Game) -> bool {
    let slots = game.game.level().tray();
    let steps = game.moves.array_windows();
    let escapes = steps.filter(|[(_, before), (events, _)]| {
        before.tray().len() + 1 == slots && triples(events) > 0
    });
    is_won_without_tools(game) && escapes.count() >= 5
}

pub fn clears_three_in_three_picks(game: &Game) -> bool {
    game.moves.windows(3).any(|moves| moves.iter().all(|(events, _)| triples(events) > 0))
}

pub fn wins_after_a_revive(game: &Game) -> bool {
    game.is_won() && game.game.played().contains(&Move::Use(Tool::Revive))
}

/// Only a ribbon picks two tiles in one move.
pub fn clears_two_with_a_ribbon(game: &Game) -> bool {
    game.moves.iter().any(|(events, _)| triples(events) == 2)
}

pub fn opens_locks_without_tools(game: &Game) -> bool {
    let mut events = game.moves.iter().flat_map(|(events, _)| events);
    is_won_without_tools(game) && events.any(|event| matches!(event, Event::Unlocked { .. }))
}
