//! The review of Swap, which does not know the refills, and the reasons of hints.

use tercet::rules::review::{Reason, Report};
use tercet::rules::swap::{
    Aim, Bot, Event, Face, Move, Solver, Special, Swap, Verdict, Way, coach,
};
use tercet::rules::{Game, Job, Rules, Status};

use crate::stack_support::sliced;
use crate::swap_support::*;

/// Swapping 0,2 and 1,2 makes five in the top row, and 3,0-3,1 only a run of three.
const FIVE: &str = "1 1 2 1 1 / 3 4 1 3 4 / 4 3 5 4 3 / 5 2 5 3 2 / 3 5 2 4 5 / 2 5 3 2 4";

fn review(game: &Game<Swap>) -> Report<Move> {
    coach::review(game).finish()
}

fn play_out(mut game: Game<Swap>, mut choose: impl FnMut(&Swap) -> Option<Move>) -> Game<Swap> {
    while let Some(next) = choose(game.position()) {
        game.apply(next).expect("a legal move");
    }
    game
}

fn careless(game: Game<Swap>, dice: &mut Dice) -> Game<Swap> {
    play_out(game, |it| (it.status() == Status::Playing).then(|| dice.pick(&it.legal_moves())))
}

fn up_to(game: &Game<Swap>, keep: usize) -> Game<Swap> {
    Game::replay(game.level().clone(), game.played()[..keep].iter().copied()).expect("legal moves")
}

/// Plays `wanted` with the level's real refills, and checks what `reason` says of it. `is_better` is
/// false for the move that it is compared with.
fn assert_true(reason: Reason, before: &Swap, wanted: Move, is_better: bool) {
    let events = before.clone().apply(wanted).expect("a legal move");
    let first_round = events
        .iter()
        .take_while(|it| !matches!(it, Event::Spawned { .. } | Event::Round { number: 2, .. }));
    let count =
        |is_so: &dyn Fn(&Event) -> bool| first_round.clone().filter(|it| is_so(it)).count() as u32;
    let figure = |better, played| if is_better { better } else { played };
    match reason {
        Reason::Clears { count: better, played, .. } => {
            assert_eq!(count(&|it| matches!(it, Event::Cleared { .. })), figure(better, played));
        }
        Reason::Goal { aim: Aim::Mooncakes, .. } => {}
        Reason::Goal { aim, count: better, played, .. } => {
            let counted = count(&|event| match (aim, event) {
                (Aim::Kind(kind), Event::Cleared { piece, .. }) => piece.face == Face::Plain(kind),
                (Aim::Frost, Event::Thawed { .. }) | (Aim::Crates, Event::CrateHit { .. }) => true,
                (Aim::Chains, Event::Unchained { .. }) | (Aim::Mist, Event::MistCleared { .. }) => {
                    true
                }
                _ => false,
            });
            let transforms = count(&|it| matches!(it, Event::Transformed { .. })) > 0;
            let wanted = before
                .goal_left(before.goals().iter().position(|it| it.aim == aim).expect("a goal"));
            let counted =
                if aim.obstacle().is_some() { counted } else { counted.min(wanted as u32) };
            assert!(transforms || counted == figure(better, played), "{reason:?}: {counted}");
        }
        Reason::Combination => {
            let pairs = count(&|it| matches!(it, Event::Fired { partner: Some(_), .. }));
            assert_eq!(pairs, figure(1, 0));
        }
        Reason::Makes(special) => {
            let made = count(
                &|it| matches!(it, Event::Made { piece, .. } if piece.face.special() == Some(special)),
            );
            assert_eq!(made > 0, is_better);
        }
        _ if !is_better => {}
        Reason::Cascade => {
            assert!(events.iter().any(|it| matches!(it, Event::Round { number: 2, .. })))
        }
        Reason::LastGoal => {
            assert!(matches!(events.last(), Some(Event::Ended { status: Status::Won, .. })))
        }
        other => panic!("{other:?} is no reason for one move of Swap"),
    }
}

#[test]
fn refills_that_never_came_do_not_change_the_review() {
    let mut compared = 0;
    for seed in 0..6 {
        let mut dice = Dice::new(seed);
        let refills: Vec<_> = (0..600).map(|_| 1 + dice.below(5)).collect();
        let level = |seed: u64, refills: &[usize]| {
            let keys = "kinds = 5\nmove_limit = 5\ngoals = { kind1 = 60 }";
            game(FIVE, &format!("{keys}\nseed = {seed}\nrefill = {refills:?}"))
        };
        let played = careless(level(1, &refills), &mut dice);
        let (mut replay, mut came, mut is_listed) = (level(1, &refills), 0, true);
        for event in played.played().iter().flat_map(|&next| replay.apply(next).unwrap()) {
            came += usize::from(matches!(event, Event::Spawned { .. }));
            is_listed &= !matches!(event, Event::Reshuffled { .. });
        }
        // The seed decides all that follows the list, and any reshuffle.
        let twin = level(if is_listed { 2 } else { 1 }, &refills[..came]);
        let twin = Game::replay(twin.level().clone(), played.played().iter().copied()).unwrap();
        let report = review(&played);
        assert_eq!(sliced(coach::review(&twin), 50), report, "seed {seed}");
        compared += report.mistakes.len();
    }
    assert!(compared >= 6, "{compared}");
}

