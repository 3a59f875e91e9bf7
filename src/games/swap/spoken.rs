//! Swap's screen in words. It follows the rules' board, which is where the pieces will come to rest.

use super::advice::{Advice, ends};
use super::board::{self, CELL};
use super::obstacles::{self, incense};
use super::{SwapView, stream};
use crate::assets::Text;
use crate::engine::gfx::Rect;
use crate::games::names;
use crate::rules::swap::{Aim, Cell, Event, Face, GateEnd, Level, Move, Obstacle, Special, Swap};
use crate::rules::{Rules, Status};
use crate::ui::UiContext;
use crate::ui::hud::ClockText;
use crate::ui::{Key, Outline, Part, Role};

/// What came of a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Played { points: u64, made: Option<Special>, changes: Vec<Change> },
    Chosen(Face),
    NoMatch,
    Fixed,
}

/// What a move changed away from its own cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    FlewTo(Cell),
    Flowed,
    Gave(Aim, Cell),
    /// Incense that is nearly out, and its count.
    Burning(Cell, u8),
}

impl Change {
    /// A board full of fireflies or jars would take too long to tell.
    const MOST: usize = 4;

    fn all(events: &[Event], position: &Swap) -> Vec<Self> {
        let told = events.iter().take_while(|event| !matches!(event, Event::Finale { .. }));
        let changes = told.filter_map(|event| match *event {
            Event::Flew { to, .. } => Some(Self::FlewTo(to)),
            Event::Flowed { .. } => Some(Self::Flowed),
            Event::JarGave { gift, cell, .. } => Some(Self::Gave(gift, cell)),
            _ => None,
        });
        let urgent = shortest_incense(position)
            .filter(|&(_, count)| count <= incense::URGENT && position.status() == Status::Playing);
        let urgent = urgent.map(|(cell, count)| Self::Burning(cell, count));
        changes.take(Self::MOST).chain(urgent).collect()
    }

    fn words(self, ui: &UiContext) -> String {
        let at = |text, what: &str, cell| {
            ui.strings.fill(text, &[("what", what), ("place", &place(cell, ui))])
        };
        match self {
            Self::FlewTo(cell) => at(Text::SayFlew, "", cell),
            Self::Flowed => ui.text(Text::SayFlowed).to_owned(),
            Self::Gave(gift, cell) => at(Text::SayGave, &names::goal(gift, ui), cell),
            Self::Burning(cell, count) => {
                at(Text::SayBurning, &ui.strings.count(Text::SayMovesLeft, count), cell)
            }
        }
    }
}

fn shortest_incense(position: &Swap) -> Option<(Cell, u8)> {
    let all = position.board().iter().filter_map(|(cell, piece)| Some((cell, piece.incense?)));
    all.min_by_key(|&(_, count)| count)
}

impl News {
    pub fn of(events: &[Event], position: &Swap, has_score: bool) -> Self {
        let made = |event: &Event| {
            if let Event::Made { piece, .. } = event { piece.face.special() } else { None }
        };
        Self::Played {
            points: events.iter().filter(|_| has_score).map(Event::points).sum(),
            made: events.iter().find_map(made),
            changes: Change::all(events, position),
        }
    }

    pub fn tell(self, ui: &mut UiContext) {
        let text = match self {
            Self::Played { points, made, changes } => {
                if points > 0 {
                    ui.announce(|ui| ui.strings.count(Text::SayPoints, points));
                }
                if let Some(special) = made {
                    ui.announce(|ui| {
                        let name = names::piece(Face::Special(special), ui);
                        ui.strings.about(Text::SayMade, &name)
                    });
                }
                changes.into_iter().for_each(|change| ui.announce(|ui| change.words(ui)));
                return;
            }
            Self::Chosen(Face::Special(_)) => Text::SayChosenSpecial,
            Self::Chosen(_) => Text::SayChosen,
            Self::NoMatch => Text::SayNoMatch,
            Self::Fixed => Text::SayFixed,
        };
        ui.announce(|ui| ui.text(text).to_owned());
    }
}

pub fn key(cell: Cell) -> Key {
    Part::Board.key(board::lane(cell).0.into())
}

pub fn cell(key: Key) -> Option<Cell> {
    let (index, columns) = (key.within(Part::Board)?, usize::from(board::MOST_COLUMNS));
    Some(Cell::new((index / columns) as u8, (index % columns) as u8))
}

pub fn place(cell: Cell, ui: &UiContext) -> String {
    let [row, column] = [cell.row, cell.column].map(|index| (index + 1).to_string());
    ui.strings.fill(Text::SayPlace, &[("row", &row), ("column", &column)])
}

/// Such as "moon gate 1, leads to row 1, column 5", if there is a gate in the cell.
pub fn gate(cell: Cell, level: &Level, ui: &UiContext) -> Option<String> {
    let (number, end) = level.gate_at(cell)?;
    let (text, twin) = match (level.gates().iter().find(|gate| gate.number == number), end) {
        (Some(pair), GateEnd::In) => (Text::SayGateIn, place(pair.to, ui)),
        (Some(pair), GateEnd::Out) => (Text::SayGateOut, place(pair.from, ui)),
        (None, _) => (Text::SayLoneGate, String::new()),
    };
    Some(ui.strings.fill(text, &[("n", &number.to_string()), ("place", &twin)]))
}

/// What the jar in a cell gives, and when.
fn gift(cell: Cell, position: &Swap, ui: &UiContext) -> Option<String> {
    (position.board().strength(Obstacle::Jar, cell) > 0).then(|| {
        let what = names::goal(position.level().jars().gives, ui);
        let when = ui.strings.count(Text::MoveCount, position.moves_to_gift());
        ui.strings.fill(Text::SayGives, &[("what", &what), ("when", &when)])
    })
}

