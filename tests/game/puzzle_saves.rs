//! Ratings, streaks and missed puzzles in the save, and how two saves join them.

use proptest::prelude::*;
use serde_json::json;
use tercet::rules::Record;
use tercet::save::{
    Attempt, GameName, PlayerData, Profile, PuzzleEffect, Puzzles, Series, WallClock,
};

use crate::support::{ROW, read_profile, record, seeded};

/// A different level for each rating.
fn puzzle(rating: u16) -> Record {
    record(&format!(
        "format = 2\ngame = 'stack'\nopen = true\nrating = {rating}
        tools = {{ undo = 0, shelve = 0, shuffle = 0, revive = 0 }}
        tiles = [[0, 0, 0, 1], [8, 0, 0, 1], [16, 0, 0, 1]]"
    ))
}

fn play(player: &mut PlayerData, series: Series, rating: u16, is_solved: bool) -> PuzzleEffect {
    let attempt = player.begin_puzzle(&puzzle(rating), series).unwrap();
    player.end_puzzle(&attempt, &puzzle(rating), is_solved).effect
}

fn puzzles(profile: &Profile) -> &Puzzles {
    &profile.progress(GameName::Stack).puzzles
}

fn joined(profiles: &[&Profile]) -> Profile {
    profiles.iter().fold(Profile::default(), |mut all, &next| {
        all.join(next.clone());
        all
    })
}

fn new_player(entropy: u64) -> PlayerData {
    PlayerData::new(Profile::default(), entropy)
}

#[test]
fn a_rating_moves_as_glicko_2_says() {
    // By the formulas of Glickman's paper, from 1000 ± 350 against 1000 ± 80.
    for (is_solved, after) in [(true, 1175), (false, 825)] {
        let effect = play(&mut new_player(1), Series::Rated, 1000, is_solved);
        assert_eq!(effect, PuzzleEffect::Rating { before: 1000, after });
    }
}

#[test]
fn two_devices_join_to_the_rating_of_one_player_who_played_it_all() {
    let [mut first, mut second, mut both] = [1, 2, 3].map(new_player);
    for number in 0..20_u16 {
        let device = if number % 3 == 0 { &mut first } else { &mut second };
        for player in [device, &mut both] {
            player.wall_clock = WallClock::new(1000 + u64::from(number), 0);
            play(player, Series::Rated, 900 + 20 * number, number % 4 != 0);
        }
    }
    let all = joined(&[second.profile(), first.profile()]);
    assert!(puzzles(&all).ratings.history().eq(puzzles(both.profile()).ratings.history()));
    let counts = puzzles(&all).counts();
    assert_eq!((counts.rated, counts.solved(), puzzles(&all).missed.iter().count()), (20, 15, 5));
}

#[test]
fn a_second_window_is_no_second_try() {
    for series in [Series::Rated, Series::Streak] {
        let [mut failing, mut solving] = [1, 2].map(new_player);
        let attempt = failing.begin_puzzle(&puzzle(1000), series).unwrap();
        failing.end_puzzle(&attempt, &puzzle(1000), false);
        solving.end_puzzle(&attempt, &puzzle(1000), true);
        let all = joined(&[solving.profile(), failing.profile()]);
        assert_eq!(puzzles(&all).ratings, puzzles(failing.profile()).ratings);
        assert_eq!(puzzles(&all).streak(), 0);
        let again = failing.end_puzzle(&attempt, &puzzle(1000), true);
        assert_eq!(again.effect, PuzzleEffect::Nothing);
    }
}

#[test]
fn the_save_stops_growing_and_the_rating_and_the_counts_go_on() {
    let (mut player, mut expected) = (new_player(1), puzzles(&Profile::default()).ratings.now());
    let mut sizes = Vec::new();
    for number in 0..620_u16 {
        let (rating, is_solved) = (1000 + number, number % 3 != 0);
        play(&mut player, Series::Rated, rating, is_solved);
        expected = expected.after(rating, is_solved);
        sizes.extend([520, 619].contains(&number).then(|| player.profile().to_json().len()));
    }
    let kept = puzzles(player.profile());
    assert_eq!(kept.ratings.now().points(), expected.points());
    assert_eq!((kept.ratings.history().count(), kept.missed.iter().count()), (501, 60));
    assert_eq!((kept.counts().rated, kept.counts().solved()), (620, 413));
    assert!(sizes[1] < sizes[0] + 200, "{sizes:?}");
}

