//! Fireflies, moon gates, streams, jars and incense, each on a board small enough to follow by eye.

use tercet::rules::review::Reason;
use tercet::rules::swap::{Bot, Cell, Event, Obstacle, Special, Swap, coach};
use tercet::rules::{Game, Status};

use crate::swap_support::*;

/// Keys under which only what a test does happens: any swap is legal, and nothing falls in.
const STILL: &str = "kinds = 8\nfree_moves = true\nrefill = 'none'\nmove_limit = 9";
/// A board with no run and no square, and no swap in its last row that makes one.
const PLAIN: &str = "12345 / 34567 / 56781 / 78123";
const IDLE: &str = "3,0-3,1";

fn still(board: &str, keys: &[&str]) -> Game<Swap> {
    game_2(board, &format!("{STILL}\n{}", keys.join("\n")))
}

/// The lines that tell of the move, and begin with one of `words`.
fn told(game: &mut Game<Swap>, played: &str, words: &[&str]) -> String {
    let mut lines = tell(&play(game, played));
    lines.retain(|line| words.iter().any(|word| line.starts_with(word)));
    lines.join("\n")
}

#[test]
fn a_square_matches_only_where_the_level_says_so() {
    let board = "1 1 3 2 / 1 2 1 4 / 3 4 4 2 / 4 2 3 4";
    assert!(game_2(board, "").apply(spelt("1,2-1,1")).is_err());
    assert_eq!(
        told(&mut still(board, &["fireflies = true"]), "1,2-1,1", &["matched", "made"]),
        "matched 1 in 0,0 0,1 1,0 1,1 for 5\nmade f#16 at 1,1 from 0,0 0,1 1,0 1,1"
    );
}

#[test]
fn a_square_gives_way_to_every_other_special() {
    for (board, special) in [
        ("23145 / 11213 / 41561 / 56787", "|"),
        ("23145 / 11243 / 41156 / 56787", "f"),
        ("23145 / 11213 / 41156 / 56787", "|"),
        ("23145 / 11211 / 41156 / 56787", "@"),
        ("23145 / 11243 / 41156 / 56187", "*"),
    ] {
        let made = told(&mut still(board, &["fireflies = true"]), "0,2-1,2", &["made"]);
        assert!(made.starts_with(&format!("made {special}#20 at 1,2")), "{board}: {made}");
    }
}

#[test]
fn a_firefly_clears_its_neighbours_and_flies_where_it_is_needed_most() {
    let flight =
        |board: &str, keys: &[&str]| told(&mut still(board, keys), "0,0", &["fired", "flew"]);
    let to = |cell| format!("fired Firefly f#0 at 0,0 hit 0,1 1,0\nflew f#0 0,0>{cell}");
    let (board, crated) = ("f2345 / 345o7 / 56781 / 78123", "f2345 / 345o7 / 56b81 / 78123");
    let incense = |count| grid_key("incense", &format!("..{count}.. / ..... / ..... / ....."));
    assert_eq!(flight(board, &[]), to("3,4"), "the farthest");
    assert_eq!(flight(crated, &[]), to("2,2"), "a blocker");
    assert_eq!(flight(crated, &["goals = { kind8 = 2 }"]), to("2,3"), "a kind");
    assert_eq!(
        flight(crated, &["goals = { kind4 = 2, mooncakes = 1 }"]),
        to("3,3"),
        "under a cake"
    );
    let goals = "goals = { crates = 1, mooncakes = 1 }";
    assert_eq!(flight(crated, &[goals, &incense(4)]), to("2,2"), "a goal's obstacle");
    assert_eq!(flight(crated, &[goals, &incense(3)]), to("0,2"), "urgent incense");
}

#[test]
fn a_firefly_carries_a_special_to_where_it_does_most() {
    for played in ["0,0-0,1", "0,1-0,0"] {
        let mut game = still("f-345 / 3456a / a6a8a / 78123", &["goals = { crates = 'all' }"]);
        assert_eq!(
            told(&mut game, played, &["fired", "flew"]),
            "fired Firefly f#0 at 0,1 with -#1 hit 0,2 1,1\n\
             flew f#0 0,1>2,4 carrying -#1\n\
             fired Row -#1 at 2,4 by #0 hit 2,0 2,1 2,2 2,3"
        );
        assert_eq!(game.position().goal_left(0), 1);
    }
}

