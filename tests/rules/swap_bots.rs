//! Swap's bots, and the ratings made of their games.

use tercet::rules::swap::{Bot, Level, Rating};

use crate::swap_support::*;

const BOTS: [Bot; 2] = [Bot::Casual, Bot::Skilled];

fn level(limit: u32) -> Level {
    let frost = grid_key("frost", &("...... / ".repeat(4) + "122221 / 111111"));
    let keys = format!("move_limit = {limit}\ngoals = {{ frost = 'all', mooncakes = 2 }}\n{frost}");
    game("??o??? / ?????? / ?????? / ?b??b? / ?????? / ~????~", &keys).level().clone()
}

fn rate(bot: Bot, level: &Level, games: u64) -> Rating {
    Rating::of((0..games).map(|number| bot.play(level, number)))
}

#[test]
fn neither_a_bot_nor_the_hint_sees_coming_refills() {
    let mut differing_outcomes = 0;
    for seed in 0..20 {
        let rows = board(&zen(seed, 6, 5));
        let lucks = ["seed = 1", "seed = 2", "start.generator = 3", "refill = [1, 1, 1, 2, 2, 2]"];
        let games =
            lucks.map(|luck| game(&rows, &format!("move_limit = 9\ngoals.kind1 = 30\n{luck}")));
        let choices = games.each_ref().map(|game| {
            (BOTS.map(|bot| bot.choose(game.position(), seed).unwrap()), game.position().hint())
        });
        assert!(choices.iter().all(|choice| *choice == choices[0]), "{rows}");
        let outcomes = games.map(|mut game| game.apply(choices[0].0[1]).unwrap());
        differing_outcomes += usize::from(outcomes.iter().any(|events| *events != outcomes[0]));
    }
    assert_eq!(differing_outcomes, 20, "the games did have other refills");
}

#[test]
fn the_skilled_bot_wins_far_more_often() {
    let [casual, skilled] = BOTS.map(|bot| rate(bot, &level(16), 60).wins());
    assert!(casual > 0 && skilled > casual + 12, "{casual} and {skilled} of 60");
}

#[test]
fn the_casual_bot_mostly_plays_the_hint_but_sometimes_errs() {
    let game = game("1 1 2 1 / 5 4 5 6 / 4 6 7 7 / 3 3 2 3", "move_limit = 9\ngoals.kind3 = 9");
    let (position, hint) = (game.position(), game.position().hint());
    let errors = (0..500).filter(|&seed| Bot::Casual.choose(position, seed) != hint).count();
    assert!((25..100).contains(&errors), "{errors} of 500");
}

#[test]
fn a_rating_at_a_high_limit_tells_of_lower_ones() {
    for bot in BOTS {
        let generous = rate(bot, &level(60), 20);
        let limit = generous.moves_needed(50).unwrap();
        let wins = |limit| rate(bot, &level(limit), 20).wins();
        assert_eq!(generous.wins_within(limit), wins(limit));
        assert!(wins(limit - 1) < 10 && wins(limit) >= 10);
    }
}

#[test]
fn percentiles_are_of_the_games_that_were_played() {
    let outcomes: Vec<_> = (0..40).map(|number| Bot::Casual.play(&level(20), number)).collect();
    let mut scores: Vec<_> =
        outcomes.iter().filter(|game| game.won).map(|game| game.score).collect();
    scores.sort_unstable();
    let rating = Rating::of(outcomes);
    assert_eq!((rating.games(), rating.wins() as usize), (40, scores.len()));
    let expected = [0, (scores.len() - 1) / 2, scores.len() - 1].map(|at| Some(scores[at]));
    assert_eq!([0, 50, 100].map(|percent| rating.winning_score(percent)), expected);
    assert_eq!(rating.moves_needed(100), None, "some were lost");
    assert_eq!(Rating::of([]).winning_score(50), None);
}

#[test]
fn a_game_with_no_end_is_not_begun() {
    assert_eq!(Bot::Skilled.play(zen(0, 6, 5).level(), 0).moves, 0);
}
