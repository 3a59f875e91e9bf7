//! The results and the challenge that the gallery's pictures show.

use super::router;
use crate::rules::invitation::Invitation;
use crate::rules::{Game, Record, Status, stack, swap};
use crate::save::{Attempt, Origin};
use crate::screen::{Context, Duel, Route, Screen, Standing};

const SITE: &str = "https://example.org/tercet/";
/// The friend's time, and the player's.
const TIMES_MS: [u64; 2] = [125_000, 108_000];
/// After this many moves a game of Swap that has no limit is left as it is.
const MOST_MOVES: usize = 30;

/// The game given if it has ended. Otherwise it is played on: by hints or by its solution if
/// `is_careful`, and else largely by the first move that comes.
fn ended(record: &Record, is_careful: bool) -> Option<Record> {
    let time_ms = TIMES_MS[usize::from(is_careful)];
    Some(match record.clone() {
        ended if ended.status() != Status::Playing => ended,
        Record::Swap(mut game) => {
            while game.status() == Status::Playing && game.played().len() < MOST_MOVES {
                let (hint, legal) = (game.position().hint(), game.position().legal_moves());
                game.apply(hint.filter(|_| is_careful).or(legal.first().copied())?).ok()?;
            }
            // Only a timed game takes this move.
            _ = game.apply(swap::Move::TimeUp);
            Record::Swap(game)
        }
        Record::Stack(start) => {
            let line = start.level().solution().unwrap_or_default();
            let followed = if is_careful { line.len() } else { line.len() / 2 };
            let picks = line[..followed].iter().copied().map(stack::Move::Pick);
            let mut game = Game::<stack::Stack>::replay(start.level().clone(), picks).ok()?;
            while game.status() == Status::Playing {
                let position = game.position();
                let first = position.free().find(|&tile| position.can_pick(tile).is_ok())?;
                game.apply(stack::Move::Pick(first)).ok()?;
            }
            game.set_elapsed_ms(time_ms);
            Record::Stack(game)
        }
    })
}

pub fn share_result(
    attempt: Attempt,
    record: Box<Record>,
    context: &mut Context,
) -> Option<Box<dyn Screen>> {
    if context.site().is_none() {
        context.platform.site = Some(SITE.to_owned());
    }
    router::screen(Route::ShareResult(attempt, Box::new(ended(&record, true)?)), context)
}

/// An attempt at a challenge on the level given, and the friend's game.
pub fn challenge(attempt: &Attempt, record: &Record) -> Option<(Attempt, Box<Record>)> {
    let friends = ended(&record.without_moves(), false)?;
    let name = crate::modes::of(attempt.game, &attempt.origin).level_name();
    let mut invitation = Invitation::to_beat(&friends, name)?;
    invitation.challenge.as_mut()?.try_number = 3;
    Some((attempt.followed_by(Origin::Invited(invitation.to_code())), Box::new(friends)))
}

pub fn versus(attempt: &Attempt, record: &Record) -> Option<Route> {
    let (attempt, record) = (challenge(attempt, record)?.0, ended(record, true)?);
    let duel = Duel { attempt, record, standing: Standing::Unranked, has_watched: false };
    Some(Route::Versus(Box::new(duel)))
}