#[test]
fn two_fireflies_make_three_flights_to_three_cells() {
    let mut game = still("ff345 / 3456a / a6a8a / 78123", &["goals = { crates = 'all' }"]);
    let flights = told(&mut game, "0,0-0,1", &["flew"]);
    assert_eq!(flights, "flew f#0 0,1>2,4; f#0 0,1>1,4; f#0 0,1>2,2");
}

#[test]
fn pieces_fall_through_a_gate_and_enter_only_before_it() {
    let gates = grid_key("gates", "..a / ... / 1..");
    let mut game = game_2("1 2 3 / 2 3 4 / 3 4 |", &format!("{CALM}\n{gates}"));
    let events = play(&mut game, "2,2");
    assert_eq!(board(&game), "5 2 1 / 6 3 2 / 7 4 3");
    assert_eq!(
        tell(&events).last().map(String::as_str),
        Some("spawned 5#9 at 0,0; 6#10 at 1,0; 7#11 at 2,0")
    );
    let first = events.iter().find_map(|event| match event {
        Event::Fell { path, .. } => {
            Some(path.iter().map(|it| (it.cell.row, it.beat, it.through_gate)))
        }
        _ => None,
    });
    assert_eq!(
        Vec::from_iter(first.expect("a fall")),
        [(0, 0, true), (1, 1, false), (2, 2, false)]
    );
}

#[test]
fn a_mooncake_is_delivered_past_the_gate_and_not_at_it() {
    let keys = [&grid_key("gates", "..a / ... / 1.."), "goals = { mooncakes = 1 }"];
    let mut game = still(". 2 3 / . 3 4 / o 4 |", &keys);
    assert_eq!(told(&mut game, "2,2", &["delivered"]), "delivered for 50: o#4 at 2,2");
}

#[test]
fn a_stream_steps_after_each_move_and_an_open_one_comes_round() {
    let mut game = still(PLAIN, &[&grid_key("stream", ">>>>> / ...>v / ...^< / .....")]);
    assert_eq!(
        told(&mut game, IDLE, &["flowed"]),
        "flowed 0,0>0,1 0,1>0,2 0,2>0,3 0,3>0,4 0,4>0,0 round 1,3>1,4 1,4>2,4 2,4>2,3 2,3>1,3"
    );
    assert_eq!(board(&game), "5 1 2 3 4 / 3 4 5 8 6 / 5 6 7 1 7 / 8 7 1 2 3");
}

#[test]
fn what_a_stream_lines_up_clears_in_the_same_move() {
    let keys = [&grid_key("stream", ">>>>> / ..... / ..... / ....."), "goals = { kind1 = 3 }"];
    let mut game = still("11231 / 34567 / 56782 / 78123", &keys);
    assert_eq!(
        told(&mut game, IDLE, &["matched", "ended"]),
        "matched 1 in 0,0 0,1 0,2 for 4\nended won"
    );
}

#[test]
fn a_jar_gives_below_then_left_right_and_above_on_its_moves() {
    let mut game = still("12345 / 34k67 / 56781 / 78123", &[]);
    let gifts = Vec::from_iter((0..8).map(|_| {
        let wait = game.position().moves_to_gift();
        format!("{wait} {}", told(&mut game, IDLE, &["gave"]))
    }));
    let gave = |cell| ["2 ".to_owned(), format!("1 gave crates 1,2>{cell}")];
    assert_eq!(gifts, ["2,2", "1,1", "1,3", "0,2"].map(gave).concat());
}

#[test]
fn a_jar_gives_nothing_in_a_move_that_hits_it_nor_once_it_is_broken() {
    let mut game =
        still("-2k45 / 34567 / |6781 / 78-23", &["jars = { gives = 'frost', every = 1 }"]);
    assert_eq!(told(&mut game, "0,0", &["jar", "gave"]), "jar hit for 5 by #0: 0,2 to 1");
    assert_eq!(told(&mut game, "3,3-3,4", &["jar", "gave"]), "gave frost 0,2>1,2");
    let mut game = still("-2j45 / 34567 / 56781 / 78123", &["jars.every = 1", "goals.jars = 1"]);
    assert_eq!(told(&mut game, "0,0", &["gave", "ended"]), "ended won");
}

