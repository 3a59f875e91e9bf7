//! What a game of Swap shows of the player's skill.

use super::Replayed;
use crate::rules::swap::{Aim, Effect, Event, Face, Special, Swap, Way};

type Game<'a> = Replayed<'a, Swap>;

/// Whether the events of one move pass a test. A finale plays itself, so its events are left out.
fn in_one_move(game: &Game, test: &dyn Fn(&[Event]) -> bool) -> bool {
    let is_finale = |event: &Event| matches!(event, Event::Finale { .. });
    game.moves.iter().filter_map(|(events, _)| events.split(is_finale).next()).any(test)
}

/// Whether one move has at least so many events of a kind.
fn has_at_once(game: &Game, least: usize, is_counted: fn(&Event) -> bool) -> bool {
    in_one_move(game, &|events| events.iter().filter(|event| is_counted(event)).count() >= least)
}

fn fires(game: &Game, wanted: Effect) -> bool {
    let is_it = |event: &Event| matches!(event, Event::Fired { effect, .. } if *effect == wanted);
    in_one_move(game, &|events| events.iter().any(is_it))
}

/// The moves that a win had left over, if it took no more than the level gives.
fn moves_spared(game: &Game) -> Option<u32> {
    let Way::Moves { limit } = game.game.level().way() else { return None };
    let is_in_time = game.is_won() && !game.game.position().took_more_moves();
    limit.checked_sub(game.moves.len() as u32).filter(|_| is_in_time)
}

pub fn makes_colour(game: &Game) -> bool {
    has_at_once(
        game,
        1,
        |event| matches!(event, Event::Made { piece, .. } if piece.face == Face::Special(Special::Colour)),
    )
}

pub fn joins_lines(game: &Game) -> bool {
    fires(game, Effect::Cross)
}

pub fn joins_blasts(game: &Game) -> bool {
    fires(game, Effect::BigBlast)
}

pub fn joins_colours(game: &Game) -> bool {
    fires(game, Effect::Board)
}

pub fn fires_five(game: &Game) -> bool {
    has_at_once(game, 5, |event| matches!(event, Event::Fired { .. }))
}

pub fn cascades_six_times(game: &Game) -> bool {
    has_at_once(game, 1, |event| matches!(event, Event::Round { number: 6 }))
}

pub fn wins_on_the_last_move(game: &Game) -> bool {
    moves_spared(game) == Some(0)
}

pub fn spares_twelve_moves(game: &Game) -> bool {
    moves_spared(game) >= Some(12)
}

pub fn holds_the_mist(game: &Game) -> bool {
    game.is_won()
        && game.game.level().goals().iter().any(|goal| goal.aim == Aim::Mist)
        && !has_at_once(game, 1, |event| matches!(event, Event::MistSpread { .. }))
}

pub fn delivers_two(game: &Game) -> bool {
    has_at_once(game, 2, |event| matches!(event, Event::Delivered { .. }))
}

pub fn thaws_fifteen(game: &Game) -> bool {
    has_at_once(game, 15, |event| matches!(event, Event::Thawed { .. }))
}

pub fn beats_the_clock(game: &Game) -> bool {
    matches!(game.game.level().way(), Way::Timed { .. }) && game.game.position().stars() == 3
}

pub fn flies_a_special(game: &Game) -> bool {
    has_at_once(game, 1, |event| matches!(event, Event::Flew { carries: Some(_), .. }))
}

pub fn drops_a_special_through_a_gate(game: &Game) -> bool {
    has_at_once(game, 1, |event| {
        matches!(event, Event::Fell { piece, path, .. }
            if matches!(piece.face, Face::Special(_)) && path.iter().any(|hop| hop.through_gate))
    })
}

pub fn lets_the_stream_make_a_special(game: &Game) -> bool {
    in_one_move(game, &|events| {
        let mut after = events.iter().skip_while(|event| !matches!(event, Event::Flowed { .. }));
        after.any(|event| matches!(event, Event::Made { .. }))
    })
}

pub fn douses_at_the_last_moment(game: &Game) -> bool {
    has_at_once(
        game,
        1,
        |event| matches!(event, Event::Doused { piece, .. } if piece.incense == Some(1)),
    )
}
