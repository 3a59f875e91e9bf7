//! Seeded random games with every pair of Swap's mechanics, and the solver against brute force.

use std::collections::{BTreeMap, BTreeSet};

use tercet::rules::swap::{Event, Move, Solver, Swap, Verdict};
use tercet::rules::{Game, Job, Record, Rules, Status};

use crate::swap_invariants::{assert_at_rest, assert_moves_are_listed};
use crate::swap_mirror::assert_events_tell_all;
use crate::swap_support::*;

const MECHANICS: [&str; 10] = [
    "frost",
    "crates",
    "chains",
    "mist",
    "mooncakes",
    "fireflies",
    "gates",
    "stream",
    "jars",
    "incense",
];

type Place = (usize, usize);

/// A level file in the making.
struct Plan {
    dice: Dice,
    size: Place,
    /// The marks of each grid, by its key.
    grids: BTreeMap<&'static str, BTreeMap<Place, char>>,
    keys: Vec<String>,
    goals: Vec<String>,
}

impl Plan {
    /// With no `refills` it is a small puzzle.
    fn new(mechanics: &[&'static str], refills: bool, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let size = if refills { (5 + dice.below(3), 5 + dice.below(3)) } else { (4, 5) };
        let kinds = if refills { 3 + dice.below(4) } else { 3 };
        let mut keys = vec![format!("seed = {seed}\nkinds = {kinds}")];
        keys.push(
            if refills { "move_limit = 6" } else { "move_limit = 4\nrefill = 'none'" }.into(),
        );
        let mut plan = Self { dice, size, grids: BTreeMap::new(), keys, goals: Vec::new() };
        plan.scatter("board", "##", usize::from(refills) * 3);
        // A stream and gates need their room first.
        for first in [true, false] {
            let now = mechanics.iter().filter(|it| ["gates", "stream"].contains(it) == first);
            now.for_each(|mechanic| plan.add(mechanic, refills));
        }
        plan.scatter("board", "-|*@", usize::from(refills) * 2);
        plan.goals.truncate(3);
        plan.goals.push(if refills { "kind1 = 25" } else { "kind1 = 5" }.into());
        plan
    }

    fn add(&mut self, mechanic: &'static str, refills: bool) {
        let count = if refills { 4 } else { 2 };
        let placed = match mechanic {
            "frost" => self.scatter("frost", "12", count),
            "crates" => self.scatter("board", "aab", count),
            "chains" => self.scatter("chains", "x", count),
            "mist" => self.scatter("board", "~", 2),
            "mooncakes" => self.scatter("board", "o", 1),
            "jars" => {
                let gifts = ["crates", "mist", "chains", "frost", "incense", "mooncakes", "kind2"];
                let (gives, every) = (self.dice.pick(&gifts), 1 + self.dice.below(2));
                self.keys.push(format!("jars = {{ gives = '{gives}', every = {every} }}"));
                self.scatter("board", if refills { "jkl" } else { "k" }, count / 2)
            }
            "incense" => {
                self.keys.extend(refills.then(|| "new_incense = { every = 2, count = 4 }".into()));
                self.scatter("incense", "23599", 2)
            }
            "fireflies" => {
                self.keys.push("fireflies = true".into());
                self.scatter("board", "f", count - 1);
                return;
            }
            "gates" => return self.add_gates(),
            _ => return self.add_stream(),
        };
        if placed > 0 && self.dice.below(3) > 0 {
            self.goals.push(format!("{mechanic} = 'all'"));
        }
    }

    fn places(&self) -> Vec<Place> {
        let (rows, columns) = self.size;
        (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))).collect()
    }

    fn mark(&self, grid: &str, place: Place) -> Option<char> {
        self.grids.get(grid)?.get(&place).copied()
    }

    fn put(&mut self, grid: &'static str, place: Place, mark: char) {
        self.grids.entry(grid).or_default().insert(place, mark);
    }

    fn is_open(&self, (row, column): Place) -> bool {
        row < self.size.0 && column < self.size.1 && self.mark("board", (row, column)) != Some('#')
    }

    /// Puts up to `count` of `marks` where nothing forbids them, and says how many.
    fn scatter(&mut self, grid: &'static str, marks: &str, count: usize) -> usize {
        let (marks, mut placed) = (Vec::from_iter(marks.chars()), 0);
        for _ in 0..count {
            let places = self.places();
            let (place, mark) = (self.dice.pick(&places), self.dice.pick(&marks));
            let has = |grid| self.mark(grid, place).is_some();
            let is_taken = has("board") || grid == "board" && (has("chains") || has("incense"));
            let blocks = "abjkl~x".contains(mark) && has("stream");
            if !(is_taken || blocks || mark == 'o' && !self.is_open((place.0 + 1, place.1))) {
                self.put(grid, place, mark);
                placed += 1;
            }
        }
        placed
    }

    fn add_gates(&mut self) {
        for (into, out_of) in [('1', 'a'), ('2', 'b'), ('3', 'c')] {
            for (mark, rows_on) in [(into, 1), (out_of, -1)] {
                let mut places = self.places();
                places.retain(|&(row, column)| {
                    self.is_open((row, column))
                        && !self.is_open((row.wrapping_add_signed(rows_on), column))
                        && self.mark("gates", (row, column)).is_none()
                });
                let place = self.dice.pick(&places);
                self.put("gates", place, mark);
            }
        }
    }

    /// A random walk, which may close into a ring.
    fn add_stream(&mut self) {
        let places = self.places();
        let mut path = vec![self.dice.pick(&places)];
        while let Some(&at) = path.last().filter(|&&at| self.is_open(at)) {
            let ways = [('^', -1, 0), ('<', 0, -1), ('>', 0, 1), ('v', 1, 0)].map(
                |(mark, down, right)| {
                    (mark, (at.0.wrapping_add_signed(down), at.1.wrapping_add_signed(right)))
                },
            );
            let is_free = |&(_, to): &(_, Place)| {
                (!path.contains(&to) || to == path[0] && path.len() > 2)
                    && (self.is_open(to) || path.len() > 3)
            };
            let ways = Vec::from_iter(ways.into_iter().filter(is_free));
            if ways.is_empty() {
                self.grids.remove("stream");
                return;
            }
            let (mark, to) = self.dice.pick(&ways);
            self.put("stream", at, mark);
            if to == path[0] {
                return;
            }
            path.push(to);
        }
    }

    /// Whether a piece that goes into some gate falls for ever.
    fn has_loop(&self) -> bool {
        let below = |(row, column): Place| match self.mark("gates", (row, column)) {
            Some(number @ '1'..='9') => {
                let twin = char::from(number as u8 - b'1' + b'a');
                self.places().into_iter().find(|&it| self.mark("gates", it) == Some(twin))
            }
            _ => (row + 1..self.size.0)
                .map(|row| (row, column))
                .find(|&it| self.is_open(it))
                .filter(|&it| !self.mark("gates", it).is_some_and(char::is_alphabetic)),
        };
        let mut gates = self.grids.get("gates").into_iter().flat_map(BTreeMap::keys);
        gates.any(|&gate| std::iter::successors(Some(gate), |&it| below(it)).nth(100).is_some())
    }

    /// The level, unless it is refused. A loop of gates must be, and for that reason.
    fn game(&self) -> Option<Game<Swap>> {
        let rows = |grid: &str, blank: char| {
            let marks = Vec::from_iter(
                self.places().into_iter().map(|it| self.mark(grid, it).unwrap_or(blank)),
            );
            Vec::from_iter(marks.chunks(self.size.1).map(String::from_iter)).join(" / ")
        };
        let mut keys = self.keys.clone();
        keys.push(format!("goals = {{ {} }}", self.goals.join(", ")));
        keys.extend(
            self.grids.keys().filter(|&&it| it != "board").map(|it| grid_key(it, &rows(it, '.'))),
        );
        let text = file_2(&rows("board", '?'), &keys.join("\n"));
        match Record::read(text.as_bytes()) {
            Ok(Record::Swap(game)) if !self.has_loop() => Some(game),
            other => {
                let reason = other.expect_err(&text).reason;
                let by_chance =
                    ["no move", "no room for a move", "met before", "has no jar", "would leave"];
                let causes = if self.has_loop() { &["is in a loop"][..] } else { &by_chance };
                assert!(causes.iter().any(|cause| reason.contains(cause)), "{reason}\n{text}");
                None
            }
        }
    }
}