#[test]
fn every_reason_is_true_with_the_refills_that_really_come() {
    let levels = [
        include_str!("../../assets/levels/swap/006-ruby-heart.toml"),
        include_str!("../../assets/levels/swap/013-thick-ice.toml"),
        include_str!("../../assets/levels/swap/025-walled-garden.toml"),
        include_str!("../../assets/levels/swap/032-necklace.toml"),
        include_str!("../../assets/levels/swap/053-two-fronts.toml"),
    ];
    let mut checked = 0;
    for (seed, level) in (0..).zip(levels) {
        let game = careless(read(level), &mut Dice::new(seed));
        for mistake in review(&game).mistakes {
            let before = up_to(&game, mistake.keep);
            assert_eq!((game.played()[mistake.keep], mistake.better.len()), (mistake.played, 1));
            assert_true(mistake.reason, before.position(), mistake.better[0], true);
            assert_true(mistake.reason, before.position(), mistake.played, false);
            checked += 1;
        }
        for keep in 0..game.played().len() {
            let position = up_to(&game, keep).position().clone();
            let hint = position.hint().unwrap();
            assert_true(coach::reason(&position, hint).unwrap(), &position, hint, true);
        }
    }
    assert!(checked >= 10, "{checked}");
}

#[test]
fn careless_play_has_turning_points_that_score_more_and_sound_play_has_few() {
    let (mut points, mut scores) = ([0; 2], [0; 2]);
    for seed in 0..4 {
        let options =
            options(|o| (o.seed, o.kinds, o.way) = (seed, Some(6), Way::Moves { limit: 10 }));
        let start = Game::<Swap>::new(options.deal().unwrap());
        let sound = play_out(start.clone(), |it| Bot::Skilled.choose(it, it.moves_used().into()));
        points[0] += review(&sound).mistakes.len();
        let game = careless(start, &mut Dice::new(seed));
        for mistake in review(&game).mistakes {
            points[1] += 1;
            for (score, first) in scores.iter_mut().zip([mistake.played, mistake.better[0]]) {
                let mut resumed = up_to(&game, mistake.keep);
                resumed.apply(first).unwrap();
                *score += play_out(resumed, Swap::hint).position().score();
            }
        }
    }
    assert!(points[0] <= 1 && points[1] >= 4 && scores[1] > scores[0], "{points:?} {scores:?}");
}

#[test]
fn it_points_out_five_in_a_line() {
    let mut game = game(FIVE, "kinds = 6\nmove_limit = 10");
    play(&mut game, "3,0-3,1");
    let report = review(&game);
    let [mistake] = &report.mistakes[..] else { panic!("{report:?}") };
    assert_eq!((mistake.keep, &mistake.better[..]), (0, &[spelt("0,2-1,2")][..]));
    assert_eq!((mistake.reason, mistake.is_clear), (Reason::Makes(Special::Colour), true));
    assert_eq!(report.graph, [0, game.position().score()]);
}

#[test]
fn a_loss_after_the_best_move_is_bad_luck_and_a_missed_win_is_not() {
    let lost = |goal: u32, played| {
        let mut game =
            game(FIVE, &format!("kinds = 6\nmove_limit = 1\ngoals = {{ kind1 = {goal} }}"));
        play(&mut game, played);
        assert_eq!(game.status(), Status::Lost);
        review(&game)
    };
    let unlucky = lost(20, "0,2-1,2");
    assert!(unlucky.unlucky && unlucky.mistakes.is_empty() && unlucky.graph[1] >= 25);
    let missed = lost(5, "3,0-3,1");
    assert_eq!((missed.unlucky, missed.mistakes[0].reason), (false, Reason::LastGoal));
}

#[test]
fn with_no_refills_the_losing_move_is_proved() {
    let keys = "kinds = 5\nrefill = 'none'\nmove_limit = 3\ngoals = { kind1 = 5, kind5 = 3 }";
    let mut losses = 0;
    for seed in 0..12 {
        let game = careless(game(FIVE, keys), &mut Dice::new(seed));
        let report = review(&game);
        assert!(!report.unlucky);
        assert_eq!(
            report.mistakes.len(),
            usize::from(game.status() == Status::Lost),
            "seed {seed}"
        );
        for mistake in report.mistakes {
            let mut line = mistake.better.into_iter();
            assert_eq!(play_out(up_to(&game, mistake.keep), |_| line.next()).status(), Status::Won);
            let after = Solver::new(up_to(&game, mistake.keep + 1).position()).finish();
            assert_eq!((mistake.reason, after), (Reason::OnlyWin, Verdict::Unwinnable));
            losses += 1;
        }
    }
    assert!(losses >= 3, "{losses}");
}

#[test]
fn a_very_long_game_is_reviewed_from_near_its_end() {
    let mut game = zen(1, 4, 8);
    while game.played().len() < 320 {
        game.apply(game.position().hint().unwrap()).unwrap();
    }
    let report = review(&game);
    assert_eq!((report.skipped, report.graph.len()), (20, 301));
    assert_eq!(report.graph[0], up_to(&game, 20).position().score());
}

#[test]
fn show_me_gives_the_levels_own_line_or_finds_one() {
    let written = read(include_str!("../../assets/levels/swap/006-ruby-heart.toml"));
    let own = written.level().solution().unwrap().to_vec();
    assert_eq!(coach::show_me(written.level()).finish(), Verdict::Winnable(own));
    let other = written.level().reseeded(9);
    let Verdict::Winnable(line) = coach::show_me(&other).finish() else { panic!("no line") };
    assert_eq!(Game::<Swap>::replay(other, line).unwrap().status(), Status::Won);
}