#[test]
fn mooncakes_come_from_jars_while_one_stands_and_only_as_the_goal_needs() {
    let keys =
        format!("{CALM}\nmove_limit = 9\ngoals.mooncakes = 1\njars = {{ gives = 'mooncakes' }}");
    let mut game = game_2("12j43 / 34212 / 12341 / |4123", &keys);
    assert!(!told(&mut game, "3,0", &["spawned"]).contains('o'));
    let gifts = [(); 3].map(|()| told(&mut game, "3,3-3,4", &["gave"]));
    assert_eq!(gifts, ["gave mooncakes 0,2>1,2", "", ""]);
    let mut game = game_2("-2j43 / 34212 / 12341 / 24123", &keys);
    assert!(told(&mut game, "0,0", &["spawned"]).contains("o#"));
}

#[test]
fn incense_counts_down_on_its_piece_and_ends_the_game() {
    let keys = [&grid_key("incense", "....9 / ..... / ..... / 2...."), "goals.kind1 = 2"];
    let mut game = still(PLAIN, &keys);
    assert_eq!(told(&mut game, IDLE, &["burn"]), "burned 0,4=8 3,1=1");
    assert_eq!(
        told(&mut game, IDLE, &["burn", "ended"]),
        "burned 0,4=7 3,0=0\nburnt out 7#15 at 3,0\nended lost"
    );
    assert!(game.position().is_burnt_out());
}

#[test]
fn incense_goes_out_with_its_piece_but_not_with_its_chain() {
    let incense = grid_key("incense", "..13. / ..... / ..... / .....");
    let chains = grid_key("chains", "...x. / ..... / ..... / .....");
    let mut game =
        still("-2345 / 34567 / 56781 / 78123", &[&incense, &chains, "goals.incense = 2"]);
    assert_eq!(
        told(&mut game, "0,0", &["doused", "goal", "burn", "ended"]),
        "doused for 10 by #0: 3#2 at 0,2\ngoal 0: 1 left after 0,2\nburned 0,3=2"
    );
}

#[test]
fn the_winning_move_outruns_incense() {
    let keys = [&grid_key("incense", "..... / 1.... / ..... / ....."), "goals.kind2 = 1"];
    let mut game = still("-2345 / 34567 / 56781 / 78123", &keys);
    assert_eq!(told(&mut game, "0,0", &["burn", "ended"]), "ended won");
}

#[test]
fn new_incense_enters_on_time_with_its_whole_count() {
    let keys = format!("{CALM}\nmove_limit = 9\nnew_incense = {{ every = 2, count = 7 }}");
    let mut game = game_2("|2|43 / 34212 / 12341 / 24123", &keys);
    let counts = ["0,0", "0,2", "3,3-3,4"].map(|played| {
        play(&mut game, played);
        game.position().board().strength(Obstacle::Incense, Cell::new(0, 2))
    });
    assert_eq!(counts, [0, 7, 6]);
}

#[test]
fn the_hint_the_bots_and_the_coach_see_to_urgent_incense() {
    let game = |count: u8| {
        let incense =
            grid_key("incense", &format!("...... / ...... / ...... / ...... / 0 0 0 0 0 {count}"));
        let keys = format!("kinds = 8\nmove_limit = 30\ngoals.kind1 = 40\n{incense}");
        game_2("341567 / 112118 / 567845 / 783267 / 456322", &keys)
    };
    let (calm, urgent, rescue) = (game(20), game(1), spelt("3,3-4,3"));
    assert_eq!(calm.position().hint(), Some(spelt("0,2-1,2")));
    assert_eq!(urgent.position().hint(), Some(rescue));
    assert!((0..5).all(|seed| Bot::Skilled.choose(urgent.position(), seed) == Some(rescue)));
    assert_eq!(coach::reason(urgent.position(), rescue), Some(Reason::Incense));
    assert_ne!(coach::reason(calm.position(), rescue), Some(Reason::Incense));
    assert_eq!(urgent.status(), Status::Playing);
}

#[test]
fn the_coach_names_a_firefly() {
    let game = game_2("1 1 3 2 / 1 2 1 4 / 3 4 4 2 / 4 2 3 4", "fireflies = true");
    let reason = coach::reason(game.position(), spelt("1,1-1,2"));
    assert_eq!(reason, Some(Reason::Makes(Special::Firefly)));
}