/// `count` levels of each pair of mechanics, and of all of them together.
fn levels(refills: bool, count: usize) -> impl Iterator<Item = Game<Swap>> {
    let pairs =
        (0..MECHANICS.len()).flat_map(|a| (0..a).map(move |b| vec![MECHANICS[a], MECHANICS[b]]));
    (0_u64..).zip(pairs.chain([MECHANICS.into()])).flat_map(move |(number, mechanics)| {
        let plans = (0..200).map(|seed| Plan::new(&mechanics, refills, 200 * number + seed));
        let games = Vec::from_iter(plans.filter_map(|plan| plan.game()).take(count));
        assert_eq!(games.len(), count, "too few levels of {mechanics:?} are playable");
        games
    })
}

/// The first words of the events, and of what is rare in them.
fn topics(events: &[Event]) -> Vec<String> {
    let head = |line: &String| match &line.split(' ').collect::<Vec<_>>()[..] {
        ["gave" | "ended" | "fired", what, ..] => what.to_string(),
        words => words[0].into(),
    };
    let rare = events.iter().filter_map(|event| match event {
        Event::Flew { carries: Some(_), .. } => Some("carried"),
        Event::Fell { path, .. } if path.iter().any(|hop| hop.through_gate) => Some("gate"),
        Event::Spawned { piece, .. } if piece.incense.is_some() => Some("lit"),
        Event::Flowed { steps, .. } if steps.iter().all(|step| !step.wraps) => Some("ring"),
        _ => None,
    });
    tell(events).iter().map(head).chain(rare.map(String::from)).collect()
}

