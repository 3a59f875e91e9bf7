//! Joining saves: the order never matters, nothing is lost, and every game counts once.

use proptest::prelude::*;
use serde_json::json;
use tercet::save::{Attempt, DayResult, GameName, PlayerData, Profile, WallClock};

use crate::support::{ROW, read_profile, record, seeded};

fn joined(profiles: &[&Profile]) -> Profile {
    profiles.iter().fold(Profile::default(), |mut all, &next| {
        all.join(next.clone());
        all
    })
}

fn finished(profile: &Profile) -> u64 {
    profile.progress(GameName::Stack).log.totals().games
}

/// A save of format 1 with `folded` games up to `until`, and these games by their ids.
fn old_log(folded: u64, until: u64, ids: impl Iterator<Item = u64>) -> Profile {
    let recent: Vec<_> = ids.map(|id| json!([id, 9, true])).collect();
    let older = json!({ "games": folded, "wins": folded, "streak": folded, "best_streak": folded, "until": until });
    let save =
        json!({ "format": 1, "stack_progress": { "log": { "older": older, "recent": recent } } });
    read_profile(save.to_string().as_bytes())
}

/// A save of format 1 with one game of [`ROW`].
fn old_game(id: u64, picks: &[u8], changed_ms: u64) -> Profile {
    let game = json!({ "id": id, "origin": "other", "assisted": false, "level": format!("{ROW}played = {picks:?}") });
    let save = json!({ "format": 1, "stack_progress": { "games": { "current": game, "changed_ms": changed_ms } } });
    read_profile(save.to_string().as_bytes())
}

#[test]
fn logs_of_format_1_count_all_that_they_prove() {
    let (early, long) = (old_log(0, 0, 1..=300), old_log(1, 5000, 5001..=6000));
    assert_eq!(finished(&joined(&[&early, &long])), 1301);
    // The folded games may be the early ones.
    let longer = old_log(400, 5000, 5001..=6000);
    assert_eq!(finished(&joined(&[&early, &longer])), 1400);
    // One device's save at two times.
    let later = old_log(900, 5500, 5501..=6500);
    assert_eq!(finished(&joined(&[&later, &longer])), 1900);
}

#[test]
fn a_game_of_format_1_gives_way_only_to_itself_played_further() {
    let count = |profiles: &[&Profile]| joined(profiles).unfinished(None).len();
    let (short, long) = (old_game(7, &[0], 900), old_game(7, &[0, 1, 2], 100));
    assert_eq!(joined(&[&long, &short]).unfinished(None), long.unfinished(None));
    assert_eq!(count(&[&long, &old_game(7, &[0, 3], 900)]), 2);
    assert_eq!(count(&[&long, &old_game(8, &[0], 900), &old_game(9, &[0], 950)]), 3);
    assert_eq!(count(&[&long, &old_log(0, 0, 7..8)]), 0);
}

#[test]
fn thousands_of_games_count_exactly_even_when_the_clock_is_set_back() {
    let [first, second] = [1, 2].map(|device| {
        let mut player = PlayerData::new(Profile::default(), device);
        for number in 0..1500 {
            player.wall_clock =
                WallClock::new(if number < 1200 { 9_000_000 + number } else { 5 }, 0);
            player.count(&mut Attempt::of_file(&record(ROW)), 9, number % 3 != 0);
        }
        player.profile().clone()
    });
    let totals = joined(&[&first, &second, &first]).progress(GameName::Stack).log.totals();
    assert_eq!([totals.games, totals.wins, totals.streak, totals.best_streak], [3000, 2000, 2, 2]);
}

#[derive(Clone, Copy, Debug)]
enum Act {
    Begin,
    /// Each takes the unfinished game at this index, if there is one.
    Move(usize),
    Look(usize),
    End(usize, bool),
    Earn(u8),
    ImportOld(u8),
    TakeFrom(usize),
}

fn acts() -> impl Strategy<Value = Vec<(usize, Act, u64)>> {
    let act = prop_oneof![
        Just(Act::Begin),
        (0..3_usize).prop_map(Act::Move),
        (0..3_usize).prop_map(Act::Look),
        (0..3_usize, any::<bool>()).prop_map(|(index, won)| Act::End(index, won)),
        (0..9_u8).prop_map(Act::Earn),
        (0..6_u8).prop_map(Act::ImportOld),
        (0..3_usize).prop_map(Act::TakeFrom),
    ];
    prop::collection::vec((0..3_usize, act, 0..50_u64), 0..40)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn joining_is_commutative_associative_and_idempotent(acts in acts()) {
        let mut devices = [1, 2, 3].map(|entropy| PlayerData::new(Profile::default(), entropy));
        let (mut ended, mut has_old_logs) = (0, false);
        for (step, (device, act, time)) in acts.into_iter().enumerate() {
            let other = if let Act::TakeFrom(other) = act { devices[other].profile().clone() } else { Profile::default() };
            let player = &mut devices[device];
            player.wall_clock = WallClock::new(time, 0);
            let game = record(&format!("{ROW}elapsed_ms = {step}"));
            let saved = |index: usize| player.profile().unfinished(None).get(index).map(|&(game, it)| Attempt::resuming(game, it));
            match act {
                Act::Begin | Act::Move(_) | Act::Look(_) => {
                    let resumed = if let Act::Move(index) | Act::Look(index) = act { saved(index) } else { None };
                    let mut attempt = resumed.unwrap_or(Attempt::of_file(&game));
                    attempt.is_changed = !matches!(act, Act::Look(_));
                    player.keep(&mut attempt, &game);
                }
                Act::End(index, won) => {
                    let mut attempt = saved(index).unwrap_or(Attempt::of_file(&game));
                    player.count(&mut attempt, time, won);
                    player.forget(&mut attempt);
                    ended += 1;
                }
                Act::Earn(number) => {
                    let (profile, stars) = (player.profile_mut(), number % 3 + 1);
                    profile.submit_level(GameName::Stack, ["a", "b"][usize::from(number % 2)], stars, Some(time));
                    let result = DayResult { stars, figure: time, on_time: number > 5 };
                    profile.submit_daily(GameName::Swap, WallClock::default().today, result);
                    let later = json!({ "format": 2, "hints": true, "market": { "stalls": number, format!("s{number}"): time } });
                    profile.join(read_profile(later.to_string().as_bytes()));
                }
                Act::ImportOld(number @ 0..3) => player.profile_mut().join(old_game(3, &[0, 1, 2][..=number.into()], time)),
                Act::ImportOld(number) => {
                    has_old_logs = true;
                    player.profile_mut().join(old_log(number.into(), time, time + 1..time + 4));
                }
                Act::TakeFrom(_) => player.profile_mut().join(other),
            }
        }
        let [a, b, c] = devices.each_ref().map(PlayerData::profile);
        let all = joined(&[a, b, c]);
        prop_assert_eq!(&joined(&[a, a]), a);
        prop_assert_eq!(joined(&[a, b]), joined(&[b, a]));
        prop_assert_eq!(&joined(&[a, &joined(&[b, c])]), &all);
        prop_assert_eq!(&joined(&[&all, c, b]), &all);
        prop_assert_eq!(&read_profile(all.to_json().as_bytes()), &all);
        prop_assert!(finished(&all) == ended || has_old_logs);
    }
}