#[test]
fn other_games_never_push_a_rated_puzzle_off_the_unfinished_list() {
    let mut player = new_player(1);
    let mut attempt = player.begin_puzzle(&puzzle(1000), Series::Rated).unwrap();
    player.keep(&mut attempt, &puzzle(1000));
    for number in 0..40 {
        let game = record(&format!("{ROW}elapsed_ms = {number}"));
        let mut other = Attempt::of_file(&game);
        other.is_changed = true;
        player.keep(&mut other, &game);
    }
    assert!(player.open_puzzle(GameName::Stack, Series::Rated).is_some());
}

#[test]
fn absurd_figures_in_a_save_still_give_a_rating() {
    let last = json!([1, 1, 65535, true]);
    for figures in [[0; 3], [u64::MAX; 3]] {
        let ratings = json!({ "before_recent": [last, figures], "recent": [[2, 1, 65535, true], [3, 1, 0, false]] });
        let save = json!({ "format": 2, "stack_progress": { "puzzles": { "ratings": ratings } } });
        let profile = read_profile(save.to_string().as_bytes());
        assert!(puzzles(&profile).ratings.history().all(|it| (100..=3500).contains(&it.points())));
    }
}

#[derive(Clone, Copy, Debug)]
enum Act {
    Play(Series, u16, bool),
    RetryLatest,
    TakeFrom(usize),
}

fn acts() -> impl Strategy<Value = Vec<(usize, Act, u64)>> {
    let series = prop_oneof![Just(Series::Rated), Just(Series::Streak)];
    let act = prop_oneof![
        3 => (series, 0..8_u16, any::<bool>()).prop_map(|(series, level, won)| Act::Play(series, level, won)),
        1 => Just(Act::RetryLatest),
        1 => (0..3_usize).prop_map(Act::TakeFrom),
    ];
    prop::collection::vec((0..3_usize, act, 0..50_u64), 0..30)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn joining_ignores_order_and_repeats_and_loses_no_rated_puzzle(acts in acts()) {
        let (mut devices, mut rated) = ([1, 2, 3].map(new_player), 0);
        for (device, act, time) in acts {
            let other = if let Act::TakeFrom(other) = act { devices[other].profile().clone() } else { Profile::default() };
            let player = &mut devices[device];
            player.wall_clock = WallClock::new(time, 0);
            match act {
                Act::Play(series, level, is_solved) => {
                    rated += u64::from(series == Series::Rated);
                    play(player, series, 900 + 10 * level + device as u16, is_solved);
                }
                Act::RetryLatest => {
                    let latest = puzzles(player.profile()).missed.iter().next().map(|it| it.code.clone());
                    if let Some(level) = latest.map(|code| Record::from_code(&code).unwrap()) {
                        player.end_puzzle(&Attempt::of_file(&level), &level, true);
                    }
                }
                Act::TakeFrom(_) => player.profile_mut().join(other),
            }
        }
        let [a, b, c] = devices.each_ref().map(PlayerData::profile);
        let all = joined(&[a, b, c]);
        prop_assert_eq!(&joined(&[a, a]), a);
        prop_assert_eq!(&joined(&[c, &joined(&[b, a])]), &all);
        prop_assert_eq!(&joined(&[&all, c, b]), &all);
        prop_assert_eq!(&read_profile(all.to_json().as_bytes()), &all);
        prop_assert_eq!(puzzles(&all).counts().rated, rated);
        prop_assert_eq!(puzzles(&all).ratings.history().count() as u64, rated + 1);
    }
}