fn contents(cell: Cell, position: &Swap, ui: &UiContext) -> String {
    let (board, level) = (position.board(), position.level());
    let piece = board.piece(cell).map(|piece| names::piece(piece.face, ui));
    let stream = level.flow(cell).map(|way| ui.text(stream::name(way)).to_owned());
    let others = [gift(cell, position, ui), stream, gate(cell, level, ui)].into_iter().flatten();
    names::list(obstacles::spoken(cell, piece, board, &ui.strings).into_iter().chain(others))
}

impl SwapView {
    pub(super) fn say_figures(&self, outline: &mut Outline, ui: &UiContext) {
        let (position, plaque, strings) = (&self.session.position, self.layout.plaque, &ui.strings);
        outline.entitle(|| {
            format!("{} · {}", strings.get(Text::Swap), self.scenery.scoreboard.caption)
        });
        if !self.options.is_puzzle {
            outline.fact(Role::Text, plaque, || names::pair(Text::Score, position.score(), ui));
        }
        if !position.goals().is_empty() {
            outline.fact(Role::Text, plaque, || names::goals(Text::Goals, position, ui));
        }
        if let Some(moves) = position.moves_left().filter(|_| position.status() != Status::Won) {
            outline.fact(Role::Text, plaque, || strings.count(Text::SayMovesLeft, moves));
        }
        if let Some((cell, count)) = shortest_incense(position) {
            outline.fact(Role::Aside, plaque, || Change::Burning(cell, count).words(ui));
        }
        if let Some(left) = self.session.time_left {
            let clock = ClockText(left.as_secs());
            outline.fact(Role::Aside, plaque, || names::pair(Text::SayTimeLeft, clock, ui));
        }
        let has_stars = !self.options.is_puzzle && !self.session.is_reviewed;
        if let Some((_, least)) = self.scenery.scoreboard.next_star().filter(|_| has_stars) {
            outline.fact(Role::Aside, plaque, || strings.count(Text::NextStar, least));
        }
    }

    /// The coach's step, and the move played in its place.
    pub(super) fn say_marks(&self, outline: &mut Outline, ui: &UiContext) {
        let Advice { taught: Some(next), marks: Some((_, mistake)), .. } = self.session.advice
        else {
            return;
        };
        let said = |(name, marked): (Text, Option<Move>)| {
            let [from, to] = ends(marked?)?;
            Some(names::pair(name, gesture([from, to], ui), ui))
        };
        let both = [(Text::SayBetter, Some(next)), (Text::SayPlayed, mistake)];
        outline.fact(Role::Text, self.layout.inside, || {
            names::list(both.into_iter().filter_map(said))
        });
    }

    pub(super) fn say_board(&self, outline: &mut Outline, ui: &UiContext) {
        if let Some(cells) = self.advised(ui) {
            let role = if self.session.advice.taught.is_some() { Role::Text } else { Role::Aside };
            outline.fact(role, self.layout.inside, || advice(cells, ui));
        }
        let board = self.session.position.board();
        let open = || board.cells().filter(|&cell| !board.is_hole(cell));
        let middle = Cell::new(board.rows() / 2, board.columns() / 2);
        let taught = self.session.advice.taught.and_then(ends).map(|[from, _]| from);
        outline.entry = taught.or_else(|| open().min_by_key(|cell| cell.steps_to(middle))).map(key);

        let side = glam::Vec2::splat(CELL * self.layout.board.scale);
        let add = |outline: &mut Outline, cell: Cell| {
            let selected =
                board.piece(cell).is_some_and(|piece| self.gestures.has_chosen(piece.id));
            let (rect, detail) =
                (Rect::centred(self.cell_centre(cell), side), outline.words(|| place(cell, ui)));
            let name = || contents(cell, &self.session.position, ui);
            outline.add(key(cell), Role::Cell { selected }, rect, name).detail = detail;
        };
        let name = || ui.text(Text::SayBoard).to_owned();
        outline.hold(Role::Grid, self.layout.inside, name, |outline| {
            for row in (0..board.rows()).filter(|&row| open().any(|cell| cell.row == row)) {
                let middle =
                    self.layout.inside.centre().with_y(self.cell_centre(Cell::new(row, 0)).y);
                let rect = Rect::centred(middle, side.with_x(self.layout.inside.width()));
                outline.hold(Role::Row, rect, String::new, |outline| {
                    open().filter(|cell| cell.row == row).for_each(|cell| add(outline, cell));
                });
            }
        });
    }

    /// The ends of the move that a lesson or a hint points at. Against the clock a hint must be
    /// waited for.
    pub(super) fn advised(&self, ui: &UiContext) -> Option<[Cell; 2]> {
        let is_offered = ui.offers_hints
            && self.session.allows_idle_hints()
            && (self.session.time_left.is_none() || self.hinted().is_some());
        let request = self
            .session
            .advice
            .request
            .filter(|_| is_offered || self.session.advice.taught.is_some());
        let [from, to] = self.session.cells_of(request?);
        Some([from?, to?])
    }
}

pub fn advice(cells: [Cell; 2], ui: &UiContext) -> String {
    names::pair(Text::Hint, gesture(cells, ui), ui)
}

fn gesture([from, to]: [Cell; 2], ui: &UiContext) -> String {
    let [start, end] = [from, to].map(|cell| place(cell, ui));
    match from == to {
        true => ui.strings.about(Text::SayFire, &start),
        false => ui.strings.fill(Text::SaySwap, &[("from", &start), ("to", &end)]),
    }
}