#[test]
fn every_pair_settles_keeps_its_pieces_tells_all_and_is_stored_whole() {
    let mut seen = BTreeSet::new();
    for (seed, mut game) in (0..).zip(levels(true, 6).chain(levels(false, 2))) {
        let dice = &mut Dice::new(seed);
        assert_at_rest(game.position());
        while game.status() == Status::Playing || game.position().can_take_more_moves() {
            let (before, moves) = (game.position().clone(), game.position().legal_moves());
            if !moves.is_empty() && game.played().len() % 4 == 0 {
                assert_moves_are_listed(&game);
            }
            let played = if moves.is_empty() { Move::MoreMoves } else { dice.pick(&moves) };
            let events = game.apply(played).expect("a listed move");
            assert_events_tell_all(&before, &events, game.position());
            assert_at_rest(game.position());
            seen.extend(topics(&events));
        }
        // Reading plays the moves with no events, which must come to the same.
        let record = Record::Swap(game.clone());
        let again = read(record.to_toml());
        assert!(again == game && again.position() == game.position());
        assert_eq!(Record::from_code(&record.to_code()), Ok(record));
    }
    let rare = "flew,carried,ColourWith(Firefly),gate,flowed,ring,jar,crates,mist,chains,frost,\
        incense,mooncakes,kind2,doused,lit,burned,burnt,more,reshuffled,charged,won,lost";
    assert!(rare.split(',').all(|topic| seen.contains(topic)), "only these came up: {seen:?}");
}

#[test]
fn loops_of_gates_are_refused_and_no_other_gates_are() {
    let plans = (0..200).map(|seed| Plan::new(&["gates"], true, seed));
    let loops = plans.filter(|plan| plan.game().is_none() && plan.has_loop()).count();
    assert!((30..170).contains(&loops), "{loops} of 200 is too one-sided a test");
}

fn can_win(position: &Swap) -> bool {
    let wins = |played| {
        let mut next = position.clone();
        next.apply_quietly(played).is_ok() && can_win(&next)
    };
    position.status() == Status::Won || position.legal_moves().into_iter().any(wins)
}

#[test]
fn the_solver_agrees_with_trying_every_line_for_every_pair() {
    let short = |game: Game<Swap>| Game::new(game.level().with_move_limit(2).expect("a limit"));
    let mut verdicts = [0, 0];
    for game in levels(false, 4).chain(levels(true, 1).map(short)) {
        let verdict = Solver::new(game.position()).finish();
        assert_ne!(verdict, Verdict::Unknown);
        assert_eq!(verdict == Verdict::Unwinnable, !can_win(game.position()), "{}", written(&game));
        verdicts[usize::from(verdict == Verdict::Unwinnable)] += 1;
        if let Verdict::Winnable(line) = verdict {
            let end = Game::<Swap>::replay(game.level().clone(), line).expect("legal moves");
            assert!(end.status() == Status::Won && !end.position().took_more_moves());
        }
    }
    assert!(verdicts.iter().all(|&count| count >= 40), "{verdicts:?} is too one-sided a test");
}
